#pragma once

#include "model/formats/dates.h"
#include "model/formats/quantities.h"
#include "model/formats/table_head.h"

// What tables of values over time have in common, be they loads or signals.

namespace cloudloom {

/// What the user says of one column, in a choice such as time=Zeit:min. Either part may be empty.
struct ColumnChoice {
    std::optional<std::size_t> column;
    std::string unit;
};

/// The last of the `choices` for the key. Throws InputError with the cause, but not the place.
ColumnChoice columnChoice(const TableHead& head, const Names& choices, std::string_view key);
/// Throws likewise for a choice with another key.
void requireChoiceKeys(const Names& choices, const Names& keys);
/// Its title, or else its number.
std::string nameOfColumn(const TableHead& head, std::size_t column);
/// Empty past the end of the row.
std::string_view cellAt(const Names& row, std::size_t column);
/// Whether the first rows have numbers there, with or without a % sign.
bool holdsNumbers(const TableHead& head, std::size_t column);
std::string_view withoutPercentSign(std::string_view cell);

/// Reads the times of a table's rows: numbers, durations, times of day or dates.
class TimeColumn {
public:
    /// The chosen column, else the one whose title or dates tell it, else the first. Throws as columnChoice() does.
    TimeColumn(const TableHead& head, const Names& choices);

    /// Also true for a second column that has the time of day.
    bool uses(std::size_t column) const { return column == m_column || column == m_clockColumn; }
    std::size_t column() const { return m_column; }
    /// False if the first column was taken for want of a better one.
    bool isEvident() const { return m_evident; }
    bool hasDates() const { return m_dates > 0; }
    /// As a choice would say it.
    std::string choice() const;

    /// Show it every row before reading the first.
    void observe(const Names& row, NumberStyle& numbers);
    /// In seconds. Throws InputError with the cause, but not the place.
    double read(const Names& row, const NumberStyle& numbers) const;
    /// The same for a time as a cell of this column could have it.
    double read(std::string_view cell, const NumberStyle& numbers) const;
    std::string textOf(const Names& row) const;
    /// What was assumed about the times, if anything.
    std::optional<std::string> assumption() const;

private:
    const CellUnit& unitOfNumbers() const;

    std::size_t m_column = 0;
    std::optional<std::size_t> m_clockColumn;
    std::string m_name;
    bool m_evident = true;
    const CellUnit* m_unit = nullptr;
    DateStyle m_dateStyle;
    std::int64_t m_dates = 0;
    bool m_sawShortClock = false;
    bool m_sawPastDay = false;
    /// Of the plain numbers.
    double m_least = kInfinity;
    double m_most = -kInfinity;
    std::int64_t m_longFractions = 0;
};

struct TimedValue {
    double time;
    double value;
};

/// In rising order of time, once tidied.
using TimedValues = std::vector<TimedValue>;

/// Sorts them, and gives a time that is there several times the mean of its values. Returns how many rows
/// contradicted an earlier one.
std::int64_t tidyTimedValues(TimedValues& values);
/// Throws InputError with the cause if those are too many for a change of the clocks.
void requireFewRepeats(std::int64_t repeats, std::int64_t values);
/// The shortest time between two values if all are multiples of it, and else the median. 0 if there are none.
double usualStep(const std::vector<TimedValues>& series);

struct EvenValues {
    std::vector<double> values;
    /// Steps between the first value and the last in which none was given.
    std::int64_t gaps = 0;
    /// Values that lie between the starts of two steps.
    std::int64_t offStep = 0;
};

/// How many steps from `origin` it takes to reach the last value.
double stepsToLast(const TimedValues& values, double origin, double step);
/// Each value holds until the next, and each step gets the mean over its time. Before the first, it is 0.
EvenValues atEvenSteps(const TimedValues& values, double origin, double step);
/// Says what tidyTimedValues() and atEvenSteps() changed.
void warnOfEvening(Names& warnings, std::int64_t repeats, const EvenValues& changes, double step);

} // namespace cloudloom
