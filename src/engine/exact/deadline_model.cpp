#include "engine/exact/deadline_model.h"

#include <iterator>
#include <map>

namespace cloudloom {

DeadlineModel::DeadlineModel(const DeadlineTables& tables)
    : m_tables(&tables),
      m_tasks(tables.taskCount()),
      m_pairs(m_tasks.size() * m_tasks.size()),
      m_residents(tables.machineCount())
{
    m_forPairs.listed.resize(m_tasks.size());
    m_forMachines.listed.resize(m_tasks.size());
    m_cumulative =
        std::ranges::any_of(tables.machines, [](const auto& each) { return each.cores > 1 && !each.timeShared; });
    for (int task = 0; task < tables.taskCount(); ++task)
        addTask(task);
    for (int index = 0; index < std::ssize(tables.edges); ++index) {
        m_tasks[tables.edges[index].child].edges[0].push_back(index);
        m_tasks[tables.edges[index].parent].edges[1].push_back(index);
    }
    addPairs();
    for (int index = 0; index < std::ssize(tables.edges); ++index)
        addEdge(index);
    addZones();
    orderTwins();
    m_meanings.resize(variableCount() / 2);
}

void DeadlineModel::setDeadline(int ticks)
{
    backtrack(0);
    for (const TaskState& task : m_tasks)
        addClause({atMost(task.end[0], ticks)});
}

int DeadlineModel::makespan() const
{
    int last = 0;
    for (const TaskState& task : m_tasks)
        last = std::max(last, least(task.end[0]));
    return last;
}

int DeadlineModel::machineOf(int task) const
{
    int machine = 0;
    while (!holds(on(task, machine)))
        ++machine;
    return machine;
}

void DeadlineModel::mean(int variable, Meaning meaning)
{
    m_meanings.resize(variableCount() / 2);
    m_meanings[variable / 2] = meaning;
    subscribe(variable);
}

/// A variable whose value follows from the task's machine.
int DeadlineModel::addAttribute(int task, const std::function<int(int)>& valueOn)
{
    std::map<int, std::vector<Literal>> machinesByValue;
    for (int machine = 0; machine < m_tables->machineCount(); ++machine) {
        if (m_tables->option(task, machine).fits)
            machinesByValue[valueOn(machine)].push_back(on(task, machine));
    }
    const int variable = addVariable(machinesByValue.begin()->first, machinesByValue.rbegin()->first);
    for (auto entry = machinesByValue.begin(); entry != machinesByValue.end(); ++entry) {
        const auto next = std::next(entry);
        const Literal lower = entry == machinesByValue.begin() ? !Literal() : atMost(variable, std::prev(entry)->first);
        const Literal higher = next == machinesByValue.end() ? !Literal() : atLeast(variable, next->first);
        std::vector<Literal> support = entry->second;
        for (const Literal there : support) {
            addClause({!there, atLeast(variable, entry->first)});
            addClause({!there, atMost(variable, entry->first)});
        }
        addClause({atMost(variable, entry->first), higher});
        support.insert(support.end(), {lower, higher});
        addClause(support);
    }
    return variable;
}

void DeadlineModel::addTask(int task)
{
    const DeadlineTables& tables = *m_tables;
    const auto addTime = [this] { return addVariable(0, DeadlineTables::kNever); };
    const auto attribute = [&](int DeadlineTables::Option::* figure) {
        return addAttribute(task, [&](int machine) { return tables.option(task, machine).*figure; });
    };
    std::vector<Literal> somewhere;
    for (int machine = 0; machine < tables.machineCount(); ++machine) {
        const bool fits = tables.option(task, machine).fits;
        somewhere.push_back(m_on.emplace_back(fits ? addBoolean() : !Literal()));
        if (fits) {
            mean(m_on.back().variable, {Meaning::Kind::Machine, task, machine});
            offer(m_on.back().variable);
        }
    }
    addClause(somewhere);

    TaskState& state = m_tasks[task];
    const int start = addTime();
    const int end = addTime();
    const int duration = attribute(&DeadlineTables::Option::duration);
    state.start = {start, negated(end)};
    state.end = {end, negated(start)};
    state.supplied = start;
    state.busy = duration;
    if (tables.pulled) {
        state.supplied = addTime();
        state.pulling = addTime();
        state.busy = addTime();
        addSum(start, state.pulling, state.supplied);
        addSum(state.pulling, duration, state.busy);
        addSum(start, state.busy, end);
    }
    addSum(state.supplied, duration, end);
    addSum(attribute(&DeadlineTables::Option::release), 0, start);
    addSum(attribute(&DeadlineTables::Option::earliestFinish), 0, end);
    if (std::ranges::any_of(tables.machines, &DeadlineTables::Machine::timeShared))
        state.busy = attribute(&DeadlineTables::Option::busy);
    state.capacity = addAttribute(task, [&](int machine) { return tables.machines[machine].cores; });
    state.room = addAttribute(task, [&](int machine) {
        return tables.machines[machine].timeShared ? std::numeric_limits<int>::max() / 2
                                                   : tables.machines[machine].cores;
    });
    for (const int variable : {start, end, state.supplied, state.busy, state.capacity, state.room})
        mean(variable, {Meaning::Kind::Time, task});
}

void DeadlineModel::addPairs()
{
    const int tasks = m_tables->taskCount();
    for (const int task : m_tables->order) {
        for (const int edge : m_tasks[task].edges[0]) {
            const int parent = m_tables->edges[edge].parent;
            pair(parent, task).joinedByEdge = pair(task, parent).joinedByEdge = true;
            for (int other = 0; other < tasks; ++other) {
                if (other == parent || holds(pair(other, parent).before))
                    pair(other, task).before = Literal();
            }
        }
    }
    for (int second = 0; second < tasks; ++second) {
        for (int first = 0; first < second; ++first) {
            const Literal both = pair(first, second).together = pair(second, first).together = addBoolean();
            mean(both.variable, {Meaning::Kind::Together, first, second});
            if (!holds(pair(first, second).before) && !holds(pair(second, first).before))
                addTurns(first, second);
        }
    }
}

/// Two tasks on a space-shared machine that is too small for both run one after the other.
void DeadlineModel::addTurns(int first, int second)
{
    const DeadlineTables& tables = *m_tables;
    std::vector<int> narrow;
    int common = 0;
    for (int machine = 0; machine < tables.machineCount(); ++machine) {
        if (!tables.option(first, machine).fits || !tables.option(second, machine).fits)
            continue;
        ++common;
        const DeadlineTables::Machine& info = tables.machines[machine];
        if (!info.timeShared && tables.cores[first] + tables.cores[second] > info.cores)
            narrow.push_back(machine);
    }
    if (narrow.empty())
        return;
    const Literal forth = pair(first, second).before = addBoolean();
    const Literal back = pair(second, first).before = addBoolean();
    mean(forth.variable, {Meaning::Kind::Before, first, second});
    mean(back.variable, {Meaning::Kind::Before, second, first});
    // If both are so short that both orders hold, one of them is enough.
    addClause({!forth, !back});
    if (std::ssize(narrow) == common) {
        pair(first, second).exclusive = pair(second, first).exclusive = true;
        addClause({!together(first, second), forth, back});
        return;
    }
    for (const int machine : narrow)
        addClause({!together(first, second), !on(first, machine), forth, back});
}

void DeadlineModel::addEdge(int index)
{
    const DeadlineTables::Edge& edge = m_tables->edges[index];
    const Literal local = together(edge.parent, edge.child);
    offer(local.variable);
    favour(local.variable, 0.01);
    for (int machine = 0; machine < m_tables->machineCount(); ++machine) {
        addClause({!on(edge.parent, machine), on(edge.child, machine), !local});
        addClause({on(edge.parent, machine), !on(edge.child, machine), !local});
    }
    const TaskState& parent = m_tasks[edge.parent];
    const TaskState& child = m_tasks[edge.child];
    const int transfer = addVariable(0, std::ranges::max(edge.transfers));
    addTransferSteps(edge, transfer);
    addSum(parent.end[0], transfer, child.supplied);
    if (m_tables->pulled) {
        addSum(parent.end[0], 0, child.start[0]);
        addSum(transfer, 0, child.pulling);
    }
    if (!edge.linkTimes.empty()) {
        const auto linkTime = [&](int machine) { return edge.linkTimes[machine]; };
        const int down = addAttribute(edge.child, linkTime);
        m_linkTimes.push_back({down, addAttribute(edge.parent, linkTime)});
    }
}

/// The transfer takes the least time between two machines unless the tasks share one. It takes any longer time unless
/// one task's machine has a quicker way to the other's.
void DeadlineModel::addTransferSteps(const DeadlineTables::Edge& edge, int transfer)
{
    constexpr std::size_t mostSteps = 4;
    const int machines = m_tables->machineCount();
    std::vector<int> steps;
    for (int cell = 0; cell < machines * machines; ++cell) {
        if (cell / machines != cell % machines)
            steps.push_back(edge.transfers[cell]);
    }
    if (steps.empty())
        return;
    std::ranges::sort(steps);
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
    addClause({together(edge.parent, edge.child), atLeast(transfer, steps.front())});
    const std::size_t stride = (steps.size() + mostSteps - 1) / mostSteps;
    for (std::size_t step = stride; step < steps.size(); step += stride) {
        for (const bool sending : {true, false}) {
            // The machines that reach the same others quickly, such as those of a datacenter, share one clause.
            std::map<Bits, Bits> machinesByReach;
            for (int machine = 0; machine < machines; ++machine) {
                Bits reach = 0;
                for (int other = 0; other < machines; ++other) {
                    const int cell = sending ? machine * machines + other : other * machines + machine;
                    reach |= edge.transfers[cell] < steps[step] ? bit(other) : 0;
                }
                machinesByReach[reach] |= bit(machine);
            }
            for (const auto& [reach, group] : machinesByReach) {
                addClause({!onAny(sending ? edge.parent : edge.child, group),
                           onAny(sending ? edge.child : edge.parent, reach), atLeast(transfer, steps[step])});
                if (reach == group && !std::has_single_bit(group))
                    m_islands.insert(group);
            }
        }
    }
}

Literal DeadlineModel::onAny(int task, Bits machines)
{
    const Bits others = (~Bits{0} >> (64 - m_tables->machineCount())) & ~machines;
    if (std::has_single_bit(machines))
        return on(task, std::countr_zero(machines));
    if (others == 0)
        return {};
    if (std::has_single_bit(others))
        return !on(task, std::countr_zero(others));
    if (others < machines)
        return !onAny(task, others);
    const auto [entry, isNew] = m_groups.try_emplace({task, machines});
    if (!isNew)
        return entry->second;
    const Literal within = entry->second = addBoolean();
    mean(within.variable, {Meaning::Kind::Zone});
    offer(within.variable);
    favour(within.variable, 0.02);
    for (const auto& [side, members] : {std::pair(within, machines), std::pair(!within, others)}) {
        std::vector<Literal> support{!side};
        const Literal there = side;
        forBits(members, [&](int machine) {
            support.push_back(on(task, machine));
            addClause({!support.back(), there});
        });
        addClause(support);
    }
    return within;
}

void DeadlineModel::addZones()
{
    constexpr std::size_t mostZones = 9;
    constexpr double highestPrice = 4096;
    const DeadlineTables& tables = *m_tables;
    // A machine's speed, from how its times compare with each task's best.
    std::vector<double> best(tables.machineCount(), 1);
    std::vector<double> own(tables.machineCount(), 1);
    for (int task = 0; task < tables.taskCount(); ++task) {
        for (int machine = 0; machine < tables.machineCount(); ++machine) {
            if (tables.option(task, machine).fits) {
                best[machine] += least(m_tasks[task].busy);
                own[machine] += tables.option(task, machine).busy;
            }
        }
    }
    std::vector<Bits> zones{~Bits{0} >> (64 - tables.machineCount())};
    zones.insert(zones.end(), m_islands.begin(), m_islands.end());
    zones.resize(std::min(zones.size(), mostZones));
    for (const Bits machines : zones) {
        Zone zone{.work = std::vector(m_tasks.size(), std::numeric_limits<std::int64_t>::max()),
                  .leastPrice = std::numeric_limits<std::int64_t>::max()};
        forBits(machines, [&](int machine) {
            const auto price = static_cast<std::int64_t>(highestPrice * std::min(best[machine] / own[machine], 1.0));
            zone.capacity += price * tables.machines[machine].cores;
            zone.leastPrice = std::min(zone.leastPrice, tables.machines[machine].timeShared ? 0 : price);
            for (int task = 0; task < tables.taskCount(); ++task) {
                if (const DeadlineTables::Option& option = tables.option(task, machine); option.fits)
                    zone.work[task] = std::min(zone.work[task], price * option.busy * tables.cores[task]);
            }
        });
        for (int task = 0; task < tables.taskCount(); ++task) {
            const bool fits = zone.work[task] != std::numeric_limits<std::int64_t>::max();
            zone.has.push_back(fits ? onAny(task, machines) : !Literal());
        }
        m_zones.push_back(std::move(zone));
    }
}

/// Twins can change places, so the earlier one may as well have the earlier first task.
void DeadlineModel::orderTwins()
{
    for (int machine = 0; machine < m_tables->machineCount(); ++machine) {
        const int twin = m_tables->machines[machine].twin;
        if (twin == kNone)
            continue;
        std::vector<Literal> clause(1);
        for (const int task : m_tables->order) {
            clause.front() = !on(task, machine);
            addClause(clause);
            clause.push_back(on(task, twin));
        }
    }
}

bool DeadlineModel::worthDeciding(int variable) const
{
    const Meaning& meaning = m_meanings[variable / 2];
    return meaning.kind != Meaning::Kind::Before || holds(together(meaning.task, meaning.other));
}

/// Where tasks run side by side, their orders do not settle their starts.
std::optional<Literal> DeadlineModel::lastResort() const
{
    std::optional<Literal> earliest;
    for (const TaskState& task : m_tasks) {
        const Literal atOnce = atMost(task.start[0], least(task.start[0]));
        if (m_cumulative && !holds(atOnce) && (!earliest || atOnce.least > earliest->least))
            earliest = atOnce;
    }
    return earliest;
}

} // namespace cloudloom
