#include "ui/charts/chart.h"

#include "ui/charts/scaled_ticker.h"
#include "ui/common/theme.h"

#include <QPen>
#include <QSharedPointer>

#include <numeric>

namespace cloudloom {

Chart::Chart(QWidget* parent) : QCustomPlot(parent), m_placeholder(new QCPItemText(this))
{
    // Time runs from left to right in every language.
    setLayoutDirection(Qt::LeftToRight);
    setAutoAddPlottableToLegend(false);
    setMinimumSize(160, 110);
    axisRect()->setMinimumMargins({2, 8, 18, 2});
    m_placeholder->position->setType(QCPItemPosition::ptViewportRatio);
    m_placeholder->position->setCoords(0.5, 0.5);
    m_placeholder->setClipToAxisRect(false);
    m_placeholder->setTextAlignment(Qt::AlignCenter);
    m_placeholder->setVisible(false);
    connect(&Theme::instance(), &Theme::changed, this, [this] {
        restyle();
        refresh();
    });
    connect(this, &QCustomPlot::beforeReplot, this, [this] {
        wrapLegend(width());
        fitToHeight();
        // In a narrow chart, the usual number of times would run into each other.
        if (const auto ticker = xAxis->ticker().dynamicCast<TimeTicker>()) {
            const double digits = width() / QFontMetricsF(font()).horizontalAdvance('0');
            ticker->setRoom(digits < 70 ? std::max(digits - 12, 1.0) : 0, Qt::Horizontal);
        }
    });
    Chart::restyle();
}

void Chart::restyle()
{
    const Colours& c = colours();
    const QFont text = font();
    setBackground(c.surface);
    for (QCPAxis* axis : {xAxis, yAxis, xAxis2, yAxis2}) {
        axis->setBasePen(QPen(c.border));
        axis->setTickPen(QPen(c.border));
        axis->setTickLength(0, 3);
        axis->setSubTicks(false);
        axis->setTickLabelColor(c.muted);
        axis->setLabelColor(c.muted);
        axis->setTickLabelFont(text);
        axis->setLabelFont(text);
        axis->setTickLabelPadding(3);
        axis->setLabelPadding(axis->orientation() == Qt::Vertical ? 5 : 2);
        axis->grid()->setPen(QPen(c.grid));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    if (const auto ticker = yAxis->ticker().dynamicCast<ScaledTicker>())
        ticker->setCramped(false);
    legend->setBrush(Qt::NoBrush);
    legend->setBorderPen(Qt::NoPen);
    legend->setTextColor(c.text);
    legend->setFont(text);
    // A figure is the same in the presentation mode and out of it.
    if (m_legendIconHeight > 0)
        legend->setIconSize(22, printing() ? m_legendIconHeight : fontMetrics().height() - 2);
    m_placeholder->setColor(c.muted);
    m_placeholder->setFont(text);
}

void Chart::setPlaceholder(const QString& text)
{
    m_placeholder->setText(text);
    m_placeholder->setVisible(!text.isEmpty());
    xAxis->setVisible(text.isEmpty());
    yAxis->setVisible(text.isEmpty());
    legend->setVisible(text.isEmpty() && legend->layout() != axisRect()->insetLayout());
}

void Chart::makeTimeAxis(QCPAxis* axis, const QString& title)
{
    auto* chart = static_cast<Chart*>(axis->parentPlot());
    axis->setTicker(QSharedPointer<TimeTicker>::create());
    chart->m_timeTitles[axis] = title;
    connect(axis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), chart, &Chart::relabelTimeAxes,
            Qt::UniqueConnection);
    chart->relabelTimeAxes();
}

bool Chart::isTimeAxis(const QCPAxis* axis) const
{
    return !axis->ticker().dynamicCast<TimeTicker>().isNull();
}

TimeUnit Chart::unitOf(const QCPAxis* axis, const std::optional<Captions>& captions) const
{
    if (!isTimeAxis(axis))
        return {1, {}};
    return captions && captions->timeUnit ? *captions->timeUnit : suitableUnit(axis->range());
}

void Chart::relabelTimeAxes()
{
    for (const QCPAxisRect* rect : axisRects()) {
        for (QCPAxis* axis : rect->axes()) {
            const auto ticker = axis->ticker().dynamicCast<TimeTicker>();
            if (!ticker || !m_timeTitles.contains(axis) || m_unitsHeld)
                continue;
            const TimeUnit unit = unitOf(axis, m_captions);
            ticker->setScale(unit.seconds);
            ticker->setTickCount(axis->orientation() == Qt::Horizontal && !m_captions ? 7 : 4);
            axis->setLabel(QString(m_timeTitles.at(axis)).replace("%1", unit.symbol));
        }
    }
}

void Chart::wrapLegend(int width)
{
    if (legend->layout() == axisRect()->insetLayout())
        return;
    std::vector<int> widths;
    for (const QCPLayoutElement* item : legend->elements(false)) {
        if (item)
            widths.push_back(item->minimumOuterSizeHint().width() + legend->columnSpacing());
    }
    const auto widthWith = [&](std::size_t columns) {
        std::vector<int> widest(columns);
        for (std::size_t index = 0; index < widths.size(); ++index)
            widest[index % columns] = std::max(widest[index % columns], widths[index]);
        return std::reduce(widest.begin(), widest.end());
    };
    int columns = static_cast<int>(widths.size());
    while (columns > 1 && widthWith(columns) > width - legend->margins().left())
        --columns;
    if (columns != legend->columnCount() || columns != legend->wrap()) {
        legend->setWrap(columns);
        legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    }
}

/// A low chart has fewer ticks, and its upright title smaller type.
void Chart::fitToHeight()
{
    const int room = height() - 3 * fontMetrics().height();
    if (const auto ticker = yAxis->ticker().dynamicCast<ScaledTicker>())
        ticker->setCramped(room < 5 * fontMetrics().height());
    const double share = static_cast<double>(room) / std::max(fontMetrics().horizontalAdvance(yAxis->label()), 1);
    QFont title = font();
    if (share < 1)
        title.setPointSizeF(QFontInfo(title).pointSizeF() * std::max(share, 0.6));
    yAxis->setLabelFont(title);
}

void Chart::makeNumberAxis(QCPAxis* axis, const QString& title, double leastStep)
{
    const auto ticker = QSharedPointer<ScaledTicker>::create(leastStep);
    ticker->setTickCount(4);
    axis->setTicker(ticker);
    axis->setLabel(title);
}

void Chart::showLegendOnTop()
{
    // The blank beside it keeps the entries together, and lets an empty legend take no room.
    auto* row = new QCPLayoutGrid;
    plotLayout()->insertRow(0);
    plotLayout()->addElement(0, 0, row);
    row->addElement(0, 0, legend);
    row->addElement(0, 1, new QCPLayoutElement(this));
    row->setColumnStretchFactor(0, 0.001);
    legend->setColumnSpacing(14);
    legend->setIconTextPadding(4);
    plotLayout()->setRowStretchFactor(0, 0.001);
    plotLayout()->setRowSpacing(0);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    m_legendIconHeight = fontMetrics().height() - 2;
    legend->setIconSize(22, m_legendIconHeight);
    legend->setMargins({40, 3, 0, 0});
    legend->setRowSpacing(0);
    legend->setVisible(true);
}

void Chart::refresh()
{
    if (isVisible())
        replot(rpQueuedReplot);
}

void Chart::showEvent(QShowEvent* event)
{
    QCustomPlot::showEvent(event);
    refresh();
}

} // namespace cloudloom
