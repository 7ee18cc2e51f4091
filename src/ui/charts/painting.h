#pragma once

#include <QPainter>

#include <qcustomplot.h>

#include <functional>

namespace cloudloom {

/// Lets a function paint on a layer of a plot, which owns it.
class Painting final : public QCPLayerable {
public:
    Painting(QCustomPlot* plot, const QString& layer, bool clipped, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layer), m_clipped(clipped), m_paint(std::move(paint))
    {
    }

protected:
    QRect clipRect() const override { return m_clipped ? parentPlot()->axisRect()->rect() : parentPlot()->viewport(); }
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    bool m_clipped;
    std::function<void(QPainter&)> m_paint;
};

} // namespace cloudloom
