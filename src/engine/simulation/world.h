#pragma once

#include "engine/base/noise.h"
#include "model/problem/problem.h"
#include "model/result/schedule.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace cloudloom {

/// What is true, where a Problem has what is stated. The simulation and the validator hold one; no algorithm is given
/// it. The problem must outlive it.
class World {
public:
    /// All goes as it is stated, with no overrun, noise, failure or checkpoint. So a problem converts to the world that
    /// a planner assumes.
    World(const Problem& stated) : m_stated(&stated) {}
    /// With the scenario's uncertainty. A draw depends only on the seed and on what it is for, so every algorithm meets
    /// the same luck.
    World(const Problem& stated, std::uint64_t seed);

    const Problem& stated() const { return *m_stated; }
    /// What of the scenario's holds here.
    const Uncertainty& uncertainty() const;

    double timeFactor(int task) const { return m_factors.empty() ? 1 : m_factors[task]; }
    /// With the VM's cores to itself, and without checkpoints.
    double computeSeconds(int task, int vm) const { return m_stated->computeSeconds(task, vm) * timeFactor(task); }

    /// `source` is as in a Transfer.
    double bandwidthFactor(TransferKind kind, int task, int source) const
    {
        return m_bandwidth ? drawBandwidth(kind, task, source) : 1;
    }
    /// Without contention.
    double transferSeconds(Route route, double megabytes, TransferKind kind, int task, int source) const
    {
        route.bandwidth *= bandwidthFactor(kind, task, source);
        return route.seconds(megabytes);
    }

    /// Of the task's attempts that reach their end, counted from 0.
    bool attemptFails(int task, int number) const;
    /// Before a member's failure of this number, under the scenario's entry of `failures`.
    double upSeconds(int entry, const Target& member, int number) const;

private:
    double drawBandwidth(TransferKind kind, int task, int source) const;

    const Problem* m_stated;
    std::optional<std::uint64_t> m_seed;
    /// By task. Empty if all are 1.
    std::vector<double> m_factors;
    std::optional<NoiseSampler> m_bandwidth;
};

/// The seed of a run's replication, counted from 0. The first has the run's own.
std::uint64_t seedOfReplication(std::uint64_t seed, std::int64_t replication);

} // namespace cloudloom
