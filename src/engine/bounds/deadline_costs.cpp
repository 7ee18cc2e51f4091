#include "engine/bounds/deadline_costs.h"

#include "engine/bounds/cheapest_fleet.h"
#include "engine/bounds/time_cost.h"

namespace cloudloom {
namespace {

constexpr int kMostFleetClasses = 40;

} // namespace

bool DeadlineCosts::canTake(const BestCase& bestCase)
{
    const Problem& problem = bestCase.problem();
    return (problem.uses(Feature::LeasePrices) || problem.uses(Feature::CostTables)) &&
           problem.taskCount() * std::ssize(bestCase.vms()) <= kMostBoundCells &&
           problem.taskCount() * std::ssize(vmClasses(bestCase)) <= kMostBoundCells / 4;
}

DeadlineCosts::DeadlineCosts(const BestCase& bestCase, const Paths& paths)
    : m_bestCase(bestCase), m_tables(tabulateClasses(bestCase))
{
    const Problem& problem = bestCase.problem();
    const int classes = m_tables.classCount();
    const bool byCases = problem.graph().hasEdges() && classes <= kMostFleetClasses &&
                         cellsToTrace(problem) * classes <= kMostBoundCells / 2;
    for (int count = byCases ? 1 : classes; count <= classes; ++count)
        m_margins.push_back(marginsOn(bestCase, paths, m_tables, count));
    for (int task = 0; task < problem.taskCount(); ++task) {
        const auto figures = std::span(m_tables.figures).subspan(m_tables.cell(task, 0), classes);
        m_charges += std::ranges::min(figures, {}, &TaskOnClass::charge).charge;
    }
}

double DeadlineCosts::leastCost(double deadline, std::int64_t effort) const
{
    // Events that tie happen in one instant, so each of a task's few events may come early by the tolerance.
    const double latest = deadline * (1 + kRoundingSlack + 8 * kTolerance * m_bestCase.problem().taskCount());
    const double byPaths = costOfShortPaths(m_bestCase, m_tables, m_margins.back(), latest, effort);
    if (byPaths == kInfinity || m_tables.classCount() > kMostFleetClasses)
        return byPaths;
    return std::max(byPaths, m_charges + leastRent(latest, effort));
}

double DeadlineCosts::leastRent(double deadline, std::int64_t effort) const
{
    const int count = static_cast<int>(m_margins.size());
    std::vector<FleetCase> cases;
    for (int index = 0; index < count; ++index) {
        if (auto demands = findDemands(m_bestCase, m_tables, m_margins[index], deadline, effort / count))
            cases.push_back({count > 1 ? index : kNone, std::move(*demands)});
    }
    return rentOfCheapestFleet(m_tables.classes, cases, effort, m_bestCase.progress());
}

double DeadlineCosts::leastMakespan(double budget, double known) const
{
    const std::int64_t cells = std::ssize(m_margins) * std::ssize(m_tables.figures);
    const std::int64_t steps = std::clamp<std::int64_t>(kEffort / 4 / cells, 10, 24);
    const auto tooSoon = [&](double deadline) {
        return leastCost(deadline, kEffort / steps) > budget * (1 + 10 * kRoundingSlack);
    };
    if (known == 0 || !tooSoon(known) || tooSoon(kAbsent))
        return known;
    // The ratio squares until a deadline is affordable, and then its root is taken.
    double ratio = 2;
    bool bracketed = false;
    for (int step = 0; step < steps && ratio < 1e30; ++step) {
        const bool ruledOut = tooSoon(known * ratio);
        known *= ruledOut ? ratio : 1;
        bracketed = bracketed || !ruledOut;
        ratio = bracketed ? std::sqrt(ratio) : ratio * ratio;
    }
    return known;
}

} // namespace cloudloom
