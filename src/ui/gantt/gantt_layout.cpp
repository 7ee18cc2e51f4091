#include "ui/gantt/gantt_layout.h"

#include "ui/common/theme.h"
#include "ui/gantt/core_stack.h"

#include <functional>
#include <iterator>
#include <queue>

namespace cloudloom {
namespace {

Categories categoriesOf(const Problem& problem, Label Task::* label)
{
    struct Tally {
        const std::string* name;
        double work = 0;
        int firstTask = 0;
        std::uint8_t number = Categories::kOther;
    };
    // Equal labels share their string.
    std::unordered_map<const std::string*, Tally> tallies;
    const auto nameOf = [&](int task) { return &(problem.spec(task).*label).str(); };
    for (int task = 0; task < problem.taskCount(); ++task)
        tallies.try_emplace(nameOf(task), Tally{nameOf(task), 0, task}).first->second.work +=
            problem.task(task).length * problem.task(task).cores;
    std::vector<Tally*> ranked;
    for (auto& [name, tally] : tallies) {
        if (!name->empty())
            ranked.push_back(&tally);
    }
    std::ranges::sort(ranked, {}, [](const Tally* tally) { return std::pair(-tally->work, tally->firstTask); });
    ranked.resize(std::min<std::size_t>(ranked.size(), kCategoryColours));
    std::ranges::sort(ranked, {}, &Tally::firstTask);

    Categories categories{.hasOthers = ranked.size() < tallies.size()};
    for (Tally* tally : ranked) {
        tally->number = static_cast<std::uint8_t>(categories.names.size());
        categories.names.push_back(*tally->name);
    }
    categories.ofTask.resize(problem.taskCount(), Categories::kOther);
    for (int task = 0; task < problem.taskCount() && !ranked.empty(); ++task)
        categories.ofTask[task] = tallies.at(nameOf(task)).number;
    return categories;
}

Categories workflowsOf(const Problem& problem)
{
    const std::vector<Workflow>& workflows = problem.scenario().workflows;
    Categories categories;
    if (!problem.uses(Feature::Workflows))
        return categories;
    if (std::ssize(workflows) <= kCategoryColours)
        std::ranges::transform(workflows, std::back_inserter(categories.names), &Workflow::id);
    categories.ofTask.reserve(problem.taskCount());
    for (int task = 0; task < problem.taskCount(); ++task) {
        const int workflow = problem.workflowOf(task);
        categories.hasOthers |= workflow == kNone;
        categories.ofTask.push_back(workflow == kNone ? Categories::kOther
                                                      : static_cast<std::uint8_t>(workflow % kCategoryColours));
    }
    return categories;
}

void sortByStart(std::vector<Bar>& bars)
{
    std::ranges::stable_sort(bars, [](const Bar& a, const Bar& b) { return a.start < b.start; });
}

template <class Held>
using EarliestFirst =
    std::priority_queue<std::pair<double, Held>, std::vector<std::pair<double, Held>>, std::greater<>>;

} // namespace

bool differOnlyInPool(const Problem& a, const Problem& b)
{
    return &a == &b ||
           (!a.platform().types().empty() && a.sharedScenario() == b.sharedScenario() && a.onDemand() == b.onDemand());
}

void Track::append(const Bar& bar)
{
    m_bars.push_back(bar);
    m_reach.push_back(std::max(bar.finish, m_reach.empty() ? 0 : m_reach.back()));
}

std::span<const Bar> Track::during(double from, double to) const
{
    const auto first = m_bars.begin() + (std::ranges::lower_bound(m_reach, from) - m_reach.begin());
    return {first, std::ranges::upper_bound(first, m_bars.end(), to, {}, &Bar::start)};
}

GanttLayout::GanttLayout(std::shared_ptr<const Problem> problem, std::shared_ptr<const Schedule> schedule,
                         const LaneOptions& options)
    : m_problem(std::move(problem)),
      m_schedule(std::move(schedule)),
      m_spending(m_problem->leases() ? std::make_unique<const Spending>(*m_problem, *m_schedule) : nullptr),
      m_types(categoriesOf(*m_problem, &Task::type)),
      m_users(categoriesOf(*m_problem, &Task::user)),
      m_workflows(workflowsOf(*m_problem))
{
    orderLanes(options);
    placeTasks();
    placeTransfers();
    findMeanRuntimes();
    // A VM of many cores is a band: its height grows slowly, and soon not at all.
    double top = 0;
    for (Lane& lane : m_lanes) {
        lane.top = top;
        lane.height = std::min(std::pow(static_cast<double>(lane.cores), 0.7), 10.0);
        top += lane.height;
        m_lowestLane = std::min(m_lowestLane, lane.height);
    }
}

void GanttLayout::addLane(int vm)
{
    const VmInfo& info = m_problem->vm(vm);
    // One that is only offered stands where it would be leased.
    const VmPlacement placed = m_schedule->placementOf(vm);
    const int host = placed.from == kInfinity ? m_problem->placement().hostOf()[vm] : placed.host;
    Lane lane{
        .vm = vm, .host = host, .datacenter = m_problem->platform().datacenterOf(host), .cores = info.spec->cores};
    if (info.onDemand() && m_spending) {
        const auto placements = std::ranges::equal_range(m_schedule->placements, vm, {}, &VmPlacement::vm);
        lane.placements = {placements.begin(), placements.end()};
        lane.bills = m_spending->billsOf(vm);
    }
    for (const LeaseBill& bill : lane.bills) {
        m_paidUntil = std::max(m_paidUntil, bill.from + bill.paidSeconds);
        m_contents.leases = true;
        m_contents.unused |= clearlyLess(bill.to, bill.from + bill.paidSeconds);
        m_contents.periods |= info.spec->billingPeriod > 0;
    }
    m_contents.boots |= info.spec->bootTime > 0;
    m_lanes.push_back(std::move(lane));
}

void GanttLayout::orderLanes(const LaneOptions& options)
{
    std::vector<bool> shown(m_problem->vmCount());
    for (const VmPlacement& placed : m_schedule->placements)
        shown[placed.vm] = true;
    for (const int vm : options.offered)
        shown[vm] = true;
    for (int vm = 0; vm < m_problem->vmCount(); ++vm) {
        if (shown[vm] || !m_problem->vm(vm).onDemand())
            addLane(vm);
    }
    // A chart needs a lane, also before anything is leased.
    if (m_lanes.empty())
        addLane(0);
    std::ranges::stable_sort(m_lanes, {}, [&](const Lane& lane) {
        const bool unleased = lane.placements.empty() && m_problem->vm(lane.vm).onDemand();
        return std::pair(lane.host, options.inVmOrder ? 0 : unleased ? kInfinity : lane.appears());
    });
    m_laneOfVm.assign(m_problem->vmCount(), kNone);
    for (int lane = 0; lane < std::ssize(m_lanes); ++lane)
        m_laneOfVm[m_lanes[lane].vm] = lane;
}

void GanttLayout::placeTasks()
{
    std::vector<std::vector<Bar>> spans(m_lanes.size());
    for (int item = 0; item < m_schedule->attemptCount(); ++item) {
        const Attempt& ran = attemptOf(item);
        if (ran.vm == kNone)
            continue;
        spans[m_laneOfVm[ran.vm]].push_back({ran.start, ran.finish, 0, 1, item});
        m_makespan = std::max(m_makespan, ran.finish);
        m_contents.stageIn |= ran.computeStart > ran.start;
        m_contents.stageOut |= ran.computeEnd < ran.finish;
    }
    m_contents.copies = !m_schedule->cancelled.empty();
    m_firstBar.resize(m_problem->taskCount());
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
        sortByStart(spans[lane]);
        stack(m_lanes[lane], std::exchange(spans[lane], {}));
    }
}

