#include "engine/analysis/validator.h"

#include "engine/analysis/validation.h"

#include <functional>
#include <queue>
#include <stdexcept>

namespace cloudloom {
namespace {

struct Violation : std::runtime_error {
    using std::runtime_error::runtime_error;
};

using validation::kSlack;

bool notBefore(double time, double earliest)
{
    return time >= earliest - kSlack * earliest;
}

bool sameTime(double a, double b)
{
    return notBefore(a, b) && notBefore(b, a);
}

class Validator {
public:
    Validator(const World& world, const Schedule& schedule, EdgeData edgeData, const Progress& progress)
        : m_world(world),
          m_problem(world.stated()),
          m_schedule(schedule),
          m_progress(progress),
          m_pull(edgeData == EdgeData::Pull),
          m_contended(m_problem.uses(Feature::Contention)),
          m_attemptsOn(m_problem.vmCount())
    {
    }

    void check()
    {
        if (std::ssize(m_schedule.tasks) != m_problem.taskCount())
            throw Violation(Text::tr("it does not have every task once"));
        checkPlacements();
        checkTransfers();
        for (int task = 0; task < m_problem.taskCount(); ++task) {
            m_progress.throwIfCancelled();
            if (m_schedule.tasks[task].task != task)
                throw Violation(Text::tr("it does not have every task once"));
            checkStart(task);
            checkPhases(task, m_schedule.tasks[task]);
        }
        int number = m_problem.taskCount();
        for (const Attempt& copy : m_schedule.cancelled) {
            checkStart(number++);
            require(sameTime(copy.finish, m_schedule.tasks[copy.task].finish), copy.task,
                    Text::tr("a copy of task %1 does not end when the task finishes"));
        }
        for (int vm = 0; vm < m_problem.vmCount(); ++vm)
            checkSharing(vm);
        checkLeases();
    }

private:
    void require(bool holds, int task, Text rule) const
    {
        if (!holds)
            throw Violation(rule.arg(excerpt(m_problem.taskId(task))));
    }

    double transferSeconds(double size, int from, int to) const
    {
        return m_problem.platform().route(from, to, m_hostOf).seconds(size);
    }

    void checkPlacements()
    {
        const std::vector<HostInfo>& hosts = m_problem.platform().hosts();
        std::vector<std::array<double, 3>> taken(hosts.size());
        m_hostOf.assign(m_problem.vmCount(), kNone);
        m_upFrom.assign(m_problem.vmCount(), kInfinity);
        for (const auto& [vm, index, from, up] : m_schedule.placements) {
            const VmInfo& guest = m_problem.vm(vm);
            if (m_upFrom[vm] != kInfinity || !sameTime(up, from + guest.spec->bootTime))
                throw Violation(Text::tr("VM %1 does not boot once, for its boot time").arg(excerpt(guest.id())));
            m_hostOf[vm] = index;
            m_upFrom[vm] = up;
            if (hosts.empty())
                continue;
            bool fits = index >= guest.hosts.first && index < guest.hosts.last;
            if (fits) {
                const Host& host = *hosts[index].spec;
                auto& [mips, ram, disk] = taken[index];
                mips += guest.mips * guest.spec->cores;
                ram += std::isinf(guest.spec->ram) ? 0 : guest.spec->ram;
                disk += std::isinf(guest.spec->disk) ? 0 : guest.spec->disk;
                fits = guest.spec->cores <= host.cores && notBefore(host.mips, guest.mips) &&
                       notBefore(host.mips * host.cores, mips) && notBefore(host.ram, ram) &&
                       notBefore(host.disk, disk);
            }
            if (!fits)
                throw Violation(Text::tr("VM %1 does not fit its host").arg(excerpt(guest.id())));
        }
    }

