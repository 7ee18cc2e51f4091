#include "engine/plain_simulator.h"

#include <functional>
#include <list>

namespace cloudloom::test {
namespace {

class PlainSimulator final : public Cloud {
public:
    PlainSimulator(const World& world, Dispatcher& dispatcher)
        : m_world(world),
          m_problem(world.stated()),
          m_dispatcher(dispatcher),
          m_push(edgeDataUnder(dispatcher.destinations(), m_problem) == EdgeData::Push),
          m_placement(m_problem.placement()),
          m_hostOf(m_placement.hostOf()),
          m_upAt(m_problem.vmCount(), kInfinity),
          m_up(m_problem.vmCount()),
          m_announced(m_problem.taskCount()),
          m_status(m_problem.vmCount()),
          m_unsaved(m_problem.taskCount(), 1),
          m_failedAttempts(m_problem.taskCount())
    {
        m_schedule.tasks.resize(m_problem.taskCount());
        for (const DatasetInfo& dataset : m_problem.datasets())
            m_replicas.push_back(dataset.replicas);
        const std::span<const int> assigned = dispatcher.assignment();
        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            const bool byPlan = m_problem.vm(vm).onDemand() && m_problem.onDemand() == OnDemand::ByPlan;
            m_status[vm].planned =
                byPlan && (assigned.empty() ? m_problem.usable(vm) : std::ranges::count(assigned, vm) > 0);
            if (!m_problem.vm(vm).onDemand() || m_status[vm].planned)
                powerOn(vm);
            else if (byPlan)
                leaveHost(vm);
        }
        for (const Outage& outage : world.uncertainty().outages) {
            for (const Target& target : m_problem.platform().findTargets(outage.on))
                m_faults.push_back({target, outage.from, outage.to});
        }
        forEachFailure([&](int entry, const Target& target) {
            if (target.kind != Target::Type && target.kind != Target::VmOfType)
                m_faults.push_back(nextFailure(entry, target, 0, 0));
        });
    }

    Schedule run()
    {
        for (settle(); std::ranges::count(m_schedule.tasks, kNone, &Attempt::vm) > 0; settle()) {
            if (!m_events.empty())
                m_dispatcher.decide(std::exchange(m_events, {}), *this);
            if (!std::exchange(m_settleAgain, false))
                passTime();
        }
        return m_schedule;
    }

    double now() const override { return m_now; }
    VmState state(int vm) const override
    {
        if (m_status[vm].gone)
            return VmState::Gone;
        if (m_status[vm].paused)
            return VmState::Down;
        return m_up[vm] ? VmState::Up : (m_upAt[vm] == kInfinity ? VmState::Off : VmState::Booting);
    }
    double upFrom(int vm) const override { return m_up[vm] ? m_now : (m_status[vm].paused ? kInfinity : m_upAt[vm]); }
    bool holdsDataset(int vm, int dataset) const override { return std::ranges::count(m_replicas[dataset], vm) > 0; }
    std::span<const int> holdersOf(int dataset) const override { return m_replicas[dataset]; }
    const Services* services() const override { return nullptr; }

    std::span<const int> liveVms() const override
    {
        m_live.clear();
        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            if (upFrom(vm) != kInfinity)
                m_live.push_back(vm);
        }
        return m_live;
    }

    const Resources& held(int vm) const override
    {
        Resources& sum = m_held[vm] = {};
        for (const Job& job : m_jobs)
            sum = sum + m_problem.demand(job.task) * (job.times.vm == vm ? 1 : 0);
        return sum;
    }

    bool hasRoom(int task, int vm) const override
    {
        return m_up[vm] && m_problem.canRun(task, vm) &&
               fitsWithin(held(vm) + m_problem.demand(task), m_problem.vm(vm).capacity);
    }

    bool accepts(int task, int vm) const override
    {
        return hasRoom(task, vm) || (m_up[vm] && m_problem.canRun(task, vm) && m_problem.vm(vm).timeShared());
    }

    int firstWithRoom(int task, int fromVm) const override
    {
        for (int vm = fromVm; vm < m_problem.vmCount(); ++vm) {
            if (hasRoom(task, vm))
                return vm;
        }
        return kNone;
    }

