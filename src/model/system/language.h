#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cloudloom {

struct Language {
    /// The name of its locale, and of its catalogue in translations/.
    std::string id;
    /// In the language itself, so that whoever is lost in another one finds it.
    std::string name;
};

/// English is the first.
const std::vector<Language>& languages();
/// Throws InputError, naming the valid ids.
const Language& findLanguage(std::string_view id);
/// The first of these wishes, such as "pt-PT" or "zh-Hans-CN", that can be met. Else English.
const Language& languageFor(const std::vector<std::string>& wishes);

/// This thread's, if it is Speaking one, or else the program's. That is English until speak() is called.
const Language& spokenLanguage();
/// For the whole program, including Qt's own tr() if there is an application.
void speak(const Language& language);
/// In the spoken language. A text that the catalogue lacks stays as it is.
std::string translated(const char* source);

/// While it lives, this thread speaks another language than the program, as for a figure.
class Speaking {
public:
    explicit Speaking(const Language& language);
    ~Speaking();
    Speaking(const Speaking&) = delete;
    Speaking& operator=(const Speaking&) = delete;

    /// Null if this thread speaks the program's language.
    static const Language* current();

private:
    const Language* m_before;
};

} // namespace cloudloom
