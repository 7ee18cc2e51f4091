#pragma once

#include "ui/gantt/gantt_view.h"

class QFontMetrics;
class QPainter;

namespace cloudloom {

/// Its VM's MIPS or, where run times are given for each VM, their mean.
QString speedText(const GanttLayout& layout, const Lane& lane);

/// The room that the names of datacenters, hosts and VMs and the VMs' speeds take beside the chart.
int laneHeaderWidth(const GanttLayout& layout, const QFontMetrics& metrics);

/// The lanes' stripes, and their hosts and datacenters in a margin of this width.
void paintLanes(QPainter& painter, const GanttView& view, int headerWidth);
/// In the same margin, the VMs that there are at this time. A leased one has its rent so far in place of its speed.
void paintVmNames(QPainter& painter, const GanttView& view, int headerWidth, double time = kInfinity);

/// One line above the chart.
struct Heading {
    enum Tone { Plain, Good, Bad };

    QString title;
    QString remark;
    Tone tone = Plain;
};
void paintHeading(QPainter& painter, const QRectF& plot, const Heading& heading, int headerWidth);

} // namespace cloudloom
