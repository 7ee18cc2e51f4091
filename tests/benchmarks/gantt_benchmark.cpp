#include "benchmarks/workloads.h"
#include "engine/run/runner.h"
#include "model/formats/import.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/gantt/planned_schedule.h"

#include <ctime>

namespace cloudloom::bench {
namespace {

/// Whole frames of a chart of 1200 x 600 pixels, zooming from everything to a thousandth and panning as it goes.
void drawFrames(benchmark::State& state, Scenario scenario, const char* algorithm)
{
    const Result result = execute({std::make_shared<Scenario>(std::move(scenario)), {.algorithm = algorithm}});
    const auto layout = std::make_shared<const GanttLayout>(result.problem, result.answer()->schedule);
    GanttChart chart;
    chart.resize(1200, 600);
    chart.show();
    chart.setSchedule(layout, result.makespanBound);
    if (result.problem->uses(Feature::Uncertainty)) {
        RunRequest request = repeatOf(result);
        request.asStated = true;
        const Result stated = execute(request);
        chart.setPlan(std::make_shared<const PlannedSchedule>(stated.problem, stated.answer()->schedule, *layout));
    }
    constexpr int levels = 11;
    std::array<double, levels> seconds{};
    for (int frame = 0; state.KeepRunning(); ++frame) {
        const double span = layout->makespan() / (1 << frame % levels);
        const double from = (layout->makespan() - span) * (frame % 7) / 20;
        const std::clock_t begin = std::clock();
        chart.xAxis->setRange(from, from + span);
        chart.replot(QCustomPlot::rpImmediateRefresh);
        seconds[frame % levels] += static_cast<double>(std::clock() - begin) / CLOCKS_PER_SEC;
    }
    state.counters["slowestZoomMs"] =
        1000 * std::ranges::max(seconds) * levels / static_cast<double>(state.iterations());
}

void ganttOfAMillionTasks(benchmark::State& state)
{
    drawFrames(state, bagOfTasks(1'000'000, static_cast<int>(state.range())), "fifo");
}
BENCHMARK(ganttOfAMillionTasks)->Arg(40)->Arg(1000)->Unit(benchmark::kMillisecond)->Iterations(110);

/// So many lanes, each with a lease of its own, a boot and billing periods.
void ganttOfLeases(benchmark::State& state)
{
    Scenario scenario{.vmTypes = {{{.id = "s", .pricePerHour = 1, .billingPeriod = 60, .bootTime = 30}}}};
    for (int task = 0; task < state.range(); ++task)
        scenario.tasks.push_back({.id = "t" + std::to_string(task),
                                  .length = 1e6,
                                  .arrival = 900.0 * task / static_cast<double>(state.range())});
    drawFrames(state, std::move(scenario), "fifo");
}
BENCHMARK(ganttOfLeases)->Arg(100)->Arg(5000)->Unit(benchmark::kMillisecond)->Iterations(110);

/// 100,000 tasks on 40 lanes, with their plan. About one in five is killed, and each takes some checkpoints.
void ganttOfFailures(benchmark::State& state)
{
    drawFrames(state,
               {.vms = {{.id = "v", .count = 40}},
                .tasks = {{.id = "t", .count = 100'000, .length = 100'000}},
                .uncertainty = {.taskFailure = 0.05,
                                .failures = {{.on = "v", .meanTimeBetween = 500, .repair = 50}},
                                .checkpoint = {25, 1}}},
               "fifo");
}
BENCHMARK(ganttOfFailures)->Unit(benchmark::kMillisecond)->Iterations(110);

void ganttOfCurie(benchmark::State& state)
{
    if (const auto path = publicData(state, kCurie))
        drawFrames(state, importFile(*path).scenario, "fifo");
}
BENCHMARK(ganttOfCurie)->Unit(benchmark::kMillisecond)->Iterations(110);

} // namespace
} // namespace cloudloom::bench
