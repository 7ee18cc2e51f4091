#pragma once

#include "engine/analysis/metrics.h"

namespace cloudloom {

/// A unit in which a table, a chart or a sentence gives figures in place of their own. JSON and runs.csv never use it.
struct ShownUnit {
    /// In the figures' own unit.
    double size;
    Text symbol;
};

/// Nothing if figures up to `largest` read well as they are.
std::optional<ShownUnit> largerUnitFor(Unit unit, double largest);

} // namespace cloudloom
