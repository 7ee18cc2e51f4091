#pragma once

#include "ui/runs/shown_run.h"
#include "ui/steps/replay.h"

#include <QShowEvent>
#include <QStackedWidget>

class QTabWidget;

namespace cloudloom {

class DecisionView;
class Notice;
class PopulationView;

/// The Steps workspace. While it is in sight, it makes the shown run again with a journal.
class StepsPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit StepsPage(ShownRun& run, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void replay();
    void present(const std::shared_ptr<const Replay>& replay);
    void say(const QString& text, const QString& buttonText = {});

    ShownRun& m_run;
    Notice* m_notice;
    QTabWidget* m_views;
    PopulationView* m_population;
    DecisionView* m_decisions;
    bool m_outdated = true;
    Job m_replaying;
};

} // namespace cloudloom
