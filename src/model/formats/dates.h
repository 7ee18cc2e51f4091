#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cloudloom {

/// Reads the dates of one file, with or without a time of day and a zone: 2026-03-01T08:00:00Z, 01.03.2026 08:00,
/// 3/1/2026 8:00 AM, 1 Mar 2026 and the like. Only one such as 01/03/2026 can be read in two ways; the file's other
/// dates then decide.
class DateStyle {
public:
    static bool isDate(std::string_view cell);

    /// The seconds by which its clock is ahead of UTC, if it is a date that names a zone.
    static std::optional<double> zoneOf(std::string_view cell);

    /// Show it every date before reading the first.
    void observe(std::string_view cell);
    /// Overrules what the dates show.
    void settle(bool dayFirst) { m_settled = dayFirst; }
    /// Seconds since 1970, where a date without a zone counts as UTC. Nothing if the cell is no date.
    /// Throws InputError with the cause, but not the place.
    std::optional<double> read(std::string_view cell) const;

private:
    std::optional<bool> m_settled;
    bool m_sawDayFirst = false;
    bool m_sawMonthFirst = false;
    /// While all dates are of one day, the order changes no time between them.
    std::optional<std::array<int, 3>> m_firstDay;
    bool m_sawSeveralDays = false;
};

/// Seconds since 1970, as in 2026-03-01T08:00:00Z.
std::string isoDate(std::int64_t seconds);

} // namespace cloudloom
