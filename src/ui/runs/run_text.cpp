#include "ui/runs/run_text.h"

#include "engine/algorithms/algorithm.h"
#include "engine/analysis/objective.h"
#include "engine/scripting/script.h"
#include "ui/common/field_editor.h"
#include "ui/common/strings.h"

namespace cloudloom {
namespace {

/// Nothing for one that a later version stored.
std::optional<Objective> knownObjective(const RunSettings& settings)
{
    try {
        return Objective(settings);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

QString valueText(const RunSettings& settings, double value)
{
    return quantityText(value, objectiveUnit(settings));
}

Unit objectiveUnit(const RunSettings& settings)
{
    const auto objective = knownObjective(settings);
    return objective ? objective->unit() : Unit::Plain;
}

bool objectiveIsSum(const RunSettings& settings)
{
    const auto objective = knownObjective(settings);
    return objective && objective->terms().size() > 1;
}

QString objectiveTitle(const RunSettings& settings)
{
    const auto objective = knownObjective(settings);
    return qs(objective ? objective->label() : settings.objective);
}

QString settingsText(const RunSettings& settings)
{
    QStringList lines;
    const auto add = [&](const std::string& name, const QString& value) {
        // A plan or a command may run to pages.
        constexpr int longest = 80;
        const QString line = value.simplified();
        lines << qs(Text::tr("%1: %2")).arg(qs(name), line.size() > longest ? line.left(longest) + "…" : line);
    };
    const Algorithm* known = knownAlgorithm(settings.algorithm);
    add(Text::tr("Objective"), objectiveTitle(settings));
    const Algorithm declared = known ? known->with(settings.arguments) : Algorithm();
    if (!known || declared.random)
        add(Text::tr("Seed"), QString::number(settings.seed));
    if (settings.evaluations > 0)
        add(Text::tr("Evaluations"), countText(settings.evaluations));
    if (settings.timeLimit != kAbsent)
        add(Text::tr("Time limit"), quantityText(settings.timeLimit, Unit::Seconds));
    if (settings.deadline != kAbsent)
        add(Text::tr("Deadline"), quantityText(settings.deadline, Unit::Seconds));
    if (settings.budget != kAbsent)
        add(Text::tr("Budget"), numberText(settings.budget));
    if (const Script script = scriptIn(settings.arguments); !script.text.empty())
        add(Text::tr("Script"), qs(script.name));
    for (const auto& [field, initial] : parametersBesideScript(declared)) {
        if (const auto given = settings.arguments.find(field.key); given != settings.arguments.end()) {
            const QString typed = typedText(given->second);
            add(field.label, typed.isEmpty() ? qs(field.whenAbsent) : typed);
        }
    }
    return lines.join('\n');
}

QString gapText(const Result& result, double value)
{
    if (result.optimal && nearlyEqual(value, result.answer()->value))
        return qs(Text::tr("Optimal: no schedule is better"));
    const auto gap = gapToBound(value, result.lowerBound);
    if (!gap)
        return qs(Text::tr("No bound above 0 is known"));
    // Rounded up, since it is a promise.
    const double unit = *gap > 0 ? std::pow(10.0, std::floor(std::log10(*gap)) - 2) : 1;
    return qs(Text::tr("At most %1 above the best possible (lower bound %2)"))
        .arg(quantityText(std::max(std::ceil(*gap / unit - 1e-9) * unit, 0.0), Unit::Share),
             valueText(result.settings, result.lowerBound));
}

} // namespace cloudloom
