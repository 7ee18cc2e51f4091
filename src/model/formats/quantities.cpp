#include "model/formats/quantities.h"

#include "model/formats/dates.h"

namespace cloudloom {
namespace {

std::vector<CellUnit> timeUnits()
{
    return {{"s", Text::tr("seconds"), 1, {"sec", "secs", "second", "seconds", "hh:mm:ss", "h:mm:ss", "utc"}},
            {"ms", Text::tr("milliseconds"), 1e-3, {"msec", "millis", "millisecond", "milliseconds"}},
            {"us", Text::tr("microseconds"), 1e-6, {"µs", "μs", "usec", "micros", "microsecond", "microseconds"}},
            {"ns", Text::tr("nanoseconds"), 1e-9, {"nanos", "nanosecond", "nanoseconds"}},
            {"min", Text::tr("minutes"), kMinute, {"m", "mins", "minute", "minutes", "mm:ss"}},
            {"h", Text::tr("hours"), kHour, {"hr", "hrs", "hour", "hours", "hh:mm", "h:mm"}},
            {"d", Text::tr("days"), kDay, {"day", "days"}}};
}

std::vector<CellUnit> momentUnits()
{
    std::vector<CellUnit> units = timeUnits();
    units.push_back({kDayFirst, Text::tr("day/month/year"), 1, {"dd/mm/yyyy"}});
    units.push_back({kMonthFirst, Text::tr("month/day/year"), 1, {"mm/dd/yyyy"}});
    return units;
}

std::string_view takeWhile(std::string_view& text, const auto& belongs)
{
    const std::string_view taken(text.begin(), std::ranges::find_if_not(text, belongs));
    text.remove_prefix(taken.size());
    return taken;
}

bool inDecimal(char c)
{
    return (c >= '0' && c <= '9') || c == '.' || c == ',';
}

/// A part of a duration has no groups of digits, so its comma is a decimal one.
std::optional<double> partOfDuration(std::string_view digits)
{
    std::string plain(digits);
    std::ranges::replace(plain, ',', '.');
    return plain.starts_with('-') ? std::nullopt : parseNumber(plain);
}

std::optional<double> clockSeconds(std::string_view text, double clockUnit)
{
    std::vector<double> parts;
    for (std::size_t first = 0; first <= text.size();) {
        const std::size_t end = std::min(text.find(':', first), text.size());
        const auto part = partOfDuration(text.substr(first, end - first));
        if (!part || parts.size() == 3 || (!parts.empty() && *part >= 60))
            return std::nullopt;
        parts.push_back(*part);
        first = end + 1;
    }
    if (parts.size() == 3)
        return parts[0] * kHour + parts[1] * kMinute + parts[2];
    if (parts.size() == 2 && text.find_first_of(".,") != std::string_view::npos)
        clockUnit = kMinute;
    if (clockUnit != kHour && clockUnit != kMinute) {
        throw InputError(Text::tr("%1 may be hours and minutes, or minutes and seconds. Give the column the unit h or "
                                  "min")
                             .arg(excerpt(text)));
    }
    return parts[0] * clockUnit + (parts.size() == 2 ? parts[1] * clockUnit / 60 : 0);
}

std::optional<double> durationSeconds(std::string_view text, double clockUnit)
{
    if (text.starts_with('P'))
        text.remove_prefix(text.starts_with("PT") ? 2 : 1);
    const auto isGap = [](char c) { return c == ' ' || c == ',' || c == 'T'; };
    std::optional<double> seconds;
    while (!text.empty()) {
        const std::string_view rest = text;
        const auto number = partOfDuration(takeWhile(text, inDecimal));
        if (number && (text.starts_with(':') || text.starts_with('-'))) {
            const bool days = text.starts_with('-');
            const auto clock = clockSeconds(days ? text.substr(1) : rest, days || seconds ? kHour : clockUnit);
            return clock ? std::optional(seconds.value_or(0) + (days ? *number * kDay : 0) + *clock) : std::nullopt;
        }
        takeWhile(text, [](char c) { return c == ' '; });
        std::string_view word = takeWhile(text, [](char c) { return !inDecimal(c) && c != ' '; });
        if (word == "DT")
            word = "d";
        const CellUnit* unit = findUnit(Quantity::Duration, word);
        if (!number || !unit)
            return std::nullopt;
        seconds = seconds.value_or(0) + *number * unit->factor;
        takeWhile(text, isGap);
    }
    return seconds;
}

} // namespace

const std::vector<CellUnit>& unitsOf(Quantity quantity)
{
    constexpr double kibi = 1024;
    static const std::map<Quantity, std::vector<CellUnit>> all{
        {Quantity::Other, {}},
        {Quantity::Work,
         {{"MI", Text::tr("MI"), 1, {"million instructions", "mflop"}},
          {"GI", Text::tr("GI"), 1e3, {"gflop"}},
          {"flop", Text::tr("operations"), 1e-6, {"flops"}}}},
        {Quantity::Cores,
         {{"cores", Text::tr("cores"), 1, {"count"}}, {"%", Text::tr("% of a core"), 0.01, {"percent"}}}},
        {Quantity::Duration, timeUnits()},
        {Quantity::Moment, momentUnits()},
        {Quantity::Size,
         {{"MB", Text::tr("MB"), 1, {"m", "megabytes"}},
          {"B", Text::tr("bytes"), 1 / kBytesPerMegabyte, {"byte", "bytes"}},
          {"KB", Text::tr("KB"), 1e-3, {"k", "kilobytes"}},
          {"GB", Text::tr("GB"), 1e3, {"g", "gigabytes"}},
          {"TB", Text::tr("TB"), 1e6, {"t"}},
          {"KiB", Text::tr("KiB"), kibi / kBytesPerMegabyte, {"ki"}},
          {"MiB", Text::tr("MiB"), kibi * kibi / kBytesPerMegabyte, {"mi"}},
          {"GiB", Text::tr("GiB"), kibi * kibi * kibi / kBytesPerMegabyte, {"gi"}}}}};
    return all.at(quantity);
}

const CellUnit* findUnit(Quantity quantity, std::string_view spelling)
{
    const std::string lower = lowerCase(trimmed(spelling));
    for (const CellUnit& unit : unitsOf(quantity)) {
        if (lowerCase(unit.key) == lower || std::ranges::count(unit.otherSpellings, lower) > 0)
            return &unit;
    }
    return nullptr;
}

double readDuration(std::string_view text, double clockUnit)
{
    if (const auto seconds = durationSeconds(text, clockUnit))
        return *seconds;
    throw InputError(Text::tr("%1 is not a number, nor a time such as 1h 20m or 01:20:00").arg(excerpt(text)));
}

double readSize(std::string_view text, const NumberStyle& numbers)
{
    const std::size_t end = text.find_last_of("0123456789") + 1;
    const CellUnit* unit = findUnit(Quantity::Size, text.substr(end));
    return unit ? numbers.read(text.substr(0, end)) * unit->factor : numbers.read(text);
}

bool looksLikeAmount(std::string_view cell)
{
    if (cell.empty() || NumberStyle::isNumber(cell))
        return !cell.empty();
    const std::size_t end = cell.find_last_of("0123456789") + 1;
    if (NumberStyle::isNumber(cell.substr(0, end)) && findUnit(Quantity::Size, cell.substr(end)))
        return true;
    return durationSeconds(cell, kMinute) || DateStyle::isDate(cell);
}

} // namespace cloudloom
