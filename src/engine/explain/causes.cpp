#include "engine/explain/causes.h"

#include "engine/analysis/metrics.h"
#include "engine/analysis/power.h"
#include "engine/narration/brief.h"

#include <numeric>

namespace cloudloom {
namespace {

/// A smaller share of the stated time is not worth a word.
constexpr double kLeastOverrun = 0.01;

/// Those of the sorted entries whose time is this one, within the tolerance.
auto entriesAt(const auto& entries, double time, auto&& timeOf)
{
    return std::ranges::equal_range(entries, time, clearlyLess, timeOf);
}

/// What a task gained by a start later than its VM and its parents allowed. Empty if it gained nothing.
struct WaitGain {
    Text label;
    std::string sentence;
};

WaitGain gainOfWait(const Problem& problem, const Schedule& schedule, int task, const Cause& cause)
{
    const Attempt& ran = schedule.tasks[task];
    const int host = schedule.placementOf(ran.vm, ran.start).host;
    if (host == kNone || (cause.kind != Cause::HeldBack && cause.kind != Cause::Lease && cause.kind != Cause::Turn))
        return {};
    const HostInfo& info = problem.platform().hosts()[host];
    const Signal& carbon = problem.scenario().datacenters[info.ref.datacenter].carbon;
    if (carbon.empty() && info.spec->sleepAfter == kAbsent)
        return {};
    const std::vector<int> hostOf = schedule.hosts(problem.vmCount());
    double earliest = std::max(readyTime(problem, schedule, task), problem.vm(ran.vm).spec->bootTime);
    double hostIdle = 0;
    forEachAttempt(schedule, [&](const Attempt& other) {
        if (other.vm == kNone || hostOf[other.vm] != host || !clearlyLess(other.start, ran.start))
            return;
        hostIdle = std::max(hostIdle, other.finish);
        if (other.vm == ran.vm && !clearlyLess(ran.start, other.finish))
            earliest = std::max(earliest, other.finish);
    });
    const SignalReader reader(carbon);
    const double seconds = ran.finish - ran.start;
    const double then = brief(seconds > 0 ? reader.sumOver(ran.start, ran.finish) / seconds : 0);
    const double before = brief(seconds > 0 ? reader.sumOver(earliest, earliest + seconds) / seconds : 0);
    if (then < before)
        return {
            Text::tr("Cleaner power"),
            Text::tr("The wait gave it cleaner power: %1 g/kWh on average, in place of %2 g/kWh with a start at %3 s.")
                .arg(then, before, brief(earliest))};
    if (const double asleep = hostIdle + info.spec->sleepAfter; clearlyLess(asleep, ran.start))
        return {{}, Text::tr("Its host slept from %1 s until then.").arg(brief(asleep))};
    return {};
}

} // namespace

Causes::Causes(const Problem& problem, const Schedule& schedule)
    : m_problem(problem), m_schedule(schedule), m_byStart(problem.taskCount()), m_downtimes(schedule.downtimes)
{
    std::iota(m_byStart.begin(), m_byStart.end(), 0);
    std::ranges::stable_sort(m_byStart, {}, [&](int task) { return schedule.tasks[task].start; });
    findDepartures();
    for (const Transfer& transfer : schedule.transfers) {
        if (transfer.kind == TransferKind::Edge && !transfer.cut &&
            clearlyLess(transfer.start, schedule.tasks[transfer.task].start))
            m_data.emplace(transfer.task, &transfer);
    }
    for (int number = problem.taskCount(); number < schedule.attemptCount(); ++number) {
        if (schedule.lossOf(number).cause != Loss::Beaten)
            m_lost.emplace(schedule.attempt(number).task, number);
    }
    std::ranges::stable_sort(m_downtimes, {}, &Downtime::from);
}

void Causes::findDepartures()
{
    std::vector<Departure> entries;
    for (int number = 0; number < m_schedule.attemptCount(); ++number) {
        if (const Attempt& ran = m_schedule.attempt(number); clearlyLess(ran.start, ran.finish)) {
            const bool lost = number >= m_problem.taskCount() && m_schedule.lossOf(number).cause != Loss::Beaten;
            entries.push_back({ran.start, ran.vm, ran.task, kNone});
            m_departures.push_back({ran.finish, ran.vm, ran.task, lost ? number : kNone});
        }
    }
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

const Transfer* Causes::lastDataOf(const Attempt& ran) const
{
    const Transfer* last = nullptr;
    for (auto [at, end] = m_data.equal_range(ran.task); at != end; ++at) {
        const Transfer* data = at->second;
        if (data->to == ran.vm && clearlyLess(data->start, ran.start) && nearlyEqual(data->end, ran.start) &&
            (!last || data->end > last->end))
            last = data;
    }
    return last;
}

const Downtime* Causes::repairBefore(const Attempt& ran) const
{
    // An on-demand VM boots again first.
    const VmPlacement placed = m_schedule.placementOf(ran.vm, ran.start);
    const double since = nearlyEqual(placed.up, ran.start) ? placed.from : ran.start;
    const std::span<const Downtime> downtimes = m_schedule.downtimesOf(ran.vm);
    for (const double time : {ran.start, since}) {
        if (const auto found = entriesAt(downtimes, time, &Downtime::to);
            !found.empty() && found.front().to != kInfinity)
            return &found.front();
    }
    return nullptr;
}

int Causes::vmLostAt(double time) const
{
    const auto found = entriesAt(m_downtimes, time, &Downtime::from);
    return found.empty() ? kNone : found.front().vm;
}

std::vector<int> Causes::lostBefore(const Attempt& ran) const
{
    std::vector<int> numbers;
    for (auto [at, end] = m_lost.equal_range(ran.task); at != end && &m_schedule.attempt(at->second) != &ran; ++at) {
        if (!clearlyLess(ran.start, m_schedule.attempt(at->second).finish))
            numbers.push_back(at->second);
    }
    return numbers;
}

std::optional<Cause> Causes::setbackOf(const Attempt& ran) const
{
    const std::vector<int> lost = lostBefore(ran);
    if (!lost.empty() && nearlyEqual(m_schedule.attempt(lost.back()).finish, ran.start)) {
        return m_schedule.lossOf(lost.back()).cause == Loss::Failed
                   ? Cause{Cause::Failed, kNone, lost.back()}
                   : Cause{Cause::Killed, kNone, lost.back(), m_schedule.attempt(lost.back()).vm};
    }
    return repairBefore(ran) ? std::optional(Cause{Cause::Repair, kNone, kNone, ran.vm}) : std::nullopt;
}

std::optional<Cause> Causes::obstacleOf(const Attempt& ran) const
{
    const int task = ran.task;
    const auto justThen = [&](double time) { return nearlyEqual(time, ran.start); };
    if (ran.start == 0)
        return Cause{Cause::Nothing};
    if (const auto setback = setbackOf(ran))
        return setback;
    if (const Transfer* data = lastDataOf(ran)) {
        const bool resent = clearlyLess(m_schedule.tasks[data->source].finish, data->start);
        return Cause{Cause::ParentData, data->source, kNone, resent ? vmLostAt(data->start) : kNone};
    }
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
            return Cause{Cause::BusyVm, departure.task, departure.lostAttempt};
    }
    return std::nullopt;
}

std::optional<Cause> Causes::lateLeaseOf(const Attempt& ran) const
{
    const VmPlacement placed = m_schedule.placementOf(ran.vm, ran.start);
    if (!m_problem.vm(ran.vm).onDemand() || !nearlyEqual(placed.up, ran.start))
        return std::nullopt;
    if (const int lost = vmLostAt(placed.from); lost != kNone)
        return Cause{Cause::Moved, kNone, kNone, lost};
    // A release makes room within a type's limit, or on a host.
    for (const Departure& departure : entriesAt(m_departures, placed.from, &Departure::time)) {
        if (nearlyEqual(m_schedule.placementOf(departure.vm, m_schedule.tasks[departure.task].start).until,
                        placed.from))
            return Cause{Cause::Lease, departure.task};
    }
    return Cause{Cause::Lease};
}

Cause Causes::causeOf(const Attempt& ran) const
{
    if (const auto obstacle = obstacleOf(ran))
        return *obstacle;
    if (const int lost = vmLostAt(ran.start); lost != kNone)
        return {Cause::Moved, kNone, kNone, lost};
    Cause cause{Cause::HeldBack};
    for (const int other : entriesAt(m_byStart, ran.start, [this](int at) { return m_schedule.tasks[at].start; })) {
        const bool sameVm = m_schedule.tasks[other].vm == ran.vm;
        if ((sameVm || cause.other == kNone) && obstacleOf(m_schedule.tasks[other])) {
            cause = {Cause::Turn, other};
            if (sameVm)
                return cause;
        }
    }
    if (const auto lease = lateLeaseOf(ran))
        return *lease;
    if (const auto left = entriesAt(m_departures, ran.start, &Departure::time); cause.other == kNone && !left.empty())
        cause = {Cause::HeldBack, left.front().task, left.front().lostAttempt};
    return cause;
}

std::vector<int> Causes::criticalChain() const
{
    std::vector<int> chain;
    // Tasks of no length can be each other's cause.
    std::vector<bool> seen(m_schedule.attemptCount());
    auto number =
        static_cast<int>(std::ranges::max_element(m_schedule.tasks, {}, &Attempt::finish) - m_schedule.tasks.begin());
    while (number != kNone && !seen[number]) {
        seen[number] = true;
        // It leads through an attempt that failed, to what that one waited for.
        if (number < m_problem.taskCount())
            chain.push_back(number);
        const Cause cause = causeOf(m_schedule.attempt(number));
        number = cause.lostAttempt == kNone ? cause.other : cause.lostAttempt;
        if (cause.vm != kNone)
            break;
    }
    std::ranges::reverse(chain);
    return chain;
}

double Causes::timeFactor(int task) const
{
    const Attempt& ran = m_schedule.tasks[task];
    const double stated = m_problem.computeSeconds(task, ran.vm);
    if (stated == 0 || (m_problem.details(task).overrun == 1 && !m_problem.scenario().uncertainty.runtime.any()))
        return 1;
    double factor = ran.computedSeconds / stated;
    for (const int number : lostBefore(ran)) {
        if (const double saved = m_schedule.lossOf(number).savedSeconds; saved > 0)
            factor += saved / m_problem.computeSeconds(task, m_schedule.attempt(number).vm);
    }
    return factor;
}

bool Causes::isOverrun(const Cause& cause) const
{
    const bool forItsEnd =
        cause.kind == Cause::Parent || cause.kind == Cause::ParentData || cause.kind == Cause::BusyVm;
    return forItsEnd && cause.lostAttempt == kNone && cause.vm == kNone && timeFactor(cause.other) >= 1 + kLeastOverrun;
}

std::string Causes::label(int task) const
{
    constexpr std::array labels{Text::tr("Nothing"),
                                Text::tr("Its arrival"),
                                Text::tr("Its parent %1"),
                                Text::tr("The data of %1"),
                                Text::tr("The VM's boot"),
                                Text::tr("%1 to leave the VM"),
                                Text::tr("Its turn after %1"),
                                Text::tr("The algorithm"),
                                Text::tr("The VM's lease"),
                                Text::tr("A new attempt, after %1 went down"),
                                Text::tr("A new attempt, after one that failed"),
                                Text::tr("The repair of %1"),
                                Text::tr("Its move, after %1 went down")};
    const Cause cause = of(task);
    if (cause.kind == Cause::HeldBack && cause.other == kNone && m_problem.uses(Feature::Carbon)) {
        if (std::string gain = gainOfWait(m_problem, m_schedule, task, cause).label.str(); !gain.empty())
            return gain;
    }
    const std::string vm = cause.vm == kNone ? "" : m_problem.vm(cause.vm).id();
    const std::string plain = labels[cause.kind].arg(cause.other == kNone ? vm : m_problem.taskId(cause.other));
    if (cause.kind == Cause::ParentData && cause.vm != kNone)
        return Text::tr("%1, sent again after %2 went down").arg(plain, vm);
    return isOverrun(cause)
               ? Text::tr("%1 (%2% longer than stated)").arg(plain, std::round(100 * (timeFactor(cause.other) - 1)))
               : plain;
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
        const Transfer& data = *lastDataOf(ran);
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
    case Cause::Killed:
        return Text::tr("%1 started again on %2 at %3 s, when %4 went down and killed its attempt there.")
            .arg(name, vm, start, m_problem.vm(cause.vm).id());
    case Cause::Failed:
        return Text::tr("%1 started again on %2 at %3 s, when its attempt before had failed.").arg(name, vm, start);
    case Cause::Repair:
        return Text::tr("%1 started on %2 at %3 s, after the repair of that VM, which was down from %4 s to %5 s.")
            .arg(name, vm, start, brief(repairBefore(ran)->from), brief(repairBefore(ran)->to));
    case Cause::Moved:
        return Text::tr("%1 started on %2 at %3 s. It came there because %4 had gone down.")
            .arg(name, vm, start, m_problem.vm(cause.vm).id());
    case Cause::HeldBack:
        break;
    }
    if (cause.lostAttempt != kNone)
        return Text::tr("%1 started on %2 at %3 s. There was room before, but the algorithm held it back until an "
                        "attempt of %4 was lost.")
            .arg(name, vm, start, other);
    return (other.empty() ? Text::tr("%1 started on %2 at %3 s. There was room before, but the algorithm held it back.")
                          : Text::tr("%1 started on %2 at %3 s. There was room before, but the algorithm held it back "
                                     "until %4 had finished."))
        .arg(name, vm, start, other);
}

