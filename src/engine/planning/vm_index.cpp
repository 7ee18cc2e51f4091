#include "engine/planning/vm_index.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>

namespace cloudloom {

struct VmIndex::Query {
    const VmIndex& index;
    int task;
    Resources demand;
    Timing least;
    Slot best;
    const std::function<Slot(int)>& slotOn;

    bool beatsBest(double finish, int vm) const
    {
        return clearlyLess(finish, best.finish) || (vm < best.vm && !clearlyLess(best.finish, finish));
    }

    double leastFinish(std::size_t place) const
    {
        const Node& node = index.m_nodes[place];
        return fitsWithin(demand, node.capacity)
                   ? least.finishIfFreeFrom(node.freeFrom) + index.m_problem.task(task).length / node.mips
                   : kInfinity;
    }

    void descend(std::size_t place)
    {
        const std::vector<Node>& nodes = index.m_nodes;
        if (2 * place >= nodes.size()) {
            if (const Slot slot = slotOn(nodes[place].firstVm); beatsBest(slot.finish, slot.vm))
                best = slot;
            return;
        }
        const auto outlook = [&](std::size_t child) {
            return std::tuple(leastFinish(child), nodes[child].firstVm, child);
        };
        const auto [sooner, later] = std::minmax({outlook(2 * place), outlook(2 * place + 1)});
        for (const auto& [finish, firstVm, child] : {sooner, later}) {
            if (beatsBest(finish, firstVm))
                descend(child);
        }
    }
};

VmIndex::VmIndex(const Problem& problem)
    : m_problem(problem),
      m_nodes(2 * std::bit_ceil(static_cast<std::size_t>(problem.vmCount()))),
      m_leafOf(problem.vmCount())
{
    std::vector<int> vms(problem.vmCount());
    std::iota(vms.begin(), vms.end(), 0);
    std::ranges::stable_sort(vms, {}, [&](int vm) {
        return std::tuple(problem.vm(vm).mips, problem.vm(vm).capacity.cores, problem.vm(vm).capacity.ram);
    });
    for (std::size_t leaf = m_nodes.size() / 2; const int vm : vms) {
        m_nodes[leaf] = {0, problem.vm(vm).mips, problem.usable(vm) ? problem.vm(vm).capacity : Resources(), vm};
        m_leafOf[vm] = leaf++;
    }
    for (std::size_t place = m_nodes.size() - 1; place > 1; --place) {
        const Node& child = m_nodes[place];
        Node& parent = m_nodes[place / 2];
        parent.freeFrom = std::min(parent.freeFrom, child.freeFrom);
        parent.mips = std::max(parent.mips, child.mips);
        parent.firstVm = std::min(parent.firstVm, child.firstVm);
        for (const auto kind : kResourceKinds)
            parent.capacity.*kind = std::max(parent.capacity.*kind, child.capacity.*kind);
    }
}

void VmIndex::setFreeFrom(int vm, double time)
{
    std::size_t place = m_leafOf[vm];
    for (m_nodes[place].freeFrom = m_problem.usable(vm) ? time : kInfinity; place > 1; place /= 2)
        m_nodes[place / 2].freeFrom = std::min(m_nodes[place].freeFrom, m_nodes[place ^ 1].freeFrom);
}

Slot VmIndex::earliestFinish(int task, const Timing& least, Slot best, const std::function<Slot(int)>& slotOn) const
{
    Query query{*this, task, m_problem.demand(task), least, best, slotOn};
    query.descend(1);
    return query.best;
}

} // namespace cloudloom
