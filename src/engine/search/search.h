#pragma once

#include "engine/analysis/candidate.h"
#include "engine/analysis/objective.h"
#include "engine/base/thread_pool.h"
#include "engine/search/evaluator.h"
#include "engine/watch/monitor.h"
#include "model/base/stopwatch.h"

namespace cloudloom {

class Journal;

struct SearchLimits {
    static constexpr std::int64_t kEndless = std::numeric_limits<std::int64_t>::max();

    /// The budget that the search may plan with.
    std::int64_t evaluations = kEndless;
    /// May be gone before the search begins.
    double seconds = kInfinity;
    /// Ends the search unannounced, to repeat one that was stopped.
    std::int64_t stopAfter = kEndless;
    int threads = 1;
};

/// Owns what every search shares: the budget, the best plan so far, the convergence record, pace and cancellation.
/// A search loops over "make candidates, evaluate(), endStep()" until it is exhausted().
class Search {
public:
    /// `showBest` is called now and then with the best plan so far. It may be empty.
    Search(const Problem& problem, const Objective& objective, const SearchLimits& limits, RunMonitor& monitor,
           std::function<void(const Plan&)> showBest = {});

    /// The budget is spent, the time is up or the user has stopped. Never before the first evaluation.
    bool exhausted() const;
    /// The time is up or the user has stopped.
    bool interrupted() const;
    /// The user has.
    bool stopped() const { return m_monitor.progress.cancelled(); }
    /// For the work within a step, such as a starting plan: it is cancelled by Stop, and just after the time is up.
    Progress& progress() { return m_progress; }
    /// Ends the search early enough for so many plans to be simulated, validated and measured within the time limit.
    /// A smaller number than before changes nothing.
    void keepTimeFor(double plans);
    /// From 0 to 1: of the evaluations if they are limited, else of the time.
    double spentShare() const;
    std::int64_t evaluations() const { return m_evaluations; }
    /// False if only the clock ends it. A search that plans by the clock could not be repeated.
    bool hasBudget() const { return m_limits.evaluations != SearchLimits::kEndless; }
    std::int64_t remaining() const { return m_limits.evaluations - m_evaluations; }

    /// Makes an Outcome have the figure of this objective too. Call it before evaluate().
    void requireFigureOf(const ObjectiveInfo& other);

    /// Scores the candidates from the first on, and returns how many: fewer than all once the search is exhausted.
    /// The number of threads changes nothing. Throws Cancelled if it is cut short before it has any plan.
    /// `make`, if given, completes the candidate of an index first, on the thread that scores it.
    int evaluate(std::span<Candidate> candidates, const std::function<void(int)>& make = {});
    bool evaluate(Candidate& candidate) { return evaluate({&candidate, 1}) == 1; }

    /// Books evaluations that the algorithm made by its own means, and the sum of their values. It keeps to
    /// remaining(), and must book the same amounts in every run, so that a repeat ends on one of them.
    void book(std::int64_t evaluations, double valueSum);
    /// Keeps a plan from among those booked, if it is the best.
    void offer(const Candidate& candidate);
    /// For a search that knows better than the scores which plan is the best.
    void replaceBest(const Candidate& candidate);
    int threads() const { return m_limits.threads; }
    ThreadPool& pool() { return m_pool; }

    /// No schedule that meets the constraints has a smaller score.
    double lowerBound() const { return m_lowerBound; }
    void raiseLowerBound(double bound);
    /// The best plan meets the constraints and the bound.
    bool provenOptimal() const;

    /// Marks a generation or an iteration: extends the convergence record and waits if the user wants it slower.
    /// A search with a population gives it, scored.
    void endStep(std::span<const Candidate> population = {});
    /// Calls it as each step ends, for a search that is part of another.
    void afterEachStep(std::function<void()> follow) { m_afterStep = std::move(follow); }
    /// Null keeps no populations.
    void reportTo(Journal* journal) { m_journal = journal; }

    void publishFront(LiveFront front) { m_monitor.publishFront(std::move(front)); }
    /// Passes a line of a script's output to whoever watches.
    void print(const std::string& line) const;

    const Candidate& best() const { return m_best; }
    /// Leaves out the waiting.
    double seconds() const { return m_clock.seconds() - m_waited; }
    /// Completes the record. Empty if nothing was evaluated.
    std::vector<ConvergencePoint> finishRecord();

private:
    int scoreAll(std::span<Candidate> candidates, const std::function<void(int)>& make);
    void setDeadline();
    void recordPoint();
    void offerBest();

    const Problem& m_problem;
    const Objective& m_objective;
    SearchLimits m_limits;
    RunMonitor& m_monitor;
    std::function<void(const Plan&)> m_showBest;
    std::function<void()> m_afterStep;
    Journal* m_journal = nullptr;
    bool m_onlyMakespan;
    MetricList m_measured;
    std::vector<std::unique_ptr<Evaluator>> m_evaluators;
    ThreadPool m_pool;

    Candidate m_best;
    double m_lowerBound;
    std::int64_t m_evaluations = 0;
    std::vector<ConvergencePoint> m_record;
    double m_unrecordedSum = 0;

    Stopwatch m_clock;
    double m_waited = 0;
    double m_plansToFinish = 0;
    Progress m_progress;
    Stopwatch m_stepClock;
    bool m_bestShown = true;
    double m_nextShowing = 0;
};

} // namespace cloudloom
