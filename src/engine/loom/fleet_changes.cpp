#include "engine/loom/fleet_changes.h"

#include "engine/loom/annealing_chain.h"

namespace cloudloom {

int offerNear(const VmOffers& offers, int offer, Random& random)
{
    if (random.chance(0.3))
        return random.below(offers.count());
    const int distance = random.chance(0.7) ? 1 : 2;
    return std::clamp(random.chance(0.5) ? offer + distance : offer - distance, 0, offers.count() - 1);
}

FleetChanger::FleetChanger(const VmOffers& offers, Random& random)
    : m_offers(offers), m_random(random), m_scheduler(offers), m_times(offers)
{
}

void FleetChanger::change(FleetPlan& plan, const FleetTimetable& times, double mostCost, double horizon,
                          const Progress& stop)
{
    m_horizon = horizon != kInfinity ? horizon : 2 * times.outcome().makespan;
    m_setsDues = mostCost != kInfinity;
    if (m_random.chance(m_setsDues ? 0.3 : 0.6)) {
        readRentals(plan, times);
        recreate(plan, stop);
        return;
    }
    // Of several fleets, the one that can do most work is the likeliest to be in time.
    const int draws = mostCost == kInfinity ? 1 : 1 << m_random.below(3);
    double mostWork = -1;
    for (int draw = 0; draw < draws; ++draw) {
        readRentals(plan, times);
        const double mostRent = mostCost - (times.costWhenDue(plan) - m_rent);
        if (m_rent <= mostRent || m_random.chance(0.7))
            changeFreely();
        if (mostRent != kInfinity)
            fitUnder(mostRent);
        if (const double work = m_rent <= mostRent ? possibleWork() : 0; work > mostWork) {
            mostWork = work;
            m_chosen.swap(m_rentals);
        }
    }
    m_rentals.swap(m_chosen);
    replan(plan, m_offers.count(), stop);
}

void FleetChanger::readRentals(const FleetPlan& plan, const FleetTimetable& times)
{
    m_rentals.clear();
    m_counts.assign(m_offers.count(), 0);
    for (const FleetPlan::Machine& machine : plan.machines) {
        m_rentals.push_back({machine.offer});
        ++m_counts[machine.offer];
    }
    m_rent = 0;
    for (const FleetTimetable::MachineLease& lease : times.leases()) {
        Rental& rental = m_rentals[lease.machine];
        const Vm& spec = *m_offers[rental.offer].spec;
        const double seconds = billedSeconds(spec, lease.lengthUntil(plan.machines[lease.machine].due));
        rental.from = lease.start - spec.bootTime - rental.seconds;
        rental.seconds += seconds;
        rental.taskSeconds += lease.taskSeconds;
        m_rent += rentOf(spec, seconds);
    }
}

double FleetChanger::rentFor(const Rental& rental) const
{
    const Vm& spec = *m_offers[rental.offer].spec;
    return rental.seconds < 0 ? 0 : rentOf(spec, inWholePeriods(spec, rental.seconds));
}

/// Drops some machines, and lets their tasks choose among the others and new ones.
void FleetChanger::recreate(FleetPlan& plan, const Progress& stop)
{
    const int count = static_cast<int>(between(1, 3 + plan.machineCount() / 4.0, m_random.uniform()));
    int slowest = m_offers.count();
    for (int done = 0; done < count; ++done) {
        Rental& rental = m_rentals[someRental()];
        rental.seconds = -1;
        slowest = std::min(slowest, rental.offer);
    }
    // By itself each task would take the cheapest that it can, which may leave no room for others.
    replan(plan, m_random.chance(0.5) ? 0 : offerNear(m_offers, slowest, m_random), stop);
}

double FleetChanger::possibleWork() const
{
    double work = 0;
    for (const Rental& rental : m_rentals) {
        const VmOffer& offer = m_offers[rental.offer];
        const double paid = rental.seconds < 0 ? 0 : inWholePeriods(*offer.spec, rental.seconds);
        work += std::max(std::min(paid, m_horizon) - offer.spec->bootTime, 0.0) * offer.speed * offer.capacity.cores;
    }
    return work;
}

/// More often one with little to do.
int FleetChanger::someRental()
{
    const int one = m_random.below(static_cast<int>(m_rentals.size()));
    const int other = m_random.chance(0.5) ? one : m_random.below(static_cast<int>(m_rentals.size()));
    return m_rentals[other].taskSeconds < m_rentals[one].taskSeconds ? other : one;
}

/// On a random machine, if the rent then rises by an amount within the bounds. `offer` is for Retype and Add, and kNone
/// leaves it to chance.
bool FleetChanger::take(Step step, int offer, double leastRise, double mostRise)
{
    const int machine = someRental();
    const Rental former = m_rentals[machine];
    if (former.seconds < 0 && step != Step::Add)
        return false;
    const Vm& spec = *m_offers[former.offer].spec;
    const auto someTime = [&] { return inWholePeriods(spec, former.seconds * between(0.02, 0.5, m_random.uniform())); };
    Rental changed = former;
    switch (step) {
    case Step::Drop:
        changed.seconds = -1;
        break;
    case Step::Shorten:
        changed.seconds -= someTime();
        changed.seconds = changed.seconds > spec.bootTime ? changed.seconds : -1;
        changed.shortened = true;
        break;
    case Step::Lengthen:
        if (former.from + former.seconds >= m_horizon)
            return false;
        changed.seconds += someTime();
        break;
    case Step::Add:
        changed = {former.offer, former.seconds < 0 ? m_horizon : former.seconds, former.seconds < 0 ? 0 : former.from};
        if (m_random.chance(0.3))
            changed.seconds *= 1 - m_random.uniform();
        [[fallthrough]];
    case Step::Retype:
        if (offer != kNone || step == Step::Retype || m_random.chance(0.6))
            changed.offer = offer != kNone ? offer : offerNear(m_offers, former.offer, m_random);
        if (m_counts[changed.offer] == m_offers[changed.offer].atOnce ||
            (step == Step::Retype && changed.offer == former.offer))
            return false;
        break;
    }
    const double rise = rentFor(changed) - (step == Step::Add ? 0 : rentFor(former));
    if (rise < leastRise || rise > mostRise)
        return false;
    m_rent += rise;
    ++m_counts[changed.offer];
    if (step == Step::Add) {
        m_rentals.push_back(changed);
    } else {
        --m_counts[former.offer];
        m_rentals[machine] = changed;
    }
    return true;
}

void FleetChanger::changeFreely()
{
    constexpr std::array steps{Step::Drop, Step::Shorten, Step::Retype, Step::Retype, Step::Retype, Step::Add};
    const Step step = m_random.pick(steps);
    // In a large fleet, one machine makes little difference.
    const double most = m_random.chance(0.6) ? 1 : 2 + static_cast<double>(m_rentals.size()) / 3;
    const int count = static_cast<int>(std::lround(between(1, most, m_random.uniform())));
    const int offer = count > 1 ? offerNear(m_offers, m_random.pick(m_rentals).offer, m_random) : kNone;
    for (int done = 0, tried = 0; done < count && tried < 4 * count; ++tried)
        done += take(step, offer, -kInfinity, kInfinity);
}

void FleetChanger::fitUnder(double mostRent)
{
    constexpr int mostFailures = 12;
    constexpr double tiny = std::numeric_limits<double>::min();
    const int mostSteps = 20 + 4 * static_cast<int>(m_rentals.size());
    // Half of the time all steps are alike, which changes the fleet's mix.
    const auto repeat = [&](std::array<Step, 3> steps, auto&& goesOn, auto&& attempt) {
        const bool alike = m_random.chance(0.5);
        const Step usual = m_random.pick(steps);
        const int offer = offerNear(m_offers, m_random.pick(m_rentals).offer, m_random);
        for (int failures = 0, tried = 0; failures < mostFailures && tried < mostSteps && goesOn(); ++tried) {
            const bool asUsual = alike && failures < 4;
            failures = attempt(asUsual ? usual : m_random.pick(steps), asUsual ? offer : kNone) ? 0 : failures + 1;
        }
    };
    repeat(
        {Step::Drop, Step::Shorten, Step::Retype}, [&] { return m_rent > mostRent; },
        [&](Step step, int offer) { return take(step, offer, -kInfinity, -tiny); });
    repeat(
        {Step::Add, Step::Lengthen, Step::Retype}, [&] { return m_rent < mostRent; },
        [&](Step step, int offer) { return take(step, offer, step == Step::Add ? 0 : tiny, mostRent - m_rent); });
}

/// New machines may be of the offers from `firstNew` on.
void FleetChanger::replan(FleetPlan& plan, int firstNew, const Progress& stop)
{
    plan.machines.resize(m_rentals.size());
    m_until.clear();
    for (int machine = 0; machine < plan.machineCount(); ++machine) {
        const Rental& rental = m_rentals[machine];
        const Vm& spec = *m_offers[rental.offer].spec;
        plan.machines[machine].offer = rental.offer;
        // Short periods are cheap to add, so a machine need not keep to those that it has.
        const bool binds = m_offers.billsCount() && spec.pricePerHour > 0 &&
                           (rental.shortened || 10 * spec.billingPeriod > rental.seconds);
        const double paidUntil = rental.from + inWholePeriods(spec, rental.seconds) * (1 + kTolerance / 2);
        plan.machines[machine].due = m_setsDues && binds && rental.seconds >= 0 ? paidUntil : kInfinity;
        m_until.push_back(rental.seconds < 0 ? FleetScheduler::kClosed : binds ? paidUntil : kInfinity);
    }
    const bool allFit = std::ranges::all_of(
        plan.order, [&](int task) { return m_offers.fits(task, plan.machines[plan.machineOf[task]].offer); });
    if (allFit) {
        m_times.run(plan);
        m_times.findTails(plan, m_horizon);
    }
    if (allFit && (firstNew < m_offers.count() || m_random.chance(0.85))) {
        m_times.sortOrder(plan, m_random.uniform());
        m_scheduler.repair(plan, m_times, m_until, m_horizon, firstNew, stop);
        return;
    }
    if (allFit && m_random.chance(0.5)) {
        m_times.sortOrder(plan, m_random.chance(0.5) ? 1 : m_random.uniform());
    } else if (allFit) {
        // By upward rank, which puts long tasks before short ones.
        m_ranks.assign(plan.order.size(), 0);
        for (auto task = plan.order.rbegin(); task != plan.order.rend(); ++task) {
            m_ranks[*task] += m_times.finishOf(*task) - m_times.startOf(*task);
            for (const Dependency& edge : m_offers.incoming(*task))
                m_ranks[edge.parent] = std::max(m_ranks[edge.parent], m_ranks[*task]);
        }
        std::ranges::stable_sort(plan.order, std::greater(), [&](int task) { return m_ranks[task]; });
    }
    m_scheduler.byEarliestFinish(plan, m_until, stop);
}

} // namespace cloudloom
