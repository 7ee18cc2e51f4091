#include "engine/analysis/validator.h"

#include "engine/analysis/validation.h"

#include <functional>
#include <iterator>
#include <queue>
#include <stdexcept>

namespace cloudloom {
namespace {

struct Violation : std::runtime_error {
    using std::runtime_error::runtime_error;
};

using validation::kSlack;

using validation::notBefore;
using validation::sameTime;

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
        m_hostOf = m_schedule.hosts(m_problem.vmCount());
        checkTransfers();
        findCheckpoints();
        for (int task = 0; task < m_problem.taskCount(); ++task) {
            m_progress.throwIfCancelled();
            if (m_schedule.tasks[task].task != task)
                throw Violation(Text::tr("it does not have every task once"));
            checkStart(task);
            checkPhases(task, m_schedule.tasks[task]);
        }
        int number = m_problem.taskCount();
        for (const Attempt& copy : m_schedule.cancelled) {
            checkStart(number);
            const bool beaten = m_schedule.lossOf(number++).cause == Loss::Beaten;
            require((beaten ? sameTime : notBefore)(m_schedule.tasks[copy.task].finish, copy.finish), copy.task,
                    Text::tr("a copy of task %1 does not end when the task finishes"));
        }
        for (int vm = 0; vm < m_problem.vmCount(); ++vm)
            checkSharing(vm);
        if (auto fault = validation::findFleetViolation(m_problem, m_schedule))
            throw Violation(*fault);
        if (m_world.uncertainty().canFail() || !m_schedule.losses.empty()) {
            if (auto fault = validation::findMishapViolation(m_world, m_schedule, m_progress))
                throw Violation(*fault);
        }
    }

private:
    void require(bool holds, int task, Text rule) const
    {
        if (!holds)
            throw Violation(rule.arg(excerpt(m_problem.taskId(task))));
    }

    double edgeSeconds(const Dependency& edge, int to) const
    {
        const Route route = m_problem.platform().route(m_schedule.tasks[edge.parent].vm, to, m_hostOf);
        return m_world.transferSeconds(route, edge.size, TransferKind::Edge, edge.child, edge.parent);
    }

    double clientSeconds(TransferKind kind, int task, int vm) const
    {
        if (!m_problem.scenario().client)
            return 0;
        const bool input = kind == TransferKind::Input;
        const Route route = validation::routeTaken(
            m_problem, m_hostOf, {.kind = kind, .from = input ? kClient : vm, .to = input ? vm : kClient});
        const TaskDetails& details = m_problem.details(task);
        return m_world.transferSeconds(route, input ? details.input : details.output, kind, task, task);
    }

    /// Gives each checkpoint to its attempt, and works out from them how much each attempt had to compute.
    void findCheckpoints()
    {
        const Checkpointing& rule = m_world.uncertainty().checkpoint;
        if (!rule.any() && !m_schedule.checkpoints.empty())
            throw Violation(Text::tr("it has checkpoints, and the scenario has none"));
        if (!rule.any())
            return;
        m_pauses.resize(m_schedule.attemptCount());
        m_shares.resize(m_schedule.attemptCount(), 1);
        std::vector<std::vector<int>> attemptsOf(m_problem.taskCount());
        for (int number = m_problem.taskCount(); number < m_schedule.attemptCount(); ++number)
            attemptsOf[m_schedule.attempt(number).task].push_back(number);
        for (int task = 0; task < m_problem.taskCount(); ++task) {
            attemptsOf[task].push_back(task);
            std::ranges::stable_sort(attemptsOf[task], {},
                                     [this](int number) { return m_schedule.attempt(number).computeStart; });
        }
        for (const Checkpoint& pause : m_schedule.checkpoints) {
            m_progress.throwIfCancelled();
            const std::vector<int>& attempts = attemptsOf[pause.task];
            auto own = std::ranges::partition_point(
                attempts, [&](int number) { return m_schedule.attempt(number).computeStart < pause.start; });
            own = std::find_if(std::make_reverse_iterator(own), attempts.rend(), [&](int number) {
                      return m_schedule.attempt(number).vm == pause.vm;
                  }).base();
            require(own != attempts.begin() && pause.end <= m_schedule.attempt(*(own - 1)).computeEnd, pause.task,
                    Text::tr("the checkpoints of task %1 are wrong"));
            m_pauses[*(own - 1)].push_back(&pause);
        }
        for (const std::vector<int>& attempts : attemptsOf) {
            // By the time at which it was saved, the share of the task that was left.
            std::multimap<double, double> saved;
            double share = 1;
            for (const int number : attempts) {
                const Attempt& ran = m_schedule.attempt(number);
                for (; !saved.empty() && saved.begin()->first <= ran.computeStart; saved.erase(saved.begin()))
                    share = std::min(share, saved.begin()->second);
                m_shares[number] = share;
                double left = share;
                for (const Checkpoint* pause : m_pauses[number]) {
                    left -= rule.interval / m_world.computeSeconds(ran.task, ran.vm);
                    const bool whole = sameTime(pause->end, pause->start + rule.cost);
                    require(whole || (pause->end == ran.finish && pause->end < pause->start + rule.cost), ran.task,
                            Text::tr("the checkpoints of task %1 are wrong"));
                    if (whole)
                        saved.emplace(pause->end, left);
                }
            }
        }
    }

