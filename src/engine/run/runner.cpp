#include "engine/run/runner.h"

#include "engine/algorithms/solve_in_time.h"
#include "engine/analysis/validator.h"
#include "engine/base/random.h"
#include "engine/bounds/bounds.h"
#include "engine/narration/brief.h"
#include "engine/narration/narration.h"
#include "engine/planning/list_scheduling.h"
#include "engine/planning/vm_supply.h"
#include "engine/recovery/plan_runner.h"
#include "engine/run/bound_check.h"
#include "engine/run/drawn_bounds.h"
#include "engine/run/notes.h"
#include "engine/run/pool.h"
#include "engine/run/registry.h"
#include "engine/run/replications.h"
#include "engine/run/suitability.h"
#include "engine/scripting/script.h"
#include "engine/search/search.h"
#include "engine/simulation/simulator.h"
#include "engine/watch/journal.h"
#include "model/problem/check.h"

#include <iterator>
#include <new>

namespace cloudloom {
namespace {

/// Enough to prepare a small problem. That is done however short the time limit is, and in spite of Stop.
constexpr double kLeastPreparationSeconds = 0.05;

/// A program that declares no kind has turned out to be a dispatcher, and was given a planner's pool.
struct DispatchesAfterAll : std::exception {};

/// One run, from its checked problem to its solutions.
class Run {
public:
    Run(const RunRequest& request, const Algorithm& algorithm, Objective objective, Result& result, RunMonitor& monitor,
        const Stopwatch& clock)
        : m_request(request),
          m_clock(clock),
          m_algorithm(algorithm),
          m_objective(std::move(objective)),
          m_result(result),
          m_monitor(monitor),
          m_pooled(result.problem),
          m_problem(*m_pooled),
          m_eligibility(m_problem, monitor.progress),
          m_drawn(m_problem.uses(Feature::Uncertainty) && !request.asStated)
    {
    }

    void perform()
    {
        prepare();
        enter(m_algorithm.defaultEvaluations ? RunStage::Searching : RunStage::Planning);
        Search search(m_problem, m_objective, searchLimits(), m_monitor, bestSoFarShower());
        search.raiseLowerBound(m_leastScore);
        Random random(m_result.settings.seed, Random::Stream::Search);
        Context context{m_problem,
                        m_eligibility,
                        m_result.settings.arguments,
                        m_objective,
                        search,
                        random,
                        m_algorithm.builtInSearch() ? search.progress() : m_monitor.progress,
                        m_request.journal,
                        m_result.settings.recovery};
        search.reportTo(context.journal);
        if (context.journal)
            context.journal->searched = m_pooled;
        Answer answer = solveInTime(m_algorithm, context);
        m_result.seconds.plan = search.seconds();
        const bool stopped = m_monitor.progress.cancelled();
        // Stopping a search must not lose its plan.
        Progress unstoppable;

        // It scores plans by the stated times, so its rounds are best made before the truth differs.
        if (answer.dispatcher && m_algorithm.looksAhead && (m_drawn || m_result.settings.replications > 1)) {
            simulate(m_problem, *answer.dispatcher, search.evaluations() > 0 ? unstoppable : m_monitor.progress);
            answer = Answer(search.best().plan);
        }
        for (Proposal& proposal : answer.proposals)
            useFirstVms(proposal.plan, m_problem);
        if (answer.dispatcher && m_problem.leases() && !m_algorithm.kindKnown &&
            m_algorithm.leasing != Leasing::Scaling)
            throw DispatchesAfterAll();
        if (answer.dispatcher)
            answer.dispatcher = withScaling(std::move(answer.dispatcher), m_algorithm, context);
        if (context.journal && answer.dispatcher)
            answer.dispatcher = witnessed(context, std::move(answer.dispatcher));
        else if (context.journal && context.journal->decisions().empty())
            narrate(context, answer.proposals.front().plan,
                    m_algorithm.rationale ? m_algorithm.rationale(context) : Rationale());

        enter(RunStage::Simulating);
        simulateAnswer(answer, search.evaluations() > 0 ? unstoppable : m_monitor.progress);
        // A dispatcher goes on searching while it is simulated.
        if (search.evaluations() > 0 && (answer.dispatcher ? m_monitor.progress.cancelled() : stopped))
            m_result.status = RunStatus::Stopped;
        m_result.evaluations = search.evaluations();
        m_result.convergence = search.finishRecord();
        m_result.finished = m_problem.taskCount();
        m_result.notes.insert(m_result.notes.end(), answer.notes.begin(), answer.notes.end());
        judge(search);
        if (m_result.settings.replications > 1)
            replicateAnswer(answer);
    }

private:
    void enter(RunStage stage)
    {
        m_monitor.progress.set(0);
        m_monitor.publish({stage, m_monitor.status().evaluations, m_result.lowerBound, m_result.makespanBound});
    }

