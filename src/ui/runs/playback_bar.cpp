#include "ui/runs/playback_bar.h"

#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/gantt/lane_chart.h"
#include "ui/runs/playback.h"

#include <QSlider>

namespace cloudloom {
namespace {

constexpr int kPositions = 2000;

} // namespace

QString clockText(double seconds)
{
    if (seconds > 0 && seconds < 60 && seconds != std::floor(seconds))
        return quantityText(seconds, Unit::Seconds, 3);
    const auto whole = static_cast<qint64>(std::min(seconds, 1e15));
    const QLocale locale = numberLocale();
    const auto twoDigits = [&](qint64 number) {
        return (number < 10 ? locale.zeroDigit() : QString()) + locale.toString(number);
    };
    return locale.toString(whole / 3600) + ':' + twoDigits(whole / 60 % 60) + ':' + twoDigits(whole % 60);
}

QString placeholderOf(const ShownRun& run)
{
    if (!run.result())
        return PlaybackBar::tr("Choose an algorithm and press Run (F5).");
    if (run.live() || run.solution())
        return PlaybackBar::tr("Working…");
    return run.result()->status == RunStatus::Stopped ? PlaybackBar::tr("The run was stopped before it had a schedule.")
                                                      : PlaybackBar::tr("The run failed.");
}

PlaybackBar::PlaybackBar(Playback& playback, QWidget* parent)
    : QToolBar(parent), m_playback(playback), m_position(new QSlider(Qt::Horizontal)), m_time(plainLabel({}, "muted"))
{
    // Its slider stands for time, like the chart below it.
    setLayoutDirection(Qt::LeftToRight);
    setIconSize({18, 18});
    for (QAction* action : {m_playback.rewindAction(), m_playback.playAction(), m_playback.stepAction()})
        addWidget(toolButton(action));
    m_position->setObjectName("position");
    m_position->setAccessibleName(tr("Time cursor"));
    m_position->setRange(0, kPositions);
    m_position->setSingleStep(kPositions / 100);
    m_position->setPageStep(kPositions / 10);
    m_time->setMinimumWidth(fontMetrics().horizontalAdvance("8,888,888 s") + 8);
    m_time->setContentsMargins(6, 0, 0, 0);
    addWidget(m_position);
    addWidget(m_time);

    connect(m_position, &QSlider::valueChanged, this, [this](int position) {
        m_playback.seek(position == kPositions ? kInfinity : m_playback.makespan() * position / kPositions);
    });
    connect(&playback, &Playback::changed, this, &PlaybackBar::showTime);
    showTime();
}

void PlaybackBar::addZoomControls(LaneChart& chart)
{
    const auto add = [&](const char* name, const QString& text, auto act) {
        auto* action = new QAction(icon(name), text, this);
        action->setObjectName(name);
        connect(action, &QAction::triggered, &chart, act);
        markAsDetail(addWidget(toolButton(action)));
    };
    markAsDetail(addSeparator());
    add("zoom-out", tr("Zoom out (−, or the wheel)"), [&chart] { chart.zoomTime(2); });
    add("zoom-in", tr("Zoom in (+, or the wheel; with Ctrl, the lanes)"), [&chart] { chart.zoomTime(0.5); });
    add("fit", tr("Show everything (0)"), &LaneChart::fit);
}

void PlaybackBar::showTime()
{
    const std::optional<double> time = m_playback.time();
    const QSignalBlocker quiet(m_position);
    m_position->setEnabled(m_playback.playAction()->isEnabled());
    m_position->setValue(time ? qRound(*time / m_playback.makespan() * kPositions) : kPositions);
    const double shown = time.value_or(m_playback.makespan());
    if (!m_playback.problem())
        m_time->clear();
    else if (m_playback.problem()->hasServices())
        m_time->setText(clockText(shown));
    else
        m_time->setText(shown < 1e7 ? quantityText(shown, Unit::Seconds, 4) : durationText(shown));
}

} // namespace cloudloom
