#pragma once

#include "model/formats/import_parameters.h"
#include "model/result/result.h"

#include <iterator>

namespace cloudloom {

/// A file of any importable kind, or a scenario that the experiment carries itself, or nothing.
struct Source {
    /// Absolute.
    std::string file;
    std::shared_ptr<const Scenario> scenario;

    bool empty() const { return file.empty() && !scenario; }
};

struct GeneratorStep {
    std::string id;
    Arguments arguments;
    std::uint64_t seed = 1;
    /// For a generator that takes workflows.
    std::vector<Source> sources;
};

/// One scenario of an experiment, before the sweeps multiply it.
struct ExperimentInput {
    /// Empty takes the source's own.
    std::string name;
    Source source;
    std::vector<GeneratorStep> generators;
    /// What the import said, where the source was converted from another file.
    Names caveats;
};

/// One algorithm of an experiment, before the sweeps multiply it.
struct Entrant {
    std::string algorithm;
    /// Only those that were set.
    Arguments arguments;
    /// Empty takes usualName().
    std::string name;
};

struct Sweep {
    /// "tasks", "vms", "clusters", "deadline-factor", "budget-factor", "instance", "variation", "mean-time-between",
    /// "checkpoint-interval", GENERATOR.PARAMETER or ALGORITHM.PARAMETER.
    std::string setting;
    std::vector<FieldValue> values;
};

/// Scenarios x algorithms x sweeps x seeds, as the user set them up. It may be an incomplete draft.
struct Experiment {
    std::string name;
    std::string description;
    /// Those of experimentParameters() and of importParameters() that were set.
    Arguments settings;
    Arguments import;
    /// Replaces the platform of every input.
    Source platform;
    std::vector<ExperimentInput> inputs;
    std::vector<Entrant> entrants;
    std::vector<Sweep> sweeps;
    /// The settings of its figures, as they were tuned, by figure. No run depends on them.
    std::map<std::string, Arguments> figures;
    /// The version that made the runs which it repeats. Empty for any other experiment.
    std::string madeWith;
};

/// The input's own source, and then those of its generators.
template <class Input>
auto sourcesOf(Input& input)
{
    std::vector sources{&input.source};
    for (auto& step : input.generators) {
        for (auto& source : step.sources)
            sources.push_back(&source);
    }
    return sources;
}

/// Those of all its inputs, without the platform.
template <class AnyExperiment>
auto inputSourcesOf(AnyExperiment& experiment)
{
    std::vector<decltype(&experiment.platform)> sources;
    for (auto& input : experiment.inputs)
        std::ranges::copy(sourcesOf(input), std::back_inserter(sources));
    return sources;
}

/// The three ways in which an experiment can give a deadline or a budget, of which it may use one.
struct LimitKeys {
    const char* absolute;
    const char* factor;
    const char* sweep;
};
constexpr LimitKeys kDeadlineKeys{"deadline", "deadlineFactor", "deadline-factor"};
constexpr LimitKeys kBudgetKeys{"budget", "budgetFactor", "budget-factor"};

constexpr const char* kVariationSweep = "variation";
constexpr const char* kFailureSweep = "mean-time-between";
constexpr const char* kCheckpointSweep = "checkpoint-interval";

Parameter recoveryParameter();
/// Of arguments that have been resolved with recoveryParameter().
Recovery recoveryIn(const Arguments& arguments);
Parameter deadlineFactorParameter();
Parameter budgetFactorParameter();
const std::vector<Parameter>& experimentParameters();
/// Without those that have their initial values.
Arguments changedArguments(const std::vector<Parameter>& parameters, Arguments arguments);

/// The name under which it shows before its source has been read.
std::string shownName(const ExperimentInput& input);
/// The name under which it shows unless it has its own: the algorithm's id, or its script's name.
std::string usualName(const Entrant& entrant);
/// What an input has before any file is read. Nothing if a file may bring some.
std::optional<Uncertainty> knownUncertainty(const Experiment& experiment, const ExperimentInput& input);
/// Those that start a command.
std::vector<Entrant> commandEntrants(const Experiment& experiment);
/// Such as "population=50, elitism=false". A script's text appears as a short digest.
std::string settingsLine(const Arguments& arguments);
/// Gives the second and later of equal names a number.
void makeDistinct(Names& names);

} // namespace cloudloom
