#pragma once

#include "model/base/numbers.h"

namespace cloudloom {

/// The significant digits of a number that is shown to a reader.
constexpr int kShownDigits = 4;

/// For a sentence: so many digits, or all those before the point.
inline double brief(double number, int digits = kShownDigits)
{
    return parseNumber(roundedText(number, digits)).value_or(number);
}

/// The usual digits, or as many more as it takes for two different numbers to look different.
inline int digitsToTellApart(double a, double b)
{
    constexpr int most = 12;
    int digits = kShownDigits;
    while (digits < most && !nearlyEqual(a, b) && brief(a, digits) == brief(b, digits))
        ++digits;
    return digits;
}

} // namespace cloudloom
