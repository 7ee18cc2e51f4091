#include "engine/simulation/simulation.h"

#include "engine/simulation/breakdowns.h"
#include "engine/simulation/dispatcher.h"
#include "engine/simulation/fleet.h"
#include "engine/simulation/free_cores.h"
#include "engine/simulation/prefetch.h"
#include "engine/simulation/routes.h"
#include "engine/simulation/services.h"
#include "engine/simulation/timer_queue.h"
#include "engine/simulation/transfers.h"

#include <stdexcept>

namespace cloudloom {
namespace {

class Simulator final : public Simulation, Cloud {
public:
    Simulator(const World& world, std::span<const int> destinations, Progress& progress,
              std::span<const int> assignment);

    const Events* advance() override;
    Cloud& cloud() override { return *this; }
    bool allFinished() const override { return m_finished == m_toFinish; }
    Schedule takeSchedule() override;

    bool apply(const CloudAction& action) override
    {
        return std::visit([this](const auto& each) { return perform(each); }, action);
    }
    double now() const override { return m_now; }
    VmState state(int vm) const override { return m_fleet.state(vm); }
    double upFrom(int vm) const override
    {
        return state(vm) == VmState::Up ? m_now : (state(vm) == VmState::Booting ? m_fleet.upAt(vm) : kInfinity);
    }
    std::span<const int> liveVms() const override { return m_fleet.live(); }
    const Resources& held(int vm) const override { return m_vms[vm].held; }
    bool hasRoom(int task, int vm) const override;
    bool accepts(int task, int vm) const override;
    int firstWithRoom(int task, int fromVm) const override;
    int mostFreeCores() const override { return m_freeCores.most(); }
    bool holdsDataset(int vm, int dataset) const override { return m_datasets[dataset].holders.contains(vm); }
    std::span<const int> holdersOf(int dataset) const override { return m_datasets[dataset].holdersInTurn; }
    const Services* services() const override { return m_services.get(); }

private:
    enum class Step { PullEdges, Input, Datasets, Checkpoint, Resume, Output, Finish };

    /// How far an attempt has come.
    struct Course {
        Step next = Step::PullEdges;
        int datasetsRead = 0;
        int awaited = 0;
        /// The dataset that it waits for.
        int dataset = kNone;
        /// The seconds of computing up to its next checkpoint or its end, or -1 between two stretches; and those after
        /// them.
        double stretch = -1;
        double left = 0;
        /// When the stretch began: by the clock or, on a time-shared VM, by the progress of its EqualShares.
        double since = 0;
        /// Its place in those.
        double mark = 0;
        double savedSeconds = 0;
        /// In the schedule, while it is taken.
        int checkpoint = kNone;
        int sibling = kNone;
    };

    /// An attempt under way. Slots are used again, so a timer carries the slot's stamp.
    struct Running : Course {
        /// Its task is kNone while the slot is free.
        Attempt attempt;
        std::vector<int> transfers;
        int stamp = 0;
    };

    struct Machine {
        Resources held;
        EqualShares computing;
        int stamp = 0;
    };

    /// A dataset on its way to a VM, for all the attempts there that read it.
    struct Download {
        int transfer = kNone;
        std::vector<int> slots;
    };

    struct Replicas {
        std::set<int> holders;
        std::vector<int> holdersInTurn;
        /// By VM.
        std::map<int, Download> downloads;
    };

    // Values of m_waiting, beyond the count of what a task still waits for.
    static constexpr int kRunnable = 0;
    static constexpr int kFinished = -1;

    bool perform(const StartTask& action);
    bool perform(const LeaseVm& action) { return boot(action.vm, true); }
    bool perform(const BootVm& action) { return boot(action.vm, false); }
    bool perform(const ReleaseVm& action);
    bool perform(const Redirect& action);
    bool perform(const MigrateVm& action);
    bool perform(const WakeAt& action);

    void countWork()
    {
        if (m_work++ % 64 == 0)
            m_progress.report(static_cast<double>(m_finished) / m_toFinish);
    }

