#include "engine/loom/cluster_chain.h"

#include "engine/loom/lane_chain.h"

#include <algorithm>

namespace cloudloom {
namespace {

class ClusterChain final : public LaneChain {
public:
    ClusterChain(const Lanes& lanes, const Objective& objective, std::uint64_t seed)
        : LaneChain(lanes, objective, seed),
          m_tasks(m_graph.taskCount()),
          m_placeOf(m_tasks),
          m_kept(m_tasks),
          m_loadsBefore(m_tasks + 1),
          m_triedLoads(m_tasks + 1),
          m_nanosecondsToTime((estimates() ? 2 : 1) *
                              (10 + 5.0 * static_cast<double>(m_graph.edges().size()) / m_tasks))
    {
    }

private:
    struct Span {
        double start;
        double finish;
    };

    void begin() override { shuffle(); }

    void setRound(const Round& round) override
    {
        m_temperature = between(between(0.02, 0.5, round.heat), 0.005, round.elapsed) * meanSeconds();
        m_loadWeight = between(0.5, 2.5, round.secondAimWeight) * between(1, 0.15, round.elapsed);
    }

    void move(Progress& progress) override
    {
        constexpr double nanosecondsToPropose = 160;
        if (++m_movesInOrder > 2 * m_tasks)
            shuffle();
        spend(nanosecondsToPropose);
        propose();
        if (m_last == kNone)
            return;
        const double makespan = m_makespan;
        const double allowed = allowance(m_temperature);
        // A fall in the load may make up for a little more.
        const int end = timeChanges(makespan + allowed + m_temperature);
        spend(m_nanosecondsToTime * (end - m_first) + m_first);
        const double allowedRise = allowed - m_loadWeight * (m_triedLoads.back() - m_loadsBefore.back());
        // Estimates only spare the replay of the moves that they rule out.
        if (m_makespan != kInfinity && m_makespan - makespan <= allowedRise) {
            if (const double truth = score(progress); truth - m_trueMakespan <= allowedRise) {
                m_trueMakespan = truth;
                accept();
                return;
            }
        }
        m_makespan = makespan;
        undo(end);
    }

    /// From 0 to size - 1. Random::below takes as long as timing a task does.
    int draw(std::size_t size) { return static_cast<int>(random().uniform() * static_cast<double>(size)); }

    /// Tasks on long paths more often than others.
    int drawTask()
    {
        int task = draw(m_tasks);
        for (int rivals = draw(3); rivals > 0; --rivals) {
            const int rival = draw(m_tasks);
            task = m_starts[rival] + m_tails[rival] > m_starts[task] + m_tails[task] ? rival : task;
        }
        return task;
    }

    /// Another than its own: a parent's, a child's or any.
    int drawLane(int task)
    {
        const auto parents = m_graph.incoming(task);
        const auto children = m_graph.outgoing(task);
        if (const std::size_t edges = parents.size() + children.size(); edges > 0 && random().chance(0.5)) {
            const std::size_t edge = draw(edges);
            const int kin = edge < parents.size() ? parents[edge].parent : children[edge - parents.size()].child;
            if (m_laneOf[kin] != m_laneOf[task])
                return m_laneOf[kin];
        }
        return (m_laneOf[task] + 1 + draw(m_lanes.count() - 1)) % m_lanes.count();
    }

    /// Leaves m_last at kNone if the move that it drew changes nothing.
    void propose()
    {
        m_moved.clear();
        m_shift = {0, 0};
        m_first = m_tasks;
        m_last = kNone;
        const int task = drawTask();
        const int home = m_laneOf[task];
        const int lane = drawLane(task);
        m_wholeVms = m_lanes.problem().uses(Feature::MultiCoreVms) && m_lanes.vmOf(lane) != m_lanes.vmOf(home) &&
                     random().chance(0.7);
        const int kind = draw(100);
        if (kind < 25) {
            if (assign(task, lane) && random().chance(0.5))
                shift(task);
        } else if (kind < 40) {
            shift(task);
        } else if (kind < 60) {
            moveCluster(task, lane);
        } else if (kind < 70) {
            exchangeStretch(task, lane);
        } else if (const int other = neighbourOn(lane, task); kind < 85) {
            moveCluster(task, lane);
            if (other != kNone)
                moveCluster(other, home);
        } else if (assign(task, lane) && other != kNone) {
            assign(other, random().chance(0.3) ? drawLane(other) : home);
        }
    }

