#pragma once

#include "ui/common/theme.h"

#include <QIcon>
#include <QPainter>

namespace cloudloom {

/// resources/icons/NAME.svg, drawn in a colour of the theme that is current at each painting.
QIcon icon(const QString& name, QColor Colours::* colour = &Colours::text);
/// The same as shapes, for a figure.
void traceIcon(QPainter& painter, const QRectF& rect, const QString& name, const QColor& colour);

} // namespace cloudloom