    void checkTransfers()
    {
        for (const Transfer& transfer : m_schedule.transfers) {
            m_progress.throwIfCancelled();
            if (transfer.cut)
                continue;
            const double alone =
                transfer.start + validation::routeTaken(m_problem, m_hostOf, transfer).seconds(transfer.size);
            require(m_contended ? notBefore(transfer.end, alone) : sameTime(transfer.end, alone), transfer.task,
                    Text::tr("a transfer of task %1 takes the wrong time"));
            if (transfer.kind == TransferKind::Dataset) {
                require(m_downloads.try_emplace({transfer.source, transfer.to}, &transfer).second, transfer.task,
                        Text::tr("task %1 fetches a dataset that its VM has fetched already"));
            } else if (transfer.kind == TransferKind::Edge && !m_pull) {
                require(notBefore(m_schedule.tasks[transfer.task].start, transfer.end), transfer.task,
                        Text::tr("task %1 starts before its data is there"));
            }
        }
        for (const Transfer& transfer : m_schedule.transfers) {
            require(transfer.kind != TransferKind::Dataset ||
                        hasDataset(transfer.source, transfer.from, transfer.start),
                    transfer.task, Text::tr("task %1 fetches a dataset from a VM that does not hold it"));
        }
    }

    bool hasDataset(int dataset, int vm, double time) const
    {
        const DatasetInfo& info = m_problem.datasets()[dataset];
        const auto copied = m_downloads.find({dataset, vm});
        return info.size == 0 || std::ranges::binary_search(info.replicas, vm) ||
               (copied != m_downloads.end() && notBefore(time, copied->second->end));
    }

    void checkStart(int number)
    {
        const int task = m_schedule.attempt(number).task;
        const Attempt& ran = m_schedule.attempt(number);
        require(ran.vm >= 0 && ran.vm < m_problem.vmCount() && m_problem.fits(task, ran.vm), task,
                Text::tr("task %1 is not on a VM that it may run on"));
        require(ran.start <= ran.computeStart && ran.computeStart <= ran.computeEnd && ran.computeEnd <= ran.finish &&
                    std::isfinite(ran.finish),
                task, Text::tr("the phases of task %1 are out of order"));
        require(notBefore(ran.start, m_problem.task(task).arrival), task, Text::tr("task %1 starts before it arrives"));
        require(notBefore(ran.start, m_upFrom[ran.vm]), task, Text::tr("task %1 starts before its VM is up"));
        for (const Dependency& edge : m_problem.graph().incoming(task)) {
            const Attempt& parent = m_schedule.tasks[edge.parent];
            require(notBefore(ran.start, parent.finish), task, Text::tr("task %1 starts before a parent has finished"));
            require(m_pull || notBefore(ran.start, parent.finish + transferSeconds(edge.size, parent.vm, ran.vm)), task,
                    Text::tr("task %1 starts before its data is there"));
        }
        m_attemptsOn[ran.vm].push_back(number);
    }

    void checkPhases(int task, const Attempt& ran) const
    {
        double stageIn = 0;
        if (m_pull) {
            for (const Dependency& edge : m_problem.graph().incoming(task))
                stageIn = std::max(stageIn, transferSeconds(edge.size, m_schedule.tasks[edge.parent].vm, ran.vm));
        }
        double staged = ran.start + stageIn + m_problem.inputSeconds(task, ran.vm);
        for (const int dataset : m_problem.needs(task).reads) {
            require(hasDataset(dataset, ran.vm, ran.computeStart), task,
                    Text::tr("task %1 computes without its dataset"));
            // It fetches the dataset itself, or waits for what is left of another task's download.
            if (const auto found = m_downloads.find({dataset, ran.vm}); found != m_downloads.end()) {
                const Transfer& download = *found->second;
                staged = download.task == task && download.start >= ran.start ? staged + (download.end - download.start)
                                                                              : std::max(staged, download.end);
            }
        }
        const auto holds = m_contended ? notBefore : sameTime;
        require(holds(ran.computeStart, staged), task, Text::tr("the stage-in of task %1 takes the wrong time"));
        require(holds(ran.finish, ran.computeEnd + m_problem.outputSeconds(task, ran.vm)), task,
                Text::tr("the stage-out of task %1 takes the wrong time"));
    }

