#include "engine/analysis/ledger.h"

#include "engine/analysis/tariffs.h"
#include "engine/analysis/task_power.h"
#include "engine/simulation/routes.h"

#include <functional>
#include <queue>

namespace cloudloom {
namespace {

bool runsOneAtATime(const VmInfo& vm)
{
    return vm.capacity.cores == 1 && !vm.timeShared();
}

} // namespace

Ledger::Ledger(const Problem& problem)
    : m_problem(&problem), m_accounts(problem.vmCount()), m_hostOn(problem.platform().hosts().size())
{
}

Ledger::Ledger(const Problem& problem, const Schedule& schedule, const Progress& progress) : Ledger(problem)
{
    // A schedule in the making has tasks without a VM.
    for (const Attempt& ran : schedule.tasks) {
        if (ran.vm != kNone)
            addTask(ran.task, ran.vm, ran.start, ran.finish, ran.computedSeconds);
    }
    for (const Attempt& ran : schedule.cancelled)
        addAttempt(ran.task, ran.vm, ran.start, ran.finish, ran.computedSeconds);
    billLeases(schedule);
    const std::vector<int> hostOf = schedule.hosts(problem.vmCount());
    for (const Transfer& transfer : schedule.transfers) {
        progress.throwIfCancelled();
        if (problem.uses(Feature::DataPrices))
            addData(payerOf(transfer), transfer.size * routeOf(problem, transfer, hostOf).pricePerMB);
    }
    sweepOverlaps(schedule);
}

void Ledger::clear()
{
    std::ranges::fill(m_accounts, VmAccount());
    m_rents.clear();
    m_bills.clear();
    m_responseSum = 0;
}

void Ledger::addTask(int task, int vm, double start, double finish, double computeSeconds)
{
    addAttempt(task, vm, start, finish, computeSeconds);
    m_responseSum += finish - m_problem->task(task).arrival;
    addNeeds(m_accounts[vm].needs, task, vm, computeSeconds);
}

void Ledger::addNeeds(LeaseNeeds& needs, int task, int vm, double computeSeconds) const
{
    // A noisy transfer may take less than its stated time, and so may one to a VM that was leased elsewhere.
    const Scenario& scenario = m_problem->scenario();
    const double service =
        scenario.client && !scenario.uncertainty.bandwidth.any() && !clientRouteMayVary(*m_problem, vm)
            ? m_problem->inputSeconds(task, vm) + computeSeconds + m_problem->outputSeconds(task, vm)
            : computeSeconds;
    needs.coreSeconds += (m_problem->vm(vm).timeShared() ? computeSeconds : service) * m_problem->task(task).cores;
    needs.longestTask = std::max(needs.longestTask, service);
}

void Ledger::addAttempt(int task, int vm, double start, double finish, double computeSeconds)
{
    VmAccount& account = m_accounts[vm];
    account.firstStart = std::min(account.firstStart, start);
    account.lastFinish = std::max(account.lastFinish, finish);
    account.taskCharges += m_problem->taskCost(task, vm);
    account.computed += computeSeconds * m_problem->task(task).cores;
    account.held = account.held + m_problem->demand(task) * (finish - start);
    account.busySeconds += finish - start;
    ++account.needs.attempts;
}

/// Corrects the sums of the VMs on which tasks can overlap.
void Ledger::sweepOverlaps(const Schedule& schedule)
{
    // By number, since a trace has millions.
    std::vector<std::vector<int>> attemptsOn(m_accounts.size());
    for (int number = 0; number < schedule.attemptCount(); ++number) {
        if (const Attempt& ran = schedule.attempt(number);
            ran.finish > ran.start && !runsOneAtATime(m_problem->vm(ran.vm)))
            attemptsOn[ran.vm].push_back(number);
    }
    for (int vm = 0; vm < m_problem->vmCount(); ++vm) {
        if (attemptsOn[vm].empty())
            continue;
        std::ranges::stable_sort(attemptsOn[vm], {}, [&](int number) { return schedule.attempt(number).start; });
        VmAccount& account = m_accounts[vm];
        account.held = {};
        account.busySeconds = 0;
        Resources holding;
        double since = 0;
        const auto change = [&](double time, const Resources& next) {
            for (const auto kind : kResourceKinds)
                account.held.*kind += std::min(holding.*kind, m_problem->vm(vm).capacity.*kind) * (time - since);
            account.busySeconds += holding.cores > 0 ? time - since : 0;
            holding = next;
            since = time;
        };
        using Finish = std::pair<double, int>;
        std::priority_queue<Finish, std::vector<Finish>, std::greater<>> running;
        const auto finishUpTo = [&](double time) {
            for (; !running.empty() && running.top().first <= time; running.pop())
                change(running.top().first, released(holding, m_problem->demand(running.top().second)));
        };
        for (const int number : attemptsOn[vm]) {
            const int task = schedule.attempt(number).task;
            finishUpTo(schedule.attempt(number).start);
            change(schedule.attempt(number).start, holding + m_problem->demand(task));
            running.emplace(schedule.attempt(number).finish, task);
        }
        finishUpTo(kInfinity);
    }
}

void Ledger::billLeases(const Schedule& schedule)
{
    // The VMs' own sums will do unless one is leased again.
    std::vector<LeaseNeeds> needs;
    if (std::ranges::adjacent_find(schedule.leases, {}, &Lease::vm) != schedule.leases.end()) {
        needs.resize(schedule.leases.size());
        forEachAttempt(schedule, [&](const Attempt& ran) {
            if (ran.vm != kNone)
                ++needs[schedule.leaseOf(ran)].attempts;
        });
        for (const Attempt& ran : schedule.tasks) {
            if (ran.vm != kNone)
                addNeeds(needs[schedule.leaseOf(ran)], ran.task, ran.vm, ran.computedSeconds);
        }
    }
    m_rents.resize(m_problem->vmCount());
    for (const Lease& lease : schedule.leases) {
        const Vm& spec = *m_problem->vm(lease.vm).spec;
        const double seconds = paidSeconds(lease, needs.empty() ? m_accounts[lease.vm].needs : needs[m_bills.size()]);
        const double from = lease.requested ? lease.from : std::max(lease.from - spec.bootTime, 0.0);
        m_bills.push_back({from, lease.to, seconds, spec.pricePerHour > 0 ? rentOf(spec, seconds) : 0});
        m_rents[lease.vm] += m_bills.back().cost;
    }
}

double Ledger::paidSeconds(const Lease& lease, const LeaseNeeds& needs) const
{
    const Vm& spec = *m_problem->vm(lease.vm).spec;
    // Negative for a VM that was released during its boot.
    const double span = lease.to - lease.from - (lease.requested ? spec.bootTime : 0);
    // Late on the clock, a short task's start and finish count as one instant. Its time is leased all the same.
    const double needed =
        needs.attempts > 0 ? std::max(needs.longestTask, needs.coreSeconds / spec.cores) : -spec.bootTime;
    if (spec.billingPeriod == 0)
        return billedSeconds(spec, clearlyLess(span, needed) ? needed : span);
    // Each attempt may round up the last digit of the clock, and that of the lease's own length. So may a boot and a
    // release.
    constexpr double mostOfLength = 100 * kTolerance;
    const double digits = 2 * std::numeric_limits<double>::epsilon() * (needs.attempts + (lease.requested ? 2 : 0));
    return billedSeconds(spec, std::max(span - std::min(digits, kTolerance) * lease.to, needed),
                         kTolerance + std::min(digits, mostOfLength));
}

double Ledger::leaseCost(int vm) const
{
    if (!m_rents.empty())
        return m_rents[vm];
    const VmAccount& account = m_accounts[vm];
    const Vm& spec = *m_problem->vm(vm).spec;
    return account.used() && spec.pricePerHour > 0
               ? rentOf(spec, paidSeconds({vm, account.firstStart, account.lastFinish}, account.needs))
               : 0;
}

Outcome Ledger::outcome(std::span<const int> hostOf)
{
    Outcome outcome{.meanResponse = m_responseSum / m_problem->taskCount()};
    for (int vm = 0; vm < m_problem->vmCount(); ++vm) {
        const double cost = vmCost(vm);
        outcome.makespan = std::max(outcome.makespan, m_accounts[vm].lastFinish);
        outcome.cost += cost;
        outcome.maxVmCost = std::max(outcome.maxVmCost, cost);
    }
    outcome.energy = energy(hostOf, outcome.makespan);
    outcome.resourceUse = resourceUse(outcome.makespan);
    return outcome;
}

/// Power is a straight line in the load, so it does not matter when the work is done. See TaskPower::sumsSuffice.
double Ledger::energy(std::span<const int> hostOf, double makespan)
{
    std::ranges::fill(m_hostOn, 0);
    double joules = 0;
    for (int vm = 0; vm < m_problem->vmCount(); ++vm) {
        if (hostOf[vm] == kNone || !m_accounts[vm].used())
            continue;
        const HostInfo& host = m_problem->platform().hosts()[hostOf[vm]];
        const double pue = m_problem->scenario().datacenters[host.ref.datacenter].pue;
        const double idle = wattsAt(*host.spec, 0);
        if (!std::exchange(m_hostOn[hostOf[vm]], 1))
            joules += pue * idle * makespan;
        joules +=
            pue * (fullWatts(*host.spec) - idle) * m_accounts[vm].computed * m_problem->vm(vm).mips / host.totalMips();
    }
    return joules;
}

double Ledger::resourceUse(double makespan) const
{
    double sum = 0;
    int kinds = 0;
    for (const auto kind : kResourceKinds) {
        if (m_problem->largestDemand().*kind == 0)
            continue;
        double held = 0;
        double capacity = 0;
        for (int vm = 0; vm < m_problem->vmCount(); ++vm) {
            if (m_accounts[vm].used() && m_problem->vm(vm).capacity.*kind != kInfinity) {
                held += m_accounts[vm].held.*kind;
                capacity += m_problem->vm(vm).capacity.*kind;
            }
        }
        if (capacity * makespan > 0) {
            sum += held / (capacity * makespan);
            ++kinds;
        }
    }
    return kinds > 0 ? sum / kinds : 0;
}

} // namespace cloudloom
