#include "model/formats/dates.h"

#include "model/formats/quantities.h"

#include <QDateTime>
#include <QTimeZone>

#include <chrono>

namespace cloudloom {
namespace {

/// Qt reads a date only by a pattern that is known beforehand, and too slowly for millions.
struct WrittenDate {
    /// Year, month and day. The last two may be the other way round if `open` is set.
    std::array<int, 3> day{};
    bool open = false;
    double seconds = 0;
    std::optional<double> zone;
};

class DateScanner {
public:
    explicit DateScanner(std::string_view text) : m_text(text) {}

    std::optional<WrittenDate> scan()
    {
        while (!m_text.empty()) {
            const char first = m_text.front();
            if (isDigit(first) ? !readNumber() : isLetter(first) ? !readWord() : !readMark())
                return std::nullopt;
        }
        if (m_count != (m_month > 0 ? 2 : 3))
            return std::nullopt;
        const auto [a, b, c] = m_numbers;
        const auto year = [](int number) { return number >= 100 ? number : number + (number < 70 ? 2000 : 1900); };
        if (m_month > 0)
            return WrittenDate{{year(a > 31 ? a : b), m_month, a > 31 ? b : a}, false, m_seconds, m_zone};
        // Blanks and commas stand between plain numbers.
        if (std::string_view("-/.").find(m_firstMark) == std::string_view::npos)
            return std::nullopt;
        if (a > 31)
            return a < 1000 ? std::nullopt : std::optional(WrittenDate{{a, b, c}, false, m_seconds, m_zone});
        // With points, the day always comes first.
        return WrittenDate{{year(c), b, a}, m_firstMark != '.', m_seconds, m_zone};
    }

private:
    static bool isDigit(char c) { return c >= '0' && c <= '9'; }
    static bool isLetter(char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; }

    std::string_view take(std::size_t length)
    {
        const std::string_view taken = m_text.substr(0, length);
        m_text.remove_prefix(taken.size());
        return taken;
    }

    /// -1 if there are none, or too many.
    int takeDigits()
    {
        const std::string_view digits = take(m_text.find_first_not_of("0123456789"));
        return digits.size() > 4 ? -1 : static_cast<int>(parseNumber(digits).value_or(-1));
    }

    bool skip(char mark) { return m_text.starts_with(mark) && !take(1).empty(); }

    bool readNumber()
    {
        const int number = takeDigits();
        if (number >= 0 && m_hour < 0 && skip(':')) {
            m_hour = number;
            const int minute = takeDigits();
            std::string second(skip(':') ? take(m_text.find_first_not_of("0123456789.,")) : "0");
            std::ranges::replace(second, ',', '.');
            const double seconds = parseNumber(second).value_or(kInfinity);
            m_seconds = m_hour * kHour + minute * kMinute + seconds;
            return m_hour <= 24 && minute >= 0 && minute < 60 && seconds < 61;
        }
        if (number < 0 || m_count == 3)
            return false;
        m_numbers[m_count++] = number;
        return true;
    }

    bool readWord()
    {
        const std::string word = lowerCase(take(std::ranges::find_if_not(m_text, isLetter) - m_text.begin()));
        if (word == "am" || word == "pm") {
            m_seconds += ((word == "pm") - (m_hour == 12)) * 12 * kHour;
            return m_hour >= 1 && m_hour <= 12;
        }
        const auto position = [&](std::string_view names) {
            return word.size() < 3 ? std::string_view::npos : names.find(word.substr(0, 3));
        };
        if (const std::size_t month = position("jan feb mar apr may jun jul aug sep oct nov dec");
            month != std::string_view::npos)
            return std::exchange(m_month, static_cast<int>(month / 4) + 1) == 0;
        const bool universal = word == "z" || word == "utc" || word == "gmt";
        if (universal)
            m_zone = m_zone.value_or(0);
        return word == "t" || universal || position("mon tue wed thu fri sat sun") != std::string_view::npos;
    }

    bool readMark()
    {
        const char mark = take(1).front();
        m_firstMark = m_count == 1 ? mark : m_firstMark;
        if (m_hour < 0 || (mark != '+' && mark != '-'))
            return std::string_view(" -/.,").find(mark) != std::string_view::npos;
        const std::size_t before = m_text.size();
        const int zone = takeDigits();
        const bool joined = before - m_text.size() > 2;
        const int minutes = joined ? zone % 100 : skip(':') ? takeDigits() : 0;
        m_zone = (mark == '+' ? 1 : -1) * ((joined ? std::floor(zone / 100.0) : zone) * kHour + minutes * kMinute);
        m_seconds -= *m_zone;
        return zone >= 0 && minutes >= 0;
    }

    std::string_view m_text;
    std::array<int, 3> m_numbers{};
    int m_count = 0;
    int m_month = 0;
    int m_hour = -1;
    double m_seconds = 0;
    std::optional<double> m_zone;
    /// After the first number.
    char m_firstMark = ' ';
};

} // namespace

bool DateStyle::isDate(std::string_view cell)
{
    return DateScanner(cell).scan().has_value();
}

std::optional<double> DateStyle::zoneOf(std::string_view cell)
{
    const auto date = DateScanner(cell).scan();
    return date ? date->zone : std::nullopt;
}

void DateStyle::observe(std::string_view cell)
{
    const auto date = DateScanner(cell).scan();
    if (!date)
        return;
    m_sawDayFirst |= date->open && date->day[2] > 12;
    m_sawMonthFirst |= date->open && date->day[1] > 12;
    m_firstDay = m_firstDay.value_or(date->day);
    m_sawSeveralDays |= date->day != *m_firstDay;
}

std::optional<double> DateStyle::read(std::string_view cell) const
{
    const auto date = DateScanner(cell).scan();
    if (!date)
        return std::nullopt;
    auto [year, month, day] = date->day;
    if (date->open && month != day) {
        if (!m_settled && m_sawDayFirst == m_sawMonthFirst && m_sawSeveralDays) {
            throw InputError(
                Text::tr("%1 may start with the day or with the month. Give the column the unit dmy or mdy")
                    .arg(excerpt(cell)));
        }
        if (!m_settled.value_or(!m_sawMonthFirst))
            std::swap(month, day);
    }
    const auto calendar = std::chrono::year(year) / std::min(month, 13) / std::min(day, 32);
    if (!calendar.ok())
        throw InputError(Text::tr("there is no such day as %1").arg(excerpt(cell)));
    return static_cast<double>(std::chrono::sys_days(calendar).time_since_epoch().count()) * kDay + date->seconds;
}

std::string isoDate(std::int64_t seconds)
{
    return QDateTime::fromSecsSinceEpoch(seconds, QTimeZone::utc()).toString(Qt::ISODate).toStdString();
}

} // namespace cloudloom
