#pragma once

#include "model/problem/problem.h"
#include "model/result/schedule.h"

namespace cloudloom {

/// What becomes of a plan's tasks when their VM goes down.
enum class Recovery {
    /// They are planned again, by earliest finish.
    Move,
    Wait
};

/// In the order of the enum. The keys are those of the command line, files and the database.
const std::vector<Choice>& recoveryChoices();

/// Everything but the scenario that decides a result.
struct RunSettings {
    std::string algorithm;
    Arguments arguments;
    /// An objective's id, or a weighted sum such as "makespan+20*cost".
    std::string objective = "makespan";
    /// Constraints on the makespan and on the cost, which a search meets before it minds the objective.
    double deadline = kAbsent;
    double budget = kAbsent;
    std::uint64_t seed = 1;
    /// 0 leaves it to the time limit or, without one, to the algorithm.
    std::int64_t evaluations = 0;
    double timeLimit = kAbsent;
    Recovery recovery = Recovery::Move;
    /// The draws that the answer lives through. The result's own schedule is that of the first.
    int replications = 1;

    bool operator==(const RunSettings&) const = default;
};

/// The share by which a figure passes its limit. 0 if it keeps it.
inline double limitExcess(double value, double limit)
{
    return clearlyLess(limit, value) ? (value - limit) / (limit > 0 ? limit : 1) : 0;
}

/// The sum of the shares by which a schedule passes its deadline and its budget. 0 if it keeps both.
inline double constraintExcess(double makespan, double deadline, double cost, double budget)
{
    return limitExcess(makespan, deadline) + limitExcess(cost, budget);
}

enum class RunStatus { Finished, Stopped, Failed };

/// The word for a status in JSON and in the database.
const char* statusKey(RunStatus status);
Text statusLabel(RunStatus status);

struct Metric {
    std::string id;
    double value;

    bool operator==(const Metric&) const = default;
};

using Metrics = std::vector<Metric>;

std::optional<double> findMetric(const Metrics& metrics, std::string_view id);

struct ConvergencePoint {
    std::int64_t evaluations;
    double best;
    /// Of the plans scored since the point before.
    double mean;

    bool operator==(const ConvergencePoint&) const = default;
};

/// A validated schedule with its figures.
struct Solution {
    /// Tells it from the run's other solutions, if there are any.
    std::string label;
    double value = 0;
    Metrics metrics;
    /// Null in a list of runs.
    std::shared_ptr<const Schedule> schedule;
};

/// A figure over a run's replications.
struct Spread {
    /// A metric's, or "value" for the objective.
    std::string id;
    double mean = 0;
    double sd = 0;
    /// Student's 95% interval of the mean.
    double ciLow = 0;
    double ciHigh = 0;
    double p95 = 0;

    bool operator==(const Spread&) const = default;
};

/// What a histogram needs of one replication.
struct DrawFigures {
    double makespan = 0;
    double cost = 0;

    bool operator==(const DrawFigures&) const = default;
};

struct Replications {
    /// Fewer than were asked for if the run was stopped.
    std::vector<DrawFigures> draws;
    std::vector<Spread> spreads;

    bool operator==(const Replications&) const = default;
};

/// The share of the draws that keep it.
double deadlineKept(std::span<const DrawFigures> draws, double deadline);

struct Timings {
    double read = 0;
    double plan = 0;
    double simulate = 0;
};

struct CapacityAnswer;

/// Stands for the algorithm in the record of a capacity run.
inline constexpr const char* kCapacityRun = "capacity";

struct Result {
    /// 0 until it is stored.
    std::int64_t id = 0;
    RunStatus status = RunStatus::Finished;
    /// Why it failed.
    std::string error;
    std::string scenarioName;
    /// Seconds since 1970, UTC.
    std::int64_t createdAt = 0;
    std::string programVersion;
    /// With every parameter resolved.
    RunSettings settings;
    /// Null in a list of runs, and for a capacity run.
    std::shared_ptr<const Problem> problem;
    /// Of a capacity run, but null in a list of runs.
    std::shared_ptr<const CapacityAnswer> capacity;

    /// The answer first, then any others, such as an earlier stage or the rest of a Pareto front.
    /// Empty if the run failed, or was stopped before it had a plan.
    std::vector<Solution> solutions;
    /// No schedule that keeps the deadline and the budget has a smaller value of the objective, or a smaller makespan.
    double lowerBound = 0;
    double makespanBound = 0;
    /// Proven.
    bool optimal = false;
    std::int64_t evaluations = 0;
    int finished = 0;
    int rejected = 0;
    Timings seconds;
    std::vector<ConvergencePoint> convergence;
    /// Null unless more than one was asked for, and in a list of runs.
    std::shared_ptr<const Replications> replications;
    /// What the user should know to read the figures rightly.
    std::vector<std::string> notes;

    /// It sized a pool of servers. Its one solution has no schedule, and neither its algorithm, its objective nor its
    /// metrics are in a registry.
    bool isCapacityRun() const { return settings.algorithm == kCapacityRun; }
    const Solution* answer() const { return solutions.empty() ? nullptr : &solutions.front(); }
    /// Its services' hosts left some demand unserved. The lower bound holds only for runs that serve it all.
    bool overloads() const { return answer() && findMetric(answer()->metrics, "overloadShare") > 0.0; }
    /// The constraintExcess() of its answer. Infinite if it has none.
    double excess() const;
    /// It has an answer that keeps the deadline and the budget.
    bool feasible() const { return excess() == 0; }
};

/// How far a value lies above its lower bound, as a share of the bound. Nothing if the bound is 0 and the value is not.
std::optional<double> gapToBound(double value, double bound);

} // namespace cloudloom
