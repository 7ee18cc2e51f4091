// Boxes and bars. They need only samples, and so also serve for other people's results.

#include "ui/common/theme.h"
#include "ui/experiments/plotting.h"

#include <numeric>

namespace cloudloom {
namespace {

struct NamedAxes {
    QCPAxis* names;
    QCPAxis* values;
};

/// One name a row from the top, or a column from the left.
NamedAxes nameRows(Plot& plot, const Names& names)
{
    plot.turns = true;
    const NamedAxes axes = plot.settings.vertical ? NamedAxes{plot.chart.xAxis, plot.chart.yAxis}
                                                  : NamedAxes{plot.chart.yAxis, plot.chart.xAxis};
    QMap<double, QString> ticks;
    for (const std::string& name : names)
        ticks.insert(static_cast<double>(ticks.size()), plot.shown(name));
    nameTicks(axes.names, ticks);
    axes.names->setRangeReversed(!plot.settings.vertical);
    axes.names->setRange(-0.55, static_cast<double>(names.size()) - 0.45);
    return axes;
}

void addBox(const NamedAxes& axes, int row, const std::vector<double>& values, const Summary& summary,
            const QBrush& brush)
{
    // Tukey's whiskers: to the last value within one and a half boxes.
    const double reach = 1.5 * (summary.upperQuartile - summary.lowerQuartile);
    QCPRange whiskers(summary.lowerQuartile, summary.upperQuartile);
    for (const double value : values) {
        if (value >= summary.lowerQuartile - reach && value <= summary.upperQuartile + reach)
            whiskers.expand(value);
    }
    auto* box = new QCPStatisticalBox(axes.names, axes.values);
    box->addData(row, whiskers.lower, summary.lowerQuartile, summary.median, summary.upperQuartile, whiskers.upper);
    box->setWidth(0.7);
    box->setWhiskerWidth(0.25);
    box->setBrush(brush);
    box->setPen(QPen(colours().muted));
    box->setWhiskerPen(QPen(colours().muted));
    box->setWhiskerBarPen(QPen(colours().muted));
    // QCustomPlot clips its median to the box with a rectangle of negative size. Only a screen takes that for a clip.
    box->setMedianPen(Qt::NoPen);
}

/// Over the dots.
void addMedian(const NamedAxes& axes, int row, double median)
{
    auto* line = new QCPCurve(axes.names, axes.values);
    line->setData({row - 0.35, row + 0.35}, {median, median});
    line->setPen(QPen(colours().text, 2, Qt::SolidLine, Qt::FlatCap));
}

void addDots(Plot& plot, const NamedAxes& axes, int row, std::vector<double> values)
{
    // More would be a blot, and make a large file.
    const auto most = static_cast<std::size_t>(std::clamp(600 / plot.algorithmCount(), 10, 100));
    const std::size_t count = std::min(values.size(), most);
    if (count < values.size()) {
        std::ranges::sort(values);
        plot.note(
            Text::tr("A box summarises all its runs. The dots show %1 of them, evenly spaced by rank.").arg(most));
    }
    auto* points = new QCPCurve(axes.names, axes.values);
    points->setLineStyle(QCPCurve::lsNone);
    points->setScatterStyle(
        {QCPScatterStyle::ssCircle, QPen(colours().text, 0.4), plot.styles[row].colour, count > 1 ? 3.5 : 7});
    // Steps of the golden ratio spread the points evenly, and alike each time.
    for (std::size_t dot = 0; dot < count; ++dot) {
        points->addData(row + 0.5 * (std::fmod(0.5 + static_cast<double>(dot) * 0.618034, 1) - 0.5),
                        values[count > 1 ? dot * (values.size() - 1) / (count - 1) : 0]);
    }
}

/// Whether the scenarios lie so far apart that one axis would hide the smaller ones.
bool differInScale(const Statistics& statistics)
{
    std::vector<double> best;
    for (const ScenarioStatistics& scenario : statistics.scenarios) {
        if (!scenario.ranking.empty() && scenario.summaries[scenario.ranking.front()].n > 0)
            best.push_back(scenario.summaries[scenario.ranking.front()].mean);
    }
    const Summary all = summarise(best);
    return all.least > 0 && all.most > 30 * all.least;
}

struct BarLabel {
    double key;
    /// Where the bar and its interval end.
    double value;
    QString text;
    QColor colour;
};

/// Past the end of each bar, or at the edge if the bar goes on beyond that.
void paintBarLabels(QPainter& painter, const NamedAxes& axes, const std::vector<BarLabel>& labels, const QFont& font)
{
    const bool upright = axes.values->orientation() == Qt::Vertical;
    const QRect room = axes.values->axisRect()->rect();
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    for (const BarLabel& label : labels) {
        const double end = axes.values->coordToPixel(label.value);
        const double length = upright ? room.bottom() - end : end - room.left();
        const double width = metrics.horizontalAdvance(label.text);
        const double along = std::max(std::min(length + 2, (upright ? room.height() : room.width()) - width), 2.0);
        const double across = axes.names->coordToPixel(label.key);
        painter.save();
        painter.setPen(mixed(label.colour, colours().text, 0.35));
        painter.translate(upright ? QPointF(across, room.bottom() - along) : QPointF(room.left() + along, across));
        painter.rotate(upright ? -90 : 0);
        painter.drawText(QPointF(0, metrics.capHeight() / 2), label.text);
        painter.restore();
    }
}

/// `pale` ones are for an algorithm that missed in some of its runs.
QCPBars* addBars(const NamedAxes& axes, double width, const QColor& colour, bool pale)
{
    auto* bars = new QCPBars(axes.names, axes.values);
    bars->setWidth(width);
    bars->setPen(pale ? QPen(colour, 1, Qt::SolidLine, Qt::FlatCap) : QPen(Qt::NoPen));
    bars->setBrush(pale ? mixed(colours().surface, colour, 0.25) : colour);
    return bars;
}

void tabulateBars(Plot& plot, const std::vector<int>& scenarios)
{
    plot.startMeans({Text::tr("Scenario"), Text::tr("Algorithm")});
    for (int algorithm = 0; algorithm < plot.algorithmCount(); ++algorithm) {
        for (const int scenario : scenarios) {
            const Reading reading = plot.read({{scenario, algorithm}});
            if (reading.runs == 0)
                continue;
            plot.addMean({plot.samples().scenarios()[scenario], plot.samples().algorithms()[algorithm]}, reading);
        }
    }
}

} // namespace

void plotBoxes(Plot& plot)
{
    const int scenario = plot.panel.scenario;
    const NamedAxes axes = nameRows(plot, plot.samples().algorithms());
    const auto scale = plot.scaleOf(scenario);
    plot.table.header = {Text::tr("Algorithm"), plot.measure().title()};
    QMap<double, QString> fractions;
    bool missed = false;
    for (int row = 0; row < plot.algorithmCount(); ++row) {
        const Reading reading = plot.read({{scenario, row}});
        const std::string& name = plot.samples().algorithms()[row];
        fractions[row] = reading.fraction();
        missed = missed || reading.missed();
        if (reading.summary.n == 0) {
            if (reading.runs > 0)
                plot.table.rows.push_back({name, {}});
            continue;
        }
        std::vector<double> values = plot.samples().at(scenario, row).values;
        for (double& value : values)
            plot.table.rows.push_back({name, value /= scale.value_or(1)});
        addBox(axes, row, values, reading.summary,
               mixed(colours().surface, plot.styles[row].colour, reading.missed() ? 0 : 0.3));
        addDots(plot, axes, row, std::move(values));
        addMedian(axes, row, reading.summary.median);
    }
    if (missed) {
        QCPAxis* opposite = plot.settings.vertical ? plot.chart.xAxis2 : plot.chart.yAxis2;
        nameTicks(opposite, fractions);
        opposite->setRange(axes.names->range());
        opposite->setRangeReversed(axes.names->rangeReversed());
        opposite->setTickLabelFont(smallerFont(plot.chart));
        opposite->setVisible(true);
        plot.noteFractions();
    }
    plot.addReference(axes.names, axes.values);
    plot.addLowerBound(axes.names, axes.values);
    fitAxis(axes.values, plot.measure());
}

void plotBars(Plot& plot)
{
    const bool rates = plot.showsSuccess();
    const Samples& samples = plot.samples();
    const bool grouped = plot.panel.scenario == kNone;
    const int count = plot.algorithmCount();
    std::vector<int> scenarios(grouped ? samples.scenarios().size() : 1);
    std::iota(scenarios.begin(), scenarios.end(), grouped ? 0 : plot.panel.scenario);
    tabulateBars(plot, scenarios);
    if (grouped && differInScale(plot.evidence.statistics))
        plot.preferRelativeToBest();
    const NamedAxes axes = nameRows(plot, grouped ? samples.scenarios() : samples.algorithms());
    const double width = grouped ? 0.82 / count : 0.65;
    std::vector<BarLabel> labels;
    for (int algorithm = 0; algorithm < count; ++algorithm) {
        const QColor colour = plot.styles[algorithm].colour;
        const std::array bars{addBars(axes, width, colour, false), addBars(axes, width, colour, true)};
        std::array<std::vector<Summary>, 2> summaries;
        bars[0]->setName(qs(samples.algorithms()[algorithm]));
        if (grouped)
            bars[0]->addToLegend();
        for (const int scenario : scenarios) {
            const Reading reading = plot.read({{scenario, algorithm}});
            const double key = grouped ? scenario + (algorithm - (count - 1) / 2.0) * width : algorithm;
            const bool pale = reading.missed() && !rates && !plot.settings.greyscale;
            if (reading.summary.n > 0) {
                bars[pale]->addData(key, reading.summary.mean);
                summaries[pale].push_back(reading.summary);
            }
            if (reading.missed() || (rates && reading.runs > 0)) {
                labels.push_back(
                    {key, std::max(reading.summary.mean, reading.summary.ciHigh), reading.fraction(), colour});
                plot.noteFractions();
            }
        }
        for (const bool pale : {false, true}) {
            // Darker, or half of it would be lost in the bar.
            showIntervals(new QCPErrorBars(axes.names, axes.values), bars[pale], summaries[pale],
                          mixed(colour, colours().text, 0.6));
        }
    }
    plot.addReference(axes.names, axes.values);
    fitAxis(axes.values, plot.measure(), true);
    if (rates)
        axes.values->setRange(0, 102);
    if (labels.empty())
        return;
    axes.values->setRangeUpper(axes.values->range().upper + 0.16 * axes.values->range().size());
    plot.paint("axes", false, [axes, labels, font = smallerFont(plot.chart)](QPainter& painter) {
        paintBarLabels(painter, axes, labels, font);
    });
}

void plotSuccess(Plot& plot)
{
    plot.showSuccess();
    if (plot.panel.sweeps.empty())
        return plotBars(plot);
    plotSweep(plot);
}

} // namespace cloudloom
