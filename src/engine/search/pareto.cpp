#include "engine/search/pareto.h"

#include "model/base/numbers.h"
#include "model/problem/task_graph.h"

#include <functional>

namespace cloudloom {
namespace {

/// To 36 bits. A tolerance would not do, since sorting needs an equality that is transitive.
double coarsened(double value)
{
    int exponent = 0;
    const double mantissa = std::frexp(value, &exponent);
    return std::ldexp(std::round(std::ldexp(mantissa, 36)), exponent - 36);
}

/// Given that `earlier` sorts no later.
bool dominates(const ParetoPoint& earlier, const ParetoPoint& later)
{
    return earlier.violation < later.violation || std::ranges::equal(earlier.values, later.values, std::less_equal());
}

} // namespace

std::vector<std::vector<int>> sortIntoFronts(std::span<const ParetoPoint> points)
{
    std::vector<std::pair<ParetoPoint, int>> sorted;
    for (const ParetoPoint& point : points) {
        ParetoPoint coarse{coarsened(point.violation)};
        std::ranges::transform(point.values, coarse.values.begin(), coarsened);
        sorted.emplace_back(coarse, static_cast<int>(sorted.size()));
    }
    std::ranges::sort(sorted);
    // No point can dominate one before it, so each joins the first front in which nothing dominates it.
    std::vector<std::vector<int>> fronts;
    for (int place = 0; place < std::ssize(sorted); ++place) {
        const auto front = std::ranges::partition_point(fronts, [&](const std::vector<int>& members) {
            return std::any_of(members.rbegin(), members.rend(),
                               [&](int member) { return dominates(sorted[member].first, sorted[place].first); });
        });
        (front == fronts.end() ? fronts.emplace_back() : *front).push_back(place);
    }
    for (std::vector<int>& front : fronts) {
        for (int& member : front)
            member = sorted[member].second;
    }
    return fronts;
}

std::vector<double> crowdingDistances(std::span<const ParetoPoint> points, std::span<const int> front)
{
    std::vector<double> distances(front.size());
    std::vector<double> values(front.size());
    for (std::size_t objective = 0; objective < points.front().values.size(); ++objective) {
        std::ranges::transform(front, values.begin(), [&](int point) { return points[point].values[objective]; });
        const std::vector<int> order = sortedIndexes(values);
        const double range = values[order.back()] - values[order.front()];
        if (range <= 0)
            continue;
        distances[order.front()] = distances[order.back()] = kInfinity;
        for (std::size_t i = 1; i + 1 < order.size(); ++i)
            distances[order[i]] += (values[order[i + 1]] - values[order[i - 1]]) / range;
    }
    return distances;
}

std::vector<Survivor> fittest(std::span<const ParetoPoint> points, std::size_t count)
{
    const std::vector<std::vector<int>> fronts = sortIntoFronts(points);
    std::vector<Survivor> survivors;
    for (std::size_t rank = 0; rank < fronts.size() && survivors.size() < count; ++rank) {
        std::vector<double> negated = crowdingDistances(points, fronts[rank]);
        std::ranges::transform(negated, negated.begin(), std::negate());
        std::vector<int> kept = sortedIndexes(negated);
        kept.resize(std::min(kept.size(), count - survivors.size()));
        std::ranges::sort(kept);
        for (const int member : kept)
            survivors.push_back({fronts[rank][member], rank, -negated[member]});
    }
    return survivors;
}

} // namespace cloudloom
