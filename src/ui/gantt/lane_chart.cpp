#include "ui/gantt/lane_chart.h"

#include "ui/gantt/gantt_legend.h"

#include <QToolTip>

namespace cloudloom {
namespace {

/// The range, moved and cut to lie within the whole, and no narrower than `least`.
QCPRange confined(const QCPRange& range, const QCPRange& whole, double least)
{
    const double size = std::min(std::max(range.size(), least), whole.size());
    const double lower = std::max(std::min(range.center() - size / 2, whole.upper - size), whole.lower);
    return {lower, lower + size};
}

bool covers(const QCPRange& range, const QCPRange& whole)
{
    return range.size() >= whole.size() * (1 - 1e-9);
}

} // namespace

LaneChart::LaneChart(QWidget* parent) : Chart(parent), m_legend(new GanttLegend(this))
{
    setFocusPolicy(Qt::StrongFocus);
    plotLayout()->addElement(1, 0, m_legend);
    plotLayout()->setRowSpacing(0);
    makeTimeAxis(xAxis, tr("Time (%1)"));
    yAxis->setRangeReversed(true);
    yAxis->setTicks(false);
    yAxis->grid()->setVisible(false);
    connect(this, &QCustomPlot::afterLayout, this, [this] {
        if (hasLanes() && m_heightFitted)
            yAxis->setRange(wholeHeight());
    });
}

void LaneChart::setFrame(int headerWidth, const Heading& heading, bool last)
{
    // Panels that are not the last end with their lanes, so that all have the same height.
    axisRect()->setMinimumMargins({headerWidth, heading.title.isEmpty() ? 6 : fontMetrics().height() + 4, 14, 0});
    axisRect()->setAutoMargins(last ? QCP::msAll : QCP::msLeft | QCP::msTop | QCP::msRight);
    if (!last)
        axisRect()->setMargins(axisRect()->minimumMargins());
    makeTimeAxis(xAxis, last ? tr("Time (%1)") : QString());
    xAxis->setTickLabels(last);
    yAxis->setLabelPadding(headerWidth);
}

int LaneChart::footerHeight()
{
    for (const auto phase : {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins})
        plotLayout()->update(phase);
    return axisRect()->margins().bottom() + m_legend->minimumOuterSizeHint().height();
}

QStringList LaneChart::legendNames() const
{
    return m_legend->labels();
}

void LaneChart::setCursorTime(std::optional<double> time)
{
    if (std::exchange(m_cursorTime, time) == time)
        return;
    if (time && hasLanes() && m_gesture == Gesture::None && !xAxis->range().contains(*time))
        showTime(xAxis->range() + (*time - xAxis->range().lower - xAxis->range().size() / 20));
    else if (isVisible())
        layer("overlay")->replot();
}

QCPRange LaneChart::wholeHeight() const
{
    // A few lanes stay lanes, and do not become blocks.
    const double tallest = printing() ? kInfinity : 4.5 * fontMetrics().height();
    return {0, std::max(lanesHeight(), axisRect()->height() / tallest)};
}

void LaneChart::showTime(const QCPRange& range)
{
    xAxis->setRange(confined(range, wholeTime(), wholeTime().size() * 1e-9));
    m_timeFitted = covers(xAxis->range(), wholeTime());
    refresh();
    if (hasLanes())
        emit timeShown(xAxis->range());
}

void LaneChart::showHeight(const QCPRange& range)
{
    yAxis->setRange(confined(range, wholeHeight(), leastHeight()));
    m_heightFitted = covers(yAxis->range(), wholeHeight());
    refresh();
}

void LaneChart::fit()
{
    if (hasLanes()) {
        showTime(wholeTime());
        showHeight(wholeHeight());
    }
}

void LaneChart::keepFitted()
{
    if (m_timeFitted) {
        xAxis->setRange(wholeTime());
        refresh();
    }
}

void LaneChart::zoomTime(double factor)
{
    if (!hasLanes())
        return;
    const std::optional<double> wanted = timeOfInterest();
    const double centre = wanted && xAxis->range().contains(*wanted) ? *wanted : xAxis->range().center();
    showTime((xAxis->range() - centre) * factor + centre);
}

bool LaneChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return Chart::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), hasLanes() ? tipFor(help->pos()) : QString(), this,
                       QRect(help->pos() - QPoint(2, 2), QSize(5, 5)));
    return true;
}

