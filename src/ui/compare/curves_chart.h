#pragma once

#include "model/result/result.h"
#include "ui/charts/chart.h"
#include "ui/compare/run_field.h"

namespace cloudloom {

/// The best values of several searches against their evaluations. A method that does not search is a level line.
class CurvesChart : public Chart {
    Q_OBJECT

public:
    explicit CurvesChart(const RunField& field, QWidget* parent = nullptr);

    void plot();

protected:
    void restyle() override;

private:
    const RunField& m_field;
};

} // namespace cloudloom
