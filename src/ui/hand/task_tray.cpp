#include "ui/hand/task_tray.h"

#include "ui/hand/hand_chart.h"

#include <QTimer>

namespace cloudloom {

TaskTray::TaskTray(HandSession& session, HandChart& chart, QWidget* parent)
    : QListWidget(parent), m_session(session), m_chart(chart)
{
    setObjectName("tray");
    setAccessibleName(tr("Tasks not placed yet"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
    viewport()->setCursor(Qt::OpenHandCursor);
    // Placing a task refills the list, which must not happen under the view's own handler.
    connect(this, &QListWidget::activated, this, [this](const QModelIndex& index) {
        QTimer::singleShot(0, this, [this, task = index.data(Qt::UserRole).toInt()] { m_chart.nudge(task, 0, 0); });
    });
    connect(&Theme::instance(), &Theme::changed, this, &TaskTray::fill);
}

QString TaskTray::tipFor(int task) const
{
    const Problem& problem = *m_session.problem();
    QStringList times;
    for (int vm = 0; vm < problem.vmCount() && times.size() < 8; ++vm) {
        const VmInfo& info = problem.vm(vm);
        if (problem.fits(task, vm))
            times << tr("%1 on %2")
                         .arg(quantityText(problem.serviceSeconds(task, vm), Unit::Seconds, 4),
                              qs(info.type == kNone ? info.id() : info.spec->id));
        // The first of a type stands for all.
        if (info.type != kNone)
            vm = problem.platform().types()[info.type].vms.last - 1;
    }
    return times.join(partSeparator());
}

void TaskTray::fill()
{
    m_held = kNone;
    clear();
    if (!m_session.problem())
        return;
    const Problem& problem = *m_session.problem();
    QList<QListWidgetItem*> blocked;
    for (const int task : m_session.plan().unplaced()) {
        const auto parents = problem.graph().incoming(task);
        const auto missing = std::ranges::find(
            parents, kNone, [&](const Dependency& edge) { return m_session.plan().vmOf(edge.parent); });
        const bool ready = missing == parents.end();
        auto* item = new QListWidgetItem(tr("%1: %2").arg(
            qs(problem.taskId(task)), ready ? tipFor(task) : tr("after %1").arg(qs(problem.taskId(missing->parent)))));
        item->setData(Qt::UserRole, task);
        item->setToolTip(plainTip(item->text()));
        item->setForeground(ready ? colours().text : colours().muted);
        ready ? addItem(item) : blocked.append(item);
    }
    for (QListWidgetItem* item : blocked)
        addItem(item);
    setCurrentRow(0, QItemSelectionModel::NoUpdate);
}

void TaskTray::mousePressEvent(QMouseEvent* event)
{
    QListWidget::mousePressEvent(event);
    const QListWidgetItem* item = itemAt(event->pos());
    m_held = item && event->button() == Qt::LeftButton ? item->data(Qt::UserRole).toInt() : kNone;
}

void TaskTray::mouseMoveEvent(QMouseEvent* event)
{
    if (m_held != kNone)
        m_chart.hover(m_held, m_chart.mapFromGlobal(event->globalPosition()));
}

void TaskTray::mouseReleaseEvent(QMouseEvent* event)
{
    QListWidget::mouseReleaseEvent(event);
    if (m_held != kNone)
        m_chart.drop(std::exchange(m_held, kNone), m_chart.mapFromGlobal(event->globalPosition()));
}

} // namespace cloudloom
