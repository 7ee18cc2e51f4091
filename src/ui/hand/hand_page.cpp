#include "ui/hand/hand_page.h"

#include "ui/common/elided_label.h"
#include "ui/common/icons.h"
#include "ui/common/notice.h"
#include "ui/common/split.h"
#include "ui/common/widgets.h"
#include "ui/hand/hand_chart.h"
#include "ui/hand/scoreboard.h"
#include "ui/hand/task_tray.h"

#include <QMessageBox>
#include <QUndoGroup>
#include <QVBoxLayout>

#include <ranges>

namespace cloudloom {

HandPage::HandPage(MainWindow& window)
    : m_window(window),
      m_session(window.workbench().handSession.get()),
      m_notice(new Notice("handNotice")),
      m_message(plainLabel({}, "note", true)),
      m_chart(new HandChart(*m_session)),
      m_trayHeading(plainLabel({}, "heading")),
      m_tray(new TaskTray(*m_session, *m_chart)),
      m_scoreboard(new Scoreboard(*m_session)),
      m_keeping(new ElidedLabel("muted"))
{
    setObjectName("hand");
    m_message->setObjectName("handMessage");
    m_trayHeading->setContentsMargins(8, 5, 8, 5);
    const auto stacked = [](const QList<QWidget*>& parts) {
        auto* stack = new QWidget;
        auto* column = new QVBoxLayout(stack);
        column->setContentsMargins({});
        column->setSpacing(0);
        for (QWidget* part : parts)
            column->addWidget(part, part == parts.back() ? 1 : 0);
        return stack;
    };
    QSplitter* below =
        split("handTables", Qt::Horizontal, stacked({m_trayHeading, m_tray}), m_scoreboard, {4400, 5600});
    addWidget(m_notice);
    // The message stands under the chart, so that its changing height never moves a lane from under the pointer.
    addWidget(stacked({makeBar(), split("hand", Qt::Vertical, m_chart, stacked({m_message, below}), {5400, 4600})}));

    connect(m_session, &HandSession::changed, this, &HandPage::showPlan);
    connect(m_scoreboard, &Scoreboard::rivalsChanged, this, &HandPage::showPlan);
    connect(&window.shownRun(), &ShownRun::solutionChanged, this,
            [this] { m_takeOver->setEnabled(m_window.shownRun().solution() && !m_session->isHomework()); });
    connect(&window.document(), &Document::selectedTaskChanged, this, &HandPage::showSelection);
    window.addDiscardGuard([this] { return mayDiscard(); });
    connect(m_chart, &HandChart::told, this, &HandPage::tell);
    connect(m_chart, &GanttChart::taskChosen, this, [this](int task) {
        m_window.document().selectTask(task == kNone ? "" : m_session->problem()->taskId(task));
    });
}

QToolBar* HandPage::makeBar()
{
    auto* bar = new QToolBar;
    const auto add = [&](const char* name, const char* picture, const QString& text, const QString& tip, auto act) {
        auto* action = new QAction(icon(picture), text, this);
        action->setObjectName(name);
        action->setToolTip(tip);
        connect(action, &QAction::triggered, this, act);
        bar->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
        return action;
    };
    m_takeOver = add("takeOver", "schedule", tr("Start from the shown run"),
                     tr("Copies the VM of each task, and the order of the tasks, from the run that is shown"),
                     &HandPage::takeOver);
    m_takeOver->setEnabled(false);
    m_clear = add("clearPlan", "bin", tr("Start empty"), tr("Removes all tasks from the plan"),
                  [this] { m_session->change(tr("start empty"), HandPlan(*m_session->problem())); });
    bar->addSeparator();
    const QUndoGroup& history = m_window.undoGroup();
    for (const auto& [action, name] : {std::pair(history.createUndoAction(this, tr("Undo")), "undo"),
                                       std::pair(history.createRedoAction(this, tr("Redo")), "redo")}) {
        action->setIcon(icon(name));
        action->setObjectName(QString(name) + "Move");
        bar->addWidget(toolButton(action));
    }
    bar->addSeparator();
    m_store = add("storePlan", "save", tr("Store as a run"),
                  tr("When every task is placed, this shows your plan like any other run and adds it to the history"),
                  [this] {
                      m_session->markStored();
                      emit runWanted(m_session->settings());
                  });
    bar->addSeparator();
    m_keeping->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* rest = new QWidget;
    rest->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    (new QHBoxLayout(rest))->addWidget(m_keeping);
    rest->layout()->setContentsMargins({});
    bar->addWidget(rest);
    return bar;
}

void HandPage::showEvent(QShowEvent* event)
{
    QStackedWidget::showEvent(event);
    showPlan();
    // The keys that the message names act on these.
    if (!event->spontaneous() && m_session->problem())
        (m_tray->count() > 0 ? static_cast<QWidget*>(m_tray) : m_chart)->setFocus();
}

void HandPage::hideEvent(QHideEvent* event)
{
    QStackedWidget::hideEvent(event);
    m_window.setUndoStack(m_window.document().history());
}

bool HandPage::mayDiscard()
{
    if (!m_session->atRisk())
        return true;
    QMessageBox box(
        QMessageBox::NoIcon, tr("By hand"),
        m_window.document().modified()
            ? tr("Your plan made by hand depends on changes to the scenario that are not saved. Discard the plan too?")
            : tr("Your plan made by hand could not be kept for this scenario. Discard it?"),
        QMessageBox::Cancel, &m_window);
    box.addButton(QMessageBox::Discard)->setText(tr("&Discard"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Discard;
}

void HandPage::takeOver()
{
    const ShownRun& run = m_window.shownRun();
    try {
        m_session->takeOver(*run.problem(), *run.schedule());
    } catch (const InputError& error) {
        return tell(error.what(), true);
    }
    const double was = *findMetric(run.solution()->metrics, "makespan");
    const double paid = findMetric(run.solution()->metrics, "cost").value_or(0);
    if (!run.stale() && run.problem()->uses(Feature::Uncertainty))
        tell(tr("The run took %1. Here each task is on the VM where it finished, with its stated time, and nothing "
                "fails.")
                 .arg(quantityText(was, Unit::Seconds)),
             false);
    else if (!run.stale() && !nearlyEqual(was, m_chart->sharedLayout()->makespan()))
        tell(tr("The run took %1. In a plan, the tasks start as early as their order allows and data may be sent in "
                "advance, so the times differ.")
                 .arg(quantityText(was, Unit::Seconds)),
             false);
    else if (const Spending* spending = m_chart->sharedLayout()->spending();
             spending && !run.stale() && !nearlyEqual(paid, spending->total()))
        tell(tr("The run cost %1. A plan made by hand leases each VM once and delays no task, so the cost differs.")
                 .arg(quantityText(paid, Unit::Money)),
             false);
}

void HandPage::showPlan()
{
    if (!isVisible())
        return;
    m_window.setUndoStack(m_session->history());
    m_keeping->setText(m_session->isAnswer() ? tr("Your plan is your answer, and is saved with the file.")
                                             : tr("Your plan is kept for the next time that you open this scenario."));
    const std::shared_ptr<const Problem>& problem = m_session->problem();
    setCurrentIndex(problem ? 1 : 0);
    if (!problem)
        return m_notice->setText(m_session->remark());
    m_scoreboard->findRivals();
    m_scoreboard->fill();
    m_tray->fill();
    m_trayHeading->setText(tr("%n {task|tasks} to place", nullptr, m_tray->count()));
    m_clear->setEnabled(m_tray->count() < problem->taskCount());
    // A stored run shows its lower bound, and may say that it is optimal.
    m_store->setEnabled(m_tray->count() == 0 && !m_session->isHomework());
    const auto layout =
        std::make_shared<const GanttLayout>(problem, m_session->schedule(), LaneOptions{m_session->offeredVms(), true});
    m_chart->setSelectedTask(kNone);
    m_chart->setDeadline(m_session->settings().deadline);
    m_chart->setSchedule(layout, m_scoreboard->makespanBound());
    // Leaves room to drop a task after the last.
    m_chart->setTier({.makespan = std::max(1.2 * m_scoreboard->heuristicMakespan(), 1.08 * layout->makespan())});
    showSelection();
    tell(m_session->remark(), true);
}

void HandPage::showSelection()
{
    const std::shared_ptr<const Problem>& problem = m_session->problem();
    if (!isVisible() || !problem)
        return;
    const auto tasks = std::views::iota(0, problem->taskCount());
    const auto found =
        std::ranges::find(tasks, m_window.document().selectedTask(), [&](int task) { return problem->taskId(task); });
    m_chart->setSelectedTask(found == tasks.end() ? kNone : *found);
}

void HandPage::tell(const QString& text, bool fault)
{
    const bool whole = m_tray->count() == 0;
    setRole(m_message, (text.isEmpty() ? whole && m_scoreboard->missesLimits() : fault) ? "error" : "note");
    if (!text.isEmpty())
        return m_message->setText(text);
    const QString back = m_session->resumed() ? tr("This is your plan from last time.") + ' ' : QString();
    const QString leasing = !whole && m_session->problem()->leases()
                                ? ' ' + tr("If you put a task on an unused VM, that VM is leased.")
                                : QString();
    const QString stated =
        m_session->problem()->uses(Feature::Uncertainty)
            ? ' ' + tr("All plans here use the stated times. Store your plan as a run to simulate it with uncertainty.")
            : QString();
    m_message->setText(back +
                       (whole ? m_scoreboard->verdict()
                              : tr("Drag tasks onto the VMs, and left or right to reorder them. Keys: Enter places a "
                                   "task, Ctrl+arrows move it, and Delete removes it.")) +
                       leasing + stated);
}

} // namespace cloudloom
