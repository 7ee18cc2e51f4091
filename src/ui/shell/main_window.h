#pragma once

#include "ui/shell/workbench.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>
#include <QUndoStack>

class QActionGroup;
class QStackedWidget;
class QUndoGroup;

namespace cloudloom {

/// The frame that features plug into: workspaces, docks and menus, round one document and one shown run.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workbench& workbench);
    ~MainWindow() override;

    Workbench& workbench() { return m_workbench; }
    Document& document() { return m_document; }
    ShownRun& shownRun() { return m_shownRun; }
    Playback& playback() { return m_playback; }

    /// Workspaces stand in the order of their positions.
    void addWorkspace(QWidget* page, const QString& iconName, const QString& title, int position);
    void showWorkspace(QWidget* page);
    QWidget* workspace() const;
    /// By its page's object name.
    QWidget* workspaceNamed(const QString& name) const;
    /// At the foot of the workspaces' bar.
    void addSideAction(QAction* action);

    Qt::DockWidgetArea dockSide() const { return isRightToLeft() ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea; }
    /// As a tab at that side. It is listed in the View menu.
    QDockWidget* addDock(QWidget* content, const QString& objectName, const QString& title);

    /// While this workspace is in front, the docks and tool bars of these names are out of its way.
    void putAside(QWidget* page, const QStringList& names);
    /// Has the workspace in front bring the docks that it wants, and put the others aside.
    void announceWorkspace();
    /// As saveState(), but with nothing put aside.
    QByteArray usualState();

    /// Without the menu bar, whose keys still work, and with icons alone for the workspaces.
    void setBare(bool bare);

    /// What Undo and Redo act on: the document's history, unless a workspace with its own is in sight.
    QUndoGroup& undoGroup() const { return *m_undoGroup; }
    void setUndoStack(QUndoStack& stack);

    QMenu* fileMenu() const { return m_fileMenu; }
    /// Actions that save or export go before this one.
    QAction* fileMenuAnchor() const { return m_fileMenuAnchor; }
    QMenu* editMenu() const { return m_editMenu; }
    QMenu* viewMenu() const { return m_viewMenu; }
    QMenu* runMenu() const { return m_runMenu; }
    QMenu* helpMenu() const { return m_helpMenu; }
    /// What these do is up to whoever connects to them.
    QAction* newAction() const { return m_new; }
    QAction* openAction() const { return m_open; }

    /// Asked in turn before the document is replaced or the window closes. False keeps both.
    void addDiscardGuard(std::function<bool()> guard) { m_discardGuards.push_back(std::move(guard)); }
    bool mayDiscard() const;

    /// For a window that another replaces. It does not ask about unsaved changes.
    bool closeKeepingDocument();

    void noteRecentFile(const QString& path);
    static QStringList recentFiles();

    /// Call it once all the docks are there.
    void restoreLayout();

signals:
    void workspaceChanged();
    void recentFilesChanged();
    void languageChosen();
    /// A file was dropped on the window, or chosen among the recent ones.
    void fileRequested(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildFileMenu();
    void buildThemeMenu();
    void buildHelpMenu();
    void showTitle();
    void hideAside();
    void bringBack(const QStringList& except);
    QList<QDockWidget*> docksInFront();

    Workbench& m_workbench;
    Document& m_document;
    ShownRun& m_shownRun;
    Playback& m_playback;
    QUndoGroup* m_undoGroup;
    QStackedWidget* m_pages;
    QToolBar* m_modeBar;
    QActionGroup* m_modes;
    std::map<int, QAction*> m_modeAt;
    QDockWidget* m_firstDock = nullptr;
    QMenu* m_fileMenu;
    QMenu* m_editMenu;
    QMenu* m_viewMenu;
    QMenu* m_runMenu;
    QMenu* m_helpMenu;
    QAction* m_new = nullptr;
    QAction* m_open = nullptr;
    QAction* m_fileMenuAnchor = nullptr;
    QAction* m_aboveModes = nullptr;
    QAction* m_afterModes = nullptr;
    QAction* m_afterWorkspaces;
    QAction* m_afterDocks;
    std::vector<std::function<bool()>> m_discardGuards;
    std::map<QWidget*, QStringList> m_asideNames;
    QList<QWidget*> m_aside;
    /// Of those, the dock that was in front.
    QWidget* m_asideFromFront = nullptr;
};

} // namespace cloudloom
