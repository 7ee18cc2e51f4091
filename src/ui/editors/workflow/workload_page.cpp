#include "ui/editors/workflow/workload_page.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/editors/tables/sheet_view.h"
#include "ui/editors/workflow/service_overview.h"
#include "ui/editors/workflow/workflow_canvas.h"
#include "ui/editors/workflow/workflow_diagram.h"
#include "ui/editors/workflow/workload_charts.h"
#include "ui/runs/playback.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

QWidget* stacked(QWidget* top, QWidget* rest)
{
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(top);
    column->addWidget(rest, 1);
    return both;
}

} // namespace

WorkloadPage::WorkloadPage(Document& document, Playback& playback)
    : EditorPage(document),
      m_canvas(new WorkflowCanvas(document, playback)),
      m_tasks(makeSheet("taskTable", ObjectKind::Task, {},
                        tr("There are no tasks yet. Add one, or paste rows from a spreadsheet, with a header such as "
                           "id, length, parents.")))
{
    setObjectName("workload");
    addTab(tr("Graph"), m_canvas);
    addTab(tr("Tasks"), m_tasks, stacked(new WorkloadCharts(document), m_tasks));
    SheetView* edges =
        makeSheet("edgeTable", ObjectKind::Edge, {},
                  tr("There are no edges yet. Draw them in the graph, or paste rows of from, to and size."));
    addTab(tr("Edges"), edges);
    const QString noRows =
        tr("There are no tasks yet. Paste a matrix with a row for each task and a column for each VM.");
    SheetView* runtimes = makeSheet("runtimeTable", ObjectKind::Task, "runtimes", noRows);
    addTab(tr("Run times"), runtimes,
           stacked(
               plainLabel(tr("A run time entered here replaces length / speed, which is shown in grey."), "note", true),
               runtimes));
    SheetView* costs = makeSheet("costTable", ObjectKind::Task, "costs", noRows);
    addTab(tr("Costs"), costs,
           stacked(plainLabel(tr("A cost entered here is added to the bill of the VM, if the task runs there."), "note",
                              true),
                   costs));

    SheetView* workflows = addWorkflowsTab();
    addServicesTab();
    m_taskViews = {m_canvas, m_tasks, edges, runtimes, costs};

    QAction* add = addButton("addTask", "add", tr("Add task"), tr("Add a task (Insert)"));
    connect(this, &EditorPage::tabChanged, add, [this, add, workflows] {
        add->setText(view() == workflows ? tr("Add workflow") : tr("Add task"));
        add->setToolTip(view() == workflows ? tr("Add a workflow (Insert)") : tr("Add a task (Insert)"));
        if (view() == m_services) {
            add->setText(tr("Add service"));
            add->setToolTip(tr("Add a VM with a load (Insert)"));
        }
    });
    connect(add, &QAction::triggered, this, [this, workflows] {
        if (view() == workflows || view() == m_services)
            return static_cast<SheetView*>(view())->addRow();
        if (view() == m_canvas && isDrawable(*this->document().scenario())) {
            m_canvas->addTask();
            return;
        }
        showView(m_tasks);
        m_tasks->addRow();
    });
    addGenerateButton("layered");
    addSearch();
    for (QAction* action : {m_canvas->criticalPathAction(), playback.playAction()}) {
        QToolButton* button = toolButton(action);
        addTool(button);
        m_taskTools << button;
        connect(button, &QToolButton::clicked, this, [this] { showView(m_canvas); });
    }
    connect(&document, &Document::replaced, this, &WorkloadPage::showFittingView);
    connect(&document, &Document::changed, this, &WorkloadPage::followKindOfWork);
    followKindOfWork();
}

SheetView* WorkloadPage::makeSheet(const char* name, ObjectKind kind, const std::string& matrix,
                                   const QString& emptyText)
{
    auto* sheet = new SheetView(document(), kind, matrix);
    sheet->setObjectName(name);
    sheet->setEmptyText(emptyText);
    return sheet;
}

