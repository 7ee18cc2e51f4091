#include "ui/hand/scoreboard.h"

#include "engine/analysis/ranks.h"
#include "engine/analysis/spending.h"
#include "engine/analysis/units.h"
#include "engine/analysis/validator.h"
#include "engine/comparison/standings.h"
#include "engine/run/runner.h"
#include "ui/common/strings.h"
#include "ui/runs/run_text.h"

#include <numeric>

namespace cloudloom {
namespace {

double makespanOf(const Schedule& schedule)
{
    return schedule.makespan();
}

} // namespace

Scoreboard::Scoreboard(HandSession& session, QWidget* parent) : ReportView("scoreboard", parent), m_session(session) {}

void Scoreboard::findRivals()
{
    const auto scenario = m_session.problem()->sharedScenario();
    const RunSettings own = m_session.settings();
    const RunSettings limits{.objective = own.objective, .deadline = own.deadline, .budget = own.budget};
    if (m_session.isHomework()) {
        m_findingHeuristic.cancel();
        m_findingBest.cancel();
        m_heuristic = m_best = std::nullopt;
        m_scenario.reset();
        m_limits = limits;
        return;
    }
    if (m_scenario && sameModel(*m_scenario, *scenario) && limits == m_limits)
        return;
    m_limits = limits;
    m_scenario = scenario;
    find(m_findingHeuristic, againstIcPcp() ? "ic-pcp" : "heft", m_heuristic);
    // Beyond some twenty tasks no proof is in reach, and the search finds more in the time.
    find(m_findingBest, m_session.problem()->taskCount() <= 20 ? "exact" : "loom", m_best);
}

void Scoreboard::find(Job& job, const char* algorithm, std::optional<Result>& rival)
{
    RunSettings settings = m_limits;
    settings.algorithm = algorithm;
    rival.reset();
    job.start(
        [request = RunRequest{.scenario = m_scenario, .settings = settings, .threads = 1, .asStated = true}](
            Progress& progress) {
            RunMonitor monitor(progress);
            return execute(request, monitor);
        },
        [this, &rival](Result result) {
            if (result.answer())
                rival = std::move(result);
            emit rivalsChanged();
        });
}

double Scoreboard::heuristicMakespan() const
{
    if (m_session.isHomework()) {
        // Only the chart's width depends on it, and that must not tell HEFT's makespan.
        const Problem& problem = *m_session.problem();
        const std::vector<double> seconds = nominalSeconds(problem, Eligibility(problem), Progress());
        return 1.5 * std::accumulate(seconds.begin(), seconds.end(), 0.0) / std::max(problem.vmCount(), 1);
    }
    return m_heuristic ? m_heuristic->answer()->schedule->makespan() : 0;
}

void Scoreboard::fill()
{
    const Problem& problem = *m_session.problem();
    const Schedule& schedule = *m_session.schedule();
    const bool whole = m_session.plan().unplaced().empty();
    const bool valid = whole && !findViolation(problem, schedule, problem.scenario().network.edgeData);
    m_own = valid ? measure(Observation(problem, schedule)) : Metrics();
    const std::array columns{m_own, m_heuristic ? m_heuristic->answer()->metrics : Metrics(),
                             m_best ? m_best->answer()->metrics : Metrics()};
    ReportTable table{Text::tr("Your plan compared with others"),
                      {"", Text::tr("By hand"), heuristicName(),
                       m_best && m_best->optimal ? Text::tr("Optimum") : Text::tr("Best found")}};
    for (const MetricInfo& metric : metricInfos()) {
        std::vector<ReportCell> row{metric.label.str()};
        for (const Metrics& metrics : columns) {
            const auto value = findMetric(metrics, metric.id);
            row.push_back(value ? ReportCell(*value, quantityText(*value, metric.unit).toStdString())
                                : ReportCell("–"));
        }
        if (metric.id == "cost" && !whole && problem.leases())
            row[1] = tr("%1 so far").arg(quantityText(Spending(problem, schedule).total(), Unit::Money)).toStdString();
        // What the plan is judged by comes first.
        if (metric.id == "cost" && m_session.judgedByCost())
            table.rows.insert(table.rows.begin(), std::move(row));
        else if (table.rows.empty() ||
                 std::ranges::any_of(row, [](const ReportCell& cell) { return cell.number.value_or(0) != 0; }))
            table.rows.push_back(std::move(row));
    }
    std::vector<ReportCell>& judged = table.rows.front();
    if (!whole)
        table.rows[m_session.judgedByCost() ? 1 : 0][1] =
            tr("%1 so far").arg(quantityText(makespanOf(schedule), Unit::Seconds)).toStdString();
    std::vector<ReportCell> keeps{Text::tr("Meets the constraints").str()};
    double least = kInfinity;
    const auto counts = [&](std::size_t column) {
        return !columns[column].empty() && !missesOf(m_limits, columns[column]).any();
    };
    for (std::size_t column = 0; column < columns.size(); ++column) {
        keeps.emplace_back(columns[column].empty() ? "–" : (counts(column) ? Text::tr("yes") : Text::tr("no")).str());
        least = counts(column) ? std::min(least, *judged[column + 1].number) : least;
    }
    for (std::size_t column = 0; column < columns.size(); ++column)
        judged[column + 1].bold = counts(column) && nearlyEqual(*judged[column + 1].number, least);
    if (hasLimits(m_limits))
        table.rows.insert(table.rows.begin() + 1, std::move(keeps));
    if (m_session.isHomework()) {
        table.caption = Text::tr("Your plan");
        table.header.resize(2);
        table.rows.front()[1].bold = false;
    }
    setTable(table);
}

bool Scoreboard::missesLimits() const
{
    return missesOf(m_limits, m_own).any();
}

QString Scoreboard::verdict() const
{
    const double late = findMetric(m_own, "deadlineMisses").value_or(0);
    return late > 0 ? standing() + ' ' + qs(Text::tr("Tasks that end after their own deadline: %1.").arg(late))
                    : standing();
}

QString Scoreboard::standingByCost() const
{
    const double own = findMetric(m_own, "cost").value_or(0);
    const auto money = [](double value) { return quantityText(value, Unit::Money); };
    QStringList sentences{tr("Your plan costs %1, and takes %2.")
                              .arg(money(own), quantityText(makespanOf(*m_session.schedule()), Unit::Seconds))};
    if (m_heuristic && m_heuristic->feasible())
        sentences << tr("The plan of %1 costs %2.").arg(qs(heuristicName()), money(m_heuristic->answer()->value));
    if (m_best && m_best->feasible()) {
        if (!clearlyLess(m_best->lowerBound, own))
            sentences << tr("Your plan is optimal: no schedule that meets the constraints is cheaper.");
        else
            sentences << (m_best->optimal ? tr("The optimum is %1.")
                                          : tr("The cheapest plan that a search found costs %1."))
                             .arg(money(m_best->answer()->value));
    }
    return sentences.join(' ');
}

QString Scoreboard::standing() const
{
    const double own = makespanOf(*m_session.schedule());
    const auto seconds = [](double value) { return quantityText(value, Unit::Seconds); };
    if (missesLimits())
        return tr("Your plan takes %1, and does not meet the constraints. %2.")
            .arg(seconds(own), limitsText(m_limits, m_own));
    if (m_session.judgedByCost())
        return standingByCost();
    if (!m_heuristic || !m_best)
        return tr("Your plan takes %1.").arg(seconds(own));
    if (!m_best->feasible())
        return tr("Your plan takes %1, and meets the constraints. The search found no plan that meets them.")
            .arg(seconds(own));
    if (!clearlyLess(m_best->lowerBound, own))
        return tr("Your plan takes %1. That is optimal: no schedule is better.").arg(seconds(own));
    const QString best = m_best->optimal ? tr("The optimum is %1.").arg(seconds(m_best->answer()->value))
                                         : tr("No schedule takes less than %1.").arg(seconds(m_best->makespanBound));
    if (!m_heuristic->feasible())
        return tr("Your plan takes %1, and meets the constraints. HEFT's plan does not meet them. %2")
            .arg(seconds(own), best);
    if (nearlyEqual(own, heuristicMakespan()))
        return tr("Your plan takes %1, the same as HEFT's. %2").arg(seconds(own), best);
    return (own < heuristicMakespan() ? tr("Your plan takes %1, and beats HEFT's by %2. %3")
                                      : tr("Your plan takes %1, which is %2 more than HEFT's. %3"))
        .arg(seconds(own), seconds(std::abs(own - heuristicMakespan())), best);
}

} // namespace cloudloom
