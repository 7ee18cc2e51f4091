#include "engine/explain/quiz.h"

#include "engine/analysis/objective.h"
#include "engine/analysis/ranks.h"
#include "engine/analysis/units.h"
#include "engine/capacity/sizing.h"
#include "engine/run/fairness.h"
#include "engine/run/pool.h"
#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "model/problem/check.h"
#include "model/scenario/fields.h"

#include <set>

namespace cloudloom {
namespace {

void requireKnownMeasure(const std::string& measure)
{
    Names known;
    for (const Choice& choice : questionMeasures())
        known.push_back(choice.key);
    if (std::ranges::count(known, measure) == 0)
        throw InputError(Text::tr("Unknown measure %1. The measures are: %2.").arg(excerpt(measure), join(known)));
}

template <class Object>
void requireAllowedFields(const Object& object)
{
    for (const Field<Object>& field : fieldsOf<Object>()) {
        if (const auto cause = objection(field, field.get(object)))
            throw InputError(Text::tr("%1: %2.").arg(field.key, *cause));
    }
}

int askedTask(const Problem& problem, const std::string& id)
{
    for (int task = 0; task < problem.taskCount(); ++task) {
        if (problem.taskId(task) == id)
            return task;
    }
    throw InputError(Text::tr("The question is about the task %1, which does not run.").arg(excerpt(id)));
}

const Attempt& askedExecution(const Result& run, const std::string& id)
{
    return run.answer()->schedule->tasks[askedTask(*run.problem, id)];
}

/// The least comes first: by the first figure, and then by the second.
using Merit = std::pair<double, double>;

AnswerKey orderedKey(Names choices, const std::vector<Merit>& merits)
{
    AnswerKey key{.choices = std::move(choices)};
    for (const Merit& own : merits) {
        const auto place = std::ranges::count_if(merits, [&](const Merit& other) {
            return nearlyEqual(other.first, own.first) ? clearlyLess(other.second, own.second)
                                                       : other.first < own.first;
        });
        if (place == 0)
            key.rightChoices.push_back(static_cast<int>(key.places.size()));
        key.places.push_back(static_cast<int>(place));
    }
    return key;
}

AnswerKey wordedKey(const Question& question)
{
    const std::set<std::string> sorted(question.choices.begin(), question.choices.end());
    const auto unfit = [](const std::string& choice) {
        return choice.empty() || trimmed(choice) != choice || choice.find_first_of("\r\n") != std::string::npos;
    };
    if (question.kind == QuestionKind::Number)
        throw InputError(Text::tr("A question that asks for a number has no choices."));
    if (sorted.size() < 2 || sorted.size() > kMostRankedItems || sorted.size() < question.choices.size() ||
        std::ranges::any_of(sorted, unfit))
        throw InputError(Text::tr("Give from 2 to %1 different choices, each of one line.").arg(kMostRankedItems));
    // The file has a ranking's items in the right order, which must not be the one that is shown.
    const bool ranks = question.kind == QuestionKind::Rank;
    const Names shown = ranks ? Names(sorted.begin(), sorted.end()) : question.choices;
    if (!ranks && (question.right.empty() ||
                   !std::ranges::all_of(question.right, [&](const auto& right) { return sorted.contains(right); })))
        throw InputError(Text::tr("Say which of the choices is right."));
    std::vector<Merit> merits;
    merits.reserve(shown.size());
    for (const std::string& choice : shown) {
        const auto place = std::ranges::find(question.choices, choice) - question.choices.begin();
        merits.emplace_back(0, static_cast<double>(ranks ? place : -std::ranges::count(question.right, choice)));
    }
    return orderedKey(shown, merits);
}

AnswerKey capacityKey(const Scenario& scenario, const Question& question)
{
    if (!scenario.capacity)
        throw InputError(Text::tr("The question is about servers, but the scenario has no capacity plan."));
    if (question.kind != QuestionKind::Number)
        throw InputError(Text::tr("A question about servers must ask for a number."));
    if (const auto fault = findFault(*scenario.capacity))
        throw InputError(fault->message);
    const Sizing sizing = sizeServers(*scenario.capacity);
    return {.number = static_cast<double>(question.measure == "shared" ? sizing.shared : sizing.dedicatedTotal()),
            .unit = Unit::Count};
}

AnswerKey upwardRankKey(const std::shared_ptr<const Scenario>& scenario, const Question& question,
                        const Progress& progress)
{
    const auto problem =
        withPoolFor(Leasing::Pool, checkScenario(scenario, OnDemand::ByPlan, progress).require(), progress);
    const std::vector<double> ranks = upwardRanks(*problem, Eligibility(*problem, progress), progress);
    if (question.kind == QuestionKind::Number)
        return {.number = ranks[askedTask(*problem, question.task)],
                .unit = Unit::Seconds,
                .tolerance = question.tolerance};
    if (problem->taskCount() > kMostRankedItems)
        throw InputError(Text::tr("A question can compare up to %1 tasks.").arg(kMostRankedItems));
    Names tasks;
    std::vector<Merit> merits;
    for (int task = 0; task < problem->taskCount(); ++task) {
        tasks.push_back(problem->taskId(task));
        merits.emplace_back(0, -ranks[task]);
    }
    return orderedKey(tasks, merits);
}

AnswerKey vmKey(const Result& run, const std::string& task)
{
    AnswerKey key{.rightChoices = {askedExecution(run, task).vm}};
    for (int vm = 0; vm < run.problem->vmCount(); ++vm)
        key.choices.push_back(run.problem->vm(vm).id());
    return key;
}

/// As a race would run them.
std::vector<Result> runsFor(std::shared_ptr<const Scenario> scenario, const Question& question,
                            const Progress& progress)
{
    std::vector<RunSettings> entrants;
    entrants.reserve(question.algorithms.size());
    for (const std::string& algorithm : question.algorithms)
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
    return runs;
}

void requireFittingAlgorithms(const Question& question)
{
    const std::size_t count = question.algorithms.size();
    if (count == 0)
        throw InputError(Text::tr("The question names no algorithm."));
    if (question.measure == "vm" && (count > 1 || question.kind != QuestionKind::Choice))
        throw InputError(Text::tr("A question about a task's VM is a choice, and takes one algorithm."));
    if (question.kind == QuestionKind::Number && count > 1)
        throw InputError(Text::tr("A question that asks for a number takes one algorithm."));
    if (question.kind != QuestionKind::Number && question.measure != "vm" && count == 1)
        throw InputError(Text::tr("A question that compares algorithms needs at least two."));
}

AnswerKey measuredKey(const std::vector<Result>& runs, const Question& question)
{
    const auto found = std::ranges::find(metricInfos(), question.measure, &MetricInfo::id);
    const MetricInfo* metric = found == metricInfos().end() ? nullptr : &*found;
    const auto valueOf = [&](const Result& run) {
        if (metric)
            return *findMetric(run.answer()->metrics, metric->id);
        return askedExecution(run, question.task).*(question.measure == "start" ? &Attempt::start : &Attempt::finish);
    };
    if (question.kind == QuestionKind::Number)
        return {.number = valueOf(runs.front()),
                .unit = metric ? metric->unit : Unit::Seconds,
                .tolerance = question.tolerance};
    Names names;
    std::vector<Merit> merits;
    for (const Result& run : runs) {
        names.emplace_back(findAlgorithm(run.settings.algorithm).name.source());
        // A run that misses the deadline or the budget does not win by being cheap or quick.
        merits.emplace_back(run.excess(), metric && largerIsBetter(*metric) ? -valueOf(run) : valueOf(run));
    }
    return orderedKey(names, merits);
}

} // namespace

const std::vector<Choice>& questionMeasures()
{
    static const std::vector<Choice> all = [] {
        std::vector<Choice> measures{{"start", Text::tr("The start of a task")},
                                     {"finish", Text::tr("The finish of a task")},
                                     {"vm", Text::tr("The VM of a task")},
                                     {"rank", Text::tr("The upward rank, as in HEFT")}};
        for (const MetricInfo& metric : metricInfos())
            measures.push_back({metric.id, metric.label});
        measures.push_back({"shared", Text::tr("Servers needed in one shared pool")});
        measures.push_back({"dedicatedTotal", Text::tr("Servers needed in separate pools")});
        return measures;
    }();
    return all;
}

bool isServerMeasure(std::string_view measure)
{
    return measure == "shared" || measure == "dedicatedTotal";
}

bool isTaskMeasure(std::string_view measure)
{
    return measure == "start" || measure == "finish" || measure == "vm" || measure == "rank";
}

std::string choiceLabel(const std::string& choice)
{
    const auto named =
        std::ranges::find(algorithms(), choice, [](const Algorithm& each) { return each.name.source(); });
    return named == algorithms().end() ? choice : named->name.str();
}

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

void checkLesson(const Lesson& lesson)
{
    requireAllowedFields(lesson);
    const Objective known({.objective = lesson.objective});
    for (const LessonStep& step : lesson.steps) {
        if (!step.algorithm.empty())
            lessonRun(lesson, step);
    }
    for (const Question& question : lesson.questions)
        requireAllowedFields(question);
    if (std::ranges::count(lesson.questions, QuestionKind::Plan, &Question::kind) > 1)
        throw InputError(Text::tr("A lesson can ask for only one plan made by hand."));
}

AnswerKey answerKeyOf(const std::shared_ptr<const Scenario>& scenario, const Progress& progress, int question)
{
    const Lesson& lesson = *scenario->lesson;
    checkLesson(lesson);
    if (question >= std::ssize(lesson.questions))
        throw InputError(Text::tr("The lesson has no question."));
    const Question& asked = lesson.questions[question];
    if (!asked.choices.empty())
        return wordedKey(asked);
    requireKnownMeasure(asked.measure);
    if (isServerMeasure(asked.measure))
        return capacityKey(*scenario, asked);
    if (asked.measure == "rank")
        return upwardRankKey(scenario, asked, progress);
    requireFittingAlgorithms(asked);
    const std::vector<Result> runs = runsFor(scenario, asked, progress);
    return asked.measure == "vm" ? vmKey(runs.front(), asked.task) : measuredKey(runs, asked);
}

} // namespace cloudloom
