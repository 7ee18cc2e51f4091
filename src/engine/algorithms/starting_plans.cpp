#include "engine/algorithms/starting_plans.h"

#include "engine/algorithms/algorithm.h"
#include "engine/analysis/objective.h"
#include "engine/analysis/ranks.h"
#include "engine/analysis/task_power.h"
#include "engine/planning/list_scheduling.h"
#include "engine/simulation/simulator.h"

#include <iterator>

namespace cloudloom {
namespace {

/// The plan that starts the tasks where they ran and in the order in which they started.
Plan planLike(const Problem& problem, const Schedule& schedule)
{
    Plan plan;
    for (const Attempt& ran : schedule.tasks)
        plan.vmOf.push_back(ran.vm);
    std::vector<int> order = problem.graph().topologicalOrder();
    std::ranges::stable_sort(order, {}, [&](int task) {
        return std::pair(schedule.tasks[task].start, schedule.tasks[task].finish > schedule.tasks[task].start);
    });
    plan.order = makeOrder(std::move(order));
    return plan;
}

const Algorithm& builtInNamed(std::string_view id)
{
    return *std::ranges::find(builtInAlgorithms(), id, &Algorithm::id);
}

Plan planOf(const Algorithm& algorithm, const Context& outer, const Arguments& given = {})
{
    const Arguments arguments = resolveArguments(algorithm.parameters, given);
    Context context{outer.problem, outer.eligibility, arguments,     outer.objective,
                    outer.search,  outer.random,      outer.progress};
    const Answer answer = algorithm.solve(context);
    return answer.dispatcher ? planLike(outer.problem, simulate(outer.problem, *answer.dispatcher, outer.progress))
                             : answer.proposals.front().plan;
}

/// Rules that weigh every VM of it take long, and those that choose a fleet do better.
bool hasLargePool(const Problem& problem)
{
    return problem.uses(Feature::VmTypes) && static_cast<double>(problem.taskCount()) * problem.vmCount() > 2e5;
}

/// The registered heuristics that are worth their time.
Names suitableHeuristics(const Problem& problem, const Objective& objective)
{
    const double cells = static_cast<double>(problem.taskCount()) * problem.vmCount();
    // A dispatcher would take spare VMs too, past their types' limits.
    const bool dispatches = !problem.uses(Feature::VmTypes);
    const bool queues = problem.uses(Feature::Arrivals) || problem.uses(Feature::MultiCoreVms);
    Names ids{"heft"};
    // Before anything else draws a random number, so that prolis plans as it does alone.
    if (problem.leases())
        ids.insert(ids.end(), {"prolis", "ic-pcp"});
    if (hasLargePool(problem))
        return ids;
    if (problem.graph().hasEdges())
        ids.insert(ids.end(), {"peft", "cpop"});
    if (queues && dispatches)
        ids.emplace_back("easy");
    if (objective.relatesTo("mean-response") && dispatches)
        ids.emplace_back("sjf");
    if (cells <= 5e6)
        ids.insert(ids.end(), {"mct", "met"});
    if (cells <= 5e6 && dispatches)
        ids.emplace_back("fifo");
    if (cells <= 5e6 && problem.uses(Feature::Datasets) && dispatches)
        ids.emplace_back("locality-greedy");
    if (cells * problem.taskCount() <= 2e7)
        ids.insert(ids.end(), {"min-min", "max-min", "sufferage"});
    return ids;
}

/// The other ways to run easy. All 31 would take too long on a large scenario, which gets those that sites use.
std::vector<Arguments> easyVariants(const Problem& problem)
{
    const bool all = problem.taskCount() <= 50'000 && !problem.graph().hasEdges();
    const bool predicts =
        std::ranges::any_of(problem.scenario().tasks, [](const Task& task) { return !task.user.empty(); });
    const Names orders{"arrival", "shortest", "area", "wfp"};
    std::vector<Arguments> variants;
    for (const std::string& estimates : predicts ? Names{"given", "predicted"} : Names{"given"}) {
        for (const std::string& order : orders) {
            for (const std::string& backfill : orders) {
                if (all || (order == backfill && estimates == "given") ||
                    (order == "arrival" && backfill == "shortest"))
                    variants.push_back({{"order", order}, {"backfill", backfill}, {"estimates", estimates}});
            }
        }
    }
    variants.erase(variants.begin());
    return variants;
}

Plan planShortestFirst(const Context& context)
{
    const Problem& problem = context.problem;
    std::vector<double> priority = nominalSeconds(problem, context.eligibility, context.progress);
    for (int task = 0; task < problem.taskCount(); ++task)
        priority[task] *= -problem.task(task).cores;
    return planByEarliestFinish(problem, context.eligibility, problem.graph().orderBy(priority, context.progress),
                                Insertion::IntoGaps, context.progress);
}

/// By upward rank, each task in the slot that choose(builder, task) returns.
Plan planByRank(const Context& context, auto&& choose)
{
    const Problem& problem = context.problem;
    return planInOrder(
        {problem, Insertion::IntoGaps},
        problem.graph().orderBy(upwardRanks(problem, context.eligibility, context.progress), context.progress),
        context.progress, choose);
}

Plan planCheapest(const Context& context)
{
    return planByRank(context, [&](const PlanBuilder& builder, int task) {
        return builder.slotOn(task, cheapestVm(context.problem, context.eligibility, task));
    });
}

/// HEFT on some of the VMs, and on the others only for the tasks that fit none of those.
Plan planOnFew(const Context& context, std::span<const int> vms)
{
    std::vector<int> fitting;
    return planByRank(context, [&](const PlanBuilder& builder, int task) {
        fitting.clear();
        std::ranges::copy_if(vms, std::back_inserter(fitting), [&](int vm) { return context.problem.fits(task, vm); });
        return builder.earliestFinish(task, fitting.empty() ? context.eligibility.vmsOf(task) : fitting);
    });
}

/// The usable VMs, by what a unit of work costs on them in the objective's terms. Of equals, the stronger first.
std::vector<int> vmsByCostOfWork(const Problem& problem, const Objective& objective)
{
    std::vector<int> vms;
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (problem.usable(vm))
            vms.push_back(vm);
    }
    // What a joule of each datacenter's hosts counts for, on average up to the deadline.
    std::vector<double> weights;
    weights.reserve(problem.scenario().datacenters.size());
    for (const Datacenter& site : problem.scenario().datacenters) {
        const auto perJoule = [&](const Signal& signal) {
            const double seconds =
                std::clamp(signal.step * signal.values.size(), 1e-9, std::max(objective.deadline(), 1e-9));
            return SignalReader(signal).sumOver(0, seconds) / seconds / kJoulesPerKwh;
        };
        const Outcome joule{
            .energy = 1, .resourceUse = 1, .carbon = perJoule(site.carbon), .energyCost = perJoule(site.pricePerKwh)};
        weights.push_back(site.pue * (objective.score(joule).value - objective.score({.resourceUse = 1}).value));
    }
    const bool byHost = mindsHosts(problem, objective);
    std::ranges::stable_sort(vms, {}, [&](int vm) {
        const int host = byHost ? problem.placement().hostOf()[vm] : kNone;
        const HostInfo* info = host == kNone ? nullptr : &problem.platform().hosts()[host];
        const double speed = problem.vm(vm).totalMips();
        const double price = objective.onlyMakespan() ? 0 : problem.vm(vm).spec->pricePerHour / speed;
        return std::tuple(info ? weights[info->ref.datacenter] * fullWatts(*info->spec) / info->totalMips() : price,
                          host, -speed);
    });
    return vms;
}

} // namespace

