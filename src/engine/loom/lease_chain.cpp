#include "engine/loom/lease_chain.h"

#include "engine/loom/fleet_changes.h"
#include "engine/loom/fleet_energy.h"
#include "engine/loom/fleet_scorer.h"

namespace cloudloom {
namespace {

constexpr double kPatienceWhenClose = 4;

/// It anneals the tasks' places, and now and then changes the fleet. Without a cap on the cost that is a move like any
/// other. Under a cap it is always taken, and judged only once the tasks' moves have stopped gaining.
///
/// Its work is counted in evaluations, of which each step takes its share by a fixed model.
class LeaseChain final : public AnnealingChain {
public:
    LeaseChain(const VmOffers& offers, FleetRecord& record, std::uint64_t seed)
        : AnnealingChain(seed),
          m_offers(offers),
          m_objective(offers.objective()),
          m_record(record),
          m_tasks(offers.problem().taskCount()),
          m_nanoseconds(FleetScorer::nanoseconds(offers.problem(), m_objective)),
          m_scorer(offers),
          m_moves(offers, random()),
          m_changer(offers, random()),
          m_form(offers),
          m_goal(record.outcome),
          m_current{{}, FleetTimetable(offers)},
          m_trial{{}, FleetTimetable(offers)}
    {
    }

    void restart(const Candidate&, Progress& progress) override
    {
        m_trial.plan = m_record.plan;
        for (FleetPlan::Machine& machine : m_trial.plan.machines)
            machine.due = kInfinity;
        scoreTrial(progress);
        takeTrial();
        forgetFleets();
    }

    double walk(const Round& round, Progress& progress) override
    {
        m_round = round;
        const bool overtaken = m_record.score.beats(m_objective.score(m_goal));
        if (overtaken)
            m_goal = m_record.outcome;
        aim();
        if (overtaken && m_form.capped() && (m_form.overCap(m_current) || !m_form.undercuts())) {
            restart({}, progress);
            rescore();
        }
        // The clock takes longer to read than a move on a small plan.
        const std::int64_t stepsPerLook = m_nanoseconds < 1e4 ? 16 : 1;
        double sum = 0;
        double steps = 0;
        for (m_allowed += static_cast<double>(round.moves); m_spent < m_allowed; ++steps) {
            ++m_steps;
            if (m_steps % stepsPerLook == 0)
                progress.report(0);
            step(progress);
            sum += m_value;
        }
        return (steps > 0 ? sum / steps : m_value) * static_cast<double>(round.moves);
    }

    Plan bestPlan() const override { return planOfFleet(m_offers, m_best); }

    void shareBest() const override { m_record.plan = m_best; }

private:
    /// The best plan that was found on one fleet.
    struct Settled {
        FleetPlan plan;
        double energy = kInfinity;
    };

    void aim()
    {
        const double formerCap = m_form.cap();
        m_form.aimBelow(m_goal, m_record.plan, m_round);
        if (m_form.cap() != formerCap)
            forgetFleets();
        const double hot = m_form.capped() ? between(0.005, 0.2, m_round.heat) : between(0.01, 0.5, m_round.heat);
        m_temperature = between(hot, hot / (m_form.capped() ? 3 : 30), m_round.elapsed) / m_tasks;
        rescore();
    }

    void rescore()
    {
        m_spent += 0.4;
        m_energy = m_form.ofFigures(m_current) + m_form.ofPaths(m_current);
        m_moves.lookAt(m_current.plan, m_current.times, m_form.horizon(m_current));
    }

    void scoreTrial(Progress& progress)
    {
        m_spent += 0.7;
        m_trial.outcome = m_scorer.evaluate(m_trial.plan, m_trial.times, progress);
        const Score score = m_objective.score(m_trial.outcome);
        if (!improves(score))
            return;
        m_best = m_trial.plan;
        if (score.beats(m_objective.score(m_goal))) {
            m_goal = m_trial.outcome;
            m_goalMoved = true;
        }
    }

    void takeTrial()
    {
        std::swap(m_current, m_trial);
        m_value = m_objective.score(m_current.outcome).value;
    }

    void judgeTrial(double allowed, Progress& progress)
    {
        scoreTrial(progress);
        double energy = m_form.ofFigures(m_trial);
        if (energy - m_energy > allowed)
            return;
        m_spent += 0.25;
        energy += m_form.ofPaths(m_trial);
        if (energy - m_energy > allowed)
            return;
        m_spent += 0.15;
        takeTrial();
        m_energy = energy;
        m_moves.lookAt(m_current.plan, m_current.times, m_form.horizon(m_current));
    }

    void step(Progress& progress)
    {
        if (m_spent < m_nextFleetChange)
            moveTasks(progress);
        else if (m_form.capped())
            tryNextFleet(progress);
        else
            moveFleet(progress);
        if (std::exchange(m_goalMoved, false) && (m_form.capped() || m_form.seeksFeasible())) {
            aim();
            // A fleet that has just shortened the makespan may do so again.
            if (m_form.capped() && !m_form.undercuts()) {
                forgetFleets();
                m_nextFleetChange += kPatienceWhenClose * m_patience;
            }
        } else if (m_form.capped() && m_energy < m_tried.energy - 1e-3 * m_temperature) {
            noteGain();
        }
        // Which moves the order allows depends on how it is sorted.
        if (m_spent > m_nextSorting) {
            m_spent += 3;
            m_nextSorting = m_spent + 60;
            m_current.times.sortOrder(m_current.plan, random().uniform());
            if (!m_form.capped())
                m_form.adaptTo(m_current.outcome);
            rescore();
        }
    }