SheetView* WorkloadPage::addWorkflowsTab()
{
    SheetView* sheet = makeSheet("workflowTable", ObjectKind::Workflow, {}, {});
    addTab(tr("Workflows"), sheet,
           stacked(plainLabel(tr("A task joins a workflow through its field Workflow. Deleting or duplicating a whole "
                                 "row here does the same to the workflow's tasks."),
                              "note", true),
                   sheet));
    const auto follow = [this, sheet] {
        const bool used = !document().scenario()->workflows.empty();
        if (!used && view() == sheet)
            showView(m_tasks);
        setTabVisible(sheet, used);
    };
    connect(&document(), &Document::changed, this, follow);
    follow();
    return sheet;
}

void WorkloadPage::addServicesTab()
{
    m_services = makeSheet("serviceTable", ObjectKind::Vm, {}, {});
    m_services->keepFields({"id", "cores", "mips", "ram", "load"});
    m_services->horizontalHeader()->setStretchLastSection(true);
    addTab(tr("Services"), m_services, stacked(new ServiceOverview(document()), m_services));
}

bool WorkloadPage::shows(ObjectKind kind) const
{
    return isWorkload(kind) || (kind == ObjectKind::Vm && view() == m_services);
}

void WorkloadPage::followKindOfWork()
{
    const Scenario& scenario = *document().scenario();
    const bool services = hasServices(scenario);
    const bool tasks = !services || !scenario.tasks.empty();
    // The tab to go to must be there before the last of the others goes.
    if (services)
        setTabVisible(m_services, true);
    if (!tasks)
        showView(m_services);
    for (QWidget* each : m_taskViews)
        setTabVisible(each, tasks);
    if (!services && view() == m_services)
        showView(m_tasks);
    setTabVisible(m_services, services);
    for (QWidget* tool : m_taskTools)
        tool->setHidden(!tasks);
    auto* line = findChild<QLineEdit*>("search");
    line->setPlaceholderText(tasks ? tr("Find tasks") : tr("Find services"));
    line->setAccessibleName(line->placeholderText());
}

void WorkloadPage::showFittingView()
{
    const Scenario& scenario = *document().scenario();
    followKindOfWork();
    if (hasServices(scenario) && scenario.tasks.empty())
        return;
    showView(readsBestAsGraph(scenario) ? static_cast<QWidget*>(m_canvas) : m_tasks);
    m_canvas->fit();
}

void WorkloadPage::addSearch()
{
    auto* line = new QLineEdit;
    line->setObjectName("search");
    line->setPlaceholderText(tr("Find tasks"));
    line->setAccessibleName(line->placeholderText());
    line->setToolTip(tr("Selects the tasks whose id, type or workflow holds this. Enter goes from one to the next."));
    line->addAction(icon("search", &Colours::muted), QLineEdit::LeadingPosition);
    line->setFixedWidth(std::max(fontMetrics().horizontalAdvance('0') * 18,
                                 fontMetrics().horizontalAdvance(line->placeholderText()) + 50));
    addTool(line);
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(200);
    connect(line, &QLineEdit::textEdited, pause, qOverload<>(&QTimer::start));
    connect(pause, &QTimer::timeout, this, [this, line] { search(line->text(), false); });
    connect(line, &QLineEdit::returnPressed, this, [this, line, pause] {
        pause->stop();
        search(line->text(), true);
    });
    connect(&document(), &Document::replaced, line, &QLineEdit::clear);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, line, [line] {
        line->setFocus();
        line->selectAll();
    });
}

void WorkloadPage::search(const QString& text, bool next)
{
    Selection found = findTasks(*document().scenario(), text.toStdString());
    setRole(findChild<QLineEdit*>("search"), found.empty() && !text.trimmed().isEmpty() ? "invalid" : "");
    if (next && !found.empty()) {
        const Selection& now = document().selection();
        const auto after = now.size() == 1 ? std::ranges::upper_bound(found, now.front()) : found.begin();
        found = {after == found.end() ? found.front() : *after};
    }
    document().select(found);
    if (found.size() == 1 || (!found.empty() && view() != m_canvas))
        surface().reveal(found.front());
}

} // namespace cloudloom
