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

} // namespace cloudloom
