#pragma once

#include "ui/gantt/gantt_chart.h"
#include "ui/hand/hand_session.h"

namespace cloudloom {

/// A Gantt chart whose tasks can be dragged between VMs and along their order.
class HandChart : public GanttChart {
    Q_OBJECT

public:
    explicit HandChart(HandSession& session, QWidget* parent = nullptr);

    /// Shows what would come of dropping the task at this point of the chart.
    void hover(int task, const QPointF& point);
    void drop(int task, const QPointF& point);
    void endDrag();
    /// Moves a task so many lanes down, or places along. One without a place goes to the first VM that takes it.
    void nudge(int task, int lanes, int places);
    void remove(int task);

signals:
    /// What a move would give, or why it cannot be made. Empty when there is nothing to say.
    void told(const QString& text, bool fault);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Spot {
        int vm;
        int position;
    };

    std::optional<Spot> spotAt(int task, const QPointF& point) const;
    /// Among the other tasks of the VM.
    int positionAt(int task, int vm, double time) const;
    void place(int task, const Spot& spot);

    HandSession& m_session;
    int m_held = kNone;
    bool m_dragging = false;
    QPointF m_pressedAt;
};

} // namespace cloudloom
