#include "model/formats/signal_table.h"

#include "model/formats/time_table.h"

#include <iterator>
#include <numeric>
#include <ranges>

namespace cloudloom {
namespace {

constexpr double kMostSignalValues = 2'000'000;

/// In lower case and without blanks, with "/" for "per".
std::string unitSpelling(std::string_view text)
{
    std::string spelling = lowerCase(text);
    std::erase_if(spelling, [](char letter) { return letter == ' ' || letter == '_'; });
    for (const std::string_view per : {"perkwh", "permwh"}) {
        if (const std::size_t at = spelling.find(per); at != std::string::npos)
            spelling.replace(at, 3, "/");
    }
    return spelling;
}

/// Whether a word of the title is one of these, perhaps with "CO2" or "eq" attached.
bool hasUnitWord(std::string_view title, const Names& words)
{
    const std::string lower = lowerCase(title) + ' ';
    std::string word;
    for (const char letter : lower) {
        if (letter >= 'a' && letter <= 'z') {
            word += letter;
            continue;
        }
        const auto is = [&](const std::string& each) { return word == each || word == each + "co"; };
        if (std::ranges::any_of(words, is))
            return true;
        word.clear();
    }
    return false;
}

/// The key of the unit that a title states. Empty if it states none, or too little.
std::string signalUnitIn(std::string_view title, SignalKind kind)
{
    const std::string spelling = unitSpelling(title);
    const bool mega = spelling.find("mwh") != std::string::npos;
    const bool kilo = spelling.find("kwh") != std::string::npos;
    if (kind == SignalKind::Price) {
        if (hasUnitWord(title, {"c", "ct", "cent", "cents", "p", "pence"}) || spelling.find("¢") != std::string::npos)
            return mega ? "" : "cents/kWh";
        return mega ? "/MWh" : (kilo ? "/kWh" : "");
    }
    const std::vector<Names> masses{
        {"kg", "kilograms"}, {"lb", "lbs", "pounds"}, {"t", "ton", "tons", "tonne", "tonnes"}, {"g", "grams"}};
    for (const Names& mass : masses) {
        if (hasUnitWord(title, mass))
            return mass.front() + (mega ? "/MWh" : "/kWh");
    }
    return {};
}

class SignalTableReader {
public:
    SignalTableReader(const TableHead& head, const SignalOptions& options)
        : m_head(head), m_options(options), m_time(head, options.columns), m_numbers(head.separator)
    {
        const ColumnChoice chosen = columnChoice(head, options.columns, signalKey(options.kind));
        m_column = chosen.column ? *chosen.column : findValues();
        const std::string unit = chosen.unit.empty() ? signalUnitIn(head.titles[m_column], options.kind) : chosen.unit;
        for (const SignalUnit& each : signalUnits(options.kind)) {
            if (unitSpelling(each.key) == unitSpelling(unit) || unitSpelling(each.key) == '/' + unitSpelling(unit))
                m_unit = &each;
        }
        if (!m_unit && !unit.empty())
            throw InputError(unitRequest());
    }

    void observe(const Names& row)
    {
        m_time.observe(row, m_numbers);
        m_numbers.observe(cellAt(row, m_column));
    }

    void readRow(const Names& row)
    {
        const std::string_view cell = cellAt(row, m_column);
        // A price may be -1.
        if (isUnknownMark(cell) && (isCarbon() || !NumberStyle::isNumber(cell))) {
            m_emptyAtTop += m_values.empty();
            return;
        }
        if (std::ranges::any_of(row | std::views::drop(m_head.titles.size()), std::not_fn(&std::string::empty)))
            throw InputError(Text::tr("the row has more cells than the table has columns"));
        if (static_cast<double>(m_values.size()) >= kMostSignalValues)
            throw InputError(Text::tr("the values are past the limit of %1").arg(kMostSignalValues));
        const double value = m_numbers.read(cell);
        if (const auto cause = objection({.minimum = isCarbon() ? 0 : -1e20, .maximum = 1e20}, value))
            throw InputError(*cause);
        m_values.push_back({m_time.read(row, m_numbers), value});
        m_written.try_emplace(m_values.back().time, m_time.textOf(row));
    }

