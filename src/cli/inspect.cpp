#include "cli/inspect.h"

#include "cli/input.h"
#include "cli/output.h"
#include "model/editing/demand_profile.h"
#include "model/formats/exports.h"
#include "model/formats/output_file.h"
#include "model/scenario/name_index.h"

#include <iterator>

namespace cloudloom {
namespace {

/// With groups expanded.
double totalEdgeData(const Scenario& scenario)
{
    if (scenario.edges.empty())
        return 0;
    const NameIndex names(scenario.tasks);
    double megabytes = 0;
    for (const Edge& edge : scenario.edges)
        megabytes += edge.size * names.find(edge.from).value_or(NameMatch()).size *
                     names.find(edge.to).value_or(NameMatch()).size;
    return megabytes;
}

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

CheckedScenario checkInput(const std::string& name, Import& imported)
{
    CheckedScenario checked = checkScenario(std::make_shared<Scenario>(std::move(imported.scenario)));
    for (Diagnostic& diagnostic : checked.diagnostics) {
        const bool lack = (diagnostic.field == "tasks" && checked.scenario->tasks.empty()) ||
                          (diagnostic.field == "vms" && !offersVms(*checked.scenario));
        if (lack)
            diagnostic.severity = Severity::Warning;
    }
    if (!checked.messages(Severity::Error).empty())
        naming(name, [&] { return checked.require(); });
    return checked;
}

void printSummary(const Invocation& invocation, const Import& imported, const CheckedScenario& checked)
{
    const Scenario& scenario = *checked.scenario;
    Names warnings = imported.warnings;
    for (const std::string& warning : checked.messages(Severity::Warning)) {
        printWarning(warning);
        warnings.push_back(warning);
    }
    const int rejected = checked.problem ? checked.problem->rejectedCount() : 0;
    if (invocation.json()) {
        const DemandProfile demand = demandProfileOf(scenario);
        OutputJson summary({{"name", scenario.name},
                            {"format", imported.format},
                            {"tasks", expandedCount(scenario.tasks)},
                            {"edges", checked.edgeCount},
                            {"edgeData", totalEdgeData(scenario)},
                            {"vms", expandedCount(scenario.vms)},
                            {"vmTypes", scenario.vmTypes.size()},
                            {"workflows", scenario.workflows.size()},
                            {"skipped", imported.skipped},
                            {"rejected", rejected},
                            {"work", totalWorkMi(scenario)},
                            {"columns", imported.columns},
                            {"warnings", warnings}});
        if (demand.services > 0) {
            summary.update({{"services", demand.services},
                            {"hosts", demand.hosts},
                            {"loadSteps", demand.mips.size()},
                            {"loadStep", scenario.loadStep},
                            {"meanLoad", demand.meanLoad},
                            {"peakDemand", demand.peak()},
                            {"capacity", demand.capacity}});
        }
        printJson(summary);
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
    const std::string path = invocation.text("--output");
    if (hasServices(*checked.scenario) && exporterFor(path).content != FileContent::Scenario)
        throw InputError(Text::tr("%1 has services, and this kind of file holds only tasks. Write a scenario "
                                  "(.cloudloom).")
                             .arg(name));
    const Export exported = exporterFor(path).write(*checked.scenario);
    writeFile(path, exported.text, exporterFor(path).content);
    for (const std::string& warning : exported.warnings) {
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
