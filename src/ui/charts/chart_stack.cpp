#include "ui/charts/chart_stack.h"

namespace cloudloom {
namespace {

constexpr int kFooterLines = 4;

} // namespace

void ChartStack::setCharts(const QList<Chart*>& charts)
{
    m_charts = charts;
    for (Chart* chart : findChildren<Chart*>())
        chart->setVisible(charts.contains(chart));
    placeCharts();
}

QRect ChartStack::placeOf(int index, const QSize& size, int footer) const
{
    const int height = (size.height() - footer) / static_cast<int>(m_charts.size());
    return {0, index * height, size.width(), index + 1 < m_charts.size() ? height : height + footer - 1};
}

int ChartStack::wantedHeight(int lineHeight) const
{
    return static_cast<int>(4 * m_charts.size() + kFooterLines) * lineHeight;
}

int ChartStack::footerHeight() const
{
    return kFooterLines * fontMetrics().height();
}

int ChartStack::leastHeight() const
{
    return ChartStack::wantedHeight(fontMetrics().height());
}

void ChartStack::placeCharts()
{
    setMinimumHeight(leastHeight());
    const int footer = m_charts.isEmpty() ? 0 : footerHeight();
    for (int index = 0; index < m_charts.size(); ++index)
        m_charts[index]->setGeometry(placeOf(index, size(), footer));
}

void ChartStack::resizeEvent(QResizeEvent*)
{
    // How far the legend wraps depends on the width.
    for (Chart* chart : m_charts)
        chart->setViewport({0, 0, width(), chart->height()});
    placeCharts();
}

} // namespace cloudloom
