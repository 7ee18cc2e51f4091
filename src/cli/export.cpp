#include "cli/results.h"
#include "ui/export/run_figures.h"

namespace cloudloom {
namespace {

int exportFigure(const Invocation& invocation)
{
    const RunFigure figure{.chart = invocation.choice("--chart", runChartIds()),
                           .solution = static_cast<int>(invocation.whole("--solution", 1, 1, limits::kTasks)) - 1,
                           .colourBy = invocation.choice("--colour-by", {"auto", "type", "user", "vm", "task"}),
                           .preset = invocation.choice("--preset", figurePresetIds()),
                           .settings = parseArguments(figureParameters(), invocation.all("--set"))};
    const std::string path = invocation.text("--output");
    const Result run = loadStoredRun(invocation);
    if (run.isCapacityRun())
        throw InputError(
            Text::tr("Run %1 is a capacity plan, and has no schedule. Its charts are exported from the window.")
                .arg(run.id));
    writeRunFigure(run, figure, path);
    if (invocation.json())
        printJson({{"chart", figure.chart}, {"file", path}});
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
        Text::tr("Write a chart of a stored run as a figure, or its data as a table."),
        {{"ID", Option::Required, "", Text::tr("The number of the run.")},
         databaseOption(),
         {"--chart", Option::Value, "ID", Text::tr("One of %1.").arg(join(runChartIds()))},
         {"--preset", Option::Value, "ID", Text::tr("The size and the font: %1.").arg(join(figurePresetIds()))},
         {"--set", Option::Repeated, "NAME=VALUE", Text::tr("One of %1. It may be repeated.").arg(join(settings))},
         {"--colour-by", Option::Value, "type|user|vm|task", Text::tr("What a Gantt chart's colours stand for.")},
         {"--solution", Option::Value, "N", Text::tr("Which of the run's schedules (1).")},
         {"-o,--output", Option::Required, "FILE", Text::tr("By its ending: .pdf, .svg, .png, .csv, .md or .tex.")}},
        exportFigure,
        Command::Draws};
}

} // namespace cloudloom
