#pragma once

#include "engine/search/context.h"
#include "engine/search/search.h"

namespace cloudloom {

/// A depth-first branch and bound, in which every node is one evaluation.
///
/// It works in passes. Each looks only for plans under a cutoff, and the cutoffs rise from the lower bound to the best
/// value, so a search that ends early has still raised the bound. That bound holds for every schedule, also for those
/// that the tree has no plan for: it comes from a relaxation, never from a plan's own score.
class TreeSearch {
public:
    /// Each time the nodes have doubled, it is told their number, and may look for a better plan by other means.
    using Interlude = std::function<void(std::int64_t)>;

    virtual ~TreeSearch() = default;

    /// Gives up the pass after so many nodes. Returns how many it visited.
    std::int64_t runPass(std::int64_t mostNodes);
    /// No plan of the tree is better than the search's best.
    bool complete() const { return m_complete; }
    /// Once complete: no schedule meets the constraints.
    bool provenInfeasible() const { return m_infeasible; }

protected:
    /// The search must have a plan already.
    TreeSearch(Context& context, Interlude interlude);

    /// Visits the nodes that are promising.
    virtual void explore() = 0;
    /// False if some schedules lie outside the relaxation, so that the tree proves nothing.
    virtual bool coversAllSchedules() const { return true; }

    const Problem& problem() const { return m_problem; }
    const Objective& objective() const { return m_objective; }
    /// No promising schedule is so long.
    double makespanLimit() const;
    /// Unwinds the pass if it must end.
    void countNode();
    bool promising(const Score& score) const;
    /// The relaxed score, if a better plan may lie behind it.
    std::optional<Score> promise(const std::optional<Outcome>& relaxed) const;
    /// Offers the plan to the search. False if it falls short of the relaxed score.
    bool reaches(Plan plan, const Score& relaxed);
    /// For a leaf whose relaxed score no plan has reached. The bound cannot pass that.
    void leaveOpen(const Score& relaxed);

private:
    struct GiveUp {};

    const Problem& m_problem;
    const Objective& m_objective;
    Search& m_search;
    Interlude m_interlude;

    double m_cutoff = kInfinity;
    /// The share of the gap that the next pass tries to close.
    double m_stride = 1.0 / 16;
    /// No plan has a smaller value.
    double m_cleared = 0;
    /// The least relaxed score among the leaves left open.
    Score m_leastLeaf;
    std::uint64_t m_allNodes = 0;
    std::int64_t m_nodes = 0;
    std::int64_t m_mostNodes = 0;
    std::int64_t m_formerNodes = 0;
    bool m_complete = false;
    bool m_infeasible = false;
};

} // namespace cloudloom
