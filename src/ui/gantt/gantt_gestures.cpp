// How a GanttChart answers the mouse and the keys.

#include "ui/gantt/gantt_chart.h"
#include "ui/gantt/gantt_tip.h"
#include "ui/gantt/planned_schedule.h"

namespace cloudloom {

std::optional<double> GanttChart::timeOfInterest() const
{
    if (!m_layout->shows(m_selectedTask))
        return std::nullopt;
    return m_layout->schedule().tasks[m_selectedTask].start;
}

QString GanttChart::tipFor(const QPoint& point) const
{
    return tipAt(*view(), point, m_transfersShown);
}

void GanttChart::chooseAt(const QPointF& point)
{
    const GanttView shown = *view();
    const Lane* lane = m_plan ? laneAt(shown, point) : nullptr;
    const int planned = lane ? plannedTaskAt(shown, *lane, point) : kNone;
    const int item = planned == kNone ? barItemAt(shown, point) : planned;
    emit taskChosen(item == kNone ? kNone : m_layout->taskOf(item));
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