    void touch(int place)
    {
        m_first = std::min(m_first, place);
        m_last = std::max(m_last, place);
    }

    bool assign(int task, int lane)
    {
        if (m_laneOf[task] == lane || m_lanes.seconds(task, lane) == kInfinity)
            return false;
        m_moved.emplace_back(task, std::exchange(m_laneOf[task], lane));
        touch(m_placeOf[task]);
        // It changes how long they pull.
        for (const Dependency& edge : m_pulls ? m_graph.outgoing(task) : std::span<const Dependency>())
            touch(m_placeOf[edge.child]);
        return true;
    }

    /// To any place between its parents and its children.
    void shift(int task)
    {
        constexpr int reach = 64;
        const int from = m_placeOf[task];
        int first = std::max(from - reach, 0);
        int last = std::min(from + reach, m_tasks - 1);
        for (const Dependency& edge : m_graph.incoming(task))
            first = std::max(first, m_placeOf[edge.parent] + 1);
        for (const Dependency& edge : m_graph.outgoing(task))
            last = std::min(last, m_placeOf[edge.child] - 1);
        const int to = first + draw(last - first + 1);
        if (!slide(from, to) && m_moved.empty()) {
            slide(to, from);
            return;
        }
        m_shift = {from, to};
        touch(from);
        touch(to);
    }

    /// Whether it passes a task of its lane.
    bool slide(int from, int to)
    {
        const int task = m_order[from];
        bool passes = false;
        for (const int step = to > from ? 1 : -1; from != to; from += step) {
            const int other = m_order[from] = m_order[from + step];
            m_placeOf[other] = from;
            passes |= m_laneOf[other] == m_laneOf[task];
        }
        m_order[to] = task;
        m_placeOf[task] = to;
        return passes;
    }

    /// The lane's task that comes next after this one in the order, or last before it.
    int neighbourOn(int lane, int task)
    {
        const int step = random().chance(0.5) ? 1 : -1;
        for (int place = m_placeOf[task]; place >= 0 && place < m_tasks; place += step) {
            if (m_laneOf[m_order[place]] == lane)
                return m_order[place];
        }
        return kNone;
    }

    /// Moves the task if it is on `home`. In a move of whole VMs, the other cores of that VM go along, each to a core
    /// of the lane's VM.
    bool takeAlong(int task, int home, int lane)
    {
        const int own = m_laneOf[task];
        if (own == home)
            return assign(task, lane);
        if (!m_wholeVms || m_lanes.vmOf(own) != m_lanes.vmOf(home))
            return false;
        const auto [first, last] = m_lanes.lanesOf(m_lanes.vmOf(lane));
        const int cores = last - first;
        return assign(task, first + ((lane - first + own - home) % cores + cores) % cores);
    }

    /// With a few tasks that edges join to it, or with the other readers of one of its datasets.
    void moveCluster(int task, int lane)
    {
        const int home = m_laneOf[task];
        std::size_t next = m_moved.size();
        if (!assign(task, lane))
            return;
        const std::vector<int>& reads = m_lanes.problem().needs(task).reads;
        if (!reads.empty() && (!m_graph.hasEdges() || random().chance(0.5)))
            return moveReaders(reads[draw(reads.size())], home, lane);
        const std::size_t most = next + 2 + draw(7);
        const auto take = [&](int kin) {
            const auto hasMoved = [&] { return std::ranges::count(m_moved, kin, &std::pair<int, int>::first) > 0; };
            if (m_lanes.vmOf(m_laneOf[kin]) == m_lanes.vmOf(home) && m_moved.size() < most && random().chance(0.8) &&
                !hasMoved())
                takeAlong(kin, home, lane);
        };
        for (; next < m_moved.size() && m_moved.size() < most; ++next) {
            const int member = m_moved[next].first;
            for (const Dependency& edge : m_graph.incoming(member))
                take(edge.parent);
            for (const Dependency& edge : m_graph.outgoing(member))
                take(edge.child);
        }
    }

    /// A download is saved only when the last of its readers goes.
    void moveReaders(int dataset, int home, int lane)
    {
        spend(5 * m_tasks);
        for (int task = 0; task < m_tasks; ++task) {
            if (std::ranges::count(m_lanes.problem().needs(task).reads, dataset) > 0)
                takeAlong(task, home, lane);
        }
    }

