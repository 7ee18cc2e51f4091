#include "engine/narration/narration.h"

#include "engine/narration/brief.h"

namespace cloudloom {
namespace {

constexpr std::size_t kMostMatrixColumns = 12;

class Narrator {
public:
    Narrator(const Context& context, const Plan& plan, const Rationale& rationale)
        : m_context(context),
          m_problem(context.problem),
          m_plan(plan),
          m_rationale(rationale),
          m_order(rationale.order),
          m_builder(m_problem, rationale.insertion, rationale.dataTimes),
          m_tasksOn(m_problem.vmCount())
    {
        if (m_order.empty())
            m_order = plan.order ? *plan.order : m_problem.graph().topologicalOrder();
    }

    void run()
    {
        for (int task = 0; m_rationale.sumOf && task < m_problem.taskCount(); ++task) {
            m_context.progress.throwIfCancelled(task);
            m_context.journal->ranks.push_back(m_rationale.sumOf(task).rank);
        }
        for (int step = 0; step < std::ssize(m_order) && !m_context.journal->full(); ++step) {
            const int task = m_order[step];
            const Slot chosen = outlook(task, m_plan.vmOf[task]);
            Decision decision{task, chosen.vm};
            decision.reason =
                m_rationale.reason.arg(m_problem.taskId(task), m_problem.vm(chosen.vm).id(), brief(chosen.finish));
            const std::vector<Slot> slots =
                bestSlots(task, m_rationale.matrix ? kMostMatrixColumns : Journal::kMostRows);
            for (const Slot& slot : slots)
                decision.ghosts.push_back(
                    {task, slot.vm, slot.start, slot.finish, slot.vm == chosen.vm ? Ghost::Chosen : Ghost::Weighed});
            if (m_rationale.sumOf)
                decision.rankSum = m_rationale.sumOf(task).sentence;
            if (!m_rationale.priority.empty())
                decision.tables.push_back(priorityTable(step));
            decision.tables.push_back(m_rationale.matrix ? matrixTable(task, slots) : vmTable(task, slots));
            m_context.journal->add(std::move(decision));
            m_builder.place(task, m_builder.slotOn(task, chosen.vm));
            ++m_tasksOn[chosen.vm];
        }
    }

private:
    Slot outlook(int task, int vm) const
    {
        if (!m_rationale.matrix)
            return m_builder.slotOn(task, vm);
        // As in ReadyTasks, which counts a dataset that is on its way as being there.
        const Timing timing = m_builder.timingOn(task, vm);
        const double free = m_builder.freeFrom(vm, m_problem.demand(task));
        return {vm, timing.startIfFreeFrom(free), timing.finishIfFreeFrom(free)};
    }

    /// The chosen slot and those that finish first, in the order of their VMs.
    std::vector<Slot> bestSlots(int task, std::size_t most) const
    {
        m_context.progress.report(static_cast<double>(m_context.journal->decisions().size()) / Journal::kMostDecisions);
        std::vector<Slot> slots;
        for (const int vm : m_context.eligibility.vmsOf(task))
            slots.push_back(outlook(task, vm));
        std::ranges::stable_sort(
            slots, {}, [&](const Slot& slot) { return std::pair(slot.vm != m_plan.vmOf[task], slot.finish); });
        slots.resize(std::min(slots.size(), most));
        std::ranges::sort(slots, {}, &Slot::vm);
        return slots;
    }

    ReportTable priorityTable(int step) const
    {
        ReportTable table{Text::tr("The order of the tasks"),
                          {Text::tr("Task"), m_rationale.priorityTitle, Text::tr("VM")}};
        if (m_rationale.sumOf)
            table.header.insert(table.header.begin() + 1, m_rationale.sumTitle);
        const int first = std::max(step - Journal::kMostRows / 2, 0);
        for (int at = first; at < std::min<int>(first + Journal::kMostRows, std::ssize(m_order)); ++at) {
            const int task = m_order[at];
            table.rows.push_back({m_problem.taskId(task), m_rationale.priority[task],
                                  at <= step ? m_problem.vm(m_plan.vmOf[task]).id() : ""});
            if (m_rationale.sumOf)
                table.rows.back().insert(table.rows.back().begin() + 1, m_rationale.sumOf(task).terms);
            if (at == step)
                markLastRow(table);
        }
        return table;
    }

