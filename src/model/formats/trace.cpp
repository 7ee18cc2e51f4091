#include "model/formats/trace.h"

#include "model/scenario/name_index.h"

#include <unordered_map>

namespace cloudloom {

void startAtZero(std::vector<Task>& tasks)
{
    const double earliest = std::ranges::min_element(tasks, {}, &Task::arrival)->arrival;
    for (Task& task : tasks)
        task.arrival -= earliest;
}

void addTraceMachine(Scenario& scenario, double cores, double referenceMips)
{
    const double widest = std::ranges::max_element(scenario.tasks, {}, &Task::cores)->cores;
    scenario.referenceMips = referenceMips;
    scenario.vms = {{.id = "machine",
                     .cores = static_cast<int>(std::clamp<double>(cores, widest, limits::kCores)),
                     .mips = referenceMips}};
}

void renameRepeats(Import& imported)
{
    std::vector<Task>& tasks = imported.scenario.tasks;
    const std::vector<int> repeated = NameIndex(tasks).repeated();
    std::unordered_map<std::string, int> repeats;
    for (const int index : repeated) {
        const int number = ++repeats[tasks[index].id] + 1;
        tasks[index].id += '#' + std::to_string(number);
    }
    imported.warnOf(std::ssize(repeated), Text::tr("Tasks whose id was taken, and so got a suffix as in 7#2: %1."));
}

void CoreUse::add(double start, double seconds, double cores)
{
    m_changes.emplace_back(start, cores);
    m_changes.emplace_back(start + seconds, -cores);
}

void CoreUse::addMachine(Import& imported, double referenceMips)
{
    // At one instant, the ends come before the starts.
    std::ranges::sort(m_changes);
    double used = 0;
    double most = 0;
    for (const auto& [time, cores] : m_changes) {
        used += cores;
        most = std::max(most, used);
    }
    addTraceMachine(imported.scenario, most, referenceMips);
    const Text warning =
        m_changes.empty()
            ? Text::tr("The log tells neither the size of its cluster nor when the jobs started. The default platform "
                       "has the cores of the widest job: %1.")
            : Text::tr("The log does not tell the size of its cluster. The default platform has the most cores that "
                       "its jobs used at once: %1.");
    imported.warnOf(imported.scenario.vms.front().cores, warning);
}

} // namespace cloudloom
