#pragma once

#include "model/formats/output_file.h"
#include "model/scenario/scenario.h"

namespace cloudloom {

struct Export {
    std::string text;
    /// What the format could not hold.
    Names warnings;
};

/// Writes a scenario, or its workload, as a file.
struct Exporter {
    /// The file's ending, without the dot.
    std::string id;
    Text name;
    Export (*write)(const Scenario& scenario);
    FileContent content = FileContent::Other;
};

/// The first writes the whole scenario.
const std::vector<Exporter>& exporters();
/// By the path's ending. Any ending that no other exporter has gives a scenario.
const Exporter& exporterFor(std::string_view path);

} // namespace cloudloom
