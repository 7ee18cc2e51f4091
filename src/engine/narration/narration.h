#pragma once

#include "engine/planning/plan_builder.h"
#include "engine/search/context.h"
#include "engine/watch/journal.h"

namespace cloudloom {

/// What a planner knows when it weighs a VM for a task.
struct Weighing {
    const PlanBuilder& builder;
    int task;
    Slot slot;
    int tasksThere;
};

/// How a planner goes about its work.
struct Rationale {
    struct Column {
        Text title;
        std::function<ReportCell(const Weighing&)> cell;
    };

    /// How a rank adds up: as a sum for a table, and as a sentence.
    struct Sum {
        Rank rank;
        std::string terms;
        std::string sentence;
    };

    /// %1 is the task, %2 its VM and %3 its expected finish.
    Text reason = Text::tr("%1 goes to %2. This method reports no reason; the finish times are there to judge its "
                           "choice by.");
    /// In which it took the tasks. Empty if that is the plan's order.
    std::vector<int> order;
    Insertion insertion = Insertion::AtEnd;
    DataTimes dataTimes = DataTimes::Counted;
    /// By task, if some figure decided the order.
    Text priorityTitle;
    std::vector<double> priority;
    /// Both are empty unless the priority is a rank in the graph.
    Text sumTitle;
    std::function<Sum(int task)> sumOf;
    /// What it weighs of each VM, besides the start and the finish.
    std::vector<Column> columns;
    /// It weighs all ready tasks on all VMs at once.
    bool matrix = false;
};

/// Writes a planner's decisions into the context's journal, which must exist, by placing its tasks again with the same
/// bookkeeping. So the planner's own loop carries no trace of it.
void narrate(const Context& context, const Plan& plan, const Rationale& rationale = {});

/// Passes a dispatcher's work on, and writes each start into the context's journal with the queue and the free VMs.
std::unique_ptr<Dispatcher> witnessed(const Context& context, std::unique_ptr<Dispatcher> dispatcher);

/// The table's last row is the chosen one.
void markLastRow(ReportTable& table);

} // namespace cloudloom
