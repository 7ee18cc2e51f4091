#include "model/formats/task_table.h"

#include "model/formats/dates.h"
#include "model/formats/dot_graph.h"
#include "model/formats/task_columns.h"
#include "model/formats/task_links.h"
#include "model/scenario/presets.h"

namespace cloudloom {
namespace {

/// No workload lasts three years, so a later time counts from 1970.
constexpr double kEarliestUnixTime = 1e8;
/// And none is from the year 5000, so this one is in a finer unit.
constexpr double kLatestUnixTime = 1e11;

class TaskTableReader {
public:
    TaskTableReader(const InputFile& file, TableHead head, const ImportOptions& options)
        : m_file(file),
          m_head(std::move(head)),
          m_options(options),
          m_numbers(m_head.separator),
          m_import{defaultPlatform()}
    {
    }

    Import read(Progress& progress)
    {
        readHeader();
        m_tasks.reserve(survey(progress));
        forEachTableRow(m_file, m_head, Blanks::KeptInQuotes, progress,
                        [this](const Names& cells, std::int64_t line) { readRow(cells, line); });
        if (m_tasks.empty()) {
            throw m_file.error(m_head.line, m_untimed + m_unplaced > 0
                                                ? Text::tr("no row has a known run time and arrival.")
                                                : Text::tr("no task follows the header."));
        }
        dropTotal();
        m_import.skip(m_untimed, Text::tr("Rows skipped because their run time is unknown: %1."));
        m_import.skip(m_unplaced, Text::tr("Rows skipped because their arrival is unknown: %1."));
        m_import.warnOf(m_rounded, Text::tr("Tasks whose cores were rounded up to a whole number of at least 1: %1."));
        refuseDayNumbers();
        moveOrigin();
        linkTasks(m_import, m_links, m_numbers, m_file);
        declareWorkflows(m_import.scenario);
        m_import.scenario.referenceMips = m_options.referenceMips;
        const int widest = m_options.foldWidth ? 1 : std::ranges::max_element(m_tasks, {}, &Task::cores)->cores;
        for (Vm& vm : m_import.scenario.vms)
            vm.cores = widest;
        return std::move(m_import);
    }

private:
    /// What a row says besides the fields of its task.
    struct Row {
        Task task;
        TaskLinks::Neighbours neighbours;
        std::optional<double> start;
        std::optional<double> end;
        bool timed = false;
        bool arrivalUnknown = false;
    };

    const TableColumn* columnFor(std::string_view key) const
    {
        const auto found = std::ranges::find_if(m_columns, [&](const TableColumn& each) { return each.holds(key); });
        return found == m_columns.end() ? nullptr : &*found;
    }

    void readHeader()
    {
        try {
            m_columns = assignColumns(m_head, m_options.columns);
            if (!giveTimes(m_columns)) {
                throw InputError(Text::tr("a task table needs a column named length or runtime. Choose the column that "
                                          "holds the run times (--column runtime=HEADER). The columns are: %1. "
                                          "If it is a matrix of run times, choose that format (--format etc).")
                                     .arg(columnNames(m_columns)));
            }
        } catch (const InputError& error) {
            throw m_file.error(m_head.line + !m_head.titled, error.what());
        }
        std::vector<TableColumn> passedOver;
        for (std::size_t i = 0; i < m_columns.size(); ++i) {
            const TableColumn& column = m_columns[i];
            if (column.role)
                m_import.columns.push_back(column.choice());
            else if (!m_head.titles[i].empty() || !m_head.titled)
                passedOver.push_back(column);
            if (const std::string name = bareName(column.name);
                !column.role && (name.starts_with("instancenum") || name == "instancesnum" || name == "instnum")) {
                m_import.warnings.push_back(
                    Text::tr("Each row became one task, though the column %1 may count its "
                             "instances. To have them all, choose it as the count (--column count=HEADER).")
                        .arg(excerpt(column.name)));
            }
            if (column.unit && (column.unit->key == kDayFirst || column.unit->key == kMonthFirst))
                m_dates.settle(column.unit->key == kDayFirst);
        }
        if (!passedOver.empty())
            m_import.warnings.push_back(
                Text::tr("Columns that were ignored, because they are not fields of a task: %1.")
                    .arg(columnNames(passedOver)));
        const TableColumn* sizes = columnFor(kParentSizesColumn);
        m_links.sizeFactor = sizes && sizes->unit ? sizes->unit->factor : 1;
        m_links.idsAreOwn = columnFor("id") && columnFor("id")->own;
        m_links.hasWorkflows = columnFor(kWorkflowColumn) != nullptr;
        m_arrivesAtStart = !columnFor("arrival") && columnFor(kStartColumn);
        m_hasLengths = columnFor("length") || columnFor("runtimes");
        if (m_arrivesAtStart)
            m_import.warnings.push_back(Text::tr("No job has a submit time, so each arrives when it started."));
    }

