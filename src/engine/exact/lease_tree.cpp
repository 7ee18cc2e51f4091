#include "engine/exact/lease_tree.h"

#include "engine/analysis/task_power.h"
#include "engine/simulation/routes.h"

namespace cloudloom {

bool LeaseTree::handles(const Problem& problem, const Objective& objective)
{
    return problem.usesOnly(kHandles) && !objective.needsReference() && !mindsHosts(problem, objective) &&
           !clientRoutesMayVary(problem);
}

bool LeaseTree::canTake(const Problem& problem, const Objective& objective)
{
    const bool paysByLease =
        problem.uses(Feature::OnDemandVms) && problem.uses(Feature::LeasePrices) && mindsCost(objective);
    return (problem.uses(Feature::VmTypes) || paysByLease) && handles(problem, objective) &&
           problem.taskCount() <= kMostLeaseTreeTasks && problem.platform().columnCount() <= kMostExactVms;
}

LeaseTree::LeaseTree(Context& context, Interlude interlude)
    : TreeSearch(context, std::move(interlude)),
      m_offers(problem()),
      m_relaxation(m_offers, objective()),
      m_branching(branchingOrder(m_offers.bestCase(), [&](const Dependency& edge) {
          return m_offers.route(0, m_offers.count() - 1).seconds(edge.size);
      }))
{
}

void LeaseTree::explore()
{
    m_assignment = {std::vector<int>(problem().taskCount(), kNone)};
    if (const auto relaxed = relax(); promise(relaxed))
        assign(0, relaxed->makespan);
}

/// Nothing if the constraints cannot be kept.
std::optional<Outcome> LeaseTree::relax()
{
    countNode();
    const double deadline = objective().deadline() * (1 + kRoundingSlack) + kTolerance;
    std::optional<Outcome> relaxed = m_relaxation.of(m_assignment, std::min(makespanLimit(), deadline));
    if (!relaxed || relaxed->cost > objective().budget() * (1 + kRoundingSlack))
        return std::nullopt;
    relaxed->makespan = std::min(relaxed->makespan, objective().deadline());
    relaxed->cost = std::min(relaxed->cost, objective().budget());
    return relaxed;
}

/// Into a new lease, unless the offer is kNone.
void LeaseTree::put(int task, int lease, int offer)
{
    m_assignment.leaseOf[task] = lease;
    if (offer != kNone)
        m_assignment.offerOf.push_back(offer);
}

/// Leases are numbered as they are taken. Of plans that differ only by twins, it visits the one whose leases, in
/// branching order, read lowest.
void LeaseTree::assign(int depth, double makespan)
{
    if (depth == problem().taskCount()) {
        const LeaseTiming timing(m_offers, objective(), m_assignment, makespan);
        LinearProgram program = timing.program();
        if (const auto score = solve(timing, program))
            settleTimes(timing, program, *score);
        return;
    }
    const int task = m_branching[depth].task;
    const int twin = m_branching[depth].twin;
    const int leases = m_assignment.leaseCount();
    struct Child {
        Score score;
        double makespan;
        int lease;
        int offer;
    };
    std::vector<Child> children;
    const auto consider = [&](int lease, int offer) {
        put(task, lease, offer);
        const std::optional<Outcome> relaxed = relax();
        if (const auto score = promise(relaxed))
            children.push_back({*score, relaxed->makespan, lease, offer});
        m_assignment.offerOf.resize(leases);
    };
    const auto fits = [&](int offer) { return m_offers.figures(task, offer).seconds != kInfinity; };
    const auto leasesOf = [&](int offer) { return static_cast<int>(std::ranges::count(m_assignment.offerOf, offer)); };
    for (int lease = twin == kNone ? 0 : m_assignment.leaseOf[twin]; lease < leases; ++lease) {
        if (fits(m_assignment.offerOf[lease]))
            consider(lease, kNone);
    }
    for (int offer = 0; offer < m_offers.count(); ++offer) {
        if (fits(offer) && m_relaxation.allowsAnother(offer, leasesOf(offer)) &&
            (m_offers[offer].twin == kNone || leasesOf(m_offers[offer].twin) > 0))
            consider(leases, offer);
    }
    std::ranges::stable_sort(children, {}, [](const Child& child) { return child.score.value; });
    for (const Child& child : children) {
        if (!promising(child.score))
            continue;
        put(task, child.lease, child.offer);
        assign(depth + 1, child.makespan);
        m_assignment.offerOf.resize(leases);
    }
    m_assignment.leaseOf[task] = kNone;
}

/// The relaxed score, if a better plan may lie behind it.
std::optional<Score> LeaseTree::solve(const LeaseTiming& timing, LinearProgram& program)
{
    countNode();
    const LinearProgram::Status status = program.solve();
    const Score score{0, timing.valueOf(program)};
    if (status == LinearProgram::Status::Unsolved)
        leaveOpen(score);
    return status == LinearProgram::Status::Optimal && promising(score) ? std::optional(score) : std::nullopt;
}

void LeaseTree::settleTimes(const LeaseTiming& timing, const LinearProgram& solved, const Score& relaxed)
{
    const std::vector<LeaseTiming::Remedy> remedies = timing.remedies(solved);
    if (remedies.empty())
        scoreLeaf(timing.planFor(solved, problem()), relaxed);
    for (const LeaseTiming::Remedy& remedy : remedies) {
        if (!promising(relaxed))
            return;
        LinearProgram program = solved;
        program.require(remedy.terms, remedy.least);
        if (const auto score = solve(timing, program))
            settleTimes(timing, program, *score);
    }
}

void LeaseTree::scoreLeaf(std::optional<Plan> plan, const Score& relaxed)
{
    if (plan && !plan->notBefore.empty()) {
        // No task is held back for nothing.
        Plan prompt = *plan;
        prompt.notBefore.clear();
        if (reaches(std::move(prompt), relaxed))
            return;
    }
    if (!plan || !reaches(std::move(*plan), relaxed))
        leaveOpen(relaxed);
}

} // namespace cloudloom
