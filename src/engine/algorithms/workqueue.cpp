#include "engine/algorithms/queue_policy.h"
#include "engine/base/parameters.h"
#include "engine/dispatch/waiting_tasks.h"

#include <iterator>

namespace cloudloom {
namespace {

class Workqueue final : public Dispatcher {
public:
    explicit Workqueue(const DispatchContext& context)
        : m_beliefs(context.beliefs),
          m_admission(context),
          m_waiting(m_beliefs),
          m_mostCopies(context.arguments.contains("copies")
                           ? static_cast<int>(std::get<double>(context.arguments.at("copies")))
                           : 1),
          m_turns(m_beliefs.taskCount())
    {
        if (m_mostCopies > 1)
            m_admission.trackIdleVms();
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        m_admission.update(events, cloud);
        // A copy that was killed may be made again, unless its task has finished or waits.
        for (const AttemptEnd& ended : events.ended) {
            if (Turn& turn = m_turns[ended.task]; ended.killed) {
                m_toCopy.erase(turn);
                if (--turn.first > 0)
                    m_toCopy.emplace(turn, ended.task);
            }
        }
        for (const AttemptEnd& ended : events.ended) {
            if (!ended.killed)
                m_toCopy.erase(m_turns[ended.task]);
        }
        for (const int task : events.runnable)
            m_waiting.add(task);
        m_waiting.serve([&](int task) { return start(task, m_admission.vmFor(task, cloud), cloud); },
                        [&] { return m_admission.full(cloud); });
        for (auto next = m_toCopy.begin(); next != m_toCopy.end() && m_admission.anyIdle();) {
            const int task = next->second;
            next = start(task, m_admission.idleVmFor(task, cloud), cloud) ? m_toCopy.erase(next) : std::next(next);
        }
    }

private:
    /// A task's copies so far, then the order of their last starts.
    using Turn = std::pair<int, std::int64_t>;

    bool start(int task, int vm, Cloud& cloud)
    {
        if (vm == kNone)
            return false;
        if (m_turns[task].first == 0)
            m_admission.tellPick(task, vm, cloud);
        m_admission.start(task, vm, cloud);
        m_turns[task] = {m_turns[task].first + 1, m_starts++};
        if (m_turns[task].first < m_mostCopies && m_beliefs.pinnedVm(task) == kNone)
            m_toCopy.emplace(m_turns[task], task);
        return true;
    }

    const Beliefs& m_beliefs;
    Admission m_admission;
    WaitingTasks m_waiting;
    int m_mostCopies;
    std::vector<Turn> m_turns;
    std::map<Turn, int> m_toCopy;
    std::int64_t m_starts = 0;
};

} // namespace

Algorithm workqueueAlgorithm()
{
    return asQueuePolicy(
        {.id = "workqueue",
         .name = Text::tr("Workqueue"),
         .family = Family::Queue,
         .kind = AlgorithmKind::Dispatcher,
         .summary = Text::tr("Starts any waiting task as soon as a VM has room for it. It is good for many small "
                             "independent tasks, but a last task on a slow VM can delay the end."),
         .source = "da Silva, Cirne and Brasileiro 2003",
         .solve = online<Workqueue>});
}

Algorithm wqrAlgorithm()
{
    return asQueuePolicy(
        {.id = "wqr",
         .name = Text::tr("Workqueue with replication"),
         .family = Family::Queue,
         .kind = AlgorithmKind::Dispatcher,
         .summary = Text::tr(
             "Works like Workqueue, and then copies running tasks to idle VMs. When one copy finishes, the others are "
             "cancelled. It is good for VMs of unknown speed. It saves time, but wastes some work."),
         .source = "da Silva, Cirne and Brasileiro 2003",
         .parameters = {wholeParameter(
             "copies", Text::tr("Copies"), 2, 1, 100,
             Text::tr("The maximum number of VMs that run the same task, including the first."))},
         .solve = online<Workqueue>});
}

} // namespace cloudloom
