#pragma once

#include "engine/watch/monitor.h"
#include "ui/charts/chart.h"

namespace cloudloom {

/// A Pareto front on its first two objectives. A third shows in the points' sizes.
class FrontChart : public Chart {
    Q_OBJECT

public:
    explicit FrontChart(QWidget* parent = nullptr);

    /// `chosen` is the point whose schedule is shown, or kNone while the front still grows.
    void setFront(const LiveFront& front, int chosen);
    ReportTable table() const override;

signals:
    void pointChosen(int index);

protected:
    void restyle() override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void plot();
    int pointAt(const QPointF& pixel) const;

    LiveFront m_front;
    int m_chosen = kNone;
};

} // namespace cloudloom
