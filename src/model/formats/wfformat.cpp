#include "model/formats/wfformat.h"

#include "model/formats/json_lengths.h"
#include "model/formats/json_record.h"
#include "model/formats/quantities.h"
#include "model/formats/workflow.h"

#include <set>

namespace cloudloom {
namespace {

/// "mAdd_ID0000056" is of the type "mAdd".
std::string typeOfName(std::string name)
{
    const std::size_t stem = name.find_last_not_of("0123456789") + 1;
    for (const std::string_view joint : {"_ID", "_"}) {
        if (stem < name.size() && std::string_view(name).substr(0, stem).ends_with(joint))
            return name.substr(0, stem - joint.size());
    }
    return name;
}

std::string fileKey(std::string path, const std::string& name)
{
    if (path.empty())
        return name;
    if (path.ends_with('/') && name.starts_with('/'))
        path.pop_back();
    return path + (path.ends_with('/') || name.starts_with('/') ? "" : "/") + name;
}

class WfReader {
public:
    WfReader(const InputFile& file, const ImportOptions& options) : m_file(file), m_options(options) {}

    Import read(Progress& progress)
    {
        for (const auto& [path, length] : longJsonLists(m_file.text, limits::kTasks)) {
            if (path.ends_with("/tasks") || path.ends_with("/jobs"))
                throw m_file.error(Text::tr("the jobs are past the limit of %1.").arg(limits::kTasks));
        }
        const auto handler = [this](void (WfReader::*reader)(const JsonRecord&)) -> JsonRecordHandler {
            return [this, reader](const Json& json, std::int64_t line) { (this->*reader)({json, line, m_file}); };
        };
        const Json root = parseJson(m_file,
                                    {{"/workflow/jobs", handler(&WfReader::readWholeTask)},
                                     {"/workflow/tasks", handler(&WfReader::readWholeTask)},
                                     {"/workflow/specification/tasks", handler(&WfReader::readSpecifiedTask)},
                                     {"/workflow/specification/files", handler(&WfReader::readFile)},
                                     {"/workflow/execution/tasks", handler(&WfReader::readExecution)}},
                                    progress);
        joinRuns();
        joinPathlessUses();
        Import imported = importWorkflow(std::move(m_workflow), m_file, m_options, progress);
        warnOfSizeUnit(imported);
        const Json version = root.value("schemaVersion", Json());
        if (version.is_string() && version > "1.5")
            imported.warnings.push_back(Text::tr("WfFormat %1 is newer than 1.5, and was read as 1.5.")
                                            .arg(excerpt(version.get<std::string>())));
        return imported;
    }

private:
    WorkflowFile::Job& addJob(const JsonRecord& record, const std::string& id)
    {
        if (std::ssize(m_workflow.jobs) == limits::kTasks)
            throw m_file.error(record.line(), Text::tr("the jobs are past the limit of %1.").arg(limits::kTasks));
        for (const std::string& parent : record.names("parents"))
            m_workflow.precedences.push_back({parent, id, record.line()});
        for (const std::string& child : record.names("children"))
            m_workflow.precedences.push_back({id, child, record.line()});
        const std::string type = record.text({"category"}).value_or(typeOfName(record.text({"name"}).value_or(id)));
        return m_workflow.jobs.emplace_back(WorkflowFile::Job{.id = id, .type = type, .line = record.line()});
    }

    static void readRun(WorkflowFile::Job& job, const JsonRecord& record)
    {
        job.seconds = record.number({"runtimeInSeconds", "runtime"});
        job.cores = record.number({"coreCount", "cores"}).value_or(1);
        // Unlike the sizes of files, memory is in KB where the schema says so.
        const auto bytes = record.number({"memoryInBytes"});
        job.ram = (bytes ? *bytes : record.number({"memory"}).value_or(0) * kBytesPerKilobyte) / kBytesPerMegabyte;
    }

