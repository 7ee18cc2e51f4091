#include "engine/exact/deadline_model.h"

namespace cloudloom {

void DeadlineModel::Agenda::add(int task)
{
    if (std::exchange(listed[task], 1) == 0)
        tasks.push_back(task);
}

int DeadlineModel::Agenda::take()
{
    const int task = tasks.back();
    tasks.pop_back();
    listed[task] = 0;
    return task;
}

/// Each task's mates and strangers, and then each machine's residents.
std::vector<int>& DeadlineModel::listAt(int list)
{
    const int ofTasks = 2 * m_tables->taskCount();
    if (list >= ofTasks)
        return m_residents[list - ofTasks];
    return list % 2 == 0 ? m_tasks[list / 2].mates : m_tasks[list / 2].strangers;
}

void DeadlineModel::grow(int list, int member)
{
    listAt(list).push_back(member);
    m_growths.push_back({position(), list});
}

void DeadlineModel::undoTo(int position)
{
    for (; !m_growths.empty() && m_growths.back().position > position; m_growths.pop_back())
        listAt(m_growths.back().list).pop_back();
    for (Agenda* agenda : {&m_forPairs, &m_forMachines}) {
        while (!agenda->tasks.empty())
            agenda->take();
    }
}

void DeadlineModel::wake(int task)
{
    m_forPairs.add(task);
    m_forMachines.add(task);
    m_zonesChanged |= level() == 0;
    for (int side = 0; side < 2 && !m_linkTimes.empty(); ++side) {
        for (const int edge : m_tasks[task].edges[side]) {
            if (fails(together(task, farEnd(side, edge))))
                m_forMachines.add(farEnd(side, edge));
        }
    }
}

bool DeadlineModel::noticed(int variable)
{
    const auto [kind, task, other] = m_meanings[variable / 2];
    const bool isTrue = variable % 2 == 0;
    switch (kind) {
    case Meaning::Kind::Machine:
        if (isTrue)
            return placed(task, other);
        countSteps(m_tasks[task].mates.size());
        for (const int mate : m_tasks[task].mates) {
            if (!imply(!on(mate, other), {!on(task, other), together(task, mate)}))
                return false;
        }
        return true;
    case Meaning::Kind::Together:
        return isTrue ? joined(task, other) && joined(other, task) : parted(task, other) && parted(other, task);
    case Meaning::Kind::Zone:
        m_zonesChanged = true;
        return true;
    case Meaning::Kind::Before:
        if (isTrue && holds(together(task, other)))
            wake(task);
        return true;
    default:
        wake(task);
        return true;
    }
}

bool DeadlineModel::placed(int task, int machine)
{
    const Literal there = on(task, machine);
    const TaskState& state = m_tasks[task];
    countSteps(m_residents.size() + state.mates.size() + state.strangers.size() + m_residents[machine].size());
    bool fine = true;
    for (int other = 0; other < m_tables->machineCount(); ++other)
        fine = fine && (other == machine || imply(!on(task, other), {there}));
    for (const int mate : state.mates)
        fine = fine && imply(on(mate, machine), {there, together(task, mate)});
    for (const int stranger : state.strangers)
        fine = fine && imply(!on(stranger, machine), {there, !together(task, stranger)});
    for (const int resident : m_residents[machine])
        fine = fine && imply(together(task, resident), {there, on(resident, machine)});
    grow(2 * m_tables->taskCount() + machine, task);
    return fine;
}

/// What holds for the task now holds for its new mate.
bool DeadlineModel::joined(int task, int mate)
{
    const Literal both = together(task, mate);
    const TaskState& state = m_tasks[task];
    countSteps(2 * (m_residents.size() + state.mates.size() + state.strangers.size()));
    bool fine = true;
    for (const int other : state.mates)
        fine = fine && imply(together(mate, other), {both, together(task, other)});
    for (const int other : state.strangers) {
        if (pair(mate, other).joinedByEdge)
            fine = fine && imply(!together(mate, other), {both, !together(task, other)});
    }
    for (int machine = 0; machine < m_tables->machineCount(); ++machine) {
        if (holds(on(task, machine)))
            fine = fine && imply(on(mate, machine), {both, on(task, machine)});
        else if (fails(on(task, machine)))
            fine = fine && imply(!on(mate, machine), {both, !on(task, machine)});
    }
    grow(2 * task, mate);
    wake(task);
    if (isOpen(pair(task, mate).before))
        offer(pair(task, mate).before.variable);
    return fine;
}

bool DeadlineModel::parted(int task, int stranger)
{
    const Literal apart = !together(task, stranger);
    countSteps(m_residents.size() + m_tasks[task].mates.size());
    bool fine = true;
    for (const int mate : m_tasks[task].mates) {
        if (pair(mate, stranger).joinedByEdge)
            fine = fine && imply(!together(mate, stranger), {apart, together(task, mate)});
    }
    for (int machine = 0; machine < m_tables->machineCount(); ++machine) {
        if (holds(on(task, machine)))
            fine = fine && imply(!on(stranger, machine), {apart, on(task, machine)});
    }
    grow(2 * task + 1, stranger);
    if (!m_linkTimes.empty())
        m_forMachines.add(task);
    return fine;
}

/// The cheap rules first.
bool DeadlineModel::applyRules()
{
    while (!m_forPairs.tasks.empty()) {
        if (!takeTurns(m_forPairs.take()))
            return false;
    }
    while (!m_forMachines.tasks.empty() && !hasNews()) {
        if (!shareMachine(m_forMachines.take()))
            return false;
    }
    if (hasNews() || !std::exchange(m_zonesChanged, false))
        return true;
    return std::ranges::all_of(m_zones, [this](const Zone& zone) { return shareZone(zone); });
}

bool DeadlineModel::takeTurns(int task)
{
    const TaskState& state = m_tasks[task];
    countSteps(m_tasks.size() + 4 * state.mates.size());
    for (const int mate : state.mates) {
        for (const auto& [first, second] : {std::pair(task, mate), std::pair(mate, task)}) {
            const Literal inOrder = pair(first, second).before;
            if (inOrder.variable == 0 || fails(inOrder))
                continue;
            const Literal ended = lowerBound(m_tasks[first].end[0]);
            const Literal begun = lowerBound(m_tasks[second].end[1]);
            const bool fine = holds(inOrder)
                                  ? imply(atLeast(m_tasks[second].start[0], ended.least), {ended, inOrder}, 1) &&
                                        imply(atLeast(m_tasks[first].start[1], begun.least), {begun, inOrder}, 1)
                                  : ended.least + begun.least <= 0 ||
                                        imply(!inOrder, {ended, atMost(m_tasks[second].start[0], ended.least - 1)});
            if (!fine)
                return false;
        }
    }
    // Two tasks that must both be running at some time cannot share a core.
    const int end = least(state.end[0]);
    const int latestStart = most(state.start[0]);
    for (int other = 0; other < std::ssize(m_tasks); ++other) {
        const TaskState& rival = m_tasks[other];
        if (end > most(rival.start[0]) && least(rival.end[0]) > latestStart && pair(task, other).exclusive &&
            !imply(!together(task, other), {atLeast(state.end[0], most(rival.start[0]) + 1), lowerBound(rival.end[1]),
                                            atLeast(rival.end[0], latestStart + 1), lowerBound(state.end[1])}))
            return false;
    }
    return true;
}

int DeadlineModel::farEnd(int side, int edge) const
{
    return side == 0 ? m_tables->edges[edge].parent : m_tables->edges[edge].child;
}

/// The time from which an edge's data can leave; on side 1, minus that by which it must arrive.
int DeadlineModel::sendable(int side, int edge) const
{
    const TaskState& other = m_tasks[farEnd(side, edge)];
    return side == 0 ? other.end[0] : negated(other.supplied);
}

/// Under contention, all that a task pulls passes its machine's downlink.
bool DeadlineModel::pullInTurn(int task)
{
    std::int64_t sum = 0;
    m_reason.clear();
    for (const int edge : m_tasks[task].edges[0]) {
        if (const Literal local = together(task, farEnd(0, edge)); fails(local)) {
            sum += least(m_linkTimes[edge][0]);
            m_reason.insert(m_reason.end(), {!local, lowerBound(m_linkTimes[edge][0])});
        }
    }
    return imply(atLeast(m_tasks[task].pulling, static_cast<int>(sum)), m_reason);
}

/// Under contention, all that comes to some mates from other machines passes one downlink, and on side 1 one uplink.
/// The last of them to get its data gets it no sooner than all that takes.
bool DeadlineModel::shareLink(int side, int anchor)
{
    m_windows.clear();
    const auto add = [&](int member) {
        for (const int edge : m_tasks[member].edges[side]) {
            if (fails(together(member, farEnd(side, edge))))
                m_windows.push_back({edge, least(sendable(side, edge)), -least(sendable(1 - side, edge)),
                                     least(m_linkTimes[edge][side])});
        }
    };
    add(anchor);
    std::ranges::for_each(m_tasks[anchor].mates, add);
    std::ranges::sort(m_windows, std::greater(), [](const Window& w) { return std::pair(w.start, w.task); });
    countSteps(2 * (m_windows.size() + 2) * (m_tasks[anchor].mates.size() + 4));
    return awaitLink(side, anchor) &&
           std::ranges::all_of(m_tasks[anchor].mates, [&](int mate) { return awaitLink(side, mate); });
}

/// Takes the transfers to the task itself, to the mates before it, and to those that must have their data sooner.
bool DeadlineModel::awaitLink(int side, int task)
{
    const int target = side == 0 ? m_tasks[task].supplied : m_tasks[task].start[1];
    const auto receiver = [&](const Window& window) { return farEnd(1 - side, window.task); };
    const auto inOrder = [&](const Window& window) {
        return receiver(window) == task ? Literal() : before(side, receiver(window), task);
    };
    for (const int latest : {least(target), most(target)}) {
        const auto counts = [&](const Window& window) { return window.end <= latest || holds(inOrder(window)); };
        std::int64_t work = 0;
        for (const Window& window : m_windows) {
            if (!counts(window))
                continue;
            work += window.work;
            const int end = window.start + static_cast<int>(std::min<std::int64_t>(work, DeadlineTables::kNever));
            if (end <= std::max(latest, least(target)))
                continue;
            m_reason.clear();
            for (const Window* member = m_windows.data(); member <= &window; ++member) {
                if (!counts(*member))
                    continue;
                const int edge = member->task;
                m_reason.insert(
                    m_reason.end(),
                    {atLeast(sendable(side, edge), window.start), lowerBound(m_linkTimes[edge][side]),
                     !together(receiver(*member), farEnd(side, edge)), together(task, receiver(*member)),
                     holds(inOrder(*member)) ? inOrder(*member) : atLeast(sendable(1 - side, edge), 1 - end)});
            }
            if (!imply(atLeast(target, end), m_reason))
                return false;
        }
    }
    return true;
}

bool DeadlineModel::shareMachine(int task)
{
    const std::vector<int>& mates = m_tasks[task].mates;
    const bool contention = !m_linkTimes.empty();
    if (contention && m_tables->pulled && !pullInTurn(task))
        return false;
    // The last of them on the agenda does it for all.
    if (std::ranges::any_of(mates, [this](int mate) { return m_forMachines.listed[mate] != 0; }))
        return true;
    if (contention && !(shareLink(0, task) && shareLink(1, task)))
        return false;
    if (mates.empty())
        return true;
    for (int side = 0; side < 2; ++side) {
        m_windows.clear();
        const auto add = [&](int member) {
            const TaskState& state = m_tasks[member];
            m_windows.push_back({member, least(state.start[side]), most(state.end[side]),
                                 std::int64_t{least(state.busy)} * m_tables->cores[member]});
        };
        add(task);
        std::ranges::for_each(mates, add);
        std::ranges::sort(m_windows, std::greater(), [](const Window& w) { return std::pair(w.start, w.task); });
        countSteps((m_cumulative ? 6 : 3) * m_windows.size() * (m_windows.size() + 2));
        for (const Window& window : m_windows) {
            if (!followPredecessors(side, window.task) || !fitWindows(side, window) ||
                (m_cumulative && !avoidFullTimes(side, window.task)))
                return false;
        }
    }
    return true;
}

void DeadlineModel::explainWork(int anchor, int task)
{
    m_reason.push_back(lowerBound(m_tasks[task].busy));
    m_reason.push_back(together(anchor, task));
}

/// The mates that come before a task have all their work to do between their first start and its own.
bool DeadlineModel::followPredecessors(int side, int task)
{
    const TaskState& state = m_tasks[task];
    const int capacity = most(state.capacity);
    std::int64_t work = 0;
    std::int64_t best = least(state.start[side]);
    int from = 0;
    int count = 0;
    m_chosen.clear();
    for (const Window& window : m_windows) {
        if (!holds(before(side, window.task, task)))
            continue;
        m_chosen.push_back(window.task);
        work += window.work;
        if (work >= (best + 1 - window.start) * capacity) {
            best = window.start + work / capacity;
            from = window.start;
            count = static_cast<int>(m_chosen.size());
        }
    }
    if (count == 0)
        return true;
    m_chosen.resize(count);
    m_reason.clear();
    for (const int earlier : m_chosen)
        m_reason.push_back(atLeast(m_tasks[earlier].start[side], from));
    for (const int earlier : m_chosen) {
        explainWork(task, earlier);
        m_reason.push_back(before(side, earlier, task));
    }
    m_reason.push_back(atMost(state.capacity, capacity));
    return imply(atLeast(state.start[side], static_cast<int>(best)), m_reason, count);
}

/// Edge finding. If the work of some mates does not fit between their first start and the end of `last`, one of them
/// ends later, and no sooner than all that work takes.
bool DeadlineModel::fitWindows(int side, const Window& last)
{
    const int capacity = most(m_tasks[last.task].capacity);
    std::int64_t work = 0;
    const Window* late = nullptr;
    for (const Window& window : m_windows) {
        if (window.end <= last.end)
            work += window.work;
        else if (!late || window.work > late->work)
            late = &window;
        const std::int64_t tooMuch = std::int64_t{last.end + 1 - window.start} * capacity;
        if (work == 0 || work + (late ? late->work : 0) < tooMuch)
            continue;
        const bool overloaded = work >= tooMuch;
        const int end = window.start + static_cast<int>((work + (overloaded ? 0 : late->work)) / capacity);
        if (!overloaded && end <= least(m_tasks[late->task].end[side]))
            continue;
        m_reason.assign(1, atMost(m_tasks[last.task].capacity, capacity));
        for (const Window* member = m_windows.data(); member <= &window; ++member) {
            const TaskState& state = m_tasks[member->task];
            if (member->end <= last.end)
                m_reason.push_back(atMost(state.end[side], end - 1));
            else if (overloaded || member != late)
                continue;
            m_reason.push_back(atLeast(state.start[side], window.start));
            explainWork(last.task, member->task);
        }
        if (!(overloaded ? conflict(m_reason) : imply(atLeast(m_tasks[late->task].end[side], end), m_reason)))
            return false;
    }
    return true;
}

/// Timetabling. A task that ends after a time at which its mates must fill the machine also starts after it.
bool DeadlineModel::avoidFullTimes(int side, int task)
{
    const TaskState& state = m_tasks[task];
    const auto runsAt = [&](int mate, int time) {
        return most(m_tasks[mate].start[side]) <= time && time < least(m_tasks[mate].end[side]);
    };
    for (const int candidate : state.mates) {
        const int time = std::min(least(m_tasks[candidate].end[side]), least(state.end[side])) - 1;
        if (time < least(state.start[side]) || !runsAt(candidate, time))
            continue;
        std::int64_t cores = m_tables->cores[task];
        m_reason.assign(1, atLeast(state.end[side], time + 1));
        countSteps(2 * state.mates.size());
        for (const int mate : state.mates) {
            if (cores > most(state.room) || !runsAt(mate, time))
                continue;
            cores += m_tables->cores[mate];
            m_reason.insert(m_reason.end(), {together(task, mate), atMost(m_tasks[mate].start[side], time),
                                             atLeast(m_tasks[mate].end[side], time + 1)});
        }
        if (cores <= most(state.room))
            continue;
        m_reason.push_back(atMost(state.room, static_cast<int>(cores - 1)));
        if (!imply(atLeast(state.start[side], time + 1), m_reason))
            return false;
    }
    return true;
}

/// The tasks that run within a zone, between some start and some end, have only its machines for their work.
bool DeadlineModel::shareZone(const Zone& zone)
{
    constexpr std::size_t mostEnds = 6;
    const auto workOf = [&](int task) {
        return zone.work[task] + zone.leastPrice * least(m_tasks[task].pulling) * m_tables->cores[task];
    };
    m_windows.clear();
    m_chosen.clear();
    for (int task = 0; task < std::ssize(m_tasks); ++task) {
        if (!holds(zone.has[task]))
            continue;
        m_windows.push_back({task, least(m_tasks[task].start[0]), most(m_tasks[task].end[0]), workOf(task)});
        m_chosen.push_back(m_windows.back().end);
    }
    countSteps(m_tasks.size() + 20 * m_windows.size());
    std::ranges::sort(m_windows, std::greater(), [](const Window& w) { return std::pair(w.start, w.task); });
    std::ranges::sort(m_chosen, std::greater());
    // Of the windows, the one with the least room to spare.
    std::int64_t spare = std::numeric_limits<std::int64_t>::max();
    int from = 0;
    int until = 0;
    for (std::size_t index = 0; index < m_chosen.size(); index += 1 + m_chosen.size() / mostEnds) {
        const int end = m_chosen[index];
        std::int64_t work = 0;
        for (const Window& window : m_windows) {
            if (window.end > end)
                continue;
            work += window.work;
            if (const std::int64_t left = (end + 1 - window.start) * zone.capacity - work; left <= spare)
                std::tie(spare, from, until) = std::tuple(left, window.start, end);
        }
    }
    const auto explain = [&](int task) {
        const TaskState& state = m_tasks[task];
        m_reason.insert(m_reason.end(),
                        {atLeast(state.start[0], from), atMost(state.end[0], until), lowerBound(state.pulling)});
    };
    const auto explainAll = [&] {
        m_reason.clear();
        for (const Window& window : m_windows) {
            if (window.start >= from && window.end <= until) {
                m_reason.push_back(zone.has[window.task]);
                explain(window.task);
            }
        }
    };
    if (spare < 0) {
        explainAll();
        return conflict(m_reason);
    }
    for (int task = 0; task < std::ssize(m_tasks); ++task) {
        if (isOpen(zone.has[task]) && workOf(task) > spare && least(m_tasks[task].start[0]) >= from &&
            most(m_tasks[task].end[0]) <= until) {
            explainAll();
            explain(task);
            return imply(!zone.has[task], m_reason);
        }
    }
    return true;
}

} // namespace cloudloom
