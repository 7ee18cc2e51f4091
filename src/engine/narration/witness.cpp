#include "engine/dispatch/expected_times.h"
#include "engine/narration/brief.h"
#include "engine/narration/narration.h"

namespace cloudloom {
namespace {

/// Stands between the simulator and a dispatcher, as the one to each of them.
class Witness final : public Dispatcher, Cloud {
public:
    Witness(const Context& context, std::unique_ptr<Dispatcher> dispatcher)
        : m_problem(context.problem),
          m_eligibility(context.eligibility),
          m_journal(*context.journal),
          m_dispatcher(std::move(dispatcher)),
          m_times(m_problem),
          m_since(m_problem.taskCount())
    {
    }

    std::span<const int> destinations() const override { return m_dispatcher->destinations(); }

    void decide(const Events& events, Cloud& cloud) override
    {
        if (m_journal.full())
            return m_dispatcher->decide(events, cloud);
        m_cloud = &cloud;
        m_times.update(events, cloud);
        for (const int task : events.runnable)
            m_waiting.emplace(m_since[task] = now(), task);
        m_dispatcher->decide(events, *this);
    }

private:
    double now() const override { return m_cloud->now(); }
    VmState state(int vm) const override { return m_cloud->state(vm); }
    const Resources& held(int vm) const override { return m_cloud->held(vm); }
    bool hasRoom(int task, int vm) const override { return m_cloud->hasRoom(task, vm); }
    int firstWithRoom(int task, int fromVm) const override { return m_cloud->firstWithRoom(task, fromVm); }
    int mostFreeCores() const override { return m_cloud->mostFreeCores(); }
    bool holdsDataset(int vm, int dataset) const override { return m_cloud->holdsDataset(vm, dataset); }
    std::span<const int> holdersOf(int dataset) const override { return m_cloud->holdersOf(dataset); }

    bool boot(int vm) override
    {
        if (!m_cloud->boot(vm))
            return false;
        m_journal.add({.time = now(),
                       .reason = Text::tr("The VM %1 is started, and will be up at %2 s.")
                                     .arg(m_problem.vm(vm).id(), brief(now() + m_problem.vm(vm).spec->bootTime)),
                       .tables = {queueTable(kNone)}});
        return true;
    }

    void start(int task, int vm) override
    {
        // The simulator refuses a start that makes no sense.
        if (!m_journal.full() && task >= 0 && task < m_problem.taskCount() && vm >= 0 && vm < m_problem.vmCount())
            record(task, vm);
        m_cloud->start(task, vm);
    }

    void record(int task, int vm)
    {
        Decision decision = std::exchange(m_journal.next, {});
        decision.task = task;
        decision.vm = vm;
        decision.time = now();
        decision.tables.push_back(queueTable(task));
        weighVms(decision);
        m_times.noteStart(task, vm, *m_cloud);
        const bool waited = m_waiting.erase({m_since[task], task}) > 0;
        if (decision.reason.empty())
            decision.reason = (waited ? Text::tr("%1 starts on %2.") : Text::tr("Another copy of %1 starts on %2."))
                                  .arg(m_problem.taskId(task), m_problem.vm(vm).id());
        m_journal.add(std::move(decision));
    }

    ReportTable queueTable(int chosen) const
    {
        ReportTable table{Text::tr("Waiting"),
                          {Text::tr("Task"), Text::tr("Since (s)"), Text::tr("Cores"), Text::tr("Estimate (s)")}};
        const auto addRow = [&](int task) {
            table.rows.push_back({m_problem.taskId(task), m_since[task], m_problem.demand(task).cores,
                                  m_problem.estimatedSeconds(task, m_eligibility.fastestVmOf(task))});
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
        ReportTable table{Text::tr("%1 on each VM").arg(m_problem.taskId(task)),
                          {Text::tr("VM"), Text::tr("Free cores"), Text::tr("Expected finish (s)")}};
        for (const int vm : m_eligibility.vmsOf(task)) {
            const bool chosen = vm == decision.vm;
            if (!chosen && std::ssize(table.rows) >= Journal::kMostRows)
                continue;
            const double finish = now() + m_times.seconds(task, vm, *m_cloud);
            ReportCell outlook((state(vm) == VmState::Up ? Text::tr("no room") : Text::tr("not up")).str());
            if (chosen || hasRoom(task, vm)) {
                outlook = finish;
                decision.ghosts.push_back({task, vm, now(), finish, chosen ? Ghost::Chosen : Ghost::Weighed});
            }
            table.rows.push_back(
                {m_problem.vm(vm).id(), std::max(m_problem.vm(vm).capacity.cores - held(vm).cores, 0.0), outlook});
            if (chosen)
                markLastRow(table);
        }
        if (const std::size_t vms = m_eligibility.vmsOf(task).size(); vms > table.rows.size())
            table.note = Text::tr("VMs shown: %1 of %2.").arg(table.rows.size(), vms);
        decision.tables.push_back(std::move(table));
    }

    const Problem& m_problem;
    const Eligibility& m_eligibility;
    Journal& m_journal;
    std::unique_ptr<Dispatcher> m_dispatcher;
    Cloud* m_cloud = nullptr;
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
