#include "model/scenario/scenario.h"

#include <tuple>
#include <unordered_map>

namespace cloudloom {

const TaskDetails& SharedDetails::operator*() const
{
    static const TaskDetails defaults;
    return m_details ? *m_details : defaults;
}

TaskDetails& SharedDetails::edit()
{
    if (m_details.use_count() != 1)
        m_details = std::make_shared<TaskDetails>(**this);
    return *m_details;
}

bool hasServices(const Scenario& scenario)
{
    return std::ranges::any_of(scenario.vms, [](const Vm& vm) { return !vm.load.empty(); });
}

double totalWorkMi(const Scenario& scenario)
{
    double work = 0;
    for (const Task& task : scenario.tasks)
        work += task.length * task.cores * memberCount(task);
    return work;
}

void declareWorkflows(Scenario& scenario)
{
    const std::size_t declared = scenario.workflows.size();
    std::unordered_map<std::string, std::size_t> indexOf;
    for (std::size_t index = 0; index < declared; ++index)
        indexOf.try_emplace(scenario.workflows[index].id, index);
    for (const Task& task : scenario.tasks) {
        if (task.workflow.empty())
            continue;
        const auto [known, isNew] = indexOf.try_emplace(task.workflow.str(), scenario.workflows.size());
        if (isNew)
            scenario.workflows.push_back({task.workflow.str(), task.arrival});
        else if (double& arrival = scenario.workflows[known->second].arrival; known->second >= declared)
            arrival = std::min(arrival, task.arrival);
    }
}

bool sameModel(const Scenario& a, const Scenario& b)
{
    const auto model = [](const Scenario& s) {
        return std::tie(s.referenceMips, s.loadStep, s.datacenters, s.vms, s.vmTypes, s.network, s.links, s.client,
                        s.datasets, s.workflows, s.tasks, s.edges, s.uncertainty);
    };
    return &a == &b || model(a) == model(b);
}

void adoptPlatform(Scenario& scenario, const Scenario& platform)
{
    scenario.datacenters = platform.datacenters;
    if (!hasServices(scenario)) {
        scenario.vms = platform.vms;
        scenario.vmTypes = platform.vmTypes;
        scenario.loadStep = platform.loadStep;
    }
    scenario.network = platform.network;
    scenario.links = platform.links;
    scenario.client = platform.client;
    if (platform.uncertainty != Uncertainty())
        scenario.uncertainty = platform.uncertainty;
    scenario.layout.platform = platform.layout.platform;
    scenario.layout.client = platform.layout.client;
}

} // namespace cloudloom
