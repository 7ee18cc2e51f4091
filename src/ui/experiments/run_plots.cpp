// The plots that need an experiment's single runs.

#include "engine/analysis/objective.h"
#include "engine/run/front.h"
#include "ui/charts/value_axis.h"
#include "ui/common/theme.h"
#include "ui/experiments/plotting.h"

#include <QVector>

#include <iterator>
#include <ranges>

namespace cloudloom {
namespace {

std::vector<const RunFigures*> feasibleRuns(const Plot& plot, int variant)
{
    std::vector<const RunFigures*> runs = plot.evidence.results->finished(plot.panel.scenario, variant);
    std::erase_if(runs, [](const RunFigures* run) { return !run->feasible(); });
    return runs;
}

/// Of scores. A search's best rises only while its best plan still misses the deadline or the budget. Up to its last
/// rise, it has none that counts.
std::vector<double> feasibleCurve(const RunFigures& run, const Objective& objective)
{
    // One that needed no search, such as a proof at the first plan, has its value throughout.
    std::vector<double> curve = run.curve.empty() ? std::vector(RunFigures::kCurveSteps + 1, run.value) : run.curve;
    for (double& value : curve)
        value = value == kAbsent ? value : objective.scoreOf(value);
    const auto rise = std::ranges::adjacent_find(curve | std::views::reverse, [](double later, double earlier) {
        return earlier != kAbsent && clearlyLess(earlier, later);
    });
    if (rise != curve.rend())
        std::fill(curve.begin(), std::prev(rise.base()), kAbsent);
    return curve;
}

/// Absent, where it would fall among the runs that have no value yet.
double quantileSoFar(const std::vector<double>& sorted, double share)
{
    const auto above = static_cast<std::size_t>(std::ceil(share * static_cast<double>(sorted.size() - 1)));
    if (sorted[above] == kAbsent)
        return kAbsent;
    std::vector<double> known = sorted;
    std::ranges::replace(known, kAbsent, sorted[above]);
    return quantileOf(known, share);
}

void addMedianCurve(Plot& plot, int variant, const std::vector<const RunFigures*>& runs, double scale)
{
    const std::string& name = plot.samples().algorithms()[variant];
    const bool searches = std::ranges::any_of(runs, [](const RunFigures* run) { return !run->curve.empty(); });
    const auto budget = static_cast<double>(plot.design().evaluations);
    const Objective objective({.objective = plot.design().objective});
    std::vector<std::vector<double>> curves(runs.size());
    std::ranges::transform(runs, curves.begin(), [&](const RunFigures* run) { return feasibleCurve(*run, objective); });
    QCPGraph* median = addMarkedLine(plot.chart, qs(name), plot.styles[variant], variant, plot.algorithmCount());
    median->setPen(plot.styles[variant].pen(searches ? 1.6 : 1.1));
    QCPGraph* lower = plot.chart.addGraph();
    QCPGraph* upper = plot.chart.addGraph();
    QColor wash = plot.styles[variant].colour;
    wash.setAlpha(55);
    for (QCPGraph* edge : {lower, upper}) {
        edge->setPen(Qt::NoPen);
        edge->setLineStyle(QCPGraph::lsStepLeft);
    }
    upper->setBrush(wash);
    upper->setChannelFillGraph(lower);
    upper->setLayer("grid");
    for (int step = 0; step <= RunFigures::kCurveSteps; step += searches ? 1 : RunFigures::kCurveSteps) {
        std::vector<double> values(runs.size());
        std::ranges::transform(curves, values.begin(), [&](const auto& curve) { return curve[step] / scale; });
        std::ranges::sort(values);
        const auto quartile = [&](double share) {
            const double score = quantileSoFar(values, objective.maximised() ? 1 - share : share);
            return score == kAbsent ? score : objective.valueOf(score);
        };
        const std::array quartiles{quartile(0.25), quartile(0.5), quartile(0.75)};
        const double spent = std::floor(budget * step / RunFigures::kCurveSteps);
        if (quartiles[1] == kAbsent)
            continue;
        median->addData(spent, quartiles[1]);
        if (quartiles[0] != kAbsent && quartiles[2] != kAbsent && runs.size() > 1) {
            lower->addData(spent, quartiles[0]);
            upper->addData(spent, quartiles[2]);
        }
        plot.table.rows.push_back({name, spent, quartiles[1], quartiles[0], quartiles[2]});
    }
}

QCPGraph* addPoints(Chart& chart, const QCPScatterStyle& marker)
{
    QCPGraph* graph = chart.addGraph();
    graph->setLineStyle(QCPGraph::lsNone);
    graph->setAdaptiveSampling(false);
    graph->setScatterStyle(marker);
    return graph;
}

/// Of the points of a series that would all but hide each other, one stays, until few enough are left for a small file.
void thinPoints(Plot& plot)
{
    constexpr int mostPoints = 900;
    Chart& chart = plot.chart;
    const auto total = [&] {
        int count = 0;
        for (int index = 0; index < chart.graphCount(); ++index)
            count += chart.graph(index)->dataCount();
        return count;
    };
    for (int cells = 200; total() > mostPoints && cells > 4; cells = cells * 4 / 5) {
        const auto cellOf = [cells](const QCPAxis* axis, double value) {
            return qFloor(cells * (value - axis->range().lower) / axis->range().size());
        };
        for (int index = 0; index < chart.graphCount(); ++index) {
            std::set<std::pair<int, int>> taken;
            QVector<QCPGraphData> kept;
            for (const QCPGraphData& point : *chart.graph(index)->data()) {
                if (taken.emplace(cellOf(chart.xAxis, point.key), cellOf(chart.yAxis, point.value)).second)
                    kept << point;
            }
            chart.graph(index)->data()->set(kept, true);
        }
        plot.note(Text::tr("Points that lie close together are drawn as one."));
    }
}

} // namespace

void plotConvergence(Plot& plot)
{
    plot.table.header = {Text::tr("Algorithm"), Text::tr("Evaluations"), Text::tr("Median"), Text::tr("Lower quartile"),
                         Text::tr("Upper quartile")};
    const auto scale = plot.scaleOf(plot.panel.scenario);
    bool searched = false;
    for (int variant = 0; variant < plot.algorithmCount(); ++variant) {
        searched = searched || std::ranges::any_of(plot.evidence.results->finished(plot.panel.scenario, variant),
                                                   [](const RunFigures* run) { return !run->curve.empty(); });
    }
    for (int variant = 0; searched && variant < plot.algorithmCount(); ++variant) {
        if (const auto runs = feasibleRuns(plot, variant); scale && !runs.empty())
            addMedianCurve(plot, variant, runs, *scale * plot.samples().unitSize);
        else
            plot.table.rows.push_back({plot.samples().algorithms()[variant], {}, {}, {}, {}});
    }
    Chart::makeNumberAxis(plot.chart.xAxis, Chart::tr("Evaluations"), 1);
    plot.chart.xAxis->setRange(0, static_cast<double>(plot.design().evaluations));
    plot.addLowerBound(plot.chart.xAxis, plot.chart.yAxis);
    fitAxis(plot.chart.yAxis, plot.measure());
    plot.noteMisses();
}

void plotCostAndMakespan(Plot& plot)
{
    const Measure makespan = findMeasure("makespan", plot.design().objective);
    const Measure cost = findMeasure("cost", plot.design().objective);
    const bool constrained = plot.samples().constrained;
    plot.table.header = {Text::tr("Algorithm"), makespan.title(), cost.title()};
    if (constrained)
        plot.table.header.emplace_back("feasible");
    bool priced = false;
    for (int variant = 0; variant < plot.algorithmCount(); ++variant) {
        const std::string& name = plot.samples().algorithms()[variant];
        QCPGraph* missed = addPoints(plot.chart, plot.styles[variant].hollowMarker(6));
        QCPGraph* kept = addPoints(plot.chart, plot.styles[variant].marker(6.5));
        kept->setName(qs(name));
        kept->addToLegend();
        std::array<QVector<QCPGraphData>, 2> points;
        for (const RunFigures* run : plot.evidence.results->finished(plot.panel.scenario, variant)) {
            const QCPGraphData at(makespan.of(*run).value_or(0), cost.of(*run).value_or(0));
            points[run->feasible()] << at;
            plot.table.rows.push_back({name, at.key, at.value});
            if (constrained)
                plot.table.rows.back().emplace_back(valueText(run->feasible()));
            priced = priced || at.value > 0;
        }
        missed->data()->set(points[0]);
        kept->data()->set(points[1]);
        if (!points[0].isEmpty())
            plot.note(Text::tr("A hollow marker is a run that misses the deadline or budget."));
    }
    if (!priced)
        plot.table.rows.clear();
    fitAxis(plot.chart.xAxis, makespan);
    fitAxis(plot.chart.yAxis, cost);
    thinPoints(plot);
    plot.noteMisses();
}

void plotFronts(Plot& plot)
{
    if (!plot.design().paretoSearch)
        return;
    const Names objectives = frontOf({.settings = *plot.design().paretoSearch}).objectives;
    plot.table.header = objectives;
    plot.table.header.insert(plot.table.header.begin(), Text::tr("Algorithm"));
    Front all;
    for (int variant = 0; variant < plot.algorithmCount(); ++variant) {
        for (const RunFigures* run : plot.evidence.results->finished(plot.panel.scenario, variant))
            all.insert(all.end(), run->front.begin(), run->front.end());
    }
    if (all.empty())
        return;
    const FrontQuality quality(all);
    for (int variant = 0; variant < plot.algorithmCount(); ++variant) {
        std::vector<std::pair<double, const Front*>> fronts;
        for (const RunFigures* run : plot.evidence.results->finished(plot.panel.scenario, variant)) {
            if (!run->front.empty())
                fronts.emplace_back(quality.hypervolume(run->front), &run->front);
        }
        if (fronts.empty())
            continue;
        std::ranges::stable_sort(fronts, {}, [](const auto& each) { return each.first; });
        const Front front = withMaximisedNegated({objectives, *fronts[(fronts.size() - 1) / 2].second});
        const std::string& name = plot.samples().algorithms()[variant];
        QCPGraph* graph = addPoints(plot.chart, plot.styles[variant].marker(front.size() > 1 ? 5 : 7.5));
        // Seen along a third objective, a front is no staircase.
        graph->setLineStyle(front.size() > 1 && objectives.size() == 2 ? staircaseAlong(objectives[0])
                                                                       : QCPGraph::lsNone);
        graph->setPen(plot.styles[variant].pen(1));
        graph->setName(qs(name));
        graph->addToLegend();
        for (const std::vector<double>& point : front) {
            graph->addData(point[0], point[1]);
            plot.table.rows.emplace_back(point.begin(), point.end());
            plot.table.rows.back().insert(plot.table.rows.back().begin(), name);
        }
    }
    for (const auto& [index, axis] : {std::pair(0, plot.chart.xAxis), {1, plot.chart.yAxis}}) {
        fitAxis(axis, std::string());
        nameValueAxis(axis, objectives[index]);
    }
    if (objectives.size() > 2)
        plot.note(Text::tr("The third objective is not drawn."));
    thinPoints(plot);
    plot.noteMisses();
}

} // namespace cloudloom
