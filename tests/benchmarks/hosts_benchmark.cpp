#include "benchmarks/workloads.h"
#include "engine/base/random.h"
#include "engine/run/runner.h"
#include "ui/hosts/host_chart.h"
#include "ui/hosts/rack_chart.h"

#include <ctime>

namespace cloudloom::bench {
namespace {

/// A day of 15,000 services with restless loads, on 8000 hosts.
Result restlessDay(const char* policy)
{
    Scenario scenario{.datacenters = {{.id = "d", .hosts = {{.id = "h", .count = 8000}}}}};
    Host& host = scenario.datacenters.front().hosts.front();
    std::tie(host.cores, host.mips, host.idleWatts, host.busyWatts) = std::tuple(2, 2000, 90, 135);
    Random random(1, Random::Stream::Workload);
    for (int number = 0; number < 15'000; ++number) {
        std::vector<double> load(288);
        for (double& share : load)
            share = 0.25 * random.uniform();
        Vm& vm = scenario.vms.emplace_back(Vm{.id = "v" + std::to_string(number)});
        std::tie(vm.mips, vm.ram, vm.load) = std::tuple(2000, 1000, NumberList(std::move(load)));
    }
    return execute({std::make_shared<Scenario>(std::move(scenario)), {.algorithm = policy, .objective = "energy"}});
}

/// Reports the slowest of the frames, and the time to prepare the timeline. Both are processor time.
template <class View>
void drawHosts(benchmark::State& state, const char* policy, const std::function<void(View&, int)>& prepareFrame)
{
    const auto millisecondsOf = [](const auto& work) {
        const std::clock_t start = std::clock();
        work();
        return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    const Result result = restlessDay(policy);
    View view;
    view.resize(1200, 600);
    view.show();
    state.counters["prepareMs"] = millisecondsOf(
        [&] { view.setTimeline(std::make_shared<const HostTimeline>(result.problem, result.answer()->schedule)); });
    state.counters["migrations"] = static_cast<double>(result.answer()->schedule->migrations.size());
    view.setFollowedVm(0);
    view.replot();
    double slowest = 0;
    for (int frame = 0; state.KeepRunning(); ++frame) {
        slowest = std::max(slowest, millisecondsOf([&] {
                               prepareFrame(view, frame);
                               view.replot(QCustomPlot::rpImmediateRefresh);
                           }));
    }
    state.counters["slowestMs"] = slowest;
}

/// Zooms from the whole day to a thousandth of it, and pans as it goes.
void hostsOverTime(benchmark::State& state, const char* policy)
{
    drawHosts<HostChart>(state, policy, [](HostChart& chart, int frame) {
        const double span = 86'400.0 / (1 << frame % 11);
        const double from = (86'400 - span) * (frame % 7) / 20;
        chart.showTime({from, from + span});
    });
}
BENCHMARK_CAPTURE(hostsOverTime, consolidate, "consolidate")->Unit(benchmark::kMillisecond)->Iterations(110);
BENCHMARK_CAPTURE(hostsOverTime, static, "static")->Unit(benchmark::kMillisecond)->Iterations(110);

void hostsAsRacks(benchmark::State& state, const char* policy)
{
    drawHosts<RackChart>(state, policy, [](RackChart& racks, int frame) { racks.setTime(frame * 783.0); });
}
BENCHMARK_CAPTURE(hostsAsRacks, consolidate, "consolidate")->Unit(benchmark::kMillisecond)->Iterations(110);
BENCHMARK_CAPTURE(hostsAsRacks, static, "static")->Unit(benchmark::kMillisecond)->Iterations(110);

} // namespace
} // namespace cloudloom::bench
