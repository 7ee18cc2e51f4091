#pragma once

#include "model/result/result.h"

// The figures of one run, for code that includes no Qt header. They need an application that can draw.

namespace cloudloom {

Names runChartIds();
Names figurePresetIds();
/// The settings of a figure, with the first preset's values.
std::vector<Parameter> figureParameters();

struct RunFigure {
    std::string chart;
    /// Of the result's solutions.
    int solution = 0;
    /// For the Gantt chart: type, user, vm or task. Anything else leaves it to the chart.
    std::string colourBy;
    std::string preset;
    /// Those of figureParameters() that differ from the preset's.
    Arguments settings;
    /// For the racks. Nothing is the end of the run.
    std::optional<double> time;
    /// The id of a VM that the charts of hosts follow.
    std::string vm;
};

/// The Gantt chart or, for services, the chart that takes its place.
const char* mainChartOf(const Result& result);

/// Whether the chart is a drawing of the scenario, which needs no run.
bool isDiagram(const std::string& chart);

/// The figure or its data, by the file's ending. Returns any warnings. Throws InputError, also if the run has nothing
/// for this chart.
Names writeRunFigure(const Result& result, const RunFigure& figure, const std::string& path);
/// The same for a diagram. A workflow's tasks have the colours of `vms`, by entry, if there are any.
Names writeDiagram(const Scenario& scenario, const RunFigure& figure, const std::string& path,
                   const std::vector<int>& vms = {});

} // namespace cloudloom
