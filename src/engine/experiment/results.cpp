#include "engine/experiment/results.h"

#include "engine/experiment/records.h"
#include "engine/run/fairness.h"
#include "engine/statistics/samples_csv.h"
#include "model/store/trials.h"

#include <ranges>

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

void addFrontValues(std::map<Trial, double>& values, const TrialFigures& runs, int scenario, const Measure& measure)
{
    const auto own = std::ranges::subrange(runs.lower_bound({scenario, 0, 0}), runs.lower_bound({scenario + 1, 0, 0}));
    Front all;
    for (const auto& [trial, run] : own)
        all.insert(all.end(), run.front.begin(), run.front.end());
    if (all.empty())
        return;
    const FrontQuality quality(all);
    for (const auto& [trial, run] : own) {
        if (!run.front.empty())
            values[trial] = measure.id == kHypervolumeMeasure ? quality.hypervolume(run.front)
                                                              : quality.invertedGenerationalDistance(run.front);
    }
}

ReportCell wholeCell(std::int64_t number)
{
    return {static_cast<double>(number), std::to_string(number)};
}

ReportCell sweptCell(const Design& design, Trial trial, const std::string& setting)
{
    for (const Arguments* swept : {&design.cases[trial.scenario].swept, &design.variants[trial.variant].swept}) {
        if (const auto found = swept->find(setting); found != swept->end()) {
            const auto* number = std::get_if<double>(&found->second);
            return number ? ReportCell(*number) : ReportCell(valueText(found->second));
        }
    }
    return {};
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

std::vector<Measure> ExperimentResults::measures() const
{
    std::vector<Measure> all = design->possibleMeasures();
    std::erase_if(all, [&](const Measure& measure) {
        const auto metric = std::ranges::find(metricInfos(), measure.id, &MetricInfo::id);
        // Runs are read without their problems, and have a 0 for what a scenario does not model.
        const auto tells = [&](const auto& entry) {
            const std::optional<double> value = measure.of(entry.second);
            return value && (!(metric->modelledIn || metric->needs == Feature::Carbon ||
                               metric->needs == Feature::PowerPrices) ||
                             *value != 0);
        };
        return metric != metricInfos().end() &&
               (!metric->alwaysApplies() || (design->work == WorkScope::Both && !runs.empty())) &&
               std::ranges::count(design->measures, measure.id) == 0 && std::ranges::none_of(runs, tells);
    });
    return all;
}

std::map<Trial, double> ExperimentResults::values(const Measure& measure) const
{
    measure.require(design->paretoSearch.has_value(), design->constrained(), design->work);
    std::map<Trial, double> values;
    for (int scenario = 0; measure.ofFronts() && scenario < std::ssize(design->cases); ++scenario)
        addFrontValues(values, runs, scenario, measure);
    for (const auto& [trial, run] : runs) {
        if (const auto value = measure.of(run))
            values.emplace_hint(values.end(), trial, *value);
    }
    return values;
}

Samples ExperimentResults::samples(const Measure& measure) const
{
    Samples samples;
    measure.describe(samples, design->constrained());
    samples.generalCaveats = failureWarnings(*this);
    if (std::ssize(runs) < design->trialCount()) {
        samples.generalCaveats.push_back(Text::tr("The experiment is incomplete: %1 of its %2 runs are here.")
                                             .arg(runs.size(), design->trialCount()));
    }
    for (const Case& scenario : design->cases)
        samples.scenario(scenario.name);
    for (const Variant& variant : design->variants) {
        const int algorithm = samples.algorithm(variant.name);
        if (foresightKnown(variant.settings))
            samples.knowsFuture[algorithm] = knowsFuture(variant.settings);
    }
    const std::map<Trial, double> all = values(measure);
    if (all.empty() && std::ranges::any_of(runs, [](const auto& entry) { return entry.second.feasible(); }))
        samples.generalCaveats.push_back(Text::tr("No run has a value of this measure: %1.").arg(measure.label));
    for (const auto& [trial, run] : runs) {
        // A run that misses has no front, and counts all the same.
        if (!all.contains(trial) && (run.excess == 0 || !measure.ofFronts()))
            continue;
        Sample& sample = samples.at(trial.scenario, trial.variant);
        const double excess = measure.excessOf(run);
        sample.add(excess > 0 ? 0 : all.at(trial), excess,
                   design->cases[trial.scenario].drawn ? std::optional<std::uint64_t>(trial.seed) : std::nullopt);
        if (const auto outcome = serviceOutcomeOf(run.metrics))
            sample.outcomes.push_back(*outcome);
        sample.deterministic = design->deterministic(trial.scenario, trial.variant) && measure.repeatable();
        for (const std::string& caveat : run.caveats)
            samples.addCaveat(trial.scenario, trial.variant, caveat);
    }
    return samples;
}

ReportTable ExperimentResults::rawTable() const
{
    ReportTable table{Text::tr("All runs"), {"scenario", "algorithm", "seed"}};
    std::vector<std::map<Trial, double>> columns;
    for (const Measure& measure : measures()) {
        table.header.push_back(measure.id);
        columns.push_back(values(measure));
    }
    table.header.insert(table.header.end(), {"lowerBound", "evaluations", "deterministic", "error", "feasible",
                                             "excess", "knowsFuture", "caveats"});
    const bool paired = design->anyDrawn();
    if (paired)
        table.header.emplace_back("paired");
    const bool maximised = findMeasure(kObjectiveMeasure, design->objective).largerIsBetter;
    if (maximised)
        table.header.emplace_back(kLargerIsBetterColumn);
    for (const Sweep& sweep : design->experiment.sweeps)
        table.header.push_back(sweep.setting);
    // What the factors came to.
    std::vector<double RunFigures::*> resolved;
    for (const auto& [keys, factor, limit] :
         {std::tuple(kDeadlineKeys, design->cases.front().factors.deadline, &RunFigures::deadline),
          std::tuple(kBudgetKeys, design->cases.front().factors.budget, &RunFigures::budget)}) {
        if (factor != kAbsent) {
            table.header.emplace_back(keys.absolute);
            resolved.push_back(limit);
        }
    }
    Names foresight;
    for (const Variant& variant : design->variants)
        foresight.push_back(foresightKnown(variant.settings) ? valueText(knowsFuture(variant.settings)) : "");
    for (const auto& [trial, run] : runs) {
        const Variant& variant = design->variants[trial.variant];
        std::vector<ReportCell> row{design->cases[trial.scenario].name, variant.name, wholeCell(trial.seed)};
        for (const std::map<Trial, double>& column : columns)
            row.push_back(column.contains(trial) ? ReportCell(column.at(trial)) : ReportCell());
        row.insert(row.end(),
                   {std::isfinite(run.lowerBound) ? ReportCell(run.lowerBound) : ReportCell(),
                    wholeCell(run.evaluations), valueText(design->deterministic(trial.scenario, trial.variant)),
                    run.error, run.failed ? "" : valueText(run.feasible()),
                    design->constrained() && !run.failed ? ReportCell(run.excess) : ReportCell(),
                    foresight[trial.variant], join(run.caveats, kCaveatSeparator)});
        if (paired)
            row.emplace_back(valueText(design->cases[trial.scenario].drawn));
        if (maximised)
            row.emplace_back(valueText(true));
        for (const Sweep& sweep : design->experiment.sweeps)
            row.push_back(sweptCell(*design, trial, sweep.setting));
        for (const auto limit : resolved)
            row.emplace_back(run.*limit);
        table.rows.push_back(std::move(row));
    }
    return table;
}

ExperimentResults loadResults(TrialStore& store, std::shared_ptr<const Design> design)
{
    std::unordered_map<std::string, Trial> trials;
    for (const Trial trial : design->trials())
        trials.emplace(design->keyOf(trial), trial);
    TrialFigures runs;
    const auto take = [&](const std::string& key, const Result& result) {
        if (const auto trial = trials.find(key); trial != trials.end())
            runs[trial->second] = RunFigures(result, design->paretoSearch);
    };
    for (const Case& scenario : design->cases)
        store.forEachTrial(scenario.key, design->paretoSearch.has_value(), take);
    return {std::move(design), std::move(runs)};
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
