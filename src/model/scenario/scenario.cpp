#include "model/scenario/scenario.h"

#include <tuple>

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

double totalWorkMi(const Scenario& scenario)
{
    double work = 0;
    for (const Task& task : scenario.tasks)
        work += task.length * task.cores * memberCount(task);
    return work;
}

bool sameModel(const Scenario& a, const Scenario& b)
{
    const auto model = [](const Scenario& s) {
        return std::tie(s.referenceMips, s.datacenters, s.vms, s.network, s.links, s.client, s.datasets, s.tasks,
                        s.edges);
    };
    return &a == &b || model(a) == model(b);
}

void adoptPlatform(Scenario& scenario, const Scenario& platform)
{
    scenario.datacenters = platform.datacenters;
    scenario.vms = platform.vms;
    scenario.network = platform.network;
    scenario.links = platform.links;
    scenario.client = platform.client;
    scenario.layout.platform = platform.layout.platform;
    scenario.layout.client = platform.layout.client;
}

} // namespace cloudloom
