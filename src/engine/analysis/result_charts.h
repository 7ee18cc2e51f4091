#pragma once

#include "model/problem/problem.h"
#include "model/result/schedule.h"

#include <string>

namespace cloudloom {

struct Series {
    Text name;
    /// Over time, each value holds from its time to the next; the first time is 0 and the last the makespan.
    /// Per VM, there are no times and one value for each VM.
    std::vector<double> times;
    std::vector<double> values;
    /// Of a type or a VM, in place of the name.
    std::string id;

    std::string label() const { return id.empty() ? name.str() : id; }
};

/// Figures that one schedule gives to a chart.
struct ResultChart {
    enum Kind { OverTime, PerVm };

    std::string id;
    Text title;
    Kind kind;
    /// With the unit.
    Text valueLabel;
    /// Said in place of a chart whose values are all 0.
    Text whenEmpty;
    std::vector<Series> (*series)(const Problem&, const Schedule&);
    /// Its series over time are parts of one total, and are drawn on top of each other.
    bool stacked = false;
    WorkScope scope = WorkScope::Tasks;
};

const std::vector<ResultChart>& resultCharts();
/// Throws InputError, naming the valid ids.
const ResultChart& findResultChart(std::string_view id);

} // namespace cloudloom
