#include "model/formats/swf.h"

#include "model/formats/cells.h"
#include "model/scenario/name_index.h"

#include <array>
#include <unordered_map>
#include <unordered_set>

namespace cloudloom {
namespace {

enum SwfColumn {
    JobNumber = 0,
    SubmitTime = 1,
    RunTime = 3,
    AllocatedCores = 4,
    RequestedCores = 7,
    RequestedTime = 8,
    JobStatus = 10,
    UserNumber = 11,
    ExecutableNumber = 13,
    QueueNumber = 14,
    PrecedingJob = 16,
    ThinkTime = 17,
    SwfColumns = 18
};

struct SwfLine {
    std::array<std::string_view, SwfColumns> fields;
    /// Extra columns are not counted.
    int count = 0;

    /// Semicolons come with decimal commas.
    bool european = false;

    /// Also those that are spelt wrongly, so that such a line is refused and not taken for a title.
    int numbers() const
    {
        return static_cast<int>(std::count_if(fields.begin(), fields.begin() + count, [](std::string_view field) {
            return (field.front() < 'A' || field.front() > 'z') &&
                   field.find_first_of("0123456789") != std::string_view::npos;
        }));
    }
};

SwfLine splitWhere(std::string_view line, auto isSeparator)
{
    SwfLine split;
    auto at = line.begin();
    while (split.count < SwfColumns && (at = std::find_if_not(at, line.end(), isSeparator)) != line.end()) {
        const auto end = std::find_if(at, line.end(), isSeparator);
        split.fields[split.count++] = {at, end};
        at = end;
    }
    return split;
}

/// Splits on blanks. A line that went through a spreadsheet has commas or semicolons instead, and perhaps quotes.
SwfLine splitSwfLine(std::string_view line)
{
    const auto blank = [](char c) { return c == ' ' || c == '\t' || c == '"'; };
    const SwfLine plain = splitWhere(line, blank);
    if (plain.count == SwfColumns && parseNumber(plain.fields[JobNumber]) && parseNumber(plain.fields[SubmitTime]))
        return plain;
    for (const std::string_view separator : {";", ","}) {
        if (std::ranges::count(line, separator.front()) <= SwfColumns / 2)
            continue;
        std::vector<std::string_view> cells;
        splitLoosely(line, separator, cells);
        SwfLine split{.count = std::min<int>(static_cast<int>(cells.size()), SwfColumns), .european = separator == ";"};
        std::copy_n(cells.begin(), split.count, split.fields.begin());
        return split;
    }
    return plain;
}

bool isSwfComment(std::string_view line)
{
    const std::size_t first = line.find_first_not_of(" \t\",");
    return first == std::string_view::npos || line[first] == ';' || isComment(line.substr(first));
}

bool recognisesSwf(std::string_view text, const ImportOptions&)
{
    LineReader lines(text);
    for (int tried = 0; tried < 20 && lines.next();) {
        if (lines.line().find("MaxProcs") != std::string_view::npos)
            return true;
        if (isSwfComment(lines.line()))
            continue;
        if (splitSwfLine(lines.line()).numbers() > SwfColumns / 2)
            return true;
        ++tried;
    }
    return false;
}

struct SwfJob {
    double number;
    double submit;
    double runTime;
    double cores;
    double requestedTime;
    double thinkTime;
    Label type;
    Label user;
    std::string_view preceding;
    bool part;
};

class SwfReader {
public:
    SwfReader(const InputFile& file, const ImportOptions& options) : m_file(file), m_options(options) {}

