// The plots that need an experiment's design and its runs.

#include "engine/experiment/sweeps.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/experiments/plotting.h"

namespace cloudloom {
namespace {

/// Shapes tell the series apart where colours cannot.
QCPScatterStyle markerOf(int index, double size)
{
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare, QCPScatterStyle::ssTriangle,
                                QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangleInverted};
    return {shapes[index % shapes.size()], QPen(colours().text, 0.4), categoryColour(index), size};
}

QCPGraph* addSeries(Chart& chart, const std::string& name, int colour)
{
    QCPGraph* graph = chart.addGraph();
    graph->setName(qs(name));
    graph->setPen(QPen(categoryColour(colour), 1.6));
    graph->addToLegend();
    return graph;
}

/// The cases that one picture of a sweep joins differ only in that sweep and in the generators' seed.
Case groupOf(Case scenario, const std::string& sweep)
{
    scenario.swept.erase(sweep);
    scenario.swept.erase("instance");
    return scenario;
}

/// By the position of the swept value: the cells of one series. A cell that the sweep does not reach is in all.
using SweepLine = std::map<int, std::vector<std::pair<int, int>>>;

std::map<int, SweepLine> sweepLines(const Design& design, const Sweep& sweep, int scenarioOfGroup)
{
    const Case group = groupOf(design.cases[scenarioOfGroup], sweep.setting);
    std::map<std::string, int> firstOfName;
    std::map<int, SweepLine> lines;
    for (int scenario = 0; scenario < std::ssize(design.cases); ++scenario) {
        const Case& each = design.cases[scenario];
        if (each.input != group.input || groupOf(each, sweep.setting).swept != group.swept)
            continue;
        for (int variant = 0; variant < std::ssize(design.variants); ++variant) {
            const Variant& entrant = design.variants[variant];
            const int series = firstOfName.try_emplace(design.nameOf(entrant, sweep.setting), variant).first->second;
            const Arguments& swept = each.swept.contains(sweep.setting) ? each.swept : entrant.swept;
            for (int position = 0; position < std::ssize(sweep.values); ++position) {
                if (!swept.contains(sweep.setting) || swept.at(sweep.setting) == sweep.values[position])
                    lines[series][position].emplace_back(scenario, variant);
            }
        }
    }
    return lines;
}

/// Over the runs of one cell, or over the means of several instances.
Summary summaryOfCells(const Statistics& statistics, const std::vector<std::pair<int, int>>& cells)
{
    std::vector<double> means;
    for (const auto& [scenario, variant] : cells) {
        const Summary& summary = statistics.scenarios[scenario].summaries[variant];
        if (cells.size() == 1)
            return summary;
        if (summary.n > 0)
            means.push_back(summary.mean);
    }
    return summarise(means);
}

} // namespace

std::vector<Panel> sweepPanels(const Evidence& evidence)
{
    std::vector<Panel> panels;
    if (!evidence.results)
        return panels;
    const Design& design = *evidence.results->design;
    for (const Sweep& sweep : design.experiment.sweeps) {
        const SweepTarget target = findSweepTarget(sweep.setting);
        std::set<std::string> seen;
        for (int scenario = 0; scenario < std::ssize(design.cases); ++scenario) {
            const Case& each = design.cases[scenario];
            const std::string group = design.nameOf(groupOf(each, sweep.setting));
            const bool along = target.kind == SweepTarget::OfAlgorithm || each.swept.contains(sweep.setting);
            // Instances are repetitions, which the other sweeps average over.
            const bool averaged = target.kind == SweepTarget::Instance && design.experiment.sweeps.size() > 1;
            if (along && !averaged && seen.insert(group).second)
                panels.push_back({Text::tr("%1 over %2").arg(group, sweep.setting), scenario, sweep.setting});
        }
    }
    return panels;
}

