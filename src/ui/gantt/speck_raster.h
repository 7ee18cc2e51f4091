#pragma once

#include <QImage>

#include <span>

class QPainter;

namespace cloudloom {

/// Collects bars that are too small for outlines, in time that hardly depends on their number.
/// A pixel shows the bar that covers its centre, so a crowded lane keeps its true mix of colours and its gaps.
/// A bar that covers no centre leaves a faint mark where there is nothing else, so that none is invisible.
class SpeckRaster {
public:
    SpeckRaster(const QRectF& rect, double pixelRatio);

    /// In the painter's coordinates.
    void add(double left, double top, double right, double bottom, QRgb colour);
    /// The first x from this one on at which a bar would cover a centre or reach a new pixel.
    double nextChange(double x) const;
    /// For a lane of one row of bars. `colourAt(centre)` is asked for each pixel from the left, and gives 0 for none.
    /// A lane that covers no pixel's centre is left to its neighbour that does.
    void addRow(double top, double bottom, auto colourAt)
    {
        const std::span<QRgb> rows = rowsCovered(top, bottom);
        const double step = 1 / m_ratio;
        const double left = m_rect.left();
        for (int x = 0; x < m_width && !rows.empty(); ++x)
            rows[x] = colourAt(left + (x + 0.5) * step);
        for (std::size_t at = m_width; at < rows.size(); ++at)
            rows[at] = rows[at - m_width];
    }
    static QRgb faint(QRgb colour) { return (colour >> 1) & 0x7f7f7f7f; }
    void paint(QPainter& painter) const;

private:
    void allocate();
    std::span<QRgb> rowsCovered(double top, double bottom);

    QRectF m_rect;
    double m_ratio;
    QImage m_image;
    int m_width;
    int m_height;
    QRgb* m_pixels = nullptr;
};

} // namespace cloudloom
