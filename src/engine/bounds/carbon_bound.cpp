#include "engine/bounds/carbon_bound.h"

#include "engine/analysis/cleanest_start.h"
#include "engine/bounds/power_floors.h"

#include <numeric>
#include <queue>

namespace cloudloom {
namespace {

/// A later end gives the work more hours to choose from, and keeps the hosts on for longer. So the bound divides the
/// possible makespans into ranges, and charges each the hosts up to its beginning and the work within its end.
/// Its figures are in watts x seconds x g/kWh.
class CarbonBound {
public:
    CarbonBound(const BestCase& bestCase, const Paths& paths)
        : m_bestCase(bestCase),
          m_problem(bestCase.problem()),
          m_paths(paths),
          m_floors(bestCase),
          m_tariffs(m_problem.scenario()),
          m_firstStart(std::ranges::min(paths.heads))
    {
        const std::vector<double> each =
            bestCase.leastOfEach([this](int task, int vm) { return instructionsOf(task, vm); });
        m_instructions = std::accumulate(each.begin(), each.end(), 0.0);
        for (int site = 0; site < std::ssize(m_problem.scenario().datacenters); ++site) {
            m_leastValues.push_back(m_tariffs.carbon(site).leastOver(0, kInfinity));
            m_firstSplit = std::max(m_firstSplit, signalOf(site).step);
        }
    }

    /// Infinite if no schedule ends between the two.
    double over(double shortest, double longest)
    {
        constexpr int mostSplits = 400;
        std::priority_queue<Range, std::vector<Range>, std::greater<>> ranges;
        ranges.push({within(shortest, longest), shortest, longest});
        const bool idles =
            std::ranges::any_of(m_floors.all(), [](const PowerFloor& floor) { return floor.always + floor.used > 0; });
        for (int split = 0; idles && split < mostSplits && m_steps < kMostSteps; ++split) {
            const Range range = ranges.top();
            const double middle = range.to == kInfinity ? 2 * range.from + m_firstSplit : (range.from + range.to) / 2;
            if (range.bound == kInfinity || middle <= range.from || middle >= range.to)
                break;
            ranges.pop();
            ranges.push({std::max(within(range.from, middle), range.bound), range.from, middle});
            ranges.push({std::max(within(middle, range.to), range.bound), middle, range.to});
        }
        return ranges.top().bound;
    }

private:
    /// Of signals and of tasks on VMs. Past this, cheaper reasoning takes over.
    static constexpr double kMostSteps = 4e6;

    struct Range {
        double bound;
        double from;
        double to;

        bool operator>(const Range& other) const { return std::pair(bound, from) > std::pair(other.bound, other.from); }
    };

    const Signal& signalOf(int site) const { return m_problem.scenario().datacenters[site].carbon; }

    double instructionsOf(int task, int vm) const
    {
        return m_problem.computeSeconds(task, vm) * m_problem.task(task).cores * m_problem.vm(vm).mips;
    }

    static double wattsPerMips(const PowerFloor& floor) { return floor.perMips + floor.awake / floor.mips; }

    /// Some host is used. And each host that is used is so for at least the share of the run that its work takes.
    double within(double from, double to)
    {
        double always = 0;
        double leastUsed = kInfinity;
        std::vector<double> overheads;
        overheads.reserve(m_floors.all().size());
        for (const PowerFloor& floor : m_floors.all()) {
            const double sum = m_tariffs.carbon(floor.datacenter).sumOver(0, from);
            const double mean = std::max(to > 0 ? sum / to : 0, m_leastValues[floor.datacenter]);
            always += floor.hosts * floor.always * sum;
            leastUsed = floor.mips > 0 ? std::min(leastUsed, floor.used * sum) : leastUsed;
            overheads.push_back(floor.mips > 0 ? floor.used * mean / floor.mips : 0);
        }
        const double withOneHost = leastUsed + ofWork(to, std::vector<double>(overheads.size()));
        return always + (std::ranges::max(overheads) > 0 ? std::max(withOneHost, ofWork(to, overheads)) : withOneHost);
    }

    /// `overheads` has what each MI adds on the hosts of each floor, at any time.
    double ofWork(double end, std::span<const double> overheads)
    {
        return std::max(byCapacity(end, overheads), taskByTask(end, overheads));
    }

