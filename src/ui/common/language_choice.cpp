#include "ui/common/language_choice.h"

#include "ui/common/strings.h"

#include "ui/common/mirror.h"
#include <QLocale>
#include <QSettings>

namespace cloudloom {
namespace {

const Language& systemLanguage()
{
    Names wishes;
    for (const QString& wish : QLocale::system().uiLanguages())
        wishes.push_back(wish.toStdString());
    return languageFor(wishes);
}

} // namespace

QString LanguageChoice::id() const
{
    const QString id = QSettings().value(m_key).toString();
    // A later version may have left one that this one lacks.
    return std::ranges::count(languages(), id.toStdString(), &Language::id) > 0 ? id : QString();
}

void LanguageChoice::setId(const QString& id) const
{
    QSettings().setValue(m_key, id);
}

const Language& windowLanguage()
{
    const QString id = LanguageChoice::ofWindow().id();
    return id.isEmpty() ? systemLanguage() : findLanguage(id.toStdString());
}

const Language& figureLanguage()
{
    const QString id = LanguageChoice::ofFigures().id();
    return id.isEmpty() ? spokenLanguage() : findLanguage(id.toStdString());
}

void speakAsChosen()
{
    const Language& language = windowLanguage();
    const QLocale own(qs(language.id));
    speak(language);
    // A German desktop gets the English window, and keeps its decimal comma.
    QLocale::setDefault(&language == &systemLanguage() ? QLocale::system() : own);
    setReadingDirection(own.textDirection());
}

} // namespace cloudloom