void GanttLayout::stack(Lane& lane, const std::vector<Bar>& spans)
{
    const auto coresOf = [&](const Bar& span) { return m_problem->task(taskOf(span.item)).cores; };
    EarliestFirst<int> running;
    std::int64_t asked = 0;
    const auto finishUpTo = [&](double time) {
        for (; !running.empty() && running.top().first <= time; running.pop())
            lane.load.set(running.top().first, static_cast<double>(asked -= running.top().second));
    };
    for (const Bar& span : spans) {
        finishUpTo(span.start);
        if (span.finish > span.start) {
            running.emplace(span.finish, coresOf(span));
            lane.cores = std::max(lane.cores, asked += coresOf(span));
            lane.load.set(span.start, static_cast<double>(asked));
        }
    }
    finishUpTo(kInfinity);

    CoreStack cores(lane.cores);
    EarliestFirst<CoreStack::Stretch> held;
    const auto share = [&](std::int64_t core) {
        return static_cast<float>(static_cast<double>(core) / static_cast<double>(lane.cores));
    };
    for (const Bar& span : spans) {
        if (!isCopy(span.item))
            m_firstBar[span.item] = static_cast<int>(lane.tasks.bars().size());
        if (lane.cores == 1 || span.finish == span.start) {
            lane.tasks.append({span.start, span.finish, 0, share(coresOf(span)), span.item});
            continue;
        }
        for (; !held.empty() && held.top().first <= span.start; held.pop())
            cores.give(held.top().second);
        for (std::int64_t wanted = coresOf(span); wanted > 0;) {
            const CoreStack::Stretch got = cores.take(wanted);
            wanted -= got.count;
            held.emplace(span.finish, got);
            lane.tasks.append({span.start, span.finish, share(got.first), share(got.first + got.count), span.item});
        }
    }
}

