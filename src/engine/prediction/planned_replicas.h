#pragma once

#include "model/problem/problem.h"

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

namespace cloudloom {

/// From when each VM will hold each dataset, and how long a fetch takes. Not for several threads, since even a question
/// takes notes.
class PlannedReplicas {
public:
    explicit PlannedReplicas(const Problem& problem);

    /// Infinite if it never will.
    double heldFrom(int dataset, int vm) const;
    void add(int dataset, int vm, double time);
    /// From the nearest VM that holds it at this time, or by joining the download that is under way.
    double fetchSeconds(int dataset, int vm, double time) const;

private:
    struct Copy {
        int vm;
        double since;
    };

    /// The quickest fetch from among the first so many holders. It falls at each of the times that are its keys.
    struct Nearest {
        std::size_t holdersSeen = 0;
        std::map<double, double> secondsFrom;

        void add(double since, double seconds);
    };

    static std::int64_t keyOf(int dataset, int other) { return std::int64_t{dataset} << 32 | other; }
    /// The scenario's replicas, and then the copies.
    Copy holder(int dataset, std::size_t index) const;
    double nearestSeconds(int dataset, int vm, double time) const;

    const Problem& m_problem;
    /// For each dataset, in the order in which they were added.
    std::vector<std::vector<Copy>> m_copies;
    /// By dataset and VM.
    std::unordered_map<std::int64_t, double> m_copiedAt;
    /// The first and the last VM of each network class.
    std::vector<std::pair<int, int>> m_classEnds;
    /// By dataset and network class, for the datasets with many holders.
    mutable std::unordered_map<std::int64_t, Nearest> m_nearest;
};

} // namespace cloudloom
