#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

// The spread of a host's history. Most of a run with such a detector goes into it, so it has no branches, and works
// on one number or on a vector with a lane for each of several hosts.

namespace cloudloom {

/// The steps of a VM's load that count as its history.
constexpr int kHistorySteps = 30;

template <class Value>
using LoadWindow = std::array<Value, kHistorySteps>;

/// The exchanges of Batcher's merge sort for a whole window, and how many they are.
constexpr auto kExchanges = [] {
    std::pair<std::array<std::pair<int, int>, 200>, std::size_t> found{};
    for (int size = 1; size < kHistorySteps; size *= 2) {
        for (int gap = size; gap >= 1; gap /= 2) {
            for (int first = gap % size; first + gap < kHistorySteps; first += 2 * gap) {
                for (int low = first; low < std::min(first + gap, kHistorySteps - gap); ++low) {
                    if (low / (2 * size) == (low + gap) / (2 * size))
                        found.first[found.second++] = {low, low + gap};
                }
            }
        }
    }
    return found;
}();

template <class Value>
Value lesserOf(Value a, Value b)
{
    return a < b ? a : b;
}

template <class Value>
Value greaterOf(Value a, Value b)
{
    return b < a ? a : b;
}

template <class Value, std::size_t... Step>
void sortWindow(LoadWindow<Value>& window, std::index_sequence<Step...>)
{
    const auto exchange = [](Value& low, Value& high) {
        const Value least = lesserOf(low, high);
        // With the operands the other way round, GCC shares the comparison and branches on it.
        high = greaterOf(low, high);
        low = least;
    };
    (exchange(std::get<kExchanges.first[Step].first>(window), std::get<kExchanges.first[Step].second>(window)), ...);
}

/// Of the first `count`, as quantileOf has it.
template <class Value>
Value quartileOf(const LoadWindow<Value>& sorted, int count, int quarter)
{
    const int place = quarter * (count - 1);
    const Value below = sorted[place / 4];
    return below + (sorted[place / 4 + 1] - below) * (static_cast<float>(place % 4) / 4);
}

template <class Value>
Value medianDeviation(const LoadWindow<Value>& sorted, int count)
{
    const Value median = quartileOf(sorted, count, 2);
    // The values that are nearest to the median lie side by side.
    const auto deviation = [&](int rank) {
        Value least = sorted[count - 1] - sorted[0];
#pragma GCC unroll 16
        for (int first = 0; first + rank < count; ++first)
            least = lesserOf(least, greaterOf(median - sorted[first], sorted[first + rank] - median));
        return least;
    };
    return (deviation((count - 1) / 2) + deviation(count / 2)) / 2;
}

template <class Value>
struct WindowSpread {
    Value spread;
    Value largest;
};

/// The median absolute deviation, or else the interquartile range, of the first `count` sums.
template <class Value>
[[gnu::flatten]] WindowSpread<Value> spreadOfSums(const LoadWindow<Value>& history, const LoadWindow<Value>& added,
                                                  int count, bool byMedian)
{
    const auto over = [&](int steps) -> WindowSpread<Value> {
        LoadWindow<Value> sums;
#pragma GCC unroll 30
        for (int step = 0; step < kHistorySteps; ++step)
            sums[step] = step < steps ? history[step] + added[step] : Value{} + std::numeric_limits<float>::infinity();
        sortWindow(sums, std::make_index_sequence<kExchanges.second>());
        return {byMedian ? medianDeviation(sums, steps) : quartileOf(sums, steps, 3) - quartileOf(sums, steps, 1),
                sums[steps - 1]};
    };
    // With a constant, every index is known and the window can stay in registers.
    return count == kHistorySteps ? over(kHistorySteps) : over(count);
}

} // namespace cloudloom
