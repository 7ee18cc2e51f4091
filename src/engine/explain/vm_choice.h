#pragma once

#include "engine/watch/journal.h"
#include "model/result/schedule.h"

namespace cloudloom {

/// Who chose the VMs of a schedule.
enum class Chooser { Rule, Search, Person, UsersCode };

/// What a rule noted of its decisions. The problem is that by which the journal numbers the VMs.
struct RuleNotes {
    const Journal& journal;
    const Problem& problem;
};

/// Why a task's last attempt ran on its VM, in whole sentences. With notes that hold its decision, these are the rule's
/// own reason and the other VMs that it weighed. Otherwise they say only what the schedule shows.
std::string describeVmChoice(const Problem& problem, const Schedule& schedule, int task, Chooser chooser,
                             const RuleNotes* notes = nullptr);

} // namespace cloudloom