    /// Walks through a VM's starts and finishes, for its capacity and for the work that each task was given.
    void checkSharing(int vm)
    {
        m_progress.throwIfCancelled();
        const VmInfo& info = m_problem.vm(vm);
        // From each time on: the full-speed seconds that a core had been given so far, and its speed.
        struct Pace {
            double time;
            double given;
            double speed;
        };
        std::vector<Pace> paces{{0, 0, 1}};
        const auto givenAt = [](const Pace& pace, double time) { return pace.given + (time - pace.time) * pace.speed; };
        Resources held;
        const auto change = [&](double time, bool starts, int task) {
            held = held + m_problem.demand(task) * (starts ? 1 : -1);
            if (info.timeShared())
                paces.push_back({time, givenAt(paces.back(), time), std::min(1.0, info.capacity.cores / held.cores)});
            else if (starts)
                require(fitsWithin(held * (1 - kSlack), info.capacity), task, Text::tr("task %1 overfills its VM"));
        };
        using Finish = std::pair<double, int>;
        std::priority_queue<Finish, std::vector<Finish>, std::greater<>> running;
        const auto finishUpTo = [&](double time) {
            for (; !running.empty() && running.top().first <= time; running.pop())
                change(running.top().first, false, running.top().second);
        };
        if (const auto startOf = [this](int number) { return m_schedule.attempt(number).start; };
            !std::ranges::is_sorted(m_attemptsOn[vm], {}, startOf))
            std::ranges::stable_sort(m_attemptsOn[vm], {}, startOf);
        // At one time, finishes come before starts. A task of no duration holds nothing for any time.
        for (const int number : m_attemptsOn[vm]) {
            if (const Attempt& ran = m_schedule.attempt(number); ran.finish > ran.start) {
                finishUpTo(ran.start);
                change(ran.start, true, m_schedule.attempt(number).task);
                running.emplace(ran.finish, m_schedule.attempt(number).task);
            }
        }
        finishUpTo(kInfinity);

        const auto given = [&](double time) {
            return givenAt(*(std::ranges::upper_bound(paces, time, {}, &Pace::time) - 1), time);
        };
        for (const int number : m_attemptsOn[vm]) {
            const Attempt& ran = m_schedule.attempt(number);
            const double whole = m_world.computeSeconds(ran.task, vm);
            const bool finished = number < m_problem.taskCount();
            require((finished ? ran.computedSeconds == whole : ran.computedSeconds <= whole) &&
                        std::abs(given(ran.computeEnd) - given(ran.computeStart) - ran.computedSeconds) <=
                            kSlack * ran.computeEnd,
                    ran.task, Text::tr("task %1 computes for the wrong time"));
        }
    }

    /// A VM that ran something has one, from its first start to its last finish.
    void checkLeases() const
    {
        std::vector<std::vector<Lease>> leasesOf(m_problem.vmCount());
        for (const Lease& lease : m_schedule.leases)
            leasesOf[lease.vm].push_back(lease);
        std::vector<Lease> due(m_problem.vmCount(), {.from = kInfinity});
        forEachAttempt(m_schedule, [&](const Attempt& ran) {
            due[ran.vm] = {ran.vm, std::min(due[ran.vm].from, ran.start), std::max(due[ran.vm].to, ran.finish)};
        });
        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            if (!std::ranges::equal(leasesOf[vm], std::span(&due[vm], m_attemptsOn[vm].empty() ? 0 : 1))) {
                throw Violation(
                    Text::tr("VM %1 is not leased for the time that it is used").arg(excerpt(m_problem.vm(vm).id())));
            }
        }
    }

    const World& m_world;
    const Problem& m_problem;
    const Schedule& m_schedule;
    const Progress& m_progress;
    bool m_pull;
    bool m_contended;
    /// By VM, the numbers of its attempts.
    std::vector<std::vector<int>> m_attemptsOn;
    /// By VM.
    std::vector<int> m_hostOf;
    std::vector<double> m_upFrom;
    /// By dataset and VM.
    std::map<std::pair<int, int>, const Transfer*> m_downloads;
};

} // namespace

std::optional<std::string> findViolation(const World& world, const Schedule& schedule, EdgeData edgeData,
                                         const Progress& progress)
{
    try {
        Validator(world, schedule, edgeData, progress).check();
    } catch (const Violation& violation) {
        return violation.what();
    }
    return std::nullopt;
}

} // namespace cloudloom
