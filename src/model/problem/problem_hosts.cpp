#include "model/problem/problem_builder.h"

// The part of ProblemBuilder that is about hosts over time.

namespace cloudloom {

void ProblemBuilder::checkServices()
{
    if (!m_scenario.tasks.empty())
        m_diagnostics.error({}, "tasks",
                            Text::tr("a scenario has tasks or services (VMs with a load), but not both. Delete the "
                                     "tasks, or clear the loads"));
    if (m_problem->platform().hosts().empty())
        m_diagnostics.error({}, "datacenters", Text::tr("services (VMs with a load) need a datacenter with hosts"));
    if (!m_scenario.vmTypes.empty())
        m_diagnostics.error({ObjectKind::VmType}, "",
                            Text::tr("VMs are leased only for tasks, and this scenario has services"));
    if (m_scenario.uncertainty != Uncertainty())
        m_diagnostics.error(
            {ObjectKind::Uncertainty}, "",
            Text::tr("noise, failures and checkpoints work only with tasks, and this scenario has services"));

    int steps = 0;
    for (int entry = 0; entry < std::ssize(m_scenario.vms); ++entry) {
        const Vm& vm = m_scenario.vms[entry];
        steps = std::max(steps, vm.load.size());
        if (vm.onDemand)
            m_diagnostics.error({ObjectKind::Vm, entry}, "onDemand",
                                Text::tr("VMs are leased only for tasks, and this scenario has services"));
        else if (vm.load.empty())
            m_diagnostics.warning({ObjectKind::Vm, entry}, "load",
                                  Text::tr("it has no load, so it stays idle on a host for the whole run"));
    }
    m_problem->m_loadSteps = steps;
    const std::int64_t objects = m_problem->vmCount() + std::ssize(m_problem->platform().hosts());
    if (objects * steps > limits::kServiceSteps)
        m_diagnostics.error({}, "vms",
                            Text::tr("%1 load steps × %2 VMs and hosts are past the limit of %3")
                                .arg(steps, objects, limits::kServiceSteps));
}

void ProblemBuilder::findPowerFeatures()
{
    Features& features = m_problem->m_features;
    for (const Datacenter& datacenter : m_scenario.datacenters) {
        for (const Host& host : datacenter.hosts) {
            features.add(Feature::PowerOverTime, host.watts.size() > 2 || host.sleepAfter != kAbsent);
            features.add(Feature::Carbon, !datacenter.carbon.empty());
            features.add(Feature::PowerPrices, !datacenter.pricePerKwh.empty());
        }
    }
}

} // namespace cloudloom
