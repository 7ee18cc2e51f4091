#pragma once

#include "ui/experiments/experiment_figure.h"

namespace cloudloom {

/// Shows any one panel of any kind of plot.
class ExperimentChart : public Chart, public FigureMaker {
public:
    explicit ExperimentChart(QWidget* parent = nullptr);

    /// Without evidence or a panel, it says why it is empty.
    void setPlot(const PlotKind& kind, std::shared_ptr<const Evidence> evidence, std::optional<Panel> panel,
                 const FigureStyle& style = FigureStyle());
    ReportTable table() const override { return m_table; }
    const Names& header() const { return m_table.header; }
    /// Only while it has one.
    const Panel& panel() const { return *m_panel; }
    /// The one of its notes that counts the feasible runs of this panel, if any does.
    const std::string& counts() const { return m_counts; }
    /// What the reader must know of what is drawn.
    const Names& notes() const { return m_notes; }
    /// Those along its axes and in its legend.
    QStringList ownNames() const;
    /// Whether it has an orientation.
    bool turns() const { return m_turns; }
    /// The lines of text that its rows need, from top to bottom, to stay legible.
    double linesNeeded() const;

    void setKeeper(FigureKeeper keeper) { m_keeper = std::move(keeper); }
    /// Its panel, and then several panels of its kind.
    FigureSources figures() override;

protected:
    void restyle() override;
    TimeUnit suitableUnit(const QCPRange& range) const override;

private:
    void clear();

    const PlotKind* m_kind = &plotKinds().front();
    std::shared_ptr<const Evidence> m_evidence;
    std::optional<Panel> m_panel;
    PlotSettings m_settings;
    QMap<QString, QString> m_newNames;
    FigureKeeper m_keeper;

    ReportTable m_table;
    Names m_notes;
    std::string m_counts;
    QStringList m_ownNames;
    bool m_turns = false;
    std::vector<std::unique_ptr<QCPLayerable>> m_paintings;
};

} // namespace cloudloom
