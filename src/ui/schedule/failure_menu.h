#pragma once

#include "ui/runs/playback.h"

#include <QPoint>

class QMenu;

namespace cloudloom {

class GanttChart;
class RunController;

/// Lets the user fail a VM from the menu of its lane. That adds an outage to the scenario, makes the shown run again,
/// and plays it from there.
class FailureMenu : public QObject {
    Q_OBJECT

public:
    FailureMenu(GanttChart& chart, Document& document, ShownRun& run, Playback& playback, RunController& controller);

private:
    void fill(QMenu* menu, const QPoint& point);
    /// Why the VM cannot be failed then. Empty if it can.
    QString objection(int vm, double time) const;
    void fail(const Outage& outage);

    GanttChart& m_chart;
    Document& m_document;
    ShownRun& m_run;
    Playback& m_playback;
    RunController& m_controller;
    /// The scenario that is being run again, and the time from which it is then played.
    std::shared_ptr<const Scenario> m_awaited;
    double m_resumeAt = 0;
};

} // namespace cloudloom
