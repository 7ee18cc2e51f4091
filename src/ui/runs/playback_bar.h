#pragma once

#include <QToolBar>

class QLabel;
class QSlider;

namespace cloudloom {

class LaneChart;
class Playback;
class ShownRun;

/// A time of a run of services, such as "13:05:20".
QString clockText(double seconds);
/// What a chart of the run says while it has nothing to show.
QString placeholderOf(const ShownRun& run);

/// Play, step, rewind and the time cursor. A chart's own controls may follow.
class PlaybackBar : public QToolBar {
    Q_OBJECT

public:
    explicit PlaybackBar(Playback& playback, QWidget* parent = nullptr);

    void addZoomControls(LaneChart& chart);

private:
    void showTime();

    Playback& m_playback;
    QSlider* m_position;
    QLabel* m_time;
};

} // namespace cloudloom
