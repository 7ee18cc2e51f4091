#pragma once

#include "model/system/language.h"

#include <QString>

namespace cloudloom {

/// One of the user's two settings of a language.
class LanguageChoice {
public:
    static LanguageChoice ofWindow() { return LanguageChoice("language"); }
    static LanguageChoice ofFigures() { return LanguageChoice("figureLanguage"); }

    const char* key() const { return m_key; }
    /// Empty if the window follows the system, or figures follow the window.
    QString id() const;
    void setId(const QString& id) const;

private:
    explicit LanguageChoice(const char* key) : m_key(key) {}

    const char* m_key;
};

/// As chosen, which the window may not speak yet.
const Language& windowLanguage();
const Language& figureLanguage();

/// Sets the program's words, numbers and direction by the user's choice. Widgets that exist keep their words.
void speakAsChosen();

} // namespace cloudloom
