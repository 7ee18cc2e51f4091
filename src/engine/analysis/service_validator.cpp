#include "engine/analysis/power_validator.h"
#include "engine/analysis/validation.h"

#include <numeric>

namespace cloudloom::validation {
namespace {

double heldOrZero(double size)
{
    return size == kAbsent ? 0 : size;
}

/// Lives through a schedule of services in the order of time, where the metrics go host by host.
class ServiceReplay {
public:
    ServiceReplay(const Problem& problem, const Schedule& schedule)
        : m_problem(problem),
          m_moves(schedule.migrations),
          m_hosts(problem.platform().hosts()),
          m_hostOf(schedule.hosts(problem.vmCount())),
          m_targetOf(m_hostOf.size(), kNone),
          m_loads(m_hosts.size()),
          m_siteWatts(problem.scenario().datacenters.size())
    {
    }

    std::optional<std::string> firstPlacementFault() const
    {
        std::vector<Load> loads(m_hosts.size());
        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            const int host = m_hostOf[vm];
            if (host < m_problem.vm(vm).hosts.first || host >= m_problem.vm(vm).hosts.last)
                return Text::tr("VM %1 starts on a host that it may not use").arg(name(vm));
            loads[host].hold(*m_problem.vm(vm).spec);
            loads[host].mips += m_problem.vm(vm).totalMips();
            if (!suits(host, vm, loads[host]) || !notBefore(m_hosts[host].totalMips(), loads[host].mips))
                return Text::tr("VM %1 starts on a host that has no room for it").arg(name(vm));
        }
        return std::nullopt;
    }

    /// Returns the first rule that a move breaks. With `counting`, it also adds up the figures.
    std::optional<std::string> run(bool counting, const Progress& progress)
    {
        std::size_t next = 0;
        for (m_step = 0; m_step < m_problem.loadSteps(); ++m_step) {
            progress.throwIfCancelled();
            const double start = m_step * m_problem.scenario().loadStep;
            const double end = (m_step + 1) * m_problem.scenario().loadStep;
            tally();
            for (; next < m_moves.size() && sameTime(m_moves[next].start, start); ++next) {
                if (const std::optional<Text> fault = begin(m_moves[next]))
                    return fault->arg(name(m_moves[next].vm), start);
            }
            if (counting)
                sumHosts();
            double now = start;
            for (; !m_underWay.empty() && m_underWay.begin()->first <= end; m_underWay.erase(m_underWay.begin())) {
                const auto [time, vm] = *m_underWay.begin();
                if (counting)
                    count(std::exchange(now, time), time);
                m_movingWork += demand(vm) * (time - start);
                arrive(vm);
            }
            for (const auto& [time, vm] : m_underWay)
                m_movingWork += demand(vm) * (end - start);
            if (counting)
                count(now, end);
        }
        if (next < m_moves.size())
            return Text::tr("VM %1 moves at %2 s, which is not the start of a load step")
                .arg(name(m_moves[next].vm), m_moves[next].start);
        return std::nullopt;
    }

    Metrics metrics() const
    {
        const double overload = m_overloadedSeconds / m_onSeconds;
        const double loss = m_allWork > 0 ? m_movingWork / m_allWork / 10 : 0;
        return {{"energy", m_power.joules},
                {"carbon", m_power.grams},
                {"energyCost", m_power.money},
                {"migrations", static_cast<double>(m_moves.size())},
                {"overloadShare", overload},
                {"migrationLoss", loss},
                {"slaViolation", overload * loss},
                {"meanHostsOn", m_onSeconds / m_problem.loadSteps() / m_problem.scenario().loadStep}};
    }

private:
    struct Load {
        int vms = 0;
        double ram = 0;
        double disk = 0;
        double mips = 0;

        void hold(const Vm& vm)
        {
            ++vms;
            ram += heldOrZero(vm.ram);
            disk += heldOrZero(vm.disk);
        }
    };

    std::string name(int vm) const { return excerpt(m_problem.vm(vm).id()); }
    double demand(int vm) const { return m_problem.demandAt(vm, m_step); }

    bool suits(int host, int vm, const Load& with) const
    {
        const Host& spec = *m_hosts[host].spec;
        return m_problem.vm(vm).spec->cores <= spec.cores && notBefore(spec.mips, m_problem.vm(vm).mips) &&
               notBefore(spec.ram, with.ram) && notBefore(spec.disk, with.disk);
    }

    void tally()
    {
        std::ranges::fill(m_loads, Load());
        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            if (m_step >= m_problem.stepsOf(vm))
                continue;
            m_loads[m_hostOf[vm]].hold(*m_problem.vm(vm).spec);
            m_loads[m_hostOf[vm]].mips += demand(vm);
            m_allWork += demand(vm) * m_problem.scenario().loadStep;
            if (m_targetOf[vm] != kNone)
                m_loads[m_targetOf[vm]].hold(*m_problem.vm(vm).spec);
        }
    }

