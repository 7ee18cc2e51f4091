#pragma once

#include <QTextBlock>
#include <QUrl>

#include <utility>

namespace cloudloom {

/// A heading with the text up to the next.
struct ManualSection {
    QString title;
    int level;
    QUrl address;
    QString text;
};

/// The README or a file of docs/, as built into the program. Its first section is its title.
using ManualPage = QList<ManualSection>;

/// The README, the pages in the order of its last links to them, and then any others.
const QList<ManualPage>& manualPages();

/// Takes a path in the repository, such as "docs/model.md#metrics".
QUrl manualAddress(const QString& path);
/// What QFile opens for an address, or nothing if the program does not hold it.
QString manualFile(const QUrl& address);

/// The one that GitHub gives the first heading with this text.
QString anchorOf(const QString& heading);
/// The headings by their anchors.
QList<std::pair<QString, QTextBlock>> headingsOf(const QTextDocument& document);
/// A copy, which stays valid while formats change.
struct TextRun {
    int position;
    int length;
    QTextCharFormat format;
};
QList<TextRun> runsOf(const QTextDocument& document);

struct ManualHit {
    const ManualPage* page;
    const ManualSection* section;
    /// The words around the first that was sought.
    QString excerpt;
};

/// The sections that have all the words. Those that have them in their heading, and then most often in a row, come
/// first.
QList<ManualHit> searchManual(const QStringList& words);

} // namespace cloudloom
