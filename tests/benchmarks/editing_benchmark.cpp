#include "benchmarks/workloads.h"
#include "model/formats/exports.h"
#include "model/formats/import.h"
#include "ui/editors/canvas/diagram_view.h"
#include "ui/editors/tables/sheet_view.h"
#include "ui/editors/workflow/workflow_diagram.h"

#include <QCoreApplication>
#include <QScrollBar>

namespace cloudloom::bench {
namespace {

constexpr const char* kMontage = "dax/Montage_1000.xml";

void showAtUsualSize(QWidget& widget)
{
    widget.resize(1200, 600);
    widget.show();
    QCoreApplication::processEvents();
}

void layOutMontage(benchmark::State& state)
{
    if (const auto path = publicData(state, kMontage)) {
        const Scenario scenario = importFile(*path).scenario;
        while (state.KeepRunning())
            workflowDiagram(scenario).route();
    }
}
BENCHMARK(layOutMontage)->Unit(benchmark::kMillisecond);

/// Frames at a scale in percent, with 0 for the whole graph, passing from task to task.
void panMontage(benchmark::State& state)
{
    const auto path = publicData(state, kMontage);
    if (!path)
        return;
    DiagramView view;
    view.setDiagram(workflowDiagram(importFile(*path).scenario));
    showAtUsualSize(view);
    if (state.range() > 0)
        view.zoomBy(static_cast<double>(state.range()) / 100 / view.scale(), {});
    for (std::size_t frame = 0; state.KeepRunning(); ++frame) {
        if (state.range() > 0)
            view.centreOn(view.diagram().shapes[frame * 37 % view.diagram().shapes.size()].rect.center());
        view.repaint();
    }
}
BENCHMARK(panMontage)->Arg(0)->Arg(20)->Arg(100)->Unit(benchmark::kMillisecond)->Iterations(100);

struct MillionRows {
    MillionRows()
    {
        document.replace(std::make_shared<Scenario>(bagOfTasks(1'000'000, 40)));
        showAtUsualSize(view);
    }

    Document document;
    SheetView view{document, ObjectKind::Task};
};

void scrollAMillionRows(benchmark::State& state)
{
    MillionRows table;
    for (int frame = 0; state.KeepRunning(); ++frame) {
        table.view.verticalScrollBar()->setValue(frame * 9973);
        table.view.repaint();
    }
}
BENCHMARK(scrollAMillionRows)->Unit(benchmark::kMillisecond)->Iterations(100);

void sortAMillionRows(benchmark::State& state)
{
    MillionRows table;
    while (state.KeepRunning())
        table.view.model()->sort(fieldIndex(ObjectKind::Task, "length"));
}
BENCHMARK(sortAMillionRows)->Unit(benchmark::kMillisecond)->Iterations(3);

void editOneOfAMillionTasks(benchmark::State& state)
{
    MillionRows table;
    while (state.KeepRunning())
        table.document.edit("edit", [](Scenario& draft) { ++draft.tasks[500'000].length; });
}
BENCHMARK(editOneOfAMillionTasks)->Unit(benchmark::kMillisecond)->Iterations(5);

void readAMillionRowsOfCsv(benchmark::State& state)
{
    const InputFile file{"tasks.csv", exporterFor("tasks.csv").write(bagOfTasks(1'000'000, 1)).text};
    Progress unwatched;
    while (state.KeepRunning())
        importFile(file, {}, unwatched);
}
BENCHMARK(readAMillionRowsOfCsv)->Unit(benchmark::kMillisecond)->Iterations(2);

} // namespace
} // namespace cloudloom::bench
