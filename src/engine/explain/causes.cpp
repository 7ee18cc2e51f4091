#include "engine/explain/causes.h"

#include "engine/analysis/metrics.h"
#include "engine/narration/brief.h"

#include <numeric>

namespace cloudloom {
namespace {

/// Those of the sorted entries whose time is this one, within the tolerance.
auto entriesAt(const auto& entries, double time, auto&& timeOf)
{
    return std::ranges::equal_range(entries, time, clearlyLess, timeOf);
}

} // namespace

Causes::Causes(const Problem& problem, const Schedule& schedule)
    : m_problem(problem), m_schedule(schedule), m_byStart(problem.taskCount())
{
    std::iota(m_byStart.begin(), m_byStart.end(), 0);
    std::ranges::stable_sort(m_byStart, {}, [&](int task) { return schedule.tasks[task].start; });
    findDepartures();
    for (const Transfer& transfer : schedule.transfers) {
        if (transfer.kind != TransferKind::Edge || !clearlyLess(transfer.start, schedule.tasks[transfer.task].start))
            continue;
        const Transfer*& last = m_lastData[transfer.task];
        if (!transfer.cut && (!last || transfer.end > last->end))
            last = &transfer;
    }
}

void Causes::findDepartures()
{
    std::vector<Departure> entries;
    forEachAttempt(m_schedule, [&](const Attempt& ran) {
        if (clearlyLess(ran.start, ran.finish)) {
            entries.push_back({ran.start, ran.vm, ran.task});
            m_departures.push_back({ran.finish, ran.vm, ran.task});
        }
    });
    std::ranges::stable_sort(entries, {}, &Departure::time);
    std::ranges::stable_sort(m_departures, {}, &Departure::time);
    std::vector<Resources> held(m_problem.vmCount());
    auto entry = entries.begin();
    for (Departure& departure : m_departures) {
        for (; entry != entries.end() && clearlyLess(entry->time, departure.time); ++entry)
            held[entry->vm] = held[entry->vm] + m_problem.demand(entry->task);
        departure.held = held[departure.vm];
        held[departure.vm] = released(departure.held, m_problem.demand(departure.task));
    }
}

std::optional<Cause> Causes::obstacleOf(int task) const
{
    const Attempt& ran = m_schedule.tasks[task];
    const auto justThen = [&](double time) { return nearlyEqual(time, ran.start); };
    if (ran.start == 0)
        return Cause{Cause::Nothing};
    if (const auto data = m_lastData.find(task);
        data != m_lastData.end() && data->second && justThen(data->second->end))
        return Cause{Cause::ParentData, data->second->source};
    if (justThen(readyTime(m_problem, m_schedule, task))) {
        const std::span<const Dependency> edges = m_problem.graph().incoming(task);
        const auto last = std::ranges::find_if(
            edges, [&](const Dependency& edge) { return justThen(m_schedule.tasks[edge.parent].finish); });
        return last != edges.end() ? Cause{Cause::Parent, last->parent} : Cause{Cause::Arrival};
    }
    // A plan's VM boots just in time for its first task, and so delays it only if it could not boot earlier.
    const VmPlacement placed = m_schedule.placementOf(ran.vm, ran.start);
    if (placed.up > placed.from && justThen(placed.up) &&
        (m_problem.onDemand() == OnDemand::ByDispatcher || justThen(m_problem.vm(ran.vm).spec->bootTime)))
        return Cause{Cause::Boot};
    const VmInfo& vm = m_problem.vm(ran.vm);
    for (const Departure& departure : entriesAt(m_departures, ran.start, &Departure::time)) {
        if (departure.vm == ran.vm && !fitsWithin(departure.held + m_problem.demand(task), vm.capacity))
            return Cause{Cause::BusyVm, departure.task};
    }
    return std::nullopt;
}

std::optional<Cause> Causes::lateLeaseOf(int task) const
{
    const Attempt& ran = m_schedule.tasks[task];
    const VmPlacement placed = m_schedule.placementOf(ran.vm, ran.start);
    if (!m_problem.vm(ran.vm).onDemand() || !nearlyEqual(placed.up, ran.start))
        return std::nullopt;
    // A release makes room within a type's limit, or on a host.
    for (const Departure& departure : entriesAt(m_departures, placed.from, &Departure::time)) {
        if (nearlyEqual(m_schedule.placementOf(departure.vm, m_schedule.tasks[departure.task].start).until,
                        placed.from))
            return Cause{Cause::Lease, departure.task};
    }
    return Cause{Cause::Lease};
}

Cause Causes::of(int task) const
{
    if (const auto obstacle = obstacleOf(task))
        return *obstacle;
    const Attempt& ran = m_schedule.tasks[task];
    Cause cause{Cause::HeldBack};
    for (const int other : entriesAt(m_byStart, ran.start, [this](int at) { return m_schedule.tasks[at].start; })) {
        const bool sameVm = m_schedule.tasks[other].vm == ran.vm;
        if ((sameVm || cause.other == kNone) && obstacleOf(other)) {
            cause = {Cause::Turn, other};
            if (sameVm)
                return cause;
        }
    }
    if (const auto lease = lateLeaseOf(task))
        return *lease;
    if (const auto left = entriesAt(m_departures, ran.start, &Departure::time); cause.other == kNone && !left.empty())
        cause.other = left.front().task;
    return cause;
}

std::vector<int> Causes::criticalChain() const
{
    std::vector<int> chain;
    // Tasks of no length can be each other's cause.
    std::vector<bool> seen(m_problem.taskCount());
    auto task =
        static_cast<int>(std::ranges::max_element(m_schedule.tasks, {}, &Attempt::finish) - m_schedule.tasks.begin());
    for (; task != kNone && !seen[task]; task = of(task).other) {
        seen[task] = true;
        chain.push_back(task);
    }
    std::ranges::reverse(chain);
    return chain;
}

std::string Causes::label(int task) const
{
    constexpr std::array labels{
        Text::tr("Nothing"),           Text::tr("Its arrival"),   Text::tr("Its parent %1"),
        Text::tr("The data of %1"),    Text::tr("The VM's boot"), Text::tr("%1 to leave the VM"),
        Text::tr("Its turn after %1"), Text::tr("The algorithm"), Text::tr("The VM's lease")};
    const Cause cause = of(task);
    return labels[cause.kind].arg(cause.other == kNone ? "" : m_problem.taskId(cause.other));
}

std::string Causes::reasonFor(int task) const
{
    const Cause cause = of(task);
    const Attempt& ran = m_schedule.tasks[task];
    const std::string name = m_problem.taskId(task);
    const std::string vm = m_problem.vm(ran.vm).id();
    const std::string other = cause.other == kNone ? "" : m_problem.taskId(cause.other);
    const double start = brief(ran.start);
    const double ready = brief(readyTime(m_problem, m_schedule, task));
    switch (cause.kind) {
    case Cause::Nothing:
        return Text::tr("%1 started on %2 at 0 s, with nothing to wait for.").arg(name, vm);
    case Cause::Arrival:
        return Text::tr("%1 started on %2 at %3 s, as soon as it arrived.").arg(name, vm, start);
    case Cause::Parent:
        return Text::tr("%1 started on %2 at %3 s, as soon as its parent %4 had finished.").arg(name, vm, start, other);
    case Cause::ParentData: {
        const Transfer& data = *m_lastData.at(task);
        return Text::tr("%1 started on %2 at %3 s, when the data of its parent %4 arrived: %5 MB that left %6 at %7 s.")
            .arg(name, vm, start, other, brief(data.size), m_problem.vm(data.from).id(), brief(data.start));
    }
    case Cause::Boot:
        return Text::tr("%1 started on %2 at %3 s, when that VM had booted. It was ready at %4 s.")
            .arg(name, vm, start, ready);
    case Cause::BusyVm:
        return Text::tr("%1 started on %2 at %3 s, when %4 left room for it there. It was ready at %5 s.")
            .arg(name, vm, start, other, ready);
    case Cause::Turn:
        return Text::tr("%1 started on %2 at %3 s. There was room before, but its turn came only when %4 could start.")
            .arg(name, vm, start, other);
    case Cause::Lease:
        return (other.empty()
                    ? Text::tr("%1 started on %2 at %3 s. It was ready at %4 s, but that VM was leased only at %5 s.")
                    : Text::tr("%1 started on %2 at %3 s. It was ready at %4 s, but that VM was leased only at %5 s, "
                               "when %6 had finished."))
            .arg(name, vm, start, ready, brief(m_schedule.placementOf(ran.vm, ran.start).from), other);
    case Cause::HeldBack:
        break;
    }
    return (other.empty() ? Text::tr("%1 started on %2 at %3 s. There was room before, but the algorithm held it back.")
                          : Text::tr("%1 started on %2 at %3 s. There was room before, but the algorithm held it back "
                                     "until %4 had finished."))
        .arg(name, vm, start, other);
}

std::string Causes::describe(int task) const
{
    const Attempt& ran = m_schedule.tasks[task];
    const double computing = ran.computeEnd - ran.computeStart;
    Names sentences{reasonFor(task)};
    if (ran.computeStart > ran.start)
        sentences.push_back(Text::tr("It fetched data for %1 s.").arg(brief(ran.computeStart - ran.start)));
    const double alone = ran.computedSeconds;
    sentences.push_back(clearlyLess(ran.computeStart + alone, ran.computeEnd)
                            ? Text::tr("It computed for %1 s on shared cores; alone it would take %2 s.")
                                  .arg(brief(computing), brief(alone))
                            : Text::tr("It computed for %1 s.").arg(brief(alone)));
    if (ran.finish > ran.computeEnd)
        sentences.push_back(Text::tr("It sent its output for %1 s.").arg(brief(ran.finish - ran.computeEnd)));
    return join(sentences, " ");
}

} // namespace cloudloom
