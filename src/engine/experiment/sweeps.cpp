#include "engine/experiment/sweeps.h"

#include "engine/experiment/kind_of_work.h"
#include "engine/generators/generator.h"
#include "engine/run/registry.h"
#include "engine/scripting/script.h"
#include "engine/statistics/findings.h"
#include "model/editing/objects.h"

#include <set>

namespace cloudloom {
namespace {

constexpr int kMostSweepValues = 1000;

/// The user agrees to an entrant's command and script, so no sweep may replace them.
bool isCode(const std::string& owner, const std::string& key)
{
    return (owner == kLuaAlgorithm || owner == kExternalAlgorithm) &&
           (key == kScriptKey || key == kScriptTextKey || key == kCommandKey);
}

std::vector<SweepTarget> allSweepTargets(const std::vector<Entrant>& entrants)
{
    const auto count = [](SweepTarget::Kind kind, const char* key, Text label, double most, Text help) {
        return SweepTarget{kind, key, {}, {key, label, FieldKind::Whole, {}, 1, most, {}, {}, help}};
    };
    const auto factor = [](const LimitKeys& keys, FieldInfo field) {
        field.whenAbsent = {};
        return SweepTarget{SweepTarget::Factor, keys.sweep, {}, std::move(field)};
    };
    const auto ofUncertainty = [](const char* setting, ObjectKind kind, const char* key, Text label, Text help) {
        FieldInfo field = fieldInfos(kind)[fieldIndex(kind, key)];
        field.label = label;
        field.help = help;
        field.whenAbsent = {};
        return SweepTarget{SweepTarget::OfUncertainty, setting, {}, std::move(field)};
    };
    std::vector<SweepTarget> targets{
        count(SweepTarget::Tasks, "tasks", Text::tr("Tasks"), limits::kTasks,
              Text::tr("Generates so many tasks, or keeps the first so many.")),
        count(SweepTarget::Vms, "vms", Text::tr("VMs"), limits::kVms,
              Text::tr("Generates so many VMs, keeps the first so many, or repeats them.")),
        count(SweepTarget::Clusters, "clusters", Text::tr("Clusters"), limits::kVms,
              Text::tr("Keeps the VMs of the first so many clusters.")),
        factor(kDeadlineKeys, deadlineFactorParameter().field),
        factor(kBudgetKeys, budgetFactorParameter().field),
        count(SweepTarget::Instance, "instance", Text::tr("Generator seed"), 9e15,
              Text::tr("Each seed gives another instance of a generated scenario.")),
        ofUncertainty(kVariationSweep, ObjectKind::RuntimeNoise, "variation", Text::tr("Variation of run times"),
                      Text::tr("The standard deviation of a true run time, over the stated one.")),
        ofUncertainty(kFailureSweep, ObjectKind::Failure, "meanTimeBetween", Text::tr("Mean time between failures"),
                      Text::tr("Replaces that of all the scenario's failures.")),
        ofUncertainty(kCheckpointSweep, ObjectKind::Checkpointing, "interval", Text::tr("Checkpoint interval"),
                      Text::tr("A checkpoint takes the time that the scenario states."))};
    const auto addParameters = [&](SweepTarget::Kind kind, const auto& registry) {
        for (const auto& owner : registry) {
            for (const auto& [field, initial] : owner.parameters) {
                const std::string setting = owner.id + '.' + field.key;
                if (!isCode(owner.id, field.key) && std::ranges::count(targets, setting, &SweepTarget::setting) == 0)
                    targets.push_back({kind, setting, owner.id, field});
            }
        }
    };
    addParameters(SweepTarget::OfGenerator, generators());
    std::vector<Algorithm> methods = algorithms();
    std::erase_if(methods, [](const Algorithm& algorithm) { return algorithm.usersCode; });
    for (const Entrant& entrant : entrants) {
        if (const Algorithm& algorithm = findAlgorithm(entrant.algorithm); algorithm.usersCode)
            methods.push_back(algorithm.with(entrant.arguments));
    }
    addParameters(SweepTarget::OfAlgorithm, methods);
    return targets;
}

InputError sweepError(std::string_view setting, const std::string& cause)
{
    return InputError(Text::tr("The sweep over %1: %2.").arg(setting, cause));
}

void appendRange(std::vector<FieldValue>& values, const FieldInfo& field, std::string text)
{
    const std::string typed = excerpt(text);
    std::ranges::replace(text, ':', ',');
    std::vector<double> numbers;
    const FieldValue parts = parseValue({.kind = FieldKind::Names}, text);
    for (const std::string& part : std::get<Names>(parts))
        numbers.push_back(std::get<double>(parseValue(field, part)));
    if (numbers.size() == 2)
        numbers.push_back(1);
    if (numbers.size() != 3 || numbers[2] <= 0 || numbers[1] < numbers[0])
        throw InputError(Text::tr("%1 is not a rising range of the form FROM:TO:STEP").arg(typed));
    // One past the limit is enough for checkSweep to refuse.
    const double steps = std::min<double>((numbers[1] - numbers[0]) / numbers[2] + 1e-9, kMostSweepValues);
    for (int step = 0; step <= steps; ++step)
        values.emplace_back(*parseNumber(roundedText(numbers[0] + step * numbers[2], 14)));
}

/// A draft may have lost the script that declared a setting. What is `typed` just now is more likely misspelt.
SweepTarget targetNamed(std::string_view setting, const std::vector<Entrant>& entrants, bool typed)
{
    const std::string wanted = lowerCase(trimmed(setting));
    Names siblings;
    for (const SweepTarget& target : allSweepTargets(entrants)) {
        if (lowerCase(target.setting) == wanted)
            return target;
        if (target.owner == wanted.substr(0, wanted.find('.')))
            siblings.push_back(target.setting);
    }
    const std::size_t dot = wanted.find('.');
    if (const Algorithm* owner = knownAlgorithm(wanted.substr(0, dot));
        owner && owner->usersCode && dot != std::string::npos && (siblings.empty() || !typed)) {
        const std::string key(trimmed(setting).substr(dot + 1));
        if (!isCode(owner->id, key)) {
            return {
                SweepTarget::OfAlgorithm, owner->id + '.' + key, owner->id, {.key = key, .minimum = -limits::kLargest}};
        }
    }
    if (siblings.empty())
        siblings = {
            "tasks",         "vms",         "clusters",       kDeadlineKeys.sweep,   kBudgetKeys.sweep,    "instance",
            kVariationSweep, kFailureSweep, kCheckpointSweep, "GENERATOR.PARAMETER", "ALGORITHM.PARAMETER"};
    throw InputError(Text::tr("%1 cannot be swept. These can: %2.").arg(excerpt(setting), join(siblings)));
}

} // namespace

std::string SweepTarget::label() const
{
    return owner.empty() ? name() : Text::tr("%1: %2").arg(owner, name());
}

std::string SweepTarget::title() const
{
    return field.unit.empty() ? name() : Text::tr("%1 (%2)").arg(name(), field.unit);
}

bool SweepTarget::appliesTo(const ExperimentInput& input) const
{
    if (kind == OfGenerator)
        return std::ranges::count(input.generators, owner, &GeneratorStep::id) > 0;
    return kind == Instance ? !input.generators.empty() : kind != OfAlgorithm;
}

bool SweepTarget::appliesTo(const Entrant& entrant) const
{
    return kind == OfAlgorithm && entrant.algorithm == owner &&
           std::ranges::any_of(findAlgorithm(owner).with(entrant.arguments).parameters,
                               [&](const Parameter& parameter) { return parameter.field.key == field.key; });
}

std::vector<SweepTarget> sweepTargetsOf(const Experiment& experiment)
{
    std::vector<SweepTarget> targets = allSweepTargets(experiment.entrants);
    if (workOf(experiment) == WorkScope::Services)
        std::erase_if(targets, std::mem_fn(&SweepTarget::needsTasks));
    std::erase_if(targets, [&](const SweepTarget& target) {
        const auto applies = [&](const auto& part) { return target.appliesTo(part); };
        return target.kind > SweepTarget::Factor && std::ranges::none_of(experiment.inputs, applies) &&
               std::ranges::none_of(experiment.entrants, applies);
    });
    return targets;
}

SweepTarget findSweepTarget(std::string_view setting, const std::vector<Entrant>& entrants)
{
    return targetNamed(setting, entrants, false);
}

Sweep parseSweep(std::string_view setting, std::string_view values, const std::vector<Entrant>& entrants)
{
    const SweepTarget target = targetNamed(setting, entrants, true);
    const bool numeric = target.field.kind == FieldKind::Number || target.field.kind == FieldKind::Whole;
    Sweep sweep{target.setting};
    try {
        const FieldValue entries = parseValue({.kind = FieldKind::Names}, values);
        for (const std::string& entry : std::get<Names>(entries)) {
            if (numeric && entry.find(':') != std::string::npos)
                appendRange(sweep.values, target.field, entry);
            else
                sweep.values.push_back(parseValue(target.field, entry));
        }
    } catch (const InputError& error) {
        throw sweepError(target.setting, error.what());
    }
    checkSweep(sweep, target.field);
    return sweep;
}

void checkSweep(const Sweep& sweep, const FieldInfo& field)
{
    if (sweep.values.empty() || sweep.values.size() > kMostSweepValues)
        throw sweepError(sweep.setting, Text::tr("it needs from 1 to %1 values").arg(kMostSweepValues));
    std::set<std::string> seen;
    for (const FieldValue& value : sweep.values) {
        if (const auto cause = objection(field, value))
            throw sweepError(sweep.setting, *cause);
        if (valueText(value).empty())
            throw sweepError(sweep.setting, Text::tr("a value is missing"));
        if (!seen.insert(valueText(value)).second)
            throw sweepError(sweep.setting, Text::tr("%1 is given twice").arg(valueText(value)));
    }
}

std::string sweepValuesText(const Sweep& sweep)
{
    Names texts;
    for (const FieldValue& value : sweep.values)
        texts.push_back(valueText(value));
    return join(texts);
}

} // namespace cloudloom
