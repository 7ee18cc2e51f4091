#pragma once

#include "ui/editors/canvas/diagram.h"

namespace cloudloom {

constexpr QSizeF kTaskSize(120, 48);

/// Whether the workload is small enough to be shown as nodes.
bool isDrawable(const Scenario& scenario);
/// False also for a long list of tasks without edges.
bool readsBestAsGraph(const Scenario& scenario);

/// Shape i is task i. Tasks without a position are laid out, below those that have one.
Diagram workflowDiagram(const Scenario& scenario);

} // namespace cloudloom
