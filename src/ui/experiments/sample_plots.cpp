// The plots that need only samples, and so also serve for other people's results.

#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/experiments/plotting.h"

namespace cloudloom {
namespace {

/// One name a row, from the top.
void nameRows(Chart& chart, const Names& names)
{
    QMap<double, QString> ticks;
    for (const std::string& name : names)
        ticks.insert(static_cast<double>(ticks.size()), qs(name));
    nameTicks(chart.yAxis, ticks);
    chart.yAxis->setRangeReversed(true);
    chart.yAxis->setRange(-0.55, static_cast<double>(names.size()) - 0.45);
}

void addBox(Chart& chart, int row, const std::vector<double>& values, const Summary& summary)
{
    // Tukey's whiskers: to the last value within one and a half boxes.
    const double reach = 1.5 * (summary.upperQuartile - summary.lowerQuartile);
    QCPRange whiskers(summary.lowerQuartile, summary.upperQuartile);
    for (const double value : values) {
        if (value >= summary.lowerQuartile - reach && value <= summary.upperQuartile + reach)
            whiskers.expand(value);
    }
    auto* box = new QCPStatisticalBox(chart.yAxis, chart.xAxis);
    box->addData(row, whiskers.lower, summary.lowerQuartile, summary.median, summary.upperQuartile, whiskers.upper);
    box->setWidth(0.6);
    box->setWhiskerWidth(0.25);
    box->setBrush(mixed(colours().surface, categoryColour(row), 0.3));
    box->setPen(QPen(colours().muted));
    box->setWhiskerPen(QPen(colours().muted));
    box->setWhiskerBarPen(QPen(colours().muted));
    box->setMedianPen(QPen(colours().text, 2, Qt::SolidLine, Qt::FlatCap));

    auto* points = new QCPCurve(chart.yAxis, chart.xAxis);
    points->setLineStyle(QCPCurve::lsNone);
    points->setScatterStyle(
        {QCPScatterStyle::ssCircle, QPen(colours().text, 0.4), categoryColour(row), values.size() > 1 ? 4.5 : 7});
    // Steps of the golden ratio spread the points evenly, and alike each time.
    for (int index = 0; index < std::ssize(values); ++index)
        points->addData(row + 0.44 * (std::fmod(0.5 + index * 0.618034, 1) - 0.5), values[index]);
}

/// Each scenario's best mean, if they lie so far apart that one axis would hide the smaller scenarios. Else nothing.
std::vector<double> scalesOf(const Statistics& statistics)
{
    std::vector<double> best;
    std::vector<double> known;
    for (const ScenarioStatistics& scenario : statistics.scenarios) {
        best.push_back(scenario.ranking.empty() ? 1 : scenario.summaries[scenario.ranking.front()].mean);
        if (!scenario.ranking.empty())
            known.push_back(best.back());
    }
    const Summary all = summarise(known);
    return all.least > 0 && all.most > 30 * all.least ? best : std::vector<double>();
}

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

} // namespace

ReportTable plotBoxes(Chart& chart, const Evidence& evidence, const Panel& panel)
{
    const Samples& samples = evidence.statistics.samples;
    ReportTable table{.header = {Text::tr("Algorithm"), measureOf(evidence).title()}};
    nameRows(chart, samples.algorithms());
    for (int algorithm = 0; algorithm < std::ssize(samples.algorithms()); ++algorithm) {
        const std::vector<double>& values = samples.at(panel.scenario, algorithm).values;
        if (!values.empty())
            addBox(chart, algorithm, values, evidence.statistics.scenarios[panel.scenario].summaries[algorithm]);
        for (const double value : values)
            table.rows.push_back({samples.algorithms()[algorithm], value});
    }
    if (evidence.measureId == kObjectiveMeasure)
        addLowerBound(evidence, panel.scenario, chart.yAxis, chart.xAxis);
    fitAxis(chart.xAxis, measureOf(evidence));
    return table;
}

ReportTable plotBars(Chart& chart, const Evidence& evidence, const Panel& panel)
{
    const Samples& samples = evidence.statistics.samples;
    const bool grouped = panel.scenario == kNone;
    const int count = static_cast<int>(samples.algorithms().size());
    ReportTable table{.header = {Text::tr("Scenario"), Text::tr("Algorithm"), measureOf(evidence).title(),
                                 Text::tr("95% from"), Text::tr("95% to")}};
    const std::vector<double> scales = grouped ? scalesOf(evidence.statistics) : std::vector<double>();
    nameRows(chart, grouped ? samples.scenarios() : samples.algorithms());
    for (int algorithm = 0; algorithm < count; ++algorithm) {
        auto* bars = new QCPBars(chart.yAxis, chart.xAxis);
        bars->setName(qs(samples.algorithms()[algorithm]));
        bars->setWidth(grouped ? 0.82 / count : 0.65);
        bars->setPen(Qt::NoPen);
        bars->setBrush(categoryColour(algorithm));
        if (grouped)
            bars->addToLegend();
        std::vector<Summary> summaries;
        for (int scenario = 0; scenario < std::ssize(samples.scenarios()); ++scenario) {
            const Summary& summary = evidence.statistics.scenarios[scenario].summaries[algorithm];
            if (summary.n == 0 || (!grouped && scenario != panel.scenario))
                continue;
            const double scale = scales.empty() ? 1 : scales[scenario];
            bars->addData(grouped ? scenario + (algorithm - (count - 1) / 2.0) * bars->width() : algorithm,
                          summary.mean / scale);
            summaries.push_back({.mean = summary.mean / scale, .sd = summary.sd, .ciHigh = summary.ciHigh / scale});
            table.rows.push_back({samples.scenarios()[scenario], samples.algorithms()[algorithm], summary.mean,
                                  summary.ciLow, summary.ciHigh});
        }
        addIntervals(bars, summaries);
    }
    const Measure measure = measureOf(evidence);
    fitAxis(chart.xAxis, scales.empty() ? measure : Measure{.label = Text::tr("%1 / best").arg(measure.label)}, true);
    return table;
}

ReportTable plotCriticalDifference(Chart& chart, const Evidence& evidence, const Panel&)
{
    ReportTable table{.header = {Text::tr("Algorithm"), Text::tr("Mean rank"), Text::tr("Critical difference")}};
    if (!evidence.statistics.overall)
        return table;
    const OverallStatistics& overall = *evidence.statistics.overall;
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
        const std::string& name = evidence.statistics.samples.algorithms()[algorithm];
        const double rank = overall.friedman.meanRanks[order[place]];
        const bool left = place < onLeft;
        const double row = firstRow + (left ? place : count - 1 - place);
        addStroke(chart, {rank, rank, left ? ranks.lower : ranks.upper}, {0, row, row},
                  QPen(categoryColour(algorithm), 1.4))
            ->setLayer("grid");
        names[left ? 0 : 1][row] = Chart::tr("%1 (%2)").arg(qs(name), numberText(rank, 3));
        table.rows.push_back({name, rank, difference});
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
    return table;
}

} // namespace cloudloom
