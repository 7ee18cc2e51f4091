#pragma once

#include "engine/analysis/objective.h"
#include "engine/analysis/task_power.h"
#include "engine/prediction/vm_queue.h"
#include "engine/simulation/plan.h"
#include "model/base/progress.h"

#include <vector>

namespace cloudloom {

/// Scores plans for a search, with the simulator's figures, by the quickest method that handles all that the problem
/// uses. One for each thread.
class Evaluator {
public:
    enum class Method {
        /// The makespan is the largest sum of lengths on a VM, over its speed.
        SumLengths,
        /// It is the largest sum of run times.
        SumTimes,
        /// A task's times follow from those before it in the plan, so one pass of the Predictor gives them.
        Predict,
        Simulate
    };

    static constexpr Features kSumsLengthsUnder = kBasicFeatures.with({Feature::VmTypes});
    static constexpr Features kSumsTimesUnder =
        kSumsLengthsUnder.with({Feature::RuntimeTables, Feature::Client, Feature::ClientSite});

    static Method methodFor(const Problem& problem, bool onlyMakespan, const MetricList& measured = {});

    /// With `onlyMakespan`, the other figures of an Outcome may be left at 0. Without it, the Outcome also has the
    /// metrics `measured`.
    Evaluator(const Problem& problem, bool onlyMakespan, MetricList measured = {});
    /// Gives all that the objective's score needs.
    Evaluator(const Problem& problem, const Objective& objective)
        : Evaluator(problem, objective.onlyMakespan(), objective.measured())
    {
    }

    /// The plan must be valid. Throws Cancelled once `progress` is cancelled.
    Outcome evaluate(const Plan& plan, Progress& progress);
    bool needsSimulator() const { return m_method == Method::Simulate; }

private:
    double longestLoad(const Plan& plan);
    Outcome outcomeFrom(Ledger& ledger, std::span<const int> hostOf);
    Outcome predict(const Plan& plan, const Progress& stop);

    const Problem& m_problem;
    bool m_onlyMakespan;
    Method m_method;
    MetricList m_measured;
    /// Only the tasks' VMs and times, and only if metrics are measured.
    Schedule m_predicted;
    /// Dense, because the sum of loads is the innermost loop of most searches.
    std::vector<double> m_lengths;
    std::vector<double> m_loads;
    std::optional<Predictor> m_predictor;
    std::vector<VmQueue> m_queues;
    Ledger m_ledger;
    /// Only where the ledger's sums do not give the energy.
    std::optional<TaskPower> m_power;
};

} // namespace cloudloom
