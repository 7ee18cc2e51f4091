#include "model/formats/sacct.h"

#include "model/formats/dates.h"
#include "model/formats/quantities.h"
#include "model/formats/table_head.h"
#include "model/formats/trace.h"

namespace cloudloom {
namespace {

/// The positions of the columns that are read.
struct SacctColumns {
    using Position = std::optional<std::size_t>;

    explicit SacctColumns(const Names& titles)
    {
        const auto first = [&](std::initializer_list<std::string_view> names) -> Position {
            for (const std::string_view name : names) {
                if (const auto found = std::ranges::find(titles, name, bareName); found != titles.end())
                    return found - titles.begin();
            }
            return std::nullopt;
        };
        id = first({"jobid", "jobidraw"});
        elapsed = first({"elapsedraw", "elapsed"});
        submit = first({"submit", "eligible"});
        start = first({"start"});
        end = first({"end"});
        limit = first({"timelimit", "timelimitraw"});
        cores = first({"alloccpus", "ncpus", "alloctres", "reqcpus", "reqtres"});
        state = first({"state"});
        user = first({"user", "uid"});
        partition = first({"partition"});
        for (const char* name : {"jobname", "submitline", "comment", "constraints", "workdir"}) {
            if (const Position position = first({name}))
                freeText.push_back(*position);
        }
    }

    bool givesTimes() const { return elapsed || (start && end); }

    Position id, elapsed, submit, start, end, limit, cores, state, user, partition;
    /// These may hold the separator, which sacct does not quote.
    std::vector<std::size_t> freeText;
};

Confidence confidenceInSacct(std::string_view text, const ImportOptions& options)
{
    const auto head = findTableHead(text, {});
    if (!head || head->separator == ' ' || !options.columns.empty())
        return Confidence::None;
    const SacctColumns columns(head->titles);
    const auto slurmOnly = [](const std::string& title) {
        const std::string name = lowerCase(title);
        return name == "ncpus" || name == "alloccpus" || name == "alloctres" || name == "elapsedraw" ||
               name == "jobidraw" || name == "reqcpus";
    };
    // A task table has a length or a run time under another name, or parents.
    const auto tableOnly = [](const std::string& title) {
        const std::string name = bareName(title);
        return name == "length" || name == "runtime" || name == "duration" || name == "parents";
    };
    const bool marked = std::ranges::any_of(head->titles, slurmOnly) || (columns.elapsed && columns.state) ||
                        (columns.givesTimes() && head->separator == '|');
    return columns.id && marked && std::ranges::none_of(head->titles, tableOnly) ? Confidence::Certain
                                                                                 : Confidence::None;
}

class SacctReader {
public:
    SacctReader(const InputFile& file, const TableHead& head, const ImportOptions& options)
        : m_file(file), m_head(head), m_columns(head.titles), m_options(options), m_numbers(head.separator)
    {
    }

    Import read(Progress& progress)
    {
        if (!m_columns.id || !m_columns.givesTimes()) {
            throw m_file.error(m_head.line, Text::tr("the jobs have no ids or no run times. Print them with: %1")
                                                .arg("sacct -P -o JobID,User,Partition,Submit,Start,Elapsed,"
                                                     "Timelimit,NCPUS,State"));
        }
        forEachTableRow(m_file, m_head, Blanks::Trimmed, progress, [this](const Names& cells, std::int64_t) {
            for (const auto& position : {m_columns.submit, m_columns.start, m_columns.end})
                m_dates.observe(cellAt(cells, position));
        });
        forEachTableRow(m_file, m_head, Blanks::Trimmed, progress, [this](const Names& cells, std::int64_t line) {
            if (std::ssize(m_import.scenario.tasks) == limits::kTasks)
                throw m_file.error(line, Text::tr("the jobs are past the limit of %1.").arg(limits::kTasks));
            try {
                readRow(cells);
            } catch (const InputError& error) {
                throw m_file.error(line, error.what());
            }
        });
        if (m_import.scenario.tasks.empty())
            throw m_file.error(Text::tr("it holds no job with a run time and cores."));
        startAtZero(m_import.scenario.tasks);
        summarise();
        renameRepeats(m_import);
        m_use.addMachine(m_import, m_options.referenceMips);
        return std::move(m_import);
    }

private:
    using Position = SacctColumns::Position;

    static std::string_view cellAt(const Names& cells, Position position)
    {
        return position && *position < cells.size() ? std::string_view(cells[*position]) : std::string_view();
    }

    /// Reads a cell with `parse`, unless it holds one of Slurm's words for "none".
    std::optional<double> valueAt(const Names& cells, Position position, const auto& parse) const
    {
        const std::string_view cell = cellAt(cells, position);
        const std::string word = lowerCase(cell);
        if (isUnknownMark(cell) || word == "unlimited" || word == "partition_limit" || word == "invalid")
            return std::nullopt;
        try {
            const double value = parse(cell);
            if (const auto cause = objection({}, value))
                throw InputError(*cause);
            return value;
        } catch (const InputError& error) {
            throw InputError(Text::tr("%1: %2.").arg(excerpt(m_head.titles[*position]), error.what()));
        }
    }

    std::optional<double> momentAt(const Names& cells, Position position) const
    {
        return valueAt(cells, position, [this](std::string_view cell) {
            if (const auto seconds = parseNumber(cell))
                return *seconds;
            if (const auto date = m_dates.read(cell))
                return *date;
            throw InputError(Text::tr("%1 is not a date with its year").arg(excerpt(cell)));
        });
    }

    std::optional<double> durationAt(const Names& cells, Position position, double plainUnit) const
    {
        return valueAt(cells, position, [&](std::string_view cell) {
            return NumberStyle::isNumber(cell) ? m_numbers.read(cell) * plainUnit : readDuration(cell, kMinute);
        });
    }

