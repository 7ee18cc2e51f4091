#pragma once

#include "engine/analysis/ledger.h"
#include "engine/simulation/plan.h"
#include "model/base/progress.h"

namespace cloudloom {

/// Scores plans for a search, with the simulator's figures. One for each thread.
///
/// Without contention, time sharing and datasets, a task's times follow from those before it in the plan, so one pass
/// that allocates nothing gives them. Otherwise it runs the simulator.
class Evaluator {
public:
    /// With `onlyMakespan`, the other figures of an Outcome may be left at 0.
    Evaluator(const Problem& problem, bool onlyMakespan);

    /// The plan must be valid. Throws Cancelled once `progress` is cancelled.
    Outcome evaluate(const Plan& plan, Progress& progress);
    bool needsSimulator() const { return m_needsSimulator; }

private:
    struct Running {
        double finish;
        int task;

        bool operator>(const Running& other) const { return finish > other.finish; }
    };

    struct Machine {
        /// No task starts before the one ahead of it.
        double notBefore = 0;
        Resources held;
        /// A heap.
        std::vector<Running> running;
    };

    double longestLoad(const Plan& plan);
    Outcome walk(const Plan& plan);
    double takeRoom(int task, int vm, double ready, double duration);

    const Problem& m_problem;
    bool m_onlyMakespan;
    bool m_needsSimulator;
    bool m_loadsDecide;
    /// Dense, because the sum of loads is the innermost loop of most searches.
    std::vector<double> m_lengths;
    std::vector<double> m_loads;
    std::vector<double> m_finishes;
    std::vector<Machine> m_machines;
    Ledger m_ledger;
};

} // namespace cloudloom
