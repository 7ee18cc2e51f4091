#pragma once

#include "ui/charts/chart.h"
#include "ui/steps/replay.h"

#include <QPainter>

namespace cloudloom {

/// One generation: a row for each member, best first, and in it each task in the colour of its VM.
class GeneChart : public Chart {
    Q_OBJECT

public:
    explicit GeneChart(QWidget* parent = nullptr);

    void setGeneration(std::shared_ptr<const Problem> problem, Generation generation, Unit unit);
    ReportTable table() const override;

protected:
    void restyle() override;
    bool event(QEvent* event) override;

private:
    void paintGenes(QPainter& painter) const;

    std::shared_ptr<const Problem> m_problem;
    Generation m_generation{};
    Unit m_unit = Unit::Plain;
};

/// Lines over the generations, with a cursor that a click moves.
class GenerationChart : public Chart {
    Q_OBJECT

public:
    enum Kind { Diversity, Values };

    explicit GenerationChart(Kind kind, QWidget* parent = nullptr);

    void setReplay(const Replay& replay);
    void setCursorAt(std::int64_t generation);

signals:
    void generationChosen(double number);

protected:
    void restyle() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Kind m_kind;
    std::string m_objective = "makespan";
    QCPItemStraightLine* m_cursor;
};

} // namespace cloudloom
