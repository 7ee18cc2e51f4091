#include "ui/runs/playback.h"

#include "engine/analysis/host_history.h"
#include "ui/common/icons.h"

#include <QAction>

namespace cloudloom {

Playback::Playback(ShownRun& run, QObject* parent)
    : QObject(parent),
      m_run(run),
      m_play(new QAction(this)),
      m_step(new QAction(icon("step"), {}, this)),
      m_rewind(new QAction(icon("rewind"), {}, this))
{
    m_play->setObjectName("play");
    m_play->setShortcut(tr("Ctrl+Space"));
    m_step->setObjectName("nextEvent");
    m_step->setShortcut(tr("Ctrl+."));
    m_rewind->setObjectName("rewind");
    connect(m_play, &QAction::triggered, this, [this] { playing() ? seek(*m_time) : play(); });
    connect(m_step, &QAction::triggered, this, [this] { seek(m_time ? nextEvent() : 0); });
    connect(m_rewind, &QAction::triggered, this, [this] { seek(0); });

    m_timer.setInterval(25);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        // Each step of a load is a new picture, so a day of them takes longer than a schedule of tasks.
        const double duration = m_duration * std::clamp(problem()->loadSteps() / 36.0, 1.0, 8.0);
        moveTo(*m_time + makespan() * static_cast<double>(m_frameClock.restart()) / 1000 / duration);
    });
    connect(&run, &ShownRun::solutionChanged, this, [this] { moveTo(kInfinity); });
    nameActions();
}

void Playback::nameActions()
{
    m_step->setText(tr("Next event"));
    m_rewind->setText(tr("Back to time 0"));
    moveTo(kInfinity);
}

double Playback::makespan() const
{
    return m_run.solution() ? findMetric(m_run.solution()->metrics, "makespan").value_or(0) : 0;
}

void Playback::play()
{
    m_frameClock.start();
    m_timer.start();
    moveTo(m_time.value_or(0));
}

void Playback::seek(double time)
{
    m_timer.stop();
    moveTo(time);
}

void Playback::moveTo(double time)
{
    const bool playable = makespan() > 0 && !m_run.live();
    m_time = playable && time < makespan() ? std::optional(std::max(time, 0.0)) : std::nullopt;
    if (!m_time)
        m_timer.stop();
    if (const QString text = playing() ? tr("Pause the playback") : tr("Play the schedule"); text != m_play->text()) {
        m_play->setText(text);
        m_play->setIcon(icon(playing() ? "pause" : "play"));
    }
    for (QAction* action : {m_play, m_step, m_rewind})
        action->setEnabled(playable);
    emit changed();
}

double Playback::nextEvent() const
{
    double next = kInfinity;
    const auto consider = [&](double from, double to) {
        for (const double event : {from, to}) {
            if (event > *m_time)
                next = std::min(next, event);
        }
    };
    forEachAttempt(*schedule(), [&](const Attempt& ran) { consider(ran.start, ran.finish); });
    for (const Downtime& down : schedule()->downtimes)
        consider(down.from, down.to);
    for (const Migration& move : schedule()->migrations)
        consider(move.start, move.end);
    if (problem()->hasServices())
        next = std::min(next, problem()->timeOfStep(loadStepAt(*problem(), *m_time) + 1));
    return next;
}

} // namespace cloudloom