    bool due(double time) const { return !clearlyLess(m_now, time); }
    double nextArrival() const;
    double nextEvent();
    void settleInstant();
    void fire(const Timer& timer);
    void beginLoadStep(int step);
    void endTransfer(int transfer);
    void proceed(int slot);
    bool fetchNextDataset(int slot);
    int beginDownload(int task, int dataset, int vm);
    void leaveDownload(int slot);
    void compute(int slot);
    void beginCheckpoint(int slot);
    void saveWork(Running& running);
    void finish(int slot);
    bool push(const Dependency& edge);
    void cancel(int slot, Loss::Cause cause);
    void kill(int slot, Loss::Cause cause);
    void release(int slot, bool cancelled, bool killed = false);
    void breakDown(const Target& target);
    void repair(const Target& target);
    void countMishap(bool setback);
    int send(Transfer transfer, int slot);
    void oneLessToWaitFor(int task);
    void heldChanged(int vm);
    void retime(int vm);
    bool boot(int vm, bool paidFromNow);
    void stateChanged(int vm);

    World m_world;
    const Problem& m_problem;
    const Uncertainty& m_uncertainty;
    Progress& m_progress;
    unsigned m_work = 0;
    bool m_begun = false;
    std::span<const int> m_destinations;
    bool m_push;
    double m_now = 0;
    Schedule m_schedule;
    Events m_events;
    TimerQueue m_timers;

    std::vector<int> m_byArrival;
    std::size_t m_arrived = 0;
    std::vector<int> m_waiting;
    std::vector<int> m_firstSlot;
    /// Tasks, or the load steps of services.
    int m_finished = 0;
    int m_toFinish;
    std::vector<Running> m_running;
    std::vector<int> m_freeSlots;
    std::vector<int> m_advancing;

