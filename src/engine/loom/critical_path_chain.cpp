#include "engine/loom/critical_path_chain.h"

namespace cloudloom {
namespace {

class CriticalPathChain final : public AnnealingChain {
public:
    CriticalPathChain(const Lanes& lanes, const Objective& objective, std::uint64_t seed)
        : AnnealingChain(seed),
          m_lanes(lanes),
          m_graph(lanes.problem().graph()),
          m_objective(objective),
          m_bootTimes(lanes.bootTimes()),
          m_finishes(m_graph.taskCount()),
          m_tails(m_graph.taskCount()),
          m_keys(m_graph.taskCount()),
          m_next(m_graph.taskCount()),
          m_waiting(m_graph.taskCount()),
          m_homeTimes(m_graph.taskCount()),
          m_noise(kNoises)
    {
        // The least of some energies, each lowered by a Gumbel variate, is a draw from their Boltzmann distribution.
        for (double& noise : m_noise)
            noise = std::log(allowance(1) + kTolerance);
    }

    void restart(const Candidate& from, Progress&) override
    {
        m_laneOf = m_lanes.lanesFor(from.plan);
        m_order = *from.plan.order;
        beginSweep();
        for (const int task : m_order)
            pass(task, m_laneOf[task]);
        endSweep();
    }

    double walk(const Round& round, Progress& progress) override
    {
        const double weight = makespanWeight(m_objective);
        const double meanSeconds = m_work / m_graph.taskCount();
        const double hot = between(0.005, 0.06, round.heat);
        m_temperature = between(hot, hot / 10, round.elapsed) * meanSeconds;
        m_workWeight = between(0.01, 0.2, round.secondAimWeight);
        m_floor = round.bestValue / weight - between(0.02, 0.12, round.heat) * meanSeconds;
        double sum = 0;
        for (std::int64_t move = 0; move < round.moves; ++move) {
            if (move % 64 == 0)
                progress.report(0);
            while (m_waiting[m_order[m_cursor]] == kPassed)
                ++m_cursor;
            place(m_order[m_cursor]);
            if (m_passed.size() == m_order.size())
                endSweep();
            sum += m_makespan * weight;
        }
        return sum;
    }

    Plan bestPlan() const override { return m_lanes.planFor(m_bestLaneOf, m_bestOrder); }

private:
    static constexpr int kPassed = -1;
    static constexpr int kNoises = 4096;

    /// A task on a lane, whatever else runs there.
    struct PathTimes {
        double ready;
        double seconds;
        /// Through its children.
        double tail;
    };

    enum class Way { Before, After, Instead };

    /// Where the task at the cut goes, relative to the next task of a lane. One that it replaces takes its old lane.
    struct Move {
        double energy = kInfinity;
        int lane = kNone;
        Way way = Way::Before;
    };

    double tailOn(int task, int lane) const
    {
        double tail = 0;
        for (const Dependency& edge : m_graph.outgoing(task))
            tail = std::max(tail, m_lanes.transferSeconds(edge.size, lane, m_laneOf[edge.child]) + m_tails[edge.child]);
        return tail;
    }

    PathTimes timesOn(int task, int lane) const
    {
        return {m_lanes.readyOn(task, lane, m_laneOf, m_finishes), m_lanes.seconds(task, lane), tailOn(task, lane)};
    }

    double tailOf(int task) const { return task == kNone ? 0 : m_tails[task]; }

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
        Move best;
        int noise = random().below(kNoises);
        for (int lane = 0; lane < m_lanes.count(); ++lane) {
            if (m_lanes.seconds(task, lane) == kInfinity)
                continue;
            const PathTimes own = timesOn(task, lane);
            const int other = m_front[lane];
            const double path = pathOn(lane);
            const double base = m_workWeight * own.seconds - harm(path);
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
                                       m_workWeight * (moved.seconds - others.seconds));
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
        const double start = std::max(m_lanes.readyOn(task, lane, m_laneOf, m_finishes), m_freeFrom[lane]);
        m_freeFrom[lane] = m_finishes[task] = start + m_lanes.seconds(task, lane);
        m_laneOf[task] = lane;
        m_waiting[task] = kPassed;
        m_passed.push_back(task);
        for (const Dependency& edge : m_graph.outgoing(task)) {
            if (--m_waiting[edge.child] == 0)
                m_homeTimes[edge.child].ready = m_lanes.readyOn(edge.child, m_laneOf[edge.child], m_laneOf, m_finishes);
        }
    }

