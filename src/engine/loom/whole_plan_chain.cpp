#include "engine/loom/whole_plan_chain.h"

#include "engine/loom/start_times.h"

namespace cloudloom {
namespace {

class WholePlanChain final : public AnnealingChain {
public:
    WholePlanChain(const Problem& problem, const Eligibility& eligibility, const Objective& objective,
                   std::uint64_t seed)
        : AnnealingChain(seed),
          m_problem(problem),
          m_eligibility(eligibility),
          m_objective(objective),
          m_evaluator(problem, false, objective.measured()),
          m_order(std::make_shared<std::vector<int>>()),
          m_secondAim(objective.names("max-vm-cost") ? &Outcome::cost : &Outcome::meanResponse)
    {
        constexpr Features anyOrderUnder = kBasicFeatures.with(
            {Feature::RuntimeTables, Feature::Client, Feature::ClientSite, Feature::TimeSharing, Feature::BootTimes});
        m_orderMatters = !problem.usesOnly(anyOrderUnder) || objective.relatesTo("mean-response") ||
                         waitingMayPay(problem, objective);
        if (waitingMayPay(problem, objective))
            m_startTimes.emplace(problem, objective);
    }

    void restart(const Candidate& from, Progress& progress) override
    {
        m_current = m_best = from.plan;
        *m_order = *from.plan.order;
        m_current.order = m_order;
        m_outcome = m_evaluator.evaluate(m_current, progress);
        m_valueScale = scaleOfScore(from.score.value);
        m_secondScale = m_outcome.*m_secondAim > 0 ? m_outcome.*m_secondAim : 1;
        improves(from.score);
    }

    double walk(const Round& round, Progress& progress) override
    {
        const double hot = between(0.03, 1, round.heat) / m_problem.taskCount();
        const double temperature = between(hot, hot / 30, round.elapsed);
        // The second aim leads across the plateaus of a maximum or a rounded bill, and fades as the walk cools.
        // It would work against every wait.
        const double guidance = m_startTimes ? 0 : 0.5 * round.secondAimWeight * (1 - round.elapsed) / m_secondScale;
        const double strictness = between(1, 30, (round.secondAimWeight + round.elapsed) / 2);
        const auto energy = [&](const Outcome& outcome) {
            const Score score = m_objective.score(outcome);
            return score.value / m_valueScale + strictness * score.violation + guidance * outcome.*m_secondAim;
        };
        double sum = 0;
        for (std::int64_t move = 0; move < round.moves; ++move) {
            progress.report(0);
            m_formerVms = m_current.vmOf;
            m_formerOrder = *m_order;
            m_formerHolds = m_current.notBefore;
            constexpr int tries = 8;
            for (int tried = 0; tried < tries && !change();)
                ++tried;
            if (m_startTimes)
                m_startTimes->keepDeadline(m_current);
            const Outcome outcome = m_evaluator.evaluate(m_current, progress);
            if (improves(m_objective.score(outcome)))
                m_best = {.vmOf = m_current.vmOf, .order = makeOrder(*m_order), .notBefore = m_current.notBefore};
            if (energy(outcome) - energy(m_outcome) <= allowance(temperature) && !waitsInVain(outcome)) {
                m_outcome = outcome;
            } else {
                m_current.vmOf.swap(m_formerVms);
                m_order->swap(m_formerOrder);
                m_current.notBefore.swap(m_formerHolds);
            }
            sum += m_objective.score(m_outcome).value;
        }
        return sum;
    }

    Plan bestPlan() const override { return m_best; }

private:
    /// Tasks finish later than in the current plan, and nothing is gained.
    bool waitsInVain(const Outcome& outcome) const
    {
        return m_startTimes && clearlyLess(m_outcome.meanResponse, outcome.meanResponse) &&
               m_current.notBefore != m_formerHolds &&
               nearlyEqual(m_objective.score(outcome).value, m_objective.score(m_outcome).value);
    }

    /// False if the move that it drew changes nothing.
    bool change()
    {
        const int place = random().below(m_problem.taskCount());
        const int task = (*m_order)[place];
        if (m_startTimes && random().chance(0.5)) {
            m_startTimes->change(m_current, *m_order, m_eligibility.vmsOf(task), task, random());
            return true;
        }
        const int kind = random().below(m_orderMatters ? 100 : 70);
        if (kind < 35) {
            const bool moved = assign(task, likelyVm(task));
            return (m_orderMatters && random().chance(0.3) && shift(place)) || moved;
        }
        if (kind < 60)
            return exchange(place, m_orderMatters ? placeNear(place) : random().below(m_problem.taskCount()));
        if (kind < 65)
            return moveWithKin(task, likelyVm(task));
        return kind < 70 ? emptyVm(m_current.vmOf[task], likelyVm(task)) : shift(place);
    }

