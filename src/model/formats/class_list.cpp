#include "model/formats/class_list.h"

#include "model/formats/cells.h"
#include "model/formats/digest.h"

#include <QRegularExpression>

#include <map>

namespace cloudloom {
namespace {

constexpr std::size_t kLongestStudentText = 400;

struct ClassColumns {
    char separator = ',';
    std::int64_t line = 0;
    Names titles;
    int id = -1;
    /// The whole name, or its two parts.
    std::vector<int> name;
};

/// The column with the first of these titles that any has, or -1.
int columnTitled(const Names& titles, const Names& wanted)
{
    for (const std::string& name : wanted) {
        if (const auto found = std::ranges::find(titles, name, bareName); found != titles.end())
            return static_cast<int>(found - titles.begin());
    }
    return -1;
}

ClassColumns classColumnsOf(std::string_view text, char separator, std::int64_t line)
{
    ClassColumns columns{separator, line, cellsOfLine(text, separator)};
    columns.id = columnTitled(columns.titles, {"id", "studentid", "idnumber", "studentnumber", "studentno", "sisuserid",
                                               "orgdefinedid", "userid", "username"});
    const int whole = columnTitled(columns.titles, {"name", "fullname", "studentname", "student"});
    if (whole >= 0)
        columns.name = {whole};
    else
        columns.name = {columnTitled(columns.titles, {"firstname", "givenname"}),
                        columnTitled(columns.titles, {"lastname", "surname", "familyname"})};
    std::erase(columns.name, -1);
    return columns;
}

ClassColumns findClassColumns(const InputFile& file)
{
    std::optional<ClassColumns> nameless;
    for (LineReader lines(file.text); lines.next() && lines.number() <= kMostTitleLines;) {
        for (const char separator : {',', ';', '\t', '|'}) {
            ClassColumns columns = classColumnsOf(lines.line(), separator, lines.number());
            if (columns.id >= 0 && !columns.name.empty())
                return columns;
            if (columns.id >= 0 && !nameless)
                nameless = std::move(columns);
        }
    }
    if (!nameless)
        throw file.error(Text::tr("a class list needs a header row with the columns id and name."));
    return *nameless;
}

/// Without the guards by which spreadsheets keep a cell as text: '=1+1, '007 and ="007".
std::string studentText(const Names& cells, int column)
{
    std::string_view cell = column < std::ssize(cells) ? unguardedText(cells[column]) : std::string_view();
    requireUtf8(cell);
    if (cell.size() > kLongestStudentText)
        throw InputError(Text::tr("%1 is too long for an id or a name").arg(excerpt(cell)));
    if (cell.size() > 3 && cell.starts_with("=\"") && cell.find('"', 2) == cell.size() - 1)
        cell = cell.substr(2, cell.size() - 3);
    else if (cell.starts_with("'0"))
        cell.remove_prefix(1);
    return QString::fromStdString(composedText(std::string(cell))).simplified().toStdString();
}

Student studentIn(const Names& cells, const ClassColumns& columns)
{
    if (std::any_of(cells.begin() + std::min(std::ssize(cells), std::ssize(columns.titles)), cells.end(),
                    [](const std::string& cell) { return !cell.empty(); }) &&
        columns.id > 0)
        throw InputError(Text::tr("the row has more cells than the header. Put a name with a comma in quotes"));
    Names parts;
    parts.reserve(columns.name.size());
    for (const int column : columns.name)
        parts.push_back(studentText(cells, column));
    return {studentText(cells, columns.id), std::string(trimmed(join(parts, " ")))};
}

void nameStudentFiles(std::vector<Student>& students)
{
    static const QRegularExpression unsafe(R"(^[.\-]|\.$|\.(?=\.)|[^\p{L}\p{M}\p{N}_.@\-])");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    std::map<std::string, int> uses;
    for (Student& student : students) {
        QString stem = QString::fromStdString(student.id).left(50).replace(unsafe, "_");
        student.fileStem = (stem.contains(device) ? stem.prepend('_') : stem).toStdString();
        ++uses[foldedText(student.fileStem)];
    }
    // No plain stem has a tilde.
    for (Student& student : students) {
        if (student.fileStem != student.id || uses[foldedText(student.fileStem)] > 1)
            student.fileStem.append("~").append(hexDigest(student.id), 0, 8);
    }
}

} // namespace

std::string foldedText(const std::string& text)
{
    return QString::fromStdString(composedText(text)).toCaseFolded().toStdString();
}

ClassList readClassList(const InputFile& file)
{
    const ClassColumns columns = findClassColumns(file);
    // A title may hold a quotation mark that nothing closes.
    InputFile rows{file.name};
    for (LineReader lines(file.text); lines.next();)
        rows.text.append(lines.number() > columns.line ? lines.line() : "").append("\n");
    ClassList list;
    std::map<std::string, std::int64_t> lineOf;
    forEachRow(rows, columns.separator, [&](const Names& cells, std::int64_t line) {
        const auto filled = std::ranges::count_if(cells, [](const std::string& cell) { return !cell.empty(); });
        if (filled == 0 || (filled == 1 && columns.titles.size() > 1 && cells[0].starts_with("# ")))
            return true;
        Student student;
        try {
            student = studentIn(cells, columns);
        } catch (const InputError& error) {
            throw file.error(line, error.what() + std::string("."));
        }
        const auto warn = [&](const std::string& doubt) {
            if (list.warnings.size() < 20)
                list.warnings.emplace_back(file.error(line, doubt).what());
        };
        if (cells.size() == 1 && !student.id.empty() && !columns.name.empty())
            warn(Text::tr("%1 has no name. Remove the row if it is not a student.").arg(excerpt(student.id)));
        if (student.id.empty()) {
            warn(Text::tr("the row has no id, so it is left out."));
        } else if (student.id != columns.titles[columns.id]) {
            if (const auto [first, added] = lineOf.emplace(student.id, line); !added)
                throw file.error(line,
                                 Text::tr("the id %1 is also on line %2.").arg(excerpt(student.id), first->second));
            if (std::ssize(list.students) == kMostStudents)
                throw file.error(line, Text::tr("the class is past the limit of %1 students.").arg(kMostStudents));
            list.students.push_back(std::move(student));
        }
        return true;
    });
    if (list.students.empty())
        throw file.error(Text::tr("the class list has no students."));
    nameStudentFiles(list.students);
    return list;
}

ClassList readClassList(const std::string& path)
{
    const std::optional<InputFile> file = readSmallFile(path, 16 << 20);
    if (!file)
        throw InputFile{path}.error(Text::tr("it is past the limit of 16 MiB for a class list."));
    if (file->text.starts_with("PK\3\4"))
        throw file->error(Text::tr("it is a workbook or an archive. Save the class list as CSV."));
    return readClassList(*file);
}

} // namespace cloudloom
