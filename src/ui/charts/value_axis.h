#pragma once

#include <string>

class QCPAxis;

namespace cloudloom {

/// Names the axis after an objective, with its unit, and makes it show these values with a margin.
void makeValueAxis(QCPAxis* axis, const std::string& objective, double least, double most);

} // namespace cloudloom
