#include "engine/loom/load_chain.h"

#include <numeric>

namespace cloudloom {
namespace {

/// Each task's few lanes that are worth trying, and for each lane the ways in which its tasks can leave it.
class Exits {
public:
    static constexpr int kOptions = 6;

    /// Sizes are priced.
    struct Exit {
        int option;
        int to;
        double sizeHere;
        double sizeThere;

        int task() const { return option / kOptions; }
    };

    Exits(const Lanes& lanes, const Prices& prices) : m_lanes(lanes), m_prices(prices), m_exits(lanes.count()) {}

    double size(int task, int lane) const { return m_lanes.seconds(task, lane) * m_prices.ofMachine[lane]; }
    std::span<const Exit> from(int lane) const { return m_exits[lane]; }

    /// Draws each task's options among the lanes that cost at most `premium` more than its cheapest.
    void shortlist(std::span<const int> laneOf, double premium, double longest, Random& random, Progress& progress)
    {
        for (std::vector<Exit>& exits : m_exits)
            exits.clear();
        m_options.assign(laneOf.size() * kOptions, {});
        std::vector<std::pair<double, int>> ranked;
        for (int task = 0; task < std::ssize(laneOf); ++task) {
            progress.report(0);
            double least = kInfinity;
            for (int lane = 0; lane < m_lanes.count(); ++lane)
                least = std::min(least, m_lanes.seconds(task, lane) < longest ? size(task, lane) : kInfinity);
            ranked.clear();
            for (int lane = 0; lane < m_lanes.count(); ++lane) {
                if (lane != laneOf[task] && size(task, lane) <= least + premium &&
                    m_lanes.seconds(task, lane) < longest)
                    ranked.emplace_back(size(task, lane) - least + 0.3 * premium * random.uniform(), lane);
            }
            const auto kept = std::min<std::ptrdiff_t>(std::ssize(ranked), kOptions - 1);
            std::ranges::partial_sort(ranked, ranked.begin() + kept);
            m_options[task * kOptions].lane = laneOf[task];
            for (int i = 0; i < kept; ++i)
                m_options[task * kOptions + 1 + i].lane = ranked[i].second;
            enter(task, laneOf[task]);
        }
    }

    void enter(int task, int lane)
    {
        std::vector<Exit>& exits = m_exits[lane];
        forOtherOptions(task, lane, [&](int option) {
            m_options[option].place = static_cast<int>(exits.size());
            exits.push_back({option, m_options[option].lane, size(task, lane), size(task, m_options[option].lane)});
        });
    }

    void leave(int task, int lane)
    {
        std::vector<Exit>& exits = m_exits[lane];
        forOtherOptions(task, lane, [&](int option) {
            const int place = m_options[exits.back().option].place = m_options[option].place;
            exits[place] = exits.back();
            exits.pop_back();
        });
    }

private:
    struct Option {
        int lane = kNone;
        /// Among the exits of the lane that the task is on.
        int place = kNone;
    };

    void forOtherOptions(int task, int lane, auto&& visit)
    {
        for (int option = task * kOptions; option < (task + 1) * kOptions && m_options[option].lane != kNone;
             ++option) {
            if (m_options[option].lane != lane)
                visit(option);
        }
    }

    const Lanes& m_lanes;
    const Prices& m_prices;
    std::vector<Option> m_options;
    std::vector<std::vector<Exit>> m_exits;
};

class LoadChain final : public AnnealingChain {
public:
    LoadChain(const Lanes& lanes, const Prices& prices, const Objective& objective, std::uint64_t seed)
        : AnnealingChain(seed),
          m_lanes(lanes),
          m_prices(prices),
          m_objective(objective),
          m_weight(makespanWeight(objective)),
          m_boot(lanes.bootTimes().front()),
          m_exits(lanes, prices),
          m_states(lanes.count()),
          m_loads(lanes.count()),
          m_wave(kMovesPerLook * std::clamp(lanes.problem().taskCount() / 5, 20, 800))
    {
    }

    void restart(const Candidate& from, Progress&) override
    {
        m_bestLaneOf = m_laneOf = m_lanes.lanesFor(from.plan);
        m_movedSinceBest.clear();
        m_moves = 0;
    }