    void replicateAnswer(const Answer& answer)
    {
        enter(RunStage::Replicating);
        const Replicated what{m_algorithm, m_result.settings, m_objective, m_pooled,
                              answer.dispatcher ? nullptr : &answer.proposals.front().plan};
        m_result.replications = std::make_shared<Replications>(
            replicate(what, *m_result.answer(), threadsOrAllCores(m_request.threads), m_monitor));
        if (std::ssize(m_result.replications->draws) < m_result.settings.replications)
            m_result.status = RunStatus::Stopped;
    }

    World worldOf(const Problem& problem) const
    {
        return m_drawn ? World(problem, m_result.settings.seed) : World(problem);
    }

    double secondsLeft() const
    {
        return m_request.stopAfter > 0 ? kInfinity : m_result.settings.timeLimit - m_clock.seconds();
    }

    /// False if the work was cut short, since it needs more than this share of the time that is left.
    bool finishesWithin(double share, void (Run::*work)(Progress&))
    {
        Progress timed(&m_monitor.progress);
        timed.cancelAfter(std::max(share * secondsLeft(), kLeastPreparationSeconds));
        try {
            (this->*work)(secondsLeft() == kInfinity ? m_monitor.progress : timed);
        } catch (const Cancelled&) {
            m_monitor.progress.throwIfCancelled();
            return false;
        }
        return true;
    }

    void prepare()
    {
        setLeastScore(m_objective.leastScore(m_problem));
        // Some time is kept for simulating a plan. A script has no plan to fall back on, so it keeps more.
        const double share = m_algorithm.usersCode ? 0.5 : 0.8;
        m_lacksReference = m_objective.needsReference() && !finishesWithin(0.8, &Run::findReference);
        m_lacksBounds = m_lacksReference || !finishesWithin(share, &Run::findBounds);
        if (m_lacksReference) {
            m_result.notes.push_back(
                Text::tr("The time limit passed before the makespan of mct was known. The objective "
                         "uses this run's own makespan in its place, so its value cannot be "
                         "compared with that of other runs."));
        } else if (m_lacksBounds) {
            m_result.notes.push_back(Text::tr("The time limit passed before the lower bounds were known."));
        }
    }

    void findReference(Progress& progress)
    {
        // The same reference for every algorithm, however it leases.
        const auto plain =
            m_algorithm.leasing == Leasing::Pool || !m_problem.leases()
                ? m_pooled
                : withPoolFor(Leasing::Pool, checkScenario(m_request.scenario, OnDemand::ByPlan, progress).require(),
                              progress);
        const Schedule schedule = simulate(*plain, planMct(*plain, Eligibility(*plain, progress), progress), progress);
        m_objective.setReferenceMakespan(schedule.makespan());
    }

    void setLeastScore(double score)
    {
        m_leastScore = score;
        m_result.lowerBound = m_objective.lowerBoundOf(score);
    }

    void findBounds(Progress& progress)
    {
        const Outcome best = bestConceivable(m_problem, m_eligibility, m_objective, progress);
        setLeastScore(m_objective.leastScore(m_problem, best));
        m_result.makespanBound = best.makespan;
        if (m_drawn)
            m_drawnBest = bestConceivableIn(worldOf(m_problem), m_objective, progress);
    }

