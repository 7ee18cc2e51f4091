#include "engine/commands/result_json.h"

#include "engine/analysis/leases.h"
#include "engine/comparison/standings.h"
#include "engine/run/notes.h"
#include "model/formats/dates.h"
#include "model/formats/field_json.h"

namespace cloudloom {
namespace {

OutputJson metricsJson(const Metrics& metrics)
{
    OutputJson json = OutputJson::object();
    for (const Metric& metric : metrics)
        json[metric.id] = numberToJson(metric.value);
    return json;
}

} // namespace

OutputJson resultJson(const Result& result)
{
    const RunSettings& settings = result.settings;
    const Solution* answer = result.answer();
    OutputJson parameters = OutputJson::object();
    for (const auto& [key, value] : settings.arguments)
        parameters[key] = valueToJson(value);
    OutputJson json{
        {"id", result.id},
        {"status", statusKey(result.status)},
        {"scenario", result.scenarioName},
        {"algorithm", settings.algorithm},
        {"parameters", parameters},
        {"seed", settings.seed},
        {"objective", settings.objective},
        {"largerIsBetter", maximises(settings)},
        {"deadline", numberToJson(settings.deadline)},
        {"budget", numberToJson(settings.budget)},
        {"value", numberToJson(answer ? answer->value : kAbsent)},
        {"feasible", result.feasible()},
        {"lowerBound", numberToJson(result.lowerBound)},
        {"makespanBound", numberToJson(result.makespanBound)},
        {"optimal", result.optimal},
        {"evaluations", result.evaluations},
        {"finished", result.finished},
        {"rejected", result.rejected},
        {"seconds",
         {{"read", result.seconds.read}, {"plan", result.seconds.plan}, {"simulate", result.seconds.simulate}}},
        {"metrics", metricsJson(answer ? answer->metrics : Metrics())},
        {"notes", result.notes},
        {"created", isoDate(result.createdAt)},
        {"version", result.programVersion}};
    if (answer && answer->schedule) {
        json["leases"] = OutputJson::array();
        for (const ListedLease& lease : listLeases(*result.problem, *answer->schedule))
            json["leases"].push_back({{"id", lease.id},
                                      {"type", lease.type},
                                      {"from", numberToJson(lease.from)},
                                      {"to", numberToJson(lease.to)},
                                      {"cost", numberToJson(lease.cost)}});
    }
    if (result.problem && result.problem->canFail())
        json["recovery"] = recoveryChoices()[static_cast<int>(settings.recovery)].key;
    if (const Replications* replications = result.replications.get()) {
        json["replications"] = {{"count", replications->draws.size()},
                                {"deadlineKept", numberToJson(deadlineKept(replications->draws, settings.deadline))}};
        for (const Spread& spread : replications->spreads)
            json["replications"][spread.id] = {{"mean", numberToJson(spread.mean)},
                                               {"sd", numberToJson(spread.sd)},
                                               {"ciLow", numberToJson(spread.ciLow)},
                                               {"ciHigh", numberToJson(spread.ciHigh)},
                                               {"p95", numberToJson(spread.p95)}};
    }
    if (result.id == 0)
        json.erase("id");
    if (result.status == RunStatus::Failed)
        json["error"] = result.error;
    for (std::size_t i = 0; result.solutions.size() > 1 && i < result.solutions.size(); ++i) {
        const Solution& solution = result.solutions[i];
        json["solutions"].push_back({{"label", solution.label},
                                     {"value", numberToJson(solution.value)},
                                     {"feasible", brokenConstraints(settings, solution.metrics).empty()},
                                     {"metrics", metricsJson(solution.metrics)}});
    }
    return json;
}

} // namespace cloudloom
