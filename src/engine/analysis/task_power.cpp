#include "engine/analysis/task_power.h"

namespace cloudloom {

bool mindsCarbon(const Problem& problem, const Objective& objective)
{
    return objective.names("carbon") && problem.uses(Feature::Carbon);
}

Signal Datacenter::* mindedSignal(const Problem& problem, const Objective& objective)
{
    if (mindsCarbon(problem, objective))
        return &Datacenter::carbon;
    return objective.names("energyCost") && problem.uses(Feature::PowerPrices) ? &Datacenter::pricePerKwh : nullptr;
}

bool mindsHosts(const Problem& problem, const Objective& objective)
{
    return (objective.names("energy") && problem.uses(Feature::Hosts)) || mindedSignal(problem, objective);
}

bool waitingMayPay(const Problem& problem, const Objective& objective)
{
    const auto varies = [](const Signal& signal) {
        return std::ranges::adjacent_find(signal.values.span(), std::not_equal_to()) != signal.values.end();
    };
    const auto minds = [&](const char* id, Signal Datacenter::* signal) {
        return objective.names(id) && std::ranges::any_of(problem.scenario().datacenters, varies, signal);
    };
    return mindsHosts(problem, objective) &&
           (problem.uses(Feature::PowerOverTime) || minds("carbon", &Datacenter::carbon) ||
            minds("energyCost", &Datacenter::pricePerKwh));
}

bool TaskPower::sumsSuffice(const Problem& problem)
{
    const auto drawsUnused = [](const Datacenter& site) {
        return std::ranges::any_of(site.hosts, [](const Host& host) { return host.sleepWatts > 0; });
    };
    return !problem.uses(Feature::PowerOverTime) && !problem.uses(Feature::Carbon) &&
           !problem.uses(Feature::PowerPrices) && std::ranges::none_of(problem.scenario().datacenters, drawsUnused);
}

TaskPower::TaskPower(const Problem& problem) : m_problem(problem), m_tariffs(problem.scenario()) {}

void TaskPower::add(const Attempt& ran)
{
    const int cores = m_problem.task(ran.task).cores;
    const bool stagesIn = ran.computeStart > ran.start;
    const bool stagesOut = ran.computeEnd < ran.finish;
    m_changes.push_back({ran.start, ran.vm, {cores, stagesIn ? 0 : cores}});
    if (stagesIn)
        m_changes.push_back({ran.computeStart, ran.vm, {0, cores}});
    if (stagesOut)
        m_changes.push_back({ran.computeEnd, ran.vm, {0, -cores}});
    m_changes.push_back({ran.finish, ran.vm, {-cores, stagesOut ? 0 : -cores}});
}

void TaskPower::book(const Schedule& schedule)
{
    clear();
    forEachAttempt(schedule, [this](const Attempt& ran) {
        if (ran.vm != kNone)
            add(ran);
    });
    for (const Checkpoint& pause : schedule.checkpoints) {
        const int cores = m_problem.task(pause.task).cores;
        m_changes.push_back({pause.start, pause.vm, {0, -cores}});
        m_changes.push_back({pause.end, pause.vm, {0, cores}});
    }
}

double TaskPower::mipsOf(int vm) const
{
    const VmInfo& info = m_problem.vm(vm);
    const Cores& cores = m_vms[vm];
    return cores.computing * info.mips * (cores.held > info.capacity.cores ? info.capacity.cores / cores.held : 1);
}

void TaskPower::forEachSpan(std::span<const int> hostOf, double makespan,
                            const std::function<void(int, double, double, double)>& visit)
{
    const Platform& platform = m_problem.platform();
    m_vms.assign(m_problem.vmCount(), {});
    m_hosts.assign(platform.hosts().size(), {});
    const auto advance = [&](int host, double time) {
        const HostInfo& info = platform.hosts()[host];
        HostState& state = m_hosts[host];
        const double awake = state.held > 0 ? time : std::min(state.since + info.spec->sleepAfter, time);
        if (awake > state.since)
            visit(info.ref.datacenter, state.since, awake, wattsAt(*info.spec, state.mips / info.totalMips()));
        if (time > awake)
            visit(info.ref.datacenter, awake, time, info.spec->sleepWatts);
        state.since = time;
    };
    std::ranges::sort(m_changes, {}, &Change::time);
    for (const Change& change : m_changes) {
        const int host = hostOf[change.vm];
        if (host == kNone)
            continue;
        advance(host, change.time);
        HostState& state = m_hosts[host];
        const double before = mipsOf(change.vm);
        m_vms[change.vm].held += change.cores.held;
        m_vms[change.vm].computing += change.cores.computing;
        state.used = true;
        state.held += change.cores.held;
        state.computing += (mipsOf(change.vm) != 0 ? 1 : 0) - (before != 0 ? 1 : 0);
        // With no VM computing, rounding must not leave a rest.
        state.mips = state.computing == 0 ? 0 : state.mips + (mipsOf(change.vm) - before);
    }
    for (int site = 0; site < std::ssize(m_problem.scenario().datacenters); ++site) {
        double unused = 0;
        for (int host = platform.hostsOf(site).first; host < platform.hostsOf(site).last; ++host) {
            if (m_hosts[host].used)
                advance(host, makespan);
            else
                unused += platform.hosts()[host].spec->sleepWatts;
        }
        visit(site, 0, makespan, unused);
    }
}

void TaskPower::complete(Outcome& outcome, std::span<const int> hostOf)
{
    PowerBill bill;
    forEachSpan(hostOf, outcome.makespan, [&](int site, double from, double to, double watts) {
        if (watts > 0)
            m_tariffs.charge(bill, site, from, to, watts);
    });
    outcome.energy = bill.joules;
    outcome.carbon = bill.carbonGrams;
    outcome.energyCost = bill.cost;
}

Outcome outcomeOf(const Problem& problem, const Schedule& schedule, Ledger& ledger)
{
    const std::vector<int> hostOf = schedule.hosts(problem.vmCount());
    Outcome outcome = ledger.outcome(hostOf);
    if (!problem.hasServices() && !TaskPower::sumsSuffice(problem)) {
        TaskPower power(problem);
        power.book(schedule);
        power.complete(outcome, hostOf);
    }
    return outcome;
}

} // namespace cloudloom
