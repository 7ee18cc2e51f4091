#pragma once

#include "engine/analysis/units.h"
#include "engine/statistics/shown_unit.h"

// Figures as the sentences of a comparison give them.

namespace cloudloom {

/// With so many significant digits, but never fewer than the whole part has.
inline double significant(double number, int digits)
{
    if (number == 0 || !std::isfinite(number))
        return number;
    const double scale = std::pow(10.0, std::max(digits - 1 - std::floor(std::log10(std::abs(number))), 0.0));
    return std::round(number * scale) / scale;
}

/// With its unit. Long times are in hours or days, and large energies in kWh.
inline std::string amountText(double value, Unit unit, int digits = 4)
{
    if (unit == Unit::Share)
        return Text::tr("%1%").arg(significant(100 * value, std::min(digits, 3)));
    Text symbol = symbolOf(unit);
    if (unit == Unit::Seconds && value >= 4 * 3600) {
        const bool days = value >= 4 * 86400;
        symbol = days ? Text::tr("days") : Text::tr("h");
        value /= days ? 86400 : 3600;
    }
    if (const auto larger = largerUnitFor(unit, value)) {
        symbol = larger->symbol;
        value /= larger->size;
    }
    const std::string number = Text::tr("%1").arg(significant(value, digits));
    return symbol.empty() ? number : number + "\u00A0" + symbol.str();
}

/// Such as "Makespan (s)". A share is then given as a percentage.
inline std::string nameWithUnit(const std::string& name, Unit unit)
{
    static const std::map<Unit, Text> forms{{Unit::Seconds, Text::tr("%1 (s)")},
                                            {Unit::Joules, Text::tr("%1 (J)")},
                                            {Unit::Grams, Text::tr("%1 (g)")},
                                            {Unit::Megabytes, Text::tr("%1 (MB)")},
                                            {Unit::Share, Text::tr("%1 (%)")}};
    return forms.contains(unit) ? forms.at(unit).arg(name) : name;
}

/// Such as "A, B".
inline std::string listText(const Names& items)
{
    std::string list;
    for (const std::string& item : items)
        list = list.empty() ? item : Text::tr("%1, %2").arg(list, item);
    return list;
}

} // namespace cloudloom
