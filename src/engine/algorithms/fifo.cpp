#include "engine/algorithms/queue_policy.h"

#include <queue>

namespace cloudloom {
namespace {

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
                {m_order == QueueOrder::Arrival ? m_beliefs.placeOf(task) : m_beliefs.nominalEstimate(task), task});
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
         .summary = Text::tr("Starts the first task in the queue as soon as a VM has room. All other tasks wait behind "
                             "it. It is good for replaying a trace, and is the usual baseline for other methods."),
         .solve = online<StrictQueue, QueueOrder::Arrival>});
}

Algorithm sjfAlgorithm()
{
    return asQueuePolicy({.id = "sjf",
                          .name = Text::tr("Shortest job first"),
                          .family = Family::Queue,
                          .kind = AlgorithmKind::Dispatcher,
                          .summary = Text::tr("Sorts the queue by estimated run time, and starts the shortest job when "
                                              "there is room. This reduces the mean wait, but long jobs wait longer."),
                          .solve = online<StrictQueue, QueueOrder::Shortest>});
}

} // namespace cloudloom
