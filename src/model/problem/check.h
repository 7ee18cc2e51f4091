#pragma once

#include "model/base/progress.h"
#include "model/problem/problem.h"

namespace cloudloom {

struct CheckedScenario {
    std::shared_ptr<const Scenario> scenario;
    std::vector<Diagnostic> diagnostics;
    /// Present even for a draft with errors, unless it is past a limit, so that an editor can show where VMs sit.
    std::shared_ptr<const Platform> platform;
    std::shared_ptr<const Placement> placement;
    /// Null if there is an error.
    std::shared_ptr<const Problem> problem;
    /// With groups expanded.
    std::int64_t edgeCount = 0;

    std::vector<std::string> messages(Severity severity) const;
    /// The problem. Throws InputError with the first few errors if there is none.
    std::shared_ptr<const Problem> require() const;
};

/// Finds everything that stops a scenario from running, and builds its Problem if nothing does.
/// Throws Cancelled once `stop` is cancelled.
CheckedScenario checkScenario(std::shared_ptr<const Scenario> scenario, OnDemand onDemand = OnDemand::ByPlan,
                              const Progress& stop = {});

} // namespace cloudloom
