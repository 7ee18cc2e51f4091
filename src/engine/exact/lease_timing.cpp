#include "engine/exact/lease_timing.h"

#include "engine/analysis/tariffs.h"
#include "engine/exact/relaxation.h"
#include "engine/prediction/timing.h"

#include <numeric>

namespace cloudloom {

LeaseTiming::LeaseTiming(const LeaseOffers& offers, const Objective& objective, const LeaseAssignment& assignment,
                         double makespan)
    : m_offers(offers),
      m_problem(offers.problem()),
      m_objective(objective),
      m_assignment(assignment),
      m_tolerance(kRoundingSlack * makespan + std::numeric_limits<float>::min()),
      m_seconds(m_problem.taskCount()),
      m_charges(assignment.leaseCount())
{
    Outcome fixed;
    for (int task = 0; task < m_problem.taskCount(); ++task) {
        const Timing timing = timingOfEdges(
            m_problem.graph(), task, 0, m_problem.scenario().network.edgeData, [](int) { return 0.0; },
            [&](const Dependency& edge) { return assignment.routeOf(edge, offers).seconds(edge.size); });
        m_seconds[task] = timing.duration + offers.figures(task, assignment.offerOf[assignment.leaseOf[task]]).seconds;
        fixed.meanResponse += (m_seconds[task] - m_problem.task(task).arrival) / m_problem.taskCount();
    }
    assignment.addCharges(offers, m_charges);
    for (int lease = 0; lease < assignment.leaseCount(); ++lease) {
        fixed.cost += m_charges[lease];
        m_moneyUnit = std::max(m_moneyUnit, rentOf(specOf(lease), 1));
    }
    m_moneyUnit = m_moneyUnit > 0 ? m_moneyUnit : kRoundingSlack;
    m_fixedValue = objective.score(fixed).value;
}

/// Otherwise no offer has more leases than it may have at once.
bool LeaseTiming::mindsLeases() const
{
    return mindsCost(m_objective);
}

LinearProgram LeaseTiming::program() const
{
    const int tasks = m_problem.taskCount();
    const int leases = mindsLeases() ? m_assignment.leaseCount() : 0;
    std::vector<double> costs(requested(leases));
    std::fill_n(costs.begin(), tasks, m_objective.score({.meanResponse = 1.0 / tasks}).value);
    costs[makespan()] = m_objective.score({.makespan = 1}).value;
    costs[largestCost()] = m_objective.score({.maxVmCost = m_moneyUnit}).value;
    for (int lease = 0; lease < leases; ++lease)
        costs[paid(lease)] = m_objective.score({.cost = rentOf(specOf(lease), 1)}).value;

    LinearProgram program(std::move(costs), m_tolerance);
    const bool pushed = m_problem.scenario().network.edgeData == EdgeData::Push;
    for (int task = 0; task < tasks; ++task) {
        if (const double release = std::max(m_problem.task(task).arrival, specOf(m_assignment.leaseOf[task]).bootTime);
            release > 0)
            program.require({{task, 1}}, release);
        for (const Dependency& edge : m_problem.graph().outgoing(task)) {
            const double transfer = pushed ? m_assignment.routeOf(edge, m_offers).seconds(edge.size) : 0;
            program.require({{edge.child, 1}, {task, -1}}, m_seconds[task] + transfer);
        }
        if (m_problem.graph().outgoing(task).empty())
            program.require({{makespan(), 1}, {task, -1}}, m_seconds[task]);
    }
    if (m_objective.deadline() != kAbsent)
        program.require({{makespan(), -1}}, -m_objective.deadline());
    if (mindsLeases()) {
        requireLeases(program);
        requireCosts(program);
    }
    return program;
}

void LeaseTiming::requireLeases(LinearProgram& program) const
{
    std::vector<double> busy(m_assignment.leaseCount());
    for (int task = 0; task < m_problem.taskCount(); ++task) {
        const int lease = m_assignment.leaseOf[task];
        program.require({{task, 1}, {requested(lease), -1}}, specOf(lease).bootTime);
        program.require({{released(lease), 1}, {task, -1}}, m_seconds[task]);
        busy[lease] += m_seconds[task] * m_problem.task(task).cores / specOf(lease).cores;
    }
    for (int lease = 0; lease < m_assignment.leaseCount(); ++lease) {
        program.require({{paid(lease), 1}, {released(lease), -1}, {requested(lease), 1}}, 0);
        program.require({{paid(lease), 1}}, billedSeconds(specOf(lease), busy[lease], kRoundingSlack));
    }
}

void LeaseTiming::requireCosts(LinearProgram& program) const
{
    // With `account` at kNone, all leases together.
    const auto requireWithin = [&](int account, std::vector<LinearProgram::Term> terms, double most) {
        for (int lease = 0; lease < m_assignment.leaseCount(); ++lease) {
            if (account != kNone && m_assignment.accountOf(lease, m_offers) != account)
                continue;
            terms.push_back({paid(lease), -rentOf(specOf(lease), 1) / m_moneyUnit});
            most -= m_charges[lease];
        }
        program.require(terms, -most / m_moneyUnit);
    };
    if (m_objective.budget() != kAbsent)
        requireWithin(kNone, {}, m_objective.budget() * (1 + kTolerance / 2));
    for (int lease = 0; lease < m_assignment.leaseCount() && m_objective.names("max-vm-cost"); ++lease)
        requireWithin(lease, {{largestCost(), 1}}, 0);
}

std::vector<LeaseTiming::Span> LeaseTiming::taskSpans(const LinearProgram& solved) const
{
    std::vector<Span> spans(m_problem.taskCount());
    for (int task = 0; task < m_problem.taskCount(); ++task)
        spans[task] = {solved[task], solved[task] + m_seconds[task]};
    return spans;
}

std::vector<LeaseTiming::Span> LeaseTiming::leaseSpans(std::span<const Span> tasks) const
{
    std::vector<Span> spans(m_assignment.leaseCount(), {kInfinity, 0});
    for (int task = 0; task < m_problem.taskCount(); ++task) {
        const int lease = m_assignment.leaseOf[task];
        spans[lease] = {std::min(spans[lease].from, tasks[task].from - specOf(lease).bootTime),
                        std::max(spans[lease].to, tasks[task].to)};
    }
    return spans;
}

/// The span and those of its group that it meets as it begins. Any two of them overlap.
std::vector<int> LeaseTiming::underWayAt(int index, std::span<const Span> spans, std::span<const int> groupOf) const
{
    // A remedy holds through three constraints, each within the tolerance.
    const auto endsAfter = [&](int a, int b) { return spans[a].to > spans[b].from + 4 * m_tolerance; };
    std::vector<int> found;
    for (int other = 0; other < std::ssize(spans); ++other) {
        if (other == index || (groupOf[other] == groupOf[index] && spans[other].from <= spans[index].from &&
                               endsAfter(other, index) && endsAfter(index, other)))
            found.push_back(other);
    }
    return found;
}

std::vector<LeaseTiming::Remedy> LeaseTiming::remedies(const LinearProgram& solved) const
{
    const std::vector<Span> tasks = taskSpans(solved);
    std::vector<Remedy> found = forRoom(tasks);
    if (!found.empty() || !mindsLeases())
        return found;
    const std::vector<Span> leases = leaseSpans(tasks);
    found = forLimits(leases);
    return found.empty() ? forPeriods(leases, solved) : found;
}

/// Of tasks that do not fit their VM together, one must finish before another starts. It takes the longest such tasks,
/// whose order matters most.
std::vector<LeaseTiming::Remedy> LeaseTiming::forRoom(std::span<const Span> tasks) const
{
    const auto fit = [&](std::span<const int> together, int leftOut) {
        Resources held;
        for (const int task : together)
            held = task == leftOut ? held : held + m_problem.demand(task);
        return fitsWithin(held, offerOf(m_assignment.leaseOf[together.front()]).info->capacity);
    };
    std::vector<int> crowd;
    for (int task = 0; task < m_problem.taskCount(); ++task) {
        std::vector<int> together = underWayAt(task, tasks, m_assignment.leaseOf);
        if (together.size() == 1 || fit(together, kNone))
            continue;
        std::ranges::sort(together, {}, [&](int each) { return std::pair(m_seconds[each], each); });
        for (const int each : std::vector(together)) {
            if (!fit(together, each))
                std::erase(together, each);
        }
        if (crowd.empty() || m_seconds[together.front()] > m_seconds[crowd.front()])
            crowd = std::move(together);
    }
    std::vector<Remedy> found;
    for (const int first : crowd) {
        for (const int second : crowd) {
            if (first != second)
                found.push_back({{{second, 1}, {first, -1}}, m_seconds[first]});
        }
    }
    return found;
}

/// Likewise for more leases than an offer allows at once.
std::vector<LeaseTiming::Remedy> LeaseTiming::forLimits(std::span<const Span> leases) const
{
    std::vector<Remedy> found;
    for (int lease = 0; lease < m_assignment.leaseCount() && found.empty(); ++lease) {
        std::vector<int> crowd = underWayAt(lease, leases, m_assignment.offerOf);
        crowd.resize(std::ssize(crowd) > offerOf(lease).atOnce ? offerOf(lease).atOnce + 1 : 0);
        for (const int first : crowd) {
            for (const int second : crowd) {
                if (first != second)
                    found.push_back({{{requested(second), 1}, {released(first), -1}}, 0});
            }
        }
    }
    return found;
}

/// A lease that has begun a period either pays for all of it, or ends before it.
std::vector<LeaseTiming::Remedy> LeaseTiming::forPeriods(std::span<const Span> leases,
                                                         const LinearProgram& solved) const
{
    for (int lease = 0; lease < m_assignment.leaseCount(); ++lease) {
        const Vm& spec = specOf(lease);
        const double due = inWholePeriods(spec, leases[lease].to - leases[lease].from - 5 * m_tolerance, 0);
        if (spec.billingPeriod > 0 && spec.pricePerHour > 0 && solved[paid(lease)] < due - 2 * m_tolerance)
            return {{{{paid(lease), -1}}, spec.billingPeriod - due}, {{{paid(lease), 1}}, due}};
    }
    return {};
}

std::optional<Plan> LeaseTiming::planFor(const LinearProgram& solved, const Problem& pooled) const
{
    std::vector<int> vms;
    std::vector<int> taken(m_offers.count());
    for (const int offer : m_assignment.offerOf) {
        const int type = m_offers[offer].info->type;
        vms.push_back(type == kNone ? m_offers[offer].vm : pooled.platform().types()[type].vms.first + taken[offer]++);
        if (type != kNone && vms.back() >= pooled.platform().types()[type].vms.last)
            return std::nullopt;
    }
    const std::vector<Span> tasks = taskSpans(solved);
    Plan plan;
    std::vector<double> priorities;
    for (int task = 0; task < m_problem.taskCount(); ++task) {
        plan.vmOf.push_back(vms[m_assignment.leaseOf[task]]);
        if (!pooled.canRun(task, plan.vmOf.back()))
            return std::nullopt;
        // One that takes no time goes before the others that start with it.
        priorities.push_back(-tasks[task].from - std::min(m_seconds[task], 10 * m_tolerance));
    }
    plan.order = makeOrder(m_problem.graph().orderBy(priorities));
    if (!mindsLeases())
        return plan;
    // Once a lease has begun, its other tasks may as well start as early as they can.
    plan.notBefore.resize(tasks.size());
    std::vector<bool> begun(vms.size());
    for (const int task : *plan.order) {
        plan.notBefore[task] = begun[m_assignment.leaseOf[task]] ? 0 : tasks[task].from;
        begun[m_assignment.leaseOf[task]] = true;
    }
    return chainLeases(plan, leaseSpans(tasks)) ? std::optional(std::move(plan)) : std::nullopt;
}

/// A lease past its offer's limit follows the one that ends first. False if none has ended by its place in the order.
bool LeaseTiming::chainLeases(Plan& plan, std::span<const Span> leases) const
{
    std::vector<int> unplaced(leases.size());
    for (const int lease : m_assignment.leaseOf)
        ++unplaced[lease];
    std::vector<int> lastTask(leases.size(), kNone);
    std::vector<std::vector<int>> held(m_offers.count());
    for (const int task : *plan.order) {
        const int lease = m_assignment.leaseOf[task];
        std::vector<int>& rivals = held[m_assignment.offerOf[lease]];
        if (lastTask[lease] == kNone && std::ssize(rivals) < offerOf(lease).atOnce) {
            rivals.push_back(lease);
        } else if (lastTask[lease] == kNone) {
            int& earlier = *std::ranges::min_element(
                rivals, {}, [&](int other) { return unplaced[other] > 0 ? kInfinity : leases[other].to; });
            if (unplaced[earlier] > 0)
                return false;
            plan.successions.push_back({task, lastTask[earlier]});
            earlier = lease;
        }
        lastTask[lease] = task;
        --unplaced[lease];
    }
    return true;
}

} // namespace cloudloom
