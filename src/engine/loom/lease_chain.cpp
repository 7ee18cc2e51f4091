#include "engine/loom/lease_chain.h"

#include "engine/loom/fleet_changes.h"
#include "engine/loom/fleet_moves.h"
#include "engine/loom/fleet_scorer.h"

namespace cloudloom {
namespace {

/// It walks in one of two ways. It anneals the objective, with a penalty for missing the constraints that rises until
/// they are met. Or, where bills come in large steps that small moves cannot climb, it tries one fleet after another
/// under a cap on the cost, and on each anneals the lateness until that stops falling.
class LeaseChain final : public AnnealingChain {
public:
    LeaseChain(const VmOffers& offers, FleetRecord& record, std::uint64_t seed)
        : AnnealingChain(seed),
          m_offers(offers),
          m_objective(offers.objective()),
          m_record(record),
          m_tasks(offers.problem().taskCount()),
          m_scorer(offers),
          m_moves(offers, random()),
          m_changer(offers, random()),
          m_times(offers),
          m_trialTimes(offers),
          m_nanoseconds(FleetScorer::nanoseconds(offers.problem(), m_objective)),
          m_costWeight(m_objective.score({.cost = 1}).value - m_objective.score({}).value),
          m_mindsTime(m_objective.names("makespan") || m_objective.names("use-and-time")),
          m_onlyCost(m_objective.terms().size() == 1 && m_objective.names("cost"))
    {
        double sum = 0;
        for (int task = 0; task < m_tasks; ++task)
            sum += offers.leastSeconds(task);
        m_shares.reserve(m_tasks);
        for (int task = 0; task < m_tasks; ++task)
            m_shares.push_back(0.2 / m_tasks + (sum > 0 ? 0.8 * offers.leastSeconds(task) / sum : 0));
    }

    void restart(const Candidate&, Progress& progress) override
    {
        standOn(m_record.plan, progress);
        m_settledEnergy = kInfinity;
        m_patience = 0;
    }

    double walk(const Round& round, Progress& progress) override
    {
        m_round = round;
        const bool overtaken = m_record.score.beats(m_goal.score);
        if (overtaken)
            m_goal = {{}, m_record.outcome, m_record.score};
        aim();
        if (overtaken && m_capped && (m_outcome.cost > m_cap || !m_onlyCost))
            restart({}, progress);
        rescore();
        double sum = 0;
        double steps = 0;
        for (m_credit += static_cast<double>(round.moves); m_credit > 0; ++steps) {
            // It reads the clock, which would take longer than a move on a small plan.
            if (m_tasks > 200 || m_steps % 16 == 0 || m_nanoseconds > 1e4)
                progress.report(0);
            const double before = m_credit;
            step(progress);
            m_patience -= before - m_credit;
            sum += m_value;
        }
        return (steps > 0 ? sum / steps : m_value) * static_cast<double>(round.moves);
    }

    Plan bestPlan() const override
    {
        FleetTimetable times(m_offers);
        times.run(m_best);
        return times.planFor(m_best);
    }

    void shareBest() const override { m_record.plan = m_best; }

private:
    /// Sets the terms of the energy from the best score that it knows.
    void aim()
    {
        const double deadline = m_objective.deadline();
        const Outcome& best = m_goal.outcome;
        const double style = m_round.secondAimWeight;
        const double sooner = best.makespan * (1 - between(0.003, 0.05, m_round.heat));
        const bool overBudget = limitExcess(best.cost, m_objective.budget()) > 0;
        // Of the nearest misses, the one with the least value is the answer.
        m_seeksFeasible = m_goal.score.violation > 0 && (overBudget || m_round.heat > 0.4);
        m_deadline = m_seeksFeasible ? deadline : std::max(deadline, best.makespan);
        m_horizon = m_seeksFeasible ? std::max(deadline, sooner) : m_mindsTime ? sooner : m_deadline;
        m_horizon = std::max(m_horizon * (1 + kTolerance / 2), 1e-9);
        m_valueScale = m_goal.score.value > 0 ? m_goal.score.value : 1;
        m_costScale = best.cost > 0 ? best.cost : 1;

        double steps = 0;
        for (const FleetPlan::Machine& machine : m_record.plan.machines)
            steps += rentOf(*m_offers[machine.offer].spec, m_offers[machine.offer].spec->billingPeriod);
        m_largeSteps = steps > 0.1 * best.cost;
        const bool undercuts = m_onlyCost && !m_seeksFeasible;
        m_cap = undercuts ? best.cost * (1 - (m_largeSteps ? 1e-9 : 1e-3)) : m_objective.budget() * (1 + kTolerance);
        m_capped = m_largeSteps && style < 0.75 && m_horizon != kInfinity &&
                   (undercuts || (m_cap != kInfinity && (m_mindsTime || m_seeksFeasible)));
        if (!m_capped)
            m_cap = kInfinity;
        const double hot = m_capped ? between(0.003, 0.05, m_round.heat) : between(0.02, 0.5, m_round.heat);
        m_temperature = between(hot, hot / (m_capped ? 3 : 30), m_round.elapsed) / m_tasks;
    }

