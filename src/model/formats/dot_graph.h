#pragma once

#include "model/formats/input_file.h"

namespace cloudloom {

/// The attributes that are read. Each is empty if it is not given.
struct DotAttributes {
    std::string size;
    std::string weight;
    std::string label;
};

struct DotNode : DotAttributes {
    std::string name;
    /// Where it is first named.
    std::int64_t line = 0;
};

struct DotEdge : DotAttributes {
    int from = 0;
    int to = 0;
};

struct DotGraph {
    /// In the order in which the file first names them.
    std::vector<DotNode> nodes;
    std::vector<DotEdge> edges;
};

/// Whether a graph, directed or not, starts near the top.
bool startsDotGraph(std::string_view text);

/// Throws InputError with the line.
DotGraph parseDot(const InputFile& file, Progress& progress);

} // namespace cloudloom
