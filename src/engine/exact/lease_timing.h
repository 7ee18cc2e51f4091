#pragma once

#include "engine/analysis/objective.h"
#include "engine/bounds/linear_program.h"
#include "engine/exact/lease_offers.h"
#include "engine/simulation/plan.h"

namespace cloudloom {

/// When the tasks should start, once each has its lease. That is a linear program, but for three rules: a VM has only
/// so much room, an offer only so many leases at once, and periods are whole. Each breach of one is a branching.
class LeaseTiming {
public:
    /// A constraint for LinearProgram::require.
    struct Remedy {
        std::vector<LinearProgram::Term> terms;
        double least;
    };

    /// `makespan` is a lower bound, which gives the scale of the times.
    LeaseTiming(const LeaseOffers& offers, const Objective& objective, const LeaseAssignment& assignment,
                double makespan);

    /// Without the three rules, and not yet solved.
    LinearProgram program() const;
    double valueOf(const LinearProgram& program) const { return m_fixedValue + program.value(); }
    /// Every schedule keeps one of these, and the program's solution none. Empty if that is a schedule.
    std::vector<Remedy> remedies(const LinearProgram& solved) const;
    /// For that schedule, on the VMs of a run's problem. Nothing if it lacks one.
    std::optional<Plan> planFor(const LinearProgram& solved, const Problem& pooled) const;

private:
    struct Span {
        double from;
        double to;
    };

    // The variables, all in seconds. Each task's start has the task's number.
    int makespan() const { return m_problem.taskCount(); }
    int largestCost() const { return makespan() + 1; }
    int requested(int lease) const { return largestCost() + 1 + 3 * lease; }
    int released(int lease) const { return requested(lease) + 1; }
    int paid(int lease) const { return requested(lease) + 2; }

    const LeaseOffer& offerOf(int lease) const { return m_offers[m_assignment.offerOf[lease]]; }
    const Vm& specOf(int lease) const { return *offerOf(lease).info->spec; }
    bool mindsLeases() const;
    void requireLeases(LinearProgram& program) const;
    void requireCosts(LinearProgram& program) const;
    std::vector<Span> taskSpans(const LinearProgram& solved) const;
    std::vector<Span> leaseSpans(std::span<const Span> tasks) const;
    std::vector<int> underWayAt(int index, std::span<const Span> spans, std::span<const int> groupOf) const;
    std::vector<Remedy> forRoom(std::span<const Span> tasks) const;
    std::vector<Remedy> forLimits(std::span<const Span> leases) const;
    std::vector<Remedy> forPeriods(std::span<const Span> leases, const LinearProgram& solved) const;
    bool chainLeases(Plan& plan, std::span<const Span> leases) const;

    const LeaseOffers& m_offers;
    const Problem& m_problem;
    const Objective& m_objective;
    const LeaseAssignment& m_assignment;
    double m_tolerance;
    /// By task, with the data that it pulls.
    std::vector<double> m_seconds;
    /// By lease.
    std::vector<double> m_charges;
    /// Money counts in seconds of the dearest lease, so that one tolerance serves.
    double m_moneyUnit = 0;
    /// The part of the objective that no timing changes.
    double m_fixedValue = 0;
};

} // namespace cloudloom
