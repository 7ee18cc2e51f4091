#pragma once

#include "engine/analysis/objective.h"
#include "engine/bounds/best_case.h"
#include "engine/bounds/power_floors.h"
#include "engine/exact/bits.h"

namespace cloudloom {

constexpr int kMostExactTasks = 64;
constexpr int kMostExactVms = 64;

inline bool mindsCost(const Objective& objective)
{
    return objective.names("cost") || objective.names("max-vm-cost") || objective.budget() != kAbsent;
}

/// The VMs that each task may still go to.
using Domains = std::array<Bits, kMostExactTasks>;

/// Bounds the schedules that agree with a partial plan. It leaves out what only ever delays a task: contention, the
/// fetching of datasets, and the crowding of a time-shared VM beyond its total work.
class Relaxation {
public:
    /// With these it is a bound.
    static constexpr Features kHandles = kBasicFeatures.with(
        {Feature::Edges, Feature::EdgeData, Feature::PulledData, Feature::Arrivals, Feature::MultiCoreTasks,
         Feature::RuntimeTables, Feature::Datasets, Feature::Client, Feature::ClientSite, Feature::Contention,
         Feature::MultiCoreVms, Feature::TimeSharing, Feature::BootTimes});
    /// With these it holds the model's own times.
    static constexpr Features kTightUnder = kBasicFeatures.with(
        {Feature::Edges, Feature::EdgeData, Feature::PulledData, Feature::Arrivals, Feature::MultiCoreTasks,
         Feature::RuntimeTables, Feature::Client, Feature::ClientSite, Feature::MultiCoreVms, Feature::BootTimes});

    Relaxation(const BestCase& bestCase, const Objective& objective);

    /// Figures that no such schedule beats. It strikes from the domains the VMs that would bring the makespan to
    /// `limit`, and returns nothing if no schedule stays under that.
    std::optional<Outcome> ofAssignment(Domains& domains, double limit);

    /// Fixes every task's VM, for the calls below. Pulled data then counts as part of a task's time.
    void fixVms(const Domains& domains);
    void freeVms();
    /// As ofAssignment, with no task starting before its floor.
    std::optional<Outcome> ofOrder(Domains domains, std::span<const double> floors, double limit);

    double seconds(int task, int vm) const { return m_seconds[cell(task, vm)] + m_pulling[task]; }
    /// As of the last bound.
    double head(int task, int vm) const { return m_heads[cell(task, vm)]; }
    /// Whether it holds the model's own times, and no schedule gains by starting a task later than it can.
    bool tight() const { return m_tight; }
    double transferSeconds(const Dependency& edge, int from, int to) const
    {
        return from == to || m_pulled ? 0 : m_routes[from * m_vmCount + to].seconds(edge.size);
    }

private:
    /// What the tasks that are known to run on a VM, and those that may, say about it.
    struct Machine {
        std::vector<int> tasks;
        double load = 0;
        double leastHead = kInfinity;
        double leastTail = kInfinity;
    };

    int cell(int task, int vm) const { return task * m_vmCount + vm; }
    double share(int task, int vm) const;
    bool judgeTightness() const;
    void traceHeads(const Domains& domains);
    void traceTails(const Domains& domains);
    double narrow(Domains& domains, double limit);
    double busiestStretch(int vm);
    double pricedLoad(const Domains& domains, double limit) const;
    double meanResponse(const Domains& domains);
    void addCosts(const Domains& domains, Outcome& outcome);
    /// With each joule of a datacenter counted weightOf(datacenter) times.
    double energy(const Domains& domains, double makespan, auto&& weightOf) const;

    const BestCase& m_bestCase;
    const Problem& m_problem;
    const Objective& m_objective;
    int m_vmCount;
    std::vector<int> m_order;
    std::vector<Route> m_routes;
    std::vector<double> m_prices;
    bool m_mindsCost;
    /// Only if the objective minds the hosts, and with it each datacenter's least grams for a joule.
    std::optional<PowerFloors> m_power;
    std::vector<double> m_leastGrams;
    bool m_mindsResponse;
    bool m_tight;

    // For each task on each VM. A tail begins at the task's finish.
    std::vector<double> m_seconds;
    std::vector<double> m_shares;
    std::vector<double> m_heads;
    std::vector<double> m_tails;

    bool m_pulled = false;
    std::vector<double> m_pulling;
    std::span<const double> m_floors;
    std::vector<Machine> m_machines;
    std::vector<double> m_charges;
};

} // namespace cloudloom
