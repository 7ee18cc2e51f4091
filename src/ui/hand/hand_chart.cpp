#include "ui/hand/hand_chart.h"

#include "ui/gantt/gantt_tip.h"

namespace cloudloom {

HandChart::HandChart(HandSession& session, QWidget* parent) : GanttChart(parent), m_session(session)
{
    setObjectName("handGantt");
    setAccessibleName(tr("Gantt chart of your plan"));
    connect(&session, &HandSession::changed, this, &HandChart::endDrag);
}

int HandChart::positionAt(int task, int vm, double time) const
{
    return static_cast<int>(std::ranges::count_if(m_session.plan().tasksOn(vm), [&](int other) {
        const Attempt& ran = m_session.schedule()->tasks[other];
        return other != task && (ran.start + ran.finish) / 2 < time;
    }));
}

std::optional<HandChart::Spot> HandChart::spotAt(int task, const QPointF& point) const
{
    const auto shown = view();
    if (!shown || !rect().contains(point.toPoint()))
        return std::nullopt;
    for (const Lane& lane : shown->lanes()) {
        if (const QRectF band = shown->laneRect(lane); point.y() >= band.top() && point.y() < band.bottom())
            return Spot{lane.vm, positionAt(task, lane.vm, shown->timeAt(point.x()))};
    }
    return std::nullopt;
}

void HandChart::hover(int task, const QPointF& point)
{
    const Problem& problem = *m_session.problem();
    const auto spot = spotAt(task, point);
    setGhosts({});
    if (!spot)
        return emit told(tr("Drop %1 on a VM.").arg(qs(problem.taskId(task))), false);
    try {
        const Schedule outcome = m_session.plan().with(task, spot->vm, spot->position).simulated();
        const Attempt& ran = outcome.tasks[task];
        setGhosts({{task, ran.vm, ran.start, ran.finish, Ghost::Chosen}});
        const QString cost =
            problem.leases()
                ? ' ' + tr("The plan would cost %1.").arg(quantityText(Spending(problem, outcome).total(), Unit::Money))
                : QString();
        emit told(tr("%1 would run on %2 from %3 to %4. The last task would finish at %5.")
                          .arg(qs(problem.taskId(task)), qs(problem.vm(ran.vm).id()),
                               quantityText(ran.start, Unit::Seconds), quantityText(ran.finish, Unit::Seconds),
                               quantityText(outcome.makespan(), Unit::Seconds)) +
                      cost,
                  false);
    } catch (const InputError& error) {
        emit told(error.what(), true);
    }
}

void HandChart::drop(int task, const QPointF& point)
{
    const auto spot = spotAt(task, point);
    endDrag();
    emit told({}, false);
    if (spot)
        place(task, *spot);
}

void HandChart::endDrag()
{
    m_held = kNone;
    m_dragging = false;
    unsetCursor();
    setGhosts({});
}

void HandChart::place(int task, const Spot& spot)
{
    try {
        m_session.change(tr("move task"), m_session.plan().with(task, spot.vm, spot.position));
        emit taskChosen(task);
    } catch (const InputError& error) {
        emit told(error.what(), true);
    }
}

void HandChart::nudge(int task, int lanes, int places)
{
    const HandPlan& plan = m_session.plan();
    const std::vector<Lane>& all = sharedLayout()->lanes();
    const bool fresh = plan.vmOf(task) == kNone;
    if (!fresh && lanes == 0)
        return place(task, {plan.vmOf(task), plan.positionOf(task) + places});
    const int direction = fresh ? 1 : lanes;
    const auto next = fresh ? 0 : &sharedLayout()->laneOf(plan.vmOf(task)) - all.data() + lanes;
    // Keys must be able to pass a VM that the task does not fit.
    auto at = next;
    while (at >= 0 && at < std::ssize(all) && !m_session.problem()->fits(task, all[at].vm))
        at += direction;
    if (at < 0 || at >= std::ssize(all))
        at = next;
    if (at < 0 || at >= std::ssize(all))
        return;
    // Among the starts as they are, the task keeps every edge.
    const Schedule& now = *m_session.schedule();
    const auto before = std::ranges::count_if(
        plan.tasksOn(all[at].vm), [&](int other) { return fresh || now.tasks[other].start <= now.tasks[task].start; });
    place(task, {all[at].vm, static_cast<int>(before)});
}

void HandChart::remove(int task)
{
    m_session.change(tr("remove task from plan"), m_session.plan().without(task));
}

void HandChart::mousePressEvent(QMouseEvent* event)
{
    const auto shown = view();
    m_held = shown && event->button() == Qt::LeftButton ? barItemAt(*shown, event->position()) : kNone;
    m_pressedAt = event->position();
    if (m_held == kNone)
        return GanttChart::mousePressEvent(event);
    emit taskChosen(m_held);
}

void HandChart::mouseMoveEvent(QMouseEvent* event)
{
    if (m_held == kNone)
        return GanttChart::mouseMoveEvent(event);
    m_dragging |= (event->position() - m_pressedAt).manhattanLength() > 4;
    if (m_dragging) {
        setCursor(Qt::ClosedHandCursor);
        hover(m_held, event->position());
    }
}

void HandChart::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_held == kNone)
        GanttChart::mouseReleaseEvent(event);
    else if (m_dragging)
        drop(m_held, event->position());
    else
        endDrag();
}

void HandChart::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int lanes = (key == Qt::Key_Down) - (key == Qt::Key_Up);
    const int places = (key == Qt::Key_Right) - (key == Qt::Key_Left);
    const bool chosen = selectedTask() != kNone && m_session.problem();
    if (key == Qt::Key_Escape && m_dragging) {
        endDrag();
        emit told({}, false);
    } else if (chosen && (lanes != 0 || places != 0) && event->modifiers() & Qt::ControlModifier) {
        nudge(selectedTask(), lanes, places);
    } else if (chosen && (key == Qt::Key_Delete || key == Qt::Key_Backspace)) {
        remove(selectedTask());
    } else {
        GanttChart::keyPressEvent(event);
    }
}

} // namespace cloudloom