    void endSweep()
    {
        m_order.swap(m_passed);
        m_makespan = std::ranges::max(m_finishes);
        if (improves(m_objective.score({.makespan = m_makespan}))) {
            m_bestLaneOf = m_laneOf;
            m_bestOrder = m_order;
        }
        traceTails();
        reorder();
        beginSweep();
    }

    void traceTails()
    {
        m_front.assign(m_lanes.count(), kNone);
        m_work = 0;
        for (auto task = m_order.rbegin(); task != m_order.rend(); ++task) {
            const int lane = m_laneOf[*task];
            const PathTimes& own = m_homeTimes[*task] = {m_lanes.problem().task(*task).arrival,
                                                         m_lanes.seconds(*task, lane), tailOn(*task, lane)};
            m_next[*task] = std::exchange(m_front[lane], *task);
            m_tails[*task] = own.seconds + std::max(own.tail, tailOf(m_next[*task]));
            m_work += own.seconds;
        }
    }

    /// Another order of the same schedule, in which the cut meets each task somewhere between its earliest start and
    /// its latest finish. That is how a task comes to see the gaps of other lanes.
    void reorder()
    {
        const double lateness = random().uniform();
        std::vector<double>& lastKeys = m_freeFrom;
        lastKeys.assign(m_lanes.count(), 0);
        for (const int task : m_order) {
            const double seconds = m_homeTimes[task].seconds;
            double key = std::lerp(m_finishes[task] - seconds, m_makespan - m_tails[task], lateness) +
                         random().uniform() * seconds;
            for (const Dependency& edge : m_graph.incoming(task))
                key = std::max(key, m_keys[edge.parent]);
            m_keys[task] = lastKeys[m_laneOf[task]] = std::max(key, lastKeys[m_laneOf[task]]);
        }
        std::ranges::stable_sort(m_order, {}, [&](int task) { return m_keys[task]; });
    }

    void beginSweep()
    {
        m_freeFrom = m_bootTimes;
        m_passed.clear();
        m_cursor = 0;
        for (int task = 0; task < m_graph.taskCount(); ++task)
            m_waiting[task] = static_cast<int>(m_graph.incoming(task).size());
    }

    const Lanes& m_lanes;
    const TaskGraph& m_graph;
    const Objective& m_objective;
    std::vector<double> m_bootTimes;

    std::vector<int> m_laneOf;
    std::vector<int> m_order;
    std::vector<int> m_bestLaneOf;
    std::vector<int> m_bestOrder;
    double m_makespan = 0;
    double m_work = 0;

    // For each task. A tail includes the task's own time, `next` is on its lane, and it waits for parents to be passed.
    std::vector<double> m_finishes;
    std::vector<double> m_tails;
    std::vector<double> m_keys;
    std::vector<int> m_next;
    std::vector<int> m_waiting;
    std::vector<PathTimes> m_homeTimes;

    // The cut: the tasks behind it, and each lane's last finish and next task.
    std::vector<int> m_passed;
    std::size_t m_cursor = 0;
    std::vector<double> m_freeFrom;
    std::vector<int> m_front;

    std::vector<double> m_noise;
    double m_temperature = 0;
    /// The weight of a second of work against a second of a critical path.
    double m_workWeight = 0;
    double m_floor = 0;
};

} // namespace

std::unique_ptr<AnnealingChain> makeCriticalPathChain(const Lanes& lanes, const Objective& objective,
                                                      std::uint64_t seed)
{
    return std::make_unique<CriticalPathChain>(lanes, objective, seed);
}

} // namespace cloudloom
