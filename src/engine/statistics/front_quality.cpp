#include "engine/statistics/front_quality.h"

#include "model/base/numbers.h"

#include <ranges>

namespace cloudloom {
namespace {

/// Past the worst value, so that the two ends of a front count.
constexpr double kReferencePoint = 1.1;

/// Up to the reference point, in the first so many objectives: slice by slice along the last of them.
double dominatedVolume(Front points, std::size_t objectives)
{
    const std::size_t last = objectives - 1;
    std::ranges::sort(points, {}, [&](const std::vector<double>& point) { return point[last]; });
    double volume = 0;
    double leftmost = kReferencePoint;
    for (auto point = points.begin(); point != points.end(); ++point) {
        const double thickness = (point + 1 == points.end() ? kReferencePoint : point[1][last]) - (*point)[last];
        leftmost = std::min(leftmost, point->front());
        if (objectives == 2)
            volume += thickness * (kReferencePoint - leftmost);
        else if (thickness > 0)
            volume += thickness * dominatedVolume(Front(points.begin(), point + 1), last);
    }
    return volume;
}

} // namespace

Front nondominated(Front points)
{
    std::ranges::sort(points);
    Front kept;
    for (std::vector<double>& point : points) {
        const auto noWorse = [](const std::vector<double>& a, const std::vector<double>& b) {
            return std::ranges::equal(a, b, [](double ours, double theirs) { return !clearlyLess(theirs, ours); });
        };
        if (std::ranges::any_of(std::views::reverse(kept), [&](const auto& other) { return noWorse(other, point); }))
            continue;
        // Rounding may have sorted it behind one that it dominates.
        while (!kept.empty() && noWorse(point, kept.back()))
            kept.pop_back();
        kept.push_back(std::move(point));
    }
    return kept;
}

FrontQuality::FrontQuality(const Front& allPoints) : m_reference(nondominated(allPoints))
{
    for (std::size_t objective = 0; objective < m_reference.front().size(); ++objective) {
        const auto along = [&](const std::vector<double>& point) { return point[objective]; };
        const double best = along(std::ranges::min(m_reference, {}, along));
        double worst = along(std::ranges::max(m_reference, {}, along));
        // Where the reference front has no extent, the dominated points give the scale.
        if (nearlyEqual(best, worst))
            worst = along(std::ranges::max(allPoints, {}, along));
        m_best.push_back(best);
        m_range.push_back(nearlyEqual(best, worst) ? kInfinity : worst - best);
    }
    m_reference = scaled(std::move(m_reference));
}

Front FrontQuality::scaled(Front front) const
{
    for (std::vector<double>& point : front) {
        for (std::size_t objective = 0; objective < point.size(); ++objective)
            point[objective] = (point[objective] - m_best[objective]) / m_range[objective];
    }
    return front;
}

double FrontQuality::hypervolume(const Front& front) const
{
    Front inside = scaled(front);
    std::erase_if(inside, [](const std::vector<double>& point) { return std::ranges::max(point) >= kReferencePoint; });
    return dominatedVolume(std::move(inside), m_best.size()) / std::pow(kReferencePoint, m_best.size());
}

double FrontQuality::invertedGenerationalDistance(const Front& front) const
{
    const Front points = scaled(front);
    double sum = 0;
    for (const std::vector<double>& reference : m_reference) {
        double nearest = kInfinity;
        for (const std::vector<double>& point : points) {
            double squares = 0;
            for (std::size_t objective = 0; objective < point.size(); ++objective)
                squares += (point[objective] - reference[objective]) * (point[objective] - reference[objective]);
            nearest = std::min(nearest, squares);
        }
        sum += std::sqrt(nearest);
    }
    return sum / static_cast<double>(m_reference.size());
}

} // namespace cloudloom
