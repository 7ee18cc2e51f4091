#pragma once

#include <QImage>

#include <algorithm>
#include <functional>
#include <span>

class QPainter;

namespace cloudloom {

/// Collects bars that are too small for outlines, in time that hardly depends on their number.
/// A pixel shows the bar that covers its centre, so a crowded lane keeps its true mix of colours.
class SpeckRaster {
public:
    /// `density` is in pixels to a unit of the painter, across and down.
    SpeckRaster(const QRectF& rect, const QSizeF& density);

    int width() const { return m_width; }
    double pixelWidth() const { return 1 / m_across; }
    double pixelHeight() const { return 1 / m_down; }
    /// Held within the raster.
    int columnAt(double x) const
    {
        return static_cast<int>(std::clamp<double>((x - m_rect.left()) * m_across, 0, m_width - 1));
    }

    /// In the painter's coordinates. False if it covers no centre, and so leaves no mark.
    bool add(double left, double top, double right, double bottom, QRgb colour);
    /// For a bar that add() passed over: a faint mark where there is nothing else.
    void hint(double left, double top, double right, double bottom, QRgb colour);
    /// The first x from this one on at which a bar would cover a centre or reach a new pixel.
    double nextChange(double x) const
    {
        return m_rect.left() + (static_cast<int>(std::max(2 * (x - m_rect.left()) * m_across, 0.0)) + 1) * m_halfPixel;
    }
    /// For a lane of one row of bars. `colourAt(column)` is asked for each from the left, and gives 0 for none.
    /// A lane that covers no pixel's centre is left to its neighbour that does.
    void addRow(double top, double bottom, auto colourAt)
    {
        const std::span<QRgb> rows = rowsCovered(top, bottom);
        for (int x = 0; x < m_width && !rows.empty(); ++x)
            rows[x] = colourAt(x);
        for (std::size_t at = m_width; at < rows.size(); ++at)
            rows[at] = rows[at - m_width];
    }

    /// A column of a lane in which bars were passed over.
    struct Column {
        int x;
        /// Of the lane's height, that its bars really fill.
        double share;
        QRgb colour;
    };
    /// Adds or removes ink until each column has its share, so that merged bars hide no idle time and make up none.
    /// What rounding leaves over goes to the next. Ink gathers at the top, or else at the bottom.
    void level(double top, double bottom, std::span<const Column> columns, bool atTop);
    /// The same for a lane of one row of bars, given as the colour at each column's centre, or 0. Ink gathers at the
    /// bottom. It writes along the rows of pixels, which is much quicker than bar by bar.
    void levelRow(double top, double bottom, std::span<QRgb> colours, std::span<const Column> columns);
    /// Gives the colour to the columns whose centres the bar covers. False if there are none.
    bool addToRow(std::span<QRgb> colours, double left, double right, QRgb colour) const
    {
        const int first = centresBefore((left - m_rect.left()) * m_across, m_width);
        const int last = centresBefore((right - m_rect.left()) * m_across, m_width);
        for (int x = first; x < last; ++x)
            colours[x] = colour;
        return last > first;
    }

    /// Paints what `fill` puts into a raster over the rectangle. On paper, where each patch of one colour is a shape,
    /// `fill` is called with coarser rasters until there are at most `mostShapes`.
    static void paint(QPainter& painter, const QRectF& rect, int mostShapes,
                      const std::function<void(SpeckRaster&)>& fill);

private:
    struct Pixels {
        int first;
        int last; ///< One past the end.
        bool covered;
    };

    static int centresBefore(double edge, int size)
    {
        return static_cast<int>(std::clamp<double>(edge + 0.5, 0, size));
    }
    static Pixels pixelsOf(double from, double to, int size);
    QRgb* row(int y);
    std::span<QRgb> rowsCovered(double top, double bottom);
    int shapeCount() const;

    QRectF m_rect;
    int m_width;
    int m_height;
    double m_across;
    double m_down;
    double m_halfPixel;
    QImage m_image;
    QRgb* m_pixels = nullptr;
};

} // namespace cloudloom
