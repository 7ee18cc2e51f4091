#pragma once

#include "ui/runs/playback.h"

#include <QWidget>

namespace cloudloom {

class CostCurvePanel;

/// The Schedule workspace: all that there is to see of the shown run.
QWidget* makeSchedulePage(Document& document, ShownRun& run, Playback& playback, CostCurvePanel* costCurve);

} // namespace cloudloom
