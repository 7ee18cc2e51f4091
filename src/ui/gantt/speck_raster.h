#pragma once

#include <QImage>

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
    void paint(QPainter& painter) const;

private:
    QRectF m_rect;
    double m_ratio;
    QImage m_image;
    int m_width;
    int m_height;
    QRgb* m_pixels = nullptr;
};

} // namespace cloudloom
