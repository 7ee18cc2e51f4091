#pragma once

#include "engine/analysis/objective.h"
#include "engine/loom/trace.h"

namespace cloudloom {

/// How the run's deadline bears on the moves of a round.
struct DeadlinePressure {
    /// The penalties stand for the makespan, and not for the objective.
    bool alone = false;
    /// For each second of makespan. It rewards the moves that make room for others under a tight deadline.
    double price = 0;
};

/// An objective as a sum over the tasks of a trace, so that a move need only look at the tasks whose times it changes.
/// A penalty never falls when its task starts later.
///
/// For means and counts, and without guidance, the mean penalty differs from the score by a constant. A maximum or a
/// percentile is no sum. It gets a smooth stand-in, which is fitted to one timetable and holds near that.
class TaskPenalties {
public:
    static bool handle(const Objective& objective);

    /// `guidance`, from 0 to 1, adds a slope that leads across the plateaus of a count, and softens a maximum.
    TaskPenalties(const Trace& trace, const Objective& objective, const Timetable& near, double guidance,
                  const DeadlinePressure& pressure = {});

    double of(const TimedTask& timed) const
    {
        const double linear = m_perWait * timed.wait() + m_perRunTime * timed.seconds;
        return m_onlyLinear ? linear : linear + curvedPart(timed);
    }

    bool followMaximum() const { return m_longestWait.weight > 0 || m_lastFinish.weight > 0; }
    /// The run's deadline, or the makespan if that is past it. No move may end a task later.
    double latestFinish() const { return m_latestFinish; }

private:
    /// Rises steeply towards the largest of some figure, so that the sum over the tasks moves as that does.
    struct SoftMaximum {
        double largest = 0;
        /// It is 0 from so far under the largest.
        double range = 1;
        double weight = 0;

        double of(double figure) const;
    };

    void addTerm(const std::string& id, double weight, const Timetable& near, double guidance);
    static SoftMaximum fitMaximum(const Timetable& near, double (TimedTask::*figure)() const, double range,
                                  double weight);
    double curvedPart(const TimedTask& timed) const;
    double stepAt(double limit, double time) const;

    const Problem& m_problem;
    double m_typicalArea;
    double m_latestFinish = kInfinity;
    bool m_onlyLinear = true;

    double m_perWait = 0;
    double m_perRunTime = 0;
    double m_perSlowdown = 0;
    double m_perLateTask = 0;
    double m_perWaitingTask = 0;
    /// A step goes on rising by so much, over about the typical area.
    double m_riseAfterStep;
    SoftMaximum m_longestWait;
    SoftMaximum m_lastFinish;
    /// Per area and second: work that is done early leaves less for the end.
    double m_perLateArea = 0;
    /// Half of it is reached at the percentile. Tasks that wait far longer are given up, and may wait longer still.
    double m_perLongWait = 0;
    double m_percentile = 1;
};

} // namespace cloudloom
