#include "ui/scripts/highlighter.h"

#include "engine/scripting/lua_syntax.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"

namespace cloudloom {
namespace {

// A block's state is -1, or tells the long comment or string that is open at its end. In Lua that is twice its number
// of equals signs, and one more for a comment. In Python it is 0 for double quotes and 2 for single ones.
constexpr int kNothingOpen = -1;

QString tokenPattern(bool lua)
{
    const QString keywords =
        lua ? "and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|"
              "until|while"
            : "False|None|True|and|as|assert|break|class|continue|def|del|elif|else|except|finally|for|from|global|"
              "if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield";
    const QString comment = lua ? "--" : "#";
    return QStringList{lua ? R"((?<long>(?:--)?\[=*\[))" : R"((?<long>"""|'''))",
                       "(?<declaration>^\\s*" + comment + R"(\s*(?:kind\s*:|parameter\s+\w+\s*=).*))",
                       "(?<comment>" + comment + ".*)",
                       R"((?<string>"(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?))",
                       R"((?<number>\b\d[\w.]*))",
                       "(?<keyword>\\b(?:" + keywords + ")\\b)",
                       "(?<ours>(?<![\\w.])(?:" + (lua ? qs(join(namesGivenToScripts(), "|")) : "call|ask") + ")\\b)"}
        .join('|');
}

} // namespace

ScriptHighlighter::ScriptHighlighter(QTextDocument* document, bool lua)
    : QSyntaxHighlighter(document), m_lua(lua), m_tokens(tokenPattern(lua))
{
    connect(&Theme::instance(), &Theme::changed, this, &QSyntaxHighlighter::rehighlight);
}

int ScriptHighlighter::continueLong(const QString& text, int start, int from, int state)
{
    const QString closer = m_lua ? ']' + QString(state / 2, '=') + ']' : QString(3, state == 0 ? '"' : '\'');
    const auto found = text.indexOf(closer, from);
    const auto end = static_cast<int>(found < 0 ? text.size() : found + closer.size());
    setFormat(start, end - start, state % 2 == 1 ? colours().muted : colours().good);
    setCurrentBlockState(found < 0 ? state : kNothingOpen);
    return end;
}

void ScriptHighlighter::highlightBlock(const QString& text)
{
    const Colours& c = colours();
    const std::array<std::pair<const char*, QColor>, 6> inks{{{"declaration", c.warning},
                                                              {"comment", c.muted},
                                                              {"string", c.good},
                                                              {"number", c.warning},
                                                              {"keyword", c.accent},
                                                              {"ours", mixed(c.accent, c.error, 0.55)}}};
    setCurrentBlockState(kNothingOpen);
    int at = previousBlockState() == kNothingOpen ? 0 : continueLong(text, 0, 0, previousBlockState());
    for (auto token = m_tokens.match(text, at); token.hasMatch(); token = m_tokens.match(text, at)) {
        const auto start = static_cast<int>(token.capturedStart());
        at = static_cast<int>(token.capturedEnd());
        if (const QString opener = token.captured("long"); !opener.isEmpty()) {
            const auto level = static_cast<int>(m_lua ? opener.count('=') : opener.startsWith('\''));
            at = continueLong(text, start, at, 2 * level + opener.startsWith('-'));
        }
        for (const auto& [kind, ink] : inks) {
            if (token.capturedLength(kind) > 0)
                setFormat(start, at - start, ink);
        }
    }
}

} // namespace cloudloom
