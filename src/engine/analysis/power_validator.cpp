#include "engine/analysis/power_validator.h"

#include "engine/analysis/validation.h"

#include <map>

namespace cloudloom::validation {
namespace {

/// What changes at one time.
struct PowerStep {
    /// On a VM.
    double heldCores = 0;
    double computingCores = 0;
    /// On a host.
    double mips = 0;
    int reasonsToBeAwake = 0;
};

using PowerSteps = std::map<double, PowerStep>;

void addOver(PowerSteps& steps, double from, double to, auto member, auto amount)
{
    steps[from].*member += amount;
    steps[to].*member -= amount;
}

class PowerRecount {
public:
    PowerRecount(const Problem& problem, const Schedule& schedule, const Progress& progress)
        : m_problem(problem), m_makespan(schedule.makespan())
    {
        const std::vector<int> hostOf = schedule.hosts(problem.vmCount());
        std::vector<std::vector<const Attempt*>> attemptsOn(problem.vmCount());
        std::vector<std::vector<const Checkpoint*>> pausesOn(problem.vmCount());
        std::vector<std::vector<int>> vmsOn(problem.platform().hosts().size());
        forEachAttempt(schedule, [&](const Attempt& ran) { attemptsOn[ran.vm].push_back(&ran); });
        for (const Checkpoint& pause : schedule.checkpoints)
            pausesOn[pause.vm].push_back(&pause);
        for (int vm = 0; vm < problem.vmCount(); ++vm) {
            if (hostOf[vm] != kNone && !attemptsOn[vm].empty())
                vmsOn[hostOf[vm]].push_back(vm);
        }
        std::vector<double> unused(problem.scenario().datacenters.size());
        for (std::size_t index = 0; index < vmsOn.size(); ++index) {
            const HostInfo& host = problem.platform().hosts()[index];
            PowerSteps steps;
            for (const int vm : vmsOn[index]) {
                progress.throwIfCancelled();
                addVm(steps, *host.spec, attemptsOn[vm], pausesOn[vm]);
            }
            if (steps.empty())
                unused[host.ref.datacenter] += host.spec->sleepWatts;
            else
                addHost(steps, host);
        }
        for (int site = 0; site < std::ssize(unused); ++site)
            draw(site, 0, m_makespan, unused[site], unused[site]);
    }

    const PowerTotals& totals() const { return m_totals; }

private:
    void addVm(PowerSteps& ofHost, const Host& host, std::span<const Attempt* const> attempts,
               std::span<const Checkpoint* const> pauses) const
    {
        PowerSteps steps;
        for (const Attempt* ran : attempts) {
            const int cores = m_problem.task(ran->task).cores;
            addOver(steps, ran->start, ran->finish, &PowerStep::heldCores, cores);
            addOver(steps, ran->computeStart, ran->computeEnd, &PowerStep::computingCores, cores);
            addOver(ofHost, ran->start, std::min(ran->finish + host.sleepAfter, m_makespan),
                    &PowerStep::reasonsToBeAwake, 1);
        }
        for (const Checkpoint* pause : pauses)
            addOver(steps, pause->start, pause->end, &PowerStep::computingCores, -m_problem.task(pause->task).cores);
        const Vm& vm = *m_problem.vm(attempts.front()->vm).spec;
        double held = 0;
        double computing = 0;
        double since = 0;
        for (const auto& [time, step] : steps) {
            if (computing > 0)
                addOver(ofHost, since, time, &PowerStep::mips,
                        vm.mips * vm.cores * computing / std::max<double>(held, vm.cores));
            held += step.heldCores;
            computing += step.computingCores;
            since = time;
        }
    }

    void addHost(PowerSteps& steps, const HostInfo& host)
    {
        const Host& spec = *host.spec;
        addOver(steps, 0, std::min(spec.sleepAfter, m_makespan), &PowerStep::reasonsToBeAwake, 1);
        steps.try_emplace(m_makespan);
        const double most = std::max({spec.sleepWatts, spec.watts.empty() ? std::max(spec.idleWatts, spec.busyWatts)
                                                                          : std::ranges::max(spec.watts.span())});
        double mips = 0;
        int reasons = 0;
        double since = 0;
        for (const auto& [time, step] : steps) {
            draw(host.ref.datacenter, since, time, reasons > 0 ? drawnWatts(spec, mips) : spec.sleepWatts, most);
            mips += step.mips;
            reasons += step.reasonsToBeAwake;
            since = time;
        }
    }

    void draw(int datacenter, double from, double to, double watts, double mostWatts)
    {
        const Datacenter& site = m_problem.scenario().datacenters[datacenter];
        m_totals.draw(site, from, to, watts);
        m_totals.mostJoules += mostWatts * site.pue * (to - from);
    }

    const Problem& m_problem;
    double m_makespan;
    PowerTotals m_totals;
};

} // namespace

void PowerTotals::draw(const Datacenter& site, double from, double to, double watts)
{
    const double kilowatts = watts * site.pue / 1000;
    joules += 1000 * kilowatts * (to - from);
    grams += kilowatts * signalSeconds(site.carbon, from, to) / 3600;
    money += kilowatts * signalSeconds(site.pricePerKwh, from, to) / 3600;
}

PowerTotals recountPower(const Problem& problem, const Schedule& schedule, const Progress& progress)
{
    return PowerRecount(problem, schedule, progress).totals();
}

} // namespace cloudloom::validation
