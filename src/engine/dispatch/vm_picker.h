#pragma once

#include "engine/dispatch/dispatch_context.h"
#include "engine/dispatch/expected_times.h"
#include "engine/simulation/free_cores.h"

#include <functional>

namespace cloudloom {

/// Finds a task's VM among those with room, without looking at them all.
class VmPicker {
public:
    /// Whether a VM with room may be taken. An empty one lets any be.
    using Filter = std::function<bool(int vm)>;
    enum class Among { AnyWithRoom, Idle };

    /// Only Pick::Fastest asks `times`.
    VmPicker(const Beliefs& beliefs, const ExpectedTimes& times, Pick pick, Random& random, Among among);

    /// Whenever the VM has come up, or what it holds has changed.
    void refresh(int vm, const Cloud& cloud);
    /// No VM has a core to offer.
    bool empty() const { return m_free.most() == 0; }
    /// kNone if no VM has room. It draws a random number only if one has.
    int pick(int task, const Cloud& cloud, const Filter& allowed = {}) const;

private:
    struct Search;

    int pickFastest(const Search& search) const;
    int pickAtRandom(const Search& search) const;

    const Beliefs& m_beliefs;
    const ExpectedTimes& m_times;
    Pick m_pick;
    Random& m_random;
    Among m_among;
    /// The VMs as in the file or, for Pick::Fastest, by network class and then by falling speed. The class with the
    /// fastest VM comes first.
    std::vector<int> m_order;
    /// For each place in that order: where its class begins and ends.
    std::vector<IndexRange> m_classAt;
    /// For each VM.
    std::vector<int> m_placeOf;
    std::vector<int> m_offered;
    /// By place.
    FreeCores m_free;
};

} // namespace cloudloom
