#include "engine/narration/queue_narrator.h"

#include "engine/narration/brief.h"
#include "engine/narration/narration.h"

namespace cloudloom {
namespace {

static_assert(QueueListener::kMostListed == Journal::kMostRows);

class QueueNarrator final : public QueueListener {
public:
    QueueNarrator(const Beliefs& beliefs, Journal& journal) : m_beliefs(beliefs), m_journal(journal) {}

    bool wantsMore() const override { return !m_journal.full(); }

    void hasTurn(const QueueTurn& turn, double now) override
    {
        Names sentences;
        if (turn.order != QueueOrder::Arrival)
            sentences.push_back(orderSentence(turn, now));
        const int task = turn.own.task;
        if (clearlyLess(turn.own.size.seconds, m_beliefs.leastEstimate(task)))
            sentences.push_back(Text::tr("The last two jobs of the user %1 predict a run time of %2 s for it, in place "
                                         "of its estimate of %3 s.")
                                    .arg(m_beliefs.user(task).str(), brief(turn.own.size.seconds),
                                         brief(m_beliefs.leastEstimate(task))));
        m_journal.next = {
            .tables = {orderTable(turn, now)}, .whyNext = join(sentences, " "), .predictedWork = turn.predictedWork};
    }

    void corrected(const Booking& running, bool toEstimate, double now) override
    {
        const Text reason =
            toEstimate
                ? Text::tr("%1 runs longer than predicted. It is now expected to end at %2 s, by its own estimate.")
                : Text::tr("%1 runs longer than its own estimate. It is now expected to end at %2 s.");
        m_journal.add({.time = now,
                       .reason = reason.arg(m_beliefs.taskId(running.task), brief(running.finish)),
                       .ghosts = {ghostOf(running, Ghost::Weighed)}});
    }

    void picked(int task, int vm, Pick pick, const Cloud& cloud) override
    {
        if (m_beliefs.vmsOf(task).size() == 1)
            return;
        constexpr std::array byPick{
            Text::tr("%1 starts on %2. Of the VMs with room, it is expected to end first there."),
            Text::tr("%1 starts on %2, the first VM in the list that has room."),
            Text::tr("%1 starts on %2, which was chosen at random from the VMs with room.")};
        const Text reason = cloud.hasRoom(task, vm)
                                ? byPick[static_cast<int>(pick)]
                                : Text::tr("No VM has room, so %1 starts on %2, the least crowded time-shared VM.");
        m_journal.next.reason = reason.arg(m_beliefs.taskId(task), m_beliefs.vm(vm).id());
    }

    void reserved(const Booking& head, std::span<const Booking> running, const Cloud& cloud) override
    {
        Decision decision = std::exchange(m_journal.next, {});
        if (head.task == m_head.task && head.vm == m_head.vm && head.start == m_head.start)
            return;
        m_head = ghostOf(head, Ghost::Reserved);
        const VmInfo& vm = m_beliefs.vm(head.vm);
        ReportTable table{
            Text::tr("Running on %1").arg(vm.id()),
            {Text::tr("Task"), Text::tr("Cores"), Text::tr("Expected finish (s)"), Text::tr("Free cores then")}};
        double free = vm.capacity.cores - cloud.held(head.vm).cores;
        for (const Booking& other : running) {
            const double cores = m_beliefs.cores(other.task);
            free += cores;
            table.rows.push_back({m_beliefs.taskId(other.task), cores, other.finish, free});
            if (other.finish == head.start)
                markLastRow(table);
        }
        decision.time = cloud.now();
        decision.reason =
            Text::tr("%1 heads the queue, and finds no room. Cores needed: %2. By the estimates "
                     "it can start on %3 at %4 s, which is reserved for it.")
                .arg(m_beliefs.taskId(head.task), m_beliefs.cores(head.task), vm.id(), brief(head.start)) +
            (decision.whyNext.empty() ? "" : ' ' + decision.whyNext);
        decision.ghosts = {m_head};
        decision.tables.insert(decision.tables.begin(), std::move(table));
        m_journal.add(std::move(decision));
    }

