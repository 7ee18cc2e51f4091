#include "ui/export/figure_file.h"

#include "model/base/text.h"

#include <algorithm>
#include <cmath>

namespace cloudloom {
namespace {

/// A bitmap's bytes grow a little slower than its area.
double coarser(double dotsPerInch, qsizetype bytes)
{
    return std::floor(dotsPerInch * std::min(std::sqrt(0.9 * kMostFigureBytes / static_cast<double>(bytes)), 0.85));
}

} // namespace

FigureFile smallVectorOf(const Drawing& drawing, QByteArray (*encode)(const Drawing&))
{
    FigureFile file{encode(drawing)};
    if (file.bytes.size() < kMostFigureBytes)
        return file;
    Drawing words{drawing.size, drawing.millimetres};
    Drawing shapes = words;
    for (const auto& mark : drawing.marks)
        (std::holds_alternative<Drawing::Label>(mark) ? words : shapes).marks.push_back(mark);
    if (encode(words).size() > kMostFigureBytes / 2) {
        words.marks.clear();
        shapes = drawing;
    }
    for (double dotsPerInch = 600; file.bytes.size() >= kMostFigureBytes;) {
        words.backdrop = imageOf(shapes, dotsPerInch);
        file = {encode(words), Text::tr("To stay under 2 MB, the shapes are a bitmap of %1 dpi.").arg(dotsPerInch)};
        dotsPerInch = coarser(dotsPerInch, file.bytes.size());
    }
    return file;
}

FigureFile smallPngOf(const Drawing& drawing, double dotsPerInch, bool chosen)
{
    FigureFile file{pngOf(imageOf(drawing, dotsPerInch))};
    if (chosen && file.bytes.size() >= kMostFigureBytes)
        file.warning = Text::tr("At %1 dpi the picture takes more than 2 MB.").arg(dotsPerInch);
    while (!chosen && file.bytes.size() >= kMostFigureBytes) {
        dotsPerInch = coarser(dotsPerInch, file.bytes.size());
        file = {pngOf(imageOf(drawing, dotsPerInch)),
                Text::tr("To stay under 2 MB, the picture has %1 dpi.").arg(dotsPerInch)};
    }
    return file;
}

} // namespace cloudloom
