#include "engine/algorithms/algorithm.h"
#include "engine/planning/admission.h"

#include <deque>

namespace cloudloom {
namespace {

class Fifo final : public Dispatcher {
public:
    explicit Fifo(const Problem& problem) : m_admission(problem) {}

    void decide(const Events& events, Cloud& cloud) override
    {
        m_queue.insert(m_queue.end(), events.runnable.begin(), events.runnable.end());
        for (; !m_queue.empty(); m_queue.pop_front()) {
            const int vm = m_admission.vmFor(m_queue.front(), cloud);
            if (vm == kNone)
                return;
            cloud.start(m_queue.front(), vm);
        }
    }

private:
    Admission m_admission;
    std::deque<int> m_queue;
};

} // namespace

Algorithm fifoAlgorithm()
{
    return {.id = "fifo",
            .name = Text::tr("First in, first out"),
            .family = Family::Queue,
            .kind = AlgorithmKind::Dispatcher,
            .summary =
                Text::tr("Sends the head of one queue to the first VM with room, and holds the rest back until then. "
                         "It suits replaying a trace, and needs no knowledge of run times."),
            .solve = [](Context& context) { return Answer(std::make_unique<Fifo>(context.problem)); }};
}

} // namespace cloudloom
