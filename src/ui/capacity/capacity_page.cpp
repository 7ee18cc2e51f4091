#include "ui/capacity/capacity_page.h"

#include "engine/capacity/capacity_run.h"
#include "model/store/store.h"
#include "ui/capacity/capacity_charts.h"
#include "ui/capacity/classes_panel.h"
#include "ui/capacity/heuristic_panel.h"
#include "ui/capacity/simulation_panel.h"
#include "ui/common/elided_label.h"
#include "ui/common/split.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/document/unstored_runs.h"

#include <QTabWidget>

namespace cloudloom {

CapacityPage::CapacityPage(MainWindow& window)
    : m_window(window),
      m_draft(new PlanDraft(window.document(), this)),
      m_verdict(new ElidedLabel("title")),
      m_detail(new ElidedLabel("muted")),
      m_fault(plainLabel({}, "fault", true)),

      m_studies(new QTabWidget),
      m_simulation(new SimulationPanel(*m_draft))
{
    setObjectName("capacity");
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "surface");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(buildHeader());
    layout->addWidget(buildBody(), 1);
    window.addWorkspace(this, "capacity", tr("Capacity"), 50);

    connect(m_draft, &PlanDraft::changed, this, &CapacityPage::showVerdict);
    connect(m_simulation, &SimulationPanel::finished, this, &CapacityPage::store);
    // Queued, so that it has the last word on where a file opens.
    connect(
        &window.document(), &Document::replaced, this,
        [this] {
            if (const Scenario& scenario = *m_window.document().scenario(); scenario.capacity && scenario.tasks.empty())
                m_window.showWorkspace(this);
        },
        Qt::QueuedConnection);
    showVerdict();
}

QLayout* CapacityPage::buildHeader()
{
    m_verdict->setObjectName("verdict");
    m_detail->setObjectName("verdictDetail");
    m_fault->setObjectName("planFault");
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    for (QLabel* label : {m_verdict, m_detail, m_fault})
        words->addWidget(label);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(12, 6, 12, 6);
    header->setSpacing(8);
    header->addLayout(words, 1);
    m_store = addButton(header, tr("Store in history"), "storePlan", [this] {
        commitPlan();
        Progress unwatched;
        store(planCapacity(m_window.document().scenario(), CapacityMethod::Formula, unwatched));
    });
    markAsDetail(m_store);
    m_simulate = addButton(header, tr("Check by simulation"), "simulate", [this] {
        commitPlan();
        m_studies->setCurrentWidget(m_simulationTab);
        m_simulation->start();
    });
    setRole(m_simulate, "primary");
    return header;
}

QWidget* CapacityPage::buildBody()
{
    auto* measured = new ResponseChart(*m_draft);
    connect(m_simulation, &SimulationPanel::chosenChanged, measured,
            [this, measured] { measured->setMeasured(m_simulation->chosen()); });
    m_simulationTab = split("capacitySimulation", Qt::Horizontal, m_simulation, measured, {6400, 3600});
    m_studies->setObjectName("capacityStudies");
    m_studies->addTab(new ResponseChart(*m_draft), tr("Response times"));
    m_studies->addTab(new ServersChart(*m_draft), tr("Servers against rate"));
    m_studies->addTab(m_simulationTab, tr("Simulation"));
    m_studies->addTab(new HeuristicPanel(*m_draft), tr("Published heuristic"));
    return split("capacityForm", Qt::Vertical, new ClassesPanel(*m_draft), m_studies, {3400, 6600});
}

void CapacityPage::showVerdict()
{
    const std::optional<Sizing>& sizing = m_draft->sizing();
    m_store->setText(tr("Store in history"));
    m_store->setEnabled(sizing.has_value());
    m_simulate->setEnabled(sizing.has_value());
    m_detail->setVisible(sizing.has_value());
    m_fault->setVisible(!sizing);
    if (!sizing) {
        m_verdict->setText(tr("No answer"));
        m_fault->setText(qs(m_draft->fault()->message));
        return;
    }
    const Allocation best = sizing->best();
    const auto servers = static_cast<int>(sizing->fewest());
    m_verdict->setText(sizing->dedicated.size() == 1 ? tr("You need %n {server|servers}", nullptr, servers)
                       : best == Allocation::Tie
                           ? tr("You need %n {server|servers}, shared or dedicated", nullptr, servers)
                       : best == Allocation::Shared ? tr("Use a shared pool of %n {server|servers}", nullptr, servers)
                                                    : tr("Use %n dedicated {server|servers}", nullptr, servers));
    const double price = m_draft->plan().pricePerHour;
    const std::int64_t saved = std::abs(sizing->shared - sizing->dedicatedTotal());
    QStringList parts;
    if (saved > 0)
        parts << (best == Allocation::Shared ? tr("%1 fewer than dedicated") : tr("%1 fewer than a shared pool"))
                     .arg(countText(saved));
    if (saved > 0 && price > 0)
        parts << tr("Saves %1 per hour").arg(numberText(static_cast<double>(saved) * price));
    parts << tr("This is exact for an M/M/m queue (first come, first served)");
    m_detail->setText(parts.join(partSeparator()));
}

void CapacityPage::commitPlan()
{
    m_draft->commit(tr("add capacity plan"));
}

void CapacityPage::store(const Result& result)
{
    // A job each, since a second run must not drop the news of the first.
    auto* job = new Job(this);
    connect(job, &Job::failed, this, [this, job, result](const QString& message) {
        job->deleteLater();
        offerToStoreElsewhere(this, std::make_shared<UnstoredRun>(result, message));
    });
    job->start([result](Progress&) { return Store(Store::defaultPath()).add(result); },
               [this, job, plan = result.capacity->plan()](std::int64_t id) {
                   job->deleteLater();
                   if (plan == m_draft->plan())
                       m_store->setText(tr("Stored as run %1").arg(id));
                   emit stored();
               });
}

void CapacityPage::openStored(const Result& result)
{
    Document& document = m_window.document();
    const CapacityAnswer& answer = *result.capacity;
    if (sameModel(*answer.scenario, *document.scenario()) && document.scenario()->capacity) {
        document.edit(tr("open stored plan"), [&](Scenario& scenario) { scenario.capacity = answer.plan(); });
    } else if (m_window.mayDiscard()) {
        document.replace(answer.scenario);
    } else {
        return;
    }
    m_simulation->showAnswer(result.capacity);
    if (!answer.simulated.empty())
        m_studies->setCurrentWidget(m_simulationTab);
    m_window.showWorkspace(this);
}

} // namespace cloudloom
