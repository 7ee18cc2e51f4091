#pragma once

#include "engine/explain/journal.h"
#include "ui/gantt/gantt_view.h"

#include <QLineF>

class QPainter;

// What is drawn over the bars.

namespace cloudloom {

/// A few transfers are arrows from VM to VM. Many are strips under the lanes that receive them.
bool transfersAreArrows(const GanttView& view);
QLineF transferLine(const GanttView& view, const Transfer& transfer);
QColor transferColour();
void paintArrow(QPainter& painter, const QLineF& line, const QPen& pen);
void paintTransfers(QPainter& painter, const GanttView& view);

QPen boundPen();
void paintBound(QPainter& painter, const GanttView& view, double makespanBound);

/// Outlines the task, and draws its edges.
void paintSelection(QPainter& painter, const GanttView& view, int task);

/// Arrows from each task to the next, if there are few enough to follow.
void paintChain(QPainter& painter, const GanttView& view, std::span<const int> chain);

/// A real one lies on its task's bar.
void paintGhostBar(QPainter& painter, const QRectF& rect, Ghost::Kind kind, bool real);
/// Outlines of bars that are not there.
void paintGhosts(QPainter& painter, const GanttView& view, std::span<const Ghost> ghosts);

/// Veils what has not happened yet.
void paintCursor(QPainter& painter, const GanttView& view, double time);

} // namespace cloudloom
