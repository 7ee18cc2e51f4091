#include "ui/capacity/heuristic_panel.h"

#include "ui/capacity/capacity_charts.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace cloudloom {
namespace {

/// The published table becomes the plan's own once it is edited.
std::vector<AngleRow>& ownAngles(CapacityPlan& plan)
{
    if (plan.angles.empty())
        plan.angles = publishedAngles();
    return plan.angles;
}

QLayout* stack(QLabel* title, RecordTable* table, QLabel* verdict, QLayout* buttons)
{
    table->setMinimumSize(170, 70);
    verdict->setAlignment(Qt::AlignTop);
    verdict->setWordWrap(true);
    title->setWordWrap(true);
    followType(verdict, [verdict] { verdict->setMinimumHeight(2 * verdict->fontMetrics().lineSpacing() + 2); });
    auto* layout = new QVBoxLayout;
    layout->setSpacing(3);
    layout->addWidget(title);
    layout->addWidget(table, 1);
    layout->addWidget(verdict);
    layout->addLayout(buttons);
    return layout;
}

} // namespace

HeuristicPanel::HeuristicPanel(PlanDraft& draft)
    : m_draft(draft),
      m_summary(plainLabel({}, "", true)),
      m_given{plainLabel({}, "heading"), new RecordTable(draft, ownAngles), plainLabel()},
      m_fitted{plainLabel(tr("Fitted to the exact answers"), "heading"),
               new RecordTable(draft, static_cast<decltype(&ownAngles)>(nullptr)), plainLabel()},
      m_chart(new AllocationChart(draft))
{
    m_summary->setObjectName("slaDifference");
    m_summary->setToolTip(plainTip(
        tr("G is the mean number of servers that an SLA needs, for arrival rates from 0 to 40. D is the difference "
           "between the G of the two classes. The table gives the angle of a line for each D. The heuristic chooses "
           "dedicated servers if the two rates lie between that line and the axis of the less strict class.")));
    auto* tables = new QHBoxLayout;
    tables->setSpacing(16);
    tables->addLayout(buildGiven(), 1);
    tables->addLayout(buildFitted(), 1);
    auto* left = new QVBoxLayout;
    left->setContentsMargins(12, 8, 4, 8);
    left->addWidget(m_summary);
    left->addLayout(tables, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(left, 1);
    layout->addWidget(m_chart, 1);

    connect(&draft, &PlanDraft::changed, this, &HeuristicPanel::study);
    connect(&Theme::instance(), &Theme::changed, this, &HeuristicPanel::showReport);
}

QLayout* HeuristicPanel::buildGiven()
{
    m_given.table->setObjectName("angles");
    m_given.table->setAccessibleName(tr("The heuristic's angles"));
    m_given.verdict->setObjectName("givenVerdict");
    auto* buttons = new QHBoxLayout;
    addButton(buttons, tr("Add"), "addAngle", [this] {
        m_draft.edit(tr("add angle"), [](CapacityPlan& plan) {
            const AngleRow last = ownAngles(plan).back();
            plan.angles.push_back({last.to, 2 * last.to - last.from, last.angle});
        });
    });
    m_removeRow = addButton(buttons, tr("Remove"), "removeAngle", [this] {
        const int row =
            m_given.table->selectedItems().isEmpty() ? m_given.table->rowCount() - 1 : m_given.table->currentRow();
        m_draft.edit(tr("remove angle"), [row](CapacityPlan& plan) {
            std::vector<AngleRow>& rows = ownAngles(plan);
            rows.erase(rows.begin() + row);
        });
    });
    m_restore = addButton(buttons, tr("Reset"), "resetAngles", [this] {
        m_draft.edit(tr("reset angles"), [](CapacityPlan& plan) { plan.angles.clear(); });
    });
    m_restore->setToolTip(plainTip(tr("Restores the published rows.")));
    buttons->addStretch();
    return stack(m_given.title, m_given.table, m_given.verdict, buttons);
}

QLayout* HeuristicPanel::buildFitted()
{
    m_fitted.table->setObjectName("fittedAngles");
    m_fitted.table->setAccessibleName(m_fitted.title->text());
    m_fitted.verdict->setObjectName("fittedVerdict");
    auto* buttons = new QHBoxLayout;
    m_adopt = addButton(buttons, tr("Use this table"), "useFitted", [this] {
        m_draft.edit(tr("use fitted angles"),
                     [rows = m_report->fitted.rows](CapacityPlan& plan) { plan.angles = rows; });
    });
    buttons->addStretch();
    return stack(m_fitted.title, m_fitted.table, m_fitted.verdict, buttons);
}

void HeuristicPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    study();
}

