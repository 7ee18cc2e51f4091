#include "engine/base/summary.h"

#include "engine/base/distributions.h"

#include <algorithm>
#include <cmath>

namespace cloudloom {

double quantileOf(std::span<const double> sorted, double share)
{
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], place - std::floor(place));
}

double quantileOfUnsorted(std::span<double> values, double share)
{
    // A quantile reads only two neighbours.
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, below);
    if (below + 1 != values.end())
        std::iter_swap(below + 1, std::min_element(below + 1, values.end()));
    return quantileOf(values, share);
}

Summary summarise(std::vector<double> values)
{
    if (values.empty())
        return {};
    std::ranges::sort(values);
    const int n = static_cast<int>(values.size());
    // Welford's way, which gives equal values their own mean and no spread.
    double mean = 0;
    double squares = 0;
    for (int index = 0; index < n; ++index) {
        const double step = values[index] - mean;
        mean += step / (index + 1);
        squares += step * (values[index] - mean);
    }
    const double sd = n > 1 ? std::sqrt(squares / (n - 1)) : 0;
    const double margin = sd > 0 ? studentQuantile(0.975, n - 1) * sd / std::sqrt(n) : 0;
    return {.n = n,
            .mean = mean,
            .sd = sd,
            .median = quantileOf(values, 0.5),
            .ciLow = mean - margin,
            .ciHigh = mean + margin,
            .least = values.front(),
            .lowerQuartile = quantileOf(values, 0.25),
            .upperQuartile = quantileOf(values, 0.75),
            .most = values.back()};
}

Summary summariseSuccess(std::vector<double> values)
{
    Summary summary = summarise(std::move(values));
    if (summary.n == 0)
        return summary;
    constexpr double normalQuantile = 1.959963984540054;
    const double share = summary.mean / 100;
    const double weight = normalQuantile * normalQuantile / summary.n;
    const double middle = (share + weight / 2) / (1 + weight);
    const double margin = std::sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
    summary.ciLow = summary.most == 0 ? 0 : 100 * (middle - margin);
    summary.ciHigh = summary.least == 100 ? 100 : 100 * (middle + margin);
    return summary;
}

} // namespace cloudloom
