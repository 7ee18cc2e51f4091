#include "engine/dispatch/scaling.h"

#include "engine/analysis/tariffs.h"
#include "engine/dispatch/waiting_tasks.h"
#include "engine/simulation/cloud_proxy.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

namespace cloudloom {
namespace {

class Autoscaler final : public Dispatcher, CloudProxy {
public:
    Autoscaler(std::unique_ptr<Dispatcher> dispatcher, const ScalingPolicy& policy, Beliefs beliefs)
        : m_dispatcher(std::move(dispatcher)),
          m_policy(policy),
          m_beliefs(std::move(beliefs)),
          m_waits(m_beliefs.taskCount())
    {
        for (int vm = 0; vm < m_beliefs.vmCount(); ++vm) {
            if (const VmInfo& info = m_beliefs.vm(vm); info.onDemand()) {
                m_off[info.entry].insert(vm);
            } else {
                m_open.insert(vm);
                m_cores += info.capacity.cores;
            }
        }
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        standFor(cloud);
        learn(events);
        m_news = events;
        m_news.woken = false;
        while (!m_wakeUps.empty() && isDue(*m_wakeUps.begin())) {
            m_wakeUps.erase(m_wakeUps.begin());
            m_news.woken = true;
        }
        do {
            if (!m_news.empty())
                m_dispatcher->decide(std::exchange(m_news, {}), *this);
            serveWaitingTasks();
            if (m_policy.rule == ScalingPolicy::Utilisation && m_news.empty())
                scaleOut();
            // Only once the dispatcher has had its chance to use what is there.
            if (m_news.empty())
                releaseIdleVms();
            std::ranges::sort(m_news.booted);
            std::ranges::sort(m_news.scaled);
        } while (!m_news.empty());
    }

private:
    struct Leased {
        double since;
        /// When it is to be released if it stays idle. Infinite while it is busy or booting.
        double idleUntil = kInfinity;
    };
    /// The waiting tasks of one shape, by the order in which they came.
    using Line = std::map<int, int>;

    bool isDue(double time) const { return !clearlyLess(now(), time); }

    void learn(const Events& events)
    {
        m_beliefs.learn(events);
        for (const int task : events.runnable) {
            m_waits[task] = true;
            m_waiting[shapeOf(m_beliefs, task)].emplace(m_beliefs.placeOf(task), task);
        }
        for (const int vm : events.failed) {
            if (m_leased.contains(vm))
                forget(vm);
            else if (m_down.insert(vm).second)
                m_cores -= m_beliefs.vm(vm).capacity.cores;
        }
        if (events.repaired) {
            std::erase_if(m_down, [this](int vm) {
                if (upFrom(vm) == kInfinity)
                    return false;
                m_cores += m_beliefs.vm(vm).capacity.cores;
                loadChanged(vm);
                return true;
            });
        }
        for (const int vm : events.failed)
            loadChanged(vm);
        for (const AttemptEnd& ended : events.ended)
            loadChanged(ended.vm);
        for (const int vm : events.booted)
            loadChanged(vm);
    }

    bool apply(const CloudAction& action) override
    {
        if (!CloudProxy::apply(action))
            return false;
        if (const auto* wake = std::get_if<WakeAt>(&action))
            m_wakeUps.insert(wake->time);
        if (const auto* start = std::get_if<StartTask>(&action)) {
            m_lastStarted = start->task;
            if (m_waits[start->task]) {
                m_waits[start->task] = false;
                const auto line = m_waiting.find(shapeOf(m_beliefs, start->task));
                line->second.erase(m_beliefs.placeOf(start->task));
                if (line->second.empty())
                    m_waiting.erase(line);
            }
            loadChanged(start->vm);
        }
        return true;
    }

    void loadChanged(int vm)
    {
        const double cores = held(vm).cores;
        m_heldCores += cores - std::exchange(m_heldOn[vm], cores);
        if (cores < m_beliefs.vm(vm).capacity.cores && upFrom(vm) != kInfinity)
            m_open.insert(vm);
        else
            m_open.erase(vm);
        if (m_leased.contains(vm))
            setIdleUntil(vm, cores == 0 && state(vm) == VmState::Up ? paidUntil(vm, now()) : kInfinity);
    }