    /// The work, freely divided, fills the cleanest steps of all hosts first.
    double byCapacity(double end, std::span<const double> overheads)
    {
        // The price of an MI, and how many there is room for.
        std::vector<std::pair<double, double>> slots;
        for (std::size_t at = 0; at < overheads.size(); ++at) {
            const PowerFloor& floor = m_floors.all()[at];
            const Signal& signal = signalOf(floor.datacenter);
            const auto add = [&](double value, double seconds) {
                if (floor.mips > 0)
                    slots.emplace_back(wattsPerMips(floor) * value + overheads[at], floor.hosts * floor.mips * seconds);
            };
            const double steps = std::min<double>(std::ceil(end / signal.step), signal.values.size());
            if (end == kInfinity || signal.empty() || steps * static_cast<double>(overheads.size()) > kMostSteps) {
                add(m_leastValues[floor.datacenter], end - m_firstStart);
                continue;
            }
            for (int step = 0; step < steps; ++step) {
                const auto secondsBy = [&](double time) {
                    const double into = std::fmod(time, periodOf(signal));
                    return std::round((time - into) / periodOf(signal)) * signal.step +
                           std::clamp(into - step * signal.step, 0.0, signal.step);
                };
                add(signal.values[step], secondsBy(end) - secondsBy(m_firstStart));
            }
        }
        m_steps += 3 * static_cast<double>(slots.size());
        std::ranges::sort(slots);
        double left = m_instructions;
        double sum = 0;
        for (const auto& [price, room] : slots) {
            const double taken = std::clamp(room, 0.0, left);
            sum += price * taken;
            left -= taken;
        }
        return sum;
    }

    /// Each task has the hosts to itself, between the work that must come before it and that which must follow.
    double taskByTask(double end, std::span<const double> overheads)
    {
        if (static_cast<double>(m_problem.taskCount()) * static_cast<double>(m_bestCase.vms().size()) > kMostSteps)
            return 0;
        double sum = 0;
        for (int task = 0; task < m_problem.taskCount(); ++task) {
            m_bestCase.progress().throwIfCancelled();
            double least = kInfinity;
            for (const int vm : m_bestCase.eligibility().vmsOf(task)) {
                for (const int at : m_floors.ofVm(vm))
                    least = std::min(least, ofTask(task, vm, at, end, overheads[at], least));
            }
            sum += least;
        }
        return sum;
    }

    /// It may give anything from `toBeat` up in place of a figure that is no less.
    double ofTask(int task, int vm, int at, double end, double overhead, double toBeat)
    {
        const PowerFloor& floor = m_floors.all()[at];
        const double seconds = m_problem.computeSeconds(task, vm);
        const double earliest = m_paths.heads[task] + m_problem.inputSeconds(task, vm);
        const double latest = end - m_paths.tails[task] - m_problem.outputSeconds(task, vm) - seconds;
        if (latest < earliest - kRoundingSlack * end)
            return kInfinity;
        const double watts = wattsPerMips(floor) * m_problem.task(task).cores * m_problem.vm(vm).mips;
        const double fixed = overhead * instructionsOf(task, vm);
        const double atBest = fixed + watts * seconds * m_leastValues[floor.datacenter];
        ++m_steps;
        if (atBest >= toBeat || m_steps > kMostSteps)
            return atBest;
        const Window window{floor.datacenter, earliest, std::max(latest, earliest), seconds,
                            m_problem.vm(vm).timeShared()};
        if (window != std::exchange(m_lastWindow, window))
            m_lastSum = leastSumIn(window);
        return fixed + watts * m_lastSum;
    }

    struct Window {
        int site = kNone;
        double earliest = 0;
        double latest = 0;
        double seconds = 0;
        bool timeShared = false;

        bool operator==(const Window&) const = default;
    };

    double leastSumIn(const Window& window)
    {
        const SignalReader& reader = m_tariffs.carbon(window.site);
        const Signal& signal = signalOf(window.site);
        m_steps += 2 * stepsToSearch(signal, window.earliest, window.latest + window.seconds);
        // Other tasks can slow it down in the dirty hours.
        if (window.timeShared)
            return window.seconds * reader.leastOver(window.earliest, window.latest + window.seconds);
        return cleanestStart(signal, reader, window.earliest, window.latest, window.seconds).sum;
    }

    const BestCase& m_bestCase;
    const Problem& m_problem;
    const Paths& m_paths;
    PowerFloors m_floors;
    PowerTariffs m_tariffs;
    double m_firstStart;
    double m_instructions = 0;
    double m_firstSplit = 0;
    /// By datacenter.
    std::vector<double> m_leastValues;
    double m_steps = 0;
    /// VMs that are alike follow each other.
    Window m_lastWindow;
    double m_lastSum = 0;
};

} // namespace

double leastCarbon(const BestCase& bestCase, const Paths& paths, double makespan, double deadline)
{
    if (!bestCase.problem().uses(Feature::Carbon))
        return 0;
    double least = kInfinity;
    if (!clearlyLess(deadline, makespan))
        least = CarbonBound(bestCase, paths).over(makespan, std::max(deadline, makespan));
    if (least == kInfinity)
        least = CarbonBound(bestCase, paths).over(makespan, kInfinity);
    return least / kJoulesPerKwh;
}

} // namespace cloudloom
