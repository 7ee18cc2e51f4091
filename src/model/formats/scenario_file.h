#pragma once

#include "model/formats/import.h"

namespace cloudloom {

constexpr const char* kScenarioFormatName = "cloudloom-scenario";
constexpr int kScenarioVersion = 1;

Format scenarioFormat();

/// Refuses what a Scenario cannot hold, such as an unknown key. Wrong values and references stay, for checkScenario.
Scenario readScenario(const InputFile& file, Progress& progress);
Scenario scenarioFromText(std::string text);

enum class WithLayout { No, Yes };

/// One object a line, with defaults left out. Equal scenarios give equal text.
std::string scenarioText(const Scenario& scenario, WithLayout withLayout = WithLayout::Yes);

} // namespace cloudloom
