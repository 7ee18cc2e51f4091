#include "model/formats/import.h"

#include "model/base/registry.h"
#include "model/editing/first_tasks.h"
#include "model/formats/dax.h"
#include "model/formats/etc.h"
#include "model/formats/scenario_file.h"
#include "model/formats/swf.h"
#include "model/formats/task_table.h"
#include "model/formats/wfformat.h"

namespace cloudloom {
namespace {

const Format& recognise(const InputFile& file, const ImportOptions& options)
{
    if (!options.format.empty())
        return findFormat(options.format);
    if (trimmed(file.text).empty())
        throw file.error(Text::tr("it is empty."));
    // No encoding of text has so many zeros in a row, and gigabytes of them would keep each format busy.
    const bool binary = file.text.substr(0, 4096).find(std::string(8, '\0')) != std::string::npos;
    Names names;
    for (const Format& format : formats()) {
        if (!binary && format.recognises(file.text, options))
            return format;
        names.push_back(format.name);
    }
    throw file.error(Text::tr("its content is in none of the formats that can be read: %1.").arg(join(names)));
}

void foldWidth(Task& task)
{
    task.length *= task.cores;
    task.estimate *= task.cores;
    if (!task.details->runtimes.empty()) {
        for (auto& [vm, seconds] : task.details.edit().runtimes)
            seconds *= task.cores;
    }
    task.cores = 1;
}

} // namespace

void Import::warnOf(std::int64_t count, Text warning)
{
    if (count > 0)
        warnings.push_back(warning.arg(count));
}

const std::vector<Format>& formats()
{
    static const std::vector<Format> all{wfFormat(),        scenarioFormat(), daxFormat(),
                                         taskTableFormat(), etcFormat(),      swfFormat()};
    return all;
}

const Format& findFormat(std::string_view id)
{
    return findById(formats(), id, Text::tr("Unknown format %1. The formats are: %2."));
}

Import importFile(const InputFile& file, const ImportOptions& options, Progress& progress)
{
    const Format& format = recognise(file, options);
    Import imported = format.read(file, options, progress);
    imported.format = format.id;
    Scenario& scenario = imported.scenario;
    if (scenario.name.empty())
        scenario.name = file.stem();
    keepFirstTasks(scenario, options.limit);
    for (Task& task : scenario.tasks) {
        if (options.zeroArrivals)
            task.arrival = 0;
        if (options.foldWidth)
            foldWidth(task);
    }
    if (options.platform)
        adoptPlatform(scenario, *options.platform);
    return imported;
}

Import importFile(const std::string& path, const ImportOptions& options)
{
    Progress unwatched;
    return importFile(readInputFile(path, unwatched), options, unwatched);
}

} // namespace cloudloom