    int mostFreeCores() const override
    {
        double most = 0;
        for (int vm = 0; vm < m_problem.vmCount(); ++vm)
            most = std::max(most, state(vm) == VmState::Up ? m_problem.vm(vm).capacity.cores - held(vm).cores : 0);
        return static_cast<int>(most);
    }

    bool apply(const CloudAction& action) override
    {
        if (const auto* start = std::get_if<StartTask>(&action)) {
            if (m_status[start->vm].planned && !m_status[start->vm].leased)
                beginLease(start->vm, m_now);
            advance(m_jobs.emplace_back(Job{start->task, {.vm = start->vm, .start = m_now}}));
        } else if (const auto* boot = std::get_if<BootVm>(&action)) {
            return lease(boot->vm);
        } else if (const auto* leased = std::get_if<LeaseVm>(&action)) {
            return lease(leased->vm);
        } else if (const auto* release = std::get_if<ReleaseVm>(&action)) {
            if (!m_status[release->vm].leased)
                return false;
            endLease(release->vm);
        } else if (const auto* redirect = std::get_if<Redirect>(&action)) {
            const int task = redirect->task;
            std::erase_if(m_flows, [&](const Flow& flow) { return flow.task == task; });
            for (const Dependency& edge : m_problem.graph().incoming(task))
                push(edge);
            m_announced[task] = false;
            m_settleAgain = true;
        } else {
            m_wakeUps.push_back(std::get<WakeAt>(action).time);
        }
        return true;
    }

private:
    /// Steps 0 and 1 are the edges and the input. The datasets follow, then computing, the output and the finish.
    struct Job {
        int task;
        Attempt times;
        int step = 0;
        /// In seconds at full speed: up to its next checkpoint while it computes, and after that.
        std::optional<double> work;
        double later = 0;
        /// What is left of a checkpoint.
        std::optional<double> pause;
        /// The last that it asked for.
        int dataset = kNone;
    };

    struct Flow {
        int from;
        int to;
        Route route;
        double latency;
        double size;
        int task;
        /// Null for pushed data and for a dataset, which serves all jobs on its VM.
        const Job* job;
        int dataset;
        double rate = 0;
    };

    struct Status {
        bool planned = false;
        bool leased = false;
        /// Some fault holds for it; and it will come back by itself after that.
        bool down = false;
        bool paused = false;
        bool gone = false;
    };

    struct Fault {
        Target target;
        double from;
        double to;
        int entry = kNone;
        int number = 0;
        bool begun = false;
    };

    void forEachFailure(const std::function<void(int, const Target&)>& visit) const
    {
        for (int entry = 0; entry < std::ssize(m_world.uncertainty().failures); ++entry) {
            for (const Target& target : m_problem.platform().findTargets(m_world.uncertainty().failures[entry].on))
                visit(entry, target);
        }
    }

    Fault nextFailure(int entry, const Target& target, int number, double since) const
    {
        const double from = since + m_world.upSeconds(entry, target, number);
        return {target, from, from + m_world.uncertainty().failures[entry].repair, entry, number};
    }

    bool coversHost(const Target& target, int host) const
    {
        return target == Target{Target::Host, host} ||
               target == Target{Target::Datacenter, m_problem.platform().datacenterOf(host)};
    }

    bool covers(const Target& target, int vm) const
    {
        return target == m_problem.platform().targetOf(vm) || target == Target{Target::Type, m_problem.vm(vm).type} ||
               coversHost(target, m_hostOf[vm]);
    }

    void beginLease(int vm, double up)
    {
        m_status[vm].leased = true;
        forEachFailure([&](int entry, const Target& target) {
            if ((target.kind == Target::Type || target.kind == Target::VmOfType) && covers(target, vm)) {
                const Target member = m_problem.platform().targetOf(vm);
                m_faults.push_back({member, nextFailure(entry, member, 0, up).from, kInfinity});
            }
        });
    }

