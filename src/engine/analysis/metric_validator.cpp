#include "engine/analysis/power_validator.h"
#include "engine/analysis/validation.h"
#include "engine/analysis/validator.h"

namespace cloudloom {
namespace {

/// The values that a figure may have, given what rounding can do to it.
struct Interval {
    double low = 0;
    double high = 0;

    bool holds(double value) const
    {
        const double slack = validation::kSlack * std::max(std::abs(low), std::abs(high));
        return value >= low - slack && value <= high + slack;
    }
};

/// Adds up a schedule's bill and its energy, VM by VM.
class Recount {
public:
    Recount(const Problem& problem, const Schedule& schedule, const Progress& progress)
        : m_problem(problem),
          m_schedule(schedule),
          m_hostOf(schedule.hosts(problem.vmCount())),
          m_vms(problem.vmCount()),
          m_leases(schedule.leases.size())
    {
        // A task that has moved may have been sent its data twice.
        std::vector<bool> copied(problem.taskCount(), problem.canFail());
        for (const Attempt& copy : schedule.cancelled) {
            addAttempt(copy);
            copied[copy.task] = true;
        }
        for (int task = 0; task < problem.taskCount(); ++task) {
            progress.throwIfCancelled();
            addTask(task);
            if (!copied[task])
                addDataOf(task);
        }
        // Only the record tells which replica was fetched, and how far a cancelled copy's data had come.
        for (const Transfer& transfer : schedule.transfers) {
            if (transfer.kind == TransferKind::Dataset || copied[transfer.task])
                addData(transfer);
        }
    }

    Interval cost() const
    {
        Interval sum;
        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            const Interval bill = billOf(vm);
            sum = {sum.low + bill.low, sum.high + bill.high};
        }
        return sum;
    }

    Interval maxVmCost() const
    {
        Interval most;
        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            const Interval bill = billOf(vm);
            most = {std::max(most.low, bill.low), std::max(most.high, bill.high)};
        }
        return most;
    }

    /// For straight lines: a host that is on draws its busy power for as long as its work would take at full load, and
    /// idles for the rest.
    Interval energy() const
    {
        std::map<int, double> workOfHost;
        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            if (m_vms[vm].used() && m_hostOf[vm] != kNone)
                workOfHost[m_hostOf[vm]] += m_vms[vm].instructions;
        }
        const double makespan = std::ranges::max(m_vms, {}, &Use::last).last;
        double joules = 0;
        double slack = 0;
        for (const auto& [index, work] : workOfHost) {
            const Host& host = *m_problem.platform().hosts()[index].spec;
            const double busy = work / host.cores / host.mips;
            joules += host.busyWatts * busy + host.idleWatts * (makespan - busy);
            slack += validation::kSlack * host.idleWatts * makespan;
        }
        return {joules - slack, joules + slack};
    }

private:
    struct Use {
        double first = kInfinity;
        double last = 0;
        double charges = 0;
        double instructions = 0;

        bool used() const { return first <= last; }
    };

    /// A lease is long enough for its boot and for both.
    struct Work {
        double longestTask = 0;
        double coreSeconds = 0;
        bool any = false;
    };

    void addAttempt(const Attempt& ran)
    {
        Use& use = m_vms[ran.vm];
        use.first = std::min(use.first, ran.start);
        use.last = std::max(use.last, ran.finish);
        use.charges += m_problem.taskCost(ran.task, ran.vm);
        use.instructions += ran.computedSeconds * m_problem.vm(ran.vm).mips * m_problem.task(ran.task).cores;
    }

    void addTask(int task)
    {
        const Attempt& ran = m_schedule.tasks[task];
        const VmInfo& vm = m_problem.vm(ran.vm);
        const double computing = ran.computedSeconds;
        double serving = computing;
        if (m_problem.scenario().client && !m_problem.scenario().uncertainty.bandwidth.any()) {
            for (const Transfer& data : clientDataOf(task))
                serving += validation::routeTaken(m_problem, m_hostOf, data).seconds(data.size);
        }
        addAttempt(ran);
        Work& work = m_leases[m_schedule.leaseOf(ran)];
        work.any = true;
        work.longestTask = std::max(work.longestTask, serving);
        work.coreSeconds += (vm.timeShared() ? computing : serving) * m_problem.task(task).cores;
    }

    std::array<Transfer, 2> clientDataOf(int task) const
    {
        const int vm = m_schedule.tasks[task].vm;
        const TaskDetails& details = m_problem.details(task);
        return {Transfer{.kind = TransferKind::Input, .from = kClient, .to = vm, .size = details.input},
                Transfer{.kind = TransferKind::Output, .from = vm, .to = kClient, .size = details.output}};
    }

    /// From the scenario, so that a transfer which the record lacks is noticed.
    void addDataOf(int task)
    {
        const int vm = m_schedule.tasks[task].vm;
        for (const Dependency& edge : m_problem.graph().incoming(task))
            addData({.from = m_schedule.tasks[edge.parent].vm, .to = vm, .size = edge.size});
        if (m_problem.scenario().client) {
            for (const Transfer& data : clientDataOf(task))
                addData(data);
        }
    }

    void addData(const Transfer& transfer)
    {
        m_vms[transfer.kind == TransferKind::Input ? transfer.to : transfer.from].charges +=
            transfer.size * validation::routeTaken(m_problem, m_hostOf, transfer).pricePerMB;
    }

    /// A lease that passes a period's end by no more than rounding could may be billed either way.
    Interval billOf(int vm) const
    {
        const Vm& spec = *m_problem.vm(vm).spec;
        // One that ran nothing may still have sent a replica.
        Interval sum{m_vms[vm].charges, m_vms[vm].charges};
        for (const Lease& lease : m_schedule.leasesOf(vm)) {
            const Work& work = m_leases[&lease - m_schedule.leases.data()];
            const double least = work.any || !lease.requested
                                     ? spec.bootTime + std::max(work.longestTask, work.coreSeconds / spec.cores)
                                     : 0;
            const auto bill = [&](double length, double factor) {
                const double seconds = std::max(length, least) * factor;
                const double period = spec.billingPeriod;
                return spec.pricePerHour / 3600 * (period > 0 ? period * std::ceil(seconds / period) : seconds);
            };
            const double length = lease.to - lease.from + (lease.requested ? 0 : spec.bootTime);
            // A boot is taken off a requested lease and added again, which rounds too.
            const double rounding = lease.requested ? kTolerance * spec.bootTime : 0;
            sum.low += bill(length - kTolerance * lease.to - rounding, 1 - validation::kSlack);
            sum.high += bill(length + rounding, 1);
        }
        return sum;
    }

    const Problem& m_problem;
    const Schedule& m_schedule;
    std::vector<int> m_hostOf;
    std::vector<Use> m_vms;
    std::vector<Work> m_leases;
};

