#pragma once

#include "model/base/numbers.h"

namespace cloudloom {

/// For a sentence: six digits, or all those before the point.
inline double brief(double number)
{
    return parseNumber(roundedText(number, 6)).value_or(number);
}

} // namespace cloudloom