    std::vector<Machine> m_vms;
    FreeCores m_freeCores;
    Fleet m_fleet;
    Breakdowns m_breakdowns;
    /// By task: the share of it that no checkpoint has saved, and its attempts that have failed. Each is empty unless
    /// needed.
    std::vector<double> m_unsaved;
    std::vector<int> m_failedAttempts;
    /// The transfers that were pushed to each task, if tasks may be redirected.
    std::unordered_multimap<int, int> m_pushes;
    /// Failures, kills and checkpoints in all, and setbacks since work was last finished or saved.
    int m_mishaps = 0;
    int m_setbacks = 0;
    Transfers m_transfers;
    /// The slot that waits for each transfer; kNone for pushed data and for datasets.
    std::vector<int> m_receivers;
    std::vector<int> m_endedTransfers;
    std::vector<Replicas> m_datasets;
    std::unique_ptr<Services> m_services;
};

Simulator::Simulator(const World& world, std::span<const int> destinations, Progress& progress,
                     std::span<const int> assignment)
    : m_world(world),
      m_problem(world.stated()),
      m_uncertainty(world.uncertainty()),
      m_progress(progress),
      m_destinations(destinations),
      m_push(edgeDataUnder(destinations, m_problem) == EdgeData::Push),
      m_waiting(m_problem.taskCount()),
      m_firstSlot(m_problem.taskCount(), kNone),
      m_toFinish(m_problem.taskCount() + m_problem.loadSteps()),
      m_vms(m_problem.vmCount()),
      m_freeCores(m_problem.vmCount()),
      m_fleet(m_problem, assignment),
      m_breakdowns(m_world),
      m_transfers(m_problem.platform())
{
    const Problem& problem = m_problem;
    std::vector<double> arrivals(problem.taskCount());
    for (int task = 0; task < problem.taskCount(); ++task) {
        arrivals[task] = problem.task(task).arrival;
        m_waiting[task] = static_cast<int>(problem.graph().incoming(task).size()) + 1;
    }
    m_byArrival = sortedIndexes(arrivals);
    for (const DatasetInfo& dataset : problem.datasets())
        m_datasets.push_back({{dataset.replicas.begin(), dataset.replicas.end()}, dataset.replicas});
    m_schedule.tasks.resize(problem.taskCount());
    if (m_uncertainty.checkpoint.any())
        m_unsaved.resize(problem.taskCount(), 1);
    if (m_uncertainty.taskFailure > 0)
        m_failedAttempts.resize(problem.taskCount());
    if (problem.hasServices()) {
        m_services = std::make_unique<Services>(problem);
        m_timers.push({0, TimerKind::LoadStep, 0, 0});
        return;
    }
    for (const int vm : m_fleet.live())
        stateChanged(vm);
}

const Events* Simulator::advance()
{
    m_events.ended.clear();
    m_events.booted.clear();
    m_events.runnable.clear();
    m_events.woken = false;
    m_events.failed.clear();
    m_events.repaired = false;
    m_events.loadStep = false;
    while (m_events.empty() && !allFinished()) {
        const double next = std::exchange(m_begun, true) ? nextEvent() : 0;
        if (next == kInfinity)
            return nullptr;
        if (!due(next))
            m_now = next;
        countWork();
        settleInstant();
    }
    if (allFinished())
        return nullptr;
    if (m_events.ended.size() > 1)
        std::ranges::sort(m_events.ended, {}, [](const AttemptEnd& end) { return std::pair(end.task, end.vm); });
    std::ranges::sort(m_events.booted);
    std::ranges::sort(m_events.failed);
    m_events.failed.erase(std::unique(m_events.failed.begin(), m_events.failed.end()), m_events.failed.end());
    if (!std::ranges::is_sorted(m_events.runnable))
        std::ranges::sort(m_events.runnable);
    return &m_events;
}

Schedule Simulator::takeSchedule()
{
    m_schedule.transfers = m_transfers.takeRecord();
    m_fleet.finish(m_now, m_schedule);
    if (m_services)
        m_services->finish(m_schedule);
    return std::move(m_schedule);
}

double Simulator::nextArrival() const
{
    return m_arrived < m_byArrival.size() ? m_problem.task(m_byArrival[m_arrived]).arrival : kInfinity;
}

double Simulator::nextEvent()
{
    return std::min({m_timers.nextTime(), m_receivers.empty() ? kInfinity : m_transfers.nextEvent(m_now), nextArrival(),
                     m_breakdowns.next()});
}

/// Lets everything happen that is due now, and everything that this sets off in no time.
void Simulator::settleInstant()
{
    do {
        m_advancing.clear();
        while (due(m_timers.nextTime()))
            fire(m_timers.pop());
        m_endedTransfers.clear();
        if (!m_receivers.empty())
            m_transfers.takeEnded(m_now, m_endedTransfers);
        for (const int transfer : m_endedTransfers)
            endTransfer(transfer);
        // Of two copies that finish together, the one on the first VM wins.
        if (m_advancing.size() > 1)
            std::ranges::sort(m_advancing, {}, [&](int slot) {
                return std::pair(m_running[slot].attempt.task, m_running[slot].attempt.vm);
            });
        for (const int slot : m_advancing) {
            if (m_running[slot].attempt.task != kNone)
                proceed(slot);
        }
    } while (!m_advancing.empty());
    // Only now, so that a task which ends in this instant has finished.
    while (due(m_breakdowns.next()) && !allFinished()) {
        if (const Breakdowns::Change change = m_breakdowns.take(); change.repairs)
            repair(change.target);
        else
            breakDown(change.target);
    }
    while (due(nextArrival()))
        oneLessToWaitFor(m_byArrival[m_arrived++]);
}

void Simulator::fire(const Timer& timer)
{
    const auto computed = [this](int slot) {
        Running& running = m_running[slot];
        running.attempt.computedSeconds += std::max(std::exchange(running.stretch, -1), 0.0);
        if (running.left == 0)
            running.attempt.computeEnd = m_now;
        else if (running.checkpoint != kNone || m_uncertainty.checkpoint.cost == 0)
            saveWork(running);
        m_advancing.push_back(slot);
    };
    switch (timer.kind) {
    case TimerKind::ComputeEnd:
        if (timer.stamp == m_running[timer.subject].stamp)
            computed(timer.subject);
        break;
    case TimerKind::SharedComputeEnd:
        if (timer.stamp == m_vms[timer.subject].stamp) {
            m_vms[timer.subject].computing.takeFinished(m_now, computed);
            retime(timer.subject);
        }
        break;
    case TimerKind::Redirected:
        oneLessToWaitFor(timer.subject);
        break;
    case TimerKind::BootEnd:
        // It may have gone down meanwhile.
        if (state(timer.subject) != VmState::Booting || !due(m_fleet.upAt(timer.subject)))
            break;
        m_fleet.booted(timer.subject);
        heldChanged(timer.subject);
        m_events.booted.push_back(timer.subject);
        break;
    case TimerKind::WakeUp:
        m_events.woken = true;
        break;
    case TimerKind::LoadStep:
        beginLoadStep(timer.subject);
        break;
    }
}

void Simulator::beginLoadStep(int step)
{
    m_finished = step;
    if (allFinished())
        return;
    m_progress.report(static_cast<double>(step) / m_toFinish);
    m_services->beginStep(step);
    m_events.loadStep = true;
    m_timers.push({m_problem.timeOfStep(step + 1), TimerKind::LoadStep, step + 1, 0});
}

void Simulator::endTransfer(int transfer)
{
    countWork();
    const Transfer& record = m_transfers[transfer];
    const auto deliver = [this](int slot) {
        if (--m_running[slot].awaited == 0)
            m_advancing.push_back(slot);
    };
    if (record.kind == TransferKind::Dataset) {
        Replicas& replicas = m_datasets[record.source];
        replicas.holders.insert(record.to);
        replicas.holdersInTurn.push_back(record.to);
        const Download download = std::move(replicas.downloads.extract(record.to).mapped());
        for (const int slot : download.slots) {
            m_running[slot].dataset = kNone;
            deliver(slot);
        }
    } else if (m_receivers[transfer] == kNone) {
        oneLessToWaitFor(record.task);
    } else {
        deliver(m_receivers[transfer]);
    }
}

/// Takes an attempt through its steps until it has to wait.
void Simulator::proceed(int slot)
{
    Running& running = m_running[slot];
    const int task = running.attempt.task;
    const int vm = running.attempt.vm;
    const bool client = m_problem.scenario().client.has_value();
    running.transfers.clear();
    while (running.awaited == 0) {
        switch (running.next) {
        case Step::PullEdges:
            running.next = Step::Input;
            for (const Dependency& edge : m_push ? std::span<const Dependency>() : m_problem.graph().incoming(task))
                send({TransferKind::Edge, false, task, edge.parent, m_schedule.tasks[edge.parent].vm, vm, edge.size},
                     slot);
            break;
        case Step::Input:
            running.next = Step::Datasets;
            if (client)
                send({TransferKind::Input, false, task, task, kClient, vm, m_problem.details(task).input}, slot);
            break;
        case Step::Datasets:
            if (fetchNextDataset(slot))
                break;
            running.attempt.computeStart = m_now;
            running.left = m_world.computeSeconds(task, vm) * (m_unsaved.empty() ? 1 : m_unsaved[task]);
            compute(slot);
            return;
        case Step::Checkpoint:
            beginCheckpoint(slot);
            return;
        case Step::Resume:
            m_schedule.checkpoints[std::exchange(running.checkpoint, kNone)].end = m_now;
            compute(slot);
            return;
        case Step::Output:
            running.next = Step::Finish;
            if (client)
                send({TransferKind::Output, false, task, task, vm, kClient, m_problem.details(task).output}, slot);
            break;
        case Step::Finish:
            finish(slot);
            return;
        }
    }
}

bool Simulator::fetchNextDataset(int slot)
{
    Running& running = m_running[slot];
    const std::vector<int>& reads = m_problem.needs(running.attempt.task).reads;
    if (running.datasetsRead == std::ssize(reads))
        return false;
    const int dataset = reads[running.datasetsRead++];
    const int vm = running.attempt.vm;
    if (holdsDataset(vm, dataset) || m_problem.datasets()[dataset].size == 0)
        return true;
    Download& download = m_datasets[dataset].downloads[vm];
    if (download.transfer == kNone)
        download.transfer = beginDownload(running.attempt.task, dataset, vm);
    download.slots.push_back(slot);
    running.dataset = dataset;
    ++running.awaited;
    return true;
}

int Simulator::beginDownload(int task, int dataset, int vm)
{
    Transfer transfer{TransferKind::Dataset, false, task, dataset, kNone, vm, m_problem.datasets()[dataset].size};
    int nearest = kNone;
    double shortest = kInfinity;
    for (const int holder : m_datasets[dataset].holders) {
        transfer.from = holder;
        const double seconds = routeOf(m_problem, transfer, m_fleet.hostOf()).seconds(transfer.size);
        if (clearlyLess(seconds, shortest)) {
            nearest = holder;
            shortest = seconds;
        }
    }
    transfer.from = nearest;
    return send(transfer, kNone);
}

/// The download goes on while another attempt waits for it.
void Simulator::leaveDownload(int slot)
{
    std::map<int, Download>& downloads = m_datasets[m_running[slot].dataset].downloads;
    const auto download = downloads.find(m_running[slot].attempt.vm);
    std::erase(download->second.slots, slot);
    if (download->second.slots.empty()) {
        m_transfers.cut(m_now, download->second.transfer);
        downloads.erase(download);
    }
}

/// Up to the next checkpoint, or to the end.
void Simulator::compute(int slot)
{
    Running& running = m_running[slot];
    const int vm = running.attempt.vm;
    const double interval = m_uncertainty.checkpoint.interval;
    const bool pauses = running.left > interval &&
                        running.left - interval > kTolerance * m_world.computeSeconds(running.attempt.task, vm);
    running.stretch = pauses ? interval : running.left;
    running.left -= running.stretch;
    running.next = pauses ? Step::Checkpoint : Step::Output;
    if (m_problem.vm(vm).timeShared()) {
        running.mark = m_vms[vm].computing.add(m_now, slot, running.stretch);
        running.since = m_vms[vm].computing.progressAt(m_now);
        retime(vm);
    } else {
        running.since = m_now;
        m_timers.push({m_now + running.stretch, TimerKind::ComputeEnd, slot, running.stamp});
    }
}

void Simulator::beginCheckpoint(int slot)
{
    countMishap(false);
    Running& running = m_running[slot];
    running.next = Step::Resume;
    running.checkpoint = static_cast<int>(m_schedule.checkpoints.size());
    m_schedule.checkpoints.push_back({running.attempt.task, running.attempt.vm, m_now});
    m_timers.push({m_now + m_uncertainty.checkpoint.cost, TimerKind::ComputeEnd, slot, running.stamp});
}

/// Before any attempt goes on in this instant, so that a copy which begins to compute in it has the work too.
void Simulator::saveWork(Running& running)
{
    const int task = running.attempt.task;
    if (const double unsaved = running.left / m_world.computeSeconds(task, running.attempt.vm);
        unsaved < m_unsaved[task]) {
        m_unsaved[task] = unsaved;
        running.savedSeconds = running.attempt.computedSeconds;
        m_setbacks = 0;
    }
}

void Simulator::finish(int slot)
{
    const int task = m_running[slot].attempt.task;
    if (!m_failedAttempts.empty() && m_world.attemptFails(task, m_failedAttempts[task])) {
        ++m_failedAttempts[task];
        kill(slot, Loss::Failed);
        return;
    }
    m_setbacks = 0;
    m_schedule.tasks[task] = m_running[slot].attempt;
    m_schedule.tasks[task].finish = m_now;
    for (int other = m_firstSlot[task]; other != kNone; other = m_running[other].sibling) {
        if (other != slot)
            cancel(other, Loss::Beaten);
        release(other, other != slot);
    }
    m_waiting[task] = kFinished;
    ++m_finished;
    for (const Dependency& edge : m_problem.graph().outgoing(task)) {
        if (!push(edge))
            oneLessToWaitFor(edge.child);
    }
}

/// For an edge whose parent has finished. False if nothing has to move now.
bool Simulator::push(const Dependency& edge)
{
    if (!m_push || m_destinations[edge.child] == kNone)
        return false;
    const int transfer = send({TransferKind::Edge, false, edge.child, edge.parent, m_schedule.tasks[edge.parent].vm,
                               m_destinations[edge.child], edge.size},
                              kNone);
    if (transfer != kNone && m_uncertainty.canFail())
        m_pushes.emplace(edge.child, transfer);
    return transfer != kNone;
}

void Simulator::kill(int slot, Loss::Cause cause)
{
    countMishap(true);
    const int task = m_running[slot].attempt.task;
    cancel(slot, cause);
    int* link = &m_firstSlot[task];
    while (*link != slot)
        link = &m_running[*link].sibling;
    *link = m_running[slot].sibling;
    release(slot, true, true);
    if (m_firstSlot[task] == kNone)
        m_events.runnable.push_back(task);
}

void Simulator::breakDown(const Target& target)
{
    const bool someoneWaits = static_cast<int>(m_arrived) > m_finished;
    countMishap(someoneWaits && m_freeSlots.size() == m_running.size());
    for (const int vm : m_fleet.mark(target, 1)) {
        for (int slot = 0; held(vm).cores > 0; ++slot) {
            if (m_running[slot].attempt.task != kNone && m_running[slot].attempt.vm == vm)
                kill(slot, Loss::VmDown);
        }
        if (state(vm) != VmState::Off)
            m_events.failed.push_back(vm);
        std::erase(m_events.booted, vm);
        m_fleet.goDown(vm, m_now);
        stateChanged(vm);
    }
}

void Simulator::repair(const Target& target)
{
    m_events.repaired = true;
    for (const int vm : m_fleet.mark(target, -1)) {
        m_fleet.comeBack(vm, m_now);
        stateChanged(vm);
        if (state(vm) == VmState::Up)
            m_events.booted.push_back(vm);
    }
}

/// Ends a run that would go on for ever, or fill the memory.
void Simulator::countMishap(bool setback)
{
    constexpr int mostSetbacks = 100'000;
    countWork();
    m_setbacks += setback ? 1 : 0;
    if (m_setbacks > mostSetbacks + m_problem.taskCount()) {
        throw std::runtime_error(
            Text::tr("The run is unlikely to finish: after %1 failures in a row, no task has finished or saved its "
                     "work. Failures come too often for tasks of this length. Make them rarer, or use checkpoints.")
                .arg(mostSetbacks));
    }
    ++m_mishaps;
    if (m_mishaps > limits::kMishaps) {
        throw std::runtime_error(Text::tr("The run has more than %1 failures and checkpoints, which is the limit. Make "
                                          "the time between them longer.")
                                     .arg(limits::kMishaps));
    }
}

void Simulator::cancel(int slot, Loss::Cause cause)
{
    Running& running = m_running[slot];
    Attempt& attempt = running.attempt;
    for (const int transfer : running.transfers)
        m_transfers.cut(m_now, transfer);
    if (running.dataset != kNone)
        leaveDownload(slot);
    if (running.stretch >= 0) {
        // Not the whole less what is left, which would lose a little work beside a long task.
        double given = m_now - running.since;
        if (m_problem.vm(attempt.vm).timeShared()) {
            given = m_vms[attempt.vm].computing.progressAt(m_now) - running.since;
            m_vms[attempt.vm].computing.remove(m_now, slot, running.mark);
        }
        attempt.computedSeconds += std::min(running.stretch, given);
    }
    if (running.checkpoint != kNone)
        m_schedule.checkpoints[running.checkpoint].end = m_now;
    attempt.computeStart = std::min(attempt.computeStart, m_now);
    attempt.computeEnd = std::min(attempt.computeEnd, m_now);
    attempt.finish = m_now;
    m_schedule.cancelled.push_back(attempt);
    if (m_uncertainty.canFail())
        m_schedule.losses.push_back({cause, cause == Loss::Beaten ? 0 : running.savedSeconds});
}

void Simulator::release(int slot, bool cancelled, bool killed)
{
    Running& running = m_running[slot];
    const int vm = running.attempt.vm;
    m_vms[vm].held = released(m_vms[vm].held, m_problem.demand(running.attempt.task));
    heldChanged(vm);
    m_fleet.taskEnds(vm, m_now);
    m_events.ended.push_back({running.attempt.task, vm, cancelled, killed});
    running.attempt.task = kNone;
    ++running.stamp;
    m_freeSlots.push_back(slot);
}

/// Returns the transfer's index, or kNone if nothing has to move.
int Simulator::send(Transfer transfer, int slot)
{
    if (transfer.size == 0 || transfer.from == transfer.to)
        return kNone;
    countWork();
    transfer.start = m_now;
    const int index = m_transfers.begin(transfer, routeOf(m_problem, transfer, m_fleet.hostOf()),
                                        m_world.bandwidthFactor(transfer.kind, transfer.task, transfer.source));
    m_receivers.push_back(slot);
    if (slot != kNone) {
        m_running[slot].transfers.push_back(index);
        ++m_running[slot].awaited;
    }
    return index;
}

void Simulator::oneLessToWaitFor(int task)
{
    if (--m_waiting[task] == kRunnable)
        m_events.runnable.push_back(task);
}

void Simulator::heldChanged(int vm)
{
    const double cores = m_problem.vm(vm).capacity.cores;
    const double taken = m_vms[vm].held.cores;
    m_freeCores.set(vm, static_cast<int>(std::max(cores - taken, 0.0)));
    if (m_problem.vm(vm).timeShared()) {
        m_vms[vm].computing.setRate(m_now, taken > cores ? cores / taken : 1);
        retime(vm);
    }
}

void Simulator::retime(int vm)
{
    Machine& machine = m_vms[vm];
    ++machine.stamp;
    if (machine.computing.size() > 0)
        m_timers.push({machine.computing.nextFinish(), TimerKind::SharedComputeEnd, vm, machine.stamp});
}

bool Simulator::hasRoom(int task, int vm) const
{
    if (m_vms[vm].held.cores >= m_problem.vm(vm).capacity.cores) {
        // The task that is turned away is likely to be the next to start there.
        prefetch(&m_problem.task(task).length);
        prefetch(&m_problem.task(task).needs);
        prefetch(&m_waiting[task]);
        prefetch(&m_firstSlot[task]);
        if (m_push)
            prefetch(&m_destinations[task]);
        return false;
    }
    if (state(vm) != VmState::Up || !fitsWithin(m_vms[vm].held + m_problem.demand(task), m_problem.vm(vm).capacity))
        return false;
    // What fits beside other tasks also fits alone.
    return (m_problem.needs(task).pinnedVm == kNone && m_problem.usable(vm)) || m_problem.canRun(task, vm);
}

bool Simulator::accepts(int task, int vm) const
{
    return m_problem.vm(vm).timeShared() ? state(vm) == VmState::Up && m_problem.canRun(task, vm) : hasRoom(task, vm);
}

int Simulator::firstWithRoom(int task, int fromVm) const
{
    if (const int pinned = m_problem.needs(task).pinnedVm; pinned != kNone)
        return pinned >= fromVm && hasRoom(task, pinned) ? pinned : kNone;
    int vm = m_freeCores.first(m_problem.task(task).cores, fromVm);
    while (vm != kNone && !hasRoom(task, vm))
        vm = m_freeCores.first(m_problem.task(task).cores, vm + 1);
    return vm;
}

bool Simulator::perform(const StartTask& action)
{
    const auto [task, vm] = action;
    if (task < 0 || task >= m_problem.taskCount() || vm < 0 || vm >= m_problem.vmCount())
        throw std::logic_error(Text::tr("The algorithm named a task or a VM that does not exist."));
    if (m_waiting[task] != kRunnable || !accepts(task, vm) || (m_push && m_destinations[task] != vm)) {
        throw std::logic_error(Text::tr("The algorithm started task %1 on VM %2 at %3 s, when it could not run there.")
                                   .arg(excerpt(m_problem.taskId(task)), excerpt(m_problem.vm(vm).id()), m_now));
    }
    if (m_freeSlots.empty()) {
        m_freeSlots.push_back(static_cast<int>(m_running.size()));
        m_running.emplace_back();
    }
    prefetch(&m_schedule.tasks[task].task);
    prefetch(&m_schedule.tasks[task].computedSeconds);
    const int slot = m_freeSlots.back();
    m_freeSlots.pop_back();
    Running& running = m_running[slot];
    static_cast<Course&>(running) = {.sibling = std::exchange(m_firstSlot[task], slot)};
    running.attempt = {task, vm, m_now, kInfinity, kInfinity, kInfinity};
    m_vms[vm].held = m_vms[vm].held + m_problem.demand(task);
    if (m_fleet.taskStarts(vm, m_now))
        m_breakdowns.leased(vm, m_now);
    heldChanged(vm);
    proceed(slot);
    countWork();
    return true;
}

bool Simulator::boot(int vm, bool paidFromNow)
{
    countWork();
    if (!m_fleet.boot(vm, m_now, paidFromNow))
        return false;
    stateChanged(vm);
    m_breakdowns.leased(vm, m_fleet.upAt(vm));
    return true;
}

bool Simulator::perform(const ReleaseVm& action)
{
    if (action.vm < 0 || action.vm >= m_problem.vmCount() || held(action.vm).cores > 0)
        throw std::logic_error(Text::tr("The algorithm released a VM that it cannot release."));
    if (!m_fleet.release(action.vm, m_now))
        return false;
    stateChanged(action.vm);
    return true;
}

bool Simulator::perform(const Redirect& action)
{
    const int task = action.task;
    if (task < 0 || task >= m_problem.taskCount() || m_waiting[task] == kFinished || m_firstSlot[task] != kNone)
        throw std::logic_error(Text::tr("The algorithm moved a task that is running or has finished."));
    for (auto [pushed, end] = m_pushes.equal_range(task); pushed != end; pushed = m_pushes.erase(pushed))
        m_waiting[task] -= m_transfers.cut(m_now, pushed->second) ? 1 : 0;
    for (const Dependency& edge : m_problem.graph().incoming(task))
        m_waiting[task] += m_waiting[edge.parent] == kFinished && push(edge) ? 1 : 0;
    ++m_waiting[task];
    m_timers.push({m_now, TimerKind::Redirected, task, 0});
    return true;
}

bool Simulator::perform(const MigrateVm& action)
{
    if (!m_services)
        throw std::logic_error(Text::tr("Only a service, which is a VM with a load, can move to another host."));
    return m_services->migrate(action.vm, action.host, m_now);
}

bool Simulator::perform(const WakeAt& action)
{
    if (!std::isfinite(action.time) || due(action.time)) {
        throw std::logic_error(
            Text::tr("At %1 s, the algorithm asked to be woken at %2 s, which is not later.").arg(m_now, action.time));
    }
    m_timers.push({action.time, TimerKind::WakeUp, kNone, 0});
    return true;
}

void Simulator::stateChanged(int vm)
{
    if (state(vm) == VmState::Booting)
        m_timers.push({m_fleet.upAt(vm), TimerKind::BootEnd, vm, 0});
    if (state(vm) == VmState::Up)
        heldChanged(vm);
    else
        m_freeCores.set(vm, 0);
}

} // namespace

std::unique_ptr<Simulation> beginSimulation(const World& world, std::span<const int> destinations, Progress& progress,
                                            std::span<const int> assignment)
{
    return std::make_unique<Simulator>(world, destinations, progress, assignment);
}

} // namespace cloudloom
