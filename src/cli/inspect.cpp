#include "cli/inspect.h"

#include "cli/output.h"
#include "engine/commands/input_options.h"
#include "model/editing/demand_profile.h"

#include <iterator>

namespace cloudloom {
namespace {

std::vector<Names> serviceRows(const Import& imported, const Scenario& scenario)
{
    const DemandProfile demand = demandProfileOf(scenario);
    return {{Text::tr("Services"), std::to_string(demand.services)},
            {Text::tr("Hosts"), std::to_string(demand.hosts)},
            {Text::tr("Load steps"), Text::tr("%1, each of %2 s").arg(demand.mips.size(), readable(scenario.loadStep))},
            {Text::tr("Mean load"), Text::tr("%1%").arg(roundedText(100 * demand.meanLoad, 3))},
            {Text::tr("Peak demand"), Text::tr("%1 MIPS").arg(roundedText(demand.peak()))},
            {Text::tr("Capacity of the hosts"), Text::tr("%1 MIPS").arg(roundedText(demand.capacity))},
            {Text::tr("Skipped"), std::to_string(imported.skipped)}};
}

} // namespace

Import readInput(const Invocation& invocation)
{
    Progress unwatched;
    Import imported = importInput(invocation, unwatched);
    std::ranges::for_each(imported.warnings, printWarning);
    return imported;
}

void printSummary(const Invocation& invocation, const Import& imported, const CheckedScenario& checked)
{
    const Scenario& scenario = *checked.scenario;
    std::ranges::for_each(checked.messages(Severity::Warning), printWarning);
    const int rejected = checked.problem ? checked.problem->rejectedCount() : 0;
    if (invocation.json()) {
        printJson(summaryJson(imported, checked));
        return;
    }
    std::vector<Names> rows{{Text::tr("Name"), scenario.name},
                            {Text::tr("Format"), findFormat(imported.format).name},
                            {Text::tr("Tasks"), std::to_string(expandedCount(scenario.tasks))},
                            {Text::tr("Edges"), std::to_string(checked.edgeCount)},
                            {Text::tr("Edge data"), Text::tr("%1 MB").arg(readable(totalEdgeData(scenario)))},
                            {Text::tr("VMs"), std::to_string(expandedCount(scenario.vms))},
                            {Text::tr("Skipped"), std::to_string(imported.skipped)},
                            {Text::tr("Rejected"), std::to_string(rejected)},
                            {Text::tr("Work"), Text::tr("%1 MI").arg(readable(totalWorkMi(scenario)))}};
    if (hasServices(scenario)) {
        rows.resize(2);
        std::ranges::move(serviceRows(imported, scenario), std::back_inserter(rows));
    }
    if (!scenario.vmTypes.empty())
        rows.push_back({Text::tr("VM types"), std::to_string(scenario.vmTypes.size())});
    if (!scenario.workflows.empty())
        rows.push_back({Text::tr("Workflows"), std::to_string(scenario.workflows.size())});
    if (!imported.columns.empty())
        rows.push_back({Text::tr("Columns"), join(imported.columns)});
    printTable(rows);
}

Option outputOption(Option::Form form)
{
    return {"-o,--output", form, "FILE",
            Text::tr("The file to write: a scenario, or by its ending .csv, .swf or .dot.")};
}

void writeOutput(const Invocation& invocation, const std::string& name, Import imported)
{
    const CheckedScenario checked = checkInput(name, imported);
    for (const std::string& warning : writeScenario(name, *checked.scenario, invocation.text("--output"))) {
        printWarning(warning);
        imported.warnings.push_back(warning);
    }
    printSummary(invocation, imported, checked);
}

Command inspectCommand()
{
    return {"inspect", Text::tr("Read and check an input, and say what it holds."), inputOptions(),
            [](const Invocation& invocation) {
                Import imported = readInput(invocation);
                const CheckedScenario checked = checkInput(invocation.text("INPUT"), imported);
                printSummary(invocation, imported, checked);
                return 0;
            }};
}

} // namespace cloudloom
