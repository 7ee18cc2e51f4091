#pragma once

#include "ui/hosts/host_timeline.h"

#include <QColor>

namespace cloudloom {

class GanttLegend;

// The colours and the words that both views of hosts use.

constexpr int kLoadBands = 10;

inline int loadBand(double utilisation)
{
    return std::min(static_cast<int>(std::min(utilisation, 1.0) * kLoadBands), kLoadBands - 1);
}

/// The scale changes steadily in lightness, and overload lies beyond its end, so neither needs colour vision.
QColor loadColour(int band);
QColor overloadColour();
QColor migrationColour();
/// The scale, and the mark of overload.
void explainLoad(GanttLegend& legend, const QString& overload);

/// Rich text on a host at a time of the run.
QString hostTip(const HostTimeline& timeline, int host, double time);
/// One line on a VM at a time of the run.
QString serviceText(const HostTimeline& timeline, int vm, double time);

} // namespace cloudloom
