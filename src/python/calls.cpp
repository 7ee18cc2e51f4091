#include "python/calls.h"

#include "engine/commands/checked_input.h"
#include "engine/commands/experiment_options.h"
#include "engine/commands/generator_options.h"
#include "engine/commands/input_options.h"
#include "engine/commands/run_options.h"
#include "engine/commands/statistics_json.h"
#include "engine/experiment/execution.h"
#include "engine/run/notes.h"
#include "engine/run/registry.h"
#include "engine/scripting/script.h"
#include "model/base/stopwatch.h"

namespace cloudloom {
namespace {

LoadedScenario checkedAs(const std::string& source, Import imported, double readSeconds)
{
    const CheckedScenario checked = checkInput(source, imported);
    return {checked.scenario, source, imported.warnings, outputText(summaryJson(imported, checked), -1), readSeconds};
}

/// By column.
OutputJson tableJson(const ReportTable& table)
{
    OutputJson columns = OutputJson::object();
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        OutputJson cells = OutputJson::array();
        for (const std::vector<ReportCell>& row : table.rows) {
            if (const ReportCell& cell = row[column]; cell.number)
                cells.push_back(*cell.number);
            else
                cells.push_back(cell.text.empty() ? OutputJson() : OutputJson(cell.text));
        }
        columns[table.header[column]] = std::move(cells);
    }
    return columns;
}

Experiment experimentFor(const std::vector<std::variant<LoadedScenario, std::string>>& given,
                         const std::vector<GivenEntrant>& givenEntrants, const Invocation& invocation)
{
    std::optional<Experiment> named;
    std::vector<ExperimentInput> inputs;
    for (const auto& input : given) {
        if (const auto* loaded = std::get_if<LoadedScenario>(&input)) {
            inputs.push_back({.source = {.scenario = loaded->scenario}, .caveats = loaded->warnings});
            continue;
        }
        if (&input == &given.front())
            named = experimentInFile(std::get<std::string>(input), invocation);
        if (&input != &given.front() || !named)
            inputs.push_back(inputInFile(std::get<std::string>(input)));
    }
    std::vector<Entrant> entrants;
    entrants.reserve(givenEntrants.size());
    for (const auto& [id, name, settings] : givenEntrants)
        entrants.push_back({findAlgorithm(id).id, readSettings(findAlgorithm(id), {}, settings), name});
    return experimentOf(invocation, named, std::move(inputs), std::move(entrants));
}

} // namespace

std::string optionsText()
{
    const std::map<std::string, std::vector<Option>> all{
        {"load", inputOptions()},      {"import", importFlags()},         {"generate", generatorOptions()},
        {"run", runOptions()},         {"objective", objectiveOptions()}, {"threads", {threadsOption()}},
        {"compare", experimentFlags()}};
    OutputJson json;
    for (const auto& [use, options] : all) {
        for (const Option& option : options) {
            if (option.name.starts_with("--"))
                json[use][option.name] = {{"switch", option.form == Option::Switch},
                                          {"repeated", option.form == Option::Repeated},
                                          {"help", option.help}};
        }
    }
    return outputText(json, -1);
}

LoadedScenario loadScenario(const Flags& flags, const std::optional<std::string>& text, RunMonitor& monitor)
{
    const Stopwatch reading;
    const Invocation invocation(flags);
    const std::string source = invocation.text("INPUT");
    const InputFile inMemory = text ? inputFromBytes(source, *text) : InputFile();
    Import imported = importInput(invocation, monitor.progress, text ? &inMemory : nullptr);
    return checkedAs(source, std::move(imported), reading.seconds());
}

LoadedScenario generateScenario(const Flags& flags)
{
    const Invocation invocation(flags);
    Names warnings;
    Import made = generatedBy(invocation, [&](const std::string& warning) { warnings.push_back(warning); });
    made.warnings = std::move(warnings);
    return checkedAs(invocation.text("GENERATOR"), std::move(made), 0);
}

RunRequest requestFor(const LoadedScenario& loaded, const Flags& flags)
{
    const Invocation invocation(flags);
    RunRequest request{.scenario = loaded.scenario,
                       .settings = settingsOf(invocation),
                       .threads = threadsOf(invocation),
                       .readSeconds = loaded.readSeconds,
                       .commandAllowed = true};
    naming(loaded.source, [&] { fitToScenario(request, invocation); });
    return request;
}

Result runRequest(const LoadedScenario& loaded, const RunRequest& request, RunMonitor& monitor)
{
    Result result = naming(loaded.source, [&] { return execute(request, monitor); });
    addInputNotes(result, loaded.warnings);
    return result;
}

std::string compareScenarios(const std::vector<std::variant<LoadedScenario, std::string>>& inputs,
                             const std::vector<GivenEntrant>& entrants, const Flags& flags, RunMonitor& monitor)
{
    const Invocation invocation(flags);
    const ExecutionOptions options{.database = invocation.text("--db"), .threads = threadsOf(invocation)};
    // experimentOf() refuses any command that the user has not agreed to.
    const PreparedExperiment prepared =
        prepareExperiment(experimentFor(inputs, entrants, invocation), monitor.progress, true);
    ExperimentResults results{prepared.design};
    const ExperimentStatus status =
        runExperiment(prepared, options, monitor.progress,
                      [&](const ExperimentStatus&, TrialFigures fresh) { results.add(std::move(fresh)); });
    monitor.progress.throwIfCancelled();
    const Statistics statistics =
        analyse(results.samples(findMeasure(prepared.design->measures.front(), prepared.design->objective)));
    OutputJson json = statisticsJson(statistics, findingsOf(statistics));
    json["runs"] = runCountsJson(status, results);
    return outputText({{"statistics", json}, {"table", tableJson(results.rawTable())}, {"warnings", prepared.warnings}},
                      -1);
}

std::string idsText(const Problem& problem)
{
    Names tasks(problem.taskCount());
    for (int task = 0; task < problem.taskCount(); ++task)
        tasks[task] = problem.taskId(task);
    Names vms(problem.vmCount());
    for (int vm = 0; vm < problem.vmCount(); ++vm)
        vms[vm] = problem.vm(vm).id();
    return outputText({{"tasks", tasks}, {"vms", vms}, {"namedVms", problem.platform().namedVmCount()}}, -1);
}

} // namespace cloudloom
