#include "ui/runs/run_text.h"

#include "engine/algorithms/queue_policy.h"
#include "engine/comparison/standings.h"
#include "engine/run/registry.h"
#include "engine/scripting/script.h"
#include "ui/common/field_editor.h"
#include "ui/common/strings.h"
#include "ui/runs/algorithm_chooser.h"
#include "ui/runs/workload_kind.h"

#include <ranges>

namespace cloudloom {
namespace {

/// A bound that is this many times under the value says nothing about the schedule.
constexpr double kLooseGap = 9;

/// The bound holds only for runs without overload.
QString distanceOfServices(const Result& result, const Solution& solution)
{
    if (result.optimal)
        return qs(Text::tr("Optimal: no policy that serves all demand is better"));
    if (result.lowerBound <= 0)
        return qs(Text::tr("No bound above 0 is known"));
    const QString bound = valueText(result.settings, result.lowerBound);
    if (result.overloads())
        return qs(Text::tr("Serving all demand needs at least %1")).arg(bound);
    return qs(Text::tr("Serves all demand, %1 above the lower bound of %2"))
        .arg(quantityText(std::max(gapToBound(solution.value, result.lowerBound).value_or(0), 0.0), Unit::Share),
             bound);
}

bool boundWasRaised(const Result& result)
{
    return result.settings.objective == "makespan" && result.makespanBound > 0 &&
           clearlyLess(result.makespanBound, result.lowerBound);
}

QString distanceText(const Result& result, const Solution& solution)
{
    if (findMetric(solution.metrics, "overloadShare"))
        return distanceOfServices(result, solution);
    if (result.optimal && nearlyEqual(solution.value, result.answer()->value))
        return qs(Text::tr("Optimal: no schedule is better"));
    if (maximises(result.settings))
        return qs(Text::tr("Larger is better. It is not known how much more is possible"));
    const auto gap = gapToBound(solution.value, result.lowerBound);
    if (!gap)
        return qs(Text::tr("No bound above 0 is known"));
    const QString bound = valueText(result.settings, result.lowerBound);
    // The bound on a response time leaves the queue out, and so lies far below the best possible.
    if (*gap >= kLooseGap || (result.settings.objective == "mean-response" && *gap > 0.5))
        return qs(Text::tr("No schedule can be better than %1")).arg(bound);
    // Rounded up, since it is a promise.
    const double unit = *gap > 0 ? std::pow(10.0, std::floor(std::log10(*gap)) - 2) : 1;
    return qs(boundWasRaised(result) ? Text::tr("At most %1 above the best possible (this search proved a bound of %2)")
                                     : Text::tr("At most %1 above the best possible (lower bound %2)"))
        .arg(quantityText(std::max(std::ceil(*gap / unit - 1e-9) * unit, 0.0), Unit::Share), bound);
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

QString boundTitle(const Result& result)
{
    if (result.optimal)
        return qs(Text::tr("Optimum"));
    return qs(boundWasRaised(result) ? Text::tr("Bound that this search proved") : Text::tr("Lower bound"));
}

QString platformSizeText(const Scenario& scenario)
{
    QStringList parts;
    if (!scenario.vms.empty() || scenario.vmTypes.empty())
        parts << QObject::tr("%n {VM|VMs}", nullptr, static_cast<int>(expandedCount(scenario.vms)));
    if (!scenario.vmTypes.empty())
        parts << QObject::tr("%n {VM type|VM types}", nullptr, static_cast<int>(scenario.vmTypes.size()));
    return parts.join(partSeparator());
}

QString scenarioSizeText(const Scenario& scenario)
{
    if (hasServices(scenario)) {
        std::int64_t hosts = 0;
        for (const Datacenter& datacenter : scenario.datacenters)
            hosts += expandedCount(datacenter.hosts);
        return platformSizeText(scenario) + partSeparator() + qs(Text::tr("Hosts: %1")).arg(countText(hosts));
    }

    QStringList parts{QObject::tr("%n {task|tasks}", nullptr, static_cast<int>(expandedCount(scenario.tasks))),
                      platformSizeText(scenario)};
    if (!scenario.workflows.empty())
        parts.prepend(QObject::tr("%n {workflow|workflows}", nullptr, static_cast<int>(scenario.workflows.size())));
    return parts.join(partSeparator());
}

QString settingsText(const RunSettings& settings, bool drawn)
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
    if (!known || declared.random || drawn)
        add(Text::tr("Seed"), QString::number(settings.seed));
    if (settings.replications > 1)
        add(Text::tr("Replications"), countText(settings.replications));
    if (settings.recovery != Recovery::Move)
        add(Text::tr("When a VM goes down"), qs(recoveryChoices()[static_cast<int>(settings.recovery)].label));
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
            if (scales(declared) && isScalingParameter(field.key) && given->second == initial)
                continue;
            const QString typed = typedText(given->second);
            add(field.label, typed.isEmpty() ? qs(field.whenAbsent) : typed);
        }
    }
    return lines.join('\n');
}