    SearchLimits searchLimits() const
    {
        const RunSettings& settings = m_result.settings;
        SearchLimits limits;
        limits.threads = threadsOrAllCores(m_request.threads);
        if (settings.evaluations > 0)
            limits.evaluations = settings.evaluations;
        if (m_request.stopAfter > 0)
            limits.stopAfter = *m_request.stopAfter;
        // The bounds steer some searches, so one that ran without them could not be repeated.
        const bool tooLate = m_lacksReference || (m_lacksBounds && !m_algorithm.usersCode) ||
                             (m_request.stopAfter == 0 && m_algorithm.builtInSearch());
        limits.seconds = tooLate ? -1 : std::max(secondsLeft(), 0.0);
        return limits;
    }

    std::function<void(const Plan&)> bestSoFarShower()
    {
        if (!m_monitor.onBestSoFar)
            return {};
        return [this](const Plan& plan) {
            Progress showing(&m_monitor.progress);
            try {
                const auto schedule = std::make_shared<Schedule>(simulate(m_problem, plan, showing));
                const Solution solution = assess(m_problem, schedule, edgeDataUnder(plan, m_problem), showing);
                m_monitor.onBestSoFar(keepLeasedVms(m_pooled, {schedule.get()}, nullptr), solution);
            } catch (const Cancelled&) {
                // The search sees for itself that it is stopped, and keeps its plan.
                return;
            }
        };
    }

    void simulateAnswer(Answer& answer, Progress& progress)
    {
        std::vector<Schedule*> schedules;
        Stopwatch clock;
        const auto add = [&](Schedule simulated, const Problem& problem, EdgeData edgeData, const std::string& label) {
            m_result.seconds.simulate += clock.seconds();
            const auto schedule = std::make_shared<Schedule>(std::move(simulated));
            schedules.push_back(schedule.get());
            m_result.solutions.emplace_back(assess(worldOf(problem), schedule, edgeData, progress)).label = label;
            clock = {};
        };
        if (answer.dispatcher)
            add(simulate(worldOf(m_problem), *answer.dispatcher, progress), m_problem,
                edgeDataUnder(answer.dispatcher->destinations(), m_problem), {});
        for (const Proposal& proposal : answer.proposals) {
            if (m_drawn) {
                PlanRunner runner(m_problem, proposal.plan, m_result.settings.recovery);
                Schedule schedule = runner.simulated(m_result.settings.seed, progress);
                add(std::move(schedule), runner.problem(), runner.edgeData(), proposal.label);
            } else {
                add(simulate(m_problem, proposal.plan, progress), m_problem, edgeDataUnder(proposal.plan, m_problem),
                    proposal.label);
            }
        }
        if (answer.onResult)
            std::ranges::move(answer.onResult(m_result.solutions.front()), std::back_inserter(answer.notes));
        m_result.problem = keepLeasedVms(m_pooled, schedules, m_request.journal);
    }

    Solution assess(const World& world, const std::shared_ptr<const Schedule>& shared, EdgeData edgeData,
                    const Progress& progress)
    {
        const auto refuse = [](const std::optional<std::string>& fault) {
            if (fault)
                throw std::logic_error(Text::tr("The schedule breaks the model, so it is not shown: %1.").arg(*fault));
        };
        refuse(findViolation(world, *shared, edgeData, progress));
        const Observation observation(world.stated(), *shared, progress);
        if (m_lacksReference)
            m_objective.setReferenceMakespan(observation.outcome.makespan);
        Solution solution{.value = m_objective.valueOf(m_objective.score(observation).value),
                          .metrics = measure(observation),
                          .schedule = shared};
        refuse(findWrongMetric(world.stated(), *shared, solution.metrics, progress));
        return solution;
    }

