#include "ui/gantt/speck_raster.h"

#include "ui/common/theme.h"
#include "ui/export/geometry.h"

#include <QPainter>

#include <cmath>
#include <utility>
#include <vector>

namespace cloudloom {
namespace {

/// Of so many rows, for a column's share. `owed` carries what rounding leaves over.
int rowsToInk(double share, int rows, double& owed)
{
    owed += std::clamp(share, 0.0, 1.0) * rows;
    const int wanted = std::clamp(qRound(owed), 0, rows);
    owed -= wanted;
    return wanted;
}

} // namespace

SpeckRaster::Pixels SpeckRaster::pixelsOf(double from, double to, int size)
{
    const int first = centresBefore(from, size);
    if (const int last = centresBefore(to, size); last > first)
        return {first, last, true};
    const int touched = static_cast<int>(std::clamp<double>(from, 0, size));
    return {touched, to < 0 ? touched : std::min(touched + 1, size), false};
}

SpeckRaster::SpeckRaster(const QRectF& rect, const QSizeF& density)
    : m_rect(rect),
      m_width(std::max(qRound(rect.width() * density.width()), 1)),
      m_height(std::max(qRound(rect.height() * density.height()), 1)),
      m_across(m_width / rect.width()),
      m_down(m_height / rect.height()),
      m_halfPixel(0.5 / m_across)
{
}

bool SpeckRaster::add(double left, double top, double right, double bottom, QRgb colour)
{
    const Pixels across = pixelsOf((left - m_rect.left()) * m_across, (right - m_rect.left()) * m_across, m_width);
    if (!across.covered)
        return false;
    const Pixels down = pixelsOf((top - m_rect.top()) * m_down, (bottom - m_rect.top()) * m_down, m_height);
    for (int y = down.first; y < down.last && down.covered; ++y)
        std::fill_n(row(y) + across.first, across.last - across.first, colour);
    return down.covered;
}

void SpeckRaster::hint(double left, double top, double right, double bottom, QRgb colour)
{
    const Pixels across = pixelsOf((left - m_rect.left()) * m_across, (right - m_rect.left()) * m_across, m_width);
    const Pixels down = pixelsOf((top - m_rect.top()) * m_down, (bottom - m_rect.top()) * m_down, m_height);
    for (int y = down.first; y < down.last; ++y)
        std::replace(row(y) + across.first, row(y) + across.last, QRgb{0}, (colour >> 1) & 0x7f7f7f7f);
}

void SpeckRaster::level(double top, double bottom, std::span<const Column> columns, bool atTop)
{
    const std::span<QRgb> pixels = rowsCovered(top, bottom);
    const auto rows = static_cast<int>(std::ssize(pixels) / m_width);
    double owed = 0;
    for (const Column& column : columns) {
        QRgb* const first = pixels.data() + column.x;
        const auto at = [&](int depth) -> QRgb& {
            return first[static_cast<std::ptrdiff_t>(atTop ? depth : rows - 1 - depth) * m_width];
        };
        int inked = 0;
        for (int depth = 0; depth < rows; ++depth)
            inked += at(depth) != 0;
        const int wanted = rowsToInk(column.share, rows, owed);
        for (int depth = 0; inked < wanted; ++depth) {
            if (at(depth) == 0) {
                at(depth) = column.colour;
                ++inked;
            }
        }
        for (int depth = rows - 1; inked > wanted; --depth)
            inked -= std::exchange(at(depth), 0) != 0;
    }
}

void SpeckRaster::levelRow(double top, double bottom, std::span<QRgb> colours, std::span<const Column> columns)
{
    const std::span<QRgb> pixels = rowsCovered(top, bottom);
    const auto rows = static_cast<int>(std::ssize(pixels) / m_width);
    // Each column that is not full, with its empty rows.
    std::vector<std::pair<int, int>> gaps;
    double owed = 0;
    for (const Column& column : columns) {
        if (colours[column.x] == 0)
            colours[column.x] = column.colour;
        if (const int wanted = rowsToInk(column.share, rows, owed); wanted < rows)
            gaps.emplace_back(column.x, rows - wanted);
    }
    for (int y = 0; y < rows; ++y) {
        const std::span<QRgb> line = pixels.subspan(static_cast<std::size_t>(y) * m_width, m_width);
        std::ranges::copy(colours, line.begin());
        for (const auto& [x, empty] : gaps)
            line[x] = y < empty ? 0 : line[x];
    }
}

QRgb* SpeckRaster::row(int y)
{
    if (!m_pixels) {
        m_image = QImage(m_width, m_height, QImage::Format_ARGB32_Premultiplied);
        m_image.fill(0);
        m_pixels = reinterpret_cast<QRgb*>(m_image.bits());
    }
    return m_pixels + static_cast<std::ptrdiff_t>(y) * m_width;
}

std::span<QRgb> SpeckRaster::rowsCovered(double top, double bottom)
{
    const Pixels down = pixelsOf((top - m_rect.top()) * m_down, (bottom - m_rect.top()) * m_down, m_height);
    return {row(down.first), static_cast<std::size_t>(down.covered ? (down.last - down.first) * m_width : 0)};
}

int SpeckRaster::shapeCount() const
{
    constexpr int pointsOfARectangle = 5;
    int count = 0;
    for (const auto& [colour, tiles] : tilesOf(m_image))
        count += tiles.elementCount() / pointsOfARectangle;
    return count;
}

void SpeckRaster::paint(QPainter& painter, const QRectF& rect, int mostShapes,
                        const std::function<void(SpeckRaster&)>& fill)
{
    const bool paper = Theme::instance().onPaper();
    const double finest =
        paper ? std::min(1.5, std::sqrt(2e6 / (rect.width() * rect.height()))) : painter.device()->devicePixelRatioF();
    for (QSizeF density(finest, finest);;) {
        SpeckRaster raster(rect, density);
        fill(raster);
        if (!raster.m_pixels)
            return;
        const int shapes = paper ? raster.shapeCount() : 0;
        if (shapes <= mostShapes)
            return painter.drawImage(rect, raster.m_image);
        // Time gives way first, since the lanes must stay apart.
        const double share = std::clamp(std::sqrt(static_cast<double>(mostShapes) / shapes), 0.4, 0.85);
        (raster.m_height > 4 * raster.m_width ? density.rheight() : density.rwidth()) *= share;
    }
}

} // namespace cloudloom
