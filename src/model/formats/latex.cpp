#include "model/formats/latex.h"

#include "model/formats/escapes.h"
#include "model/formats/report_table.h"

#include <QHash>
#include <QRegularExpression>

#include <set>

namespace cloudloom {
namespace {

/// What one column and one page of a two-column paper hold at \footnotesize, with some room to spare.
constexpr std::size_t kColumnCharacters = 62;
constexpr std::size_t kPageCharacters = 120;
constexpr std::size_t kPageRows = 54;

/// What stands for the letter in a formula. Empty if it is neither Greek nor a sign of mathematics.
QString mathFor(QChar letter)
{
    static const QHash<QChar, QString> commands = [] {
        // Each is a letter, and then its command.
        const QString all = QString::fromUtf8(
            R"(α\alpha β\beta γ\gamma δ\delta ε\varepsilon ϵ\epsilon ζ\zeta η\eta θ\theta ϑ\vartheta ι\iota κ\kappa )"
            R"(λ\lambda μ\mu ν\nu ξ\xi οo π\pi ϖ\varpi ρ\rho ϱ\varrho ς\varsigma σ\sigma τ\tau υ\upsilon φ\varphi )"
            R"(ϕ\phi χ\chi ψ\psi ω\omega Α\mathrm{A} Β\mathrm{B} Γ\Gamma Δ\Delta Ε\mathrm{E} Ζ\mathrm{Z} Η\mathrm{H} )"
            R"(Θ\Theta Ι\mathrm{I} Κ\mathrm{K} Λ\Lambda Μ\mathrm{M} Ν\mathrm{N} Ξ\Xi Ο\mathrm{O} Π\Pi Ρ\mathrm{P} )"
            R"(Σ\Sigma Τ\mathrm{T} Υ\Upsilon Φ\Phi Χ\mathrm{X} Ψ\Psi Ω\Omega µ\mu ∆\Delta ∑\Sigma ∏\Pi )"
            R"(±\pm ×\times ÷\div −- →\to ←\leftarrow ↔\leftrightarrow ↑\uparrow ↓\downarrow ⇒\Rightarrow ≤\le ≥\ge )"
            R"(≈\approx ≠\ne ≡\equiv ∼\sim ∞\infty √\surd ∈\in ∂\partial ∇\nabla ∗\ast ⋅\cdot ℓ\ell ′' )"
            R"(⁰^0 ⁴^4 ⁵^5 ⁶^6 ⁷^7 ⁸^8 ⁹^9 ⁺^+ ⁻^- ₀_0 ₁_1 ₂_2 ₃_3 ₄_4 ₅_5 ₆_6 ₇_7 ₈_8 ₉_9)");
        QHash<QChar, QString> byLetter;
        for (const QString& entry : all.split(' '))
            byLetter[entry.front()] = entry.mid(1);
        return byLetter;
    }();
    if (letter.script() != QChar::Script_Greek || commands.contains(letter))
        return commands.value(letter);
    const QString parts = QString(letter).normalized(QString::NormalizationForm_KD);
    QString plain = commands.value(parts.front());
    constexpr QChar acute(0x301);
    constexpr QChar diaeresis(0x308);
    if (plain.isEmpty() || !(parts.contains(acute) || parts.contains(diaeresis)))
        return plain;
    return (parts.contains(acute) ? "\\acute{" : "\\ddot{") + plain + '}';
}

/// Without what \label would misread.
std::string labelLine(const char* prefix, const std::string& name)
{
    static const QRegularExpression others("[^A-Za-z0-9]+");
    const QString words = QString::fromStdString(name).split(others, Qt::SkipEmptyParts).join('-').left(120);
    // A name in another script still gets a label of its own.
    const QString label = words.isEmpty() ? QString::number(qChecksum(QByteArray::fromStdString(name)), 16) : words;
    return std::string("  \\label{") + prefix + label.toStdString() + "}\n";
}

std::string latexCell(const ReportCell& cell, std::optional<int> decimals)
{
    const std::string text = forLatex(shownText(cell, decimals));
    const char* bold = text.find('$') == std::string::npos ? "\\textbf{" : "\\textbf{\\boldmath ";
    // The mark hangs to the right, so that the digits stay aligned.
    return (cell.bold ? bold + text + '}' : text) +
           (cell.mark.empty() ? "" : "\\rlap{\\textsuperscript{" + forLatex(cell.mark) + "}}");
}

/// pdflatex stops at a letter that it has no font for. These lines make it print the letter's code instead.
std::string codesForUnknownLetters(const std::string& text)
{
    std::set<char32_t> letters;
    for (const char32_t letter : QString::fromStdString(text).toStdU32String()) {
        if (letter >= 0x80)
            letters.insert(letter);
    }
    QString lines;
    for (const char32_t letter : letters) {
        lines += QString("  \\ifcsname u8:\\detokenize{%1}\\endcsname\\else\\DeclareUnicodeCharacter{%2}{[U+%2]}\\fi\n")
                     .arg(QString::fromUcs4(&letter, 1), QString::number(letter, 16).toUpper().rightJustified(4, '0'));
    }
    return lines.toStdString();
}

} // namespace

std::string forLatex(std::string_view text)
{
    // A bracket or a star at the start of a row would be read as an argument of the line break before it.
    // clang-format off
    const std::string escaped = withEscapes(text, {
        {"\\", "\\textbackslash{}"}, {"{", "\\{"}, {"}", "\\}"}, {"$", "\\$"}, {"&", "\\&"}, {"#", "\\#"}, {"_", "\\_"},
        {"%", "\\%"}, {"^", "\\textasciicircum{}"}, {"~", "\\textasciitilde{}"}, {"<", "\\textless{}"},
        {">", "\\textgreater{}"}, {"|", "\\textbar{}"}, {"[", "{[}"}, {"]", "{]}"}, {"*", "{*}"}, {"`", "\\textasciigrave{}"},
        {"---", "-{}-{}-{}"}, {"--", "-{}-{}"}, {"\u202f", "\\,"}, {"\u2009", "\\,"}});
    // clang-format on
    QString result;
    bool inFormula = false;
    for (const QChar letter : QString::fromStdString(escaped).normalized(QString::NormalizationForm_C)) {
        const QString math = letter.unicode() < 0x80 ? QString() : mathFor(letter);
        // Neighbours share one formula, since two dollars in a row would start a displayed one.
        if (std::exchange(inFormula, !math.isEmpty()) != !math.isEmpty())
            result += '$';
        else if (inFormula)
            result += "{}";
        result += inFormula ? math : QString(letter);
    }
    return (inFormula ? result + '$' : result).toStdString();
}

std::string latexText(const ReportTable& table)
{
    const auto decimals = columnDecimals(table);
    const auto line = [&](const std::vector<ReportCell>& row) {
        Names cells;
        for (const ReportCell& cell : row)
            cells.push_back(latexCell(cell, decimals[cells.size()]));
        return "    " + join(cells, " & ") + " \\\\\n";
    };
    std::string columns;
    std::size_t characters = 0;
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        columns += holdsNumbers(table, column) ? 'r' : 'l';
        std::size_t widest = table.header[column].size();
        for (const auto& row : table.rows)
            widest = std::max(widest, column < row.size() ? shownText(row[column], decimals[column]).size() : 0);
        characters += widest + 3;
    }
    const std::string environment = characters > kColumnCharacters ? "table*" : "table";
    const bool shrinks = characters > kPageCharacters;
    const std::string& label = table.label.empty() ? table.caption : table.label;
    std::string text = shrinks ? "% Needs \\usepackage{booktabs,graphicx}\n" : "% Needs \\usepackage{booktabs}\n";
    // A float cannot break across pages, so a long table becomes several.
    const std::size_t parts = std::max<std::size_t>((table.rows.size() + kPageRows - 1) / kPageRows, 1);
    for (std::size_t part = 0; part < parts; ++part) {
        text += "\\begin{" + environment + "}\n  \\centering\\footnotesize\n";
        const std::string caption =
            parts > 1 ? Text::tr("%1 (part %2 of %3)").arg(table.caption, part + 1, parts) : table.caption;
        // A label takes the number of the caption before it, so there is one even if it is empty.
        text += "  \\caption{" + forLatex(caption) + "}\n";
        text += labelLine("tab:", part == 0 ? label : label + '-' + std::to_string(part + 1));
        if (shrinks)
            text += "  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n";
        text += "  \\begin{tabular}{" + columns + "}\n    \\toprule\n" +
                line({table.header.begin(), table.header.end()}) + "    \\midrule\n";
        for (std::size_t row = table.rows.size() * part / parts; row < table.rows.size() * (part + 1) / parts; ++row)
            text += line(table.rows[row]);
        text += std::string("    \\bottomrule\n  \\end{tabular}") + (shrinks ? "}\n" : "\n");
        if (!table.note.empty())
            text += "  \\par\\medskip\\parbox{\\linewidth}{" + forLatex(table.note) + "}\n";
        text += "\\end{" + environment + "}\n";
    }
    return text;
}

