#include "engine/algorithms/queue_policy.h"
#include "engine/analysis/ranks.h"

#include <queue>

namespace cloudloom {
namespace {

/// Starts the head of one queue while it can. The head blocks the rest.
class StrictQueue final : public Dispatcher {
public:
    /// Tasks queue by rising `places`, or without those as they become runnable.
    explicit StrictQueue(const Context& context, std::vector<int> places = {})
        : m_context(context), m_admission(admissionOf(context)), m_places(std::move(places))
    {
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        m_admission.update(events, cloud);
        for (const int task : events.runnable)
            m_queue.emplace(m_places.empty() ? m_seen++ : m_places[task], task);
        for (; !m_queue.empty(); m_queue.pop()) {
            const int task = m_queue.top().second;
            const int vm = m_admission.vmFor(task, cloud);
            if (vm == kNone)
                return;
            tellPick(m_context, task, vm, cloud);
            m_admission.start(task, vm, cloud);
        }
    }

private:
    using Entry = std::pair<int, int>;

    const Context m_context;
    Admission m_admission;
    std::vector<int> m_places;
    int m_seen = 0;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_queue;
};

Answer solveSjf(Context& context)
{
    const Problem& problem = context.problem;
    std::vector<double> estimates;
    for (int task = 0; task < problem.taskCount(); ++task) {
        const double given = problem.spec(task).estimate;
        estimates.push_back(given != kAbsent ? given : nominalSeconds(problem, context.eligibility, task));
    }
    std::vector<int> places(estimates.size());
    int place = 0;
    for (const int task : sortedIndexes(estimates))
        places[task] = place++;
    return std::make_unique<StrictQueue>(context, std::move(places));
}

} // namespace

Algorithm fifoAlgorithm()
{
    return withPick(
        {.id = "fifo",
         .name = Text::tr("First in, first out"),
         .family = Family::Queue,
         .kind = AlgorithmKind::Dispatcher,
         .summary = Text::tr("Sends the head of one queue to a VM with room, and holds the rest back until then. "
                             "It suits replaying a trace, and is the usual baseline for other methods."),
         .solve = [](Context& context) { return Answer(std::make_unique<StrictQueue>(context)); }});
}

Algorithm sjfAlgorithm()
{
    return withPick(
        {.id = "sjf",
         .name = Text::tr("Shortest job first"),
         .family = Family::Queue,
         .kind = AlgorithmKind::Dispatcher,
         .summary = Text::tr("Keeps one queue in order of estimated run time, and starts its head when there is room. "
                             "It cuts the mean wait, at the expense of long jobs."),
         .solve = solveSjf});
}

} // namespace cloudloom