    double latenessWeight() const { return m_capped ? 1 : m_seeksFeasible || m_mindsTime ? 0.5 : m_penalty; }

    /// All but the paths' lateness, which takes another pass.
    double plainEnergy(const Outcome& outcome, const FleetTimetable& times) const
    {
        const double late = latenessWeight() * 0.3 * std::max(outcome.makespan / m_horizon - 1, 0.0);
        if (m_capped) {
            const double over = outcome.cost > m_cap ? 1 + (outcome.cost + times.smoothRent()) / m_costScale : 0;
            return late + over + 0.1 * outcome.cost / m_costScale;
        }
        const double value = m_objective.score(outcome).value / m_valueScale;
        const double excess = constraintExcess(outcome.makespan, m_seeksFeasible || m_mindsTime ? m_deadline : kAbsent,
                                               outcome.cost, m_objective.budget());
        // It leads across the plateaus of a rounded bill, and fades as the walk cools.
        const double guidance =
            m_largeSteps && m_offers.billsCount() ? 0.5 * (1 - m_round.elapsed) * times.smoothRent() / m_costScale : 0;
        if (m_seeksFeasible)
            return late + excess + 0.001 * value + (outcome.cost > m_objective.budget() ? guidance : 0);
        return late + value + m_penalty * excess + (m_costWeight > 0 ? guidance : 0);
    }

    /// The mean, over the work, of the share by which the longest path through it passes the horizon. Unlike the
    /// makespan, it falls with every late machine that is relieved.
    double latenessEnergy(const Outcome& outcome, const FleetTimetable& times) const
    {
        if (outcome.makespan <= m_horizon)
            return 0;
        const double horizon = horizonFor(outcome, times);
        double sum = 0;
        for (int task = 0; task < m_tasks; ++task)
            sum += m_shares[task] * std::max(times.pathThrough(task) - horizon, 0.0);
        return latenessWeight() * sum / horizon;
    }

    /// On the timetable's clock, which differs from the simulator's where it only estimates.
    double horizonFor(const Outcome& outcome, const FleetTimetable& times) const
    {
        const double estimate = times.outcome().makespan;
        return estimate > 0 && outcome.makespan > 0 ? m_horizon * (estimate / outcome.makespan) : m_horizon;
    }

    void rescore()
    {
        m_energy = plainEnergy(m_outcome, m_times) + latenessEnergy(m_outcome, m_times);
        m_moves.lookAt(m_plan, m_times, horizonFor(m_outcome, m_times));
    }

    void standOn(const FleetPlan& plan, Progress& progress)
    {
        m_trial = plan;
        scoreTrial(progress);
        m_trialTimes.findTails(m_trial);
        takeTrial();
    }

    void scoreTrial(Progress& progress)
    {
        m_credit -= 0.7;
        m_trialOutcome = m_scorer.evaluate(m_trial, m_trialTimes, progress);
        const Score score = m_objective.score(m_trialOutcome);
        if (!improves(score))
            return;
        m_best = m_trial;
        if (score.beats(m_goal.score)) {
            m_goal = {{}, m_trialOutcome, score};
            m_goalMoved = true;
        }
    }

    void takeTrial()
    {
        m_credit -= 0.2;
        std::swap(m_plan, m_trial);
        std::swap(m_times, m_trialTimes);
        m_outcome = m_trialOutcome;
        m_value = m_objective.score(m_outcome).value;
    }

    void judgeTrial(double allowed, Progress& progress)
    {
        scoreTrial(progress);
        double energy = plainEnergy(m_trialOutcome, m_trialTimes);
        if (energy - m_energy > allowed)
            return;
        m_credit -= 0.3;
        m_trialTimes.findTails(m_trial);
        energy += latenessEnergy(m_trialOutcome, m_trialTimes);
        if (energy - m_energy > allowed)
            return;
        takeTrial();
        m_energy = energy;
        m_moves.lookAt(m_plan, m_times, horizonFor(m_outcome, m_times));
    }

    void step(Progress& progress)
    {
        ++m_steps;
        if (m_capped && m_patience <= 0)
            tryNextFleet(progress);
        else if (m_patience <= 0)
            annealFleet(progress);
        else
            annealTasks(progress);
        if (std::exchange(m_goalMoved, false) && (m_capped || m_seeksFeasible)) {
            aim();
            rescore();
            m_fleet.order.clear();
            m_settled = m_plan;
            m_settledEnergy = m_energy;
            m_patience = m_capped ? 0 : m_patience;
        }
        if (m_capped && m_energy < m_settledEnergy - 1e-3 * m_temperature)
            settle();
        if (m_credit < m_nextSorting || m_credit > m_nextSorting + 64)
            refresh();
    }

