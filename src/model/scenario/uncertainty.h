#pragma once

#include "model/base/field.h"

#include <string>
#include <vector>

namespace cloudloom {

enum class Distribution { Uniform, Normal, Exponential, Lognormal, Pareto };

std::vector<Choice> distributionChoices();

/// A random factor with a mean of 1.
struct Noise {
    /// Beyond it, a uniform factor could be negative.
    static constexpr double kMostSymmetric = 0.577;

    Distribution distribution = Distribution::Lognormal;
    /// The standard deviation. That of the exponential is 1, whatever this is.
    double variation = 0;

    bool any() const { return variation > 0 || distribution == Distribution::Exponential; }
    bool tooWide() const
    {
        return (distribution == Distribution::Uniform || distribution == Distribution::Normal) &&
               variation > kMostSymmetric;
    }
    bool operator==(const Noise&) const = default;
};

/// Each member of `on` is up for a Weibull time, and then down for exactly `repair`.
struct Failure {
    std::string on;
    double meanTimeBetween = 86'400;
    double shape = 1;
    double repair = 0;

    bool operator==(const Failure&) const = default;
};

struct Outage {
    std::string on;
    double from = 0;
    double to = 0;

    bool operator==(const Outage&) const = default;
};

/// A task pauses for `cost` after every `interval` of computing, and a new attempt resumes from there.
struct Checkpointing {
    double interval = kAbsent;
    double cost = 0;

    bool any() const { return interval != kAbsent; }
    bool operator==(const Checkpointing&) const = default;
};

/// How the truth differs from what a scenario states. No algorithm plans with it, unless it says so.
struct Uncertainty {
    Noise runtime;
    Noise bandwidth;
    /// The chance that an attempt fails at its end.
    double taskFailure = 0;
    std::vector<Failure> failures;
    std::vector<Outage> outages;
    Checkpointing checkpoint;

    /// An attempt may be killed.
    bool canFail() const { return taskFailure > 0 || !failures.empty() || !outages.empty(); }
    /// The seed matters.
    bool isRandom() const { return runtime.any() || bandwidth.any() || taskFailure > 0 || !failures.empty(); }
    bool operator==(const Uncertainty&) const = default;
};

} // namespace cloudloom
