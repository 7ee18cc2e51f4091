#pragma once

#include <cstdint>
#include <vector>

namespace cloudloom {

/// Where and when a task ran. It staged in until computeStart, and out from computeEnd.
struct Execution {
    int vm = -1;
    double start = 0;
    double computeStart = 0;
    double computeEnd = 0;
    double finish = 0;

    bool operator==(const Execution&) const = default;
};

/// A copy of a task that another copy beat. Phases that it never reached begin and end at its `finish`.
struct CancelledCopy {
    int task = 0;
    Execution execution;
    /// The work that it did, in seconds at its VM's full speed.
    double computedSeconds = 0;

    bool operator==(const CancelledCopy&) const = default;
};

enum class TransferKind : std::uint8_t { Edge, Dataset, Input, Output };

/// Stands for the client at one end of a transfer.
constexpr int kClient = -1;

struct Transfer {
    TransferKind kind = TransferKind::Edge;
    /// Ended early, with the copy that it served. `size` is then what had moved.
    bool cut = false;
    /// The task that it serves.
    int task = 0;
    /// The parent task of an edge, or the dataset.
    int source = 0;
    int from = 0;
    int to = 0;
    double size = 0;
    double start = 0;
    double end = 0;

    bool operator==(const Transfer&) const = default;
};

/// Everything that happened in one simulation, by the indexes of its Problem.
struct Schedule {
    std::vector<Execution> tasks;
    std::vector<CancelledCopy> cancelled;
    std::vector<Transfer> transfers;
    /// For each VM: its host or kNone, and when it began to boot, which is infinite if it stayed off.
    std::vector<int> hostOf;
    std::vector<double> bootStart;

    bool operator==(const Schedule&) const = default;
};

} // namespace cloudloom
