#include "engine/analysis/spending.h"

#include "engine/analysis/tariffs.h"
#include "engine/simulation/routes.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace cloudloom {

Spending::Spending(const Problem& problem, const Schedule& schedule)
    : m_problem(problem), m_schedule(schedule), m_bills(Ledger(problem, schedule).bills())
{
    const auto charge = [this](double time, double amount) {
        if (amount > 0)
            m_charges.push_back({time, amount});
    };
    forEachAttempt(schedule, [&](const Attempt& ran) {
        if (ran.vm != kNone)
            charge(ran.start, problem.taskCost(ran.task, ran.vm));
    });
    const std::vector<int> hostOf = schedule.hosts(problem.vmCount());
    for (const Transfer& transfer : schedule.transfers) {
        charge(transfer.end, transfer.size * routeOf(problem, transfer, hostOf).pricePerMB);
    }
    std::ranges::stable_sort(m_charges, {}, &Charge::time);
    for (std::size_t at = 1; at < m_charges.size(); ++at)
        m_charges[at].sum += m_charges[at - 1].sum;
}

std::span<const LeaseBill> Spending::billsOf(int vm) const
{
    const std::span<const Lease> leases = m_schedule.leasesOf(vm);
    if (leases.empty())
        return {};
    return std::span(m_bills).subspan(static_cast<std::size_t>(leases.data() - m_schedule.leases.data()),
                                      leases.size());
}

double Spending::paidUntil(int vm, const LeaseBill& bill, double time) const
{
    if (time >= bill.to)
        return bill.cost;
    if (time < bill.from)
        return 0;
    const Vm& spec = *m_problem.vm(vm).spec;
    const double period = spec.billingPeriod;
    const double seconds = period > 0 ? (std::floor((time - bill.from) / period) + 1) * period : time - bill.from;
    return std::min(rentOf(spec, seconds), bill.cost);
}

double Spending::rentUntil(int vm, double time) const
{
    double rent = 0;
    for (const LeaseBill& bill : billsOf(vm))
        rent += paidUntil(vm, bill, time);
    return rent;
}

double Spending::until(double time) const
{
    const auto later = std::ranges::upper_bound(m_charges, time, {}, &Charge::time);
    double cost = later == m_charges.begin() ? 0 : std::prev(later)->sum;
    for (std::size_t index = 0; index < m_bills.size(); ++index)
        cost += paidUntil(m_schedule.leases[index].vm, m_bills[index], time);
    return cost;
}

} // namespace cloudloom
