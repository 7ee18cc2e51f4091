#pragma once

#include "engine/simulation/world.h"

#include <functional>
#include <optional>
#include <queue>
#include <tuple>
#include <vector>

namespace cloudloom {

/// The failures and outages of one simulation, in the order of time.
class Breakdowns {
public:
    struct Change {
        double time;
        /// A repair comes after any failure at the same time.
        bool repairs;
        Target target;
        /// Among the scenario's failures, or kNone for an outage.
        int entry = kNone;
        int number = 0;

        bool operator>(const Change& other) const
        {
            return std::tie(time, repairs, target, entry) >
                   std::tie(other.time, other.repairs, other.target, other.entry);
        }
    };

    explicit Breakdowns(const World& world);

    double next() const { return m_changes.empty() ? kInfinity : m_changes.top().time; }
    Change take();
    /// A VM of a type begins to age when it is up.
    void leased(int vm, double up);

private:
    void expect(int entry, const Target& member, int number, double since);

    const World& m_world;
    std::priority_queue<Change, std::vector<Change>, std::greater<>> m_changes;
    /// The entries of `failures` that name a type, or one VM of it.
    std::vector<std::pair<int, Target>> m_onTypes;
};

} // namespace cloudloom