    std::optional<Text> begin(const Migration& move)
    {
        const Vm& spec = *m_problem.vm(move.vm).spec;
        const double gone = m_problem.stepsOf(move.vm) * m_problem.scenario().loadStep;
        if (m_step >= m_problem.stepsOf(move.vm))
            return Text::tr("VM %1 moves at %2 s, after its load has ended");
        if (m_targetOf[move.vm] != kNone)
            return Text::tr("VM %1 moves at %2 s, while it is still moving");
        if (move.from != m_hostOf[move.vm] || move.to == move.from || move.to < 0 || move.to >= std::ssize(m_hosts))
            return Text::tr("the move of VM %1 at %2 s does not lead from its host to another");
        if (move.end > gone ||
            !sameTime(
                move.end,
                std::min(move.start + heldOrZero(spec.ram) / m_problem.scenario().network.migrationBandwidth, gone)))
            return Text::tr("the move of VM %1 at %2 s does not take the time that its RAM needs");
        m_loads[move.to].hold(spec);
        if (!suits(move.to, move.vm, m_loads[move.to]))
            return Text::tr("VM %1 moves at %2 s to a host that cannot take it");
        m_targetOf[move.vm] = move.to;
        m_underWay.emplace(move.end, move.vm);
        return std::nullopt;
    }

    /// RAM and disk wait for the next tally, since no move begins before that.
    void arrive(int vm)
    {
        const int source = std::exchange(m_hostOf[vm], std::exchange(m_targetOf[vm], kNone));
        for (const auto& [host, sign] : {std::pair(source, -1), std::pair(m_hostOf[vm], 1)}) {
            addHost(host, -1);
            m_loads[host].mips += sign * demand(vm);
            m_loads[host].vms -= host == source ? 1 : 0;
            addHost(host, 1);
        }
    }

    void sumHosts()
    {
        std::ranges::fill(m_siteWatts, 0);
        m_on = m_overloaded = 0;
        for (int host = 0; host < std::ssize(m_hosts); ++host)
            addHost(host, 1);
    }

    void addHost(int host, int sign)
    {
        const HostInfo& info = m_hosts[host];
        const Load& load = m_loads[host];
        m_siteWatts[info.ref.datacenter] +=
            sign * (load.vms > 0 ? drawnWatts(*info.spec, load.mips) : info.spec->sleepWatts);
        m_on += load.vms > 0 ? sign : 0;
        m_overloaded += clearlyLess(info.totalMips(), load.mips) ? sign : 0;
    }

    void count(double from, double to)
    {
        m_onSeconds += m_on * (to - from);
        m_overloadedSeconds += m_overloaded * (to - from);
        for (std::size_t site = 0; site < m_siteWatts.size() && to > from; ++site)
            m_power.draw(m_problem.scenario().datacenters[site], from, to, m_siteWatts[site]);
    }

    const Problem& m_problem;
    const std::vector<Migration>& m_moves;
    const std::vector<HostInfo>& m_hosts;
    int m_step = 0;
    std::vector<int> m_hostOf;
    std::vector<int> m_targetOf;
    /// The VMs that are moving, by the ends of their moves.
    std::set<std::pair<double, int>> m_underWay;
    std::vector<Load> m_loads;

    std::vector<double> m_siteWatts;
    int m_on = 0;
    int m_overloaded = 0;

    PowerTotals m_power;
    double m_onSeconds = 0;
    double m_overloadedSeconds = 0;
    double m_movingWork = 0;
    double m_allWork = 0;
};

} // namespace

std::optional<std::string> findServiceViolation(const Problem& problem, const Schedule& schedule,
                                                const Progress& progress)
{
    ServiceReplay replay(problem, schedule);
    const std::optional<std::string> fault = replay.firstPlacementFault();
    return fault ? fault : replay.run(false, progress);
}

Metrics recountServices(const Problem& problem, const Schedule& schedule, const Progress& progress)
{
    ServiceReplay replay(problem, schedule);
    replay.run(true, progress);
    return replay.metrics();
}

double drawnWatts(const Host& host, double mips)
{
    const std::array line{host.idleWatts, host.busyWatts};
    const std::span<const double> points = host.watts.empty() ? line : host.watts.span();
    const double place = std::max(mips, 0.0) / host.mips / host.cores * static_cast<double>(points.size() - 1);
    if (place >= static_cast<double>(points.size() - 1))
        return points.back();
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(points[below], points[below + 1], place - std::floor(place));
}

double signalSeconds(const Signal& signal, double from, double to)
{
    if (signal.empty())
        return 0;
    const int count = signal.values.size();
    const double period = signal.step * count;
    double left = std::fmod(to - from, period);
    double sum = to - from < period
                     ? 0
                     : std::accumulate(signal.values.begin(), signal.values.end(), 0.0) / count * (to - from - left);
    double into = std::fmod(from, signal.step);
    for (int index = static_cast<int>(std::fmod(std::round((from - into) / signal.step), count)); left > 0;
         index = (index + 1) % count) {
        const double seconds = std::min(left, signal.step - std::exchange(into, 0));
        sum += signal.values[index] * seconds;
        left -= seconds;
    }
    return sum;
}

} // namespace cloudloom::validation
