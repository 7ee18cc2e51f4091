#pragma once

#include "ui/charts/chart_stack.h"
#include "ui/compare/run_field.h"

namespace cloudloom {

class HostChart;

/// The hosts of a field of runs on services, on one time axis and with one zoom. It is empty for tasks.
class HostStack : public ChartStack {
    Q_OBJECT

public:
    explicit HostStack(RunField& field, QWidget* parent = nullptr);

    void fit();
    void reword() override { showHeadings(); }
    int wantedHeight(int lineHeight) const override;

protected:
    int footerHeight() const override;

private:
    struct Tier {
        HostChart* chart = nullptr;
        std::unique_ptr<Job> job;
        /// What the chart shows, or is being laid out for it.
        std::shared_ptr<const Schedule> source;
    };

    void addTier();
    void arrange();
    void follow();
    void showHeadings();

    RunField& m_field;
    std::vector<Tier> m_tiers;
};

} // namespace cloudloom
