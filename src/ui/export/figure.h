#pragma once

#include "ui/export/drawing.h"
#include "ui/export/figure_style.h"

namespace cloudloom {

class ChartStack;
class DiagramView;
struct Diagram;

/// Charts are laid out for text of about this many pixels. A figure keeps that, and scales the whole to its font.
constexpr int kFontPixels = 12;
constexpr int kLinePixels = 14;

/// What a figure holds beside its picture.
struct FigureFrame {
    /// Printed under it, unless the style leaves notes out.
    QString note;
    /// What the picture needs, in the figure's pixels.
    double height = 0;
    /// It has no use for more, so the figure may be lower than its preset.
    bool tight = false;
};

/// Paints the picture into a room of this size, in this font.
using PicturePainter = std::function<void(QCPPainter&, const QSize&, const QFont&)>;

/// In the figure's pixels.
int figureWidth(const FigureStyle& style);
/// In the light theme whatever the window's, and in the style's language.
Drawing recordFigure(const FigureStyle& style, const FigureFrame& frame, const PicturePainter& paint);

/// What is shown now.
Drawing drawFigure(Chart& chart, const FigureStyle& style, const FigureFrame& frame = {});
Drawing drawFigure(ChartStack& stack, const FigureStyle& style);
/// All of it, with nothing selected, and with as much detail as there is room for.
Drawing drawFigure(DiagramView& view, const FigureStyle& style);
Drawing drawFigure(Diagram diagram, const FigureStyle& style);

/// The size in points of the smallest text, if there is any.
std::optional<double> smallestText(const Drawing& drawing);

/// By the file's ending: .pdf, .svg or .png. Returns a warning if it had to give up something to stay within
/// kMostFigureBytes. Throws InputError.
std::string writeDrawing(const Drawing& drawing, const FigureStyle& style, const std::string& path);
/// Whether the file's ending asks for the data behind a chart: .csv, .md or .tex.
bool asksForTable(const std::string& path);

} // namespace cloudloom
