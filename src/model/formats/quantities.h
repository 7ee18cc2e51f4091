#pragma once

#include "model/formats/cells.h"

// Numbers with units, as the headers and cells of tables spell them.

namespace cloudloom {

constexpr double kBytesPerKilobyte = 1e3;
constexpr double kBytesPerMegabyte = 1e6;
constexpr double kMinute = 60;
constexpr double kHour = 3600;
constexpr double kDay = 86'400;

/// What a column measures. A Moment is a date, or a Duration since some origin.
enum class Quantity { Other, Work, Cores, Duration, Moment, Size };

struct CellUnit {
    std::string key;
    Text label;
    /// To MI, cores, seconds or MB.
    double factor = 1;
    Names otherSpellings;
};

/// The two units of a Moment that say how to read 01/02/2026.
constexpr const char* kDayFirst = "dmy";
constexpr const char* kMonthFirst = "mdy";

/// The model's own unit comes first.
const std::vector<CellUnit>& unitsOf(Quantity quantity);
/// In any letter case. Null if there is none.
const CellUnit* findUnit(Quantity quantity, std::string_view spelling);

/// The seconds of "4m 19s", "1-02:00:00", "2 days 01:00:00" or "PT90M". `clockUnit` is kHour or kMinute if the "12" of
/// "12:30" is known to be that. Throws InputError with the cause, but not the place.
double readDuration(std::string_view text, double clockUnit);
/// The MB of "3.1 GB". Throws likewise.
double readSize(std::string_view text, const NumberStyle& numbers);

/// Whether it starts as a number, a duration, a size or a date does.
bool looksLikeAmount(std::string_view cell);

} // namespace cloudloom
