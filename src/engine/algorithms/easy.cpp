#include "engine/algorithms/queue_policy.h"
#include "engine/dispatch/backfill_queue.h"
#include "engine/narration/brief.h"
#include "engine/narration/narration.h"

namespace cloudloom {
namespace {

class EasyBackfilling final : public Dispatcher {
public:
    explicit EasyBackfilling(const Context& context)
        : m_context(context),
          m_problem(context.problem),
          m_admission(admissionOf(context)),
          m_running(m_problem.vmCount())
    {
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        m_admission.update(events, cloud);
        for (const Release& release : events.released) {
            std::vector<Running>& running = m_running[release.vm];
            running.erase(std::ranges::lower_bound(
                running, Running{m_expectedEnds.extract(release.task).mapped(), release.task}, std::less()));
        }
        for (const int task : events.runnable)
            m_queue.push(task, {m_problem.demand(task).cores, leastSeconds(task)});
        while ((m_head = m_queue.next(0, [](const auto&) { return true; })) != kNone) {
            const int vm = m_admission.vmFor(m_queue.taskAt(m_head), cloud);
            if (vm == kNone) {
                backfill(cloud);
                return;
            }
            tellPick(m_context, m_queue.taskAt(m_head), vm, cloud);
            start(m_head, vm, cloud);
        }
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

    /// Where and when the head is promised its start.
    struct Reservation {
        int vm = kNone;
        double time = kInfinity;
        /// With the head.
        Resources heldThen;
    };

    /// No VM is expected to take less.
    double leastSeconds(int task) const
    {
        if (m_problem.needs(task).runtimes.empty())
            return m_problem.estimatedSeconds(task, m_context.eligibility.fastestVmOf(task));
        return m_context.eligibility.leastOver(task, [&](int vm) { return m_problem.estimatedSeconds(task, vm); });
    }

    void start(int place, int vm, Cloud& cloud)
    {
        const int task = m_queue.taskAt(place);
        m_queue.remove(place);
        const Running entry{cloud.now() + expectedSeconds(m_problem, task, vm), task, m_problem.demand(task)};
        m_expectedEnds[task] = entry.expectedEnd;
        m_running[vm].insert(std::ranges::lower_bound(m_running[vm], entry, std::less()), entry);
        m_admission.start(task, vm, cloud);
    }

    /// A task that has outrun its estimate is expected to end at any moment.
    Reservation reservationOn(int task, int vm, const Cloud& cloud) const
    {
        const VmInfo& info = m_problem.vm(vm);
        const Resources demand = m_problem.demand(task);
        double time = std::max(cloud.now(), info.spec->bootTime);
        Resources held = cloud.held(vm);
        for (const Running& running : m_running[vm]) {
            if (fitsWithin(held + demand, info.capacity) && clearlyLess(time, running.expectedEnd))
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
        for (const int vm : m_context.eligibility.vmsOf(task)) {
            if (const Reservation here = reservationOn(task, vm, cloud); ties.takesLead(vm, here.time))
                earliest = here;
        }
        return earliest;
    }

    /// The widest task that could start now on another VM.
    double widestElsewhere(int reserved, const Cloud& cloud) const
    {
        if (m_problem.traits().timeSharing)
            return kInfinity;
        double widest = 0;
        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            if (vm != reserved && cloud.state(vm) == VmState::Up)
                widest = std::max(widest, m_problem.vm(vm).capacity.cores - cloud.held(vm).cores);
        }
        return widest;
    }

    bool watched() const { return m_context.journal && !m_context.journal->full(); }

    void tellPromise(const Reservation& head, const Cloud& cloud)
    {
        const int task = m_queue.taskAt(m_head);
        if (task == m_promise.task && head.vm == m_promise.vm && head.time == m_promise.start)
            return;
        m_promise = {task, head.vm, head.time, head.time + expectedSeconds(m_problem, task, head.vm), Ghost::Reserved};
        const VmInfo& vm = m_problem.vm(head.vm);
        ReportTable table{
            Text::tr("Running on %1").arg(vm.id()),
            {Text::tr("Task"), Text::tr("Cores"), Text::tr("Expected finish (s)"), Text::tr("Free cores then")}};
        double free = vm.capacity.cores - cloud.held(head.vm).cores;
        for (const Running& running : m_running[head.vm] | std::views::take(Journal::kMostRows)) {
            free += running.demand.cores;
            table.rows.push_back({m_problem.taskId(running.task), running.demand.cores, running.expectedEnd, free});
            if (running.expectedEnd == head.time)
                markLastRow(table);
        }
        m_context.journal->add(
            {.time = cloud.now(),
             .reason = Text::tr("%1 heads the queue, and finds no room. Cores needed: %2. By the estimates "
                                "it can start on %3 at %4 s, which is reserved for it.")
                           .arg(m_problem.taskId(task), m_problem.task(task).cores, vm.id(), brief(head.time)),
             .ghosts = {m_promise},
             .tables = {std::move(table)}});
    }

    void tellOvertaking(int task, int vm, double now)
    {
        const double end = now + expectedSeconds(m_problem, task, vm);
        const Text reason =
            clearlyLess(m_promise.start, end)
                ? Text::tr(
                      "%1 overtakes %2. It may run until %3 s, but takes no room that the reservation at %4 s needs.")
                : Text::tr("%1 overtakes %2, since it should end at %3 s, in time for the reservation at %4 s.");
        m_context.journal->next = {.reason = reason.arg(m_problem.taskId(task), m_problem.taskId(m_promise.task),
                                                        brief(end), brief(m_promise.start)),
                                   .ghosts = {m_promise}};
    }

    void backfill(Cloud& cloud)
    {
        const bool timeSharing = m_problem.traits().timeSharing;
        if (!watched() && !timeSharing && m_queue.least().cores > cloud.mostFreeCores())
            return;
        Reservation head = reserve(m_queue.taskAt(m_head), cloud);
        if (watched())
            tellPromise(head, cloud);
        const Resources& capacity = m_problem.vm(head.vm).capacity;
        const double elsewhere = widestElsewhere(head.vm, cloud);
        const double now = cloud.now();
        const auto endsInTime = [&](double seconds) { return !clearlyLess(head.time, now + seconds); };
        double widest = timeSharing ? kInfinity : cloud.mostFreeCores();
        const auto mayStart = [&](const BackfillQueue::Size& size) {
            return size.cores <= widest &&
                   (size.cores <= elsewhere || size.cores <= capacity.cores - head.heldThen.cores ||
                    endsInTime(size.seconds));
        };
        for (int place = m_head; (place = m_queue.next(place + 1, mayStart)) != kNone;) {
            const int task = m_queue.taskAt(place);
            int vm = m_admission.vmFor(task, cloud);
            if (vm == head.vm && !endsInTime(expectedSeconds(m_problem, task, vm))) {
                if (const Resources withTask = head.heldThen + m_problem.demand(task); fitsWithin(withTask, capacity))
                    head.heldThen = withTask;
                else
                    vm = m_admission.vmFor(task, cloud, head.vm);
            }
            if (vm == kNone)
                continue;
            if (watched())
                tellOvertaking(task, vm, now);
            start(place, vm, cloud);
            widest = timeSharing ? kInfinity : cloud.mostFreeCores();
        }
    }

    const Context m_context;
    const Problem& m_problem;
    /// The last that the journal was told of.
    Ghost m_promise{kNone, kNone, 0, 0};
    Admission m_admission;
    BackfillQueue m_queue;
    /// The place of the first in the queue.
    int m_head = 0;
    /// On each VM, in order.
    std::vector<std::vector<Running>> m_running;
    /// Of the running tasks.
    std::unordered_map<int, double> m_expectedEnds;
};

} // namespace

Algorithm easyAlgorithm()
{
    return withPick(
        {.id = "easy",
         .name = Text::tr("EASY backfilling"),
         .family = Family::Queue,
         .kind = AlgorithmKind::Dispatcher,
         .summary = Text::tr("Lets a later job overtake if, by the estimates, it does not delay the head of the queue. "
                             "It is what most clusters run, and suits traces of jobs that need many cores."),
         .source = "Lifka 1995; Mu'alem and Feitelson 2001",
         .solve = [](Context& context) { return Answer(std::make_unique<EasyBackfilling>(context)); }});
}

} // namespace cloudloom
