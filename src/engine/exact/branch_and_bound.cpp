#include "engine/exact/branch_and_bound.h"

#include "engine/exact/symmetry.h"

namespace cloudloom {

bool BranchAndBound::canTake(const Problem& problem)
{
    return problem.taskCount() <= kMostExactTasks && problem.vmCount() <= kMostExactVms &&
           problem.usesOnly(Relaxation::kHandles);
}

BranchAndBound::BranchAndBound(Context& context, std::function<void(std::int64_t)> interlude)
    : m_problem(context.problem),
      m_objective(context.objective),
      m_search(context.search),
      m_interlude(std::move(interlude)),
      m_bestCase(m_problem, context.eligibility, m_unwatched),
      m_relaxation(m_bestCase, m_objective),
      m_twinVms(twinVms(m_problem, m_objective.names("energy"))),
      m_parents(m_problem.taskCount()),
      m_vmOf(m_problem.taskCount()),
      m_starts(m_problem.taskCount()),
      m_floors(m_problem.taskCount()),
      m_trial(m_problem, 0)
{
    for (int vm = 0; vm < m_problem.vmCount(); ++vm)
        m_queues.emplace_back(m_problem, vm);
    // The tasks that weigh most come first, so that a bad choice shows early.
    std::vector<double> lightness(m_problem.taskCount());
    for (int task = 0; task < m_problem.taskCount(); ++task)
        lightness[task] = -m_bestCase.leastSeconds(task) * m_problem.task(task).cores;
    for (const Dependency& edge : m_problem.graph().edges()) {
        m_parents[edge.child] |= bit(edge.parent);
        const double transfer = m_relaxation.transferSeconds(edge, m_bestCase.vms().front(), m_bestCase.vms().back());
        lightness[edge.parent] -= transfer / 4;
        lightness[edge.child] -= transfer / 4;
    }
    m_branching = sortedIndexes(lightness);
    for (int place = 0; place < m_problem.taskCount(); ++place) {
        int twin = place - 1;
        while (twin != kNone && !areTwinTasks(m_problem, m_branching[twin], m_branching[place]))
            --twin;
        m_twinPlaces.push_back(twin);
    }
}

std::int64_t BranchAndBound::runPass(std::int64_t mostNodes)
{
    const Score before = m_search.best().score;
    m_cleared = std::max(m_cleared, m_search.lowerBound());
    m_cutoff = m_stride < 0.75 && before.violation == 0 ? std::lerp(m_cleared, before.value, m_stride) : kInfinity;
    m_nodes = 0;
    m_mostNodes = mostNodes;
    Domains domains{};
    for (int task = 0; task < m_problem.taskCount(); ++task) {
        for (const int vm : m_bestCase.eligibility().vmsOf(task))
            domains[task] |= bit(vm);
    }
    try {
        m_relaxation.freeVms();
        countNode();
        if (promise(m_relaxation.ofAssignment(domains, makespanLimit())))
            assign(domains, 0, 0);
    } catch (const GiveUp&) {
        return m_nodes;
    }
    const Score& best = m_search.best().score;
    m_complete = best.value <= m_cutoff;
    m_cleared = std::min(m_cutoff, best.value);
    // An algorithm that starts more VMs could do better.
    if (std::ssize(m_bestCase.vms()) == m_problem.vmCount()) {
        m_infeasible = best.violation > 0 && m_leastLeaf.violation > 0;
        if (best.violation == 0)
            m_search.raiseLowerBound(std::min(m_cleared, m_leastLeaf.violation == 0 ? m_leastLeaf.value : kInfinity));
    }
    // Each pass should take about three times as long as the one before, so that repeating the work costs little.
    constexpr std::int64_t fewNodes = 2000;
    const double growth = static_cast<double>(m_nodes) / static_cast<double>(std::max(m_formerNodes, fewNodes));
    m_stride *= std::clamp(std::log(3) / std::log(std::max(growth, 1.01)), 0.5, 2.0) / (1 - std::min(m_stride, 0.75));
    m_formerNodes = m_nodes;
    return m_nodes;
}

double BranchAndBound::makespanLimit() const
{
    const Score& best = m_search.best().score;
    if (best.violation > 0 && !m_objective.onlyMakespan())
        return kInfinity;
    const double deadline = best.violation > 0 ? kInfinity : m_objective.deadline() * (1 + 1e-9) + kTolerance;
    const double weight = m_objective.onlyMakespan() ? m_objective.score({.makespan = 1}).value : 0;
    return std::min(deadline, weight > 0 ? std::min(m_cutoff, best.value) / weight * (1 - kTolerance) : kInfinity);
}

void BranchAndBound::countNode()
{
    ++m_allNodes;
    if (m_allNodes >= 1024 && std::has_single_bit(m_allNodes) && m_interlude)
        m_interlude(static_cast<std::int64_t>(m_allNodes));
    if (m_nodes++ == m_mostNodes || m_search.exhausted())
        throw GiveUp();
    m_search.book(1, m_search.best().score.value);
    if (m_nodes % 4096 == 0)
        m_search.endStep();
}

bool BranchAndBound::promising(const Score& score) const
{
    return score.value < m_cutoff && score.beats(m_search.best().score);
}

/// The relaxed score, if a better plan may lie behind it.
std::optional<Score> BranchAndBound::promise(const std::optional<Outcome>& relaxed) const
{
    const std::optional<Score> score = relaxed ? std::optional(m_objective.score(*relaxed)) : std::nullopt;
    return score && promising(*score) ? score : std::nullopt;
}

/// Of plans that differ only by twins, it visits the one whose VMs, in branching order, read lowest.
void BranchAndBound::assign(const Domains& domains, int depth, Bits used)
{
    if (depth == m_problem.taskCount()) {
        beginOrder(domains);
        return;
    }
    const int task = m_branching[depth];
    const int twin = m_twinPlaces[depth];
    const int lowest = twin == kNone ? 0 : std::countr_zero(domains[m_branching[twin]]);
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
    for (int task = 0; task < m_problem.taskCount(); ++task)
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
    const auto queues = [&](int task) { return !m_problem.vm(m_vmOf[task]).timeShared(); };
    for (VmQueue& queue : m_queues)
        queue.openAt(0);
    for (const int task : m_order) {
        m_floors[task] = m_starts[task];
        if (queues(task))
            m_queues[m_vmOf[task]].append(task, {m_starts[task], m_relaxation.seconds(task, m_vmOf[task])});
    }
    for (int task = 0; task < m_problem.taskCount(); ++task) {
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
    for (int task = 0; task < m_problem.taskCount(); ++task)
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
                          (m_vmOf[task] == m_vmOf[last] && !m_problem.vm(m_vmOf[task]).timeShared());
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
    if (std::ssize(m_order) == m_problem.taskCount()) {
        scoreLeaf(*score);
        return;
    }
    std::array<double, kMostExactTasks> starts{};
    std::vector<std::pair<double, int>> byUrgency;
    for (int task = 0; task < m_problem.taskCount(); ++task)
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

void BranchAndBound::scoreLeaf(const Score& relaxed)
{
    Candidate leaf{{m_vmOf, makeOrder(m_order)}};
    if (m_search.exhausted() || !m_search.evaluate(leaf))
        throw GiveUp();
    // A relaxed score that differs from the true one by rounding alone must not spoil the proof.
    const bool exact = relaxed.violation == leaf.score.violation && relaxed.value >= leaf.score.value * (1 - 1e-10);
    if (!exact && relaxed.beats(m_leastLeaf))
        m_leastLeaf = relaxed;
}

} // namespace cloudloom
