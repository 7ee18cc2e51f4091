#include "engine/algorithms/queue_policy.h"
#include "engine/base/parameters.h"
#include "engine/dispatch/backfill_queue.h"
#include "engine/dispatch/run_time_history.h"

#include <ranges>

namespace cloudloom {
namespace {

/// In the order of QueueOrder.
std::vector<Choice> queueOrderChoices()
{
    return {{"arrival", Text::tr("By arrival")},
            {"shortest", Text::tr("Shortest first")},
            {"area", Text::tr("Smallest area first")},
            {"wfp", Text::tr("WFP priority")}};
}

QueueOrder queueOrderIn(const Arguments& arguments, const char* key, QueueOrder otherwise)
{
    const std::vector<Choice> choices = queueOrderChoices();
    const auto chosen = std::ranges::find(choices, std::get<std::string>(arguments.at(key)), &Choice::key);
    return chosen == choices.end() ? otherwise : static_cast<QueueOrder>(chosen - choices.begin());
}

class EasyBackfilling final : public Dispatcher {
public:
    explicit EasyBackfilling(const DispatchContext& context)
        : m_context(context),
          m_beliefs(context.beliefs),
          m_admission(context),
          m_order(queueOrderIn(context.arguments, "order", QueueOrder::Arrival)),
          m_backfillOrder(queueOrderIn(context.arguments, "backfill", m_order)),
          m_predicts(std::get<std::string>(context.arguments.at("estimates")) == "predicted"),
          m_running(m_beliefs.vmCount())
    {
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        m_admission.update(events, cloud);
        for (const AttemptEnd& ended : events.ended)
            noteEnd(ended, cloud.now());
        for (const int task : events.runnable)
            enqueue(task, cloud.now());
        // The task that it wanted to be woken for may have ended since.
        if (m_predicts && !correctPredictions(cloud.now()) && onlyWakes(events))
            return wakeForCorrection(cloud);
        while ((m_head = m_queue.first(m_order, cloud.now(), [](const auto&) { return true; })) != kNone) {
            const int vm = m_admission.vmFor(m_queue.taskAt(m_head), cloud);
            if (vm == kNone) {
                backfill(cloud);
                break;
            }
            tellTurn(m_head, cloud.now());
            m_admission.tellPick(m_queue.taskAt(m_head), vm, cloud);
            start(m_head, vm, cloud);
        }
        wakeForCorrection(cloud);
    }

private:
    struct Running {
        double expectedEnd;
        int task;
        Resources demand;

        bool operator<(const Running& other) const
        {
            return std::tie(expectedEnd, task) < std::tie(other.expectedEnd, other.task);
        }
    };

    /// What it remembers of a task from its first start to its finish.
    struct Started {
        double since = 0;
        int vm = kNone;
        double start = 0;
        double expectedEnd = 0;
        int extensions = 0;
    };

    /// Where and when the head is promised its start.
    struct Reservation {
        int vm = kNone;
        double time = kInfinity;
        /// With the head.
        Resources heldThen;
    };

    static bool onlyWakes(const Events& events)
    {
        return events.ended.empty() && events.runnable.empty() && events.booted.empty() && events.scaled.empty() &&
               events.failed.empty() && !events.repaired;
    }

    double predictedWork(int task) const { return m_predicts ? m_predictedWorks.at(task) : kInfinity; }

    double expectedSeconds(int task, int vm) const
    {
        return std::min(m_beliefs.expectedSeconds(task, vm), predictedWork(task) / m_beliefs.vm(vm).mips);
    }

    /// A task that was killed keeps its place, its wait and its prediction.
    void enqueue(int task, double now)
    {
        if (m_predicts)
            m_predictedWorks.try_emplace(task, m_history.predictedWork(m_beliefs.user(task)));
        const int place = m_beliefs.placeOf(task);
        const double predicted = predictedWork(task) / m_beliefs.vm(m_beliefs.fastestVmOf(task)).mips;
        const JobSize size = JobSize::of(m_beliefs.cores(task), std::min(m_beliefs.leastEstimate(task), predicted),
                                         m_started.contains(task) ? m_started.at(task).since : now);
        if (place > m_lastPlace)
            m_queue.push(task, size);
        else
            m_queue.insert(task, size, [&](int other) { return m_beliefs.placeOf(other) > place; });
        m_lastPlace = std::max(m_lastPlace, place);
    }

