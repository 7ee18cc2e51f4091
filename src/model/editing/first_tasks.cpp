#include "model/editing/first_tasks.h"

#include "model/scenario/name_index.h"

#include <set>

namespace cloudloom {

void keepFirstTasks(Scenario& scenario, int limit)
{
    if (limit == 0 || expandedCount(scenario.tasks) <= limit || expandedCount(scenario.tasks) > limits::kTasks)
        return;
    const NameIndex names(scenario.tasks);
    const auto dropped = [&](const std::string& id) {
        const auto match = names.find(id);
        return match && match->first >= limit;
    };
    std::erase_if(scenario.edges, [&](const Edge& edge) { return dropped(edge.from) || dropped(edge.to); });
    int last = 0;
    while (names.entry(last).first + names.entry(last).size < limit)
        ++last;
    scenario.tasks[last].count = std::min(scenario.tasks[last].count, limit - names.entry(last).first);
    scenario.tasks.resize(last + 1);
    std::set<std::string_view> inUse;
    for (const Task& task : scenario.tasks)
        inUse.insert(task.workflow.str());
    std::erase_if(scenario.workflows, [&](const Workflow& workflow) { return !inUse.contains(workflow.id); });
}

} // namespace cloudloom