    /// Learns how the file writes numbers and dates, and counts its rows.
    std::int64_t survey(Progress& progress)
    {
        std::int64_t rows = 0;
        std::int64_t withComma = 0;
        forEachTableRow(m_file, m_head, Blanks::Trimmed, progress, [&](const Names& cells, std::int64_t line) {
            if (++rows > limits::kTasks)
                throw m_file.error(line, Text::tr("the tasks are past the limit of %1.").arg(limits::kTasks));
            withComma += cells[0].find(',') != std::string::npos;
            for (std::size_t i = 0; i < std::min(cells.size(), m_columns.size()); ++i) {
                const TaskColumnRole* role = m_columns[i].role;
                if (role && isNumeric(*role))
                    m_numbers.observe(cells[i]);
                if (role && role->quantity == Quantity::Moment)
                    m_dates.observe(cells[i]);
            }
        });
        if (m_head.titled || m_columns.size() > 1)
            return rows;
        if (withComma == rows) {
            throw m_file.error(m_head.line + 1,
                               Text::tr("the commas may be decimal commas, or stand between two columns. Put a header "
                                        "above the numbers, such as \"length\" or \"id,length\"."));
        }
        if (m_options.format.empty() && m_options.columns.empty()) {
            m_import.warnOf(rows,
                            Text::tr("The %1 numbers were read as the lengths of tasks, in MI. If they are a matrix "
                                     "of run times, give the number of its machines (--machines)."));
        }
        return rows;
    }

    static bool isNumeric(const TaskColumnRole& role)
    {
        return role.field ? role.field->kind == FieldKind::Number || role.field->kind == FieldKind::Whole
                          : role.quantity != Quantity::Other && role.key != kParentSizesColumn;
    }

    double amountIn(const TableColumn& column, std::string_view cell)
    {
        const Quantity quantity = column.role->quantity;
        const double factor = column.unit ? column.unit->factor : 1;
        const bool timed = quantity == Quantity::Duration || quantity == Quantity::Moment;
        if (NumberStyle::isNumber(cell) || (!timed && quantity != Quantity::Size)) {
            cell.remove_suffix(quantity == Quantity::Cores && factor < 1 && cell.ends_with('%'));
            const double amount = m_numbers.read(cell) * factor;
            if (quantity == Quantity::Moment && !column.own && !column.unit && amount > kLatestUnixTime)
                throw InputError(
                    Text::tr("%1 is too late to be in seconds. Give the column a unit, such as ms").arg(excerpt(cell)));
            return amount;
        }
        if (quantity == Quantity::Size)
            return readSize(cell, m_numbers);
        const auto date = quantity == Quantity::Moment ? m_dates.read(cell) : std::nullopt;
        if (!date)
            return readDuration(cell, factor);
        (column.holds("deadline") ? m_datedDeadlines : m_datedArrivals) = true;
        return *date;
    }

    void readAmount(const TableColumn& column, std::string_view cell, Row& row)
    {
        double amount = amountIn(column, cell);
        if (column.holds("cores") && !column.own && amount >= 0 && amount != std::max(std::ceil(amount), 1.0)) {
            amount = std::max(std::ceil(amount), 1.0);
            ++m_rounded;
        }
        const Field<Task>* field = column.role->field;
        if (const auto cause = field ? objection(*field, amount) : objection({}, amount))
            throw InputError(*cause);
        if (field)
            field->set(row.task, amount);
        else if (column.holds(kRunTimeColumn))
            row.task.length = amount * m_options.referenceMips;
        else
            (column.holds(kStartColumn) ? row.start : row.end) = amount;
    }

    /// Blanks that the file put in quotes belong to the text.
    void readCell(const TableColumn& column, std::string_view whole, Row& row)
    {
        const TaskColumnRole& role = *column.role;
        const std::string_view cell = trimmed(whole);
        if (isNumeric(role)) {
            const bool unknown = cell.empty() || (!column.own && role.key != "length" && isUnknownMark(cell));
            row.arrivalUnknown |= unknown && !column.own && role.key == "arrival";
            row.timed |= !unknown && (role.key == "length" || role.key == kRunTimeColumn);
            if (!unknown)
                readAmount(column, cell, row);
            return;
        }
        requireUtf8(whole);
        const std::string_view text = unguardedText(whole);
        if (role.key == kWorkflowColumn) {
            row.task.workflow = Label(trimmed(text));
        } else if (role.field && role.field->kind == FieldKind::Text) {
            role.field->set(row.task, std::string(text));
        } else if (role.field && !cell.empty()) {
            role.field->set(row.task, m_numbers.read(*role.field, cell));
            row.timed |= role.key == "runtimes";

        } else if (!role.field && !cell.empty()) {
            TaskLinks::Neighbours& links = row.neighbours;
            (role.key == kParentsColumn    ? links.parents
             : role.key == kChildrenColumn ? links.children
                                           : links.sizes) = text;
        }
    }

