#pragma once

#include "engine/analysis/eligibility.h"
#include "model/base/progress.h"

#include <functional>

namespace cloudloom {

/// Bounds fall back on cheaper reasoning where a table of tasks by VMs would be larger.
constexpr std::int64_t kMostBoundCells = 4'000'000;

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
    /// An on-demand VM's host depends on what was started before it.
    bool hostsMayVary() const { return m_hostsMayVary; }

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

    /// For each task, the least value(task, vm) over its VMs. For a plain task without costs, the value must be its
    /// length times something that depends on the VM and its cores alone, which spares a look at every pair.
    std::vector<double> leastOfEach(const std::function<double(int, int)>& value) const;

private:
    const Problem& m_problem;
    const Eligibility& m_eligibility;
    Progress& m_progress;
    std::vector<int> m_vms;
    double m_earliestBoot = kInfinity;
    bool m_hostsMayVary = false;
    std::vector<double> m_leastSeconds;
    std::vector<double> m_leastLengths;
};

} // namespace cloudloom
