#include "ui/common/strings.h"

#include "engine/analysis/units.h"

#include "model/system/language.h"
#include <QLocale>

namespace cloudloom {

QString plainTip(const QString& text)
{
    return text.isEmpty() ? QString() : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString partSeparator()
{
    return qs(Text::tr(" · "));
}

QLocale numberLocale()
{
    return Speaking::current() ? QLocale(qs(Speaking::current()->id)) : QLocale();
}

QString withLatinDigits(QString text)
{
    // The Arabic separator of thousands, and the marks of direction.
    text.removeIf([](QChar each) { return each == u'٬' || each.category() == QChar::Other_Format; });
    for (QChar& each : text) {
        if (each.isDigit())
            each = QChar('0' + each.digitValue());
        else if (QStringView(u"٫．。").contains(each))
            each = '.';
    }
    return text.replace(u'−', '-');
}

QString numberText(double number, int digits)
{
    const double size = std::abs(number);
    if (size >= std::pow(10.0, digits - 1) && size < 1e15)
        return numberLocale().toString(number, 'f', 0);
    return numberLocale().toString(number, 'g', digits);
}

QString countText(std::int64_t count)
{
    return numberLocale().toString(qint64{count});
}

QString unitSymbol(Unit unit)
{
    return qs(symbolOf(unit));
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

const std::vector<NamedTimeUnit>& timeUnits()
{
    static const std::vector<NamedTimeUnit> all{{"ms", Text::tr("ms"), 1e-3},
                                                {"s", Text::tr("s"), 1},
                                                {"min", Text::tr("min"), 60},
                                                {"h", Text::tr("h"), 3600},
                                                {"days", Text::tr("days"), 86400}};
    return all;
}

TimeUnit timeUnitFor(double seconds)
{
    const char* id = seconds > 0 && seconds < 0.1 ? "ms" : "s";
    if (seconds >= 4 * 3600)
        id = seconds >= 5 * 86400 ? "days" : "h";
    const NamedTimeUnit& unit = *std::ranges::find(timeUnits(), id, &NamedTimeUnit::id);
    return {unit.seconds, qs(unit.symbol)};
}

QString durationText(double seconds)
{
    const TimeUnit unit = timeUnitFor(seconds);
    return numberText(seconds / unit.seconds, 3) + QChar(QChar::Nbsp) + unit.symbol;
}

} // namespace cloudloom
