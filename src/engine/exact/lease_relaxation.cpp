#include "engine/exact/lease_relaxation.h"

#include "engine/bounds/costs.h"
#include "engine/bounds/time_cost.h"
#include "engine/exact/relaxation.h"

namespace cloudloom {

LeaseRelaxation::LeaseRelaxation(const LeaseOffers& offers, const Objective& objective)
    : m_offers(offers),
      m_problem(offers.problem()),
      m_mindsCost(mindsCost(objective)),
      m_order(m_problem.graph().topologicalOrder()),
      m_rates(offers.count()),
      m_times(m_order.size())
{
    for (int offer = 0; offer < offers.count(); ++offer)
        m_rates[offer] = leastRentPerSecond(*offers[offer].info->spec, objective.deadline() * (1 + kRoundingSlack));
}

/// Where cost is no matter, leases that follow each other do no better than one.
bool LeaseRelaxation::allowsAnother(int offer, int leases) const
{
    const VmInfo& info = *m_offers[offer].info;
    return leases < m_offers[offer].atOnce ||
           (m_mindsCost && info.onDemand() && (info.type != kNone || info.spec->pricePerHour > 0));
}

std::optional<Outcome> LeaseRelaxation::of(const LeaseAssignment& assignment, double limit)
{
    tracePaths(assignment);
    Outcome outcome{.resourceUse = 1};
    for (const int task : m_order) {
        const TaskTimes& times = m_times[task];
        outcome.makespan = std::max(outcome.makespan, times.head + times.seconds + times.tail);
        outcome.meanResponse += (times.head - m_problem.task(task).arrival + times.seconds) / m_problem.taskCount();
    }
    if (outcome.makespan < limit)
        outcome.makespan = std::max(outcome.makespan, sumLoads(assignment, limit));
    Prospect open{0, 0, 0, 0};
    for (int task = 0; task < m_problem.taskCount() && outcome.makespan < limit; ++task) {
        if (assignment.leaseOf[task] != kNone)
            continue;
        const Prospect prospect = prospectOf(task, assignment, limit);
        outcome.makespan = std::max(outcome.makespan, prospect.makespan);
        open.addedRent = std::max(open.addedRent, prospect.addedRent);
        open.rentShare += prospect.rentShare;
        open.charge += prospect.charge;
    }
    if (outcome.makespan >= limit)
        return std::nullopt;
    if (m_mindsCost)
        addCosts(assignment, open, outcome);
    return outcome;
}

/// Pulling data is never faster than pushing it, so this holds for both.
void LeaseRelaxation::tracePaths(const LeaseAssignment& assignment)
{
    const auto transfer = [&](const Dependency& edge) { return assignment.routeOf(edge, m_offers).seconds(edge.size); };
    for (const int task : m_order) {
        TaskTimes& times = m_times[task];
        times = {m_offers.bestCase().leastSeconds(task), m_offers.bestCase().earliestBoot()};
        if (const int lease = assignment.leaseOf[task]; lease != kNone) {
            const int offer = assignment.offerOf[lease];
            times = {m_offers.figures(task, offer).seconds, m_offers[offer].info->spec->bootTime};
        }
        times.head = std::max(times.head, m_problem.task(task).arrival);
        for (const Dependency& edge : m_problem.graph().incoming(task))
            times.head =
                std::max(times.head, m_times[edge.parent].head + m_times[edge.parent].seconds + transfer(edge));
    }
    for (auto task = m_order.rbegin(); task != m_order.rend(); ++task) {
        double& tail = m_times[*task].tail;
        for (const Dependency& edge : m_problem.graph().outgoing(*task))
            tail = std::max(tail, transfer(edge) + m_times[edge.child].seconds + m_times[edge.child].tail);
    }
}

/// Returns the makespan that the loads allow.
double LeaseRelaxation::sumLoads(const LeaseAssignment& assignment, double limit)
{
    m_leases.assign(assignment.leaseCount(), {});
    m_offerLoads.assign(m_offers.count(), {});
    double makespan = 0;
    for (int lease = 0; lease < assignment.leaseCount(); ++lease) {
        makespan = std::max(makespan, busiestStretch(assignment, lease, limit));
        const int offer = assignment.offerOf[lease];
        Load& load = m_leases[lease];
        load.rent = leastLease(*m_offers[offer].info->spec, load.span);
        Load& all = m_offerLoads[offer];
        all.shares += load.shares;
        all.leastHead = std::min(all.leastHead, load.leastHead);
        all.leastTail = std::min(all.leastTail, load.leastTail);
        ++all.leases;
        makespan = std::max(makespan, all.leastHead + all.shares / m_offers[offer].atOnce + all.leastTail);
    }
    return makespan;
}

/// Any of the lease's tasks have their work to do between their least head and their least tail. Fills in its load.
double LeaseRelaxation::busiestStretch(const LeaseAssignment& assignment, int lease, double limit)
{
    const auto share = [&](int task) { return m_offers.figures(task, assignment.offerOf[lease]).share; };
    Load& load = m_leases[lease];
    double latestFirstStart = kInfinity;
    double earliestLastFinish = 0;
    m_members.clear();
    for (const int task : m_order) {
        if (assignment.leaseOf[task] != lease)
            continue;
        const TaskTimes& times = m_times[task];
        m_members.push_back(task);
        load.shares += share(task);
        load.leastHead = std::min(load.leastHead, times.head);
        load.leastTail = std::min(load.leastTail, times.tail);
        load.span = std::max(load.span, times.seconds);
        latestFirstStart = std::min(latestFirstStart, limit - times.tail - times.seconds);
        earliestLastFinish = std::max(earliestLastFinish, times.head + times.seconds);
    }
    load.span = std::max({load.span, load.shares, earliestLastFinish * (1 - kRoundingSlack) - latestFirstStart});
    std::ranges::sort(m_members, std::greater(), [&](int task) { return std::pair(m_times[task].tail, task); });
    double bound = 0;
    for (const int first : m_members) {
        double end = m_times[first].head;
        for (const int task : m_members) {
            if (m_times[task].head >= m_times[first].head) {
                end += share(task);
                bound = std::max(bound, end + m_times[task].tail);
            }
        }
    }
    return bound;
}

LeaseRelaxation::Prospect LeaseRelaxation::prospectOf(int task, const LeaseAssignment& assignment, double limit)
{
    const TaskTimes& times = m_times[task];
    Prospect least;
    const auto consider = [&](int offer, const Load& load) {
        const TaskOnClass& figures = m_offers.figures(task, offer);
        const Vm& spec = *m_offers[offer].info->spec;
        const double head = std::max(times.head, spec.bootTime);
        const double makespan =
            std::max(head + figures.seconds + times.tail, std::min(head, load.leastHead) + load.shares + figures.share +
                                                              std::min(times.tail, load.leastTail));
        if (makespan >= limit)
            return;
        least.makespan = std::min(least.makespan, makespan);
        if (!m_mindsCost)
            return;
        const double span = std::max({load.span, load.shares + figures.share, figures.seconds});
        least.addedRent = std::min(least.addedRent, leastLease(spec, span) - load.rent);
        least.rentShare = std::min(least.rentShare, m_rates[offer] * figures.share);
        least.charge = std::min(least.charge, figures.charge);
    };
    for (int lease = 0; lease < assignment.leaseCount(); ++lease)
        consider(assignment.offerOf[lease], m_leases[lease]);
    for (int offer = 0; offer < m_offers.count(); ++offer) {
        if (allowsAnother(offer, m_offerLoads[offer].leases))
            consider(offer, {});
    }
    for (int lease = 0; lease < assignment.leaseCount() && m_mindsCost; ++lease) {
        const int offer = assignment.offerOf[lease];
        const double used = m_rates[offer] * m_offers.figures(task, offer).share;
        if (used > 0)
            m_leases[lease].worth = std::max(m_leases[lease].worth, std::min(least.rentShare / used, 1.0));
    }
    return least;
}

void LeaseRelaxation::addCosts(const LeaseAssignment& assignment, const Prospect& open, Outcome& outcome)
{
    m_charges.assign(assignment.leaseCount(), 0);
    assignment.addCharges(m_offers, m_charges);
    // The open tasks may fill periods that are paid for already.
    double unpaid = open.rentShare;
    for (int lease = 0; lease < assignment.leaseCount(); ++lease) {
        const Load& load = m_leases[lease];
        unpaid -= load.worth * std::max(load.rent - m_rates[assignment.offerOf[lease]] * load.shares, 0.0);
        const double cost = std::exchange(m_charges[lease], 0) + load.rent;
        double& account = m_charges[assignment.accountOf(lease, m_offers)];
        account += cost;
        outcome.cost += cost;
        outcome.maxVmCost = std::max(outcome.maxVmCost, account);
    }
    outcome.cost += open.charge + std::max(unpaid, open.addedRent);
}

} // namespace cloudloom
