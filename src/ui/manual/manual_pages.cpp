#include "ui/manual/manual_pages.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <functional>

namespace cloudloom {
namespace {

void readMarkdown(QTextDocument& document, const QUrl& address)
{
    QFile file(manualFile(address));
    file.open(QIODevice::ReadOnly);
    document.setMarkdown(QString::fromUtf8(file.readAll()));
}

ManualPage readManualPage(const QUrl& address)
{
    QTextDocument document;
    readMarkdown(document, address);
    ManualPage page;
    for (const auto& [anchor, heading] : headingsOf(document)) {
        ManualSection section{heading.text(), heading.blockFormat().headingLevel(), address};
        if (!page.isEmpty())
            section.address.setFragment(anchor);
        for (QTextBlock block = heading.next(); block.isValid() && block.blockFormat().headingLevel() == 0;
             block = block.next())
            section.text += block.text() + ' ';
        page << section;
    }
    return page;
}

QList<ManualPage> readManualPages()
{
    const QUrl front = manualAddress("README.md");
    QTextDocument readme;
    readMarkdown(readme, front);
    QList<QUrl> linked;
    for (const TextRun& run : runsOf(readme))
        linked << front.resolved(run.format.anchorHref());
    QList<QUrl> addresses;
    for (const QString& name : QDir(manualFile(manualAddress("docs"))).entryList({"*.md"}))
        addresses << manualAddress("docs/" + name);
    addresses << manualAddress("CHANGELOG.md");
    // The README ends with its table of the pages.
    std::ranges::stable_sort(addresses, {}, [&](const QUrl& address) {
        return linked.contains(address) ? linked.lastIndexOf(address) : linked.size();
    });
    addresses.prepend(front);
    QList<ManualPage> pages;
    for (const QUrl& address : addresses)
        pages << readManualPage(address);
    pages.removeIf([](const ManualPage& page) { return page.isEmpty(); });
    return pages;
}

QString excerptAround(const QString& text, const QString& word)
{
    const qsizetype found = text.indexOf(word, 0, Qt::CaseInsensitive);
    const qsizetype start = found > 16 ? text.lastIndexOf(' ', found - 12) + 1 : 0;
    return (start > 0 ? "…" : "") + text.mid(start, 120).simplified();
}

} // namespace

const QList<ManualPage>& manualPages()
{
    static const QList<ManualPage> all = readManualPages();
    return all;
}

QUrl manualAddress(const QString& path)
{
    return {"qrc:/manual/" + path};
}

QString manualFile(const QUrl& address)
{
    // The examples and the templates are in the program already, at the top.
    const QString file = ':' + address.path().replace("/manual/resources/", "/");
    return address.scheme() == "qrc" && QFile::exists(file) ? file : QString();
}

QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation("[^\\w -]", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

QList<std::pair<QString, QTextBlock>> headingsOf(const QTextDocument& document)
{
    QList<std::pair<QString, QTextBlock>> headings;
    QHash<QString, int> uses;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0 || block.text().isEmpty())
            continue;
        const QString anchor = anchorOf(block.text());
        const int earlier = uses[anchor]++;
        headings.emplaceBack(earlier > 0 ? anchor + '-' + QString::number(earlier) : anchor, block);
    }
    return headings;
}

QList<TextRun> runsOf(const QTextDocument& document)
{
    QList<TextRun> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part)
            runs.append({part.fragment().position(), part.fragment().length(), part.fragment().charFormat()});
    }
    return runs;
}

QList<ManualHit> searchManual(const QStringList& words)
{
    QList<ManualHit> hits;
    if (words.isEmpty())
        return hits;
    const QString phrase = words.join(' ');
    const auto hasAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    for (const ManualPage& page : manualPages()) {
        for (const ManualSection& section : page) {
            const QString sought = section.text.contains(phrase, Qt::CaseInsensitive) ? phrase : words.front();
            if (hasAll(section.title + ' ' + section.text))
                hits.append({&page, &section, excerptAround(section.text, sought)});
        }
    }
    std::ranges::stable_sort(hits, std::greater(), [&](const ManualHit& hit) {
        return std::pair(hasAll(hit.section->title), hit.section->text.count(phrase, Qt::CaseInsensitive));
    });
    return hits;
}

} // namespace cloudloom