    double paidUntil(int vm, double time) const
    {
        return cloudloom::paidUntil(*m_beliefs.vm(vm).spec, m_leased.at(vm).since, time);
    }

    void setIdleUntil(int vm, double time)
    {
        m_idle.erase({std::exchange(m_leased.at(vm).idleUntil, time), vm});
        if (time != kInfinity)
            m_idle.emplace(time, vm);
    }

    /// The first in the file that fits the task and can be had, or kNone.
    int leaseFor(int task)
    {
        const int pinned = m_beliefs.pinnedVm(task);
        for (auto& [entry, off] : m_off) {
            const auto vm = pinned == kNone ? off.begin() : off.find(pinned);
            if (vm == off.end() || !m_beliefs.fits(task, *vm))
                continue;
            // A type's VMs are alike, but a VM of the list may have a host kept for it, or be bound to its last.
            const auto last = m_beliefs.vm(*vm).type == kNone && pinned == kNone ? off.end() : std::next(vm);
            const auto leased = std::find_if(vm, last, [this](int each) { return CloudProxy::apply(LeaseVm{each}); });
            if (leased != last)
                return adopt(off.extract(leased).value());
        }
        return kNone;
    }

    int adopt(int vm)
    {
        m_leased[vm] = {now()};
        m_cores += m_beliefs.vm(vm).capacity.cores;
        m_lastScaled = now();
        loadChanged(vm);
        m_news.scaled.push_back(vm);
        if (state(vm) == VmState::Up)
            m_news.booted.push_back(vm);
        return vm;
    }

    /// Sets room on the VM aside for up to so many tasks like this one, and returns how many are left.
    int claim(int vm, int task, int count)
    {
        const auto claimed = m_claims.find(vm);
        Resources taken = claimed == m_claims.end() ? held(vm) : claimed->second;
        for (; count > 0 && m_beliefs.fits(task, vm) &&
               fitsWithin(taken + m_beliefs.demand(task), m_beliefs.vm(vm).capacity);
             --count)
            m_claims[vm] = taken = taken + m_beliefs.demand(task);
        return count;
    }

    bool couldLeaseFor(int task) const
    {
        const int pinned = m_beliefs.pinnedVm(task);
        return std::ranges::any_of(m_off, [&](const auto& entry) {
            return pinned == kNone ? !entry.second.empty() && m_beliefs.fits(task, *entry.second.begin())
                                   : entry.second.contains(pinned);
        });
    }

    /// False if no VM that they fit is on, and the hosts take none.
    bool serve(const Line& line)
    {
        const int task = line.begin()->second;
        int left = static_cast<int>(line.size());
        for (auto vm = m_open.begin(); vm != m_open.end() && left > 0; ++vm)
            left = claim(*vm, task, left);
        const auto anyFits = [&] {
            return std::ranges::any_of(liveVms(), [&](int vm) { return m_beliefs.fits(task, vm); });
        };
        while (left > 0 && (m_policy.rule == ScalingPolicy::Queue || !anyFits())) {
            const int vm = leaseFor(task);
            if (vm == kNone)
                return !m_beliefs.anyHosts() || anyFits() || !couldLeaseFor(task);
            left = claim(vm, task, left);
        }
        return true;
    }

    /// An idle VM that a waiting task will take is kept. But while the hosts have no room for the only VM that some
    /// task fits, nothing else is leased or kept, so that they empty.
    void serveWaitingTasks()
    {
        m_claims.clear();
        std::vector<std::pair<int, TaskShape>> lines;
        lines.reserve(m_waiting.size());
        for (const auto& [shape, line] : m_waiting)
            lines.emplace_back(shape == m_starved ? -1 : line.begin()->first, shape);
        std::ranges::sort(lines);
        m_starved.reset();
        for (const auto& [place, shape] : lines) {
            if (!serve(m_waiting.at(shape))) {
                m_starved = shape;
                m_claims.clear();
                return;
            }
        }
    }

