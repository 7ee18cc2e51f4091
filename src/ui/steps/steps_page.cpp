#include "ui/steps/steps_page.h"

#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "ui/common/notice.h"
#include "ui/common/strings.h"
#include "ui/steps/decision_view.h"
#include "ui/steps/population_view.h"

#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

namespace cloudloom {

StepsPage::StepsPage(ShownRun& run, QWidget* parent)
    : QStackedWidget(parent),
      m_run(run),
      m_notice(new Notice("stepsNotice")),
      m_views(new QTabWidget),
      m_population(new PopulationView),
      m_decisions(new DecisionView)
{
    setObjectName("steps");
    m_views->setObjectName("stepViews");
    m_views->addTab(m_population, tr("Generations"));
    m_views->addTab(m_decisions, tr("The final plan, task by task"));
    addWidget(m_notice);
    addWidget(m_views);
    connect(&run, &ShownRun::runChanged, this, [this] {
        m_replaying.cancel();
        m_outdated = true;
        if (isVisible())
            follow();
    });
    connect(m_notice->button(), &QPushButton::clicked, this, [this] {
        if (!m_replaying.busy())
            return replay();
        m_replaying.cancel();
        say(tr("To show the steps, the run is repeated."), tr("&Show the steps"));
    });
    connect(&m_replaying, &Job::failed, this, [this](const QString& cause) { say(cause); });
}

void StepsPage::showEvent(QShowEvent* event)
{
    QStackedWidget::showEvent(event);
    if (m_outdated)
        follow();
}

void StepsPage::say(const QString& text, const QString& buttonText)
{
    m_notice->setText(text, buttonText);
    setCurrentWidget(m_notice);
}

void StepsPage::follow()
{
    m_outdated = false;
    const Algorithm* algorithm = m_run.result() ? knownAlgorithm(m_run.result()->settings.algorithm) : nullptr;
    if (m_run.live())
        say(tr("The steps will be here when the run has ended."));
    else if (m_run.solution() && m_run.problem()->hasServices())
        say(tr("The steps show how tasks are scheduled, but this scenario has services. To see what the policy did, "
               "play the run in the Schedule workspace."));
    else if (!algorithm || !m_run.solution())
        say(tr("Run an algorithm, then step through its decisions here."));
    else if (algorithm->usersCode)
        say(tr("To show the steps, this run's script or command has to run again."), tr("&Show the steps"));
    else
        replay();
}

void StepsPage::replay()
{
    say(tr("Repeating the run to record its steps…"), tr("&Cancel"));
    m_replaying.start([request = repeatOf(*m_run.result())](Progress& progress) { return replayed(request, progress); },
                      [this](const std::shared_ptr<const Replay>& again) { present(again); });
}

void StepsPage::present(const std::shared_ptr<const Replay>& replay)
{
    if (!replay->result.answer())
        return say(tr("The run could not be repeated. %1").arg(qs(replay->result.error)));
    if (!nearlyEqual(replay->value, m_run.result()->answer()->value))
        return say(tr(
            "The repeated run gave a different result, so its steps cannot be shown. Press Run to start a new run."));
    const bool evolves = !replay->journal.generations().empty();
    if (evolves)
        m_population->setReplay(replay);
    m_decisions->setReplay(replay);
    m_views->tabBar()->setVisible(evolves);
    m_views->setCurrentIndex(evolves ? 0 : 1);
    setCurrentWidget(m_views);
}

} // namespace cloudloom
