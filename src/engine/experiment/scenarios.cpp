#include "engine/experiment/scenarios.h"

#include "engine/analysis/objective.h"
#include "engine/experiment/case_builder.h"
#include "engine/experiment/experiment_file.h"
#include "engine/experiment/kind_of_work.h"
#include "engine/run/suitability.h"
#include "engine/scripting/script.h"
#include "engine/version.h"
#include "model/formats/scenario_file.h"
#include "model/problem/check.h"
#include "model/store/trials.h"

namespace cloudloom {
namespace {

/// All scenarios are in memory together.
constexpr std::int64_t kMostTasksInAll = 2 * std::int64_t{limits::kTasks};

constexpr std::int64_t kMostLoadsInAll = 100'000'000;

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

/// Names the experiment's record: alike if it has the same runs under the same names.
std::string recordKeyOf(const Design& design, Experiment asRun)
{
    asRun.figures.clear();
    for (Source* source : inputSourcesOf(asRun))
        *source = {};
    std::string text = experimentText(asRun);
    for (const Case& each : design.cases)
        text += each.key;
    for (const Variant& variant : design.variants)
        text += variant.key;
    return keyOf(text);
}

class Preparation {
public:
    Preparation(Progress& progress, bool commandsAllowed)
        : m_progress(progress), m_prepared{.commandsAllowed = commandsAllowed}
    {
    }

    PreparedExperiment prepare(Experiment experiment)
    {
        // It refuses a faulty draft before any file is read.
        Experiment draft = experiment;
        leaveOutUnsuited(draft, workOf(draft));
        std::shared_ptr<Design> design = std::make_shared<Design>(std::move(draft));
        checkSweptTasks(*design);
        if (const std::string maker = std::exchange(experiment.madeWith, {});
            !maker.empty() && maker != kProgramVersion) {
            warn(Text::tr("This experiment first ran with version %1 of Cloudloom. This is version %2, so its results "
                          "may differ.")
                     .arg(excerpt(maker), kProgramVersion));
        }
        Experiment asRun = readSources(experiment);
        const WorkScope work = workOf(asRun);
        leaveOutUnsuited(asRun, work);
        if (const Names leftOut = leaveOutUnsuited(experiment, work); !leftOut.empty()) {
            warn(
                (work == WorkScope::Services
                     ? Text::tr("These algorithms are left out, because they schedule tasks and the scenarios have "
                                "services: %1.")
                     : Text::tr(
                           "These policies are left out, because they move services and the scenarios have tasks: %1."))
                    .arg(join(leftOut)));
        }
        requireOneKindOfWork(asRun);
        // A stored experiment is read without its scenarios.
        if (workOf(asRun) == WorkScope::Services) {
            const std::string objective = objectiveOf(asRun);
            experiment.settings["objective"] = asRun.settings["objective"] = objective;
        }
        design = std::make_shared<Design>(std::move(experiment));
        design->work = workOf(asRun);
        for (Case& each : design->cases) {
            m_progress.report(static_cast<double>(m_prepared.scenarios.size()) /
                              static_cast<double>(design->cases.size()));
            ExperimentInput& input = asRun.inputs[each.input];
            input.name = design->inputNames[each.input];
            each.caveats = input.caveats;
            try {
                add(*design, each, buildCase(input, each.swept, sourceOf(input, asRun.platform)));
            } catch (const InputError& error) {
                throw InputError(Text::tr("%1: %2").arg(each.name, error.what()));
            }
        }
        design->requireFewEnoughTrials();
        for (Variant& variant : design->variants) {
            variant.version = m_prepared.commandsAllowed ? versionOfCode(variant.settings) : kProgramVersion;
            variant.key = keyOf(variant.key + variant.version);
        }
        design->key = recordKeyOf(*design, asRun);
        design->asRun = [asRun = std::move(asRun)] { return asRun; };
        m_prepared.design = design;
        return std::move(m_prepared);
    }

private:
    static Scenario sourceOf(const ExperimentInput& input, const Source& platform)
    {
        Scenario source = input.source.scenario ? *input.source.scenario : Scenario();
        if (platform.scenario)
            adoptPlatform(source, *platform.scenario);
        return source;
    }

    void warn(const std::string& warning)
    {
        constexpr std::size_t most = 20;
        if (m_prepared.warnings.size() < most && std::ranges::count(m_prepared.warnings, warning) == 0)
            m_prepared.warnings.push_back(warning);
    }

    /// Reading a long log ends after the `needed` tasks, unless that is 0.
    Import read(const std::string& path, const ImportOptions& options, int needed)
    {
        Progress reading(&m_progress);
        const InputFile file = readInputFile(path, reading, options.member);
        if (options.limit == 0 && needed > 0) {
            ImportOptions start = options;
            start.limit = needed;
            // Any other format may hold a workflow, which must not be cut unseen.
            if (Import imported = importFile(file, start, reading); imported.format == "swf")
                return imported;
        }
        return importFile(file, options, reading);
    }

