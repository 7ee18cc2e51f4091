#include "engine/experiment/results.h"

#include "engine/experiment/experiment_file.h"
#include "model/store/trials.h"

namespace cloudloom {
namespace {

Names failureWarnings(const ExperimentResults& results)
{
    struct Failures {
        Trial first;
        int count;
    };
    std::map<int, Failures> byVariant;
    for (const auto& [trial, run] : results.runs) {
        if (run.failed)
            ++byVariant.try_emplace(trial.variant, trial, 0).first->second.count;
    }
    Names warnings;
    for (const auto& [variant, failures] : byVariant) {
        warnings.push_back(Text::tr("Failed runs of %1, which are left out: %2. The first, on %3: %4")
                               .arg(results.design->variants[variant].name, failures.count,
                                    results.design->cases[failures.first.scenario].name,
                                    results.runs.at(failures.first).error));
    }
    return warnings;
}

} // namespace

void ExperimentResults::add(TrialFigures fresh)
{
    for (auto& [trial, run] : fresh)
        runs[trial] = std::move(run);
}

std::vector<const RunFigures*> ExperimentResults::finished(int scenario, int variant) const
{
    std::vector<const RunFigures*> found;
    for (const auto& [trial, run] : std::ranges::subrange(runs.lower_bound({scenario, variant, 0}),
                                                          runs.lower_bound({scenario, variant + 1, 0}))) {
        if (!run.failed)
            found.push_back(&run);
    }
    return found;
}

std::int64_t ExperimentResults::failedCount() const
{
    return std::ranges::count_if(runs, [](const auto& entry) { return entry.second.failed; });
}

Samples ExperimentResults::samples(const Measure& measure) const
{
    Samples samples;
    samples.measure = measure.title();
    samples.largerIsBetter = measure.largerIsBetter;
    samples.warnings = failureWarnings(*this);
    if (std::ssize(runs) < design->trialCount()) {
        samples.warnings.push_back(Text::tr("The experiment is incomplete: %1 of its %2 runs are here.")
                                       .arg(runs.size(), design->trialCount()));
    }
    for (const Case& scenario : design->cases)
        samples.scenario(scenario.name);
    for (const Variant& variant : design->variants)
        samples.algorithm(variant.name);
    for (const auto& [trial, run] : runs) {
        if (const auto value = measure.of(run)) {
            Sample& sample = samples.at(trial.scenario, trial.variant);
            sample.values.push_back(*value);
            sample.deterministic = design->variants[trial.variant].deterministic && measure.repeatable();
        }
    }
    return samples;
}

ReportTable ExperimentResults::rawTable() const
{
    const std::vector<Measure> measures = measuresUnder(design->objective);
    ReportTable table{Text::tr("All runs"), {"scenario", "algorithm", "seed"}};
    for (const Measure& measure : measures)
        table.header.push_back(measure.id);
    table.header.insert(table.header.end(), {"lowerBound", "evaluations", "deterministic", "error"});
    const auto whole = [](std::int64_t number) {
        return ReportCell(static_cast<double>(number), std::to_string(number));
    };
    for (const auto& [trial, run] : runs) {
        const Variant& variant = design->variants[trial.variant];
        std::vector<ReportCell> row{design->cases[trial.scenario].name, variant.name, whole(trial.seed)};
        for (const Measure& measure : measures) {
            const auto value = measure.of(run);
            row.push_back(value ? ReportCell(*value) : ReportCell());
        }
        row.insert(row.end(), {run.lowerBound, whole(run.evaluations), valueText(variant.deterministic), run.error});
        table.rows.push_back(std::move(row));
    }
    return table;
}

void recordExperiment(TrialStore& store, const Design& design)
{
    ExperimentRecord record{.content = experimentText(design.experiment)};
    for (const Case& scenario : design.cases)
        record.scenarioKeys.push_back(scenario.key);
    for (const Variant& variant : design.variants)
        record.algorithmKeys.push_back(variant.key);
    store.record(record);
}

ExperimentResults loadResults(TrialStore& store, std::shared_ptr<const Design> design)
{
    std::unordered_map<std::string, Trial> trials;
    for (const Trial trial : design->trials())
        trials.emplace(design->keyOf(trial), trial);
    TrialFigures runs;
    for (const Case& scenario : design->cases) {
        store.forEachTrial(scenario.key, [&](const std::string& key, const Result& result) {
            if (const auto trial = trials.find(key); trial != trials.end())
                runs[trial->second] = {result, design->variants[trial->second.variant].settings.evaluations};
        });
    }
    return {std::move(design), std::move(runs)};
}

std::vector<std::shared_ptr<const Design>> storedDesigns(TrialStore& store, const std::string& path)
{
    std::vector<std::shared_ptr<const Design>> designs;
    for (const ExperimentRecord& record : store.records()) {
        const auto design = std::make_shared<Design>(readExperiment(InputFile{path, record.content}));
        if (record.scenarioKeys.size() != design->cases.size() ||
            record.algorithmKeys.size() != design->variants.size())
            throw InputError(Text::tr("%1 is not a database of runs, or is damaged.").arg(path));
        for (std::size_t index = 0; index < design->cases.size(); ++index)
            design->cases[index].key = record.scenarioKeys[index];
        for (std::size_t index = 0; index < design->variants.size(); ++index)
            design->variants[index].key = record.algorithmKeys[index];
        designs.push_back(design);
    }
    return designs;
}

ExperimentResults loadStoredResults(const std::string& path, int number)
{
    TrialStore store(path);
    const auto designs = storedDesigns(store, path);
    if (designs.empty())
        throw InputError(Text::tr("%1 holds no experiment.").arg(path));
    if (number > std::ssize(designs))
        throw InputError(Text::tr("%1 has no experiment %2. Its last is %3.").arg(path, number, designs.size()));
    return loadResults(store, number == 0 ? designs.back() : designs[number - 1]);
}

} // namespace cloudloom
