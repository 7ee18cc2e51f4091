#include "engine/experiment/design.h"

#include "engine/analysis/objective.h"
#include "engine/experiment/kind_of_work.h"
#include "engine/experiment/sweeps.h"
#include "engine/run/fairness.h"
#include "engine/run/front.h"
#include "engine/run/registry.h"
#include "engine/scripting/script.h"
#include "engine/statistics/statistics.h"
#include "model/store/trials.h"

#include <set>

namespace cloudloom {
namespace {

constexpr std::int64_t kMostTrials = 1'000'000;

/// Every combination of the values of the sweeps that apply to an input or an entrant. The last sweep turns fastest.
std::vector<Arguments> sweepPoints(const std::vector<Sweep>& sweeps, const auto& part, std::size_t room, Text pastLimit,
                                   int limit)
{
    std::vector<Arguments> points(1);
    for (const Sweep& sweep : sweeps) {
        if (!findSweepTarget(sweep.setting).appliesTo(part))
            continue;
        std::vector<Arguments> next;
        for (std::size_t index = 0; index < std::min(points.size() * sweep.values.size(), room + 1); ++index) {
            next.push_back(points[index / sweep.values.size()]);
            next.back()[sweep.setting] = sweep.values[index % sweep.values.size()];
        }
        points = std::move(next);
    }
    if (points.size() > room)
        throw InputError(pastLimit.arg(limit));
    return points;
}

void checkSweeps(const Experiment& experiment)
{
    const std::vector<SweepTarget> targets = sweepTargetsOf(experiment);
    for (const Sweep& sweep : experiment.sweeps) {
        checkSweep(sweep, findSweepTarget(sweep.setting).field);
        if (std::ranges::count(experiment.sweeps, sweep.setting, &Sweep::setting) > 1)
            throw InputError(Text::tr("There are two sweeps over %1.").arg(sweep.setting));
        if (workOf(experiment) == WorkScope::Services && findSweepTarget(sweep.setting).needsTasks())
            throw InputError(
                Text::tr("The sweep over %1 is for tasks, and this experiment is on services.").arg(sweep.setting));
        if (std::ranges::count(targets, sweep.setting, &SweepTarget::setting) == 0)
            throw InputError(Text::tr("The sweep over %1 applies to no scenario and no algorithm of the experiment.")
                                 .arg(sweep.setting));
    }
}

/// Swept settings by their parameters' own keys.
Arguments byParameter(const Arguments& swept, const std::string& except = {})
{
    Arguments arguments;
    for (const auto& [setting, value] : swept) {
        if (setting != except)
            arguments[setting.substr(setting.find('.') + 1)] = value;
    }
    return arguments;
}

std::string withSettings(const std::string& name, const Arguments& arguments)
{
    return arguments.empty() ? name : name + " (" + settingsLine(arguments) + ")";
}

std::string entrantName(const Experiment& experiment, const Entrant& entrant)
{
    if (!entrant.name.empty())
        return entrant.name;
    const std::string name = usualName(entrant);
    Arguments own = entrant.arguments;
    own.erase(kScriptKey);
    own.erase(kScriptTextKey);
    return withSettings(name, std::ranges::count(experiment.entrants, name, usualName) == 1 ? Arguments() : own);
}

void addVariants(Design& design, int index, RunSettings settings)
{
    const Entrant& entrant = design.experiment.entrants[index];
    const Algorithm algorithm = findAlgorithm(entrant.algorithm).with(entrant.arguments);
    if (!algorithm.fault.empty())
        throw InputError(algorithm.fault);
    settings.algorithm = algorithm.id;
    settings.evaluations = algorithm.defaultEvaluations ? design.evaluations : 0;
    // It changes nothing for these, so their runs are reused under either rule.
    if (algorithm.kind == AlgorithmKind::Dispatcher && !algorithm.looksAhead)
        settings.recovery = Recovery::Move;
    for (const Arguments& swept :
         sweepPoints(design.experiment.sweeps, entrant, Samples::kMostAlgorithms - design.variants.size(),
                     Text::tr("With the sweeps, the algorithms are past the limit of %1."), Samples::kMostAlgorithms)) {
        Arguments arguments = byParameter(swept);
        arguments.insert(entrant.arguments.begin(), entrant.arguments.end());
        settings.arguments = resolveArguments(algorithm.parameters, arguments);
        const std::string key =
            keyOf(join({settings.algorithm, settingsLine(settings.arguments), settings.objective,
                        valueText(settings.deadline), valueText(settings.budget), std::to_string(settings.evaluations)},
                       "\n") +
                  (settings.recovery == Recovery::Wait ? "\nwait\n" : "") + scriptIn(settings.arguments).text);
        Variant variant{index, swept, {}, key, settings, !findAlgorithm(algorithm.id).with(settings.arguments).random};
        variant.name = design.nameOf(variant);
        if (std::ranges::count(design.variants, key, &Variant::key) > 0)
            throw InputError(Text::tr("%1 is there twice with the same parameters.").arg(algorithm.id));
        design.variants.push_back(std::move(variant));
    }
}

/// Throws InputError with `conflict` if the experiment gives this limit in several ways.
void checkLimit(const Experiment& experiment, const Arguments& settings, const LimitKeys& keys, Text conflict)
{
    const auto isSet = [&](const char* key) { return std::get<double>(settings.at(key)) == kAbsent ? 0 : 1; };
    const auto ways =
        isSet(keys.absolute) + isSet(keys.factor) + std::ranges::count(experiment.sweeps, keys.sweep, &Sweep::setting);
    if (ways > 1)
        throw InputError(conflict);
}

void addCases(Design& design, int index, const Arguments& settings)
{
    const ExperimentInput& input = design.experiment.inputs[index];
    if (input.source.empty() && input.generators.empty())
        throw InputError(Text::tr("%1 has neither a source nor a generator.").arg(design.inputNames[index]));
    for (const Arguments& swept :
         sweepPoints(design.experiment.sweeps, input, Samples::kMostScenarios - design.cases.size(),
                     Text::tr("With the sweeps, the scenarios are past the limit of %1."), Samples::kMostScenarios)) {
        const auto factor = [&](const LimitKeys& keys) {
            return std::get<double>(swept.contains(keys.sweep) ? swept.at(keys.sweep) : settings.at(keys.factor));
        };
        Uncertainty uncertainty = knownUncertainty(design.experiment, input).value_or(Uncertainty());
        if (swept.contains(kVariationSweep))
            uncertainty.runtime.variation = std::get<double>(swept.at(kVariationSweep));
        design.cases.push_back({.input = index,
                                .swept = swept,
                                .factors = {factor(kDeadlineKeys), factor(kBudgetKeys)},
                                .drawn = uncertainty.isRandom() || swept.contains(kFailureSweep)});
        design.cases.back().name = design.nameOf(design.cases.back());
    }
}

/// A name that the user gave may be one that a sweep makes.
void nameDistinctly(auto& entries)
{
    Names names;
    for (const auto& entry : entries)
        names.push_back(entry.name);
    makeDistinct(names);
    for (std::size_t index = 0; index < names.size(); ++index)
        entries[index].name = names[index];
}

void chooseEdgeData(Design& design, const std::string& choice)
{
    std::vector<RunSettings> entrants;
    entrants.reserve(design.variants.size());
    for (const Variant& variant : design.variants)
        entrants.push_back(variant.settings);
    design.mixesKinds = mixesPlannersAndDispatchers(entrants);
    if (choice == "pull" || (choice == "fair" && design.mixesKinds))
        design.edgeData = EdgeData::Pull;
    else if (choice == "push")
        design.edgeData = EdgeData::Push;
}

} // namespace

Design::Design(Experiment draft) : experiment(std::move(draft))
{
    if (experiment.inputs.empty())
        throw InputError(Text::tr("The experiment has no scenario."));
    if (experiment.entrants.empty())
        throw InputError(Text::tr("The experiment has no algorithm."));
    requireOneKindOfWork(experiment);
    work = workOf(experiment);
    checkSweeps(experiment);
    const Arguments all = resolveArguments(experimentParameters(), experiment.settings);
    const auto number = [&](const char* key) { return std::get<double>(all.at(key)); };
    RunSettings settings{.objective = objectiveOf(experiment),
                         .deadline = number("deadline"),
                         .budget = number("budget"),
                         .recovery = recoveryIn(all)};
    checkLimit(experiment, all, kDeadlineKeys,
               Text::tr("Give only one of these: a deadline, a deadline factor, or a sweep over that factor."));
    checkLimit(experiment, all, kBudgetKeys,
               Text::tr("Give only one of these: a budget, a budget factor, or a sweep over that factor."));
    objective = settings.objective = Objective(settings).text();
    seeds = static_cast<int>(number("seeds"));
    evaluations = static_cast<std::int64_t>(number("evaluations"));
    for (const std::string& id : std::get<Names>(all.at("measures")))
        measures.push_back(findMeasure(id, objective).id);
    if (measures.empty())
        measures = {kObjectiveMeasure};

    for (const ExperimentInput& input : experiment.inputs)
        inputNames.push_back(shownName(input));
    for (const Entrant& entrant : experiment.entrants)
        entrantNames.push_back(entrantName(experiment, entrant));
    makeDistinct(inputNames);
    makeDistinct(entrantNames);
    for (int input = 0; input < std::ssize(inputNames); ++input)
        addCases(*this, input, all);
    for (int entrant = 0; entrant < std::ssize(entrantNames); ++entrant)
        addVariants(*this, entrant, settings);
    nameDistinctly(cases);
    nameDistinctly(variants);
    chooseEdgeData(*this, std::get<std::string>(all.at("edgeData")));
    for (const Variant& variant : variants) {
        if (!paretoSearch && !frontOf({.settings = variant.settings}).objectives.empty())
            paretoSearch = variant.settings;
    }
    for (const std::string& id : measures)
        findMeasure(id, objective).require(paretoSearch.has_value(), constrained(), work);
    requireFewEnoughPairs(std::ssize(cases), std::ssize(variants));
    requireFewEnoughTrials();
}

void Design::requireFewEnoughTrials() const
{
    if (trialCount() > kMostTrials)
        throw InputError(Text::tr("%1 runs are past the limit of %2.").arg(trialCount(), kMostTrials));
}

std::int64_t Design::trialCount() const
{
    const std::int64_t once =
        std::ranges::count(variants, true, &Variant::deterministic) * std::ranges::count(cases, false, &Case::drawn);
    return once + (std::ssize(variants) * std::ssize(cases) - once) * seeds;
}

std::vector<Trial> Design::trials(Shard shard) const
{
    std::vector<Trial> trials;
    std::int64_t dealt = 0;
    for (int variant = 0; variant < std::ssize(variants); ++variant) {
        for (int scenario = 0; scenario < std::ssize(cases); ++scenario) {
            for (int seed = 1; seed <= seedsOf(scenario, variant); ++seed) {
                if (dealt++ % shard.count == shard.index - 1)
                    trials.push_back({scenario, variant, seed});
            }
        }
    }
    std::ranges::sort(trials, {}, [](Trial trial) { return std::tuple(trial.seed, trial.scenario, trial.variant); });
    return trials;
}

std::string Design::keyOf(Trial trial) const
{
    return join({cases[trial.scenario].key, variants[trial.variant].key, std::to_string(trial.seed)}, "/");
}

bool Design::constrained() const
{
    return variants.front().settings.deadline != kAbsent || variants.front().settings.budget != kAbsent ||
           cases.front().factors.any();
}

std::vector<Measure> Design::possibleMeasures() const
{
    std::vector<Measure> all = measuresUnder(objective);
    std::erase_if(all, [&](const Measure& measure) {
        return !measure.suits(work) || (measure.ofFronts() && !paretoSearch) ||
               (measure.id == kSuccessMeasure && !constrained());
    });
    return all;
}

std::string Design::nameOf(const Case& scenario, const std::string& except) const
{
    // Two generators may have a parameter of one name.
    Arguments whole = scenario.swept;
    whole.erase(except);
    const Arguments brief = byParameter(whole);
    return withSettings(inputNames[scenario.input], brief.size() == whole.size() ? brief : whole);
}

std::string Design::nameOf(const Variant& variant, const std::string& except) const
{
    return withSettings(entrantNames[variant.entrant], byParameter(variant.swept, except));
}

} // namespace cloudloom
