// The plots that sum up all scenarios.

#include "ui/common/theme.h"
#include "ui/experiments/plotting.h"

#include <QVector>

namespace cloudloom {
namespace {

QCPCurve* addStroke(Chart& chart, const QVector<double>& x, const QVector<double>& y, const QPen& pen)
{
    auto* stroke = new QCPCurve(chart.xAxis2, chart.yAxis);
    stroke->setData(x, y);
    stroke->setPen(pen);
    return stroke;
}

/// Draws a bar under each longest run of algorithms that the test cannot tell apart. Returns how many.
int addCliques(Chart& chart, const OverallStatistics& overall)
{
    const std::vector<int> order = overall.byRank();
    int cliques = 0;
    for (int first = 0, last = 0; first < std::ssize(order); ++first) {
        const int before = last = std::max(last, first);
        while (last + 1 < std::ssize(order) && !overall.separates(order[first], order[last + 1]))
            ++last;
        if (last == before)
            continue;
        const double depth = 0.5 * ++cliques;
        QCPCurve* bar = addStroke(
            chart, {overall.friedman.meanRanks[order[first]] - 0.04, overall.friedman.meanRanks[order[last]] + 0.04},
            {depth, depth}, QPen(colours().text, 3.5, Qt::SolidLine, Qt::FlatCap));
        bar->setName(Chart::tr("Not significantly different"));
        if (cliques == 1)
            bar->addToLegend();
    }
    return cliques;
}

/// How many times worse than the best the algorithm is. Infinite if no factor would do.
double factorFromBest(const ScenarioStatistics& scenario, int algorithm, bool largerIsBetter)
{
    const double own = scenario.summaries[algorithm].mean;
    const double best = scenario.summaries[scenario.ranking.front()].mean;
    const auto [small, large] = largerIsBetter ? std::pair(own, best) : std::pair(best, own);
    if (!clearlyLess(small, large))
        return 1;
    return small > 0 ? large / small : kInfinity;
}

} // namespace

void plotCriticalDifference(Plot& plot)
{
    Chart& chart = plot.chart;
    plot.table.header = {Text::tr("Algorithm"), Text::tr("Mean rank"), Text::tr("Critical difference")};
    if (!plot.evidence.statistics.overall)
        return;
    const OverallStatistics& overall = *plot.evidence.statistics.overall;
    const double difference = overall.friedman.criticalDifference;
    const std::vector<int> order = overall.byRank();
    const int count = static_cast<int>(order.size());
    const QCPRange ranks(0.8, std::max<double>(count, 1 + difference) + 0.2);
    const double firstRow = 0.5 * addCliques(chart, overall) + 0.8;
    // The better half is named on the left, and the worse on the right.
    const int onLeft = (count + 1) / 2;
    std::array<QMap<double, QString>, 2> names;
    for (int place = 0; place < count; ++place) {
        const int algorithm = overall.algorithms[order[place]];
        const std::string& name = plot.samples().algorithms()[algorithm];
        const double rank = overall.friedman.meanRanks[order[place]];
        const bool left = place < onLeft;
        const double row = firstRow + (left ? place : count - 1 - place);
        addStroke(chart, {rank, rank, left ? ranks.lower : ranks.upper}, {0, row, row},
                  QPen(plot.styles[algorithm].colour, 1.4, Qt::SolidLine, Qt::FlatCap))
            ->setLayer("grid");
        names[left ? 0 : 1][row] = Chart::tr("%1 (%2)").arg(plot.shown(name), numberText(rank, 3));
        plot.table.rows.push_back({name, rank, difference});
    }
    const double foot = firstRow + onLeft;
    QCPCurve* ruler = addStroke(chart, {1, 1 + difference}, {foot, foot}, QPen(colours().muted));
    ruler->setScatterStyle({QCPScatterStyle::ssPlus, 7});
    ruler->setName(Chart::tr("Critical difference: %1").arg(numberText(difference, 3)));
    ruler->addToLegend();

    Chart::makeNumberAxis(chart.xAxis2, Chart::tr("Mean rank over %1 scenarios").arg(overall.scenarios), 1);
    chart.xAxis2->ticker()->setTickCount(10);
    chart.xAxis2->setRange(ranks);
    for (QCPAxis* side : {chart.yAxis, chart.yAxis2}) {
        nameTicks(side, names[side == chart.yAxis ? 0 : 1]);
        side->setRangeReversed(true);
        side->setRange(0, foot + 0.4);
        side->setBasePen(Qt::NoPen);
        side->setTickPen(Qt::NoPen);
        side->setTickLabelColor(colours().text);
    }
    chart.xAxis->setVisible(false);
    chart.xAxis2->setVisible(true);
    chart.yAxis2->setVisible(true);
    plot.noteMisses();
}

void plotProfile(Plot& plot)
{
    const std::vector<ScenarioStatistics>& scenarios = plot.evidence.statistics.scenarios;
    const auto count = std::ranges::count_if(scenarios, [](const auto& each) { return !each.ranking.empty(); });
    const std::string across = Text::tr("%1: factor from the best").arg(measureOf(plot.evidence).label);
    const std::string up = Text::tr("Scenarios (%)");
    plot.table.header = {Text::tr("Algorithm"), across, up};
    if (count < 2 || plot.algorithmCount() < 2)
        return;
    // By algorithm and factor. A scenario counts for the share of the runs on it that are feasible.
    std::vector<std::map<double, double>> steps(plot.algorithmCount(), {{1, 0}});
    double end = 1;
    for (int scenario = 0; scenario < std::ssize(scenarios); ++scenario) {
        for (const int algorithm : scenarios[scenario].ranking) {
            const double share = plot.samples().at(scenario, algorithm).successRate();
            const double factor = factorFromBest(scenarios[scenario], algorithm, plot.samples().largerIsBetter);
            if (share == 0 || !std::isfinite(factor))
                continue;
            steps[algorithm][factor] += 100 * share / static_cast<double>(count);
            end = std::max(end, factor);
        }
    }
    const double margin = end > 1 ? 0.05 * (end - 1) : 0.1;
    for (int algorithm = 0; algorithm < plot.algorithmCount(); ++algorithm) {
        const std::string& name = plot.samples().algorithms()[algorithm];
        QCPGraph* line = addMarkedLine(plot.chart, qs(name), plot.styles[algorithm], algorithm, plot.algorithmCount());
        double reached = 0;
        for (const auto& [factor, share] : steps[algorithm]) {
            line->addData(factor, reached += share);
            plot.table.rows.push_back({name, factor, reached});
        }
        line->addData(end + margin, reached);
    }
    Chart::makeNumberAxis(plot.chart.xAxis, qs(across));
    Chart::makeNumberAxis(plot.chart.yAxis, qs(up));
    plot.chart.xAxis->setRange(1 - margin / 4, end + margin);
    plot.chart.yAxis->setRange(-4, 104);
    plot.noteMisses();
}

} // namespace cloudloom
