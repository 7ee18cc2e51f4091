#pragma once

#include <QPainter>

namespace cloudloom {

/// Paints one of our own SVG icons, with `colour` for currentColor. Qt SVG cannot be built for Windows from Debian's
/// packages, so this knows what those icons use: a 24 by 24 grid of paths, rectangles, circles and ellipses with round
/// ends. A test holds each icon to Qt SVG's picture of it.
void paintIconShapes(QPainter& painter, const QRectF& rect, const QByteArray& svg, const QColor& colour);

} // namespace cloudloom