    void judge(const Search& search)
    {
        double leastScore = search.lowerBound();
        if (m_drawn) {
            leastScore = m_objective.leastScore(m_problem, m_drawnBest);
            m_result.makespanBound = m_drawnBest.makespan;
        }
        settleBounds(m_result, m_objective, leastScore, search.provenOptimal() && !m_drawn);
        if (m_result.overloads() && m_result.lowerBound > 0 &&
            clearlyLess(m_result.answer()->value, m_result.lowerBound))
            m_result.notes.push_back(Text::tr(
                "This run is below the lower bound only because its overloaded hosts did not serve all demand."));
        // What a search has proved stays out of makespanBound, which is the same for every algorithm.
        const double least =
            std::max(m_result.makespanBound,
                     m_objective.onlyMakespan() ? m_result.lowerBound / m_objective.score({.makespan = 1}).value : 0);
        if (limitExcess(least, m_result.settings.deadline) > 0) {
            const Text note = m_result.settings.budget == kAbsent
                                  ? Text::tr("No schedule can meet this deadline. Every schedule takes at least %1 s.")
                                  : Text::tr("No schedule can meet this deadline within the budget. Every schedule "
                                             "within the budget takes at least %1 s.");
            m_result.notes.push_back(note.arg(brief(least, digitsToTellApart(least, m_result.settings.deadline))));
        }
        // Last, since experiments tell these from the caveats by their place.
        const Names broken = brokenConstraints(m_result.settings, m_result.answer()->metrics);
        m_result.notes.insert(m_result.notes.end(), broken.begin(), broken.end());
    }

