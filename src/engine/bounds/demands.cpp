#include "engine/bounds/demands.h"

#include <numeric>

namespace cloudloom {
namespace {

/// The tasks beside which no other can run, since each is an ancestor or a descendant.
std::vector<bool> serialTasks(const TaskGraph& graph, std::span<const int> order)
{
    const int count = graph.taskCount();
    std::vector<int> placeOf(count);
    for (int place = 0; place < count; ++place)
        placeOf[order[place]] = place;
    // Every earlier task has a child no later than it, and every later one a parent no earlier.
    std::vector<bool> serial(count);
    for (int place = 0, reach = 0; place < count; ++place) {
        serial[order[place]] = reach <= place;
        int firstChild = count;
        for (const Dependency& edge : graph.outgoing(order[place]))
            firstChild = std::min(firstChild, placeOf[edge.child]);
        reach = std::max(reach, firstChild);
    }
    for (int place = count - 1, reach = count; place >= 0; --place) {
        serial[order[place]] = serial[order[place]] && reach >= place;
        int lastParent = kNone;
        for (const Dependency& edge : graph.incoming(order[place]))
            lastParent = std::max(lastParent, placeOf[edge.parent]);
        reach = std::min(reach, lastParent);
    }
    return serial;
}

/// A task as the sets see it.
struct SetMember {
    int task;
    /// MI for each core.
    double length;
    double cores;
    /// The least on any class.
    Margins margins;
    /// The time of the serial tasks before it and after it, once that is taken off the clock.
    Margins skipped{0, 0};
};

/// The least key, and those above the widest gaps, which is where a level of a workflow or a kind of task begins.
std::vector<double> thresholds(std::span<const SetMember> members, int most, double (*key)(const SetMember&))
{
    if (most == 1)
        return {-kInfinity};
    std::vector<std::pair<double, double>> falling;
    falling.reserve(members.size());
    for (const SetMember& member : members)
        falling.emplace_back(key(member), member.length * member.cores);
    std::ranges::sort(falling, std::greater());
    std::vector<std::pair<double, double>> gaps;
    double work = 0;
    for (std::size_t i = 0; i + 1 < falling.size(); ++i) {
        work += falling[i].second;
        if (falling[i].first > falling[i + 1].first)
            gaps.emplace_back((falling[i].first - falling[i + 1].first) * work, falling[i].first);
    }
    std::ranges::sort(gaps, std::greater());
    std::vector<double> chosen{-kInfinity};
    for (int i = 0; i + 1 < most && i < std::ssize(gaps); ++i)
        chosen.push_back(gaps[i].second);
    std::ranges::sort(chosen, std::greater());
    return chosen;
}

/// What one VM of a class can do of a set of tasks, which are added from the longest down.
class ClassLoad {
public:
    void add(const SetMember& member, const TaskOnClass& figures, const Margins& margins)
    {
        const double work = member.length * member.cores;
        m_margins = {std::min(m_margins.head, margins.head - member.skipped.head),
                     std::min(m_margins.tail, margins.tail - member.skipped.tail)};
        m_work += work;
        m_cores += member.cores;
        m_workRate = std::max(m_workRate, figures.share > 0 ? work / figures.share : kInfinity);
        m_coreRate = std::max(m_coreRate, figures.share > 0 ? member.cores / figures.share : kInfinity);
        m_sorted = m_sorted && (m_seconds.empty() || figures.seconds <= m_seconds.back());
        m_seconds.push_back(figures.seconds);
        m_lengths.push_back(member.length);
    }

    /// Of their work, and of their number, in which a task counts once for each core.
    std::pair<Supply, Supply> supplies(int cores, bool takeTurns, double deadline)
    {
        if (m_seconds.empty())
            return {};
        const double window = deadline - m_margins.head - m_margins.tail;
        Supply work{m_workRate == kInfinity ? m_work : std::min(m_work, window * m_workRate), m_workRate};
        Supply number{m_cores, m_coreRate};
        if (takeTurns) {
            const int turns = turnsWithin(window);
            work.ofVm = std::min(work.ofVm, cores * std::accumulate(m_lengths.begin(), m_lengths.begin() + turns, 0.0));
            number.ofVm = std::min<double>(m_cores, 1.0 * cores * turns);
        }
        return {work, number};
    }

private:
    /// The most whole tasks that one core can run.
    int turnsWithin(double window)
    {
        if (!std::exchange(m_sorted, true))
            std::ranges::sort(m_seconds, std::greater());
        int turns = 1;
        double taken = m_seconds.back();
        for (auto next = m_seconds.rbegin() + 1; next != m_seconds.rend() && taken + *next <= window; ++next) {
            taken += *next;
            ++turns;
        }
        return turns;
    }

