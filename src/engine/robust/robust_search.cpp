#include "engine/robust/robust_search.h"

#include "engine/analysis/factors.h"
#include "engine/loom/loom.h"
#include "engine/robust/problem_copies.h"
#include "engine/robust/selection.h"

namespace cloudloom {
namespace {

/// The stated times get one of so many parts of the budget.
constexpr std::int64_t kBudgetParts = 4;

/// How many draws a search can afford, and what it books for them.
struct DrawBudget {
    bool tabulated = false;
    /// A batch counts as many evaluations as Loom makes in its time, so a budget takes about as long with any aim.
    double batchEvaluations = 0;
    /// 0 if the evaluations are too few.
    int setBatches = 0;
    int moveBatches = 0;
};

DrawBudget drawBudgetFor(const Context& context, const Problem& foreseeable, const Aim& aim)
{
    constexpr double leastBatches = 2;
    constexpr double wantedSets = 48;
    constexpr double leastSets = 8;
    // 64 MB, for the three sets.
    const double batchesInMemory = 8e6 / 3 / kBatchDraws / static_cast<double>(Draws::factorCount(foreseeable));
    DrawBudget budget{BatchTimetable::suits(foreseeable, context.objective) && batchesInMemory >= 2 * leastBatches};
    budget.batchEvaluations = DrawEvaluator::nanoseconds(foreseeable, budget.tabulated) / 1e9 *
                              static_cast<double>(Loom::evaluationsPerSecond(context.problem, context.objective));
    const bool limited = context.search.hasBudget();
    const auto evaluations = static_cast<double>(limited ? context.search.remaining()
                                                         : robustEvaluations(context.problem, context.objective));
    if (limited && evaluations < leastSets * std::ceil(leastBatches * budget.batchEvaluations))
        return budget;
    const double batches =
        std::min({std::ceil(static_cast<double>(aim.draws) / kBatchDraws),
                  evaluations / budget.batchEvaluations / wantedSets, budget.tabulated ? batchesInMemory : kInfinity});
    budget.setBatches = static_cast<int>(std::max(batches, leastBatches));
    budget.moveBatches = static_cast<int>(
        std::min(std::max(budget.setBatches, 128) * 1.0, budget.tabulated ? batchesInMemory : kInfinity));
    return budget;
}

/// The search for the next padding: one that would just bring a plan within the limits.
class PaddingGuess {
public:
    double next() const { return m_next; }

    void learn(double padding, double limitShare)
    {
        constexpr double mostPadding = 10;
        if (limitShare > 1)
            m_tooLittle = std::max(m_tooLittle, padding);
        else
            m_enough = std::min(m_enough, padding);
        m_next = padding * std::clamp(limitShare * 1.01, 0.8, 2.0);
        if (m_enough != kInfinity && (m_next <= m_tooLittle * 1.01 || m_next >= m_enough / 1.01))
            m_next = std::sqrt(m_tooLittle * m_enough);
        m_next = std::clamp(m_next, 1.02, mostPadding);
    }

private:
    double m_tooLittle = 1;
    double m_enough = kInfinity;
    double m_next = 1;
};

/// Nothing in it reads the clock or the number of threads. It ends by throwing Cancelled if it is cut short.
class RobustSearch {
public:
    RobustSearch(Context& context, const Problem& foreseeable, const Aim& aim, const DrawBudget& budget,
                 StatedSearch stated)
        : m_context(context),
          m_search(context.search),
          m_problem(foreseeable),
          m_aim(aim),
          m_budget(budget),
          m_stated(stated),
          m_statedRandom(context.random)
    {
    }

    void run()
    {
        if (m_search.hasBudget())
            return runPass(m_search.remaining());
        for (std::int64_t evaluations = robustEvaluations(m_context.problem, m_context.objective) / 16 + kBudgetParts;;
             evaluations *= 2) {
            runPass(evaluations);
            if (!hasLeader())
                return;
        }
    }

