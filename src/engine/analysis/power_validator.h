#pragma once

#include "model/base/progress.h"
#include "model/problem/problem.h"
#include "model/result/schedule.h"

namespace cloudloom::validation {

struct PowerTotals {
    double joules = 0;
    double grams = 0;
    double money = 0;
    /// With each used host at its highest power throughout. Rounding errors are a share of this.
    double mostJoules = 0;

    void draw(const Datacenter& site, double from, double to, double watts);
};

/// Follows each host through a sound schedule of tasks.
PowerTotals recountPower(const Problem& problem, const Schedule& schedule, const Progress& progress);

} // namespace cloudloom::validation
