#include "ui/manual/glossary.h"

#include "model/system/language.h"
#include "ui/common/strings.h"
#include "ui/manual/manual_pages.h"

#include <QFile>
#include <QHash>
#include <QRegularExpression>

#include <map>

namespace cloudloom {
namespace {

QList<GlossaryTerm> readGlossary()
{
    static const QRegularExpression bold(R"(\*\*([^*]+)\*\*)");
    QFile file(manualFile(manualAddress(kGlossaryPage)));
    file.open(QIODevice::ReadOnly | QIODevice::Text);
    QList<GlossaryTerm> terms;
    for (const QString& entry : QString::fromUtf8(file.readAll()).split("\n## ").mid(1)) {
        const QString name = entry.section('\n', 0, 0);
        QStringList labels{name};
        for (const QRegularExpressionMatch& match : bold.globalMatch(entry))
            labels << match.captured(1).simplified();
        terms.append(
            {name, entry.section("\n\n", 1, 1).simplified(), labels, QString(kGlossaryPage) + '#' + anchorOf(name)});
    }
    return terms;
}

QString bareLabel(QString label)
{
    static const QRegularExpression trimmings(R"([(（][^()（）]*[)）]|[&:：…\p{Cf}])");
    return label.remove(trimmings).simplified().toCaseFolded();
}

} // namespace

const QList<GlossaryTerm>& glossary()
{
    static const QList<GlossaryTerm> all = readGlossary();
    return all;
}

const GlossaryTerm* termLabelled(const QString& label)
{
    static std::map<const Language*, QHash<QString, const GlossaryTerm*>> inEachLanguage;
    auto& terms = inEachLanguage[&spokenLanguage()];
    if (terms.isEmpty()) {
        for (const GlossaryTerm& term : glossary()) {
            for (const QString& each : term.labels)
                terms[bareLabel(qs(translated(qUtf8Printable(each))))] = &term;
        }
    }
    return terms.value(bareLabel(label));
}

} // namespace cloudloom
