#include "engine/run/bound_check.h"

#include "engine/analysis/task_power.h"

#include <stdexcept>

namespace cloudloom {
namespace {

/// A bound comes to its figure by other sums than the simulator.
constexpr double kBoundSlack = 1e-9;

/// A solution's figure, with the most by which a true bound can pass it.
struct Attained {
    double value;
    double slack;
};

struct AttainedFigures {
    Attained value;
    Attained makespan;
    bool feasible;
};

/// The most energy and carbon that all hosts can come to in so many seconds, where those are taken from the clock.
Outcome mostDrawnIn(const Problem& problem, double seconds)
{
    Outcome most{.resourceUse = 1};
    if (problem.hasServices() || TaskPower::sumsSuffice(problem))
        return most;
    for (const Datacenter& site : problem.scenario().datacenters) {
        double joules = 0;
        for (const Host& host : site.hosts)
            joules += std::max(host.count, 1) * site.pue * seconds *
                      (host.watts.empty() ? std::max(wattsAt(host, 0), fullWatts(host))
                                          : std::ranges::max(host.watts.span()));
        most.energy += joules;
        most.carbon += site.carbon.empty() ? 0 : joules * std::ranges::max(site.carbon.values.span()) / kJoulesPerKwh;
    }
    return most;
}

AttainedFigures figuresOf(const Solution& solution, const Result& result, const Objective& objective)
{
    const double makespan = findMetric(solution.metrics, "makespan").value();
    const double cost = findMetric(solution.metrics, "cost").value();
    // Events that tie happen in one instant, so each of a task's few events may come early by the tolerance.
    constexpr double eventsOfATask = 8;
    const double drift = eventsOfATask * result.finished * kTolerance;
    Outcome ofClock = result.problem ? mostDrawnIn(*result.problem, drift * makespan) : Outcome{.resourceUse = 1};
    ofClock.meanResponse = drift * makespan;
    double slack = (kBoundSlack + drift) * std::abs(solution.value);
    for (const auto& [info, weight] : objective.terms()) {
        // Terms of both signs cancel, and their rounding does not.
        slack += weight * (info->bounded ? info->value(ofClock, objective.referenceMakespan())
                                         : (kBoundSlack + drift) *
                                               (1 + std::abs(findMetric(solution.metrics, info->metric->id).value())));
    }
    return {{objective.scoreOf(solution.value), slack},
            {makespan, (kBoundSlack + drift) * makespan},
            constraintExcess(makespan, result.settings.deadline, cost, result.settings.budget) == 0};
}

void lowerTo(double& bound, const Attained& attained, bool feasible)
{
    if (bound <= attained.value + attained.slack) {
        bound = std::min(bound, attained.value);
    } else if (feasible) {
        throw std::logic_error(Text::tr("The lower bound of %1 is above the %2 that a schedule reaches, so one of them "
                                        "is wrong and neither is shown.")
                                   .arg(bound, attained.value));
    }
}

} // namespace

void settleBounds(Result& result, const Objective& objective, double leastScore, bool proven)
{
    for (const Solution& solution : result.solutions) {
        const AttainedFigures figures = figuresOf(solution, result, objective);
        lowerTo(leastScore, figures.value, figures.feasible && !result.overloads());
        lowerTo(result.makespanBound, figures.makespan, figures.feasible);
    }
    const auto raiseTo = [&](double& bound, double value) {
        if (bound < value && (proven ? value - bound <= kBoundSlack * std::abs(value) : nearlyEqual(bound, value)))
            bound = value;
    };
    const Solution& answer = *result.answer();
    raiseTo(leastScore, objective.scoreOf(answer.value));
    raiseTo(result.makespanBound, findMetric(answer.metrics, "makespan").value());
    result.optimal = result.feasible() && !result.overloads() && leastScore == objective.scoreOf(answer.value);
    result.lowerBound = objective.lowerBoundOf(leastScore);
}

} // namespace cloudloom
