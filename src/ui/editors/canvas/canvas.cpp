#include "ui/editors/canvas/canvas.h"

#include "ui/common/field_editor.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/editors/canvas/diagram_painter.h"
#include "ui/editors/canvas/gestures.h"
#include "ui/editors/canvas/minimap.h"

#include <QAction>
#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

namespace cloudloom {

Canvas::Canvas(Document& document, QWidget* parent) : DiagramView(parent), m_document(document)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    new Minimap(*this);
    buildTools();
    connect(&document, &Document::replaced, this, [this] {
        // Whoever hears of this next may show the canvas before changed() has come.
        m_outdated = true;
        fit();
    });
    connect(&document, &Document::changed, this, &Canvas::rebuild);
    connect(&document, &Document::checkedChanged, this, &Canvas::markFlaws);
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
}

Canvas::~Canvas() = default;

void Canvas::rebuild()
{
    m_gesture.reset();
    m_outdated = !isVisible();
    if (m_outdated)
        return;
    setDiagram(build());
    markFlaws();
}

void Canvas::showEvent(QShowEvent*)
{
    if (m_outdated)
        rebuild();
}

void Canvas::markFlaws()
{
    const auto checked = m_document.checked();
    if (!checked || m_outdated)
        return;
    std::set<ObjectRef> flawed;
    for (const Diagnostic& diagnostic : checked->diagnostics) {
        if (diagnostic.severity == Severity::Error)
            flawed.insert(diagnostic.object);
    }
    for (Shape& shape : shown().shapes)
        shape.flawed = flawed.contains(shape.object);
    for (Connector& connector : shown().connectors)
        connector.flawed = connector.object && flawed.contains(*connector.object);
    update();
}

void Canvas::edit(const QString& name, const SelectingEdit& change)
{
    holdView();
    editOrExplain(m_document, this, name, [&](Scenario& draft, Selection& selection) {
        for (const Shape& shape : diagram().shapes) {
            if (shape.parent == kNone)
                storePosition(draft, shape.object, shape.rect.topLeft());
        }
        change(draft, selection);
    });
}

QPointF Canvas::snapped(QPointF point) const
{
    return m_snap->isChecked() ? QPointF((point / kGridStep).toPoint()) * kGridStep : point;
}

QPointF Canvas::freeCorner(QRectF wanted) const
{
    wanted.moveTopLeft(snapped(wanted.topLeft()));
    const auto inTheWay = [&](const Shape& shape) { return shape.rect.adjusted(-15, -15, 15, 15).intersects(wanted); };
    while (std::ranges::any_of(diagram().shapes, inTheWay))
        wanted.translate(0, kGridStep);
    return wanted.topLeft();
}

bool Canvas::reveal(ObjectRef object)
{
    const auto area = diagram().areaOf(object);
    if (area && (scale() < 0.6 || !visibleArea().contains(*area))) {
        zoomBy(scale() < 0.6 ? 0.9 / scale() : 1, {});
        centreOn(area->center());
    }
    return area.has_value();
}

void Canvas::revealSelection()
{
    if (m_document.selection().empty())
        return;
    if (const auto area = diagram().areaOf(m_document.selection().front()))
        bringIntoSight(*area);
}

void Canvas::setGesture(std::unique_ptr<Gesture> gesture)
{
    if (m_gesture)
        m_gesture->abandon();
    m_gesture = std::move(gesture);
    update();
}

void Canvas::moveGesture(QPointF pixel)
{
    m_pointer = pixel;
    if (m_gesture)
        m_gesture->move(pixel);
    update();
}

void Canvas::finishGesture(QPointF pixel)
{
    moveGesture(pixel);
    if (const auto gesture = std::move(m_gesture))
        gesture->finish();
}

void Canvas::paintDiagram(QPainter& painter, DiagramPainter& drawing)
{
    if (!diagram().shapes.empty())
        drawing.drawGrid();
    drawing.draw(diagram(), m_document.selection(), m_gesture ? m_gesture->lifted : std::vector<bool>());
    if (!m_gesture)
        return;
    if (const Outlook& outlook = m_gesture->outlook; outlook.target != kNone)
        drawing.drawHalo(diagram().shapes[outlook.target].rect, outlook.allowed ? colours().good : colours().error);
    m_gesture->paint(painter, drawing);
}

void Canvas::paintEvent(QPaintEvent* event)
{
    DiagramView::paintEvent(event);
    if (!m_gesture || m_gesture->outlook.hint.isEmpty())
        return;
    const Outlook& outlook = m_gesture->outlook;
    QRectF bubble(m_pointer + QPointF(14, 30),
                  QSizeF(fontMetrics().size(Qt::TextSingleLine, outlook.hint) + QSize(18, 8)));
    bubble.moveRight(std::min<double>(bubble.right(), width() - 4));
    bubble.moveBottom(std::min<double>(bubble.bottom(), height() - 4));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(outlook.allowed ? colours().text : colours().error);
    painter.drawRoundedRect(bubble, 5, 5);
    painter.setPen(colours().surface);
    painter.drawText(bubble, Qt::AlignCenter, outlook.hint);
}

QString Canvas::tipFor(ObjectRef object) const
{
    QStringList lines{qs(describe(scenario(), object))};
    const std::vector<FieldInfo>& fields = fieldInfos(object.kind);
    for (int field = 0; field < std::ssize(fields); ++field) {
        const FieldValue value = fieldValue(scenario(), object, field);
        if (fields[field].key != "id" && value != defaultValue(object.kind, field))
            lines << tr("%1: %2 %3").arg(qs(fields[field].label), typedText(value).left(120), qs(fields[field].unit));
    }
    if (const int shape = diagram().shapeOf(object); shape != kNone)
        lines << diagram().shapes[shape].note;
    if (const auto checked = m_document.checked()) {
        for (const Diagnostic& diagnostic : checked->diagnostics) {
            if (diagnostic.object == object)
                lines << qs(diagnostic.message);
        }
    }
    lines.removeAll({});
    return plainTip(lines.join('\n'));
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Space || (key == Qt::Key_Escape && (m_gesture || !m_document.selection().empty())))
            event->accept();
    }
    if (event->type() == QEvent::FocusOut)
        m_spaceHeld = false;
    if (event->type() != QEvent::ToolTip)
        return DiagramView::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto object = objectAt(help->pos());
    const QString tip = portAt(help->pos()) != kNone ? tr("Drag from here to connect")
                        : object                     ? tipFor(*object)
                                                     : QString();
    QToolTip::showText(help->globalPos(), m_gesture ? QString() : tip, this);
    return true;
}

Diagram Canvas::reworded()
{
    Diagram fresh = build();
    // The colours of a run, and the critical path, are put on after building.
    if (fresh.shapes.size() != diagram().shapes.size() || fresh.connectors.size() != diagram().connectors.size())
        return fresh;
    for (std::size_t index = 0; index < fresh.shapes.size(); ++index) {
        fresh.shapes[index].colour = diagram().shapes[index].colour;
        fresh.shapes[index].emphasised = diagram().shapes[index].emphasised;
    }
    for (std::size_t index = 0; index < fresh.connectors.size(); ++index)
        fresh.connectors[index].emphasised = diagram().connectors[index].emphasised;
    return fresh;
}

} // namespace cloudloom
