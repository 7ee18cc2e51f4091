#include "engine/experiment/stored_samples.h"

#include "engine/algorithms/algorithm.h"
#include "engine/experiment/results.h"
#include "model/store/store.h"
#include "model/store/trials.h"

namespace cloudloom {
namespace {

/// All that tells two runs of an algorithm apart, but for the seed and the objective.
Arguments distinguishingSettings(const RunSettings& settings)
{
    Arguments all = settings.arguments;
    all.insert({{"evaluations", static_cast<double>(settings.evaluations)},
                {"timeLimit", settings.timeLimit},
                {"deadline", settings.deadline},
                {"budget", settings.budget}});
    return all;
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

Samples samplesOfRuns(const std::vector<Result>& runs, const std::map<std::int64_t, std::int64_t>& scenarioOf,
                      const std::string& measureId)
{
    const std::string& firstObjective = runs.front().settings.objective;
    const bool oneObjective =
        std::ranges::all_of(runs, [&](const Result& run) { return run.settings.objective == firstObjective; });
    const Measure measure = findMeasure(measureId, firstObjective);
    std::map<std::pair<std::int64_t, std::string>, int> scenarios;
    Names scenarioNames;
    std::vector<std::pair<std::string, Arguments>> kinds;
    std::map<std::pair<int, int>, std::map<std::uint64_t, double>> cells;
    for (const Result& run : runs) {
        const RunSettings& settings = run.settings;
        const auto [scenario, fresh] =
            scenarios.try_emplace({scenarioOf.at(run.id), settings.objective}, scenarios.size());
        if (fresh)
            scenarioNames.push_back(oneObjective ? run.scenarioName
                                                 : Text::tr("%1 (%2)").arg(run.scenarioName, settings.objective));
        const int kind = positionOf(kinds, {settings.algorithm, distinguishingSettings(settings)});
        if (const auto value = measure.of({run, 0}))
            cells[{scenario->second, kind}].try_emplace(settings.seed, *value);
        if (kinds.size() > Samples::kMostAlgorithms)
            break;
    }
    makeDistinct(scenarioNames);
    Samples samples;
    if (oneObjective || measure.id != kObjectiveMeasure)
        samples.measure = measure.title();
    samples.largerIsBetter = measure.largerIsBetter;
    for (const std::string& name : scenarioNames)
        samples.scenario(name);
    for (const std::string& name : namesOfKinds(kinds))
        samples.algorithm(name);
    for (const auto& [cell, bySeed] : cells) {
        Sample& sample = samples.at(cell.first, cell.second);
        std::ranges::copy(std::views::values(bySeed), std::back_inserter(sample.values));
        const auto& [id, settings] = kinds[cell.second];
        const auto algorithm = std::ranges::find(algorithms(), id, &Algorithm::id);
        sample.deterministic = algorithm != algorithms().end() && !algorithm->with(settings).random &&
                               measure.repeatable() && settings.at("timeLimit") == FieldValue(kAbsent);
        if (sample.deterministic)
            sample.values.resize(1);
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

    std::vector<Result> runs = Store(path).list();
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
    Samples samples = samplesOfRuns(runs, scenarioOf, measureId);
    if (others > 0)
        samples.warnings.push_back(
            Text::tr("Runs that gave no finished schedule, which are left out: %1.").arg(others));
    if (designs.size() > 1) {
        samples.warnings.push_back(
            Text::tr("The database holds %1 experiments, which are taken together. --experiment N takes one.")
                .arg(designs.size()));
    }
    return samples;
}

} // namespace cloudloom
