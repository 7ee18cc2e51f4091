#include "engine/loom/congestion.h"

namespace cloudloom {
namespace {

/// The queue at the start of a task.
struct QueueAtStart {
    double time;
    /// For each second, of the tasks that go on waiting.
    double rate;
    /// Of all waiting up to then.
    double penalty;
};

/// `rates` are by task.
std::vector<QueueAtStart> queuesOf(const Trace& trace, const Timetable& timetable, std::span<const double> rates)
{
    std::vector<QueueAtStart> queues;
    queues.reserve(timetable.size());
    QueueAtStart queue{};
    const auto passTo = [&](double time) {
        queue.penalty += queue.rate * (time - queue.time);
        queue.time = time;
    };
    std::size_t arrived = 0;
    for (const TimedTask& timed : timetable) {
        for (; arrived < timetable.size() && trace.atBest(trace.byArrival()[arrived]).arrival <= timed.start;
             ++arrived) {
            passTo(trace.atBest(trace.byArrival()[arrived]).arrival);
            queue.rate += rates[trace.byArrival()[arrived]];
        }
        passTo(timed.start);
        // An empty queue has exactly no rate, whatever the rounding.
        queue.rate = arrived == queues.size() + 1 ? 0 : std::max(queue.rate - rates[timed.task], 0.0);
        queues.push_back(queue);
    }
    return queues;
}

/// For a time that is not before that of the first. Most are near it.
double penaltyUpTo(std::span<const QueueAtStart> queues, double time)
{
    std::size_t reach = 2;
    while (reach < queues.size() && queues[reach].time <= time)
        reach *= 4;
    const auto later =
        std::ranges::upper_bound(queues.first(std::min(reach, queues.size())), time, {}, &QueueAtStart::time);
    return later == queues.end() ? queues.back().penalty : later->penalty;
}

} // namespace

Congestion::Congestion(const Trace& trace, const TaskPenalties& penalties, const Timetable& timetable)
    : blocking(timetable.size()), effort(timetable.size())
{
    std::vector<double> rates(timetable.size());
    double excess = 0;
    double delay = 0;
    double weightedRates = 0;
    for (std::size_t place = 0; place < timetable.size(); ++place) {
        const TimedTask& timed = timetable[place];
        const TimedTask& best = trace.atBest(timed.task);
        const double slower = std::max(timed.seconds - best.seconds, 0.0);
        const double own = penalties.of(timed) - penalties.of(best);
        // The rounding of a start is no delay.
        if (own <= 0 || !clearlyLess(timed.arrival, timed.start + slower))
            continue;
        rates[timed.task] = own / (timed.wait() + slower);
        effort[place] = rates[timed.task] * slower;
        excess += own;
        typicalWait += own * timed.wait();
        weightedRates += own * rates[timed.task];
        delay += timed.wait() + slower;
    }
    if (excess == 0)
        return;
    typicalWait /= excess;
    // Under a maximum most delays are free, and say nothing about the few that count.
    penaltyPerSecond = penalties.followMaximum() ? weightedRates / excess : excess / delay;
    const std::vector<QueueAtStart> queues = queuesOf(trace, timetable, rates);
    for (std::size_t place = 0; place < timetable.size(); ++place) {
        const TimedTask& timed = timetable[place];
        const QueueAtStart& queue = queues[place];
        blocking[timed.task] =
            timed.share * (penaltyUpTo(std::span(queues).subspan(place), timed.finish()) - queue.penalty);
        // When a task that has waited starts, another could have had its turn.
        const double choice = timed.wait() > 0 ? queue.rate * trace.typicalArea() * 0.03 : 0;
        const double root = std::sqrt(effort[place] + blocking[timed.task] + choice);
        effort[place] = root * std::sqrt(root);
        totalEffort += effort[place];
    }
}

} // namespace cloudloom
