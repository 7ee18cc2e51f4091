#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/loom/resource_profile.h"
#include "engine/prediction/predictor.h"
#include "engine/simulation/plan.h"

namespace cloudloom {

/// Where and when a task of a trace runs.
struct TimedTask {
    double start;
    double seconds;
    double arrival;
    /// The part of all VMs together that it holds, in the resource of which it holds most.
    double share;
    int task;
    int vm;

    double wait() const { return start - arrival; }
    double finish() const { return start + seconds; }
    double end() const { return endOfHolding(start, seconds); }
    /// For how long it would keep all VMs busy.
    double area() const { return share * seconds; }
};

/// Every task once, by start. Each has room on its VM.
using Timetable = std::vector<TimedTask>;

/// A problem whose tasks are independent, and queue for space-shared VMs: a log of jobs, or a stream of requests.
class Trace {
public:
    static constexpr Features kExactFor =
        kBasicFeatures.with({Feature::Arrivals, Feature::MultiCoreTasks, Feature::RuntimeTables, Feature::Client,
                             Feature::ClientSite, Feature::MultiCoreVms, Feature::BootTimes});

    Trace(const Problem& problem, const Eligibility& eligibility);

    const Problem& problem() const { return m_problem; }
    std::span<const int> vmsOf(int task) const { return m_eligibility.vmsOf(task); }
    /// Something other than cores can run short.
    bool needsAllResources() const { return m_needsAllResources; }
    const std::vector<int>& byArrival() const { return m_byArrival; }
    /// At its arrival, on its fastest VM.
    const TimedTask& atBest(int task) const { return m_atBest[task]; }
    /// That of the task to which a unit of work belongs, on average.
    double typicalArea() const { return m_typicalArea; }

    /// One for each VM, empty, and open from this time or from its boot.
    template <class Amount>
    std::vector<ResourceProfile<Amount>> profilesFrom(double time) const
    {
        std::vector<ResourceProfile<Amount>> profiles;
        profiles.reserve(m_problem.vmCount());
        for (int vm = 0; vm < m_problem.vmCount(); ++vm)
            profiles.emplace_back(m_problem.vm(vm).capacity, std::max(time, upFrom(m_problem, vm)));
        return profiles;
    }

    /// The times that the simulator gives the plan, which has an order and holds no task back. Throws Cancelled.
    Timetable timetableOf(const Plan& plan, const Progress& stop) const;
    /// In its simulation, no task starts later than in the timetable.
    static Plan planOf(const Timetable& timetable);

private:
    template <class Amount>
    Timetable follow(const Plan& plan, const Progress& stop) const;

    const Problem& m_problem;
    const Eligibility& m_eligibility;
    bool m_needsAllResources = false;
    std::vector<int> m_byArrival;
    std::vector<TimedTask> m_atBest;
    double m_typicalArea = 0;
};

void sortByStart(std::span<TimedTask> tasks);

} // namespace cloudloom
