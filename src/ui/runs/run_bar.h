#pragma once

#include "ui/runs/playback.h"
#include "ui/runs/run_controller.h"
#include "ui/runs/run_setup.h"

#include <QToolBar>

class QProgressBar;
class QSlider;

namespace cloudloom {

/// Algorithm, objective, Run, Pause, Step, Stop and pace, with what the run is doing or what it lacks.
class RunBar : public QToolBar {
    Q_OBJECT

public:
    RunBar(Document& document, RunSetup& setup, RunController& controller, Playback& playback,
           QWidget* parent = nullptr);

    QList<QAction*> runActions() const { return {m_run, m_pause, m_step, m_stop}; }
    QAction* runAction() const { return m_run; }

signals:
    void started();

private:
    void addControls();
    void addPace();
    void applyPace();
    void start();
    void showState();
    /// What stops a run; empty if nothing does.
    QString lack() const;
    QString activity() const;

    Document& m_document;
    RunSetup& m_setup;
    RunController& m_controller;
    Playback& m_playback;
    QAction* m_run;
    QAction* m_pause;
    QAction* m_step;
    QAction* m_stop;
    QSlider* m_pace;
    QLabel* m_state;
    QProgressBar* m_progress;
};

} // namespace cloudloom