    /// The task's lane and another exchange their tasks within a stretch of the order that has the task.
    void exchangeStretch(int task, int lane)
    {
        const int home = m_laneOf[task];
        const int length = draw(m_tasks);
        const int first = m_placeOf[task] - draw(length + 1);
        for (int place = std::max(first, 0); place <= std::min(first + length, m_tasks - 1); ++place) {
            if (!takeAlong(m_order[place], home, lane))
                takeAlong(m_order[place], lane, home);
        }
    }

    /// The task's part of the second aim, which leads across the plateaus of the makespan: the mean finish and, where
    /// one transfer affects another, the traffic.
    double loadOf(int task, double traffic) const
    {
        return m_finishes[task] / m_tasks + (estimates() ? 0.05 * traffic : 0);
    }

    /// Returns the place up to which it has changed the times. The makespan is infinite if it passes the limit.
    int timeChanges(double limit)
    {
        // Which task fetches a dataset depends on all before it, and on it depend all after it.
        if (m_fetches) {
            m_transfers.dropCopies();
            m_first = 0;
            m_last = m_tasks;
        }
        m_freeFrom = m_bootTimes;
        double makespan = 0;
        for (int place = 0; place < m_first; ++place) {
            const int task = m_order[place];
            m_freeFrom[m_laneOf[task]] = m_finishes[task];
            makespan = std::max(makespan, m_finishes[task]);
        }
        double load = m_loadsBefore[m_first];
        for (int place = m_first; place < m_tasks; ++place) {
            const int task = m_order[place];
            load += loadOf(task, append(task, m_laneOf[task], m_freeFrom[m_laneOf[task]]));
            m_triedLoads[place + 1] = load;
            makespan = std::max(makespan, m_finishes[task]);
            // Past the last change, the tails still hold.
            if ((place > m_last ? m_starts[task] + m_tails[task] : makespan) > limit) {
                m_makespan = kInfinity;
                return place + 1;
            }
        }
        m_makespan = makespan;
        return m_tasks;
    }

    void keepTimes(int first)
    {
        for (int place = first; place < m_tasks; ++place) {
            m_kept[m_order[place]] = {m_starts[m_order[place]], m_finishes[m_order[place]]};
            m_loadsBefore[place + 1] = m_triedLoads[place + 1];
        }
    }

    void timeAll()
    {
        m_first = 0;
        m_last = m_tasks;
        timeChanges(kInfinity);
    }

    void accept()
    {
        if (m_contends) {
            learn(1);
            timeAll();
        }
        keepTimes(m_first);
        traceTails();
        spend(m_nanosecondsToTime * m_tasks);
    }

    void undo(int end)
    {
        for (int place = m_first; place < end; ++place) {
            const int task = m_order[place];
            m_starts[task] = m_kept[task].start;
            m_finishes[task] = m_kept[task].finish;
        }
        for (auto moved = m_moved.rbegin(); moved != m_moved.rend(); ++moved)
            m_laneOf[moved->first] = moved->second;
        slide(m_shift.second, m_shift.first);
    }

    /// A task that changes its lane keeps its place in the order, so the order decides which gaps it finds.
    void shuffle()
    {
        m_movesInOrder = 0;
        reorder();
        for (int place = 0; place < m_tasks; ++place)
            m_placeOf[m_order[place]] = place;
        timeAll();
        keepTimes(0);
        if (estimates())
            traceTails();
        spend((60 + m_nanosecondsToTime) * m_tasks);
    }

    int m_tasks;
    std::vector<int> m_placeOf;
    /// The times before the move, by task.
    std::vector<Span> m_kept;
    /// The sum of the loads of the tasks before each place: before the move, and after it.
    std::vector<double> m_loadsBefore;
    std::vector<double> m_triedLoads;
    double m_nanosecondsToTime;
    int m_movesInOrder = 0;

    // The move: tasks with their former lanes, the places between which one task slid, and the places that it affects.
    std::vector<std::pair<int, int>> m_moved;
    std::pair<int, int> m_shift;
    int m_first = 0;
    int m_last = 0;
    bool m_wholeVms = false;

    double m_temperature = 0;
    double m_loadWeight = 0;
};

} // namespace

std::unique_ptr<AnnealingChain> makeClusterChain(const Lanes& lanes, const Objective& objective, std::uint64_t seed)
{
    return std::make_unique<ClusterChain>(lanes, objective, seed);
}

} // namespace cloudloom
