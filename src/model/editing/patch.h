#pragma once

#include "model/scenario/scenario.h"

#include <functional>

namespace cloudloom {

/// The difference that one edit made. It holds only the tasks, edges and VMs that changed, so a long history of a
/// large trace stays small.
class Patch {
public:
    /// Lets `change` edit `draft`, which starts equal to `before`, and records what it did.
    Patch(const Scenario& before, Scenario& draft, const std::function<void(Scenario&)>& change);

    bool empty() const;
    /// How many tasks, edges and VMs it holds.
    std::size_t size() const;
    Scenario applied(const Scenario& before) const;
    Scenario reverted(const Scenario& after) const;

private:
    struct Parts;
    Scenario rebuilt(const Scenario& from, int side) const;

    std::shared_ptr<const Parts> m_parts;
};

} // namespace cloudloom