ReportTable plotSweep(Chart& chart, const Evidence& evidence, const Panel& panel)
{
    const Design& design = *evidence.results->design;
    const Sweep& sweep = *std::ranges::find(design.experiment.sweeps, panel.sweep, &Sweep::setting);
    const std::string title = findSweepTarget(sweep.setting).title();
    const bool numeric = std::holds_alternative<double>(sweep.values.front());
    const auto keyAt = [&](int position) { return numeric ? std::get<double>(sweep.values[position]) : position; };
    ReportTable table{.header = {Text::tr("Algorithm"), title, measureOf(evidence).title(), Text::tr("95% from"),
                                 Text::tr("95% to")}};
    int colour = 0;
    for (const auto& [variant, line] : sweepLines(design, sweep, panel.scenario)) {
        const std::string name = design.nameOf(design.variants[variant], sweep.setting);
        QCPGraph* graph = addSeries(chart, name, colour);
        graph->setScatterStyle(markerOf(colour++, 6.5));
        std::map<double, Summary> points;
        for (const auto& [position, cells] : line) {
            if (const Summary summary = summaryOfCells(evidence.statistics, cells); summary.n > 0) {
                points[keyAt(position)] = summary;
                graph->addData(keyAt(position), summary.mean);
                table.rows.push_back({name, numeric ? ReportCell(keyAt(position)) : valueText(sweep.values[position]),
                                      summary.mean, summary.ciLow, summary.ciHigh});
            }
        }
        addIntervals(graph, {std::views::values(points).begin(), std::views::values(points).end()});
    }
    fitAxis(chart.xAxis, title);
    fitAxis(chart.yAxis, measureOf(evidence));
    if (!numeric) {
        QMap<double, QString> names;
        for (int position = 0; position < std::ssize(sweep.values); ++position)
            names[position] = qs(valueText(sweep.values[position]));
        nameTicks(chart.xAxis, names);
        chart.xAxis->setRange(-0.5, static_cast<double>(sweep.values.size()) - 0.5);
    }
    return table;
}

ReportTable plotConvergence(Chart& chart, const Evidence& evidence, const Panel& panel)
{
    const Design& design = *evidence.results->design;
    const Measure objective = findMeasure(kObjectiveMeasure, design.objective);
    const auto budget = static_cast<double>(design.evaluations);
    ReportTable table{.header = {Text::tr("Algorithm"), Text::tr("Evaluations"), Text::tr("Median"),
                                 Text::tr("Lower quartile"), Text::tr("Upper quartile")}};
    for (int variant = 0; variant < std::ssize(design.variants); ++variant) {
        std::vector<const RunFigures*> runs = evidence.results->finished(panel.scenario, variant);
        std::erase_if(runs, [](const RunFigures* run) { return run->curve.empty(); });
        if (runs.empty())
            continue;
        QCPGraph* median = addSeries(chart, design.variants[variant].name, variant);
        QCPGraph* lower = chart.addGraph();
        QCPGraph* upper = chart.addGraph();
        QColor wash = categoryColour(variant);
        wash.setAlpha(55);
        lower->setPen(Qt::NoPen);
        upper->setPen(Qt::NoPen);
        upper->setBrush(wash);
        upper->setChannelFillGraph(lower);
        upper->setLayer("grid");
        for (int step = 0; step <= RunFigures::kCurveSteps; ++step) {
            std::vector<double> values(runs.size());
            std::ranges::transform(runs, values.begin(), [&](const RunFigures* run) { return run->curve[step]; });
            if (std::ranges::count(values, kAbsent) > 0)
                continue;
            const Summary summary = summarise(values);
            const double spent = std::floor(budget * step / RunFigures::kCurveSteps);
            median->addData(spent, summary.median);
            lower->addData(spent, summary.lowerQuartile);
            upper->addData(spent, summary.upperQuartile);
            table.rows.push_back(
                {design.variants[variant].name, spent, summary.median, summary.lowerQuartile, summary.upperQuartile});
        }
    }
    Chart::makeNumberAxis(chart.xAxis, Chart::tr("Evaluations (median, and the middle half of the runs)"), 1);
    chart.xAxis->setRange(0, budget);
    addLowerBound(evidence, panel.scenario, chart.xAxis, chart.yAxis);
    fitAxis(chart.yAxis, objective);
    return table;
}

ReportTable plotCostAndMakespan(Chart& chart, const Evidence& evidence, const Panel& panel)
{
    const Design& design = *evidence.results->design;
    const Measure makespan = findMeasure("makespan", design.objective);
    const Measure cost = findMeasure("cost", design.objective);
    ReportTable table{.header = {Text::tr("Algorithm"), makespan.title(), cost.title()}};
    bool priced = false;
    for (int variant = 0; variant < std::ssize(design.variants); ++variant) {
        QCPGraph* graph = addSeries(chart, design.variants[variant].name, variant);
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setAdaptiveSampling(false);
        graph->setScatterStyle(markerOf(variant, 7));
        for (const RunFigures* run : evidence.results->finished(panel.scenario, variant)) {
            const QPointF at(makespan.of(*run).value_or(0), cost.of(*run).value_or(0));
            graph->addData(at.x(), at.y());
            table.rows.push_back({design.variants[variant].name, at.x(), at.y()});
            priced |= at.y() > 0;
        }
    }
    fitAxis(chart.xAxis, makespan);
    fitAxis(chart.yAxis, cost);
    return priced ? table : ReportTable();
}

} // namespace cloudloom
