#pragma once

#include "ui/export/drawing.h"

#include <string>

namespace cloudloom {

/// What publishers take without complaint.
constexpr qsizetype kMostFigureBytes = 2'000'000;

struct FigureFile {
    QByteArray bytes;
    /// What was given up to stay within the limit, if anything.
    std::string warning;
};

/// Past the limit, the shapes become one bitmap under the text, as fine as the limit allows.
FigureFile smallVectorOf(const Drawing& drawing, QByteArray (*encode)(const Drawing&));
/// Past the limit, the resolution is lowered, unless the user has chosen it.
FigureFile smallPngOf(const Drawing& drawing, double dotsPerInch, bool chosen);

} // namespace cloudloom
