#pragma once

#include "ui/editors/canvas/diagram.h"

#include <QPainter>
#include <QWheelEvent>
#include <QWidget>

namespace cloudloom {

class DiagramPainter;

/// Shows a diagram, which the wheel scrolls and zooms. It keeps all of it in sight until the view is first moved.
class DiagramView : public QWidget {
    Q_OBJECT

public:
    explicit DiagramView(QWidget* parent = nullptr);

    const Diagram& diagram() const { return m_diagram; }
    void setDiagram(Diagram diagram);
    /// With its words in the language that is spoken now.
    virtual Diagram reworded() { return m_diagram; }

    double scale() const { return m_scale; }
    QPointF toDiagram(QPointF pixel) const { return m_corner + pixel / m_scale; }
    QPointF toPixels(QPointF point) const { return (point - m_corner) * m_scale; }
    QRectF visibleArea() const { return {m_corner, QSizeF(size()) / m_scale}; }

    void fit();
    void zoomBy(double factor, QPointF aroundPixel);
    void centreOn(QPointF point);
    void panBy(QPointF pixels);
    /// Scrolls no further than needed.
    void bringIntoSight(const QRectF& area);

signals:
    void diagramChanged();
    void viewChanged();

protected:
    /// For previews and decorations, which the next setDiagram() replaces.
    Diagram& shown() { return m_diagram; }
    void holdView() { m_fitted = false; }
    virtual void paintDiagram(QPainter& painter, DiagramPainter& drawing);

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double fittingScale() const;
    void setView(double scale, QPointF corner);
    void paintEmpty(QPainter& painter) const;

    Diagram m_diagram;
    double m_scale = 1;
    QPointF m_corner;
    bool m_fitted = true;
};

} // namespace cloudloom
