#include "model/system/language.h"

#include "model/base/registry.h"

#include <QCoreApplication>
#include <QDebug>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <atomic>
#include <limits>
#include <map>
#include <ranges>
#include <utility>

namespace cloudloom {
namespace {

std::atomic<const Language*> programLanguage = nullptr;
thread_local const Language* threadLanguage = nullptr;

/// Answers in the language that the asking thread speaks.
class Interpreter final : public QTranslator {
public:
    Interpreter()
    {
        for (const Language& language : languages() | std::views::drop(1)) {
            if (!m_catalogues[&language].load(QString::fromStdString(":/translations/" + language.id + ".qm")))
                qFatal("The program was built without its catalogue %s", language.id.c_str());
        }
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* meaning, int count) const override
    {
        // The names of keys, such as Delete, are those on the keyboard.
        if (qstrcmp(context, "QShortcut") == 0)
            return {};
        QString text = lookUp(source, meaning, count);
        // Qt would fill %n with Latin digits in every language.
        if (count >= 0)
            text.replace("%n", (threadLanguage ? QLocale(threadLanguage->id.c_str()) : QLocale()).toString(count));
        return text;
    }

    /// Null if the source itself will do.
    QString lookUp(const char* source, const char* meaning, int count) const
    {
        const auto catalogue = m_catalogues.find(&spokenLanguage());
        QString text;
        if (catalogue != m_catalogues.end())
            text = catalogue->second.translate("Cloudloom", source, meaning, count);
        return text.isEmpty() && count >= 0 ? QString::fromStdString(englishForm(source, count)) : text;
    }

private:
    std::map<const Language*, QTranslator> m_catalogues;
};

Interpreter& interpreter()
{
    static Interpreter one;
    return one;
}

class CatalogueLocaliser final : public Localiser {
public:
    static void install()
    {
        static const CatalogueLocaliser one;
        Localiser::install(one);
    }

    bool active() const override { return &spokenLanguage() != &languages().front(); }
    std::string translate(const char* source, const char* meaning, long long count) const override
    {
        const auto capped = static_cast<int>(std::min<long long>(count, std::numeric_limits<int>::max()));
        const QString translation = interpreter().lookUp(source, meaning, capped);
        return translation.isEmpty() ? source : translation.toStdString();
    }
    std::string number(double value, int digits) const override
    {
        return proseLocale().toString(value, 'g', digits).toStdString();
    }
    std::string whole(long long value) const override { return proseLocale().toString(value).toStdString(); }

private:
    /// Without separators of thousands, since the number may be a line's or a seed.
    static QLocale proseLocale()
    {
        QLocale locale(QString::fromStdString(spokenLanguage().id));
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
        return locale;
    }
};

/// English needs it too, for its plural forms.
void installInterpreter()
{
    QCoreApplication::removeTranslator(&interpreter());
    QCoreApplication::installTranslator(&interpreter());
}

Q_COREAPP_STARTUP_FUNCTION(installInterpreter)

} // namespace

const std::vector<Language>& languages()
{
    static const std::vector<Language> all{{"en", "English"},
                                           {"pt_BR", "Português (Brasil)"},
                                           {"vi", "Tiếng Việt"},
                                           {"zh_CN", "简体中文"},
                                           {"fa", "فارسی"}};
    return all;
}

const Language& findLanguage(std::string_view id)
{
    return findById(languages(), id, Text::tr("Unknown language %1. The languages are: %2."));
}

const Language& languageFor(const std::vector<std::string>& wishes)
{
    const auto tongueOf = [](const std::string& name) { return QLocale(QString::fromStdString(name)).language(); };
    for (const std::string& wish : wishes) {
        for (const Language& language : languages()) {
            if (tongueOf(language.id) == tongueOf(wish))
                return language;
        }
    }
    return languages().front();
}

const Language& spokenLanguage()
{
    const Language* language = threadLanguage ? threadLanguage : programLanguage.load();
    return language ? *language : languages().front();
}

void speak(const Language& language)
{
    CatalogueLocaliser::install();
    programLanguage = &language;
    if (QCoreApplication::instance())
        installInterpreter();
}

std::string translated(const char* source)
{
    if (&spokenLanguage() == &languages().front())
        return source;
    const QString translation = interpreter().lookUp(source, nullptr, -1);
    return translation.isEmpty() ? source : translation.toStdString();
}

Speaking::Speaking(const Language& language) : m_before(std::exchange(threadLanguage, &language))
{
    CatalogueLocaliser::install();
}

Speaking::~Speaking()
{
    threadLanguage = m_before;
}

const Language* Speaking::current()
{
    return threadLanguage;
}

} // namespace cloudloom
