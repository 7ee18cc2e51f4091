#include "engine/analysis/host_history.h"

#include <numeric>

namespace cloudloom {

namespace {

/// Follows one host at a time through its VMs' stays and the steps of their loads.
class HostSweep {
public:
    explicit HostSweep(const Problem& problem) : m_problem(problem), m_placeOf(problem.vmCount()) {}

    std::span<const HostSpan> spansOf(int host, std::span<const Stay> stays)
    {
        listChanges(stays);
        m_spans.clear();
        m_step = kNone;
        const double capacity = m_problem.platform().hosts()[host].totalMips();
        double now = 0;
        const auto passTo = [&](double time) {
            while (now < time) {
                const bool on = m_arriving > 0 || !m_residents.empty();
                const double next = m_residents.empty() ? time : std::min(time, enterStepAt(now));
                m_spans.push_back({now, next, m_residents.empty() ? 0 : std::max(m_demand, 0.0) / capacity, on});
                now = next;
            }
        };
        for (const Change& change : m_changes) {
            passTo(change.time);
            apply(change);
        }
        passTo(m_problem.timeOfStep(m_problem.loadSteps()));
        return m_spans;
    }

private:
    struct Change {
        /// In this order within an instant, since a VM may leave and come back.
        enum Kind { Leaves, Arrived, Arriving, Settles };

        double time;
        Kind kind;
        int vm;

        auto operator<=>(const Change&) const = default;
    };

    void listChanges(std::span<const Stay> stays)
    {
        m_changes.clear();
        for (const Stay& stay : stays) {
            if (stay.arriving < stay.from)
                m_changes.insert(m_changes.end(),
                                 {{stay.arriving, Change::Arriving, stay.vm}, {stay.from, Change::Arrived, stay.vm}});
            if (stay.from < stay.until)
                m_changes.insert(m_changes.end(),
                                 {{stay.from, Change::Settles, stay.vm}, {stay.until, Change::Leaves, stay.vm}});
        }
        std::ranges::sort(m_changes, std::less());
    }

    void apply(const Change& change)
    {
        const double demand = m_step == kNone ? 0 : m_problem.demandAt(change.vm, m_step);
        if (change.kind == Change::Settles) {
            m_demand = m_residents.empty() ? demand : m_demand + demand;
            m_placeOf[change.vm] = static_cast<int>(m_residents.size());
            m_residents.push_back(change.vm);
        } else if (change.kind == Change::Leaves) {
            m_demand -= demand;
            m_placeOf[m_residents.back()] = m_placeOf[change.vm];
            m_residents[m_placeOf[change.vm]] = m_residents.back();
            m_residents.pop_back();
        } else {
            m_arriving += change.kind == Change::Arriving ? 1 : -1;
        }
    }

    /// Returns the end of that step.
    double enterStepAt(double time)
    {
        if (m_step == kNone || m_problem.timeOfStep(m_step + 1) <= time) {
            m_step = loadStepAt(m_problem, time);
            m_demand = 0;
            for (const int vm : m_residents)
                m_demand += m_problem.demandAt(vm, m_step);
        }
        return m_problem.timeOfStep(m_step + 1);
    }

    const Problem& m_problem;
    std::vector<Change> m_changes;
    std::vector<HostSpan> m_spans;
    std::vector<int> m_residents;
    std::vector<int> m_placeOf;
    int m_arriving = 0;
    /// The residents' demand is that of this step.
    int m_step = kNone;
    double m_demand = 0;
};

/// In MI.
double demandOver(const Problem& problem, int vm, double from, double to)
{
    double sum = 0;
    for (int step = loadStepAt(problem, from); problem.timeOfStep(step) < to; ++step)
        sum += problem.demandAt(vm, step) *
               (std::min(to, problem.timeOfStep(step + 1)) - std::max(from, problem.timeOfStep(step)));
    return sum;
}

} // namespace

int loadStepAt(const Problem& problem, double time)
{
    const int nearest = static_cast<int>(std::lround(time / problem.scenario().loadStep));
    return problem.timeOfStep(nearest) <= time ? nearest : nearest - 1;
}

std::vector<Stay> staysOf(const Problem& problem, const Schedule& schedule)
{
    std::vector<std::size_t> latest(problem.vmCount() + 1, 1);
    latest.front() = 0;
    for (const Migration& move : schedule.migrations)
        ++latest[move.vm + 1];
    std::partial_sum(latest.begin(), latest.end(), latest.begin());
    std::vector<Stay> stays(latest.back());
    for (int vm = 0; vm < problem.vmCount(); ++vm)
        stays[latest[vm]] = {vm, schedule.placementOf(vm).host, 0, 0, problem.timeOfStep(problem.stepsOf(vm))};
    for (const Migration& move : schedule.migrations) {
        const double gone = std::exchange(stays[latest[move.vm]].until, move.end);
        stays[++latest[move.vm]] = {move.vm, move.to, move.start, move.end, gone};
    }
    return stays;
}

void forEachHostHistory(const Problem& problem, const Schedule& schedule, const Progress& progress,
                        const std::function<void(int, std::span<const HostSpan>)>& visit)
{
    std::vector<std::vector<Stay>> staysOn(problem.platform().hosts().size());
    for (const Stay& stay : staysOf(problem, schedule))
        staysOn[stay.host].push_back(stay);
    HostSweep sweep(problem);
    for (int host = 0; host < std::ssize(staysOn); ++host) {
        progress.throwIfCancelled();
        visit(host, sweep.spansOf(host, staysOn[host]));
    }
}

ServiceFigures measureServices(const Problem& problem, const Schedule& schedule, const Progress& progress)
{
    ServiceFigures figures;
    const PowerTariffs tariffs(problem.scenario());
    double on = 0;
    double overloaded = 0;
    forEachHostHistory(problem, schedule, progress, [&](int host, std::span<const HostSpan> spans) {
        const HostInfo& info = problem.platform().hosts()[host];
        for (const HostSpan& span : spans) {
            tariffs.charge(figures.bill, info.ref.datacenter, span.from, span.to, span.watts(*info.spec));
            on += span.on ? span.to - span.from : 0;
            overloaded += span.overloaded() ? span.to - span.from : 0;
        }
    });
    const double duration = problem.timeOfStep(problem.loadSteps());
    figures.overloadShare = overloaded / on;
    figures.meanHostsOn = on / duration;

    constexpr double lostWhileMoving = 0.1;
    double moving = 0;
    for (const Migration& move : schedule.migrations)
        moving += demandOver(problem, move.vm, move.start, move.end);
    double all = 0;
    for (int vm = 0; vm < problem.vmCount() && moving > 0; ++vm)
        all += demandOver(problem, vm, 0, problem.timeOfStep(problem.stepsOf(vm)));
    figures.migrationLoss = all > 0 ? lostWhileMoving * moving / all : 0;
    return figures;
}

} // namespace cloudloom
