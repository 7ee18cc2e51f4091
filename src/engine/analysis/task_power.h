#pragma once

#include "engine/analysis/ledger.h"
#include "engine/analysis/objective.h"
#include "engine/analysis/power.h"

#include <functional>

namespace cloudloom {

inline double fullWatts(const Host& host)
{
    return host.watts.empty() ? host.busyWatts : host.watts[host.watts.size() - 1];
}

/// The objective names carbon, and some datacenter has a signal for it.
bool mindsCarbon(const Problem& problem, const Objective& objective);
/// The signal whose low values the objective seeks: the carbon intensity, else the price of power. Null if neither.
Signal Datacenter::* mindedSignal(const Problem& problem, const Objective& objective);
/// The objective names energy, its cost or carbon, and the problem has hosts.
bool mindsHosts(const Problem& problem, const Objective& objective);
/// The objective may fall when a task starts later than it could.
bool waitingMayPay(const Problem& problem, const Objective& objective);

/// The power of hosts over time, under tasks. A host is awake while a task is in any phase on it, and for `sleepAfter`
/// seconds more. Its utilisation counts only computing. Not for several threads.
class TaskPower {
public:
    /// Each host that is used draws a straight line in its load, the others draw nothing, and there is no signal. A
    /// Ledger's energy is then right. Otherwise only this class gives energy, carbon and the cost of energy.
    static bool sumsSuffice(const Problem& problem);

    explicit TaskPower(const Problem& problem);

    void clear() { m_changes.clear(); }
    void add(const Attempt& ran);
    /// Replaces all that was added.
    void book(const Schedule& schedule);

    /// Calls visit(datacenter, from, to, watts) for spans that add up to the power of all hosts, before the PUE.
    void forEachSpan(std::span<const int> hostOf, double makespan,
                     const std::function<void(int, double, double, double)>& visit);
    /// Sets its energy, carbon and cost of energy, given its makespan.
    void complete(Outcome& outcome, std::span<const int> hostOf);

private:
    struct Cores {
        int held = 0;
        int computing = 0;
    };

    struct Change {
        double time;
        int vm;
        Cores cores;
    };

    struct HostState {
        bool used = false;
        double since = 0;
        std::int64_t held = 0;
        std::int64_t computing = 0;
        double mips = 0;
    };

    double mipsOf(int vm) const;

    const Problem& m_problem;
    PowerTariffs m_tariffs;
    std::vector<Change> m_changes;
    std::vector<Cores> m_vms;
    std::vector<HostState> m_hosts;
};

/// All the figures of a record of tasks, which the ledger has booked.
Outcome outcomeOf(const Problem& problem, const Schedule& schedule, Ledger& ledger);

} // namespace cloudloom
