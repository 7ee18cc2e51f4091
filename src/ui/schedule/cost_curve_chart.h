#pragma once

#include "model/result/result.h"
#include "ui/charts/chart.h"

namespace cloudloom {

/// What the chart keeps of one run.
struct CurvePoint {
    explicit CurvePoint(const Result& result);

    double deadline;
    double cost;
    double makespan;
    /// Absent if it is 0, or if no schedule can meet the deadline.
    double bound;
    bool met;
};

/// Cost against deadline, with the lower bound and the deadlines that were missed.
class CostCurveChart : public Chart {
    Q_OBJECT
public:
    explicit CostCurveChart(QWidget* parent = nullptr);

    /// By rising deadline. `span` has all the deadlines, also those still to come.
    void setPoints(const RunSettings& settings, std::vector<CurvePoint> points, const QCPRange& span);
    /// The point whose schedule is shown, or kNone.
    void setChosen(int index);
    ReportTable table() const override;

signals:
    void pointChosen(int index);

protected:
    void restyle() override;
    /// That of the steps between the deadlines.
    TimeUnit suitableUnit(const QCPRange& range) const override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// That of the nearest deadline, anywhere above or below it.
    int pointAt(const QPointF& pixel) const;

    RunSettings m_settings;
    std::vector<CurvePoint> m_points;
    QCPRange m_span;
    int m_chosen = kNone;
};

/// What the point costs, and what it costs more to finish a step sooner, and an hour sooner.
QString curvePointText(const std::vector<CurvePoint>& points, int index);

} // namespace cloudloom
