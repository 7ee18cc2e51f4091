#include "engine/exact/branch_and_bound.h"

#include "engine/analysis/task_power.h"
#include "engine/simulation/routes.h"

namespace cloudloom {

bool BranchAndBound::canTake(const Problem& problem)
{
    return problem.taskCount() <= kMostExactTasks && problem.vmCount() <= kMostExactVms &&
           problem.usesOnly(Relaxation::kHandles);
}

BranchAndBound::BranchAndBound(Context& context, Interlude interlude)
    : TreeSearch(context, std::move(interlude)),
      m_bestCase(problem(), context.eligibility, m_unwatched),
      m_relaxation(m_bestCase, objective()),
      m_twinVms(twinVms(problem(), mindsHosts(problem(), objective()))),
      m_branching(branchingOrder(m_bestCase,
                                 [&](const Dependency& edge) {
                                     return m_relaxation.transferSeconds(edge, m_bestCase.vms().front(),
                                                                         m_bestCase.vms().back());
                                 })),
      m_parents(problem().taskCount()),
      m_vmOf(problem().taskCount()),
      m_starts(problem().taskCount()),
      m_floors(problem().taskCount()),
      m_trial(problem(), 0)
{
    for (int vm = 0; vm < problem().vmCount(); ++vm)
        m_queues.emplace_back(problem(), vm);
    for (const Dependency& edge : problem().graph().edges())
        m_parents[edge.child] |= bit(edge.parent);
}

void BranchAndBound::explore()
{
    Domains domains{};
    for (int task = 0; task < problem().taskCount(); ++task) {
        for (const int vm : m_bestCase.eligibility().vmsOf(task))
            domains[task] |= bit(vm);
    }
    m_relaxation.freeVms();
    countNode();
    if (promise(m_relaxation.ofAssignment(domains, makespanLimit())))
        assign(domains, 0, 0);
}

/// Another algorithm may start more VMs, or start them on other hosts.
bool BranchAndBound::coversAllSchedules() const
{
    return std::ssize(m_bestCase.vms()) == problem().vmCount() && !m_bestCase.routesMayVary() &&
           !clientRoutesMayVary(problem()) && !(m_bestCase.hostsMayVary() && mindsHosts(problem(), objective()));
}

/// Of plans that differ only by twins, it visits the one whose VMs, in branching order, read lowest.
void BranchAndBound::assign(const Domains& domains, int depth, Bits used)
{
    if (depth == problem().taskCount()) {
        beginOrder(domains);
        return;
    }
    const int task = m_branching[depth].task;
    const int twin = m_branching[depth].twin;
    const int lowest = twin == kNone ? 0 : std::countr_zero(domains[twin]);
    struct Child {
        Score score;
        int vm;
        Domains domains;
    };
    std::vector<Child> children;
    forBits(domains[task], [&](int vm) {
        if (vm < lowest || (m_twinVms[vm] != kNone && (used & bit(m_twinVms[vm])) == 0))
            return;
        Child child{{0, 0}, vm, domains};
        child.domains[task] = bit(vm);
        if (child.domains[task] != domains[task]) {
            countNode();
            const auto score = promise(m_relaxation.ofAssignment(child.domains, makespanLimit()));
            if (!score)
                return;
            child.score = *score;
        }
        children.push_back(child);
    });
    std::ranges::sort(children, {}, [](const Child& c) { return std::tuple(c.score.violation, c.score.value, c.vm); });
    for (const Child& child : children) {
        if (promising(child.score))
            assign(child.domains, depth + 1, used | bit(child.vm));
    }
}

void BranchAndBound::beginOrder(const Domains& domains)
{
    m_domains = domains;
    for (int task = 0; task < problem().taskCount(); ++task)
        m_vmOf[task] = std::countr_zero(domains[task]);
    m_order.clear();
    m_placed = 0;
    m_relaxation.fixVms(domains);
    extendOrder();
    m_relaxation.freeVms();
}

/// A placed task's start, and for each other one from when its VM has room behind the tasks placed there.
void BranchAndBound::findFloors()
{
    const auto queues = [&](int task) { return !problem().vm(m_vmOf[task]).timeShared(); };
    for (VmQueue& queue : m_queues)
        queue.openAt(0);
    for (const int task : m_order) {
        m_floors[task] = m_starts[task];
        if (queues(task))
            m_queues[m_vmOf[task]].append(task, {m_starts[task], m_relaxation.seconds(task, m_vmOf[task])});
    }
    for (int task = 0; task < problem().taskCount(); ++task) {
        if ((m_placed & bit(task)) == 0) {
            m_trial = m_queues[m_vmOf[task]];
            m_floors[task] = queues(task) ? m_trial.append(task, {0, 0}) : 0;
        }
    }
}

/// The tasks that may come next in the order.
Bits BranchAndBound::candidates(std::span<const double> starts) const
{
    Bits ready = 0;
    for (int task = 0; task < problem().taskCount(); ++task)
        ready |= (m_placed & bit(task)) == 0 && (m_parents[task] & ~m_placed) == 0 ? bit(task) : 0;
    Bits chosen = 0;
    if (onlyActiveSchedules()) {
        // Giffler and Thompson: the task that can finish first, and those that would be in its way.
        const auto finishOf = [&](int task) { return starts[task] + m_relaxation.seconds(task, m_vmOf[task]); };
        int first = std::countr_zero(ready);
        forBits(ready, [&](int task) { first = finishOf(task) < finishOf(first) ? task : first; });
        forBits(ready, [&](int task) {
            chosen |=
                task == first || (m_vmOf[task] == m_vmOf[first] && starts[task] < finishOf(first)) ? bit(task) : 0;
        });
        return chosen;
    }
    // Each plan once: by start, and by file order where it does not matter which of two comes first.
    const int last = m_order.empty() ? kNone : m_order.back();
    forBits(ready, [&](int task) {
        const bool tied = last == kNone || (m_parents[task] & bit(last)) != 0 ||
                          (m_vmOf[task] == m_vmOf[last] && !problem().vm(m_vmOf[task]).timeShared());
        chosen |= tied || std::pair(m_starts[last], last) < std::pair(starts[task], task) ? bit(task) : 0;
    });
    return chosen;
}

void BranchAndBound::extendOrder()
{
    countNode();
    findFloors();
    const auto score = promise(m_relaxation.ofOrder(m_domains, m_floors, makespanLimit()));
    if (!score)
        return;
    if (std::ssize(m_order) == problem().taskCount()) {
        if (!reaches({m_vmOf, makeOrder(m_order)}, *score))
            leaveOpen(*score);
        return;
    }
    std::array<double, kMostExactTasks> starts{};
    std::vector<std::pair<double, int>> byUrgency;
    for (int task = 0; task < problem().taskCount(); ++task)
        starts[task] = m_relaxation.head(task, m_vmOf[task]);
    forBits(candidates(starts), [&](int task) { byUrgency.emplace_back(starts[task], task); });
    std::ranges::sort(byUrgency);
    for (const auto& [start, task] : byUrgency) {
        if (!promising(*score))
            return;
        m_starts[task] = start;
        m_order.push_back(task);
        m_placed ^= bit(task);
        extendOrder();
        m_placed ^= bit(task);
        m_order.pop_back();
    }
}

} // namespace cloudloom