    Margins m_margins;
    double m_work = 0;
    double m_cores = 0;
    double m_workRate = 0;
    double m_coreRate = 0;
    std::vector<double> m_seconds;
    std::vector<double> m_lengths;
    bool m_sorted = true;
};

struct TaskSet {
    TaskSet(int classes, bool path) : loads(classes), inTurn(path) {}

    std::vector<ClassLoad> loads;
    /// No two of them can run at once.
    bool inTurn;
    double work = 0;
    double cores = 0;
};

class DemandFinder {
public:
    DemandFinder(const BestCase& bestCase, const ClassTables& tables, std::span<const Margins> margins, double deadline)
        : m_bestCase(bestCase), m_tables(tables), m_margins(margins), m_deadline(deadline)
    {
    }

    std::optional<std::vector<Demand>> find(std::int64_t effort)
    {
        if (!listMembers())
            return std::nullopt;
        constexpr int mostLengths = 24;
        constexpr double mostMargins = 8;
        const double passes = static_cast<double>(effort) / static_cast<double>(m_margins.size());
        const int margins =
            m_deadline == kAbsent ? 1 : static_cast<int>(std::clamp(std::sqrt(passes), 1.0, mostMargins));
        m_lengths = thresholds(m_members, passes < 1 ? 1 : mostLengths, [](const SetMember& m) { return m.length; });
        const Problem& problem = m_bestCase.problem();
        if (problem.uses(Feature::MultiCoreVms))
            addLongestPath();
        if (m_deadline != kAbsent && problem.graph().hasEdges())
            skipSerialTasks();
        const auto tails = thresholds(m_members, margins, [](const SetMember& m) { return m.margins.tail; });
        for (const double head : thresholds(m_members, margins, [](const SetMember& m) { return m.margins.head; })) {
            for (const double tail : tails)
                addSets({head, tail});
        }
        return std::move(m_demands);
    }

private:
    bool hasTime(std::size_t cell) const
    {
        const double path = m_margins[cell].head + m_tables.figures[cell].seconds + m_margins[cell].tail;
        return path != kInfinity && path <= m_deadline;
    }

    bool listMembers()
    {
        const Problem& problem = m_bestCase.problem();
        for (int task = 0; task < problem.taskCount(); ++task) {
            SetMember member{task, m_bestCase.leastLength(task), static_cast<double>(problem.task(task).cores)};
            double seconds = kInfinity;
            for (std::size_t cell = m_tables.cell(task, 0); cell < m_tables.cell(task + 1, 0); ++cell) {
                if (!hasTime(cell))
                    continue;
                member.margins = {std::min(member.margins.head, m_margins[cell].head),
                                  std::min(member.margins.tail, m_margins[cell].tail)};
                seconds = std::min(seconds, m_tables.figures[cell].seconds);
            }
            if (seconds == kInfinity)
                return false;
            m_leastSeconds.push_back(seconds);
            if (member.length > 0)
                m_members.push_back(member);
        }
        std::ranges::stable_sort(m_members, std::greater(), &SetMember::length);
        return true;
    }

    /// The tasks of a path run in turn, so a VM's other cores are of no help to them.
    void addLongestPath()
    {
        const TaskGraph& graph = m_bestCase.problem().graph();
        std::vector<double> lengths(graph.taskCount());
        std::vector<int> before(graph.taskCount(), kNone);
        for (const int task : graph.topologicalOrder(m_bestCase.progress())) {
            for (const Dependency& edge : graph.incoming(task))
                before[task] =
                    before[task] == kNone || lengths[edge.parent] > lengths[before[task]] ? edge.parent : before[task];
            lengths[task] = m_bestCase.leastLength(task) + (before[task] == kNone ? 0 : lengths[before[task]]);
        }
        std::vector<bool> onPath(graph.taskCount());
        for (int task = static_cast<int>(std::ranges::max_element(lengths) - lengths.begin()); task != kNone;
             task = before[task])
            onPath[task] = true;
        TaskSet path(m_tables.classCount(), true);
        for (SetMember member : m_members) {
            member.cores = 1;
            if (onPath[member.task])
                addTo(path, member);
        }
        if (path.work > 0)
            addDemands(path);
    }

