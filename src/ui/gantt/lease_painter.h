#pragma once

#include "ui/gantt/gantt_view.h"

class QPainter;

// The leases of on-demand VMs, which lie behind the bars as bands.

namespace cloudloom {

enum class LeasePart { Leased, Unused, PeriodEnd };

/// The look of one part of a band, in the chart and in its legend. The end of a period is the rectangle's right edge.
void paintLeasePart(QPainter& painter, const QRectF& rect, LeasePart part);

/// The bands in view, with their boots and billing periods.
void paintLeases(QPainter& painter, const GanttView& view);

/// Covers the lanes of the VMs that are not yet leased at this time.
void hideFutureLanes(QPainter& painter, const GanttView& view, double time);

/// Beside the time cursor.
void paintCostSoFar(QPainter& painter, const GanttView& view, double time);

} // namespace cloudloom
