#pragma once

#include "model/base/progress.h"
#include "model/result/result.h"

#include <condition_variable>
#include <functional>
#include <mutex>

namespace cloudloom {

enum class RunStage { Checking, Planning, Searching, Simulating, Replicating };

struct LiveStatus {
    RunStage stage = RunStage::Checking;
    std::int64_t evaluations = 0;
    double lowerBound = 0;
    double makespanBound = 0;
};

/// A Pareto front. front.h reads one from a Result.
struct LiveFront {
    /// Two or three objectives, spelled as in RunSettings. The first is the run's own, so it may be a weighted sum:
    /// Objective gives the label and the unit of any of them.
    std::vector<std::string> objectives;
    /// One value for each objective.
    std::vector<std::vector<double>> points;

    bool operator==(const LiveFront&) const = default;
};

/// Joins a run to whoever watches it, from any thread. Nothing done through it changes a result, but for stopping.
class RunMonitor {
public:
    RunMonitor() = default;
    /// For a run that is part of other work, and is stopped with it. Nobody may pause it.
    explicit RunMonitor(const Progress& whole) : progress(&whole) {}

    // The watcher's side.

    /// A search keeps its best plan so far.
    void stop();
    void setPaused(bool paused);
    /// While paused, lets a search take one more step.
    void step();
    /// The least time that a search's step takes.
    void setStepSeconds(double seconds);
    /// Spreads a search over about so many seconds, for people who watch it converge. Its early steps, where it gains
    /// most, get the most time. 0 adds no wait.
    void setShowSeconds(double seconds);
    LiveStatus status() const;
    std::vector<ConvergencePoint> pointsFrom(std::size_t first) const;
    /// The replications so far, from this one on.
    std::vector<DrawFigures> drawsFrom(std::size_t first) const;
    /// Empty unless the search keeps one.
    LiveFront front() const;

    /// Set it before the run to see a search's best plan now and then. It is called on the run's thread.
    std::function<void(const std::shared_ptr<const Problem>&, const Solution&)> onBestSoFar;
    /// Likewise, for each line that a script prints.
    std::function<void(const std::string&)> onPrint;

    /// Of the current stage. Cancelling it stops the run, and is safe in a signal handler.
    Progress progress;

    // The run's side.

    void publish(const LiveStatus& status);
    void append(const ConvergencePoint& point);
    void append(std::span<const DrawFigures> draws);
    void publishFront(LiveFront front);
    /// Whether awaitTurn would wait for the watcher.
    bool paused() const;
    /// Holds a search back after a step that took so long. Returns the seconds that it waited.
    double awaitTurn(double stepSeconds);
    /// What the pace allots to a step that takes a search from one share of its effort to another.
    static double shownSeconds(double showSeconds, double from, double to);

private:
    void change(const std::function<void()>& edit);

    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    LiveStatus m_status;
    std::vector<ConvergencePoint> m_points;
    std::vector<DrawFigures> m_draws;
    LiveFront m_front;
    bool m_paused = false;
    int m_steps = 0;
    double m_stepSeconds = 0;
    double m_showSeconds = 0;
    /// The share of the search's effort that was spent when its last step ended.
    double m_spent = 0;
};

} // namespace cloudloom
