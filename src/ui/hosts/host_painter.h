#pragma once

#include "ui/hosts/host_timeline.h"

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

class QFontMetrics;
class QPainter;

namespace cloudloom {

/// A part of a timeline, mapped onto a rectangle.
struct HostView {
    const HostTimeline& timeline;
    QRectF rect;
    /// The time and the lanes' heights at the edges.
    double from;
    double to;
    double top;
    double bottom;
    /// In pixels. A shorter overload, or one on a thinner lane, is drawn at this size.
    QSizeF leastOverload;

    /// Far outside, the painter's integers would overflow.
    double x(double time) const
    {
        return std::clamp(rect.left() + (time - from) / (to - from) * rect.width(), -1e6, 1e6);
    }
    double y(double height) const { return rect.top() + (height - top) / (bottom - top) * rect.height(); }
    QRectF laneRect(const HostLane& lane) const;
    /// The middle of its lane.
    QPointF pointOf(int host, double time) const;
    /// Those in view, or none if they are too many to tell apart.
    std::vector<const Migration*> migrations() const;
};

/// Each lane's load, and its overloads, however short they are.
void paintLoads(QPainter& painter, const HostView& view);
/// The lane and the time of an overload whose mark is under the point. The lane is null if there is none.
std::pair<const HostLane*, double> overloadAt(const HostView& view, const QPointF& point);

/// The room that the hosts' names take beside the chart.
int hostNamesWidth(const HostTimeline& timeline, const QFontMetrics& metrics);
/// As many as there is room for.
void paintHostNames(QPainter& painter, const HostView& view, int width);

void paintMigrationArrow(QPainter& painter, const QLineF& line);
/// The line that follows a VM from host to host.
void paintTrail(QPainter& painter, const QPolygonF& line);
QPolygonF trailOf(const HostView& view, int vm);

} // namespace cloudloom
