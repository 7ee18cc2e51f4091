#include "engine/experiment/scenarios.h"

#include "engine/algorithms/algorithm.h"
#include "engine/generators/generator.h"
#include "engine/version.h"
#include "model/editing/edits.h"
#include "model/editing/first_tasks.h"
#include "model/formats/scenario_file.h"
#include "model/problem/check.h"
#include "model/store/trials.h"

#include <set>

namespace cloudloom {
namespace {

/// All scenarios are in memory together.
constexpr std::int64_t kMostTasksInAll = 2 * std::int64_t{limits::kTasks};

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
    replacePlatform(scenario, platform);
}

void resizeVms(Scenario& scenario, int count)
{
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

/// Builds the scenario of one case from its input's source.
class CaseBuilder {
public:
    CaseBuilder(const ExperimentInput& input, const Arguments& swept) : m_input(input), m_swept(swept) {}

    Scenario build(Scenario scenario) const
    {
        scenario = generated(std::move(scenario), Generated::Platform);
        scenario = generated(std::move(scenario), Generated::Workload);
        if (const int tasks = count("tasks"); tasks > expandedCount(scenario.tasks)) {
            throw InputError(
                Text::tr("the sweep asks for %1 tasks, and it has only %2.").arg(tasks, expandedCount(scenario.tasks)));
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
                    if (m_swept.contains(setting))
                        step.arguments[key] = m_swept.at(setting);
                }
            }
            if (m_swept.contains("instance"))
                step.seed = static_cast<std::uint64_t>(std::get<double>(m_swept.at("instance")));
            // A stream for each part, or a VM's speed would follow a task's length.
            const std::uint64_t stream = static_cast<std::uint64_t>(part) << 56U;
            scenario = generate(generator, step.arguments, step.seed ^ stream, std::move(scenario));
        }
        return scenario;
    }

    const ExperimentInput& m_input;
    const Arguments& m_swept;
};

std::string tooManyTasks()
{
    return Text::tr("with it, the scenarios together are past the limit of %1 tasks.").arg(kMostTasksInAll);
}

/// A sweep tells the sizes before any scenario is built.
void checkSweptTasks(const Design& design)
{
    double tasks = 0;
    for (const Case& each : design.cases) {
        tasks += each.swept.contains("tasks") ? std::get<double>(each.swept.at("tasks")) : 0;
        if (tasks > kMostTasksInAll)
            throw InputError(Text::tr("%1: %2").arg(each.name, tooManyTasks()));
    }
}

class Preparation {
public:
    explicit Preparation(Progress& progress) : m_progress(progress) {}

    PreparedExperiment prepare(Experiment experiment)
    {
        // It refuses a faulty draft before any file is read.
        std::shared_ptr<Design> design = std::make_shared<Design>(experiment);
        checkSweptTasks(*design);
        const std::vector<Scenario> sources = readSources(experiment);
        design = std::make_shared<Design>(std::move(experiment));
        for (Case& each : design->cases) {
            m_progress.report(static_cast<double>(m_prepared.scenarios.size()) /
                              static_cast<double>(design->cases.size()));
            try {
                add(*design, each,
                    CaseBuilder(design->experiment.inputs[each.input], each.swept).build(sources[each.input]));
            } catch (const InputError& error) {
                throw InputError(Text::tr("%1: %2").arg(each.name, error.what()));
            }
        }
        m_prepared.design = design;
        return std::move(m_prepared);
    }

private:
    void warn(const std::string& warning)
    {
        constexpr std::size_t most = 20;
        if (m_prepared.warnings.size() < most && std::ranges::count(m_prepared.warnings, warning) == 0)
            m_prepared.warnings.push_back(warning);
    }

    Scenario read(const Source& source, const ImportOptions& options)
    {
        if (source.file.empty())
            return source.scenario ? *source.scenario : Scenario();
        Progress reading(&m_progress);
        const InputFile file = readInputFile(source.file, reading);
        Import imported = importFile(file, options, reading);
        for (const std::string& warning : imported.warnings)
            warn(Text::tr("%1: %2").arg(file.stem(), warning));
        return std::move(imported.scenario);
    }

    /// Also names the inputs that take their source's name.
    std::vector<Scenario> readSources(Experiment& experiment)
    {
        ImportOptions options = importOptionsFrom(experiment.import);
        const auto sweep = std::ranges::find(experiment.sweeps, "tasks", &Sweep::setting);
        if (sweep != experiment.sweeps.end() && options.limit == 0)
            options.limit = static_cast<int>(std::get<double>(std::ranges::max(sweep->values)));
        const Scenario platform = read(experiment.platform, {});
        std::vector<Scenario> sources;
        for (ExperimentInput& input : experiment.inputs) {
            Scenario& source = sources.emplace_back(read(input.source, options));
            if (!experiment.platform.empty())
                adoptPlatform(source, platform);
            if (input.name.empty())
                input.name = source.name;
        }
        return sources;
    }

    void add(const Design& design, Case& each, Scenario built)
    {
        m_tasks += std::ssize(built.tasks);
        if (m_tasks > kMostTasksInAll)
            throw InputError(tooManyTasks());
        if (design.pullForAll)
            built.network.edgeData = EdgeData::Pull;
        // Another name keeps the runs. Another version may compute otherwise, so it starts afresh.
        built.name.clear();
        const std::string description = std::exchange(built.description, {});
        each.key = keyOf(kProgramVersion + scenarioText(built, WithLayout::No));
        while (!m_namesByKey.try_emplace(each.key, each.name).second) {
            warn(Text::tr("%1 is the same scenario as %2, so the tests across scenarios count it twice.")
                     .arg(each.name, m_namesByKey[each.key]));
            each.key = keyOf(each.key);
        }
        built.name = each.name;
        built.description = description;
        const auto scenario = std::make_shared<const Scenario>(std::move(built));
        checkFairness(design, *checkScenario(scenario).require());
        m_prepared.scenarios.push_back(scenario);
    }

    void checkFairness(const Design& design, const Problem& problem)
    {
        if (problem.rejectedCount() > 0) {
            warn(Text::tr("%1: tasks that fit no VM and are rejected: %2 of %3.")
                     .arg(problem.scenario().name, problem.rejectedCount(),
                          problem.rejectedCount() + problem.taskCount()));
        }
        const auto dispatchers = std::ranges::count_if(design.variants, [](const Variant& variant) {
            return findAlgorithm(variant.settings.algorithm).with(variant.settings.arguments).kind ==
                   AlgorithmKind::Dispatcher;
        });
        const bool pushes =
            problem.scenario().network.edgeData == EdgeData::Push &&
            std::ranges::any_of(problem.graph().edges(), [](const Dependency& edge) { return edge.size > 0; });
        if (pushes && dispatchers > 0 && dispatchers < std::ssize(design.variants)) {
            warn(Text::tr("Dispatchers pull edge data while planners push it, which favours the planners. For a fair "
                          "comparison, set the experiment's edge data to pull (--edge-data pull)."));
        }
    }

    Progress& m_progress;
    PreparedExperiment m_prepared;
    std::map<std::string, std::string> m_namesByKey;
    std::int64_t m_tasks = 0;
};

} // namespace

PreparedExperiment prepareExperiment(Experiment experiment, Progress& progress)
{
    return Preparation(progress).prepare(std::move(experiment));
}

} // namespace cloudloom