    Row cellsAsRow(const Names& cells, std::int64_t line)
    {
        Row row{.neighbours = {static_cast<int>(m_tasks.size())}};
        for (std::size_t i = 0; i < std::max(cells.size(), m_columns.size()); ++i) {
            const std::string_view cell = i < cells.size() ? std::string_view(cells[i]) : std::string_view();
            if (i >= m_columns.size() && m_head.separator == ' ' && m_columns.back().holds(kParentsColumn)) {
                (row.neighbours.parents += ' ') += cell;
            } else if (i >= m_columns.size() && !trimmed(cell).empty() && (m_head.titled || m_columns.size() == 1)) {
                throw m_file.error(line,
                                   Text::tr("%1 stands past the last column. A cell with a separator in it, such as "
                                            "a decimal comma or a list, needs quotation marks.")
                                       .arg(excerpt(cell)));
            } else if (i < m_columns.size() && m_columns[i].role) {
                try {
                    readCell(m_columns[i], cell, row);
                } catch (const InputError& error) {
                    throw m_file.error(line, Text::tr("%1: %2.").arg(m_columns[i].role->key, error.what()));
                }
            }
        }
        return row;
    }

    void readRow(const Names& cells, std::int64_t line)
    {
        Row row = cellsAsRow(cells, line);
        Task& task = row.task;
        if (!row.timed && m_hasLengths)
            throw m_file.error(line, Text::tr("the row that starts with %1 has no length.").arg(excerpt(cells[0])));
        // Some logs give 0 for the start or end of a task that had none.
        if (!row.timed && row.start && row.end && *row.end >= *row.start &&
            (*row.start > 0 || *row.end < kEarliestUnixTime)) {
            task.length = (*row.end - *row.start) * m_options.referenceMips;
            row.timed = true;
        }
        if (m_arrivesAtStart) {
            task.arrival = row.start.value_or(0);
            row.arrivalUnknown = !row.start;
        }
        ++m_rows;
        if (task.id.empty() && m_links.idsAreOwn)
            throw m_file.error(line, Text::tr("the task has no id."));
        if (task.id.empty())
            task.id = 't' + std::to_string(m_rows);
        if (!row.timed || row.arrivalUnknown) {
            ++(row.timed ? m_unplaced : m_untimed);
            m_links.skipped.emplace_back(task.workflow, task.id);
            return;
        }
        if (!row.neighbours.parents.empty() || !row.neighbours.children.empty())
            m_links.neighbours.push_back(std::move(row.neighbours));

        m_tasks.push_back(std::move(task));
        m_links.lines.push_back(line);
    }

    /// A spreadsheet's last row is often the sum of the others.
    void dropTotal()
    {
        const std::string name = lowerCase(m_tasks.back().id.substr(0, m_tasks.back().id.find(':')));
        if ((name != "total" && name != "sum") ||
            (!m_links.neighbours.empty() && m_links.neighbours.back().task == std::ssize(m_tasks) - 1))
            return;
        double sum = 0;
        for (auto task = m_tasks.begin(); task != m_tasks.end() - 1; ++task)
            sum += task->length;
        if (m_tasks.size() > 1 && std::abs(sum - m_tasks.back().length) <= 1e-3 * sum) {
            m_tasks.pop_back();
            ++m_import.skipped;
            m_import.warnings.push_back(
                Text::tr("Line %1 was skipped, because it is the total of the other lines.").arg(m_links.lines.back()));
        }
    }

    /// A spreadsheet may save a date as its days since 1900, with the time of day as the fraction.
    void refuseDayNumbers() const
    {
        constexpr double year1995 = 34'700;
        constexpr double year2050 = 54'800;
        const TableColumn* arrivals = columnFor(m_arrivesAtStart ? kStartColumn : "arrival");
        const auto [first, last] = std::ranges::minmax_element(m_tasks, {}, &Task::arrival);
        const auto hasFraction = [](const Task& task) { return task.arrival != std::floor(task.arrival); };
        if (arrivals && !arrivals->own && !arrivals->unit && first->arrival > year1995 && last->arrival < year2050 &&
            std::ranges::any_of(m_tasks, hasFraction)) {
            throw m_file.error(
                m_links.lines.front(),
                Text::tr("the column %1 may hold seconds, or dates that a spreadsheet saved as days. Give "
                         "it the unit s or d.")
                    .arg(excerpt(arrivals->name)));
        }
    }

