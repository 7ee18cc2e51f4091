#include "engine/exact/tree_search.h"

#include <bit>

namespace cloudloom {

TreeSearch::TreeSearch(Context& context, Interlude interlude)
    : m_problem(context.problem),
      m_objective(context.objective),
      m_search(context.search),
      m_interlude(std::move(interlude))
{
}

std::int64_t TreeSearch::runPass(std::int64_t mostNodes)
{
    const Score before = m_search.best().score;
    m_cleared = std::max(m_cleared, m_search.lowerBound());
    m_cutoff = m_stride < 0.75 && before.violation == 0 ? std::lerp(m_cleared, before.value, m_stride) : kInfinity;
    m_nodes = 0;
    m_mostNodes = mostNodes;
    try {
        explore();
    } catch (const GiveUp&) {
        return m_nodes;
    }
    const Score& best = m_search.best().score;
    m_complete = best.value <= m_cutoff;
    m_cleared = std::min(m_cutoff, best.value);
    if (coversAllSchedules()) {
        m_infeasible = best.violation > 0 && m_leastLeaf.violation > 0;
        if (best.violation == 0)
            m_search.raiseLowerBound(std::min(m_cleared, m_leastLeaf.violation == 0 ? m_leastLeaf.value : kInfinity));
    }
    // Each pass should take about three times as long as the one before, so that repeating the work costs little.
    constexpr std::int64_t fewNodes = 2000;
    const double growth = static_cast<double>(m_nodes) / static_cast<double>(std::max(m_formerNodes, fewNodes));
    m_stride *= std::clamp(std::log(3) / std::log(std::max(growth, 1.01)), 0.5, 2.0) / (1 - std::min(m_stride, 0.75));
    m_formerNodes = m_nodes;
    return m_nodes;
}

double TreeSearch::makespanLimit() const
{
    const Score& best = m_search.best().score;
    if (best.violation > 0 && !m_objective.onlyMakespan())
        return kInfinity;
    const double deadline = best.violation > 0 ? kInfinity : m_objective.deadline() * (1 + 1e-9) + kTolerance;
    const double weight = m_objective.onlyMakespan() ? m_objective.score({.makespan = 1}).value : 0;
    return std::min(deadline, weight > 0 ? std::min(m_cutoff, best.value) / weight * (1 - kTolerance) : kInfinity);
}

void TreeSearch::countNode()
{
    ++m_allNodes;
    if (m_allNodes >= 1024 && std::has_single_bit(m_allNodes) && m_interlude)
        m_interlude(static_cast<std::int64_t>(m_allNodes));
    if (m_nodes++ == m_mostNodes || m_search.exhausted())
        throw GiveUp();
    m_search.book(1, m_search.best().score.value);
    if (m_nodes % 4096 == 0)
        m_search.endStep();
}

bool TreeSearch::promising(const Score& score) const
{
    return score.value < m_cutoff && score.beats(m_search.best().score);
}

std::optional<Score> TreeSearch::promise(const std::optional<Outcome>& relaxed) const
{
    const std::optional<Score> score = relaxed ? std::optional(m_objective.score(*relaxed)) : std::nullopt;
    return score && promising(*score) ? score : std::nullopt;
}

bool TreeSearch::reaches(Plan plan, const Score& relaxed)
{
    Candidate leaf{std::move(plan)};
    if (m_search.exhausted() || !m_search.evaluate(leaf))
        throw GiveUp();
    // A relaxed score that differs from the true one by rounding alone must not spoil the proof.
    return relaxed.violation == leaf.score.violation && relaxed.value >= leaf.score.value * (1 - 1e-10);
}

void TreeSearch::leaveOpen(const Score& relaxed)
{
    if (relaxed.beats(m_leastLeaf))
        m_leastLeaf = relaxed;
}

} // namespace cloudloom
