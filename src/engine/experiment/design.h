#pragma once

#include "engine/analysis/factors.h"
#include "engine/experiment/experiment.h"
#include "engine/experiment/measures.h"
#include "model/result/result.h"

#include <functional>

namespace cloudloom {

/// An input at one point of the sweeps that apply to it.
struct Case {
    int input;
    /// By Sweep::setting.
    Arguments swept;
    std::string name;
    /// Stands for its scenario's content and its factors. Empty until the scenario has been built.
    std::string key;
    /// From reading and building it. They are stored with its runs.
    Names caveats;
    /// From the sweeps, or else from the experiment's settings.
    Factors factors;
    /// Each seed is one draw of its uncertainty. Until it has been built, this knows nothing of what files hold.
    bool drawn = false;
};

/// Ends the key of a case that is drawn, so that a database tells that without reading a scenario.
constexpr const char* kDrawnKeyEnding = "-drawn";

/// An entrant at one point of the sweeps that apply to it.
struct Variant {
    int entrant;
    Arguments swept;
    std::string name;
    /// Stands for its settings.
    std::string key;
    RunSettings settings;
    /// The algorithm draws no random numbers of its own.
    bool deterministic;
    /// The versionOfCode() that makes its runs. Empty until the experiment is prepared.
    std::string version;
};

/// One run of an experiment. Seeds count from 1.
struct Trial {
    int scenario;
    int variant;
    int seed;

    auto operator<=>(const Trial&) const = default;
};

/// Shard `index` of `count`, from 1.
struct Shard {
    int index = 1;
    int count = 1;
};

/// An experiment that is checked and multiplied out.
struct Design {
    /// Throws InputError with what is missing or wrong. It reads no file.
    explicit Design(Experiment draft);

    std::int64_t trialCount() const;
    /// Seed after seed, so that all cells fill evenly. Every shard gets its share of each cell.
    std::vector<Trial> trials(Shard shard = {}) const;
    /// Alike wherever and in whichever experiment the same run is made.
    std::string keyOf(Trial trial) const;
    /// Every seed would give the same run.
    bool deterministic(int scenario, int variant) const
    {
        return variants[variant].deterministic && !cases[scenario].drawn;
    }
    int seedsOf(int scenario, int variant) const { return deterministic(scenario, variant) ? 1 : seeds; }
    bool anyDrawn() const { return std::ranges::any_of(cases, &Case::drawn); }
    /// Throws InputError past the limit.
    void requireFewEnoughTrials() const;

    /// It has a deadline or a budget, or a factor for one.
    bool constrained() const;
    /// Those that its runs have.
    std::vector<Measure> possibleMeasures() const;

    /// The name, leaving out the sweep `except`.
    std::string nameOf(const Case& scenario, const std::string& except = {}) const;
    std::string nameOf(const Variant& variant, const std::string& except = {}) const;

    Experiment experiment;
    int seeds = 0;
    std::int64_t evaluations = 0;
    std::string objective;
    /// Both while neither its scenarios nor its algorithms tell.
    WorkScope work = WorkScope::Both;
    /// Ids of measures; the first is the one that counts.
    Names measures;
    /// For every scenario. Nothing leaves each its own.
    std::optional<EdgeData> edgeData;
    bool mixesKinds = false;
    /// The settings of its first Pareto search, in whose objectives all fronts are measured.
    std::optional<RunSettings> paretoSearch;
    Names inputNames;
    Names entrantNames;
    std::vector<Case> cases;
    std::vector<Variant> variants;

    // Both are there once it has been prepared, or loaded from a database.

    /// Of its record in a database.
    std::string key;
    /// The experiment with the scenarios that its runs had in place of any path. Throws InputError.
    std::function<Experiment()> asRun;
};

} // namespace cloudloom
