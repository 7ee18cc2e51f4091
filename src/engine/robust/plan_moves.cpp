#include "engine/robust/plan_moves.h"

#include "engine/simulation/simulator.h"

namespace cloudloom {

PlanMoves::PlanMoves(const Problem& problem, const Eligibility& eligibility, const Plan& plan, Random& random,
                     Progress& progress)
    : m_problem(problem),
      m_eligibility(eligibility),
      m_random(random),
      m_plan(plan),
      m_order(std::make_shared<std::vector<int>>(*plan.order)),
      m_chained(problem.vmCount())
{
    for (const Succession& succession : plan.successions) {
        m_chained[plan.vmOf[succession.firstTask]] = true;
        m_chained[plan.vmOf[succession.earlierTask]] = true;
    }
    m_plan.order = m_order;
    // A time-shared VM starts tasks out of order, and the order says which lease each is in.
    if (!plan.successions.empty() && problem.uses(Feature::TimeSharing))
        return;
    // In the order of their starts, a task that changes its VM comes to the right place there.
    const Schedule schedule = simulate(problem, plan, progress);
    std::ranges::stable_sort(*m_order, {}, [&](int task) { return schedule.tasks[task].start; });
}

Plan PlanMoves::snapshot() const
{
    Plan plan = m_plan;
    plan.order = makeOrder(*m_order);
    if (std::ranges::all_of(plan.notBefore, [](double time) { return time == 0; }))
        plan.notBefore.clear();
    return plan;
}

bool PlanMoves::change()
{
    constexpr int mostTries = 12;
    m_formerVms = m_plan.vmOf;
    m_formerOrder = *m_order;
    m_formerHolds = m_plan.notBefore;
    for (int tried = 0; tried < mostTries; ++tried) {
        if (tryChange())
            return true;
        *m_order = m_formerOrder;
    }
    return false;
}

void PlanMoves::undo()
{
    m_plan.vmOf.swap(m_formerVms);
    m_order->swap(m_formerOrder);
    m_plan.notBefore.swap(m_formerHolds);
}

bool PlanMoves::tryChange()
{
    const int place = m_random.below(m_problem.taskCount());
    const int task = (*m_order)[place];
    const int kind = m_random.below(m_problem.leases() ? 110 : 92);
    if (kind < 28) {
        if (!send(task, destinationFor(task)))
            return false;
        if (kind < 10)
            reorder(place);
        return true;
    }
    if (kind < 56)
        return swapTasks(place, nearPlace(place));
    if (kind < 74)
        return reorder(place);
    if (kind < 82)
        return sendBranch(task, destinationFor(task));
    if (kind < 90)
        return swapTails(place, destinationFor(task));
    return kind < 104 ? sendVmsTasks(task) : changeHolds(place);
}

/// A hold belongs to the lease that the task leaves.
bool PlanMoves::send(int task, int vm)
{
    if (vm == m_plan.vmOf[task] || isFixed(task) || m_chained[vm] || !m_problem.canRun(task, vm))
        return false;
    m_plan.vmOf[task] = vm;
    if (!m_plan.notBefore.empty())
        m_plan.notBefore[task] = 0;
    return true;
}

/// That of a parent, of a child or of any task, or any VM at all.
int PlanMoves::destinationFor(int task)
{
    const TaskGraph& graph = m_problem.graph();
    const int kind = m_random.below(6);
    if (kind == 0 && !graph.incoming(task).empty())
        return m_formerVms[m_random.pick(graph.incoming(task)).parent];
    if (kind == 1 && !graph.outgoing(task).empty())
        return m_formerVms[m_random.pick(graph.outgoing(task)).child];
    return kind < 4 ? m_random.pick(m_formerVms) : anyVmFor(task);
}

/// Of a type, one that the plan does not use, if the limit allows that.
int PlanMoves::anyVmFor(int task)
{
    const int vm = m_random.pick(m_eligibility.vmsOf(task));
    if (m_problem.vm(vm).type == kNone)
        return vm;
    const TypeInfo& type = m_problem.platform().types()[m_problem.vm(vm).type];
    m_scratch.assign(type.vms.last - type.vms.first, 0);
    for (const int used : m_formerVms) {
        if (used >= type.vms.first && used < type.vms.last)
            m_scratch[used - type.vms.first] = 1;
    }
    const auto unused = std::ranges::find(m_scratch, 0);
    if (unused == m_scratch.end() || static_cast<double>(std::ranges::count(m_scratch, 1)) >= type.spec->limit)
        return m_formerVms[task];
    return type.vms.first + static_cast<int>(unused - m_scratch.begin());
}

/// Near ones are the most likely.
int PlanMoves::nearPlace(int place)
{
    const auto distance = static_cast<int>(std::pow(m_problem.taskCount() + 1, m_random.uniform()));
    return std::clamp(place + (m_random.chance(0.5) ? distance : -distance), 0, m_problem.taskCount() - 1);
}

/// The task at the place stops short of its parents and children. Returns its new place.
int PlanMoves::slideTowards(int place, int target)
{
    std::vector<int>& order = *m_order;
    const int task = order[place];
    const TaskGraph& graph = m_problem.graph();
    const auto isParent = [&](int parent, int child) {
        return std::ranges::binary_search(graph.incoming(child), parent, {}, &Dependency::parent);
    };
    for (; place < target && !isParent(task, order[place + 1]); ++place)
        order[place] = order[place + 1];
    for (; place > target && !isParent(order[place - 1], task); --place)
        order[place] = order[place - 1];
    order[place] = task;
    return place;
}

/// False unless it passes a task of its own VM.
bool PlanMoves::reorder(int place)
{
    const int task = (*m_order)[place];
    if (isFixed(task))
        return false;
    const int end = slideTowards(place, nearPlace(place));
    for (int passed = std::min(place, end); passed <= std::max(place, end); ++passed) {
        if (passed != end && m_plan.vmOf[(*m_order)[passed]] == m_plan.vmOf[task])
            return true;
    }
    return false;
}

/// They trade their VMs and, as far as they can, their places.
bool PlanMoves::swapTasks(int place, int otherPlace)
{
    const int task = (*m_order)[place];
    const int other = (*m_order)[otherPlace];
    if (isFixed(other) || !m_problem.canRun(other, m_formerVms[task]) || !send(task, m_formerVms[other]))
        return false;
    send(other, m_formerVms[task]);
    if (slideTowards(place, otherPlace) == otherPlace)
        slideTowards(place < otherPlace ? otherPlace - 1 : otherPlace + 1, place);
    return true;
}

/// The VM of the task at the place, and another, trade all that they run from there on.
bool PlanMoves::swapTails(int place, int vm)
{
    const int home = m_formerVms[(*m_order)[place]];
    bool changed = false;
    for (const int task : std::span(*m_order).subspan(place)) {
        if (m_formerVms[task] == home || m_formerVms[task] == vm)
            changed |= send(task, m_formerVms[task] == home ? vm : home);
    }
    return changed;
}

/// With a path of its descendants, or of its ancestors, that share its VM.
bool PlanMoves::sendBranch(int task, int vm)
{
    const int home = m_formerVms[task];
    const bool down = m_random.chance(0.5);
    const auto endOf = [&](const Dependency& edge) { return down ? edge.child : edge.parent; };
    int sent = 0;
    while (send(task, vm)) {
        ++sent;
        const auto edges = down ? m_problem.graph().outgoing(task) : m_problem.graph().incoming(task);
        const auto next =
            std::ranges::find_if(edges, [&](const Dependency& edge) { return m_plan.vmOf[endOf(edge)] == home; });
        if (next == edges.end() || (sent > 1 && m_random.chance(0.3)))
            break;
        task = endOf(*next);
    }
    return sent > 0;
}

/// The tasks of its VM go to a new one, half of them do, or all go to one or several of those in use.
bool PlanMoves::sendVmsTasks(int task)
{
    enum class Way { Replace, Split, Merge, Spread };
    const Way way = m_random.pick(std::array{Way::Replace, Way::Replace, Way::Split, Way::Merge, Way::Spread});
    const int home = m_formerVms[task];
    const int vm = way == Way::Replace || way == Way::Split ? anyVmFor(task) : m_random.pick(m_formerVms);
    bool changed = false;
    for (int other = 0; other < m_problem.taskCount(); ++other) {
        if (m_formerVms[other] != home || (way == Way::Split && m_random.chance(0.5)))
            continue;
        changed |= send(other, way == Way::Spread ? m_random.pick(m_formerVms) : vm);
        if (way == Way::Spread && m_plan.vmOf[other] == home)
            changed |= send(other, vm);
        if (way == Way::Replace && !m_formerHolds.empty())
            m_plan.notBefore[other] = m_formerHolds[other];
    }
    return changed;
}

/// Scales or drops the first hold from the place on, or all of them.
bool PlanMoves::changeHolds(int place)
{
    if (m_plan.notBefore.empty())
        return false;
    const bool all = m_random.chance(0.2);
    const double factor = m_random.chance(0.3) ? 0 : 0.7 + 0.5 * m_random.uniform();
    bool changed = false;
    for (const int task : std::span(*m_order).subspan(all ? 0 : place)) {
        if (m_plan.notBefore[task] > 0 && (all || !changed)) {
            m_plan.notBefore[task] *= factor;
            changed = true;
        }
    }
    return changed;
}

} // namespace cloudloom
