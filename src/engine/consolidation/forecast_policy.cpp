#include "engine/consolidation/forecast_policy.h"

#include <numeric>

namespace cloudloom {

namespace {

// Shares of the margin. They lie apart, so that a VM which has been moved can stay.
constexpr double kRoomToReceive = 0.7;
constexpr double kRoomBeforeRelief = 0.6;
/// Each step in which a host has been spare pays for so many moves to empty it.
constexpr int kMovesPerSpareStep = 12;
/// Another class of host must save this factor before one is woken for that reason, or VMs would go to and fro.
constexpr double kClearGain = 1.1;

} // namespace

ForecastPolicy::ForecastPolicy(const Platform& platform, double margin, bool mindsCarbon, const Progress& progress)
    : m_plan(platform),
      m_tariffs(platform.scenario()),
      m_margin(margin),
      m_mindsCarbon(mindsCarbon),
      m_progress(progress)
{
    for (int host = 0; host < m_plan.hostCount(); ++host) {
        if (m_plan.classOf(host) == std::ssize(m_grades))
            m_grades.push_back({host});
    }
}

void ForecastPolicy::decide(const Events&, Cloud& cloud)
{
    m_plan.begin(*cloud.services());
    m_forecast.learn(*cloud.services());
    m_expected.assign(m_plan.hostCount(), {});
    for (const int host : m_plan.candidates()) {
        for (const int vm : m_plan.vmsOn(host))
            m_expected[host].add(m_forecast.of(vm), 1);
    }
    grade(cloud.now());
    // Waking a host adds to the candidates.
    for (const int host : std::vector(m_plan.candidates()))
        relieve(host);
    emptyHosts();
    m_plan.commit(cloud);
}

void ForecastPolicy::grade(double now)
{
    constexpr double usualUtilisation = 0.8;
    HostLoad all;
    for (Grade& grade : m_grades)
        grade.demand = 0;
    for (const int host : m_plan.candidates()) {
        all.add(m_plan.services().held(host), 1);
        m_grades[m_plan.classOf(host)].demand += m_expected[host].mean;
    }
    double demand = 1e-6 * all.mips;
    for (const Grade& grade : m_grades)
        demand += grade.demand;
    for (Grade& grade : m_grades) {
        const HostInfo& host = m_plan.host(grade.host);
        const int datacenter = host.ref.datacenter;
        grade.weight = m_plan.services().platform().scenario().datacenters[datacenter].pue *
                       (m_mindsCarbon ? m_tariffs.carbon(datacenter).at(now) : 1);
        grade.usable = usualUtilisation * host.totalMips();
        for (const auto& [has, needed] : {std::pair(host.spec->ram, all.ram), std::pair(host.spec->disk, all.disk)}) {
            if (has > 0 && needed > 0)
                grade.usable = std::min(grade.usable, has / needed * demand);
        }
        grade.price = packedPower(grade, grade.usable) / grade.usable;
    }
}

/// What as few hosts of the class as can serve the demand draw beyond their sleep, weighted.
double ForecastPolicy::packedPower(const Grade& grade, double demand) const
{
    const HostInfo& host = m_plan.host(grade.host);
    const double hosts = std::max(std::ceil(demand / grade.usable), 1.0);
    return grade.weight * hosts * (wattsAt(*host.spec, demand / hosts / host.totalMips()) - host.spec->sleepWatts);
}

bool ForecastPolicy::worthWaking(int host, int source) const
{
    const Grade& next = m_grades[m_plan.classOf(host)];
    const Grade& present = m_grades[m_plan.classOf(source)];
    // A class that is dearer when full can still be cheaper for the little that is left.
    if (&next == &present || (next.price >= present.price && present.demand > next.usable))
        return false;
    const double demand = std::min(present.demand, next.usable);
    return packedPower(present, demand) > kClearGain * packedPower(next, demand);
}

double ForecastPolicy::room(int host, int added) const
{
    ExpectedDemand expected = m_expected[host];
    if (added != kNone)
        expected.add(m_forecast.of(added), 1);
    const double capacity = m_plan.capacity(host);
    // Loads jump more than their past shows, so half of the spread is a fixed share of the host.
    constexpr double usualSpread = 0.1;
    return (capacity - expected.mean) / std::midpoint(std::sqrt(expected.variance), usualSpread * capacity);
}

bool ForecastPolicy::fits(int host, int vm, double margin) const
{
    return m_plan.ramOf(vm) <= m_plan.ramLeft(host) &&
           fitsWithin(m_plan.demandOn(host) + m_plan.demandOf(vm), m_plan.capacity(host)) && room(host, vm) >= margin &&
           m_plan.canTake(host, vm);
}

void ForecastPolicy::relieve(int host)
{
    const auto strained = [&] {
        return !fitsWithin(m_plan.demandOn(host), m_plan.capacity(host)) ||
               (m_plan.vmsOn(host).size() > 1 && room(host) < kRoomBeforeRelief * m_margin);
    };
    while (strained() && moveOneOff(host))
        m_progress.throwIfCancelled();
}

/// An overload lasts until the moves end, so of the VMs that would end it, one with little RAM goes first, unless
/// another gives far more relief.
bool ForecastPolicy::moveOneOff(int host)
{
    constexpr std::size_t mostTried = 4;
    const double excess = std::max(m_plan.demandOn(host) - m_plan.capacity(host), 0.0);
    std::vector<std::tuple<double, double, int>> order;
    for (const int vm : m_plan.vmsOn(host)) {
        const double demand = m_plan.demandOf(vm);
        if (!m_plan.movable(vm) || (excess > 0 ? demand : m_forecast.of(vm).mean) <= 0)
            continue;
        const double relief = m_forecast.of(vm).mean + std::sqrt(m_forecast.of(vm).variance);
        const double ram = m_plan.ramOf(vm) + 1;
        order.emplace_back(std::max(excess - demand, 0.0), -relief / (ram * ram * ram), vm);
    }
    std::ranges::sort(order);
    for (const auto& [left, rate, vm] : std::span(order).first(std::min(order.size(), mostTried))) {
        if (const int target = std::get<0>(order.front()) == left ? roomiestHost(vm) : kNone; target != kNone) {
            move(vm, target);
            return true;
        }
    }
    for (const auto& [left, rate, vm] : order) {
        if (const int target = hostToWake(vm); target != kNone) {
            move(vm, target);
            return true;
        }
    }
    return false;
}

int ForecastPolicy::roomiestHost(int vm) const
{
    int best = kNone;
    double most = kRoomToReceive * m_margin;
    for (const int host : m_plan.candidates()) {
        if (m_plan.on(host) && fits(host, vm, most)) {
            best = host;
            most = std::nextafter(room(host, vm), kInfinity);
        }
    }
    return best;
}

/// The cheapest that is off. Without one, any that has more room than the VM's own host.
int ForecastPolicy::hostToWake(int vm) const
{
    int best = kNone;
    std::pair least(kInfinity, kInfinity);
    for (const int host : m_plan.candidates()) {
        if (!fits(host, vm, m_plan.on(host) ? std::min(room(m_plan.services().hostOf(vm)), 0.0) : -kInfinity))
            continue;
        const std::pair rank(m_plan.on(host) ? kInfinity : m_grades[m_plan.classOf(host)].price, -room(host, vm));
        if (rank < least) {
            best = host;
            least = rank;
        }
    }
    return best;
}

void ForecastPolicy::emptyHosts()
{
    // After so many hosts that could not be emptied, the rest take turns, which keeps a large cloud quick.
    constexpr int mostFailures = 8;
    constexpr int turns = 16;
    // The dearest class goes first, and in it the hosts with little demand and few VMs.
    constexpr double utilisationPerMove = 0.01;
    std::vector<std::tuple<double, double, int>> order;
    for (const int host : m_plan.candidates()) {
        if (m_plan.on(host))
            order.emplace_back(-m_grades[m_plan.classOf(host)].price,
                               m_expected[host].mean / m_plan.capacity(host) +
                                   utilisationPerMove * static_cast<double>(m_plan.vmsOn(host).size()),
                               host);
    }
    std::ranges::sort(order);
    int failures = 0;
    bool spare = false;
    for (const auto& [price, use, host] : order) {
        std::vector<int> vms = m_plan.vmsOn(host);
        if ((failures >= mostFailures && (host + m_plan.services().step()) % turns != 0) ||
            !std::ranges::all_of(vms, [&](int vm) { return m_plan.movable(vm); }))
            continue;
        std::ranges::sort(vms, {}, [&](int vm) { return std::pair(-m_forecast.of(vm).mean, vm); });
        const bool possible = planEmptying(host, vms);
        if (possible && std::ssize(vms) <= std::ptrdiff_t{kMovesPerSpareStep} * (m_spareSteps + 1))
            continue;
        spare |= possible;
        ++failures;
        for (const int vm : vms) {
            if (!m_plan.movable(vm))
                move(vm, host);
        }
    }
    m_spareSteps = spare ? m_spareSteps + 1 : 0;
}

/// Moves the VMs while it can. True if all have moved, and that saves power.
bool ForecastPolicy::planEmptying(int host, const std::vector<int>& vms)
{
    const auto power = [&](int index) {
        const Host& spec = *m_plan.host(index).spec;
        return m_grades[m_plan.classOf(index)].weight *
               (wattsAt(spec, m_expected[index].mean / m_plan.capacity(index)) - spec.sleepWatts);
    };
    double allowed = power(host) / kClearGain;
    for (const int vm : vms) {
        m_progress.throwIfCancelled();
        const int target = tightestHost(vm, host);
        if (target == kNone)
            return false;
        // The idle power of a host that is woken is left out, since worthWaking has weighed it.
        allowed += power(target);
        move(vm, target);
        allowed -= power(target);
    }
    return allowed > 0;
}

/// The fullest that fits, in the cheapest class.
int ForecastPolicy::tightestHost(int vm, int source) const
{
    int best = kNone;
    std::tuple least(kInfinity, true, kInfinity);
    for (const int host : m_plan.candidates()) {
        if (!fits(host, vm, m_margin) || !(m_plan.on(host) || worthWaking(host, source)))
            continue;
        const std::tuple rank(m_grades[m_plan.classOf(host)].price, !m_plan.on(host), room(host, vm));
        if (rank < least) {
            best = host;
            least = rank;
        }
    }
    return best;
}

void ForecastPolicy::move(int vm, int host)
{
    const int from = m_plan.lift(vm);
    m_plan.put(vm, host);
    for (const auto& [index, sign] : {std::pair(from, -1.0), std::pair(host, 1.0)}) {
        m_expected[index].add(m_forecast.of(vm), sign);
        m_grades[m_plan.classOf(index)].demand += sign * m_forecast.of(vm).mean;
    }
}

} // namespace cloudloom
