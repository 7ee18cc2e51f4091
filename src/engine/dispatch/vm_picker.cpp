#include "engine/dispatch/vm_picker.h"

#include "engine/base/random.h"

#include <numeric>
#include <span>

namespace cloudloom {

/// One task's search for a VM.
struct VmPicker::Search {
    const VmPicker& picker;
    int task;
    int cores;
    const Cloud& cloud;
    const Filter& allowed;

    bool takes(int vm) const
    {
        return picker.m_offered[vm] >= cores && cloud.hasRoom(task, vm) && (!allowed || allowed(vm));
    }

    /// The first place from `from` on whose VM takes the task, or kNone.
    int next(int from) const
    {
        int place = picker.m_free.first(cores, from);
        while (place != kNone && !takes(picker.m_order[place]))
            place = picker.m_free.first(cores, place + 1);
        return place;
    }
};

VmPicker::VmPicker(const Beliefs& beliefs, const ExpectedTimes& times, Pick pick, Random& random, Among among)
    : m_beliefs(beliefs),
      m_times(times),
      m_pick(pick),
      m_random(random),
      m_among(among),
      m_order(beliefs.vmCount()),
      m_placeOf(beliefs.vmCount()),
      m_offered(beliefs.vmCount()),
      m_free(beliefs.vmCount())
{
    std::iota(m_order.begin(), m_order.end(), 0);
    if (pick == Pick::Fastest) {
        std::vector<double> topSpeeds(beliefs.vmCount());
        for (const int vm : m_order)
            topSpeeds[beliefs.networkClassOf(vm)] =
                std::max(topSpeeds[beliefs.networkClassOf(vm)], beliefs.vm(vm).mips);
        std::ranges::stable_sort(m_order, {}, [&](int vm) {
            return std::tuple(-topSpeeds[beliefs.networkClassOf(vm)], beliefs.networkClassOf(vm), -beliefs.vm(vm).mips);
        });
        for (int first = 0, last = 0; first < beliefs.vmCount(); first = last) {
            while (last < beliefs.vmCount() &&
                   beliefs.networkClassOf(m_order[last]) == beliefs.networkClassOf(m_order[first]))
                ++last;
            m_classAt.resize(last, {first, last});
        }
    }
    for (int place = 0; place < beliefs.vmCount(); ++place)
        m_placeOf[m_order[place]] = place;
}

void VmPicker::refresh(int vm, const Cloud& cloud)
{
    const double held = cloud.held(vm).cores;
    const bool offers = cloud.state(vm) == VmState::Up && (m_among == Among::AnyWithRoom || held == 0);
    m_offered[vm] = offers ? static_cast<int>(std::max(m_beliefs.vm(vm).capacity.cores - held, 0.0)) : 0;
    m_free.set(m_placeOf[vm], m_offered[vm]);
}

int VmPicker::pick(int task, const Cloud& cloud, const Filter& allowed) const
{
    const Search search{*this, task, m_beliefs.cores(task), cloud, allowed};
    if (search.cores > m_free.most())
        return kNone;
    if (const int pinned = m_beliefs.pinnedVm(task); pinned != kNone)
        return search.takes(pinned) ? pinned : kNone;
    if (m_pick == Pick::First)
        return search.next(0);
    return m_pick == Pick::Fastest ? pickFastest(search) : pickAtRandom(search);
}

int VmPicker::pickFastest(const Search& search) const
{
    const int task = search.task;
    int best = kNone;
    double least = kInfinity;
    const auto weigh = [&](int vm) {
        if (vm == kNone || vm == best || !search.takes(vm))
            return;
        const double seconds = m_times.seconds(task, vm, search.cloud);
        if (best == kNone || clearlyLess(seconds, least) || (vm < best && nearlyEqual(seconds, least))) {
            best = vm;
            least = seconds;
        }
    };
    if (m_beliefs.hasTabledTimes(task) || m_beliefs.estimatedSeconds(task, 0) == 0) {
        // A VM's speed says nothing about such a task.
        const std::span<const int> live = search.cloud.liveVms();
        for (auto vm = live.begin(); vm != live.end() && least > 0; ++vm)
            weigh(*vm);
        return best;
    }
    // Within a class, a VM can beat the fastest with room only by having data that that one lacks.
    std::vector<int> lacking;
    for (int place = search.next(0); place != kNone; place = search.next(m_classAt[place].last)) {
        if (clearlyLess(least, m_beliefs.estimatedSeconds(task, m_order[m_classAt[place].first])))
            break;
        const int vm = m_order[place];
        weigh(vm);
        weigh(m_times.slowestSender(task, vm));
        for (const int dataset : m_beliefs.reads(task)) {
            if (!search.cloud.holdsDataset(vm, dataset) && std::ranges::count(lacking, dataset) == 0)
                lacking.push_back(dataset);
        }
    }
    const auto weighHolder = [&](int vm) {
        if (m_offered[vm] < search.cores)
            return;
        // Its own speed alone rules most holders out.
        const double computing = m_beliefs.estimatedSeconds(task, vm);
        if (vm < best ? !clearlyLess(least, computing) : clearlyLess(computing, least))
            weigh(vm);
    };
    for (const int dataset : lacking) {
        std::ranges::for_each(m_beliefs.datasets()[dataset].replicas, weighHolder);
        std::ranges::for_each(m_times.readersOf(dataset), weighHolder);
    }
    return best;
}

/// Drawing from all VMs is quick where many have room, and listing those is quick where few have. It does both in
/// turn until one is done. Either way, each VM with room has the same chance.
int VmPicker::pickAtRandom(const Search& search) const
{
    std::vector<int> listed;
    for (int vm = search.next(0); vm != kNone; vm = search.next(vm + 1)) {
        listed.push_back(vm);
        if (const int drawn = m_random.below(m_beliefs.vmCount()); search.takes(drawn))
            return drawn;
    }
    return listed.empty() ? kNone : m_random.pick(listed);
}

} // namespace cloudloom
