#pragma once

#include "engine/exact/bits.h"
#include "engine/exact/clause_solver.h"
#include "engine/exact/deadline_tables.h"

#include <array>
#include <map>
#include <set>

namespace cloudloom {

/// Whether all tasks can end by a deadline, as a question for the clause solver.
///
/// It reasons on which tasks share a machine rather than on which machine that is, so one clause rules out a grouping
/// on all machines at once. A task's *mates* are those that are known to share its machine.
class DeadlineModel final : public ClauseSolver {
public:
    /// The tables must outlive it and its copies.
    explicit DeadlineModel(const DeadlineTables& tables);

    /// A later call can only make it earlier.
    void setDeadline(int ticks);
    // Of a solution.
    int machineOf(int task) const;
    int makespan() const;
    int startOf(int task) const { return least(m_tasks[task].start[0]); }

private:
    /// Rules that hold forwards in time (side 0) also hold backwards (side 1), where a start is minus the end.
    using BySide = std::array<int, 2>;

    /// The solver's variables for a task, and what is known of it.
    struct TaskState {
        BySide start;
        BySide end;
        /// When its edges' data is there.
        int supplied;
        /// For how long it pulls that.
        int pulling = 0;
        /// For how long it uses up its cores.
        int busy;
        /// The cores of its machine, and those that the running tasks must stay within.
        int capacity;
        int room;
        /// By side: its incoming and its outgoing edges.
        std::array<std::vector<int>, 2> edges;
        std::vector<int> mates;
        /// Those that are known to run elsewhere.
        std::vector<int> strangers;
    };

    struct Pair {
        /// The two share a machine.
        Literal together;
        /// The first ends before the second starts. It has a variable only if they may have to take turns.
        Literal before = !Literal();
        bool joinedByEdge = false;
        /// They are in no order yet, and cannot run side by side on any machine.
        bool exclusive = false;
    };

    /// What a variable stands for.
    struct Meaning {
        enum class Kind { Other, Time, Machine, Together, Before, Zone };

        Kind kind = Kind::Other;
        int task = kNone;
        /// A machine or a task.
        int other = kNone;
    };

    /// Tasks that wait for a rule, each once.
    struct Agenda {
        std::vector<int> tasks;
        std::vector<char> listed;

        void add(int task);
        int take();
    };

    /// The current bounds of a task, or of the transfer of an edge, on one side.
    struct Window {
        int task;
        int start;
        int end;
        std::int64_t work;
    };

    /// Machines with quick routes between them, such as those of a datacenter, or all. A tick of a core has a price
    /// that follows its speed.
    struct Zone {
        /// By task: that it runs there, and the least price of its work.
        std::vector<Literal> has;
        std::vector<std::int64_t> work;
        /// The prices of all cores, and the least of one that pulling uses up.
        std::int64_t capacity = 0;
        std::int64_t leastPrice = 0;
    };

    /// A list that grew at some position.
    struct Growth {
        int position;
        int list;
    };

    Literal on(int task, int machine) const { return m_on[task * m_tables->machineCount() + machine]; }
    Pair& pair(int first, int second) { return m_pairs[first * m_tasks.size() + second]; }
    const Pair& pair(int first, int second) const { return m_pairs[first * m_tasks.size() + second]; }
    Literal together(int first, int second) const { return pair(first, second).together; }
    Literal before(int side, int first, int second) const
    {
        return (side == 0 ? pair(first, second) : pair(second, first)).before;
    }

    // In deadline_model.cpp.
    void mean(int variable, Meaning meaning);
    int addAttribute(int task, const std::function<int(int)>& valueOn);
    void addTask(int task);
    void addPairs();
    void addTurns(int first, int second);
    void addEdge(int index);
    void addTransferSteps(const DeadlineTables::Edge& edge, int transfer);
    Literal onAny(int task, Bits machines);
    void addZones();
    void orderTwins();
    bool worthDeciding(int variable) const override;
    std::optional<Literal> lastResort() const override;

    // In deadline_rules.cpp.
    bool noticed(int variable) override;
    void undoTo(int position) override;
    bool applyRules() override;
    std::vector<int>& listAt(int list);
    void grow(int list, int member);
    void wake(int task);
    bool placed(int task, int machine);
    bool joined(int task, int mate);
    bool parted(int task, int stranger);
    bool takeTurns(int task);
    int farEnd(int side, int edge) const;
    int sendable(int side, int edge) const;
    bool pullInTurn(int task);
    bool shareLink(int side, int anchor);
    bool awaitLink(int side, int task);
    bool shareMachine(int task);
    bool followPredecessors(int side, int task);
    bool fitWindows(int side, const Window& last);
    bool avoidFullTimes(int side, int task);
    bool shareZone(const Zone& zone);
    void explainWork(int anchor, int task);

    const DeadlineTables* m_tables;
    std::vector<TaskState> m_tasks;
    std::vector<Literal> m_on;
    /// By task and set of machines, that it runs on one of them.
    std::map<std::pair<int, Bits>, Literal> m_groups;
    std::vector<Pair> m_pairs;
    std::vector<Meaning> m_meanings;
    /// By edge and side, for how long it fills the child's downlink and the parent's uplink.
    std::vector<BySide> m_linkTimes;
    /// Sets of machines that some edge crosses more quickly than it leaves them.
    std::set<Bits> m_islands;
    std::vector<Zone> m_zones;
    /// Some machine can run two tasks at once, within a limit.
    bool m_cumulative = false;

    /// By machine.
    std::vector<std::vector<int>> m_residents;
    std::vector<Growth> m_growths;
    Agenda m_forPairs;
    Agenda m_forMachines;
    bool m_zonesChanged = true;
    std::vector<Window> m_windows;
    std::vector<int> m_chosen;
    std::vector<Literal> m_reason;
};

} // namespace cloudloom
