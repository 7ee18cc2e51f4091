#pragma once

#include "model/result/result.h"
#include "model/result/table.h"

// What a run's replications say.

namespace cloudloom {

/// Of a metric, or of "value" for the objective. Null if the run has no replications, or they have not ended.
const Spread* spreadOf(const Result& run, std::string_view id);

/// Whether the seed decides what its schedule meets.
bool isDrawn(const Result& run);

/// The share of the draws that keep both the deadline and the budget.
double limitsKept(std::span<const DrawFigures> draws, const RunSettings& settings);

/// With the sign. Never 100% while a draw misses.
std::string keptText(double share);

/// A row for each metric that applies, with its mean, interval and 95th percentile. The run must have replications.
ReportTable spreadTable(const Result& run);
/// A row for each draw.
ReportTable drawTable(std::span<const DrawFigures> draws, const RunSettings& settings);

} // namespace cloudloom
