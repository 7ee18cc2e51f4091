#include "engine/bounds/prices.h"

#include "model/base/numbers.h"

#include <functional>
#include <numeric>

namespace cloudloom {
namespace {

/// Subgradient ascent with momentum, in a trust region that shrinks. Within the region only the machines that are
/// nearly a job's cheapest can become so, and soon most jobs have one such and drop out of the loop.
class PriceAscent {
public:
    PriceAscent(std::span<const double> sizes, int machines) : m_sizes(sizes), m_machines(machines) {}

    Prices run(Progress& progress)
    {
        constexpr int mostStages = 40;
        constexpr std::size_t mostVisits = 150'000'000;
        Prices best{firstPrices()};
        double reach = 0.5;
        for (int stage = 0; stage < mostStages && reach > 1e-6 && m_visits < mostVisits; ++stage) {
            progress.report(0);
            const std::vector<double> centre = best.ofMachine;
            shortlist(centre, reach);
            climb(best, reach);
            const auto nearEdge = [&](double a, double b) {
                return std::max(a, b) > std::min(a, b) * (1 + 0.7 * reach);
            };
            if (std::ranges::equal(centre, best.ofMachine, std::not_fn(nearEdge)))
                reach /= 2.5;
        }
        const double sum = std::accumulate(best.ofMachine.begin(), best.ofMachine.end(), 0.0);
        for (double& price : best.ofMachine)
            price = sum > 0 ? price / sum : 1.0 / static_cast<double>(m_machines);
        return best;
    }

private:
    struct Option {
        std::size_t machine;
        double size;
    };

    /// Each machine's speed, which is the answer if the machines differ in nothing else.
    std::vector<double> firstPrices() const
    {
        std::vector<double> prices(m_machines);
        std::vector<double> totals(m_machines);
        for (std::size_t first = 0; first < m_sizes.size(); first += m_machines) {
            const auto row = m_sizes.subspan(first, m_machines);
            const double least = std::ranges::min(row);
            for (std::size_t machine = 0; machine < m_machines; ++machine) {
                prices[machine] += row[machine] != kInfinity ? least : 0;
                totals[machine] += row[machine] != kInfinity ? row[machine] : 0;
            }
        }
        for (std::size_t machine = 0; machine < m_machines; ++machine)
            prices[machine] = totals[machine] > 0 ? prices[machine] / totals[machine] : 0;
        return prices;
    }

    void shortlist(std::span<const double> prices, double reach)
    {
        m_settled.assign(m_machines, 0);
        m_options.clear();
        m_ends.clear();
        for (std::size_t first = 0; first < m_sizes.size(); first += m_machines) {
            const auto row = m_sizes.subspan(first, m_machines);
            const auto priced = [&](std::size_t m) { return row[m] != kInfinity ? row[m] * prices[m] : kInfinity; };
            double least = kInfinity;
            for (std::size_t machine = 0; machine < m_machines; ++machine)
                least = std::min(least, priced(machine));
            const std::size_t before = m_options.size();
            for (std::size_t machine = 0; machine < m_machines; ++machine) {
                if (priced(machine) <= least * (1 + reach) * (1 + reach))
                    m_options.push_back({machine, row[machine]});
            }
            if (m_options.size() > before + 1) {
                m_ends.push_back(m_options.size());
            } else {
                m_settled[m_options.back().machine] += m_options.back().size;
                m_options.pop_back();
            }
        }
        m_visits += m_sizes.size();
    }

    /// With each job on its cheapest machine.
    std::vector<double> loadsAt(std::span<const double> prices)
    {
        std::vector<double> loads = m_settled;
        std::size_t option = 0;
        for (const std::size_t end : m_ends) {
            std::size_t cheapest = option;
            for (double least = kInfinity; option < end; ++option) {
                const double priced = m_options[option].size * prices[m_options[option].machine];
                cheapest = priced < least ? option : cheapest;
                least = std::min(least, priced);
            }
            loads[m_options[cheapest].machine] += m_options[cheapest].size;
        }
        m_visits += m_options.size() + m_machines;
        return loads;
    }

    void climb(Prices& best, double reach)
    {
        const std::vector<double> centre = best.ofMachine;
        std::vector<double> prices = centre;
        std::vector<double> momentum(m_machines);
        const auto steps = std::clamp<std::size_t>(5'000'000 / (m_options.size() + m_machines), 8, 60);
        double stride = reach / 4;
        for (std::size_t step = 0; step < steps; ++step, stride *= 0.96) {
            const std::vector<double> loads = loadsAt(prices);
            const double priced = std::inner_product(prices.begin(), prices.end(), loads.begin(), 0.0);
            if (priced == 0)
                return;
            const double bound = priced / std::accumulate(prices.begin(), prices.end(), 0.0);
            if (bound > best.bound)
                best = {prices, bound};
            double steepest = kTolerance;
            for (std::size_t machine = 0; machine < m_machines; ++machine) {
                momentum[machine] = 0.7 * momentum[machine] + std::min(loads[machine] / bound - 1, 1.0);
                steepest = std::max(steepest, prices[machine] > 0 ? std::abs(momentum[machine]) : 0);
            }
            for (std::size_t machine = 0; machine < m_machines; ++machine)
                prices[machine] = std::clamp(prices[machine] * (1 + stride * momentum[machine] / steepest),
                                             centre[machine] / (1 + reach), centre[machine] * (1 + reach));
        }
    }

    std::span<const double> m_sizes;
    std::size_t m_machines;
    /// The loads from the jobs with one option. The options of the others stand side by side, up to each one's end.
    std::vector<double> m_settled;
    std::vector<Option> m_options;
    std::vector<std::size_t> m_ends;
    std::size_t m_visits = 0;
};

} // namespace

Prices dualPrices(std::span<const double> sizes, int machines, Progress& progress)
{
    return PriceAscent(sizes, machines).run(progress);
}

} // namespace cloudloom
