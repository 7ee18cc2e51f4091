#pragma once

#include "ui/charts/chart.h"
#include "ui/hosts/rack_layout.h"

#include <QPainter>

namespace cloudloom {

class GanttLegend;

/// The hosts at one time as racks, with their VMs sized by demand, and the migrations of that step.
class RackChart : public Chart {
    Q_OBJECT

public:
    explicit RackChart(QWidget* parent = nullptr);

    /// Null empties the chart.
    void setTimeline(std::shared_ptr<const HostTimeline> timeline);
    /// Nothing stands for the end of the run.
    void setTime(std::optional<double> time);
    /// Both are of the current timeline, and go with it. kNone takes the mark away.
    void setFollowedVm(int vm);
    void setSelectedHost(int host);
    /// For the chart's present size. It needs a timeline.
    RackLayout racks() const;
    /// How many hosts are on and overloaded, and how many VMs are migrating.
    static QStringList summaryOf(const RackLayout& racks);

    ReportTable table() const override;
    QStringList legendNames() const override;

signals:
    /// kNone if the user clicked beside the VMs.
    void vmChosen(int vm);
    void hostChosen(int host);

protected:
    void restyle() override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double time() const { return m_timeline->within(m_time); }
    void explain();
    void paintAll(QPainter& painter) const;
    void paintRack(QPainter& painter, const RackLayout& racks, const RackLayout::Rack& rack) const;
    void paintChoice(QPainter& painter, const RackLayout& racks) const;
    int neighbour(int along, int up) const;

    std::shared_ptr<const HostTimeline> m_timeline;
    GanttLegend* m_legend;
    std::optional<double> m_time;
    int m_followedVm = kNone;
    int m_selectedHost = kNone;
};

} // namespace cloudloom
