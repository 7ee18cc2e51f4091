#include "ui/editors/canvas/diagram_view.h"

#include "ui/common/icons.h"
#include "ui/editors/canvas/diagram_painter.h"

#include <QPainter>
#include <QWheelEvent>

namespace cloudloom {

DiagramView::DiagramView(QWidget* parent) : QWidget(parent)
{
    // Positions are part of the scenario, and the same for all its readers.
    setLayoutDirection(Qt::LeftToRight);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
    connect(&Theme::instance(), &Theme::changed, this, [this] {
        m_diagram.route();
        if (m_fitted)
            fit();
        update();
    });
}

void DiagramView::setDiagram(Diagram diagram)
{
    m_diagram = std::move(diagram);
    m_diagram.route();
    if (m_fitted)
        fit();
    update();
    emit diagramChanged();
}

double DiagramView::fittingScale() const
{
    const bool large = Theme::instance().large();
    const double margin = std::min(width(), height()) * (large ? 0.08 : 0.16);
    const QRectF bounds = m_diagram.bounds();
    return bounds.isEmpty() ? 1
                            : std::min({(width() - margin) / bounds.width(), (height() - margin) / bounds.height(),
                                        large ? 1.5 : 1.0});
}

void DiagramView::setView(double scale, QPointF corner)
{
    m_fitted = false;
    m_scale = scale;
    m_corner = corner;
    update();
    emit viewChanged();
}

void DiagramView::fit()
{
    const double scale = fittingScale();
    const QPointF corner = m_diagram.bounds().center() - QRectF(rect()).center() / scale;
    setView(scale, m_diagram.shapes.empty() ? QPointF() : QPointF(corner.toPoint()));
    m_fitted = true;
}

void DiagramView::zoomBy(double factor, QPointF aroundPixel)
{
    const double scale = std::clamp(m_scale * factor, std::min(fittingScale() / 2, 0.25), 3.0);
    setView(scale, toDiagram(aroundPixel) - aroundPixel / scale);
}

void DiagramView::centreOn(QPointF point)
{
    setView(m_scale, point - QRectF(rect()).center() / m_scale);
}

void DiagramView::panBy(QPointF pixels)
{
    setView(m_scale, m_corner - pixels / m_scale);
}

void DiagramView::bringIntoSight(const QRectF& area)
{
    const QRectF wanted = area.adjusted(-kGridStep, -kGridStep, kGridStep, kGridStep);
    QRectF view = visibleArea();
    view.moveRight(std::max(view.right(), wanted.right()));
    view.moveBottom(std::max(view.bottom(), wanted.bottom()));
    setView(m_scale, {std::min(view.left(), wanted.left()), std::min(view.top(), wanted.top())});
}

void DiagramView::resizeEvent(QResizeEvent*)
{
    if (m_fitted)
        fit();
    emit viewChanged();
}

void DiagramView::wheelEvent(QWheelEvent* event)
{
    const QPointF steps = QPointF(event->angleDelta()) / 120;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(1.25, steps.y()), event->position());
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        panBy({60 * (steps.x() + steps.y()), 0});
    else
        panBy(60 * steps);
}

void DiagramView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), colours().surface);
    painter.save();
    painter.scale(m_scale, m_scale);
    painter.translate(-m_corner);
    DiagramPainter drawing(painter, visibleArea(), m_scale);
    paintDiagram(painter, drawing);
    painter.restore();
    if (m_diagram.shapes.empty() && !m_diagram.emptyTitle.isEmpty())
        paintEmpty(painter);
}

void DiagramView::paintDiagram(QPainter&, DiagramPainter& drawing)
{
    drawing.draw(m_diagram, {});
}

void DiagramView::paintEmpty(QPainter& painter) const
{
    const int span = std::min(width() - 40, fontMetrics().horizontalAdvance('0') * 72);
    const QRect column((width() - span) / 2, height() / 2 - 110, span, 56);
    icon(m_diagram.emptyIcon, &Colours::accent).paint(&painter, column);
    QFont heading = font();
    heading.setPointSizeF(heading.pointSizeF() * 1.4);
    heading.setWeight(QFont::DemiBold);
    painter.setFont(heading);
    painter.setPen(colours().text);
    painter.drawText(column.translated(0, 56), Qt::AlignCenter, m_diagram.emptyTitle);
    painter.setFont(font());
    painter.setPen(colours().muted);
    QRect line = column.translated(0, 112);
    for (const QString& paragraph : m_diagram.emptyText.split('\n')) {
        QRect used;
        painter.drawText(line, Qt::AlignHCenter | Qt::TextWordWrap | Qt::TextDontClip, paragraph, &used);
        line.translate(0, used.height() + 7);
    }
}

} // namespace cloudloom
