#include "cli/output.h"

#include <QString>

#include <iostream>
#include <set>

namespace cloudloom {
namespace {

/// Keeps the control characters in a user's text from acting on the terminal.
QString printable(const std::string& text, bool keepLineEnds)
{
    QString shown = QString::fromStdString(text);
    std::ranges::replace_if(
        shown, [&](QChar c) { return c.category() == QChar::Other_Control && !(keepLineEnds && c == u'\n'); },
        QChar(u' '));
    return shown;
}

} // namespace

void printJson(const OutputJson& json)
{
    std::cout << outputText(json, 2) << '\n';
}

void printTable(const std::vector<Names>& rows)
{
    std::vector<qsizetype> widths;
    for (const Names& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], printable(row[column], false).size());
    }
    for (const Names& row : rows) {
        QString line;
        for (std::size_t column = 0; column < row.size(); ++column)
            line += printable(row[column], false).leftJustified(column + 1 < row.size() ? widths[column] + 2 : 0);
        std::cout << line.toStdString() << '\n';
    }
}

void printLine(const std::string& line)
{
    std::cout << printable(line, true).toStdString() << '\n';
}

void printAside(const std::string& line)
{
    std::cerr << printable(line, true).toStdString() + '\n';
}

void printWarning(const std::string& warning)
{
    // What an import says at once is also among the notes of its run.
    static std::set<std::string> printed;
    if (!printed.insert(warning).second)
        return;
    std::cerr << printable(Text::tr("warning: %1").arg(warning), true).toStdString() << '\n';
}

void printError(const std::string& error)
{
    std::cerr << printable(Text::tr("error: %1").arg(error), true).toStdString() << '\n';
}

std::string readable(double number)
{
    return QString::number(number, std::abs(number) >= 1e10 ? 'f' : 'g', std::abs(number) >= 1e10 ? 0 : 10)
        .toStdString();
}

} // namespace cloudloom
