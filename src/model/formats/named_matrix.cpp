#include "model/formats/named_matrix.h"

#include "model/formats/etc.h"
#include "model/formats/task_columns.h"
#include "model/scenario/name_index.h"

#include <span>

namespace cloudloom {
namespace {

/// "VM_12 (s)" gives "vm".
std::string stemOfTitle(std::string_view title)
{
    const std::string name = bareTitle(title);
    return name.substr(0, name.find_first_of("0123456789"));
}

bool isMachineName(std::string_view title)
{
    static const Names words{"vm",  "machine", "host", "node", "server", "worker", "resource", "processor",
                             "cpu", "gpu",     "dsp",  "fpga", "tpu",    "npu",    "asic"};
    static const Names numbered{"m", "p", "r", "h", "n", "pe", "proc", "core"};
    const std::string stem = stemOfTitle(title);
    const std::string_view first = title.substr(0, title.find_first_of(" _-"));
    return std::ranges::count(words, stem) > 0 ||
           (stem != bareTitle(title) && std::ranges::count(numbered, stem) > 0) ||
           (first.size() + 2 == title.size() && std::ranges::count(words, lowerCase(first)) > 0);
}

bool isTaskName(std::string_view title)
{
    static const Names numbered{"t", "j", "task", "job", "cloudlet"};
    const std::string stem = stemOfTitle(title);
    return stem != bareTitle(title) && std::ranges::count(numbered, stem) > 0;
}

/// A property of a task, which no machine would be called.
bool isPropertyName(const std::string& title)
{
    static const Names parts{"time",   "size",  "mem", "len",  "cost", "prio",
                             "weight", "count", "num", "data", "util", "usage"};
    const std::string name = bareTitle(title);
    return (!isMachineName(title) && headerScore({title, ""}, {}) > 0) ||
           std::ranges::any_of(parts, [&](const std::string& part) { return name.find(part) != std::string::npos; });
}

bool isSummaryName(std::string_view title)
{
    static const Names words{"total", "sum", "mean", "average", "avg"};
    return std::ranges::count(words, bareTitle(title)) > 0;
}

struct NamedShape {
    TableHead head;
    /// The first column holds the names of the rows.
    bool labelled = false;
    /// Above the labels.
    std::string corner;
    /// Of the columns of numbers. They are empty without a header.
    Names titles;
    /// The tasks run along the top.
    bool transposed = false;
    /// Where the file has the column of names. All else here has it first.
    std::size_t labelColumn = 0;

    Names labelFirst(Names cells) const
    {
        if (labelColumn < cells.size())
            std::rotate(cells.begin(), cells.begin() + labelColumn, cells.begin() + labelColumn + 1);
        return cells;
    }
};

std::optional<NamedShape> namedShapeOf(std::string_view text)
{
    const auto head = findTableHead(text, {});
    if (!head || head->rows.empty() || head->titles.size() < 2)
        return std::nullopt;
    NamedShape shape{*head, false, {}, head->titles};
    if (const auto label = std::ranges::find_if(head->titles, namesTasks); label != head->titles.end())
        shape.labelColumn = label - head->titles.begin();
    shape.titles = shape.labelFirst(shape.titles);
    for (Names& row : shape.head.rows)
        row = shape.labelFirst(row);
    const Names& first = shape.head.rows.front();
    const bool wordsFirst = !NumberStyle::isNumber(first.front());
    if (!head->titled && !wordsFirst)
        return std::nullopt;
    // R, and people who type a matrix, leave out the corner.
    const bool corner = first.size() != head->titles.size() + 1;
    const std::string top = shape.titles.front();
    shape.labelled = wordsFirst || !corner || top.empty() || namesTasks(top) || bareTitle(top) == "id" ||
                     (!isMachineName(top) && !isTaskName(top) &&
                      std::all_of(shape.titles.begin() + 1, shape.titles.end(), isMachineName));
    if (shape.labelled && corner) {
        shape.corner = top;
        shape.titles.erase(shape.titles.begin());
    }
    shape.transposed = !namesTasks(shape.corner) && std::ranges::any_of(shape.titles, isTaskName);
    return shape;
}

class NamedMatrixReader {
public:
    NamedMatrixReader(const InputFile& file, NamedShape shape)
        : m_file(file), m_shape(std::move(shape)), m_numbers(m_shape.head.separator)
    {
    }

