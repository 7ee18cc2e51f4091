#pragma once

#include "engine/analysis/metrics.h"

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
QString numberText(double number, int digits = 6);
QString countText(std::int64_t count);
QString quantityText(double value, Unit unit, int digits = 6);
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