    bool hasLeader() const { return m_judging && m_judging->selection.leader(); }

private:
    /// Drawing takes time, so it waits until there is a plan to fall back on.
    struct Judging {
        explicit Judging(const RobustSearch& owner)
            : draws(owner.m_problem, 2 * owner.m_budget.setBatches + owner.m_budget.moveBatches,
                    owner.m_budget.tabulated, owner.m_context.random, owner.m_context.progress),
              sampling{owner.m_problem, owner.m_context.objective, owner.m_aim, owner.m_context.recovery,
                       draws,           owner.m_budget.setBatches},
              selection(sampling, owner.m_search, owner.m_budget.batchEvaluations)
        {
        }

        Draws draws;
        Sampling sampling;
        Selection selection;
    };

    Judging& judging()
    {
        if (!m_judging)
            m_judging = std::make_unique<Judging>(*this);
        return *m_judging;
    }

    void throwIfExhausted() const
    {
        if (m_search.exhausted())
            throw Cancelled();
    }

    void runPass(std::int64_t evaluations)
    {
        const std::int64_t end = m_search.evaluations() + evaluations;
        m_candidates.clear();
        const AimEstimate stated = addCandidate(
            planFor(m_context.problem, m_context.objective, m_statedRandom, evaluations / kBudgetParts, true));
        if (!hasLeader())
            tryUnusedVms(m_search.best().plan);
        tryPaddings(stated, evaluations / kBudgetParts);
        improve(end - m_search.evaluations());
        throwIfExhausted();
    }

    AimEstimate addCandidate(const Plan& plan)
    {
        const AimEstimate estimate = judging().selection.judge(plan);
        if (estimate.finishes())
            m_candidates.push_back({plan, estimate});
        return estimate;
    }

    /// Runs the search for stated times as a part of this one, which books its steps. If `watched`, its plans are
    /// judged now and then, so that an early end has a good one.
    Plan planFor(const Problem& problem, const Objective& objective, Random& random, std::int64_t evaluations,
                 bool watched)
    {
        RunMonitor monitor(m_context.progress);
        Search part(problem, objective, {.evaluations = evaluations, .threads = m_search.threads()}, monitor);
        part.raiseLowerBound(m_search.lowerBound());
        std::int64_t booked = 0;
        // Judging takes a small share of the time.
        auto nextJudging = watched ? 8 * std::ceil(m_budget.setBatches * m_budget.batchEvaluations) : kInfinity;
        const auto follow = [&] {
            if (part.evaluations() == booked || m_search.exhausted())
                return;
            if (!hasLeader() && watched)
                m_search.replaceBest(part.best());
            const std::int64_t fresh = part.evaluations() - std::exchange(booked, part.evaluations());
            m_search.book(fresh, static_cast<double>(fresh) * m_search.best().score.value);
            // The convergence record has only values by the aim.
            if (hasLeader())
                m_search.endStep();
        };
        part.afterEachStep([&] {
            try {
                follow();
                throwIfExhausted();
                if (static_cast<double>(booked) >= nextJudging && !part.exhausted()) {
                    nextJudging = 3 * static_cast<double>(booked);
                    judging().selection.judge(part.best().plan);
                }
            } catch (const Cancelled&) {
                monitor.stop();
            }
        });
        Context context{problem, m_context.eligibility, m_context.arguments, objective, part, random, part.progress()};
        m_stated(context);
        follow();
        monitor.progress.throwIfCancelled();
        throwIfExhausted();
        return part.best().plan;
    }

    /// For a plan whose VMs fail too often to finish: all tasks on one VM of another kind are a start.
    void tryUnusedVms(Plan plan)
    {
        constexpr int mostTries = 4;
        std::set<const Vm*> tried;
        for (const int vm : plan.vmOf)
            tried.insert(m_problem.vm(vm).spec);
        const std::size_t most = tried.size() + mostTries;
        plan.notBefore.clear();
        plan.successions.clear();
        for (const int vm : distinctVms(m_problem)) {
            if (hasLeader() || tried.size() == most)
                return;
            const auto fits = [&](int task) { return m_problem.fits(task, vm); };
            if (std::ranges::all_of(*plan.order, fits) && tried.insert(m_problem.vm(vm).spec).second) {
                std::ranges::fill(plan.vmOf, vm);
                addCandidate(plan);
            }
        }
    }

