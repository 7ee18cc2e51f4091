#include "engine/algorithms/ga.h"
#include "engine/base/parameters.h"
#include "engine/planning/list_scheduling.h"
#include "engine/search/search.h"

namespace cloudloom {
namespace {

constexpr int kMostTries = 250;

/// The second stage: takes the weakest VMs away from a plan, and deals their tasks over the rest.
class MaximumResource {
public:
    MaximumResource(const Context& context, const Plan& plan)
        : m_problem(context.problem), m_eligibility(context.eligibility), m_plan(plan)
    {
        std::vector<double> powers;
        for (const VmInfo& vm : m_problem.platform().vms())
            powers.push_back(vm.totalMips());
        std::vector<std::size_t> choicesLeft;
        std::vector<std::vector<std::size_t>> listsOf(powers.size());
        for (const std::vector<int>& list : m_eligibility.lists()) {
            for (const int vm : list)
                listsOf[vm].push_back(choicesLeft.size());
            choicesLeft.push_back(list.size());
        }
        for (const int vm : sortedIndexes(powers)) {
            m_usable += m_problem.usable(vm);
            // A VM stays if it is the last on which some task can run.
            if (!m_problem.usable(vm) ||
                std::ranges::any_of(listsOf[vm], [&](std::size_t list) { return choicesLeft[list] == 1; }))
                continue;
            for (const std::size_t list : listsOf[vm])
                --choicesLeft[list];
            m_weakestFirst.push_back(vm);
        }
    }

    int vmCount() const { return m_usable; }
    int removable() const { return static_cast<int>(m_weakestFirst.size()); }

    int countAtRate(double rate) const
    {
        return std::min(static_cast<int>(rate * m_usable * (1 + kTolerance)), removable());
    }

    /// The makespan does not rise steadily as VMs go, so it tries each count from the most down.
    int countWithin(double tolerance) const
    {
        // A stopped search must still get its second stage.
        Progress unstoppable;
        Evaluator evaluator(m_problem, true);
        const double limit = evaluator.evaluate(m_plan, unstoppable).makespan * (1 + tolerance);
        for (int count = removable(); count > 0; count -= (removable() + kMostTries - 1) / kMostTries) {
            if (!clearlyLess(limit, evaluator.evaluate(without(count), unstoppable).makespan))
                return count;
        }
        return 0;
    }

    Plan without(int count) const
    {
        std::vector<bool> gone(m_problem.vmCount());
        for (const int vm : std::span(m_weakestFirst).first(count))
            gone[vm] = true;
        std::vector<std::vector<int>> lists = m_eligibility.lists();
        for (std::vector<int>& list : lists)
            std::erase_if(list, [&](int vm) { return gone[vm]; });
        Plan plan = m_plan;
        int turn = 0;
        for (const int task : *plan.order) {
            if (int& vm = plan.vmOf[task]; gone[vm]) {
                vm = vmInTurn(lists[m_eligibility.listOf(task)], turn);
                turn = vm + 1;
            }
        }
        return plan;
    }

private:
    const Problem& m_problem;
    const Eligibility& m_eligibility;
    const Plan& m_plan;
    std::vector<int> m_weakestFirst;
    int m_usable = 0;
};

Answer solveGaMr(Context& context)
{
    const double tolerance = context.number("tolerance");
    // It answers with two plans, and a try of the second stage takes a part of one plan's time.
    const int tries = tolerance == kAbsent ? 0 : std::min(context.problem.vmCount(), kMostTries);
    const Evaluator::Method method = Evaluator::methodFor(context.problem, true);
    context.search.keepTimeFor(2 + tries * (method >= Evaluator::Method::Replay ? 0.5 : 0.04));
    evolve(context);
    const Plan& evolved = context.search.best().plan;
    const MaximumResource stage(context, evolved);
    const int count = tolerance == kAbsent ? stage.countAtRate(context.number("rate")) : stage.countWithin(tolerance);
    Answer answer(std::vector<Proposal>{{stage.without(count), Text::tr("After Maximum Resource")},
                                        {evolved, Text::tr("After the GA")}});
    answer.notes.push_back(Text::tr("VMs that Maximum Resource removed: %1 of %2.").arg(count, stage.vmCount()));
    return answer;
}

} // namespace

Algorithm gaMrAlgorithm()
{
    Algorithm algorithm = gaAlgorithm();
    algorithm.id = "ga-mr";
    algorithm.name = Text::tr("GA with Maximum Resource");
    algorithm.summary =
        Text::tr("Runs the genetic algorithm, then removes the weakest VMs and gives their tasks to the other VMs in "
                 "turn. The result has both stages, so you can see how much time is lost with fewer VMs.");
    algorithm.parameters.push_back(
        shareParameter("rate", Text::tr("VMs to remove"), 0.2,
                       Text::tr("The fraction of the VMs that is removed, starting with the weakest.")));
    algorithm.parameters.push_back(optionalParameter(
        numberParameter(
            "tolerance", Text::tr("Tolerance"), 0, 0, 1000,
            Text::tr("If you set this, VMs are removed as long as the makespan grows by no more than this fraction.")),
        Text::tr("not used")));
    algorithm.solve = solveGaMr;
    return algorithm;
}

} // namespace cloudloom