void GanttLayout::placeTransfers()
{
    std::vector<Bar> spans;
    for (int index = 0; index < std::ssize(m_schedule->transfers); ++index) {
        // Those to and from the client show as a task's phases.
        if (const Transfer& moved = m_schedule->transfers[index];
            moved.from != kClient && moved.to != kClient && moved.end > moved.start)
            spans.push_back({moved.start, moved.end, 0, 1, index});
    }
    sortByStart(spans);
    for (const Bar& span : spans)
        m_lanes[m_laneOfVm[m_schedule->transfers[span.item].to]].transfers.append(span);
    m_contents.transfers = !spans.empty();
}

void GanttLayout::findMeanRuntimes()
{
    // Of a very large table, evenly spaced tasks stand for all.
    const auto stride = static_cast<int>(m_problem->taskCount() * std::ssize(m_lanes) / 1'000'000 + 1);
    for (Lane& lane : m_problem->uses(Feature::RuntimeTables) ? std::span(m_lanes) : std::span<Lane>()) {
        int count = 0;
        for (int task = 0; task < m_problem->taskCount(); task += stride, ++count)
            lane.meanRuntime += m_problem->computeSeconds(task, lane.vm);
        lane.meanRuntime /= count;
    }
}

std::span<const Lane> GanttLayout::lanesBetween(double top, double bottom) const
{
    const auto first =
        std::ranges::upper_bound(m_lanes, top, {}, [](const Lane& lane) { return lane.top + lane.height; });
    return {first, std::ranges::upper_bound(first, m_lanes.end(), bottom, {}, &Lane::top)};
}

std::span<const Bar> GanttLayout::barsOf(int task) const
{
    const std::vector<Bar>& bars = laneOf(m_schedule->tasks[task].vm).tasks.bars();
    const auto first = bars.begin() + m_firstBar[task];
    return {first, std::find_if(first, bars.end(), [&](const Bar& bar) { return bar.item != task; })};
}

} // namespace cloudloom
