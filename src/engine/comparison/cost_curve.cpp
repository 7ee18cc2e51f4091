#include "engine/comparison/cost_curve.h"

#include "engine/analysis/factors.h"
#include "model/problem/check.h"

namespace cloudloom {
namespace {

constexpr double kMostCurveSteps = 14;

/// The least step of at least so many seconds that is a round number of seconds, minutes, hours or days.
double roundClockStep(double seconds)
{
    constexpr double day = 86'400;
    if (seconds > 1 && seconds <= day) {
        constexpr std::array<double, 17> steps{2,   5,    10,   15,   30,     60,     120,    300, 600,
                                               900, 1800, 3600, 7200, 10'800, 21'600, 43'200, day};
        return *std::ranges::lower_bound(steps, seconds);
    }
    const double unit = seconds > day ? day : 1;
    const double power = unit * std::pow(10.0, std::floor(std::log10(seconds / unit)));
    return power * (seconds <= power ? 1 : (seconds <= 2 * power ? 2 : (seconds <= 5 * power ? 5 : 10)));
}

/// No schedule ends sooner. Any run works out the bound.
double leastMakespan(const std::shared_ptr<const Scenario>& scenario, const Progress& stop)
{
    RunMonitor monitor(stop);
    const Result quick = execute({.scenario = scenario, .settings = {.algorithm = "mct"}, .asStated = true}, monitor);
    stop.throwIfCancelled();
    return std::max(quick.makespanBound, criticalPathSeconds(*checkScenario(scenario).require()));
}

/// Beyond the time that the slowest VM needs for all tasks, nothing gets cheaper.
double loosestDeadline(const std::shared_ptr<const Scenario>& scenario, double tightest)
{
    const auto problem = checkScenario(scenario).require();
    const double serial = std::ranges::max(serialSeconds(*problem, distinctVms(*problem)));
    return std::clamp(serial, 2 * tightest, 8 * tightest);
}

} // namespace

std::vector<double> curveDeadlines(const std::shared_ptr<const Scenario>& scenario, DeadlineRange range,
                                   const Progress& stop)
{
    if (hasServices(*scenario))
        throw InputError(Text::tr("Services have no deadline, so there is no curve of cost against deadline."));
    const bool fromGiven = range.from != kAbsent;
    const bool toGiven = range.to != kAbsent;
    if (!fromGiven)
        range.from = leastMakespan(scenario, stop);
    if (range.from <= 0)
        throw InputError(Text::tr("Give the first deadline, since no lower bound above 0 is known."));
    if (!toGiven)
        range.to = loosestDeadline(scenario, range.from);
    if (!clearlyLess(range.from, range.to))
        throw InputError(
            Text::tr("The last deadline must be later than the first, which is %1 s.").arg(roundedText(range.from)));

    const double step = roundClockStep((range.to - range.from) / kMostCurveSteps);
    std::vector<double> deadlines;
    if (fromGiven)
        deadlines.push_back(range.from);
    const double first = std::floor(range.from / step) + 1;
    for (int index = 0; index <= kMostCurveSteps; ++index) {
        const double deadline = (first + index) * step;
        if (clearlyLess(range.from, deadline) && clearlyLess(deadline, toGiven ? range.to : range.to + step))
            deadlines.push_back(deadline);
    }
    if (toGiven)
        deadlines.push_back(range.to);
    return deadlines;
}

void traceCostCurve(RunRequest request, const std::vector<double>& deadlines, Progress& progress,
                    const std::function<void(Result)>& onPoint)
{
    request.settings.objective = "cost";
    request.settings.budget = kAbsent;
    for (std::size_t index = 0; index < deadlines.size(); ++index) {
        request.settings.deadline = deadlines[index];
        RunMonitor monitor(progress);
        Result result = execute(request, monitor);
        // A run that was cut short is no point of the curve.
        progress.report(static_cast<double>(index + 1) / static_cast<double>(deadlines.size()));
        if (!result.answer())
            throw InputError(result.error);
        onPoint(std::move(result));
    }
}

} // namespace cloudloom
