#include "ui/editors/editing.h"

#include "ui/common/icons.h"
#include "ui/editors/canvas/canvas.h"
#include "ui/editors/file_actions.h"
#include "ui/editors/generator_dialog.h"
#include "ui/editors/infrastructure/infrastructure_page.h"
#include "ui/editors/problems_panel.h"
#include "ui/editors/properties_panel.h"
#include "ui/editors/workflow/workload_page.h"
#include "ui/shell/main_window.h"

#include <QtWidgets>

namespace cloudloom {

Editing::Editing(MainWindow& window)
    : QObject(&window),
      m_window(window),
      m_document(window.document()),
      m_infrastructure(new InfrastructurePage(m_document)),
      m_workload(new WorkloadPage(m_document, window.playback())),
      m_properties(new PropertiesPanel(m_document))
{
    window.addWorkspace(m_infrastructure, "datacenter", tr("Infrastructure"), 10);
    window.addWorkspace(m_workload, "workflow", tr("Workload"), 20);
    buildDocks();
    buildEditMenu();
    connect(new FileActions(window), &FileActions::started, this, [this] { m_window.showWorkspace(m_infrastructure); });
    for (const EditorPage* editor : std::initializer_list<EditorPage*>{m_infrastructure, m_workload})
        connect(editor, &EditorPage::generatorRequested, this, &Editing::showGenerators);
    connect(&window, &MainWindow::workspaceChanged, this, &Editing::followWorkspace);
    connect(&m_document, &Document::selectionChanged, this, &Editing::enableActions);
    connect(&m_document.history(), &QUndoStack::indexChanged, this, &Editing::followHistory);
    enableActions();
    // After the window has restored its docks.
    QTimer::singleShot(0, this, &Editing::followWorkspace);
    qApp->installEventFilter(this);
}

EditorPage* Editing::page() const
{
    return qobject_cast<EditorPage*>(m_window.workspace());
}

void Editing::buildDocks()
{
    m_propertiesDock = m_window.addDock(m_properties, "propertiesDock", tr("Properties"));
    auto* problems = new ProblemsPanel(m_document);
    m_problemsDock = m_window.addDock(problems, "problemsDock", tr("Problems"));
    // Below the tabs and not among them, so that a mistake shows while it is being made.
    m_window.removeDockWidget(m_problemsDock);
    m_window.addDockWidget(m_window.dockSide(), m_problemsDock, Qt::Vertical);
    connect(problems, &ProblemsPanel::chosen, this, &Editing::showCause);
}

void Editing::buildEditMenu()
{
    QMenu& menu = *m_window.editMenu();
    QAction* undo = m_window.undoGroup().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_window.undoGroup().createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    for (const auto& [action, name] : {std::pair(undo, "undo"), std::pair(redo, "redo")}) {
        action->setObjectName(name);
        action->setIcon(icon(name));
        menu.addAction(action);
    }
    menu.addSeparator();
    const auto add = [&](const char* name, const QString& text, const QList<QKeySequence>& keys,
                         const std::function<void(Surface&)>& act) {
        QAction* action = menu.addAction(text, this, [this, act] { act(page()->surface()); });
        action->setObjectName(name);
        action->setShortcuts(keys);
        return action;
    };
    QAction* cut = add("cut", tr("Cu&t"), {QKeySequence::Cut}, [](Surface& surface) {
        surface.copySelected();
        surface.deleteSelected();
    });
    QAction* copy = add("copy", tr("&Copy"), {QKeySequence::Copy}, &Surface::copySelected);
    QAction* paste = add("paste", tr("&Paste"), {QKeySequence::Paste}, &Surface::pasteClipboard);
    QAction* duplicate = add("duplicate", tr("Dup&licate"), {Qt::CTRL | Qt::Key_D}, &Surface::duplicateSelected);
    QAction* remove = add("delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, &Surface::deleteSelected);
    QAction* all = add("selectAll", tr("Select &all"), {QKeySequence::SelectAll}, &Surface::selectEverything);
    m_needSelection = {cut, copy, duplicate, remove};
    m_needPage = {paste, all};
    m_infrastructure->setEditActions({cut, copy, paste, duplicate, remove, all});
    m_workload->setEditActions({cut, copy, paste, duplicate, remove, all});
    menu.addSeparator();
    menu.addAction(icon("generate"), tr("&Generate…"), Qt::CTRL | Qt::Key_G, this,
                   [this] { showGenerators(page() == m_infrastructure ? "platform" : "layered"); });
}

void Editing::enableActions()
{
    for (QAction* action : m_needSelection + m_needPage)
        action->setEnabled(page() && (m_needPage.contains(action) || !m_document.selection().empty()));
}

void Editing::followWorkspace()
{
    const bool entered = page() && !m_problemsDock->isVisible();
    const bool left = !page() && m_problemsDock->isVisible();
    for (QDockWidget* dock : m_window.tabifiedDockWidgets(m_propertiesDock)) {
        if (!dock->visibleRegion().isEmpty() || !m_coveredDock)
            m_coveredDock = dock;
    }
    if (left && m_coveredDock)
        m_coveredDock->raise();
    m_propertiesDock->setVisible(page() != nullptr);
    m_problemsDock->setVisible(page() != nullptr);
    enableActions();
    if (!page())
        return;
    m_propertiesDock->raise();
    if (entered)
        m_window.resizeDocks({m_propertiesDock, m_problemsDock}, {4000, 1000}, Qt::Vertical);
    // Delete must not reach what is out of sight.
    Selection selection = m_document.selection();
    std::erase_if(selection, [this](ObjectRef object) {
        return page() == m_workload ? !m_workload->shows(object.kind) : isWorkload(object.kind);
    });
    m_document.select(selection);
    if (selection.size() == 1)
        page()->surface().reveal(selection.front());
    page()->setFocus();
}

/// Undoing a step of the other editor goes there, since it selects what it changed.
void Editing::followHistory()
{
    const Selection& selection = m_document.selection();
    if (page() && !selection.empty() && (page() != m_workload || !m_workload->shows(selection.front().kind)))
        m_window.showWorkspace(isWorkload(selection.front().kind) ? static_cast<QWidget*>(m_workload)
                                                                  : m_infrastructure);
}

void Editing::showCause(const Diagnostic& diagnostic)
{
    const ObjectRef object = diagnostic.object;
    EditorPage* editor = m_infrastructure;
    if (isWorkload(object.kind) || diagnostic.field == "tasks" ||
        (diagnostic.field == "load" && m_workload->shows(object.kind)))
        editor = m_workload;
    m_window.showWorkspace(editor);
    const bool general = object.kind == ObjectKind::Scenario || object.kind == ObjectKind::Network;
    // First, since a change of tab may change the selection.
    if (!general)
        editor->reveal(object);
    m_document.select(general ? Selection() : Selection{object});
    m_propertiesDock->show();
    m_propertiesDock->raise();
    m_properties->focusField(object.kind, diagnostic.field);
}

void Editing::showGenerators(const std::string& id)
{
    const bool platform = findGenerator(id).part == Generated::Platform;
    if (!m_generators) {
        m_generators = new GeneratorDialog(m_document, &m_window);
        m_generators->choose(id);
        connect(m_generators, &QDialog::accepted, this, [this] {
            if (m_generators->generator().part == Generated::Workload) {
                m_workload->showFittingView();
                m_window.showWorkspace(m_workload);
            } else {
                m_window.showWorkspace(m_infrastructure);
                m_infrastructure->findChild<Canvas*>()->fit();
            }
        });
    }
    if (platform != (m_generators->generator().part == Generated::Platform))
        m_generators->choose(id);
    if (!platform && hasServices(*m_document.scenario()))
        m_generators->choose("services");
    m_generators->open();
}

bool Editing::eventFilter(QObject* target, QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool acts = type == QEvent::Shortcut || (type == QEvent::MouseButtonPress && target->isWidgetType());
    auto* line =
        acts || type == QEvent::ShortcutOverride ? qobject_cast<QLineEdit*>(QApplication::focusWidget()) : nullptr;
    if (!line || !page() || !(m_properties->isAncestorOf(line) || page()->isAncestorOf(line)))
        return false;
    // A field with no typing of its own to undo leaves the keys to the document.
    if (!acts) {
        const auto* key = static_cast<QKeyEvent*>(event);
        return !line->isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }
    // Buttons and shortcuts take no focus, so Run or Save would miss a value that is typed but not yet entered.
    if (line->isModified() && !QApplication::activePopupWidget() && !line->isAncestorOf(qobject_cast<QWidget*>(target)))
        page()->setFocus();
    return false;
}

} // namespace cloudloom
