#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace cloudloom {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// The value of an optional number that was left out: an unlimited capacity, no deadline, no estimate.
constexpr double kAbsent = kInfinity;

/// Two times or scores this close, relative to their size, are equal.
constexpr double kTolerance = 1e-12;

/// a < b by more than the tolerance. Either may be infinite.
inline bool clearlyLess(double a, double b)
{
    return a < b && b - a > kTolerance * std::min(std::abs(a), std::abs(b));
}

inline bool nearlyEqual(double a, double b)
{
    return !clearlyLess(a, b) && !clearlyLess(b, a);
}

/// The whole text as a finite number with a decimal point, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// The shortest text that parseNumber reads back exactly.
std::string exactText(double number);

/// With so many significant digits, but the whole part in full.
std::string roundedText(double number, int digits = 4);

} // namespace cloudloom
