#pragma once

#include "engine/analysis/metrics.h"

#include <QString>

namespace cloudloom {

/// A value of the run's objective, with its unit.
QString valueText(const RunSettings& settings, double value);
Unit objectiveUnit(const RunSettings& settings);
bool objectiveIsSum(const RunSettings& settings);
QString objectiveTitle(const RunSettings& settings);
/// The objective, the seed, the limits and the parameters, one a line.
QString settingsText(const RunSettings& settings);
/// How far the value is from the best possible, in words.
QString gapText(const Result& result, double value);

} // namespace cloudloom
