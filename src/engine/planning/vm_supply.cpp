#include "engine/planning/vm_supply.h"

#include "engine/analysis/factors.h"

#include <numeric>
#include <vector>

namespace cloudloom {

VmSupply::VmSupply(const Problem& problem) : m_problem(&problem), m_returned(problem.platform().types().size())
{
    for (const TypeInfo& type : problem.platform().types())
        m_newest.push_back(type.vms.first);
    for (const int vm : distinctVms(problem)) {
        if (problem.vm(vm).onDemand() && problem.usable(vm))
            m_offers.insert(vm);
    }
}

std::vector<int> VmSupply::alwaysOn() const
{
    std::vector<int> vms;
    for (int vm = 0; vm < m_problem->platform().namedVmCount(); ++vm) {
        if (!m_problem->vm(vm).onDemand())
            vms.push_back(vm);
    }
    return vms;
}

void VmSupply::take(int vm)
{
    m_offers.erase(vm);
    const int type = m_problem->vm(vm).type;
    if (type == kNone)
        return;
    const TypeInfo& info = m_problem->platform().types()[type];
    const int next = m_newest[type] + 1;
    if (!m_returned[type].empty()) {
        m_offers.insert(m_returned[type].back());
        m_returned[type].pop_back();
    } else if (next < info.vms.last && next - info.vms.first < info.spec->limit &&
               (m_problem->usable(next) || m_problem->spare(next))) {
        m_offers.insert(next);
        m_newest[type] = next;
    }
}

void VmSupply::giveBack(int vm)
{
    if (const int type = m_problem->vm(vm).type; type != kNone) {
        const auto offered = m_offers.lower_bound(m_problem->platform().types()[type].vms.first);
        if (offered != m_offers.end() && m_problem->vm(*offered).type == type)
            m_returned[type].push_back(m_offers.extract(offered).value());
    }
    m_offers.insert(vm);
}

std::vector<TypeCount> poolOf(const Problem& problem)
{
    std::vector<TypeCount> pool(problem.platform().types().size());
    for (int vm = problem.platform().namedVmCount(); vm < problem.vmCount(); ++vm)
        ++(problem.spare(vm) ? pool[problem.vm(vm).type].spare : pool[problem.vm(vm).type].usable);
    return pool;
}

std::vector<TypeCount> poolWithMoreOf(int type, const Problem& problem)
{
    std::vector<TypeCount> pool = poolOf(problem);
    const int more = std::min(7 * (pool[type].usable + pool[type].spare), limits::kVms - problem.vmCount());
    if (more <= 0) {
        const Text cause = problem.scenario().uncertainty.failures.empty()
                               ? Text::tr("The run leases more VMs than the limit of %1. A longer billing period for "
                                          "the type %2 keeps its VMs for more tasks.")
                               : Text::tr("The run leases more VMs than the limit of %1. If VMs of the type %2 fail "
                                          "before a task can end, the run is unlikely to finish.");
        throw std::runtime_error(cause.arg(limits::kVms, excerpt(problem.platform().types()[type].spec->id)));
    }
    (problem.onDemand() == OnDemand::ByPlan ? pool[type].spare : pool[type].usable) += more;
    return pool;
}

std::vector<int> renumberedVms(int namedVms, const std::vector<int>& from, const TypeMembers& kept,
                               const std::vector<int>& to)
{
    std::vector<int> indexes(namedVms);
    std::iota(indexes.begin(), indexes.end(), 0);
    int first = namedVms;
    for (std::size_t type = 0; type < from.size(); first += to[type++]) {
        const std::size_t before = indexes.size();
        indexes.resize(before + from[type], kNone);
        for (int rank = 0; rank < std::ssize(kept[type]) && kept[type][rank] < from[type]; ++rank)
            indexes[before + kept[type][rank]] = first + rank;
    }
    return indexes;
}

void useFirstVms(Plan& plan, const Problem& problem)
{
    if (!problem.uses(Feature::VmTypes) || problem.uses(Feature::Hosts))
        return;
    std::vector<bool> used(problem.vmCount());
    for (const int vm : plan.vmOf)
        used[vm] = true;
    const std::vector<int> pool = problem.platform().pool();
    TypeMembers kept(pool.size());
    for (int vm = problem.platform().namedVmCount(); vm < problem.vmCount(); ++vm) {
        if (used[vm])
            kept[problem.vm(vm).type].push_back(problem.vm(vm).member);
    }
    const std::vector<int> indexes = renumberedVms(problem.platform().namedVmCount(), pool, kept, pool);
    for (int& vm : plan.vmOf)
        vm = indexes[vm];
}

std::vector<int> quickestVms(const Problem& problem, const Progress& stop)
{
    const std::vector<int> vms = distinctVms(problem);
    std::vector<int> quickest(problem.taskCount(), kNone);
    for (int task = 0; task < problem.taskCount(); ++task) {
        stop.throwIfCancelled();
        double least = kInfinity;
        for (const int vm : vms) {
            if (const double seconds = problem.serviceSeconds(task, vm);
                problem.fits(task, vm) && clearlyLess(seconds, least)) {
                least = seconds;
                quickest[task] = vm;
            }
        }
    }
    return quickest;
}

double secondsApart(const Problem& problem, double megabytes, int from, int to)
{
    if (from == to && problem.vmCount() > 1) {
        const bool nextIsAlike = to + 1 < problem.vmCount() && problem.vm(to + 1).entry == problem.vm(to).entry;
        to += nextIsAlike || to == 0 ? 1 : -1;
    }
    return problem.transferSeconds(megabytes, from, to);
}

} // namespace cloudloom
