#pragma once

#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextDocument>

namespace cloudloom {

/// Colours Lua or Python, with Cloudloom's own functions and declarations.
class ScriptHighlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    ScriptHighlighter(QTextDocument* document, bool lua);

protected:
    void highlightBlock(const QString& text) override;

private:
    /// Colours a comment or a string that may span lines, and returns where it ends.
    int continueLong(const QString& text, int start, int from, int state);

    bool m_lua;
    QRegularExpression m_tokens;
};

} // namespace cloudloom
