#include "engine/exact/clause_solver.h"

#include <algorithm>
#include <cmath>

namespace cloudloom {

ClauseSolver::ClauseSolver()
{
    addVariable(0, 0);
}

int ClauseSolver::addVariable(int least, int most)
{
    const int variable = variableCount();
    m_steps += 10;
    m_least.insert(m_least.end(), {least, -most});
    m_lastEvent.resize(m_least.size(), kNone);
    m_watches.resize(m_least.size());
    m_sums.resize(m_least.size());
    m_subscribed.push_back(0);
    m_boolean.push_back(least == 0 && most == 1 ? 1 : 0);
    m_phases.push_back(m_boolean.back() != 0 ? atMost(variable, 0) : Literal());
    m_order.grow();
    m_refuted |= least > most;
    return variable;
}

void ClauseSolver::takeActivities(const ClauseSolver& other)
{
    double highest = 0;
    for (int pair = 0; pair < std::ssize(m_phases); ++pair)
        highest = std::max(highest, other.m_order.activity(pair));
    for (int pair = 0; pair < std::ssize(m_phases) && highest > 0; ++pair)
        m_order.bump(pair, other.m_order.activity(pair) / highest);
}

void ClauseSolver::addClause(std::vector<Literal> literals)
{
    m_steps += 10;
    if (std::ranges::any_of(literals, [this](Literal literal) { return holds(literal); }))
        return;
    std::erase_if(literals, [this](Literal literal) { return fails(literal); });
    if (literals.empty())
        m_refuted = true;
    else if (literals.size() == 1)
        assign(literals.front(), {});
    else
        attach(store(literals, 0));
}

void ClauseSolver::addSum(int time, int span, int later)
{
    const auto add = [this](int first, int second, int target) {
        m_sums[first].push_back({second, target, false});
        if (second != 0)
            m_sums[second].push_back({first, target, true});
        m_refuted |= !imply(atLeast(target, least(first) + least(second)), {});
    };
    add(time, span, later);
    add(negated(later), span, negated(time));
    if (span != 0)
        add(time, negated(later), negated(span));
}

int ClauseSolver::store(std::span<const Literal> literals, int glue)
{
    m_clauses.push_back({static_cast<int>(m_literals.size()), static_cast<int>(literals.size()), glue, m_conflicts});
    m_literals.insert(m_literals.end(), literals.begin(), literals.end());
    return static_cast<int>(m_clauses.size()) - 1;
}

void ClauseSolver::attach(int clause)
{
    const Literal* literals = &m_literals[m_clauses[clause].first];
    for (const int watched : {0, 1}) {
        const Literal failure = !literals[watched];
        m_watches[failure.variable].push_back({failure.least, clause, literals[1 - watched]});
    }
}

bool ClauseSolver::assign(Literal literal, Reason reason)
{
    const int variable = literal.variable;
    m_trail.push_back({literal, m_least[variable], m_lastEvent[variable], level(), reason});
    m_lastEvent[variable] = static_cast<int>(m_trail.size()) - 1;
    m_least[variable] = literal.least;
    return true;
}

bool ClauseSolver::imply(Literal literal, std::span<const Literal> reason, int shifting)
{
    if (holds(literal))
        return true;
    if (fails(literal)) {
        const int excess = literal.least - most(literal.variable) - 1;
        m_conflict.assign(reason.begin(), reason.end());
        for (Literal& cause : std::span(m_conflict).first(shifting))
            cause.least -= excess;
        m_conflict.push_back(lowerBound(negated(literal.variable)));
        return false;
    }
    const int first = static_cast<int>(m_reasons.size());
    // What holds before any decision needs no reason.
    if (level() == 0)
        return assign(literal, {});
    for (const Literal cause : reason)
        m_reasons.push_back(cause);
    return assign(literal, {first, static_cast<int>(reason.size()), shifting});
}

bool ClauseSolver::visitWatches(int variable)
{
    std::vector<Watch>& watches = m_watches[variable];
    const int bound = m_least[variable];
    m_steps += std::ssize(watches) / 2;
    for (std::size_t index = 0; index < watches.size();) {
        Watch& watch = watches[index];
        if (watch.threshold > bound || holds(watch.blocker)) {
            ++index;
            continue;
        }
        const Clause& clause = m_clauses[watch.clause];
        Literal* literals = &m_literals[clause.first];
        if (literals[0].variable == negated(variable))
            std::swap(literals[0], literals[1]);
        watch.blocker = literals[0];
        m_steps += 4;
        if (holds(literals[0])) {
            ++index;
            continue;
        }
        int open = 2;
        while (open < clause.size && fails(literals[open]))
            ++open;
        m_steps += open / 2;
        if (open < clause.size) {
            std::swap(literals[1], literals[open]);
            const Literal failure = !literals[1];
            m_watches[failure.variable].push_back({failure.least, watch.clause, literals[0]});
            watch = watches.back();
            watches.pop_back();
        } else if (fails(literals[0])) {
            m_conflict.clear();
            for (const Literal literal : std::span(literals, clause.size))
                m_conflict.push_back(!literal);
            return false;
        } else {
            assign(literals[0], {.first = watch.clause, .isClause = true});
            ++index;
        }
    }
    return true;
}

bool ClauseSolver::propagate()
{
    do {
        while (hasNews()) {
            const int event = m_propagated++;
            const int variable = m_trail[event].literal.variable;
            m_steps += 8;
            // A later event has a stronger bound.
            if (m_lastEvent[variable] != event)
                continue;
            m_steps += std::ssize(m_sums[variable]);
            for (const Sum& sum : m_sums[variable]) {
                const Literal own = lowerBound(variable);
                const Literal other = lowerBound(sum.other);
                if (!imply(atLeast(sum.target, own.least + other.least),
                           {sum.otherIsTime ? other : own, sum.otherIsTime ? own : other}, 1))
                    return false;
            }
            if (!visitWatches(variable) || (m_subscribed[variable / 2] != 0 && !noticed(variable)))
                return false;
        }
        if (!applyRules())
            return false;
    } while (hasNews());
    return true;
}

void ClauseSolver::backtrack(int level)
{
    if (level >= this->level())
        return;
    const Level start = m_levels[level];
    for (; std::ssize(m_trail) > start.events; m_trail.pop_back()) {
        const Event& event = m_trail.back();
        const int variable = event.literal.variable;
        m_least[variable] = event.before;
        m_lastEvent[variable] = event.previous;
        if (m_boolean[variable / 2] != 0) {
            m_phases[variable / 2] = event.literal;
            m_order.insert(variable / 2);
        }
    }
    m_reasons.resize(start.reasons);
    m_levels.resize(level);
    m_propagated = start.events;
    undoTo(start.events);
}

std::optional<Literal> ClauseSolver::nextDecision()
{
    while (!m_order.empty()) {
        const int pair = m_order.pop();
        m_steps += 8;
        if (isOpen(m_phases[pair]) && worthDeciding(2 * pair))
            return m_phases[pair];
    }
    return lastResort();
}

/// Keeps the clauses that join few levels, and of the others the half that was used last.
void ClauseSolver::forgetClauses()
{
    constexpr int mostLastingGlue = 3;
    std::vector<std::int64_t> uses;
    for (const Clause& clause : m_clauses) {
        if (clause.glue > mostLastingGlue)
            uses.push_back(clause.lastUse);
    }
    std::ranges::sort(uses);
    const std::int64_t oldest = uses.empty() ? 0 : uses[uses.size() / 2];
    const std::vector<Clause> clauses = std::exchange(m_clauses, {});
    std::vector<Literal> literals = std::exchange(m_literals, {});
    m_steps += std::ssize(literals) + variableCount();
    for (std::vector<Watch>& watches : m_watches)
        watches.clear();
    for (const Clause& clause : clauses) {
        const auto all = std::span(literals).subspan(clause.first, clause.size);
        if ((clause.glue > mostLastingGlue && clause.lastUse < oldest) ||
            std::ranges::any_of(all, [this](Literal literal) { return holds(literal); }))
            continue;
        const auto failed = std::ranges::remove_if(all, [this](Literal literal) { return fails(literal); });
        attach(store(all.first(all.size() - failed.size()), clause.glue));
        m_clauses.back().lastUse = clause.lastUse;
    }
}

/// All is propagated, so a clause that does not hold yet has two open literals.
void ClauseSolver::restart()
{
    constexpr int conflictsToRestart = 100;
    constexpr int conflictsToForget = 1000;
    backtrack(0);
    m_nextRestart = m_conflicts + conflictsToRestart;
    if (m_conflicts < m_nextForgetting)
        return;
    forgetClauses();
    m_nextForgetting = m_conflicts + conflictsToForget + m_conflicts / 50;
}

ClauseSolver::Verdict ClauseSolver::solve(std::int64_t steps)
{
    for (const std::int64_t end = m_steps + steps; !m_refuted && m_steps < end;) {
        if (!propagate()) {
            m_refuted = !learn();
            continue;
        }
        if (m_conflicts >= m_nextRestart)
            restart();
        const std::optional<Literal> decision = nextDecision();
        if (!decision)
            return Verdict::Satisfied;
        m_levels.push_back({static_cast<int>(m_trail.size()), static_cast<int>(m_reasons.size())});
        assign(*decision, {.size = kNone});
    }
    return m_refuted ? Verdict::Refuted : Verdict::Open;
}

} // namespace cloudloom
