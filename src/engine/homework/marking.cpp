#include "engine/homework/marking.h"

#include "engine/base/thread_pool.h"
#include "model/formats/digest.h"

#include <map>

namespace cloudloom {
namespace {

double inHundredths(double points)
{
    return std::round(100 * points) / 100;
}

/// A few students may change their scenarios, but a whole class does not.
void checkOrigin(const std::vector<ReturnedFile>& files, const Names& instances, Names& warnings)
{
    const auto read = std::ranges::count_if(files, [](const ReturnedFile& file) { return !file.instance.empty(); });
    if (read == 0 || std::ranges::find_first_of(files, instances, {}, &ReturnedFile::instance) != files.end())
        return;
    const Text doubt = Text::tr("No returned file has the numbers that this assignment gives. Check that it is the one "
                                "that was handed out, with the same scenario, variation and secret word.");
    if (read >= 10)
        throw InputError(doubt);
    warnings.push_back(doubt);
}

/// A script is the same for any instance, so it is the one answer that is worth copying.
void noteSameScripts(Marks& marks, int question)
{
    std::map<std::string, std::vector<StudentMark*>> writers;
    for (StudentMark& mark : marks.students) {
        std::string text = mark.questions[question].answer;
        std::erase_if(text, [](unsigned char letter) { return letter <= ' '; });
        if (!text.empty())
            writers[text].push_back(&mark);
    }
    for (const auto& [text, group] : writers) {
        for (StudentMark* mark : group.size() > 1 ? group : std::vector<StudentMark*>()) {
            mark->notes.push_back(Text::tr("%1 students gave the same script for question %2. Another of them is %3.")
                                      .arg(group.size(), question + 1, group[mark == group[0] ? 1 : 0]->student.id));
        }
    }
}

StudentMark markStudent(const Assignment& assignment, const Student& student, const Submission& submission,
                        const std::map<int, Examiner>& scripts, const Progress& progress)
{
    const std::vector<Question>& questions = assignment.lesson().questions;
    StudentMark mark{student, submission.status, submission.file ? submission.file->path : "", submission.notes};
    mark.questions.resize(questions.size());
    for (int index = 0; submission.status == ReturnStatus::Marked && index < std::ssize(questions); ++index) {
        const Examiner examiner =
            scripts.contains(index) ? scripts.at(index) : assignment.examinerFor(student, index, progress);
        QuestionMark& marked = mark.questions[index];
        if (index < std::ssize(submission.file->answers))
            marked.answer = submission.file->answers[index];
        marked.grade = examiner.grade(marked.answer, progress);
        marked.points = inHundredths(marked.grade.share * questions[index].points);
        marked.solution = examiner.solution();
        mark.points += marked.points;
    }
    mark.points = inHundredths(mark.points);
    return mark;
}

} // namespace

Marks markHomework(const Assignment& assignment, const ReturnedFiles& returned, Progress& progress)
{
    const std::vector<Student>& students = assignment.students();
    const std::vector<Question>& questions = assignment.lesson().questions;
    Names instances;
    instances.reserve(students.size());
    for (const Student& student : students) {
        progress.throwIfCancelled();
        instances.push_back(modelDigest(*assignment.instanceFor(student)));
    }
    const Attribution attribution = attribute(returned.files, students, instances, static_cast<int>(questions.size()));
    Marks marks{assignment.lesson(), assignment.points(), std::vector<StudentMark>(students.size()),
                attribution.warnings};
    checkOrigin(returned.files, instances, marks.warnings);
    if (returned.files.empty())
        marks.warnings.push_back(Text::tr("No returned file was found."));
    if (!returned.others.empty())
        marks.warnings.push_back(Text::tr("Files that are not scenarios were left out: %1. The first is %2.")
                                     .arg(returned.others.size(), returned.others.front()));

    std::map<int, Examiner> scripts;
    for (int index = 0; index < std::ssize(questions); ++index) {
        if (questions[index].kind == QuestionKind::Script)
            scripts.emplace(index, assignment.scriptExaminer(index, progress));
    }
    const int count = static_cast<int>(students.size());
    std::atomic<int> done = 0;
    // Each script may hold its full memory.
    ThreadPool().forEach(count, std::min(threadsOrAllCores(0), 8), [&](int index, int) {
        marks.students[index] =
            markStudent(assignment, students[index], attribution.submissions[index], scripts, progress);
        progress.report(static_cast<double>(++done) / count);
    });
    for (const auto& [index, examiner] : scripts)
        noteSameScripts(marks, index);
    return marks;
}

} // namespace cloudloom
