// How a GanttChart answers the mouse and the keys.

#include "ui/gantt/gantt_chart.h"
#include "ui/gantt/gantt_tip.h"
#include "ui/gantt/planned_schedule.h"

#include <QToolTip>

namespace cloudloom {

bool GanttChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return Chart::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto shown = view();
    QToolTip::showText(help->globalPos(), shown ? tipAt(*shown, help->pos(), m_transfersShown) : QString(), this,
                       QRect(help->pos() - QPoint(2, 2), QSize(5, 5)));
    return true;
}

void GanttChart::mousePressEvent(QMouseEvent* event)
{
    if (!m_layout || event->button() == Qt::RightButton)
        return;
    m_lastPoint = event->position();
    const bool onAxis = m_lastPoint.y() > axisRect()->bottom() && m_lastPoint.y() < axisRect()->outerRect().bottom();
    const bool onCursor = m_cursorTime && std::abs(xAxis->coordToPixel(*m_cursorTime) - m_lastPoint.x()) <= 3;
    m_gesture = onAxis || onCursor ? Gesture::Scrub : Gesture::Click;
    mouseMoveEvent(event);
}

void GanttChart::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - m_lastPoint;
    if (m_gesture == Gesture::Click && moved.manhattanLength() > 4) {
        m_gesture = Gesture::Pan;
        setCursor(Qt::ClosedHandCursor);
    }
    if (m_gesture == Gesture::Pan && m_layout) {
        pan(-moved);
        m_lastPoint = event->position();
    } else if (m_gesture == Gesture::Scrub) {
        emit cursorMoved(xAxis->pixelToCoord(event->position().x()));
    }
}

void GanttChart::mouseReleaseEvent(QMouseEvent* event)
{
    unsetCursor();
    if (const auto shown = view(); std::exchange(m_gesture, Gesture::None) == Gesture::Click && shown) {
        const Lane* lane = m_plan ? laneAt(*shown, event->position()) : nullptr;
        const int planned = lane ? plannedTaskAt(*shown, *lane, event->position()) : kNone;
        const int item = planned == kNone ? barItemAt(*shown, event->position()) : planned;
        emit taskChosen(item == kNone ? kNone : m_layout->taskOf(item));
    }
}

void GanttChart::mouseDoubleClickEvent(QMouseEvent* event)
{
    const auto shown = view();
    const int item = shown ? barItemAt(*shown, event->position()) : kNone;
    if (item == kNone)
        return fit();
    const Attempt& ran = m_layout->attemptOf(item);
    const double margin = ran.finish > ran.start ? 1.5 * (ran.finish - ran.start) : xAxis->range().size() / 20;
    showTime({ran.start - margin, ran.finish + margin});
}

void GanttChart::wheelEvent(QWheelEvent* event)
{
    if (!m_layout)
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

void GanttChart::keyPressEvent(QKeyEvent* event)
{
    if (!m_layout)
        return Chart::keyPressEvent(event);
    const int key = event->key();
    const int along = (key == Qt::Key_Right) - (key == Qt::Key_Left);
    const int across = (key == Qt::Key_Down) - (key == Qt::Key_Up);
    const int closer = (key == Qt::Key_Plus || key == Qt::Key_Equal) - (key == Qt::Key_Minus);
    if ((along != 0 || across != 0) && event->modifiers() & Qt::ShiftModifier)
        pan(QPointF(along, across) * 80);
    else if (along != 0 || across != 0)
        emit taskChosen(neighbour(along, across));
    else if (closer != 0 && event->modifiers() & Qt::ControlModifier)
        zoomHeight(std::pow(0.5, closer), axisRect()->center().y());
    else if (closer != 0)
        zoomTime(std::pow(0.5, closer));
    else if (key == Qt::Key_0 || key == Qt::Key_Home)
        fit();
    else if (key == Qt::Key_Escape)
        emit taskChosen(kNone);
    else
        Chart::keyPressEvent(event);
}

void GanttChart::zoomHeight(double factor, double pixel)
{
    const double centre = yAxis->pixelToCoord(pixel);
    showHeight((yAxis->range() - centre) * factor + centre);
}

void GanttChart::pan(const QPointF& pixels)
{
    showTime(xAxis->range() + pixels.x() / axisRect()->width() * xAxis->range().size());
    showHeight(yAxis->range() + pixels.y() / axisRect()->height() * yAxis->range().size());
}

/// The next task on the same lane, or the nearest in time on the next lane that has one.
int GanttChart::neighbour(int along, int across) const
{
    const std::vector<Lane>& lanes = m_layout->lanes();
    const bool none = !m_layout->shows(m_selectedTask);
    const Attempt& ran = m_layout->schedule().tasks[none ? 0 : m_selectedTask];
    const auto isTask = [&](const Bar& bar) { return !m_layout->isCancelled(bar.item) && bar.item != m_selectedTask; };
    if (!none && along != 0) {
        const std::vector<Bar>& bars = m_layout->laneOf(ran.vm).tasks.bars();
        for (auto at = m_layout->barsOf(m_selectedTask).data() - bars.data(); at >= 0 && at < std::ssize(bars);
             at += along) {
            if (isTask(bars[at]))
                return bars[at].item;
        }
        return m_selectedTask;
    }
    const double time = none ? xAxis->range().lower : ran.start;
    for (auto at = none ? 0 : &m_layout->laneOf(ran.vm) - lanes.data() + across; at >= 0 && at < std::ssize(lanes);
         at += none ? 1 : across) {
        const Bar* nearest = nullptr;
        for (const Bar& bar : lanes[at].tasks.bars()) {
            if (isTask(bar) && (!nearest || std::abs(bar.start - time) < std::abs(nearest->start - time)))
                nearest = &bar;
        }
        if (nearest)
            return nearest->item;
    }
    return m_selectedTask;
}

} // namespace cloudloom
