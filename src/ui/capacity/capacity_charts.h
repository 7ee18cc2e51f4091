#pragma once

#include "engine/capacity/heuristic.h"
#include "ui/capacity/plan_draft.h"
#include "ui/charts/chart.h"

#include <QPen>

namespace cloudloom {

/// A chart of a plan, which is plotted when it is next seen.
class PlanChart : public Chart {
    Q_OBJECT

public:
    PlanChart(PlanDraft& draft, const char* name, const QString& title);

protected:
    /// The plan has no fault.
    virtual void plot() = 0;
    void invalidate();
    void restyle() override;
    void showEvent(QShowEvent* event) override;

    /// The classes that have a colour of their own.
    int classesShown() const;
    /// An empty name keeps it out of the legend.
    QCPGraph* addLine(const QPen& pen, const QString& name);
    QCPGraph* addPoints(const QCPScatterStyle& style, const QString& name);
    void addMark(const QPointF& at, const QColor& colour, const QString& label);
    /// It goes when the chart is plotted again.
    void own(QCPAbstractItem* item) { m_items << item; }
    /// Empty where the legend would overflow.
    QString classEntry(int index, const QString& pattern) const;

    const PlanDraft& draft() const { return m_draft; }

private:
    PlanDraft& m_draft;
    QList<QCPAbstractItem*> m_items;
    bool m_stale = true;
};

/// The share of requests answered within each time, by the formula and, once there is one, by a simulation.
class ResponseChart : public PlanChart {
    Q_OBJECT

public:
    explicit ResponseChart(PlanDraft& draft);

    /// It must be of the draft's plan.
    void setMeasured(std::optional<SimulatedPool> pool);

private:
    void plot() override;
    void addFormula(double rate, int servers, const QPen& pen, const QString& name);

    std::optional<SimulatedPool> m_measured;
};

/// The least servers for each SLA as the arrival rate grows.
class ServersChart : public PlanChart {
    Q_OBJECT

public:
    explicit ServersChart(PlanDraft& draft);

private:
    void plot() override;
};

/// For two classes, where sharing wins and where dedicated servers do, under the heuristic's lines.
class AllocationChart : public PlanChart {
    Q_OBJECT

public:
    explicit AllocationChart(PlanDraft& draft);

    void setReport(std::optional<HeuristicReport> report);
    ReportTable table() const override;

protected:
    bool event(QEvent* event) override;

private:
    void plot() override;
    void addMap();
    void addBoundary(std::optional<double> angle, Qt::PenStyle style, const QString& name);

    std::optional<HeuristicReport> m_report;
};

} // namespace cloudloom
