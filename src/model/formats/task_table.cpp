#include "model/formats/task_table.h"

#include "model/formats/cells.h"
#include "model/formats/task_table_header.h"
#include "model/scenario/name_index.h"
#include "model/scenario/presets.h"

#include <set>

namespace cloudloom {
namespace {

/// Splits on the first of `separators`, and each piece that is not `whole` on the next. So "load data; fit" can name
/// two tasks, and "a b" too.
void splitList(std::string_view text, std::string_view separators, const auto& whole, Names& pieces)
{
    text = trimmed(text);
    if (text.empty())
        return;
    if (separators.empty() || whole(text)) {
        pieces.emplace_back(text);
        return;
    }
    for (std::size_t first = 0; first < text.size();) {
        const std::size_t end = std::min(text.find(separators.front(), first), text.size());
        splitList(text.substr(first, end - first), separators.substr(1), whole, pieces);
        first = end + 1;
    }
}

class TaskTableReader {
public:
    TaskTableReader(const InputFile& file, TableHeader header)
        : m_file(file), m_header(std::move(header)), m_numbers(m_header.separator), m_import{defaultPlatform()}
    {
    }

    Import read(const ImportOptions& options, Progress& progress)
    {
        checkHeader();
        const std::int64_t rows = survey(progress);
        std::vector<Task>& tasks = m_import.scenario.tasks;
        tasks.reserve(rows);
        forEachTaskRow([&](const Names& cells, std::int64_t line) {
            readRow(cells, line);
            progress.report(0.3 + 0.7 * static_cast<double>(tasks.size()) / static_cast<double>(rows));
        });
        if (tasks.empty())
            throw m_file.error(m_header.line, Text::tr("no task follows the header."));
        dropTotal();
        joinParents();
        m_import.scenario.referenceMips = options.referenceMips;
        return std::move(m_import);
    }

private:
    struct ParentCells {
        int task;
        std::string ids;
        std::string sizes;
    };

    void checkHeader()
    {
        const auto fault = [this](const std::string& cause) { return m_file.error(m_header.line, cause); };
        std::set<std::string> seen;
        Names passedOver;
        for (const TableColumn& column : m_header.columns) {
            if (column.key.empty() && !column.title.empty())
                passedOver.push_back(excerpt(column.title));
            if (!column.key.empty() && !seen.insert(column.key).second)
                throw fault(Text::tr("two columns give %1.").arg(column.key));
            const std::string unit(column.field ? column.field->unit.source() : "");
            const std::string given = lowerCase(column.unit);
            if (!unit.empty() && !given.empty() && given != lowerCase(unit) &&
                !(unit == "s" && given.starts_with("sec")))
                throw fault(Text::tr("the column %1 must be in %2.").arg(excerpt(column.title), unit));
        }
        if (!m_header.has("length") && !m_header.has("runtimes"))
            throw fault(Text::tr("a task table needs a column named length or runtimes."));
        if (!passedOver.empty())
            m_import.warnings.push_back(
                Text::tr("Columns passed over, being no field of a task: %1.").arg(join(passedOver)));
    }

    /// Leaves out titles, empty rows, comments and repeats of the header.
    void forEachTaskRow(const auto& handle) const
    {
        const auto blank = [](const std::string& cell) { return cell.empty(); };
        const auto repeats = [](const TableColumn& column, const std::string& cell) { return column.title == cell; };
        forEachRow(m_file, m_header.separator, [&](const Names& cells, std::int64_t line) {
            const bool skipped = line <= m_header.line || std::ranges::all_of(cells, blank) ||
                                 (isComment(cells[0]) && std::all_of(cells.begin() + 1, cells.end(), blank)) ||
                                 std::ranges::mismatch(m_header.columns, cells, repeats).in1 == m_header.columns.end();
            if (!skipped)
                handle(cells, line);
            return true;
        });
    }

    /// Learns how the file writes numbers, and counts its rows.
    std::int64_t survey(Progress& progress)
    {
        std::int64_t rows = 0;
        std::int64_t withComma = 0;
        forEachTaskRow([&](const Names& cells, std::int64_t line) {
            if (++rows > limits::kTasks)
                throw m_file.error(line, Text::tr("the tasks are past the limit of %1.").arg(limits::kTasks));
            withComma += cells[0].find(',') != std::string::npos;
            for (std::size_t i = 0; i < std::min(cells.size(), m_header.columns.size()); ++i) {
                const Field<Task>* field = m_header.columns[i].field;
                if (field && (field->kind == FieldKind::Number || field->kind == FieldKind::Whole))
                    m_numbers.observe(cells[i]);
            }
            progress.report(0);
        });
        if (m_header.columns.front().title.empty() && m_header.columns.size() == 1 && withComma == rows) {
            throw m_file.error(m_header.line + 1,
                               Text::tr("the commas may be decimal commas, or stand between two columns. Put a header "
                                        "above the numbers, such as \"length\" or \"id,length\"."));
        }
        return rows;
    }