    void expectEnd(int task, const Started& started)
    {
        const Running entry{started.expectedEnd, task, m_beliefs.demand(task)};
        std::vector<Running>& running = m_running[started.vm];
        running.insert(std::ranges::lower_bound(running, entry, std::less()), entry);
        if (m_predicts)
            m_byExpectedEnd.emplace(started.expectedEnd, task);
    }

    void forgetEnd(int task, const Started& started)
    {
        std::vector<Running>& running = m_running[started.vm];
        running.erase(std::ranges::lower_bound(running, Running{started.expectedEnd, task}, std::less()));
        m_byExpectedEnd.erase({started.expectedEnd, task});
    }

    void start(int place, int vm, Cloud& cloud)
    {
        const int task = m_queue.taskAt(place);
        const double now = cloud.now();
        expectEnd(task, m_started[task] = {m_queue.sizeAt(place).since, vm, now, now + expectedSeconds(task, vm)});
        m_queue.remove(place);
        m_admission.start(task, vm, cloud);
    }

    void noteEnd(const AttemptEnd& ended, double now)
    {
        const auto started = m_started.find(ended.task);
        forgetEnd(ended.task, started->second);
        if (ended.cancelled)
            return;
        if (m_predicts) {
            m_history.noteFinish(m_beliefs.user(ended.task),
                                 (now - started->second.start) * m_beliefs.vm(ended.vm).mips);
            m_predictedWorks.erase(ended.task);
        }
        m_started.erase(started);
    }

    /// A task that has outlived its prediction gets its own estimate, and after that ever longer extensions.
    /// False if none has.
    bool correctPredictions(double now)
    {
        bool any = false;
        for (; !m_byExpectedEnd.empty() && !clearlyLess(now, m_byExpectedEnd.begin()->first); any = true) {
            const int task = m_byExpectedEnd.begin()->second;
            Started& started = m_started.at(task);
            forgetEnd(task, started);
            const double byEstimate = started.start + m_beliefs.expectedSeconds(task, started.vm);
            const bool toEstimate = started.expectedEnd < byEstimate;
            started.expectedEnd =
                toEstimate ? byEstimate : started.expectedEnd + extensionSeconds(started.extensions++);
            expectEnd(task, started);
            if (m_context.watched() && clearlyLess(now, started.expectedEnd))
                m_context.listener->corrected({task, started.vm, started.start, started.expectedEnd}, toEstimate, now);
        }
        return any;
    }

    /// A correction may move the head's reservation, and so let others overtake.
    void wakeForCorrection(Cloud& cloud)
    {
        if (!m_predicts || m_head == kNone)
            return;
        // For the tasks just started that are predicted to take no time.
        correctPredictions(cloud.now());
        const double next = m_byExpectedEnd.empty() ? kInfinity : m_byExpectedEnd.begin()->first;
        if (next != kInfinity && (next < m_wakeUp || !clearlyLess(cloud.now(), m_wakeUp))) {
            m_wakeUp = next;
            cloud.apply(WakeAt{next});
        }
    }

    /// A task that has outrun its estimate is expected to end at any moment.
    Reservation reservationOn(int task, int vm, const Cloud& cloud) const
    {
        const Resources& capacity = m_beliefs.vm(vm).capacity;
        const Resources demand = m_beliefs.demand(task);
        double time = cloud.upFrom(vm);
        Resources held = cloud.held(vm);
        for (const Running& running : m_running[vm]) {
            if (fitsWithin(held + demand, capacity) && clearlyLess(time, running.expectedEnd))
                break;
            time = std::max(time, running.expectedEnd);
            held = released(held, running.demand);
        }
        return {vm, time, held + demand};
    }

