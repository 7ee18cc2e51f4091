#pragma once

#include "engine/comparison/standings.h"
#include "model/result/table.h"

namespace cloudloom {

/// The scenario's name, and the limits and the rule for edge data that all runs share.
std::string conditionsText(const RunList& runs);

/// One column for each run and one row for each figure that is not 0 in all of them, with the objective first. The
/// best of the runs that keep their limits is in bold, and the others carry a mark. The note holds the verdict and the
/// caveats.
ReportTable comparisonTable(const Standings& standings, const RunList& runs, const Names& titles);

enum class Move { OtherVm, OtherStart };

/// For each task of `run`: whether it moved from where `reference` has it, or is not there at all.
/// Tasks and VMs are matched by their ids. Both runs need an answer.
std::vector<char> movedTasks(const Result& run, const Result& reference, Move move);

} // namespace cloudloom
