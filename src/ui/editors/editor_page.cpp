#include "ui/editors/editor_page.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/editors/canvas/canvas.h"

#include <QtWidgets>

namespace cloudloom {

EditorPage::EditorPage(Document& document) : m_document(document), m_tabs(new QTabBar), m_stack(new QStackedWidget)
{
    auto* bar = new QFrame;
    bar->setObjectName("editorBar");
    m_tools = new QHBoxLayout(bar);
    m_tools->setContentsMargins(6, 2, 8, 1);
    m_tools->setSpacing(4);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tools->addWidget(m_tabs, 1, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(m_stack, 1);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_stack->setCurrentIndex(index);
        if (isVisible() && !m_tabs->hasFocus())
            setFocus();
        emit tabChanged();
    });
}

void EditorPage::addTab(const QString& title, QWidget* view, QWidget* content)
{
    if (view->accessibleName().isEmpty())
        view->setAccessibleName(title);
    m_views.append(view);
    m_stack->addWidget(content ? content : view);
    m_tabs->addTab(title);
}

// Not a focus proxy, which would make Tab pass over the bar.
void EditorPage::focusInEvent(QFocusEvent* event)
{
    view()->setFocus(event->reason());
}

void EditorPage::addTool(QWidget* tool)
{
    m_tools->addWidget(tool);
}

QAction* EditorPage::addButton(const char* name, const QString& iconName, const QString& text, const QString& tip)
{
    auto* action = new QAction(icon(iconName), text, this);
    action->setObjectName(name);
    action->setToolTip(tip);
    QToolButton* button = toolButton(action, Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    addTool(button);
    return action;
}

void EditorPage::addGenerateButton(const std::string& generator)
{
    connect(
        addButton("generate", "generate", tr("Generate…"), tr("Make a workload, datasets or a platform from a seed")),
        &QAction::triggered, this, [this, generator] { emit generatorRequested(generator); });
}

QWidget* EditorPage::view() const
{
    return m_views[m_tabs->currentIndex()];
}

void EditorPage::showView(QWidget* view)
{
    m_tabs->setCurrentIndex(static_cast<int>(m_views.indexOf(view)));
}

void EditorPage::setTabVisible(QWidget* view, bool visible)
{
    if (const auto index = static_cast<int>(m_views.indexOf(view)); m_tabs->isTabVisible(index) != visible)
        m_tabs->setTabVisible(index, visible);
}

Surface& EditorPage::surface() const
{
    return dynamic_cast<Surface&>(*view());
}

void EditorPage::setEditActions(const QList<QAction*>& actions)
{
    for (QWidget* view : m_views) {
        if (auto* canvas = qobject_cast<Canvas*>(view))
            canvas->setEditActions(actions);
        else
            view->addActions(actions);
    }
}

void EditorPage::reveal(ObjectRef object)
{
    for (QWidget* candidate : QList{view()} + m_views + QList{view()}) {
        showView(candidate);
        if (surface().reveal(object))
            return;
    }
}

} // namespace cloudloom
