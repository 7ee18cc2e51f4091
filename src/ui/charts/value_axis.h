#pragma once

#include <qcustomplot.h>

#include <string>

class QCPAxis;

namespace cloudloom {

/// After an objective, with its unit.
void nameValueAxis(QCPAxis* axis, const std::string& objective);
/// Names the axis, and makes it show these values with a margin.
void makeValueAxis(QCPAxis* axis, const std::string& objective, double least, double most);
/// The same, for the values of its graphs.
void fitValueAxis(QCPAxis* axis, const std::string& objective);
/// The edge of what a front's points dominate, with this objective along the key axis.
QCPGraph::LineStyle staircaseAlong(const std::string& objective);

} // namespace cloudloom