    SignalImport finish()
    {
        if (m_values.empty())
            throw InputError(Text::tr("the column %1 has no values.").arg(excerpt(nameOfColumn(m_head, m_column))));
        SignalImport made;
        if (const auto assumed = m_time.assumption())
            made.warnings.push_back(*assumed);
        if (m_emptyAtTop > 0)
            made.warnings.push_back(Text::tr("Rows at the top without a value were skipped: %1.").arg(m_emptyAtTop));
        const std::int64_t repeats = tidyTimedValues(m_values);
        requireFewRepeats(repeats, std::ssize(m_values));
        convert(made.warnings);
        const double origin = m_values.front().time;
        const double usual = m_values.size() > 1 ? usualStep({m_values}) : Signal().step;
        const double steps = stepsToLast(m_values, origin, usual);
        const double offset = startTime() - origin;
        if (offset < 0 || offset >= steps * usual) {
            throw InputError(Text::tr("the start %1 is outside its times, which go from %2 to %3.")
                                 .arg(excerpt(m_options.start), m_written.begin()->second, m_written.rbegin()->second));
        }
        // A start within a step splits all steps.
        const auto milliseconds = [](double seconds) { return std::llround(seconds * 1e3); };
        const std::int64_t fine = std::gcd(milliseconds(usual), milliseconds(offset));
        const std::int64_t parts = milliseconds(usual) / fine;
        if (steps * static_cast<double>(parts) > kMostSignalValues) {
            throw InputError(Text::tr("its times and the start need more than %1 steps of %2 s. Check the first time "
                                      "and the last, and choose a start that is one of its times.")
                                 .arg(kMostSignalValues, static_cast<double>(fine) / 1e3));
        }
        const EvenValues even = atEvenSteps(m_values, origin, usual);
        warnOfEvening(made.warnings, repeats, even, usual);
        std::vector<double> values;
        for (const double value : even.values)
            values.insert(values.end(), parts, value);
        std::ranges::rotate(values, values.begin() + milliseconds(offset) / fine % std::ssize(values));
        made.signal = {static_cast<double>(fine) / 1e3, NumberList(std::move(values))};
        const auto written = m_written.find(origin + offset);
        made.start = written == m_written.end() ? m_options.start : written->second;
        if (m_time.hasDates())
            made.startDate = origin + offset;
        return made;
    }

private:
    bool isCarbon() const { return m_options.kind == SignalKind::Carbon; }

    bool isTitleOf(std::size_t column, bool carbon) const
    {
        static const Names carbonWords{"co2", "co₂", "carbon", "intensity", "emission", "moer"};
        static const Names priceWords{"price", "cost", "preis", "tariff", "eur", "usd", "$", "€", "£"};
        const std::string title = lowerCase(m_head.titles[column]);
        return std::ranges::any_of(carbon ? carbonWords : priceWords,
                                   [&](const std::string& word) { return title.find(word) != std::string::npos; });
    }

    std::size_t findValues() const
    {
        std::vector<std::size_t> columns;
        for (std::size_t column = 0; column < m_head.titles.size(); ++column) {
            const bool ofOtherKind = isTitleOf(column, !isCarbon()) && !isTitleOf(column, isCarbon());
            if (!m_time.uses(column) && !ofOtherKind && (holdsNumbers(m_head, column) || isTitleOf(column, isCarbon())))
                columns.push_back(column);
        }
        const auto prefer = [&](const auto& test) {
            if (std::ranges::any_of(columns, test))
                std::erase_if(columns, std::not_fn(test));
        };
        prefer([&](std::size_t column) { return isTitleOf(column, isCarbon()); });
        prefer([&](std::size_t column) { return !signalUnitIn(m_head.titles[column], m_options.kind).empty(); });
        if (columns.empty()) {
            throw InputError((isCarbon() ? Text::tr("it needs a column of times and a column of carbon intensities.")
                                         : Text::tr("it needs a column of times and a column of prices.")));
        }
        if (columns.size() > 1) {
            throw InputError(
                Text::tr("both %1 and %2 may hold the values. Choose the column (--signal-column %3=HEADER).")
                    .arg(excerpt(nameOfColumn(m_head, columns[0])), excerpt(nameOfColumn(m_head, columns[1])),
                         signalKey(m_options.kind)));
        }
        return columns.front();
    }

    std::string unitRequest() const
    {
        Names units;
        std::ranges::transform(signalUnits(m_options.kind), std::back_inserter(units), &SignalUnit::key);
        return Text::tr("the unit of the column %1 is not clear. Choose one of %2 (--signal-column %3=:UNIT).")
            .arg(excerpt(nameOfColumn(m_head, m_column)), join(units), signalKey(m_options.kind));
    }

