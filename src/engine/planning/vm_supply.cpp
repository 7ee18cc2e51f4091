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

std::vector<int> renumberedVms(const Problem& problem, const std::vector<bool>& kept, const std::vector<int>& counts)
{
    std::vector<int> indexes(problem.vmCount(), kNone);
    int first = problem.platform().namedVmCount();
    std::iota(indexes.begin(), indexes.begin() + first, 0);
    for (int type = 0; type < std::ssize(counts); first += counts[type++]) {
        const IndexRange vms = problem.platform().types()[type].vms;
        for (int vm = vms.first, next = first; vm < vms.last; ++vm) {
            if (kept[vm])
                indexes[vm] = next++;
        }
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
    const std::vector<int> indexes = renumberedVms(problem, used, problem.platform().pool());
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
