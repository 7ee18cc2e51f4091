#include "model/base/text.h"

#include "model/base/language.h"

#include <QLocale>

#include <algorithm>

namespace cloudloom {
namespace {

/// Without separators of thousands, since the number may be a line's or a seed.
QLocale proseLocale()
{
    if (&spokenLanguage() == &languages().front())
        return QLocale::c();
    QLocale locale(QString::fromStdString(spokenLanguage().id));
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale;
}

} // namespace

std::string Text::str() const
{
    return translated(m_source);
}

std::string Text::show(double number)
{
    return proseLocale().toString(number, 'g', 12).toStdString();
}

std::string Text::showWhole(long long number)
{
    return proseLocale().toString(number).toStdString();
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
    QString shown = QString::fromUtf8(text.substr(0, longest));
    std::ranges::replace_if(shown, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(u'?'));
    return '"' + shown.toStdString() + (text.size() > longest ? "…\"" : "\"");
}

} // namespace cloudloom
