#pragma once

#include "ui/gantt/gantt_view.h"

class QPainter;

namespace cloudloom {

enum class BarPart { Compute, StageIn, StageOut, Cancelled, Boot };

/// The look of one part of a bar, in the chart and in its legend.
void paintBarPart(QPainter& painter, const QRectF& rect, BarPart part, const QColor& colour);

enum class WithLabels { No, Yes };

/// The tasks, cancelled copies, boots and leases in view.
void paintBars(QPainter& painter, const GanttView& view, WithLabels withLabels);

} // namespace cloudloom
