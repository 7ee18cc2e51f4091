#pragma once

#include "engine/analysis/result_charts.h"
#include "ui/charts/chart.h"

namespace cloudloom {

/// The series of a ResultChart, ready to draw. It may be made on any thread.
struct ChartData {
    ChartData(const ResultChart& chart, std::shared_ptr<const Problem> problem, const Schedule& schedule);

    const ResultChart* chart;
    std::shared_ptr<const Problem> problem;
    /// With their places in the chart's list, which decide the colours. Those that are all 0 are left out.
    /// Stacked ones have the same times.
    std::vector<std::pair<int, Series>> series;
    /// Those that a chart per VM has a value for: all but the VMs of types that only another schedule of the run
    /// leased.
    std::vector<int> vms;
    /// Above 0 if the values are means over spans of this length.
    double averagedSeconds = 0;
};

/// Draws any ResultChart: steps over time, or stacked bars per VM.
class SeriesChart : public Chart {
    Q_OBJECT

public:
    explicit SeriesChart(QWidget* parent = nullptr);

    /// Nothing empties the chart.
    void setData(std::optional<ChartData> data);
    void setCursorTime(std::optional<double> time);
    ReportTable table() const override;

protected:
    void restyle() override;
    bool event(QEvent* event) override;

private:
    void plot();
    void makeStepAxis(const QString& remark = {});
    double plotSteps();
    double plotStack();
    double plotBars();
    QString tipAt(double key) const;

    std::optional<ChartData> m_data;
    QCPItemStraightLine* m_cursor;
};

} // namespace cloudloom
