#pragma once

#include "engine/watch/journal.h"
#include "ui/gantt/lane_chart.h"

#include <QPainter>

class QMenu;

namespace cloudloom {

/// A schedule as bars on lanes, with zoom, pan, tooltips, a selected task and a time cursor.
class GanttChart : public LaneChart {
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
    void setTier(const Tier& tier);
    /// One flag for each task; the others fade. Empty fades none.
    void setHighlighted(std::vector<char> tasks);
    /// Fades all other tasks, and draws arrows from each of these to the next.
    void setChain(std::vector<int> chain);
    /// Both are of the current schedule, and go with it.
    void setGhosts(std::vector<Ghost> ghosts);
    /// It too goes with the current schedule. Null takes it away.
    void setPlan(std::shared_ptr<const PlannedSchedule> plan);
    /// The kinds that the legend lists, which stay while the ghosts come and go.
    void explainGhosts(std::set<Ghost::Kind> kinds);
    ReportTable table() const override { return tableLater()(); }
    std::function<ReportTable()> tableLater() const override;

    /// Nothing, or one that the tasks lack, leaves the choice to the chart.
    void setColourBy(std::optional<ColourBy> colourBy);
    void setTransfersShown(bool shown);
    /// Brings the task into view.
    void setSelectedTask(int task);
    int selectedTask() const { return m_selectedTask; }

signals:
    /// kNone if the user clicked beside the bars.
    void taskChosen(int task);
    /// Its context menu is about to open, for this point, which is null if a key opened it. Entries may be added.
    void menuOpening(QMenu* menu, const QPoint& point);

protected:
    void restyle() override;
    bool hasLanes() const override { return m_layout != nullptr; }
    QCPRange wholeTime() const override;
    double lanesHeight() const override { return m_layout->height(); }
    double leastHeight() const override;
    std::optional<double> timeOfInterest() const override;
    QString tipFor(const QPoint& point) const override;
    void chooseAt(const QPointF& point) override;
    void chooseNeighbour(int along, int across) override { emit taskChosen(neighbour(along, across)); }
    void chooseNothing() override { emit taskChosen(kNone); }
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void addPainting(const QString& layer, bool clipped, std::function<void(QPainter&, const GanttView&)> paint);
    void paintLimits(QPainter& painter, const GanttView& view) const;
    void explain();
    int neighbour(int along, int across) const;

    std::shared_ptr<const GanttLayout> m_layout;
    std::shared_ptr<const PlannedSchedule> m_plan;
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
    int m_headerWidth = 0;
};

} // namespace cloudloom
