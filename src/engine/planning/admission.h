#pragma once

#include "engine/simulation/dispatcher.h"

namespace cloudloom {

/// Where a queue's task can start now.
class Admission {
public:
    explicit Admission(const Problem& problem);

    /// The first VM with room. Failing that, the least crowded time-shared VM, since no task waits for one of those.
    /// kNone if the task has to wait.
    int vmFor(int task, const Cloud& cloud) const;

private:
    const Problem& m_problem;
    std::vector<int> m_timeShared;
};

} // namespace cloudloom
