#include "engine/consolidation/consolidator.h"

#include <iterator>

namespace cloudloom {

Consolidator::Consolidator(const Platform& platform, Detection detection, double safety, VmSelection selection,
                           Random& random, const Progress& progress)
    : m_plan(platform),
      m_detector(m_plan, detection, safety),
      m_selection(selection),
      m_random(random),
      m_progress(progress)
{
}

void Consolidator::decide(const Events&, Cloud& cloud)
{
    m_plan.begin(*cloud.services());
    m_detector.begin();
    m_wasOverloaded.assign(m_plan.hostCount(), 0);
    m_received.assign(m_plan.hostCount(), 0);

    std::vector<int> leaving = takeOffOverloadedHosts();
    sortByFallingDemand(leaving);
    for (const int vm : leaving) {
        const int host = cheapestHost(vm, true);
        put(vm, host == kNone ? m_plan.services().hostOf(vm) : host);
        if (host != kNone)
            m_received[host] = 1;
    }
    emptyHosts();
    m_plan.commit(cloud);
}

std::vector<int> Consolidator::takeOffOverloadedHosts()
{
    std::vector<int> leaving;
    std::vector<int> movable;
    for (const int host : m_plan.candidates()) {
        if (!m_plan.on(host) || !m_detector.overloaded(host))
            continue;
        m_wasOverloaded[host] = 1;
        movable.clear();
        std::ranges::copy_if(m_plan.vmsOn(host), std::back_inserter(movable),
                             [&](int vm) { return m_plan.movable(vm); });
        for (bool over = true; over && !movable.empty(); over = m_detector.overloaded(host)) {
            m_progress.throwIfCancelled();
            const int vm = leaving.emplace_back(selectVm(m_selection, movable, m_plan, m_random));
            std::erase(movable, vm);
            lift(vm);
        }
    }
    return leaving;
}

void Consolidator::emptyHosts()
{
    std::vector<std::pair<double, int>> order;
    double mostRam = 0;
    for (const int host : m_plan.candidates()) {
        if (!m_plan.on(host) || m_wasOverloaded[host])
            continue;
        order.emplace_back(m_plan.demandOn(host) / m_plan.capacity(host), host);
        mostRam = std::max(mostRam, m_plan.ramLeft(host));
    }
    std::ranges::sort(order);
    // Where RAM is short, most hosts hold a VM that fits on no other, and this spares the search.
    const auto mayLeave = [&](int vm) { return m_plan.ramOf(vm) <= mostRam && m_plan.movable(vm); };
    for (const auto& [utilisation, host] : order) {
        if (!m_received[host] && std::ranges::all_of(m_plan.vmsOn(host), mayLeave))
            tryToEmpty(host);
    }
}

void Consolidator::tryToEmpty(int host)
{
    std::vector<int> vms = m_plan.vmsOn(host);
    sortByFallingDemand(vms);
    std::vector<int> targets;
    for (const int vm : vms) {
        const int target = cheapestHost(vm, false);
        if (target == kNone) {
            for (const int moved : std::span(vms).first(targets.size())) {
                lift(moved);
                put(moved, host);
            }
            return;
        }
        lift(vm);
        put(vm, targets.emplace_back(target));
    }
    for (const int target : targets)
        m_received[target] = 1;
}

/// Of equals, the first.
int Consolidator::cheapestHost(int vm, bool mayWake)
{
    constexpr double tieWatts = 1e-9;
    m_progress.throwIfCancelled();
    m_detector.offer(vm);
    const double demand = m_plan.demandOf(vm);
    int best = kNone;
    double least = kInfinity;
    for (const int host : m_plan.candidates()) {
        if (m_plan.demandOn(host) + demand > m_detector.ceiling(host) || m_plan.ramOf(vm) > m_plan.ramLeft(host) ||
            m_wasOverloaded[host] || !(mayWake || m_plan.on(host)))
            continue;
        const double growth = m_plan.growth(host, demand);
        if (growth < least - tieWatts && !m_detector.overloadedByOffer(host) && m_plan.canTake(host, vm)) {
            best = host;
            least = growth;
        }
    }
    return best;
}

void Consolidator::sortByFallingDemand(std::vector<int>& vms) const
{
    std::ranges::sort(vms, {}, [&](int vm) { return std::pair(-m_plan.demandOf(vm), vm); });
}

void Consolidator::lift(int vm)
{
    m_detector.changed(m_plan.lift(vm), vm, -1);
}

void Consolidator::put(int vm, int host)
{
    m_plan.put(vm, host);
    m_detector.changed(host, vm, 1);
}

} // namespace cloudloom
