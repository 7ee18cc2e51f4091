#pragma once

#include "model/problem/problem.h"
#include "model/result/result.h"

#include <optional>
#include <vector>

// The yardsticks of a workload, against which deadlines, budgets and costs are stated.

namespace cloudloom {

/// The longest path, with each task computing on its fastest VM or type, and no transfers.
double criticalPathSeconds(const Problem& problem);

/// The least that it costs to run all tasks in turn on one VM. Nothing if no VM or type is large enough for them all.
std::optional<double> cheapestSerialCost(const Problem& problem);

/// For each of these VMs, the sum of all tasks' compute times.
std::vector<double> serialSeconds(const Problem& problem, const std::vector<int>& vms);

/// The scenario's own VMs, and the first of each type.
std::vector<int> distinctVms(const Problem& problem);

/// A deadline and a budget as multiples of the first two. Either may be absent.
struct Factors {
    double deadline = kAbsent;
    double budget = kAbsent;

    bool any() const { return deadline != kAbsent || budget != kAbsent; }
    bool operator==(const Factors&) const = default;
};

/// Sets the deadline and the budget for which there is a factor. Throws InputError if a budget has no yardstick.
void applyFactors(RunSettings& settings, const Factors& factors, const Problem& problem);

} // namespace cloudloom
