#pragma once

#include "model/base/numbers.h"
#include "engine/statistics/findings.h"

namespace cloudloom {

/// For a sentence: six digits, or all those before the point.
inline double brief(double number)
{
    return std::abs(number) >= 1e5 ? std::round(number) : parseNumber(roundedText(number, 6)).value_or(number);
}

} // namespace cloudloom
