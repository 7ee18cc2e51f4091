#include "engine/bounds/service_bounds.h"

#include "engine/analysis/power.h"

#include <numeric>

namespace cloudloom {

namespace {

/// The least weighted power with which the hosts can serve one step's VMs.
class PowerRelaxation {
public:
    explicit PowerRelaxation(const Platform& platform)
    {
        const std::vector<int> classOf = hostClassesOf(platform);
        for (std::size_t host = 0; host < classOf.size(); ++host) {
            if (classOf[host] == std::ssize(m_classes))
                m_classes.push_back({&platform.hosts()[host]});
            ++m_classes[classOf[host]].count;
            const Host& spec = *platform.hosts()[host].spec;
            m_largest[0].push_back(platform.hosts()[host].totalMips());
            m_largest[1].push_back(spec.ram);
            m_largest[2].push_back(spec.disk);
        }
        for (std::vector<double>& sizes : m_largest) {
            std::ranges::sort(sizes, std::greater());
            std::partial_sum(sizes.begin(), sizes.end(), sizes.begin());
        }
    }

    /// `weightOf` gives what a watt counts for in each datacenter.
    double leastPower(const HostLoad& needed, auto weightOf)
    {
        double price = 0;
        for (HostClass& each : m_classes) {
            const Host& spec = *each.host->spec;
            each.weight = weightOf(each.host->ref.datacenter);
            for (int point = 0; point <= piecesOf(spec); ++point)
                price = std::max(price, each.weight *
                                            std::max(wattsAt(spec, 1.0 * point / piecesOf(spec)), spec.sleepWatts) *
                                            piecesOf(spec) / each.host->totalMips());
        }
        // More demand than all hosts have cannot be served by any policy, and then they all run at their full power.
        const double demand = std::min(needed.mips, m_largest[0].back());
        const int hosts = std::max({fewest(0, demand), fewest(1, needed.ram), fewest(2, needed.disk)});

        // Any price for a MIPS gives a bound (Lagrange). The best is the one at which the hosts offer just the demand.
        constexpr int halvings = 50;
        double low = -price;
        double high = price;
        double best = 0;
        for (int round = 0; round < halvings; ++round) {
            const double middle = (low + high) / 2;
            const Offer offer = offerAt(middle, hosts);
            best = std::max(best, offer.power + middle * (demand - offer.mips));
            (offer.mips < demand ? low : high) = middle;
        }
        return best;
    }

private:
    struct Offer {
        double power = 0;
        double mips = 0;
    };

    struct HostClass {
        const HostInfo* host;
        int count = 0;
        double weight = 0;
        /// What one of them does best when it is on, and how much worse that is than to be off.
        Offer on;
        double regret = 0;
    };

    int fewest(int resource, double needed) const
    {
        const std::vector<double>& sums = m_largest[resource];
        return static_cast<int>(std::lower_bound(sums.begin(), sums.end() - 1, needed * (1 - 1e-9)) - sums.begin()) + 1;
    }

    /// Each host makes the most of this price, but at least so many are on.
    Offer offerAt(double price, int hosts)
    {
        for (HostClass& each : m_classes) {
            const Host& spec = *each.host->spec;
            each.regret = kInfinity;
            for (int point = 0; point <= piecesOf(spec); ++point) {
                const double share = 1.0 * point / piecesOf(spec);
                const Offer on{each.weight * wattsAt(spec, share), share * each.host->totalMips()};
                if (const double regret = on.power - price * on.mips - each.weight * spec.sleepWatts;
                    regret < each.regret) {
                    each.on = on;
                    each.regret = regret;
                }
            }
        }
        std::ranges::sort(m_classes, {}, &HostClass::regret);
        Offer all;
        for (const HostClass& each : m_classes) {
            const int on = each.regret < 0 ? each.count : std::clamp(hosts, 0, each.count);
            hosts -= on;
            all.power += on * each.on.power + (each.count - on) * each.weight * each.host->spec->sleepWatts;
            all.mips += on * each.on.mips;
        }
        return all;
    }

    std::vector<HostClass> m_classes;
    /// The MIPS, the RAM and the disk of the largest host, of the largest two, and so on.
    std::array<std::vector<double>, 3> m_largest;
};

} // namespace

Outcome bestForServices(const Problem& problem, const Objective& objective, Progress& progress)
{
    std::vector<HostLoad> needs(problem.loadSteps());
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        progress.throwIfCancelled(vm);
        HostLoad size = fullSizeOf(*problem.vm(vm).spec);
        for (int step = 0; step < problem.stepsOf(vm); ++step) {
            size.mips = problem.demandAt(vm, step);
            needs[step].add(size, 1);
        }
    }

    const Scenario& scenario = problem.scenario();
    const PowerTariffs tariffs(scenario);
    PowerRelaxation relaxation(problem.platform());
    Outcome best{.makespan = problem.timeOfStep(problem.loadSteps())};
    for (int step = 0; step < problem.loadSteps(); ++step) {
        progress.throwIfCancelled();
        const auto joules = [&](int datacenter) { return scenario.datacenters[datacenter].pue * scenario.loadStep; };
        const auto grams = [&](int datacenter) {
            return joules(datacenter) / kJoulesPerKwh *
                   tariffs.carbon(datacenter).leastOver(problem.timeOfStep(step), problem.timeOfStep(step + 1));
        };
        if (objective.names("energy"))
            best.energy += relaxation.leastPower(needs[step], joules);
        if (objective.names("carbon"))
            best.carbon += relaxation.leastPower(needs[step], grams);
    }
    return best;
}

} // namespace cloudloom