    /// While a serial task runs, all other VMs are idle, so its time is lost to the other tasks even in mid-window.
    void skipSerialTasks()
    {
        const TaskGraph& graph = m_bestCase.problem().graph();
        const std::vector<int> order = graph.topologicalOrder(m_bestCase.progress());
        const std::vector<bool> serial = serialTasks(graph, order);
        std::vector<double> before(order.size());
        for (const int task : order) {
            before[task] = m_skipped;
            m_skipped += serial[task] ? m_leastSeconds[task] : 0;
        }
        if (m_skipped == 0)
            return;
        // Their own work must be paid for too.
        const double skipped = std::exchange(m_skipped, 0);
        addSets({-kInfinity, -kInfinity});
        m_skipped = skipped;
        m_seen.clear();
        std::erase_if(m_members, [&](const SetMember& member) { return serial[member.task]; });
        for (SetMember& member : m_members) {
            member.skipped = {before[member.task], skipped - before[member.task]};
            member.margins = {member.margins.head - member.skipped.head, member.margins.tail - member.skipped.tail};
        }
    }

    /// Of the tasks with at least these margins, those above each threshold of length.
    void addSets(const Margins& least)
    {
        m_bestCase.progress().report(0);
        TaskSet set(m_tables.classCount(), false);
        auto member = m_members.begin();
        for (const double length : m_lengths) {
            for (; member != m_members.end() && member->length >= length; ++member) {
                if (member->margins.head >= least.head && member->margins.tail >= least.tail)
                    addTo(set, *member);
            }
            if (set.work > 0 && m_seen.emplace(set.work, set.cores).second)
                addDemands(set);
        }
    }

    void addTo(TaskSet& set, const SetMember& member) const
    {
        set.work += member.length * member.cores;
        set.cores += member.cores;
        for (int index = 0; index < m_tables.classCount(); ++index) {
            const std::size_t cell = m_tables.cell(member.task, index);
            TaskOnClass figures = m_tables.figures[cell];
            figures.share = set.inTurn ? figures.seconds : figures.share;
            if (hasTime(cell))
                set.loads[index].add(member, figures, m_margins[cell]);
        }
    }

    void addDemands(TaskSet& set)
    {
        Demand ofWork(set.loads.size());
        Demand ofNumber(set.loads.size());
        for (std::size_t index = 0; index < set.loads.size(); ++index) {
            const Vm& vm = *m_tables.classes[index].spec;
            const auto [some, number] = set.loads[index].supplies(
                set.inTurn ? 1 : vm.cores, set.inTurn || vm.sharing == Sharing::Space, m_deadline - m_skipped);
            ofWork[index] = {some.ofVm / set.work, some.ofSecond / set.work};
            ofNumber[index] = {number.ofVm / set.cores, number.ofSecond / set.cores};
        }
        m_demands.push_back(std::move(ofWork));
        m_demands.push_back(std::move(ofNumber));
    }

    const BestCase& m_bestCase;
    const ClassTables& m_tables;
    std::span<const Margins> m_margins;
    double m_deadline;
    /// The time of all serial tasks.
    double m_skipped = 0;
    std::vector<double> m_leastSeconds;
    /// The longest first.
    std::vector<SetMember> m_members;
    std::vector<double> m_lengths;
    /// The work and the cores of each set, to spare those that come up again.
    std::set<std::pair<double, double>> m_seen;
    std::vector<Demand> m_demands;
};

} // namespace

std::optional<std::vector<Demand>> findDemands(const BestCase& bestCase, const ClassTables& tables,
                                               std::span<const Margins> margins, double deadline, std::int64_t effort)
{
    return DemandFinder(bestCase, tables, margins, deadline).find(effort);
}

} // namespace cloudloom
