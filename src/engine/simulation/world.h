#pragma once

#include "model/problem/problem.h"

#include <span>

namespace cloudloom {

/// What is true, where a Problem has what is stated. The simulation and the validator hold one; no algorithm is given
/// it.
class World {
public:
    /// A task computes for its stated time x its entry in `overruns`. Without those, all goes as it is stated, so a
    /// problem converts to the world that a planner assumes. Both must outlive it.
    World(const Problem& stated, std::span<const double> overruns = {}) : m_stated(&stated), m_overruns(overruns) {}

    const Problem& stated() const { return *m_stated; }

    /// With the VM's cores to itself.
    double computeSeconds(int task, int vm) const
    {
        const double seconds = m_stated->computeSeconds(task, vm);
        return m_overruns.empty() ? seconds : seconds * m_overruns[task];
    }

private:
    const Problem* m_stated;
    std::span<const double> m_overruns;
};

} // namespace cloudloom