Misses missesOf(const RunSettings& settings, const Metrics& metrics)
{
    const auto beyond = [&](double limit, const char* metric) {
        const double value = findMetric(metrics, metric).value_or(0);
        return clearlyLess(limit, value) ? value - limit : 0;
    };
    return {beyond(settings.deadline, "makespan"), beyond(settings.budget, "cost")};
}

QString missText(const Misses& misses)
{
    if (misses.deadline > 0 && misses.budget > 0)
        return qs(Text::tr("misses the deadline and the budget"));
    if (misses.budget > 0)
        return qs(Text::tr("over the budget"));
    return misses.deadline > 0 ? qs(Text::tr("misses the deadline")) : QString();
}

QString limitsText(const RunSettings& settings, const Metrics& metrics)
{
    const Misses misses = missesOf(settings, metrics);
    QStringList parts;
    if (misses.deadline > 0)
        parts << qs(Text::tr("Misses the deadline of %1 by %2"))
                     .arg(quantityText(settings.deadline, Unit::Seconds),
                          quantityText(misses.deadline, Unit::Seconds, 4));
    if (misses.budget > 0)
        parts << qs(Text::tr("Over the budget of %1 by %2"))
                     .arg(numberText(settings.budget), numberText(misses.budget, 4));
    if (parts.isEmpty() && hasLimits(settings))
        parts << qs(Text::tr("Meets the constraints"));
    return parts.join(partSeparator());
}

QString standingText(const Result& result, const Solution& solution)
{
    QStringList parts{limitsText(result.settings, solution.metrics)};
    if (const double late = findMetric(solution.metrics, "deadlineMisses").value_or(0); late > 0)
        parts << QObject::tr("%n {task is|tasks are} late", nullptr, static_cast<int>(late));
    if (const double late = findMetric(solution.metrics, "workflowDeadlineMisses").value_or(0); late > 0)
        parts << QObject::tr("%n {workflow is|workflows are} late", nullptr, static_cast<int>(late));
    if (missesOf(result.settings, solution.metrics).any()) {
        parts.removeAll(QString());
        return parts.join(partSeparator());
    }
    const double wait = findMetric(solution.metrics, "meanWait").value_or(0);
    const bool queues =
        wait > 0 && result.problem && result.problem->uses(Feature::Arrivals) && isTrace(result.problem->scenario());
    if (queues)
        parts << qs(Text::tr("Tasks wait %1 on average")).arg(durationText(wait));
    const auto lastArrival = [&] {
        return std::ranges::max(result.problem->scenario().tasks | std::views::transform(&Task::arrival));
    };
    // There every schedule is near the bound, which is no praise for any.
    if (queues && result.settings.objective == "makespan" && lastArrival() >= 0.9 * result.lowerBound)
        parts << qs(Text::tr("The makespan depends mostly on the last arrivals"));
    else
        parts << distanceText(result, solution);
    parts.removeAll(QString());
    return parts.join(partSeparator());
}

} // namespace cloudloom
