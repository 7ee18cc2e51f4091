#include "model/formats/import.h"

#include "model/base/registry.h"
#include "model/editing/first_tasks.h"
#include "model/formats/batsim.h"
#include "model/formats/dax.h"
#include "model/formats/dot.h"
#include "model/formats/etc.h"
#include "model/formats/google_events.h"
#include "model/formats/load_table.h"
#include "model/formats/planetlab.h"
#include "model/formats/sacct.h"
#include "model/formats/scenario_file.h"
#include "model/formats/stg.h"
#include "model/formats/swf.h"
#include "model/formats/task_table.h"
#include "model/formats/unread_kinds.h"
#include "model/formats/wfformat.h"

namespace cloudloom {
namespace {

std::string tieRefusal(const std::vector<const Format*>& tied)
{
    Names names;
    Names ways;
    for (const Format* format : tied) {
        names.push_back(format->name);
        ways.push_back("--format " + format->id);
    }
    std::string refusal = Text::tr("it fits several formats equally well: %1. Choose the format (%2).")
                              .arg(join(names), join(ways, " | "));
    const auto among = [&](const Format& format) { return std::ranges::count(tied, format.id, &Format::id) > 0; };
    if (among(etcFormat()))
        refusal += ' ' + Text::tr("For a matrix of run times, you can give the number of machines (--machines).").str();
    if (among(taskTableFormat()))
        refusal += ' ' + Text::tr("For a task table, say what its columns hold (--column runtime=HEADER).").str();
    return refusal;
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

void Import::skip(std::int64_t count, Text warning)
{
    skipped += count;
    warnOf(count, warning);
}

const std::vector<Format>& formats()
{
    static const std::vector<Format> all{scenarioFormat(), taskTableFormat(), etcFormat(),          swfFormat(),
                                         sacctFormat(),    batsimFormat(),    googleEventsFormat(), daxFormat(),
                                         wfFormat(),       dotFormat(),       stgFormat(),          planetLabFormat(),
                                         loadTableFormat()};
    return all;
}

const Format& findFormat(std::string_view id)
{
    return findById(formats(), id, Text::tr("Unknown format %1. The formats are: %2."));
}

Recognition recognise(std::string_view text, const ImportOptions& options)
{
    if (!options.format.empty())
        return {{&findFormat(options.format)}};
    if (trimmed(text).empty())
        return {.refusal = Text::tr("it is empty.")};
    // No encoding of text has so many zeros in a row, and gigabytes of them would keep each format busy.
    const bool binary = text.substr(0, 4096).find(std::string(8, '\0')) != std::string::npos;
    Confidence best = Confidence::Faint;
    std::vector<const Format*> fitting;
    Names names;
    for (const Format& format : formats()) {
        const Confidence confidence = binary ? Confidence::None : format.confidence(text, options);
        if (confidence > best)
            fitting.clear();
        best = std::max(best, confidence);
        if (confidence == best)
            fitting.push_back(&format);
        names.push_back(format.name);
    }
    if (const auto refusal = best < Confidence::Certain ? unreadKind(text) : std::nullopt)
        return {.refusal = *refusal};
    if (best < Confidence::Certain && options.machines == 0 && options.columns.empty() && !binary &&
        holdsResults(text)) {
        return {.refusal =
                    Text::tr("it is a table of results, not of tasks. To compare its methods, go to Experiments in "
                             "the window and choose Open, or give it to cloudloom stats.")};
    }
    if (fitting.empty())
        return {.refusal = Text::tr("its content is in none of the formats that can be read: %1.").arg(join(names))};
    return {fitting, fitting.size() > 1 ? tieRefusal(fitting) : ""};
}

Recognition recognise(const InputFile& file, const ImportOptions& options)
{
    if (file.parts.empty())
        return recognise(file.text, options);
    const Format& format = findFormat(planetLabFormat().id);
    if (!options.format.empty() && &findFormat(options.format) != &format)
        return {.refusal = Text::tr("it holds a file for each VM, and can be read only as %1.").arg(format.name)};
    return {{&format}};
}

Import importFile(const InputFile& file, const ImportOptions& options, Progress& progress)
{
    const Recognition recognition = recognise(file, options);
    if (!recognition.refusal.empty())
        throw file.error(recognition.refusal);
    const Format& format = *recognition.formats.front();
    Import imported = format.read(file, options, progress);
    imported.format = format.id;
    if (format.id == taskTableFormat().id && options.format.empty() &&
        loadTableFormat().confidence(file.text, options) == Confidence::Faint) {
        imported.warnings.push_back(Text::tr("The times were read as the run times of tasks. If the table holds loads "
                                             "over time, choose the format Load table (--format loads)."));
    }
    Scenario& scenario = imported.scenario;
    if (scenario.name.empty())
        scenario.name = file.stem();
    const std::int64_t edges = std::ssize(scenario.edges);
    keepFirstTasks(scenario, options.limit);
    if (edges > std::ssize(scenario.edges)) {
        imported.warnings.push_back(
            Text::tr("Keeping only the first %1 tasks cut the workflow: %2 of its %3 edges were lost.")
                .arg(options.limit, edges - std::ssize(scenario.edges), edges));
    }
    for (Task& task : scenario.tasks) {
        if (options.zeroArrivals)
            task.arrival = 0;
        if (options.foldWidth)
            foldWidth(task);
    }
    for (Workflow& workflow : scenario.workflows)
        workflow.arrival = options.zeroArrivals ? 0 : workflow.arrival;
    if (options.platform)
        adoptPlatform(scenario, *options.platform);
    return imported;
}

Import importFile(const std::string& path, const ImportOptions& options)
{
    Progress unwatched;
    return importFile(readInputFile(path, unwatched, options.member), options, unwatched);
}

} // namespace cloudloom
