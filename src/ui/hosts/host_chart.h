#pragma once

#include "ui/gantt/lane_chart.h"
#include "ui/hosts/host_painter.h"

#include <QPainter>

namespace cloudloom {

/// For services what the Gantt chart is for tasks: hosts against time, coloured by their load.
class HostChart : public LaneChart {
    Q_OBJECT

public:
    /// A chart's place among several on one time axis.
    struct Tier {
        Heading heading;
        /// Only the last has the labels of the axis, and the legend.
        bool last = true;
        int count = 1;
    };

    explicit HostChart(QWidget* parent = nullptr);

    /// Null empties the chart. A zoomed time stays while the runs are equally long.
    void setTimeline(std::shared_ptr<const HostTimeline> timeline);
    const std::shared_ptr<const HostTimeline>& timeline() const { return m_timeline; }
    /// Nothing while the chart is empty.
    std::optional<HostView> view() const;
    void setTier(const Tier& tier);
    /// Both are of the current timeline, and go with it. kNone takes the mark away.
    void setFollowedVm(int vm);
    void setSelectedHost(int host);
    int selectedHost() const { return m_selectedHost; }

    ReportTable table() const override { return tableLater()(); }
    std::function<ReportTable()> tableLater() const override;

signals:
    /// The user has selected it, or kNone.
    void hostChosen(int host);
    /// By Esc.
    void dismissed();

protected:
    void restyle() override;
    bool hasLanes() const override { return m_timeline != nullptr; }
    QCPRange wholeTime() const override { return {0, m_timeline ? m_timeline->duration() : 1}; }
    double lanesHeight() const override { return m_timeline->height(); }
    double leastHeight() const override { return 4 * m_timeline->lanes().back().height; }
    std::optional<double> timeOfInterest() const override { return cursorTime(); }
    QString tipFor(const QPoint& point) const override;
    void chooseAt(const QPointF& point) override;
    void chooseNeighbour(int along, int across) override;
    void chooseNothing() override;

private:
    void addPainting(const QString& layer, bool clipped, std::function<void(QPainter&, const HostView&)> paint);
    void paintMarks(QPainter& painter, const HostView& view) const;
    void explain();
    void explainMarks();
    /// The lane and the time that the user means. A short overload counts wherever its mark is.
    std::pair<const HostLane*, double> pointedAt(const QPointF& point) const;
    void choose(int host);

    std::shared_ptr<const HostTimeline> m_timeline;
    Tier m_tier;
    int m_followedVm = kNone;
    int m_selectedHost = kNone;
    int m_headerWidth = 0;
};

} // namespace cloudloom
