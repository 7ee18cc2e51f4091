#pragma once

#include "engine/run/runner.h"

// Cost against deadline: one algorithm on one scenario, under a series of deadlines.

namespace cloudloom {

struct DeadlineRange {
    double from = kAbsent;
    double to = kAbsent;
};

/// About a dozen rising deadlines, a round step of the clock apart. An end that is absent is chosen: the first
/// deadline is just above the makespan's lower bound, and the last leaves time for slow VMs. Throws InputError.
std::vector<double> curveDeadlines(const std::shared_ptr<const Scenario>& scenario, DeadlineRange range,
                                   const Progress& stop);

/// Runs the request for the least cost under each deadline, and hands on each result as it comes.
/// Throws InputError if a run cannot start or fails, and Cancelled.
void traceCostCurve(RunRequest request, const std::vector<double>& deadlines, Progress& progress,
                    const std::function<void(Result)>& onPoint);

} // namespace cloudloom
