#pragma once

#include "engine/experiment/experiment.h"

#include <functional>

class QWidget;

// Each opens a dialog and returns at once. `accepted` gets the entry as it was changed.

namespace cloudloom {

void editInput(QWidget* parent, const ExperimentInput& input, const std::function<void(ExperimentInput)>& accepted);
void editEntrant(QWidget* parent, const Experiment& experiment, const Entrant& entrant,
                 const std::function<void(Entrant)>& accepted);
void editImport(QWidget* parent, const Arguments& import, const std::function<void(Arguments)>& accepted);
/// A sweep without a setting is a new one.
void editSweep(QWidget* parent, const Experiment& experiment, const Sweep& sweep,
               const std::function<void(Sweep)>& accepted);

} // namespace cloudloom