Names Causes::historyOf(int task) const
{
    const Cause cause = of(task);
    Names sentences;
    if (const WaitGain gain = gainOfWait(m_problem, m_schedule, task, cause); !gain.sentence.empty())
        sentences.push_back(gain.sentence);
    if (cause.kind == Cause::ParentData && cause.vm != kNone)
        sentences.push_back(
            Text::tr("The data was sent there only when %1 had gone down.").arg(m_problem.vm(cause.vm).id()));
    if (isOverrun(cause)) {
        const double stated = m_problem.computeSeconds(cause.other, m_schedule.tasks[cause.other].vm);
        sentences.push_back(
            Text::tr("%1 took longer than stated: %2 s of computing instead of %3 s.")
                .arg(m_problem.taskId(cause.other), brief(stated * timeFactor(cause.other)), brief(stated)));
    }
    const std::vector<int> lost = lostBefore(m_schedule.tasks[task]);
    if (lost.empty())
        return sentences;
    if (const Attempt& last = m_schedule.attempt(lost.back()); cause.lostAttempt != lost.back()) {
        sentences.push_back((m_schedule.lossOf(lost.back()).cause == Loss::Failed
                                 ? Text::tr("The attempt of %1 on %2 had failed at %3 s.")
                                 : Text::tr("The attempt of %1 on %2 was killed at %3 s, when that VM went down."))
                                .arg(m_problem.taskId(task), m_problem.vm(last.vm).id(), brief(last.finish)));
    }
    double computed = 0;
    double saved = 0;
    for (const int number : lost) {
        computed += m_schedule.attempt(number).computedSeconds;
        saved += m_schedule.lossOf(number).savedSeconds;
    }
    sentences.push_back(Text::tr("This is attempt %1, and %2 s of computing were lost before it.")
                            .arg(lost.size() + 1, brief(std::max(computed - saved, 0.0))));
    if (saved > 0)
        sentences.push_back(Text::tr("It resumed from a checkpoint, which had saved %1 s.").arg(brief(saved)));
    return sentences;
}

