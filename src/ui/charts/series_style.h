#pragma once

#include "model/base/field.h"

#include <QPen>

#include <qcustomplot.h>

namespace cloudloom {

/// The first are those of categoryColour().
constexpr int kSeriesColours = 40;
constexpr int kMarkerShapes = 10;
QColor seriesColour(int index);

/// How an algorithm shows in a chart. Its marker and its dashes tell it from the others without colour.
struct SeriesStyle {
    QColor colour;
    int shape = 0;
    int dashes = 0;

    QPen pen(double width) const;
    QCPScatterStyle marker(double size) const;
    QCPScatterStyle hollowMarker(double size) const;
};

/// For algorithms that are shown together, by their ids or any other names. Each built-in algorithm has a colour of its
/// own, in every chart. Its repeats, and other names, take colours that are not in use.
std::vector<SeriesStyle> algorithmStyles(const Names& ids);

/// A line of steps with a few markers along it, and its entry in the legend. It is the `index`th of `count`, which take
/// turns with their markers, so that lines that coincide can all be seen.
QCPGraph* addMarkedLine(QCustomPlot& chart, const QString& name, const SeriesStyle& style, int index, int count);

} // namespace cloudloom
