#include "ui/export/run_figures.h"

#include "engine/comparison/replicated.h"
#include "engine/run/front.h"
#include "model/formats/report_table.h"
#include "ui/charts/convergence_chart.h"
#include "ui/charts/front_chart.h"
#include "ui/charts/replication_chart.h"
#include "ui/charts/series_chart.h"
#include "ui/common/theme.h"
#include "ui/editors/canvas/diagram_view.h"
#include "ui/editors/infrastructure/platform_diagram.h"
#include "ui/editors/workflow/workflow_diagram.h"
#include "ui/export/figure_source.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/hosts/host_chart.h"
#include "ui/hosts/migration_table.h"
#include "ui/hosts/rack_chart.h"

namespace cloudloom {
namespace {

std::unique_ptr<Chart> ganttOf(const Result& result, const RunFigure& figure)
{
    auto chart = std::make_unique<GanttChart>();
    if (const auto by = QStringList{"type", "user", "vm", "task", "workflow"}.indexOf(qs(figure.colourBy)); by >= 0)
        chart->setColourBy(static_cast<ColourBy>(by));
    chart->setDeadline(result.settings.deadline);
    chart->setSchedule(std::make_shared<GanttLayout>(result.problem, result.solutions[figure.solution].schedule),
                       result.makespanBound);
    return chart;
}

WorkScope scopeOfChart(const std::string& id)
{
    if (id == "host-load" || id == "racks" || id == "moves")
        return WorkScope::Services;
    const auto kind = std::ranges::find(resultCharts(), id, &ResultChart::id);
    if (kind != resultCharts().end())
        return kind->scope;
    return id == "platform" ? WorkScope::Both : WorkScope::Tasks;
}

void checkSuitsRun(const Result& result, const RunFigure& figure)
{
    const auto lacking = [&](const std::string& cause) {
        return InputError(Text::tr("Run %1 has no chart %2. %3").arg(result.id, excerpt(figure.chart), cause));
    };
    const bool services = result.problem && result.problem->hasServices();
    if (!covers(scopeOfChart(figure.chart), services)) {
        Names others = runChartIds();
        std::erase_if(others, [&](const std::string& id) { return !covers(scopeOfChart(id), services); });
        throw lacking((services
                           ? Text::tr("That chart is for tasks, and the run has services. Choose one of these: %1.")
                           : Text::tr("That chart is for services, and the run has tasks. Choose one of these: %1."))
                          .arg(join(others)));
    }
    if (figure.chart == "moves" && figure.solution >= std::ssize(result.solutions))
        throw lacking(Text::tr("The number of its schedules is %1.").arg(result.solutions.size()));
    if (figure.time && figure.chart != "racks")
        throw InputError(Text::tr("Only the chart racks shows one point in time."));
    if (!figure.vm.empty() && figure.chart != "racks" && figure.chart != "host-load")
        throw InputError(Text::tr("Only the charts host-load and racks can follow a VM."));
}

std::unique_ptr<Chart> hostsOf(const Result& result, const RunFigure& figure)
{
    const auto timeline =
        std::make_shared<const HostTimeline>(result.problem, result.solutions[figure.solution].schedule);
    const int vm = findService(*result.problem, figure.vm);
    if (vm == kNone && !figure.vm.empty())
        throw InputError(Text::tr("Run %1 has no VM %2.").arg(result.id, excerpt(figure.vm)));
    if (figure.time > timeline->duration())
        throw InputError(Text::tr("Run %1 ends at %2 s. Choose an earlier time.").arg(result.id, timeline->duration()));
    const auto filled = [&](auto chart) {
        chart->setTimeline(timeline);
        chart->setFollowedVm(vm);
        return chart;
    };
    if (figure.chart == "host-load")
        return filled(std::make_unique<HostChart>());
    auto racks = filled(std::make_unique<RackChart>());
    racks->setTime(figure.time < timeline->duration() ? figure.time : std::nullopt);
    return racks;
}

const Replications& replicationsFor(const Result& result, const RunFigure& figure)
{
    if (!result.replications) {
        throw InputError(Text::tr("Run %1 has no chart %2. %3")
                             .arg(result.id, excerpt(figure.chart), Text::tr("It was made without replications.")));
    }
    return *result.replications;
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
    if (figure.chart == "host-load" || figure.chart == "racks")
        return hostsOf(result, figure);
    if (const bool time = figure.chart == "makespan-histogram"; time || figure.chart == "cost-histogram") {
        const std::vector<DrawFigures>& draws = replicationsFor(result, figure).draws;
        if (!time && std::ranges::none_of(draws, [](const DrawFigures& draw) { return draw.cost > 0; }))
            throw lacking(Text::tr("Nothing in its scenario has a price."));
        auto chart = std::make_unique<ReplicationChart>();
        chart->setDraws(draws, result.settings, time ? ReplicationChart::Makespan : ReplicationChart::Cost);
        return chart;
    }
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

FigureStyle styleOfRunFigure(const RunFigure& figure)
{
    FigureStyle style(findFigurePreset(figure.preset));
    style.apply(figure.settings);
    return style;
}

Names writeWidget(QWidget& widget, const RunFigure& figure, const std::string& path)
{
    return writeFigure(*figuresOf(&widget).front(), styleOfRunFigure(figure), path);
}

} // namespace

Names runChartIds()
{
    Names ids{"gantt", "convergence", "front", "host-load", "racks", "moves"};
    for (const ResultChart& chart : resultCharts())
        ids.push_back(chart.id);
    ids.insert(ids.end(), {"makespan-histogram", "cost-histogram", "replications", "workflow", "platform"});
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

const char* mainChartOf(const Result& result)
{
    return result.problem && result.problem->hasServices() ? "host-load" : "gantt";
}

bool isDiagram(const std::string& chart)
{
    return chart == "workflow" || chart == "platform";
}

Names writeRunFigure(const Result& result, const RunFigure& figure, const std::string& path)
{
    checkSuitsRun(result, figure);
    if (figure.chart == "moves") {
        writeTable(tableOfMigrations(*result.problem, *result.solutions[figure.solution].schedule), path);
        return {};
    }
    if (figure.chart == "replications") {
        replicationsFor(result, figure);
        const Speaking speaking(*styleOfRunFigure(figure).language);
        writeTable(spreadTable(result), path);
        return {};
    }
    if (!isDiagram(figure.chart))
        return writeWidget(*chartOf(result, figure), figure, path);
    const Problem& problem = *result.problem;
    std::vector<int> vms;
    if (figure.solution < std::ssize(result.solutions)) {
        vms.resize(problem.scenario().tasks.size(), kNone);
        // A group has the colour of its first member, as on the canvas.
        for (int task = problem.taskCount() - 1; task >= 0; --task)
            vms[problem.task(task).entry] = result.solutions[figure.solution].schedule->tasks[task].vm;
    }
    return writeDiagram(problem.scenario(), figure, path, vms);
}

Names writeDiagram(const Scenario& scenario, const RunFigure& figure, const std::string& path,
                   const std::vector<int>& vms)
{
    const bool workflow = figure.chart == "workflow";
    Diagram diagram = workflow ? workflowDiagram(scenario) : platformDiagram(scenario);
    if (diagram.shapes.empty()) {
        const bool none = workflow ? scenario.tasks.empty() : !offersVms(scenario);
        throw InputError(
            Text::tr("There is no chart %1. %2")
                .arg(excerpt(figure.chart), none ? Text::tr("The scenario has nothing to draw in it.")
                                                 : Text::tr("A drawing holds up to 2500 shapes and 10,000 lines.")));
    }
    for (std::size_t entry = 0; workflow && entry < vms.size(); ++entry)
        diagram.shapes[entry].colour = vms[entry] == kNone ? QColor() : categoryColour(vms[entry]);
    DiagramView view;
    view.setDiagram(std::move(diagram));
    return writeWidget(view, figure, path);
}

} // namespace cloudloom
