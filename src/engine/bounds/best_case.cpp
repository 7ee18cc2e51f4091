#include "engine/bounds/best_case.h"

#include "engine/prediction/predictor.h"

namespace cloudloom {

BestCase::BestCase(const Problem& problem, const Eligibility& eligibility, Progress& progress)
    : m_problem(problem), m_eligibility(eligibility), m_progress(progress)
{
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (!problem.usable(vm))
            continue;
        m_vms.push_back(vm);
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

Route BestCase::route(int from, int to) const
{
    if (m_hostsMayVary && !m_problem.scenario().links.empty())
        return {std::min(m_problem.vm(from).capacity.bandwidth, m_problem.vm(to).capacity.bandwidth)};
    return m_problem.route(from, to);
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
