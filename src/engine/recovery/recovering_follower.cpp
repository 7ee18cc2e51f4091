#include "engine/recovery/recovering_follower.h"

#include "engine/simulation/cloud_proxy.h"

#include <algorithm>
#include <map>
#include <utility>
#include <variant>
#include <vector>

namespace cloudloom {

/// When the unfinished tasks should run, by the stated times, as they are taken in the plan's order.
class RecoveringFollower::Forecast {
public:
    explicit Forecast(const RecoveringFollower& owner)
        : m_owner(owner), m_problem(owner.m_problem), m_now(owner.m_cloud->now()), m_predictor(m_problem)
    {
        m_predictor.setEdgeData(edgeDataUnder(owner.m_plan, m_problem));
        for (const int task : owner.m_order) {
            const int vm = owner.m_plan.vmOf[task];
            const double started = owner.m_started[task];
            if (started < 0) {
                m_predictor.place(task, {vm, m_now, m_now});
            } else if (!owner.isWaiting(task)) {
                const double finish = std::max(m_now, started + m_predictor.timingOn(task, vm).duration);
                queueOf(vm).append(task, {m_now, finish - m_now});
                m_predictor.place(task, {vm, started, finish});
            }
        }
    }

    double finishOn(int task, int vm)
    {
        const Timing timing = timingOn(task, vm);
        return queueOf(vm).startOf(task, timing) + timing.duration;
    }

    void place(int task, int vm)
    {
        const Timing timing = timingOn(task, vm);
        const double start = queueOf(vm).append(task, timing);
        m_predictor.place(task, {vm, start, start + timing.duration});
    }

private:
    Timing timingOn(int task, int vm) const
    {
        Timing timing = m_predictor.timingOn(task, vm);
        timing.ready = std::max(timing.ready, m_owner.m_plan.notBefore.empty() ? 0 : m_owner.m_plan.notBefore[task]);
        return timing;
    }

    VmQueue& queueOf(int vm)
    {
        const auto [entry, isNew] = m_queues.try_emplace(vm, m_problem, vm);
        if (isNew) {
            const bool boots = m_problem.vm(vm).onDemand() && !m_owner.m_leased.contains(vm);
            const double up = m_owner.isLive(vm) ? m_owner.m_cloud->upFrom(vm) : m_now;
            entry->second.openAt(std::max(up, m_now + (boots ? m_problem.vm(vm).spec->bootTime : 0)));
        }
        return entry->second;
    }

    const RecoveringFollower& m_owner;
    const Problem& m_problem;
    double m_now;
    Predictor m_predictor;
    std::map<int, VmQueue> m_queues;
};

class RecoveringFollower::StartWatcher final : public CloudProxy {
public:
    explicit StartWatcher(RecoveringFollower& owner) : m_owner(owner) { standFor(*owner.m_cloud); }

