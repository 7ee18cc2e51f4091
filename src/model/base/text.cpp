#include "model/base/text.h"

#include <boost/locale/utf.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>

namespace cloudloom {
namespace {

std::atomic<const Localiser*> installedLocaliser = nullptr;

const Localiser* activeLocaliser()
{
    const Localiser* localiser = installedLocaliser;
    return localiser && localiser->active() ? localiser : nullptr;
}

} // namespace

void Localiser::install(const Localiser& localiser)
{
    installedLocaliser = &localiser;
}

std::string Text::str() const
{
    const Localiser* localiser = activeLocaliser();
    if (m_count < 0)
        return localiser ? localiser->translate(m_source, m_meaning, m_count) : m_source;
    std::string form = localiser ? localiser->translate(m_source, m_meaning, m_count) : englishForm(m_source, m_count);
    for (std::size_t slot = form.find("%n"); slot != std::string::npos; slot = form.find("%n", slot))
        form.replace(slot, 2, showWhole(m_count));
    return form;
}

std::string Text::show(double number)
{
    constexpr int digits = 12;
    if (const Localiser* localiser = activeLocaliser())
        return localiser->number(number, digits);
    std::array<char, 32> text{};
    // Adding 0 takes the sign off -0.
    return {
        text.data(),
        std::to_chars(text.data(), text.data() + text.size(), number + 0.0, std::chars_format::general, digits).ptr};
}

std::string Text::showWhole(long long number)
{
    const Localiser* localiser = activeLocaliser();
    return localiser ? localiser->whole(number) : std::to_string(number);
}

std::string Text::fill(std::initializer_list<std::string> values) const
{
    const std::string pattern = str();
    std::string filled;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto slot = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && slot < values.size()) {
            filled += values.begin()[slot];
            ++i;
        } else {
            filled += pattern[i];
        }
    }
    return filled;
}

std::string englishForm(std::string_view source, long long count)
{
    std::string form;
    while (true) {
        const std::size_t open = source.find('{');
        const std::size_t bar = source.find('|', open);
        const std::size_t close = source.find('}', bar);
        if (close == std::string_view::npos)
            return form.append(source);
        form += source.substr(0, open);
        form += count == 1 ? source.substr(open + 1, bar - open - 1) : source.substr(bar + 1, close - bar - 1);
        source.remove_prefix(close + 1);
    }
}

std::string join(const std::vector<std::string>& parts, std::string_view separator)
{
    std::string joined;
    for (const std::string& part : parts) {
        if (&part != parts.data())
            joined += separator;
        joined += part;
    }
    return joined;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    return lower;
}

std::string excerpt(std::string_view text)
{
    constexpr std::size_t longest = 60;
    namespace utf = boost::locale::utf;
    std::string shown;
    for (std::string_view rest = text.substr(0, longest); !rest.empty();) {
        auto end = rest.begin();
        const utf::code_point letter = utf::utf_traits<char>::decode(end, rest.end());
        const bool broken = letter == utf::illegal || letter == utf::incomplete;
        const bool control = letter < 0x20 || (letter >= 0x7f && letter < 0xa0);
        const std::size_t bytes = broken ? 1 : end - rest.begin();
        shown += broken ? "\uFFFD" : (control ? "?" : rest.substr(0, bytes));
        rest.remove_prefix(bytes);
    }
    return '"' + shown + (text.size() > longest ? "…\"" : "\"");
}

} // namespace cloudloom