    Reservation reserve(int task, const Cloud& cloud) const
    {
        Reservation earliest;
        // It draws nothing: a run that is watched reserves more often, and must not differ for that.
        Admission::Ties ties(m_admission, task, cloud,
                             m_admission.pick() == Pick::Fastest ? Pick::Fastest : Pick::First);
        for (const int vm : m_admission.liveVmsOf(task, cloud)) {
            if (const Reservation here = reservationOn(task, vm, cloud); ties.takesLead(vm, here.time))
                earliest = here;
        }
        return earliest;
    }

    /// The widest task that could start now on another VM.
    double widestElsewhere(int reserved, const Cloud& cloud) const
    {
        if (m_beliefs.anyTimeShared())
            return kInfinity;
        double widest = 0;
        for (const int vm : cloud.liveVms()) {
            if (vm != reserved && cloud.state(vm) == VmState::Up)
                widest = std::max(widest, m_beliefs.vm(vm).capacity.cores - cloud.held(vm).cores);
        }
        return widest;
    }

    Booking bookingOf(int task, int vm, double start) const
    {
        return {task, vm, start, start + expectedSeconds(task, vm)};
    }

    void tellTurn(int place, double now)
    {
        if (!m_context.watched())
            return;
        const bool backfills = place != m_head;
        const int task = m_queue.taskAt(place);
        QueueTurn turn{
            {task, m_queue.sizeAt(place)}, backfills ? m_backfillOrder : m_order, backfills, {}, predictedWork(task)};
        if (turn.order == QueueOrder::Arrival && !m_predicts)
            return;
        std::vector<int> places;
        while (std::ssize(places) < QueueListener::kMostListed && m_queue.least().cores != kInfinity) {
            places.push_back(m_queue.first(turn.order, now, [](const auto&) { return true; }));
            turn.ahead.push_back({m_queue.taskAt(places.back()), m_queue.sizeAt(places.back())});
            m_queue.remove(places.back());
        }
        for (std::size_t index = 0; index < places.size(); ++index)
            m_queue.restore(places[index], turn.ahead[index].size);
        if (backfills)
            std::erase_if(turn.ahead, [&](const QueueTurn::Job& job) { return job.task == m_queue.taskAt(m_head); });
        m_context.listener->hasTurn(turn, now);
    }

    /// Calls tryToStart(place) for the tasks behind the head whose size passes the test, in the order of backfilling.
    /// It returns whether the task has started. The test may only grow stricter.
    void forEachCandidate(double now, const auto& mayStart, const auto& tryToStart)
    {
        if (m_backfillOrder == QueueOrder::Arrival) {
            for (int place = m_order == QueueOrder::Arrival ? m_head : kNone;
                 (place = m_queue.next(place + 1, mayStart)) != kNone;) {
                if (place != m_head)
                    tryToStart(place);
            }
            return;
        }
        std::vector<std::pair<int, JobSize>> passedOver;
        for (int place = kNone; (place = m_queue.first(m_backfillOrder, now, mayStart)) != kNone;) {
            if (place == m_head || !tryToStart(place)) {
                passedOver.emplace_back(place, m_queue.sizeAt(place));
                m_queue.remove(place);
            }
        }
        for (const auto& [place, size] : passedOver)
            m_queue.restore(place, size);
    }

    void tellReservation(const Reservation& head, const Cloud& cloud) const
    {
        std::vector<Booking> there;
        for (const Running& running : m_running[head.vm] | std::views::take(QueueListener::kMostListed))
            there.push_back({running.task, head.vm, cloud.now(), running.expectedEnd});
        m_context.listener->reserved(bookingOf(m_queue.taskAt(m_head), head.vm, head.time), there, cloud);
    }