    void endLease(int vm)
    {
        m_status[vm].leased = false;
        m_status[vm].gone = m_problem.vm(vm).type != kNone;
        if (m_status[vm].planned && !m_status[vm].gone)
            return powerOn(vm);
        m_placement.remove(vm);
        m_upAt[vm] = kInfinity;
        m_up[vm] = false;
    }

    void leaveHost(int vm)
    {
        m_placement.remove(vm);
        m_hostOf[vm] = kNone;
    }

    /// Looks at every host and VM afresh.
    void followFaults()
    {
        for (int host = 0; host < std::ssize(m_problem.platform().hosts()); ++host) {
            const bool down = std::ranges::any_of(
                m_faults, [&](const Fault& fault) { return fault.begun && coversHost(fault.target, host); });
            m_placement.setDown(host, down);
            for (int vm = 0; vm < m_problem.vmCount() && down; ++vm) {
                if (m_hostOf[vm] == host && m_problem.vm(vm).type != kNone && state(vm) == VmState::Off)
                    leaveHost(vm);
            }
        }
        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            Status& status = m_status[vm];
            const bool down = std::ranges::any_of(
                m_faults, [&](const Fault& fault) { return fault.begun && covers(fault.target, vm); });
            if (std::exchange(status.down, down) == down)
                continue;
            if (down && upFrom(vm) != kInfinity) {
                goDown(vm);
            } else if (!down && std::exchange(status.paused, false)) {
                if (status.planned)
                    powerOn(vm);
                m_up[vm] = !clearlyLess(m_now, m_upAt[vm]);
                if (m_up[vm])
                    m_events.booted.push_back(vm);
            }
        }
    }

    void goDown(int vm)
    {
        for (auto job = m_jobs.begin(); job != m_jobs.end();) {
            if (const Job& each = *job++; each.times.vm == vm)
                kill(each);
        }
        m_events.failed.push_back(vm);
        std::erase(m_events.booted, vm);
        if (m_status[vm].leased)
            endLease(vm);
        m_up[vm] = false;
        m_status[vm].paused = m_upAt[vm] != kInfinity;
    }

    void settleFaults()
    {
        for (Fault& fault : m_faults)
            fault.begun = !clearlyLess(m_now, fault.from);
        followFaults();
        for (Fault& fault : m_faults) {
            if (clearlyLess(m_now, fault.to))
                continue;
            m_events.repaired = true;
            fault = fault.entry == kNone ? Fault{fault.target, kInfinity, kInfinity}
                                         : nextFailure(fault.entry, fault.target, fault.number + 1, fault.to);
        }
        followFaults();
    }

    bool lease(int vm)
    {
        if (m_status[vm].down)
            return false;
        if (const int type = m_problem.vm(vm).type; type != kNone) {
            const auto alike = std::ranges::count_if(
                liveVms(), [&](int other) { return m_problem.vm(other).type == type && !m_status[other].planned; });
            if (static_cast<double>(alike) >= m_problem.scenario().vmTypes[type].limit)
                return false;
        }
        const bool returns = m_hostOf[vm] != m_placement.hostOf()[vm];
        if (!(returns ? m_placement.placeOn(vm, m_hostOf[vm]) : m_placement.place(vm)))
            return false;
        m_hostOf[vm] = m_placement.hostOf()[vm];
        powerOn(vm);
        beginLease(vm, m_upAt[vm]);
        return true;
    }

    void powerOn(int vm)
    {
        m_upAt[vm] = m_now + m_problem.vm(vm).spec->bootTime;
        m_up[vm] = m_problem.vm(vm).spec->bootTime == 0;
    }

    Route route(int from, int to) const
    {
        const Platform& platform = m_problem.platform();
        if (from == kClient)
            return platform.fromClient(to, platform.datacenterOf(m_hostOf[to]));
        return to == kClient ? platform.toClient(from, platform.datacenterOf(m_hostOf[from]))
                             : platform.route(from, to, m_hostOf);
    }

    /// A transfer that is lucky is as quick as a smaller one.
    void send(int from, int to, double size, int task, int source, const Job* job)
    {
        const TransferKind kind =
            from == kClient ? TransferKind::Input : (to == kClient ? TransferKind::Output : TransferKind::Edge);
        size /= m_world.bandwidthFactor(kind, task, source);
        if (size > 0 && from != to && (m_problem.scenario().client || (from != kClient && to != kClient)))
            m_flows.push_back({from, to, route(from, to), route(from, to).latency, size, task, job, kNone});
    }

    static bool serves(const Flow& flow, const Job& job)
    {
        return flow.dataset == kNone ? flow.job == &job : flow.dataset == job.dataset && flow.to == job.times.vm;
    }

    bool waits(const Job& job) const
    {
        return job.work || job.pause ||
               std::ranges::any_of(m_flows, [&](const Flow& flow) { return serves(flow, job); });
    }

    void fetch(Job& job, int dataset)
    {
        const DatasetInfo& info = m_problem.datasets()[dataset];
        const int vm = job.times.vm;
        job.dataset = dataset;
        if (holdsDataset(vm, dataset) || info.size == 0 || waits(job))
            return;
        const auto routeFrom = [&](int holder) {
            if (std::ranges::count(info.replicas, holder) == 0)
                return route(holder, vm);
            const Platform& platform = m_problem.platform();
            return platform.route(holder, vm, m_problem.replicaDatacenterOf(holder),
                                  platform.datacenterOf(m_hostOf[vm]));
        };
        const std::set<int> holders(m_replicas[dataset].begin(), m_replicas[dataset].end());
        const int from = *std::ranges::min_element(holders, clearlyLess,
                                                   [&](int holder) { return routeFrom(holder).seconds(info.size); });
        m_flows.push_back({from, vm, routeFrom(from), routeFrom(from).latency,
                           info.size / m_world.bandwidthFactor(TransferKind::Dataset, job.task, dataset), kNone,
                           nullptr, dataset});
    }

    void advance(Job& job)
    {
        const std::vector<int>& reads = m_problem.needs(job.task).reads;
        const int vm = job.times.vm;
        while (!waits(job)) {
            const int step = job.step++;
            if (step == 0) {
                for (const Dependency& edge : m_problem.graph().incoming(job.task))
                    send(m_schedule.tasks[edge.parent].vm, vm, m_push ? 0 : edge.size, job.task, edge.parent, &job);
            } else if (step == 1) {
                send(kClient, vm, m_problem.details(job.task).input, job.task, job.task, &job);
            } else if (step < 2 + std::ssize(reads)) {
                fetch(job, reads[step - 2]);
            } else if (step == 2 + std::ssize(reads)) {
                job.times.computeStart = m_now;
                job.later = m_world.computeSeconds(job.task, vm) * m_unsaved[job.task];
                computeOn(job);
            } else if (step == 3 + std::ssize(reads)) {
                job.times.computeEnd = m_now;
                send(vm, kClient, m_problem.details(job.task).output, job.task, job.task, &job);
            } else {
                job.times.finish = m_now;
                if (!m_world.attemptFails(job.task, m_failedAttempts[job.task]))
                    return finish(job.task, job.times);
                ++m_failedAttempts[job.task];
                return kill(job);
            }
        }
    }

    void computeOn(Job& job) const
    {
        const double interval = m_world.uncertainty().checkpoint.interval;
        job.work = job.later > interval + 1e-10 ? interval : job.later;
        job.later -= *job.work;
    }

    void kill(const Job& job)
    {
        const int task = job.task;
        m_events.ended.push_back({task, job.times.vm, true, true});
        std::erase_if(m_flows, [&](const Flow& flow) { return flow.job == &job; });
        m_jobs.remove_if([&](const Job& each) { return &each == &job; });
        dropUnwantedDownloads();
        m_announced[task] = std::ranges::count(m_jobs, task, &Job::task) > 0;
    }

    void dropUnwantedDownloads()
    {
        std::erase_if(m_flows, [&](const Flow& flow) {
            return flow.dataset != kNone &&
                   std::ranges::none_of(m_jobs, [&](const Job& job) { return serves(flow, job); });
        });
    }

    void push(const Dependency& edge)
    {
        if (const int from = m_schedule.tasks[edge.parent].vm; m_push && from != kNone)
            send(from, m_dispatcher.destinations()[edge.child], edge.size, edge.child, edge.parent, nullptr);
    }

    void finish(int task, Attempt times)
    {
        m_schedule.tasks[task] = times;
        std::erase_if(m_flows, [&](const Flow& flow) { return flow.task == task; });
        for (const Job& job : m_jobs) {
            if (job.task == task)
                m_events.ended.push_back({task, job.times.vm, job.times.vm != times.vm});
        }
        std::erase_if(m_jobs, [&](const Job& job) { return job.task == task; });
        dropUnwantedDownloads();
        for (const Dependency& edge : m_problem.graph().outgoing(task))
            push(edge);
    }

    /// Ends what has nothing left to do. False if there was none.
    bool settleOnce()
    {
        const auto sent = [](const Flow& flow) {
            return flow.latency == 0 && (flow.size == 0 || flow.route.bandwidth == kInfinity);
        };
        for (const Flow& flow : m_flows) {
            if (sent(flow) && flow.dataset != kNone)
                m_replicas[flow.dataset].push_back(flow.to);
        }
        bool changed = std::erase_if(m_flows, sent) > 0;
        std::set<std::pair<int, int>> ready;
        for (Job& job : m_jobs) {
            if (job.work == 0.0) {
                job.work.reset();
                if (job.later > 0)
                    job.pause = m_world.uncertainty().checkpoint.cost;
            }
            if (job.pause == 0.0) {
                job.pause.reset();
                m_unsaved[job.task] =
                    std::min(m_unsaved[job.task], job.later / m_world.computeSeconds(job.task, job.times.vm));
                computeOn(job);
            }
            if (!waits(job))
                ready.emplace(job.task, job.times.vm);
        }
        for (const auto& which : ready) {
            const auto job =
                std::ranges::find(m_jobs, which, [](const Job& each) { return std::pair(each.task, each.times.vm); });
            if (job != m_jobs.end())
                advance(*job);
            changed = true;
        }
        return changed;
    }

    void settle()
    {
        while (settleOnce()) {
        }
        m_events.woken = std::erase_if(m_wakeUps, [&](double time) { return !clearlyLess(m_now, time); }) > 0;

        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            if (!m_up[vm] && !clearlyLess(m_now, upFrom(vm))) {
                m_up[vm] = true;
                m_events.booted.push_back(vm);
            }
        }
        settleFaults();
        std::ranges::sort(m_events.booted);
        std::ranges::sort(m_events.ended, {}, [](const AttemptEnd& ended) { return std::pair(ended.task, ended.vm); });
        for (int task = 0; task < m_problem.taskCount(); ++task) {
            const auto finished = [&](const Dependency& edge) { return m_schedule.tasks[edge.parent].vm != kNone; };
            if (!m_announced[task] && !clearlyLess(m_now, m_problem.task(task).arrival) &&
                std::ranges::all_of(m_problem.graph().incoming(task), finished) &&
                std::ranges::count(m_flows, task, &Flow::task) == 0) {
                m_announced[task] = true;
                m_events.runnable.push_back(task);
            }
        }
    }

    using Channel = std::tuple<char, int, int>;

    /// For a flow to or from the client.
    bool crossesSites(const Flow& flow) const
    {
        const Platform& platform = m_problem.platform();
        return platform.clientDatacenter() != kNone &&
               platform.clientDatacenter() != platform.datacenterOf(m_hostOf[std::max(flow.from, flow.to)]);
    }

    std::map<Channel, double> channelsOf(const Flow& flow) const
    {
        const Scenario& scenario = m_problem.scenario();
        std::map<Channel, double> channels{
            {{'u', flow.from, 0},
             flow.from == kClient ? scenario.client->upload : m_problem.vm(flow.from).capacity.bandwidth},
            {{'d', flow.to, 0},
             flow.to == kClient ? scenario.client->download : m_problem.vm(flow.to).capacity.bandwidth}};
        if (flow.route.link != kNone)
            channels[{'l', flow.route.link, flow.route.reversed}] = scenario.links[flow.route.link].bandwidth;
        else if ((flow.from != kClient && flow.to != kClient) || crossesSites(flow))
            channels[{'n', flow.from, flow.to}] = scenario.network.bandwidth;
        return channels;
    }

    /// Progressive filling: the flows of the tightest channel get its equal share, and so on with what is left.
    void shareNetwork()
    {
        std::vector<Flow*> open;
        std::map<Channel, double> left;
        for (Flow& flow : m_flows) {
            flow.rate = flow.route.bandwidth;
            if (flow.latency == 0 && m_problem.scenario().network.contention == Contention::Shared) {
                open.push_back(&flow);
                left.merge(channelsOf(flow));
            }
        }
        while (!open.empty()) {
            std::map<Channel, int> users;
            for (const Flow* flow : open) {
                for (const auto& [channel, capacity] : channelsOf(*flow))
                    ++users[channel];
            }
            const auto shareOf = [&](const auto& used) { return left[used.first] / used.second; };
            const auto tightest = *std::ranges::min_element(users, {}, shareOf);
            const double share = shareOf(tightest);
            std::erase_if(open, [&](Flow* flow) {
                if (!channelsOf(*flow).contains(tightest.first))
                    return false;
                flow->rate = share;
                for (const auto& [channel, capacity] : channelsOf(*flow))
                    left[channel] -= share == kInfinity ? 0 : share;
                return true;
            });
        }
    }

    void passTime()
    {
        shareNetwork();
        // Each amount that runs down, with its rate.
        std::vector<std::pair<double*, double>> running;
        running.reserve(m_flows.size() + m_jobs.size());
        for (Flow& flow : m_flows)
            running.emplace_back(flow.latency > 0 ? &flow.latency : &flow.size, flow.latency > 0 ? 1 : flow.rate);
        for (Job& job : m_jobs) {
            if (job.pause)
                running.emplace_back(&*job.pause, 1);
            if (job.work)
                running.emplace_back(
                    &*job.work, std::min(m_problem.vm(job.times.vm).capacity.cores / held(job.times.vm).cores, 1.0));
        }
        double next = m_wakeUps.empty() ? kInfinity : std::ranges::min(m_wakeUps);
        for (const auto& [amount, rate] : running)
            next = std::min(next, m_now + *amount / rate);
        for (int vm = 0; vm < m_problem.vmCount(); ++vm)
            next = std::min(next, m_up[vm] ? kInfinity : upFrom(vm));
        for (const Fault& fault : m_faults)
            next = std::min(next, fault.begun ? fault.to : fault.from);
        for (int task = 0; task < m_problem.taskCount(); ++task)
            next = std::min(next, clearlyLess(m_now, m_problem.task(task).arrival) ? m_problem.task(task).arrival
                                                                                   : kInfinity);
        if (next == kInfinity)
            throw std::logic_error("nothing is left to happen");
        for (const auto& [amount, rate] : running)
            *amount = clearlyLess(next, m_now + *amount / rate) ? *amount - rate * (next - m_now) : 0;
        m_now = next;
    }

    const World& m_world;
    const Problem& m_problem;
    Dispatcher& m_dispatcher;
    bool m_push;
    Placement m_placement;
    std::vector<int> m_hostOf;
    mutable std::vector<int> m_live;
    double m_now = 0;
    Schedule m_schedule;
    Events m_events;
    std::list<Job> m_jobs;
    std::vector<Flow> m_flows;
    std::vector<double> m_wakeUps;
    std::vector<double> m_upAt;
    std::vector<bool> m_up;
    std::vector<bool> m_announced;
    std::vector<Status> m_status;
    std::vector<Fault> m_faults;
    std::vector<double> m_unsaved;
    std::vector<int> m_failedAttempts;
    bool m_settleAgain = false;
    std::vector<std::vector<int>> m_replicas;
    mutable std::map<int, Resources> m_held;
};

} // namespace

Schedule simulatePlainly(const World& world, Dispatcher& dispatcher)
{
    return PlainSimulator(world, dispatcher).run();
}

} // namespace cloudloom::test
