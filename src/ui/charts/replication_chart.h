#pragma once

#include "model/result/result.h"
#include "ui/charts/chart.h"

#include <QPen>

namespace cloudloom {

/// A histogram of the makespan or the cost over a run's replications, with its deadline or its budget.
class ReplicationChart : public Chart {
    Q_OBJECT

public:
    enum Figure { Makespan, Cost };

    explicit ReplicationChart(QWidget* parent = nullptr);

    void setDraws(std::span<const DrawFigures> draws, const RunSettings& settings, Figure figure);
    /// A row for each replication.
    ReportTable table() const override;

protected:
    void restyle() override;

private:
    /// The deadline or the budget.
    double limit() const { return m_figure == Makespan ? m_settings.deadline : m_settings.budget; }
    void addBars(const QColor& colour, bool missed);
    void addLine(const QString& name, const QPen& pen, double at);

    std::vector<DrawFigures> m_draws;
    RunSettings m_settings;
    Figure m_figure = Makespan;
    /// Bin i holds the values above m_start + i * m_width, up to the next such edge. The limit is one of the edges.
    std::vector<double> m_counts;
    double m_start = 0;
    double m_width = 1;
    double m_mean = 0;
    double m_p95 = 0;
    double m_kept = 0;
};

} // namespace cloudloom
