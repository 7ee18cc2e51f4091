#pragma once

#include "model/result/result.h"

namespace cloudloom {

/// Where the seconds go. The parts add up to the whole, so their differences add up to a lead.
struct TimeParts {
    /// Computing, as long as it would take with each task alone on its fastest VM.
    double work = 0;
    /// What slower VMs and shared cores add to that.
    double slowness = 0;
    /// Staging in and out, and waiting for pushed data.
    double transfers = 0;
    double waiting = 0;

    bool operator==(const TimeParts&) const = default;
};

/// The makespan, along the chain of tasks that sets it. Waiting is for an arrival, a boot or the algorithm.
TimeParts makespanParts(const Problem& problem, const Schedule& schedule);
/// The mean response. Waiting is all from a task's arrival to its start.
TimeParts responseParts(const Problem& problem, const Schedule& schedule);

/// A sentence or two on where `winner` gains on `rival`, which ran the same tasks for the same objective. They split
/// the lead into parts that add up, and set figures side by side; they do not guess why an algorithm chose as it did.
/// Against a run that misses a limit, the lead is in that limit. Empty if there is no lead.
std::string gainText(const Result& winner, const Result& rival, const std::string& rivalTitle);

} // namespace cloudloom
