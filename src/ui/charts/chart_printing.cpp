// What a Chart gives to a figure, and to a table of its data.

#include "ui/charts/chart.h"
#include "ui/charts/scaled_ticker.h"

namespace cloudloom {
namespace {

ReportCell keyCell(const QCPAxis& axis, double key)
{
    if (const auto names = axis.ticker().dynamicCast<QCPAxisTickerText>(); names && names->ticks().contains(key))
        return names->ticks().value(key).toStdString();
    return key;
}

/// The least slant at which the names along an axis keep apart, and the first stays on the page.
double slantFor(const QCPAxis& axis)
{
    const auto names = axis.ticker().dynamicCast<QCPAxisTickerText>();
    if (!names || names->ticks().size() < 2)
        return 0;
    const QFontMetrics metrics(axis.tickLabelFont());
    const QList<double> places = names->ticks().keys();
    const QStringList texts = names->ticks().values();
    const double slot = std::abs(axis.coordToPixel(places[1]) - axis.coordToPixel(places[0]));
    int widest = 0;
    for (qsizetype index = 1; index < texts.size(); ++index)
        widest = std::max(widest,
                          (metrics.horizontalAdvance(texts[index - 1]) + metrics.horizontalAdvance(texts[index])) / 2);
    if (widest + 4 <= slot)
        return 0;
    for (const double degrees : {30, 45, 60}) {
        const double angle = qDegreesToRadians(degrees);
        const auto staysOn = [&](qsizetype index) {
            return metrics.horizontalAdvance(texts[index]) * std::cos(angle) + 4 < axis.coordToPixel(places[index]);
        };
        if (slot * std::sin(angle) >= metrics.ascent() && staysOn(0) && staysOn(1))
            return -degrees;
    }
    return -90;
}

/// Keeps the labels of a laid-out axis from running into each other, or else lifts that again.
void spaceLabels(QCPAxis& axis, bool spaced)
{
    const QFontMetricsF metrics(axis.tickLabelFont());
    const bool level = axis.orientation() == Qt::Horizontal;
    const double room = level ? axis.axisRect()->width() / metrics.horizontalAdvance('0')
                              : axis.axisRect()->height() / metrics.height();
    if (const auto ticker = axis.ticker().dynamicCast<ScaledTicker>())
        ticker->setRoom(spaced ? room : 0, axis.orientation());
    if (level)
        axis.setTickLabelRotation(spaced ? slantFor(axis) : 0);
}

} // namespace

void Chart::print(QCPPainter& painter, const QSize& size, const QFont& font, const Captions& captions)
{
    m_captions = captions;
    setFont(font);
    restyle();
    relabelTimeAxes();
    const QString xLabel = xAxis->label();
    const QString yLabel = yAxis->label();
    xAxis->setLabel(captions.xLabel.value_or(xAxis->label()));
    yAxis->setLabel(captions.yLabel.value_or(yAxis->label()));
    QMap<QCPAbstractPlottable*, QString> names;
    for (int index = 0; index < plottableCount(); ++index) {
        names[plottable(index)] = plottable(index)->name();
        plottable(index)->setName(captions.nameFor(plottable(index)->name()));
    }
    // A hidden legend would still take its room.
    QList<QCPLayoutElement*> hidden;
    for (QCPLayoutElement* item : captions.legend ? QList<QCPLayoutElement*>() : legend->elements(false)) {
        if (item && legend->take(item))
            hidden << item;
    }
    for (QCPLayoutElement* item : hidden)
        item->setVisible(false);
    legend->simplify();
    // Paper has less room than a screen, and the legend stands in the middle.
    const QMargins legendMargins = legend->margins();
    const int legendSpacing = legend->columnSpacing();
    legend->setMargins({0, legendMargins.top(), 0, 0});
    legend->setColumnSpacing(8);
    wrapLegend(size.width());
    legend->setMargins(
        {std::max((size.width() - legend->minimumOuterSizeHint().width()) / 2, 0), legendMargins.top(), 0, 0});
    layer("overlay")->setVisible(false);
    printScaled(painter, size, captions);
    layer("overlay")->setVisible(true);
    legend->setMargins(legendMargins);
    legend->setColumnSpacing(legendSpacing);
    for (QCPLayoutElement* item : hidden) {
        item->setVisible(true);
        legend->addElement(item);
    }
    for (auto name = names.begin(); name != names.end(); ++name)
        name.key()->setName(name.value());
    xAxis->setLabel(xLabel);
    yAxis->setLabel(yLabel);
}

void Chart::printScaled(QCPPainter& painter, const QSize& size, const Captions& captions)
{
    m_unitsHeld = true;
    const std::array restoreAxes{rescale(xAxis, captions.xScale, captions), rescale(yAxis, captions.yScale, captions)};
    const bool yTicks = yAxis->tickLabels();
    yAxis->setTickLabels(yTicks && !captions.hideYTicks);
    if (captions.margins) {
        axisRect()->setAutoMargins(QCP::msNone);
        axisRect()->setMargins(*captions.margins);
    }
    const QRect onScreen = viewport();
    setViewport({{}, size});
    updateLayout();
    for (QCPAxis* axis : {xAxis, yAxis})
        spaceLabels(*axis, true);
    setViewport(onScreen);

    toPainter(&painter, size.width(), size.height());

    for (QCPAxis* axis : {xAxis, yAxis})
        spaceLabels(*axis, false);
    if (captions.margins)
        axisRect()->setAutoMargins(QCP::msAll);
    yAxis->setTickLabels(yTicks);
    for (const auto& restore : restoreAxes)
        restore();
    m_unitsHeld = false;
}

void Chart::endPrinting()
{
    m_captions.reset();
    setFont({});
    restyle();
    relabelTimeAxes();
    refresh();
}

QStringList Chart::legendNames() const
{
    QStringList names;
    for (const QCPAbstractPlottable* series : mPlottables) {
        if (legend->hasItemWithPlottable(series))
            names << series->name();
    }
    return names;
}

QString Chart::labelInSeconds(const QCPAxis* axis) const
{
    const auto title = m_timeTitles.find(axis);
    // A second line is a remark on the picture, and not on the data.
    return title != m_timeTitles.end() && isTimeAxis(axis)
               ? title->second.section('\n', 0, 0).arg(unitSymbol(Unit::Seconds))
               : axis->label();
}

std::function<ReportTable()> Chart::tableLater() const
{
    return [made = table()] { return made; };
}

ReportTable Chart::table() const
{
    ReportTable table{.caption = accessibleName().toStdString()};
    for (QCPAbstractPlottable* series : mPlottables) {
        const std::string name = series->name().toStdString();
        table.header = {Text::tr("Series"), labelInSeconds(series->keyAxis()).toStdString(),
                        labelInSeconds(series->valueAxis()).toStdString()};
        if (const auto* map = qobject_cast<QCPColorMap*>(series)) {
            table.header.push_back(Text::tr("Value"));
            for (int cell = 0; cell < map->data()->keySize() * map->data()->valueSize(); ++cell) {
                const int across = cell % map->data()->keySize();
                const int up = cell / map->data()->keySize();
                QPointF at;
                map->data()->cellToCoord(across, up, &at.rx(), &at.ry());
                table.rows.push_back({name, at.x(), at.y(), map->data()->cell(across, up)});
            }
            return table;
        }
        const QCPPlottableInterface1D* points = series->interface1D();
        for (int point = 0; points && point < points->dataCount(); ++point)
            table.rows.push_back(
                {name, keyCell(*series->keyAxis(), points->dataMainKey(point)), points->dataMainValue(point)});
    }
    return table;
}

} // namespace cloudloom
