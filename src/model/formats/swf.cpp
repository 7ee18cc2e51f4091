#include "model/formats/swf.h"

#include "model/formats/cells.h"
#include "model/formats/task_columns.h"
#include "model/formats/trace.h"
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
    SwfColumns = kSwfFields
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

/// The key and the value of a header line such as "; MaxProcs: 128".
std::pair<std::string, std::optional<double>> swfHeaderEntry(std::string_view line)
{
    const SwfLine words =
        splitWhere(line, [](char c) { return std::string_view(" \t;:,#\"").find(c) != std::string_view::npos; });
    return {lowerCase(words.fields[0]), parseNumber(words.fields[1])};
}

/// Whether a title row gives the columns other meanings than SWF does.
bool titlesContradictSwf(std::string_view text)
{
    const auto head = findTableHead(text, {});
    return head && head->titled && timesAreNamed(*head) && !hasSwfOrder(*head);
}

Confidence confidenceInSwf(std::string_view text, const ImportOptions&)
{
    constexpr int mostTried = 20;
    int tried = 0;
    int jobs = 0;
    int numbered = 0;
    bool unknowns = false;
    double last = -1;
    for (LineReader lines(topOf(text)); tried < mostTried && lines.next();) {
        if (isSwfComment(lines.line())) {
            const std::string key = swfHeaderEntry(lines.line()).first;
            if (key == "maxprocs" || (lines.line().starts_with(';') && (key == "maxnodes" || key == "maxjobs")))
                return Confidence::Certain;
            continue;
        }
        ++tried;
        const SwfLine line = splitSwfLine(lines.line());
        unknowns |= line.numbers() > SwfColumns / 2 && std::ranges::count(line.fields, "-1") > 0;
        const double number = parseNumber(line.fields[JobNumber]).value_or(-1);
        const double status = parseNumber(line.fields[JobStatus]).value_or(-1);
        if (line.numbers() == SwfColumns && number == std::floor(number) && status == std::floor(status) &&
            status <= 5) {
            ++jobs;
            numbered += std::exchange(last, number) + 1 == number;
        }
    }
    if ((jobs == 0 && !unknowns) || titlesContradictSwf(text))
        return Confidence::None;
    // A matrix of run times may have 18 columns too, but it has no -1, and its first column does not count.
    return jobs > 0 && (unknowns || (numbered >= 2 && numbered + 1 >= jobs)) ? Confidence::Likely
                                                                             : Confidence::Possible;
}

/// What is kept beside each task until the whole trace is read. It is small, since a trace may have millions.
struct SwfJob {
    double number;
    /// In the reader's list of these fields; -1 if there is none.
    int preceding;
    bool part;
    bool lastPart;
    bool estimateRaised;
    bool thinks;
};

class SwfReader {
public:
    SwfReader(const InputFile& file, const ImportOptions& options) : m_file(file), m_options(options) {}

    Import read(Progress& progress)
    {
        // No job's line is shorter than a digit and a blank for each field.
        const auto most = std::min<std::size_t>(
            {m_file.text.size() / (2 * SwfColumns), static_cast<std::size_t>(std::ranges::count(m_file.text, '\n')) + 1,
             static_cast<std::size_t>(m_options.limit > 0 ? m_options.limit : limits::kTasks), limits::kTasks});
        m_jobs.reserve(most);
        m_tasks.reserve(most);
        for (LineReader lines(m_file.text); lines.next();) {
            readLine(lines.line(), lines.number());
            if (lines.number() % 4096 == 0)
                progress.report(lines.fractionRead());
        }
        keepUsableJobs();
        if (m_jobs.empty())
            throw m_file.error(Text::tr("it holds no job with a run time and cores."));
        finishTasks();
        if (std::ranges::adjacent_find(m_jobs, std::greater_equal(), &SwfJob::number) != m_jobs.end())
            renameRepeats(m_import);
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
        auto [job, task] = readJob(split, number);
        // Past the cut, only the rest of a job that has a part before it still matters.
        if (m_options.limit > 0 && m_wholeJobs >= m_options.limit && !m_partNumbers.contains(job.number))
            return;
        if (job.part)
            m_partNumbers.insert(job.number);
        m_wholeJobs += !job.part && task.length >= 0 && task.cores >= 1 && task.arrival >= 0;
        if (m_wholeJobs > limits::kTasks)
            throw m_file.error(number, Text::tr("the jobs are past the limit of %1.").arg(limits::kTasks));
        if (m_options.dependencies && split.fields[PrecedingJob] != "-1") {
            job.preceding = static_cast<int>(m_preceding.size());
            m_preceding.push_back(split.fields[PrecedingJob]);
        }
        m_jobs.push_back(job);
        m_tasks.push_back(std::move(task));
    }

    void readHeader(std::string_view line)
    {
        const auto [key, value] = swfHeaderEntry(line);
        if (key == "maxprocs")
            m_maxProcs = value.value_or(0);
        if (key == "maxnodes")
            m_maxNodes = value.value_or(0);
    }

    std::pair<SwfJob, Task> readJob(const SwfLine& line, std::int64_t number)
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
        return {{.number = values[JobNumber],
                 .preceding = -1,
                 .part = values[JobStatus] >= 2 && values[JobStatus] <= 4,
                 .lastPart = values[JobStatus] == 3 || values[JobStatus] == 4,
                 .estimateRaised = values[RequestedTime] < values[RunTime],
                 .thinks = values[ThinkTime] > 0},
                {.id = exactText(values[JobNumber]),
                 .cores = static_cast<int>(std::max(cores, 0.0)),
                 .length = values[RunTime] < 0 ? -1 : values[RunTime] * m_options.referenceMips,
                 .arrival = values[SubmitTime],
                 .estimate = std::max(values[RequestedTime], values[RunTime]),
                 .type = type,
                 .user = label(m_users, "", values[UserNumber])}};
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