    void readRow(const Names& cells, std::int64_t line)
    {
        std::vector<Task>& tasks = m_import.scenario.tasks;
        Task task;
        ParentCells parents{static_cast<int>(tasks.size())};
        bool timed = false;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (cells[i].empty())
                continue;
            if (i >= m_header.columns.size()) {
                throw m_file.error(line,
                                   Text::tr("%1 stands past the last column. A cell with a separator in it, such as "
                                            "a decimal comma or a list, needs quotation marks.")
                                       .arg(excerpt(cells[i])));
            }
            const TableColumn& column = m_header.columns[i];
            timed |= column.key == "length" || column.key == "runtimes";
            if (column.field)
                column.field->set(task,
                                  atCell(line, column.key, [&] { return m_numbers.read(*column.field, cells[i]); }));
            else if (column.key == kParentsColumn)
                parents.ids = unguardedText(cells[i]);
            else if (column.key == kParentSizesColumn)
                parents.sizes = cells[i];
        }
        if (!timed)
            throw m_file.error(line, Text::tr("the row that starts with %1 has no length.").arg(excerpt(cells[0])));
        if (!m_header.has("id"))
            task.id = 't' + std::to_string(tasks.size() + 1);
        if (task.id.empty())
            throw m_file.error(line, Text::tr("the task has no id."));
        if (!parents.ids.empty())
            m_parents.push_back(std::move(parents));
        tasks.push_back(std::move(task));
        m_lines.push_back(line);
    }

    FieldValue atCell(std::int64_t line, const std::string& column, const auto& read) const
    {
        try {
            return read();
        } catch (const InputError& error) {
            throw m_file.error(line, Text::tr("%1: %2.").arg(column, error.what()));
        }
    }

    /// A spreadsheet's last row is often the sum of the others.
    void dropTotal()
    {
        std::vector<Task>& tasks = m_import.scenario.tasks;
        const std::string name = bareTotalName(tasks.back().id);
        if ((name != "total" && name != "sum") ||
            (!m_parents.empty() && m_parents.back().task == std::ssize(tasks) - 1))
            return;
        double sum = 0;
        for (auto task = tasks.begin(); task != tasks.end() - 1; ++task)
            sum += task->length;
        if (tasks.size() > 1 && std::abs(sum - tasks.back().length) <= 1e-3 * sum) {
            tasks.pop_back();
            ++m_import.skipped;
            m_import.warnings.push_back(
                Text::tr("Line %1 was skipped, being the total of the others.").arg(m_lines.back()));
        }
    }

    static std::string bareTotalName(const std::string& id) { return lowerCase(id.substr(0, id.find(':'))); }

    void joinParents()
    {
        Scenario& scenario = m_import.scenario;
        if (expandedCount(scenario.tasks) > limits::kTasks)
            throw m_file.error(Text::tr("the tasks are past the limit of %1.").arg(limits::kTasks));
        const NameIndex names(scenario.tasks);
        if (!names.repeated().empty()) {
            const int twin = names.repeated().front();
            throw m_file.error(m_lines[twin],
                               Text::tr("another task has the id %1.").arg(excerpt(scenario.tasks[twin].id)));
        }
        for (const ParentCells& cells : m_parents) {
            const std::int64_t line = m_lines[cells.task];
            Names parents;
            Names sizes;
            splitList(cells.ids, ";,\n ", [&](std::string_view id) { return names.find(id).has_value(); }, parents);
            splitList(cells.sizes, "; ", [](std::string_view) { return false; }, sizes);
            if (!sizes.empty() && sizes.size() != parents.size())
                throw m_file.error(line, Text::tr("%1 parents have %2 sizes.").arg(parents.size(), sizes.size()));
            std::set<std::string_view> joined;
            for (std::size_t i = 0; i < parents.size(); ++i) {
                if (!names.find(parents[i]))
                    throw m_file.error(line, Text::tr("parents: there is no task %1.").arg(excerpt(parents[i])));
                const FieldValue size = atCell(line, kParentSizesColumn, [&] {
                    return m_numbers.read(*findField<Edge>("size"), sizes.empty() ? "0" : sizes[i]);
                });
                if (joined.insert(parents[i]).second)
                    scenario.edges.push_back({parents[i], scenario.tasks[cells.task].id, std::get<double>(size)});
            }
        }
    }

    const InputFile& m_file;
    TableHeader m_header;
    NumberStyle m_numbers;
    Import m_import;
    std::vector<std::int64_t> m_lines;
    std::vector<ParentCells> m_parents;
};

bool recognisesTaskTable(std::string_view text, const ImportOptions& options)
{
    constexpr std::size_t swfFields = 18;
    const auto header = findTableHeader(text);
    if (!header)
        return options.machines == 0 && findColumnOfLengths(text);
    if (header->columns.size() == 1)
        return options.machines == 0;
    // The title row of a trace may name an id and a user too.
    return header->has("length") || header->has("runtimes") || header->columns.size() < swfFields;
}

Import readTaskTable(const InputFile& file, const ImportOptions& options, Progress& progress)
{
    auto header = findTableHeader(file.text);
    if (!header) {
        header = findColumnOfLengths(file.text);
        if (header)
            header->columns.front().title.clear();
    }
    if (!header)
        throw file.error(Text::tr("a task table starts with a row that names its columns, such as id,length,parents."));
    return TaskTableReader(file, std::move(*header)).read(options, progress);
}

} // namespace

Format taskTableFormat()
{
    return {"table", Text::tr("Task table"), {"*.csv", "*.tsv", "*.txt"}, recognisesTaskTable, readTaskTable};
}

bool hasTaskTableHeader(std::string_view text)
{
    return findTableHeader(text).has_value();
}

} // namespace cloudloom
