#include "ui/experiments/experiment_chart.h"

#include "ui/experiments/plotting.h"

namespace cloudloom {

ExperimentChart::ExperimentChart(QWidget* parent) : Chart(parent)
{
    setObjectName("experimentChart");
    showLegendOnTop();
    ExperimentChart::restyle();
}

void ExperimentChart::setPlot(const PlotKind& kind, std::shared_ptr<const Evidence> evidence,
                              std::optional<Panel> panel, const FigureStyle& style)
{
    m_kind = &kind;
    m_evidence = std::move(evidence);
    // A plot that does not follow the measure is about the objective.
    if (m_evidence && m_evidence->results && !kind.followsMeasure && kind.measures.empty() &&
        m_evidence->measureId != kObjectiveMeasure)
        m_evidence = std::make_shared<Evidence>(m_evidence->results, kObjectiveMeasure);
    m_panel = std::move(panel);
    m_settings = style.plot;
    if (!kind.relates)
        m_settings.relativeTo.clear();
    m_newNames = style.captions.names;
    restyle();
    refresh();
}

QStringList ExperimentChart::ownNames() const
{
    QStringList names = legendNames() + m_ownNames;
    names.removeDuplicates();
    return names;
}

double ExperimentChart::linesNeeded() const
{
    const auto rows = yAxis->ticker().dynamicCast<QCPAxisTickerText>();
    if (!rows)
        return 0;
    // The bars of a group lie closer than lines of text, unless they have their fractions beside them.
    const double bars =
        m_turns && m_panel->scenario == kNone ? legend->itemCount() * (m_paintings.empty() ? 0.6 : 0.9) : 0;
    return static_cast<double>(rows->ticks().size()) * std::max(m_turns || m_paintings.empty() ? 1.3 : 1.8, bars);
}

FigureSources ExperimentChart::figures()
{
    FigureSources sources;
    // Of charts that stand side by side, the first gives the figures of all.
    if (!m_kind->measures.empty() && m_evidence->measureId != m_kind->measures.front())
        return sources;
    // Later runs leave the figure as it is.
    const auto evidence = std::make_shared<Evidence>(m_evidence->reworded());
    sources.push_back(std::make_unique<ExperimentFigure>(*m_kind, evidence, m_panel, m_keeper));
    if (m_kind->panels(*evidence).size() > 1 || (evidence->results && m_kind->followsMeasure))
        sources.push_back(std::make_unique<ExperimentFigure>(*m_kind, evidence, std::nullopt, m_keeper));
    // A paper shows such a chart for all its scenarios at once.
    if (!m_kind->measures.empty())
        std::ranges::reverse(sources);
    return sources;
}

TimeUnit ExperimentChart::suitableUnit(const QCPRange& range) const
{
    // Seconds, as in the tables beside it, until the digits get out of hand.
    return range.upper < 1e6 ? TimeUnit{1, unitSymbol(Unit::Seconds)} : timeUnitFor(range.upper);
}

void ExperimentChart::clear()
{
    legend->clearItems();
    clearPlottables();
    m_paintings.clear();
    for (QCPAxis* axis : {xAxis, yAxis, xAxis2, yAxis2}) {
        makeNumberAxis(axis, {});
        axis->setRangeReversed(false);
        axis->setOffset(0);
        axis->setTickLabels(true);
        axis->setVisible(false);
        axis->grid()->setVisible(axis == xAxis || axis == yAxis);
    }
    m_notes.clear();
}

void ExperimentChart::restyle()
{
    Chart::restyle();
    clear();
    setPlaceholder({});
    m_table = {};
    if (m_evidence && m_panel) {
        for (const Panel& worded : m_kind->panels(*m_evidence)) {
            if (worded.id == m_panel->id && worded.scenario == m_panel->scenario)
                m_panel = worded;
        }
        Plot plot(*this, *m_evidence, *m_panel, m_settings, m_newNames);
        m_kind->plot(plot);
        m_table = std::move(plot.table);
        m_table.note = join(plot.notes, " ");
        m_notes = std::move(plot.notes);
        m_counts = std::move(plot.counts);
        m_ownNames = std::move(plot.ownNames);
        m_turns = plot.turns;
        m_paintings = std::move(plot.paintings);
    }
    m_table.caption = m_panel ? Text::tr("%1: %2").arg(m_kind->title, m_panel->title) : m_kind->title.str();
    setAccessibleName(qs(m_table.caption));
    if (printing() && printing()->xLabel && !xAxis->visible())
        xAxis2->setLabel(*printing()->xLabel);
    if (!m_table.rows.empty())
        return;
    clear();
    setPlaceholder(qs(m_evidence ? m_kind->whenEmpty : Text::tr("The charts appear here while the experiment runs.")));
}

} // namespace cloudloom
