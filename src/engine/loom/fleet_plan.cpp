#include "engine/loom/fleet_plan.h"

#include "engine/simulation/simulator.h"

namespace cloudloom {

bool FleetPlan::mayAdd(const VmOffers& offers, int offer) const
{
    return machineCount() < offers[offer].atOnce ||
           std::ranges::count(machines, offer, &Machine::offer) < offers[offer].atOnce;
}

int FleetPlan::add(int offer)
{
    machines.push_back({offer});
    return machineCount() - 1;
}

void FleetPlan::dropUnusedMachines()
{
    std::vector<int> numbers(machines.size(), kNone);
    for (const int machine : machineOf)
        numbers[machine] = machine;
    int kept = 0;
    for (int& number : numbers) {
        if (number != kNone) {
            machines[kept] = machines[number];
            number = kept++;
        }
    }
    if (kept == machineCount())
        return;
    machines.resize(kept);
    for (int& machine : machineOf)
        machine = numbers[machine];
}

FleetPlan fleetPlanLike(const VmOffers& offers, const Plan& plan, Progress& progress)
{
    const Problem& problem = offers.problem();
    const Schedule schedule = simulate(problem, plan, progress);
    FleetPlan fleet{.machineOf = plan.vmOf, .order = plan.order ? *plan.order : problem.graph().topologicalOrder()};
    std::ranges::stable_sort(fleet.order, {}, [&](int task) { return schedule.tasks[task].start; });
    std::vector<double> lastFinish(problem.vmCount());
    for (const Attempt& ran : schedule.tasks)
        lastFinish[ran.vm] = std::max(lastFinish[ran.vm], ran.finish);

    // At an offer's limit, a VM continues the machine that is free first.
    std::vector<std::set<std::pair<double, int>>> byEnd(offers.count());
    std::vector<int> machineOfVm(problem.vmCount(), kNone);
    for (const int task : fleet.order) {
        const int vm = plan.vmOf[task];
        if (machineOfVm[vm] == kNone) {
            const int offer = offers.offerOf(vm);
            auto& machines = byEnd[offer];
            machineOfVm[vm] = std::ssize(machines) < offers[offer].atOnce
                                  ? fleet.add(offer)
                                  : machines.extract(machines.begin()).value().second;
            machines.emplace(lastFinish[vm], machineOfVm[vm]);
        }
        fleet.machineOf[task] = machineOfVm[vm];
    }
    return fleet;
}

} // namespace cloudloom
