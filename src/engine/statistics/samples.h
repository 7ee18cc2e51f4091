#pragma once

#include "engine/statistics/service_outcome.h"
#include "model/base/field.h"

#include <set>

namespace cloudloom {

/// A table of runs has it if more is better in its column "value".
inline constexpr const char* kLargerIsBetterColumn = "largerIsBetter";

enum class Unit;

/// The runs of one algorithm on one scenario.
struct Sample {
    /// Of the runs that keep the deadline and the budget.
    std::vector<double> values;
    /// Its one run is what every seed would give.
    bool deterministic = false;
    /// The constraintExcess() of each other run.
    std::vector<double> misses;
    struct Drawn {
        double value;
        double excess;
    };
    /// Under uncertainty, all runs again, by the seed of their draw. Any algorithm meets the same luck under it.
    std::map<std::uint64_t, Drawn> draws;
    /// Of each run on services, whatever the measure.
    std::vector<ServiceOutcome> outcomes;

    void add(double value, double excess, std::optional<std::uint64_t> draw = {});
    int runs() const { return static_cast<int>(values.size() + misses.size()); }
    /// The share of its runs that are feasible; 0 if it has no runs.
    double successRate() const { return values.empty() ? 0 : static_cast<double>(values.size()) / runs(); }
};

/// One measure of some algorithms on some scenarios, both in the order in which they were first named.
class Samples {
public:
    static constexpr int kMostAlgorithms = 200;
    static constexpr int kMostScenarios = 10'000;

    /// Each gives the index of a name, which it adds if it is new. Throws InputError past the limit.
    int scenario(const std::string& name);
    int algorithm(const std::string& name);
    Sample& at(int scenario, int algorithm) { return m_samples[{scenario, algorithm}]; }
    /// An empty one if it has no values.
    const Sample& at(int scenario, int algorithm) const;

    /// Some runs are draws of an uncertainty.
    bool anyDrawn() const;
    /// Some runs are on services.
    bool ofServices() const;
    /// Over the runs on one scenario or, with kNone, over the scenarios on which every algorithm has some.
    std::optional<ServiceOutcome> meanOutcomeOf(int scenario, int algorithm) const;
    /// With large energies in kWh, and the like.
    Samples forReaders() const;

    const Names& scenarios() const { return m_scenarios.names; }
    const Names& algorithms() const { return m_algorithms.names; }

    /// Notes what a reader must know of a run that is in the samples, such as that tasks were rejected.
    /// The weightiest comes first, since a caption has room for few.
    void addCaveat(int scenario, int algorithm, const std::string& text);
    /// Those of one scenario. One that holds for only some algorithms starts with their names.
    Names caveatsOn(int scenario) const;
    /// The general ones, and then those of all scenarios, each once and with the scenarios for which it holds.
    /// Every scenario's first comes before any second.
    Names caveats() const;

    /// What the values are, with the unit: "Makespan (s)".
    std::string measure = Text::tr("Value");
    bool largerIsBetter = false;
    /// The measure without its unit, and that unit if forReaders() may choose another.
    std::string label;
    std::optional<Unit> convertibleUnit;
    /// What forReaders() has divided the values by, and the symbol of that unit.
    double unitSize = 1;
    std::string unitSymbol;
    /// Some run has a deadline or a budget.
    bool constrained = false;
    /// Each value is 100 for a run that keeps its limits, and 0 for one that does not.
    bool ofSuccess = false;
    /// By algorithm, where that is known: whether it sees the stated run times and later arrivals.
    std::map<int, bool> knowsFuture;
    /// Caveats on the whole comparison, such as that runs are missing or were left out.
    Names generalCaveats;
    /// How the input was read.
    Names warnings;

private:
    struct Axis {
        Names names;
        std::map<std::string, int> indexes;

        int indexOf(const std::string& name, int limit, Text pastLimit);
    };

    struct Caveat {
        /// Among those of its scenario.
        std::size_t position;
        std::set<int> algorithms;
    };

    Axis m_scenarios;
    Axis m_algorithms;
    std::map<std::pair<int, int>, Sample> m_samples;
    /// By scenario and text.
    std::map<int, std::map<std::string, Caveat>> m_caveats;
};

/// Such as "a, b and c". A long list ends in a count.
std::string listed(Names names);

} // namespace cloudloom