void LaneChart::mousePressEvent(QMouseEvent* event)
{
    if (!hasLanes() || event->button() == Qt::RightButton)
        return;
    m_lastPoint = event->position();
    const bool onAxis = m_lastPoint.y() > axisRect()->bottom() && m_lastPoint.y() < axisRect()->outerRect().bottom();
    const bool onCursor = m_cursorTime && std::abs(xAxis->coordToPixel(*m_cursorTime) - m_lastPoint.x()) <= 3;
    m_gesture = onAxis || onCursor ? Gesture::Scrub : Gesture::Click;
    mouseMoveEvent(event);
}

void LaneChart::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - m_lastPoint;
    if (m_gesture == Gesture::Click && moved.manhattanLength() > 4) {
        m_gesture = Gesture::Pan;
        setCursor(Qt::ClosedHandCursor);
    }
    if (m_gesture == Gesture::Pan && hasLanes()) {
        pan(-moved);
        m_lastPoint = event->position();
    } else if (m_gesture == Gesture::Scrub) {
        emit cursorMoved(xAxis->pixelToCoord(event->position().x()));
    }
}

void LaneChart::mouseReleaseEvent(QMouseEvent* event)
{
    unsetCursor();
    if (std::exchange(m_gesture, Gesture::None) == Gesture::Click && hasLanes())
        chooseAt(event->position());
}

void LaneChart::mouseDoubleClickEvent(QMouseEvent*)
{
    fit();
}

void LaneChart::wheelEvent(QWheelEvent* event)
{
    if (!hasLanes())
        return;
    const QPointF turn = event->angleDelta();
    const double factor = std::pow(0.8, turn.y() / int{QWheelEvent::DefaultDeltasPerStep});
    if (event->modifiers() & Qt::ControlModifier || event->position().x() < axisRect()->left()) {
        zoomHeight(factor, event->position().y());
    } else if (event->modifiers() & Qt::ShiftModifier || std::abs(turn.x()) > std::abs(turn.y())) {
        pan({-(turn.x() + turn.y()) / 2, 0});
    } else {
        const double centre = xAxis->pixelToCoord(event->position().x());
        showTime((xAxis->range() - centre) * factor + centre);
    }
}

void LaneChart::keyPressEvent(QKeyEvent* event)
{
    if (!hasLanes())
        return Chart::keyPressEvent(event);
    const int key = event->key();
    const int along = (key == Qt::Key_Right) - (key == Qt::Key_Left);
    const int across = (key == Qt::Key_Down) - (key == Qt::Key_Up);
    const int closer = (key == Qt::Key_Plus || key == Qt::Key_Equal) - (key == Qt::Key_Minus);
    if ((along != 0 || across != 0) && event->modifiers() & Qt::ShiftModifier)
        pan(QPointF(along, across) * 80);
    else if (along != 0 || across != 0)
        chooseNeighbour(along, across);
    else if (closer != 0 && event->modifiers() & Qt::ControlModifier)
        zoomHeight(std::pow(0.5, closer), axisRect()->center().y());
    else if (closer != 0)
        zoomTime(std::pow(0.5, closer));
    else if (key == Qt::Key_0 || key == Qt::Key_Home)
        fit();
    else if (key == Qt::Key_Escape)
        chooseNothing();
    else
        Chart::keyPressEvent(event);
}

void LaneChart::zoomHeight(double factor, double pixel)
{
    const double centre = yAxis->pixelToCoord(pixel);
    showHeight((yAxis->range() - centre) * factor + centre);
}

void LaneChart::pan(const QPointF& pixels)
{
    showTime(xAxis->range() + pixels.x() / axisRect()->width() * xAxis->range().size());
    showHeight(yAxis->range() + pixels.y() / axisRect()->height() * yAxis->range().size());
}

} // namespace cloudloom
