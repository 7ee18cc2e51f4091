#include "model/formats/wfformat.h"

#include "model/formats/field_json.h"
#include "model/formats/json_lengths.h"
#include "model/formats/json_stream.h"
#include "model/formats/scenario_file.h"
#include "model/formats/workflow.h"

#include <unordered_map>

namespace cloudloom {
namespace {

/// One object of the file. Each getter takes the key's spellings over the versions.
class WfRecord {
public:
    using Keys = std::initializer_list<const char*>;

    WfRecord(const Json& json, std::int64_t line, const InputFile& file) : m_json(json), m_line(line), m_file(file) {}

    std::int64_t line() const { return m_line; }
    std::optional<double> number(Keys keys) const { return get<double>(keys, FieldKind::Number); }
    std::optional<std::string> text(Keys keys) const { return get<std::string>(keys, FieldKind::Text); }
    Names names(const char* key) const { return get<Names>({key}, FieldKind::Names).value_or(Names()); }

    std::string required(Keys keys) const
    {
        if (auto value = text(keys))
            return *value;
        throw m_file.error(m_line, Text::tr("the key %1 is missing.").arg(excerpt(*keys.begin())));
    }

    std::vector<WfRecord> records(const char* key) const
    {
        std::vector<WfRecord> records;
        if (const auto list = m_json.find(key); list != m_json.end()) {
            for (const Json& element : *list)
                records.emplace_back(element, m_line, m_file);
        }
        return records;
    }

private:
    template <class Value>
    std::optional<Value> get(Keys keys, FieldKind kind) const
    {
        for (const char* key : keys) {
            const auto found = m_json.find(key);
            if (found == m_json.end() || found->is_null())
                continue;
            try {
                return std::get<Value>(valueFromJson({.kind = kind}, *found));
            } catch (const InputError& error) {
                throw m_file.error(m_line, Text::tr("%1: %2.").arg(key, error.what()));
            }
        }
        return std::nullopt;
    }

    const Json& m_json;
    std::int64_t m_line;
    const InputFile& m_file;
};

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

class WfReader {
public:
    explicit WfReader(const InputFile& file) : m_file(file) {}

    Import read(const ImportOptions& options, Progress& progress)
    {
        for (const auto& [path, length] : longJsonLists(m_file.text, limits::kTasks)) {
            if (path.ends_with("/tasks") || path.ends_with("/jobs"))
                throw m_file.error(Text::tr("the jobs are past the limit of %1.").arg(limits::kTasks));
        }
        const auto handler = [this](void (WfReader::*reader)(const WfRecord&)) -> JsonRecordHandler {
            return [this, reader](const Json& json, std::int64_t line) { (this->*reader)({json, line, m_file}); };
        };
        const Json root = parseJson(m_file,
                                    {{"/workflow/jobs", handler(&WfReader::readWholeTask)},
                                     {"/workflow/tasks", handler(&WfReader::readWholeTask)},
                                     {"/workflow/specification/tasks", handler(&WfReader::readSpecifiedTask)},
                                     {"/workflow/specification/files", handler(&WfReader::readFile)},
                                     {"/workflow/execution/tasks", handler(&WfReader::readExecution)}},
                                    progress);
        const std::int64_t unsized = joinParts();
        Import imported = importWorkflow(m_workflow, m_file, options);
        imported.warnOf(unsized, Text::tr("Uses of a file whose size is not given, which count as 0: %1."));
        const Json version = root.value("schemaVersion", Json());
        if (version.is_string() && version > "1.5")
            imported.warnings.push_back(Text::tr("WfFormat %1 is newer than 1.5, and was read as 1.5.")
                                            .arg(excerpt(version.get<std::string>())));
        return imported;
    }

private:
    Workflow::Job& addJob(const WfRecord& record, const std::string& id)
    {
        if (std::ssize(m_workflow.jobs) == limits::kTasks)
            throw m_file.error(record.line(), Text::tr("the jobs are past the limit of %1.").arg(limits::kTasks));
        for (const std::string& parent : record.names("parents"))
            m_workflow.precedences.push_back({parent, id, record.line()});
        for (const std::string& child : record.names("children"))
            m_workflow.precedences.push_back({id, child, record.line()});
        const std::string type = record.text({"category"}).value_or(typeOfName(record.text({"name"}).value_or(id)));
        return m_workflow.jobs.emplace_back(Workflow::Job{.id = id, .type = type, .line = record.line()});
    }

    static void readRun(Workflow::Job& job, const WfRecord& record)
    {
        job.seconds = record.number({"runtimeInSeconds", "runtime"});
        job.cores = record.number({"coreCount", "cores"}).value_or(1);
    }

    /// Up to version 1.4.
    void readWholeTask(const WfRecord& record)
    {
        Workflow::Job& job = addJob(record, record.required({"name"}));
        readRun(job, record);
        for (const WfRecord& file : record.records("files")) {
            Workflow::Files& files = lowerCase(file.required({"link"})) == "output" ? job.outputs : job.inputs;
            files[file.required({"name", "id"})] = file.number({"sizeInBytes", "size"}).value_or(kUnsized);
        }
    }

    void readSpecifiedTask(const WfRecord& record)
    {
        Workflow::Job& job = addJob(record, record.required({"id"}));
        for (const std::string& name : record.names("inputFiles"))
            job.inputs[name] = kUnsized;
        for (const std::string& name : record.names("outputFiles"))
            job.outputs[name] = kUnsized;
    }

    void readFile(const WfRecord& record)
    {
        if (const auto bytes = record.number({"sizeInBytes"}))
            m_sizes[record.required({"id"})] = *bytes;
    }

    void readExecution(const WfRecord& record) { readRun(m_runs[record.required({"id"})], record); }

    /// Joins the three lists of version 1.5, which may come in any order. Counts the files left without a size.
    std::int64_t joinParts()
    {
        std::int64_t unsized = 0;
        for (Workflow::Job& job : m_workflow.jobs) {
            if (const auto run = m_runs.find(job.id); run != m_runs.end()) {
                job.seconds = run->second.seconds;
                job.cores = run->second.cores;
            }
            for (Workflow::Files* files : {&job.inputs, &job.outputs}) {
                for (auto& [name, bytes] : *files) {
                    if (bytes != kUnsized)
                        continue;
                    const auto size = m_sizes.find(name);
                    unsized += size == m_sizes.end();
                    bytes = size == m_sizes.end() ? 0 : size->second;
                }
            }
        }
        return unsized;
    }

    static constexpr double kUnsized = kInfinity;

    const InputFile& m_file;
    Workflow m_workflow;
    std::unordered_map<std::string, double> m_sizes;
    std::unordered_map<std::string, Workflow::Job> m_runs;
};

bool recognisesWfFormat(std::string_view text, const ImportOptions&)
{
    const auto holds = [&](const std::string& word) { return text.find('"' + word + '"') != std::string_view::npos; };
    return looksLikeJson(text) && !holds(kScenarioFormatName) && holds("workflow");
}

} // namespace

Format wfFormat()
{
    return {"wfformat",
            Text::tr("WfFormat workflow"),
            {"*.json"},
            recognisesWfFormat,
            [](const InputFile& file, const ImportOptions& options, Progress& progress) {
                return WfReader(file).read(options, progress);
            }};
}

} // namespace cloudloom
