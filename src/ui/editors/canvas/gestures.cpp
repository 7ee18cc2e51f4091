#include "ui/editors/canvas/gestures.h"

#include "ui/common/theme.h"
#include "ui/editors/canvas/diagram_painter.h"

#include <QApplication>
#include <QPainter>
#include <QPen>

namespace cloudloom {
namespace {

class PanGesture : public Gesture {
public:
    PanGesture(Canvas& canvas, QPointF pixel) : m_canvas(canvas), m_last(pixel) {}

    void move(QPointF pixel) override { m_canvas.panBy(pixel - std::exchange(m_last, pixel)); }

private:
    Canvas& m_canvas;
    QPointF m_last;
};

class RubberBandGesture : public Gesture {
public:
    RubberBandGesture(Canvas& canvas, Document& document, QPointF pixel)
        : m_canvas(canvas),
          m_document(document),
          m_before(document.selection()),
          m_band(canvas.toDiagram(pixel), QSizeF(0, 0))
    {
    }

    void move(QPointF pixel) override
    {
        m_band.setBottomRight(m_canvas.toDiagram(pixel));
        const QRectF band = m_band.normalized();
        Selection selection = m_before;
        for (const Shape& shape : m_canvas.diagram().shapes) {
            if (shape.form == Shape::Card ? band.intersects(shape.rect) : band.contains(shape.rect))
                selection.push_back(shape.object);
        }
        m_document.select(std::move(selection));
    }

    void abandon() override { m_document.select(m_before); }

    void paint(QPainter& painter, DiagramPainter&) const override
    {
        QColor wash = colours().accent;
        wash.setAlphaF(0.1F);
        painter.setPen(QPen(colours().accent, 0));
        painter.setBrush(wash);
        painter.drawRect(m_band.normalized());
    }

private:
    Canvas& m_canvas;
    Document& m_document;
    Selection m_before;
    QRectF m_band;
};

} // namespace

class MoveGesture : public Gesture {
public:
    MoveGesture(Canvas& canvas, int shape, QPointF pixel)
        : m_canvas(canvas), m_shapes(canvas.shown().shapes), m_held(shape), m_start(canvas.toDiagram(pixel))
    {
        lifted.resize(m_shapes.size());
        for (int index = 0; index < std::ssize(m_shapes); ++index) {
            const bool carried = m_shapes[index].parent != kNone && lifted[m_shapes[index].parent];
            lifted[index] = carried || canvas.document().isSelected(m_shapes[index].object);
            if (lifted[index] && !carried)
                m_roots.push_back(index);
            m_corners.push_back(m_shapes[index].rect.topLeft());
        }
        m_oneKind = std::ranges::all_of(m_roots, [this](int root) { return m_shapes[root].object.kind == rootKind(); });
    }

    void move(QPointF pixel) override
    {
        const QPointF point = m_canvas.toDiagram(pixel);
        m_moved |= (point - m_start).manhattanLength() * m_canvas.scale() >= QApplication::startDragDistance();
        if (!m_moved)
            return;
        shift(m_canvas.snapped(m_corners[m_held] + point - m_start) - m_corners[m_held]);
        if (m_oneKind)
            outlook = m_canvas.dropping(rootKind(), m_canvas.diagram().shapeAt(point, lifted));
    }

    void finish() override
    {
        const QPointF offset = m_offset;
        abandon();
        if (!m_moved)
            m_canvas.document().select({m_shapes[m_held].object});
        if (offset.isNull() || !outlook.allowed)
            return;
        m_canvas.edit(Canvas::tr("move"), [&](Scenario& scenario, Selection& selection) {
            Selection moved;
            for (const int root : m_roots) {
                moved.push_back(m_shapes[root].object);
                if (m_shapes[root].form != Shape::Tray)
                    storePosition(scenario, m_shapes[root].object, m_corners[root] + offset);
            }
            if (!m_oneKind)
                return;
            std::ranges::sort(moved);
            m_canvas.drop(scenario, moved, outlook.target);
            selection = moved;
        });
    }

    void abandon() override { shift({}); }

private:
    ObjectKind rootKind() const { return m_shapes[m_roots.front()].object.kind; }

    void shift(QPointF offset)
    {
        if (std::exchange(m_offset, offset) == offset)
            return;
        for (std::size_t index = 0; index < m_shapes.size(); ++index) {
            if (lifted[index])
                m_shapes[index].rect.moveTopLeft(m_corners[index] + offset);
        }
        m_canvas.shown().route();
    }

    Canvas& m_canvas;
    std::vector<Shape>& m_shapes;
    int m_held;
    QPointF m_start;
    QPointF m_offset;
    /// The carried shapes that no other carried shape holds.
    std::vector<int> m_roots;
    std::vector<QPointF> m_corners;
    bool m_oneKind = false;
    bool m_moved = false;
};

class ConnectGesture : public Gesture {
public:
    ConnectGesture(Canvas& canvas, int shape)
        : m_canvas(canvas), m_from(shape), m_start(canvas.diagram().shapes[shape].port()), m_end(m_start)
    {
        outlook.allowed = false;
    }

    void move(QPointF pixel) override
    {
        m_end = m_canvas.toDiagram(pixel);
        const int port = m_canvas.portAt(pixel);
        const int over = port != kNone ? port : m_canvas.diagram().shapeAt(m_end);
        const bool leftHome = over != m_from && (m_end - m_start).manhattanLength() > kGridStep;
        outlook = leftHome ? m_canvas.connecting(m_from, over) : Outlook{.allowed = false};
    }

    void finish() override
    {
        if (outlook.allowed)
            m_canvas.connectShapes(m_from, outlook.target, m_end);
    }

    void paint(QPainter& painter, DiagramPainter& drawing) const override
    {
        const QColor colour = outlook.allowed || outlook.target == kNone ? colours().accent : colours().error;
        const QPen pen(colour, std::max(2.0, 1.5 / m_canvas.scale()), outlook.allowed ? Qt::SolidLine : Qt::DashLine);
        if (m_canvas.diagram().directed) {
            painter.strokePath(arrowPath(m_start, m_end - QPointF(7, 0)), pen);
            drawing.drawArrowHead(m_end - QPointF(7, 0), colour);
        } else {
            painter.setPen(pen);
            painter.drawLine(m_start, m_end);
        }
    }

private:
    Canvas& m_canvas;
    int m_from;
    QPointF m_start;
    QPointF m_end;
};

std::unique_ptr<Gesture> panGesture(Canvas& canvas, QPointF pixel)
{
    return std::make_unique<PanGesture>(canvas, pixel);
}

std::unique_ptr<Gesture> rubberBandGesture(Canvas& canvas, Document& document, QPointF pixel)
{
    return std::make_unique<RubberBandGesture>(canvas, document, pixel);
}

std::unique_ptr<Gesture> moveGestureFor(Canvas& canvas, int shape, QPointF pixel)
{
    return std::make_unique<MoveGesture>(canvas, shape, pixel);
}

std::unique_ptr<Gesture> connectGesture(Canvas& canvas, int shape)
{
    return std::make_unique<ConnectGesture>(canvas, shape);
}

} // namespace cloudloom
