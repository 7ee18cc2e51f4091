#pragma once

#include "ui/gantt/gantt_view.h"

class QPainter;

namespace cloudloom {

/// The look of a time for which a VM is down, in the chart and in its legend.
void paintDowntime(QPainter& painter, const QRectF& rect);
void paintDowntimes(QPainter& painter, const GanttView& view);
/// Those of the lane that touch this span of time.
std::span<const Downtime> downtimesDuring(const Lane& lane, double from, double to);

} // namespace cloudloom
