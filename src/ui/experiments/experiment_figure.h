#pragma once

#include "ui/experiments/report.h"
#include "ui/export/figure_source.h"

namespace cloudloom {

class ExperimentChart;

/// Where the settings of an experiment's figures are kept.
struct FigureKeeper {
    std::function<FigureSettings()> read;
    /// Throws InputError.
    std::function<void(const std::string& figure, const Arguments& settings)> write;
};

/// One panel of a kind of plot or, without one, several panels in one figure.
class ExperimentFigure final : public FigureSource {
public:
    /// The evidence must be in the language that is spoken now.
    ExperimentFigure(const PlotKind& kind, std::shared_ptr<const Evidence> evidence, std::optional<Panel> panel,
                     FigureKeeper keeper);
    ~ExperimentFigure() override;

    QString name() const override;
    FigureTraits traits(const FigureStyle& style) override;
    Drawing draw(const FigureStyle& style) override;
    std::function<ReportTable()> tableLater(const FigureStyle& style) override;
    std::optional<Arguments> kept() const override;
    void keep(const Arguments& settings) override;

    /// Among the FigureSettings.
    std::string key() const;
    /// Whether it has nothing to show with the usual settings.
    bool empty();
    /// The panels that a figure of several has, unless others are chosen. Past a dozen, only the first.
    std::vector<Panel> usualPanels() const;
    /// Of the panels that it had when it was last drawn.
    Names panelIds() const;
    /// What it shows, how to read it, and the caveats of its runs.
    std::string caption(const FigureStyle& style);

private:
    struct Shown {
        std::shared_ptr<const Evidence> evidence;
        Panel panel;
        std::unique_ptr<ExperimentChart> chart;
    };

    std::shared_ptr<const Evidence> evidenceFor(const std::string& measure);
    std::vector<Panel> chosenPanels(const Names& wanted);
    /// Makes the charts that the style asks for, in its language. Throws InputError if none has anything to show.
    void plot(const FigureStyle& style);
    /// For a kind with measures of its own: a column for each panel if the width allows that, and else a row.
    void arrange(const FigureStyle& style, const std::vector<Panel>& panels);
    QString titleOf(const Shown& shown, const FigureStyle& style) const;
    std::string note() const;
    void addChoices(FigureTraits& traits, const FigureStyle& style);

    const PlotKind& m_kind;
    std::shared_ptr<const Evidence> m_evidence;
    std::optional<Panel> m_panel;
    FigureKeeper m_keeper;
    std::map<std::pair<const Language*, std::string>, std::shared_ptr<const Evidence>> m_evidences;
    std::vector<Shown> m_shown;
    int m_columns = 0;
    /// What m_shown was made for, with the figure's width.
    std::optional<std::tuple<const Language*, Arguments, int>> m_plotted;
};

/// By its number from 1, its title or its id. Throws InputError, naming them all.
const Panel& findPanel(const std::vector<Panel>& panels, const std::string& name);

} // namespace cloudloom
