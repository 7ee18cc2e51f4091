#pragma once

#include "engine/commands/output_json.h"
#include "engine/experiment/execution.h"
#include "engine/statistics/findings.h"

namespace cloudloom {

OutputJson statisticsJson(const Statistics& statistics, const Findings& findings);
OutputJson runCountsJson(const ExperimentStatus& status, const ExperimentResults& results);

} // namespace cloudloom
