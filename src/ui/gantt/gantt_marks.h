#pragma once

#include "engine/watch/journal.h"
#include "ui/gantt/gantt_view.h"

#include <QLineF>
#include <QPen>

class QPainter;

// What is drawn over the bars.

namespace cloudloom {

/// A transfer's arrow. It starts on the bar that sends and ends on the bar that receives, and never on another.
struct TransferPath {
    QPointF tail;
    /// While the data moves. Before and after it the data waits, which a dotted line along the lane shows.
    QLineF moving;
    /// The two ends of the head.
    QPointF neck;
    QPointF tip;
};

/// A few transfers are arrows from task to task. Many, or those of low lanes, are strips under the lanes that receive
/// them.
bool transfersAreArrows(const GanttView& view);
TransferPath transferPath(const GanttView& view, const Transfer& transfer);
QColor transferColour();
void paintArrow(QPainter& painter, const QLineF& line, const QPen& pen);
void paintTransfers(QPainter& painter, const GanttView& view);

QPen boundPen();
QPen deadlinePen();
void paintTimeLine(QPainter& painter, const GanttView& view, double time, const QPen& pen);

/// Outlines the task, and draws its edges.
void paintSelection(QPainter& painter, const GanttView& view, int task);

/// Arrows from each task to the next, if there are few enough to follow.
void paintChain(QPainter& painter, const GanttView& view, std::span<const int> chain);

/// A real one lies on its task's bar.
void paintGhostBar(QPainter& painter, const QRectF& rect, Ghost::Kind kind, bool real);
/// Outlines of bars that are not there.
void paintGhosts(QPainter& painter, const GanttView& view, std::span<const Ghost> ghosts);

/// Veils what has not happened yet.
void paintCursor(QPainter& painter, const QRectF& plot, double pixel);

} // namespace cloudloom
