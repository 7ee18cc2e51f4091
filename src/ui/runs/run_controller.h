#pragma once

#include "ui/document/unstored_runs.h"
#include "ui/runs/shown_run.h"

#include <QTimer>

namespace cloudloom {

/// Runs the document's scenario in the background, feeds the shown run, and stores what comes of it.
class RunController : public QObject {
    Q_OBJECT

public:
    RunController(Document& document, ShownRun& shown, QObject* parent = nullptr);
    /// Stops the run, and waits until it is stored.
    ~RunController() override;

    bool running() const { return m_monitor != nullptr; }
    bool paused() const { return running() && m_monitor->paused(); }
    /// Only while running.
    LiveStatus status() const { return m_monitor->status(); }
    double fraction() const { return m_monitor->progress.fraction(); }

    /// With `stopAfter`, as in a RunRequest, it repeats a search, and does so flat out.
    void start(const RunSettings& settings, std::optional<std::int64_t> stopAfter = {});
    void setPaused(bool paused);
    /// Pauses a search, or lets a paused one take one step.
    void step();
    void stop();
    double stepSeconds() const { return m_stepSeconds; }
    void setStepSeconds(double seconds);
    /// Over so many seconds a search is spread while a class watches it: when presenting, or for a lesson.
    void setShowSeconds(double seconds);
    void setPresenting(bool presenting);
    /// The run in progress belongs to a lesson, which asks the student to watch it.
    void showForLesson();
    /// 0 unless presenting.
    double presentedSeconds() const { return m_presenting ? m_showSeconds : 0; }

signals:
    /// It started, paused, went on or ended; and once a frame while it runs.
    void changed();
    /// The run's result is now the shown one.
    void ended(cloudloom::RunStatus status);
    void stored();
    /// A line from a script.
    void printed(const QString& line);
    void refused(const QString& message);
    void notStored(const std::shared_ptr<cloudloom::UnstoredRun>& run);

private:
    struct Errand;

    void perform(const Errand& errand);
    /// Calls `act` on the window's thread.
    void post(std::function<void()> act);
    void release();
    void applyShowSeconds();

    Document& m_document;
    ShownRun& m_shown;
    std::shared_ptr<RunMonitor> m_monitor;
    /// Counts the changes of the shown run, so that late news of an earlier one is dropped.
    int m_showing = 0;
    double m_stepSeconds = 0;
    double m_showSeconds = 0;
    bool m_presenting = false;
    bool m_forLesson = false;
    QTimer m_poll;
};

} // namespace cloudloom
