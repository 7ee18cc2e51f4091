#include "engine/bounds/best_case.h"

#include "engine/prediction/predictor.h"
#include "engine/simulation/routes.h"
#include "model/problem/check.h"

namespace cloudloom {
namespace {

double mostAtOnce(const Problem& problem, const VmInfo& vm)
{
    if (vm.type == kNone)
        return 1;
    const std::vector<HostInfo>& hosts = problem.platform().hosts();
    double room = hosts.empty() ? kInfinity : 0;
    for (int host = vm.hosts.first; host < vm.hosts.last; ++host) {
        const double byRam =
            vm.spec->ram == kAbsent || vm.spec->ram == 0 ? kInfinity : hosts[host].spec->ram / vm.spec->ram;
        room += std::floor(std::min(hosts[host].totalMips() / vm.totalMips(), byRam) * (1 + kRoundingSlack));
    }
    const double tasks = problem.taskCount();
    return std::max(std::min({problem.platform().types()[vm.type].spec->limit, room, tasks}), 1.0);
}

/// No VM has a quicker or a cheaper way to the client than it has here.
std::shared_ptr<const Scenario> withClientBesideAll(Scenario scenario)
{
    scenario.client->datacenter.clear();
    for (const Link& link : scenario.links)
        scenario.network.pricePerMB = std::min(scenario.network.pricePerMB, link.pricePerMB);
    return std::make_shared<const Scenario>(std::move(scenario));
}

} // namespace

std::shared_ptr<const Problem> withAllOnOffer(const Problem& problem, const Progress& stop)
{
    if (!problem.leases())
        return nullptr;
    std::vector<TypeCount> pool;
    for (const TypeInfo& type : problem.platform().types())
        pool.push_back(type.spec->limit > 0 ? TypeCount{1, 1} : TypeCount{});
    if (clientRoutesMayVary(problem))
        return checkScenario(withClientBesideAll(problem.scenario()), OnDemand::ByDispatcher, stop)
            .require()
            ->withPool(pool, stop);
    if (problem.onDemand() == OnDemand::ByDispatcher || problem.scenario().datacenters.empty())
        return problem.withPool(pool, stop);
    return checkScenario(problem.sharedScenario(), OnDemand::ByDispatcher, stop).require()->withPool(pool, stop);
}

BestCase::BestCase(const Problem& problem, const Eligibility& eligibility, Progress& progress)
    : m_problem(problem), m_eligibility(eligibility), m_progress(progress), m_atOnce(problem.vmCount(), 1)
{
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (!problem.usable(vm))
            continue;
        m_vms.push_back(vm);
        m_atOnce[vm] = mostAtOnce(problem, problem.vm(vm));
        m_earliestBoot = std::min(m_earliestBoot, upFrom(problem, vm));
        m_hostsMayVary |= problem.vm(vm).onDemand() && problem.platform().hosts().size() > 1;
    }
    m_leastSeconds = leastOfEach([&](int task, int vm) { return problem.serviceSeconds(task, vm); });
    m_leastLengths = leastOfEach([&](int task, int vm) {
        return shareSeconds(task, vm) * problem.vm(vm).capacity.cores / problem.task(task).cores * problem.vm(vm).mips;
    });
}

bool BestCase::plain(int task) const
{
    const TaskDetails& details = m_problem.details(task);
    return details.runtimes.empty() && (!m_problem.scenario().client || details.input + details.output == 0);
}

double BestCase::shareSeconds(int task, int vm) const
{
    const VmInfo& info = m_problem.vm(vm);
    return (info.timeShared() ? m_problem.computeSeconds(task, vm) : m_problem.serviceSeconds(task, vm)) *
           m_problem.task(task).cores / info.capacity.cores;
}

bool BestCase::routesMayVary() const
{
    return m_hostsMayVary && m_problem.scenario().datacenters.size() > 1 && !m_problem.scenario().links.empty();
}

Route BestCase::route(int from, int to) const
{
    if (routesMayVary())
        return {std::min(m_problem.vm(from).capacity.bandwidth, m_problem.vm(to).capacity.bandwidth)};
    return m_problem.route(from, to);
}

Route BestCase::routeWithinType(int vm) const
{
    const IndexRange vms = m_problem.platform().types()[m_problem.vm(vm).type].vms;
    return vms.last - vms.first > 1 ? route(vms.first, vms.first + 1) : Route{m_problem.vm(vm).capacity.bandwidth};
}

std::vector<Route> BestCase::bestRoutes() const
{
    constexpr std::size_t mostVmsToPair = 500;
    std::vector<Route> routes(m_problem.vmCount());
    for (const int vm : m_vms) {
        Route& best = routes[vm] = {m_problem.vm(vm).capacity.bandwidth};
        const bool several = atOnce(vm) > 1;
        if ((m_vms.size() == 1 && !several) || m_vms.size() > mostVmsToPair)
            continue;
        best = several ? routeWithinType(vm) : Route{0, kInfinity};
        for (const int other : m_vms) {
            if (const Route way = route(other, vm); other != vm)
                best = {std::max(best.bandwidth, way.bandwidth), std::min(best.latency, way.latency)};
        }
    }
    return routes;
}

std::vector<double> BestCase::leastOfEach(const std::function<double(int, int)>& value) const
{
    std::vector<double> least(m_problem.taskCount());
    std::vector<int> bestOfList(m_eligibility.lists().size(), kNone);
    for (int task = 0; task < m_problem.taskCount(); ++task) {
        if (task % 64 == 0)
            m_progress.report(0);
        const bool scales = plain(task) && m_problem.needs(task).costs.empty() && m_problem.task(task).length > 0;
        int& known = bestOfList[m_eligibility.listOf(task)];
        if (task > 0 && m_problem.task(task).entry == m_problem.task(task - 1).entry) {
            least[task] = least[task - 1];
        } else if (scales && known != kNone) {
            least[task] = value(task, known);
        } else {
            const int best = std::ranges::min(m_eligibility.vmsOf(task), {}, [&](int vm) { return value(task, vm); });
            least[task] = value(task, best);
            known = scales ? best : known;
        }
    }
    return least;
}

} // namespace cloudloom
