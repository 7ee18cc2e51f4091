#include "engine/dispatch/agent_view.h"

#include "engine/base/parameters.h"

#include <algorithm>
#include <array>

namespace cloudloom {
namespace {

constexpr std::array kSingles{"time", "waiting", "running"};
constexpr std::array kByRow{"task", "estimate", "cores", "waited", "hasDeadline", "dueIn"};
constexpr std::array kByColumn{"up", "vmCores", "freeCores", "mips", "pricePerHour", "backlog"};
constexpr std::array kByRowAndColumn{"fits", "seconds", "delay"};

} // namespace

Parameter AgentView::windowParameter()
{
    return wholeParameter("window", Text::tr("Visible tasks"), 16, 1, 10'000,
                          Text::tr("The agent sees this many tasks from the front of the queue."));
}

AgentView::AgentView(const Beliefs& beliefs, const Arguments& arguments)
    : m_beliefs(beliefs),
      m_times(beliefs),
      m_rows(static_cast<int>(std::get<double>(arguments.at(windowParameter().field.key)))),
      m_readySince(beliefs.taskCount()),
      m_running(beliefs.vmCount())
{
    while (m_namedVms < beliefs.vmCount() && beliefs.vm(m_namedVms).type == kNone)
        m_vms.push_back(m_namedVms++);
    m_columns = m_namedVms + (m_namedVms < beliefs.vmCount() ? m_rows : 0);
    constexpr std::int64_t mostActions = 10'000'000;
    if (std::int64_t{m_rows} * m_columns > mostActions) {
        throw InputError(Text::tr("%1 visible tasks and %2 VMs are past the limit of %3 actions. Choose a smaller "
                                  "window.")
                             .arg(m_rows, m_columns, mostActions));
    }
    m_mask.resize(m_rows * m_columns + 1);
}

AgentView::Layout AgentView::layout() const
{
    Layout layout;
    const auto add = [&](std::span<const char* const> names, const std::vector<int>& shape) {
        for (const char* name : names)
            layout.emplace_back(name, shape);
    };
    add(kSingles, {1});
    add(kByRow, {m_rows});
    add(kByColumn, {m_columns});
    add(kByRowAndColumn, {m_rows, m_columns});
    return layout;
}

int AgentView::observationSize() const
{
    return kSingles.size() + kByRow.size() * m_rows + (kByColumn.size() + kByRowAndColumn.size() * m_rows) * m_columns;
}

void AgentView::update(const Events& events, Cloud& cloud)
{
    m_cloud = &cloud;
    m_times.update(events, cloud);
    for (const AttemptEnd& ended : events.ended) {
        m_runningCount -= static_cast<int>(
            std::erase_if(m_running[ended.vm], [&](const Running& running) { return running.task == ended.task; }));
    }
    for (const int task : events.runnable) {
        m_waiting.emplace_hint(m_waiting.end(), m_beliefs.placeOf(task), task);
        m_readySince[task] = cloud.now();
    }
    findChoices();
}

void AgentView::chooseLeasedVms()
{
    m_vms.resize(m_namedVms);
    const std::span<const int> live = m_cloud->liveVms();
    for (auto vm = std::ranges::lower_bound(live, m_namedVms); vm != live.end() && std::ssize(m_vms) < m_columns;
         ++vm) {
        if (std::ranges::any_of(m_tasks, [&](int task) { return m_cloud->accepts(task, *vm); }))
            m_vms.push_back(*vm);
    }
}

void AgentView::findChoices()
{
    m_tasks.clear();
    for (auto waiting = m_waiting.begin(); waiting != m_waiting.end() && std::ssize(m_tasks) < m_rows; ++waiting)
        m_tasks.push_back(waiting->second);
    chooseLeasedVms();
    std::ranges::fill(m_mask, 0);
    m_hasChoice = false;
    for (int column = 0; column < std::ssize(m_vms); ++column) {
        const int vm = m_vms[column];
        if (!m_beliefs.vm(vm).timeShared() && m_cloud->held(vm).cores >= m_beliefs.vm(vm).capacity.cores)
            continue;
        for (int row = 0; row < std::ssize(m_tasks); ++row) {
            if (m_cloud->accepts(m_tasks[row], vm)) {
                m_mask[row * m_columns + column] = 1;
                m_hasChoice = true;
            }
        }
    }
    const auto boots = [this](int vm) { return m_cloud->state(vm) == VmState::Booting; };
    m_mask.back() = m_hasChoice && (m_runningCount > 0 || std::ranges::any_of(m_cloud->liveVms(), boots)) ? 1 : 0;
}

std::optional<StartTask> AgentView::act(std::int64_t action)
{
    const std::int64_t wait = std::ssize(m_mask) - 1;
    if (action < 0 || action > wait)
        throw InputError(Text::tr("There is no such action. There are %1 actions.").arg(m_mask.size()));
    if (m_mask[action] == 0)
        throw InputError(Text::tr("This action is not allowed now. Choose one that the action mask allows."));
    if (action == wait) {
        std::ranges::fill(m_mask, 0);
        m_hasChoice = false;
        return std::nullopt;
    }
    const int task = m_tasks[action / m_columns];
    const int vm = m_vms[action % m_columns];
    const Running started{m_cloud->now() + m_times.seconds(task, vm, *m_cloud), task, m_beliefs.demand(task)};
    m_times.noteStart(task, vm, *m_cloud);
    m_cloud->apply(StartTask{task, vm});
    m_running[vm].insert(std::ranges::upper_bound(m_running[vm], started.expectedFinish, {}, &Running::expectedFinish),
                         started);
    ++m_runningCount;
    m_waiting.erase(m_beliefs.placeOf(task));
    m_facts.erase(task);
    findChoices();
    return StartTask{task, vm};
}

void AgentView::clearRunning()
{
    for (std::vector<Running>& running : m_running)
        running.clear();
    m_runningCount = 0;
}

double AgentView::secondsOn(int task, int vm) const
{
    return m_beliefs.fits(task, vm) ? m_times.seconds(task, vm, *m_cloud) : -1;
}

const AgentView::Facts& AgentView::factsOf(int task) const
{
    const auto [entry, isNew] = m_facts.try_emplace(task);
    Facts& facts = entry->second;
    if (isNew) {
        facts = {m_beliefs.demand(task), m_beliefs.nominalEstimate(task),
                 std::vector<double>(m_beliefs.reads(task).empty() ? m_namedVms : 0)};
        for (int vm = 0; vm < std::ssize(facts.seconds); ++vm)
            facts.seconds[vm] = secondsOn(task, vm);
    }
    return facts;
}

double AgentView::timeOfRoom(const Resources& demand, int vm, Resources held) const
{
    const VmInfo& info = m_beliefs.vm(vm);
    double time = 0;
    for (const Running& running : m_running[vm]) {
        if (info.timeShared() || fitsWithin(held + demand, info.capacity))
            break;
        held = released(held, running.demand);
        time = running.expectedFinish;
    }
    return time;
}

void AgentView::observe(std::span<double> observation) const
{
    const Cloud& cloud = *m_cloud;
    const double now = cloud.now();
    std::ranges::fill(observation, 0.0);
    // Writes one entry of each of some arrays that follow each other.
    const auto put = [&](int first, int size, int index, std::initializer_list<double> values) {
        for (const double value : values) {
            observation[first + index] = value;
            first += size;
        }
    };
    const int byRow = kSingles.size();
    const int byColumn = byRow + kByRow.size() * m_rows;
    const int byBoth = byColumn + kByColumn.size() * m_columns;

    put(0, 1, 0, {now, static_cast<double>(waitingCount()), static_cast<double>(m_runningCount)});
    std::ranges::fill(observation.subspan(byRow, m_rows), kNone);
    std::vector<const Facts*> rows(m_tasks.size());
    for (int row = 0; row < std::ssize(rows); ++row) {
        const int task = m_tasks[row];
        rows[row] = &factsOf(task);
        const bool due = m_beliefs.deadline(task) != kAbsent;
        put(byRow, m_rows, row,
            {static_cast<double>(task), rows[row]->estimate, rows[row]->demand.cores, now - m_readySince[task],
             due ? 1.0 : 0.0, due ? m_beliefs.deadline(task) - now : 0});
    }
    for (int column = 0; column < std::ssize(m_vms); ++column) {
        const int vm = m_vms[column];
        const VmInfo& info = m_beliefs.vm(vm);
        const Resources& held = cloud.held(vm);
        const bool up = cloud.state(vm) == VmState::Up;
        double backlog = 0;
        for (const Running& running : m_running[vm])
            backlog += running.demand.cores * std::max(running.expectedFinish - now, 0.0);
        put(byColumn, m_columns, column,
            {up ? 1.0 : 0.0, info.capacity.cores, up ? info.capacity.cores - held.cores : 0, info.mips,
             info.spec->pricePerHour, backlog});
        const double upFrom = cloud.upFrom(vm);
        const Resources* demand = nullptr;
        double delay = 0;
        for (int row = 0; row < std::ssize(rows) && upFrom != kInfinity; ++row) {
            const Facts& facts = *rows[row];
            const double seconds = vm < std::ssize(facts.seconds) ? facts.seconds[vm] : secondsOn(m_tasks[row], vm);
            if (seconds < 0)
                continue;
            if (!demand || *demand != facts.demand) {
                demand = &facts.demand;
                delay = std::max(timeOfRoom(*demand, vm, held), upFrom) - now;
            }
            const int cell = byBoth + row * m_columns + column;
            observation[cell] = 1;
            observation[cell + m_rows * m_columns] = seconds;
            observation[cell + 2 * m_rows * m_columns] = delay;
        }
    }
}

} // namespace cloudloom
