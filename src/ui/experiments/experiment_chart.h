#pragma once

#include "ui/charts/chart.h"
#include "ui/experiments/plots.h"

namespace cloudloom {

/// Shows any one panel of any kind of plot.
class ExperimentChart : public Chart {
public:
    explicit ExperimentChart(QWidget* parent = nullptr);

    /// Without evidence or a panel, it says why it is empty.
    void setPlot(const PlotKind& kind, std::shared_ptr<const Evidence> evidence, std::optional<Panel> panel);
    ReportTable table() const override { return m_table; }
    /// The lines of text that it needs, from top to bottom, to stay legible.
    double linesNeeded() const;

protected:
    void restyle() override;
    TimeUnit suitableUnit(const QCPRange& range) const override;

private:
    const PlotKind* m_kind = &plotKinds().front();
    std::shared_ptr<const Evidence> m_evidence;
    std::optional<Panel> m_panel;
    ReportTable m_table;
};

} // namespace cloudloom
