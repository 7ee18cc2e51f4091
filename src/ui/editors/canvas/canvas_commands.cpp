#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/editors/canvas/canvas.h"

#include <QGridLayout>
#include <QKeySequence>
#include <QMenu>
#include <QToolTip>

namespace cloudloom {

void Canvas::buildTools()
{
    const auto make = [this](const char* name, const QString& text, const QList<QKeySequence>& keys,
                             const std::function<void()>& act) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcuts(keys);
        if (!keys.isEmpty())
            action->setToolTip(tr("%1 (%2)").arg(action->toolTip(), keys.front().toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, act);
        addAction(action);
        return action;
    };
    auto* align = new QMenu(tr("&Align"), this);
    const auto addAlignment = [&](const char* name, const QString& text, Qt::Orientation along, double share) {
        align->addAction(make(name, text, {}, [this, along, share] {
            moveShapes(tr("align"), [&](const QRectF& rect, const QRectF& all) {
                const QSizeF slack = (all.size() - rect.size()) * share;
                return along == Qt::Horizontal ? QPointF(all.left() + slack.width(), rect.top())
                                               : QPointF(rect.left(), all.top() + slack.height());
            });
        }));
    };
    addAlignment("alignLeft", tr("&Left edges"), Qt::Horizontal, 0);
    addAlignment("alignCentre", tr("&Centres, in a column"), Qt::Horizontal, 0.5);
    addAlignment("alignRight", tr("&Right edges"), Qt::Horizontal, 1);
    addAlignment("alignTop", tr("&Top edges"), Qt::Vertical, 0);
    addAlignment("alignMiddle", tr("&Middles, in a row"), Qt::Vertical, 0.5);
    addAlignment("alignBottom", tr("&Bottom edges"), Qt::Vertical, 1);
    align->addSeparator();
    align->addAction(make("spreadAcross", tr("Space evenly &across"), {}, [this] { distribute(Qt::Horizontal); }));
    align->addAction(make("spreadDown", tr("Space evenly &down"), {}, [this] { distribute(Qt::Vertical); }));
    align->menuAction()->setObjectName("align");

    QAction* rename =
        make("rename", tr("Re&name"), {Qt::Key_F2}, [this] { editInPlace(m_document.selection().front(), true); });
    QAction* join = make("connect", tr("C&onnect"), {Qt::CTRL | Qt::Key_K}, [this] { connectSelected(); });
    QAction* arrange = make("arrange", tr("A&rrange automatically"), {Qt::CTRL | Qt::Key_L}, [this] {
        m_document.edit(tr("arrange"), [this](Scenario& draft) { forgetPositions(draft.layout); });
        fit();
    });
    m_snap = make("snap", tr("&Snap to the grid"), {}, [] {});
    m_snap->setCheckable(true);
    m_snap->setChecked(true);
    QAction* zoomOut =
        make("zoom-out", tr("Zoom out"), {QKeySequence::ZoomOut}, [this] { zoomBy(0.8, rect().center()); });
    QAction* zoomIn = make("zoom-in", tr("Zoom in"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal},
                           [this] { zoomBy(1.25, rect().center()); });
    QAction* whole = make("fit", tr("Show &everything"), {Qt::Key_0}, [this] { fit(); });
    m_shapeActions = {rename, join, align->menuAction()};
    m_viewActions = {arrange, m_snap, whole};

    auto* bar = new QFrame;
    bar->setProperty("role", "floating");
    bar->setCursor(Qt::ArrowCursor);
    bar->setAttribute(Qt::WA_NoMousePropagation);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(3, 3, 3, 3);
    row->setSpacing(1);
    for (QAction* action : {zoomOut, zoomIn, whole, arrange, align->menuAction(), m_snap}) {
        action->setIcon(icon(action->objectName()));
        QToolButton* button = toolButton(action);
        button->setPopupMode(QToolButton::InstantPopup);
        row->addWidget(button);
    }
    auto* corners = new QGridLayout(this);
    corners->setContentsMargins(10, 10, 10, 10);
    corners->addWidget(bar, 0, 0, Qt::AlignLeft | Qt::AlignBottom);
    const auto enable = [this, bar, align, rename, join] {
        bar->setVisible(!diagram().shapes.empty());
        rename->setEnabled(m_document.selection().size() == 1);
        join->setEnabled(m_document.selection().size() == 2);
        align->menuAction()->setEnabled(freeSelected().size() > 1);
    };
    connect(&m_document, &Document::selectionChanged, this, enable);
    connect(this, &Canvas::diagramChanged, this, enable);
}

std::vector<int> Canvas::freeSelected() const
{
    std::vector<int> free;
    for (int index = 0; index < std::ssize(diagram().shapes); ++index) {
        if (diagram().shapes[index].parent == kNone && m_document.isSelected(diagram().shapes[index].object))
            free.push_back(index);
    }
    return free;
}

void Canvas::moveShapes(const QString& name, const std::function<QPointF(const QRectF&, const QRectF&)>& cornerOf)
{
    const std::vector<int> moved = freeSelected();
    QRectF all;
    for (const int index : moved)
        all |= diagram().shapes[index].rect;
    edit(name, [&](Scenario& draft, Selection&) {
        for (const int index : moved)
            storePosition(draft, diagram().shapes[index].object, cornerOf(diagram().shapes[index].rect, all));
    });
}

void Canvas::distribute(Qt::Orientation orientation)
{
    const QPointF axis = orientation == Qt::Horizontal ? QPointF(1, 0) : QPointF(0, 1);
    const auto along = [&](int index) { return QPointF::dotProduct(diagram().shapes[index].rect.center(), axis); };
    std::vector<int> order = freeSelected();
    std::ranges::stable_sort(order, {}, along);
    edit(tr("space evenly"), [&](Scenario& draft, Selection&) {
        for (int place = 1; place + 1 < std::ssize(order); ++place) {
            const double wanted =
                std::lerp(along(order.front()), along(order.back()), place / (static_cast<double>(order.size()) - 1));
            const Shape& shape = diagram().shapes[order[place]];
            storePosition(draft, shape.object, shape.rect.topLeft() + axis * (wanted - along(order[place])));
        }
    });
}

void Canvas::connectSelected()
{
    int from = diagram().shapeOf(m_document.selection().front());
    int to = diagram().shapeOf(m_document.selection().back());
    if (from == kNone || to == kNone)
        return;
    const std::vector<Shape>& shapes = diagram().shapes;
    if (shapes[to].object.kind == ObjectKind::Dataset ||
        (diagram().directed && shapes[to].rect.left() < shapes[from].rect.left()))
        std::swap(from, to);
    const Outlook outlook = connecting(from, to);
    if (outlook.allowed)
        connectShapes(from, outlook.target, {});
    else
        QToolTip::showText(mapToGlobal(toPixels(shapes[to].rect.center()).toPoint()), outlook.hint, this);
}

void Canvas::selectNext(int step)
{
    Selection all;
    for (const Shape& shape : diagram().shapes)
        all.push_back(shape.object);
    for (const Connector& connector : diagram().connectors) {
        if (connector.object)
            all.push_back(*connector.object);
    }
    if (all.empty())
        return;
    const Selection& selection = m_document.selection();
    const auto now = selection.empty() ? all.end() : std::ranges::find(all, selection.front());
    const ObjectRef next =
        now == all.end() ? all.front() : all[(now - all.begin() + step + std::ssize(all)) % std::ssize(all)];
    m_document.select({next});
    reveal(next);
}

void Canvas::selectEverything()
{
    Selection all;
    for (const Shape& shape : diagram().shapes)
        all.push_back(shape.object);
    m_document.select(std::move(all));
}

Scenario Canvas::selectedFragment() const
{
    Scenario fragment = fragmentOf(scenario(), m_document.selection());
    fragment.layout = {};
    // Where they are drawn, which the scenario does not say of shapes that were placed automatically.
    for (const int index : freeSelected()) {
        const Shape& shape = diagram().shapes[index];
        storePosition(fragment.layout, shape.object.kind, idOf(scenario(), shape.object), shape.rect.topLeft());
    }
    return fragment;
}

void Canvas::copySelected()
{
    putOnClipboard(selectedFragment());
}

void Canvas::pasteClipboard()
{
    const bool pointedAt = underMouse() && rect().contains(m_pointer.toPoint());
    insert(tr("paste"), fragmentOnClipboard, pointedAt ? std::optional(toDiagram(m_pointer)) : std::nullopt);
}

void Canvas::duplicateSelected()
{
    insert(tr("duplicate"), [this] { return selectedFragment(); }, std::nullopt);
}

void Canvas::insert(const QString& name, const std::function<std::optional<Scenario>()>& source,
                    std::optional<QPointF> corner)
{
    std::optional<Scenario> fragment;
    try {
        fragment = source();
    } catch (const InputError& error) {
        showError(this, tr("Nothing was changed"), error.what());
    }
    if (!fragment || *fragment == Scenario() || !takes(*fragment))
        return;
    QRectF area;
    const Layout& layout = fragment->layout;
    for (const Positions& positions : {layout.platform, layout.datasets, layout.tasks,
                                       layout.client ? Positions{{"", *layout.client}} : Positions()}) {
        for (const auto& [id, at] : positions)
            area |= QRectF(at.x, at.y, 120, 48);
    }
    const QPointF shift = freeCorner({corner.value_or(area.topLeft()), area.size()}) - area.topLeft();
    edit(name, [&](Scenario& draft, Selection& selection) {
        const ObjectRef first = selection.empty() ? ObjectRef() : selection.front();
        const int datacenter = first.kind == ObjectKind::Datacenter ? first.index : first.datacenter;
        selection = pasteFragment(draft, std::move(*fragment), {shift.x(), shift.y()}, datacenter);
    });
    revealSelection();
}

void Canvas::deleteSelected()
{
    edit(tr("delete"),
         [](Scenario& draft, Selection& selection) { removeObjects(draft, std::exchange(selection, {})); });
}

} // namespace cloudloom
