#include "model/system/language.h"

#include "model/base/registry.h"

#include <QCoreApplication>
#include <QDebug>
#include <QLocale>
#include <QTranslator>

#include <atomic>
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
        const auto catalogue = m_catalogues.find(&spokenLanguage());
        // The names of keys, such as Delete, are those on the keyboard.
        if (catalogue == m_catalogues.end() || qstrcmp(context, "QShortcut") == 0)
            return {};
        return catalogue->second.translate("Cloudloom", source, meaning, count);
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
    std::string translate(const char* source) const override { return translated(source); }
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
    if (QCoreApplication::instance()) {
        QCoreApplication::removeTranslator(&interpreter());
        QCoreApplication::installTranslator(&interpreter());
    }
}

std::string translated(const char* source)
{
    if (&spokenLanguage() == &languages().front())
        return source;
    const QString translation = interpreter().translate("", source, nullptr, -1);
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
