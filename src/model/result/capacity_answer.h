#pragma once

#include "model/scenario/scenario.h"

namespace cloudloom {

enum class Allocation { Shared, Dedicated, Tie };

/// The word for it in JSON and in the database.
const char* allocationKey(Allocation allocation);
Text allocationLabel(Allocation allocation);

inline Allocation cheaperOf(std::int64_t shared, std::int64_t dedicated)
{
    return shared == dedicated ? Allocation::Tie : shared < dedicated ? Allocation::Shared : Allocation::Dedicated;
}

/// The least servers by the formula.
struct Sizing {
    /// For each class alone.
    std::vector<int> dedicated;
    int shared = 0;

    std::int64_t dedicatedTotal() const;
    std::int64_t fewest() const { return std::min<std::int64_t>(shared, dedicatedTotal()); }
    Allocation best() const { return cheaperOf(shared, dedicatedTotal()); }
    bool operator==(const Sizing&) const = default;
};

/// Which waiting request a free server takes. None interrupts a request.
enum class Discipline { FirstCome, HeadOfLine, ProbabilityDependent };

const char* disciplineKey(Discipline discipline);
Text disciplineLabel(Discipline discipline);

/// A measured value with its 95% confidence interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    bool operator==(const Estimate&) const = default;
};

struct MeasuredClass {
    /// Answered within x.
    Estimate share;
    double meanResponse = 0;
    /// The share answered within 1, 2, ... of the pool's `curveStep`.
    std::vector<double> curve;

    bool operator==(const MeasuredClass&) const = default;
};

/// The shared pool under one discipline, with the least servers at which every class measured its y.
struct SimulatedPool {
    Discipline discipline = Discipline::FirstCome;
    int servers = 0;
    /// The least servers by the upper and by the lower ends of the intervals.
    int serversLow = 0;
    int serversHigh = 0;
    /// Measured, and passed over before them, for each number of servers.
    std::int64_t requests = 0;
    std::int64_t warmUp = 0;
    double curveStep = 0;
    std::vector<MeasuredClass> classes;

    bool operator==(const SimulatedPool&) const = default;
};

struct CapacityAnswer {
    /// It has a capacity plan.
    std::shared_ptr<const Scenario> scenario;
    Sizing sizing;
    /// One for each discipline, or none.
    std::vector<SimulatedPool> simulated;

    const CapacityPlan& plan() const { return *scenario->capacity; }
};

/// Its id or, without one, its number.
std::string className(const CapacityPlan& plan, std::size_t index);

} // namespace cloudloom