    bool assign(int task, int vm) { return m_problem.fits(task, vm) && std::exchange(m_current.vmOf[task], vm) != vm; }

    /// Any that it fits, one that is in use, or a parent's or a child's.
    int likelyVm(int task)
    {
        const auto edges = random().chance(0.5) ? m_problem.graph().incoming(task) : m_problem.graph().outgoing(task);
        const int kind = random().below(3);
        if (kind == 0 && !edges.empty()) {
            const Dependency& edge = random().pick(edges);
            return m_current.vmOf[edge.parent == task ? edge.child : edge.parent];
        }
        return kind == 1 ? random().pick(m_current.vmOf) : random().pick(m_eligibility.vmsOf(task));
    }

    /// At a distance of any scale.
    int placeNear(int place)
    {
        const int distance = static_cast<int>(between(1, m_problem.taskCount() + 1, random().uniform()));
        return std::clamp(random().chance(0.5) ? place + distance : place - distance, 0, m_problem.taskCount() - 1);
    }

    /// Moves the task at one place of the order towards another, as far as its edges let it. Returns where it ends.
    int slide(int from, int to)
    {
        std::vector<int>& order = *m_order;
        const int step = to > from ? 1 : -1;
        const auto depends = [&](int child, int parent) {
            return std::ranges::binary_search(m_problem.graph().incoming(child), parent, {}, &Dependency::parent);
        };
        for (; from != to && !depends(order[std::max(from, from + step)], order[std::min(from, from + step)]);
             from += step)
            std::swap(order[from], order[from + step]);
        return from;
    }

    bool shift(int place)
    {
        const int vm = m_current.vmOf[(*m_order)[place]];
        const int end = slide(place, placeNear(place));
        return std::count_if(m_order->begin() + std::min(place, end), m_order->begin() + std::max(place, end) + 1,
                             [&](int task) { return m_current.vmOf[task] == vm; }) > 1;
    }

    /// Two tasks swap their VMs and, as far as they can, their places.
    bool exchange(int place, int otherPlace)
    {
        const int task = (*m_order)[place];
        const int other = (*m_order)[otherPlace];
        std::vector<int>& vmOf = m_current.vmOf;
        if (task == other || !m_problem.fits(task, vmOf[other]) || !m_problem.fits(other, vmOf[task]))
            return false;
        std::swap(vmOf[task], vmOf[other]);
        if (m_orderMatters && slide(place, otherPlace) == otherPlace)
            slide(otherPlace + (place < otherPlace ? -1 : 1), place);
        return m_orderMatters || vmOf[task] != vmOf[other];
    }

    /// Takes along the parents and children that share its VM, since their data would otherwise have to travel.
    bool moveWithKin(int task, int vm)
    {
        const int home = m_current.vmOf[task];
        if (!assign(task, vm))
            return false;
        for (const auto edges : {m_problem.graph().incoming(task), m_problem.graph().outgoing(task)}) {
            for (const Dependency& edge : edges) {
                if (const int kin = edge.parent == task ? edge.child : edge.parent; m_current.vmOf[kin] == home)
                    assign(kin, vm);
            }
        }
        return true;
    }

    /// A lease or a host is saved only when its last task goes. They go to one VM, change places with its tasks, or
    /// spread over the VMs in use.
    bool emptyVm(int home, int vm)
    {
        const int kind = random().below(3);
        bool changed = false;
        for (int task = 0; task < m_problem.taskCount(); ++task) {
            if (m_formerVms[task] == home)
                changed |= assign(task, kind == 0 ? usedVmBut(home) : vm);
            else if (m_formerVms[task] == vm && kind == 1)
                changed |= assign(task, home);
        }
        return changed;
    }

    int usedVmBut(int home)
    {
        int vm = home;
        for (int tried = 0; tried < 8 && vm == home; ++tried)
            vm = random().pick(m_formerVms);
        return vm;
    }

    const Problem& m_problem;
    const Eligibility& m_eligibility;
    const Objective& m_objective;
    Evaluator m_evaluator;
    /// The current plan's, which it changes in place.
    std::shared_ptr<std::vector<int>> m_order;
    double Outcome::* m_secondAim;
    bool m_orderMatters;
    /// Only where waiting may pay.
    std::optional<StartTimes> m_startTimes;

    Plan m_current;
    Outcome m_outcome;
    Plan m_best;
    std::vector<int> m_formerVms;
    std::vector<int> m_formerOrder;
    std::vector<double> m_formerHolds;
    double m_valueScale = 1;
    double m_secondScale = 1;
};

} // namespace

std::unique_ptr<AnnealingChain> makeWholePlanChain(const Problem& problem, const Eligibility& eligibility,
                                                   const Objective& objective, std::uint64_t seed)
{
    return std::make_unique<WholePlanChain>(problem, eligibility, objective, seed);
}

} // namespace cloudloom
