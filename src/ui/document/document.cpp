#include "ui/document/document.h"

#include "model/editing/patch.h"
#include "model/formats/scenario_file.h"

#include "model/formats/output_file.h"
#include "ui/common/waiting.h"
#include <QUndoStack>

namespace cloudloom {
namespace {

/// Its check takes a few milliseconds at most.
bool isQuickToCheck(const Scenario& scenario)
{
    constexpr int most = 3000;
    std::int64_t objects = expandedCount(scenario.tasks) + expandedCount(scenario.vms) + std::ssize(scenario.vmTypes) +
                           std::ssize(scenario.edges);
    for (const Datacenter& datacenter : scenario.datacenters)
        objects += expandedCount(datacenter.hosts);
    return objects <= most;
}

/// A history of selections as long as a trace would outweigh the edits.
Selection rememberable(const Selection& selection)
{
    constexpr std::size_t most = 10'000;
    return selection.size() <= most ? selection : Selection();
}

} // namespace

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Patch patch, Scenario result, const Selection& selection)
        : QUndoCommand(name),
          m_document(document),
          m_patch(std::move(patch)),
          m_result(std::make_shared<Scenario>(std::move(result))),
          m_selectedBefore(rememberable(document.selection())),
          m_selectedAfter(selection)
    {
    }

    void redo() override
    {
        const Selection selection = std::exchange(m_selectedAfter, rememberable(m_selectedAfter));
        m_document.show(m_result
                            ? std::move(m_result)
                            : m_document.reworded(std::make_shared<Scenario>(m_patch.applied(*m_document.scenario()))),
                        selection);
    }

    void undo() override
    {
        m_document.show(m_document.reworded(std::make_shared<Scenario>(m_patch.reverted(*m_document.scenario()))),
                        m_selectedBefore);
    }

private:
    Document& m_document;
    Patch m_patch;
    /// Only until the first redo().
    std::shared_ptr<Scenario> m_result;
    Selection m_selectedBefore;
    Selection m_selectedAfter;
};

Document::Document(QObject* parent)
    : QObject(parent), m_scenario(std::make_shared<Scenario>()), m_history(new QUndoStack(this))
{
    connect(m_history, &QUndoStack::cleanChanged, this, &Document::modifiedChanged);
    check();
}

void Document::replace(std::shared_ptr<const Scenario> scenario, const Origin& origin)
{
    m_scenario = std::move(scenario);
    m_origin = origin;
    m_reword = {};
    check();
    m_selection.clear();
    m_selectedTask.clear();
    m_history->clear();
    emit superseded();
    emit replaced();
    emit changed();
    emit checkedChanged();
    emit selectionChanged();
    emit selectedTaskChanged();
    emit modifiedChanged();
}

bool Document::edit(const QString& name, const std::function<void(Scenario&)>& change)
{
    return edit(name, [&](Scenario& scenario, Selection&) { change(scenario); });
}

bool Document::edit(const QString& name, const std::function<void(Scenario&, Selection&)>& change)
{
    Scenario draft = *m_scenario;
    Selection selection = m_selection;
    Patch patch(*m_scenario, draft, [&](Scenario& scenario) { change(scenario, selection); });
    if (patch.empty())
        return false;
    m_history->push(new Step(*this, name, std::move(patch), std::move(draft), selection));
    return true;
}

std::shared_ptr<const Scenario> Document::reworded(std::shared_ptr<const Scenario> scenario) const
{
    return m_reword ? m_reword(scenario) : std::move(scenario);
}

void Document::announceAnew(Rewording reword)
{
    m_reword = std::move(reword);
    m_scenario = reworded(m_scenario);
    emit replaced();
    show(m_scenario, m_selection);
    emit modifiedChanged();
}

bool Document::modified() const
{
    return !m_history->isClean();
}

bool Document::isSmall() const
{
    return m_scenario->tasks.size() + m_scenario->edges.size() + m_scenario->vms.size() + m_scenario->vmTypes.size() <=
           2000;
}

void Document::save(const QString& path)
{
    emit aboutToSave();
    const std::shared_ptr<const Scenario> written = m_scenario;
    waitFor(isSmall(), [&] { writeFile(path.toStdString(), scenarioText(*written), FileContent::Scenario); });
    // An import may have ended meanwhile.
    if (written != m_scenario)
        return;
    m_origin.path = path;
    m_history->setClean();
    emit saved();
    emit modifiedChanged();
}

void Document::show(std::shared_ptr<const Scenario> scenario, Selection selection)
{
    m_scenario = std::move(scenario);
    adoptSelection(std::move(selection));
    check();
    emit changed();
    emit checkedChanged();
    announceSelection();
}

void Document::select(Selection selection)
{
    if (adoptSelection(std::move(selection)))
        announceSelection();
}

bool Document::adoptSelection(Selection selection)
{
    std::erase_if(selection, [this](ObjectRef object) { return !exists(*m_scenario, object); });
    if (!std::ranges::is_sorted(selection))
        std::ranges::sort(selection);
    selection.erase(std::unique(selection.begin(), selection.end()), selection.end());
    return std::exchange(m_selection, selection) != selection;
}

void Document::announceSelection()
{
    const auto task = std::ranges::find(m_selection, ObjectKind::Task, &ObjectRef::kind);
    const std::string id = task == m_selection.end() ? "" : memberId(m_scenario->tasks[task->index], 0);
    const bool taskChanged = std::exchange(m_selectedTask, id) != id;
    emit selectionChanged();
    if (taskChanged)
        emit selectedTaskChanged();
}

void Document::selectTask(const std::string& id)
{
    if (id == m_selectedTask)
        return;
    m_selectedTask = id;
    // A scan: for one look-up it is quicker than building an index.
    const std::string_view group = std::string_view(id).substr(0, id.rfind('-'));
    const std::vector<Task>& tasks = m_scenario->tasks;
    auto found = std::ranges::find(tasks, id, &Task::id);
    if (found == tasks.end())
        found = std::ranges::find_if(tasks, [&](const Task& task) { return task.count > 0 && task.id == group; });
    if (adoptSelection({{ObjectKind::Task, id.empty() ? -1 : static_cast<int>(found - tasks.begin())}}))
        emit selectionChanged();
    emit selectedTaskChanged();
}

void Document::check()
{
    const auto work = [scenario = m_scenario](const Progress& stop) {
        return std::make_shared<const CheckedScenario>(checkScenario(scenario, OnDemand::ByPlan, stop));
    };
    m_checking.cancel();
    m_checked = isQuickToCheck(*m_scenario) ? work({}) : nullptr;
    if (m_checked)
        return;
    m_checking.start(work, [this](std::shared_ptr<const CheckedScenario> checked) {
        m_checked = std::move(checked);
        emit checkedChanged();
    });
}

} // namespace cloudloom