    void backfill(Cloud& cloud)
    {
        const bool timeSharing = m_beliefs.anyTimeShared();
        if (!m_context.watched() && !timeSharing && m_queue.least().cores > cloud.mostFreeCores())
            return;
        m_context.progress.throwIfCancelled();
        Reservation head = reserve(m_queue.taskAt(m_head), cloud);
        // While no VM that the head fits is on, it has no reservation, and any task may overtake it.
        const bool watched = m_context.watched() && head.vm != kNone;
        if (watched) {
            tellTurn(m_head, cloud.now());
            tellReservation(head, cloud);
        }
        const Resources capacity = head.vm == kNone ? Resources() : m_beliefs.vm(head.vm).capacity;
        const double elsewhere = widestElsewhere(head.vm, cloud);
        const double now = cloud.now();
        const auto endsInTime = [&](double seconds) { return !clearlyLess(head.time, now + seconds); };
        double widest = timeSharing ? kInfinity : cloud.mostFreeCores();
        const auto mayStart = [&](const JobSize& size) {
            return size.cores <= widest &&
                   (size.cores <= elsewhere || size.cores <= capacity.cores - head.heldThen.cores ||
                    endsInTime(size.seconds));
        };
        forEachCandidate(now, mayStart, [&](int place) {
            const int task = m_queue.taskAt(place);
            int vm = m_admission.vmFor(task, cloud);
            if (vm == head.vm && vm != kNone && !endsInTime(expectedSeconds(task, vm))) {
                if (const Resources withTask = head.heldThen + m_beliefs.demand(task); fitsWithin(withTask, capacity))
                    head.heldThen = withTask;
                else
                    vm = m_admission.vmFor(task, cloud, head.vm);
            }
            if (vm == kNone)
                return false;
            tellTurn(place, now);
            if (watched && m_context.watched())
                m_context.listener->overtakes(bookingOf(task, vm, now));
            start(place, vm, cloud);
            widest = timeSharing ? kInfinity : cloud.mostFreeCores();
            return true;
        });
    }

    const DispatchContext& m_context;
    const Beliefs& m_beliefs;
    Admission m_admission;
    QueueOrder m_order;
    QueueOrder m_backfillOrder;
    bool m_predicts;
    BackfillQueue m_queue;
    /// The place of the first in the queue, or kNone.
    int m_head = kNone;
    /// Among all that have come so far.
    int m_lastPlace = kNone;
    /// On each VM, in order.
    std::vector<std::vector<Running>> m_running;
    std::unordered_map<int, Started> m_started;

    // Only if it predicts.
    RunTimeHistory m_history;
    /// Of the tasks that wait or run, as predicted when they became runnable.
    std::unordered_map<int, double> m_predictedWorks;
    std::set<std::pair<double, int>> m_byExpectedEnd;
    /// The earliest that it has asked for.
    double m_wakeUp = 0;
};

std::vector<Parameter> easyParameters()
{
    std::vector<Choice> backfillOrders = queueOrderChoices();
    backfillOrders.insert(backfillOrders.begin(), {"queue", Text::tr("As the queue")});
    return {choiceParameter(
                "order", Text::tr("Order of the queue"), queueOrderChoices(),
                Text::tr("The first job in this order gets the reservation. The area is cores × expected run time. "
                         "The WFP priority is (wait ÷ expected run time)³ × cores.")),
            choiceParameter("backfill", Text::tr("Order of backfilling"), backfillOrders,
                            Text::tr("The order in which the other jobs are tried for an early start.")),
            choiceParameter(
                "estimates", Text::tr("Expected run times"),
                {{"given", Text::tr("The jobs' own estimates")}, {"predicted", Text::tr("Predicted for each user")}},
                Text::tr("A prediction is the mean run time of the user's last two jobs, and at most the job's own "
                         "estimate. It is raised when the job runs longer."))};
}

} // namespace

Algorithm easyAlgorithm()
{
    return asQueuePolicy(
        {.id = "easy",
         .name = Text::tr("EASY backfilling"),
         .family = Family::Queue,
         .kind = AlgorithmKind::Dispatcher,
         .summary =
             Text::tr("A later job may start early if, according to the estimates, it does not delay the first job in "
                      "the queue. Most clusters use this method. It is good for traces of jobs that need many cores."),
         .source = "Lifka 1995; Mu'alem and Feitelson 2001; Tsafrir, Etsion and Feitelson 2007",
         .parameters = easyParameters(),
         .solve = online<EasyBackfilling>});
}

} // namespace cloudloom
