#pragma once

#include "model/result/result.h"
#include "ui/charts/chart.h"

namespace cloudloom {

/// The best values of several searches against their evaluations. A method that does not search is a level line.
class CurvesChart : public Chart {
    Q_OBJECT

public:
    explicit CurvesChart(QWidget* parent = nullptr);

    void setRuns(const std::vector<const Result*>& runs, const QStringList& titles);

protected:
    void restyle() override;

private:
    QCPGraph* m_bound = nullptr;
};

} // namespace cloudloom
