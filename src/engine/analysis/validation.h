#pragma once

#include "model/problem/problem.h"
#include "model/result/schedule.h"

// What the validator's two parts share. The simulator and the ledger use none of it.

namespace cloudloom::validation {

/// Wider than the model's tolerance: the validator comes to its figures by other sums than the simulator.
constexpr double kSlack = 1e-9;

inline Route routeTaken(const Problem& problem, std::span<const int> hostOf, const Transfer& transfer)
{
    const Platform& platform = problem.platform();
    if (transfer.kind == TransferKind::Input || transfer.kind == TransferKind::Output)
        return transfer.from == kClient ? platform.fromClient(transfer.to) : platform.toClient(transfer.from);
    if (transfer.kind == TransferKind::Edge ||
        !std::ranges::binary_search(problem.datasets()[transfer.source].replicas, transfer.from))
        return platform.route(transfer.from, transfer.to, hostOf);
    return platform.route(transfer.from, transfer.to, problem.datacenterOf(transfer.from),
                          platform.datacenterOf(hostOf[transfer.to]));
}

} // namespace cloudloom::validation
