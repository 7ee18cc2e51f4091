#include "engine/loom/critical_path_chain.h"

#include "engine/loom/lane_chain.h"

namespace cloudloom {
namespace {

class CriticalPathChain final : public LaneChain {
public:
    CriticalPathChain(const Lanes& lanes, const Objective& objective, std::uint64_t seed)
        : LaneChain(lanes, objective, seed),
          m_nanosecondsToPlace(nanosecondsToPlace(lanes.problem())),
          m_waiting(m_graph.taskCount()),
          m_homeTimes(m_graph.taskCount()),
          m_pullsOf(m_pulls ? m_graph.taskCount() : 0),
          m_readers(m_transfers.fetchTable().size()),
          m_noise(kNoises)
    {
        // The least of some energies, each lowered by a Gumbel variate, is a draw from their Boltzmann distribution.
        for (double& noise : m_noise)
            noise = std::log(allowance(1) + kTolerance);
    }

private:
    static constexpr int kPassed = -1;
    static constexpr int kNoises = 4096;

    /// A task on a lane, whatever else runs there.
    struct PathTimes {
        double ready;
        double seconds;
        /// Through its children.
        double tail;
        /// Its part of the energy, apart from the path through it.
        double load;
    };

    /// The transfers that a task pulls, each as if it were alone.
    struct Pull {
        double longest = 0;
        double second = 0;
        int longestFrom = kNone;
        double megabytes = 0;
        /// Of them all, as the task's tail has it.
        double secondsInTail = 0;
    };

    enum class Way { Before, After, Instead };

    /// Where the task at the cut goes, relative to the next task of a lane. One that it replaces takes its old lane.
    struct Move {
        double energy = kInfinity;
        int lane = kNone;
        Way way = Way::Before;
    };

    void begin() override
    {
        std::ranges::fill(m_readers, 0);
        for (const int task : m_order)
            countReader(task, 1);
        beginSweep();
    }

    void setRound(const Round& round) override
    {
        const double hot = between(0.005, 0.06, round.heat);
        m_temperature = between(hot, hot / 10, round.elapsed) * meanSeconds();
        m_workWeight = between(0.01, 0.2, round.secondAimWeight);
        m_trafficWeight = (m_contends ? 8 : (m_pulls ? 0.7 : 0)) * m_workWeight;
        m_target = round.bestValue / weightOfMakespan() - between(0.02, 0.12, round.heat) * meanSeconds();
        setFloor();
    }

    void setFloor() { m_floor = m_target + m_makespan - m_trueMakespan; }

    void move(Progress& progress) override
    {
        while (m_waiting[m_order[m_cursor]] == kPassed)
            ++m_cursor;
        const int task = m_order[m_cursor];
        if (std::ssize(m_passed) >= m_stretch.first && std::ssize(m_passed) < m_stretch.last) {
            place(task);
            spend(m_nanosecondsToPlace);
        } else {
            m_front[m_laneOf[task]] = m_next[task];
            pass(task, m_laneOf[task]);
            spend(2 * m_nanosecondsToPlace / (m_lanes.count() + 1));
        }
        if (m_passed.size() == m_order.size())
            endSweep(progress);
    }

    void countReader(int task, int change)
    {
        for (const int dataset : m_fetches ? m_lanes.problem().needs(task).reads : std::span<const int>())
            m_readers[m_transfers.cellOf(dataset, m_laneOf[task])] += change;
    }

    PathTimes timesOn(int task, int lane) const
    {
        // A download that another task of the VM needs anyway adds nothing, but each reader bears a share of it.
        double fetch = 0;
        double fetchShare = 0;
        for (const int dataset : m_fetches ? m_lanes.problem().needs(task).reads : std::span<const int>()) {
            const std::size_t cell = m_transfers.cellOf(dataset, lane);
            const int others = m_readers[cell] - (m_lanes.vmOf(lane) == m_lanes.vmOf(m_laneOf[task]) ? 1 : 0);
            fetch += others > 0 ? 0 : m_transfers.fetchTable()[cell];
            fetchShare += m_transfers.firstFetchTable()[cell] / (others + 1);
        }
        const LaneTransfers::Times own = m_transfers.timesOn(task, lane, m_laneOf, m_finishes, fetch);
        PathTimes times{own.ready, own.duration, 0,
                        m_workWeight * (own.duration + 5 * fetchShare) + m_trafficWeight * own.traffic};
        if (m_pulls) {
            addPullsOfChildren(task, lane, times);
            return times;
        }
        for (const Dependency& edge : m_graph.outgoing(task)) {
            const double seconds = m_lanes.transferSeconds(edge.size, lane, m_laneOf[edge.child]);
            times.tail = std::max(times.tail, seconds * m_transfers.slowdownOf(edge.child) + m_tails[edge.child]);
            times.load += m_trafficWeight * seconds;
        }
        return times;
    }

