#pragma once

#include "engine/analysis/eligibility.h"
#include "model/base/progress.h"

#include <functional>

namespace cloudloom {

/// Bounds fall back on cheaper reasoning where a table of tasks by VMs would be larger.
constexpr std::int64_t kMostBoundCells = 4'000'000;
/// The share of a figure that a bound gives away before it rounds up or rules something out.
constexpr double kRoundingSlack = 1e-9;

/// The problem as every algorithm could have it: no VM stays off, and each type has one usable VM, which stands for
/// all, and a spare one for the route between two of them. If a leased VM may be near the client or far from it, all
/// are near. Null if nothing is leased. Throws Cancelled.
std::shared_ptr<const Problem> withAllOnOffer(const Problem& problem, const Progress& stop);

/// What every bound builds on: figures of a task on a VM that hold in any schedule.
class BestCase {
public:
    BestCase(const Problem& problem, const Eligibility& eligibility, Progress& progress);

    const Problem& problem() const { return m_problem; }
    const Eligibility& eligibility() const { return m_eligibility; }
    Progress& progress() const { return m_progress; }
    /// The usable ones.
    const std::vector<int>& vms() const { return m_vms; }
    double earliestBoot() const { return m_earliestBoot; }
    /// How many like it can be up at once: for a type's VM, what the limit, the hosts and the number of tasks allow.
    double atOnce(int vm) const { return m_atOnce[vm]; }
    /// An on-demand VM's host depends on what was started before it.
    bool hostsMayVary() const { return m_hostsMayVary; }
    /// And so may the link between datacenters that its data takes.
    bool routesMayVary() const;

    /// Its figures on any VM follow from its length and the VM's speed.
    bool plain(int task) const;
    /// The seconds of the whole VM that the task uses up. On a time-shared VM, sending and replying use up none.
    double shareSeconds(int task, int vm) const;
    /// From start to finish, on its best VM.
    double leastSeconds(int task) const { return m_leastSeconds[task]; }
    /// MI for each of its cores, on its best VM, counting the time for which it holds them as work.
    double leastLength(int task) const { return m_leastLengths[task]; }
    /// No schedule has a better one between these two.
    Route route(int from, int to) const;
    /// Likewise between a type's VM and another of the type.
    Route routeWithinType(int vm) const;
    /// For each VM, a route that is no worse than any that joins it to another.
    std::vector<Route> bestRoutes() const;

    /// For each task, the least value(task, vm) over its VMs. For a plain task without costs, the value must be its
    /// length times something that depends on the VM and its cores alone, which spares a look at every pair.
    std::vector<double> leastOfEach(const std::function<double(int, int)>& value) const;

private:
    const Problem& m_problem;
    const Eligibility& m_eligibility;
    Progress& m_progress;
    std::vector<int> m_vms;
    std::vector<double> m_atOnce;
    double m_earliestBoot = kInfinity;
    bool m_hostsMayVary = false;
    std::vector<double> m_leastSeconds;
    std::vector<double> m_leastLengths;
};

} // namespace cloudloom
