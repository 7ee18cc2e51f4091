#include "cli/experiments.h"
#include "cli/results.h"
#include "ui/experiments/report.h"
#include "ui/export/run_figures.h"

namespace cloudloom {
namespace {

Names plotIds()
{
    Names ids;
    for (const PlotKind& kind : plotKinds())
        ids.push_back(kind.id);
    return ids;
}

int exportFigure(const Invocation& invocation)
{
    Names charts = runChartIds();
    std::ranges::copy(plotIds(), std::back_inserter(charts));
    const RunFigure figure{.chart = invocation.choice("--chart", charts),
                           .solution = static_cast<int>(invocation.whole("--solution", 1, 1, limits::kTasks)) - 1,
                           .colourBy = invocation.choice("--colour-by", {"auto", "type", "user", "vm", "task"}),
                           .preset = invocation.choice("--preset", figurePresetIds()),
                           .settings = parseArguments(figureParameters(), invocation.all("--set"))};
    const std::string path = invocation.text("--output");
    if (const auto kind = std::ranges::find(plotKinds(), figure.chart, &PlotKind::id); kind != plotKinds().end()) {
        const int number = static_cast<int>(invocation.whole("ID", 0, 1, 1e9));
        const Evidence evidence(std::make_shared<ExperimentResults>(loadStoredResults(databaseOf(invocation), number)),
                                invocation.text("--measure"));
        writeExperimentFigure(evidence, *kind, invocation.text("--panel"), {figure.preset, figure.settings}, path);
    } else {
        const Result run = loadStoredRun(invocation);
        if (run.isCapacityRun())
            throw InputError(
                Text::tr("Run %1 is a capacity plan, and has no schedule. Its charts are exported from the window.")
                    .arg(run.id));
        writeRunFigure(run, figure, path);
    }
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
        Text::tr("Write a chart of a stored run or experiment as a figure, or its data as a table."),
        {{"ID", Option::Required, "", Text::tr("The number of the run or, for its charts, of the experiment.")},
         databaseOption(),
         {"--chart", Option::Value, "ID",
          Text::tr("Of a run: %1. Of an experiment: %2.").arg(join(runChartIds()), join(plotIds()))},
         {"--preset", Option::Value, "ID", Text::tr("The size and the font: %1.").arg(join(figurePresetIds()))},
         {"--set", Option::Repeated, "NAME=VALUE", Text::tr("One of %1. It may be repeated.").arg(join(settings))},
         {"--colour-by", Option::Value, "type|user|vm|task", Text::tr("What a Gantt chart's colours stand for.")},
         {"--solution", Option::Value, "N", Text::tr("Which of the run's schedules (1).")},
         {"--panel", Option::Value, "N", Text::tr("Which scenario or sweep of an experiment, by number or name (1).")},
         measureOption(),
         {"-o,--output", Option::Required, "FILE", Text::tr("By its ending: .pdf, .svg, .png, .csv, .md or .tex.")}},
        exportFigure,
        Command::Draws};
}

} // namespace cloudloom
