#include "engine/experiment/measures.h"

#include "engine/analysis/objective.h"
#include "engine/analysis/units.h"
#include "engine/run/front.h"
#include "engine/run/notes.h"
#include "model/base/registry.h"

#include <iterator>

namespace cloudloom {
namespace {

constexpr const char* kGapMeasure = "gapPercent";
constexpr const char* kTimingMeasure = "planSeconds";

Front feasibleFront(const Result& result, const RunSettings& paretoSearch)
{
    // The other solutions of a method with one answer are its earlier stages.
    const bool pareto = !frontOf({.settings = result.settings}).objectives.empty();
    Result feasible{.settings = paretoSearch};
    for (const Solution& solution : std::span(result.solutions).first(pareto ? result.solutions.size() : 1)) {
        if (brokenConstraints(result.settings, solution.metrics).empty())
            feasible.solutions.push_back(solution);
    }
    return withMaximisedNegated(frontOf(feasible));
}

/// Nothing if the scenario does not model it. The values tell that, since a stored run is read without its problem.
std::optional<double> modelledMetric(const Metrics& metrics, const std::string& id)
{
    const auto isAboveZero = [&](const char* metric) { return findMetric(metrics, metric).value_or(0) > 0; };
    const bool ofWorkflows = id == "meanWorkflowResponse" || id == "workflowDeadlineMisses";
    if ((id == kNormalisedCostMeasure && !isAboveZero(kNormalisedCostMeasure)) ||
        (ofWorkflows && !isAboveZero("meanWorkflowResponse")))
        return std::nullopt;
    return findMetric(metrics, id);
}

} // namespace

RunFigures::RunFigures(const Result& result, const std::optional<RunSettings>& paretoSearch)
    : run(result.id),
      failed(!result.answer()),
      error(result.error),
      deadline(result.settings.deadline),
      budget(result.settings.budget),
      lowerBound(result.lowerBound),
      planSeconds(result.seconds.plan),
      evaluations(result.evaluations)
{
    if (failed)
        return;
    value = result.answer()->value;
    excess = result.excess();
    metrics = result.answer()->metrics;
    // By their place and not by their words, which are in the language of the run.
    caveats = result.notes;
    caveats.resize(caveats.size() - std::min(caveats.size(), brokenConstraints(result.settings, metrics).size()));
    if (paretoSearch)
        front = feasibleFront(result, *paretoSearch);
    const std::int64_t allowed = result.settings.evaluations;
    for (int step = 0; allowed > 0 && !result.convergence.empty() && step <= kCurveSteps; ++step) {
        const auto after = std::ranges::upper_bound(result.convergence, allowed * step / kCurveSteps, {},
                                                    &ConvergencePoint::evaluations);
        curve.push_back(after == result.convergence.begin() ? kAbsent : std::prev(after)->best);
    }
}

std::string Measure::title() const
{
    return unit.empty() ? label : Text::tr("%1 (%2)").arg(label, unit);
}

std::optional<double> Measure::of(const RunFigures& run) const
{
    if (run.failed)
        return std::nullopt;
    if (id == kObjectiveMeasure)
        return run.value;
    if (id == kTimingMeasure)
        return run.planSeconds;
    if (id == kSuccessMeasure)
        return run.feasible() ? 100 : 0;
    if (id != kGapMeasure)
        return modelledMetric(run.metrics, id);
    const auto gap = signedGap(run.value, run.lowerBound, findMetric(run.metrics, "overloadShare") > 0.0);
    return gap ? std::optional(100 * *gap) : std::nullopt;
}

void Measure::require(bool fronts, bool constrained, WorkScope work) const
{
    if (!suits(work)) {
        throw InputError((scope == WorkScope::Tasks
                              ? Text::tr("The measure %1 is for tasks, and these runs are on services.")
                              : Text::tr("The measure %1 is for services, and these runs are on tasks."))
                             .arg(id));
    }
    if (ofFronts() && !fronts)
        throw InputError(Text::tr("The measure %1 needs an experiment with a Pareto search, such as nsga2.").arg(id));
    if (id == kSuccessMeasure && !constrained)
        throw InputError(Text::tr("The measure %1 needs runs with a deadline or a budget.").arg(id));
}

void Measure::describe(Samples& samples, bool constrained) const
{
    samples.measure = title();
    samples.label = label;
    samples.convertibleUnit = convertibleUnit;
    samples.largerIsBetter = largerIsBetter;
    samples.ofSuccess = id == kSuccessMeasure;
    samples.constrained = constrained && !samples.ofSuccess;
}

bool Measure::repeatable() const
{
    return id != kTimingMeasure;
}

std::vector<Measure> measuresUnder(const std::string& objective)
{
    const Objective parsed({.objective = objective});
    // The shares of services are so small that they read better as percentages.
    const auto convertible = [](Unit unit, WorkScope scope) {
        return unit != Unit::Share || scope == WorkScope::Services ? std::optional(unit) : std::nullopt;
    };
    std::vector<Measure> measures{{kObjectiveMeasure, parsed.label(), symbolOf(parsed.unit()), parsed.maximised(),
                                   convertible(parsed.unit(), parsed.terms().front().info->scope)},
                                  {kGapMeasure, Text::tr("Gap to the lower bound"), "%"},
                                  {kTimingMeasure, Text::tr("Planning time"), symbolOf(Unit::Seconds)},
                                  {kSuccessMeasure, Text::tr("Success rate"), "%", true}};
    for (const MetricInfo& metric : metricInfos()) {
        measures.push_back({metric.id, metric.label, symbolOf(metric.unit), largerIsBetter(metric),
                            convertible(metric.unit, metric.scope), metric.scope});
    }
    measures.push_back({kHypervolumeMeasure, Text::tr("Hypervolume"), {}, true});
    measures.push_back({kIgdMeasure, Text::tr("Inverted generational distance")});
    return measures;
}

Measure findMeasure(std::string_view id, const std::string& objective)
{
    return findById(measuresUnder(objective), id, Text::tr("Unknown measure %1. The measures are: %2."));
}

} // namespace cloudloom
