#include "model/formats/timed_graph.h"

#include "model/scenario/name_index.h"
#include "model/scenario/presets.h"

#include <unordered_map>

namespace cloudloom {

void mergeRepeatedEdges(Import& imported)
{
    std::vector<Edge>& edges = imported.scenario.edges;
    const NameIndex names(imported.scenario.tasks);
    std::unordered_map<std::uint64_t, std::size_t> positions;
    std::vector<Edge> merged;
    for (Edge& edge : edges) {
        const auto ends = static_cast<std::uint64_t>(names.find(edge.from).value().entry) << 32U |
                          static_cast<std::uint64_t>(names.find(edge.to).value().entry);
        if (const auto [first, fresh] = positions.try_emplace(ends, merged.size()); fresh)
            merged.push_back(std::move(edge));
        else
            merged[first->second].size = std::max(merged[first->second].size, edge.size);
    }
    imported.warnOf(std::ssize(edges) - std::ssize(merged),
                    Text::tr("Repeats of an edge, which counts once with its largest size: %1."));
    edges = std::move(merged);
}

void sizeEdgesByTime(Import& imported)
{
    const double bandwidth = defaultPlatform().vms.front().bandwidth;
    bool any = false;
    for (Edge& edge : imported.scenario.edges) {
        edge.size *= bandwidth;
        any |= edge.size > 0;
    }
    if (any) {
        imported.warnings.push_back(
            Text::tr("The costs of edges are times. They became the sizes that take so many seconds at %1 MB/s.")
                .arg(bandwidth));
    }
}

} // namespace cloudloom
