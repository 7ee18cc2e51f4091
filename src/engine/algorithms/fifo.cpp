#include "engine/algorithms/queue_policy.h"

#include <queue>

namespace cloudloom {
namespace {

enum class QueueOrder { AsRunnable, ShortestFirst };

/// Starts the head of one queue while it can. The head blocks the rest.
class StrictQueue final : public Dispatcher {
public:
    StrictQueue(const DispatchContext& context, QueueOrder order)
        : m_beliefs(context.beliefs), m_admission(context), m_order(order)
    {
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        m_admission.update(events, cloud);
        for (const int task : events.runnable)
            m_queue.push(
                {m_order == QueueOrder::AsRunnable ? m_beliefs.placeOf(task) : m_beliefs.nominalEstimate(task), task});
        for (; !m_queue.empty(); m_queue.pop()) {
            const int task = m_queue.top().task;
            const int vm = m_admission.vmFor(task, cloud);
            if (vm == kNone)
                return;
            m_admission.tellPick(task, vm, cloud);
            m_admission.start(task, vm, cloud);
        }
    }

private:
    struct Entry {
        double key;
        int task;

        /// Keys within the tolerance tie, and go by file order.
        bool operator>(const Entry& other) const
        {
            return nearlyEqual(key, other.key) ? task > other.task : key > other.key;
        }
    };

    const Beliefs& m_beliefs;
    Admission m_admission;
    QueueOrder m_order;

    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
};

} // namespace

Algorithm fifoAlgorithm()
{
    return asQueuePolicy(
        {.id = "fifo",
         .name = Text::tr("First in, first out"),
         .family = Family::Queue,
         .kind = AlgorithmKind::Dispatcher,
         .summary = Text::tr("Sends the head of one queue to a VM with room, and holds the rest back until then. "
                             "It suits replaying a trace, and is the usual baseline for other methods."),
         .solve = online<StrictQueue, QueueOrder::AsRunnable>});
}

Algorithm sjfAlgorithm()
{
    return asQueuePolicy(
        {.id = "sjf",
         .name = Text::tr("Shortest job first"),
         .family = Family::Queue,
         .kind = AlgorithmKind::Dispatcher,
         .summary = Text::tr("Keeps one queue in order of estimated run time, and starts its head when there is room. "
                             "It cuts the mean wait, at the expense of long jobs."),
         .solve = online<StrictQueue, QueueOrder::ShortestFirst>});
}

} // namespace cloudloom