    /// Which moves the order allows depends on how it is sorted.
    void refresh()
    {
        m_credit -= 3;
        m_nextSorting = m_credit - 60;
        m_times.sortOrder(m_plan, random().uniform());
        if (!m_capped) {
            const bool misses =
                constraintExcess(m_outcome.makespan, m_deadline, m_outcome.cost, m_objective.budget()) > 0;
            m_penalty = std::clamp(m_penalty * (misses ? 1.03 : 0.93), 0.5, 1000.0);
        }
        rescore();
    }

    void annealTasks(Progress& progress)
    {
        const double allowed = allowance(m_temperature);
        const double horizon = horizonFor(m_outcome, m_times);
        const double costWeight = m_capped || m_seeksFeasible ? 0 : m_costWeight / m_valueScale;
        const FleetMoves::Weights weights{horizon, latenessWeight() / (horizon * m_plan.machineCount()), costWeight,
                                          m_cap - m_outcome.cost};
        const bool proposed = m_moves.propose(m_trial, weights, allowed);
        m_credit -= (100 + 6 * static_cast<double>(m_moves.takeWork())) / m_nanoseconds;
        if (proposed)
            judgeTrial(allowed, progress);
    }

    /// Returns the evaluations that it was worth.
    double changeFleet(Progress& progress)
    {
        m_trial = m_plan;
        m_changer.change(m_trial, m_times, m_cap, horizonFor(m_outcome, m_times), progress);
        const double work = 6 + 4 * static_cast<double>(m_changer.takeWork()) / m_nanoseconds;
        m_credit -= work;
        return work;
    }

    void annealFleet(Progress& progress)
    {
        m_patience = 6 * changeFleet(progress);
        judgeTrial(allowance(m_temperature), progress);
    }

    /// Goes on from the best plan on the fleet that it has just tried, or from that on the fleet before.
    void tryNextFleet(Progress& progress)
    {
        const double heat = between(0.1, 2, m_round.heat) * (1 - m_round.elapsed);
        if (m_settled.order.empty() || m_settledEnergy == kInfinity) {
            m_fleet = m_plan;
            m_fleetEnergy = m_energy;
        } else if (m_fleet.order.empty() || m_settledEnergy - m_fleetEnergy <= allowance(heat * 0.1 / m_tasks)) {
            std::swap(m_fleet, m_settled);
            m_fleetEnergy = m_settledEnergy;
        }
        standOn(m_fleet, progress);
        m_wait = 1 * (20 + m_tasks / 8.0) * between(0.5, 2, random().uniform());
        double work = 0;
        if (m_outcome.cost > m_cap || !random().chance(0.1)) {
            work = changeFleet(progress);
            scoreTrial(progress);
            m_trialTimes.findTails(m_trial);
            takeTrial();
        }
        rescore();
        m_settledEnergy = kInfinity;
        settle();
        m_patience += work;
    }

    /// Notes the best plan on this fleet. A fleet that comes close to the one before is given longer.
    void settle()
    {
        const double base = 0.1;
        const bool close = m_energy - m_fleetEnergy < 0.5 * std::abs(m_fleetEnergy - base) + m_temperature;
        const bool gains = m_settledEnergy - m_energy > 0.02 * (m_energy - m_fleetEnergy);
        if (gains)
            m_patience = m_wait * (close ? 4 : 1);
        m_settled = m_plan;
        m_settledEnergy = m_energy;
    }

    const VmOffers& m_offers;
    const Objective& m_objective;
    FleetRecord& m_record;
    int m_tasks;
    FleetScorer m_scorer;
    FleetMoves m_moves;
    FleetChanger m_changer;
    FleetTimetable m_times;
    FleetTimetable m_trialTimes;
    double m_nanoseconds;
    double m_costWeight;
    bool m_mindsTime;
    bool m_onlyCost;
    /// Each task's part in the lateness.
    std::vector<double> m_shares;

    Round m_round;
    /// The figures of the best plan that it knows, its own too.
    FleetRecord m_goal;
    bool m_goalMoved = false;
    bool m_seeksFeasible = false;
    bool m_largeSteps = false;
    bool m_capped = false;
    double m_deadline = 0;
    double m_horizon = 0;
    double m_cap = 0;
    double m_valueScale = 1;
    double m_costScale = 1;
    double m_penalty = 5;
    double m_temperature = 0;

    FleetPlan m_plan;
    Outcome m_outcome;
    double m_value = 0;
    double m_energy = 0;
    FleetPlan m_trial;
    Outcome m_trialOutcome;
    FleetPlan m_best;
    FleetPlan m_fleet;
    double m_fleetEnergy = kInfinity;
    FleetPlan m_settled;
    double m_settledEnergy = kInfinity;

    /// In evaluations: what is left of the round, and until the fleet changes again.
    double m_credit = 0;
    double m_patience = 0;
    double m_wait = 0;
    double m_nextSorting = 0;
    std::int64_t m_steps = 0;
};

} // namespace

std::unique_ptr<AnnealingChain> makeLeaseChain(const VmOffers& offers, FleetRecord& record, std::uint64_t seed)
{
    return std::make_unique<LeaseChain>(offers, record, seed);
}

} // namespace cloudloom