std::vector<std::function<Plan()>> startingPlans(const Context& context)
{
    const Problem& problem = context.problem;
    const Objective& objective = context.objective;
    std::vector<std::function<Plan()>> starts;
    for (const std::string& id : suitableHeuristics(problem, objective)) {
        const Algorithm& algorithm = builtInNamed(id);
        if (!algorithm.obstacle || !algorithm.obstacle(problem))
            starts.emplace_back([&] { return planOf(algorithm, context); });
    }
    if (hasLargePool(problem))
        return starts;
    if (!problem.leases() && (problem.uses(Feature::Arrivals) || problem.uses(Feature::MultiCoreTasks))) {
        for (const Arguments& variant : easyVariants(problem))
            starts.emplace_back([&context, variant] { return planOf(builtInNamed("easy"), context, variant); });
        if (const Algorithm& conservative = builtInNamed("conservative");
            !conservative.obstacle || !conservative.obstacle(problem))
            starts.emplace_back([&] { return planOf(conservative, context); });
    }
    if (objective.relatesTo("mean-response"))
        starts.emplace_back([&] { return planShortestFirst(context); });
    if (objective.relatesTo("cost") || objective.budget() != kAbsent)
        starts.emplace_back([&] { return planCheapest(context); });
    // Fewer VMs save leases, hosts and transfers.
    if (!objective.onlyMakespan() || problem.graph().hasEdges()) {
        const std::vector<int> vms = vmsByCostOfWork(problem, objective);
        const std::size_t mostVms = std::min<std::size_t>(vms.size(), 2'000'000 / problem.taskCount());
        for (std::size_t count = 1; count < mostVms; count += 1 + count / 2)
            starts.emplace_back(
                [&context, few = std::vector(vms.data(), vms.data() + count)] { return planOnFew(context, few); });
    }
    return starts;
}

} // namespace cloudloom
