#include "engine/experiment/case_builder.h"

#include "engine/generators/generator.h"
#include "model/editing/edits.h"
#include "model/editing/first_tasks.h"
#include "model/editing/ids.h"
#include "model/scenario/name_index.h"

#include <set>

namespace cloudloom {
namespace {

/// The copies of a VM go down as it does.
void repeatMishaps(auto& mishaps, const Ids& ids, std::int64_t rounds)
{
    for (const auto& original : std::vector(mishaps)) {
        const Ids::Entry* entry = ids.find(original.on);
        for (int round = 2; entry && entry->object.kind == ObjectKind::Vm && round <= rounds; ++round)
            mishaps.emplace_back(original).on.insert(entry->id.size(), '+' + std::to_string(round));
    }
}

/// Repeats the VMs, and the hosts with them, until there are at least so many.
void repeatVms(Scenario& scenario, int count)
{
    const std::int64_t present = expandedCount(scenario.vms);
    if (present == 0 || present >= count)
        return;
    if (std::ranges::any_of(scenario.tasks, [](const Task& task) {
            return !task.details->runtimes.empty() || !task.details->costs.empty();
        })) {
        throw InputError(
            Text::tr("its tasks have run times or costs for %1 VMs, so it cannot grow to %2.").arg(present, count));
    }
    const std::int64_t rounds = (count + present - 1) / present;
    const Ids ids(scenario, IdSpace::Platform);
    repeatMishaps(scenario.uncertainty.failures, ids, rounds);
    repeatMishaps(scenario.uncertainty.outages, ids, rounds);
    const std::vector<Vm> originals = scenario.vms;
    for (int round = 2; round <= rounds; ++round) {
        for (Vm vm : originals) {
            vm.id += '+' + std::to_string(round);
            scenario.vms.push_back(std::move(vm));
        }
    }
    for (Datacenter& datacenter : scenario.datacenters) {
        for (Host& host : datacenter.hosts)
            host.count = static_cast<int>(std::min<std::int64_t>(memberCount(host) * rounds, limits::kHosts));
    }
}

/// `kept` tells how many members of each entry stay.
void keepVms(Scenario& scenario, const std::function<int(const Vm&)>& kept)
{
    Scenario platform;
    adoptPlatform(platform, scenario);
    platform.vms.clear();
    for (Vm vm : scenario.vms) {
        const int members = kept(vm);
        vm.count = std::min(vm.count, members);
        if (members > 0)
            platform.vms.push_back(std::move(vm));
    }
    // Another platform would leave the services as they are.
    if (hasServices(scenario)) {
        scenario.vms = std::move(platform.vms);
        return;
    }
    const NameIndex before(scenario.vms);
    const NameIndex after(platform.vms);
    const auto goesWithItsVm = [&](const auto& mishap) { return before.find(mishap.on) && !after.find(mishap.on); };
    std::erase_if(scenario.uncertainty.failures, goesWithItsVm);
    std::erase_if(scenario.uncertainty.outages, goesWithItsVm);
    platform.uncertainty = scenario.uncertainty;
    replacePlatform(scenario, platform);
}

void resizeVms(Scenario& scenario, int count)
{
    if (scenario.vms.empty() && !scenario.vmTypes.empty())
        throw InputError(Text::tr("it has only VM types, and the algorithm chooses how many VMs to lease. So the "
                                  "number of VMs cannot be swept."));
    repeatVms(scenario, count);
    keepVms(scenario, [&](const Vm& vm) {
        const int members = std::min(memberCount(vm), count);
        count -= members;
        return members;
    });
}

void keepClusters(Scenario& scenario, int count)
{
    std::set<std::string> clusters;
    keepVms(scenario, [&](const Vm& vm) {
        if (std::ssize(clusters) < count)
            clusters.insert(vm.cluster);
        return clusters.contains(vm.cluster) ? memberCount(vm) : 0;
    });
    if (std::ssize(clusters) < count)
        throw InputError(Text::tr("the sweep asks for %1 clusters, and it has only %2.").arg(count, clusters.size()));
}

/// The start of a trace is a shorter trace, even if some of its jobs wait for others.
bool isWorkflow(const Scenario& scenario)
{
    if (!scenario.workflows.empty())
        return true;
    return !scenario.edges.empty() &&
           std::ranges::adjacent_find(scenario.tasks, std::not_equal_to(), &Task::arrival) == scenario.tasks.end();
}

void sweepUncertainty(Uncertainty& uncertainty, const Arguments& swept)
{
    if (swept.contains(kVariationSweep)) {
        if (uncertainty.runtime.distribution == Distribution::Exponential)
            throw InputError(Text::tr("its run times are exponential, and their variation is always 1. Choose another "
                                      "distribution to sweep it."));
        uncertainty.runtime.variation = std::get<double>(swept.at(kVariationSweep));
    }
    if (swept.contains(kFailureSweep)) {
        if (uncertainty.failures.empty())
            throw InputError(Text::tr("it has no random failures, so the time between them cannot be swept. Add a "
                                      "failure to its uncertainty."));
        for (Failure& failure : uncertainty.failures)
            failure.meanTimeBetween = std::get<double>(swept.at(kFailureSweep));
    }
    if (swept.contains(kCheckpointSweep)) {
        if (!uncertainty.canFail() && uncertainty.checkpoint.cost == 0)
            throw InputError(Text::tr("nothing in it can fail, and its checkpoints take no time. So their interval "
                                      "would change nothing."));
        uncertainty.checkpoint.interval = std::get<double>(swept.at(kCheckpointSweep));
    }
}

class CaseBuilder {
public:
    CaseBuilder(const ExperimentInput& input, const Arguments& swept) : m_input(input), m_swept(swept) {}

