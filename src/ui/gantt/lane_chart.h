#pragma once

#include "ui/charts/chart.h"
#include "ui/gantt/lane_painter.h"

namespace cloudloom {

class GanttLegend;

/// Lanes against time, with zoom, pan, tooltips, a time cursor and a legend below. What is on the lanes is a
/// subclass's.
class LaneChart : public Chart {
    Q_OBJECT

public:
    /// The height that the axis and the legend take below the lanes.
    int footerHeight();
    QStringList legendNames() const override;
    void setCursorTime(std::optional<double> time);

    void fit();
    void showTime(const QCPRange& range);
    /// Takes up the slack that a shrinking schedule has left, unless the user has zoomed.
    void keepFitted();
    /// A factor below 1 zooms in.
    void zoomTime(double factor);

signals:
    void cursorMoved(double time);
    void timeShown(const QCPRange& range);

protected:
    explicit LaneChart(QWidget* parent);

    virtual bool hasLanes() const = 0;
    virtual QCPRange wholeTime() const = 0;
    // The rest are asked only while there are lanes.
    /// The height of all lanes, and the least that zooming in may show of it.
    virtual double lanesHeight() const = 0;
    virtual double leastHeight() const = 0;
    /// The time that the keys and buttons zoom in on, if it is in view.
    virtual std::optional<double> timeOfInterest() const = 0;
    /// Rich text.
    virtual QString tipFor(const QPoint& point) const = 0;
    virtual void chooseAt(const QPointF& point) = 0;
    /// For the arrow keys. Each is -1, 0 or 1.
    virtual void chooseNeighbour(int along, int across) = 0;
    virtual void chooseNothing() = 0;

    /// Leaves room for the lanes' names and a heading. Of several charts on one time axis, only the last labels it.
    void setFrame(int headerWidth, const Heading& heading, bool last);
    void showHeight(const QCPRange& range);
    GanttLegend& laneLegend() const { return *m_legend; }
    std::optional<double> cursorTime() const { return m_cursorTime; }
    /// Whether the user has left it showing everything.
    bool timeFitted() const { return m_timeFitted; }
    bool heightFitted() const { return m_heightFitted; }

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Click, Pan, Scrub };

    QCPRange wholeHeight() const;
    void zoomHeight(double factor, double pixel);
    void pan(const QPointF& pixels);

    GanttLegend* m_legend;
    std::optional<double> m_cursorTime;
    bool m_timeFitted = true;
    bool m_heightFitted = true;
    Gesture m_gesture = Gesture::None;
    QPointF m_lastPoint;
};

} // namespace cloudloom
