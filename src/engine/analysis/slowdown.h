#pragma once

#include <algorithm>

namespace cloudloom {

/// Of one task.
inline double boundedSlowdown(double wait, double duration)
{
    constexpr double shortestCounted = 10;
    return std::max(1.0, (wait + duration) / std::max(duration, shortestCounted));
}

} // namespace cloudloom
