#include "ui/editors/workflow/workflow_diagram.h"

#include "model/editing/edits.h"
#include "model/editing/ids.h"
#include "model/editing/layered_layout.h"
#include "ui/common/strings.h"

#include <ranges>

namespace cloudloom {
namespace {

QString workText(const Task& task)
{
    const PerVm& runtimes = task.details->runtimes;
    QString work = qs(Text::tr("%1 MI")).arg(numberText(task.length));
    if (!runtimes.empty()) {
        const auto [least, most] = std::ranges::minmax(runtimes | std::views::values);
        work = qs(Text::tr("%1–%2 s")).arg(numberText(least, 3), numberText(most, 3));
    }
    return task.cores > 1 ? work + " × " + countText(task.cores) : work;
}

void placeTheRest(const Scenario& scenario, Diagram& diagram, const std::vector<int>& unplaced, const QRectF& taken)
{
    std::vector<int> numberOf(scenario.tasks.size(), kNone);
    for (int number = 0; number < std::ssize(unplaced); ++number)
        numberOf[unplaced[number]] = number;
    std::vector<Dependency> edges;
    for (const Connector& edge : diagram.connectors) {
        if (numberOf[edge.from] != kNone && numberOf[edge.to] != kNone)
            edges.push_back({numberOf[edge.from], numberOf[edge.to], 0});
    }
    // A small graph is seen with the labels of its edges, which need room to keep clear of the crossings.
    const bool labelled = unplaced.size() <= 20 && std::ranges::any_of(diagram.connectors, [](const Connector& edge) {
                              return !edge.label.isEmpty();
                          });
    const LayoutSpacing spacing{edges.empty() ? 160.0 : (labelled ? 260.0 : 200.0), 80};
    const std::vector<Position> positions =
        layeredLayout({static_cast<int>(unplaced.size()), std::move(edges)}, spacing);
    const QPointF origin = taken.isEmpty() ? QPointF() : taken.bottomLeft() + QPointF(0, 32);
    for (std::size_t number = 0; number < unplaced.size(); ++number)
        diagram.shapes[unplaced[number]].rect = {origin + QPointF(positions[number].x, positions[number].y).toPoint(),
                                                 kTaskSize};
}

} // namespace

bool isDrawable(const Scenario& scenario)
{
    return scenario.tasks.size() <= 2500 && scenario.edges.size() <= 10'000;
}

bool readsBestAsGraph(const Scenario& scenario)
{
    return isDrawable(scenario) && (!scenario.edges.empty() || scenario.tasks.size() <= 40);
}

Diagram workflowDiagram(const Scenario& scenario)
{
    Diagram diagram{.directed = true, .emptyIcon = "workflow"};
    if (!isDrawable(scenario)) {
        diagram.emptyTitle = qs(Text::tr("Too many tasks to draw"));
        diagram.emptyText = qs(Text::tr("The Tasks and Edges tables show them all."));
        return diagram;
    }
    diagram.emptyTitle = qs(Text::tr("Double-click to add a task"));
    diagram.emptyText =
        qs(Text::tr("Drag from the dot on a task to another task, which then waits for it.\nDrag to empty space to add "
                    "a new task there.\nYou can also generate a workload, or paste tasks from a spreadsheet."));
    std::vector<int> unplaced;
    for (int index = 0; index < std::ssize(scenario.tasks); ++index) {
        const Task& task = scenario.tasks[index];
        Shape shape{.object = {ObjectKind::Task, index},
                    .title = qs(task.id),
                    .detail = task.workflow.empty() ? workText(task)
                                                    : qs(task.workflow.str()) + partSeparator() + workText(task),
                    .count = task.count,
                    .hasPort = true,
                    .pinned = !task.details->vm.empty()};
        if (const auto corner = storedPosition(scenario, shape.object))
            shape.rect = {*corner, kTaskSize};
        else
            unplaced.push_back(index);
        diagram.shapes.push_back(std::move(shape));
    }
    const Ids ids(scenario, IdSpace::Tasks);
    for (int index = 0; index < std::ssize(scenario.edges); ++index) {
        const Edge& edge = scenario.edges[index];
        const Ids::Entry* from = ids.find(edge.from);
        const Ids::Entry* to = ids.find(edge.to);
        const QString label = edge.size > 0 ? quantityText(edge.size, Unit::Megabytes, 3) : QString();
        if (from && to)
            diagram.connectors.push_back(
                {ObjectRef{ObjectKind::Edge, index}, from->object.index, to->object.index, label});
    }
    placeTheRest(scenario, diagram, unplaced, diagram.bounds());
    return diagram;
}

} // namespace cloudloom
