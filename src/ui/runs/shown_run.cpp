#include "ui/runs/shown_run.h"

#include "engine/run/front.h"

#include <ranges>

namespace cloudloom {

ShownRun::ShownRun(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::superseded, this, &ShownRun::clear);
    connect(&document, &Document::selectedTaskChanged, this, &ShownRun::findSelectedTask);
    connect(&document, &Document::changed, this, [this] {
        checkStaleness();
        emit progressed();
    });
}

const Solution* ShownRun::solution() const
{
    return m_result && m_solution < std::ssize(m_result->solutions) ? &m_result->solutions[m_solution] : nullptr;
}

std::span<const DrawFigures> ShownRun::draws() const
{
    return m_result && m_result->replications ? m_result->replications->draws : m_liveDraws;
}

void ShownRun::chooseSolution(int index)
{
    if (index != m_solution && index >= 0 && m_result && index < std::ssize(m_result->solutions)) {
        m_solution = index;
        emit solutionChanged();
    }
}

bool ShownRun::isSmall() const
{
    constexpr std::size_t most = 10'000;
    if (solution() && problem()->hasServices()) {
        const auto lanes = problem()->platform().hosts().size() + problem()->platform().vms().size();
        return lanes * static_cast<std::size_t>(problem()->loadSteps()) + schedule()->migrations.size() <= 2 * most;
    }
    return !solution() ||
           schedule()->tasks.size() + schedule()->transfers.size() + static_cast<std::size_t>(problem()->vmCount()) <=
               most;
}

void ShownRun::selectTask(int task)
{
    m_selectedTask = task;
    m_document.selectTask(task == kNone ? std::string() : problem()->taskId(task));
}

void ShownRun::clear()
{
    m_result.reset();
    m_scenario.reset();
    m_live = false;
    announce();
}

void ShownRun::show(Result result)
{
    m_scenario = result.problem->sharedScenario();
    m_result = std::move(result);
    m_live = false;
    announce();
}

void ShownRun::begin(const RunSettings& settings)
{
    m_scenario = m_document.scenario();
    m_result = Result{.scenarioName = m_scenario->name, .settings = settings};
    m_live = true;
    announce();
}

void ShownRun::showBestSoFar(std::shared_ptr<const Problem> problem, Solution solution)
{
    const bool first = m_result->solutions.empty();
    m_result->problem = std::move(problem);
    m_result->solutions = {std::move(solution)};
    if (first)
        findSelectedTask();
    emit solutionChanged();
}

void ShownRun::extend(const RunMonitor& monitor)
{
    if (const std::vector<DrawFigures> fresh = monitor.drawsFrom(m_liveDraws.size()); !fresh.empty()) {
        m_liveDraws.insert(m_liveDraws.end(), fresh.begin(), fresh.end());
        emit drawsAdded();
    }
    const LiveStatus status = monitor.status();
    const std::vector<ConvergencePoint> points = monitor.pointsFrom(m_result->convergence.size());
    if (points.empty() && status.evaluations == m_result->evaluations && status.lowerBound == m_result->lowerBound)
        return;
    m_result->convergence.insert(m_result->convergence.end(), points.begin(), points.end());
    m_result->evaluations = status.evaluations;
    m_result->lowerBound = status.lowerBound;
    m_result->makespanBound = status.makespanBound;
    m_front = monitor.front();
    emit progressed();
}

void ShownRun::markStored(std::int64_t id)
{
    m_result->id = id;
    emit progressed();
}

void ShownRun::announce()
{
    m_solution = 0;
    m_liveDraws = {};
    m_front = m_result ? frontOf(*m_result) : LiveFront();
    checkStaleness();
    m_selectedTask = kNone;
    emit superseded();
    announceAnew();
}

void ShownRun::announceAnew()
{
    emit runChanged();
    emit solutionChanged();
    emit progressed();
    findSelectedTask();
}

void ShownRun::findSelectedTask()
{
    const std::string& id = m_document.selectedTask();
    const auto shown = problem();
    const auto matches = [&](int task) { return id.starts_with(shown->spec(task).id) && shown->taskId(task) == id; };
    if (!shown || id.empty()) {
        m_selectedTask = kNone;
    } else if (m_selectedTask == kNone || !matches(m_selectedTask)) {
        const auto tasks = std::views::iota(0, shown->taskCount());
        const auto found = std::ranges::find_if(tasks, matches);
        m_selectedTask = found == tasks.end() ? kNone : *found;
    }
    emit selectedTaskChanged();
}

void ShownRun::checkStaleness()
{
    m_stale = m_scenario && m_scenario != m_document.scenario() && !sameModel(*m_scenario, *m_document.scenario());
}

} // namespace cloudloom
