#pragma once

#include <QPainterPath>
#include <QRgb>

#include <map>

class QImage;

namespace cloudloom {

/// The parts of the path's outline that lie within the rectangle.
QPainterPath outlineWithin(const QPainterPath& path, const QRectF& rect);

/// Parallel lines within a shape. They line up from shape to shape.
QPainterPath hatchOf(const QPainterPath& shape, double degrees, double spacing);

/// The image as few rectangles, in one path for each colour that is not transparent.
std::map<QRgb, QPainterPath> tilesOf(const QImage& image);

} // namespace cloudloom
