#include "ui/common/strings.h"

#include "engine/analysis/units.h"

#include "engine/statistics/shown_unit.h"
#include "model/system/language.h"
#include <QLocale>

namespace cloudloom {

namespace {

/// The multiple that keeps a value under five digits, or null if it needs none.
std::optional<ShownUnit> multipleFor(double value, Unit unit)
{
    if (const auto larger = largerUnitFor(unit, std::abs(value)))
        return larger;
    static constexpr std::array<std::pair<Unit, ShownUnit>, 3> largestFirst{{{Unit::Joules, {1e3, Text::tr("kJ")}},
                                                                             {Unit::Megabytes, {1e6, Text::tr("TB")}},
                                                                             {Unit::Megabytes, {1e3, Text::tr("GB")}}}};
    for (const auto& [of, multiple] : largestFirst) {
        if (of == unit && std::abs(value) >= 10 * multiple.size)
            return multiple;
    }
    return std::nullopt;
}

} // namespace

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
    // Qt would round a tie such as 210.25 the other way than the engine's sentences do.
    number = brief(number, digits);
    const double size = std::abs(number);
    if (size >= std::pow(10.0, digits - 1) && size < 1e15)
        return numberLocale().toString(number, 'f', 0);
    // Such as an SLA violation. An exponent is hard to read, and falls apart in right-to-left text.
    if (size >= 1e-9 && size < 1e-4)
        return numberLocale().toString(number, 'f', QLocale::FloatingPointShortest);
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

double shownScale(double value, Unit unit)
{
    const auto multiple = multipleFor(value, unit);
    return multiple ? multiple->size : (unit == Unit::Share ? 0.01 : 1);
}

QString quantityText(double value, Unit unit, int digits)
{
    if (const auto multiple = multipleFor(value, unit))
        return numberText(value / multiple->size, digits) + QChar(QChar::Nbsp) + qs(multiple->symbol);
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
