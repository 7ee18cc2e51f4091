#include "engine/statistics/shown_unit.h"

#include "engine/analysis/power.h"

namespace cloudloom {

std::optional<ShownUnit> largerUnitFor(Unit unit, double largest)
{
    if (unit == Unit::Joules && largest >= kJoulesPerKwh / 10)
        return ShownUnit{kJoulesPerKwh, Text::tr("kWh")};
    if (unit == Unit::Grams && largest >= 1000)
        return ShownUnit{1000, Text::tr("kg")};
    return std::nullopt;
}

} // namespace cloudloom