    bool apply(const CloudAction& action) override
    {
        if (const auto* start = std::get_if<StartTask>(&action)) {
            m_owner.m_started[start->task] = now();
            if (m_owner.m_problem.vm(start->vm).onDemand())
                m_owner.m_leased.insert(start->vm);
        } else if (const auto* release = std::get_if<ReleaseVm>(&action)) {
            m_owner.m_leased.erase(release->vm);
        }
        return CloudProxy::apply(action);
    }

private:
    RecoveringFollower& m_owner;
};

RecoveringFollower::RecoveringFollower(const Problem& problem, Plan plan, Recovery recovery, const Progress& stop)
    : m_problem(problem),
      m_plan(std::move(plan)),
      m_recovery(recovery),
      m_stop(stop),
      m_follower(problem, m_plan),
      m_order(m_plan.order ? *m_plan.order : problem.graph().topologicalOrder(stop)),
      m_started(problem.taskCount(), kInfinity),
      m_unfinished(problem.vmCount())
{
    for (const int vm : m_plan.vmOf)
        ++m_unfinished[vm];
}

void RecoveringFollower::decide(const Events& events, Cloud& cloud)
{
    m_cloud = &cloud;
    StartWatcher watcher(*this);
    for (const AttemptEnd& ended : events.ended) {
        m_started[ended.task] = ended.cancelled ? kInfinity : -1;
        m_unfinished[ended.vm] -= ended.cancelled ? 0 : 1;
        if (m_unfinished[ended.vm] == 0 && m_problem.vm(ended.vm).onDemand())
            watcher.apply(ReleaseVm{ended.vm});
    }
    for (const int vm : events.failed) {
        m_leased.erase(vm);
        m_stranded.insert(vm);
    }

    m_moved.clear();
    Events rest = events;
    if (!m_stranded.empty() && (!events.failed.empty() || events.repaired || !events.ended.empty())) {
        for (const int vm : std::set(m_stranded)) {
            if (m_unfinished[vm] > 0 && cloud.state(vm) == VmState::Gone) {
                replace(vm);
            } else if (m_unfinished[vm] > 0 && cloud.state(vm) == VmState::Off && cloud.apply(LeaseVm{vm})) {
                m_leased.insert(vm);
                rest.booted.push_back(vm);
            }
        }
        std::erase_if(m_stranded, [this](int vm) { return m_unfinished[vm] == 0 || isLive(vm); });
        if (m_recovery == Recovery::Move && !m_stranded.empty() && (!events.failed.empty() || events.repaired))
            moveStrandedTasks();
    }
    std::erase_if(rest.runnable, [this](int task) { return m_moved.contains(task); });
    m_follower.decide(rest, watcher);
}

/// The first that is still to be had.
int RecoveringFollower::nextOf(int type) const
{
    const IndexRange vms = m_problem.platform().types()[type].vms;
    for (int& vm = m_next.try_emplace(type, vms.first).first->second; vm < vms.last; ++vm) {
        if (m_cloud->state(vm) == VmState::Off && (m_problem.usable(vm) || m_problem.spare(vm)))
            return vm;
    }
    throw PoolExhausted(type);
}

void RecoveringFollower::replace(int lost)
{
    const int vm = nextOf(m_problem.vm(lost).type);
    if (!m_cloud->apply(LeaseVm{vm}))
        return;
    m_leased.insert(vm);
    for (const int task : m_order) {
        if (m_plan.vmOf[task] == lost && isWaiting(task))
            reassign(task, vm, true);
    }
}

/// Those that are live, and then those that could be leased. A lease in a succession takes no further task, which could
/// make two wait for each other.
std::vector<int> RecoveringFollower::candidates() const
{
    std::vector<bool> chained(m_problem.vmCount());
    for (const int task : m_order)
        chained[m_plan.vmOf[task]] = chained[m_plan.vmOf[task]] || (m_started[task] >= 0 && m_follower.isChained(task));
    std::vector<int> vms;
    for (const int vm : m_cloud->liveVms()) {
        if (!chained[vm] && (m_problem.vm(vm).type == kNone || m_unfinished[vm] > 0))
            vms.push_back(vm);
    }
    for (int vm = 0; vm < m_problem.platform().namedVmCount(); ++vm) {
        if (m_cloud->state(vm) == VmState::Off && m_unfinished[vm] == 0)
            vms.push_back(vm);
    }
    for (int type = 0; type < std::ssize(m_problem.platform().types()); ++type) {
        if (hasRoomIn(type))
            vms.push_back(nextOf(type));
    }
    return vms;
}

/// Every VM that has work left counts against the limit, whenever it is to be leased.
bool RecoveringFollower::hasRoomIn(int type) const
{
    const TypeInfo& info = m_problem.platform().types()[type];
    const auto planned = std::count_if(m_unfinished.begin() + info.vms.first, m_unfinished.begin() + info.vms.last,
                                       [](int tasks) { return tasks > 0; });
    return static_cast<double>(planned) < info.spec->limit;
}

void RecoveringFollower::moveStrandedTasks()
{
    std::vector<int> vms = candidates();
    Forecast forecast(*this);
    for (const int task : m_order) {
        m_stop.throwIfCancelled(task);
        if (!isWaiting(task))
            continue;
        if (m_stranded.contains(m_plan.vmOf[task]))
            moveToEarliestFinish(task, forecast, vms);
        forecast.place(task, m_plan.vmOf[task]);
    }
    std::erase_if(m_stranded, [this](int vm) { return m_unfinished[vm] == 0; });
}

/// It stays where it is if no other VM will have it.
void RecoveringFollower::moveToEarliestFinish(int task, Forecast& forecast, std::vector<int>& vms)
{
    for (;;) {
        int best = kNone;
        double earliest = kInfinity;
        for (const int vm : vms) {
            if (const double finish = m_problem.canRun(task, vm) ? forecast.finishOn(task, vm) : kInfinity;
                clearlyLess(finish, earliest)) {
                best = vm;
                earliest = finish;
            }
        }
        if (best == kNone)
            return;
        const bool fresh = !isLive(best);
        if (fresh && !m_cloud->apply(LeaseVm{best})) {
            std::erase(vms, best);
            continue;
        }
        if (fresh)
            m_leased.insert(best);
        // A planned lease cannot be begun earlier than now.
        if (const VmInfo& info = m_problem.vm(best); info.onDemand() && !m_leased.contains(best)) {
            m_plan.notBefore.resize(m_problem.taskCount());
            m_plan.notBefore[task] = std::max(m_plan.notBefore[task], m_cloud->now() + info.spec->bootTime);
        }
        reassign(task, best, false);
        if (const int type = m_problem.vm(best).type; fresh && type != kNone && hasRoomIn(type))
            vms.push_back(nextOf(type));
        return;
    }
}

void RecoveringFollower::reassign(int task, int vm, bool keepsLease)
{
    m_follower.withdraw(task, keepsLease, *m_cloud);
    --m_unfinished[std::exchange(m_plan.vmOf[task], vm)];
    ++m_unfinished[vm];
    m_follower.reinsert(task);
    m_cloud->apply(Redirect{task});
    m_moved.insert(task);
}

} // namespace cloudloom
