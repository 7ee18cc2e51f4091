#pragma once

#include "ui/gantt/gantt_view.h"

#include <QString>

namespace cloudloom {

/// The item of the task's bar at or very near the point, or kNone.
int barItemAt(const GanttView& view, const QPointF& point);

/// Rich text on the task, transfer, lease or lane at the point; empty if there is none.
QString tipAt(const GanttView& view, const QPointF& point, bool withTransfers);

} // namespace cloudloom
