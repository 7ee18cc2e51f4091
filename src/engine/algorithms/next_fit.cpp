#include "engine/algorithms/online.h"
#include "engine/dispatch/idle_vms.h"
#include "engine/dispatch/waiting_tasks.h"

namespace cloudloom {
namespace {

enum class Tenancy { Shared, OnePerVm };

class NextFit final : public Dispatcher {
public:
    NextFit(const DispatchContext& context, Tenancy tenancy)
        : m_beliefs(context.beliefs), m_tenancy(tenancy), m_waiting(m_beliefs)
    {
        for (int vm = 0; vm < m_beliefs.vmCount(); ++vm) {
            if (m_beliefs.vm(vm).onDemand())
                m_off.push_back(vm);
            else if (m_beliefs.vm(vm).spec->bootTime > 0)
                m_booting.try_emplace(vm);
        }
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        m_idle.update(events, cloud, m_beliefs.vmCount());
        for (const int vm : events.failed) {
            for (const int task : takePromised(vm))
                m_waiting.add(task);
        }
        if (events.repaired || !events.failed.empty())
            listOffVms(cloud);
        for (const int vm : events.booted) {
            for (const int task : takePromised(vm))
                start(task, vm, cloud);
        }
        for (const int task : events.runnable)
            m_waiting.add(task);
        m_waiting.serve([&](int task) { return deploy(task, cloud); },
                        [&] { return cloud.mostFreeCores() == 0 && m_booting.empty() && m_off.empty(); });
    }

private:
    /// The requests that wait for a VM to boot.
    struct Promise {
        std::vector<int> tasks;
        Resources held;
    };

    std::vector<int> takePromised(int vm)
    {
        const auto promise = m_booting.extract(vm);
        return promise ? promise.mapped().tasks : std::vector<int>();
    }

    void listOffVms(const Cloud& cloud)
    {
        m_off.clear();
        for (int vm = 0; vm < m_beliefs.vmCount(); ++vm) {
            if (cloud.state(vm) == VmState::Off)
                m_off.push_back(vm);
        }
    }

    bool deploy(int task, Cloud& cloud)
    {
        int vm = runningVmFor(task, cloud);
        if (vm == kNone)
            vm = bootingVmFor(task);
        if (vm == kNone)
            vm = bootVmFor(task, cloud);
        if (vm == kNone)
            return false;
        m_turn = vm + 1;
        if (cloud.state(vm) == VmState::Up) {
            start(task, vm, cloud);
        } else {
            Promise& promise = m_booting[vm];
            promise.tasks.push_back(task);
            promise.held = promise.held + m_beliefs.demand(task);
        }
        return true;
    }

    void start(int task, int vm, Cloud& cloud)
    {
        m_idle.remove(vm);
        cloud.apply(StartTask{task, vm});
    }

    int runningVmFor(int task, const Cloud& cloud)
    {
        if (m_tenancy == Tenancy::OnePerVm)
            return m_idle.take(task, m_turn, cloud);
        const int vm = cloud.firstWithRoom(task, m_turn);
        return vm != kNone ? vm : cloud.firstWithRoom(task, 0);
    }

    int bootingVmFor(int task) const
    {
        for (const auto& [vm, promise] : m_booting) {
            if ((m_tenancy == Tenancy::Shared || promise.tasks.empty()) && m_beliefs.fits(task, vm) &&
                fitsWithin(promise.held + m_beliefs.demand(task), m_beliefs.vm(vm).capacity))
                return vm;
        }
        return kNone;
    }

    int bootVmFor(int task, Cloud& cloud)
    {
        for (auto next = m_off.begin(); next != m_off.end();) {
            const int vm = *next;
            if (!m_beliefs.fits(task, vm)) {
                ++next;
                continue;
            }
            // None is released, so a VM that is declined now will be until something fails or is repaired.
            next = m_off.erase(next);
            if (cloud.apply(BootVm{vm}))
                return vm;
        }
        return kNone;
    }

    const Beliefs& m_beliefs;
    Tenancy m_tenancy;
    WaitingTasks m_waiting;
    IdleVms m_idle;
    std::map<int, Promise> m_booting;
    std::list<int> m_off;
    int m_turn = 0;
};

} // namespace

Algorithm slaNextFitAlgorithm()
{
    return {.id = "sla-next-fit",
            .name = Text::tr("SLA next fit"),
            .family = Family::Placement,
            .kind = AlgorithmKind::Dispatcher,
            .summary = Text::tr(
                "Gives each request to the next VM in turn that has enough free resources. If there is none, it starts "
                "an on-demand VM. It is good for streams of requests on a pool of VMs that may grow."),
            .source = "After Emeakaroha, Brandic, Maurer and Breskovic 2011",
            .leasing = Leasing::OwnRules,
            .solve = online<NextFit, Tenancy::Shared>};
}

Algorithm onePerVmAlgorithm()
{
    return {.id = "one-per-vm",
            .name = Text::tr("One request per VM"),
            .family = Family::Placement,
            .kind = AlgorithmKind::Dispatcher,
            .summary = Text::tr("Gives each request its own VM, and starts an on-demand VM if none is idle. As a "
                                "baseline, it shows how much is saved by sharing VMs."),
            .source = "After Emeakaroha, Brandic, Maurer and Breskovic 2011",
            .leasing = Leasing::OwnRules,
            .solve = online<NextFit, Tenancy::OnePerVm>};
}

} // namespace cloudloom
