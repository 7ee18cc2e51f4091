#pragma once

#include "ui/charts/series_style.h"
#include "ui/experiments/plots.h"
#include "ui/export/figure_style.h"

#include <QPainter>

// The plots, and the strokes that they share.

namespace cloudloom {

/// A scenario and an algorithm.
using PlotCell = std::pair<int, int>;

/// What one bar or point shows.
struct Reading {
    /// Of the feasible runs.
    Summary summary;
    int feasible = 0;
    int runs = 0;

    bool missed() const { return feasible < runs; }
    /// Such as "12/30".
    QString fraction() const;
};

/// One panel while it is drawn: what goes in, and what comes out beside the picture.
class Plot {
public:
    Plot(Chart& chart, const Evidence& evidence, const Panel& panel, const PlotSettings& settings,
         const QMap<QString, QString>& names);

    const Samples& samples() const { return evidence.statistics.samples; }
    const Design& design() const { return *evidence.results->design; }
    int algorithmCount() const { return static_cast<int>(samples().algorithms().size()); }
    /// The name as the figure gives it.
    QString shown(const std::string& name);

    /// From now on the values are success rates.
    void showSuccess() { m_success = true; }
    bool showsSuccess() const { return m_success; }
    /// Unless the user has chosen otherwise, and only in the picture.
    void preferRelativeToBest();
    bool relative() const { return m_reference != Reference::None; }
    /// What the scenario's values are divided by. Nothing, with a note, if it lacks the reference.
    std::optional<double> scaleOf(int scenario);
    /// Of the values as they are drawn.
    Measure measure();
    /// Over the runs of one cell, or over the means of several instances.
    Reading read(const std::vector<PlotCell>& cells);

    /// Lets a function paint on a layer of the chart, until that is cleared.
    void paint(const QString& layer, bool clipped, std::function<void(QPainter&)> painting);
    /// Across the whole of `along`.
    static QCPGraph* addLevel(QCPAxis* along, QCPAxis* valueAxis, double value, const QPen& pen);
    /// At the panel's lower bound, unless that is 0.
    void addLowerBound(QCPAxis* along, QCPAxis* valueAxis);
    /// At 1, if the values are relative.
    void addReference(QCPAxis* along, QCPAxis* valueAxis) const;

    /// Each is given once.
    void note(const std::string& text);
    /// For a chart that writes a Reading's fraction beside it.
    void noteFractions();
    /// For any other chart: how many runs of each algorithm are feasible, if some are not.
    void noteMisses();
    /// Makes it a table of means, after these columns. With a deadline or a budget, it counts the runs too.
    void startMeans(Names header);
    void addMean(std::vector<ReportCell> row, const Reading& reading);

    Chart& chart;
    const Evidence& evidence;
    const Panel& panel;
    const PlotSettings& settings;
    /// By algorithm.
    std::vector<SeriesStyle> styles;

    ReportTable table;
    Names notes;
    /// The note that noteMisses() made of the counts.
    std::string counts;
    /// Those that it has shown.
    QStringList ownNames;
    std::vector<std::unique_ptr<QCPLayerable>> paintings;
    /// Its names lie along one axis, which may be either.
    bool turns = false;
    /// It is one of the two charts of success and cost. Their sweep's values are evenly spaced, since tight deadlines
    /// lie close together, and the cost needs no fractions.
    bool ofSuccessAndCost = false;

private:
    enum class Reference { None, Best, Bound, Algorithm };

    double lowerBoundOf(int scenario) const;

    const QMap<QString, QString>& m_names;
    Reference m_reference = Reference::None;
    int m_referenceAlgorithm = kNone;
    bool m_success = false;
};

/// Whether the evidence's measure is the one that its runs' lower bounds are for.
bool hasLowerBound(const Evidence& evidence);
/// Other people's results have only the title of their column.
Measure measureOf(const Evidence& evidence);

void plotBoxes(Plot& plot);
void plotBars(Plot& plot);
void plotSuccess(Plot& plot);
void plotCriticalDifference(Plot& plot);
void plotProfile(Plot& plot);
void plotSweep(Plot& plot);
void plotSuccessAndCost(Plot& plot);
void plotHeatMap(Plot& plot);
void plotConvergence(Plot& plot);
void plotCostAndMakespan(Plot& plot);
void plotFronts(Plot& plot);
void plotEnergyAndSla(Plot& plot);

std::vector<Panel> sweepPanels(const Evidence& evidence);
std::vector<Panel> heatMapPanels(const Evidence& evidence);

/// Labels the axis, and makes it show all that is plotted along it, with a margin.
void fitAxis(QCPAxis* axis, const std::string& title, bool fromZero = false);
/// The same for a measure. One in seconds gets a time axis, whose unit a figure may choose.
void fitAxis(QCPAxis* axis, const Measure& measure, bool fromZero = false);
/// Puts each name at its position.
void nameTicks(QCPAxis* axis, const QMap<double, QString>& names);
/// Gives the bars the 95% interval of each point of the plottable, which must be in the order of their keys.
void showIntervals(QCPErrorBars* bars, QCPAbstractPlottable* points, const std::vector<Summary>& summaries,
                   const QColor& colour);
/// For the fractions beside bars and points.
QFont smallerFont(const Chart& chart);

} // namespace cloudloom
