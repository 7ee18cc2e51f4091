#include "model/editing/layered_layout.h"

#include <array>
#include <cstdlib>
#include <numeric>
#include <ranges>

namespace cloudloom {
namespace {

enum LayerSide { Left, Right };

/// The graph cut into layers. A long edge passes each layer on its way as a bend: a node after the tasks.
class LayeredGraph {
public:
    explicit LayeredGraph(const TaskGraph& graph) : m_tasks(graph.taskCount()), m_nodes(m_tasks)
    {
        assignLayers(graph);
        connect(graph);
    }

    /// Sorts each layer by the mean place of its neighbours, sweeping to and fro, and keeps the best order met.
    void reduceCrossings()
    {
        constexpr int sweeps = 16;
        std::vector<int> fileOrder(m_tasks);
        std::iota(fileOrder.begin(), fileOrder.end(), 0);
        // Sweeps cannot unfold a chain that was begun in its middle, so the second try begins at the loose ends.
        std::vector<int> endsFirst = fileOrder;
        std::ranges::stable_sort(endsFirst, {}, [this](int task) { return degree(task); });
        std::vector<std::vector<int>> best;
        std::int64_t fewest = std::numeric_limits<std::int64_t>::max();
        for (const std::vector<int>& starts : {fileOrder, endsFirst}) {
            fillLayers(starts);
            for (int sweep = 0; sweep < sweeps && fewest > 0; ++sweep) {
                if (const std::int64_t count = crossings(); count < fewest) {
                    fewest = count;
                    best = m_layers;
                }
                forEachLayer(sweep, [this](std::vector<int>& layer, LayerSide side) {
                    for (const int node : layer)
                        m_nodes[node].wish = meanOfNeighbours(node, side);
                    std::ranges::stable_sort(layer, {}, [this](int node) { return m_nodes[node].wish; });
                    numberInOrder(layer);
                });
            }
        }
        m_layers = std::move(best);
    }

    /// Moves each node towards its neighbours, in rows.
    void straighten()
    {
        constexpr int sweeps = 9;
        for (const std::vector<int>& layer : m_layers) {
            for (const int node : layer)
                m_nodes[node].wish = 0;
            settle(layer);
        }
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            forEachLayer(sweep, [this](const std::vector<int>& layer, LayerSide side) {
                for (const int node : layer)
                    m_nodes[node].wish = meanOfNeighbours(node, side);
                settle(layer);
            });
        }
    }

    std::vector<Position> positions(LayoutSpacing spacing) const
    {
        std::vector<Position> positions(m_tasks);
        double top = kInfinity;
        for (const std::vector<int>& layer : m_layers)
            top = std::min(top, layer.empty() ? top : m_nodes[layer.front()].y);
        double x = 0;
        double bottom = 0;
        for (const std::vector<int>& layer : m_layers) {
            double steepest = 0;
            for (const int node : layer) {
                const double y = (m_nodes[node].y - top) * spacing.row;
                bottom = std::max(bottom, y + 1.5 * spacing.row);
                if (node < m_tasks)
                    positions[node] = {x, y};
                for (const int next : m_nodes[node].neighbours[Right])
                    steepest = std::max(steepest, std::abs(m_nodes[next].y - m_nodes[node].y));
            }
            // Edges that climb far need room to be told apart.
            x += spacing.column + 0.5 * std::max(steepest - 4, 0.0) * spacing.row;
        }
        std::vector<int> alone;
        for (int task = 0; task < m_tasks; ++task) {
            if (isAlone(task))
                alone.push_back(task);
        }
        const int columns = static_cast<int>(std::ceil(std::sqrt(0.6 * static_cast<double>(alone.size()))));
        for (int i = 0; i < std::ssize(alone); ++i) {
            const auto [row, column] = std::div(i, columns);
            positions[alone[i]] = {column * spacing.column, bottom + row * spacing.row};
        }
        return positions;
    }

private:
    struct Node {
        int layer = 0;
        /// First its place in the layer, later its height in rows.
        double y = 0;
        double wish = 0;
        std::array<std::vector<int>, 2> neighbours;
    };

    std::size_t degree(int node) const
    {
        return m_nodes[node].neighbours[Left].size() + m_nodes[node].neighbours[Right].size();
    }
    bool isAlone(int node) const { return degree(node) == 0; }

    void assignLayers(const TaskGraph& graph)
    {
        std::vector<int> order = graph.topologicalOrder();
        std::vector<bool> ordered(m_tasks);
        for (const int task : order)
            ordered[task] = true;
        for (int task = 0; task < m_tasks; ++task) {
            if (!ordered[task])
                order.push_back(task);
        }
        std::vector<bool> placed(m_tasks);
        for (const int task : order) {
            for (const Dependency& edge : graph.incoming(task)) {
                if (placed[edge.parent])
                    m_nodes[task].layer = std::max(m_nodes[task].layer, m_nodes[edge.parent].layer + 1);
            }
            placed[task] = true;
        }
        // A task with more children than parents shortens more edges than it stretches by moving up to them.
        for (const int task : order | std::views::reverse) {
            if (graph.outgoing(task).size() <= graph.incoming(task).size())
                continue;
            int nearest = m_tasks;
            for (const Dependency& edge : graph.outgoing(task))
                nearest = std::min(nearest, m_nodes[edge.child].layer);
            m_nodes[task].layer = std::max(m_nodes[task].layer, nearest - 1);
        }
    }

