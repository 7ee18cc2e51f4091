#include "engine/experiment/stored_samples.h"

#include "engine/comparison/standings.h"
#include "engine/experiment/records.h"
#include "engine/experiment/results.h"
#include "engine/run/fairness.h"
#include "engine/run/registry.h"
#include "model/store/store.h"
#include "model/store/trials.h"

#include <ranges>

namespace cloudloom {
namespace {

/// All that tells two runs of an algorithm on one problem apart, but for the seed.
Arguments distinguishingSettings(const Result& run)
{
    Arguments all = run.settings.arguments;
    all.insert({{"evaluations", static_cast<double>(run.settings.evaluations)},
                {"timeLimit", run.settings.timeLimit},
                {"recovery", std::string(recoveryChoices()[static_cast<int>(run.settings.recovery)].key)},
                {"replications", static_cast<double>(run.settings.replications)},
                {"cloudloom.version", run.programVersion}});
    return all;
}

/// With those parts of the problem in which the runs differ: under another deadline, it is another problem.
std::string problemName(const Result& run, const std::vector<Result>& runs)
{
    const auto varies = [&](auto RunSettings::* part) {
        return std::ranges::any_of(runs,
                                   [&](const Result& other) { return other.settings.*part != run.settings.*part; });
    };
    Names parts;
    if (varies(&RunSettings::objective))
        parts.push_back(run.settings.objective);
    if (varies(&RunSettings::deadline) && run.settings.deadline != kAbsent)
        parts.push_back("deadline=" + valueText(run.settings.deadline));
    if (varies(&RunSettings::budget) && run.settings.budget != kAbsent)
        parts.push_back("budget=" + valueText(run.settings.budget));
    return parts.empty() ? run.scenarioName : Text::tr("%1 (%2)").arg(run.scenarioName, join(parts));
}

/// Names each kind of run by its algorithm and by those settings in which the kinds of that algorithm differ.
Names namesOfKinds(const std::vector<std::pair<std::string, Arguments>>& kinds)
{
    Names names;
    for (const auto& kind : kinds) {
        Arguments own = kind.second;
        std::erase_if(own, [&](const auto& setting) {
            return valueText(setting.second).empty() || std::ranges::all_of(kinds, [&](const auto& other) {
                       return other.first != kind.first || std::ranges::count(other.second, setting) > 0;
                   });
        });
        names.push_back(own.empty() ? kind.first : Text::tr("%1 (%2)").arg(kind.first, settingsLine(own)));
    }
    makeDistinct(names);
    return names;
}

template <class Key>
int positionOf(std::vector<Key>& keys, const Key& key)
{
    const auto position = std::ranges::find(keys, key) - keys.begin();
    if (position == std::ssize(keys))
        keys.push_back(key);
    return static_cast<int>(position);
}

Samples samplesOfRuns(Store& store, const std::vector<Result>& runs,
                      const std::map<std::int64_t, std::int64_t>& scenarioOf, const std::string& measureId)
{
    const std::string& firstObjective = runs.front().settings.objective;
    const bool oneObjective =
        std::ranges::all_of(runs, [&](const Result& run) { return run.settings.objective == firstObjective; });
    const Measure measure = findMeasure(measureId, firstObjective);
    const bool constrained = std::ranges::any_of(runs, [](const Result& run) { return hasLimits(run.settings); });
    const auto onServices = std::ranges::count_if(
        runs, [](const Result& run) { return serviceOutcomeOf(run.answer()->metrics).has_value(); });
    const WorkScope ofAll = onServices == 0 ? WorkScope::Tasks : WorkScope::Services;
    measure.require(false, constrained, onServices == 0 || onServices == std::ssize(runs) ? ofAll : WorkScope::Both);
    Samples samples;
    std::map<std::tuple<std::int64_t, std::string, double, double>, int> scenarios;
    Names scenarioNames;
    std::vector<bool> drawn;
    std::vector<std::pair<std::string, Arguments>> kinds;
    std::map<std::pair<int, int>, std::map<std::uint64_t, RunFigures>> cells;
    for (const Result& run : runs) {
        const RunSettings& settings = run.settings;
        const auto [scenario, fresh] = scenarios.try_emplace(
            {scenarioOf.at(run.id), settings.objective, settings.deadline, settings.budget}, scenarios.size());
        if (fresh) {
            scenarioNames.push_back(problemName(run, runs));
            drawn.push_back(store.load(run.id).problem->scenario().uncertainty.isRandom());
        }
        const int kind = positionOf(kinds, {settings.algorithm, distinguishingSettings(run)});
        if (RunFigures figures(run); measure.of(figures))
            cells[{scenario->second, kind}].try_emplace(settings.seed, std::move(figures));
        if (kinds.size() > Samples::kMostAlgorithms || scenarios.size() > Samples::kMostScenarios)
            break;
    }
    makeDistinct(scenarioNames);
    measure.describe(samples, constrained);
    if (!oneObjective && measure.id == kObjectiveMeasure) {
        if (std::ranges::any_of(runs,
                                [&](const Result& run) { return maximises(run.settings) != measure.largerIsBetter; }))
            throw InputError(Text::tr("Some of these runs maximise their objective and others minimise it, so their "
                                      "values cannot be ranked together. Choose a metric as the measure."));
        samples.measure = Samples().measure;
        samples.convertibleUnit.reset();
    }
    for (const std::string& name : scenarioNames)
        samples.scenario(name);
    for (const std::string& name : namesOfKinds(kinds))
        samples.algorithm(name);
    for (const auto& [cell, bySeed] : cells) {
        Sample& sample = samples.at(cell.first, cell.second);
        const auto& [id, settings] = kinds[cell.second];
        const auto algorithm = std::ranges::find(algorithms(), id, &Algorithm::id);
        sample.deterministic = !drawn[cell.first] && algorithm != algorithms().end() &&
                               !algorithm->with(settings).random && measure.repeatable() &&
                               settings.at("timeLimit") == FieldValue(kAbsent);
        for (const auto& [seed, run] : bySeed) {
            if (!sample.deterministic || sample.runs() == 0)
                sample.add(measure.of(run).value_or(0), measure.excessOf(run),
                           drawn[cell.first] ? std::optional(seed) : std::nullopt);
            if (const auto outcome = serviceOutcomeOf(run.metrics))
                sample.outcomes.push_back(*outcome);
            for (const std::string& caveat : run.caveats)
                samples.addCaveat(cell.first, cell.second, caveat);
        }
    }
    if (std::ranges::any_of(runs, [](const Result& run) { return run.settings.replications > 1; }))
        samples.generalCaveats.push_back(Text::tr("Of a run with replications, only the first counts here."));
    std::set<std::string> releases;
    for (int kind = 0; kind < std::ssize(kinds); ++kind) {
        const auto& [id, settings] = kinds[kind];
        if (foresightKnown({id, settings}))
            samples.knowsFuture[kind] = knowsFuture({id, settings});
        // Without the digest of an external program.
        const std::string version = valueText(settings.at("cloudloom.version"));
        releases.insert(version.substr(0, version.find('.', version.find('+'))));
    }
    if (releases.size() > 1) {
        samples.generalCaveats.push_back(Text::tr("The runs were made by different versions of Cloudloom: %1.")
                                             .arg(listed({releases.begin(), releases.end()})));
    }
    return samples;
}

} // namespace

Samples samplesInDatabase(const std::string& path, const std::string& measure)
{
    TrialStore store(path);
    const auto designs = storedDesigns(store, path);
    const std::string measureId =
        !measure.empty() ? measure : (designs.empty() ? kObjectiveMeasure : designs.back()->measures.front());
    const std::map<std::int64_t, std::int64_t> scenarioOf = store.scenariosOfRuns();
    // An experiment that holds every run knows their names, and which are missing.
    std::map<std::int64_t, std::pair<std::shared_ptr<const Design>, Trial>> places;
    for (const auto& design : designs | std::views::reverse) {
        const ExperimentResults results = loadResults(store, design);
        if (results.runs.size() == scenarioOf.size() && !scenarioOf.empty())
            return results.samples(findMeasure(measureId, design->objective));
        for (const auto& [trial, run] : results.runs)
            places[run.run] = {design, trial};
    }

    Store all(path);
    std::vector<Result> runs = all.list();
    const auto others = std::erase_if(runs, [&](const Result& run) {
        return run.status != RunStatus::Finished || !run.answer() || !findMetric(run.answer()->metrics, "makespan") ||
               !scenarioOf.contains(run.id);
    });
    if (runs.empty())
        throw InputError(Text::tr("%1 holds no finished run.").arg(path));
    // Threads finish in any order, which must not decide the order of the algorithms.
    std::ranges::stable_sort(runs, {}, [&](const Result& run) {
        const auto place = places.find(run.id);
        if (place == places.end())
            return std::pair(std::ssize(designs), Trial{});
        const auto design = std::ranges::find(designs, place->second.first);
        return std::pair(design - designs.begin(), place->second.second);
    });
    Samples samples = samplesOfRuns(all, runs, scenarioOf, measureId);
    if (others > 0)
        samples.generalCaveats.push_back(
            Text::tr("Runs that gave no finished schedule, which are left out: %1.").arg(others));
    if (designs.size() > 1) {
        samples.warnings.push_back(
            Text::tr("The database holds %1 experiments, which are taken together. --experiment N takes one.")
                .arg(designs.size()));
    }
    return samples;
}

} // namespace cloudloom