    /// `evaluations` is what the stated times had.
    void tryPaddings(const AimEstimate& stated, std::int64_t evaluations)
    {
        const Objective& objective = m_context.objective;
        if (!stated.finishes())
            return;
        // A plan that is only to be quick gains nothing from an earlier deadline, and changes with the padding only
        // where data moves.
        if (objective.onlyMakespan()) {
            if (m_problem.movesData() && affords(evaluations / 6))
                tryPadding(1.3, 1, evaluations / 6);
        } else if (hasLimits(objective)) {
            seekPadding(stated, evaluations / 4);
        } else {
            for (const double padding : {1.15, 1.3, 1.5}) {
                if (affords(evaluations / 6))
                    tryPadding(padding, 1, evaluations / 6);
            }
        }
    }

    bool affords(std::int64_t evaluations)
    {
        return evaluations > 0 && m_search.remaining() >= evaluations + 2 * judging().selection.judgingEvaluations();
    }

    /// Longer times leave room in each billing period too, where tighter limits do not. So it tries both, in turn.
    void seekPadding(const AimEstimate& stated, std::int64_t evaluations)
    {
        constexpr int tries = 6;
        PaddingGuess guess;
        guess.learn(1, stated.limitShare);
        for (int tried = 0; tried < tries && affords(evaluations); ++tried) {
            const double padding = guess.next();
            const double ofTimes = tried % 2 == 0 ? padding : std::cbrt(padding);
            guess.learn(padding, tryPadding(ofTimes, padding / ofTimes, evaluations).limitShare);
        }
    }

    AimEstimate tryPadding(double ofTimes, double ofLimits, std::int64_t evaluations)
    {
        const Objective& objective = m_context.objective;
        Objective tighter({.objective = objective.text(),
                           .deadline = objective.deadline() / ofLimits,
                           .budget = objective.budget() / ofLimits});
        tighter.setReferenceMakespan(objective.referenceMakespan() * ofTimes);
        Plan plan =
            planFor(*paddedCopy(m_problem, ofTimes, m_context.progress), tighter, m_context.random, evaluations, false);
        const AimEstimate estimate = addCandidate(plan);
        if (plan.notBefore.empty())
            return estimate;
        // Its tasks wait for the padded times of others, which are mostly over sooner.
        for (double& time : plan.notBefore)
            time /= ofTimes;
        const AimEstimate sooner = addCandidate(plan);
        return sooner.score().beats(estimate.score()) ? sooner : estimate;
    }

    /// A plan that is a little past the limits may be a better start than a dear one within them.
    static double promiseOf(const EstimatedPlan& candidate)
    {
        const double value = candidate.estimate.value;
        return value * std::pow(std::max(candidate.estimate.limitShare, 1.0), value < 0 ? -2 : 2);
    }

    std::vector<std::unique_ptr<DrawChain>> makeChains(std::int64_t count, const EstimatedPlan& leader)
    {
        std::ranges::stable_sort(m_candidates, {}, promiseOf);
        m_candidates.insert(m_candidates.begin(), leader);
        std::vector<std::unique_ptr<DrawChain>> chains(count);
        for (std::size_t index = 0; index < chains.size(); ++index) {
            const double heat = (static_cast<double>(index) + 0.5) / static_cast<double>(count);
            chains[index] = std::make_unique<DrawChain>(judging().sampling, m_context.eligibility, heat,
                                                        m_context.random.below(std::numeric_limits<int>::max()));
            chains[index]->restart(m_candidates[index % m_candidates.size()]);
        }
        return chains;
    }

