#pragma once

#include "ui/export/figure.h"

namespace cloudloom {

constexpr int kMostPanels = 26;

struct FigurePanel {
    Chart* chart;
    QString title;
    /// The figure's label and scale for the y axis are meant for the other panels.
    bool keepsYAxis = false;
};

/// Charts in rows, with plots of equal size, (a), (b) and so on under them, and one legend above. `frame` has the
/// height that one plot needs, without its axes.
Drawing drawPanels(const std::vector<FigurePanel>& panels, const FigureStyle& style, FigureFrame frame);

/// The panels that have room side by side.
int mostColumns(const FigureStyle& style);
/// Such as "(a)".
QString panelLetter(int index);

} // namespace cloudloom
