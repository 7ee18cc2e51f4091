#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/experiments/plotting.h"

namespace cloudloom {
namespace {

std::vector<Panel> scenarioPanels(const Evidence& evidence)
{
    std::vector<Panel> panels;
    for (const std::string& name : evidence.statistics.samples.scenarios())
        panels.push_back({name, static_cast<int>(panels.size())});
    return panels;
}

std::vector<Panel> runPanels(const Evidence& evidence)
{
    return evidence.results ? scenarioPanels(evidence) : std::vector<Panel>();
}

std::vector<Panel> barPanels(const Evidence& evidence)
{
    constexpr std::size_t mostBars = 72;
    std::vector<Panel> panels = scenarioPanels(evidence);
    if (panels.size() > 1 && panels.size() * evidence.statistics.samples.algorithms().size() <= mostBars)
        panels.insert(panels.begin(), {Text::tr("All scenarios")});
    return panels;
}

} // namespace

Evidence::Evidence(std::shared_ptr<const ExperimentResults> runs, const std::string& measure) : results(std::move(runs))
{
    const Measure found =
        findMeasure(measure.empty() ? results->design->measures.front() : measure, results->design->objective);
    measureId = found.id;
    statistics = analyse(results->samples(found));
}

Evidence Evidence::reworded() const
{
    return results ? Evidence(std::make_shared<ExperimentResults>(*results), measureId) : *this;
}

const std::vector<PlotKind>& plotKinds()
{
    constexpr Text noResults = Text::tr("There are no results for this scenario yet.");
    static const std::vector<PlotKind> all{
        {"box", Text::tr("Box plot"), noResults, true, scenarioPanels, plotBoxes},
        {"bars", Text::tr("Bars with intervals"), noResults, true, barPanels, plotBars},
        {"sweep", Text::tr("Lines over a sweep"), Text::tr("This needs the results of an experiment with a sweep."),
         true, sweepPanels, plotSweep},
        {"median-convergence", Text::tr("Median convergence"), Text::tr("This needs runs of a search, such as ga."),
         false, runPanels, plotConvergence},
        {"cost-makespan", Text::tr("Cost against makespan"), Text::tr("This needs runs on a scenario with prices."),
         false, runPanels, plotCostAndMakespan},
        {"critical-difference", Text::tr("Critical difference"),
         Text::tr("This needs two algorithms with results on two scenarios."), true,
         [](const Evidence&) { return std::vector<Panel>{{Text::tr("All scenarios")}}; }, plotCriticalDifference}};
    return all;
}

void fitAxis(QCPAxis* axis, const std::string& title, bool fromZero)
{
    std::optional<QCPRange> all;
    for (const QCPAbstractPlottable* series : axis->plottables()) {
        bool found = false;
        const QCPRange range = series->keyAxis() == axis ? series->getKeyRange(found) : series->getValueRange(found);
        if (found)
            all = all ? all->expanded(range) : range;
    }
    QCPRange range = all.value_or(QCPRange());
    if (fromZero)
        range.expand(0);
    const double size = std::max(std::abs(range.lower), std::abs(range.upper));
    const double margin = 0.05 * (range.size() > 1e-9 * size ? range.size() : (size > 0 ? size : 1));
    Chart::makeNumberAxis(axis, qs(title));
    axis->setRange(fromZero && range.lower == 0 ? 0 : range.lower - margin, range.upper + margin);
}

void fitAxis(QCPAxis* axis, const Measure& measure, bool fromZero)
{
    fitAxis(axis, measure.title(), fromZero);
    if (qs(measure.unit) == unitSymbol(Unit::Seconds))
        Chart::makeTimeAxis(axis, qs(Measure{.label = measure.label, .unit = "%1"}.title()));
}

Measure measureOf(const Evidence& evidence)
{
    return evidence.results ? findMeasure(evidence.measureId, evidence.results->design->objective)
                            : Measure{.label = evidence.statistics.samples.measure};
}

void nameTicks(QCPAxis* axis, const QMap<double, QString>& names)
{
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const auto& [position, name] : names.asKeyValueRange())
        ticker->addTick(position, axis->parentPlot()->fontMetrics().elidedText(name, Qt::ElideMiddle, 190));
    axis->setTicker(ticker);
    axis->grid()->setVisible(false);
}

void addIntervals(QCPAbstractPlottable* points, const std::vector<Summary>& summaries)
{
    auto* bars = new QCPErrorBars(points->keyAxis(), points->valueAxis());
    bars->setDataPlottable(points);
    bars->setPen(QPen(colours().text));
    bars->setSymbolGap(0);
    bars->setWhiskerWidth(4);
    for (const Summary& summary : summaries)
        bars->addData(summary.sd > 0 ? summary.ciHigh - summary.mean : qQNaN());
}

void addLowerBound(const Evidence& evidence, int scenario, QCPAxis* along, QCPAxis* valueAxis)
{
    double bound = 0;
    for (int variant = 0; evidence.results && variant < std::ssize(evidence.results->design->variants); ++variant) {
        // An algorithm that starts VMs of its own has a lower one, which holds for all.
        if (const auto runs = evidence.results->finished(scenario, variant); !runs.empty())
            bound = bound == 0 ? runs.front()->lowerBound : std::min(bound, runs.front()->lowerBound);
    }
    if (bound == 0)
        return;
    auto* line = new QCPGraph(along, valueAxis);
    line->setData({along->range().lower, along->range().upper}, {bound, bound});
    line->setPen(QPen(colours().text, 1, Qt::DashLine));
    line->setName(Chart::tr("Lower bound"));
    line->addToLegend();
}

} // namespace cloudloom
