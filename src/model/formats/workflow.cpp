#include "model/formats/workflow.h"

#include "model/formats/file_flow.h"
#include "model/scenario/name_index.h"
#include "model/scenario/presets.h"

#include <set>

namespace cloudloom {
namespace {

void addWorkflowTasks(Import& imported, const WorkflowFile& workflow, const InputFile& file,
                      const ImportOptions& options)
{
    std::int64_t negativeTimes = 0;
    std::int64_t missingTimes = 0;
    std::int64_t narrowed = 0;
    for (const WorkflowFile::Job& job : workflow.jobs) {
        if (options.fileCores && job.cores > limits::kCores)
            throw file.error(job.line, Text::tr("%1 is not a possible number of cores.").arg(job.cores));
        missingTimes += !job.seconds;
        negativeTimes += job.seconds.value_or(1) < 0;
        narrowed += !options.fileCores && job.cores > 1;
        Task task{.id = job.id,
                  .cores = options.fileCores ? static_cast<int>(std::ceil(std::max(job.cores, 1.0))) : 1,
                  .length = std::max(job.seconds.value_or(1), 0.0) * options.referenceMips,
                  .type = Label(job.type)};
        if (job.ram > 0)
            task.details.edit().ram = job.ram;
        imported.scenario.tasks.push_back(std::move(task));
    }
    imported.warnOf(missingTimes, Text::tr("Tasks without a run time, which were given 1 s: %1."));
    imported.warnOf(negativeTimes, Text::tr("Negative run times, which became 0: %1."));
    imported.warnOf(narrowed, Text::tr("Tasks that take one core, though the file gives them more: %1."));
}

/// A use without a size takes that of the file, else that of another use.
void settleFileSizes(Import& imported, WorkflowFile& workflow)
{
    std::unordered_map<std::string_view, std::vector<double*>> open;
    const auto forEachUse = [&](const auto& handle) {
        for (const auto files : {&WorkflowFile::Job::outputs, &WorkflowFile::Job::inputs}) {
            for (WorkflowFile::Job& job : workflow.jobs) {
                for (auto& [name, bytes] : job.*files)
                    handle(name, bytes);
            }
        }
    };
    std::int64_t negative = 0;
    forEachUse([&](const std::string& name, double& bytes) {
        if (const auto size = bytes == WorkflowFile::kUnsized ? workflow.sizes.find(name) : workflow.sizes.end();
            size != workflow.sizes.end())
            bytes = size->second;
        negative += bytes < 0;
        bytes = std::max(bytes, 0.0);
        if (bytes == WorkflowFile::kUnsized)
            open[name].push_back(&bytes);
    });
    forEachUse([&](const std::string& name, double bytes) {
        if (const auto uses = open.find(name); uses != open.end() && bytes != WorkflowFile::kUnsized) {
            for (double* use : uses->second)
                *use = bytes;
            open.erase(uses);
        }
    });
    for (const auto& [name, uses] : open) {
        for (double* use : uses)
            *use = 0;
    }
    imported.warnOf(negative, Text::tr("Negative file sizes, which became 0: %1."));
    imported.warnOf(std::ssize(open), Text::tr("Files whose size is not given, which count as 0: %1."));
}

std::vector<Dependency> declaredEdges(const WorkflowFile& workflow, const InputFile& file)
{
    const NameIndex names(workflow.jobs);
    if (!names.repeated().empty()) {
        const WorkflowFile::Job& twin = workflow.jobs[names.repeated().front()];
        throw file.error(twin.line, Text::tr("another task has the id %1.").arg(excerpt(twin.id)));
    }
    std::vector<Dependency> edges;
    std::set<std::pair<int, int>> joined;
    for (const auto& [parentId, childId, line] : workflow.precedences) {
        const auto parent = names.find(parentId);
        const auto child = names.find(childId);
        if (!parent || !child)
            throw file.error(line, Text::tr("there is no task %1.").arg(excerpt(child ? parentId : childId)));
        if (joined.emplace(parent->entry, child->entry).second)
            edges.push_back({parent->entry, child->entry, 0});
    }
    return edges;
}

} // namespace

Import importWorkflow(WorkflowFile workflow, const InputFile& file, const ImportOptions& options, Progress& progress)
{
    if (workflow.jobs.empty())
        throw file.error(Text::tr("the workflow has no tasks."));
    Import imported{defaultPlatform()};
    imported.scenario.referenceMips = options.referenceMips;
    addWorkflowTasks(imported, workflow, file, options);
    settleFileSizes(imported, workflow);
    addFileFlow(imported, workflow, declaredEdges(workflow, file), file, progress);
    return imported;
}

} // namespace cloudloom
