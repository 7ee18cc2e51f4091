#include "engine/experiment/measures.h"

#include "engine/analysis/objective.h"
#include "engine/analysis/units.h"
#include "model/base/registry.h"

namespace cloudloom {
namespace {

constexpr const char* kGapMeasure = "gapPercent";
constexpr const char* kTimingMeasure = "planSeconds";

} // namespace

RunFigures::RunFigures(const Result& result, std::int64_t budget)
    : run(result.id),
      failed(!result.answer()),
      error(result.error),
      lowerBound(result.lowerBound),
      planSeconds(result.seconds.plan),
      evaluations(result.evaluations)
{
    if (failed)
        return;
    value = result.answer()->value;
    metrics = result.answer()->metrics;
    for (int step = 0; budget > 0 && !result.convergence.empty() && step <= kCurveSteps; ++step) {
        const auto after = std::ranges::upper_bound(result.convergence, budget * step / kCurveSteps, {},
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
    if (id != kGapMeasure)
        return findMetric(run.metrics, id);
    const auto gap = gapToBound(run.value, run.lowerBound);
    return gap ? std::optional(100 * *gap) : std::nullopt;
}

bool Measure::repeatable() const
{
    return id != kTimingMeasure;
}

std::vector<Measure> measuresUnder(const std::string& objective)
{
    const Objective parsed({.objective = objective});
    std::vector<Measure> measures{{kObjectiveMeasure, parsed.label(), symbolOf(parsed.unit())},
                                  {kGapMeasure, Text::tr("Gap to the lower bound"), "%"},
                                  {kTimingMeasure, Text::tr("Planning time"), symbolOf(Unit::Seconds)}};
    for (const MetricInfo& metric : metricInfos())
        measures.push_back({metric.id, metric.label, symbolOf(metric.unit), largerIsBetter(metric)});
    return measures;
}

Measure findMeasure(std::string_view id, const std::string& objective)
{
    return findById(measuresUnder(objective), id, Text::tr("Unknown measure %1. The measures are: %2."));
}

} // namespace cloudloom
