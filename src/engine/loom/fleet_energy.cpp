#include "engine/loom/fleet_energy.h"

namespace cloudloom {

FleetEnergy::FleetEnergy(const VmOffers& offers)
    : m_offers(offers),
      m_objective(offers.objective()),
      m_costWeight(m_objective.score({.cost = 1}).value - m_objective.score({}).value),
      m_mindsTime(m_objective.names("makespan") || m_objective.names("use-and-time"))
{
    const int tasks = offers.problem().taskCount();
    double sum = 0;
    for (int task = 0; task < tasks; ++task)
        sum += offers.leastSeconds(task);
    m_shares.reserve(tasks);
    for (int task = 0; task < tasks; ++task)
        m_shares.push_back(0.2 / tasks + (sum > 0 ? 0.8 * offers.leastSeconds(task) / sum : 0));
}

void FleetEnergy::aimBelow(const Outcome& best, const FleetPlan& fleet, const Round& round)
{

    constexpr double leastHorizon = 1e-9;
    const Score score = m_objective.score(best);
    const double deadline = m_objective.deadline();
    const double budget = m_objective.budget();
    const double sooner = best.makespan * (1 - between(0.0005, 0.02, round.heat));
    // Of the nearest misses the one with the least value is the answer, so some chains take the miss as given.
    m_seeksFeasible = score.violation > 0 && (limitExcess(best.cost, budget) > 0 || round.heat > 0.4);
    m_deadline = m_seeksFeasible ? deadline : std::max(deadline, best.makespan);
    m_horizon = m_seeksFeasible ? std::max(deadline, sooner) : m_mindsTime ? sooner : m_deadline;
    m_horizon = std::max(m_horizon * (1 + kTolerance / 2), leastHorizon);
    m_valueScale = scaleOfScore(score.value);
    m_costScale = best.cost > 0 ? best.cost : 1;

    double periods = 0;
    for (const FleetPlan::Machine& machine : fleet.machines)
        periods += rentOf(*m_offers[machine.offer].spec, m_offers[machine.offer].spec->billingPeriod);
    const bool largeSteps = periods > 0.1 * best.cost && m_offers.billsCount();
    m_guidance = largeSteps ? 0.5 * (1 - round.elapsed) / m_costScale : 0;
    const auto seeksOnly = [&](std::string_view id) {
        return m_objective.terms().size() == 1 && m_objective.names(id);
    };
    const double style = largeSteps && m_horizon != kInfinity ? round.secondAimWeight : 1;
    m_undercuts = seeksOnly("cost") && !m_seeksFeasible && style < 0.8;
    if (m_undercuts)
        m_cap = best.cost * (1 - 1e-9);
    else if ((seeksOnly("makespan") || m_seeksFeasible) && style < 0.6)
        m_cap = budget * (1 + kTolerance / 2);
    else
        m_cap = kInfinity;
}

void FleetEnergy::adaptTo(const Outcome& outcome)
{
    const bool misses = constraintExcess(outcome.makespan, m_deadline, outcome.cost, m_objective.budget()) > 0;
    m_penalty = std::clamp(m_penalty * (misses ? 1.03 : 0.93), 0.5, 1000.0);
}

double FleetEnergy::atCap() const
{
    return cappedCostWeight() * m_cap / m_costScale;
}

double FleetEnergy::horizon(const TimedFleetPlan& timed) const
{
    const double estimate = timed.times.outcome().makespan;
    return estimate > 0 && timed.outcome.makespan > 0 ? m_horizon * (estimate / timed.outcome.makespan) : m_horizon;
}

double FleetEnergy::latenessWeight() const
{
    return capped() ? 1 : m_seeksFeasible || m_mindsTime ? 0.5 : m_penalty;
}

/// Under a budget, a saving is worth something only because it can be spent again.
double FleetEnergy::cappedCostWeight() const
{
    return m_undercuts ? 0.25 : 0.03;
}

/// A machine that is overdue counts as late, not as dearer.
double FleetEnergy::cappedCost(const TimedFleetPlan& timed) const
{
    return timed.outcome.cost - timed.times.outcome().cost + timed.times.costWhenDue(timed.plan);
}

double FleetEnergy::ofFigures(const TimedFleetPlan& timed) const
{
    const Outcome& outcome = timed.outcome;
    const double late = latenessWeight() * 0.05 * std::max(outcome.makespan / m_horizon - 1, 0.0);
    if (capped()) {
        const double cost = cappedCost(timed);
        const double over = cost > m_cap ? 1 + (cost + timed.times.smoothRent()) / m_costScale : 0;
        return late + over + cappedCostWeight() * cost / m_costScale;
    }
    const double value = m_objective.score(outcome).value / m_valueScale;
    const double excess = constraintExcess(outcome.makespan, m_seeksFeasible || m_mindsTime ? m_deadline : kAbsent,
                                           outcome.cost, m_objective.budget());
    // It leads across the plateaus of a rounded bill, and fades as the walk cools.
    const bool guided =
        m_guidance > 0 && (outcome.cost > m_objective.budget() || (m_costWeight > 0 && !m_seeksFeasible));
    const double guidance = guided ? m_guidance * timed.times.smoothRent() : 0;
    return late + guidance + (m_seeksFeasible ? excess + 0.001 * value : value + m_penalty * excess);
}

/// The mean, over the work, of the share by which the longest path through it passes the horizon. Unlike the makespan,
/// it falls with every late machine that is relieved.
double FleetEnergy::ofPaths(TimedFleetPlan& timed) const
{
    const double end = horizon(timed);
    timed.times.findTails(timed.plan, capped() ? end : 0);
    double sum = 0;
    for (int task = 0; task < std::ssize(m_shares); ++task)
        sum += m_shares[task] * std::max(timed.times.pathThrough(task) - end, 0.0);
    return latenessWeight() * sum / end;
}

FleetMoves::Weights FleetEnergy::weightsFor(const TimedFleetPlan& timed) const
{
    const double end = horizon(timed);
    return {end, latenessWeight() / (end * timed.plan.machineCount()),
            capped() || m_seeksFeasible ? 0 : m_costWeight / m_valueScale,
            capped() ? m_cap - cappedCost(timed) : kInfinity};
}

} // namespace cloudloom
