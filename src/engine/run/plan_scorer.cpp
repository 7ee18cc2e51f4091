#include "engine/run/plan_scorer.h"

#include "engine/base/thread_pool.h"
#include "engine/run/number_argument.h"
#include "engine/search/assignments.h"

#include <algorithm>
#include <iterator>
#include <type_traits>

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
        // NOLINTNEXTLINE(bugprone-signed-char-misuse): these are numbers, and not negative
        if (const int vm = static_cast<int>(vms[task]); !problem.fits(task, vm)) {
            throw InputError(Text::tr("Plan %1 puts task %2 on VM %3 (%4), where it cannot run.")
                                 .arg(number, excerpt(problem.taskId(task)), vm, excerpt(problem.vm(vm).id())));
        }
    }
}

/// False if a number is negative or not below the limit. This could take as long as scoring a bag does, so it has no
/// branch: any such number sets the sign bit.
template <class Number>
bool copyIfBelow(std::span<const Number> numbers, int limit, int* copies)
{
    using Bits = std::make_unsigned_t<std::common_type_t<Number, int>>;
    const Bits last = limit - 1;
    Bits signs = 0;
    const auto check = [&](Bits number) {
        signs |= number | (last - number);
        return static_cast<int>(number);
    };
    // GCC vectorises only a loop whose length it knows, and whose target cannot be its source.
    std::array<int, 64> block{};
    for (; numbers.size() >= block.size(); numbers = numbers.subspan(block.size())) {
        for (std::size_t index = 0; index < block.size(); ++index)
            block[index] = check(numbers[index]);
        copies = std::ranges::copy(block, copies).out;
    }
    std::ranges::transform(numbers, copies, check);
    return static_cast<std::make_signed_t<Bits>>(signs) >= 0;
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

void PlanScorer::read(const Numbers& plans, std::size_t number, std::vector<int>& vmOf) const
{
    const auto fits = [&](int task) { return problem().fits(task, vmOf[task]); };
    std::visit(
        [&](auto all) {
            const auto vms = all.subspan(number * vmOf.size(), vmOf.size());
            if (!copyIfBelow(vms, problem().vmCount(), vmOf.data()) || !std::ranges::all_of(m_restrictedTasks, fits))
                requireValidPlan(problem(), vms, number);
        },
        plans);
}

void PlanScorer::score(const Numbers& plans, std::span<double> values, std::span<double> violations,
                       const Progress& stop)
{
    const int count = static_cast<int>(values.size());
    std::visit(
        [&](auto all) {
            if (count > 0 && all.size() != values.size() * problem().taskCount())
                requireValidPlan(problem(), all.first(all.size() / count), 0);
        },
        plans);
    const int worthwhile = static_cast<int>(std::clamp<double>(count / m_plansWorthAThread, 1, std::max(count, 1)));
    std::vector<std::unique_ptr<Scratch>> scratches(
        worthwhile > 1 ? std::min(worthwhile, threadsOrAllCores(m_request.threads)) : 1);
    std::ranges::generate(scratches, [this] { return takeScratch(); });
    ThreadPool().forEach(count, static_cast<int>(scratches.size()), [&](int index, int thread) {
        Progress progress(&stop);
        progress.throwIfCancelled();
        Scratch& scratch = *scratches[thread];
        read(plans, index, scratch.plan.vmOf);
        const Score score = objective().score(scratch.evaluator.evaluate(scratch.plan, progress));
        values[index] = objective().valueOf(score.value);
        violations[index] = score.violation;
    });
    const std::scoped_lock lock(m_mutex);
    std::ranges::move(scratches, std::back_inserter(m_unused));
}

RunRequest PlanScorer::request(const Numbers& plan) const
{
    RunRequest request = m_request;
    std::visit(
        [&](auto vms) {
            requireValidPlan(problem(), vms, 0);
            putNumbers(request.settings.arguments, kVmsKey, std::vector<int>(vms.begin(), vms.end()));
        },
        plan);
    return request;
}

} // namespace cloudloom
