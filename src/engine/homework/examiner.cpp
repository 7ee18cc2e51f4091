#include "engine/homework/examiner.h"

#include "engine/analysis/objective.h"
#include "engine/analysis/units.h"
#include "engine/generators/generator.h"
#include "engine/homework/variation.h"
#include "engine/narration/brief.h"
#include "engine/planning/hand_plan.h"
#include "engine/run/fairness.h"
#include "engine/run/pool.h"
#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "engine/scripting/script.h"
#include "model/formats/cells.h"
#include "model/formats/digest.h"
#include "model/problem/check.h"

#include <numeric>

namespace cloudloom {
namespace {

constexpr std::int64_t kScriptEvaluations = 20'000;
constexpr int kMostUnseenTasks = 10'000;

RunSettings settingsUnder(const Lesson& lesson, const std::string& algorithm)
{
    return {
        .algorithm = algorithm, .objective = lesson.objective, .deadline = lesson.deadline, .budget = lesson.budget};
}

Objective objectiveOfLesson(const Lesson& lesson)
{
    return Objective({.objective = lesson.objective});
}

std::string withUnit(double value, Unit unit)
{
    const double shown = brief(unit == Unit::Share ? 100 * value : value, 5);
    if (unit == Unit::Share)
        return Text::tr("%1%").arg(shown);
    return std::string(trimmed(Text::tr("%1 %2").arg(shown, symbolOf(unit))));
}

Scenario unseenInstance(const Scenario& scenario, const Question& question, std::uint64_t seed)
{
    if (question.generator.empty())
        return varied(scenario, std::max(scenario.lesson->variation, Lesson().variation), seed);
    const Generator& generator = findGenerator(question.generator);
    const Arguments arguments = parseArguments(generator.parameters, question.set);
    Scenario instance = generate(generator, arguments, seed, scenario);
    if (expandedCount(instance.tasks) > kMostUnseenTasks)
        throw InputError(Text::tr("An unseen instance may have up to %1 tasks.").arg(kMostUnseenTasks));
    instance.lesson = scenario.lesson;
    return instance;
}

/// Whatever goes wrong becomes the result's error, since a student's answer may be anything.
Result runAnswer(const RunRequest& request, const Progress& progress)
{
    Progress limited(&progress);
    // The run keeps its time limit itself. This ends one that does not.
    limited.cancelAfter(2 * request.settings.timeLimit + 1);
    Result result;
    try {
        RunMonitor monitor(limited);
        result = execute(request, monitor);
    } catch (const InputError& error) {
        result.error = error.what();
    }
    progress.throwIfCancelled();
    if (result.answer() && !result.feasible()) {
        result.error = Text::tr("The schedule does not keep the deadline or the budget.");
        result.solutions.clear();
    } else if (!result.answer() && result.error.empty()) {
        result.error = Text::tr("The time limit passed before there was a schedule.");
    }
    return result;
}

/// A script words its own errors, and could fill them with the instance that it is run on.
std::string shortError(std::string error)
{
    if (std::size_t end = 200; error.size() > end) {
        while (end > 0 && (static_cast<unsigned char>(error[end]) & 0xC0) == 0x80)
            --end;
        error.replace(end, std::string::npos, "…");
    }
    std::ranges::replace_if(error, [](unsigned char letter) { return letter < ' '; }, ' ');
    return inputFromBytes({}, "\xEF\xBB\xBF" + error).text;
}

double percentAbove(double value, double reference)
{
    return std::round(1000 * (value - reference) / std::max(std::abs(reference), limits::kSmallestRate)) / 10;
}

} // namespace

std::string answerUnit(Unit unit)
{
    return std::string(unit == Unit::Share ? "%" : symbolOf(unit).source());
}

Names answerItems(const std::string& answer)
{
    Names items;
    for (LineReader lines(answer); lines.next();) {
        if (!trimmed(lines.line()).empty())
            items.emplace_back(trimmed(lines.line()));
    }
    return items;
}

std::string objectiveText(const Lesson& lesson, double value)
{
    return withUnit(value, objectiveOfLesson(lesson).unit());
}

Result runAnswerScript(const std::shared_ptr<const Scenario>& scenario, const Question& question,
                       const std::string& script, const Progress& progress)
{
    RunSettings settings = settingsUnder(*scenario->lesson, kLuaAlgorithm);
    settings.evaluations = kScriptEvaluations;
    settings.timeLimit = question.seconds;
    settings.arguments["memory"] = static_cast<double>(kScriptMemoryMB);
    if (script.size() > kLongestScript)
        return {.error = Text::tr("The script is past the limit of 1 MiB.")};
    putScript(settings.arguments, {"answer.lua", script});
    if (question.online && knowsFuture(settings))
        return {.error = Text::tr("This question asks for a dispatcher, and the script is not one.")};
    return runAnswer({.scenario = scenario, .settings = settings, .threads = 1}, progress);
}

Examiner::Examiner(std::shared_ptr<const Scenario> scenario, int question, std::uint64_t unseenSeed,
                   const Progress& progress)
    : m_scenario(std::move(scenario)), m_question(question)
{
    const Question& asked = this->question();
    if (asked.kind != QuestionKind::Plan && asked.kind != QuestionKind::Script) {
        m_key = answerKeyOf(m_scenario, progress, question);
        return;
    }
    checkLesson(*m_scenario->lesson);
    if (asked.zeroAt < asked.tolerance)
        throw InputError(Text::tr("The distance at which there are no points must not be less than the tolerance."));
    if (asked.kind == QuestionKind::Plan)
        m_trials.push_back(trialOn(m_scenario, progress));
    for (int index = 0; asked.kind == QuestionKind::Script && index < asked.instances; ++index) {
        const std::uint64_t seed = seedOf({std::to_string(unseenSeed), std::to_string(index)});
        m_trials.push_back(trialOn(std::make_shared<Scenario>(unseenInstance(*m_scenario, asked, seed)), progress));
    }
}

Examiner::Trial Examiner::trialOn(std::shared_ptr<const Scenario> scenario, const Progress& progress) const
{
    const Objective objective = objectiveOfLesson(*m_scenario->lesson);
    Trial trial{std::move(scenario), objective.valueOf(kInfinity)};
    Names rivals = question().algorithms;
    // Beyond some twenty tasks no proof is in reach, and the search finds more in the time.
    if (rivals.empty())
        rivals = {expandedCount(trial.scenario->tasks) <= 20 ? "exact" : "loom"};
    for (const std::string& rival : rivals) {
        RunMonitor monitor(progress);
        const Result run = execute({.scenario = trial.scenario,
                                    .settings = lessonRun(*m_scenario->lesson, {.algorithm = rival}),
                                    .threads = 1,
                                    .asStated = question().kind == QuestionKind::Plan},
                                   monitor);
        progress.throwIfCancelled();
        if (!run.answer())
            throw InputError(run.error);
        if (run.feasible() && objective.scoreOf(run.answer()->value) < objective.scoreOf(trial.reference)) {
            trial.reference = run.answer()->value;
            trial.optimal = run.optimal;
        }
    }
    if (std::isinf(trial.reference))
        throw InputError(Text::tr("No schedule was found that keeps the deadline and the budget. Raise them, or lower "
                                  "the variation."));
    return trial;
}

double Examiner::shareFor(double value, const Trial& trial) const
{
    const Objective objective = objectiveOfLesson(*m_scenario->lesson);
    const double score = objective.scoreOf(value);
    const double target = objective.scoreOf(trial.reference);
    const double full = target + std::abs(target) * (question().tolerance + 1e-9);
    const double none = target + std::abs(target) * question().zeroAt;
    if (score <= full)
        return 1;
    return score < none ? (none - score) / (none - full) : 0;
}

Grade Examiner::grade(const std::string& answer, const Progress& progress) const
{
    if (trimmed(answer).empty())
        return {0, Text::tr("There is no answer.")};
    switch (question().kind) {
    case QuestionKind::Number:
        return gradeNumber(trimmed(answer));
    case QuestionKind::Plan:
        return gradePlan(answer, progress);
    case QuestionKind::Script:
        return gradeScript(answer, progress);
    default:
        return gradeItems(answer);
    }
}

Grade Examiner::gradeNumber(std::string_view answer) const
{
    if (const std::string unit = answerUnit(m_key.unit); answer.ends_with(unit))
        answer = trimmed(answer.substr(0, answer.size() - unit.size()));
    try {
        const double number = NumberStyle(',').read(answer);
        return {m_key.accepts(m_key.unit == Unit::Share ? number / 100 : number) ? 1.0 : 0.0};
    } catch (const InputError& error) {
        return {0, error.what() + std::string(".")};
    }
}

Grade Examiner::gradeItems(const std::string& answer) const
{
    const Names items = answerItems(answer);
    const auto indexOf = [this](const std::string& item) {
        return std::ranges::find(m_key.choices, item) - m_key.choices.begin();
    };
    if (question().kind == QuestionKind::Choice) {
        if (items.size() != 1 || indexOf(items[0]) == std::ssize(m_key.choices))
            return {0, Text::tr("The answer is not one of the choices.")};
        return {std::ranges::count(m_key.rightChoices, indexOf(items[0])) > 0 ? 1.0 : 0.0};
    }
    if (!std::ranges::is_permutation(items, m_key.choices))
        return {0, Text::tr("The answer does not list each item once.")};
    return {std::ranges::is_sorted(items, {}, [&](const auto& item) { return m_key.places[indexOf(item)]; }) ? 1.0
                                                                                                             : 0.0};
}

Grade Examiner::gradePlan(const std::string& answer, const Progress& progress) const
{
    const Lesson& lesson = *m_scenario->lesson;
    try {
        const auto problem = withPoolFor(Leasing::LargestPool, checkScenario(m_scenario).require(), progress);
        if (const std::size_t left = HandPlan(*problem, answer).unplaced().size(); left > 0)
            return {0, Text::tr("The plan is not complete: %n {task is|tasks are} not on a VM.", nullptr, left).arg()};
    } catch (const InputError& error) {
        return {0, error.what()};
    }
    RunSettings settings = settingsUnder(lesson, kByHand);
    settings.arguments["plan"] = answer;
    const Result run =
        runAnswer({.scenario = m_scenario, .settings = settings, .threads = 1, .asStated = true}, progress);
    if (!run.answer())
        return {0, run.error};
    const double value = run.answer()->value;
    const Trial& trial = m_trials.front();
    const Objective objective = objectiveOfLesson(lesson);
    if (!clearlyLess(objective.scoreOf(trial.reference), objective.scoreOf(value)))
        return {1, (trial.optimal ? Text::tr("Your plan reaches %1, which is optimal.")
                                  : Text::tr("Your plan reaches %1, which is at least as good as the target."))
                       .arg(objectiveText(lesson, value))};
    if (objective.maximised() || trial.reference <= 0)
        return {shareFor(value, trial), (trial.optimal ? Text::tr("Your plan reaches %1, and the optimum is %2.")
                                                       : Text::tr("Your plan reaches %1, and the target is %2."))
                                            .arg(objectiveText(lesson, value), objectiveText(lesson, trial.reference))};
    return {shareFor(value, trial), (trial.optimal ? Text::tr("Your plan reaches %1, which is %2% above the optimum.")
                                                   : Text::tr("Your plan reaches %1, which is %2% above the target."))
                                        .arg(objectiveText(lesson, value), percentAbove(value, trial.reference))};
}

Grade Examiner::gradeScript(const std::string& answer, const Progress& progress) const
{
    double shares = 0;
    double values = 0;
    double references = 0;
    int solved = 0;
    std::string error;
    for (const Trial& trial : m_trials) {
        const Stopwatch clock;
        const Result run = runAnswerScript(trial.scenario, question(), answer, progress);
        if (run.answer()) {
            shares += shareFor(run.answer()->value, trial);
            values += run.answer()->value;
            references += trial.reference;
            ++solved;
        } else if (clock.seconds() > 0.9 * question().seconds) {
            // An endless loop would use the whole time on every instance.
            error = Text::tr("It used all of its %1 s on one instance, so the rest were not tried.")
                        .arg(question().seconds);
            break;
        } else if (error.empty()) {
            error = Text::tr("The first error was: %1").arg(shortError(run.error));
        }
    }
    Names remarks{
        Text::tr("The script made a schedule for %1 of the %2 unseen instances.").arg(solved, m_trials.size())};
    if (solved > 0)
        remarks.push_back(Text::tr("Its mean result on those is %1, and the mean target is %2.")
                              .arg(objectiveText(*m_scenario->lesson, values / solved),
                                   objectiveText(*m_scenario->lesson, references / solved)));
    if (!error.empty())
        remarks.push_back(error);
    return {shares / static_cast<double>(m_trials.size()), join(remarks, " ")};
}

std::string Examiner::solution() const
{
    const Question& asked = question();
    Names names;
    if (!m_trials.empty()) {
        for (const std::string& algorithm : asked.algorithms)
            names.push_back(findAlgorithm(algorithm).name);
        const std::string value = objectiveText(*m_scenario->lesson, m_trials.front().reference);
        if (asked.kind == QuestionKind::Plan)
            return (m_trials.front().optimal ? Text::tr("The optimum is %1.") : Text::tr("The target is %1."))
                .arg(value);
        return names.empty()
                   ? Text::tr("On each instance, the target is the best schedule that a search finds.").str()
                   : Text::tr("On each instance, the target is the best result of: %1.").arg(join(names, "; "));
    }
    std::vector<int> shown = m_key.rightChoices;
    if (asked.kind == QuestionKind::Rank) {
        shown.resize(m_key.choices.size());
        std::iota(shown.begin(), shown.end(), 0);
        std::ranges::stable_sort(shown, {}, [this](int choice) { return m_key.places[choice]; });
    }
    for (const int choice : shown)
        names.push_back(choiceLabel(m_key.choices[choice]));
    if (asked.kind == QuestionKind::Choice && names.size() > 1)
        return Text::tr("Each of these answers is right: %1").arg(join(names, "; "));
    return Text::tr("The right answer: %1").arg(names.empty() ? withUnit(m_key.number, m_key.unit) : join(names, "; "));
}

} // namespace cloudloom