    /// given(time) is the work that a core of the VM has been given by then.
    void checkComputing(int number, const auto& given) const
    {
        const Attempt& ran = m_schedule.attempt(number);
        const double whole = m_world.computeSeconds(ran.task, ran.vm);
        const bool finished = number < m_problem.taskCount() || m_schedule.lossOf(number).cause == Loss::Failed;
        const double slack = kSlack * ran.computeEnd;
        double computed = given(ran.computeEnd) - given(ran.computeStart);
        bool right = finished ? ran.computedSeconds == whole : ran.computedSeconds <= whole;
        if (!m_pauses.empty()) {
            const double interval = m_world.uncertainty().checkpoint.interval;
            double since = given(ran.computeStart);
            for (const Checkpoint* pause : m_pauses[number]) {
                require(std::abs(given(pause->start) - since - interval) <= slack, ran.task,
                        Text::tr("the checkpoints of task %1 are wrong"));
                since = given(pause->end);
            }
            const double last = given(ran.computeEnd) - since;
            require(last <= interval + slack + kSlack * whole, ran.task,
                    Text::tr("the checkpoints of task %1 are wrong"));
            computed = interval * static_cast<double>(m_pauses[number].size()) + last;
            const double more = ran.computedSeconds - whole * m_shares[number];
            right = (finished ? std::abs(more) : more) <= kSlack * whole;
        }
        require(right && std::abs(computed - ran.computedSeconds) <= slack, ran.task,
                Text::tr("task %1 computes for the wrong time"));
    }

    void checkTransfers()
    {
        for (const Transfer& transfer : m_schedule.transfers) {
            m_progress.throwIfCancelled();
            if (transfer.cut)
                continue;
            const double alone =
                transfer.start + m_world.transferSeconds(validation::routeTaken(m_problem, m_hostOf, transfer),
                                                         transfer.size, transfer.kind, transfer.task, transfer.source);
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
        require(ran.vm >= 0 && ran.vm < m_problem.vmCount() && m_problem.canRun(task, ran.vm), task,
                Text::tr("task %1 is not on a VM that it may run on"));
        require(ran.start <= ran.computeStart && ran.computeStart <= ran.computeEnd && ran.computeEnd <= ran.finish &&
                    std::isfinite(ran.finish),
                task, Text::tr("the phases of task %1 are out of order"));
        require(notBefore(ran.start, m_problem.task(task).arrival), task, Text::tr("task %1 starts before it arrives"));
        require(notBefore(ran.start, m_schedule.placementOf(ran.vm).up), task,
                Text::tr("task %1 starts before its VM is up"));
        for (const Dependency& edge : m_problem.graph().incoming(task)) {
            const Attempt& parent = m_schedule.tasks[edge.parent];
            require(notBefore(ran.start, parent.finish), task, Text::tr("task %1 starts before a parent has finished"));
            require(m_pull || notBefore(ran.start, parent.finish + edgeSeconds(edge, ran.vm)), task,
                    Text::tr("task %1 starts before its data is there"));
        }
        m_attemptsOn[ran.vm].push_back(number);
    }

    void checkPhases(int task, const Attempt& ran) const
    {
        double stageIn = 0;
        if (m_pull) {
            for (const Dependency& edge : m_problem.graph().incoming(task))
                stageIn = std::max(stageIn, edgeSeconds(edge, ran.vm));
        }
        double staged = ran.start + stageIn + clientSeconds(TransferKind::Input, task, ran.vm);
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
        require(holds(ran.finish, ran.computeEnd + clientSeconds(TransferKind::Output, task, ran.vm)), task,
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
        for (const int number : m_attemptsOn[vm])
            checkComputing(number, given);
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

    /// By attempt, with checkpoints: its own, and the share of the task that was left when it began.
    std::vector<std::vector<const Checkpoint*>> m_pauses;
    std::vector<double> m_shares;
    /// By dataset and VM.
    std::map<std::pair<int, int>, const Transfer*> m_downloads;
};

} // namespace

std::optional<std::string> findViolation(const World& world, const Schedule& schedule, EdgeData edgeData,
                                         const Progress& progress)
{
    if (world.stated().hasServices())
        return validation::findServiceViolation(world.stated(), schedule, progress);
    try {
        Validator(world, schedule, edgeData, progress).check();
    } catch (const Violation& violation) {
        return violation.what();
    }
    return std::nullopt;
}

} // namespace cloudloom
