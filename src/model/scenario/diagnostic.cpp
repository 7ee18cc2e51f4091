#include "model/scenario/diagnostic.h"

namespace cloudloom {

std::string describe(const Scenario& scenario, ObjectRef object)
{
    const auto name = [&](const auto& entries) {
        const std::string& id = entries[object.index].id;
        return id.empty() ? Text::tr("number %1").arg(object.index + 1) : excerpt(id);
    };
    const auto ends = [&](const auto& entries) {
        return excerpt(entries[object.index].from) + " → " + excerpt(entries[object.index].to);
    };
    switch (object.kind) {
    case ObjectKind::Datacenter:
        return Text::tr("Datacenter %1").arg(name(scenario.datacenters));
    case ObjectKind::Host:
        return Text::tr("Host %1").arg(name(scenario.datacenters[object.datacenter].hosts));
    case ObjectKind::Vm:
        return Text::tr("VM %1").arg(name(scenario.vms));
    case ObjectKind::VmType:
        return Text::tr("VM type %1").arg(name(scenario.vmTypes));
    case ObjectKind::Workflow:
        return Text::tr("Workflow %1").arg(name(scenario.workflows));
    case ObjectKind::Network:
        return Text::tr("Network");
    case ObjectKind::Link:
        return Text::tr("Link %1").arg(ends(scenario.links));
    case ObjectKind::Client:
        return Text::tr("Client");
    case ObjectKind::Dataset:
        return Text::tr("Dataset %1").arg(name(scenario.datasets));
    case ObjectKind::Task:
        return Text::tr("Task %1").arg(name(scenario.tasks));
    case ObjectKind::Edge:
        return Text::tr("Edge %1").arg(ends(scenario.edges));
    case ObjectKind::Uncertainty:
        return Text::tr("Uncertainty");
    case ObjectKind::RuntimeNoise:
        return Text::tr("Noise of the run times");
    case ObjectKind::BandwidthNoise:
        return Text::tr("Noise of the bandwidths");
    case ObjectKind::Checkpointing:
        return Text::tr("Checkpoints");
    case ObjectKind::Failure:
        return Text::tr("Failures of %1").arg(excerpt(scenario.uncertainty.failures[object.index].on));
    case ObjectKind::Outage:
        return Text::tr("Outage of %1").arg(excerpt(scenario.uncertainty.outages[object.index].on));
    case ObjectKind::Scenario:
        break;
    }
    return Text::tr("Scenario");
}

namespace {
constexpr int kMostKept = 200;
}

void Diagnostics::error(ObjectRef object, const std::string& field, const std::string& cause)
{
    if (++m_errors <= kMostKept)
        add(Severity::Error, object, field, cause);
}

void Diagnostics::warning(ObjectRef object, const std::string& field, const std::string& cause)
{
    if (++m_warnings <= kMostKept)
        add(Severity::Warning, object, field, cause);
}

void Diagnostics::add(Severity severity, ObjectRef object, const std::string& field, const std::string& cause)
{
    const std::string name = describe(m_scenario, object);
    const bool general = field.empty() || (object.kind == ObjectKind::Scenario && field != "referenceMips");
    std::string message =
        general ? Text::tr("%1: %2.").arg(name, cause) : Text::tr("%1, %2: %3.").arg(name, field, cause);
    m_list.push_back({severity, object, field, std::move(message)});
}

} // namespace cloudloom
