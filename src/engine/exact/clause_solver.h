#pragma once

#include "engine/exact/activity_heap.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace cloudloom {

/// "The variable is at least this." Variables come in pairs, of which the odd one is minus the even one, so that upper
/// bounds are literals too. Variable 0 is the number 0, and the default literal is always true.
struct Literal {
    int variable = 0;
    int least = 0;

    Literal operator!() const { return {variable ^ 1, 1 - least}; }
    bool operator==(const Literal&) const = default;
};

constexpr int negated(int variable)
{
    return variable ^ 1;
}

constexpr Literal atLeast(int variable, int value)
{
    return {variable, value};
}

constexpr Literal atMost(int variable, int value)
{
    return {negated(variable), -value};
}

/// Decides whether whole numbers can satisfy clauses, sums and the rules of a subclass, by lazy clause generation:
/// every deduction has a reason, and every conflict is traced through the reasons to a new clause.
class ClauseSolver {
public:
    enum class Verdict { Open, Satisfied, Refuted };

    ClauseSolver();
    virtual ~ClauseSolver() = default;

    /// Goes on from where it was, for about so many more steps.
    Verdict solve(std::int64_t steps);
    /// A count of its work that does not depend on the clock.
    std::int64_t steps() const { return m_steps; }
    /// Takes the order of decisions from a solver that has the same variables.
    void takeActivities(const ClauseSolver& other);

    int least(int variable) const { return m_least[variable]; }
    int most(int variable) const { return -m_least[negated(variable)]; }
    bool holds(Literal literal) const { return m_least[literal.variable] >= literal.least; }
    bool fails(Literal literal) const { return holds(!literal); }
    bool isOpen(Literal literal) const { return !holds(literal) && !fails(literal); }

protected:
    // The model is built at level 0.
    int addVariable(int least, int most);
    Literal addBoolean() { return atLeast(addVariable(0, 1), 1); }
    int variableCount() const { return static_cast<int>(m_least.size()); }
    void addClause(std::vector<Literal> literals);
    /// Requires time + span <= later.
    void addSum(int time, int span, int later);
    /// Has noticed() called when either bound of the variable moves.
    void subscribe(int variable) { m_subscribed[variable / 2] = 1; }
    /// Makes it a candidate for the next decisions.
    void offer(int variable) { m_order.insert(variable / 2); }
    void favour(int variable, double weight) { m_order.bump(variable / 2, weight); }

    /// Makes the literal hold, because all of `reason` does. False on a conflict. The first `shifting` literals of the
    /// reason may each be weaker by as much as the literal is.
    bool imply(Literal literal, std::span<const Literal> reason, int shifting = 0);
    bool imply(Literal literal, std::initializer_list<Literal> reason, int shifting = 0)
    {
        return holds(literal) || imply(literal, std::span(reason.begin(), reason.size()), shifting);
    }
    /// Reports that these cannot all hold, and returns false.
    bool conflict(std::span<const Literal> reason) { return imply(!Literal(), reason); }
    Literal lowerBound(int variable) const { return {variable, m_least[variable]}; }
    /// The number of deductions and decisions that have been passed to the rules.
    int position() const { return m_propagated; }
    int level() const { return static_cast<int>(m_levels.size()); }
    void backtrack(int level);
    void countSteps(std::size_t steps) { m_steps += static_cast<std::int64_t>(steps); }

    /// A subscribed variable has a new lower bound. False on a conflict.
    virtual bool noticed(int variable) = 0;
    /// Called whenever clauses and sums have nothing left to deduce. It may return after its first deduction.
    virtual bool applyRules() = 0;
    bool hasNews() const { return m_propagated < std::ssize(m_trail); }
    /// Whatever was noticed beyond this position no longer holds.
    virtual void undoTo(int position) = 0;
    virtual bool worthDeciding(int variable) const = 0;
    /// A decision for when no candidate is left. Nothing if the lower bounds are a solution.
    virtual std::optional<Literal> lastResort() const = 0;

private:
    /// Literals in m_reasons, or a clause, whose other literals all fail.
    struct Reason {
        int first = 0;
        int size = 0;
        int shifting = 0;
        bool isClause = false;
    };

    /// A new lower bound.
    struct Event {
        Literal literal;
        int before;
        /// The variable's event before this one, or kNone.
        int previous;
        int level;
        Reason reason;
    };

    struct Clause {
        /// In m_literals. The first two are watched.
        int first;
        int size;
        /// The number of decision levels in it when it was learnt; 0 for the model's own.
        int glue;
        std::int64_t lastUse;
    };

    struct Watch {
        /// The bound from which on the watched literal fails.
        int threshold;
        int clause;
        /// Another of the clause's literals, which often spares a look at it.
        Literal blocker;
    };

    /// The variable that lists it, plus `other`, is at most `target`.
    struct Sum {
        int other;
        int target;
        bool otherIsTime;
    };

    struct Level {
        int events;
        int reasons;
    };

    /// What the analysis of one conflict knows of an event, as bounds of its variable.
    struct Mark {
        std::int64_t conflict = -1;
        /// The conflict rests on this one.
        int needed = 0;
        /// Up to the first, it follows from the new clause's other literals; from the second on, it does not.
        int implied = 0;
        int notImplied = 0;
    };

    bool assign(Literal literal, Reason reason);
    void attach(int clause);
    int store(std::span<const Literal> literals, int glue);
    bool propagate();
    bool visitWatches(int variable);
    std::optional<Literal> nextDecision();
    void restart();
    void forgetClauses();

    // In conflict_analysis.cpp.
    int eventOf(Literal literal) const;
    Mark& markOf(int event);
    bool allOfReason(const Event& event, int needed, auto&& test);
    void require(Literal literal);
    bool isImplied(int event, int needed, int depth);
    bool learn();
    void addLearnt(Literal asserted);

    std::vector<int> m_least;
    std::vector<int> m_lastEvent;
    std::vector<std::vector<Watch>> m_watches;
    std::vector<std::vector<Sum>> m_sums;
    // For each pair of variables.
    std::vector<char> m_subscribed;
    std::vector<char> m_boolean;
    /// What to decide of it: the value that it last had.
    std::vector<Literal> m_phases;
    ActivityHeap m_order;

    std::vector<Clause> m_clauses;
    std::vector<Literal> m_literals;
    std::vector<Event> m_trail;
    std::vector<Literal> m_reasons;
    std::vector<Level> m_levels;
    int m_propagated = 0;

    /// Literals that hold, but cannot all.
    std::vector<Literal> m_conflict;
    std::vector<Mark> m_marks;
    /// The marked events of earlier levels, and the number of those of this level that are still to be explained.
    std::vector<int> m_earlier;
    int m_unexplained = 0;
    std::vector<Literal> m_learnt;
    /// By level, the last conflict whose clause had it.
    std::vector<std::int64_t> m_levelMarks;

    bool m_refuted = false;
    std::int64_t m_steps = 0;
    std::int64_t m_conflicts = 0;
    std::int64_t m_nextRestart = 0;
    std::int64_t m_nextForgetting = 0;
};

} // namespace cloudloom
