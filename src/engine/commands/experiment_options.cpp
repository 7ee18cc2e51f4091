#include "engine/commands/experiment_options.h"

#include "engine/commands/consent.h"
#include "engine/commands/input_options.h"
#include "engine/experiment/experiment_file.h"
#include "engine/experiment/sweeps.h"
#include "engine/generators/generator.h"
#include "engine/run/registry.h"
#include "engine/scripting/script.h"
#include "model/formats/paths.h"

namespace cloudloom {
namespace {

Names namesIn(const Names& lists)
{
    return std::get<Names>(parseValue({.kind = FieldKind::Names}, join(lists)));
}

void overrule(Arguments& arguments, Arguments given)
{
    given.merge(arguments);
    arguments = std::move(given);
}

/// What comes before the sign in [OWNER.]NAME=VALUE.
std::string nameInSetting(const std::string& setting)
{
    return std::string(trimmed(setting.substr(0, setting.find('='))));
}

bool setsParameter(const std::string& setting, const std::string& owner, const std::string& key)
{
    return nameInSetting(setting) == key || nameInSetting(setting) == owner + '.' + key;
}

/// Unless the flags replace all of its code.
void requireConsentToFile(const Invocation& invocation, const Entrant& entrant)
{
    const auto typed = [&](const char* key) {
        return !entrant.arguments.contains(key) ||
               std::ranges::any_of(invocation.all("--set"), [&](const std::string& setting) {
                   return setsParameter(setting, entrant.algorithm, key);
               });
    };
    if (!typed(kCommandKey) || !typed(kScriptKey))
        requireConsent(invocation, entrant.algorithm, entrant.arguments);
}

/// NAME=VALUE goes to every algorithm that has such a parameter, and OWNER.NAME=VALUE to one algorithm or generator.
void applySetting(Experiment& experiment, const std::string& setting)
{
    const std::size_t dot = setting.substr(0, setting.find('=')).find('.');
    const std::string owner = dot == std::string::npos ? "" : lowerCase(setting.substr(0, dot));
    const std::string rest = owner.empty() ? setting : setting.substr(dot + 1);
    bool taken = false;
    Names known;
    const auto takes = [&](const std::string& id, const std::vector<Parameter>& parameters) {
        bool has = false;
        for (const Parameter& parameter : parameters) {
            known.push_back(id + '.' + parameter.field.key);
            has |= parameter.field.key == nameInSetting(rest);
        }
        const bool meant = has && (owner.empty() || owner == id);
        taken |= meant;
        return meant;
    };
    for (Entrant& entrant : experiment.entrants) {
        const Algorithm& algorithm = findAlgorithm(entrant.algorithm);
        if (takes(algorithm.id, algorithm.with(entrant.arguments).parameters))
            entrant.arguments = readSettings(algorithm, entrant.arguments, {rest});
    }
    for (ExperimentInput& input : experiment.inputs) {
        for (GeneratorStep& step : input.generators) {
            if (const auto& parameters = findGenerator(step.id).parameters; takes(step.id, parameters))
                overrule(step.arguments, parseArguments(parameters, {rest}));
        }
    }
    if (!taken) {
        throw InputError(Text::tr("--set: nothing in the experiment takes %1. Its parameters are: %2.")
                             .arg(excerpt(setting), known.empty() ? Text::tr("none").str() : join(known)));
    }
}

void applySweep(Experiment& experiment, const std::string& text)
{
    const std::size_t sign = text.find('=');
    if (sign == std::string::npos)
        throw InputError(Text::tr("--sweep: %1 is not of the form SETTING=VALUE,VALUE.").arg(excerpt(text)));
    Sweep sweep = parseSweep(text.substr(0, sign), text.substr(sign + 1), experiment.entrants);
    std::erase_if(experiment.sweeps, [&](const Sweep& other) { return other.setting == sweep.setting; });
    experiment.sweeps.push_back(std::move(sweep));
}

/// A flag that gives a deadline or a budget replaces the file's, whichever way that is given.
void dropReplacedLimit(Experiment& experiment, const LimitKeys& keys, const Arguments& flags, const Names& sweeps)
{
    const auto sweepsIt = [&](const std::string& sweep) { return lowerCase(nameInSetting(sweep)) == keys.sweep; };
    if (!flags.contains(keys.absolute) && !flags.contains(keys.factor) && std::ranges::none_of(sweeps, sweepsIt))
        return;
    experiment.settings.erase(keys.absolute);
    experiment.settings.erase(keys.factor);
    std::erase_if(experiment.sweeps, [&](const Sweep& sweep) { return sweep.setting == keys.sweep; });
}

} // namespace

Option measureOption()
{
    return {
        "--measure", Option::Value, "ID",
        Text::tr(
            "What is compared: value (the objective's), gapPercent, planSeconds, successRate, hypervolume, igd, or a "
            "metric such as cost.")};
}

std::vector<Option> experimentFlags()
{
    return std::vector<Option>{
               {"--algorithms", Option::Repeated, "A,B", Text::tr("The algorithms to compare.")},
               {"--seeds", Option::Value, "N",
                Text::tr("The number of runs of each random method on each scenario (30). With random uncertainty, "
                         "every method runs this many times.")},
               {"--evaluations", Option::Value, "N",
                Text::tr("The number of plans that every search may evaluate (20000).")},
               {"--set", Option::Repeated, "[ID.]NAME=VALUE",
                Text::tr("A parameter of one algorithm or generator, or of all that have it. It may be repeated.")},
               {"--sweep", Option::Repeated, "SETTING=V1,V2",
                Text::tr("Tries each value of tasks, vms, clusters, deadline-factor, budget-factor, instance, "
                         "variation, mean-time-between, checkpoint-interval or ID.NAME. It may be repeated.")},
               {"--objective", Option::Value, "ID", Text::tr("As for the subcommand run (makespan).")},
               {"--deadline", Option::Value, "S",
                Text::tr("The deadline for the makespan. A search tries to meet it before it improves the objective.")},
               {"--budget", Option::Value, "X",
                Text::tr("The budget for the cost. A search tries to meet it before it improves the objective.")},
               {"--deadline-factor", Option::Value, "F", deadlineFactorParameter().field.help},
               {"--budget-factor", Option::Value, "F", budgetFactorParameter().field.help},
               {"--edge-data", Option::Value, "fair|keep|pull|push",
                Text::tr("How data moves along edges. Dispatchers can only pull it, so by default planners also pull "
                         "it when they are compared with dispatchers.")},
               {"--recovery", Option::Value, "move|wait", recoveryParameter().field.help},
               measureOption(),
               allowCommandsOption(),
               {"--allow-files", Option::Switch, "",
                Text::tr("Read the files that the experiment file names outside its own folder.")}} +
           importFlags();
}

std::optional<Experiment> experimentInFile(const std::string& path, const Invocation& invocation)
{
    if (!isExperimentFile(path))
        return std::nullopt;
    return readExperiment(path, invocation.has("--allow-files") ? NamedFiles::Any : NamedFiles::Nearby);
}

ExperimentInput inputInFile(const std::string& path)
{
    if (isExperimentFile(path))
        throw InputError(Text::tr("%1 is an experiment file, which can only be the first INPUT.").arg(path));
    return {.source = {absolutePath(path)}};
}

Experiment experimentOf(const Invocation& invocation, const std::optional<Experiment>& named,
                        std::vector<ExperimentInput> inputs, std::vector<Entrant> entrants)
{
    Experiment experiment = named.value_or(Experiment());
    if (!inputs.empty())
        experiment.inputs = std::move(inputs);
    for (const std::string& id : namesIn(invocation.all("--algorithms")))
        entrants.push_back({findAlgorithm(id).id});
    const bool ownEntrants = invocation.has("--algorithms") || !entrants.empty();
    if (ownEntrants)
        experiment.entrants = std::move(entrants);
    else if (!named)
        throw InputError(Text::tr("--algorithms is required, unless the first INPUT is an experiment file."));
    const Arguments flags = flagArguments(invocation, experimentParameters());
    for (const LimitKeys& keys : {kDeadlineKeys, kBudgetKeys})
        dropReplacedLimit(experiment, keys, flags, invocation.all("--sweep"));
    overrule(experiment.settings, flags);
    overrule(experiment.import, importArgumentsOf(invocation));
    if (invocation.has("--measure"))
        experiment.settings["measures"] = namesIn(invocation.all("--measure"));
    if (const auto given = importOptionsOf(invocation).platform) {
        auto platform = std::make_shared<Scenario>();
        adoptPlatform(*platform, *given);
        experiment.platform = {.scenario = platform};
    }
    for (const Entrant& entrant : experiment.entrants) {
        if (!ownEntrants)
            requireConsentToFile(invocation, entrant);
    }
    // Scripts first, since they declare what else can be set.
    Names settings = invocation.all("--set");
    std::ranges::stable_partition(settings, [](const std::string& setting) {
        return setsParameter(setting, kLuaAlgorithm, kScriptKey) ||
               setsParameter(setting, kExternalAlgorithm, kScriptKey);
    });
    for (const std::string& setting : settings)
        applySetting(experiment, setting);
    for (const std::string& sweep : invocation.all("--sweep"))
        applySweep(experiment, sweep);
    return experiment;
}

} // namespace cloudloom