    /// Gives the experiment with scenarios in place of its files. It also names the inputs that take their source's
    /// name.
    Experiment readSources(Experiment& experiment)
    {
        const ImportOptions options = importOptionsFrom(experiment.import);
        const auto sweep = std::ranges::find(experiment.sweeps, "tasks", &Sweep::setting);
        const auto countOf = [](const FieldValue& value) { return static_cast<int>(std::get<double>(value)); };
        const int needed = sweep == experiment.sweeps.end() ? 0 : countOf(std::ranges::max(sweep->values, {}, countOf));
        Experiment asRun = experiment;
        asRun.import.clear();
        asRun.madeWith = kProgramVersion;
        if (!experiment.platform.file.empty()) {
            const auto platform = std::make_shared<Scenario>();
            adoptPlatform(*platform, read(experiment.platform.file, {}, 0).scenario);
            asRun.platform = {.scenario = platform};
        }
        for (std::size_t index = 0; index < asRun.inputs.size(); ++index) {
            ExperimentInput& input = asRun.inputs[index];
            for (Source* source : sourcesOf(input)) {
                if (source->file.empty())
                    continue;
                Import imported = read(source->file, options, source == &input.source ? needed : 0);
                input.caveats.insert(input.caveats.end(), imported.warnings.begin(), imported.warnings.end());
                *source = {.scenario = std::make_shared<Scenario>(std::move(imported.scenario))};
            }
            if (input.name.empty() && input.source.scenario)
                experiment.inputs[index].name = input.source.scenario->name;
        }
        return asRun;
    }

    void add(const Design& design, Case& each, Scenario built)
    {
        m_tasks += std::ssize(built.tasks);
        if (m_tasks > kMostTasksInAll)
            throw InputError(tooManyTasks());
        for (const Vm& vm : built.vms)
            m_loads += vm.load.size();
        if (m_loads > kMostLoadsInAll)
            throw InputError(
                Text::tr("with it, the scenarios together are past the limit of %1 load values.").arg(kMostLoadsInAll));
        if (design.work == WorkScope::Services && !hasServices(built))
            throw InputError(Text::tr("its generated platform replaces the services, so none is left."));
        settleEdgeData(design, each, built);
        // Another name keeps the runs. Another version may compute otherwise, so it starts afresh.
        built.name.clear();
        const std::string description = std::exchange(built.description, {});
        each.key = keyOf(kProgramVersion + scenarioText(built, WithLayout::No));
        if (each.factors.any())
            each.key = keyOf(join({each.key, valueText(each.factors.deadline), valueText(each.factors.budget)}, "/"));
        if (const auto twin = m_namesByKey.find(each.key); twin != m_namesByKey.end()) {
            each.caveats.push_back(
                Text::tr("It is the same scenario as %1, so the tests across scenarios count it twice.")
                    .arg(twin->second));
        }
        while (!m_namesByKey.try_emplace(each.key, each.name).second)
            each.key = keyOf(each.key);
        each.drawn = built.uncertainty.isRandom();
        if (each.drawn)
            each.key += kDrawnKeyEnding;
        built.name = each.name;
        built.description = description;
        const auto scenario = std::make_shared<const Scenario>(std::move(built));
        const auto problem = checkScenario(scenario).require();
        applyFactors(m_prepared.limits.emplace_back(), each.factors, *problem);
        for (const Variant& variant : design.variants) {
            if (const auto reason = whyUnmodelled(variant.settings, *problem))
                throw InputError(Text::tr("%1: %2").arg(each.name, *reason));
        }
        for (const std::string& note : notesOnUnmodelledTerms(Objective({.objective = design.objective}), *problem))
            warn(Text::tr("%1: %2").arg(each.name, note));
        if (problem->rejectedCount() > 0) {
            warn(Text::tr("%1: tasks that fit no VM and are rejected: %2 of %3.")
                     .arg(each.name, problem->rejectedCount(), problem->rejectedCount() + problem->taskCount()));
        }
        m_prepared.scenarios.push_back(scenario);
    }

    void settleEdgeData(const Design& design, Case& each, Scenario& built)
    {
        const EdgeData own = std::exchange(built.network.edgeData, design.edgeData.value_or(built.network.edgeData));
        if (std::ranges::none_of(built.edges, [](const Edge& edge) { return edge.size > 0; }))
            return;
        if (own == EdgeData::Push && built.network.edgeData == EdgeData::Pull)
            each.caveats.push_back(Text::tr("All algorithms pull the data of edges, as dispatchers must."));
        if (built.network.edgeData == EdgeData::Push && design.mixesKinds) {
            warn(Text::tr("Dispatchers pull edge data while planners push it, which favours the planners. For a fair "
                          "comparison, set the experiment's edge data to pull (--edge-data pull)."));
        }
    }

    Progress& m_progress;
    PreparedExperiment m_prepared;
    std::map<std::string, std::string> m_namesByKey;
    std::int64_t m_tasks = 0;
    std::int64_t m_loads = 0;
};

} // namespace

RunSettings PreparedExperiment::settingsOf(Trial trial) const
{
    RunSettings settings = design->variants[trial.variant].settings;
    settings.seed = trial.seed;
    // One of each two is absent, which is infinite.
    settings.deadline = std::min(settings.deadline, limits[trial.scenario].deadline);
    settings.budget = std::min(settings.budget, limits[trial.scenario].budget);
    return settings;
}

PreparedExperiment prepareExperiment(Experiment experiment, Progress& progress, bool commandsAllowed)
{
    return Preparation(progress, commandsAllowed).prepare(std::move(experiment));
}

} // namespace cloudloom
