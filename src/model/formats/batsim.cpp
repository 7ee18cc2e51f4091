#include "model/formats/batsim.h"

#include "model/formats/json_lengths.h"
#include "model/formats/json_record.h"
#include "model/formats/trace.h"

#include <set>
#include <unordered_map>

namespace cloudloom {
namespace {

class BatsimReader {
public:
    BatsimReader(const InputFile& file, const ImportOptions& options) : m_file(file), m_options(options) {}

    Import read(Progress& progress)
    {
        if (longJsonLists(m_file.text, limits::kTasks).contains("/jobs"))
            throw m_file.error(Text::tr("the jobs are past the limit of %1.").arg(limits::kTasks));
        const auto onJob = [this](const Json& json, std::int64_t line) { readJob({json, line, m_file}); };
        m_root = parseJson(m_file, {{"/jobs", onJob}}, progress);
        timeJobs();
        renameRepeats(m_import);
        addTraceMachine(m_import.scenario, JsonRecord(m_root, 0, m_file).number({"nb_res"}).value_or(1),
                        m_options.referenceMips);
        return std::move(m_import);
    }

private:
    struct Job {
        Task task;
        std::string profile;
        std::int64_t line;
    };

    void readJob(const JsonRecord& record)
    {
        const double cores = record.requiredNumber({"res"});
        if (cores < 1 || cores != std::floor(cores) || cores > limits::kCores)
            throw record.error(Text::tr("%1 is not a possible number of cores.").arg(cores));
        m_jobs.push_back({{.id = record.required({"id"}),
                           .cores = static_cast<int>(cores),
                           .arrival = record.requiredNumber({"subtime"}),
                           .estimate = record.number({"walltime"}).value_or(-1)},
                          record.required({"profile"}),
                          record.line()});
    }

    /// Nothing for a profile whose time depends on Batsim's platform.
    std::optional<double> secondsOf(const std::string& name, std::int64_t line, int depth)
    {
        if (const auto known = m_seconds.find(name); known != m_seconds.end())
            return known->second;
        const auto profiles = m_root.find("profiles");
        if (profiles == m_root.end() || !profiles->contains(name))
            throw m_file.error(line, Text::tr("there is no profile %1.").arg(excerpt(name)));
        if (depth > limits::kNesting)
            throw m_file.error(line, Text::tr("the nesting is past the limit of %1 levels.").arg(limits::kNesting));
        // The line of a profile is not known, so a fault in it is placed at its first job.
        const JsonRecord profile(profiles->at(name), line, m_file);
        const std::string type = lowerCase(profile.required({"type"}));
        std::optional<double> seconds;
        if (type == "delay" || type == "delayprofile") {
            seconds = profile.requiredNumber({"delay"});
        } else if (type == "composed" || type.starts_with("sequen")) {
            seconds = 0;
            for (const std::string& step : profile.names("seq")) {
                const auto part = secondsOf(step, line, depth + 1);
                seconds = seconds && part ? std::optional(*seconds + *part) : std::nullopt;
            }
            if (seconds)
                *seconds *= profile.number({"repeat", "nb"}).value_or(1);
        } else if (m_otherTypes.size() < 5) {
            m_otherTypes.insert(excerpt(type));
        }
        if (const auto cause = objection({}, seconds.value_or(0)))
            throw m_file.error(line, Text::tr("%1: %2.").arg(excerpt(name), *cause));
        return m_seconds[name] = seconds;
    }

    void timeJobs()
    {
        std::vector<Task>& tasks = m_import.scenario.tasks;
        std::int64_t overdue = 0;
        for (auto& [task, profile, line] : m_jobs) {
            const auto seconds = secondsOf(profile, line, 0);
            if (!seconds)
                continue;
            overdue += task.estimate > 0 && task.estimate < *seconds;
            task.length = *seconds * m_options.referenceMips;
            task.estimate = task.estimate > 0 ? std::max(task.estimate, *seconds) : kAbsent;
            tasks.push_back(std::move(task));
        }
        const std::string types = join({m_otherTypes.begin(), m_otherTypes.end()});
        if (m_jobs.empty())
            throw m_file.error(Text::tr("it holds no job with a run time and cores."));
        if (tasks.empty()) {
            throw m_file.error(Text::tr("only delay profiles give a run time, and this Batsim workload has: %1. Run it "
                                        "in Batsim, and open the table of jobs that Batsim writes.")
                                   .arg(types));
        }
        m_import.skipped = std::ssize(m_jobs) - std::ssize(tasks);
        if (m_import.skipped > 0) {
            m_import.warnings.push_back(
                Text::tr("Jobs skipped because their profile is no delay (%1): %2.").arg(types, m_import.skipped));
        }
        m_import.warnOf(overdue, Text::tr("Jobs that run to their end, though Batsim would stop them at their "
                                          "walltime: %1."));
    }

    const InputFile& m_file;
    const ImportOptions& m_options;
    Import m_import;
    Json m_root;
    std::vector<Job> m_jobs;
    std::unordered_map<std::string, std::optional<double>> m_seconds;
    std::set<std::string> m_otherTypes;
};

Confidence confidenceInBatsim(std::string_view text, const ImportOptions&)
{
    const JsonKeys keys = looksLikeJson(text) ? topJsonKeys(text) : JsonKeys();
    return keys.contains("nb_res") || (keys.contains("jobs") && keys.contains("profiles")) ? Confidence::Certain
                                                                                           : Confidence::None;
}

} // namespace

Format batsimFormat()
{
    return {"batsim",
            Text::tr("Batsim workload"),
            {"*.json"},
            confidenceInBatsim,
            [](const InputFile& file, const ImportOptions& options, Progress& progress) {
                return BatsimReader(file, options).read(progress);
            },
            {"arrivals", "width", "referenceMips"}};
}

} // namespace cloudloom
