#include "engine/loom/task_penalties.h"

#include "engine/analysis/slowdown.h"
#include "engine/base/summary.h"

#include <ranges>

namespace cloudloom {
namespace {

constexpr double kSoftMaximumPower = 16;

double largestOf(const Timetable& timetable, double (TimedTask::*figure)() const)
{
    return std::ranges::max(timetable | std::views::transform(figure));
}

} // namespace

bool TaskPenalties::handle(const Objective& objective)
{
    constexpr std::array handled{
        "meanWait", "mean-response", "meanBoundedSlowdown", "deadlineMisses", "deploymentEfficiency", "makespan",
        "maxWait",  "p95Wait"};
    return objective.budget() == kAbsent && std::ranges::all_of(objective.terms(), [&](const Objective::Term& term) {
               return std::ranges::count(handled, term.info->id) > 0;
           });
}

TaskPenalties::TaskPenalties(const Trace& trace, const Objective& objective, const Timetable& near, double guidance,
                             const DeadlinePressure& pressure)
    : m_problem(trace.problem()), m_typicalArea(trace.typicalArea()), m_riseAfterStep(guidance / 2)
{
    if (objective.deadline() != kAbsent)
        m_latestFinish = std::max(objective.deadline(), largestOf(near, &TimedTask::finish));
    if (pressure.alone) {
        addTerm("makespan", 1, near, guidance);
        return;
    }
    std::map<std::string, double> weights;
    for (const Objective::Term& term : objective.terms())
        weights[term.info->id] += term.weight;
    if (pressure.price > 0)
        weights["makespan"] += pressure.price;
    for (const auto& [id, weight] : weights)
        addTerm(id, weight, near, guidance);
}

void TaskPenalties::addTerm(const std::string& id, double weight, const Timetable& near, double guidance)
{
    const auto tasks = static_cast<double>(near.size());
    // Where a wait is free, tasks would drift later until nothing has room to move.
    const auto guide = [&](double step) { m_perWait += 0.04 * guidance * step / m_typicalArea; };
    if (id == "meanWait" || id == "mean-response") {
        m_perWait += weight;
        m_perRunTime += id == "meanWait" ? 0 : weight;
        return;
    }
    m_onlyLinear = false;
    if (id == "meanBoundedSlowdown") {
        m_perSlowdown = weight;
    } else if (id == "deadlineMisses") {
        m_perLateTask = weight * tasks;
        guide(m_perLateTask);
    } else if (id == "deploymentEfficiency") {
        m_perWaitingTask = weight;
        guide(m_perWaitingTask);
    } else if (id == "maxWait") {
        m_longestWait = fitMaximum(near, &TimedTask::wait, (0.5 + 5 * guidance) * largestOf(near, &TimedTask::wait),
                                   weight * tasks);
    } else if (id == "makespan") {
        const double makespan = largestOf(near, &TimedTask::finish);
        const double longest = std::ranges::max(near, {}, &TimedTask::seconds).seconds;
        m_lastFinish = fitMaximum(near, &TimedTask::finish, 4 * longest, weight * tasks);
        m_perLateArea = makespan > 0 ? 2 * weight * tasks / makespan : 0;
    } else {
        std::vector<double> waits(near.size());
        std::ranges::transform(near, waits.begin(), &TimedTask::wait);
        m_percentile = std::max(quantileOfUnsorted(waits, 0.95), 1e-4 * m_typicalArea);
        // The percentile would fall to 0 if the twentieth of the tasks that wait longest did not wait.
        m_perLongWait = 20 * weight * m_percentile;
        guide(m_perLongWait);
    }
}

TaskPenalties::SoftMaximum TaskPenalties::fitMaximum(const Timetable& near, double (TimedTask::*figure)() const,
                                                     double range, double weight)
{
    SoftMaximum maximum{largestOf(near, figure), range > 0 ? range : 1, 1};
    double sum = 0;
    for (const TimedTask& timed : near)
        sum += maximum.of((timed.*figure)());
    // If all figures rise by a second, the sum of the penalties rises by about `weight`.
    maximum.weight = weight * maximum.range / (kSoftMaximumPower * sum);
    return maximum;
}

double TaskPenalties::SoftMaximum::of(double figure) const
{
    // Straight from there on, since a huge penalty would drown the digits of a sum.
    constexpr double steepest = 1.25;
    const double base = std::max(1 + (figure - largest) / range, 0.0);
    double power = std::min(base, steepest);
    for (int exponent = 1; exponent < kSoftMaximumPower; exponent *= 2)
        power *= power;
    return weight * power * (1 + std::max(base - steepest, 0.0) * kSoftMaximumPower / steepest);
}

double TaskPenalties::stepAt(double limit, double time) const
{
    return clearlyLess(std::max(limit, kManyInstants), time)
               ? 1 + m_riseAfterStep * (time - limit) / (time - limit + m_typicalArea)
               : 0;
}

double TaskPenalties::curvedPart(const TimedTask& timed) const
{
    double penalty = 0;
    if (m_perSlowdown > 0)
        penalty += m_perSlowdown * boundedSlowdown(timed.wait(), timed.seconds);
    if (m_perLateTask > 0)
        penalty += m_perLateTask * stepAt(m_problem.details(timed.task).deadline, timed.finish());
    if (m_perWaitingTask > 0)
        penalty += m_perWaitingTask * stepAt(std::max(timed.arrival, upFrom(m_problem, timed.vm)), timed.start);
    if (m_longestWait.weight > 0)
        penalty += m_longestWait.of(timed.wait());
    if (m_lastFinish.weight > 0)
        penalty += m_lastFinish.of(timed.finish()) +
                   m_perLateArea * timed.area() * (timed.start + timed.seconds / 2 - timed.arrival);
    if (m_perLongWait > 0)
        penalty += m_perLongWait * timed.wait() / (timed.wait() + m_percentile);
    return penalty;
}

} // namespace cloudloom
