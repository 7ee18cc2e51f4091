#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace cloudloom {

/// How texts and their numbers are written in a language other than English.
class Localiser {
public:
    virtual ~Localiser() = default;

    /// False while the asking thread speaks English.
    virtual bool active() const = 0;
    virtual std::string translate(const char* source, const char* meaning, long long count) const = 0;
    virtual std::string number(double value, int digits) const = 0;
    virtual std::string whole(long long value) const = 0;

    /// For the rest of the program's life. Until then every Text is English.
    static void install(const Localiser& localiser);
};

/// A visible string for code that includes no Qt header. It is translated each time that it is read.
class Text {
public:
    constexpr Text() = default;
    /// `meaning` tells translators which of a word's meanings this is.
    static constexpr Text tr(const char* source, const char* meaning = nullptr) { return {source, meaning, kNoCount}; }
    /// With plural forms, as in "%n {task is|tasks are} late". The count chooses the form, and fills %n.
    static constexpr Text tr(const char* source, const char* meaning, std::integral auto count)
    {
        return {source, meaning, static_cast<long long>(count)};
    }

    std::string str() const;
    operator std::string() const { return str(); }
    /// In English, as files have it.
    std::string_view source() const { return m_source; }
    bool empty() const { return *m_source == '\0'; }

    /// Fills %1 to %9 in one pass, so that a user's "%2" stays text.
    template <class... Values>
    std::string arg(const Values&... values) const
    {
        return fill({show(values)...});
    }

private:
    static constexpr long long kNoCount = -1;

    constexpr Text(const char* source, const char* meaning, long long count)
        : m_source(source), m_meaning(meaning), m_count(count)
    {
    }

    static std::string show(std::string_view text) { return std::string(text); }
    static std::string show(const Text& text) { return text.str(); }
    static std::string show(double number);
    static std::string show(std::integral auto number) { return showWhole(static_cast<long long>(number)); }
    static std::string showWhole(long long number);
    std::string fill(std::initializer_list<std::string> values) const;

    const char* m_source = "";
    const char* m_meaning = nullptr;
    long long m_count = kNoCount;
};

/// Of each {singular|plural} in the source, the one that suits the count.
std::string englishForm(std::string_view source, long long count);

std::string join(const std::vector<std::string>& parts, std::string_view separator = ", ");
std::string_view trimmed(std::string_view text);
/// ASCII letters only: keys and keywords never hold others.
std::string lowerCase(std::string_view text);
/// The text in quotes, cut short and made printable, for a message about it.
std::string excerpt(std::string_view text);

} // namespace cloudloom
