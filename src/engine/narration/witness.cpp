#include "engine/dispatch/expected_times.h"
#include "engine/narration/brief.h"
#include "engine/narration/narration.h"
#include "engine/simulation/cloud_proxy.h"

#include <string>

namespace cloudloom {
namespace {

/// Stands between a simulation and its dispatcher, and notes the events that come out and the actions that go in.
class Witness final : public Dispatcher, CloudProxy {
public:
    Witness(const Context& context, std::unique_ptr<Dispatcher> dispatcher)
        : m_beliefs(context.problem, context.eligibility),
          m_journal(*context.journal),
          m_dispatcher(std::move(dispatcher)),
          m_times(m_beliefs),
          m_since(m_beliefs.taskCount(), kInfinity)
    {
    }

    std::span<const int> destinations() const override { return m_dispatcher->destinations(); }

    void decide(const Events& events, Cloud& cloud) override
    {
        if (m_journal.full())
            return m_dispatcher->decide(events, cloud);
        standFor(cloud);
        m_beliefs.learn(events);
        m_times.update(events, cloud);
        for (const int vm : events.failed)
            tell(vm, Text::tr("%1 goes down.").arg(m_beliefs.vm(vm).id()));
        for (const int task : events.runnable) {
            // One that was killed keeps its old place.
            m_since[task] = std::min(m_since[task], now());
            m_waiting.emplace(m_since[task], task);
        }
        m_dispatcher->decide(events, *this);
    }

private:
    bool apply(const CloudAction& action) override
    {
        // A start is told with the VMs as they were before it.
        if (const auto* start = std::get_if<StartTask>(&action); start && !m_journal.full() && makesSense(*start))
            record(start->task, start->vm);
        if (!CloudProxy::apply(action))
            return false;
        if (const auto* boot = std::get_if<BootVm>(&action))
            tell(boot->vm, Text::tr("The VM %1 is started, and will be up at %2 s.")
                               .arg(m_beliefs.vm(boot->vm).id(), brief(upFrom(boot->vm))));
        if (const auto* lease = std::get_if<LeaseVm>(&action))
            tell(lease->vm, Text::tr("The scaling policy leases %1, which will be up at %2 s.")
                                .arg(m_beliefs.vm(lease->vm).id(), brief(upFrom(lease->vm))));
        if (const auto* release = std::get_if<ReleaseVm>(&action))
            tell(release->vm, Text::tr("The scaling policy releases %1: it is idle, and its paid time has ended.")
                                  .arg(m_beliefs.vm(release->vm).id()));
        return true;
    }

    void tell(int vm, const std::string& reason)
    {
        m_journal.add({.vm = vm, .time = now(), .reason = reason, .tables = {queueTable(kNone)}});
    }

    /// The simulation refuses any other.
    bool makesSense(const StartTask& start) const
    {
        return start.task >= 0 && start.task < m_beliefs.taskCount() && m_beliefs.knows(start.task) && start.vm >= 0 &&
               start.vm < m_beliefs.vmCount();
    }

    void record(int task, int vm)
    {
        Decision decision = std::exchange(m_journal.next, {});
        decision.task = task;
        decision.vm = vm;
        decision.time = now();
        decision.tables.push_back(queueTable(task));
        weighVms(decision);
        m_times.noteStart(task, vm, *this);
        const bool waited = m_waiting.erase({m_since[task], task}) > 0;
        if (decision.reason.empty())
            decision.reason = (waited ? Text::tr("%1 starts on %2.") : Text::tr("Another copy of %1 starts on %2."))
                                  .arg(m_beliefs.taskId(task), m_beliefs.vm(vm).id());
        if (!decision.whyNext.empty())
            decision.reason += ' ' + decision.whyNext;
        m_journal.add(std::move(decision));
    }

    ReportTable queueTable(int chosen) const
    {
        ReportTable table{Text::tr("Waiting"),
                          {Text::tr("Task"), Text::tr("Since (s)"), Text::tr("Cores"), Text::tr("Estimate (s)")}};
        const auto addRow = [&](int task) {
            table.rows.push_back({m_beliefs.taskId(task), m_since[task], m_beliefs.demand(task).cores,
                                  m_beliefs.estimatedSeconds(task, m_beliefs.fastestVmOf(task))});
            if (task == chosen)
                markLastRow(table);
        };
        auto entry = m_waiting.begin();
        for (; entry != m_waiting.end() && std::ssize(table.rows) < Journal::kMostRows; ++entry)
            addRow(entry->second);
        if (entry != m_waiting.end()) {
            if (chosen != kNone && std::pair(m_since[chosen], chosen) >= *entry)
                addRow(chosen);
            table.note = Text::tr("Tasks shown: %1 of %2.").arg(table.rows.size(), m_waiting.size());
        }
        return table;
    }

    void weighVms(Decision& decision) const
    {
        const int task = decision.task;
        ReportTable table{Text::tr("%1 on each VM").arg(m_beliefs.taskId(task)),
                          {Text::tr("VM"), Text::tr("Free cores"), Text::tr("Expected finish (s)")}};
        std::size_t vms = 0;
        for (const int vm : m_beliefs.vmsOf(task)) {
            if (m_beliefs.vm(vm).type != kNone && upFrom(vm) == kInfinity)
                continue;
            ++vms;
            const bool chosen = vm == decision.vm;
            if (!chosen && std::ssize(table.rows) >= Journal::kMostRows)
                continue;
            const double saved = m_beliefs.expectedSeconds(task, vm) - decision.predictedWork / m_beliefs.vm(vm).mips;
            const double finish = now() + m_times.seconds(task, vm, *this) - std::max(saved, 0.0);
            ReportCell outlook((state(vm) == VmState::Up ? Text::tr("no room") : Text::tr("not up")).str());
            if (chosen || hasRoom(task, vm)) {
                outlook = finish;
                decision.ghosts.push_back({task, vm, now(), finish, chosen ? Ghost::Chosen : Ghost::Weighed});
            }
            table.rows.push_back(
                {m_beliefs.vm(vm).id(), std::max(m_beliefs.vm(vm).capacity.cores - held(vm).cores, 0.0), outlook});
            if (chosen)
                markLastRow(table);
        }
        if (vms > table.rows.size())
            table.note = Text::tr("VMs shown: %1 of %2.").arg(table.rows.size(), vms);
        decision.tables.push_back(std::move(table));
    }

    Beliefs m_beliefs;
    Journal& m_journal;
    std::unique_ptr<Dispatcher> m_dispatcher;

    ExpectedTimes m_times;
    std::vector<double> m_since;
    std::set<std::pair<double, int>> m_waiting;
};

} // namespace

std::unique_ptr<Dispatcher> witnessed(const Context& context, std::unique_ptr<Dispatcher> dispatcher)
{
    return std::make_unique<Witness>(context, std::move(dispatcher));
}

} // namespace cloudloom