    /// From a count, which Slurm may shorten to "1.50K", or from a list such as "cpu=4,mem=8G".
    std::optional<double> coresIn(const Names& cells) const
    {
        return valueAt(cells, m_columns.cores, [this](std::string_view cell) {
            if (const std::size_t at = cell.find("cpu="); at != std::string_view::npos)
                cell = cell.substr(at + 4, cell.find(',', at) - at - 4);
            const double cores = cell.ends_with('K')
                                     ? std::round(m_numbers.read(cell.substr(0, cell.size() - 1)) * 1024)
                                     : m_numbers.read(cell);
            if (const auto cause = objection({.kind = FieldKind::Whole, .maximum = limits::kCores}, cores))
                throw InputError(*cause);
            return cores;
        });
    }

    void readRow(const Names& cells)
    {
        const std::size_t width = m_head.titles.size();
        // sacct -p ends each line with a separator.
        std::size_t count = cells.size();
        while (count > width && cells[count - 1].empty())
            --count;
        if (count == width) {
            readJob(cells);
            return;
        }
        for (const std::size_t position : count > width ? m_columns.freeText : std::vector<std::size_t>()) {
            // Empty cells at the end may be columns, so the surplus is known only once the rest can be read.
            for (std::size_t surplus = count - width; surplus <= std::min(cells.size(), count + 8) - width; ++surplus) {
                Names joined = cells;
                joined.erase(joined.begin() + position, joined.begin() + position + surplus);
                try {
                    readJob(joined);
                    return;
                } catch (const InputError&) {
                    continue;
                }
            }
        }
        throw InputError(Text::tr("the row has %n {cell|cells}, and the header has %1.", nullptr, count).arg(width));
    }

    void readJob(const Names& cells)
    {
        const std::string_view id = cellAt(cells, m_columns.id);
        if (id.empty())
            throw InputError(Text::tr("the task has no id."));
        if (id.find('.') != std::string_view::npos) {
            ++m_steps;
            return;
        }
        const auto submit = momentAt(cells, m_columns.submit);
        const auto start = momentAt(cells, m_columns.start);
        const auto end = momentAt(cells, m_columns.end);
        auto seconds = durationAt(cells, m_columns.elapsed, 1);
        if (!seconds && start && end && *end >= *start)
            seconds = *end - *start;
        const auto limit = durationAt(cells, m_columns.limit, kMinute);
        const double cores = m_columns.cores ? coresIn(cells).value_or(0) : 1;
        const std::string state = lowerCase(cellAt(cells, m_columns.state));
        if ((m_columns.start && !start) || cores == 0 || state == "pending" ||
            (seconds == 0 && state.starts_with("cancelled"))) {
            ++m_neverRan;
        } else if (!seconds || (m_columns.submit && !submit && !start)) {
            ++m_untimed;
        } else {
            m_running += state == "running" || state == "suspended";
            m_raised += m_columns.limit && limit.value_or(-1) < *seconds;
            if (start)
                m_use.add(*start, *seconds, cores);
            m_import.scenario.tasks.push_back(
                {.id = std::string(id),
                 .cores = static_cast<int>(cores),
                 .length = *seconds * m_options.referenceMips,
                 .arrival = submit.value_or(start.value_or(0)),
                 .estimate = m_columns.limit ? std::max(limit.value_or(0), *seconds) : kAbsent,
                 .type = Label(cellAt(cells, m_columns.partition)),
                 .user = Label(cellAt(cells, m_columns.user))});
        }
    }

    void summarise()
    {
        m_import.skip(m_steps, Text::tr("Job steps skipped, because their time is already part of their jobs: %1."));
        m_import.skip(m_neverRan, Text::tr("Jobs skipped because they never ran: %1."));
        m_import.skip(m_untimed, Text::tr("Jobs skipped because their run time is unknown: %1."));
        m_import.warnOf(m_running, Text::tr("Jobs that were still running, and count with their time so far: %1."));
        m_import.warnOf(m_raised,
                        Text::tr("Estimates that were too low or unknown, and were set to the run time: %1."));
        if (!m_columns.submit) {
            m_import.warnings.push_back(m_columns.start
                                            ? Text::tr("No job has a submit time, so each arrives when it started.")
                                            : Text::tr("No job has a submit time, so all arrive at time 0."));
        }
        if (!m_columns.cores)
            m_import.warnings.push_back(Text::tr("The column NCPUS is missing, so each job takes one core."));
    }

    const InputFile& m_file;
    const TableHead& m_head;
    SacctColumns m_columns;
    const ImportOptions& m_options;
    NumberStyle m_numbers;
    DateStyle m_dates;
    Import m_import;
    CoreUse m_use;
    std::int64_t m_steps = 0;
    std::int64_t m_neverRan = 0;
    std::int64_t m_untimed = 0;
    std::int64_t m_running = 0;
    std::int64_t m_raised = 0;
};

Import readSacct(const InputFile& file, const ImportOptions& options, Progress& progress)
{
    TableHead head = findTableHead(file.text, {}).value_or(TableHead{.line = 1});
    // A job's name may start with a quotation mark, which means nothing to sacct. A spreadsheet quotes the header too.
    head.quoting = head.quotedTitles || head.separator != '|';
    return SacctReader(file, head, options).read(progress);
}

} // namespace

Format sacctFormat()
{
    return {"sacct",   Text::tr("Slurm jobs (sacct -P)"),     {"*.txt", "*.csv"}, confidenceInSacct,
            readSacct, {"arrivals", "width", "referenceMips"}};
}

} // namespace cloudloom
