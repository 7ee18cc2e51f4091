#pragma once

#include "engine/statistics/statistics.h"
#include "model/formats/report_table.h"

namespace cloudloom {

struct StatisticsTable {
    /// For a file's name.
    const char* id;
    Text title;
    ReportTable (*make)(const Statistics&);
    /// It has no rows without Statistics::overall.
    bool acrossScenarios = false;
};

/// The first is the one for a paper: a mean for each scenario and algorithm, the best in bold, significance marked.
const std::vector<StatisticsTable>& statisticsTables();

} // namespace cloudloom
