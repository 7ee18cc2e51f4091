#pragma once

#include "engine/watch/monitor.h"

namespace cloudloom {

class Journal;

struct RunRequest {
    std::shared_ptr<const Scenario> scenario;
    RunSettings settings;
    /// 0 takes all cores. The result does not depend on it.
    int threads = 0;
    /// What reading the input took, for the record.
    double readSeconds = 0;
    /// Ends a search after so many evaluations in place of its time limit, as when it ran before. 0 is one whose
    /// time passed before its first plan.
    std::optional<std::int64_t> stopAfter;
    /// Receives the algorithm's decisions, and changes none of them. Null if nobody watches.
    Journal* journal = nullptr;
    /// The user has typed the command that the settings name, or has agreed to it. Otherwise it is refused.
    bool commandAllowed = false;
    /// Leaves out the scenario's uncertainty, to show what the algorithm expected.
    bool asStated = false;
    /// Takes the objective even if the scenario does not model it, as the repeat of a stored run must.
    bool anyObjective = false;
};

/// Checks, plans, simulates, validates and measures, for the window and the command line alike.
/// Throws InputError if the run cannot start. Whatever happens after that is told by the result's status.
/// A large run that is stopped while its scenario is checked has no problem, and cannot be stored.
Result execute(const RunRequest& request, RunMonitor& monitor);
Result execute(const RunRequest& request);

/// The request that computes a stored run again, up to where it ended.
RunRequest repeatOf(const Result& stored);

} // namespace cloudloom
