#pragma once

#include "model/base/field.h"

namespace cloudloom {

/// The text as LaTeX prints it. Greek letters and the signs of mathematics become commands, which pdflatex needs.
std::string forLatex(std::string_view text);

struct LatexFigure {
    /// Without its ending, and with no letter that LaTeX would misread.
    std::string file;
    std::string caption;
    /// For \ref, after "fig:".
    std::string label;
    /// It spans both columns.
    bool wide = false;
};

/// A floating figure for the package graphicx. It is shrunk only if the column is narrower.
std::string latexText(const LatexFigure& figure);

enum class LatexClass { Ieee, Acm };

/// A whole document around `body`. `inputs` is the text of the files that the body reads.
std::string latexDocument(LatexClass kind, const std::string& title, const std::string& body,
                          const std::string& inputs);

} // namespace cloudloom