    /// A child that pulls for longer also holds its lane for longer, which delays paths that avoid the task.
    void addPullsOfChildren(int task, int lane, PathTimes& times) const
    {
        for (const Dependency& edge : m_graph.outgoing(task)) {
            const int child = edge.child;
            const Pull& pull = m_pullsOf[child];
            const double seconds = m_lanes.transferSeconds(edge.size, lane, m_laneOf[child]);
            const double longest = std::max(seconds, pull.longestFrom == task ? pull.second : pull.longest);
            const int childsVm = m_lanes.vmOf(m_laneOf[child]);
            const int moreEdges = (m_lanes.vmOf(m_laneOf[task]) == childsVm) - (m_lanes.vmOf(lane) == childsVm);
            const double megabytes = pull.megabytes + moreEdges * edge.size;
            const double added = pullSeconds(child, longest, megabytes) - pull.secondsInTail;
            times.tail = std::max(times.tail, m_tails[child] + added);
            times.load += (0.2 + m_workWeight) * added + m_trafficWeight * seconds;
        }
    }

    double pullSeconds(int task, double longest, double megabytes) const
    {
        return m_transfers.slowdownOf(task) * m_transfers.pullSeconds(m_laneOf[task], longest, megabytes);
    }

    void findPull(int task)
    {
        Pull& pull = m_pullsOf[task] = {.secondsInTail = m_pullsOf[task].secondsInTail};
        for (const Dependency& edge : m_graph.incoming(task)) {
            const double seconds = m_lanes.transferSeconds(edge.size, m_laneOf[edge.parent], m_laneOf[task]);
            pull.megabytes += m_lanes.vmOf(m_laneOf[edge.parent]) == m_lanes.vmOf(m_laneOf[task]) ? 0 : edge.size;
            pull.second = std::max(pull.second, std::min(seconds, pull.longest));
            pull.longestFrom = seconds > pull.longest ? edge.parent : pull.longestFrom;
            pull.longest = std::max(pull.longest, seconds);
        }
    }

    /// The longest path through a task between the last task behind the cut and `next`.
    double through(const PathTimes& times, double freeFrom, int next) const
    {
        return std::max(times.ready, freeFrom) + times.seconds + std::max(times.tail, tailOf(next));
    }

    double throughBoth(const PathTimes& first, const PathTimes& second, double freeFrom, int next) const
    {
        const double finish = std::max(first.ready, freeFrom) + first.seconds;
        return std::max(finish + first.tail, through(second, finish, next));
    }

    /// Paths that end well before the best makespan do no harm.
    double harm(double path) const { return std::max(path - m_floor, 0.0); }

    /// The task must be the next of its lane.
    void place(int task)
    {
        const int home = m_laneOf[task];
        const int follower = m_front[home] = m_next[task];
        const double homeWithout = harm(pathOn(home));
        Move best{kInfinity, home};
        int noise = random().below(kNoises);
        for (int lane = 0; lane < m_lanes.count(); ++lane) {
            if (m_lanes.seconds(task, lane) == kInfinity)
                continue;
            const PathTimes own = timesOn(task, lane);
            const int other = m_front[lane];
            const double path = pathOn(lane);
            const double base = own.load - harm(path);
            const auto consider = [&](Way way, double energy) {
                energy += base + m_temperature * m_noise[++noise % kNoises];
                best = energy < best.energy ? Move{energy, lane, way} : best;
            };
            consider(Way::Before, harm(std::max(through(own, m_freeFrom[lane], other), path)));
            if (other == kNone || m_waiting[other] > 0)
                continue;
            const PathTimes& others = m_homeTimes[other];
            consider(Way::After, harm(throughBoth(others, own, m_freeFrom[lane], m_next[other])));
            if (lane == home || m_lanes.seconds(other, home) == kInfinity)
                continue;
            const PathTimes moved = timesOn(other, home);
            consider(Way::Instead, harm(through(own, m_freeFrom[lane], m_next[other])) +
                                       std::max(harm(through(moved, m_freeFrom[home], follower)) - homeWithout, 0.0) +
                                       moved.load - others.load);
        }
        if (best.way != Way::Before) {
            const int other = m_front[best.lane];
            m_front[best.lane] = m_next[other];
            pass(other, best.way == Way::After ? best.lane : home);
        }
        pass(task, best.lane);
    }

