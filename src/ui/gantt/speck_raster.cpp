#include "ui/gantt/speck_raster.h"

#include <QPainter>

namespace cloudloom {
namespace {

struct Pixels {
    int first;
    int last; ///< One past the end.
    bool covered;
};

Pixels pixelsOf(double from, double to, int size)
{
    const auto centresBefore = [size](double edge) {
        return static_cast<int>(std::clamp<double>(edge + 0.5, 0, size));
    };
    const int first = centresBefore(from);
    if (const int last = centresBefore(to); last > first)
        return {first, last, true};
    const int touched = static_cast<int>(std::clamp<double>(from, 0, size));
    return {touched, to < 0 ? touched : std::min(touched + 1, size), false};
}

} // namespace

SpeckRaster::SpeckRaster(const QRectF& rect, double pixelRatio)
    : m_rect(rect),
      m_ratio(pixelRatio),
      m_width(std::max(qRound(rect.width() * pixelRatio), 1)),
      m_height(std::max(qRound(rect.height() * pixelRatio), 1))
{
}

void SpeckRaster::add(double left, double top, double right, double bottom, QRgb colour)
{
    const Pixels across = pixelsOf((left - m_rect.left()) * m_ratio, (right - m_rect.left()) * m_ratio, m_width);
    const Pixels down = pixelsOf((top - m_rect.top()) * m_ratio, (bottom - m_rect.top()) * m_ratio, m_height);
    if (across.first == across.last || down.first == down.last)
        return;
    if (!m_pixels)
        allocate();
    QRgb* row = m_pixels + static_cast<std::ptrdiff_t>(down.first) * m_width;
    const bool covers = across.covered && down.covered;
    if (!covers && across.last - across.first == 1 && row[across.first] != 0)
        return;
    const QRgb ink = covers ? colour : faint(colour);
    for (int y = down.first; y < down.last; ++y, row += m_width) {
        for (int x = across.first; x < across.last; ++x) {
            if (covers || row[x] == 0)
                row[x] = ink;
        }
    }
}

void SpeckRaster::allocate()
{
    m_image = QImage(m_width, m_height, QImage::Format_ARGB32_Premultiplied);
    m_image.fill(0);
    m_pixels = reinterpret_cast<QRgb*>(m_image.bits());
}

std::span<QRgb> SpeckRaster::rowsCovered(double top, double bottom)
{
    const Pixels down = pixelsOf((top - m_rect.top()) * m_ratio, (bottom - m_rect.top()) * m_ratio, m_height);
    if (!m_pixels)
        allocate();
    return {m_pixels + static_cast<std::ptrdiff_t>(down.first) * m_width,
            static_cast<std::size_t>(down.covered ? (down.last - down.first) * m_width : 0)};
}

double SpeckRaster::nextChange(double x) const
{
    return m_rect.left() + (std::floor(2 * (x - m_rect.left()) * m_ratio) + 1) / 2 / m_ratio;
}

void SpeckRaster::paint(QPainter& painter) const
{
    if (m_pixels)
        painter.drawImage(m_rect, m_image);
}

} // namespace cloudloom