    Import read(const ImportOptions& options, Progress& progress)
    {
        readTitles();
        std::int64_t rows = 0;
        const int most = m_shape.transposed ? limits::kVms : limits::kTasks;
        forEachTableRow(m_file, m_shape.head, Blanks::Trimmed, progress, [&](const Names& cells, std::int64_t line) {
            if (++rows > most)
                throw m_file.error(line, Text::tr("the rows are past the limit of %1.").arg(most));
            for (std::size_t at = 0; at < cells.size(); ++at) {
                if (!m_shape.labelled || at != m_shape.labelColumn)
                    m_numbers.observe(cells[at]);
            }
        });
        forEachTableRow(m_file, m_shape.head, Blanks::Trimmed, progress,
                        [this](const Names& cells, std::int64_t line) { readRow(m_shape.labelFirst(cells), line); });
        if (m_seconds.empty())
            throw m_file.error(m_shape.head.line, Text::tr("no task follows the header."));
        if (m_shape.transposed)
            transpose();
        const int machines = static_cast<int>(m_columnNames.size());
        if (options.machines > 0 && options.machines != machines)
            throw m_file.error(Text::tr("it states %1 machines, but %2 were given.").arg(machines, options.machines));
        Import imported{scenarioOfMatrix(m_seconds, machines, options.referenceMips, m_rowNames, m_columnNames)};
        requireUnique(imported.scenario.tasks);
        requireUnique(imported.scenario.vms);
        imported.warnOf(m_summaries, Text::tr("Rows and columns of totals or means that were ignored: %1."));
        if (m_shape.head.titled && std::ranges::none_of(m_columnNames, isMachineName)) {
            imported.warnOf(machines,
                            Text::tr("It was read as the run times of each task on %1 machines. If it is a task "
                                     "table, say what its columns hold (--column runtime=HEADER)."));
        }
        return imported;
    }

private:
    void readTitles()
    {
        const CellUnit* common = findUnit(Quantity::Duration, unitInTitle(m_shape.corner));
        for (const std::string& title : m_shape.titles) {
            const CellUnit* own = findUnit(Quantity::Duration, unitInTitle(title));
            const CellUnit* unit = own ? own : common;
            m_factors.push_back(isSummaryName(title) ? 0 : unit ? unit->factor : 1);
            if (isSummaryName(title))
                ++m_summaries;
            else
                m_columnNames.push_back(nameIn(own ? titleWithoutUnit(title) : title, m_shape.head.line));
        }
    }

    std::string nameIn(std::string_view cell, std::int64_t line) const
    {
        try {
            return std::get<std::string>(m_numbers.read({.kind = FieldKind::Text}, cell));
        } catch (const InputError& error) {
            throw m_file.error(line, Text::tr("%1: %2.").arg("id", error.what()));
        }
    }

    void readRow(const Names& cells, std::int64_t line)
    {
        if (m_shape.labelled && isSummaryName(cells.front())) {
            ++m_summaries;
            return;
        }
        std::span<const std::string> values = std::span(cells).subspan(m_shape.labelled);
        while (!values.empty() && values.back().empty())
            values = values.first(values.size() - 1);
        if (values.size() != m_factors.size())
            throw m_file.error(line,
                               Text::tr("the row has %n {run time|run times}, and needs %1.", nullptr, values.size())
                                   .arg(m_factors.size()));
        m_rowNames.push_back(m_shape.labelled ? nameIn(cells.front(), line) : "");
        for (std::size_t i = 0; i < values.size(); ++i) {
            try {
                if (m_factors[i] > 0)
                    m_seconds.push_back(std::get<double>(m_numbers.read(FieldInfo(), values[i])) * m_factors[i]);
            } catch (const InputError& error) {
                throw m_file.error(line, Text::tr("%1: %2.").arg(Text::tr("run time"), error.what()));
            }
        }
    }

    void transpose()
    {
        std::vector<double> turned;
        for (std::size_t column = 0; column < m_columnNames.size(); ++column) {
            for (std::size_t row = 0; row < m_rowNames.size(); ++row)
                turned.push_back(m_seconds[row * m_columnNames.size() + column]);
        }
        m_seconds = std::move(turned);
        std::swap(m_rowNames, m_columnNames);
    }

    void requireUnique(const auto& entries) const
    {
        if (const NameIndex names(entries); !names.repeated().empty())
            throw m_file.error(
                Text::tr("two rows or two columns are named %1.").arg(excerpt(entries[names.repeated().front()].id)));
    }

    const InputFile& m_file;
    NamedShape m_shape;
    NumberStyle m_numbers;
    /// For each column of numbers, the seconds in its unit; 0 if it is passed over.
    std::vector<double> m_factors;
    Names m_columnNames;
    Names m_rowNames;
    std::vector<double> m_seconds;
    std::int64_t m_summaries = 0;
};

} // namespace

Confidence confidenceInNamedMatrix(std::string_view text, const ImportOptions& options)
{
    const auto shape = namedShapeOf(text);
    if (!shape || timesAreNamed(shape->head))
        return Confidence::None;
    const Names& titles = shape->titles;
    const auto complete = [&](const Names& row) {
        return row.size() == titles.size() + shape->labelled &&
               std::all_of(row.begin() + shape->labelled, row.end(), NumberStyle::isNumber);
    };
    if (std::ranges::count_if(shape->head.rows, complete) * 2 < std::ssize(shape->head.rows))
        return Confidence::None;
    const bool named =
        2 * std::ranges::count_if(titles, shape->transposed ? isTaskName : isMachineName) > std::ssize(titles);
    const bool numbersFirst = NumberStyle::isNumber(shape->head.rows.front().front());
    // Above bare numbers, a few words are more likely a title than the names of machines.
    if (!named && numbersFirst && shape->head.separator == ' ')
        return Confidence::None;
    if (options.machines > 0)
        return Confidence::Likely;
    if (titles.size() < 2 || std::ranges::any_of(titles, isPropertyName))
        return named ? Confidence::Possible : Confidence::Faint;
    const bool cornered = shape->corner.empty() && shape->head.titled && !numbersFirst;
    return named || namesTasks(shape->corner) || cornered ? Confidence::Likely : Confidence::Possible;
}

Import readNamedMatrix(const InputFile& file, const ImportOptions& options, Progress& progress)
{
    return NamedMatrixReader(file, namedShapeOf(file.text).value()).read(options, progress);
}

} // namespace cloudloom
