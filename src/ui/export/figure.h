#pragma once

#include "ui/charts/chart.h"
#include "ui/export/drawing.h"

namespace cloudloom {

class ChartStack;
class DiagramView;

struct FigurePreset {
    std::string id;
    Text name;
    double widthMm;
    double heightMm;
    std::string font;
    double fontPoints;
};

const std::vector<FigurePreset>& figurePresets();
/// Throws InputError, naming the valid ids.
const FigurePreset& findFigurePreset(std::string_view id);

struct FigureStyle {
    explicit FigureStyle(const FigurePreset& preset = figurePresets().front());

    /// The settings that the export dialog and the command line share, with this style's values.
    std::vector<Parameter> parameters() const;
    /// Takes those that are given.
    void apply(const Arguments& arguments);

    QSizeF millimetres;
    QString font;
    double fontPoints;
    QString title;
    Captions captions;
    const Language* language = &spokenLanguage();
    bool greyscale = false;
    double pngDotsPerInch = 600;
};

/// What is shown now, in the light theme whatever the window's.
Drawing drawFigure(Chart& chart, const FigureStyle& style);
Drawing drawFigure(ChartStack& stack, const FigureStyle& style);
/// All of it, with nothing selected, and with as much detail as there is room for.
Drawing drawFigure(DiagramView& view, const FigureStyle& style);

/// The size in points of the smallest text, if there is any.
std::optional<double> smallestText(const Drawing& drawing);

/// By the file's ending: .pdf, .svg or .png. Throws InputError.
void writeDrawing(const Drawing& drawing, const FigureStyle& style, const std::string& path);
/// Whether the file's ending asks for the data behind a chart: .csv, .md or .tex.
bool asksForTable(const std::string& path);
/// The figure or its data, by the file's ending. Throws InputError.
void writeFigure(Chart& chart, const FigureStyle& style, const std::string& path);

} // namespace cloudloom
