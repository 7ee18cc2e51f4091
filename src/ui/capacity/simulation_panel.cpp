#include "ui/capacity/simulation_panel.h"

#include "engine/capacity/capacity_run.h"
#include "ui/common/flow_layout.h"
#include "ui/common/folded_label.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>

namespace cloudloom {
namespace {

/// Without what a simulation does not depend on.
CapacityPlan essenceOf(CapacityPlan plan)
{
    plan.pricePerHour = 0;
    plan.angles.clear();
    for (JobClass& jobClass : plan.classes)
        jobClass.id.clear();
    return plan;
}

/// With as many decimals as the interval needs.
QString intervalText(const Estimate& share)
{
    const double margin = 100 * std::max(share.high - share.value, share.value - share.low);
    const int decimals = margin > 0 ? std::clamp(static_cast<int>(-std::floor(std::log10(margin))), 1, 5) : 3;
    return SimulationPanel::tr("%1% ± %2")
        .arg(QLocale().toString(100 * share.value, 'f', decimals), QLocale().toString(margin, 'f', decimals));
}

QString leastServersText(const SimulatedPool& pool)
{
    if (pool.serversLow == pool.serversHigh)
        return countText(pool.servers);
    return SimulationPanel::tr("%1 (%2 to %3)")
        .arg(countText(pool.servers), countText(pool.serversLow), countText(pool.serversHigh));
}

} // namespace

SimulationPanel::SimulationPanel(PlanDraft& draft)
    : m_draft(draft),
      m_variation(planField(draft, "variation", 4)),
      m_progress(new QProgressBar),
      m_table(new QTableWidget),
      m_state(plainLabel({}, "muted", true))
{
    styleTable(m_table);
    m_table->setObjectName("simulated");
    m_table->setAccessibleName(tr("Servers needed in the simulation"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_state->setObjectName("simulationState");
    // How many numbers of servers will be tried is not known beforehand.
    m_progress->setRange(0, 0);
    m_progress->setFixedWidth(110);

    auto* settings = new FlowLayout;
    settings->addWidget(planField(draft, "serviceTimes", 16));
    settings->addWidget(m_variation);
    settings->addWidget(planField(draft, "requests", 10));
    settings->addWidget(planField(draft, "seed", 5));
    settings->addWidget(m_progress);
    m_stop = addButton(settings, tr("Stop"), "stopSimulation", [this] { m_simulating.cancel(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->addLayout(settings);
    layout->addWidget(m_state);
    layout->addWidget(m_table, 1);
    layout->addStretch();

    connect(&draft, &PlanDraft::changed, this, [this] {
        m_failure.clear();
        showState();
    });
    connect(&draft.document(), &Document::changed, this, &SimulationPanel::showState);
    connect(&draft.document(), &Document::replaced, this, [this] {
        m_simulating.cancel();
        showAnswer({});
    });
    connect(&Theme::instance(), &Theme::changed, this, [this] {
        if (m_answer)
            fillTable();
        showState();
    });
    connect(&m_simulating, &Job::busyChanged, this, &SimulationPanel::showState);
    connect(&m_simulating, &Job::failed, this, [this](const QString& message) {
        m_failure = message;
        showState();
    });
    connect(m_table, &QTableWidget::currentCellChanged, this, &SimulationPanel::chosenChanged);
    showState();
}

void SimulationPanel::start()
{
    m_failure.clear();
    m_simulating.start(
        [scenario = m_draft.document().scenario()](Progress& progress) {
            return planCapacity(scenario, CapacityMethod::FormulaAndSimulation, progress);
        },
        [this](const Result& result) {
            showAnswer(result.capacity);
            emit finished(result);
        });
}

void SimulationPanel::showAnswer(std::shared_ptr<const CapacityAnswer> answer)
{
    m_answer = answer && !answer->simulated.empty() ? std::move(answer) : nullptr;
    m_failure.clear();
    if (m_answer)
        fillTable();
    showState();
}

bool SimulationPanel::current() const
{
    return m_answer && essenceOf(m_answer->plan()) == essenceOf(m_draft.plan()) &&
           (m_draft.plan().serviceTimes != ServiceTimes::Trace ||
            sameModel(*m_answer->scenario, *m_draft.document().scenario()));
}

std::optional<SimulatedPool> SimulationPanel::chosen() const
{
    return current() ? std::optional(m_answer->simulated[std::max(m_table->currentRow(), 0)]) : std::nullopt;
}

void SimulationPanel::fillTable()
{
    const CapacityPlan& plan = m_answer->plan();
    QStringList headers{tr("Discipline"), tr("Servers needed")};
    for (std::size_t index = 0; index < plan.classes.size(); ++index) {
        headers << tr("%1 within %2 s (needs %3)")
                       .arg(qs(className(plan, index)).simplified(), numberText(plan.classes[index].x),
                            quantityText(plan.classes[index].y, Unit::Share));
    }
    m_table->setColumnCount(static_cast<int>(headers.size()));
    for (QString& header : headers)
        header = wrappedLines(header, font(), fontMetrics().horizontalAdvance('0') * 18, 3).join('\n');
    m_table->setHorizontalHeaderLabels(headers);
    m_table->setRowCount(static_cast<int>(m_answer->simulated.size()));
    for (int row = 0; const SimulatedPool& pool : m_answer->simulated) {
        m_table->setItem(row, 0, new QTableWidgetItem(qs(disciplineLabel(pool.discipline))));
        m_table->setItem(row, 1, new QTableWidgetItem(leastServersText(pool)));
        for (int column = 2; const MeasuredClass& measured : pool.classes) {
            auto* item = new QTableWidgetItem(intervalText(measured.share));
            item->setToolTip(plainTip(tr("Mean response: %1").arg(durationText(measured.meanResponse))));
            m_table->setItem(row, column++, item);
        }
        ++row;
    }
    // The last column takes the rest, and would never shrink below a width that it had while stretched.
    m_table->horizontalHeader()->setStretchLastSection(false);
    m_table->resizeColumnsToContents();
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->setCurrentCell(0, 0);
}

void SimulationPanel::showState()
{
    const bool busy = m_simulating.busy();
    const bool stale = m_answer && !current();
    m_variation->setVisible(m_draft.plan().serviceTimes == ServiceTimes::Lognormal);
    m_progress->setVisible(busy);
    m_stop->setVisible(busy);
    m_table->setVisible(m_answer != nullptr);
    m_table->setEnabled(!stale);
    // For a class, the table needs the room more than the note on the method does.
    m_state->setVisible(!Theme::instance().large() || !m_answer || busy || stale || !m_failure.isEmpty());
    setRole(m_state, busy ? "muted" : !m_failure.isEmpty() ? "error" : stale ? "warning" : "muted");
    if (busy) {
        m_state->setText(tr("Simulating the shared pool under three disciplines…"));
    } else if (!m_failure.isEmpty()) {
        m_state->setText(m_failure);
    } else if (stale) {
        m_state->setText(
            tr("The plan has changed since this simulation. Run the simulation again to update the results."));
    } else if (m_answer) {
        const SimulatedPool& pool = m_answer->simulated.front();
        m_state->setText(
            tr("Servers needed according to the formula: %1. Each simulation measured %2 requests, after a warm-up of "
               "%3 requests. The intervals are 95% confidence intervals. A range of servers means that the simulation "
               "was not precise enough to give one number. The chart shows the selected row together with the formula.")
                .arg(countText(m_answer->sizing.shared), countText(pool.requests), countText(pool.warmUp)));
    } else {
        m_state->setText(tr("The formula assumes exponential service times and a first come, first served queue. "
                            "“Check by simulation” tests the formula. It also finds how many shared servers are needed "
                            "with priorities, or with other service times."));
    }
    emit chosenChanged();
}

} // namespace cloudloom
