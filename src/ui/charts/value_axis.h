#pragma once

#include <qcustomplot.h>

#include <string>

class QCPAxis;

namespace cloudloom {

/// After an objective, with its unit.
void nameValueAxis(QCPAxis* axis, const std::string& objective);
/// Names the axis, and makes it show these values with a margin.
void makeValueAxis(QCPAxis* axis, const std::string& objective, double least, double most);

} // namespace cloudloom
