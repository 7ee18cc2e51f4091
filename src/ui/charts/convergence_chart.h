#pragma once

#include "model/result/result.h"
#include "ui/charts/chart.h"

namespace cloudloom {

/// The best and the mean value of a search against its evaluations, over the lower bound.
class ConvergenceChart : public Chart {
    Q_OBJECT

public:
    explicit ConvergenceChart(QWidget* parent = nullptr);

    /// Null empties the chart.
    void setResult(const Result* result);

protected:
    void restyle() override;

private:
    /// Only what names the bound, in any language.
    Result m_bounded;
    QCPGraph* m_bound;
    QCPGraph* m_mean;
    QCPGraph* m_best;
    std::string m_objective = "makespan";
};

} // namespace cloudloom
