#include "engine/algorithms/algorithm.h"
#include "engine/algorithms/parameters.h"
#include "engine/planning/admission.h"
#include "engine/planning/waiting_tasks.h"

namespace cloudloom {
namespace {

class Workqueue final : public Dispatcher {
public:
    Workqueue(const Problem& problem, int mostCopies)
        : m_problem(problem),
          m_admission(problem),
          m_waiting(problem),
          m_mostCopies(mostCopies),
          m_turns(problem.taskCount())
    {
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        m_idle.update(events, cloud, m_problem.vmCount());
        for (const Release& release : events.released)
            m_toCopy.erase(m_turns[release.task]);
        for (const int task : events.runnable)
            m_waiting.add(task);
        m_waiting.serve([&](int task) { return start(task, m_admission.vmFor(task, cloud), cloud); },
                        [&] { return m_admission.full(cloud); });
        for (auto next = m_toCopy.begin(); next != m_toCopy.end() && !m_idle.empty();) {
            const int task = next->second;
            next = start(task, m_idle.take(task, 0, cloud), cloud) ? m_toCopy.erase(next) : std::next(next);
        }
    }

private:
    /// A task's copies so far, then the order of their last starts.
    using Turn = std::pair<int, std::int64_t>;

    bool start(int task, int vm, Cloud& cloud)
    {
        if (vm == kNone)
            return false;
        cloud.start(task, vm);
        m_idle.remove(vm);
        m_turns[task] = {m_turns[task].first + 1, m_starts++};
        if (m_turns[task].first < m_mostCopies && m_problem.needs(task).pinnedVm == kNone)
            m_toCopy.emplace(m_turns[task], task);
        return true;
    }

    const Problem& m_problem;
    Admission m_admission;
    WaitingTasks m_waiting;
    IdleVms m_idle;
    int m_mostCopies;
    std::vector<Turn> m_turns;
    std::map<Turn, int> m_toCopy;
    std::int64_t m_starts = 0;
};

} // namespace

Algorithm workqueueAlgorithm()
{
    return {.id = "workqueue",
            .name = Text::tr("Workqueue"),
            .family = Family::Queue,
            .kind = AlgorithmKind::Dispatcher,
            .summary = Text::tr("Starts any waiting task as soon as some VM has room for it. "
                                "It suits bags of many small tasks, but a last task on a slow VM holds up the end."),
            .source = "da Silva, Cirne and Brasileiro 2003",
            .solve = [](Context& context) { return Answer(std::make_unique<Workqueue>(context.problem, 1)); }};
}

Algorithm wqrAlgorithm()
{
    return {
        .id = "wqr",
        .name = Text::tr("Workqueue with replication"),
        .family = Family::Queue,
        .kind = AlgorithmKind::Dispatcher,
        .summary = Text::tr(
            "Works as Workqueue, then copies running tasks to idle VMs; the first copy to finish cancels the others. "
            "It suits VMs of unknown speed, and pays for the time saved with wasted work."),
        .source = "da Silva, Cirne and Brasileiro 2003",
        .parameters = {wholeParameter("copies", Text::tr("Copies"), 2, 1, 100,
                                      Text::tr("The most VMs that run one task, the first included."))},
        .solve = [](Context& context) {
            return Answer(std::make_unique<Workqueue>(context.problem, context.whole("copies")));
        }};
}

} // namespace cloudloom
