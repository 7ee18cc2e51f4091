#include "engine/loom/fleet_starts.h"

#include "engine/loom/fleet_scheduler.h"
#include "engine/loom/fleet_scorer.h"

#include <numeric>

namespace cloudloom {
namespace {

/// The longest paths if each task had a VM of one offer to itself, or its fastest where it does not fit that.
struct PathsAtPace {
    PathsAtPace(const VmOffers& offers, int offer, const Progress& stop)
    {
        const Problem& problem = offers.problem();
        const TaskGraph& graph = problem.graph();
        const auto seconds = [&](int task) {
            return offers.fits(task, offer) ? offers.seconds(task, offer) : offers.leastSeconds(task);
        };
        const auto transfer = [&](const Dependency& edge) {
            return offers.transferSeconds(edge.size, offers[offer].networkClass, offers[offer].networkClass);
        };
        order = graph.topologicalOrder(stop);
        std::vector<double> heads(order.size());
        for (const int task : order) {
            const double arrival = std::max(problem.task(task).arrival, offers[offer].spec->bootTime);
            const auto finishOf = [&](int parent) { return heads[parent] + seconds(parent); };
            heads[task] = timingOfEdges(graph, task, arrival, EdgeData::Push, finishOf, transfer).ready;
            length = std::max(length, finishOf(task));
        }
        rests.resize(order.size());
        for (auto task = order.rbegin(); task != order.rend(); ++task) {
            for (const Dependency& edge : graph.incoming(*task))
                rests[edge.parent] = std::max(rests[edge.parent], transfer(edge) + seconds(*task) + rests[*task]);
        }
        // No task overtakes on a machine, so one that arrives late must not come early.
        const double headWeight = problem.uses(Feature::Arrivals) ? 20 : 0;
        std::ranges::stable_sort(order, {},
                                 [&](int task) { return headWeight * heads[task] - (seconds(task) + rests[task]); });
    }

    std::vector<double> restsTimes(double stretch) const
    {
        std::vector<double> stretched = rests;
        for (double& rest : stretched)
            rest *= stretch;
        return stretched;
    }

    /// By upward rank.
    std::vector<int> order;
    /// From each task's finish to the end.
    std::vector<double> rests;
    double length = 0;
};

/// Keeps the best of the plans that it is shown.
class BestFleetPlan {
public:
    BestFleetPlan(const VmOffers& offers, Progress& progress)
        : m_offers(offers), m_progress(progress), m_scorer(offers), m_times(offers)
    {
    }

    bool improvedBy(const FleetPlan& plan)
    {
        m_lastOutcome = m_scorer.evaluate(plan, m_times, m_progress);
        const Score score = m_offers.objective().score(m_lastOutcome);
        if (!m_plan.order.empty() && !score.beats(m_score))
            return false;
        m_score = score;
        m_plan = plan;
        return true;
    }