std::string latexText(const LatexFigure& figure)
{
    const std::string environment = figure.wide ? "figure*" : "figure";
    return "% Needs \\usepackage{graphicx}\n\\begin{" + environment + "}\n  \\centering\n" +
           "  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{\\includegraphics{" + figure.file +
           "}}\n  \\caption{" + forLatex(figure.caption) + "}\n" + labelLine("fig:", figure.label) + "\\end{" +
           environment + "}\n";
}

std::string latexDocument(LatexClass kind, const std::string& title, const std::string& body, const std::string& inputs)
{
    const std::string heading = forLatex(title);
    // acmart chooses its own fonts and their encoding.
    const char* start =
        kind == LatexClass::Acm
            ? "\\documentclass[sigconf,nonacm]{acmart}\n"
            : "\\documentclass[journal]{IEEEtran}\n\\ifdefined\\pdftexversion\\usepackage[T1]{fontenc}\\fi\n";
    const std::string codes = codesForUnknownLetters(heading + body + inputs);
    return start + std::string("\\usepackage{booktabs,graphicx}\n\\extrafloats{1000}\n") +
           (codes.empty() ? "" : "\\ifdefined\\pdftexversion\n" + codes + "\\fi\n") + "\\begin{document}\n\\title{" +
           heading + "}\n\\author{}\n\\maketitle\n\\suppressfloats[t]\n\n" + body + "\n\\end{document}\n";
}

} // namespace cloudloom
