#include "benchmarks/workloads.h"

#include "engine/base/random.h"

#include <QString>

namespace cloudloom::bench {

Scenario bagOfTasks(int tasks, int vms)
{
    Scenario scenario;
    for (int vm = 0; vm < vms; ++vm)
        scenario.vms.push_back({.id = "v" + std::to_string(vm), .mips = 1000.0 + 100 * (vm % 40)});
    const std::vector<Label> types{Label("a"), Label("b"), Label("c"), Label("d")};
    Random random(1, Random::Stream::Workload);
    for (int task = 0; task < tasks; ++task)
        scenario.tasks.push_back(
            {.id = std::to_string(task), .length = 1000 + 49'000 * random.uniform(), .type = random.pick(types)});
    return scenario;
}

void onceByOwnClock(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(1);
}

Scenario shaped(Shape shape, int tasks, int vms)
{
    Scenario scenario = bagOfTasks(tasks, vms);
    Random random(1, Random::Stream::Workload);
    scenario.network.bandwidth = 125;
    for (int index = 0; index < tasks; ++index) {
        Task& task = scenario.tasks[index];
        for (int vm = 0; shape == Shape::Matrix && vm < vms; ++vm)
            task.details.edit().runtimes[scenario.vms[vm].id] =
                task.length / scenario.vms[vm].mips * (1 + random.uniform());
        for (int parent = 0; shape == Shape::Workflow && index >= 300 && parent < 3; ++parent)
            scenario.edges.push_back(
                {scenario.tasks[index - 1 - 100 * parent - random.below(100)].id, task.id, 100 * random.uniform()});
    }
    return scenario;
}

std::optional<std::string> publicData(benchmark::State& state, const std::string& path)
{
    if (!qEnvironmentVariableIsEmpty("CLOUDLOOM_TEST_DATA"))
        return qEnvironmentVariable("CLOUDLOOM_TEST_DATA").toStdString() + '/' + path;
    state.SkipWithError("CLOUDLOOM_TEST_DATA does not name the folder of public traces and workflows");
    return std::nullopt;
}

} // namespace cloudloom::bench
