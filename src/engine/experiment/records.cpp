#include "engine/experiment/records.h"

#include "engine/experiment/experiment_file.h"
#include "engine/experiment/sweeps.h"
#include "model/formats/paths.h"
#include "model/store/schema.h"
#include "model/store/trials.h"

namespace cloudloom {
namespace {

Experiment experimentIn(const ExperimentRecord& record, const std::string& path)
{
    Experiment experiment = readExperiment(InputFile{path, record.content});
    // Version 0.1 did not name itself, and had other defaults.
    if (experiment.madeWith.empty()) {
        experiment.settings.try_emplace("edgeData", std::string("keep"));
        for (Entrant& entrant : experiment.entrants)
            keepOldRules(entrant.algorithm, entrant.arguments);
    }
    return experiment;
}

Experiment withStoredSources(Experiment experiment, const std::string& path)
{
    TrialStore store(path);
    for (Source* source : inputSourcesOf(experiment)) {
        if (!source->file.empty())
            *source = {.scenario = std::make_shared<Scenario>(store.scenario(fileNameOf(source->file)))};
    }
    return experiment;
}

/// Version 0.1 kept no sources, but only the scenario of each run, which is past any sweep.
Experiment withScenariosOfRuns(Experiment experiment, const std::vector<Case>& cases, const std::string& path)
{
    experiment.madeWith = "0.1.0";
    const auto isFile = [](const Source* source) { return !source->file.empty(); };
    if (experiment.platform.file.empty() && std::ranges::none_of(inputSourcesOf(experiment), isFile))
        return experiment;
    experiment.import.clear();
    experiment.platform = {};
    experiment.inputs.clear();
    std::erase_if(experiment.sweeps,
                  [](const Sweep& sweep) { return findSweepTarget(sweep.setting).kind != SweepTarget::OfAlgorithm; });
    TrialStore store(path);
    for (const Case& each : cases) {
        if (std::optional<Scenario> scenario = store.scenarioOfTrials(each.key))
            experiment.inputs.push_back({each.name, {.scenario = std::make_shared<Scenario>(std::move(*scenario))}});
    }
    return experiment;
}

std::shared_ptr<const Design> designOf(const ExperimentRecord& record, const std::string& path)
{
    const auto design = std::make_shared<Design>(experimentIn(record, path));
    Experiment& experiment = design->experiment;
    if (record.scenarioKeys.size() != design->cases.size() || record.algorithmKeys.size() != design->variants.size() ||
        (!experiment.madeWith.empty() && !experiment.platform.file.empty()))
        throw InputError(Text::tr("%1 is not a database of runs, or is damaged.").arg(path));
    design->key = record.key;
    for (std::size_t index = 0; index < design->cases.size(); ++index) {
        design->cases[index].key = record.scenarioKeys[index];
        design->cases[index].drawn = record.scenarioKeys[index].ends_with(kDrawnKeyEnding);
    }
    for (std::size_t index = 0; index < design->variants.size(); ++index)
        design->variants[index].key = record.algorithmKeys[index];
    design->asRun = [experiment, cases = design->cases, path = absolutePath(path)] {
        return experiment.madeWith.empty() ? withScenariosOfRuns(experiment, cases, path)
                                           : withStoredSources(experiment, path);
    };
    experiment.platform.file.clear();
    for (Source* source : inputSourcesOf(experiment))
        source->file.clear();
    return design;
}

} // namespace

void recordExperiment(TrialStore& store, const Design& design)
{
    Experiment experiment = design.asRun();
    for (const ExperimentRecord& earlier : store.records()) {
        if (earlier.key == design.key && experiment.figures.empty())
            experiment.figures = experimentIn(earlier, {}).figures;
    }
    std::vector<std::shared_ptr<const Scenario>> sources;
    for (const Source* source : inputSourcesOf(experiment)) {
        if (source->scenario)
            sources.push_back(source->scenario);
    }
    store.record(sources, [&](const Names& hashes) {
        auto hash = hashes.begin();
        for (Source* source : inputSourcesOf(experiment)) {
            if (source->scenario)
                *source = {*hash++};
        }
        ExperimentRecord record{design.key, experimentText(experiment)};
        for (const Case& scenario : design.cases)
            record.scenarioKeys.push_back(scenario.key);
        for (const Variant& variant : design.variants)
            record.algorithmKeys.push_back(variant.key);
        return record;
    });
}

void keepFigureSettings(const std::string& database, const Design& design,
                        const std::map<std::string, Arguments>& figures)
{
    TrialStore(database).amend(design.key, "figures", figuresText(figures));
}

std::vector<std::shared_ptr<const Design>> storedDesigns(TrialStore& store, const std::string& path)
{
    std::vector<std::shared_ptr<const Design>> designs;
    for (const ExperimentRecord& record : store.records())
        designs.push_back(designOf(record, path));
    return designs;
}

} // namespace cloudloom
