#include "ui/editors/workflow/workflow_canvas.h"

#include "engine/analysis/ranks.h"
#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/editors/workflow/workflow_diagram.h"
#include "ui/runs/playback.h"

#include <QMenu>

namespace cloudloom {
namespace {

/// How far the members of one entry have come.
struct EntryProgress {
    int members = 0;
    int started = 0;
    int done = 0;
    double share = 0;
    /// Of a member that is running, else of the first.
    int vm = kNone;
};

std::vector<EntryProgress> progressAt(const Problem& problem, const Schedule& schedule, double time)
{
    std::vector<EntryProgress> entries(problem.scenario().tasks.size());
    for (int task = 0; task < problem.taskCount(); ++task) {
        const Attempt& run = schedule.tasks[task];
        EntryProgress& entry = entries[problem.task(task).entry];
        const bool running = run.start <= time && time < run.finish;
        if (entry.members++ == 0 || running)
            entry.vm = run.vm;
        entry.started += run.start <= time;
        entry.done += run.finish <= time;
        entry.share += running ? (time - run.start) / (run.finish - run.start) : run.finish <= time;
    }
    return entries;
}

} // namespace

WorkflowCanvas::WorkflowCanvas(Document& document, Playback& playback, QWidget* parent)
    : Canvas(document, parent),
      m_playback(playback),
      m_criticalPath(new QAction(icon("critical-path"), tr("Critical &path"), this)),
      m_caption(plainLabel({}, "floating"))
{
    setObjectName("workflowCanvas");
    setAccessibleName(tr("Workflow"));
    m_criticalPath->setObjectName("criticalPath");
    m_criticalPath->setCheckable(true);
    m_criticalPath->setToolTip(tr("Mark the critical path: the longest chain of tasks and transfers"));
    m_caption->setParent(this);
    m_caption->setObjectName("criticalPathCaption");
    m_caption->setMargin(6);
    m_caption->move(10, 10);
    m_caption->hide();
    connect(m_criticalPath, &QAction::toggled, this, &WorkflowCanvas::rebuild);
    connect(&document, &Document::checkedChanged, this, &WorkflowCanvas::showCriticalPath);
    connect(this, &Canvas::diagramChanged, this, &WorkflowCanvas::showCriticalPath);
    connect(this, &Canvas::diagramChanged, this, &WorkflowCanvas::showSchedule);
    connect(&playback, &Playback::changed, this, &WorkflowCanvas::showSchedule);
}

Diagram WorkflowCanvas::build()
{
    m_graph = isDrawable(scenario()) ? entryGraph(scenario()) : TaskGraph();
    m_compared.reset();
    return workflowDiagram(scenario());
}

void WorkflowCanvas::showEvent(QShowEvent* event)
{
    Canvas::showEvent(event);
    showSchedule();
    showCriticalPath();
}

void WorkflowCanvas::showSchedule()
{
    if (!isVisible() || diagram().shapes.empty())
        return;
    const auto problem = m_playback.problem();
    const auto schedule = m_playback.schedule();
    if (problem && m_compared.lock() != problem) {
        m_compared = problem;
        m_current = sameModel(problem->scenario(), scenario());
    }
    const std::optional<double> time = m_playback.time();
    std::vector<EntryProgress> entries;
    if (schedule && m_current)
        entries = progressAt(*problem, *schedule, time.value_or(0));
    entries.resize(diagram().shapes.size());
    for (Shape& shape : shown().shapes) {
        const EntryProgress& entry = entries[shape.object.index];
        shape.colour = entry.vm == kNone ? QColor() : categoryColour(entry.vm);
        shape.phase = Shape::Still;
        shape.status.clear();
        shape.note.clear();
        if (entry.vm == kNone)
            continue;
        const QString vm = qs(problem->vm(entry.vm).id());
        if (entry.members == 1)
            shape.note = tr("Scheduled on %1").arg(vm);
        if (!time)
            continue;
        shape.phase = entry.done == entry.members ? Shape::Done : entry.started > 0 ? Shape::Running : Shape::Waiting;
        shape.progress = entry.share / entry.members;
        if (shape.phase == Shape::Waiting)
            shape.status = tr("waiting");
        else if (entry.members > 1)
            shape.status = tr("%1 done").arg(countText(entry.done));
        else
            shape.status = (shape.phase == Shape::Done ? tr("done on %1") : tr("running on %1")).arg(vm);
    }
    update();
}

void WorkflowCanvas::showCriticalPath()
{
    const auto checked = document().checked();
    const bool wanted = isVisible() && m_criticalPath->isChecked() && !diagram().shapes.empty() && checked;
    m_caption->setVisible(wanted);
    if (!wanted)
        return;
    m_caption->setText(tr("The critical path needs a scenario that can run."));
    if (const auto& problem = checked->problem) {
        const MeanCosts costs(*problem, Eligibility(*problem));
        const std::vector<double> ranks = costs.upwardRanks();
        const auto rest = [&](const Dependency& edge) { return costs.transferSeconds(edge.size) + ranks[edge.child]; };
        const auto longest = std::ranges::max_element(ranks);
        std::map<int, int> next;
        for (int task = static_cast<int>(longest - ranks.begin()); task != kNone;) {
            const int entry = problem->task(task).entry;
            const auto edges = problem->graph().outgoing(task);
            task = edges.empty() ? kNone : std::ranges::max(edges, {}, rest).child;
            next[entry] = task == kNone ? kNone : problem->task(task).entry;
            shown().shapes[entry].emphasised = true;
        }
        for (Connector& edge : shown().connectors)
            edge.emphasised = next.contains(edge.from) && next[edge.from] == edge.to;
        m_caption->setText(tr("Critical path: %1 at the mean speed and bandwidth").arg(durationText(*longest)));
    }
    m_caption->adjustSize();
    update();
}

Outlook WorkflowCanvas::connecting(int from, int to) const
{
    if (to == kNone)
        return {.hint = tr("Add a task here")};
    const auto objection = edgeObjection(m_graph, from, to);
    return {to, !objection,
            objection ? qs(*objection)
                      : tr("%1 waits for %2").arg(diagram().shapes[to].title, diagram().shapes[from].title)};
}

void WorkflowCanvas::connectShapes(int from, int to, QPointF point)
{
    constexpr double usualSize = 10;
    edit(to == kNone ? tr("add task") : tr("add edge"), [&](Scenario& draft, Selection& selection) {
        selection = {{ObjectKind::Edge, objectCount(draft, ObjectKind::Edge)}};
        if (to == kNone) {
            selection = addObjects(draft, ObjectKind::Task);
            to = selection.front().index;
            storePosition(draft, selection.front(), snapped(point - QPointF(0, kTaskSize.height() / 2)));
        }
        draft.edges.push_back({draft.tasks[from].id, draft.tasks[to].id, usualSize});
    });
}

void WorkflowCanvas::addAt(QPointF point)
{
    if (!isDrawable(scenario()))
        return;
    QRectF place({}, kTaskSize);
    place.moveCenter(point);
    edit(tr("add task"), [&](Scenario& draft, Selection& selection) {
        selection = addObjects(draft, ObjectKind::Task);
        storePosition(draft, selection.front(), freeCorner(place));
    });
    revealSelection();
}

void WorkflowCanvas::extendMenu(QMenu& menu, QPointF point)
{
    if (!document().selection().empty())
        return;
    menu.addAction(icon("add"), tr("Add a task &here"), this, [this, point] { addAt(point); });
    menu.addAction(m_criticalPath);
}

} // namespace cloudloom