    double wantedCores() const { return std::min(m_heldCores, m_cores) / m_policy.target; }
    double coolUntil() const { return std::max(m_lastScaled + m_policy.coolDown, 0.0); }

    /// More of what the longest waiting task needs or, if none waits, of what the last to start did.
    void scaleOut()
    {
        const double wanted = wantedCores();
        if (m_starved || !clearlyLess(m_cores, wanted))
            return;
        if (!isDue(coolUntil()))
            return wakeAt(coolUntil());
        std::pair<int, int> oldest{m_beliefs.taskCount(), m_lastStarted};
        for (const auto& [shape, line] : m_waiting)
            oldest = std::min(oldest, std::pair<int, int>(*line.begin()));
        while (clearlyLess(m_cores, wanted) && leaseFor(oldest.second) != kNone) {
        }
    }

    void releaseIdleVms()
    {
        const bool tracksTarget = m_policy.rule == ScalingPolicy::Utilisation && !m_starved;
        const double earliest = tracksTarget ? coolUntil() : 0;
        std::vector<int> due;
        for (auto idle = m_idle.begin(); idle != m_idle.end() && isDue(idle->first); ++idle)
            due.push_back(idle->second);
        for (const int vm : due) {
            // One that is kept has begun another period.
            const double paid = paidUntil(vm, now());
            const bool needed = m_claims.contains(vm) ||
                                (tracksTarget && clearlyLess(m_cores - m_beliefs.vm(vm).capacity.cores, wantedCores()));
            if (!isDue(paid))
                setIdleUntil(vm, paid);
            else if (!needed && isDue(earliest))
                release(vm);
            else if (!needed)
                wakeAt(paidUntil(vm, earliest));
        }
        const auto next = std::ranges::find_if(m_idle, [this](const auto& idle) { return !isDue(idle.first); });
        if (next != m_idle.end())
            wakeAt(next->first);
    }

    void release(int vm)
    {
        CloudProxy::apply(ReleaseVm{vm});
        forget(vm);
        m_lastScaled = now();
        m_news.scaled.push_back(vm);
    }

    void forget(int vm)
    {
        setIdleUntil(vm, kInfinity);
        m_leased.erase(vm);
        m_open.erase(vm);
        m_cores -= m_beliefs.vm(vm).capacity.cores;
        if (m_beliefs.vm(vm).type == kNone)
            m_off[m_beliefs.vm(vm).entry].insert(vm);
    }

    void wakeAt(double time)
    {
        if (!isDue(time) && (isDue(m_nextWakeUp) || time < m_nextWakeUp))
            CloudProxy::apply(WakeAt{m_nextWakeUp = time});
    }

    std::unique_ptr<Dispatcher> m_dispatcher;
    ScalingPolicy m_policy;
    Beliefs m_beliefs;
    /// What the dispatcher has not heard of yet.
    Events m_news;
    /// The times that it has asked for, and the next of our own.
    std::set<double> m_wakeUps;
    double m_nextWakeUp = 0;

    std::map<TaskShape, Line> m_waiting;
    /// By task.
    std::vector<bool> m_waits;
    int m_lastStarted = kNone;
    std::optional<TaskShape> m_starved;
    /// By VM: what it holds, with the waiting tasks that it will take.
    std::map<int, Resources> m_claims;

    /// The VMs that can be leased, by their entry.
    std::map<int, std::set<int>> m_off;
    std::unordered_map<int, Leased> m_leased;
    /// Of those that are always on.
    std::set<int> m_down;
    /// Booting, or up with a free core.
    std::set<int> m_open;
    /// By idleUntil.
    std::set<std::pair<double, int>> m_idle;

    /// Of the VMs that are booting or up.
    double m_cores = 0;
    double m_heldCores = 0;
    std::unordered_map<int, double> m_heldOn;
    double m_lastScaled = -kInfinity;
};

} // namespace

std::unique_ptr<Dispatcher> scaled(std::unique_ptr<Dispatcher> dispatcher, const ScalingPolicy& policy, Beliefs beliefs)
{
    return std::make_unique<Autoscaler>(std::move(dispatcher), policy, std::move(beliefs));
}

} // namespace cloudloom
