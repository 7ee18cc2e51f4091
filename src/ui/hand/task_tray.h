#pragma once

#include "ui/hand/hand_session.h"

#include <QListWidget>
#include <QMouseEvent>

namespace cloudloom {

class HandChart;

/// The tasks that have no place yet, from where they are dragged onto the chart.
class TaskTray : public QListWidget {
    Q_OBJECT

public:
    TaskTray(HandSession& session, HandChart& chart, QWidget* parent = nullptr);

    void fill();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QString tipFor(int task) const;

    HandSession& m_session;
    HandChart& m_chart;
    int m_held = kNone;
};

} // namespace cloudloom
