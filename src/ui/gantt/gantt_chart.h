#pragma once

#include "engine/watch/journal.h"
#include "ui/charts/chart.h"
#include "ui/gantt/lane_painter.h"

#include <QPainter>

namespace cloudloom {

class GanttLegend;

/// A schedule as bars on lanes, with zoom, pan, tooltips, a selected task and a time cursor.
class GanttChart : public Chart {
    Q_OBJECT

public:
    /// A chart's place among several on one time axis.
    struct Tier {
        Heading heading;
        /// The longest of them all.
        double makespan = 0;
        /// Of them all, so that their lanes' names get the same room.
        std::vector<std::shared_ptr<const GanttLayout>> layouts;
        /// Only the last has the labels of the axis, and the legend.
        bool last = true;
        int count = 1;
    };

    explicit GanttChart(QWidget* parent = nullptr);

    /// Null empties the chart. A zoomed view stays; one that showed everything still does.
    void setSchedule(std::shared_ptr<const GanttLayout> layout, double makespanBound);
    /// Nothing while the chart is empty.
    std::optional<GanttView> view() const;
    const std::shared_ptr<const GanttLayout>& sharedLayout() const { return m_layout; }
    /// Marked by a line, unless it lies far beyond the schedule. With leases, the legend then names it.
    void setDeadline(double deadline);
    /// The height that the axis and the legend take below the bars.
    int footerHeight();
    void setTier(const Tier& tier);
    /// One flag for each task; the others fade. Empty fades none.
    void setHighlighted(std::vector<char> tasks);
    /// Fades all other tasks, and draws arrows from each of these to the next.
    void setChain(std::vector<int> chain);
    /// Both are of the current schedule, and go with it.
    void setGhosts(std::vector<Ghost> ghosts);
    /// The kinds that the legend lists, which stay while the ghosts come and go.
    void explainGhosts(std::set<Ghost::Kind> kinds);
    ReportTable table() const override { return tableLater()(); }
    std::function<ReportTable()> tableLater() const override;
    QStringList legendNames() const override;

    /// Nothing, or one that the tasks lack, leaves the choice to the chart.
    void setColourBy(std::optional<ColourBy> colourBy);
    void setTransfersShown(bool shown);
    /// Brings the task into view.
    void setSelectedTask(int task);
    int selectedTask() const { return m_selectedTask; }
    void setCursorTime(std::optional<double> time);

    void fit();
    void showTime(const QCPRange& range);
    /// Takes up the slack that a shrinking schedule has left, unless the user has zoomed.
    void keepFitted();
    /// A factor below 1 zooms in.
    void zoomTime(double factor);

signals:
    /// kNone if the user clicked beside the bars.
    void taskChosen(int task);
    void cursorMoved(double time);
    void timeShown(const QCPRange& range);

protected:
    void restyle() override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Click, Pan, Scrub };

    void addPainting(const QString& layer, bool clipped, std::function<void(QPainter&, const GanttView&)> paint);
    void paintLimits(QPainter& painter, const GanttView& view) const;
    void explain();
    QCPRange wholeTime() const;
    QCPRange wholeHeight() const;
    void showHeight(const QCPRange& range);
    void zoomHeight(double factor, double pixel);
    void pan(const QPointF& pixels);
    int neighbour(int along, int across) const;

    std::shared_ptr<const GanttLayout> m_layout;
    GanttLegend* m_legend;
    double m_makespanBound = 0;
    double m_deadline = kAbsent;
    Tier m_tier;
    std::vector<char> m_highlighted;
    std::vector<int> m_chain;
    std::vector<Ghost> m_ghosts;
    std::set<Ghost::Kind> m_ghostKinds;
    std::optional<ColourBy> m_colourBy;
    bool m_transfersShown = true;
    int m_selectedTask = kNone;
    std::optional<double> m_cursorTime;
    int m_headerWidth = 0;
    bool m_timeFitted = true;
    bool m_heightFitted = true;
    Gesture m_gesture = Gesture::None;
    QPointF m_lastPoint;
};

} // namespace cloudloom
