#pragma once

#include <span>
#include <vector>

namespace cloudloom {

struct Summary {
    int n = 0;
    double mean = 0;
    /// With n - 1 in the denominator; 0 for a single value.
    double sd = 0;
    double median = 0;
    /// Student's 95% interval of the mean.
    double ciLow = 0;
    double ciHigh = 0;
    double least = 0;
    double lowerQuartile = 0;
    double upperQuartile = 0;
    double most = 0;
};

/// The order of the values has no effect, not even on rounding.
Summary summarise(std::vector<double> values);

/// For values that are 0 or 100. It has Wilson's interval, which stays between those, and has a width even if all
/// agree.
Summary summariseSuccess(std::vector<double> values);

/// Interpolates between the sorted values, as R and NumPy do by default.
double quantileOf(std::span<const double> sorted, double share);
/// The same in linear time. It reorders the values.
double quantileOfUnsorted(std::span<double> values, double share);

} // namespace cloudloom
