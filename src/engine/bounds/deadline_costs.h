#pragma once

#include "engine/bounds/vm_classes.h"

namespace cloudloom {

/// What it costs at the least to finish by a given time.
class DeadlineCosts {
public:
    /// Something has a price, and the table of tasks by classes of VMs is not too large.
    static bool canTake(const BestCase& bestCase);

    DeadlineCosts(const BestCase& bestCase, const Paths& paths);

    /// Infinite if no schedule meets the deadline, which may be absent.
    double leastCost(double deadline) const { return leastCost(deadline, kEffort); }
    /// No schedule within the budget is shorter. `known` is such a bound already.
    double leastMakespan(double budget, double known) const;

private:
    /// About the number of cells that each part of a bound may look at.
    static constexpr std::int64_t kEffort = 2'000'000;

    double leastCost(double deadline, std::int64_t effort) const;
    double leastRent(double deadline, std::int64_t effort) const;

    const BestCase& m_bestCase;
    ClassTables m_tables;
    /// For the schedules whose fastest class is the first, the second and so on. The last holds for all schedules, and
    /// may be the only one.
    std::vector<std::vector<Margins>> m_margins;
    /// What the tasks pay beside the rent.
    double m_charges = 0;
};

} // namespace cloudloom
