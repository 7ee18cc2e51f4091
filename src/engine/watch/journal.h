#pragma once

#include "model/problem/problem.h"
#include "model/result/table.h"

namespace cloudloom {

class Objective;
struct Candidate;

/// Where an algorithm thought that a task might run. Its times are the algorithm's estimates.
struct Ghost {
    enum Kind { Weighed, Chosen, Reserved };

    int task;
    int vm;
    double start;
    double finish;
    Kind kind = Weighed;
};

/// One step of any planner or dispatcher.
struct Decision {
    /// What it placed. kNone if it only made a promise.
    int task = kNone;
    int vm = kNone;
    /// A dispatcher's clock. A planner has none.
    std::optional<double> time;
    std::string reason;
    std::vector<Ghost> ghosts;
    /// What it weighed, with the chosen entries in bold.
    std::vector<ReportTable> tables;
    /// How the task's rank adds up, in a sentence. Empty if it has none.
    std::string rankSum;
    /// The part of the reason that says why this task and no other was next. May be empty.
    std::string whyNext;
    /// Seconds x MIPS, if a dispatcher expects so much in place of a longer estimate.
    double predictedWork = kInfinity;
};

/// What a task's place in a planner's order comes from.
struct Rank {
    double value = 0;
    /// The child through which the longest path to the end leads, if the rank follows that path.
    int child = kNone;
    /// The mean time of the transfer to that child.
    double transferSeconds = 0;
};

/// A search's population after one of its steps.
struct Generation {
    /// From 1.
    std::int64_t number;
    std::int64_t evaluations;
    /// The chance that two members put a task on different VMs.
    double diversity;
    double meanValue;
    /// Of an even sample of the members, from the best to the worst.
    std::vector<double> values;
    /// For each of those, the VMs of the first tasks.
    std::vector<std::vector<int>> genes;
};

/// The one record through which algorithms tell how they decide. A run that nobody watches has none.
class Journal {
public:
    static constexpr int kMostDecisions = 1000;
    /// Of a decision's table.
    static constexpr int kMostRows = 30;

    const std::vector<Decision>& decisions() const { return m_decisions; }
    bool full() const { return std::ssize(m_decisions) == kMostDecisions; }
    /// It is dropped once the journal is full.
    void add(Decision decision);

    /// Gives each VM the index that it has here. Ghosts on a VM without one are dropped.
    void renumberVms(std::span<const int> indexes);
    /// A dispatcher may give its reason, ghosts and tables here before it starts a task.
    Decision next;
    /// By task. Empty unless the planner ranks the tasks by the graph.
    std::vector<Rank> ranks;

    /// A long search's are thinned evenly, but the last is always there.
    const std::vector<Generation>& generations() const { return m_generations; }
    void addGeneration(std::span<const Candidate> population, std::int64_t evaluations, const Objective& objective);
    /// The problem by which the genes number the VMs. It may have more of a type than the result has leased.
    std::shared_ptr<const Problem> searched;

private:
    std::vector<Decision> m_decisions;
    std::vector<Generation> m_generations;
    std::int64_t m_stride = 1;
};

} // namespace cloudloom
