#pragma once

#include "engine/statistics/statistics.h"
#include "model/formats/report_table.h"

namespace cloudloom {

struct StatisticsTable {
    /// For a file's name.
    const char* id;
    Text title;
    ReportTable (*plain)(const Statistics&);
    /// It has no rows without Statistics::overall.
    bool acrossScenarios = false;
    WorkScope scope = WorkScope::Both;

    /// With the runs' caveats in the caption, and who knows the future in the note.
    ReportTable make(const Statistics& statistics) const;
};

/// Which algorithms know the future, and which do not. Empty if that is not known.
std::string foresightNote(const Samples& samples);

/// The first is the one for a paper: a mean for each scenario and algorithm, the best in bold, significance marked.
const std::vector<StatisticsTable>& statisticsTables();

} // namespace cloudloom
