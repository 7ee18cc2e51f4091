#pragma once

#include "engine/algorithms/algorithm.h"
#include "engine/run/basis.h"
#include "engine/search/evaluator.h"

#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace cloudloom {

/// The unlisted planner that runs one plan of a PlanScorer.
Algorithm givenPlanAlgorithm();

/// Scores plans for an optimiser outside the engine, as the built-in searches score theirs: a VM for each task, in the
/// order of Assignments. Any number of threads may use it. It keeps no thread between calls, so the process may fork.
class PlanScorer {
public:
    /// VM numbers in the caller's own type, since converting a large array takes longer than scoring it.
    using Numbers =
        std::variant<std::span<const std::int64_t>, std::span<const std::int32_t>, std::span<const std::int16_t>,
                     std::span<const std::int8_t>, std::span<const std::uint16_t>, std::span<const std::uint8_t>>;

    /// The request names givenPlanAlgorithm(). Throws InputError or Cancelled.
    PlanScorer(RunRequest request, Progress& progress);

    const Problem& problem() const { return *m_basis.problem; }
    const Objective& objective() const { return m_basis.objective; }
    const std::vector<int>& order() const { return *m_order; }
    /// About so many plans take as long as starting a thread.
    double plansWorthAThread() const { return m_plansWorthAThread; }

    /// `plans` has one after the other, one for each value and violation.
    /// Throws InputError if a task cannot run on its VM, or Cancelled.
    void score(const Numbers& plans, std::span<double> values, std::span<double> violations, const Progress& stop);

    /// The run of one plan.
    RunRequest request(const Numbers& plan) const;

private:
    struct Scratch {
        Evaluator evaluator;
        Plan plan;
    };

    std::unique_ptr<Scratch> takeScratch();
    void read(const Numbers& plans, std::size_t number, std::vector<int>& vmOf) const;

    RunRequest m_request;
    RunBasis m_basis;
    TaskOrder m_order;
    /// Those that do not fit every VM.
    std::vector<int> m_restrictedTasks;
    double m_plansWorthAThread = 1;
    std::mutex m_mutex;
    std::vector<std::unique_ptr<Scratch>> m_unused;
};

} // namespace cloudloom
