#include "engine/loom/fleet_timetable.h"

#include <functional>

namespace cloudloom {

FleetTimetable::FleetTimetable(const VmOffers& offers)
    : m_offers(&offers),
      m_problem(&offers.problem()),
      m_edges(m_problem->graph().edges().data()),
      m_pricesData(m_problem->uses(Feature::DataPrices)),
      m_vmsLeft(offers.count()),
      m_senders(m_problem->taskCount()),
      m_times(m_problem->taskCount()),
      m_delays(m_problem->graph().edges().size()),
      m_tails(m_problem->taskCount()),
      m_dataTails(m_problem->taskCount()),
      m_machineTails(m_problem->taskCount()),
      m_latest(m_problem->taskCount())
{
}

void FleetTimetable::run(const FleetPlan& plan)
{
    begin(plan);
    for (const int task : plan.order)
        append(task, plan.machineOf[task]);
    finish(plan);
}

void FleetTimetable::begin(const FleetPlan& plan)
{
    m_machineCount = m_vmCount = 0;
    m_charges = m_responses = 0;
    m_leases.clear();
    for (int offer = 0; offer < m_offers->count(); ++offer)
        m_vmsLeft[offer] = static_cast<int>((*m_offers)[offer].vms.size());
    for (const FleetPlan::Machine& machine : plan.machines)
        addMachine(machine);
}

void FleetTimetable::addMachine(const FleetPlan::Machine& machine)
{
    if (m_machineCount == std::ssize(m_machines))
        m_machines.emplace_back();
    const VmOffer& offer = (*m_offers)[machine.offer];
    MachineState& state = m_machines[m_machineCount++];
    state.offer = &offer;
    state.offerIndex = machine.offer;
    state.release =
        m_offers->billsCount() && offer.spec->pricePerHour > 0 ? machine.release : FleetPlan::Release::Never;
    state.oneCore = offer.capacity.cores == 1;
    state.vm = m_vmCount++;
    state.lease = state.lastTask = kNone;
    state.notBefore = offer.spec->bootTime;
    state.held = {};
    state.running.clear();
    --m_vmsLeft[machine.offer];
}

/// The rule of timingOfEdges, which also notes each edge's delay for the passes backwards.
inline Timing FleetTimetable::edgesTo(int task, int vm, int networkClass)
{
    const bool pulled = m_offers->edgeData() == EdgeData::Pull;
    Timing timing{m_problem->task(task).arrival, 0};
    for (const Dependency& edge : m_offers->incoming(task)) {
        const Sender& sender = m_senders[edge.parent];
        // A product, since a branch here is hard to predict.
        const double seconds = static_cast<double>(sender.vm != vm) *
                               m_offers->transferSeconds(edge.size, sender.networkClass, networkClass);
        if (pulled)
            timing.duration = std::max(timing.duration, seconds);
        else
            m_delays[&edge - m_edges] = seconds;
        timing.ready = std::max(timing.ready, pulled ? sender.finish : sender.finish + seconds);
    }
    return timing;
}

Timing FleetTimetable::edgesOn(int task, int machine)
{
    return edgesTo(task, m_machines[machine].vm, m_machines[machine].offer->networkClass);
}

Timing FleetTimetable::edgesElsewhere(int task, int networkClass)
{
    return edgesTo(task, kNone, networkClass);
}

double FleetTimetable::dataPrice(int task, int vm, int networkClass) const
{
    double price = 0;
    for (const Dependency& edge : m_offers->incoming(task)) {
        if (const Sender& sender = m_senders[edge.parent]; sender.vm != vm)
            price += edge.size * m_offers->pricePerMB(sender.networkClass, networkClass);
    }
    return price;
}

double FleetTimetable::roomFrom(int task, int machine) const
{
    const MachineState& state = m_machines[machine];
    double time = state.notBefore;
    if (state.oneCore)
        return time;
    const Resources demand = m_problem->demand(task);
    Resources held = state.held;
    for (auto first = state.running.rbegin();
         first != state.running.rend() && !fitsWithin(held + demand, state.offer->capacity); ++first) {
        time = std::max(time, first->finish);
        held = released(held, m_problem->demand(first->task));
    }
    return time;
}

/// As roomFrom, and notes whose room the task takes.
double FleetTimetable::makeRoom(int task, MachineState& machine)
{
    const Resources demand = m_problem->demand(task);
    while (!fitsWithin(machine.held + demand, machine.offer->capacity)) {
        const Running first = machine.running.back();
        machine.running.pop_back();
        machine.notBefore = std::max(machine.notBefore, first.finish);
        machine.held = released(machine.held, m_problem->demand(first.task));
        m_times[first.task].waiter = task;
    }
    machine.held = machine.held + demand;
    return machine.notBefore;
}

/// Only then can a second lease cost less than keeping the first.
inline bool FleetTimetable::outlastsPayment(const MachineState& machine, double start) const
{
    const MachineLease& lease = m_leases[machine.lease];
    const Vm& spec = *machine.offer->spec;
    return machine.release != FleetPlan::Release::Never && start - lease.start > spec.billingPeriod &&
           start - spec.bootTime > lease.end && (machine.offer->leasedAgain || m_vmsLeft[machine.offerIndex] > 0) &&
           clearlyLess(lease.start + billedSeconds(spec, lease.end - lease.start), start);
}

double FleetTimetable::addedRent(int machine, double start, double finish) const
{
    const MachineState& state = m_machines[machine];
    if (state.lease == kNone || outlastsPayment(state, start))
        return state.offer->bill(finish - start);
    const MachineLease& lease = m_leases[state.lease];
    return state.offer->bill(std::max(finish, lease.end) - lease.start) - state.offer->bill(lease.end - lease.start);
}

/// Whether the machine is leased anew for the task. If so, `edges` becomes what they ask of the new VM.
bool FleetTimetable::releaseBefore(int task, MachineState& machine, Timing& edges)
{
    if (machine.offer->leasedAgain)
        return true;
    const Timing moved = edgesTo(task, kNone, machine.offer->networkClass);
    if (machine.release == FleetPlan::Release::IfNoDelay &&
        moved.finishIfFreeFrom(machine.notBefore) > edges.finishIfFreeFrom(machine.notBefore)) {
        // For the edges' delays.
        edgesTo(task, machine.vm, machine.offer->networkClass);
        return false;
    }
    edges = moved;
    machine.vm = m_vmCount++;
    --m_vmsLeft[machine.offerIndex];
    return true;
}

void FleetTimetable::append(int task, int machine)
{
    MachineState& state = m_machines[machine];
    const int networkClass = state.offer->networkClass;
    Timing edges = edgesTo(task, state.vm, networkClass);
    const double room = state.oneCore ? state.notBefore : makeRoom(task, state);
    const bool newLease = state.lease == kNone ||
                          (outlastsPayment(state, edges.startIfFreeFrom(room)) && releaseBefore(task, state, edges));
    const double start = edges.startIfFreeFrom(room);
    const double duration = edges.duration + m_offers->seconds(task, state.offerIndex);
    const double finish = start + duration;
    if (newLease) {
        m_leases.push_back({machine, task, state.lease, start, finish});
        state.lease = static_cast<int>(m_leases.size()) - 1;
    }
    MachineLease& lease = m_leases[state.lease];
    lease.end = std::max(lease.end, finish);
    lease.taskSeconds += duration;
    m_senders[task] = {finish, state.vm, networkClass};
    m_times[task] = {room, start, duration, state.lease, kNone, kNone};
    if (state.lastTask != kNone)
        m_times[state.lastTask].*(state.oneCore ? &TaskTimes::waiter : &TaskTimes::next) = task;
    state.lastTask = task;
    state.notBefore = state.oneCore ? finish : start;
    if (!state.oneCore)
        state.running.insert(std::ranges::lower_bound(state.running, finish, std::greater(), &Running::finish),
                             {finish, task});
    m_responses += finish - m_problem->task(task).arrival;
    m_charges += m_offers->charge(task, state.offerIndex);
    if (m_pricesData)
        m_charges += dataPrice(task, state.vm, networkClass);
}

void FleetTimetable::finish(const FleetPlan& plan)
{
    m_outcome = {.meanResponse = m_responses / m_problem->taskCount()};
    m_holds = false;
    double rent = 0;
    bool paysForWaiting = false;
    for (const MachineLease& lease : m_leases) {
        const VmOffer& offer = offerOf(lease);
        const double length = lease.end - lease.start;
        const double bill = offer.bill(length);
        rent += bill;
        m_outcome.makespan = std::max(m_outcome.makespan, lease.end);
        paysForWaiting = paysForWaiting || (length + offer.spec->bootTime > offer.spec->billingPeriod &&
                                            clearlyLess(offer.bill(lease.taskSeconds / offer.capacity.cores), bill));
    }
    m_outcome.cost = rent + m_charges;
    if (paysForWaiting && m_offers->billsCount())
        holdBack(plan, rent);
}

/// Starts every task as late as the end of its lease allows, which can only shorten leases, and keeps that if it pays.
void FleetTimetable::holdBack(const FleetPlan& plan, double rent)
{
    // A task's latest finish until its turn comes, and then its latest start.
    std::ranges::fill(m_latest, m_outcome.makespan);
    double delaySum = 0;
    for (auto place = plan.order.rbegin(); place != plan.order.rend(); ++place) {
        const int task = *place;
        const TaskTimes& times = m_times[task];
        MachineLease& lease = m_leases[times.lease];
        const FleetPlan::Hold hold = plan.machines[lease.machine].hold;
        double finish = hold == FleetPlan::Hold::Never ? finishOf(task) : m_latest[task];
        if (hold != FleetPlan::Hold::WithinMakespan || m_machines[lease.machine].lease != times.lease)
            finish = std::min(finish, lease.end);
        if (times.waiter != kNone)
            finish = std::min(finish, m_latest[times.waiter]);
        double start = finish - times.duration;
        if (times.next != kNone)
            start = std::min(start, m_latest[times.next]);
        lease.heldStart = m_latest[task] = start = clearlyLess(times.start, start) ? start : times.start;
        lease.heldEnd = std::max(lease.heldEnd, start + times.duration);
        delaySum += start - times.start;
        for (const Dependency& edge : m_offers->incoming(task))
            m_latest[edge.parent] = std::min(m_latest[edge.parent], start - m_delays[&edge - m_edges]);
    }
    double heldRent = 0;
    for (const MachineLease& lease : m_leases)
        heldRent += offerOf(lease).bill(lease.heldEnd - lease.heldStart);
    if (!clearlyLess(heldRent, rent))
        return;
    Outcome held = m_outcome;
    held.cost = heldRent + m_charges;
    held.meanResponse += delaySum / m_problem->taskCount();
    if (m_offers->objective().score(m_outcome).beats(m_offers->objective().score(held)))
        return;
    m_outcome = held;
    m_holds = true;
    for (MachineLease& lease : m_leases) {
        lease.start = lease.heldStart;
        lease.end = lease.heldEnd;
    }
}

double FleetTimetable::costWhenDue(const FleetPlan& plan) const
{
    double cost = m_outcome.cost;
    for (const MachineLease& lease : m_leases) {
        if (const double due = plan.machines[lease.machine].due; lease.end > due)
            cost -= offerOf(lease).bill(lease.end - lease.start) - offerOf(lease).bill(lease.lengthUntil(due));
    }
    return cost;
}

double FleetTimetable::smoothRent() const
{
    double rent = 0;
    for (const MachineLease& lease : m_leases) {
        const Vm& spec = *offerOf(lease).spec;
        const double length = lease.end - lease.start;
        const double billed = billedSeconds(spec, length);
        const double unused = spec.billingPeriod > 0 ? (billed - spec.bootTime - length) / spec.billingPeriod : 0;
        rent += rentOf(spec, billed - spec.billingPeriod * (1 - std::sqrt(std::max(1 - unused, 0.0))));
    }
    return rent;
}

Plan FleetTimetable::planFor(const FleetPlan& plan) const
{
    Plan result{std::vector<int>(plan.order.size()), makeOrder(plan.order)};
    std::vector<int> taken(m_offers->count());
    std::vector<int> vmOfLease;
    vmOfLease.reserve(m_leases.size());
    for (const MachineLease& lease : m_leases) {
        const int offer = m_machines[lease.machine].offerIndex;
        const bool sameVm = lease.earlier != kNone && offerOf(lease).leasedAgain;
        vmOfLease.push_back(sameVm ? vmOfLease[lease.earlier] : offerOf(lease).vms[taken[offer]++]);
    }
    for (const MachineLease& lease : m_leases) {
        const VmOffer& offer = offerOf(lease);
        if (lease.earlier != kNone && (offer.leasedAgain || taken[m_machines[lease.machine].offerIndex] > offer.atOnce))
            result.successions.push_back({lease.firstTask, m_leases[lease.earlier].firstTask});
    }
    result.notBefore.resize(m_holds ? plan.order.size() : 0);
    for (const int task : plan.order) {
        const int lease = m_times[task].lease;
        result.vmOf[task] = vmOfLease[lease];
        if (m_holds && m_leases[lease].start > startOf(task))
            result.notBefore[task] = m_leases[lease].start;
    }
    return result;
}

void FleetTimetable::findTails(const FleetPlan& plan, double horizon)
{
    std::ranges::fill(m_dataTails, 0.0);
    for (auto place = plan.order.rbegin(); place != plan.order.rend(); ++place) {
        const int task = *place;
        const TaskTimes& times = m_times[task];
        m_machineTails[task] = times.waiter != kNone ? m_tails[times.waiter]
                                                     : std::max(horizon - plan.machines[plan.machineOf[task]].due, 0.0);
        double tail = times.duration + std::max(m_dataTails[task], machineTailOf(task));
        if (times.next != kNone)
            tail = std::max(tail, m_tails[times.next]);
        m_tails[task] = tail;
        for (const Dependency& edge : m_offers->incoming(task))
            m_dataTails[edge.parent] = std::max(m_dataTails[edge.parent], tail + m_delays[&edge - m_edges]);
    }
}

void FleetTimetable::sortOrder(FleetPlan& plan, double lateShare) const
{
    std::ranges::stable_sort(plan.order, {},
                             [&](int task) { return (1 - lateShare) * startOf(task) - lateShare * tailOf(task); });
}

Plan planOfFleet(const VmOffers& offers, const FleetPlan& plan)
{
    FleetTimetable times(offers);
    times.run(plan);
    return times.planFor(plan);
}

} // namespace cloudloom
