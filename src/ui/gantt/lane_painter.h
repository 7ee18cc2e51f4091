#pragma once

#include "ui/gantt/gantt_view.h"

class QFontMetrics;
class QPainter;

namespace cloudloom {

/// The room that the names of datacenters, hosts and VMs take beside the chart.
int laneHeaderWidth(const GanttLayout& layout, const QFontMetrics& metrics);

/// The lanes' stripes, and their names in a margin of this width.
void paintLanes(QPainter& painter, const GanttView& view, int headerWidth);

/// One line above the chart.
void paintHeading(QPainter& painter, const GanttView& view, const QString& title, const QString& remark);

} // namespace cloudloom
