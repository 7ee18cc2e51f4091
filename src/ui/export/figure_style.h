#pragma once

#include "ui/charts/chart.h"

namespace cloudloom {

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

/// Among kept settings, the id of the preset that the others change.
constexpr const char* kPresetSetting = "preset";

/// The settings that only the charts of an experiment have.
struct PlotSettings {
    bool vertical = false;
    /// Pale colours would lose the hatching that tells them apart.
    bool greyscale = false;
    /// An algorithm's name, "best", "bound" or "none". Empty leaves it to the chart.
    std::string relativeTo;
    /// Of a figure with several panels. Empty, and 0, leave them to the figure.
    Names panels;
    Names measures;
    int columns = 0;
};

struct FigureStyle {
    explicit FigureStyle(const FigurePreset& preset = figurePresets().front());

    /// The settings that the export dialog and the command line share, with the preset's values.
    std::vector<Parameter> parameters() const;
    /// Adds to those that were given before. Throws InputError.
    void apply(const Arguments& arguments);

    const FigurePreset* preset;
    Arguments given;
    /// Unless the height was given, a figure grows past it to give each row its line.
    QSizeF millimetres;
    bool heightGiven = false;
    QString font;
    double fontPoints;
    QString title;
    Captions captions;
    PlotSettings plot;
    /// Whether what the reader must know of the data is printed under the chart.
    bool note = true;
    const Language* language = &spokenLanguage();
    bool greyscale = false;
    double pngDotsPerInch = 600;
};

/// From the entries of the setting `names`, which are of the form OLD:NEW.
QMap<QString, QString> newNamesOf(const Names& entries);

/// From settings as they are kept, which may name their preset. Throws InputError.
FigureStyle styleOf(Arguments settings);

} // namespace cloudloom
