#include "engine/experiment/sweeps.h"

#include "engine/algorithms/algorithm.h"
#include "engine/generators/generator.h"
#include "engine/statistics/findings.h"

#include <set>

namespace cloudloom {
namespace {

constexpr int kMostSweepValues = 1000;

std::vector<SweepTarget> allSweepTargets()
{
    const auto count = [](SweepTarget::Kind kind, const char* key, Text label, double most, Text help) {
        return SweepTarget{kind, key, {}, {key, label, FieldKind::Whole, {}, 1, most, {}, {}, help}};
    };
    std::vector<SweepTarget> targets{
        count(SweepTarget::Tasks, "tasks", Text::tr("Tasks"), limits::kTasks,
              Text::tr("Generates so many tasks, or keeps the first so many.")),
        count(SweepTarget::Vms, "vms", Text::tr("VMs"), limits::kVms,
              Text::tr("Generates so many VMs, keeps the first so many, or repeats them.")),
        count(SweepTarget::Clusters, "clusters", Text::tr("Clusters"), limits::kVms,
              Text::tr("Keeps the VMs of the first so many clusters.")),
        count(SweepTarget::Instance, "instance", Text::tr("Generator seed"), 9e15,
              Text::tr("Each seed gives another instance of a generated scenario."))};
    const auto addParameters = [&](SweepTarget::Kind kind, const auto& registry) {
        for (const auto& owner : registry) {
            for (const Parameter& parameter : owner.parameters)
                targets.push_back({kind, owner.id + '.' + parameter.field.key, owner.id, parameter.field});
        }
    };
    addParameters(SweepTarget::OfGenerator, generators());
    addParameters(SweepTarget::OfAlgorithm, algorithms());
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

} // namespace

std::string SweepTarget::label() const
{
    return owner.empty() ? field.label.str() : Text::tr("%1: %2").arg(owner, field.label);
}

std::string SweepTarget::title() const
{
    return field.unit.empty() ? field.label.str() : Text::tr("%1 (%2)").arg(field.label, field.unit);
}

bool SweepTarget::appliesTo(const ExperimentInput& input) const
{
    if (kind == OfGenerator)
        return std::ranges::count(input.generators, owner, &GeneratorStep::id) > 0;
    return kind == Instance ? !input.generators.empty() : kind != OfAlgorithm;
}

std::vector<SweepTarget> sweepTargetsOf(const Experiment& experiment)
{
    std::vector<SweepTarget> targets = allSweepTargets();
    std::erase_if(targets, [&](const SweepTarget& target) {
        const auto applies = [&](const auto& part) { return target.appliesTo(part); };
        return target.kind > SweepTarget::Clusters && std::ranges::none_of(experiment.inputs, applies) &&
               std::ranges::none_of(experiment.entrants, applies);
    });
    return targets;
}

SweepTarget findSweepTarget(std::string_view setting)
{
    static const std::vector<SweepTarget> all = allSweepTargets();
    const std::string wanted = lowerCase(trimmed(setting));
    Names siblings;
    for (const SweepTarget& target : all) {
        if (lowerCase(target.setting) == wanted)
            return target;
        if (target.owner == wanted.substr(0, wanted.find('.')))
            siblings.push_back(target.setting);
    }
    if (siblings.empty())
        siblings = {"tasks", "vms", "clusters", "instance", "GENERATOR.PARAMETER", "ALGORITHM.PARAMETER"};
    throw InputError(Text::tr("%1 cannot be swept. These can: %2.").arg(excerpt(setting), join(siblings)));
}

Sweep parseSweep(std::string_view setting, std::string_view values)
{
    const SweepTarget target = findSweepTarget(setting);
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
    checkSweep(sweep);
    return sweep;
}

void checkSweep(const Sweep& sweep)
{
    if (sweep.values.empty() || sweep.values.size() > kMostSweepValues)
        throw sweepError(sweep.setting, Text::tr("it needs from 1 to %1 values").arg(kMostSweepValues));
    const FieldInfo field = findSweepTarget(sweep.setting).field;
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
