#pragma once

#include "ui/common/theme.h"

#include <QIcon>

namespace cloudloom {

/// resources/icons/NAME.svg, drawn in a colour of the theme that is current at each painting.
QIcon icon(const QString& name, QColor Colours::* colour = &Colours::text);

} // namespace cloudloom
