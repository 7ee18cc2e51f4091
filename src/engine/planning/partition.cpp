#include "engine/planning/partition.h"

#include "model/base/text.h"

#include <algorithm>
#include <array>
#include <metis.h>
#include <mutex>
#include <numeric>

namespace cloudloom {
namespace {

/// Recursive bisection. METIS has its own, but that prints to standard output when a half comes out empty.
class Bisector {
public:
    Bisector(const TaskGraph& graph, std::span<const double> weights, const Progress& progress)
        : m_graph(graph), m_weights(weights), m_progress(progress), m_parts(weights.size()), m_local(weights.size())
    {
        for (const Dependency& edge : graph.edges())
            m_data += edge.size;
    }

    /// The tasks are all those of part `first`, and the shares are of the parts from there on.
    void split(const std::vector<int>& tasks, int first, std::span<const double> shares)
    {
        shares = shares.first(std::min(shares.size(), tasks.size()));
        if (shares.size() < 2)
            return;
        if (m_progress.cancelled())
            throw Cancelled();
        const int half = static_cast<int>(shares.size() / 2);
        const std::vector<idx_t> sides = bisect(tasks, std::accumulate(shares.begin(), shares.begin() + half, 0.0) /
                                                           std::accumulate(shares.begin(), shares.end(), 0.0));
        std::array<std::vector<int>, 2> halves;
        for (std::size_t i = 0; i < tasks.size(); ++i) {
            halves[sides[i]].push_back(tasks[i]);
            m_parts[tasks[i]] = first + sides[i] * half;
        }
        split(halves[0], first, shares.first(half));
        split(halves[1], first + half, shares.subspan(half));
    }

    const std::vector<int>& parts() const { return m_parts; }

private:
    /// METIS counts in 32 bits.
    static idx_t scaled(double value, double total)
    {
        return 1 + static_cast<idx_t>(total > 0 ? value / total * 1e8 : 0);
    }

    std::vector<idx_t> bisect(const std::vector<int>& tasks, double firstShare)
    {
        auto count = static_cast<idx_t>(tasks.size());
        double total = 0;
        for (idx_t i = 0; i < count; ++i) {
            m_local[tasks[i]] = i;
            total += m_weights[tasks[i]];
        }
        std::vector<idx_t> starts{0};
        std::vector<idx_t> neighbours;
        std::vector<idx_t> edgeWeights;
        std::vector<idx_t> taskWeights;
        for (const int task : tasks) {
            for (const auto edges : {m_graph.incoming(task), m_graph.outgoing(task)}) {
                for (const Dependency& edge : edges) {
                    if (edge.size > 0 && m_parts[edge.parent] == m_parts[edge.child]) {
                        neighbours.push_back(m_local[edge.parent == task ? edge.child : edge.parent]);
                        edgeWeights.push_back(scaled(edge.size, m_data));
                    }
                }
            }
            starts.push_back(static_cast<idx_t>(neighbours.size()));
            taskWeights.push_back(scaled(m_weights[task], total));
        }
        const auto share = static_cast<real_t>(std::clamp(firstShare, 1e-4, 1 - 1e-4));
        std::array<real_t, 2> targets{share, 1 - share};
        std::array<idx_t, METIS_NOPTIONS> options{};
        METIS_SetDefaultOptions(options.data());
        options[METIS_OPTION_SEED] = 1;
        // Balance within 3%, and the best of four tries.
        options[METIS_OPTION_UFACTOR] = 30;
        options[METIS_OPTION_NCUTS] = 4;
        idx_t constraints = 1;
        idx_t parts = 2;
        idx_t cut = 0;
        std::vector<idx_t> sides(tasks.size());
        // METIS draws from the C library's one random generator.
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        if (METIS_PartGraphRecursive(&count, &constraints, starts.data(), neighbours.data(), taskWeights.data(),
                                     nullptr, edgeWeights.data(), &parts, targets.data(), nullptr, options.data(), &cut,
                                     sides.data()) != METIS_OK)
            throw std::runtime_error(Text::tr("METIS could not split the task graph."));
        return sides;
    }

    const TaskGraph& m_graph;
    std::span<const double> m_weights;
    const Progress& m_progress;
    double m_data = 0;
    std::vector<int> m_parts;
    std::vector<idx_t> m_local;
};

} // namespace

std::vector<int> partitionGraph(const TaskGraph& graph, std::span<const double> weights, std::span<const double> shares,
                                const Progress& progress)
{
    std::vector<int> tasks(weights.size());
    std::iota(tasks.begin(), tasks.end(), 0);
    Bisector bisector(graph, weights, progress);
    bisector.split(tasks, 0, shares);
    return bisector.parts();
}

} // namespace cloudloom