    /// Up to version 1.4.
    void readWholeTask(const JsonRecord& record)
    {
        WorkflowFile::Job& job = addJob(record, record.required({"name"}));
        readRun(job, record);
        for (const JsonRecord& file : record.records("files")) {
            WorkflowFile::Files& files = lowerCase(file.required({"link"})) == "output" ? job.outputs : job.inputs;
            const std::string name = file.required({"name", "id"});
            const std::string key = fileKey(file.text({"path"}).value_or(""), name);
            auto bytes = file.number({"sizeInBytes"});
            if (const auto size = bytes ? std::nullopt : file.number({"size"})) {
                bytes = *size * (m_options.sizesInKilobytes ? kBytesPerKilobyte : 1);
                m_unitless[key] = std::max(*bytes, 0.0);
            }
            files[key] = bytes.value_or(WorkflowFile::kUnsized);
            if (key != name)
                m_pathsOf[name].insert(key);
        }
    }

    void readSpecifiedTask(const JsonRecord& record)
    {
        WorkflowFile::Job& job = addJob(record, record.required({"id"}));
        for (const std::string& name : record.names("inputFiles"))
            job.inputs[name] = WorkflowFile::kUnsized;
        for (const std::string& name : record.names("outputFiles"))
            job.outputs[name] = WorkflowFile::kUnsized;
    }

    void readFile(const JsonRecord& record)
    {
        if (const auto bytes = record.number({"sizeInBytes"}))
            m_workflow.sizes[record.required({"id"})] = *bytes;
    }

    void readExecution(const JsonRecord& record) { readRun(m_runs[record.required({"id"})], record); }

    /// The lists of version 1.5 may come in any order.
    void joinRuns()
    {
        for (WorkflowFile::Job& job : m_workflow.jobs) {
            if (const auto run = m_runs.find(job.id); run != m_runs.end()) {
                job.seconds = run->second.seconds;
                job.cores = run->second.cores;
                job.ram = run->second.ram;
            }
        }
    }

    /// A use that gives no path means the file of that name, if there is only one.
    void joinPathlessUses()
    {
        for (WorkflowFile::Job& job : m_workflow.jobs) {
            for (WorkflowFile::Files* files : {&job.inputs, &job.outputs}) {
                WorkflowFile::Files joined;
                for (const auto& [name, bytes] : *files) {
                    const auto paths = m_pathsOf.find(name);
                    joined[paths != m_pathsOf.end() && paths->second.size() == 1 ? *paths->second.begin() : name] =
                        bytes;
                }
                *files = std::move(joined);
            }
        }
    }

    void warnOfSizeUnit(Import& imported) const
    {
        double bytes = 0;
        for (const auto& [name, size] : m_unitless)
            bytes += size;
        const Text warning =
            m_options.sizesInKilobytes
                ? Text::tr("File sizes were read as KB, which gives %1 MB in all.")
                : Text::tr("File sizes were read as bytes, which gives %1 MB in all. WfFormat up to 1.3 says KB, but "
                           "most published files hold bytes. If this one holds KB, choose that unit (--size-unit kb).");
        if (bytes > 0)
            imported.warnings.push_back(warning.arg(bytes / kBytesPerMegabyte));
    }

    const InputFile& m_file;
    const ImportOptions& m_options;
    WorkflowFile m_workflow;
    std::unordered_map<std::string, WorkflowFile::Job> m_runs;
    /// The bytes of the files whose size came without a unit.
    std::map<std::string, double> m_unitless;
    std::unordered_map<std::string, std::set<std::string>> m_pathsOf;
};

Confidence confidenceInWfFormat(std::string_view text, const ImportOptions&)
{
    return looksLikeJson(text) && topJsonKeys(text).contains("workflow") ? Confidence::Likely : Confidence::None;
}

} // namespace

Format wfFormat()
{
    return {"wfformat",
            Text::tr("WfFormat workflow"),
            {"*.json"},
            confidenceInWfFormat,
            [](const InputFile& file, const ImportOptions& options, Progress& progress) {
                return WfReader(file, options).read(progress);
            },
            {"width", "referenceMips", "fileCores", "sizeUnit"}};
}

} // namespace cloudloom
