#pragma once

#include "model/scenario/scenario.h"

namespace cloudloom {

/// What the services of a scenario demand together. The scenario may be an invalid draft.
struct DemandProfile {
    std::int64_t services = 0;
    std::int64_t hosts = 0;
    double step = 0;
    /// In each step.
    std::vector<double> mips;
    /// Of all VMs at a load of 1, and of all hosts, in MIPS.
    double fullSize = 0;
    double capacity = 0;
    /// Over all values of all services.
    double meanLoad = 0;

    double peak() const { return mips.empty() ? 0 : std::ranges::max(mips); }
    double seconds() const { return step * static_cast<double>(mips.size()); }
};

DemandProfile demandProfileOf(const Scenario& scenario);

/// 0 for an empty one.
double meanOfList(const NumberList& numbers);

} // namespace cloudloom
