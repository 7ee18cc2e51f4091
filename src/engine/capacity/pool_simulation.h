#pragma once

#include "engine/capacity/service_law.h"
#include "model/base/progress.h"
#include "model/result/capacity_answer.h"

namespace cloudloom {

/// The shared pool of a scenario's capacity plan, request by request. Any number of threads may use it at once.
class PoolSimulation {
public:
    /// The scenario must outlive it. Throws InputError if the plan cannot be simulated, or could never be met.
    explicit PoolSimulation(const Scenario& scenario);

    /// Every call sees the same requests. The servers must be more than the load. Throws Cancelled.
    std::vector<MeasuredClass> measure(Discipline discipline, int servers, const Progress& progress) const;
    /// Tries numbers of servers outwards from a guess. Throws Cancelled.
    SimulatedPool findLeastServers(Discipline discipline, int guess, const Progress& progress) const;

    std::int64_t requests() const { return m_requests; }
    std::int64_t warmUp() const { return m_warmUp; }
    /// In seconds, between the points of a measured curve.
    double curveStep() const;

private:
    class Trial;

    const CapacityPlan& m_plan;
    ServiceLaw m_law;
    double m_load;
    std::int64_t m_requests;
    std::int64_t m_warmUp;
    /// The classes, the strictest first.
    std::vector<int> m_priority;
};

/// How far the charts of response times reach, in seconds.
double responseHorizon(const CapacityPlan& plan);

} // namespace cloudloom
