#include "ui/common/typed_lists.h"

#include "model/editing/demand_profile.h"
#include "model/formats/time_table.h"
#include "ui/common/strings.h"

#include <QRegularExpression>
#include <QStringList>

namespace cloudloom {
namespace {

bool hasDecimalComma()
{
    return QLocale().decimalPoint() == ",";
}

QStringList piecesOfList(QString text)
{
    static const QRegularExpression breaks("[\r\n\\x{2028}\\x{2029}]+");
    static const QRegularExpression firmGaps("[;\t\n]");
    static const QRegularExpression gaps(",? +|,?[;\t\n]|,$");
    static const QRegularExpression beforeSign("\\s+%", QRegularExpression::UseUnicodePropertiesOption);
    text = withLatinDigits(text).trimmed().replace(breaks, "\n").replace(beforeSign, "%");
    text.replace(u'，', ',').replace(u'،', ',').replace(u'；', ';').replace(u'؛', ';');
    if (text.contains('\n') && text.contains('\t'))
        throw InputError(Text::tr("paste one row or one column of values, without their times"));
    // The title of a pasted row or column.
    if (const qsizetype end = text.indexOf(text.contains('\t') ? '\t' : '\n'); end > 0 && text.front().isLetter())
        text.remove(0, end + 1);
    if (!hasDecimalComma() && !text.contains(firmGaps))
        text.replace(',', ' ');
    QStringList pieces;
    for (const QString& piece : text.split(gaps, Qt::SkipEmptyParts)) {
        const bool several = piece.count(',') > 1 || !NumberStyle::isNumber(withoutPercentSign(piece.toStdString()));
        pieces += several ? piece.split(',', Qt::SkipEmptyParts) : QStringList{piece};
    }
    return pieces;
}

} // namespace

NumberList parseTypedList(const FieldInfo& field, const QString& text)
{
    Names cells;
    for (const QString& piece : piecesOfList(text))
        cells.push_back(piece.toStdString());
    // The cells themselves show their decimal mark, and the locale settles only what they leave open.
    NumberStyle style(hasDecimalComma() ? ';' : '\t');
    NumberStyle local = style;
    local.observe(hasDecimalComma() ? "0,5" : "0.5");
    for (const std::string& cell : cells)
        style.observe(withoutPercentSign(cell));
    const auto read = [&](std::string_view cell) {
        try {
            return style.read(cell);
        } catch (const InputError&) {
            return local.read(cell);
        }
    };
    std::vector<double> numbers(cells.size());
    std::ranges::transform(cells, numbers.begin(), [&](const std::string& cell) {
        return field.maximum == 1 && cell.ends_with('%') ? read(withoutPercentSign(cell)) / 100 : read(cell);
    });
    return NumberList(std::move(numbers));
}

QString typedListText(const NumberList& numbers)
{
    Names texts(numbers.size());
    std::ranges::transform(numbers, texts.begin(), exactText);
    QString text =
        qs(join(texts, QLocale().decimalPoint() == "." ? ", " : "; ")).replace('.', QLocale().decimalPoint());
    for (int digit = 0; digit < 10 && QLocale().zeroDigit() != "0"; ++digit)
        text.replace(QString::number(digit), QLocale().toString(digit));
    return text;
}

QString listSummary(const FieldInfo& field, const NumberList& numbers)
{
    if (numbers.empty())
        return {};
    const auto shown = [&](double number) {
        return field.maximum == 1 ? quantityText(number, Unit::Share) : numberText(number, 3);
    };
    if (numbers.size() == 1)
        return qs(Text::tr("1 value, %1")).arg(shown(numbers[0]));
    return qs(Text::tr("%1 values, mean %2")).arg(countText(numbers.size()), shown(meanOfList(numbers)));
}

} // namespace cloudloom