    void moveTasks(Progress& progress)
    {
        const double allowed = allowance(m_temperature);
        const bool proposed = m_moves.propose(m_trial.plan, m_form.weightsFor(m_current), allowed);
        m_spent += (100 + 6 * static_cast<double>(m_moves.takeWork())) / m_nanoseconds;
        if (proposed)
            judgeTrial(allowed, progress);
    }

    /// Into the trial. Returns the evaluations that it was worth.
    double changeFleet(Progress& progress)
    {
        m_trial.plan = m_current.plan;
        // By the least savings alone, a large fleet would take long to shrink.
        const double saving =
            m_form.undercuts() && random().chance(0.35) ? between(0.003, 0.06, random().uniform()) : 0;
        m_changer.change(m_trial.plan, m_current.times, m_form.cap() * (1 - saving), m_form.horizon(m_current),
                         progress);
        const double work = 5 + 8 * static_cast<double>(m_changer.takeWork()) / m_nanoseconds;
        m_spent += work;
        return work;
    }

    void moveFleet(Progress& progress)
    {
        const double work = changeFleet(progress);
        judgeTrial(allowance(m_temperature), progress);
        m_nextFleetChange = m_spent + 3 * work;
    }

    /// The next fleet comes from the plan on which it stands.
    void forgetFleets()
    {
        m_base.energy = m_tried.energy = kInfinity;
        m_nextFleetChange = m_spent;
    }

    /// Judges the fleet that it has tried against the one that it came from, and changes the winner.
    void tryNextFleet(Progress& progress)
    {
        const double temperature = between(0.1, 2, m_round.heat) * (1 - m_round.elapsed) * 0.4 / m_tasks;
        if (m_base.energy == kInfinity) {
            // The best plan is over the cap. It gives way to a fleet that is nearly in time, and by and by to any.
            m_tolerance = m_form.overCap(m_current) ? 0.03 / m_tasks : 0;
            m_base = {m_current.plan, m_tolerance > 0 ? m_form.atCap() + m_tolerance : m_energy};
        } else if (m_tried.energy - m_base.energy <= allowance(temperature)) {
            std::swap(m_base, m_tried);
            m_tolerance = 0;
        } else if (m_tolerance > 0) {
            m_tolerance *= 1.15;
            m_base.energy = m_form.atCap() + m_tolerance;
        }
        m_trial.plan = m_base.plan;
        scoreTrial(progress);
        takeTrial();
        if (m_tolerance > 0 || !random().chance(0.1)) {
            changeFleet(progress);
            scoreTrial(progress);
            takeTrial();
        }
        rescore();
        m_patience = 0.6 * (20 + m_tasks / 8.0) * between(0.5, 2, random().uniform());
        m_energyAtGain = kInfinity;
        noteGain();
    }

    /// A fleet gets more time whenever it makes up a good part of what it lacks, and more again if that is little.
    void noteGain()
    {
        m_tried = {m_current.plan, m_energy};
        const double lack = m_energy - m_base.energy;
        if (m_energyAtGain - m_energy <= 0.05 * lack)
            return;
        const bool close = lack < 0.5 * std::abs(m_base.energy - m_form.atCap()) + m_temperature;
        m_nextFleetChange = m_spent + m_patience * (close ? kPatienceWhenClose : 1);
        m_energyAtGain = m_energy;
    }

    const VmOffers& m_offers;
    const Objective& m_objective;
    FleetRecord& m_record;
    int m_tasks;
    double m_nanoseconds;
    FleetScorer m_scorer;
    FleetMoves m_moves;
    FleetChanger m_changer;
    FleetEnergy m_form;

    Round m_round;
    double m_temperature = 0;
    /// Of the best plan that it knows, its own too.
    Outcome m_goal;
    bool m_goalMoved = false;
    FleetPlan m_best;
    TimedFleetPlan m_current;
    TimedFleetPlan m_trial;
    double m_value = 0;
    double m_energy = 0;

    /// Under a cap: the fleet that it came from, and the one that it is trying.
    Settled m_base;
    Settled m_tried;
    double m_tolerance = 0;
    double m_energyAtGain = 0;

    std::int64_t m_steps = 0;
    /// In evaluations.
    double m_spent = 0;
    double m_allowed = 0;
    double m_nextFleetChange = 0;
    double m_nextSorting = 0;
    double m_patience = 0;
};

} // namespace

std::unique_ptr<AnnealingChain> makeLeaseChain(const VmOffers& offers, FleetRecord& record, std::uint64_t seed)
{
    return std::make_unique<LeaseChain>(offers, record, seed);
}

} // namespace cloudloom
