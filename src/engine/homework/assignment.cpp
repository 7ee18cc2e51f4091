#include "engine/homework/assignment.h"

#include "engine/base/random.h"
#include "engine/base/thread_pool.h"
#include "engine/experiment/experiment_file.h"
#include "engine/homework/variation.h"
#include "engine/scripting/script.h"
#include "model/formats/digest.h"
#include "model/formats/output_file.h"
#include "model/formats/paths.h"
#include "model/formats/returned_files.h"
#include "model/formats/scenario_file.h"
#include "model/problem/check.h"

#include <set>
#include <system_error>

namespace cloudloom {
namespace {

/// Built from nothing, so that a field that is added to Question stays with the lecturer.
Question wordsOf(const Question& question)
{
    Question copy{.kind = question.kind, .text = question.text, .points = question.points};
    if (question.kind == QuestionKind::Script) {
        copy.seconds = question.seconds;
        copy.online = question.online;
    }
    return copy;
}

void requireNoWorkIn(const std::string& path)
{
    if (!pathExists(path))
        return;
    const std::optional<InputFile> file = readSmallFile(path, kLongestReturnedFile);
    const ReturnedFile old = readReturnedFile(path, file ? file->text : std::string());
    if (old.student.empty() || !old.damage.empty() || old.answered())
        throw InputError(
            Text::tr("%1 is already there, and may hold someone's work. Choose another folder.").arg(path));
    protectInput(path, FileContent::Scenario);
}

} // namespace

Assignment::Assignment(Scenario scenario, std::vector<Student> students)
    : m_scenario(std::make_shared<Scenario>(std::move(scenario))), m_students(std::move(students))
{
    if (!m_scenario->lesson || lesson().questions.empty())
        throw InputError(Text::tr("An assignment is a scenario with a lesson that has questions. This one has none."));
    if (lesson().isStudentCopy())
        throw InputError(Text::tr("This is a student's copy. Use the assignment from which it was made."));
    if (expandedCount(m_scenario->tasks) > kMostHomeworkTasks || std::ssize(lesson().questions) > kMostQuestions ||
        std::ssize(scenarioText(*m_scenario)) > kLongestReturnedFile / 4)
        throw InputError(Text::tr("An assignment may have up to %1 tasks and %2 questions, and a size of 2 MiB.")
                             .arg(kMostHomeworkTasks, kMostQuestions));
    checkLesson(lesson());
    for (int index = 0; index < std::ssize(lesson().questions); ++index) {
        if (trimmed(lesson().questions[index].text).empty())
            throw InputError(Text::tr("Question %1 has no text.").arg(index + 1));
    }
}

double Assignment::points() const
{
    double sum = 0;
    for (const Question& question : lesson().questions)
        sum += std::round(100 * question.points);
    return sum / 100;
}

std::shared_ptr<const Scenario> Assignment::instanceFor(const Student& student) const
{
    return std::make_shared<Scenario>(
        varied(*m_scenario, lesson().variation, seedOf({"instance", lesson().secret, student.id})));
}

Examiner Assignment::examinerFor(const Student& student, int question, const Progress& progress) const
try {
    return {instanceFor(student), question, 0, progress};
} catch (const InputError& error) {
    throw InputError(
        Text::tr("Question %1, for the student %2: %3").arg(question + 1, excerpt(student.id), error.what()));
}

Examiner Assignment::scriptExaminer(int question, const Progress& progress) const
try {
    // Anyone may have a shipped assignment. Without a secret, the class list is what a student's file does not tell.
    std::set<std::string> ids;
    for (const Student& student : m_students)
        ids.insert(student.id);
    Names parts{"unseen", std::to_string(question), lesson().secret};
    if (lesson().secret.empty())
        parts.insert(parts.end(), ids.begin(), ids.end());
    return {m_scenario, question, seedOf(parts), progress};
} catch (const InputError& error) {
    throw InputError(Text::tr("Question %1: %2").arg(question + 1, error.what()));
}

Scenario Assignment::copyFor(const Student& student, const Progress& progress) const
{
    const Lesson& whole = lesson();
    Lesson copy{.title = whole.title,
                .steps = whole.steps,
                .objective = whole.objective,
                .deadline = whole.deadline,
                .budget = whole.budget,
                .allowRuns = whole.allowRuns,
                .student = student.id,
                .studentName = student.name};
    for (LessonStep& step : copy.steps) {
        if (!whole.allowRuns && !step.algorithm.empty())
            step = {.text = step.text, .view = LessonView::Workload};
    }
    Random random(seedOf({"order", whole.secret, student.id}), Random::Stream::Workload);
    const bool limited = whole.deadline != kAbsent || whole.budget != kAbsent;
    for (int index = 0; index < std::ssize(whole.questions); ++index) {
        Question& question = copy.questions.emplace_back(wordsOf(whole.questions[index]));
        // The optimum is slow to find. Only under a limit can one student's plan be possible and another's not.
        if (question.kind == QuestionKind::Script ||
            (question.kind == QuestionKind::Plan && !limited && student.id != m_students.front().id))
            continue;
        const AnswerKey key = examinerFor(student, index, progress).key();
        question.choices = key.choices;
        question.unit = answerUnit(key.unit);
        // A lecturer may well list algorithms from the best to the worst.
        if (whole.questions[index].algorithms.size() > 1)
            random.shuffle(question.choices);
    }
    Scenario instance = *instanceFor(student);
    instance.lesson = std::move(copy);
    return instance;
}

bool isClosedTo(const Scenario& scenario, const std::string& algorithm)
{
    const std::optional<Lesson>& lesson = scenario.lesson;
    if (!lesson || !lesson->isStudentCopy() || lesson->allowRuns)
        return false;
    return algorithm != kLuaAlgorithm ||
           std::ranges::count(lesson->questions, QuestionKind::Script, &Question::kind) == 0;
}

std::string handoutsSummary(const Handouts& handouts, const std::string& folder)
{
    return Text::tr("%n {file was|files were} written to %1. Give each student the file that has their id.", nullptr,
                    handouts.files.size())
        .arg(folder);
}

Handouts writeHandouts(const Assignment& assignment, const std::string& folder, Progress& progress)
{
    const Lesson& lesson = assignment.lesson();
    const std::vector<Student>& students = assignment.students();
    const int count = static_cast<int>(students.size());
    Handouts handouts;
    for (const Student& student : students)
        requireNoWorkIn(handouts.files.emplace_back(pathIn(folder, student.fileStem + ".cloudloom")));
    // A question that cannot be marked should fail now, and not after the class has answered it.
    for (int index = 0; index < std::ssize(lesson.questions); ++index) {
        if (lesson.questions[index].kind == QuestionKind::Script)
            assignment.scriptExaminer(index, progress);
    }
    Names texts(count);
    Names digests(count);
    std::atomic<int> done = 0;
    ThreadPool().forEach(count, threadsOrAllCores(0), [&](int index, int) {
        Scenario copy = assignment.copyFor(students[index], progress);
        texts[index] = scenarioText(copy);
        digests[index] = modelDigest(std::move(copy));
        progress.report(static_cast<double>(++done) / count);
    });
    makeFolder(folder);
    for (int index = 0; index < count; ++index)
        writeFile(handouts.files[index], texts[index], FileContent::Scenario);

    if (const std::size_t distinct = std::set(digests.begin(), digests.end()).size(); distinct < students.size())
        handouts.warnings.push_back(
            Text::tr("Some students have the same numbers. Different instances: %1. Students: %2. Raise the variation, "
                     "or add tasks.")
                .arg(distinct, count));
    if (!lesson.allowRuns &&
        std::ranges::any_of(lesson.steps, [](const auto& step) { return !step.algorithm.empty(); }))
        handouts.warnings.push_back(Text::tr("Students may not run algorithms in this assignment, so its steps show "
                                             "their text and run nothing."));
    return handouts;
}

} // namespace cloudloom
