#pragma once

#include "ui/gantt/gantt_view.h"

class QPainter;

namespace cloudloom {

/// What a run would have been without its uncertainty, to lay under what really happened. It is immutable, and may be
/// built on any thread.
class PlannedSchedule {
public:
    /// The two have the same tasks, but may number their VMs differently.
    PlannedSchedule(std::shared_ptr<const Problem> problem, std::shared_ptr<const Schedule> schedule,
                    const GanttLayout& real);

    const GanttLayout& layout() const { return m_layout; }
    /// The plan's lane for a lane of the real schedule. Null if the plan does not use that VM.
    const Lane* laneFor(const Lane& real) const { return m_lanes[real.vm]; }
    /// How many tasks were planned on VMs that were never leased, and so have no lane.
    int tasksWithoutLane() const { return m_tasksWithoutLane; }

private:
    GanttLayout m_layout;
    std::vector<const Lane*> m_lanes;
    int m_tasksWithoutLane = 0;
};

/// The look of a planned bar, in the chart and in its legend.
void paintPlannedBar(QPainter& painter, const QRectF& rect);
/// These three need a view that has a plan.
void paintPlan(QPainter& painter, const GanttView& view);
void outlinePlannedTask(QPainter& painter, const GanttView& view, int task);
/// The task whose planned bar is at the point, or kNone.
int plannedTaskAt(const GanttView& view, const Lane& lane, const QPointF& point);

} // namespace cloudloom