    void overtakes(const Booking& task) override
    {
        const Text reason =
            clearlyLess(m_head.start, task.finish)
                ? Text::tr(
                      "%1 overtakes %2. It may run until %3 s, but takes no room that the reservation at %4 s needs.")
                : Text::tr("%1 overtakes %2, since it should end at %3 s, in time for the reservation at %4 s.");
        m_journal.next.reason = reason.arg(m_beliefs.taskId(task.task), m_beliefs.taskId(m_head.task),
                                           brief(task.finish), brief(m_head.start));
        m_journal.next.ghosts = {m_head};
    }

    void promised(std::span<const Booking> promises, double now) override
    {
        const Booking& own = promises.front();
        Decision decision{
            .time = now,
            .reason = Text::tr("%1 is promised a start on %2 at %3 s, the first time that breaks no earlier promise.")
                          .arg(m_beliefs.taskId(own.task), m_beliefs.vm(own.vm).id(), brief(own.start))};
        ReportTable table{Text::tr("Promises"), {Text::tr("Task"), Text::tr("Cores"), Text::tr("Start (s)")}};
        for (const Booking& promise : promises) {
            decision.ghosts.push_back(ghostOf(promise, &promise == &own ? Ghost::Reserved : Ghost::Weighed));
            table.rows.push_back({m_beliefs.taskId(promise.task), m_beliefs.demand(promise.task).cores, promise.start});
            if (&promise == &own)
                markLastRow(table);
        }
        decision.tables = {table};
        m_journal.add(std::move(decision));
    }

private:
    std::string orderSentence(const QueueTurn& turn, double now) const
    {
        constexpr std::array ofHead{
            Text(), Text::tr("Of all waiting tasks, %1 has the shortest expected run time: %2 s."),
            Text::tr("Of all waiting tasks, %1 has the smallest area (cores × expected run time): %2."),
            Text::tr("Of all waiting tasks, %1 has the highest WFP priority: %2.")};
        constexpr std::array ofBackfill{
            Text(), Text::tr("Of the tasks that can overtake, %1 has the shortest expected run time: %2 s."),
            Text::tr("Of the tasks that can overtake, %1 has the smallest area (cores × expected run time): %2."),
            Text::tr("Of the tasks that can overtake, %1 has the highest WFP priority: %2.")};
        return (turn.backfills ? ofBackfill : ofHead)[static_cast<int>(turn.order)].arg(
            m_beliefs.taskId(turn.own.task), brief(std::abs(turn.own.size.rank(turn.order, now))));
    }

    ReportTable orderTable(const QueueTurn& turn, double now) const
    {
        ReportTable table{turn.backfills ? Text::tr("Order of backfilling") : Text::tr("Order of the queue"),
                          {Text::tr("Task"), Text::tr("Cores"), Text::tr("Expected run time (s)")}};
        const bool ranks = turn.order == QueueOrder::SmallestArea || turn.order == QueueOrder::Wfp;
        if (ranks)
            table.header.push_back(turn.order == QueueOrder::Wfp ? Text::tr("WFP priority") : Text::tr("Area"));
        const auto addRow = [&](const QueueTurn::Job& job) {
            table.rows.push_back({m_beliefs.taskId(job.task), job.size.cores, job.size.seconds});
            if (ranks)
                table.rows.back().emplace_back(std::abs(job.size.rank(turn.order, now)));
            if (job.task == turn.own.task)
                markLastRow(table);
        };
        std::ranges::for_each(turn.ahead, addRow);
        if (std::ranges::count(turn.ahead, turn.own.task, &QueueTurn::Job::task) == 0)
            addRow(turn.own);
        return table;
    }

    static Ghost ghostOf(const Booking& booking, Ghost::Kind kind)
    {
        return {booking.task, booking.vm, booking.start, booking.finish, kind};
    }

    const Beliefs& m_beliefs;
    Journal& m_journal;
    /// The last reservation that the journal was told of.
    Ghost m_head{kNone, kNone, 0, 0};
};

} // namespace

std::unique_ptr<QueueListener> queueNarrator(const Beliefs& beliefs, Journal& journal)
{
    return std::make_unique<QueueNarrator>(beliefs, journal);
}

} // namespace cloudloom
