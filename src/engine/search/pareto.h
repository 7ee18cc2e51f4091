#pragma once

#include <array>
#include <span>
#include <vector>

namespace cloudloom {

/// A plan's place in the space of two or three objectives. An unused one is 0.
struct ParetoPoint {
    /// As Score::violation. A point with less of it dominates, whatever the values.
    double violation = 0;
    std::array<double, 3> values{};

    auto operator<=>(const ParetoPoint&) const = default;
};

/// The points' indexes, front by front, each by rising values. Of equal points the first dominates, so that a front
/// holds no point twice. Values that differ only by rounding are equal.
std::vector<std::vector<int>> sortIntoFronts(std::span<const ParetoPoint> points);

/// For each member of a front, how far apart its neighbours are; infinite at the ends.
std::vector<double> crowdingDistances(std::span<const ParetoPoint> points, std::span<const int> front);

struct Survivor {
    int index;
    std::size_t front;
    double crowding;
};

/// So many of the points: front by front, and of the last that is reached the least crowded. Each front's are by rising
/// values.
std::vector<Survivor> fittest(std::span<const ParetoPoint> points, std::size_t count);

} // namespace cloudloom
