#include "ui/schedule/cost_curve_chart.h"

#include "ui/charts/value_axis.h"
#include "ui/common/theme.h"
#include "ui/runs/algorithm_chooser.h"

#include <QPen>
#include <QToolTip>

#include <ranges>

namespace cloudloom {
namespace {

constexpr double kHourSeconds = 3600;

/// The largest unit of which the time is a whole number. Failing that, the usual one.
TimeUnit wholeUnitOf(double seconds)
{
    for (const NamedTimeUnit& unit : timeUnits() | std::views::reverse) {
        if (unit.seconds > 1 && seconds >= unit.seconds &&
            nearlyEqual(seconds / unit.seconds, std::round(seconds / unit.seconds)))
            return {unit.seconds, qs(unit.symbol)};
    }
    return timeUnitFor(seconds);
}

/// Such as "10 min".
QString deadlineTimeText(double seconds, const TimeUnit& unit)
{
    return CostCurveChart::tr("%1 %2").arg(numberText(seconds / unit.seconds, 4), unit.symbol);
}

QString deadlineTimeText(double seconds)
{
    return deadlineTimeText(seconds, wholeUnitOf(seconds));
}

QString soonerText(const CurvePoint& point, const CurvePoint& sooner)
{
    const QString step = deadlineTimeText(point.deadline - sooner.deadline);
    if (!sooner.met)
        return CostCurveChart::tr("A deadline that is %1 sooner is missed.").arg(step);
    if (!clearlyLess(point.cost, sooner.cost))
        return CostCurveChart::tr("Finishing %1 sooner costs no more.").arg(step);
    return CostCurveChart::tr("Finishing %1 sooner costs %2 more.").arg(step, numberText(sooner.cost - point.cost, 4));
}

} // namespace

CurvePoint::CurvePoint(const Result& result)
    : deadline(result.settings.deadline),
      cost(result.answer()->value),
      makespan(findMetric(result.answer()->metrics, "makespan").value_or(0)),
      bound(result.lowerBound > 0 && !clearlyLess(deadline, result.makespanBound) ? result.lowerBound : kAbsent),
      met(result.feasible())
{
}

QString curvePointText(const std::vector<CurvePoint>& points, int index)
{
    const CurvePoint& point = points[index];
    if (!point.met) {
        return CostCurveChart::tr("The deadline of %1 is missed: the schedule takes %2.")
            .arg(deadlineTimeText(point.deadline), deadlineTimeText(point.makespan, wholeUnitOf(point.deadline)));
    }
    QStringList sentences{CostCurveChart::tr("A deadline of %1 costs %2.")
                              .arg(deadlineTimeText(point.deadline), numberText(point.cost, 4))};
    for (int other = index - 1; other >= 0; --other) {
        if (other == index - 1 || nearlyEqual(point.deadline - points[other].deadline, kHourSeconds))
            sentences << soonerText(point, points[other]);
    }
    return sentences.join(' ');
}

CostCurveChart::CostCurveChart(QWidget* parent) : Chart(parent)
{
    setObjectName("costCurve");
    setFocusPolicy(Qt::StrongFocus);
    showLegendOnTop();
    CostCurveChart::restyle();
}

void CostCurveChart::setPoints(const RunSettings& settings, std::vector<CurvePoint> points, const QCPRange& span)
{
    m_settings = settings;
    m_points = std::move(points);
    m_span = span;
    setChosen(m_chosen < std::ssize(m_points) ? m_chosen : kNone);
}

void CostCurveChart::setChosen(int index)
{
    m_chosen = index;
    restyle();
    refresh();
}

void CostCurveChart::restyle()
{
    Chart::restyle();
    setAccessibleName(tr("Cost against deadline"));
    clearPlottables();
    setPlaceholder(m_points.empty() ? tr("What does finishing sooner cost?") : QString());
    if (m_points.empty())
        return;
    const auto addSeries = [this](const QString& name, const QPen& pen, const QCPScatterStyle& marker, auto valueOf) {
        QCPGraph* series = addGraph();
        series->setName(name);
        series->setPen(pen);
        series->setLineStyle(pen.style() == Qt::NoPen ? QCPGraph::lsNone : QCPGraph::lsLine);
        series->setScatterStyle(marker);
        for (const CurvePoint& point : m_points) {
            if (const double value = valueOf(point); value != kAbsent)
                series->addData(point.deadline, value);
        }
        if (series->dataCount() > 0)
            series->addToLegend();
    };
    addSeries(algorithmTitle(m_settings), QPen(colours().accent, 1.6),
              {QCPScatterStyle::ssCircle, colours().surface, colours().accent, 8},
              [](const CurvePoint& point) { return point.met ? point.cost : kAbsent; });
    addSeries(tr("Deadline missed"), Qt::NoPen, {QCPScatterStyle::ssCross, QPen(colours().error, 1.6), Qt::NoBrush, 7},
              [](const CurvePoint& point) { return point.met ? kAbsent : point.cost; });
    addSeries(tr("Lower bound"), QPen(colours().text, 1, Qt::DashLine), {},
              [](const CurvePoint& point) { return point.bound; });
    if (m_chosen != kNone && !printing()) {
        addSeries(tr("Shown"), Qt::NoPen, {QCPScatterStyle::ssCircle, QPen(colours().text, 2), Qt::NoBrush, 13},
                  [this](const CurvePoint& point) { return &point == &m_points[m_chosen] ? point.cost : kAbsent; });
    }
    makeTimeAxis(xAxis, tr("Deadline (%1)"));
    xAxis->setRange(m_span.lower - 0.04 * m_span.size(), m_span.upper + 0.04 * m_span.size());
    makeValueAxis(yAxis, "cost", 0, std::ranges::max(m_points, {}, &CurvePoint::cost).cost);
    yAxis->setRangeLower(0);
}

TimeUnit CostCurveChart::suitableUnit(const QCPRange& range) const
{
    // The first deadline may be any that the user typed.
    return m_points.size() > 2 ? wholeUnitOf(m_points[2].deadline - m_points[1].deadline) : timeUnitFor(range.size());
}

ReportTable CostCurveChart::table() const
{
    ReportTable table{Text::tr("%1: %2").arg(accessibleName().toStdString(), algorithmTitle(m_settings).toStdString()),
                      {Text::tr("Deadline (s)"), Text::tr("Cost"), Text::tr("Makespan (s)"), Text::tr("Lower bound"),
                       Text::tr("Deadline met")}};
    for (const CurvePoint& point : m_points) {
        table.rows.push_back({point.deadline, point.cost, point.makespan,
                              point.bound == kAbsent ? ReportCell() : ReportCell(point.bound),
                              (point.met ? Text::tr("yes") : Text::tr("no")).str()});
    }
    return table;
}

int CostCurveChart::pointAt(const QPointF& pixel) const
{
    if (m_points.empty() || !axisRect()->rect().contains(pixel.toPoint()))
        return kNone;
    const auto distance = [&](const CurvePoint& point) {
        return std::abs(xAxis->coordToPixel(point.deadline) - pixel.x());
    };
    return static_cast<int>(std::ranges::min_element(m_points, {}, distance) - m_points.begin());
}

bool CostCurveChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return Chart::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int index = pointAt(help->pos());
    QToolTip::showText(help->globalPos(), index == kNone ? QString() : plainTip(curvePointText(m_points, index)), this);
    return true;
}

void CostCurveChart::mousePressEvent(QMouseEvent* event)
{
    if (const int index = pointAt(event->position()); index != kNone && event->button() == Qt::LeftButton)
        emit pointChosen(index);
}

void CostCurveChart::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(pointAt(event->position()) == kNone ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void CostCurveChart::keyPressEvent(QKeyEvent* event)
{
    if (m_points.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        return Chart::keyPressEvent(event);
    emit pointChosen(
        std::clamp(m_chosen + (event->key() == Qt::Key_Right ? 1 : -1), 0, static_cast<int>(m_points.size()) - 1));
}

} // namespace cloudloom
