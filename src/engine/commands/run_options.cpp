#include "engine/commands/run_options.h"

#include "engine/analysis/factors.h"
#include "engine/analysis/objective.h"
#include "engine/run/registry.h"
#include "engine/scripting/script.h"
#include "model/problem/check.h"

namespace cloudloom {
namespace {

Recovery recoveryOf(const Invocation& invocation)
{
    const FieldInfo field{.key = "recovery", .kind = FieldKind::Choice, .choices = recoveryChoices()};
    return invocation.has("--recovery") && invocation.read("--recovery", field) == FieldValue(std::string("wait"))
               ? Recovery::Wait
               : Recovery::Move;
}

Factors factorsOf(const Invocation& invocation)
{
    for (const std::string limit : {"--deadline", "--budget"}) {
        if (invocation.has(limit) && invocation.has(limit + "-factor"))
            throw InputError(Text::tr("Give %1 or %2, and not both.").arg(limit, limit + "-factor"));
    }
    return {invocation.number("--deadline-factor", kAbsent, limits::kSmallestRate),
            invocation.number("--budget-factor", kAbsent, limits::kSmallestRate)};
}

} // namespace

std::vector<Option> objectiveOptions()
{
    Names objectives;
    for (const ObjectiveInfo& objective : objectiveInfos())
        objectives.push_back(objective.id);
    return {{"--objective", Option::Value, "ID",
             Text::tr("One of %1, or a sum such as makespan+20*cost.").arg(join(objectives))},
            {"--deadline", Option::Value, "S",
             Text::tr("The deadline for the makespan. A search tries to meet it before it improves the objective.")},
            {"--budget", Option::Value, "X",
             Text::tr("The budget for the cost. A search tries to meet it before it improves the objective.")},
            {"--deadline-factor", Option::Value, "F",
             Text::tr("The deadline, as a multiple of the critical path on the fastest VMs.")},
            {"--budget-factor", Option::Value, "F",
             Text::tr("The budget, as a multiple of the least cost of all tasks on one VM.")}};
}

Option threadsOption()
{
    return {"--threads", Option::Value, "N",
            Text::tr("Threads for a search (all cores). The result does not depend on it.")};
}

std::vector<Option> runOptions()
{
    const std::vector<Option> algorithm{
        {"--algorithm", Option::Required, "ID", Text::tr("One of those that \"cloudloom algorithms\" lists.")},
        {"--set", Option::Repeated, "NAME=VALUE", Text::tr("A parameter of the algorithm. It may be repeated.")}};
    const std::vector<Option> effort{
        {"--seed", Option::Value, "N", Text::tr("The seed of the random numbers (1).")},
        {"--evaluations", Option::Value, "N", Text::tr("The maximum number of plans that a search may evaluate.")},
        {"--time-limit", Option::Value, "S", Text::tr("The maximum time, in seconds, for a search or a script.")},
        {"--recovery", Option::Value, "move|wait",
         Text::tr("What a plan does when a VM goes down: move its tasks (the default), or wait.")},
        {"--replications", Option::Value, "N",
         Text::tr("Plan once, and simulate the plan N times with different random values.")},
        threadsOption()};
    return algorithm + objectiveOptions() + effort;
}

int threadsOf(const Invocation& invocation)
{
    return static_cast<int>(invocation.whole("--threads", 0, 1, 4096));
}

std::uint64_t seedOf(const Invocation& invocation, std::uint64_t fallback)
{
    return invocation.whole("--seed", static_cast<std::int64_t>(fallback), 0);
}

RunSettings settingsOf(const Invocation& invocation)
{
    factorsOf(invocation);
    const Algorithm& named = findAlgorithm(invocation.text("--algorithm"));
    const Arguments given = readSettings(named, {}, invocation.all("--set"));
    const Algorithm algorithm = named.with(given);
    if (!algorithm.fault.empty())
        throw InputError(algorithm.fault);
    RunSettings settings{.algorithm = algorithm.id,
                         .arguments = resolveArguments(algorithm.parameters, given),
                         .objective = invocation.text("--objective", "makespan"),
                         .deadline = invocation.number("--deadline", kAbsent, 0),
                         .budget = invocation.number("--budget", kAbsent, 0),
                         .seed = seedOf(invocation),
                         .evaluations = invocation.whole("--evaluations", 0, 1),
                         .timeLimit = invocation.number("--time-limit", kAbsent, limits::kSmallestRate),
                         .recovery = recoveryOf(invocation),
                         .replications =
                             static_cast<int>(invocation.whole("--replications", 1, 1, limits::kReplications))};
    settings.objective = Objective(settings).text();
    return settings;
}

void fitToScenario(RunRequest& request, const Invocation& invocation)
{
    if (!invocation.has("--objective"))
        request.settings.objective = defaultObjective(*request.scenario);
    if (const Factors factors = factorsOf(invocation); factors.any())
        applyFactors(request.settings, factors, *checkScenario(request.scenario).require());
}

} // namespace cloudloom
