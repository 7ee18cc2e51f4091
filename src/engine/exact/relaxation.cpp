#include "engine/exact/relaxation.h"

#include "engine/analysis/task_power.h"
#include "engine/bounds/costs.h"
#include "engine/bounds/loads.h"
#include "engine/prediction/predictor.h"

namespace cloudloom {
namespace {

double leastOver(Bits vms, auto&& value)
{
    double least = kInfinity;
    forBits(vms, [&](int vm) { least = std::min(least, value(vm)); });
    return least;
}

} // namespace

Relaxation::Relaxation(const BestCase& bestCase, const Objective& objective)
    : m_bestCase(bestCase),
      m_problem(bestCase.problem()),
      m_objective(objective),
      m_vmCount(m_problem.vmCount()),
      m_order(m_problem.graph().topologicalOrder()),
      m_prices(priceVms(bestCase, [&](int task, int vm) { return bestCase.shareSeconds(task, vm); })->ofMachine),
      m_mindsCost(mindsCost(objective)),
      m_mindsResponse(objective.names("mean-response")),
      m_tight(judgeTightness()),
      m_heads(m_order.size() * m_vmCount),
      m_tails(m_heads.size()),
      m_pulling(m_order.size()),
      m_machines(m_vmCount),
      m_charges(m_vmCount)
{
    for (int task = 0; task < m_problem.taskCount(); ++task) {
        for (int vm = 0; vm < m_vmCount; ++vm) {
            m_seconds.push_back(m_problem.serviceSeconds(task, vm));
            m_shares.push_back(bestCase.shareSeconds(task, vm));
        }
    }
    for (int from = 0; from < m_vmCount; ++from) {
        for (int to = 0; to < m_vmCount; ++to)
            m_routes.push_back(m_problem.route(from, to));
    }
    if (mindsHosts(m_problem, objective)) {
        m_power.emplace(bestCase);
        for (const Datacenter& site : m_problem.scenario().datacenters)
            m_leastGrams.push_back(site.carbon.empty() ? 0
                                                       : std::ranges::min(site.carbon.values.span()) / kJoulesPerKwh);
    }
}

bool Relaxation::judgeTightness() const
{
    const bool leases = m_mindsCost && m_problem.uses(Feature::LeasePrices);
    const bool idles =
        m_problem.uses(Feature::Edges) || m_problem.uses(Feature::Arrivals) || m_problem.uses(Feature::MultiCoreVms);
    return m_problem.usesOnly(kTightUnder) && !(leases && idles) && !m_objective.needsReference() &&
           !waitingMayPay(m_problem, m_objective);
}

double Relaxation::share(int task, int vm) const
{
    if (!m_pulled || m_problem.vm(vm).timeShared())
        return m_shares[cell(task, vm)];
    return seconds(task, vm) * m_problem.task(task).cores / m_problem.vm(vm).capacity.cores;
}

void Relaxation::fixVms(const Domains& domains)
{
    if (m_problem.scenario().network.edgeData == EdgeData::Push)
        return;
    for (const Dependency& edge : m_problem.graph().edges()) {
        const double transfer =
            transferSeconds(edge, std::countr_zero(domains[edge.parent]), std::countr_zero(domains[edge.child]));
        m_pulling[edge.child] = std::max(m_pulling[edge.child], transfer);
    }
    m_pulled = true;
}

void Relaxation::freeVms()
{
    std::ranges::fill(m_pulling, 0.0);
    m_pulled = false;
    m_floors = {};
}

double Relaxation::energy(const Domains& domains, double makespan, auto&& weightOf) const
{
    const std::vector<int>& hostOf = m_problem.placement().hostOf();
    double sum = 0;
    for (const PowerFloor& floor : m_power->all())
        sum += weightOf(floor.datacenter) * floor.hosts * floor.always * makespan;
    for (const int task : m_order) {
        sum += leastOver(domains[task], [&](int vm) {
            const PowerFloor& floor = m_power->ofHost(hostOf[vm]);
            return weightOf(floor.datacenter) * m_power->joulesOf(task, vm, floor, false);
        });
    }
    for (int vm = 0; vm < m_vmCount; ++vm) {
        bool firstOnHost = !m_machines[vm].tasks.empty();
        for (int earlier = 0; earlier < vm && firstOnHost; ++earlier)
            firstOnHost = m_machines[earlier].tasks.empty() || hostOf[earlier] != hostOf[vm];
        if (firstOnHost)
            sum += weightOf(m_problem.datacenterOf(vm)) * m_power->ofHost(hostOf[vm]).used * makespan;
    }
    return sum;
}

std::optional<Outcome> Relaxation::ofOrder(Domains domains, std::span<const double> floors, double limit)
{
    m_floors = floors;
    return ofAssignment(domains, limit);
}

std::optional<Outcome> Relaxation::ofAssignment(Domains& domains, double limit)
{
    traceHeads(domains);
    traceTails(domains);
    Outcome outcome{.makespan = narrow(domains, limit), .resourceUse = 1};
    for (int vm = 0; vm < m_vmCount && outcome.makespan < limit; ++vm)
        outcome.makespan = std::max(outcome.makespan, busiestStretch(vm));
    if (outcome.makespan < limit)
        outcome.makespan = std::max(outcome.makespan, pricedLoad(domains, limit));
    if (outcome.makespan >= limit)
        return std::nullopt;
    if (m_mindsResponse)
        outcome.meanResponse = meanResponse(domains);
    if (m_mindsCost)
        addCosts(domains, outcome);
    if (m_power)
        outcome.energy = energy(domains, outcome.makespan, [](int) { return 1.0; });
    if (m_power && m_problem.uses(Feature::Carbon))
        outcome.carbon = energy(domains, outcome.makespan, [this](int site) { return m_leastGrams[site]; });
    return outcome;
}

void Relaxation::traceHeads(const Domains& domains)
{
    for (const int task : m_order) {
        forBits(domains[task], [&](int vm) {
            double start =
                std::max({m_problem.task(task).arrival, upFrom(m_problem, vm), m_floors.empty() ? 0 : m_floors[task]});
            for (const Dependency& edge : m_problem.graph().incoming(task)) {
                const auto arrival = [&](int from) {
                    return head(edge.parent, from) + seconds(edge.parent, from) + transferSeconds(edge, from, vm);
                };
                start = std::max(start, leastOver(domains[edge.parent], arrival));
            }
            m_heads[cell(task, vm)] = start;
        });
    }
}

void Relaxation::traceTails(const Domains& domains)
{
    for (auto task = m_order.rbegin(); task != m_order.rend(); ++task) {
        forBits(domains[*task], [&](int vm) {
            double tail = 0;
            for (const Dependency& edge : m_problem.graph().outgoing(*task)) {
                const auto onward = [&](int to) {
                    return transferSeconds(edge, vm, to) + seconds(edge.child, to) + m_tails[cell(edge.child, to)];
                };
                tail = std::max(tail, leastOver(domains[edge.child], onward));
            }
            m_tails[cell(*task, vm)] = tail;
        });
    }
}

/// Fills in the machines, and returns the longest of the tasks' shortest paths.
double Relaxation::narrow(Domains& domains, double limit)
{
    for (Machine& machine : m_machines) {
        machine.tasks.clear();
        machine = {std::move(machine.tasks)};
    }
    const auto widen = [&](int task, int vm) {
        m_machines[vm].leastHead = std::min(m_machines[vm].leastHead, head(task, vm));
        m_machines[vm].leastTail = std::min(m_machines[vm].leastTail, m_tails[cell(task, vm)]);
    };
    const auto settle = [&](int task) {
        const int vm = std::countr_zero(domains[task]);
        m_machines[vm].tasks.push_back(task);
        m_machines[vm].load += share(task, vm);
        widen(task, vm);
    };
    const auto path = [&](int task, int vm) { return head(task, vm) + seconds(task, vm) + m_tails[cell(task, vm)]; };
    double longest = 0;
    Bits open = 0;
    for (const int task : m_order) {
        if (std::has_single_bit(domains[task])) {
            settle(task);
            longest = std::max(longest, path(task, std::countr_zero(domains[task])));
        } else {
            open |= bit(task);
        }
    }
    forBits(open, [&](int task) {
        longest = std::max(longest, leastOver(domains[task], [&](int vm) {
                               const Machine& machine = m_machines[vm];
                               const double crowded = std::min(machine.leastHead, head(task, vm)) + machine.load +
                                                      share(task, vm) +
                                                      std::min(machine.leastTail, m_tails[cell(task, vm)]);
                               const double makespan = std::max(crowded, path(task, vm));
                               domains[task] &= makespan < limit ? ~Bits{0} : ~bit(vm);
                               return makespan;
                           }));
        if (std::has_single_bit(domains[task]))
            settle(task);
    });
    forBits(open, [&](int task) { forBits(domains[task], [&](int vm) { widen(task, vm); }); });
    return longest;
}

/// Any of the VM's tasks have their work to do between their least head and their least tail.
double Relaxation::busiestStretch(int vm)
{
    std::vector<int>& tasks = m_machines[vm].tasks;
    std::ranges::sort(tasks, std::greater(), [&](int task) { return std::pair(m_tails[cell(task, vm)], task); });
    double bound = 0;
    for (const int first : tasks) {
        double end = head(first, vm);
        for (const int task : tasks) {
            if (head(task, vm) >= head(first, vm)) {
                end += share(task, vm);
                bound = std::max(bound, end + m_tails[cell(task, vm)]);
            }
        }
    }
    return bound;
}

/// The priced mean of the loads. Infinite if the open tasks do not fit the room that is left under the limit.
double Relaxation::pricedLoad(const Domains& domains, double limit) const
{
    double open = 0;
    for (const int task : m_order) {
        if (!std::has_single_bit(domains[task]))
            open += leastOver(domains[task], [&](int vm) { return m_prices[vm] * share(task, vm); });
    }
    double settled = 0;
    double room = 0;
    for (int vm = 0; vm < m_vmCount; ++vm) {
        const Machine& machine = m_machines[vm];
        settled += m_prices[vm] * machine.load;
        if (m_prices[vm] > 0 && machine.leastHead != kInfinity)
            room += m_prices[vm] * std::max(limit - machine.leastHead - machine.load - machine.leastTail, 0.0);
    }
    return open > room ? kInfinity : open + settled;
}

double Relaxation::meanResponse(const Domains& domains)
{
    double sum = 0;
    for (const int task : m_order) {
        sum -= m_problem.task(task).arrival;
        if (!std::has_single_bit(domains[task]))
            sum += leastOver(domains[task], [&](int vm) { return head(task, vm) + seconds(task, vm); });
    }
    // The tasks of a VM that start from some time on do no better than by going shortest first from then.
    std::array<double, kMostExactTasks> shares{};
    for (int vm = 0; vm < m_vmCount; ++vm) {
        std::vector<int>& tasks = m_machines[vm].tasks;
        std::ranges::sort(tasks, std::greater(), [&](int task) { return std::pair(head(task, vm), task); });
        double unqueued = 0;
        double delay = 0;
        auto end = shares.begin();
        for (const int task : tasks) {
            unqueued += head(task, vm) + seconds(task, vm);
            *end = share(task, vm);
            std::rotate(std::upper_bound(shares.begin(), end, *end), end, end + 1);
            ++end;
            double now = head(task, vm);
            double queued = 0;
            for (auto shortest = shares.begin(); shortest != end; ++shortest)
                queued += now += *shortest;
            delay = std::max(delay, queued - unqueued);
        }
        sum += unqueued + delay;
    }
    return sum / m_problem.taskCount();
}

void Relaxation::addCosts(const Domains& domains, Outcome& outcome)
{
    std::ranges::fill(m_charges, 0.0);
    for (const Dependency& edge : m_problem.graph().edges()) {
        const int from = std::countr_zero(domains[edge.parent]);
        if (std::has_single_bit(domains[edge.parent]))
            m_charges[from] += edge.size * leastOver(domains[edge.child], [&](int to) {
                                   return m_routes[from * m_vmCount + to].pricePerMB;
                               });
    }
    // The open tasks may fill periods that are paid for already, so they count only against unrounded leases.
    double unrounded = 0;
    for (int vm = 0; vm < m_vmCount; ++vm) {
        const Machine& machine = m_machines[vm];
        if (machine.tasks.empty())
            continue;
        double busy = machine.load;
        for (const int task : machine.tasks) {
            m_charges[vm] += ownCharge(m_problem, task, vm);
            busy = std::max(busy, seconds(task, vm));
        }
        const Vm& spec = *m_problem.vm(vm).spec;
        unrounded += m_charges[vm] + rentOf(spec, spec.bootTime + machine.load);
        const double cost = m_charges[vm] + leastLease(spec, busy);
        outcome.cost += cost;
        outcome.maxVmCost = std::max(outcome.maxVmCost, cost);
    }
    for (const int task : m_order) {
        if (std::has_single_bit(domains[task]))
            continue;
        outcome.cost += leastOver(domains[task], [&](int vm) { return ownCharge(m_problem, task, vm); });
        unrounded += leastOver(domains[task], [&](int vm) { return leastCharge(m_bestCase, task, vm); });
    }
    outcome.cost = std::max(outcome.cost, unrounded);
    outcome.maxVmCost = std::max(outcome.maxVmCost, outcome.cost / m_vmCount);
}

} // namespace cloudloom