    /// Dates and Unix times count from the first arrival.
    void moveOrigin()
    {
        const double origin = std::ranges::min_element(m_tasks, {}, &Task::arrival)->arrival;
        const TableColumn* arrivals = columnFor("arrival");
        if (!m_datedArrivals && (origin < kEarliestUnixTime || (arrivals && arrivals->own))) {
            if (m_datedDeadlines)
                throw m_file.error(m_head.line,
                                   Text::tr("the deadlines are dates, so the arrivals must be dates too."));
            return;
        }
        // At such times, the digits below a microsecond are only rounding.
        const auto since = [&](double time) { return std::round((time - origin) * 1e6) / 1e6; };
        for (Task& task : m_tasks) {
            task.arrival = since(task.arrival);
            if (const double deadline = task.details->deadline; deadline != kAbsent && deadline >= kEarliestUnixTime)
                task.details.edit().deadline = std::max(since(deadline), 0.0);
        }
    }

    const InputFile& m_file;
    TableHead m_head;
    const ImportOptions& m_options;
    NumberStyle m_numbers;
    DateStyle m_dates;
    std::vector<TableColumn> m_columns;

    bool m_hasLengths = false;
    bool m_arrivesAtStart = false;
    bool m_datedArrivals = false;
    bool m_datedDeadlines = false;
    Import m_import;
    std::vector<Task>& m_tasks = m_import.scenario.tasks;
    TaskLinks m_links;
    std::int64_t m_rows = 0;
    std::int64_t m_untimed = 0;
    std::int64_t m_unplaced = 0;
    std::int64_t m_rounded = 0;
};

Confidence confidenceInTaskTable(std::string_view text, const ImportOptions& options)
{
    const auto head = startsDotGraph(topOf(text)) ? std::nullopt : findTableHead(text, options.columns);
    if (!head)
        return Confidence::None;
    if (!options.columns.empty())
        return giveTimes(assignColumnsLoosely(*head, options.columns)) ? Confidence::Certain : Confidence::Likely;
    const auto numbersOnly = [](const Names& row) { return std::ranges::all_of(row, NumberStyle::isNumber); };
    if (head->titles.size() == 1) {
        const auto oneAmount = [](const Names& row) { return row.size() == 1 && looksLikeAmount(row.front()); };
        const bool lone = std::ranges::count_if(head->rows, oneAmount) * 2 >= std::ssize(head->rows);
        return options.machines > 0 ? Confidence::None : lone ? Confidence::Likely : Confidence::Faint;
    }
    // A trace under a title row may have further columns, with text.
    const auto swfJob = [](const Names& row) {
        return row.size() >= kSwfFields && std::all_of(row.begin(), row.begin() + kSwfFields, NumberStyle::isNumber);
    };
    if (timesAreNamed(*head))
        return hasSwfOrder(*head) && std::ranges::any_of(head->rows, swfJob) ? Confidence::Possible
                                                                             : Confidence::Likely;
    if (head->separator == ' ' && headerScore(head->titles, {}) < 2)
        return std::ranges::count_if(head->rows, [&](const Names& row) { return row.size() == head->titles.size(); }) <
                           2 ||
                       std::ranges::all_of(head->rows, numbersOnly)
                   ? Confidence::None
                   : Confidence::Possible;
    return head->titled || std::ranges::none_of(head->rows, numbersOnly) ? Confidence::Possible : Confidence::None;
}

Import readTaskTable(const InputFile& file, const ImportOptions& options, Progress& progress)
{
    auto head = findTableHead(file.text, options.columns);
    if (!head)
        throw file.error(Text::tr("a task table starts with a row that names its columns, such as id,length,parents."));
    return TaskTableReader(file, std::move(*head), options).read(progress);
}

} // namespace

Format taskTableFormat()
{
    return {"table",
            Text::tr("Task table"),
            {"*.csv", "*.tsv", "*.txt", "*.gwf"},
            confidenceInTaskTable,
            readTaskTable,
            {"arrivals", "width", "referenceMips", "columns"}};
}

bool hasTaskTableHeader(std::string_view text)
{
    const auto head = findTableHead(text, {});
    if (!head || !head->titled || head->separator == ' ' || headerScore(head->titles, {}) < 2)
        return false;
    // The usual names alone are too little: "task, cpu, gpu" heads a matrix.
    const auto exact = [](const TableColumn& column) { return column.own || column.holds(kParentsColumn); };
    return timesAreNamed(*head) || std::ranges::count_if(assignColumnsLoosely(*head, {}), exact) > 1;
}

} // namespace cloudloom
