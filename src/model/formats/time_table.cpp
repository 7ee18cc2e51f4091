#include "model/formats/time_table.h"

#include "model/formats/task_columns.h"

#include <iterator>

namespace cloudloom {
namespace {

/// A time this near to the start of a step, as a share of the step, is on it. Spreadsheets round times.
constexpr double kStepSlack = 1e-3;

bool mostCells(const TableHead& head, std::size_t column, const auto& test)
{
    std::int64_t balance = 0;
    for (const Names& row : head.rows) {
        if (const std::string_view cell = cellAt(row, column); !isUnknownMark(cell) || NumberStyle::isNumber(cell))
            balance += test(cell) ? 1 : -1;
    }
    return balance > 0;
}

/// Markets write the span of a value: "01.01.2022 00:00 - 01.01.2022 01:00".
std::string_view startOfSpan(std::string_view cell)
{
    const std::string_view start = cell.substr(0, cell.find(" - "));
    return start.find(':') == std::string_view::npos ? cell : start;
}

bool isDateCell(std::string_view cell)
{
    return !NumberStyle::isNumber(cell) && DateStyle::isDate(startOfSpan(cell));
}

bool isClockCell(std::string_view cell)
{
    return cell.find(':') != std::string_view::npos && !isDateCell(cell) &&
           DateStyle::isDate("2000-01-01 " + std::string(startOfSpan(cell)));
}

const CellUnit* unitInTimeTitle(std::string_view title)
{
    std::string name = lowerCase(trimmed(titleWithoutUnit(title)));
    std::ranges::replace(name, '_', ' ');
    // The day in "hour of day" is not the unit.
    name = name.substr(0, name.find(" of "));
    const CellUnit* unit = findUnit(Quantity::Moment, unitInTitle(title));
    // As in "time_ms", "time in hours" and "minutes". UTC says nothing of the unit.
    unit = unit ? unit : findUnit(Quantity::Moment, name.substr(name.find_last_of(" /") + 1));
    return lowerCase(title).find("utc") == std::string::npos ? unit : nullptr;
}

double twelveDigits(double number)
{
    const double scale = std::pow(10, 11 - std::floor(std::log10(std::max(std::abs(number), 1e-9))));
    return std::round(number * scale) / scale;
}

} // namespace

ColumnChoice columnChoice(const TableHead& head, const Names& choices, std::string_view key)
{
    const auto choice = std::find_if(choices.rbegin(), choices.rend(), [&](const std::string& each) {
        return bareName(each.substr(0, each.find('='))) == key;
    });
    if (choice == choices.rend())
        return {};
    const std::string_view header = trimmed(std::string_view(*choice).substr(choice->find('=') + 1));
    const std::size_t colon =
        std::ranges::count(head.titles, header) > 0 ? header.size() : std::min(header.rfind(':'), header.size());
    const std::string_view name = trimmed(header.substr(0, colon));
    ColumnChoice chosen{.unit = std::string(trimmed(header.substr(std::min(colon + 1, header.size()))))};
    if (name.empty())
        return chosen;
    chosen.column = findColumn(head.titles, name);
    if (!chosen.column) {
        std::vector<TableColumn> columns(head.titles.size());
        for (std::size_t column = 0; column < columns.size(); ++column)
            columns[column].name = nameOfColumn(head, column);
        throw InputError(
            Text::tr("there is no column %1. The columns are: %2.").arg(excerpt(name), columnNames(columns)));
    }
    return chosen;
}

void requireChoiceKeys(const Names& choices, const Names& keys)
{
    for (const std::string& choice : choices) {
        const std::size_t equals = choice.find('=');
        if (equals == std::string::npos || std::ranges::count(keys, bareName(choice.substr(0, equals))) == 0)
            throw InputError(
                Text::tr("%1 is not of the form FIELD=HEADER. The fields are: %2.").arg(excerpt(choice), join(keys)));
    }
}

std::string nameOfColumn(const TableHead& head, std::size_t column)
{
    return cellAt(head.titles, column).empty() ? std::to_string(column + 1) : head.titles[column];
}

std::string_view cellAt(const Names& row, std::size_t column)
{
    return column < row.size() ? std::string_view(row[column]) : std::string_view();
}

std::string_view withoutPercentSign(std::string_view cell)
{
    if (!cell.ends_with('%'))
        return cell;
    cell.remove_suffix(1);
    for (const std::string_view gap : {" ", "\u00a0", "\u202f"})
        cell.remove_suffix(cell.ends_with(gap) ? gap.size() : 0);
    return cell;
}

bool holdsNumbers(const TableHead& head, std::size_t column)
{
    return mostCells(head, column,
                     [](std::string_view cell) { return NumberStyle::isNumber(withoutPercentSign(cell)); });
}

TimeColumn::TimeColumn(const TableHead& head, const Names& choices)
{
    const auto firstWith = [&](const auto& test) -> std::optional<std::size_t> {
        for (std::size_t column = 0; column < head.titles.size(); ++column) {
            if (test(column))
                return column;
        }
        return std::nullopt;
    };
    const ColumnChoice chosen = columnChoice(head, choices, "time");
    std::optional<std::size_t> found = chosen.column;
    const auto clock = firstWith([&](std::size_t column) { return mostCells(head, column, isClockCell); });
    if (!found)
        found = firstWith([&](std::size_t column) { return mostCells(head, column, isDateCell); });
    if (!found)
        found = firstWith([&](std::size_t column) {
            return namesTime(head.titles[column]) && mostCells(head, column, [](std::string_view cell) {
                       return looksLikeAmount(cell) || isClockCell(cell);
                   });
        });
    m_evident = found || clock == 0U;
    m_column = found.value_or(0);
    m_name = nameOfColumn(head, m_column);
    const auto isBareDate = [](std::string_view cell) {
        return isDateCell(cell) && cell.find(':') == std::string_view::npos;
    };
    if (mostCells(head, m_column, isBareDate))
        m_clockColumn = clock;
    m_unit =
        chosen.unit.empty() ? unitInTimeTitle(cellAt(head.titles, m_column)) : findUnit(Quantity::Moment, chosen.unit);
    if (!m_unit && !chosen.unit.empty()) {
        Names units;
        std::ranges::transform(unitsOf(Quantity::Moment), std::back_inserter(units), &CellUnit::key);
        throw InputError(Text::tr("the unit of the times must be one of: %1.").arg(join(units)));
    }
    if (m_unit && (m_unit->key == kDayFirst || m_unit->key == kMonthFirst))
        m_dateStyle.settle(m_unit->key == kDayFirst);
}

std::string TimeColumn::choice() const
{
    return "time=" + m_name + (m_unit ? ':' + m_unit->key : "");
}

std::string TimeColumn::textOf(const Names& row) const
{
    std::string text(startOfSpan(cellAt(row, m_column)));
    if (m_clockColumn)
        text.append(" ").append(startOfSpan(cellAt(row, *m_clockColumn)));
    return text;
}

void TimeColumn::observe(const Names& row, NumberStyle& numbers)
{
    const std::string cell = textOf(row);
    if (NumberStyle::isNumber(cell)) {
        numbers.observe(cell);
        const std::size_t mark = cell.find_first_of(".,");
        const double whole = parseNumber(cell).value_or(parseNumber(cell.substr(0, mark)).value_or(0));
        m_least = std::min(m_least, whole);
        m_most = std::max(m_most, whole);
        m_longFractions += mark != std::string::npos && cell.size() > mark + 4;
    } else if (DateStyle::isDate(cell)) {
        m_dateStyle.observe(cell);
        ++m_dates;
    } else if (std::ranges::count(cell, ':') == 1 && !m_unit) {
        m_sawShortClock = true;
        m_sawPastDay |= !isClockCell(cell);
    }
}

const CellUnit& TimeColumn::unitOfNumbers() const
{
    if (m_unit)
        return *m_unit;
    // A spreadsheet counts days from 1900, and a clock counts from 1970. As seconds, neither would make sense.
    const bool serialDays =
        m_least > 30'000 && m_most < 60'000 && m_most - m_least < static_cast<double>(m_longFractions) / 4;
    const double least = m_least == kInfinity ? 0 : m_least;
    const char* fine = least > 1e17 ? "ns" : (least > 1e14 ? "us" : "ms");
    return *findUnit(Quantity::Duration, serialDays ? "d" : (least > 1e11 ? fine : "s"));
}

double TimeColumn::read(const Names& row, const NumberStyle& numbers) const
{
    const std::string cell = textOf(row);
    if (hasDates() && !isDateCell(cell))
        throw InputError(Text::tr("%1 is not a date, as the other times are").arg(excerpt(cell)));
    return read(cell, numbers);
}

double TimeColumn::read(std::string_view cell, const NumberStyle& numbers) const
{
    double seconds = 0;
    if (NumberStyle::isNumber(cell)) {
        const double factor = unitOfNumbers().factor;
        seconds = numbers.read(cell) * factor;
        // 0.0833 hours stand for five minutes.
        seconds = factor >= kHour ? std::round(seconds) : seconds;
    } else if (const auto date = m_dateStyle.read(cell)) {
        seconds = *date;
    } else if (lowerCase(cell).ends_with('m') && isClockCell(cell)) {
        seconds = DateStyle().read("1970-01-01 " + std::string(cell)).value_or(0);
    } else {
        seconds = readDuration(cell, m_unit ? m_unit->factor : (m_sawPastDay ? 0 : kHour));
    }
    if (std::abs(seconds) > 1e15)
        throw InputError(Text::tr("the time %1 is too large").arg(excerpt(cell)));
    return seconds;
}

std::optional<std::string> TimeColumn::assumption() const
{
    if (m_sawShortClock)
        return Text::tr("Times such as 12:30 were read as hours and minutes.");
    if (m_unit || m_least == kInfinity || (unitOfNumbers().factor == 1 && m_most - m_least >= kHour / 2))
        return std::nullopt;
    return Text::tr("The times have no unit, and were read as %1.").arg(unitOfNumbers().label);
}

std::int64_t tidyTimedValues(TimedValues& values)
{
    // By value too, so that the order of the rows changes nothing.
    std::ranges::sort(values, {}, [](const TimedValue& each) { return std::pair(each.time, each.value); });
    std::int64_t repeats = 0;
    std::size_t kept = 0;
    for (std::size_t first = 0, end = 0; first < values.size(); first = end) {
        double excess = 0;
        for (; end < values.size() && values[end].time == values[first].time; ++end) {
            excess += values[end].value - values[first].value;
            repeats += values[end].value != values[first].value;
        }
        values[kept] = {values[first].time, values[first].value + excess / static_cast<double>(end - first)};
        ++kept;
    }
    values.resize(kept);
    return repeats;
}

void requireFewRepeats(std::int64_t repeats, std::int64_t values)
{
    if (repeats > 1 && repeats * 5 > values) {
        throw InputError(Text::tr("%1 rows repeat a time with another value. The table may mix several series, or its "
                                  "times may be too coarse. Keep one value for each time.")
                             .arg(repeats));
    }
}

double usualStep(const std::vector<TimedValues>& series)
{
    std::vector<double> gaps;
    for (const TimedValues& values : series) {
        for (std::size_t at = 1; at < values.size(); ++at)
            gaps.push_back(std::max(std::round((values[at].time - values[at - 1].time) * 1e3) / 1e3, 1e-3));
    }
    if (gaps.empty())
        return 0;
    const auto median = gaps.begin() + (std::ssize(gaps) - 1) / 2;
    std::ranges::nth_element(gaps, median);
    const double shortest = std::ranges::min(gaps);
    const auto isMultiple = [&](double gap) { return std::abs(std::remainder(gap / shortest, 1)) < kStepSlack; };
    constexpr double mostParts = 60;
    return shortest * mostParts >= *median && std::ranges::all_of(gaps, isMultiple) ? shortest : *median;
}

double stepsToLast(const TimedValues& values, double origin, double step)
{
    // A last value that comes a little early still has a step of its own.
    return values.empty() ? 0 : std::floor((values.back().time - origin) / step + 0.1) + 1;
}

EvenValues atEvenSteps(const TimedValues& values, double origin, double step)
{
    EvenValues even{std::vector<double>(static_cast<std::size_t>(stepsToLast(values, origin, step)))};
    const auto steps = static_cast<double>(even.values.size());
    const auto placeOf = [&](std::size_t at) {
        const double place = at < values.size() ? (values[at].time - origin) / step : steps;
        return std::abs(place - std::round(place)) < kStepSlack ? std::round(place) : place;
    };
    for (std::size_t at = 0; at < values.size(); ++at) {
        const double from = placeOf(at);
        const double to = placeOf(at + 1);
        even.offStep += from != std::floor(from);
        even.gaps += std::max<std::int64_t>(std::llround(to - from) - 1, 0);
        for (auto index = static_cast<std::size_t>(from); static_cast<double>(index) < to; ++index) {
            const auto start = static_cast<double>(index);
            even.values[index] += values[at].value * (std::min(to, start + 1) - std::max(from, start));
        }
    }
    // Units and means leave noise in the last digits, which would be saved, and could lift a load above 1.
    std::ranges::transform(even.values, even.values.begin(), twelveDigits);
    return even;
}

void warnOfEvening(Names& warnings, std::int64_t repeats, const EvenValues& changes, double step)
{
    if (repeats > 0) {
        warnings.push_back(
            Text::tr("Rows that repeat a time with another value, as when the clocks go back: %1. Such a "
                     "time got the mean of its values.")
                .arg(repeats));
    }
    if (changes.gaps > 0)
        warnings.push_back(Text::tr("Steps without a value, which keep the value before them: %1.").arg(changes.gaps));
    if (changes.offStep > 0) {
        warnings.push_back(
            Text::tr("Values that do not lie on the steps of %1 s: %2. Each step got the mean over its time.")
                .arg(step, changes.offStep));
    }
}

} // namespace cloudloom
