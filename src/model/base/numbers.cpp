#include "model/base/numbers.h"

#include <fast_float/fast_float.h>

#include <array>
#include <charconv>
#include <cstdint>
#include <memory>
#include <system_error>

namespace cloudloom {

std::optional<double> parseNumber(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    const char* first = std::to_address(text.begin());
    const char* last = first + text.size();
    // Traces are nearly all integers, which parse several times faster.
    std::int64_t whole = 0;
    if (const auto [end, error] = std::from_chars(first, last, whole); error == std::errc() && end == last)
        return static_cast<double>(whole);
    double number = 0;
    // Apple's standard library reads no floating-point numbers.
    const auto [end, error] = fast_float::from_chars(first, last, number);
    if (error != std::errc() || end != last || !std::isfinite(number))
        return std::nullopt;
    // Some versions of fast_float give 0, and no error, for a number that is too small to hold.
    if (number == 0 && text.find_first_of("123456789") < text.find_first_of("eE"))
        return std::nullopt;
    return number;
}

std::string exactText(double number)
{
    std::array<char, 32> digits{};
    char* first = digits.data();
    char* last = first + digits.size();
    const bool whole = std::abs(number) < 1e15 && number == std::floor(number);
    return {first, whole ? std::to_chars(first, last, static_cast<std::int64_t>(number)).ptr
                         : std::to_chars(first, last, number).ptr};
}

std::string roundedText(double number, int digits)
{
    const bool whole = std::abs(number) >= std::pow(10.0, digits - 1) && std::abs(number) < 1e15;
    std::array<char, 32> text{};
    const auto format = whole ? std::chars_format::fixed : std::chars_format::general;
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, format, whole ? 0 : digits).ptr};
}

} // namespace cloudloom
