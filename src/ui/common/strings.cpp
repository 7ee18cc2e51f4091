#include "ui/common/strings.h"

#include <QLocale>

namespace cloudloom {

QString plainTip(const QString& text)
{
    return text.isEmpty() ? QString() : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString numberText(double number, int digits)
{
    const double size = std::abs(number);
    if (size >= std::pow(10.0, digits - 1) && size < 1e15)
        return QLocale().toString(number, 'f', 0);
    return QLocale().toString(number, 'g', digits);
}

QString countText(std::int64_t count)
{
    return QLocale().toString(qint64{count});
}

QString unitSymbol(Unit unit)
{
    switch (unit) {
    case Unit::Seconds:
        return qs(Text::tr("s"));
    case Unit::Joules:
        return qs(Text::tr("J"));
    case Unit::Megabytes:
        return qs(Text::tr("MB"));
    default:
        return {};
    }
}

QString quantityText(double value, Unit unit, int digits)
{
    if (unit == Unit::Share)
        return qs(Text::tr("%1%")).arg(numberText(100 * value, 3));
    if (unit == Unit::Factor)
        return numberText(value, 4) + "×";
    const QString symbol = unitSymbol(unit);
    return symbol.isEmpty() ? numberText(value, digits) : numberText(value, digits) + QChar(QChar::Nbsp) + symbol;
}

TimeUnit timeUnitFor(double seconds)
{
    if (seconds >= 5 * 86400)
        return {86400, qs(Text::tr("days"))};
    if (seconds >= 4 * 3600)
        return {3600, qs(Text::tr("h"))};
    if (seconds > 0 && seconds < 0.1)
        return {1e-3, qs(Text::tr("ms"))};
    return {1, qs(Text::tr("s"))};
}

QString durationText(double seconds)
{
    const TimeUnit unit = timeUnitFor(seconds);
    return numberText(seconds / unit.seconds, 3) + QChar(QChar::Nbsp) + unit.symbol;
}

} // namespace cloudloom
