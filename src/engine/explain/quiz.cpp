#include "engine/explain/quiz.h"

#include "engine/analysis/units.h"
#include "engine/capacity/sizing.h"
#include "engine/run/fairness.h"
#include "engine/run/registry.h"
#include "engine/run/runner.h"

namespace cloudloom {
namespace {

const Names& taskMeasures()
{
    static const Names all{"start", "finish", "vm"};
    return all;
}

const MetricInfo& askedMetric(const std::string& measure)
{
    Names known = taskMeasures();
    known.insert(known.end(), {"shared", "dedicatedTotal"});
    for (const MetricInfo& metric : metricInfos()) {
        if (metric.id == measure)
            return metric;
        known.push_back(metric.id);
    }
    throw InputError(Text::tr("Unknown measure %1. The measures are: %2.").arg(excerpt(measure), join(known)));
}

const Attempt& askedExecution(const Result& run, const std::string& id)
{
    for (int task = 0; task < run.problem->taskCount(); ++task) {
        if (run.problem->taskId(task) == id)
            return run.answer()->schedule->tasks[task];
    }
    throw InputError(Text::tr("The question is about the task %1, which does not run.").arg(excerpt(id)));
}

AnswerKey capacityKey(const Scenario& scenario)
{
    if (!scenario.capacity)
        throw InputError(Text::tr("The question is about servers, but the scenario has no capacity plan."));
    if (const auto fault = findFault(*scenario.capacity))
        throw InputError(fault->message);
    const Sizing sizing = sizeServers(*scenario.capacity);
    return {.number = static_cast<double>(
                scenario.lesson->questions.at(0).measure == "shared" ? sizing.shared : sizing.dedicatedTotal()),
            .unit = Unit::Count};
}

AnswerKey vmKey(const Result& run, const std::string& task)
{
    AnswerKey key{.rightChoices = {askedExecution(run, task).vm}};
    for (int vm = 0; vm < run.problem->vmCount(); ++vm)
        key.choices.push_back(run.problem->vm(vm).id());
    return key;
}

/// As a race would run them.
std::vector<Result> runsFor(std::shared_ptr<const Scenario> scenario, const Progress& progress)
{
    std::vector<RunSettings> entrants;
    for (const std::string& algorithm : scenario->lesson->questions.at(0).algorithms)
        entrants.push_back(lessonRun(*scenario->lesson, {.algorithm = algorithm}));
    if (mixesPlannersAndDispatchers(entrants)) {
        const auto pulling = std::make_shared<Scenario>(*scenario);
        pulling->network.edgeData = EdgeData::Pull;
        scenario = pulling;
    }
    std::vector<Result> runs;
    for (const RunSettings& settings : entrants) {
        RunMonitor monitor(progress);
        runs.push_back(execute({.scenario = scenario, .settings = settings}, monitor));
        monitor.progress.report(1);
        if (!runs.back().answer())
            throw InputError(runs.back().error);
    }
    if (runs.empty())
        throw InputError(Text::tr("The question names no algorithm."));
    return runs;
}

} // namespace

RunSettings lessonRun(const Lesson& lesson, const LessonStep& step)
{
    const Algorithm& found = findAlgorithm(step.algorithm);
    if (found.usersCode)
        throw InputError(Text::tr("A lesson cannot start a script or a command."));
    return {.algorithm = found.id,
            .arguments = resolveArguments(found.parameters, parseArguments(found.parameters, step.set)),
            .objective = lesson.objective,
            .deadline = step.deadline == kAbsent ? lesson.deadline : step.deadline,
            .budget = lesson.budget};
}

AnswerKey answerKeyOf(const std::shared_ptr<const Scenario>& scenario, const Progress& progress)
{
    const Lesson& lesson = *scenario->lesson;
    for (const LessonStep& step : lesson.steps) {
        if (!step.algorithm.empty())
            lessonRun(lesson, step);
    }
    if (lesson.questions.empty())
        throw InputError(Text::tr("The lesson has no question."));
    const Question& question = lesson.questions.front();
    if (std::isnan(question.tolerance) || question.tolerance < 0 || question.tolerance > 1)
        throw InputError(Text::tr("The tolerance must be from 0 to 1."));
    if (question.measure == "shared" || question.measure == "dedicatedTotal")
        return capacityKey(*scenario);
    const MetricInfo* metric =
        std::ranges::count(taskMeasures(), question.measure) > 0 ? nullptr : &askedMetric(question.measure);
    if (question.measure == "vm" && question.algorithms.size() > 1)
        throw InputError(Text::tr("A question about a task's VM takes one algorithm."));
    const std::vector<Result> runs = runsFor(scenario, progress);
    if (question.measure == "vm")
        return vmKey(runs.front(), question.task);

    const auto valueOf = [&](const Result& run) {
        if (metric)
            return *findMetric(run.answer()->metrics, metric->id);
        return askedExecution(run, question.task).*(question.measure == "start" ? &Attempt::start : &Attempt::finish);
    };
    if (runs.size() == 1)
        return {.number = valueOf(runs.front()),
                .unit = metric ? metric->unit : Unit::Seconds,
                .tolerance = question.tolerance};
    // A run that misses the deadline or the budget does not win by being cheap or quick.
    const auto rankOf = [&](const Result& run) {
        return std::pair(run.excess(), metric && largerIsBetter(*metric) ? -valueOf(run) : valueOf(run));
    };
    const Result& best = *std::ranges::min_element(runs, {}, rankOf);
    AnswerKey key;
    for (const Result& run : runs) {
        if (nearlyEqual(run.excess(), best.excess()) && nearlyEqual(valueOf(run), valueOf(best)))
            key.rightChoices.push_back(static_cast<int>(key.choices.size()));
        key.choices.push_back(findAlgorithm(run.settings.algorithm).name);
    }
    return key;
}

} // namespace cloudloom
