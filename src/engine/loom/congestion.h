#pragma once

#include "engine/loom/task_penalties.h"

namespace cloudloom {

/// Where the penalties of a timetable arise, so that moves are spent there and none on the hours in which nobody waits.
struct Congestion {
    Congestion(const Trace& trace, const TaskPenalties& penalties, const Timetable& timetable);

    /// By task: its share of the penalty that waiting tasks run up while it runs.
    std::vector<double> blocking;
    /// By place in the timetable: the moves that it deserves, in proportion to the others.
    std::vector<double> effort;
    double totalEffort = 0;
    /// The mean wait, with each task weighted by its penalty.
    double typicalWait = 0;
    /// What a second of delay adds to a penalty, on average. It turns seconds into temperatures.
    double penaltyPerSecond = 0;
};

} // namespace cloudloom
