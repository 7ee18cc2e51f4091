#pragma once

#include "engine/simulation/world.h"
#include "model/problem/problem.h"
#include "model/result/result.h"
#include "model/result/schedule.h"

#include <optional>
#include <string>

// What the validator's parts share. The simulator and the ledger use none of it.

namespace cloudloom::validation {

/// Wider than the model's tolerance: the validator comes to its figures by other sums than the simulator.
constexpr double kSlack = 1e-9;

inline bool notBefore(double time, double earliest)
{
    return time >= earliest - kSlack * earliest;
}

inline bool sameTime(double a, double b)
{
    return notBefore(a, b) && notBefore(b, a);
}

/// Checks that no attempt or lease lives through a failure or an outage, and that each that was killed had a cause.
std::optional<std::string> findMishapViolation(const World& world, const Schedule& schedule, const Progress& progress);

/// Checks the boots, the leases, the types' limits and the hosts' room, for a schedule whose attempts are sound.
std::optional<std::string> findFleetViolation(const Problem& problem, const Schedule& schedule);

/// Checks the first placement of services, and each of their moves.
std::optional<std::string> findServiceViolation(const Problem& problem, const Schedule& schedule,
                                                const Progress& progress);
/// Their energy, carbon, overload and so on, for a schedule that has passed that.
Metrics recountServices(const Problem& problem, const Schedule& schedule, const Progress& progress);

/// For a host that is awake.
double drawnWatts(const Host& host, double mips);
/// The signal's value x seconds, step by step.
double signalSeconds(const Signal& signal, double from, double to);

inline Route routeTaken(const Problem& problem, std::span<const int> hostOf, const Transfer& transfer)
{
    const Platform& platform = problem.platform();
    if (transfer.kind == TransferKind::Input || transfer.kind == TransferKind::Output)
        return transfer.from == kClient
                   ? platform.fromClient(transfer.to, platform.datacenterOf(hostOf[transfer.to]))
                   : platform.toClient(transfer.from, platform.datacenterOf(hostOf[transfer.from]));
    if (transfer.kind == TransferKind::Edge ||
        !std::ranges::binary_search(problem.datasets()[transfer.source].replicas, transfer.from))
        return platform.route(transfer.from, transfer.to, hostOf);
    return platform.route(transfer.from, transfer.to, problem.replicaDatacenterOf(transfer.from),
                          platform.datacenterOf(hostOf[transfer.to]));
}

} // namespace cloudloom::validation