    /// The longest path that is known through the lane's next task.
    double pathOn(int lane) const
    {
        const int next = m_front[lane];
        if (next == kNone)
            return m_freeFrom[lane] > m_bootTimes[lane] ? m_freeFrom[lane] : 0;
        return std::max(m_freeFrom[lane], m_waiting[next] == 0 ? m_homeTimes[next].ready : 0) + m_tails[next];
    }

    /// Moves the cut past the task.
    void pass(int task, int lane)
    {
        // One parent among more changes little, and finding their longest for each would take quadratic time.
        constexpr std::size_t fewParents = 16;
        const bool moves = lane != m_laneOf[task];
        if (moves) {
            countReader(task, -1);
            m_laneOf[task] = lane;
            countReader(task, 1);
        }
        append(task, lane, m_freeFrom[lane]);
        m_waiting[task] = kPassed;
        m_passed.push_back(task);
        for (const Dependency& edge : m_graph.outgoing(task)) {
            if (m_pulls && moves && m_graph.incoming(edge.child).size() <= fewParents)
                findPull(edge.child);
            if (--m_waiting[edge.child] == 0)
                m_homeTimes[edge.child] = timesOn(edge.child, m_laneOf[edge.child]);
        }
    }

    void endSweep(Progress& progress)
    {
        m_order.swap(m_passed);
        m_makespan = std::ranges::max(m_finishes);
        const double truth = score(progress);
        // Under contention the estimates mislead, the more so the more tasks have moved.
        if (m_contends && truth - m_trueMakespan > allowance(3 * m_temperature)) {
            m_laneOf = m_formerLanes;
            m_order.swap(m_passed);
            retime();
            traceTails();
            begin();
            return;
        }
        m_trueMakespan = truth;
        learn(0.5);
        setFloor();
        traceTails();
        beginSweep();
    }

    /// Of any scale, and often the whole.
    IndexRange drawStretch()
    {
        const int tasks = m_graph.taskCount();
        const int length = std::min(static_cast<int>(between(8, 2 * tasks, random().uniform())), tasks);
        const int first = std::clamp(random().below(tasks) - length / 2, 0, tasks - length);
        return {first, first + length};
    }

    void beginSweep()
    {
        reorder();
        m_transfers.dropCopies();
        m_freeFrom = m_bootTimes;
        m_passed.clear();
        m_cursor = 0;
        m_stretch = m_contends ? drawStretch() : IndexRange{0, m_graph.taskCount()};
        if (m_contends)
            m_formerLanes = m_laneOf;
        for (int task = 0; task < m_graph.taskCount() && m_pulls; ++task) {
            findPull(task);
            Pull& pull = m_pullsOf[task];
            pull.secondsInTail = pullSeconds(task, pull.longest, pull.megabytes);
        }
        for (int task = 0; task < m_graph.taskCount(); ++task) {
            m_waiting[task] = static_cast<int>(m_graph.incoming(task).size());
            if (m_waiting[task] == 0)
                m_homeTimes[task] = timesOn(task, m_laneOf[task]);
        }
    }

    double m_nanosecondsToPlace;

    // For each task. It waits for its parents to be passed, and then has its times on the lane where it is.
    std::vector<int> m_waiting;
    std::vector<PathTimes> m_homeTimes;
    std::vector<Pull> m_pullsOf;
    /// By dataset and VM, on both sides of the cut.
    std::vector<int> m_readers;

    // The cut: the tasks behind it, and in m_freeFrom and m_front each lane's last finish and next task.
    std::vector<int> m_passed;
    std::size_t m_cursor = 0;
    /// The places of the tasks that may move in this sweep, and all lanes before it.
    IndexRange m_stretch;
    std::vector<int> m_formerLanes;

    std::vector<double> m_noise;
    double m_temperature = 0;
    /// The weights of a second of work and of traffic against a second of a critical path.
    double m_workWeight = 0;
    double m_trafficWeight = 0;
    /// A little under the best makespan: in truth, and by the lanes' times.
    double m_target = 0;
    double m_floor = 0;
};

} // namespace

std::unique_ptr<AnnealingChain> makeCriticalPathChain(const Lanes& lanes, const Objective& objective,
                                                      std::uint64_t seed)
{
    return std::make_unique<CriticalPathChain>(lanes, objective, seed);
}

} // namespace cloudloom
