#pragma once

#include "model/editing/demand_profile.h"
#include "ui/charts/chart.h"

namespace cloudloom {

/// What services demand together over time, under their full size and the capacity of the hosts.
class DemandChart : public Chart {
    Q_OBJECT

public:
    explicit DemandChart(QWidget* parent = nullptr);
    void setProfile(const DemandProfile& profile);

protected:
    void restyle() override;

private:
    QCPGraph* m_demand;
    QCPGraph* m_capacity;
    /// Drawn last, so that its dashes show where it equals the capacity.
    QCPGraph* m_fullSize;
};

/// Its counts and means, in one line.
QString demandText(const DemandProfile& profile);

} // namespace cloudloom