    double walk(const Round& round, Progress& progress) override
    {
        m_floor = std::max(round.lowerBound / m_weight - m_boot, m_prices.bound);
        m_record = round.bestValue / m_weight - m_boot;
        aim();
        double sum = 0;
        for (std::int64_t move = 0; move < round.moves; ++move, ++m_moves) {
            if (m_moves % m_wave == 0)
                beginWave(progress);
            if (m_moves % kMovesPerLook == 0) {
                progress.report(0);
                reweigh(round);
            }
            tryMove();
            sum += m_longest;
        }
        return (sum + m_boot * static_cast<double>(round.moves)) * m_weight;
    }

    Plan bestPlan() const override
    {
        return m_lanes.planFor(m_bestLaneOf, m_lanes.problem().graph().topologicalOrder());
    }

private:
    using Exit = Exits::Exit;
    static constexpr std::int64_t kMovesPerLook = 200;

    struct State {
        /// The priced load above the target.
        double excess = 0;
        /// What a unit of that costs.
        double rate = 0;
        /// The rate relative to the other lanes'. It grows while the lane is over the target.
        double blame = 1;

        /// Twice as much as the rate says, which spares a branch and a multiplication in the innermost loop.
        double penalty(double added) const { return rate * (excess + added + std::abs(excess + added)); }
    };

    void beginWave(Progress& progress)
    {
        // Summing afresh keeps rounding errors from growing.
        std::ranges::fill(m_loads, 0.0);
        for (int task = 0; task < std::ssize(m_laneOf); ++task)
            m_loads[m_laneOf[task]] += m_lanes.seconds(task, m_laneOf[task]);
        const double gap = std::max(m_record - m_prices.bound, kTolerance * m_record);
        m_exits.shortlist(m_laneOf, 3.2 * gap / m_lanes.count(), m_record, random(), progress);
        aim();
        noteLoads();
    }

    void aim()
    {
        m_target = m_record - 0.01 * (m_record - m_floor);
        for (int lane = 0; lane < m_lanes.count(); ++lane)
            updateExcess(lane);
    }

    void updateExcess(int lane) { m_states[lane].excess = (m_loads[lane] - m_target) * m_prices.ofMachine[lane]; }

    /// Rates and temperatures are shares of the gap, so they suit any unit and matrix.
    void reweigh(const Round& round)
    {
        double blames = 0;
        for (State& state : m_states)
            blames += state.blame *= state.excess > 0 ? 1.1 : 1;
        const double phase = static_cast<double>(m_moves % m_wave) / static_cast<double>(m_wave);
        const double rate = between(0.075, 6, phase);
        for (State& state : m_states) {
            state.blame = 0.994 * state.blame * m_lanes.count() / blames + 0.006;
            state.rate = rate * state.blame;
        }
        m_temperature = between(0.15, 0.3, round.heat) * (m_record - m_floor) / m_lanes.count();
    }

    void tryMove()
    {
        const int from = random().below(m_lanes.count());
        if (m_exits.from(from).empty())
            return;
        const Exit first = random().pick(m_exits.from(from));
        State& source = m_states[from];
        const State& target = m_states[first.to];
        const double allowed = allowance(m_temperature) - (first.sizeThere - first.sizeHere) -
                               source.penalty(-first.sizeHere) + source.penalty(0) + target.penalty(0);
        // The second task's move seldom wins back more than this.
        if (allowed < -3 * m_temperature)
            return;
        source.excess -= first.sizeHere;
        const auto [rise, second] = bestSequel(first);
        updateExcess(from);
        if (rise > allowed)
            return;
        const std::optional<Exit> sequel = second ? std::optional(*second) : std::nullopt;
        take(first);
        if (sequel)
            take(*sequel);
        noteLoads();
    }

