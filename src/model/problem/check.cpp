#include "model/problem/check.h"

#include "model/base/errors.h"
#include "model/problem/problem_builder.h"
#include "model/scenario/fields.h"

namespace cloudloom {
namespace {

void checkLimits(const Scenario& scenario, Diagnostics& diagnostics)
{
    std::int64_t hosts = 0;
    for (const Datacenter& datacenter : scenario.datacenters)
        hosts += expandedCount(datacenter.hosts);
    const auto check = [&](const char* field, std::int64_t count, int limit, Text cause) {
        if (count > limit)
            diagnostics.error({}, field, cause.arg(count, limit));
    };
    check("datacenters", hosts, limits::kHosts, Text::tr("%1 hosts are past the limit of %2"));
    check("vms", expandedCount(scenario.vms) + std::ssize(scenario.vmTypes), limits::kVms,
          Text::tr("%1 VMs are past the limit of %2"));
    check("vmTypes", std::ssize(scenario.vmTypes), limits::kVmTypes, Text::tr("%1 VM types are past the limit of %2"));
    check("tasks", expandedCount(scenario.tasks), limits::kTasks, Text::tr("%1 tasks are past the limit of %2"));
}

template <class Object>
void checkObject(const Object& object, ObjectRef ref, Diagnostics& diagnostics)
{
    if constexpr (requires { object.id; }) {
        if (object.id.empty())
            diagnostics.error(ref, "id", Text::tr("it needs an id"));
    }
    for (const Field<Object>& field : fieldsOf<Object>()) {
        if (field.kind == FieldKind::Flag || field.kind == FieldKind::Text || field.kind == FieldKind::Choice ||
            field.kind == FieldKind::Names)
            continue;
        if (const auto cause = objection(field, field.get(object)))
            diagnostics.error(ref, field.key, *cause);
    }
}

template <class Object>
void checkList(const std::vector<Object>& objects, ObjectKind kind, Diagnostics& diagnostics, const Progress& stop,
               int datacenter = 0)
{
    for (int index = 0; index < std::ssize(objects); ++index) {
        stop.throwIfCancelled(index);
        checkObject(objects[index], {kind, index, datacenter}, diagnostics);
    }
}

void checkUncertainty(const Uncertainty& uncertainty, Diagnostics& diagnostics, const Progress& stop)
{
    checkObject(uncertainty, {ObjectKind::Uncertainty}, diagnostics);
    if (uncertainty.taskFailure == 1)
        diagnostics.error({ObjectKind::Uncertainty}, "taskFailure",
                          Text::tr("it must be below 1, or no task would ever finish"));
    for (const auto& [noise, kind] : {std::pair(uncertainty.runtime, ObjectKind::RuntimeNoise),
                                      std::pair(uncertainty.bandwidth, ObjectKind::BandwidthNoise)}) {
        checkObject(noise, {kind}, diagnostics);
        if (noise.tooWide())
            diagnostics.error(
                {kind}, "variation",
                Text::tr("uniform and normal noise allow %1 at most. Choose log-normal or Pareto for more")
                    .arg(Noise::kMostSymmetric));
    }
    checkObject(uncertainty.checkpoint, {ObjectKind::Checkpointing}, diagnostics);
    if (!uncertainty.checkpoint.any() && uncertainty.checkpoint.cost > 0)
        diagnostics.warning({ObjectKind::Checkpointing}, "interval", Text::tr("without it, no checkpoint is taken"));
    checkList(uncertainty.failures, ObjectKind::Failure, diagnostics, stop);
    checkList(uncertainty.outages, ObjectKind::Outage, diagnostics, stop);
    for (int index = 0; index < std::ssize(uncertainty.outages); ++index) {
        if (const Outage& outage = uncertainty.outages[index]; outage.to < outage.from)
            diagnostics.error(
                {ObjectKind::Outage, index}, "to",
                Text::tr("it must be the time at which the outage ends, and so %1 or later").arg(outage.from));
    }
}

/// A datacenter that lacks a signal would pass for the cleanest or the cheapest.
void checkSignals(const std::vector<Datacenter>& datacenters, Diagnostics& diagnostics)
{
    for (const auto& [key, member] :
         {std::pair("carbon", &Datacenter::carbon), std::pair("pricePerKwh", &Datacenter::pricePerKwh)}) {
        if (std::ranges::all_of(datacenters, &Signal::empty, member))
            continue;
        for (int index = 0; index < std::ssize(datacenters); ++index) {
            if ((datacenters[index].*member).empty() && !datacenters[index].hosts.empty())
                diagnostics.warning({ObjectKind::Datacenter, index}, key,
                                    Text::tr("other datacenters have a value for this, and here it counts as 0"));
        }
    }
}

void checkValues(const Scenario& scenario, Diagnostics& diagnostics, const Progress& stop)
{
    checkObject(scenario, {}, diagnostics);
    checkList(scenario.datacenters, ObjectKind::Datacenter, diagnostics, stop);
    for (int d = 0; d < std::ssize(scenario.datacenters); ++d) {
        const std::vector<Host>& hosts = scenario.datacenters[d].hosts;
        checkList(hosts, ObjectKind::Host, diagnostics, stop, d);
        for (int h = 0; h < std::ssize(hosts); ++h) {
            if (const NumberList& watts = hosts[h].watts;
                watts.empty() ? hosts[h].busyWatts < hosts[h].idleWatts : watts[watts.size() - 1] < watts[0])
                diagnostics.warning({ObjectKind::Host, h, d}, watts.empty() ? "busyWatts" : "watts",
                                    Text::tr("its busy power is lower than its idle power"));
        }
    }
    checkSignals(scenario.datacenters, diagnostics);
    checkList(scenario.vms, ObjectKind::Vm, diagnostics, stop);
    checkList(scenario.vmTypes, ObjectKind::VmType, diagnostics, stop);
    checkObject(scenario.network, {ObjectKind::Network}, diagnostics);
    checkList(scenario.links, ObjectKind::Link, diagnostics, stop);
    if (scenario.client)
        checkObject(*scenario.client, {ObjectKind::Client}, diagnostics);
    checkList(scenario.datasets, ObjectKind::Dataset, diagnostics, stop);
    checkList(scenario.workflows, ObjectKind::Workflow, diagnostics, stop);
    checkList(scenario.tasks, ObjectKind::Task, diagnostics, stop);
    checkList(scenario.edges, ObjectKind::Edge, diagnostics, stop);
    checkUncertainty(scenario.uncertainty, diagnostics, stop);
}

} // namespace

std::vector<std::string> CheckedScenario::messages(Severity severity) const
{
    std::vector<std::string> messages;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == severity)
            messages.push_back(diagnostic.message);
    }
    return messages;
}

std::shared_ptr<const Problem> CheckedScenario::require() const
{
    if (problem)
        return problem;
    constexpr std::size_t mostShown = 10;
    std::vector<std::string> errors = messages(Severity::Error);
    if (errors.size() > mostShown) {
        errors.resize(mostShown);
        errors.push_back(Text::tr("There are more errors."));
    }
    throw InputError(join(errors, "\n"));
}

CheckedScenario checkScenario(std::shared_ptr<const Scenario> scenario, OnDemand onDemand, const Progress& stop)
{
    CheckedScenario checked{.scenario = std::move(scenario)};
    Diagnostics diagnostics(*checked.scenario);
    checkLimits(*checked.scenario, diagnostics);
    if (diagnostics.errorCount() == 0) {
        checkValues(*checked.scenario, diagnostics, stop);
        ProblemBuilder(checked, diagnostics, stop).build(onDemand);
    }
    checked.diagnostics = diagnostics.list();
    return checked;
}

} // namespace cloudloom
