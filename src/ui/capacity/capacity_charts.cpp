#include "ui/capacity/capacity_charts.h"

#include "engine/capacity/pool_simulation.h"
#include "engine/capacity/queueing.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"

#include <QApplication>
#include <QToolTip>

namespace cloudloom {
namespace {

constexpr int kCurveSamples = 240;

QString shortName(const CapacityPlan& plan, int index)
{
    return QFontMetrics(QApplication::font()).elidedText(qs(className(plan, index)).simplified(), Qt::ElideRight, 90);
}

QColor allocationColour(Allocation allocation)
{
    if (allocation == Allocation::Tie)
        return colours().grid;
    return mixed(colours().surface, categoryColour(allocation == Allocation::Shared ? 2 : 3), 0.5);
}

/// Rectangles, since a QCPColorMap would put a bitmap into an exported figure.
class AllocationCells final : public QCPAbstractItem {
public:
    AllocationCells(QCustomPlot* plot, AllocationMap map) : QCPAbstractItem(plot), m_map(std::move(map))
    {
        setLayer("grid");
    }

    double selectTest(const QPointF&, bool, QVariant*) const override { return -1; }

protected:
    void draw(QCPPainter* painter) override
    {
        constexpr int cells = AllocationMap::kCells;
        const auto corner = [&](int first, int second) {
            return QPointF(parentPlot()->xAxis->coordToPixel(first * m_map.extent / cells),
                           parentPlot()->yAxis->coordToPixel(second * m_map.extent / cells));
        };
        painter->setAntialiasing(false);
        for (int row = 0; row < cells; ++row) {
            const auto winner = [&](int column) { return cheaperOf(0, m_map.savingAt(column, row)); };
            for (int from = 0, to = 1; to <= cells; ++to) {
                if (to < cells && winner(to) == winner(from))
                    continue;
                painter->fillRect(QRectF(corner(from, row + 1), corner(to, row)), allocationColour(winner(from)));
                from = to;
            }
        }
    }

private:
    AllocationMap m_map;
};

/// Stands at the first corner of its point where it is inside the axes and hides no other mark. It chooses as it is
/// drawn, since a figure has other proportions than the window.
class MarkLabel final : public QCPItemText {
public:
    using QCPItemText::QCPItemText;

protected:
    void draw(QCPPainter* painter) override
    {
        const QSizeF size = QFontMetricsF(font()).size(0, text()).grownBy(padding());
        for (const Qt::Alignment corner : {Qt::AlignTop | Qt::AlignLeft, Qt::AlignBottom | Qt::AlignLeft,
                                           Qt::AlignTop | Qt::AlignRight, Qt::AlignBottom | Qt::AlignRight}) {
            m_box = {getTextDrawPoint(position->pixelPosition(), QRectF({}, size), corner), size};
            if (QRectF(clipRect()).contains(m_box) && !hidesAnother()) {
                setPositionAlignment(corner);
                return QCPItemText::draw(painter);
            }
        }
        m_box = {};
    }

private:
    bool hidesAnother() const
    {
        const QRectF letters = m_box.marginsRemoved(padding());
        bool placed = true;
        for (int index = 0; index < parentPlot()->itemCount(); ++index) {
            const auto* other = dynamic_cast<const MarkLabel*>(parentPlot()->item(index));
            placed = placed && other != this;
            if (other &&
                (letters.contains(other->position->pixelPosition()) || (placed && letters.intersects(other->m_box))))
                return true;
        }
        return false;
    }

