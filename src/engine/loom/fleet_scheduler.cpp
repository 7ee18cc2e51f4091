#include "engine/loom/fleet_scheduler.h"

namespace cloudloom {

FleetScheduler::FleetScheduler(const VmOffers& offers) : m_offers(offers), m_times(offers) {}

void FleetScheduler::byEarliestFinish(FleetPlan& plan, std::span<const double> until, const Progress& stop)
{
    begin(plan, until, 0);
    for (const int task : plan.order) {
        stop.throwIfCancelled(task);
        beginTask(task, 0);
        weighMachines();
        placeTask();
    }
    plan.dropUnusedMachines();
}

void FleetScheduler::byLeastCost(FleetPlan& plan, std::span<const double> rests, double horizon, const Progress& stop)
{
    begin(plan, {}, horizon);
    for (const int task : plan.order) {
        stop.throwIfCancelled(task);
        beginTask(task, rests[task]);
        weighMachines();
        weighNewMachines(0);
        placeTask();
    }
    plan.dropUnusedMachines();
}

void FleetScheduler::repair(FleetPlan& plan, const FleetTimetable& times, std::span<const double> until, double horizon,
                            int firstNew, const Progress& stop)
{
    begin(plan, until, horizon);
    for (auto task = plan.order.rbegin(); task != plan.order.rend(); ++task) {
        const int machine = plan.machineOf[*task];
        const bool oneCore = m_offers[plan.machines[machine].offer].capacity.cores == 1;
        m_tails[machine] = oneCore ? times.tailOf(*task) : times.machineTailOf(*task);
    }
    for (const int task : plan.order) {
        stop.throwIfCancelled(task);
        const int home = plan.machineOf[task];
        m_tails[home] = times.machineTailOf(task);
        beginTask(task, times.dataTailOf(task));
        weigh(home);
        if (m_best.overrun > 0 || m_best.lateness > 0) {
            weighMachines();
            weighNewMachines(firstNew);
        }
        placeTask();
    }
    plan.dropUnusedMachines();
}

void FleetScheduler::begin(FleetPlan& plan, std::span<const double> until, double horizon)
{
    m_plan = &plan;
    m_horizon = horizon * (1 + kTolerance / 2);
    m_until.assign(until.begin(), until.end());
    m_until.resize(plan.machines.size(), kInfinity);
    m_tails.assign(plan.machines.size(), 0);
    m_hasParentOf.assign(plan.machines.size(), kNone);
    m_elsewhere.assign(m_offers.networkClassCount(), {kNone, {}});
    m_machineCounts.assign(m_offers.count(), 0);
    for (const FleetPlan::Machine& machine : plan.machines)
        ++m_machineCounts[machine.offer];
    m_lastUnused.assign(m_offers.count(), {kNone, 0});
    m_nextMachine = 0;
    plan.machineOf.resize(plan.order.size());
    m_times.begin(plan);
}

void FleetScheduler::beginTask(int task, double rest)
{
    m_task = task;
    m_rest = rest;
    m_best = {};
    m_parentsDone = m_offers.problem().task(task).arrival;
    for (const Dependency& edge : m_offers.incoming(task)) {
        m_parentsDone = std::max(m_parentsDone, m_times.finishOf(edge.parent));
        m_hasParentOf[m_plan->machineOf[edge.parent]] = task;
    }
}

void FleetScheduler::weighMachines()
{
    // Of a larger fleet, each task looks at so many machines in turn, and at its parents'.
    constexpr int most = 512;
    const int machines = m_plan->machineCount();
    if (machines <= most) {
        for (int machine = 0; machine < machines; ++machine)
            weigh(machine);
        return;
    }
    const auto parents = m_offers.incoming(m_task);
    for (const Dependency& edge : parents.first(std::min<std::size_t>(parents.size(), 8)))
        weigh(m_plan->machineOf[edge.parent]);
    for (int seen = 0; seen < machines && (seen < most || m_best.offer == kNone); ++seen) {
        m_nextMachine = (m_nextMachine + 1) % machines;
        weigh(m_nextMachine);
    }
}

const Timing& FleetScheduler::edgesElsewhere(int networkClass)
{
    auto& [task, timing] = m_elsewhere[networkClass];
    if (std::exchange(task, m_task) != m_task)
        timing = m_times.edgesElsewhere(m_task, networkClass);
    return timing;
}

void FleetScheduler::weigh(int machine)
{
    ++m_weighed;
    const int offer = m_plan->machines[machine].offer;
    const double seconds = m_offers.seconds(m_task, offer);
    if (seconds == kInfinity)
        return;
    // Machines that have no task yet, and none to come, are alike within an offer.
    if (!m_times.inUse(machine) && m_tails[machine] == 0 &&
        std::exchange(m_lastUnused[offer], {m_task, m_until[machine]}) == std::pair(m_task, m_until[machine]))
        return;
    const double room = m_times.roomFrom(m_task, machine);
    const double rest = std::max(m_rest, m_tails[machine]);
    if (m_best.overrun == 0 && std::max(room, m_parentsDone) + seconds + rest - m_horizon > m_best.lateness)
        return;
    const Timing edges = m_hasParentOf[machine] == m_task ? m_times.edgesOn(m_task, machine)
                                                          : edgesElsewhere(m_offers[offer].networkClass);
    const double start = edges.startIfFreeFrom(room);
    const double finish = start + edges.duration + seconds;
    const double path = finish + rest;
    Choice choice{std::max(finish - m_until[machine], 0.0),
                  std::max(path - m_horizon, 0.0),
                  0,
                  path,
                  start - room,
                  machine,
                  offer};
    if (m_best.rank() < choice.rank())
        return;
    m_weighed += 4;
    choice.cost = m_times.addedRent(machine, start, finish) + m_offers.charge(m_task, offer);
    if (choice.rank() < m_best.rank())
        m_best = choice;
}

void FleetScheduler::weighNewMachines(int firstOffer)
{
    for (int offer = firstOffer; offer < m_offers.count(); ++offer) {
        const VmOffer& vms = m_offers[offer];
        if (!m_offers.fits(m_task, offer) || m_machineCounts[offer] == vms.atOnce)
            continue;
        m_weighed += 4;
        const Timing& edges = edgesElsewhere(vms.networkClass);
        const double duration = edges.duration + m_offers.seconds(m_task, offer);
        const double path = edges.startIfFreeFrom(vms.spec->bootTime) + duration + m_rest;
        const Choice choice{0,
                            std::max(path - m_horizon, 0.0),
                            vms.bill(duration) + m_offers.charge(m_task, offer),
                            path,
                            kInfinity,
                            kNone,
                            offer};
        if (choice.rank() < m_best.rank())
            m_best = choice;
    }
}

void FleetScheduler::placeTask()
{
    if (m_best.offer == kNone)
        weighNewMachines(0);
    if (m_best.machine == kNone) {
        m_best.machine = m_plan->add(m_best.offer);
        ++m_machineCounts[m_best.offer];
        m_times.addMachine(m_plan->machines.back());
        m_until.push_back(kInfinity);
        m_tails.push_back(0);
        m_hasParentOf.push_back(kNone);
    }
    m_plan->machineOf[m_task] = m_best.machine;
    m_times.append(m_task, m_best.machine);
}

} // namespace cloudloom
