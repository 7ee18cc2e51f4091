#include "engine/loom/fleet_moves.h"

#include "engine/loom/fleet_changes.h"

#include <numeric>

namespace cloudloom {

FleetMoves::FleetMoves(const VmOffers& offers, Random& random)
    : m_offers(offers),

      m_random(random),
      m_tasks(offers.problem().taskCount()),
      m_placeOf(m_tasks),
      m_places(m_tasks)
{
}

void FleetMoves::lookAt(const FleetPlan& plan, const FleetTimetable& times, double horizon)
{
    m_plan = &plan;
    m_times = &times;
    m_lateTasks.clear();
    m_firstOf.assign(plan.machines.size() + 1, 0);
    for (int task = 0; task < m_tasks; ++task) {
        ++m_firstOf[plan.machineOf[task]];
        if (times.pathThrough(task) > horizon)
            m_lateTasks.push_back(task);
    }
    std::partial_sum(m_firstOf.begin(), m_firstOf.end(), m_firstOf.begin());
    for (int place = m_tasks - 1; place >= 0; --place) {
        const int task = plan.order[place];
        m_placeOf[task] = place;
        m_places[--m_firstOf[plan.machineOf[task]]] = place;
    }
}

bool FleetMoves::propose(FleetPlan& trial, const Weights& weights, double allowance)
{
    m_weights = weights;
    // The other moves are scored unseen, which is dear on a large plan.
    if (!m_random.chance(std::min(0.3, 5.0 / m_tasks + 0.005)))
        return moveTask(trial, allowance);
    trial = *m_plan;
    const int kind = m_random.below(100);
    const bool changed = kind < 30   ? shiftTask(trial)
                         : kind < 50 ? moveWithKin(trial)
                         : kind < 80 ? moveStretch(trial)
                                     : changeMachine(trial);
    if (changed)
        trial.dropUnusedMachines();
    return changed;
}

int FleetMoves::someTask()
{
    return !m_lateTasks.empty() && m_random.chance(0.9) ? m_random.pick(m_lateTasks) : m_random.below(m_tasks);
}

/// A parent or a child, or any task if it has none.
int FleetMoves::kinOf(int task)
{
    const auto parents = m_offers.incoming(task);
    const auto children = m_offers.outgoing(task);
    if (parents.empty() && children.empty())
        return m_random.below(m_tasks);
    const auto index = static_cast<std::size_t>(m_random.below(static_cast<int>(parents.size() + children.size())));
    return index < parents.size() ? parents[index].parent : children[index - parents.size()].child;
}

/// From `first` to `last`, at a distance of any scale.
int FleetMoves::placeNear(int place, int first, int last)
{
    const int reach = 1 + ((last - first) >> m_random.below(4));
    place = std::clamp(place, first, last);
    return m_random.between(std::max(first, place - reach), std::min(last, place + reach));
}

FleetMoves::Fit FleetMoves::fitOn(int task, int machine, int offer)
{
    const int networkClass = m_offers[offer].networkClass;
    const auto secondsWith = [&](int kin, double megabytes) {
        const int home = m_plan->machineOf[kin];
        return home == machine ? 0
                               : m_offers.transferSeconds(
                                     megabytes, m_offers[m_plan->machines[home].offer].networkClass, networkClass);
    };
    const bool pulled = m_offers.edgeData() == EdgeData::Pull;
    Fit fit{std::max(m_offers.problem().task(task).arrival, m_offers[offer].spec->bootTime), 0, 0, -1, m_tasks};
    for (const Dependency& edge : m_offers.incoming(task)) {
        const double seconds = secondsWith(edge.parent, edge.size);
        fit.ready = std::max(fit.ready, m_times->finishOf(edge.parent) + (pulled ? 0 : seconds));
        fit.duration = pulled ? std::max(fit.duration, seconds) : 0;
        fit.after = std::max(fit.after, m_placeOf[edge.parent]);
    }
    fit.duration += m_offers.seconds(task, offer);
    for (const Dependency& edge : m_offers.outgoing(task)) {
        const double delay = pulled ? 0 : secondsWith(edge.child, edge.size);
        fit.dataTail = std::max(fit.dataTail, delay + m_times->tailOf(edge.child));
        fit.before = std::min(fit.before, m_placeOf[edge.child]);
    }
    m_weighed += 10 + std::ssize(m_offers.incoming(task)) + std::ssize(m_offers.outgoing(task));
    return fit;
}

/// As if rent were paid by the second of use.
double FleetMoves::costOf(int task, int offer, double duration) const
{
    return m_weights.cost * (m_offers[offer].rentPerCoreSecond() * duration + m_offers.charge(task, offer));
}

std::span<const int> FleetMoves::placesOn(int machine) const
{
    return {m_places.data() + m_firstOf[machine], m_places.data() + m_firstOf[machine + 1]};
}

/// Of the tasks before and after it on its machine, or just outside the order.
std::pair<int, int> FleetMoves::placesAround(int task) const
{
    const std::span<const int> places = placesOn(m_plan->machineOf[task]);
    const auto own = std::ranges::lower_bound(places, m_placeOf[task]);
    return {own == places.begin() ? -1 : own[-1], own + 1 == places.end() ? m_tasks : own[1]};
}

bool FleetMoves::moveTask(FleetPlan& trial, double allowance)
{
    const int task = someTask();
    const int home = m_plan->machineOf[task];
    const int homeOffer = m_plan->machines[home].offer;
    const bool alone = placesOn(home).size() == 1;
    const double duration = m_times->finishOf(task) - m_times->startOf(task);
    const double relief =
        m_weights.lateness *
            (lateness(m_times->pathThrough(task)) - lateness(m_times->roomOf(task) + m_times->machineTailOf(task))) +
        (alone ? m_weights.cost * m_offers[homeOffer].bill(duration) : costOf(task, homeOffer, duration));
    Move best;
    if (m_random.chance(0.1))
        weighNewMachine(task, relief, best);
    const std::int64_t end = m_weighed + m_random.between(1, 20 + 3 * std::min(m_tasks, 2000));
    while (m_weighed < end) {
        m_weighed += 4;
        const int machine =
            m_random.chance(0.2) ? m_plan->machineOf[kinOf(task)] : m_random.below(m_plan->machineCount());
        const int offer = m_plan->machines[machine].offer;
        if (machine == home || !m_offers.fits(task, offer))
            continue;
        const Fit fit = fitOn(task, machine, offer);
        const int place = placeNear(m_placeOf[task], fit.after + 1, fit.before);
        weighInsertion(task, fit, machine, place, relief, best);
    }
    // The estimate knows nothing of billing periods, so now and then it is overruled.
    if (best.offer == kNone || (best.rise > allowance && !m_random.chance(std::min(0.1, 1.0 / m_tasks))))
        return false;
    trial = *m_plan;
    trial.machineOf[task] = best.machine != kNone ? best.machine : trial.add(best.offer);
    reorder(trial, task, best.place);
    if (best.other != kNone) {
        trial.machineOf[best.other] = home;
        reorder(trial, best.other, best.otherPlace, task);
    } else if (alone) {
        trial.dropUnusedMachines();
    }
    return true;
}

/// And a swap with the task on either side.
void FleetMoves::weighInsertion(int task, const Fit& fit, int machine, int place, double relief, Move& best)
{
    const int offer = m_plan->machines[machine].offer;
    const std::span<const int> places = placesOn(machine);
    const auto behind = std::ranges::lower_bound(places, place);
    const int next = behind == places.end() ? kNone : m_plan->order[*behind];
    const int previous = behind == places.begin() ? kNone : m_plan->order[behind[-1]];
    const bool oneCore = m_offers[offer].capacity.cores == 1;
    const double room = next != kNone ? m_times->roomOf(next)
                        : oneCore     ? m_times->finishOf(previous)
                                      : m_times->startOf(previous);
    const double tail = next == kNone ? m_times->machineTailOf(previous)
                        : oneCore     ? m_times->tailOf(next)
                                      : m_times->machineTailOf(next);
    const double rise = m_weights.lateness * (lateness(fit.path(room, tail)) - lateness(room + tail)) +
                        costOf(task, offer, fit.duration) - relief;
    if (rise < best.rise)
        best = {rise, machine, offer, place};
    const int other = next == kNone || (previous != kNone && m_random.chance(0.5)) ? previous : next;
    weighSwap(task, fit, other, best);
}

void FleetMoves::weighSwap(int task, const Fit& fit, int other, Move& best)
{
    const int home = m_plan->machineOf[task];
    const int homeOffer = m_plan->machines[home].offer;
    if (!m_offers.fits(other, homeOffer) || m_placeOf[other] <= fit.after || m_placeOf[other] >= fit.before)
        return;
    const int machine = m_plan->machineOf[other];
    const int offer = m_plan->machines[machine].offer;
    const Fit back = fitOn(other, home, homeOffer);
    const int place = std::clamp(m_placeOf[task], back.after + 1, back.before);
    if (place != m_placeOf[task]) {
        const auto [previous, next] = placesAround(task);
        if (place <= previous || place > next)
            return;
    }
    const auto riseOf = [&](int comer, const Fit& comerFit, int leaver, int onOffer) {
        const double path = comerFit.path(m_times->roomOf(leaver), m_times->machineTailOf(leaver));
        return m_weights.lateness * (lateness(path) - lateness(m_times->pathThrough(leaver))) +
               costOf(comer, onOffer, comerFit.duration) -
               costOf(leaver, onOffer, m_times->finishOf(leaver) - m_times->startOf(leaver));
    };
    if (const double rise = riseOf(task, fit, other, offer) + riseOf(other, back, task, homeOffer); rise < best.rise)
        best = {rise, machine, offer, m_placeOf[other], other, place};
}

void FleetMoves::weighNewMachine(int task, double relief, Move& best)
{
    const int homeOffer = m_plan->machines[m_plan->machineOf[task]].offer;
    const int offer = m_random.chance(0.3) ? homeOffer : offerNear(m_offers, homeOffer, m_random);
    if (!m_offers.fits(task, offer) || !m_plan->mayAdd(m_offers, offer))
        return;
    const Fit fit = fitOn(task, kNone, offer);
    const double cost = m_offers[offer].bill(fit.duration) + m_offers.charge(task, offer);
    if (cost <= m_weights.spareCost)
        best = {m_weights.lateness * lateness(fit.path(0, 0)) + m_weights.cost * cost - relief, kNone, offer,
                m_placeOf[task]};
}

/// Puts the task before the one that has the place in the plan that it looks at. `moved` has left its own place there.
void FleetMoves::reorder(FleetPlan& trial, int task, int place, int moved) const
{
    std::vector<int>& order = trial.order;
    const auto from = std::ranges::find(order, task);
    const auto to = std::find_if(order.begin() + std::max(place - 1, 0), order.end(),
                                 [&](int each) { return each != task && each != moved && m_placeOf[each] >= place; });
    if (from < to)
        std::rotate(from, from + 1, to);
    else
        std::rotate(to, from, from + 1);
}

/// Along its own machine.
bool FleetMoves::shiftTask(FleetPlan& trial)
{
    const int task = someTask();
    const int machine = trial.machineOf[task];
    const Fit fit = fitOn(task, machine, trial.machines[machine].offer);
    const auto [previous, next] = placesAround(task);
    const bool earlier = fit.after < previous && (fit.before <= next || m_random.chance(0.5));
    if (!earlier && fit.before <= next)
        return false;
    reorder(trial, task,
            earlier ? placeNear(previous, fit.after + 1, previous) : placeNear(next, next + 1, fit.before));
    return true;
}

bool FleetMoves::assign(FleetPlan& trial, int task, int machine) const
{
    return m_offers.fits(task, trial.machines[machine].offer) &&
           std::exchange(trial.machineOf[task], machine) != machine;
}

/// A new machine, that of a parent or a child, or any.
int FleetMoves::someTarget(FleetPlan& trial, int task)
{
    const int kind = m_random.below(5);
    if (kind == 0) {
        const int homeOffer = trial.machines[trial.machineOf[task]].offer;
        const int offer = m_random.chance(0.4) ? homeOffer : offerNear(m_offers, homeOffer, m_random);
        if (trial.mayAdd(m_offers, offer) && m_offers[offer].bill(m_offers.leastSeconds(task)) <= m_weights.spareCost)
            return trial.add(offer);
    }
    return kind == 1 ? trial.machineOf[kinOf(task)] : m_random.below(trial.machineCount());
}

/// With the parents or children that share its machine, since their data would otherwise have to travel. Tasks of the
/// other machine may come back likewise.
bool FleetMoves::moveWithKin(FleetPlan& trial)
{
    const auto move = [&](int task, int from, int to) {
        const int sides = m_random.between(1, 3);
        for (const Dependency& edge : m_offers.incoming(task)) {
            if ((sides & 1) != 0 && m_plan->machineOf[edge.parent] == from)
                assign(trial, edge.parent, to);
        }
        for (const Dependency& edge : m_offers.outgoing(task)) {
            if ((sides & 2) != 0 && m_plan->machineOf[edge.child] == from)
                assign(trial, edge.child, to);
        }
        return assign(trial, task, to);
    };
    const int task = someTask();
    const int home = trial.machineOf[task];
    const int target = someTarget(trial, task);
    if (target < m_plan->machineCount() && m_random.chance(0.5))
        move(m_plan->order[m_random.pick(placesOn(target))], target, home);
    return move(task, home, target);
}

/// A machine's tasks between two places of the order go to another machine, or change places with that one's.
bool FleetMoves::moveStretch(FleetPlan& trial)
{
    const int task = someTask();
    const int home = trial.machineOf[task];
    const int target = someTarget(trial, task);
    const int first = m_random.chance(0.4) ? 0 : placeNear(m_placeOf[task], 0, m_placeOf[task]);
    const int last = m_random.chance(0.4) ? m_tasks - 1 : placeNear(m_placeOf[task], m_placeOf[task], m_tasks - 1);
    const auto move = [&](int from, int to) {
        bool changed = false;
        for (const int place : placesOn(from)) {
            if (place >= first && place <= last)
                changed |= assign(trial, m_plan->order[place], to);
        }
        return changed;
    };
    if (target < m_plan->machineCount() && m_random.chance(0.7))
        move(target, home);
    return move(home, target);
}

/// Its offer, or its rules for releasing and for holding back.
bool FleetMoves::changeMachine(FleetPlan& trial)
{
    const int index = trial.machineOf[someTask()];
    FleetPlan::Machine& machine = trial.machines[index];
    if (m_offers.billsCount() && m_random.chance(0.25)) {
        machine.release = static_cast<FleetPlan::Release>(m_random.below(3));
        machine.hold = static_cast<FleetPlan::Hold>(m_random.below(3));
        return true;
    }
    const int offer = offerNear(m_offers, machine.offer, m_random);
    if (offer == machine.offer || !trial.mayAdd(m_offers, offer) ||
        !std::ranges::all_of(placesOn(index), [&](int place) { return m_offers.fits(trial.order[place], offer); }))
        return false;
    machine.offer = offer;
    return true;
}

} // namespace cloudloom
