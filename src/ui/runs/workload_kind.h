#pragma once

#include "model/scenario/scenario.h"

#include <algorithm>

namespace cloudloom {

/// Independent jobs, most of which arrive after the first. The last arrival all but fixes such a workload's makespan,
/// so what tells schedules apart is how long the jobs wait.
inline bool isTrace(const Scenario& scenario)
{
    if (!scenario.edges.empty() || scenario.tasks.empty())
        return false;
    const double first = std::ranges::min_element(scenario.tasks, {}, &Task::arrival)->arrival;
    std::int64_t later = 0;
    for (const Task& task : scenario.tasks)
        later += task.arrival > first ? memberCount(task) : 0;
    return 2 * later > expandedCount(scenario.tasks);
}

} // namespace cloudloom
