#include "cli/command.h"
#include "cli/interruptible.h"
#include "cli/output.h"
#include "engine/homework/mark_sheet.h"
#include "model/formats/output_file.h"
#include "ui/homework/assignments.h"

namespace cloudloom {
namespace {

int listAssignments(const Invocation& invocation)
{
    OutputJson list = OutputJson::array();
    std::vector<Names> rows;
    for (const std::string& id : shippedAssignments()) {
        const Scenario scenario = loadAssignment(id);
        list.push_back({{"id", id}, {"name", scenario.name}, {"description", scenario.description}});
        rows.push_back({id, scenario.description});
    }
    invocation.json() ? printJson(list) : printTable(rows);
    return 0;
}

void makeHomework(const Invocation& invocation, const Assignment& assignment, Names warnings, Progress& progress)
{
    const std::string folder = invocation.text("--output");
    const Handouts handouts = writeHandouts(assignment, folder, progress);
    std::ranges::for_each(handouts.warnings, printWarning);
    if (!invocation.json())
        return printLine(handoutsSummary(handouts, folder));
    OutputJson students = OutputJson::array();
    for (const Student& student : assignment.students())
        students.push_back({{"id", student.id}, {"name", student.name}, {"file", handouts.files[students.size()]}});
    warnings.insert(warnings.end(), handouts.warnings.begin(), handouts.warnings.end());
    printJson({{"folder", folder}, {"of", assignment.points()}, {"students", students}, {"warnings", warnings}});
}

OutputJson marksJson(const Marks& marks, const std::string& feedback, Names warnings)
{
    OutputJson students = OutputJson::array();
    for (const StudentMark& mark : marks.students) {
        OutputJson questions = OutputJson::array();
        for (const QuestionMark& question : mark.questions)
            questions.push_back({{"points", question.points},
                                 {"of", marks.lesson.questions[questions.size()].points},
                                 {"remark", question.grade.remark}});
        students.push_back({{"id", mark.student.id},
                            {"name", mark.student.name},
                            {"points", mark.points},
                            {"of", marks.of},
                            {"status", statusKey(mark.status)},
                            {"file", mark.file},
                            {"notes", mark.notes},
                            {"questions", questions}});
    }
    warnings.insert(warnings.end(), marks.warnings.begin(), marks.warnings.end());
    return {{"students", students}, {"feedback", feedback}, {"warnings", warnings}};
}

void markReturned(const Invocation& invocation, const Assignment& assignment, const Names& warnings, Progress& progress)
{
    const std::string file = invocation.text("--output");
    const std::string feedback = invocation.text("--feedback", feedbackFolderOf(file));
    const ReturnedFiles returned = readReturnedFiles(invocation.text("FOLDER"), progress);
    requireReplaceable(file);
    const Marks marks = markHomework(assignment, returned, progress);
    const OutputJson json = marksJson(marks, feedback, warnings);
    writeFile(file, lowerCase(file).ends_with(".json") ? outputText(json, 2) + '\n' : marksCsv(marks));
    writeFeedback(marks, feedback);
    std::ranges::for_each(marks.warnings, printWarning);
    if (invocation.json())
        return printJson(json);
    std::vector<Names> rows;
    rows.reserve(marks.students.size());
    for (const StudentMark& mark : marks.students)
        rows.push_back({mark.student.id, Text::tr("%1 of %2").arg(mark.points, marks.of), statusLabel(mark.status),
                        join(mark.notes, " ")});
    printTable(rows);
    printLine(marksSummary(marks, file, feedback));
}

int runHomework(const Invocation& invocation)
{
    const std::string action = invocation.choice("ACTION", {"list", "make", "mark"});
    if (action == "list")
        return listAssignments(invocation);
    const bool marking = action == "mark";
    if (!invocation.has("ASSIGNMENT") || !invocation.has("--class") || !invocation.has("--output") ||
        invocation.has("FOLDER") != marking || (!marking && invocation.has("--feedback")))
        throw InputError(Text::tr("The command has the form: %1")
                             .arg(marking ? "cloudloom homework mark ASSIGNMENT --class FILE FOLDER -o FILE"
                                          : "cloudloom homework make ASSIGNMENT --class FILE -o FOLDER"));
    Scenario scenario = loadAssignment(invocation.text("ASSIGNMENT"));
    if (scenario.lesson && invocation.has("--secret"))
        scenario.lesson->secret = trimmed(invocation.text("--secret"));
    const ClassList list = readClassList(invocation.text("--class"));
    std::ranges::for_each(list.warnings, printWarning);
    const Assignment assignment(std::move(scenario), list.students);
    Progress progress;
    const Interruptible interruptible(progress);
    if (marking)
        markReturned(invocation, assignment, list.warnings, progress);
    else
        makeHomework(invocation, assignment, list.warnings, progress);
    return 0;
}

} // namespace

Command homeworkCommand()
{
    return {
        "homework",
        Text::tr("Make a different instance of an assignment for each student, and mark the returned files."),
        {{"ACTION", Option::Value, "", Text::tr("make or mark. Without one, the shipped assignments are listed.")},
         {"ASSIGNMENT", Option::Value, "", Text::tr("The id of a shipped assignment, or a scenario with a lesson.")},
         {"FOLDER", Option::Value, "", Text::tr("For mark: the folder or the zip of returned files.")},
         {"--class", Option::Value, "FILE", Text::tr("The class list: CSV with the columns id and name.")},
         {"-o,--output", Option::Value, "PATH",
          Text::tr("For make, the folder of the students' files. For mark, the CSV file of marks.")},
         {"--feedback", Option::Value, "FOLDER",
          Text::tr("For mark: where the feedback goes. By default it goes beside the marks.")},
         {"--secret", Option::Value, "WORD",
          Text::tr("Takes the place of the assignment's secret word. Give the same one to make and to mark.")}},
        runHomework};
}

} // namespace cloudloom
