#include "ui/shell/main_window.h"

#include "engine/version.h"
#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

const char* docksKey()
{
    return QApplication::isRightToLeft() ? "mirroredDocks" : "docks";
}

} // namespace

MainWindow::MainWindow(Workbench& workbench)
    : m_workbench(workbench),
      m_document(workbench.document),
      m_shownRun(workbench.shownRun),
      m_playback(workbench.playback),
      m_undoGroup(new QUndoGroup(this)),
      m_pages(new QStackedWidget),
      m_modeBar(new QToolBar(tr("Workspaces"))),
      m_modes(new QActionGroup(this)),
      m_fileMenu(menuBar()->addMenu(tr("&File"))),
      m_editMenu(menuBar()->addMenu(tr("&Edit"))),
      m_viewMenu(menuBar()->addMenu(tr("&View"))),
      m_runMenu(menuBar()->addMenu(tr("&Run", "the menu"))),
      m_helpMenu(menuBar()->addMenu(tr("&Help"))),
      m_afterWorkspaces(m_viewMenu->addSeparator()),
      m_afterDocks(m_viewMenu->addSeparator())
{
    Theme::instance();
    setWindowIcon(icon("cloudloom", &Colours::accent));
    setAcceptDrops(true);
    setUndoStack(m_document.history());
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(m_pages);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    m_modeBar->setObjectName("modeBar");
    m_modeBar->setMovable(false);
    m_modeBar->setIconSize({20, 20});
    m_modeBar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    m_aboveModes = m_modeBar->addWidget(new QWidget);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    m_afterModes = m_modeBar->addWidget(gap);
    // Qt does not mirror the sides of a main window.
    addToolBar(isRightToLeft() ? Qt::RightToolBarArea : Qt::LeftToolBarArea, m_modeBar);
    buildFileMenu();
    buildThemeMenu();
    buildHelpMenu();
    connect(&m_document, &Document::changed, this, &MainWindow::showTitle);
    showTitle();
}

MainWindow::~MainWindow()
{
    // The parts die one by one, and none may hear of a change while others are gone.
    hide();
    blockSignals(true);
    m_workbench.blockSignals(true);
}