    const FleetPlan& plan() const { return m_plan; }
    const Outcome& lastOutcome() const { return m_lastOutcome; }

private:
    const VmOffers& m_offers;
    Progress& m_progress;
    FleetScorer m_scorer;
    FleetTimetable m_times;
    FleetPlan m_plan;
    Score m_score;
    Outcome m_lastOutcome;
};

/// Those on which work costs least first, or the fastest if bills do not count.
std::vector<int> offersByMerit(const VmOffers& offers)
{
    std::vector<int> ranked(offers.count());
    std::iota(ranked.rbegin(), ranked.rend(), 0);
    if (offers.billsCount()) {
        std::ranges::stable_sort(ranked, {}, [&](int offer) {
            return offers[offer].speed > 0 ? offers[offer].rentPerCoreSecond() / offers[offer].speed : kInfinity;
        });
    }
    return ranked;
}

/// The machines in the order in which a growing fleet takes them: one of `lead`, if any, for the tasks that others
/// wait for; those that cost nothing; those of `bulk`; and at its limit the rest.
std::vector<FleetPlan::Machine> machinesInTurn(const VmOffers& offers, int bulk, int lead)
{
    std::vector<int> ranked = offersByMerit(offers);
    std::ranges::stable_sort(ranked, {}, [&](int offer) {
        return offer == bulk ? 1 : offers.billsCount() && offers[offer].spec->pricePerHour == 0 ? 0 : 2;
    });
    std::vector<FleetPlan::Machine> machines;
    if (lead != kNone)
        machines.push_back({lead});
    for (const int offer : ranked) {
        const auto room = offers.problem().taskCount() - std::ssize(machines);
        machines.insert(machines.end(), std::min<std::ptrdiff_t>(offers[offer].atOnce - (offer == lead), room),
                        {offer});
    }
    return machines;
}

/// By earliest finish, on the number of machines that scores best: found by doubling, and then by ever smaller steps.
FleetPlan planOnBestCount(const VmOffers& offers, int bulk, int lead, Progress& progress)
{
    const PathsAtPace paths(offers, bulk, progress);
    const std::vector<FleetPlan::Machine> machines = machinesInTurn(offers, bulk, lead);
    const int most = static_cast<int>(machines.size());
    FleetScheduler scheduler(offers);
    BestFleetPlan best(offers, progress);
    std::set<int> tried;
    int bestCount = 1;
    const auto improves = [&](int count) {
        if (count < 1 || count > most || !tried.insert(count).second)
            return false;
        progress.throwIfCancelled();
        FleetPlan plan{.machines = {machines.begin(), machines.begin() + count}, .order = paths.order};
        scheduler.byEarliestFinish(plan, {}, progress);
        const bool better = best.improvedBy(plan);
        bestCount = better ? count : bestCount;
        return better;
    };
    for (int count = 1; count < 2 * most && count <= 4 * bestCount; count *= 2)
        improves(std::min(count, most));
    for (int step = bestCount / 2; step > 0; step /= 2) {
        if (!improves(bestCount - step))
            improves(bestCount + step);
    }
    return best.plan();
}

/// Each task where it adds least to the bill and leaves its successors their share of the time.
FleetPlan planByShareOfTime(const VmOffers& offers, int pace, Progress& progress)
{
    const PathsAtPace paths(offers, pace, progress);
    const double deadline = offers.objective().deadline();
    FleetScheduler scheduler(offers);
    BestFleetPlan best(offers, progress);
    // Returns whether some plan keeps the budget.
    const auto tryFor = [&](double horizon, std::initializer_list<double> stretches) {
        double leastCost = kInfinity;
        for (const double stretch : stretches) {
            FleetPlan plan{.order = paths.order};
            scheduler.byLeastCost(plan, paths.restsTimes(stretch), horizon, progress);
            best.improvedBy(plan);
            leastCost = std::min(leastCost, best.lastOutcome().cost);
        }
        return leastCost <= offers.objective().budget();
    };
    const auto evenly = [&](double horizon) { return paths.length > 0 ? horizon / paths.length : 1; };
    // The tasks of a stage also wait for each other, so they may need several times their path.
    if (deadline != kAbsent)
        tryFor(deadline, {evenly(deadline), std::sqrt(evenly(deadline)), 1, 1.5, 2.5, 4, 7});
    if (offers.objective().budget() != kAbsent && offers.objective().names("makespan")) {
        double tooSoon = paths.length / 8;
        double lateEnough = paths.length * 8;
        for (int step = 0; step < 7; ++step) {
            const double horizon = std::sqrt(tooSoon * lateEnough);
            (tryFor(horizon, {evenly(horizon), 4}) ? lateEnough : tooSoon) = horizon;
        }
    } else if (deadline == kAbsent || offers.objective().terms().size() > 1 || !offers.objective().names("cost")) {
        for (const double stretch : {1, 2, 8})
            tryFor(std::min(stretch * paths.length, deadline), {stretch});
    }
    return best.plan();
}

} // namespace

FleetPlan quickFleetPlan(const VmOffers& offers, const Progress& stop)
{
    const PathsAtPace paths(offers, offers.count() - 1, stop);
    const double horizon = offers.objective().names("cost") ? offers.objective().deadline() : 0;
    const bool stretches = horizon != kAbsent && horizon > paths.length && paths.length > 0;
    FleetPlan plan{.order = paths.order};
    FleetScheduler(offers).byLeastCost(plan, paths.restsTimes(stretches ? horizon / paths.length : 1), horizon, stop);
    return plan;
}

std::vector<std::function<FleetPlan()>> fleetStarts(const VmOffers& offers, Progress& progress)
{
    // Each offer takes about so many plans, and all together should take about so long.
    constexpr double plansPerOffer = 45;
    constexpr double mostNanoseconds = 4e8;
    constexpr double mostOffers = 16;
    const Problem& problem = offers.problem();
    const double perPlan = FleetScorer::nanoseconds(problem, offers.objective()) +
                           4.0 * problem.taskCount() * std::min(problem.taskCount() / 8.0, 512.0);
    const std::vector<int> ranked = offersByMerit(offers);
    const int count = std::min(
        offers.count(), static_cast<int>(std::clamp(mostNanoseconds / (plansPerOffer * perPlan), 1.0, mostOffers)));
    const int fastest = offers.count() - 1;
    std::vector<std::function<FleetPlan()>> starts;
    const auto addFleet = [&](int bulk, int lead) {
        starts.emplace_back([&, bulk, lead] { return planOnBestCount(offers, bulk, lead, progress); });
    };
    for (int rank = 0; rank < count; ++rank) {
        const int offer = ranked[count > 1 ? rank * (offers.count() - 1) / (count - 1) : 0];
        if (offer != fastest && problem.graph().hasEdges())
            addFleet(offer, fastest);
        addFleet(offer, kNone);
        if (offers.billsCount())
            starts.emplace_back([&, offer] { return planByShareOfTime(offers, offer, progress); });
    }
    return starts;
}

} // namespace cloudloom
