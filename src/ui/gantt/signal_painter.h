#pragma once

#include "ui/gantt/gantt_view.h"

#include <QString>

class QPainter;

namespace cloudloom {

/// What is shown behind the lanes: the carbon signals or, without any, the prices of power.
struct ShownSignals {
    Signal Datacenter::* member;
    /// Over all datacenters, so that a shade means the same in each.
    double least;
    double most;

    /// Nothing if there are neither.
    static std::optional<ShownSignals> of(const Problem& problem);
    QString legend() const;
};

QString intensityText(double gramsPerKwh);
QString powerPriceText(double pricePerKwh);

/// Shades the lanes of each datacenter by its signal, and draws the signal as a line across them.
void paintSignals(QPainter& painter, const GanttView& view);
void paintSignalSample(QPainter& painter, const QRectF& rect);

} // namespace cloudloom