    void convert(Names& warnings)
    {
        const SignalUnit& own = signalUnits(m_options.kind).front();
        if (!m_unit) {
            double mean = 0;
            for (const TimedValue& each : m_values)
                mean += std::abs(each.value) / static_cast<double>(m_values.size());
            // No grid is so clean, and no kWh so dear, in the usual currencies.
            const bool perMwh = unitSpelling(m_head.titles[m_column]).find("mwh") != std::string::npos;
            if (perMwh || (isCarbon() ? mean > 0 && mean < 2 : mean > 5))
                throw InputError(unitRequest());
            warnings.push_back(isCarbon() ? Text::tr("The values have no unit, and were read as g/kWh.")
                                          : Text::tr("The values have no unit, and were read as prices for each kWh."));
        } else if (m_unit->factor != 1) {
            warnings.push_back(Text::tr("The values were converted from %1 to %2.").arg(m_unit->key, own.key));
            for (TimedValue& each : m_values)
                each.value *= m_unit->factor;
        }
    }

    double startTime() const
    try {
        const std::string_view start = trimmed(m_options.start);
        if (start.empty())
            return m_values.front().time;
        const bool date = !NumberStyle::isNumber(start) && DateStyle::isDate(start);
        if (date && !m_time.hasDates())
            throw InputError(Text::tr("it is a date, and the file has none"));
        if (!date && m_time.hasDates())
            return m_values.front().time +
                   (NumberStyle::isNumber(start) ? m_numbers.read(start) : readDuration(start, kHour));
        const double time = m_time.read(start, m_numbers);
        if (!date || DateStyle::zoneOf(start))
            return time;
        // Without a zone, it is on the file's own clock, whose zone may change with the season.
        double zone = DateStyle::zoneOf(m_written.begin()->second).value_or(0);
        for (const auto& [moment, text] : m_written) {
            const double here = DateStyle::zoneOf(text).value_or(0);
            zone = moment + here <= time ? here : zone;
            if (moment + here >= time)
                break;
        }
        return time - zone;
    } catch (const InputError& error) {
        throw InputError(Text::tr("the start cannot be read: %1.").arg(error.what()));
    }

    const TableHead& m_head;
    const SignalOptions& m_options;
    TimeColumn m_time;
    NumberStyle m_numbers;
    std::size_t m_column = 0;
    const SignalUnit* m_unit = nullptr;
    TimedValues m_values;
    std::int64_t m_emptyAtTop = 0;
    /// Each time as the file writes it.
    std::map<double, std::string> m_written;
};

} // namespace

const std::vector<SignalUnit>& signalUnits(SignalKind kind)
{
    static const std::vector<SignalUnit> carbon{{"g/kWh", 1},    {"kg/kWh", 1000},       {"kg/MWh", 1},
                                                {"t/MWh", 1000}, {"lb/MWh", 0.45359237}, {"g/MWh", 1e-3}};
    static const std::vector<SignalUnit> price{{"/kWh", 1}, {"/MWh", 1e-3}, {"cents/kWh", 0.01}};
    return kind == SignalKind::Carbon ? carbon : price;
}

const char* signalKey(SignalKind kind)
{
    return kind == SignalKind::Carbon ? "carbon" : "price";
}

SignalImport readSignalTable(const InputFile& file, const SignalOptions& options, Progress& progress)
{
    const auto placed = [&](const auto& work) {
        try {
            return work();
        } catch (const InputError& error) {
            throw file.error(error.what());
        }
    };
    const auto head = findTimeTableHead(file.text);
    if (!head || head->titles.size() < 2)
        throw file.error(Text::tr("it needs a column of times and a column of values."));
    SignalTableReader reader = placed([&] {
        requireChoiceKeys(options.columns, {"time", "carbon", "price"});
        return SignalTableReader(*head, options);
    });
    forEachTableRow(file, *head, Blanks::Trimmed, progress,
                    [&](const Names& row, std::int64_t) { reader.observe(row); });
    forEachTableRow(file, *head, Blanks::Trimmed, progress, [&](const Names& row, std::int64_t line) {
        try {
            reader.readRow(row);
        } catch (const InputError& error) {
            throw file.error(line, std::string(error.what()) + '.');
        }
    });
    return placed([&] { return reader.finish(); });
}

} // namespace cloudloom
