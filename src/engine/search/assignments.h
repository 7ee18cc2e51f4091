#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/base/random.h"
#include "engine/simulation/plan.h"

namespace cloudloom {

/// The encoding with one gene for each task, which holds its VM, and the operators on it.
/// All its plans share one order: by arrival, then, in a workflow, by falling upward rank, then as in the file.
class Assignments {
public:
    /// Throws Cancelled.
    Assignments(const Problem& problem, const Eligibility& eligibility, const Progress& stop = {});

    const TaskOrder& order() const { return m_order; }
    Plan randomPlan(Random& random) const;
    /// Gives so many genes, drawn with replacement, a random VM.
    void mutate(Plan& plan, int genes, Random& random) const;

private:
    const Eligibility& m_eligibility;
    TaskOrder m_order;
};

/// Throws InputError unless so many plans, of so many bytes for each task, fit in memory.
void requireMemoryForPlans(const Problem& problem, std::int64_t plans, std::size_t bytesPerTask);

/// The child takes each gene from either parent by the toss of a coin, and its sibling takes the other's.
void crossUniformly(Plan& child, Plan& sibling, Random& random);

/// Order crossover. The child keeps the donor's genes from `first` to before `last` in their places. The other places
/// take the receiver's genes in their order, less one for each of the donor's that equals it.
std::vector<int> crossInOrder(std::span<const int> receiver, std::span<const int> donor, int first, int last);

/// The child takes its genes before `cut` from `head`, and the rest from `tail`.
void crossAt(int cut, const Plan& head, const Plan& tail, Plan& child);

} // namespace cloudloom
