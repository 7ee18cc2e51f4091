#include "cli/results.h"
#include "engine/capacity/capacity_run.h"
#include "engine/commands/input_options.h"
#include "model/formats/output_file.h"
#include "model/formats/scenario_file.h"
#include "model/scenario/fields.h"

#include <QStringList>

namespace cloudloom {
namespace {

struct PlanFlag {
    const char* name;
    const char* key;
    const char* placeholder;
    Text help;
};

constexpr std::array kPlanFlags{
    PlanFlag{"--service-rate", "serviceRate", "MU", Text::tr("The requests that one busy server answers in a second.")},
    PlanFlag{"--price", "pricePerHour", "X", Text::tr("The price of one server for one hour.")},
    PlanFlag{"--service-times", "serviceTimes", "KIND",
             Text::tr("For the simulation: exponential, fixed, lognormal or trace.")},
    PlanFlag{"--variation", "variation", "X",
             Text::tr("The standard deviation of lognormal service times, divided by their mean (2).")},
    PlanFlag{"--requests", "requests", "N",
             Text::tr("The requests measured for each number of servers that is tried (1000000).")},
    PlanFlag{"--seed", "seed", "N", Text::tr("The seed of the random numbers (1).")}};

template <class Object>
void setTyped(Object& object, const std::string& key, const std::string& text, const std::string& place)
{
    const Field<Object>& field = *findField<Object>(key);
    try {
        const FieldValue value = parseValue(field, text);
        if (const auto cause = objection(field, value))
            throw InputError(*cause);
        field.set(object, value);
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1: %2.").arg(place, error.what()));
    }
}

/// Each value of the flag is one record: its fields with these keys, split by commas.
template <class Record>
std::vector<Record> recordsOf(const Invocation& invocation, const std::string& flag, const Names& keys)
{
    std::vector<Record> records;
    for (const std::string& text : invocation.all(flag)) {
        const QStringList cells = QString::fromStdString(text).split(',');
        const std::string place = flag + ' ' + excerpt(text);
        if (cells.size() != std::ssize(keys))
            throw InputError(Text::tr("%1: expected %2 numbers with decimal points, split by commas: %3.")
                                 .arg(place, keys.size(), join(keys, ",")));
        Record& record = records.emplace_back();
        for (int i = 0; i < cells.size(); ++i)
            setTyped(record, keys[i], cells[i].toStdString(), place + ", " + keys[i]);
    }
    return records;
}

/// Flags win over the file.
Scenario scenarioToSize(const Invocation& invocation)
{
    Scenario scenario = invocation.has("--plan") ? importFile(invocation.text("--plan")).scenario
                                                 : Scenario{.name = Text::tr("Capacity plan")};
    if (!scenario.capacity && !(invocation.has("--service-rate") && invocation.has("--class")))
        throw InputError(
            Text::tr("Give --service-rate and --class, or with --plan a scenario that has a capacity plan."));
    CapacityPlan plan = scenario.capacity.value_or(CapacityPlan());
    if (invocation.has("--trace")) {
        Import trace = importFile(invocation.text("--trace"));
        std::ranges::for_each(trace.warnings, printWarning);
        plan.serviceTimes = ServiceTimes::Trace;
        scenario = std::move(trace.scenario);
    }
    for (const PlanFlag& flag : kPlanFlags) {
        if (invocation.has(flag.name))
            setTyped(plan, flag.key, invocation.text(flag.name), flag.name);
    }
    if (invocation.has("--class"))
        plan.classes = recordsOf<JobClass>(invocation, "--class", {"rate", "x", "y"});
    for (std::size_t index = 0; index < plan.classes.size(); ++index)
        plan.classes[index].id = className(plan, index);
    if (invocation.has("--angle"))
        plan.angles = recordsOf<AngleRow>(invocation, "--angle", {"from", "to", "angle"});
    scenario.capacity = plan;
    return scenario;
}

int runCapacity(const Invocation& invocation)
{
    const auto scenario = std::make_shared<const Scenario>(scenarioToSize(invocation));
    const bool simulate = invocation.has("--simulate");
    for (const char* flag : {"--service-times", "--variation", "--trace", "--requests"}) {
        if (!simulate && invocation.has(flag))
            printWarning(
                Text::tr("%1 changes nothing without --simulate: the formula takes service times as exponential.")
                    .arg(flag));
    }
    return storeAndPrint(invocation, [&] {
        Progress unwatched;
        Result result = planCapacity(
            scenario, simulate ? CapacityMethod::FormulaAndSimulation : CapacityMethod::Formula, unwatched);
        if (invocation.has("--output"))
            writeFile(invocation.text("--output"), scenarioText(*scenario), FileContent::Scenario);
        return result;
    });
}

} // namespace

Command capacityCommand()
{
    std::vector<Option> options{
        {"--class", Option::List, "RATE,X,Y",
         Text::tr("A class of requests: RATE requests arrive per second, and a fraction Y of them must be answered "
                  "within X seconds.")},
        {"--simulate", Option::Switch, "",
         Text::tr("Also find the minimum number of shared servers by simulation, for three queue disciplines.")}};
    for (const PlanFlag& flag : kPlanFlags)
        options.push_back({flag.name, Option::Value, flag.placeholder, flag.help});
    const std::vector<Option> files{
        {"--trace", Option::Value, "INPUT",
         Text::tr("Draw the simulation's service times from this input's run times.")},
        {"--angle", Option::List, "FROM,TO,DEGREES",
         Text::tr("A row of the heuristic's table, in place of the published ones.")},
        {"--plan", Option::Value, "SCENARIO", Text::tr("Begin with this scenario's capacity plan.")},
        {"-o,--output", Option::Value, "FILE", Text::tr("Save the plan as a scenario.")}};
    return {"capacity", Text::tr("Find the minimum number of servers that meets targets for the response time."),
            options + files + storingOptions(), runCapacity};
}

} // namespace cloudloom
