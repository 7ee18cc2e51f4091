#pragma once

#include "engine/comparison/comparison.h"
#include "ui/charts/chart_stack.h"
#include "ui/compare/run_field.h"
#include "ui/gantt/lane_painter.h"

namespace cloudloom {

class GanttChart;

/// The Gantt charts of a field of runs on one time axis, with one zoom and one selection.
class GanttStack : public ChartStack {
    Q_OBJECT

public:
    explicit GanttStack(RunField& field, QWidget* parent = nullptr);

    /// Fades the tasks that did not move from where the first run has them. Nothing fades none.
    void setHighlight(std::optional<Move> move);
    void fit();
    /// Of the first run that wins. Null while none does.
    QWidget* winnersChart() const;
    void reword() override { align(); }
    int wantedHeight(int lineHeight) const override;

protected:
    int footerHeight() const override;
    int leastHeight() const override;

private:
    struct Tier {
        GanttChart* chart = nullptr;
        std::unique_ptr<Job> job;
        /// What the chart shows, or is being laid out for it: its own schedule, and the first run's.
        std::pair<std::shared_ptr<const Schedule>, std::shared_ptr<const Schedule>> source;
        std::optional<std::int64_t> moved;
    };

    /// How many times the lowest lane fits into the highest chart. One with more than `most` counts as `instead`.
    double mostLanes(double most, double instead) const;
    void addTier();
    void arrange();
    void follow();
    void layOut(int index);
    void align();
    Heading headingOf(int index) const;

    RunField& m_field;
    std::vector<Tier> m_tiers;
    std::optional<Move> m_highlight;
};

} // namespace cloudloom
