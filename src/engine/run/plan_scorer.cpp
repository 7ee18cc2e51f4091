#include "engine/run/plan_scorer.h"

#include "engine/base/thread_pool.h"
#include "engine/run/number_argument.h"
#include "engine/search/assignments.h"

#include <algorithm>
#include <iterator>

namespace cloudloom {
namespace {

constexpr const char* kVmsKey = "vms";

/// Throws InputError with the first fault. Plans count from 0, as the rows of an array do.
template <class Number>
void requireValidPlan(const Problem& problem, std::span<const Number> vms, std::size_t number)
{
    if (std::ssize(vms) != problem.taskCount()) {
        throw InputError(Text::tr("A plan needs one VM for each task. There are %1 tasks, and the plan has %2 entries.")
                             .arg(problem.taskCount(), vms.size()));
    }
    for (int task = 0; task < problem.taskCount(); ++task) {
        if (vms[task] < 0 || vms[task] >= problem.vmCount()) {
            throw InputError(Text::tr("Plan %1 puts task %2 on VM %3, but the VMs go from 0 to %4.")
                                 .arg(number, excerpt(problem.taskId(task)), vms[task], problem.vmCount() - 1));
        }
        if (const int vm = static_cast<int>(vms[task]); !problem.fits(task, vm)) {
            throw InputError(Text::tr("Plan %1 puts task %2 on VM %3 (%4), where it cannot run.")
                                 .arg(number, excerpt(problem.taskId(task)), vm, excerpt(problem.vm(vm).id())));
        }
    }
}

Answer solveGivenPlan(Context& context)
{
    std::vector<int> vms = numbersIn(context.arguments, kVmsKey);
    requireValidPlan<int>(context.problem, vms, 0);
    return Plan{std::move(vms), Assignments(context.problem, context.eligibility, context.progress).order()};
}

} // namespace

Algorithm givenPlanAlgorithm()
{
    return {.id = "given-plan",
            .name = Text::tr("Plan from Python"),
            .family = Family::Own,
            .kind = AlgorithmKind::Planner,
            .summary =
                Text::tr("Runs a plan that an optimiser found in Python. It is for storing and showing that plan."),
            .parameters = {numbersParameter(kVmsKey, Text::tr("VMs"))},
            .solve = solveGivenPlan};
}

PlanScorer::PlanScorer(RunRequest request, Progress& progress)
    : m_request(std::move(request)), m_basis(basisOf(m_request, progress))
{
    const Eligibility eligibility(problem(), progress);
    m_order = Assignments(problem(), eligibility, progress).order();
    for (int task = 0; task < problem().taskCount(); ++task) {
        if (std::ssize(eligibility.vmsOf(task)) < problem().vmCount())
            m_restrictedTasks.push_back(task);
    }
    m_unused.push_back(takeScratch());
    const Evaluator::Method method =
        Evaluator::methodFor(problem(), objective().onlyMakespan(), objective().measured());
    // In the order of the methods: the tasks that each scores in a fifth of a millisecond.
    constexpr std::array tasks{200'000.0, 100'000.0, 10'000.0, 1'000.0};
    m_plansWorthAThread = tasks[static_cast<int>(method)] / problem().taskCount();
}

std::unique_ptr<PlanScorer::Scratch> PlanScorer::takeScratch()
{
    if (const std::scoped_lock lock(m_mutex); !m_unused.empty()) {
        std::unique_ptr<Scratch> scratch = std::move(m_unused.back());
        m_unused.pop_back();
        return scratch;
    }
    return std::make_unique<Scratch>(
        Scratch{Evaluator(problem(), objective()), Plan{std::vector<int>(problem().taskCount()), m_order}});
}

void PlanScorer::read(std::span<const std::int64_t> vms, std::size_t number, std::vector<int>& vmOf) const
{
    // This takes as long as scoring a bag does, so it has no branch: any number out of range sets the sign bit.
    const auto last = static_cast<std::uint64_t>(problem().vmCount() - 1);
    std::uint64_t signs = 0;
    const auto copy = [&](const std::int64_t* from, int* to, std::size_t count) {
        for (std::size_t index = 0; index < count; ++index) {
            const auto vm = static_cast<std::uint64_t>(from[index]);
            signs |= vm | (last - vm);
            to[index] = static_cast<int>(vm);
        }
    };
    // GCC vectorises only a loop whose length it knows.
    constexpr std::size_t block = 32;
    std::size_t done = 0;
    for (; done + block <= vms.size(); done += block)
        copy(vms.data() + done, vmOf.data() + done, block);
    copy(vms.data() + done, vmOf.data() + done, vms.size() - done);
    if (signs >> 63 != 0 ||
        !std::ranges::all_of(m_restrictedTasks, [&](int task) { return problem().fits(task, vmOf[task]); }))
        requireValidPlan(problem(), vms, number);
}

void PlanScorer::score(std::span<const std::int64_t> plans, std::span<double> values, std::span<double> violations,
                       const Progress& stop)
{
    const std::size_t tasks = problem().taskCount();
    const int count = static_cast<int>(values.size());
    if (count > 0 && plans.size() != tasks * count)
        requireValidPlan(problem(), plans.first(plans.size() / count), 0);
    const int worthwhile = static_cast<int>(std::clamp<double>(count / m_plansWorthAThread, 1, std::max(count, 1)));
    std::vector<std::unique_ptr<Scratch>> scratches(
        worthwhile > 1 ? std::min(worthwhile, threadsOrAllCores(m_request.threads)) : 1);
    std::ranges::generate(scratches, [this] { return takeScratch(); });
    ThreadPool().forEach(count, static_cast<int>(scratches.size()), [&](int index, int thread) {
        Progress progress(&stop);
        progress.throwIfCancelled();
        Scratch& scratch = *scratches[thread];
        read(plans.subspan(index * tasks, tasks), index, scratch.plan.vmOf);
        const Score score = objective().score(scratch.evaluator.evaluate(scratch.plan, progress));
        values[index] = objective().valueOf(score.value);
        violations[index] = score.violation;
    });
    const std::scoped_lock lock(m_mutex);
    std::ranges::move(scratches, std::back_inserter(m_unused));
}

RunRequest PlanScorer::request(std::span<const std::int64_t> vms) const
{
    requireValidPlan(problem(), vms, 0);
    RunRequest request = m_request;
    putNumbers(request.settings.arguments, kVmsKey, std::vector<int>(vms.begin(), vms.end()));
    return request;
}

} // namespace cloudloom
