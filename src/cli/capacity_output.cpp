#include "cli/capacity_output.h"

#include "engine/capacity/heuristic.h"
#include "model/formats/field_json.h"
#include "model/scenario/fields.h"

namespace cloudloom {
namespace {

std::optional<HeuristicReport> heuristicOf(const CapacityPlan& plan)
{
    Progress unwatched;
    return studyHeuristic(plan, unwatched);
}

template <class Object>
OutputJson fieldsJson(const Object& object)
{
    OutputJson json;
    for (const Field<Object>& field : fieldsOf<Object>())
        json[field.key] = valueToJson(field.get(object));
    return json;
}

OutputJson recordsJson(const auto& records)
{
    OutputJson list = OutputJson::array();
    for (const auto& record : records)
        list.push_back(fieldsJson(record));
    return list;
}

OutputJson angleTableJson(const HeuristicReport::Table& table)
{
    const auto ifCovered = [&](const OutputJson& value) { return table.angle ? value : OutputJson(); };
    return {{"rows", recordsJson(table.rows)},
            {"angle", numberToJson(table.angle.value_or(kAbsent))},
            {"choice", ifCovered(allocationKey(table.guess))},
            {"accuracy", ifCovered(table.accuracy)}};
}

OutputJson poolJson(const SimulatedPool& pool, const CapacityPlan& plan)
{
    OutputJson json{
        {"id", disciplineKey(pool.discipline)}, {"servers", pool.servers},   {"serversLow", pool.serversLow},
        {"serversHigh", pool.serversHigh},      {"requests", pool.requests}, {"warmUp", pool.warmUp}};
    for (std::size_t index = 0; const MeasuredClass& measured : pool.classes) {
        json["classes"].push_back({{"id", className(plan, index++)},
                                   {"share", measured.share.value},
                                   {"ciLow", measured.share.low},
                                   {"ciHigh", measured.share.high},
                                   {"meanResponse", measured.meanResponse}});
    }
    return json;
}

std::string angleTableText(const HeuristicReport::Table& table)
{
    if (!table.angle)
        return Text::tr("no row covers the difference");
    return Text::tr("%1 (%2 degrees; right on %3% of the map)")
        .arg(allocationKey(table.guess), *table.angle, std::round(table.accuracy * 1000) / 10);
}

void printSizing(const CapacityAnswer& answer)
{
    const CapacityPlan& plan = answer.plan();
    const Sizing& sizing = answer.sizing;
    std::vector<Names> rows{{Text::tr("Class"), Text::tr("Rate (per s)"), Text::tr("x (s)"), Text::tr("y"),
                             Text::tr("Servers if dedicated")}};
    for (std::size_t index = 0; const JobClass& sla : plan.classes) {
        rows.push_back({className(plan, index), readable(sla.rate), readable(sla.x), readable(sla.y),
                        std::to_string(sizing.dedicated[index])});
        ++index;
    }
    printTable(rows);
    const auto servers = [&](std::int64_t count) {
        return plan.pricePerHour > 0
                   ? Text::tr("%1, at %2 per hour").arg(count, static_cast<double>(count) * plan.pricePerHour)
                   : std::to_string(count);
    };
    const std::int64_t saved = std::abs(sizing.shared - sizing.dedicatedTotal());
    rows = {
        {},
        {Text::tr("Dedicated servers"), servers(sizing.dedicatedTotal())},
        {Text::tr("Shared servers"), servers(sizing.shared)},
        {Text::tr("Best", "the better allocation of servers"),
         saved > 0 ? Text::tr("%1, by %2").arg(allocationKey(sizing.best()), saved) : allocationKey(sizing.best())}};
    if (const auto report = heuristicOf(plan)) {
        rows.push_back({Text::tr("SLA difference"), readable(report->difference.value())});
        rows.push_back({plan.angles.empty() ? Text::tr("Heuristic, published rows") : Text::tr("Heuristic, your table"),
                        angleTableText(report->given)});
        rows.push_back({Text::tr("Heuristic, fitted table"), angleTableText(report->fitted)});
    }
    printTable(rows);
}

void printSimulation(const CapacityAnswer& answer)
{
    std::vector<Names> rows{{},
                            {Text::tr("Simulated discipline"), Text::tr("Servers"), Text::tr("Class"),
                             Text::tr("Within x"), Text::tr("95% interval")}};
    const auto range = [](double low, double high) { return Text::tr("%1 to %2").arg(low, high); };
    const auto rounded = [](double share) { return std::round(share * 1e6) / 1e6; };
    for (const SimulatedPool& pool : answer.simulated) {
        const std::string doubt =
            pool.serversLow == pool.serversHigh ? "" : " (" + range(pool.serversLow, pool.serversHigh) + ')';
        for (std::size_t index = 0; index < pool.classes.size(); ++index) {
            const Estimate& share = pool.classes[index].share;
            rows.push_back({index == 0 ? disciplineLabel(pool.discipline).str() : "",
                            index == 0 ? std::to_string(pool.servers) + doubt : "", className(answer.plan(), index),
                            readable(rounded(share.value)), range(rounded(share.low), rounded(share.high))});
        }
    }
    printTable(rows);
}

} // namespace

void addCapacityJson(const Result& result, OutputJson& json)
{
    const CapacityAnswer& answer = *result.capacity;
    const CapacityPlan& plan = answer.plan();
    const Sizing& sizing = answer.sizing;
    json["plan"] = fieldsJson(plan);
    json["plan"]["classes"] = recordsJson(plan.classes);
    json["dedicated"] = sizing.dedicated;
    json["dedicatedTotal"] = sizing.dedicatedTotal();
    json["shared"] = sizing.shared;
    json["best"] = allocationKey(sizing.best());
    json["dedicatedCost"] = numberToJson(static_cast<double>(sizing.dedicatedTotal()) * plan.pricePerHour);
    json["sharedCost"] = numberToJson(sizing.shared * plan.pricePerHour);
    const auto report = heuristicOf(plan);
    json["slaDifference"] = numberToJson(report ? report->difference.value() : kAbsent);
    json["heuristic"] = report && report->given.angle ? OutputJson(allocationKey(report->given.guess)) : OutputJson();
    if (report) {
        json["table"] = angleTableJson(report->given);
        json["fittedTable"] = angleTableJson(report->fitted);
    }
    for (const SimulatedPool& pool : answer.simulated)
        json["simulation"].push_back(poolJson(pool, plan));
}

void printCapacityTables(const Result& result)
{
    if (result.id > 0)
        printLine(Text::tr("Run %1").arg(result.id));
    printSizing(*result.capacity);
    if (!result.capacity->simulated.empty())
        printSimulation(*result.capacity);
}

} // namespace cloudloom
