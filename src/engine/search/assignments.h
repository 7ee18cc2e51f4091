#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/random.h"
#include "engine/simulation/plan.h"

namespace cloudloom {

/// The encoding with one gene for each task, which holds its VM, and the operators on it.
/// All its plans share one order: by arrival, then, in a workflow, by falling upward rank, then as in the file.
class Assignments {
public:
    Assignments(const Problem& problem, const Eligibility& eligibility);

    const TaskOrder& order() const { return m_order; }
    Plan randomPlan(Random& random) const;
    /// Gives so many genes, drawn with replacement, a random VM.
    void mutate(Plan& plan, int genes, Random& random) const;

private:
    const Eligibility& m_eligibility;
    TaskOrder m_order;
};

/// The child takes its genes before `cut` from `head`, and the rest from `tail`.
void crossAt(int cut, const Plan& head, const Plan& tail, Plan& child);

} // namespace cloudloom
