#pragma once

#include "engine/simulation/plan.h"
#include "model/result/schedule.h"

namespace cloudloom {

/// The id of the unlisted algorithm that runs a HandPlan, given as its parameter "plan".
inline constexpr const char* kByHand = "by-hand";

/// Each VM's tasks in their order, as a person arranges them. Some tasks may have no place yet, but it can always run:
/// a change that would break that throws InputError with the reason. The problem must outlive it.
class HandPlan {
public:
    explicit HandPlan(const Problem& problem);
    /// Reads text(), such as `a: t1 t3; b: t2 "long name"`.
    HandPlan(const Problem& problem, const std::string& text);
    /// Of the same problem's schedule: the same VMs, and the order of the starts.
    HandPlan(const Problem& problem, const Schedule& schedule);

    const std::vector<int>& tasksOn(int vm) const { return m_lanes[vm]; }
    /// kNone if it has no place yet.
    int vmOf(int task) const { return m_vmOf[task]; }
    /// How many tasks stand before it on its VM.
    int positionOf(int task) const;
    std::vector<int> unplaced() const;

    /// With the task on this VM, after so many of the others there.
    HandPlan with(int task, int vm, int position) const;
    /// Without the task, and so without its descendants.
    HandPlan without(int task) const;

    std::string text() const;
    /// Throws InputError unless every task has a place.
    Plan plan() const;
    /// Tasks without a place have no VM in it.
    Schedule simulated() const;

    bool operator==(const HandPlan&) const = default;

private:
    void put(int task, int vm, int position);
    void lift(int task);
    /// The edges, and each space-shared VM's order.
    TaskGraph precedence() const;
    /// A deadlock is told from the side of `moved`, if that is part of it.
    void check(int moved = kNone) const;

    const Problem* m_problem;
    std::vector<std::vector<int>> m_lanes;
    std::vector<int> m_vmOf;
};

} // namespace cloudloom
