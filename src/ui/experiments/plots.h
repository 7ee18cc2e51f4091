#pragma once

#include "engine/experiment/results.h"
#include "engine/statistics/statistics.h"

namespace cloudloom {

class Plot;

/// What charts and tables show: the statistics of one measure and, if they are an experiment's, its runs.
struct Evidence {
    explicit Evidence(const Samples& samples) : statistics(analyse(samples.forReaders())) {}
    /// An empty `measure` takes the one that the experiment counts by.
    Evidence(std::shared_ptr<const ExperimentResults> runs, const std::string& measure);

    /// A copy that names its measure in the language that is spoken now, and that no later run changes.
    Evidence reworded() const;
    bool ofServices() const;

    std::shared_ptr<const ExperimentResults> results;
    std::string measureId = kObjectiveMeasure;
    Statistics statistics;
};

/// One of the pictures that a kind of plot can give.
struct Panel {
    std::string title;
    /// The title, without what the axes say.
    std::string subject;
    /// The same in every language.
    std::string id;
    /// kNone stands for all. With a sweep, it is one of those that the picture joins.
    int scenario = kNone;
    /// The settings along its axes, if it has any.
    Names sweeps;
    /// If it shows only one algorithm.
    int variant = kNone;
};

struct PlotKind {
    std::string id;
    Text title;
    /// How to read it, for a caption.
    Text explanation;
    /// Why there is nothing to show.
    Text whenEmpty;
    std::vector<Panel> (*panels)(const Evidence&);
    /// Draws on a cleared chart, and fills the table with what it drew.
    void (*plot)(Plot&);
    bool followsMeasure = true;
    /// Its values can be shown relative to a reference.
    bool relates = false;
    /// If it has any, it shows these side by side, whichever measure is chosen.
    Names measures;
    WorkScope scope = WorkScope::Both;
};

constexpr const char* kSuccessAndCostPlot = "success-cost";
constexpr const char* kEnergyAndSlaPlot = "energy-sla";

const std::vector<PlotKind>& plotKinds();

} // namespace cloudloom
