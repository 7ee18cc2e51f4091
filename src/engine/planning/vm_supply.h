#pragma once

#include "engine/prediction/predictor.h"
#include "engine/simulation/plan.h"

#include <set>
#include <vector>

namespace cloudloom {

/// The VMs that a plan has not taken yet. It leases each once, so it keeps a type's limit by taking no more than that
/// in all.
class VmSupply {
public:
    explicit VmSupply(const Problem& problem);

    /// The VMs of the list that are always on.
    std::vector<int> alwaysOn() const;
    /// Each on-demand VM of the list, and one of each type, in file order.
    const std::set<int>& offers() const { return m_offers; }
    void take(int vm);
    void giveBack(int vm);

private:
    const Problem* m_problem;
    std::set<int> m_offers;
    /// By type: the last that has been on offer, and those to be offered before any after it.
    std::vector<int> m_newest;
    std::vector<std::vector<int>> m_returned;
};

std::vector<TypeCount> poolOf(const Problem& problem);
/// For a run that has come to the last of a type's VMs. Throws std::runtime_error if there can be no more.
std::vector<TypeCount> poolWithMoreOf(int type, const Problem& problem);

/// By type, some of its VMs' members, in rising order.
using TypeMembers = std::vector<std::vector<int>>;

/// For each VM of the pool `from`, its index in the pool `to`, where those that are `kept` come first. Else kNone.
std::vector<int> renumberedVms(int namedVms, const std::vector<int>& from, const TypeMembers& kept,
                               const std::vector<int>& to);

/// Moves the plan to the first VMs of each type, in their order, where those are all alike.
void useFirstVms(Plan& plan, const Problem& problem);

/// The VM of the list, or the first of the type, on which each task takes the least time.
std::vector<int> quickestVms(const Problem& problem, const Progress& stop);

/// For data between two VMs like these, even if both are the same one.
double secondsApart(const Problem& problem, double megabytes, int from, int to);

/// From a plan's first start on a VM to its last finish there.
struct Span {
    double first = kInfinity;
    double last = 0;

    Span with(double start, double finish) const { return {std::min(first, start), std::max(last, finish)}; }
    double rentOn(const Vm& vm) const { return first == kInfinity ? 0 : rentOf(vm, billedSeconds(vm, last - first)); }
};

/// A place that a planner weighs for a task, or for a path of tasks.
struct Bid {
    Slot slot;
    /// What it adds to the bill.
    double cost = kInfinity;
    /// The plan has not taken the VM yet.
    bool fresh = false;
};

} // namespace cloudloom
