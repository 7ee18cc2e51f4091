#pragma once

#include "ui/editors/canvas/diagram_view.h"
#include "ui/steps/replay.h"

namespace cloudloom {

/// The workflow at one decision: the tasks that have a place, their ranks, and the path that gives the chosen one its
/// rank. Of a large workflow, only that task and its neighbours.
class StepGraph : public DiagramView {
    Q_OBJECT

public:
    explicit StepGraph(QWidget* parent = nullptr);

    void showStep(const Replay& replay, int step);
};

} // namespace cloudloom
