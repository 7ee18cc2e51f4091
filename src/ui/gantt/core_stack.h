#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <utility>

namespace cloudloom {

/// Hands out the cores of one VM as stretches, so that tasks that run together do not cover each other.
class CoreStack {
public:
    struct Stretch {
        std::int64_t first;
        std::int64_t count;

        auto operator<=>(const Stretch&) const = default;
    };

    explicit CoreStack(std::int64_t cores) { give({0, cores}); }

    /// From the tightest free stretch that holds so many, or else all of the largest. Some core must be free.
    Stretch take(std::int64_t wanted);
    void give(Stretch stretch);

private:
    void remove(Stretch stretch);

    std::map<std::int64_t, std::int64_t> m_countAt;
    std::set<std::pair<std::int64_t, std::int64_t>> m_byCount;
};

} // namespace cloudloom
