#pragma once

#include "model/base/progress.h"
#include "model/result/capacity_answer.h"

#include <array>

// The SLA-difference heuristic, which guesses for two classes whether to share without sizing anything.

namespace cloudloom {

/// The three rows of five that the source text has.
const std::vector<AngleRow>& publishedAngles();
const std::vector<AngleRow>& anglesOf(const CapacityPlan& plan);

inline bool covers(const AngleRow& row, double difference)
{
    return row.from <= difference && difference < row.to;
}

/// Of the first row that covers the difference.
std::optional<double> angleFor(const std::vector<AngleRow>& table, double difference);

struct SlaDifference {
    /// G: each SLA's mean number of servers over the rates from 0 to 40.
    std::array<double, 2> meanServers{};

    /// D.
    double value() const { return std::abs(meanServers[0] - meanServers[1]); }
    int stricter() const { return meanServers[1] > meanServers[0] ? 1 : 0; }
    /// How far a point of two rates lies from the axis of the class that is not the stricter.
    double degreesOf(double firstRate, double secondRate) const;
    /// Never a tie.
    Allocation guess(double angle, double firstRate, double secondRate) const
    {
        return degreesOf(firstRate, secondRate) < angle ? Allocation::Dedicated : Allocation::Shared;
    }
};

/// The exact answer on a square grid of the two classes' rates.
struct AllocationMap {
    static constexpr int kCells = 80;

    /// The largest rate on each axis.
    double extent = 0;
    /// Dedicated less shared servers. The first class's rate varies fastest.
    std::vector<int> savings;

    double rateAt(int cell) const { return (cell + 0.5) * extent / kCells; }
    int savingAt(int first, int second) const { return savings[second * kCells + first]; }
};

/// All that is known of the heuristic for one plan.
struct HeuristicReport {
    struct Table {
        std::vector<AngleRow> rows;
        /// Nothing if no row covers the difference.
        std::optional<double> angle;
        Allocation guess = Allocation::Shared;
        /// The share of the map on which the guess needs no more servers than the other choice.
        double accuracy = 0;
    };

    SlaDifference difference;
    AllocationMap map;
    Table given;
    /// Fitted to the exact maps of the plan's laxer SLA beside many stricter ones, the plan's other among them.
    Table fitted;
};

/// Nothing unless there are two classes, and a rate of 40 is within the limit of load. Throws Cancelled.
std::optional<HeuristicReport> studyHeuristic(const CapacityPlan& plan, Progress& progress);

} // namespace cloudloom
