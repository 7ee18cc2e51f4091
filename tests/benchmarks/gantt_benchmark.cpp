#include "benchmarks/workloads.h"
#include "engine/run/runner.h"
#include "model/formats/import.h"
#include "ui/gantt/gantt_chart.h"

#include <QElapsedTimer>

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
    constexpr int levels = 11;
    std::array<double, levels> seconds{};
    for (int frame = 0; state.KeepRunning(); ++frame) {
        const double span = layout->makespan() / (1 << frame % levels);
        const double from = (layout->makespan() - span) * (frame % 7) / 20;
        QElapsedTimer clock;
        clock.start();
        chart.xAxis->setRange(from, from + span);
        chart.replot(QCustomPlot::rpImmediateRefresh);
        seconds[frame % levels] += static_cast<double>(clock.nsecsElapsed()) / 1e9;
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

void ganttOfCurie(benchmark::State& state)
{
    if (const auto path = publicData(state, kCurie))
        drawFrames(state, importFile(*path).scenario, "fifo");
}
BENCHMARK(ganttOfCurie)->Unit(benchmark::kMillisecond)->Iterations(110);

} // namespace
} // namespace cloudloom::bench