    void connect(const TaskGraph& graph)
    {
        constexpr std::size_t mostBends = 100'000;
        const auto join = [this](int left, int right) {
            m_nodes[left].neighbours[Right].push_back(right);
            m_nodes[right].neighbours[Left].push_back(left);
        };
        for (const Dependency& edge : graph.edges()) {
            const int span = m_nodes[edge.child].layer - m_nodes[edge.parent].layer;
            if (span < 1 || (span > 1 && m_nodes.size() > m_tasks + mostBends))
                continue;
            int last = edge.parent;
            for (int step = 1; step < span; ++step) {
                const int bend = static_cast<int>(m_nodes.size());
                m_nodes.push_back({m_nodes[last].layer + 1});
                join(std::exchange(last, bend), bend);
            }
            join(last, edge.child);
        }
    }

    /// Depth first, so that a tree, and each separate part of a graph, starts without crossings.
    void fillLayers(const std::vector<int>& starts)
    {
        m_layers.clear();
        std::vector<bool> seen(m_nodes.size());
        for (const int start : starts) {
            for (std::vector<int> open{start}; !open.empty();) {
                const int node = open.back();
                open.pop_back();
                if (seen[node] || isAlone(node))
                    continue;
                seen[node] = true;
                m_layers.resize(std::max<std::size_t>(m_layers.size(), m_nodes[node].layer + 1));
                m_layers[m_nodes[node].layer].push_back(node);
                for (const std::vector<int>& neighbours : m_nodes[node].neighbours)
                    open.insert(open.end(), neighbours.rbegin(), neighbours.rend());
            }
        }
        for (const std::vector<int>& layer : m_layers)
            numberInOrder(layer);
    }

    void numberInOrder(const std::vector<int>& layer)
    {
        for (int place = 0; place < std::ssize(layer); ++place)
            m_nodes[layer[place]].y = place;
    }

    /// Even sweeps go rightwards, and look at the layer on the left.
    void forEachLayer(int sweep, const auto& visit)
    {
        const LayerSide side = sweep % 2 == 0 ? Left : Right;
        for (std::size_t step = 1; step < m_layers.size(); ++step)
            visit(m_layers[side == Left ? step : m_layers.size() - 1 - step], side);
    }

    double meanOfNeighbours(int node, LayerSide side) const
    {
        const std::vector<int>& neighbours = m_nodes[node].neighbours[side];
        double sum = 0;
        for (const int neighbour : neighbours)
            sum += m_nodes[neighbour].y;
        return neighbours.empty() ? m_nodes[node].y : sum / static_cast<double>(neighbours.size());
    }

    /// Counts inversions with a Fenwick tree (Barth, Jünger and Mutzel 2002).
    std::int64_t crossings() const
    {
        std::int64_t total = 0;
        for (std::size_t layer = 1; layer < m_layers.size(); ++layer) {
            const int size = static_cast<int>(m_layers[layer].size());
            std::vector<int> tree(size + 1);
            const auto fromBottom = [&](int node) { return size - static_cast<int>(m_nodes[node].y); };
            for (const int node : m_layers[layer - 1]) {
                for (const int next : m_nodes[node].neighbours[Right]) {
                    for (int at = fromBottom(next) - 1; at > 0; at -= at & -at)
                        total += tree[at];
                }
                for (const int next : m_nodes[node].neighbours[Right]) {
                    for (int at = fromBottom(next); at <= size; at += at & -at)
                        ++tree[at];
                }
            }
        }
        return total;
    }

    /// The heights nearest to the wishes that keep the order and the distances: nodes that would collide move as a
    /// block.
    void settle(const std::vector<int>& layer)
    {
        struct Block {
            double sum;
            int size;
            double mean() const { return sum / size; }
        };
        std::vector<Block> blocks;
        std::vector<double> offsets(layer.size());
        for (std::size_t i = 0; i < layer.size(); ++i) {
            const bool twoBends = i > 0 && layer[i] >= m_tasks && layer[i - 1] >= m_tasks;
            offsets[i] = i == 0 ? 0 : offsets[i - 1] + (twoBends ? 0.1 : 1);
            Block block{m_nodes[layer[i]].wish - offsets[i], 1};
            for (; !blocks.empty() && blocks.back().mean() > block.mean(); blocks.pop_back())
                block = {block.sum + blocks.back().sum, block.size + blocks.back().size};
            blocks.push_back(block);
        }
        std::size_t i = 0;
        for (const Block& block : blocks) {
            for (int member = 0; member < block.size; ++member, ++i)
                m_nodes[layer[i]].y = block.mean() + offsets[i];
        }
    }

    int m_tasks;
    std::vector<Node> m_nodes;
    std::vector<std::vector<int>> m_layers;
};

} // namespace

std::vector<Position> layeredLayout(const TaskGraph& graph, LayoutSpacing spacing)
{
    LayeredGraph layered(graph);
    layered.reduceCrossings();
    layered.straighten();
    return layered.positions(spacing);
}

} // namespace cloudloom
