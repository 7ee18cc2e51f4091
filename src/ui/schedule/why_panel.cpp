#include "ui/schedule/why_panel.h"

#include "engine/explain/vm_choice.h"
#include "engine/planning/hand_plan.h"
#include "engine/run/registry.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace cloudloom {

namespace {

/// A run that took longer is not made again merely for a click on a task.
constexpr double kLongestRepeatedSeconds = 2;

Chooser chooserOf(const Result& result)
{
    const Algorithm* algorithm = knownAlgorithm(result.settings.algorithm);
    if (result.settings.algorithm == kByHand)
        return Chooser::Person;
    if (algorithm && algorithm->family == Family::Own)
        return Chooser::UsersCode;
    return result.evaluations > 0 ? Chooser::Search : Chooser::Rule;
}

} // namespace

WhyPanel::Findings::Findings(std::shared_ptr<const Problem> problem, std::shared_ptr<const Schedule> schedule)
    : problem(std::move(problem)),
      schedule(std::move(schedule)),
      causes(*this->problem, *this->schedule),
      chain(causes.criticalChain())
{
}

WhyPanel::WhyPanel(ShownRun& run, QWidget* parent)
    : QWidget(parent),
      m_run(run),
      m_reason(plainLabel({}, "", true)),
      m_vmReason(plainLabel({}, "", true)),
      m_highlight(new QCheckBox(tr("&Highlight the chain that sets the makespan"))),
      m_chain(new QTableWidget(0, 3))
{
    setObjectName("why");
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "surface");
    m_reason->setObjectName("cause");
    m_vmReason->setObjectName("vmCause");
    auto* reasons = new QWidget;
    auto* column = new QVBoxLayout(reasons);
    column->setContentsMargins(0, 0, 0, 4);
    column->addWidget(m_reason);
    column->addWidget(m_vmReason);
    column->addStretch();
    QScrollArea* scrolling = scrollingColumn(reasons);
    scrolling->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    reasons->setAttribute(Qt::WA_StyledBackground);
    setRole(reasons, "surface");
    m_highlight->setObjectName("highlightChain");
    m_chain->setObjectName("chain");
    m_chain->setAccessibleName(tr("The chain that sets the makespan"));
    styleTable(m_chain);
    m_chain->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_chain->setSelectionMode(QAbstractItemView::SingleSelection);
    m_chain->setHorizontalHeaderLabels({tr("Task"), tr("Start (s)"), tr("Waited for")});
    m_chain->horizontalHeader()->setStretchLastSection(true);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 8, 0, 0);
    grid->setHorizontalSpacing(16);
    grid->addWidget(scrolling, 0, 0, 2, 1);
    grid->addWidget(m_highlight, 0, 1);
    grid->addWidget(m_chain, 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    connect(&run, &ShownRun::solutionChanged, this, [this] {
        m_investigating.cancel();
        m_findings.reset();
        m_replaying.cancel();
        m_replay.reset();
        showChain();
        investigate();
    });
    connect(&run, &ShownRun::selectedTaskChanged, this, &WhyPanel::showTask);
    connect(m_highlight, &QCheckBox::toggled, this, &WhyPanel::showChain);
    connect(m_chain, &QTableWidget::itemSelectionChanged, this, [this] {
        if (const QModelIndexList rows = m_chain->selectionModel()->selectedRows(); !rows.isEmpty())
            m_run.selectTask(listed()[rows.front().row()]);
    });
    showTask();
}

void WhyPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    investigate();
}

void WhyPanel::investigate()
{
    if (m_findings || !m_run.solution() || m_run.live() || (!isVisible() && !m_highlight->isChecked()))
        return;
    if (m_run.problem()->hasServices())
        return;
    askTheRule();
    m_investigating.startUnless(
        m_run.isSmall(),
        [problem = m_run.problem(), schedule = m_run.schedule()](Progress&) {
            return std::make_shared<const Findings>(problem, schedule);
        },
        [this](std::shared_ptr<const Findings> findings) {
            m_findings = std::move(findings);
            showChain();
        });
}

void WhyPanel::askTheRule()
{
    const Result& result = *m_run.result();
    if (chooserOf(result) != Chooser::Rule || !knownAlgorithm(result.settings.algorithm) || !m_run.isSmall() ||
        m_run.solutionIndex() > 0 || result.seconds.plan + result.seconds.simulate > kLongestRepeatedSeconds)
        return;
    m_replaying.start([request = repeatOf(result)](Progress& progress) { return replayed(request, progress); },
                      [this, value = result.answer()->value](std::shared_ptr<const Replay> again) {
                          // Another version of the program may decide otherwise.
                          if (again->result.answer() && nearlyEqual(again->value, value))
                              m_replay = std::move(again);
                          showTask();
                      });
}

std::span<const int> WhyPanel::listed() const
{
    return m_findings ? std::span(m_findings->chain).last(std::min<std::size_t>(m_findings->chain.size(), 500))
                      : std::span<const int>();
}

void WhyPanel::showChain()
{
    const QSignalBlocker quiet(m_chain);
    m_chain->setRowCount(static_cast<int>(listed().size()));
    for (int row = 0; row < m_chain->rowCount(); ++row) {
        const int task = listed()[row];
        const QStringList cells{qs(m_findings->problem->taskId(task)),
                                numberText(m_findings->schedule->tasks[task].start),
                                qs(m_findings->causes.label(task))};
        for (int column = 0; column < cells.size(); ++column)
            m_chain->setItem(row, column, new QTableWidgetItem(cells[column]));
    }
    for (const int column : {0, 1})
        m_chain->resizeColumnToContents(column);
    showTask();
    emit chainChanged(m_findings && m_highlight->isChecked() ? m_findings->chain : std::vector<int>());
}

void WhyPanel::showTask()
{
    const int task = m_findings ? m_run.selectedTask() : kNone;
    setRole(m_reason, task == kNone ? "muted" : "");
    m_reason->setText(
        task == kNone
            ? tr("Click a task in the finished schedule to see why it started when it did, and why it ran on that VM.")
            : qs(m_findings->causes.describe(task)));
    m_vmReason->clear();
    if (task != kNone) {
        const auto notes =
            m_replay ? std::optional(RuleNotes{m_replay->journal, *m_replay->result.problem}) : std::nullopt;
        m_vmReason->setText(tr("Why this VM? %1")
                                .arg(qs(describeVmChoice(*m_findings->problem, *m_findings->schedule, task,
                                                         chooserOf(*m_run.result()), notes ? &*notes : nullptr))));
    }
    const QSignalBlocker quiet(m_chain);
    if (const auto row = std::ranges::find(listed(), task) - listed().begin(); row < m_chain->rowCount())
        m_chain->selectRow(static_cast<int>(row));
    else
        m_chain->clearSelection();
}

} // namespace cloudloom