    const RunRequest& m_request;
    /// The time limit counts from its start.
    const Stopwatch& m_clock;
    const Algorithm& m_algorithm;
    Objective m_objective;
    Result& m_result;
    RunMonitor& m_monitor;
    /// With all the VMs that the algorithm may lease.
    std::shared_ptr<const Problem> m_pooled;
    const Problem& m_problem;
    Eligibility m_eligibility;
    /// The answer meets the scenario's uncertainty, under which these are the bounds.
    bool m_drawn;
    Outcome m_drawnBest{.resourceUse = 1};
    double m_leastScore = 0;
    /// The time limit passed before they were known.
    bool m_lacksReference = false;
    bool m_lacksBounds = false;
};

RunSettings resolveSettings(RunSettings settings, const Algorithm& algorithm, const Objective& objective)
{
    settings.algorithm = algorithm.id;
    settings.objective = objective.text();
    settings.arguments = resolveArguments(algorithm.parameters, settings.arguments);
    if (settings.replications < 1 || settings.replications > limits::kReplications)
        throw InputError(Text::tr("The replications must be from 1 to %1.").arg(limits::kReplications));
    if (algorithm.kind == AlgorithmKind::Dispatcher && !algorithm.looksAhead)
        settings.recovery = Recovery::Move;
    if (!algorithm.defaultEvaluations)
        settings.evaluations = 0;
    if (!algorithm.timed())
        settings.timeLimit = kAbsent;
    return settings;
}

void resolveBudget(RunSettings& settings, const Algorithm& algorithm, const Problem& problem,
                   const Objective& objective)
{
    if (algorithm.defaultEvaluations && settings.evaluations == 0 && settings.timeLimit == kAbsent)
        settings.evaluations = algorithm.fittedEvaluations ? algorithm.fittedEvaluations(problem, objective)
                                                           : algorithm.defaultEvaluations(settings.arguments);
}

/// Nothing if it is stopped. A problem that is quick to build is built even then, so that its run can be stored.
std::optional<CheckedScenario> checkUnlessStopped(const RunRequest& request, const Algorithm& algorithm,
                                                  const Progress& stop)
{
    const auto under = [&](const Progress& progress) -> std::optional<CheckedScenario> {
        try {
            CheckedScenario checked = checkScenario(request.scenario, algorithm.onDemand(), progress);
            if (checked.problem)
                checked.problem = withPoolFor(algorithm.leasing, checked.problem, progress);
            return checked;
        } catch (const Cancelled&) {
            return std::nullopt;
        }
    };
    if (std::optional<CheckedScenario> checked = under(stop))
        return checked;
    Progress brief;
    brief.cancelAfter(kLeastPreparationSeconds);
    return under(brief);
}

/// Starts again whenever the algorithm turns out to need other VMs than it was given.
void performUntilDone(const RunRequest& request, Algorithm algorithm, const Objective& objective, Result& result,
                      RunMonitor& monitor, const Stopwatch& clock)
{
    for (const Names notes = result.notes;; result.notes = notes) {
        try {
            Run(request, algorithm, objective, result, monitor, clock).perform();
            return;
        } catch (const PoolExhausted& exhausted) {
            result.problem =
                result.problem->withPool(poolWithMoreOf(exhausted.type, *result.problem), monitor.progress);
        } catch (const DispatchesAfterAll&) {
            algorithm.leasing = Leasing::Scaling;
            result.problem = withPoolFor(
                algorithm.leasing, checkScenario(request.scenario, algorithm.onDemand(), monitor.progress).require(),
                monitor.progress);
        }
        if (request.journal)
            *request.journal = {};
    }
}

} // namespace

Result execute(const RunRequest& request, RunMonitor& monitor)
{
    const Stopwatch clock;
    const Algorithm algorithm = findAlgorithm(request.settings.algorithm).with(request.settings.arguments);
    if (!algorithm.fault.empty())
        throw InputError(algorithm.fault);
    if (const std::string command = commandOf(algorithm.id, request.settings.arguments);
        !command.empty() && !request.commandAllowed)
        throw InputError(Text::tr("The command %1 is not started without your consent.").arg(excerpt(command)));
    const Objective objective(request.settings);
    Result result{.scenarioName = request.scenario->name,
                  .createdAt = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()),
                  .programVersion = versionOfCode(request.settings),
                  .settings = resolveSettings(request.settings, algorithm, objective),
                  .seconds = {.read = request.readSeconds}};
    const std::optional<CheckedScenario> checked = checkUnlessStopped(request, algorithm, monitor.progress);
    if (!checked) {
        result.status = RunStatus::Stopped;
        return result;
    }
    result.problem = checked->require();
    for (const auto& reason : {whyUnsuited(algorithm, result.problem->hasServices()),
                               whyUnsuited(objective, result.problem->hasServices())}) {
        if (reason)
            throw InputError(*reason);
    }
    if (const auto reason = request.anyObjective ? std::nullopt : whyUnmodelled(result.settings, *result.problem))
        throw InputError(*reason);
    if (const auto obstacle = algorithm.obstacle ? algorithm.obstacle(*result.problem) : std::nullopt)
        throw InputError(Text::tr("%1 cannot take this scenario: %2.").arg(algorithm.id, *obstacle));
    resolveBudget(result.settings, algorithm, *result.problem, objective);
    result.rejected = result.problem->rejectedCount();
    result.notes = notesBeforeRun(*checked, algorithm);
    std::ranges::move(notesOnUnmodelledTerms(objective, *result.problem), std::back_inserter(result.notes));
    if (algorithm.plansForDeadline && result.settings.deadline == kAbsent)
        result.notes.push_back(
            Text::tr(
                "%1 minimises the cost under a deadline. This run has no deadline, so the schedule may be very long.")
                .arg(algorithm.name));

    const auto end = [&](RunStatus status, const std::string& error) {
        result.status = status;
        result.error = error;
        result.solutions.clear();
    };
    try {
        performUntilDone(request, algorithm, objective, result, monitor, clock);
    } catch (const Cancelled&) {
        end(RunStatus::Stopped, {});
    } catch (const std::bad_alloc&) {
        end(RunStatus::Failed, Text::tr("There is not enough memory."));
    } catch (const std::exception& error) {
        end(RunStatus::Failed, error.what());
    }
    return result;
}

Result execute(const RunRequest& request)
{
    RunMonitor unwatched;
    return execute(request, unwatched);
}

RunRequest repeatOf(const Result& stored)
{
    RunRequest request{.scenario = stored.problem->sharedScenario(), .settings = stored.settings, .anyObjective = true};
    if (stored.evaluations > 0 || (stored.status == RunStatus::Finished && stored.settings.timeLimit != kAbsent))
        request.stopAfter = stored.evaluations;
    return request;
}

} // namespace cloudloom