void HeuristicPanel::study()
{
    if (!isVisible())
        return;
    m_studying.cancel();
    if (m_draft.fault() || m_draft.plan().classes.size() != 2) {
        m_report.reset();
    } else {
        m_studying.start([plan = m_draft.plan()](Progress& progress) { return studyHeuristic(plan, progress); },
                         [this](std::optional<HeuristicReport> report) {
                             m_report = std::move(report);
                             showReport();
                         });
    }
    showReport();
}

void HeuristicPanel::showReport()
{
    const CapacityPlan& plan = m_draft.plan();
    m_given.title->setText(plan.angles.empty() ? tr("Published (partial: 3 of 5 rows)") : tr("Your table"));
    m_given.table->showRecords(anglesOf(plan));
    m_removeRow->setEnabled(anglesOf(plan).size() > 1);
    m_restore->setEnabled(!plan.angles.empty());
    m_adopt->setEnabled(m_report && !m_studying.busy() && m_report->fitted.rows != plan.angles);
    // The last report stays for the moment that the next takes, so that nothing flickers.
    if (m_studying.busy())
        return;
    m_fitted.table->showRecords(m_report ? m_report->fitted.rows : std::vector<AngleRow>());
    showVerdict(m_given, m_report ? &m_report->given : nullptr);
    showVerdict(m_fitted, m_report ? &m_report->fitted : nullptr);
    m_chart->setReport(m_report);
    if (m_report) {
        const SlaDifference& difference = m_report->difference;
        m_summary->setText(tr("SLA difference D = |%1 − %2| = %3. Exact answer: %4.")
                               .arg(numberText(difference.meanServers[0], 4), numberText(difference.meanServers[1], 4),
                                    numberText(difference.value(), 3),
                                    qs(allocationLabel(m_draft.sizing()->best())).toLower()));
    } else {
        const bool tooSlow = !m_draft.fault() && plan.classes.size() == 2;
        m_summary->setText(tooSlow ? tr("The heuristic averages over arrival rates up to 40. At this service rate, "
                                        "that load is too high to compute.")
                                   : tr("The heuristic needs two classes that can be served."));
    }
}

void HeuristicPanel::showVerdict(const Column& column, const HeuristicReport::Table* table)
{
    int row = -1;
    QString text = table ? tr("No row covers this D.") : QString();
    if (table && table->angle) {
        const double difference = m_report->difference.value();
        row = static_cast<int>(
            std::ranges::find_if(table->rows, [&](const AngleRow& r) { return covers(r, difference); }) -
            table->rows.begin());
        const Allocation exact = m_draft.sizing()->best();
        const bool right = exact == Allocation::Tie || exact == table->guess;
        text = (right ? tr("The heuristic says: %1. That is correct here.")
                      : tr("The heuristic says: %1. That is wrong here."))
                   .arg(qs(allocationLabel(table->guess)).toLower()) +
               '\n' + tr("It is correct on %1 of the map.").arg(quantityText(table->accuracy, Unit::Share, 3));
    }
    column.table->mark(row, -1, mixed(colours().surface, colours().accent, 0.18));
    column.verdict->setText(text);
}

} // namespace cloudloom
