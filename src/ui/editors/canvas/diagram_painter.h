#pragma once

#include "ui/editors/canvas/diagram.h"

#include <QFont>

class QPainter;

namespace cloudloom {

/// Draws in a diagram's own coordinates, with less detail the smaller the painter's scale is. On paper it leaves
/// out what only serves editing.
class DiagramPainter {
public:
    /// `visible` is the part of the diagram that is worth drawing.
    DiagramPainter(QPainter& painter, const QRectF& visible, double scale);

    /// The `lifted` shapes are drawn over all others.
    void draw(const Diagram& diagram, const Selection& selection, const std::vector<bool>& lifted = {});
    void drawShape(const Shape& shape, bool selected);
    void drawGrid();
    void drawHalo(const QRectF& rect, const QColor& colour);
    void drawArrowHead(QPointF base, const QColor& colour);

private:
    void drawConnectors(const Diagram& diagram, const Selection& selection);
    void drawLabel(const Connector& connector, const QColor& colour);
    void drawCard(const Shape& shape, const QColor& fill);
    void drawContainer(const Shape& shape);
    /// Returns the width that is left.
    double drawHeading(const Shape& shape, QRectF line, const QColor& ink);
    void drawGauges(const Shape& shape);
    void drawIcon(const QString& name, const QRectF& rect);
    double drawText(const QRectF& rect, const QString& text, const QFont& font, const QColor& ink,
                    Qt::Alignment alignment = Qt::AlignLeft);

    QPainter& m_painter;
    QRectF m_visible;
    double m_scale;
    bool m_onPaper;
    QFont m_titleFont;
    QFont m_detailFont;
    QFont m_smallFont;
};

} // namespace cloudloom
