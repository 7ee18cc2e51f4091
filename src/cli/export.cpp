#include "cli/experiments.h"
#include "cli/results.h"
#include "engine/experiment/records.h"
#include "model/formats/import.h"
#include "ui/experiments/report.h"
#include "ui/export/run_figures.h"

#include <iterator>

namespace cloudloom {
namespace {

Names plotIds()
{
    Names ids;
    for (const PlotKind& kind : plotKinds())
        ids.push_back(kind.id);
    return ids;
}

Names exportOfExperiment(const Invocation& invocation, const PlotKind& kind, const RunFigure& figure)
{
    const std::string database = databaseOf(invocation);
    const int number = static_cast<int>(invocation.whole("ID", 0, 1, 1e9));
    const Evidence evidence(std::make_shared<ExperimentResults>(loadStoredResults(database, number)),
                            invocation.text("--measure"));
    const FigureOptions options{invocation.has("--preset") ? figure.preset : "", figure.settings};
    const WrittenFigure written =
        writeExperimentFigure(evidence, kind, invocation.text("--panel"), options, invocation.text("--output"));
    if (invocation.has("--keep"))
        keepFigureSettings(database, *evidence.results->design, written.settings);
    return written.warnings;
}

/// Unless the user has named a chart, it puts the run's main one into `figure`.
Names exportOfRun(const Invocation& invocation, RunFigure& figure)
{
    const std::string path = invocation.text("--output");
    if (invocation.has("--keep"))
        throw InputError(Text::tr("--keep is for the charts of an experiment: %1.").arg(join(plotIds())));
    if (const std::string id = invocation.text("ID"); isDiagram(figure.chart) && !parseNumber(id)) {
        const Import imported = importFile(id);
        std::ranges::for_each(imported.warnings, printWarning);
        return writeDiagram(imported.scenario, figure, path);
    }
    const Result run = loadStoredRun(invocation);
    if (run.isCapacityRun())
        throw InputError(
            Text::tr("Run %1 is a capacity plan, and has no schedule. Its charts are exported from the window.")
                .arg(run.id));
    if (!invocation.has("--chart"))
        figure.chart = mainChartOf(run);
    return writeRunFigure(run, figure, path);
}

int exportFigure(const Invocation& invocation)
{
    Names charts = runChartIds();
    std::ranges::copy(plotIds(), std::back_inserter(charts));
    RunFigure figure{.chart = invocation.choice("--chart", charts),
                     .solution = static_cast<int>(invocation.whole("--solution", 1, 1, limits::kTasks)) - 1,
                     .colourBy = invocation.choice("--colour-by", {"auto", "type", "user", "vm", "task", "workflow"}),
                     .preset = invocation.choice("--preset", figurePresetIds()),
                     .settings = parseArguments(figureParameters(), invocation.all("--set")),
                     .vm = invocation.text("--follow")};
    if (invocation.has("--at"))
        figure.time = invocation.number("--at", 0, 0);
    const auto kind = std::ranges::find(plotKinds(), figure.chart, &PlotKind::id);
    std::ranges::for_each(kind == plotKinds().end() ? exportOfRun(invocation, figure)
                                                    : exportOfExperiment(invocation, *kind, figure),
                          printWarning);
    if (invocation.json())
        printJson({{"chart", figure.chart}, {"file", invocation.text("--output")}});
    return 0;
}

} // namespace

Command exportCommand()
{
    Names settings;
    for (const Parameter& parameter : figureParameters())
        settings.push_back(parameter.field.key);
    return {
        "export",
        Text::tr("Write a chart of a stored run or experiment as a figure, or its data as a table."),
        {{"ID", Option::Required, "",
          Text::tr("The number of the run or, for its charts, of the experiment. For workflow and platform, it may be "
                   "a file instead.")},
         databaseOption(),
         {"--chart", Option::Value, "ID",
          Text::tr("The chart. For a run: %1. For an experiment: %2.").arg(join(runChartIds()), join(plotIds()))},
         {"--preset", Option::Value, "ID", Text::tr("The size and the font: %1.").arg(join(figurePresetIds()))},
         {"--set", Option::Repeated, "NAME=VALUE", Text::tr("One of %1. It may be repeated.").arg(join(settings))},
         {"--colour-by", Option::Value, "type|user|vm|task|workflow",
          Text::tr("What a Gantt chart's colours stand for.")},
         {"--at", Option::Value, "SECONDS", Text::tr("The time that the chart racks shows (the end of the run).")},
         {"--follow", Option::Value, "VM", Text::tr("The id of a VM to mark in the charts host-load and racks.")},
         {"--solution", Option::Value, "N", Text::tr("Which of the run's schedules (1).")},
         {"--panel", Option::Value, "N",
          Text::tr("Which scenario or sweep of an experiment, by number or name (1). A list, or all, gives one figure "
                   "of several panels.")},
         {"--keep", Option::Switch, "",
          Text::tr("Keep the settings with the experiment, for later exports and reports.")},
         measureOption(),
         {"-o,--output", Option::Required, "FILE",
          Text::tr("The file to write. Its extension sets the format: .pdf, .svg, .png, .csv, .md or .tex.")}},
        exportFigure,
        Command::Draws};
}

} // namespace cloudloom
