#include "ui/charts/front_chart.h"

#include "ui/charts/value_axis.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/runs/run_text.h"

#include <QPen>
#include <QToolTip>

#include <numeric>

namespace cloudloom {

FrontChart::FrontChart(QWidget* parent) : Chart(parent)
{
    setObjectName("front");

    setFocusPolicy(Qt::StrongFocus);
    showLegendOnTop();
    plot();
}

void FrontChart::restyle()
{
    Chart::restyle();
    plot();
}

void FrontChart::setFront(const LiveFront& front, int chosen)
{
    if (front == m_front && chosen == m_chosen)
        return;
    m_front = front;
    m_chosen = chosen;
    plot();
    refresh();
}

void FrontChart::plot()
{
    setAccessibleName(tr("Pareto front"));
    clearPlottables();
    setPlaceholder(m_front.points.empty() ? tr("There is no front yet.") : QString());
    if (m_front.points.empty())
        return;
    const auto rangeOf = [&](std::size_t objective) {
        const auto [least, most] =
            std::ranges::minmax_element(m_front.points, {}, [&](const auto& point) { return point[objective]; });
        return std::ranges::minmax_result<double>{(*least)[objective], (*most)[objective]};
    };
    makeValueAxis(xAxis, m_front.objectives[0], rangeOf(0).min, rangeOf(0).max);
    makeValueAxis(yAxis, m_front.objectives[1], rangeOf(1).min, rangeOf(1).max);

    const bool third = m_front.objectives.size() > 2;
    const auto [least, most] = rangeOf(third ? 2 : 0);
    constexpr int sizes = 5;
    for (int size = 0; size < sizes; ++size) {
        addGraph()->setLineStyle(third ? QCPGraph::lsNone : staircaseAlong(m_front.objectives[0]));
        graph()->setPen(QPen(colours().border));
        graph()->setScatterStyle(
            {QCPScatterStyle::ssCircle, colours().surface, colours().accent, third ? 6.0 + 2 * size : 9});
    }
    for (const std::vector<double>& point : m_front.points)
        graph(third && most > least ? qRound((sizes - 1) * (point[2] - least) / (most - least)) : 0)
            ->addData(point[0], point[1]);
    const QString plans =
        m_chosen == kNone || printing() ? tr("Non-dominated plans") : tr("Non-dominated plans: click one");
    graph(0)->setName(third ? tr("%1 (size: %2)").arg(plans, objectiveTitle({.objective = m_front.objectives[2]}))
                            : plans);
    graph(0)->addToLegend();
    if (m_chosen != kNone && !printing()) {
        addGraph()->setLineStyle(QCPGraph::lsNone);
        graph()->setScatterStyle({QCPScatterStyle::ssCircle, QPen(colours().text, 2), categoryColour(1), 11});
        graph()->addData(m_front.points[m_chosen][0], m_front.points[m_chosen][1]);
        graph()->setName(tr("Shown"));
        graph()->addToLegend();
    }
}

ReportTable FrontChart::table() const
{
    ReportTable table{.caption = accessibleName().toStdString(), .header = m_front.objectives};
    for (const std::vector<double>& point : m_front.points)
        table.rows.emplace_back(point.begin(), point.end());
    return table;
}

int FrontChart::pointAt(const QPointF& pixel) const
{
    int nearest = kNone;
    double least = 14;
    for (int index = 0; index < std::ssize(m_front.points); ++index) {
        const QPointF at(xAxis->coordToPixel(m_front.points[index][0]), yAxis->coordToPixel(m_front.points[index][1]));
        if (const double distance = QLineF(at, pixel).length(); distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

bool FrontChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return Chart::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int index = pointAt(help->pos());
    QStringList lines;
    for (std::size_t objective = 0; index != kNone && objective < m_front.objectives.size(); ++objective) {
        const RunSettings settings{.objective = m_front.objectives[objective]};
        lines << tr("%1: %2").arg(objectiveTitle(settings), valueText(settings, m_front.points[index][objective]));
    }
    QToolTip::showText(help->globalPos(), plainTip(lines.join('\n')), this);
    return true;
}

void FrontChart::mousePressEvent(QMouseEvent* event)
{
    if (const int index = pointAt(event->position()); index != kNone && m_chosen != kNone)
        emit pointChosen(index);
}

void FrontChart::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(m_chosen != kNone && pointAt(event->position()) != kNone ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void FrontChart::keyPressEvent(QKeyEvent* event)
{
    const int along = (event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left);
    if (along == 0 || m_chosen == kNone)
        return Chart::keyPressEvent(event);
    std::vector<int> order(m_front.points.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return m_front.points[index][0]; });
    const auto place = std::ranges::find(order, m_chosen) - order.begin() + along;
    emit pointChosen(order[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(order) - 1)]);
}

} // namespace cloudloom
