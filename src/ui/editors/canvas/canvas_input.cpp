#include "ui/common/field_editor.h"
#include "ui/editors/canvas/gestures.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolTip>

namespace cloudloom {
namespace {

/// The number that a shape or a connector of this kind shows.
const char* shownField(ObjectKind kind)
{
    switch (kind) {
    case ObjectKind::Task:
        return "length";
    case ObjectKind::Edge:
    case ObjectKind::Dataset:
        return "size";
    case ObjectKind::Link:
        return "bandwidth";
    case ObjectKind::Client:
        return "upload";
    case ObjectKind::Datacenter:
        return "id";
    default:
        return "mips";
    }
}

/// Stands over a shape until Enter, Escape or a click elsewhere.
class InPlaceEditor : public FieldEditor {
public:
    InPlaceEditor(const FieldInfo& field, const FieldValue& value, Canvas& canvas) : FieldEditor(field, &canvas)
    {
        setValue(value);
        setAttribute(Qt::WA_StyledBackground);
        setProperty("role", "floating");
        setContentsMargins(3, 3, field.unit.empty() ? 3 : 7, 3);
        auto* line = findChild<QLineEdit*>();
        line->selectAll();
        connect(line, &QLineEdit::editingFinished, this, [this] {
            if (fault().isEmpty())
                dismiss();
        });
        connect(qApp, &QApplication::focusChanged, this, [this, line](const QWidget* old) {
            if (old == line)
                dismiss();
        });
        connect(&canvas, &Canvas::viewChanged, this, [this] { dismiss(); });
        connect(&canvas, &Canvas::diagramChanged, this, [this] {
            disconnect(this, &FieldEditor::committed, nullptr, nullptr);
            dismiss();
        });
    }

protected:
    bool event(QEvent* event) override
    {
        const bool key = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
        if (key && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            setValue(value());
            dismiss();
        } else if (event->type() == QEvent::KeyPress) {
            QToolTip::showText(mapToGlobal(rect().bottomLeft()), findChild<QLineEdit*>()->toolTip(), this);
        } else {
            return FieldEditor::event(event);
        }
        event->accept();
        return true;
    }

private:
    void dismiss()
    {
        if (std::exchange(m_dismissed, true))
            return;
        if (isAncestorOf(QApplication::focusWidget()))
            parentWidget()->setFocus();
        hide();
        deleteLater();
    }

    bool m_dismissed = false;
};

} // namespace

int Canvas::portAt(QPointF pixel) const
{
    return scale() < kTextScale ? kNone : diagram().portAt(toDiagram(pixel), std::max(10.0, 8 / scale()));
}

std::optional<ObjectRef> Canvas::objectAt(QPointF pixel) const
{
    return diagram().objectAt(toDiagram(pixel), 5 / scale());
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    holdView();
    const QPointF pixel = m_pointer = event->position();
    const auto object = objectAt(pixel);
    if (m_gesture) {
        setGesture(nullptr);
    } else if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld)) {
        setGesture(panGesture(*this, pixel));
    } else if (event->button() != Qt::LeftButton) {
        return;
    } else if (const int port = portAt(pixel); port != kNone) {
        setGesture(connectGesture(*this, port));
    } else if (object) {
        pressOn(*object, *event);
    } else {
        if (!event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
            m_document.select({});
        setGesture(rubberBandGesture(*this, m_document, pixel));
    }
}

void Canvas::pressOn(ObjectRef object, const QMouseEvent& event)
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier)) {
        Selection selection = m_document.selection();
        if (std::erase(selection, object) == 0)
            selection.push_back(object);
        m_document.select(std::move(selection));
        return;
    }
    const int shape = diagram().shapeOf(object);
    if (shape == kNone || !m_document.isSelected(object))
        m_document.select({object});
    if (shape != kNone)
        setGesture(moveGestureFor(*this, shape, event.position()));
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    if (!m_gesture) {
        setCursor(m_spaceHeld ? Qt::OpenHandCursor : portAt(m_pointer) != kNone ? Qt::CrossCursor : Qt::ArrowCursor);
        return;
    }
    // Dragging past the edge scrolls.
    const QPointF inside(std::clamp<double>(m_pointer.x(), 0, width()), std::clamp<double>(m_pointer.y(), 0, height()));
    if (inside != m_pointer && event->buttons() == Qt::LeftButton && !m_spaceHeld)
        panBy((inside - m_pointer) / 4);
    moveGesture(m_pointer);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    finishGesture(event->position());
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || portAt(event->position()) != kNone) {
        mousePressEvent(event);
        return;
    }
    holdView();
    const QPointF point = toDiagram(event->position());
    const auto object = objectAt(event->position());
    if (!object) {
        addAt(point);
        return;
    }
    m_document.select({*object});
    const int shape = diagram().shapeOf(*object);
    editInPlace(*object, shape != kNone && point.y() < diagram().shapes[shape].rect.top() + 24);
}

void Canvas::editInPlace(ObjectRef object, bool id)
{
    // Showing the editor would settle any layout that is pending, and it closes when the view changes.
    window()->layout()->activate();
    if (!reveal(object))
        return;
    id = id && fieldIndex(object.kind, "id") >= 0;
    const int field = fieldIndex(object.kind, id ? "id" : shownField(object.kind));
    auto* editor = new InPlaceEditor(fieldInfos(object.kind)[field], fieldValue(scenario(), object, field), *this);
    connect(editor, &FieldEditor::committed, this,
            [this, editor, object, field] { setFieldOf(m_document, this, {object}, field, editor->value()); });
    const QRectF area = *diagram().areaOf(object);
    QRect place(0, 0, 132, editor->sizeHint().height());
    place.moveCenter(toPixels({area.center().x(), area.top() + (id || area.height() < 20 ? 10 : 38)}).toPoint());
    editor->setGeometry(place);
    editor->show();
    editor->setFocus();
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    static const std::map<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    if (key == Qt::Key_Escape && m_gesture) {
        setGesture(nullptr);
    } else if (m_gesture) {
        return;
    } else if (key == Qt::Key_Escape) {
        m_document.select({});
    } else if (key == Qt::Key_Space) {
        m_spaceHeld = true;
        setCursor(Qt::OpenHandCursor);
    } else if (arrows.contains(key) && freeSelected().empty()) {
        panBy(-60 * arrows.at(key));
    } else if (arrows.contains(key)) {
        const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : kGridStep;
        moveShapes(tr("move"),
                   [&](const QRectF& rect, const QRectF&) { return rect.topLeft() + arrows.at(key) * step; });
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        selectNext(key == Qt::Key_PageDown ? 1 : -1);
    } else if (key == Qt::Key_Insert) {
        addAt(visibleArea().center());
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_document.selection().size() == 1) {
        editInPlace(m_document.selection().front(), false);
    } else {
        event->ignore();
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_spaceHeld = false;
        unsetCursor();
    }
}

void Canvas::contextMenuEvent(QContextMenuEvent* event)
{
    if (const auto object = objectAt(event->pos()); event->reason() == QContextMenuEvent::Mouse) {
        if (!object || !m_document.isSelected(*object))
            m_document.select(object ? Selection{*object} : Selection());
    }
    m_pointer = event->pos();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    extendMenu(*menu, toDiagram(event->pos()));
    for (const QList<QAction*>& actions :
         {m_editActions, m_document.selection().empty() ? m_viewActions : m_shapeActions}) {
        menu->addSeparator();
        menu->addActions(actions);
    }
    menu->popup(event->globalPos());
}

} // namespace cloudloom
