#pragma once

#include "ui/hand/hand_session.h"
#include "ui/shell/main_window.h"

#include <QStackedWidget>

class QLabel;

namespace cloudloom {

class ElidedLabel;
class HandChart;
class Notice;
class Scoreboard;
class TaskTray;

/// The By hand workspace.
class HandPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit HandPage(MainWindow& window);

    HandSession& session() { return *m_session; }

signals:
    /// The user wants the plan run and stored.
    void runWanted(const cloudloom::RunSettings& settings);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QToolBar* makeBar();
    bool mayDiscard();
    void takeOver();
    void showPlan();
    void showSelection();
    void tell(const QString& text, bool fault);

    MainWindow& m_window;
    HandSession* m_session;
    Notice* m_notice;
    QLabel* m_message;
    HandChart* m_chart;
    QLabel* m_trayHeading;
    TaskTray* m_tray;
    Scoreboard* m_scoreboard;
    ElidedLabel* m_keeping;
    QAction* m_takeOver = nullptr;
    QAction* m_clear = nullptr;
    QAction* m_store = nullptr;
};

} // namespace cloudloom
