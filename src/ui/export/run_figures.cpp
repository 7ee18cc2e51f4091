#include "ui/export/run_figures.h"

#include "engine/run/front.h"
#include "ui/charts/convergence_chart.h"
#include "ui/charts/front_chart.h"
#include "ui/charts/series_chart.h"
#include "ui/export/figure.h"
#include "ui/gantt/gantt_chart.h"

namespace cloudloom {
namespace {

std::unique_ptr<Chart> ganttOf(const Result& result, const RunFigure& figure)
{
    auto chart = std::make_unique<GanttChart>();
    if (const auto by = QStringList{"type", "user", "vm", "task"}.indexOf(qs(figure.colourBy)); by >= 0)
        chart->setColourBy(static_cast<ColourBy>(by));
    chart->setSchedule(std::make_shared<GanttLayout>(result.problem, result.solutions[figure.solution].schedule),
                       result.makespanBound);
    return chart;
}

std::unique_ptr<Chart> chartOf(const Result& result, const RunFigure& figure)
{
    const auto lacking = [&](const std::string& cause) {
        return InputError(Text::tr("Run %1 has no chart %2. %3").arg(result.id, excerpt(figure.chart), cause));
    };
    if (figure.solution >= std::ssize(result.solutions))
        throw lacking(Text::tr("The number of its schedules is %1.").arg(result.solutions.size()));
    if (figure.chart == "gantt")
        return ganttOf(result, figure);
    if (figure.chart == "front") {
        auto chart = std::make_unique<FrontChart>();
        chart->setFront(frontOf(result), kNone);
        if (chart->showsPlaceholder())
            throw lacking(Text::tr("Only a Pareto search, such as nsga2, has a front."));
        return chart;
    }
    if (figure.chart == "convergence" && !result.convergence.empty()) {
        auto chart = std::make_unique<ConvergenceChart>();
        chart->setResult(&result);
        return chart;
    }
    // As in the window, a method that does not search shows its finished tasks in place of a convergence plot.
    const ResultChart& kind = findResultChart(figure.chart == "convergence" ? "finished" : figure.chart);
    auto chart = std::make_unique<SeriesChart>();
    chart->setData(ChartData(kind, result.problem, *result.solutions[figure.solution].schedule));
    if (chart->showsPlaceholder())
        throw lacking(kind.whenEmpty);
    return chart;
}

} // namespace

Names runChartIds()
{
    Names ids{"gantt", "convergence", "front"};
    for (const ResultChart& chart : resultCharts())
        ids.push_back(chart.id);
    return ids;
}

Names figurePresetIds()
{
    Names ids;
    for (const FigurePreset& preset : figurePresets())
        ids.push_back(preset.id);
    return ids;
}

std::vector<Parameter> figureParameters()
{
    return FigureStyle().parameters();
}

void writeRunFigure(const Result& result, const RunFigure& figure, const std::string& path)
{
    FigureStyle style(findFigurePreset(figure.preset));
    style.apply(figure.settings);
    writeFigure(*chartOf(result, figure), style, path);
}

} // namespace cloudloom