    ReportTable vmTable(int task, const std::vector<Slot>& slots) const
    {
        const bool edges = m_problem.graph().hasEdges();
        ReportTable table{Text::tr("%1 on each VM").arg(m_problem.taskId(task)), {Text::tr("VM")}};
        for (const Rationale::Column& column : m_rationale.columns)
            table.header.push_back(column.title);
        if (edges)
            table.header.push_back(Text::tr("Ready (s)"));
        table.header.insert(table.header.end(), {Text::tr("Start (s)"), Text::tr("Finish (s)")});
        for (const Slot& slot : slots) {
            std::vector<ReportCell>& row = table.rows.emplace_back(1, m_problem.vm(slot.vm).id());
            for (const Rationale::Column& column : m_rationale.columns)
                row.push_back(column.cell({m_builder, task, slot, m_tasksOn[slot.vm]}));
            if (edges)
                row.emplace_back(m_builder.timingOn(task, slot.vm).ready);
            row.insert(row.end(), {slot.start, slot.finish});
            if (slot.vm == m_plan.vmOf[task])
                markLastRow(table);
        }
        if (const std::size_t vms = m_context.eligibility.vmsOf(task).size(); vms > slots.size())
            table.note = Text::tr("VMs shown: %1 of %2.").arg(slots.size(), vms);
        return table;
    }

    bool isReady(int task) const
    {
        const auto placed = [this](int other) { return m_builder.slotOf(other).vm != kNone; };
        return !placed(task) && std::ranges::all_of(m_problem.graph().incoming(task), placed, &Dependency::parent);
    }

    ReportTable matrixTable(int chosen, const std::vector<Slot>& slots) const
    {
        ReportTable table{Text::tr("When each ready task would finish on each VM (s)"), {Text::tr("Task")}};
        for (const Slot& slot : slots)
            table.header.push_back(m_problem.vm(slot.vm).id());
        table.header.insert(table.header.end(),
                            {Text::tr("Earliest", "finish time"), Text::tr("Lead over second best")});
        int ready = 0;
        for (int task = 0; task < m_problem.taskCount(); ++task) {
            ready += isReady(task);
            if (task == chosen || (isReady(task) && ready < Journal::kMostRows))
                table.rows.push_back(matrixRow(task, slots, task == chosen));
        }
        if (ready > std::ssize(table.rows))
            table.note = Text::tr("Tasks shown: %1 of %2.").arg(table.rows.size(), ready);
        return table;
    }

    std::vector<ReportCell> matrixRow(int task, const std::vector<Slot>& slots, bool chosen) const
    {
        std::vector<ReportCell> row{m_problem.taskId(task)};
        row.back().bold = chosen;
        for (const Slot& slot : slots) {
            row.push_back(m_problem.fits(task, slot.vm) ? outlook(task, slot.vm).finish : ReportCell());
            row.back().bold = chosen && slot.vm == m_plan.vmOf[task];
        }
        double first = kInfinity;
        double second = kInfinity;
        for (const int vm : m_context.eligibility.vmsOf(task)) {
            const double finish = outlook(task, vm).finish;
            second = std::min(second, std::max(first, finish));
            first = std::min(first, finish);
        }
        row.insert(row.end(), {first, second == kInfinity ? ReportCell() : second - first});
        return row;
    }

    const Context& m_context;
    const Problem& m_problem;
    const Plan& m_plan;
    const Rationale& m_rationale;
    std::vector<int> m_order;
    PlanBuilder m_builder;
    std::vector<int> m_tasksOn;
};

} // namespace

void narrate(const Context& context, const Plan& plan, const Rationale& rationale)
{
    Narrator(context, plan, rationale).run();
}

void markLastRow(ReportTable& table)
{
    for (ReportCell& cell : table.rows.back())
        cell.bold = true;
}

} // namespace cloudloom
