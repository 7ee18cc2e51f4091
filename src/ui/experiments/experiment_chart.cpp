#include "ui/experiments/experiment_chart.h"

#include "ui/common/strings.h"

namespace cloudloom {

ExperimentChart::ExperimentChart(QWidget* parent) : Chart(parent)
{
    setObjectName("experimentChart");
    showLegendOnTop();
    ExperimentChart::restyle();
}

void ExperimentChart::setPlot(const PlotKind& kind, std::shared_ptr<const Evidence> evidence,
                              std::optional<Panel> panel)
{
    m_kind = &kind;
    m_evidence = std::move(evidence);
    m_panel = std::move(panel);
    restyle();
    refresh();
}

double ExperimentChart::linesNeeded() const
{
    const auto rows = yAxis->ticker().dynamicCast<QCPAxisTickerText>();
    const auto isBar = [](const QCPAbstractPlottable* series) {
        return qobject_cast<const QCPBars*>(series) != nullptr;
    };
    double bars = 0;
    for (QCPAbstractPlottable* series : mPlottables | std::views::filter(isBar))
        bars += series->interface1D()->dataCount();
    return 4 + legend->itemCount() / 3.0 +
           std::max(rows ? 1.3 * static_cast<double>(rows->ticks().size()) : 0, 0.6 * bars);
}

TimeUnit ExperimentChart::suitableUnit(const QCPRange& range) const
{
    // Seconds, as in the tables beside it, until the digits get out of hand.
    return range.upper < 1e6 ? TimeUnit{1, unitSymbol(Unit::Seconds)} : timeUnitFor(range.upper);
}

void ExperimentChart::restyle()
{
    Chart::restyle();
    legend->clearItems();
    clearPlottables();
    for (QCPAxis* axis : {xAxis, yAxis, xAxis2, yAxis2}) {
        makeNumberAxis(axis, {});
        axis->setRangeReversed(false);
        axis->setVisible(false);
        axis->grid()->setVisible(axis == xAxis || axis == yAxis);
    }
    setPlaceholder({});
    for (const Panel& worded : m_evidence&& m_panel ? m_kind->panels(*m_evidence) : std::vector<Panel>()) {
        if (worded.scenario == m_panel->scenario && worded.sweep == m_panel->sweep)
            m_panel = worded;
    }
    m_table = m_evidence && m_panel ? m_kind->plot(*this, *m_evidence, *m_panel) : ReportTable();
    m_table.caption = m_panel ? Text::tr("%1: %2").arg(m_kind->title, m_panel->title) : m_kind->title.str();
    setAccessibleName(qs(m_table.caption));
    if (printing() && printing()->xLabel && xAxis2->visible())
        xAxis2->setLabel(*printing()->xLabel);
    if (!m_table.rows.empty())
        return;
    clearPlottables();
    setPlaceholder(qs(m_evidence ? m_kind->whenEmpty : Text::tr("The charts fill here as the experiment runs.")));
}

} // namespace cloudloom
