#pragma once

#include "engine/analysis/ledger.h"

#include <span>
#include <vector>

namespace cloudloom {

/// What a schedule has cost up to any time. A billing period is paid when it begins, a task's cost when the task
/// starts, and data when it has arrived. From the makespan on, that is the schedule's cost.
class Spending {
public:
    /// Both must outlive it. Tasks may be without a VM yet.
    Spending(const Problem& problem, const Schedule& schedule);

    /// One for each of the VM's leases, by time.
    std::span<const LeaseBill> billsOf(int vm) const;
    /// Of the VM's leases alone.
    double rentUntil(int vm, double time) const;
    double until(double time) const;
    double total() const { return until(kInfinity); }

private:
    struct Charge {
        double time;
        /// With all earlier ones.
        double sum;
    };

    double paidUntil(int vm, const LeaseBill& bill, double time) const;

    const Problem& m_problem;
    const Schedule& m_schedule;
    std::vector<LeaseBill> m_bills;
    /// All but rent, by time.
    std::vector<Charge> m_charges;
};

} // namespace cloudloom
