#pragma once

#include "ui/experiments/plotting.h"

namespace cloudloom {

/// Points of a scatter plot that share a name, in the coordinates of its axes.
struct NamedPoints {
    QString name;
    QColor colour;
    QList<QPointF> points;
};

/// Writes each name as near to its points as it can stand without hiding a point or another name. Thin lines join
/// the points of a group, and lead to a name that stands further off.
void namePoints(Plot& plot, const std::vector<NamedPoints>& groups);

} // namespace cloudloom
