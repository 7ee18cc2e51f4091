#pragma once

#include <QStringList>

namespace cloudloom {

inline constexpr const char* kGlossaryPage = "docs/glossary.md";

/// An entry of the glossary, in English. That page is the one source of the terms, for the catalogues too.
struct GlossaryTerm {
    /// Its heading.
    QString name;
    /// Its first paragraph, which is plain text.
    QString definition;
    /// The name, and what the later paragraphs have in bold: the texts in the window that stand for the term.
    QStringList labels;
    /// Such as "docs/glossary.md#makespan".
    QString path;
};

const QList<GlossaryTerm>& glossary();
/// The term that a label in the spoken language stands for, whatever its unit in brackets. Null if there is none.
const GlossaryTerm* termLabelled(const QString& label);

} // namespace cloudloom
