#pragma once

#include "model/formats/report_table.h"
#include "model/result/result.h"

namespace cloudloom {

/// One column for each run and one row for each figure that is not 0 in all of them, with the best in bold.
ReportTable comparisonTable(const std::vector<const Result*>& runs, const Names& titles);

enum class Move { OtherVm, OtherStart };

/// For each task of `run`: whether it moved from where `reference` has it, or is not there at all.
/// Tasks and VMs are matched by their ids. Both runs need an answer.
std::vector<char> movedTasks(const Result& run, const Result& reference, Move move);

} // namespace cloudloom
