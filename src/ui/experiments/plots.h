#pragma once

#include "engine/experiment/results.h"
#include "engine/statistics/statistics.h"

namespace cloudloom {

class Chart;

/// What charts and tables show: the statistics of one measure and, if they are an experiment's, its runs.
struct Evidence {
    explicit Evidence(Samples samples) : statistics(analyse(std::move(samples))) {}
    /// An empty `measure` takes the one that the experiment counts by.
    Evidence(std::shared_ptr<const ExperimentResults> runs, const std::string& measure);

    /// A copy that names its measure in the language that is spoken now, and that no later run changes.
    Evidence reworded() const;

    std::shared_ptr<const ExperimentResults> results;
    std::string measureId = kObjectiveMeasure;
    Statistics statistics;
};

/// One of the pictures that a kind of plot can give.
struct Panel {
    std::string title;
    /// kNone stands for all.
    int scenario = kNone;
    std::string sweep;
};

struct PlotKind {
    std::string id;
    Text title;
    /// Why there is nothing to show.
    Text whenEmpty;
    bool followsMeasure;
    std::vector<Panel> (*panels)(const Evidence&);
    /// Draws on a cleared chart, and returns the data that it drew.
    ReportTable (*plot)(Chart&, const Evidence&, const Panel&);
};

const std::vector<PlotKind>& plotKinds();

} // namespace cloudloom
