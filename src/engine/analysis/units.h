#pragma once

#include "engine/analysis/metrics.h"

namespace cloudloom {

/// Empty for a unit without a symbol.
inline Text symbolOf(Unit unit)
{
    switch (unit) {
    case Unit::Seconds:
        return Text::tr("s");
    case Unit::Joules:
        return Text::tr("J");
    case Unit::Grams:
        return Text::tr("g");
    case Unit::Megabytes:
        return Text::tr("MB");
    default:
        return {};
    }
}

inline bool largerIsBetter(const MetricInfo& metric)
{
    return (metric.unit == Unit::Share && metric.scope != WorkScope::Services) || metric.id == "speedup" ||
           metric.id == "requestsPerVm";
}

} // namespace cloudloom
