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
    setMinimumHeight(static_cast<int>(5 * charts.size() + kFooterLines) * fontMetrics().height());
    resizeEvent(nullptr);
}

QRect ChartStack::placeOf(int index, const QSize& size, int footer) const
{
    const int height = (size.height() - footer) / static_cast<int>(m_charts.size());
    return {0, index * height, size.width(), index + 1 < m_charts.size() ? height : size.height() - index * height};
}

void ChartStack::resizeEvent(QResizeEvent*)
{
    for (int index = 0; index < m_charts.size(); ++index)
        m_charts[index]->setGeometry(placeOf(index, size(), kFooterLines * fontMetrics().height()));
}

} // namespace cloudloom
