#pragma once

#include "model/problem/problem.h"
#include "model/result/schedule.h"

namespace cloudloom {

/// The way that a transfer takes, with the VMs on these hosts. A replica that the scenario lists stays in the
/// datacenter where it was at time 0, whether its VM is off or has been started since.
inline Route routeOf(const Problem& problem, const Transfer& transfer, std::span<const int> hostOf)
{
    const Platform& platform = problem.platform();
    if (transfer.from == kClient)
        return platform.fromClient(transfer.to, platform.datacenterOf(hostOf[transfer.to]));
    if (transfer.to == kClient)
        return platform.toClient(transfer.from, platform.datacenterOf(hostOf[transfer.from]));
    const bool listedReplica = transfer.kind == TransferKind::Dataset && problem.vm(transfer.from).spec->onDemand &&
                               std::ranges::binary_search(problem.datasets()[transfer.source].replicas, transfer.from);
    return platform.route(transfer.from, transfer.to,
                          listedReplica ? problem.replicaDatacenterOf(transfer.from)
                                        : platform.datacenterOf(hostOf[transfer.from]),
                          platform.datacenterOf(hostOf[transfer.to]));
}

/// The VM that is billed for it: the sender, or the receiver of the client's data.
inline int payerOf(const Transfer& transfer)
{
    return transfer.from == kClient ? transfer.to : transfer.from;
}

/// What the task's input and output cost, with the VM where it is at time 0.
inline double clientDataPrice(const Problem& problem, int task, int vm)
{
    if (!problem.scenario().client)
        return 0;
    const TaskDetails& details = problem.details(task);
    return details.output * problem.toClient(vm).pricePerMB +
           (problem.uses(Feature::ClientSite) ? details.input * problem.fromClient(vm).pricePerMB : 0);
}

/// Whether the client's way to this VM depends on where there is room when the VM is leased.
inline bool clientRouteMayVary(const Problem& problem, int vm)
{
    const VmInfo& info = problem.vm(vm);
    const Platform& platform = problem.platform();
    return problem.uses(Feature::ClientSite) && info.onDemand() && info.hosts.first < info.hosts.last &&
           platform.datacenterOf(info.hosts.first) != platform.datacenterOf(info.hosts.last - 1);
}

inline bool clientRoutesMayVary(const Problem& problem)
{
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (clientRouteMayVary(problem, vm))
            return true;
    }
    return false;
}

} // namespace cloudloom
