#pragma once

#include "engine/statistics/statistics.h"
#include "model/base/numbers.h"

namespace cloudloom {

/// The outcome in plain words.
struct Findings {
    /// The whole comparison in a few sentences. Empty while there are no values.
    std::string overall;
    /// For each scenario.
    Names scenarios;
    /// The runs' caveats, what was left out, and where the data cannot bear the conclusions.
    Names warnings;
};

Findings findingsOf(const Statistics& statistics);

/// With a count of the rest, if there are more. Findings::warnings starts with these.
Names firstCaveats(const Samples& samples, std::size_t most = 20);
/// The caption, and then the first caveats of the runs.
std::string withCaveats(const std::string& caption, const Samples& samples);

/// A share as a percentage, without the sign.
std::string percentText(double share);
/// Such as "0.012" or "< 0.001".
std::string probabilityText(double p);
/// Such as "p = 0.012" or "p < 0.001".
std::string withRelation(double p);

} // namespace cloudloom
