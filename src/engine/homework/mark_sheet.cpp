#include "engine/homework/mark_sheet.h"

#include "engine/experiment/experiment_file.h"
#include "model/formats/cells.h"
#include "model/formats/output_file.h"
#include "model/formats/paths.h"

#include <array>

namespace cloudloom {
namespace {

struct StatusWords {
    const char* key;
    Text label;
    Text forStudent;
};

/// In the order of the enum.
constexpr std::array kStatusWords{
    StatusWords{"marked", Text::tr("Marked"), {}},
    StatusWords{"unanswered", Text::tr("Not answered"), Text::tr("Your file holds no answers.")},
    StatusWords{"missing", Text::tr("Missing"), Text::tr("No file of yours was found.")},
    StatusWords{"damaged", Text::tr("Damaged"), Text::tr("Your file could not be read.")},
    StatusWords{"copied", Text::tr("Copied"),
                Text::tr("Your file was made for another student, so it was not marked.")}};

std::string shownAnswer(const Question& question, const std::string& answer)
{
    if (answer.size() > 2000)
        return excerpt(answer);
    Names items = answerItems(answer);
    std::ranges::transform(items, items.begin(), choiceLabel);
    return join(items, question.kind == QuestionKind::Rank ? "; " : " ");
}

} // namespace

const char* statusKey(ReturnStatus status)
{
    return kStatusWords[static_cast<int>(status)].key;
}

Text statusLabel(ReturnStatus status)
{
    return kStatusWords[static_cast<int>(status)].label;
}

std::string marksCsv(const Marks& marks)
{
    Names header{"id", "name", "points", "of"};
    for (std::size_t question = 1; question <= marks.lesson.questions.size(); ++question)
        header.push_back('q' + std::to_string(question));
    header.insert(header.end(), {"status", "file", "notes"});
    std::string text = rowText(header, ',');
    for (const StudentMark& mark : marks.students) {
        Names cells{guardedText(mark.student.name), exactText(mark.points), exactText(marks.of)};
        for (const QuestionMark& question : mark.questions)
            cells.push_back(exactText(question.points));
        cells.insert(cells.end(), {statusKey(mark.status), guardedText(mark.file), guardedText(join(mark.notes, " "))});
        // In quotes, an id such as 007 is text to any reader that tells text from numbers.
        text.append(quotedCell(guardedText(mark.student.id))).append(",").append(rowText(cells, ','));
    }
    // Without the mark, Excel shows other letters than those of English wrongly.
    const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    return ascii ? text : "\xEF\xBB\xBF" + text;
}

std::string feedbackText(const Marks& marks, const StudentMark& mark)
{
    Names lines{marks.lesson.title, std::string(trimmed(mark.student.id + "  " + mark.student.name)),
                Text::tr("Points: %1 of %2").arg(mark.points, marks.of)};
    const auto add = [&](const std::string& line) {
        if (!line.empty())
            lines.push_back(line);
    };
    // Whoever may still hand in gets no answers.
    add(kStatusWords[static_cast<int>(mark.status)].forStudent);
    for (std::size_t index = 0; mark.status == ReturnStatus::Marked && index < mark.questions.size(); ++index) {
        const Question& question = marks.lesson.questions[index];
        const QuestionMark& marked = mark.questions[index];
        lines.emplace_back();
        add(Text::tr("Question %1. Points: %2 of %3").arg(index + 1, marked.points, question.points));
        add(question.text);
        if (question.kind != QuestionKind::Script && !trimmed(marked.answer).empty())
            add(Text::tr("Your answer: %1").arg(shownAnswer(question, marked.answer)));
        add(marked.grade.remark);
        add(marked.solution);
        if (marked.grade.share < 1)
            add(question.hint);
        add(question.explanation);
    }
    return join(lines, "\n") + '\n';
}

std::string marksSummary(const Marks& marks, const std::string& file, const std::string& feedbackFolder)
{
    Names parts;
    for (std::size_t status = 0; status < kStatusWords.size(); ++status) {
        if (const auto count =
                std::ranges::count(marks.students, static_cast<ReturnStatus>(status), &StudentMark::status);
            count > 0)
            parts.push_back(Text::tr("%1: %2.").arg(kStatusWords[status].label, count));
    }
    parts.push_back(
        Text::tr("The marks are in %1, and the feedback for each student is in %2.").arg(file, feedbackFolder));
    return join(parts, " ");
}

std::string feedbackFolderOf(const std::string& marksFile)
{
    return withoutEnding(marksFile) + "-feedback";
}

void writeFeedback(const Marks& marks, const std::string& folder)
{
    makeFolder(folder);
    for (const StudentMark& mark : marks.students)
        writeFile(pathIn(folder, mark.student.fileStem + ".txt"), feedbackText(marks, mark));
}

} // namespace cloudloom
