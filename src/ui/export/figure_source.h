#pragma once

#include "ui/export/figure.h"

namespace cloudloom {

/// One of the things that a setting may name.
struct FigureChoice {
    std::string key;
    QString label;
    /// In a list, while the setting is not given.
    bool usual = false;

    bool operator==(const FigureChoice&) const = default;
};

/// What can be set in a figure, in a style's language.
struct FigureTraits {
    /// The settings that apply, beside those of the size, the font and the title.
    std::set<std::string> settings;
    QString xLabel;
    QString yLabel;
    /// Those that may be renamed.
    QStringList names;
    /// By setting.
    std::map<std::string, std::vector<FigureChoice>> choices;
    bool hasTable = false;
    /// A setting that cannot be followed, then a colon and the cause. Empty if all can.
    QString objection;

    bool takes(const std::string& setting) const;
};

/// Whatever can be exported as a figure. Its functions throw InputError if it cannot be drawn.
class FigureSource {
public:
    virtual ~FigureSource() = default;

    virtual QString name() const = 0;
    virtual FigureTraits traits(const FigureStyle& style) = 0;
    virtual Drawing draw(const FigureStyle& style) = 0;
    /// Gives its data later, on any thread.
    virtual std::function<ReportTable()> tableLater(const FigureStyle&) { return {}; }
    /// What would make this drawing of it read better.
    virtual QString advice(const Drawing&) const { return {}; }

    /// The settings that it has kept, for styleOf(). Nothing if it has no place to keep any.
    virtual std::optional<Arguments> kept() const { return {}; }
    virtual void keep(const Arguments&) {}
};

using FigureSources = std::vector<std::unique_ptr<FigureSource>>;

/// A widget that gives its own figures.
class FigureMaker {
public:
    virtual FigureSources figures() = 0;

protected:
    ~FigureMaker() = default;
};

/// Of a FigureMaker, a Chart, a ChartStack or a DiagramView, which it names by its accessible name.
FigureSources figuresOf(QWidget* widget);

/// Of a chart whose words are in the style's language.
FigureTraits traitsOf(const Chart& chart, const FigureStyle& style);

/// The figure or its data, by the file's ending. Returns any warnings. Throws InputError, also if a setting that was
/// given cannot be followed.
Names writeFigure(FigureSource& source, const FigureStyle& style, const std::string& path);

} // namespace cloudloom
