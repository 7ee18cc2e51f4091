#pragma once

#include "ui/runs/shown_run.h"

#include <QElapsedTimer>
#include <QTimer>

class QAction;

namespace cloudloom {

/// The time cursor over the shown schedule.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(ShownRun& run, QObject* parent = nullptr);

    /// In the language that is spoken now.
    void nameActions();

    /// Both are null unless a schedule is shown.
    std::shared_ptr<const Problem> problem() const { return m_run.problem(); }
    std::shared_ptr<const Schedule> schedule() const { return m_run.schedule(); }
    /// Nothing while the whole schedule is shown.
    std::optional<double> time() const { return m_time; }
    double makespan() const;
    bool playing() const { return m_timer.isActive(); }

    /// Plays or pauses.
    QAction* playAction() const { return m_play; }
    /// To the next start or end of an attempt, or of a down time.
    QAction* stepAction() const { return m_step; }
    QAction* rewindAction() const { return m_rewind; }

    void play();
    /// Pauses there. At or past the makespan, the whole schedule is shown.
    void seek(double time);
    /// How long the whole schedule takes to play.
    void setDuration(double seconds) { m_duration = seconds; }

signals:
    /// The time or the schedule.
    void changed();

private:
    void moveTo(double time);
    double nextEvent() const;

    ShownRun& m_run;
    QAction* m_play;
    QAction* m_step;
    QAction* m_rewind;
    QTimer m_timer;
    QElapsedTimer m_frameClock;
    std::optional<double> m_time;
    double m_duration = 6;
};

} // namespace cloudloom