    Import read(Progress& progress)
    {
        // No job's line is shorter, and memory that is never written costs nothing.
        m_jobs.reserve(std::min<std::size_t>(m_file.text.size() / (2 * SwfColumns), limits::kTasks));
        for (LineReader lines(m_file.text); lines.next();) {
            readLine(lines.line(), lines.number());
            if (lines.number() % 4096 == 0)
                progress.report(lines.fractionRead());
        }
        keepUsableJobs();
        if (m_jobs.empty())
            throw m_file.error(Text::tr("it holds no job with a run time and cores."));
        makeTasks();
        renameRepeats();
        if (m_options.dependencies)
            makeEdges();
        return std::move(m_import);
    }

private:
    void readLine(std::string_view line, std::int64_t number)
    {
        if (isSwfComment(line)) {
            readHeader(line);
            return;
        }
        const SwfLine split = splitSwfLine(line);
        const bool isTitle = m_jobs.empty() && split.numbers() * 2 <= split.count;
        if (isTitle)
            return;
        if (split.count < SwfColumns)
            throw m_file.error(number, Text::tr("a job has 18 fields, and this line has %1.").arg(split.count));
        const SwfJob job = readJob(split, number);
        if (m_options.limit > 0 && m_wholeJobs >= m_options.limit) {
            // Past the cut, only the summary of a part before it still matters.
            if (!job.part && m_partNumbers.contains(job.number))
                m_summarised.insert(job.number);
            return;
        }
        if (job.part)
            m_partNumbers.insert(job.number);
        m_wholeJobs += !job.part && job.runTime >= 0 && job.cores >= 1;
        if (m_wholeJobs > limits::kTasks)
            throw m_file.error(number, Text::tr("the jobs are past the limit of %1.").arg(limits::kTasks));
        m_jobs.push_back(job);
    }

    void readHeader(std::string_view line)
    {
        const std::string lower = lowerCase(line);
        const SwfLine words =
            splitWhere(lower, [](char c) { return std::string_view(" \t;:,#\"").find(c) != std::string_view::npos; });
        if (words.count >= 2 && words.fields[0] == "maxprocs")
            m_maxProcs = std::clamp<double>(parseNumber(words.fields[1]).value_or(1), 1, limits::kCores);
    }

    SwfJob readJob(const SwfLine& line, std::int64_t number)
    {
        std::array<double, SwfColumns> values{};
        for (int column = 0; column < SwfColumns; ++column) {
            std::string_view field = line.fields[column];
            // Half of a trace is this mark for "unknown".
            if (field == "-1") {
                values[column] = -1;
                continue;
            }
            // Some simulators list several preceding jobs, as in 4&7.
            if (column == PrecedingJob)
                field = field.substr(0, field.find('&'));
            const auto value = line.european ? europeanNumber(field, column, number) : parseNumber(field);
            if (!value) {
                const Text cause =
                    field.find(',') == std::string_view::npos
                        ? Text::tr("field %1 is %2, which is not a number.")
                        : Text::tr("field %1 is %2. SWF takes a decimal point, and no commas in numbers.");
                throw m_file.error(number, cause.arg(column + 1, excerpt(field)));
            }
            values[column] = *value;
        }
        if (values[JobNumber] < 0)
            throw m_file.error(
                number,
                Text::tr("the job's number is %1. The fields must be in the order of SWF.").arg(values[JobNumber]));
        const double cores = values[AllocatedCores] > 0 ? values[AllocatedCores] : values[RequestedCores];
        if (cores > 0 && (cores != std::floor(cores) || cores > limits::kCores))
            throw m_file.error(number, Text::tr("%1 is not a possible number of cores.").arg(cores));
        const Label type = values[ExecutableNumber] >= 0 ? label(m_programs, "app-", values[ExecutableNumber])
                                                         : label(m_queues, "queue-", values[QueueNumber]);
        return {values[JobNumber],
                values[SubmitTime],
                values[RunTime],
                cores,
                values[RequestedTime],
                values[ThinkTime],
                type,
                label(m_users, "", values[UserNumber]),
                line.fields[PrecedingJob],
                values[JobStatus] >= 2 && values[JobStatus] <= 4};
    }

    std::optional<double> europeanNumber(std::string_view field, int column, std::int64_t line) const
    {
        try {
            return NumberStyle(';').read(field);
        } catch (const InputError& error) {
            throw m_file.error(line, Text::tr("field %1: %2.").arg(column + 1, error.what()));
        }
    }

    static Label label(std::unordered_map<double, Label>& known, const char* prefix, double number)
    {
        if (number < 0)
            return {};
        Label& found = known[number];
        if (found.empty())
            found = Label(prefix + exactText(number));
        return found;
    }