    void improve(std::int64_t evaluations)
    {
        constexpr std::int64_t mostChains = 4;
        constexpr std::int64_t leastRounds = 12;
        constexpr int roundsBetweenRestarts = 6;
        Selection& selection = judging().selection;
        const std::optional<EstimatedPlan>& leader = selection.leader();
        if (!leader)
            return;
        const std::int64_t set = m_budget.setBatches;
        const auto batches =
            static_cast<std::int64_t>(std::min(static_cast<double>(evaluations) / m_budget.batchEvaluations, 1e18));
        const std::int64_t wanted = std::max<std::int64_t>(8 * set, 400);
        const std::int64_t count = std::clamp<std::int64_t>(batches / (wanted * leastRounds * 2), 1, mostChains);
        DrawChain::Round round{.batches = std::min(wanted, std::max(batches / leastRounds, 4 * set))};
        const std::int64_t each = selection.evaluationsFor(round.batches + set);
        const auto chains = makeChains(count, *leader);

        const std::int64_t begin = m_search.evaluations();
        const auto spent = [&] { return m_search.evaluations() - begin; };
        for (int number = 1; spent() + count * (each + selection.evaluationsFor(set)) <= evaluations; ++number) {
            throwIfExhausted();
            round.elapsed = (static_cast<double>(spent()) + static_cast<double>(count * each) / 2) /
                            static_cast<double>(evaluations);
            round.mostShare = selection.mostShare();
            m_search.pool().forEach(static_cast<int>(count), m_search.threads(), [&](int index, int) {
                Progress progress(&m_context.progress);
                chains[index]->walk(round, progress);
            });
            for (const auto& chain : chains)
                m_search.book(each, static_cast<double>(each) * chain->current().estimate.value);
            m_search.endStep();
            for (const auto& chain : chains)
                selection.challenge(chain->current());
            DrawChain& weakest =
                **std::ranges::max_element(chains, {}, [](const auto& chain) { return promiseOf(chain->current()); });
            if (number % roundsBetweenRestarts == 0 && promiseOf(weakest.current()) > promiseOf(*leader))
                weakest.restart(*leader);
        }
    }

    Context& m_context;
    Search& m_search;
    const Problem& m_problem;
    Aim m_aim;
    DrawBudget m_budget;
    StatedSearch m_stated;
    /// So the first candidate is the very plan that the stated times give under this seed.
    Random m_statedRandom;
    std::unique_ptr<Judging> m_judging;
    /// Of this pass, before its local search.
    std::vector<EstimatedPlan> m_candidates;
};

Answer withNote(Answer answer, const Text& note)
{
    answer.notes.push_back(note);
    return answer;
}

} // namespace

Answer searchRobustly(Context& context, const Aim& aim, StatedSearch stated)
{
    if (aim.kind == Aim::Kind::Stated)
        return stated(context);
    if (!context.problem.scenario().uncertainty.isRandom())
        return withNote(stated(context),
                        Text::tr("Nothing in this scenario is random, so the plan is for the stated times."));
    const std::shared_ptr<const Problem> foreseeable = foreseeableCopy(context.problem, context.progress);
    const DrawBudget budget = drawBudgetFor(context, *foreseeable, aim);
    const Text unjudged = Text::tr("The search could not compare its plans on random samples, so the plan is for the "
                                   "stated times. Give it more evaluations or more time.");
    if (budget.setBatches == 0)
        return withNote(stated(context), unjudged);

    RobustSearch robust(context, *foreseeable, aim, budget, stated);
    try {
        robust.run();
    } catch (const Cancelled&) {
        if (context.search.evaluations() == 0)
            throw;
    }
    const Candidate& best = context.search.best();
    if (!robust.hasLeader())
        return withNote(best.plan, unjudged);
    Answer answer(best.plan);
    answer.notes.push_back(Text::tr("This plan was chosen with %1 random samples from the scenario's distributions, "
                                    "which other algorithms do not know. The run itself uses a different sample.")
                               .arg(budget.setBatches * kBatchDraws));
    if (best.score.violation > 0)
        answer.notes.push_back(Text::tr("No plan was found that meets the deadline and the budget with the probability "
                                        "that the aim requires. This one comes closest."));
    if (aim.kind == Aim::Kind::Chance && !hasLimits(context.objective))
        answer.notes.push_back(Text::tr("The run has no deadline or budget, so the aim is the mean."));
    return answer;
}

std::int64_t robustEvaluations(const Problem& problem, const Objective& objective)
{
    return (problem.scenario().uncertainty.isRandom() ? kBudgetParts : 1) *
           Loom::defaultEvaluations(problem, objective);
}

} // namespace cloudloom
