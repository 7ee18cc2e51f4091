#pragma once

#include "ui/charts/chart.h"
#include "ui/experiments/plots.h"

// The plots, and the strokes that they share.

namespace cloudloom {

ReportTable plotBoxes(Chart& chart, const Evidence& evidence, const Panel& panel);
ReportTable plotBars(Chart& chart, const Evidence& evidence, const Panel& panel);
ReportTable plotCriticalDifference(Chart& chart, const Evidence& evidence, const Panel& panel);
ReportTable plotSweep(Chart& chart, const Evidence& evidence, const Panel& panel);
ReportTable plotConvergence(Chart& chart, const Evidence& evidence, const Panel& panel);
ReportTable plotCostAndMakespan(Chart& chart, const Evidence& evidence, const Panel& panel);

std::vector<Panel> sweepPanels(const Evidence& evidence);

/// Labels the axis, and makes it show all that is plotted along it, with a margin.
void fitAxis(QCPAxis* axis, const std::string& title, bool fromZero = false);
/// The same for a measure. One in seconds gets a time axis, whose unit a figure may choose.
void fitAxis(QCPAxis* axis, const Measure& measure, bool fromZero = false);
/// Other people's results have only the title of their column.
Measure measureOf(const Evidence& evidence);
/// Puts each name at its position.
void nameTicks(QCPAxis* axis, const QMap<double, QString>& names);
/// The 95% interval of each point of the plottable, which must be in the order of their keys.
void addIntervals(QCPAbstractPlottable* points, const std::vector<Summary>& summaries);
/// Across the whole of `along`, at the scenario's lower bound. It draws nothing for a bound of 0.
void addLowerBound(const Evidence& evidence, int scenario, QCPAxis* along, QCPAxis* valueAxis);

} // namespace cloudloom