    QRectF m_box;
};

} // namespace

PlanChart::PlanChart(PlanDraft& draft, const char* name, const QString& title) : m_draft(draft)
{
    setObjectName(name);
    setAccessibleName(title);
    connect(&draft, &PlanDraft::changed, this, &PlanChart::invalidate);
}

void PlanChart::invalidate()
{
    m_stale = !isVisible();
    if (m_stale)
        return;
    clearPlottables();
    for (QCPAbstractItem* item : std::exchange(m_items, {}))
        removeItem(item);
    setPlaceholder(m_draft.fault() ? tr("Fix the error in the plan to see this chart.") : QString());
    if (!m_draft.fault())
        plot();
    refresh();
}

void PlanChart::restyle()
{
    Chart::restyle();
    invalidate();
}

void PlanChart::showEvent(QShowEvent* event)
{
    Chart::showEvent(event);
    if (m_stale)
        invalidate();
}

int PlanChart::classesShown() const
{
    return std::min(static_cast<int>(m_draft.plan().classes.size()), kCategoryColours);
}

QCPGraph* PlanChart::addLine(const QPen& pen, const QString& name)
{
    QCPGraph* line = addGraph();
    line->setPen(pen);
    line->setName(name);
    if (!name.isEmpty())
        line->addToLegend();
    return line;
}

QCPGraph* PlanChart::addPoints(const QCPScatterStyle& style, const QString& name)
{
    QCPGraph* points = addLine(Qt::NoPen, name);
    points->setLineStyle(QCPGraph::lsNone);
    points->setScatterStyle(style);
    return points;
}

void PlanChart::addMark(const QPointF& at, const QColor& colour, const QString& label)
{
    auto* text = new MarkLabel(this);
    text->position->setCoords(at);
    text->setText(label);
    text->setFont(font());
    text->setColor(colours().text);
    text->setPadding({6, 3, 6, 3});
    QColor veil = colours().surface;
    veil.setAlpha(170);
    text->setBrush(veil);
    own(text);
    addPoints({QCPScatterStyle::ssCircle, QPen(colours().surface, 1.5), colour, 11}, {})->addData(at.x(), at.y());
}

QString PlanChart::classEntry(int index, const QString& pattern) const
{
    return classesShown() <= 4 ? pattern.arg(shortName(m_draft.plan(), index)) : QString();
}

ResponseChart::ResponseChart(PlanDraft& draft) : PlanChart(draft, "responseChart", tr("Response times"))
{

    yAxis->setRange(0, 104);
    showLegendOnTop();
}

void ResponseChart::setMeasured(std::optional<SimulatedPool> pool)
{
    m_measured = std::move(pool);
    invalidate();
}

void ResponseChart::addFormula(double rate, int servers, const QPen& pen, const QString& name)
{
    const MmmQueue queue(rate, draft().plan().serviceRate, servers);
    QCPGraph* line = addLine(pen, name);
    for (int sample = 0; sample <= kCurveSamples; ++sample) {
        const double seconds = xAxis->range().upper * sample / kCurveSamples;
        line->addData(seconds, 100 * queue.shareWithin(seconds));
    }
}

void ResponseChart::plot()
{
    const CapacityPlan& plan = draft().plan();
    const Sizing& sizing = *draft().sizing();
    makeTimeAxis(xAxis, tr("Response time (%1)"));
    makeNumberAxis(yAxis, tr("Requests answered (%)"));
    xAxis->setRange(0, responseHorizon(plan));
    const int servers = m_measured ? m_measured->servers : sizing.shared;
    addFormula(totalRate(plan), servers, QPen(colours().text, 1.8),
               (m_measured ? tr("Formula, pool size %1") : tr("Shared pool of size %1")).arg(countText(servers)));
    for (int index = 0; index < classesShown(); ++index) {
        const QColor colour = categoryColour(index);
        if (!m_measured) {
            addFormula(plan.classes[index].rate, sizing.dedicated[index], QPen(colour, 1.5, Qt::DashLine),
                       classEntry(index, tr("%1 alone")));
        } else if (index < std::ssize(m_measured->classes)) {
            QCPGraph* points = addPoints({QCPScatterStyle::ssDisc, colour, 5}, classEntry(index, tr("%1, measured")));
            // Classes take turns, so that equal curves do not hide each other.
            const std::vector<double>& curve = m_measured->classes[index].curve;
            for (std::size_t step = 2 * index % 4; step < curve.size(); step += 4)
                points->addData(static_cast<double>(step + 1) * m_measured->curveStep, 100 * curve[step]);
        }
    }
    for (int index = 0; index < classesShown(); ++index)
        addMark({plan.classes[index].x, 100 * plan.classes[index].y}, categoryColour(index),
                tr("SLA of %1").arg(shortName(plan, index)));
}

ServersChart::ServersChart(PlanDraft& draft) : PlanChart(draft, "serversChart", tr("Servers against arrival rate"))
{

    showLegendOnTop();
}

void ServersChart::plot()
{
    const CapacityPlan& plan = draft().plan();
    const Sizing& sizing = *draft().sizing();
    makeNumberAxis(xAxis, tr("Arrival rate (per s)"));
    makeNumberAxis(yAxis, tr("Servers needed"), 1);
    const double extent = 1.4 * totalRate(plan);
    QCPGraph* load = addLine(QPen(colours().muted, 1, Qt::DotLine), tr("Load", "arrival rate over service rate"));
    load->setData({0, extent}, {0, extent / plan.serviceRate});
    double most = sizing.shared;
    for (int index = 0; index < classesShown(); ++index) {
        QCPGraph* line = addLine(QPen(categoryColour(index), 1.6), classEntry(index, tr("SLA of %1")));
        line->setLineStyle(QCPGraph::lsStepCenter);
        for (int sample = 0; sample <= kCurveSamples; ++sample) {
            const double rate = extent * std::max<double>(sample, 1e-3) / kCurveSamples;
            const double servers = leastServers(rate, plan.serviceRate, plan.classes[index]);
            line->addData(rate, servers);
            most = std::max(most, servers);
        }
    }
    xAxis->setRange(0, extent);
    yAxis->setRange(0, 1.08 * most);
    for (int index = 0; index < classesShown(); ++index)
        addMark(QPointF(plan.classes[index].rate, sizing.dedicated[index]), categoryColour(index),
                shortName(plan, index));
    if (plan.classes.size() > 1)
        addMark(QPointF(totalRate(plan), sizing.shared), colours().text, tr("shared"));
}

AllocationChart::AllocationChart(PlanDraft& draft)
    : PlanChart(draft, "allocationChart", tr("Where shared or dedicated servers win"))
{
    showLegendOnTop();
}

void AllocationChart::setReport(std::optional<HeuristicReport> report)
{
    m_report = std::move(report);
    invalidate();
}

void AllocationChart::plot()
{
    const CapacityPlan& plan = draft().plan();
    if (!m_report || plan.classes.size() != 2) {
        setPlaceholder(plan.classes.size() != 2 ? tr("The map needs exactly two classes.") : tr("There is no map."));
        return;
    }
    for (const auto& [index, axis] : {std::pair(0, xAxis), std::pair(1, yAxis)}) {
        makeNumberAxis(axis, tr("Rate of %1 (per s)").arg(shortName(plan, index)));
        axis->setRange(0, m_report->map.extent);
    }
    addMap();
    addBoundary(m_report->given.angle, Qt::SolidLine, tr("Table in use"));
    addBoundary(m_report->fitted.angle, Qt::DashLine, tr("Fitted table"));
    addMark({plan.classes[0].rate, plan.classes[1].rate}, colours().text, tr("this plan"));
}

void AllocationChart::addMap()
{
    own(new AllocationCells(this, m_report->map));
    for (const auto& [allocation, name] :
         {std::pair(Allocation::Shared, tr("Shared wins")), std::pair(Allocation::Dedicated, tr("Dedicated wins")),
          std::pair(Allocation::Tie, tr("Tie"))})
        addPoints({QCPScatterStyle::ssSquare, QPen(colours().border), allocationColour(allocation), 11}, name);
}

void AllocationChart::addBoundary(std::optional<double> angle, Qt::PenStyle style, const QString& name)
{
    if (!angle)
        return;
    const double reach = 2 * m_report->map.extent;
    const double along = reach * std::cos(qDegreesToRadians(*angle));
    const double across = reach * std::sin(qDegreesToRadians(*angle));
    const bool firstIsStricter = m_report->difference.stricter() == 0;
    // A line at 0° lies on an axis, where half of it is clipped.
    addLine(QPen(colours().text, *angle == 0 ? 3 : 1.6, style), tr("%1, %2°").arg(name, numberText(*angle)))
        ->setData({0, firstIsStricter ? across : along}, {0, firstIsStricter ? along : across}, true);
}

ReportTable AllocationChart::table() const
{
    ReportTable table{
        .header = {xAxis->label().toStdString(), yAxis->label().toStdString(), Text::tr("Servers saved by sharing")}};
    for (int second = 0; m_report && second < AllocationMap::kCells; ++second) {
        const AllocationMap& map = m_report->map;
        for (int first = 0; first < AllocationMap::kCells; ++first)
            table.rows.push_back(
                {map.rateAt(first), map.rateAt(second), static_cast<double>(map.savingAt(first, second))});
    }
    return table;
}

bool AllocationChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return PlanChart::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    if (plottableCount() > 0 && axisRect()->rect().contains(help->pos())) {
        const AllocationMap& map = m_report->map;
        const auto cellAt = [&](const QCPAxis* axis, int pixel) {
            return std::clamp(static_cast<int>(axis->pixelToCoord(pixel) / map.extent * AllocationMap::kCells), 0,
                              AllocationMap::kCells - 1);
        };
        const int first = cellAt(xAxis, help->x());
        const int second = cellAt(yAxis, help->y());
        const int saving = map.savingAt(first, second);
        tip = tr("At rates of %1 and %2").arg(numberText(map.rateAt(first), 4), numberText(map.rateAt(second), 4)) +
              '\n' +
              (saving == 0
                   ? tr("Both need the same number of servers")
                   : (saving > 0 ? tr("Sharing saves %1") : tr("Dedicated servers save %1")).arg(std::abs(saving)));
    }
    QToolTip::showText(help->globalPos(), plainTip(tip), this);
    return true;
}

} // namespace cloudloom
