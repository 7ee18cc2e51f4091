#pragma once

#include "engine/statistics/statistics.h"

namespace cloudloom {

/// The outcome in plain words.
struct Findings {
    /// The whole comparison in a few sentences. Empty while there are no values.
    std::string overall;
    /// For each scenario.
    Names scenarios;
    /// Where the data cannot bear the conclusions, and what was left out.
    Names warnings;
};

Findings findingsOf(const Statistics& statistics);

/// With so many significant digits, but the whole part in full.
std::string roundedText(double number, int digits = 4);
/// Such as "0.012" or "< 0.001".
std::string probabilityText(double p);

} // namespace cloudloom
