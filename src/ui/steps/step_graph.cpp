#include "ui/steps/step_graph.h"

#include "model/editing/layered_layout.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"

#include <numeric>
#include <ranges>

namespace cloudloom {
namespace {

constexpr int kMostTasksInWhole = 24;
constexpr int kMostNeighbours = 5;
constexpr double kStepCardHeight = 40;

std::vector<int> tasksToDraw(const Replay& replay, int task)
{
    const Problem& problem = *replay.result.problem;
    if (problem.taskCount() <= kMostTasksInWhole) {
        std::vector<int> all(problem.taskCount());
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
    std::set<int> near{task};
    for (const Dependency& edge : problem.graph().incoming(task) | std::views::take(kMostNeighbours))
        near.insert(edge.parent);
    for (const Dependency& edge : problem.graph().outgoing(task) | std::views::take(kMostNeighbours))
        near.insert(edge.child);
    if (!replay.journal.ranks.empty() && replay.journal.ranks[task].child != kNone)
        near.insert(replay.journal.ranks[task].child);
    return {near.begin(), near.end()};
}

/// The cards are as small as their names allow, so that the whole fits beside the Gantt chart.
void layOutCompactly(Diagram& diagram)
{
    qsizetype longest = 0;
    for (const Shape& shape : diagram.shapes)
        longest = std::max({longest, shape.title.size(), shape.detail.size() - 1});
    const double width = 24 + 8 * diagramTextScale() * static_cast<double>(std::clamp<qsizetype>(longest, 3, 14));
    std::vector<Dependency> edges;
    edges.reserve(diagram.connectors.size());
    for (const Connector& edge : diagram.connectors)
        edges.push_back({edge.from, edge.to, 0});
    const std::vector<Position> positions =
        layeredLayout({static_cast<int>(diagram.shapes.size()), std::move(edges)}, {width + 54, kStepCardHeight + 10});
    for (std::size_t index = 0; index < positions.size(); ++index)
        diagram.shapes[index].rect = {positions[index].x, positions[index].y, width, kStepCardHeight};
}

} // namespace

StepGraph::StepGraph(QWidget* parent) : DiagramView(parent)
{
    setObjectName("stepGraph");
    setAccessibleName(tr("The workflow at this decision"));
    setMinimumSize(160, 110);
}

void StepGraph::showStep(const Replay& replay, int step)
{
    const Problem& problem = *replay.result.problem;
    const std::vector<Rank>& ranks = replay.journal.ranks;
    // A decision that only leases or reserves leaves the last task in the middle.
    int latest = 0;
    std::map<int, int> vmOf;
    for (const Decision& decision : replay.journal.decisions() | std::views::take(step + 1)) {
        if (decision.task != kNone) {
            latest = decision.task;
            vmOf[latest] = decision.vm;
        }
    }
    const int chosen = replay.journal.decisions()[step].task;
    std::set<int> onPath;
    for (int task = chosen; task != kNone && !ranks.empty(); task = ranks[task].child)
        onPath.insert(task);

    Diagram diagram{.directed = true};
    const std::vector<int> tasks = tasksToDraw(replay, latest);
    for (const int task : tasks) {
        const auto placed = vmOf.find(task);
        const bool hasVm = placed != vmOf.end() && placed->second != kNone;
        const QString vm = hasVm ? qs(problem.vm(placed->second).id()) : QString();
        diagram.shapes.push_back({.object = {ObjectKind::Task, problem.task(task).entry},
                                  .title = qs(problem.taskId(task)),
                                  .detail = ranks.empty() ? vm : numberText(ranks[task].value),
                                  .colour = hasVm ? categoryColour(placed->second) : QColor(),
                                  .emphasised = task == chosen,
                                  .phase = hasVm && task != chosen ? Shape::Done : Shape::Still});
        for (const Dependency& edge : problem.graph().outgoing(task)) {
            const auto child = std::ranges::lower_bound(tasks, edge.child);
            if (child == tasks.end() || *child != edge.child)
                continue;
            const bool counts = onPath.contains(task) && ranks[task].child == edge.child;
            // An edge without an object would be dotted.
            diagram.connectors.push_back(
                {.object = ObjectRef{ObjectKind::Edge, 0},
                 .from = static_cast<int>(diagram.shapes.size()) - 1,
                 .to = static_cast<int>(child - tasks.begin()),
                 .label = counts ? quantityText(ranks[task].transferSeconds, Unit::Seconds, 3) : QString(),
                 .emphasised = counts || (ranks.empty() && edge.child == chosen)});
        }
    }
    layOutCompactly(diagram);
    setDiagram(std::move(diagram));
}

} // namespace cloudloom
