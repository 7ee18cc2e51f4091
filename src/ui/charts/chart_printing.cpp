// What a Chart gives to a figure, and to a table of its data.

#include "ui/charts/chart.h"

namespace cloudloom {
namespace {

ReportCell keyCell(const QCPAxis& axis, double key)
{
    if (const auto names = axis.ticker().dynamicCast<QCPAxisTickerText>(); names && names->ticks().contains(key))
        return names->ticks().value(key).toStdString();
    return key;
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
    wrapLegend(size.width());
    layer("overlay")->setVisible(false);

    toPainter(&painter, size.width(), size.height());

    layer("overlay")->setVisible(true);
    for (QCPLayoutElement* item : hidden) {
        item->setVisible(true);
        legend->addElement(item);
    }
    for (auto name = names.begin(); name != names.end(); ++name)
        name.key()->setName(name.value());
    xAxis->setLabel(xLabel);
    yAxis->setLabel(yLabel);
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
    return title != m_timeTitles.end() && isTimeAxis(axis) ? title->second.arg(unitSymbol(Unit::Seconds))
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