std::string Causes::describe(int task) const
{
    const Attempt& ran = m_schedule.tasks[task];
    double paused = 0;
    for (const Checkpoint& pause : m_schedule.checkpoints) {
        if (pause.task == task && pause.vm == ran.vm && pause.start >= ran.start)
            paused += pause.end - pause.start;
    }
    const double computing = ran.computeEnd - ran.computeStart - paused;
    Names sentences = historyOf(task);
    sentences.insert(sentences.begin(), reasonFor(task));
    if (ran.computeStart > ran.start)
        sentences.push_back(Text::tr("It fetched data for %1 s.").arg(brief(ran.computeStart - ran.start)));
    const double alone = ran.computedSeconds;
    sentences.push_back(clearlyLess(ran.computeStart + alone + paused, ran.computeEnd)
                            ? Text::tr("It computed for %1 s on shared cores; alone it would take %2 s.")
                                  .arg(brief(computing), brief(alone))
                            : Text::tr("It computed for %1 s.").arg(brief(alone)));
    if (const double factor = timeFactor(task); std::abs(factor - 1) >= kLeastOverrun)
        sentences.push_back(Text::tr("In all it needed %1% of its stated time, which is %2 s.")
                                .arg(std::round(100 * factor), brief(m_problem.computeSeconds(task, ran.vm))));
    if (paused > 0)
        sentences.push_back(Text::tr("It paused for %1 s to take checkpoints.").arg(brief(paused)));
    if (ran.finish > ran.computeEnd)
        sentences.push_back(Text::tr("It sent its output for %1 s.").arg(brief(ran.finish - ran.computeEnd)));
    return join(sentences, " ");
}

} // namespace cloudloom