    /// The exit by which the lane that `first` enters best makes room, or null if it had best keep all.
    std::pair<double, const Exit*> bestSequel(const Exit& first)
    {
        constexpr int mostToScan = 128;
        std::span<const Exit> exits = m_exits.from(first.to);
        if (exits.size() > mostToScan)
            exits = exits.subspan(random().between(0, static_cast<int>(exits.size()) - mostToScan), mostToScan);
        const State entered = m_states[first.to];
        double least = entered.penalty(first.sizeThere);
        const Exit* best = nullptr;
        for (const Exit& exit : exits) {
            const State& onward = m_states[exit.to];
            const double rise = exit.sizeThere - exit.sizeHere + entered.penalty(first.sizeThere - exit.sizeHere) +
                                onward.penalty(exit.sizeThere) - onward.penalty(0);
            best = rise < least ? &exit : best;
            least = std::min(least, rise);
        }
        return {least, best};
    }

    void take(const Exit& exit)
    {
        const int task = exit.task();
        const int from = std::exchange(m_laneOf[task], exit.to);
        m_exits.leave(task, from);
        m_exits.enter(task, exit.to);
        m_loads[from] -= m_lanes.seconds(task, from);
        m_loads[exit.to] += m_lanes.seconds(task, exit.to);
        updateExcess(from);
        updateExcess(exit.to);
        if (m_movedSinceBest.size() < m_laneOf.size())
            m_movedSinceBest.push_back(task);
    }

    void noteLoads()
    {
        m_longest = std::ranges::max(m_loads);
        if ((m_longest + m_boot) * m_weight >= bestScore().value ||
            !improves(m_objective.score({.makespan = m_longest + m_boot})))
            return;
        if (m_movedSinceBest.size() == m_laneOf.size())
            m_bestLaneOf = m_laneOf;
        for (const int task : m_movedSinceBest)
            m_bestLaneOf[task] = m_laneOf[task];
        m_movedSinceBest.clear();
        m_record = std::min(m_record, m_longest);
        aim();
    }

    const Lanes& m_lanes;
    const Prices& m_prices;
    const Objective& m_objective;
    double m_weight;
    double m_boot;
    Exits m_exits;
    std::vector<State> m_states;
    std::vector<double> m_loads;
    std::int64_t m_wave;
    std::int64_t m_moves = 0;
    std::vector<int> m_laneOf;
    std::vector<int> m_bestLaneOf;
    /// Full, it stands for all tasks.
    std::vector<int> m_movedSinceBest;
    // Largest loads: now, the best known, the one to aim at, and the lower bound.
    double m_longest = 0;
    double m_record = 0;
    double m_target = 0;
    double m_floor = 0;
    double m_temperature = 0;
};

} // namespace

Prices priceLanes(const Lanes& lanes, Progress& progress)
{
    Prices prices = dualPrices(lanes.table(), lanes.count(), progress);
    for (double& price : prices.ofMachine)
        price = std::max(price, 1e-6 / lanes.count());
    return prices;
}

Plan planByPrices(const Lanes& lanes, const Prices& prices)
{
    const auto size = [&](int task, int lane) { return lanes.seconds(task, lane) * prices.ofMachine[lane]; };
    std::vector<double> least(lanes.problem().taskCount(), kInfinity);
    for (int task = 0; task < std::ssize(least); ++task) {
        for (int lane = 0; lane < lanes.count(); ++lane)
            least[task] = std::min(least[task], size(task, lane));
    }
    std::vector<int> order = lanes.problem().graph().orderBy(least);
    std::vector<double> loads(lanes.count());
    std::vector<int> laneOf(order.size());
    for (const int task : order) {
        double earliest = kInfinity;
        for (int lane = 0; lane < lanes.count(); ++lane) {
            const double finish = loads[lane] + lanes.seconds(task, lane);
            if (size(task, lane) <= least[task] * 1.001 && finish < earliest) {
                earliest = finish;
                laneOf[task] = lane;
            }
        }
        loads[laneOf[task]] = earliest;
    }
    return lanes.planFor(laneOf, std::move(order));
}

std::unique_ptr<AnnealingChain> makeLoadChain(const Lanes& lanes, const Prices& prices, const Objective& objective,
                                              std::uint64_t seed)
{
    return std::make_unique<LoadChain>(lanes, prices, objective, seed);
}

} // namespace cloudloom
