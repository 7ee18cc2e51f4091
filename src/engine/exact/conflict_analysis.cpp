#include "engine/exact/clause_solver.h"

#include <algorithm>
#include <functional>
#include <limits>

namespace cloudloom {
namespace {

constexpr int kNoBound = std::numeric_limits<int>::min();

} // namespace

/// The event that first made a literal hold. kNone if it held before any decision.
int ClauseSolver::eventOf(Literal literal) const
{
    int event = m_lastEvent[literal.variable];
    while (event != kNone && m_trail[event].before >= literal.least && m_trail[event].level > 0)
        event = m_trail[event].previous;
    return event == kNone || m_trail[event].level == 0 ? kNone : event;
}

ClauseSolver::Mark& ClauseSolver::markOf(int event)
{
    Mark& mark = m_marks[event];
    if (mark.conflict != m_conflicts)
        mark = {m_conflicts, kNoBound, kNoBound, std::numeric_limits<int>::max()};
    return mark;
}

/// Tests the literals from which the event's variable is at least `needed`, until one fails the test.
bool ClauseSolver::allOfReason(const Event& event, int needed, auto&& test)
{
    const Reason& reason = event.reason;
    if (reason.isClause) {
        const Clause& clause = m_clauses[reason.first];
        m_steps += 2 * clause.size;
        return std::ranges::all_of(std::span(m_literals).subspan(clause.first, clause.size), [&](Literal literal) {
            return literal.variable == event.literal.variable || test(!literal);
        });
    }
    m_steps += 2 * reason.size;
    for (int index = 0; index < reason.size; ++index) {
        Literal cause = m_reasons[reason.first + index];
        cause.least -= index < reason.shifting ? event.literal.least - needed : 0;
        if (!test(cause))
            return false;
    }
    return true;
}

/// Adds a literal to those that cause the conflict.
void ClauseSolver::require(Literal literal)
{
    const int event = eventOf(literal);
    if (event == kNone)
        return;
    Mark& mark = markOf(event);
    if (mark.needed == kNoBound) {
        if (m_boolean[literal.variable / 2] != 0)
            m_order.bump(literal.variable / 2);
        if (m_trail[event].level == level())
            ++m_unexplained;
        else
            m_earlier.push_back(event);
    }
    mark.needed = std::max(mark.needed, literal.least);
}

/// Whether the event's bound, up to `needed`, follows from marked events that came before it.
bool ClauseSolver::isImplied(int event, int needed, int depth)
{
    constexpr int deepest = 20;
    const Event& implied = m_trail[event];
    if (implied.reason.size == kNone || depth > deepest || m_levelMarks[implied.level] != m_conflicts)
        return false;
    return allOfReason(implied, needed, [&](Literal cause) {
        const int earlier = eventOf(cause);
        if (earlier == kNone)
            return true;
        Mark& mark = markOf(earlier);
        if (cause.least <= std::max(mark.needed, mark.implied))
            return true;
        if (cause.least >= mark.notImplied)
            return false;
        const bool follows = isImplied(earlier, cause.least, depth + 1);
        (follows ? mark.implied : mark.notImplied) = cause.least;
        return follows;
    });
}

/// Replaces the literals of the last level by their reasons until one is left. False if no decision is to blame.
bool ClauseSolver::learn()
{
    int highest = 0;
    for (const Literal literal : m_conflict) {
        if (const int event = eventOf(literal); event != kNone)
            highest = std::max(highest, m_trail[event].level);
    }
    if (highest == 0)
        return false;
    backtrack(highest);
    ++m_conflicts;
    m_marks.resize(std::max(m_marks.size(), m_trail.size()));
    m_earlier.clear();
    m_unexplained = 0;
    for (const Literal literal : m_conflict)
        require(literal);
    for (int event = static_cast<int>(m_trail.size()) - 1;; --event) {
        const int needed = markOf(event).needed;
        if (needed == kNoBound)
            continue;
        const Event& explained = m_trail[event];
        if (m_unexplained == 1) {
            addLearnt(!atLeast(explained.literal.variable, needed));
            return true;
        }
        if (explained.reason.isClause)
            m_clauses[explained.reason.first].lastUse = m_conflicts;
        --m_unexplained;
        allOfReason(explained, needed, [this](Literal cause) {
            require(cause);
            return true;
        });
    }
}

void ClauseSolver::addLearnt(Literal asserted)
{
    m_levelMarks.resize(std::max(m_levelMarks.size(), m_levels.size() + 1));
    for (const int event : m_earlier)
        m_levelMarks[m_trail[event].level] = m_conflicts;
    std::ranges::sort(m_earlier, std::greater());
    m_learnt.assign(1, asserted);
    int glue = 1;
    int lastLevel = kNone;
    int backLevel = 0;
    for (const int event : m_earlier) {
        const Literal cause = atLeast(m_trail[event].literal.variable, m_marks[event].needed);
        // A later event of the same variable says more.
        const bool weaker = m_boolean[cause.variable / 2] == 0 &&
                            std::ranges::count(m_learnt, negated(cause.variable), &Literal::variable) > 0;
        if (weaker || isImplied(event, cause.least, 0))
            continue;
        m_learnt.push_back(!cause);
        backLevel = std::max(backLevel, m_trail[event].level);
        glue += std::exchange(lastLevel, m_trail[event].level) != m_trail[event].level ? 1 : 0;
    }
    backtrack(backLevel);
    m_order.decay(0.97);
    if (m_learnt.size() == 1) {
        assign(asserted, {});
        return;
    }
    const int clause = store(m_learnt, glue);
    attach(clause);
    assign(asserted, {.first = clause, .isClause = true});
}

} // namespace cloudloom