    void keepUsableJobs()
    {
        const auto drop = [this](Text warning, auto unusable) {
            const auto count = static_cast<std::int64_t>(std::erase_if(m_jobs, unusable));
            m_import.skipped += count;
            m_import.warnOf(count, warning);
        };
        for (const SwfJob& job : m_jobs) {
            if (!job.part && m_partNumbers.contains(job.number))
                m_summarised.insert(job.number);
        }
        drop(Text::tr("Parts skipped because their job also has a summary line: %1."),
             [&](const SwfJob& job) { return job.part && m_summarised.contains(job.number); });
        drop(Text::tr("Jobs skipped because their run time is unknown: %1."),
             [](const SwfJob& job) { return job.runTime < 0; });
        drop(Text::tr("Jobs skipped because they have no cores: %1."),
             [](const SwfJob& job) { return job.cores <= 0; });
        if (m_options.limit > 0 && std::ssize(m_jobs) > m_options.limit)
            m_jobs.resize(m_options.limit);
    }

    void makeTasks()
    {
        Scenario& scenario = m_import.scenario;
        scenario.referenceMips = m_options.referenceMips;
        scenario.tasks.reserve(m_jobs.size());
        const double earliest = std::ranges::min(m_jobs, {}, &SwfJob::submit).submit;
        std::int64_t raised = 0;
        for (const SwfJob& job : m_jobs) {
            raised += job.requestedTime < job.runTime;
            scenario.tasks.push_back({.id = exactText(job.number),
                                      .cores = static_cast<int>(job.cores),
                                      .length = job.runTime * m_options.referenceMips,
                                      .arrival = job.submit - earliest,
                                      .estimate = std::max(job.requestedTime, job.runTime),
                                      .type = job.type,
                                      .user = job.user});
        }
        m_import.warnOf(raised, Text::tr("Estimates raised to the run time, being lower or unknown: %1."));
        const double widest = std::ranges::max(m_jobs, {}, &SwfJob::cores).cores;
        scenario.vms = {{.id = "machine",
                         .cores = static_cast<int>(std::max(m_maxProcs, widest)),
                         .mips = m_options.referenceMips}};
    }

    void renameRepeats()
    {
        if (std::ranges::adjacent_find(m_jobs, std::greater_equal(), &SwfJob::number) == m_jobs.end())
            return;
        std::vector<Task>& tasks = m_import.scenario.tasks;
        const std::vector<int> repeated = NameIndex(tasks).repeated();
        std::unordered_map<std::string, int> repeats;
        for (const int index : repeated) {
            const int number = ++repeats[tasks[index].id] + 1;
            tasks[index].id += '#' + std::to_string(number);
        }
        m_import.warnOf(std::ssize(repeated),
                        Text::tr("Jobs whose number was taken, and so got a suffix as in 7#2: %1."));
    }

    void makeEdges()
    {
        Scenario& scenario = m_import.scenario;
        const NameIndex names(scenario.tasks);
        std::int64_t missing = 0;
        std::int64_t thinking = 0;
        for (std::size_t i = 0; i < m_jobs.size(); ++i) {
            const SwfLine parents = splitWhere(m_jobs[i].preceding, [](char c) { return c == '&'; });
            for (int p = 0; p < parents.count; ++p) {
                const double parent = parseNumber(parents.fields[p]).value_or(-1);
                if (parent < 0)
                    continue;
                if (!names.find(exactText(parent))) {
                    ++missing;
                    continue;
                }
                scenario.edges.push_back({exactText(parent), scenario.tasks[i].id});
                thinking += m_jobs[i].thinkTime > 0;
            }
        }
        m_import.warnOf(missing,
                        Text::tr("Dependencies dropped because the preceding job is not among those kept: %1."));
        m_import.warnOf(thinking, Text::tr("Think times passed over, since each job keeps its own submit time: %1."));
    }

    const InputFile& m_file;
    const ImportOptions& m_options;
    Import m_import;
    std::vector<SwfJob> m_jobs;
    int m_wholeJobs = 0;
    std::unordered_set<double> m_partNumbers;
    std::unordered_set<double> m_summarised;
    double m_maxProcs = 1;
    std::unordered_map<double, Label> m_programs;
    std::unordered_map<double, Label> m_queues;
    std::unordered_map<double, Label> m_users;
};

} // namespace

Format swfFormat()
{
    return {"swf",
            Text::tr("SWF trace"),
            {"*.swf", "*.swf.gz"},
            recognisesSwf,
            [](const InputFile& file, const ImportOptions& options, Progress& progress) {
                return SwfReader(file, options).read(progress);
            }};
}

} // namespace cloudloom
