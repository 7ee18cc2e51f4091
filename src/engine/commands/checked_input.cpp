#include "engine/commands/checked_input.h"

#include "engine/commands/input_options.h"
#include "model/editing/demand_profile.h"
#include "model/formats/exports.h"
#include "model/formats/output_file.h"
#include "model/scenario/name_index.h"

#include <iterator>

namespace cloudloom {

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

OutputJson summaryJson(const Import& imported, const CheckedScenario& checked)
{
    const Scenario& scenario = *checked.scenario;
    Names warnings = imported.warnings;
    std::ranges::copy(checked.messages(Severity::Warning), std::back_inserter(warnings));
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
                        {"rejected", checked.problem ? checked.problem->rejectedCount() : 0},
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
    return summary;
}

Names writeScenario(const std::string& name, const Scenario& scenario, const std::string& path)
{
    if (hasServices(scenario) && exporterFor(path).content != FileContent::Scenario)
        throw InputError(Text::tr("%1 has services, and this kind of file holds only tasks. Write a scenario "
                                  "(.cloudloom).")
                             .arg(name));
    const Export exported = exporterFor(path).write(scenario);
    writeFile(path, exported.text, exporterFor(path).content);
    return exported.warnings;
}

} // namespace cloudloom
