#pragma once

#include "engine/analysis/metrics.h"
#include "engine/narration/brief.h"

#include <QLocale>

namespace cloudloom {

inline QString qs(const std::string& text)
{
    return QString::fromStdString(text);
}

/// For rich text, in which a user's text must stay text.
inline QString escaped(const std::string& text)
{
    return qs(text).toHtmlEscaped();
}

/// A tooltip that shows the text as it is, wrapped.
QString plainTip(const QString& text);

/// What stands between the parts of a line, as in "3 tasks · 2 VMs". In Persian that dot would read as a zero.
QString partSeparator();

/// The user's, or that of the figure that is being drawn.
QLocale numberLocale();
/// A number as a Persian or Chinese keyboard types it, with 0 to 9 and a point.
QString withLatinDigits(QString text);

/// In that locale, with so many significant digits, but never fewer than the whole part has.
QString numberText(double number, int digits = kShownDigits);
QString countText(std::int64_t count);
/// With its unit, or a multiple of that. Money has none: it is in the currency of the scenario's prices.
QString quantityText(double value, Unit unit, int digits = kShownDigits);
/// What quantityText() divides a value by: 1000 for kJ or GB, and 0.01 for a percentage.
double shownScale(double value, Unit unit);
/// Empty for a unit without a symbol.
QString unitSymbol(Unit unit);

struct TimeUnit {
    double seconds;
    QString symbol;
};

struct NamedTimeUnit {
    std::string id;
    Text symbol;
    double seconds;
};

const std::vector<NamedTimeUnit>& timeUnits();

/// The unit in which a span of this length reads best, from ms to days.
TimeUnit timeUnitFor(double seconds);
/// Such as "3.25 h".
QString durationText(double seconds);

} // namespace cloudloom