std::string wrongMetric(const std::string& id, double given, double right)
{
    return Text::tr("its metric %1 is given as %2, but adds up to %3").arg(id, given, right);
}

/// What the energy would come to at the signal's largest value. Negative prices cancel, and rounding does not.
double scaleOf(const Problem& problem, Signal Datacenter::* signal, double joules)
{
    double most = 0;
    for (const Datacenter& datacenter : problem.scenario().datacenters) {
        for (const double value : (datacenter.*signal).values)
            most = std::max(most, std::abs(value));
    }
    return most * joules / 3.6e6;
}

std::optional<std::string> findWrongServiceMetric(const Problem& problem, const Schedule& schedule,
                                                  const Metrics& metrics, const Progress& progress)
{
    const Metrics recounted = validation::recountServices(problem, schedule, progress);
    const double joules = findMetric(recounted, "energy").value();
    for (const Metric& right : recounted) {
        const double scale = right.id == "carbon"       ? scaleOf(problem, &Datacenter::carbon, joules)
                             : right.id == "energyCost" ? scaleOf(problem, &Datacenter::pricePerKwh, joules)
                                                        : right.value;
        if (const double given = findMetric(metrics, right.id).value();
            !(std::abs(given - right.value) <= validation::kSlack * scale))
            return wrongMetric(right.id, given, right.value);
    }
    return std::nullopt;
}

/// The scenario has nothing but idle and busy power, so sums will do.
bool hasPlainPower(const Scenario& scenario)
{
    const auto plain = [](const Host& host) {
        return host.watts.empty() && host.sleepAfter == kAbsent && host.sleepWatts == 0;
    };
    return std::ranges::all_of(scenario.datacenters, [&](const Datacenter& site) {
        return site.pue == 1 && site.carbon.empty() && site.pricePerKwh.empty() &&
               std::ranges::all_of(site.hosts, plain);
    });
}

std::optional<std::string> findWrongPowerMetric(const Problem& problem, const Schedule& schedule,
                                                const Metrics& metrics, const Progress& progress)
{
    const validation::PowerTotals totals = validation::recountPower(problem, schedule, progress);
    for (const auto& [id, right, scale] :
         {std::tuple("energy", totals.joules, totals.mostJoules),
          {"carbon", totals.grams, scaleOf(problem, &Datacenter::carbon, totals.mostJoules)},
          {"energyCost", totals.money, scaleOf(problem, &Datacenter::pricePerKwh, totals.mostJoules)}}) {
        // Sums of work keep the digits that a late clock loses.
        const double slack = validation::kSlack + kTolerance * schedule.attemptCount();
        if (const double given = findMetric(metrics, id).value_or(0); !(std::abs(given - right) <= slack * scale))
            return wrongMetric(id, given, right);
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> findWrongMetric(const Problem& problem, const Schedule& schedule, const Metrics& metrics,
                                           const Progress& progress)
{
    if (problem.hasServices())
        return findWrongServiceMetric(problem, schedule, metrics, progress);
    const Recount recount(problem, schedule, progress);
    std::vector figures{std::pair("cost", recount.cost()), std::pair("maxVmCost", recount.maxVmCost())};
    const bool plain = hasPlainPower(problem.scenario());
    if (plain)
        figures.emplace_back("energy", recount.energy());
    for (const auto& [id, right] : figures) {
        if (const double given = findMetric(metrics, id).value(); !right.holds(given))
            return wrongMetric(id, given, right.high);
    }
    return plain ? std::nullopt : findWrongPowerMetric(problem, schedule, metrics, progress);
}

} // namespace cloudloom
