#pragma once

#include "model/scenario/scenario.h"
#include "ui/charts/chart.h"

namespace cloudloom {

/// Counts over bins that double, since widths and run times span many orders of magnitude.
struct Histogram {
    /// Bin i holds the values above 2^(i-1) and up to 2^i. Bin 0 holds all up to 1.
    std::vector<double> counts;

    void add(double value, int count);
};

struct WorkloadProfile {
    std::int64_t tasks = 0;
    /// From the first arrival to the last.
    double spanSeconds = 0;
    Histogram cores;
    /// At the reference speed.
    Histogram runSeconds;
};

WorkloadProfile profileOf(const Scenario& scenario);

class HistogramChart : public Chart {
    Q_OBJECT

public:
    enum Kind { Cores, RunTime };

    explicit HistogramChart(Kind kind, QWidget* parent = nullptr);
    void setProfile(const WorkloadProfile& profile);

protected:
    void restyle() override;

private:
    Kind m_kind;
    QCPBars* m_bars;
    int m_bins = 4;
};

} // namespace cloudloom