    /// Gives the count.
    std::int64_t dropJobs(const auto& unusable)
    {
        std::size_t kept = 0;
        for (std::size_t at = 0; at < m_jobs.size(); ++at) {
            if (unusable(m_jobs[at], m_tasks[at]))
                continue;
            if (kept != at) {
                m_jobs[kept] = m_jobs[at];
                m_tasks[kept] = std::move(m_tasks[at]);
            }
            ++kept;
        }
        const auto count = static_cast<std::int64_t>(m_jobs.size() - kept);
        keepFirst(kept);
        return count;
    }

    /// A job that was suspended has a line for each part, and they ran one after the other.
    void joinParts()
    {
        std::unordered_map<double, std::size_t> unfinished;
        for (std::size_t at = 0; at < m_jobs.size(); ++at) {
            SwfJob& job = m_jobs[at];
            if (!job.part)
                continue;
            const auto [first, fresh] = unfinished.try_emplace(job.number, at);
            job.part = !fresh;
            if (!fresh) {
                Task& whole = m_tasks[first->second];
                const Task& part = m_tasks[at];
                whole.length = whole.length < 0 || part.length < 0 ? -1 : whole.length + part.length;
                whole.cores = std::max(whole.cores, part.cores);
                const double seconds = whole.length / m_options.referenceMips;
                m_jobs[first->second].estimateRaised |= whole.estimate < seconds;
                whole.estimate = std::max(whole.estimate, seconds);
            }
            if (job.lastPart)
                unfinished.erase(first);
        }
        m_import.warnOf(dropJobs([](const SwfJob& job, const Task&) { return job.part; }),
                        Text::tr("Later parts of a job, whose run time was added to its first part: %1."));
    }

    void keepUsableJobs()
    {
        std::unordered_set<double> summarised;
        for (const SwfJob& job : m_jobs) {
            if (!job.part && m_partNumbers.contains(job.number))
                summarised.insert(job.number);
        }
        m_import.skip(
            dropJobs([&](const SwfJob& job, const Task&) { return job.part && summarised.contains(job.number); }),
            Text::tr("Parts skipped because their job also has a summary line: %1."));
        joinParts();
        m_import.skip(dropJobs([](const SwfJob&, const Task& task) { return task.length < 0; }),
                      Text::tr("Jobs skipped because their run time is unknown: %1."));
        m_import.skip(dropJobs([](const SwfJob&, const Task& task) { return task.cores == 0; }),
                      Text::tr("Jobs skipped because they have no cores: %1."));
        if (std::ranges::any_of(m_tasks, [](const Task& task) { return task.arrival >= 0; })) {
            m_import.skip(dropJobs([](const SwfJob&, const Task& task) { return task.arrival < 0; }),
                          Text::tr("Jobs skipped because their submit time is unknown: %1."));
        } else {
            for (Task& task : m_tasks)
                task.arrival = 0;
            m_import.warnings.push_back(Text::tr("No job has a submit time, so all arrive at time 0."));
        }
        if (m_options.limit > 0 && std::ssize(m_jobs) > m_options.limit)
            keepFirst(m_options.limit);
    }

    void keepFirst(std::size_t count)
    {
        m_jobs.resize(count);
        m_tasks.resize(count);
    }

    void finishTasks()
    {
        startAtZero(m_tasks);
        m_import.warnOf(std::ranges::count_if(m_jobs, &SwfJob::estimateRaised),
                        Text::tr("Estimates that were too low or unknown, and were set to the run time: %1."));
        addTraceMachine(m_import.scenario, m_maxProcs >= 1 ? m_maxProcs : m_maxNodes, m_options.referenceMips);
    }

    void makeEdges()
    {
        Scenario& scenario = m_import.scenario;
        const NameIndex names(scenario.tasks);
        std::int64_t missing = 0;
        std::int64_t thinking = 0;
        for (std::size_t i = 0; i < m_jobs.size(); ++i) {
            if (m_jobs[i].preceding < 0)
                continue;
            const SwfLine parents = splitWhere(m_preceding[m_jobs[i].preceding], [](char c) { return c == '&'; });
            for (int p = 0; p < parents.count; ++p) {
                const double parent = parseNumber(parents.fields[p]).value_or(-1);
                if (parent < 0)
                    continue;
                if (!names.find(exactText(parent))) {
                    ++missing;
                    continue;
                }
                scenario.edges.push_back({exactText(parent), scenario.tasks[i].id});
                thinking += m_jobs[i].thinks;
            }
        }
        m_import.warnOf(missing,
                        Text::tr("Dependencies dropped because the preceding job is not among those kept: %1."));
        m_import.warnOf(thinking,
                        Text::tr("Think times that were ignored, because each job keeps its own submit time: %1."));
    }

    const InputFile& m_file;
    const ImportOptions& m_options;
    Import m_import;
    /// Side by side.
    std::vector<Task>& m_tasks = m_import.scenario.tasks;
    std::vector<SwfJob> m_jobs;
    std::vector<std::string_view> m_preceding;
    int m_wholeJobs = 0;
    std::unordered_set<double> m_partNumbers;
    double m_maxProcs = 0;
    double m_maxNodes = 0;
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
            confidenceInSwf,
            [](const InputFile& file, const ImportOptions& options, Progress& progress) {
                return SwfReader(file, options).read(progress);
            },
            {"arrivals", "width", "referenceMips", "dependencies"}};
}

} // namespace cloudloom
