#include "engine/planning/hand_plan.h"

#include "engine/simulation/simulator.h"

#include <iomanip>
#include <istream>
#include <ostream>
#include <sstream>

namespace cloudloom {
namespace {

/// Follows a plan whose last tasks are stand-ins, which it never lets run.
class PartFollower final : public Dispatcher {
public:
    PartFollower(const Problem& problem, const Plan& padded, std::span<const int> vmOf)
        : m_follower(problem, padded), m_vmOf(vmOf)
    {
    }

    std::span<const int> destinations() const override { return m_vmOf; }
    bool leavesTasksOut() const override { return true; }

    void decide(const Events& events, Cloud& cloud) override
    {
        Events placed = events;
        std::erase_if(placed.runnable, [this](int task) { return m_vmOf[task] == kNone; });
        m_follower.decide(placed, cloud);
    }

private:
    PlanFollower m_follower;
    std::span<const int> m_vmOf;
};

bool endsBareName(int letter)
{
    return letter == EOF || letter == ':' || letter == ';' || letter == ',' || letter == '"' ||
           static_cast<unsigned char>(letter) <= ' ';
}

void writeName(std::ostream& out, const std::string& name)
{
    if (std::ranges::any_of(name, [](unsigned char letter) { return endsBareName(letter); }))
        out << std::quoted(name);
    else
        out << name;
}

/// Empty at the end.
std::string readName(std::istream& in)
{
    while (in.peek() != EOF && in.peek() != '"' && endsBareName(in.peek()))
        in.get();
    std::string name;
    if (in.peek() == '"') {
        in >> std::quoted(name);
        return name;
    }
    while (!endsBareName(in.peek()))
        name += static_cast<char>(in.get());
    return name;
}

std::string whyNotOn(const Problem& problem, int task, int vm)
{
    const std::string name = problem.taskId(task);
    const std::string where = problem.vm(vm).id();
    if (const int pinned = problem.needs(task).pinnedVm; pinned != kNone)
        return Text::tr("%1 must run on %2.").arg(name, problem.vm(pinned).id());
    const std::array shortages{
        Text::tr("%1 needs %2 cores, and %3 has %4."), Text::tr("%1 needs %2 MB of RAM, and %3 has %4."),
        Text::tr("%1 needs %2 MB of disk, and %3 has %4."), Text::tr("%1 needs %2 MB/s, and %3 has %4.")};
    for (std::size_t kind = 0; kind < shortages.size(); ++kind) {
        const double needed = problem.demand(task).*kResourceKinds[kind];
        if (const double offered = problem.vm(vm).capacity.*kResourceKinds[kind]; !fitsWithin(needed, offered))
            return shortages[kind].arg(name, needed, where, offered);
    }
    return Text::tr("No host has room for the on-demand VM %1.").arg(where);
}

} // namespace

HandPlan::HandPlan(const Problem& problem)
    : m_problem(&problem), m_lanes(problem.vmCount()), m_vmOf(problem.taskCount(), kNone)
{
}

HandPlan::HandPlan(const Problem& problem, const std::string& text) : HandPlan(problem)
{
    std::unordered_map<std::string, int> tasks;
    std::unordered_map<std::string, int> vms;
    for (int task = 0; task < problem.taskCount(); ++task)
        tasks[problem.taskId(task)] = task;
    for (int vm = 0; vm < problem.vmCount(); ++vm)
        vms[problem.vm(vm).id()] = vm;
    std::istringstream in(text);
    int vm = kNone;
    for (std::string name = readName(in); !name.empty(); name = readName(in)) {
        if ((in >> std::ws).peek() == ':') {
            if (!vms.contains(name))
                throw InputError(Text::tr("The plan names the VM %1, which the scenario lacks.").arg(excerpt(name)));
            vm = vms[name];
        } else if (vm == kNone) {
            throw InputError(Text::tr("A plan has the form VM: TASK TASK; VM: TASK."));
        } else if (!tasks.contains(name)) {
            throw InputError(Text::tr("The plan names the task %1, which the scenario lacks.").arg(excerpt(name)));
        } else if (m_vmOf[tasks[name]] != kNone) {
            throw InputError(Text::tr("The plan has the task %1 twice.").arg(excerpt(name)));
        } else {
            put(tasks[name], vm, problem.taskCount());
        }
    }
    check();
}

HandPlan::HandPlan(const Problem& problem, const Schedule& schedule) : HandPlan(problem)
{
    std::vector<double> earliness;
    earliness.reserve(schedule.tasks.size());
    for (const Attempt& ran : schedule.tasks)
        earliness.push_back(-ran.start);
    std::vector<int> order = problem.graph().orderBy(earliness);
    // A task of no length goes before one that starts with it and would shut it out.
    std::ranges::stable_sort(order, {}, [&](int task) {
        return std::pair(schedule.tasks[task].start, schedule.tasks[task].finish > schedule.tasks[task].start);
    });
    for (const int task : order)
        put(task, schedule.tasks[task].vm, problem.taskCount());
}

int HandPlan::positionOf(int task) const
{
    const std::vector<int>& lane = m_lanes[m_vmOf[task]];
    return static_cast<int>(std::ranges::find(lane, task) - lane.begin());
}

std::vector<int> HandPlan::unplaced() const
{
    std::vector<int> tasks = m_problem->graph().topologicalOrder();
    std::erase_if(tasks, [this](int task) { return m_vmOf[task] != kNone; });
    return tasks;
}

void HandPlan::put(int task, int vm, int position)
{
    if (!m_problem->fits(task, vm))
        throw InputError(whyNotOn(*m_problem, task, vm));
    std::vector<int>& lane = m_lanes[vm];
    lane.insert(lane.begin() + std::clamp<std::ptrdiff_t>(position, 0, std::ssize(lane)), task);
    m_vmOf[task] = vm;
}

void HandPlan::lift(int task)
{
    if (m_vmOf[task] != kNone)
        std::erase(m_lanes[std::exchange(m_vmOf[task], kNone)], task);
}

HandPlan HandPlan::with(int task, int vm, int position) const
{
    HandPlan changed = *this;
    changed.lift(task);
    changed.put(task, vm, position);
    changed.check(task);
    return changed;
}

HandPlan HandPlan::without(int task) const
{
    HandPlan changed = *this;
    changed.lift(task);
    for (const int later : m_problem->graph().topologicalOrder()) {
        for (const Dependency& edge : m_problem->graph().incoming(later)) {
            if (changed.m_vmOf[edge.parent] == kNone)
                changed.lift(later);
        }
    }
    return changed;
}

TaskGraph HandPlan::precedence() const
{
    std::vector<Dependency> edges = m_problem->graph().edges();
    for (int vm = 0; vm < m_problem->vmCount(); ++vm) {
        for (std::size_t at = 1; at < m_lanes[vm].size() && !m_problem->vm(vm).timeShared(); ++at)
            edges.push_back({m_lanes[vm][at - 1], m_lanes[vm][at], 0});
    }
    return {m_problem->taskCount(), std::move(edges)};
}

void HandPlan::check(int moved) const
{
    const Problem& problem = *m_problem;
    for (const Dependency& edge : problem.graph().edges()) {
        if (m_vmOf[edge.child] != kNone && m_vmOf[edge.parent] == kNone)
            throw InputError(Text::tr("%1 needs its parent %2, which is not placed yet.")
                                 .arg(problem.taskId(edge.child), problem.taskId(edge.parent)));
    }
    const std::vector<int> cycle = precedence().findCycle();
    std::string deadlock;
    for (std::size_t at = 0; at < cycle.size(); ++at) {
        const int ahead = cycle[at];
        const int behind = cycle[(at + 1) % cycle.size()];
        const bool byOrder = std::ranges::count(problem.graph().outgoing(ahead), behind, &Dependency::child) == 0;
        if (byOrder && (deadlock.empty() || ahead == moved || behind == moved))
            deadlock =
                Text::tr(
                    "%1 cannot come before %2 on %3. It can start only after %2, so neither task would ever start.")
                    .arg(problem.taskId(ahead), problem.taskId(behind), problem.vm(m_vmOf[ahead]).id());
    }
    if (!deadlock.empty())
        throw InputError(deadlock);
}

std::string HandPlan::text() const
{
    std::ostringstream out;
    for (int vm = 0; vm < m_problem->vmCount(); ++vm) {
        if (m_lanes[vm].empty())
            continue;
        writeName(out << (out.tellp() > 0 ? "; " : ""), m_problem->vm(vm).id());
        out << ':';
        for (const int task : m_lanes[vm])
            writeName(out << ' ', m_problem->taskId(task));
    }
    return out.str();
}

Plan HandPlan::plan() const
{
    if (const std::vector<int> left = unplaced(); !left.empty())
        throw InputError(Text::tr("The plan has no place for the task %1.").arg(excerpt(m_problem->taskId(left[0]))));
    return {m_vmOf, makeOrder(precedence().topologicalOrder())};
}

Schedule HandPlan::simulated() const
{
    HandPlan padded = *this;
    for (const int task : unplaced()) {
        int vm = 0;
        while (!m_problem->fits(task, vm))
            ++vm;
        padded.put(task, vm, m_problem->taskCount());
    }
    const Plan whole = padded.plan();
    PartFollower follower(*m_problem, whole, m_vmOf);
    Progress unwatched;
    return simulate(*m_problem, follower, unwatched);
}

} // namespace cloudloom