    Scenario build(Scenario scenario) const
    {
        sweepUncertainty(scenario.uncertainty, m_swept);
        scenario = generated(std::move(scenario), Generated::Platform);
        scenario = generated(std::move(scenario), Generated::Workload);
        if (const int tasks = count("tasks"); tasks > expandedCount(scenario.tasks)) {
            throw InputError(
                Text::tr("the sweep asks for %1 tasks, and it has only %2.").arg(tasks, expandedCount(scenario.tasks)));
        }
        if (count("tasks") > 0 && count("tasks") < expandedCount(scenario.tasks) && isWorkflow(scenario)) {
            throw InputError(
                Text::tr("the first %1 tasks of a workflow are not a smaller workflow, so its tasks cannot "
                         "be swept. Add a file for each size, or sweep a generator such as montage or layered.")
                    .arg(count("tasks")));
        }
        keepFirstTasks(scenario, count("tasks"));
        if (count("clusters") > 0)
            keepClusters(scenario, count("clusters"));
        if (count("vms") > 0)
            resizeVms(scenario, count("vms"));
        // Last, so that the replicas lie on the VMs that are left.
        return generated(std::move(scenario), Generated::Datasets);
    }

private:
    int count(const std::string& setting) const
    {
        return m_swept.contains(setting) ? static_cast<int>(std::get<double>(m_swept.at(setting))) : 0;
    }

    Scenario generated(Scenario scenario, Generated part) const
    {
        for (GeneratorStep step : m_input.generators) {
            const Generator& generator = findGenerator(step.id);
            if (generator.part != part)
                continue;
            for (const Parameter& parameter : generator.parameters) {
                const std::string& key = parameter.field.key;
                for (const std::string& setting : {key == "machines" ? "vms" : key, step.id + '.' + key}) {
                    // A generator's own variation is that of the stated lengths.
                    if (m_swept.contains(setting) && setting != kVariationSweep)
                        step.arguments[key] = m_swept.at(setting);
                }
            }
            if (m_swept.contains("instance"))
                step.seed = static_cast<std::uint64_t>(std::get<double>(m_swept.at("instance")));
            // A stream for each part, or a VM's speed would follow a task's length.
            const std::uint64_t stream = static_cast<std::uint64_t>(part) << 56U;
            SourceWorkflows workflows;
            workflows.reserve(step.sources.size());
            for (const Source& source : step.sources)
                workflows.push_back(source.scenario ? source.scenario : std::make_shared<Scenario>());
            scenario = generate(generator, step.arguments, step.seed ^ stream, std::move(scenario), workflows);
        }
        return scenario;
    }

    const ExperimentInput& m_input;
    const Arguments& m_swept;
};

} // namespace

Scenario buildCase(const ExperimentInput& input, const Arguments& swept, Scenario source)
{
    return CaseBuilder(input, swept).build(std::move(source));
}

} // namespace cloudloom