void MainWindow::buildFileMenu()
{
    m_new = m_fileMenu->addAction(icon("file"), tr("&New scenario"), QKeySequence::New);
    m_open = m_fileMenu->addAction(icon("open"), tr("&Open…"), QKeySequence::Open);
    m_new->setObjectName("new");
    m_open->setObjectName("open");
    QMenu* recent = m_fileMenu->addMenu(tr("Open &recent"));
    connect(m_fileMenu, &QMenu::aboutToShow, recent, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { emit fileRequested(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    m_fileMenu->addSeparator();
    m_fileMenuAnchor = m_fileMenu->addSeparator();
    m_fileMenu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::buildThemeMenu()
{
    QMenu* menu = m_viewMenu->addMenu(tr("&Theme"));
    auto* group = new QActionGroup(menu);
    const QStringList names{tr("Same as the &system"), tr("&Light"), tr("&Dark")};
    for (const Theme::Mode mode : {Theme::System, Theme::Light, Theme::Dark}) {
        QAction* action = menu->addAction(names[mode], this, [mode] { Theme::instance().setMode(mode); });
        action->setCheckable(true);
        action->setChecked(mode == Theme::instance().mode());
        group->addAction(action);
    }
}

void MainWindow::buildHelpMenu()
{
    m_helpMenu->addAction(tr("&About Cloudloom"), this, [this] {
        QMessageBox::about(this, tr("About Cloudloom"),
                           tr("<h3>Cloudloom %1</h3><p>A workbench for cloud scheduling.</p><p>It is free software "
                              "under the GNU General Public License, version 3 or later, and comes with no warranty. "
                              "It is built with Qt, QCustomPlot and SQLite.</p>")
                               .arg(kProgramVersion));
    });
}

void MainWindow::showTitle()
{
    const QString name = qs(m_document.scenario()->name).simplified().replace("[*]", "[*][*]");
    setWindowTitle(tr("%1[*] – Cloudloom").arg(name.isEmpty() ? tr("Untitled") : name));
}

void MainWindow::addWorkspace(QWidget* page, const QString& iconName, const QString& title, int position)
{
    auto* mode = new QAction(icon(iconName, &Colours::muted), title, m_modes);
    mode->setObjectName(page->objectName() + "Mode");
    mode->setCheckable(true);

    mode->setChecked(m_pages->count() == 0);
    mode->setData(QVariant::fromValue(page));
    connect(mode, &QAction::triggered, this, [this, page] { showWorkspace(page); });
    m_pages->addWidget(page);

    const auto next = m_modeAt.upper_bound(position);
    m_modeBar->insertAction(next == m_modeAt.end() ? m_afterModes : next->second, mode);
    m_viewMenu->insertAction(next == m_modeAt.end() ? m_afterWorkspaces : next->second, mode);
    m_modeAt[position] = mode;
    int number = 0;
    for (const auto& [place, action] : m_modeAt) {
        action->setShortcut(tr("Ctrl+%1").arg(++number % 10));
        action->setToolTip(tr("%1 (%2)").arg(action->text(), action->shortcut().toString(QKeySequence::NativeText)));
    }
}

void MainWindow::showWorkspace(QWidget* page)
{
    if (page == workspace())
        return;
    for (QAction* mode : m_modes->actions())
        mode->setChecked(mode->data().value<QWidget*>() == page);
    m_pages->setCurrentWidget(page);
    announceWorkspace();
}

void MainWindow::announceWorkspace()
{
    bringBack(m_asideNames[workspace()]);
    emit workspaceChanged();
    hideAside();
}

void MainWindow::putAside(QWidget* page, const QStringList& names)
{
    m_asideNames[page] = names;
    if (page == workspace()) {
        bringBack(names);
        hideAside();
    }
}

QList<QDockWidget*> MainWindow::docksInFront()
{
    // A dock behind another lies outside the window, once the layout has run.
    layout()->activate();
    QList<QDockWidget*> docks = findChildren<QDockWidget*>();
    docks.removeIf(
        [this](const QDockWidget* dock) { return dock->isHidden() || !dock->geometry().intersects(rect()); });
    return docks;
}

void MainWindow::hideAside()
{
    const QStringList& names = m_asideNames[workspace()];
    const QList<QDockWidget*> front = names.isEmpty() ? QList<QDockWidget*>() : docksInFront();
    int barsHeight = 0;
    for (const QString& name : names) {
        auto* part = findChild<QWidget*>(name);
        if (part && !part->isHidden() && !m_aside.contains(part))
            m_aside << part;
        if (front.contains(part))
            m_asideFromFront = part;
        if (qobject_cast<QToolBar*>(part))
            barsHeight += part->sizeHint().height();
    }
    std::ranges::for_each(m_aside, &QWidget::hide);
    // The workspaces' buttons stay under the pointer.
    m_modeBar->widgetForAction(m_aboveModes)->setFixedHeight(barsHeight);
}

void MainWindow::bringBack(const QStringList& except)
{
    if (m_aside.isEmpty())
        return;
    const QList<QDockWidget*> front = docksInFront();
    for (QWidget* part : std::exchange(m_aside, {})) {
        const auto* dock = qobject_cast<QDockWidget*>(part);
        if (except.contains(part->objectName()))
            m_aside << part;
        // The scenario may have lost its lesson meanwhile.
        else if (!dock || dock->toggleViewAction()->isEnabled())
            part->show();
    }
    std::ranges::for_each(front, &QWidget::raise);
    if (!m_asideFromFront || m_aside.contains(m_asideFromFront))
        return;
    // It comes to the front again, unless the user is working in the dock that is there now.
    if (std::ranges::none_of(front, [this](const QWidget* dock) { return dock->isAncestorOf(focusWidget()); }))
        m_asideFromFront->raise();
    m_asideFromFront = nullptr;
}

QByteArray MainWindow::usualState()
{
    bringBack({});
    QByteArray state = saveState();
    hideAside();
    return state;
}

bool MainWindow::mayDiscard() const
{
    return std::ranges::all_of(m_discardGuards, [](const auto& guard) { return guard(); });
}

QWidget* MainWindow::workspace() const
{
    return m_pages->currentWidget();
}

QWidget* MainWindow::workspaceNamed(const QString& name) const
{
    return m_pages->findChild<QWidget*>(name, Qt::FindDirectChildrenOnly);
}

void MainWindow::setBare(bool bare)
{
    // Hidden, it would take its shortcuts along.
    menuBar()->setMaximumHeight(bare ? 0 : QWIDGETSIZE_MAX);
    m_modeBar->setToolButtonStyle(bare ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextUnderIcon);
    for (QWidget* button : m_modeBar->findChildren<QToolButton*>())
        setRole(button, bare ? "bare" : "");
}

void MainWindow::setUndoStack(QUndoStack& stack)
{
    m_undoGroup->addStack(&stack);
    m_undoGroup->setActiveStack(&stack);
}

void MainWindow::addSideAction(QAction* action)
{
    m_modeBar->addAction(action);
}

QDockWidget* MainWindow::addDock(QWidget* content, const QString& objectName, const QString& title)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(objectName);
    dock->setWidget(content);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    // Its tab is its title.
    dock->setTitleBarWidget(new QWidget);
    addDockWidget(dockSide(), dock);
    if (m_firstDock)
        tabifyDockWidget(m_firstDock, dock);
    else
        m_firstDock = dock;
    m_viewMenu->insertAction(m_afterDocks, dock->toggleViewAction());
    return dock;
}

QStringList MainWindow::recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void MainWindow::noteRecentFile(const QString& path)
{
    QStringList paths = recentFiles();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue("recentFiles", paths.mid(0, 8));
    emit recentFilesChanged();
}

void MainWindow::restoreLayout()
{
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        const QSize usual(1440, 900);
        resize(usual.boundedTo(screen()->availableSize() * 0.92));
        setWindowState(size() == usual ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    if (!restoreState(QSettings().value(docksKey()).toByteArray()) && m_firstDock) {
        m_firstDock->raise();
        resizeDocks({m_firstDock}, {fontMetrics().horizontalAdvance('0') * 44}, Qt::Horizontal);
    }
}

bool MainWindow::closeKeepingDocument()
{
    const QScopedValueRollback unguarded(m_discardGuards, {});
    return close();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayDiscard());
    QSettings().setValue("geometry", saveGeometry());
    QSettings().setValue(docksKey(), usualState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // As a move, the file manager might delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit fileRequested(droppedFile(*event));
}

} // namespace cloudloom
