#include "model/formats/workflow.h"

#include "model/scenario/name_index.h"
#include "model/scenario/presets.h"

#include <set>
#include <unordered_set>

namespace cloudloom {
namespace {

constexpr double kBytesPerMegabyte = 1e6;

double megabytesPassed(const Workflow::Job& parent, const Workflow::Job& child)
{
    // Walks the shorter list: a merge job may read a file from each of thousands of parents.
    const bool byOutputs = parent.outputs.size() <= child.inputs.size();
    double bytes = 0;
    for (const auto& [name, size] : byOutputs ? parent.outputs : child.inputs) {
        if ((byOutputs ? child.inputs : parent.outputs).contains(name))
            bytes += std::max(parent.outputs.at(name), 0.0);
    }
    return bytes / kBytesPerMegabyte;
}

void addWorkflowTasks(Import& imported, const Workflow& workflow, const InputFile& file, const ImportOptions& options)
{
    std::unordered_set<std::string_view> written;
    std::int64_t negativeSizes = 0;
    for (const Workflow::Job& job : workflow.jobs) {
        for (const auto& [name, size] : job.outputs) {
            written.insert(name);
            negativeSizes += size < 0;
        }
    }
    std::int64_t negativeTimes = 0;
    std::int64_t missingTimes = 0;
    std::int64_t narrowed = 0;
    for (const Workflow::Job& job : workflow.jobs) {
        if (options.fileCores && job.cores > limits::kCores)
            throw file.error(job.line, Text::tr("%1 is not a possible number of cores.").arg(job.cores));
        missingTimes += !job.seconds;
        negativeTimes += job.seconds.value_or(1) < 0;
        narrowed += !options.fileCores && job.cores > 1;
        Task task{.id = job.id,
                  .cores = options.fileCores ? static_cast<int>(std::ceil(std::max(job.cores, 1.0))) : 1,
                  .length = std::max(job.seconds.value_or(1), 0.0) * options.referenceMips,
                  .type = Label(job.type)};
        double bytes = 0;
        for (const auto& [name, size] : job.inputs) {
            negativeSizes += size < 0;
            if (!written.contains(name))
                bytes += std::max(size, 0.0);
        }
        if (bytes > 0)
            task.details.edit().input = bytes / kBytesPerMegabyte;
        imported.scenario.tasks.push_back(std::move(task));
    }
    imported.warnOf(missingTimes, Text::tr("Tasks without a run time, which were given 1 s: %1."));
    imported.warnOf(negativeTimes, Text::tr("Negative run times, which became 0: %1."));
    imported.warnOf(negativeSizes, Text::tr("Negative file sizes, which became 0: %1."));
    imported.warnOf(narrowed, Text::tr("Tasks that take one core, though the file gives them more: %1."));
}

void addWorkflowEdges(Import& imported, const Workflow& workflow, const InputFile& file)
{
    const NameIndex names(workflow.jobs);
    if (!names.repeated().empty()) {
        const Workflow::Job& twin = workflow.jobs[names.repeated().front()];
        throw file.error(twin.line, Text::tr("another task has the id %1.").arg(excerpt(twin.id)));
    }
    std::set<std::pair<int, int>> joined;
    for (const auto& [parentId, childId, line] : workflow.precedences) {
        const auto parent = names.find(parentId);
        const auto child = names.find(childId);
        if (!parent || !child)
            throw file.error(line, Text::tr("there is no task %1.").arg(excerpt(child ? parentId : childId)));
        if (joined.emplace(parent->entry, child->entry).second) {
            imported.scenario.edges.push_back(
                {parentId, childId, megabytesPassed(workflow.jobs[parent->entry], workflow.jobs[child->entry])});
        }
    }
}

} // namespace

Import importWorkflow(const Workflow& workflow, const InputFile& file, const ImportOptions& options)
{
    if (workflow.jobs.empty())
        throw file.error(Text::tr("the workflow has no tasks."));
    Import imported{defaultPlatform()};
    imported.scenario.referenceMips = options.referenceMips;
    addWorkflowTasks(imported, workflow, file, options);
    addWorkflowEdges(imported, workflow, file);
    return imported;
}

} // namespace cloudloom
