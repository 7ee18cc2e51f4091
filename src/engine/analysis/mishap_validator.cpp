#include "engine/analysis/validation.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cloudloom::validation {
namespace {

/// When each target was down, worked out from the world and not from the record.
class DownSpans {
public:
    DownSpans(const World& world, const Schedule& schedule, const Progress& progress)
        : m_platform(world.stated().platform()), m_hostOf(schedule.hosts(world.stated().vmCount()))
    {
        const Uncertainty& uncertainty = world.uncertainty();
        for (const Outage& outage : uncertainty.outages) {
            for (const Target& target : m_platform.findTargets(outage.on))
                m_spans[target].push_back({outage.from, outage.to});
        }
        const double end = schedule.makespan() * (1 + kSlack);
        for (int entry = 0; entry < std::ssize(uncertainty.failures); ++entry) {
            for (const Target& target : m_platform.findTargets(uncertainty.failures[entry].on)) {
                if (target.kind == Target::Type || target.kind == Target::VmOfType) {
                    addRevocations(world, schedule, entry, target);
                    continue;
                }
                double time = 0;
                for (int number = 0; time <= end && number <= limits::kMishaps; ++number) {
                    progress.throwIfCancelled();
                    const double from = time + world.upSeconds(entry, target, number);
                    time = from + uncertainty.failures[entry].repair;
                    m_spans[target].push_back({from, time});
                }
            }
        }
        for (auto& [target, spans] : m_spans) {
            std::ranges::sort(spans, {}, &Span::from);
            for (std::size_t at = 1; at < spans.size(); ++at)
                spans[at].to = std::max(spans[at].to, spans[at - 1].to);
        }
    }

    /// Something that it stands on is down at `from`, or goes down before `to`.
    bool hits(int vm, double from, double to) const
    {
        return anyOf(vm, [&](const std::vector<Span>& spans) {
            const auto later =
                std::ranges::partition_point(spans, [&](const Span& span) { return !notBefore(span.from, to); });
            return later != spans.begin() && !notBefore(from, (later - 1)->to);
        });
    }

    bool goesDownAt(int vm, double time) const
    {
        return anyOf(vm, [&](const std::vector<Span>& spans) {
            const auto first =
                std::ranges::partition_point(spans, [&](const Span& span) { return !notBefore(span.from, time); });
            return first != spans.end() && sameTime(first->from, time);
        });
    }

private:
    /// Once they are sorted, `to` is the latest end so far.
    struct Span {
        double from;
        double to;
    };

    void addRevocations(const World& world, const Schedule& schedule, int entry, const Target& target)
    {
        for (const VmPlacement& placed : schedule.placements) {
            const Target vm = m_platform.targetOf(placed.vm);
            if (vm.kind == Target::VmOfType && vm.index == target.index &&
                (target.kind == Target::Type || vm == target))
                m_spans[vm].push_back({placed.up + world.upSeconds(entry, vm, 0), kInfinity});
        }
    }

    bool anyOf(int vm, auto&& holds) const
    {
        const int host = m_hostOf[vm];
        const std::array targets{m_platform.targetOf(vm), Target{Target::Type, m_platform.vms()[vm].type},
                                 Target{Target::Host, host}, Target{Target::Datacenter, m_platform.datacenterOf(host)}};
        return std::ranges::any_of(targets, [&](const Target& target) {
            const auto found = m_spans.find(target);
            return found != m_spans.end() && holds(found->second);
        });
    }

    const Platform& m_platform;
    std::vector<int> m_hostOf;
    std::map<Target, std::vector<Span>> m_spans;
};

} // namespace

std::optional<std::string> findMishapViolation(const World& world, const Schedule& schedule, const Progress& progress)
{
    const Problem& problem = world.stated();
    const DownSpans spans(world, schedule, progress);
    const auto broken = [&](Text rule, int task) { return rule.arg(excerpt(problem.taskId(task))); };
    std::vector<int> failed(problem.taskCount());
    for (int number = schedule.attemptCount() - 1; number >= 0; --number) {
        progress.throwIfCancelled();
        const Attempt& ran = schedule.attempt(number);
        const Loss::Cause cause = number < problem.taskCount() ? Loss::Beaten : schedule.lossOf(number).cause;
        if (spans.hits(ran.vm, ran.start, ran.finish))
            return broken(Text::tr("task %1 runs while its VM is down"), ran.task);
        if (cause == Loss::VmDown && !spans.goesDownAt(ran.vm, ran.finish))
            return broken(Text::tr("task %1 is killed although its VM is up"), ran.task);
        const bool fails = cause == Loss::Failed;
        if ((fails || number < problem.taskCount()) && world.attemptFails(ran.task, failed[ran.task]) != fails)
            return broken(Text::tr("the wrong attempts of task %1 fail"), ran.task);
        failed[ran.task] += fails ? 1 : 0;
    }
    for (const VmPlacement& placed : schedule.placements) {
        if (problem.vm(placed.vm).onDemand() && placed.up < std::min(placed.until, schedule.makespan()) &&
            spans.hits(placed.vm, placed.up, std::min(placed.until, schedule.makespan())))
            return Text::tr("VM %1 is still leased after it went down").arg(excerpt(problem.vm(placed.vm).id()));
    }
    return std::nullopt;
}

} // namespace cloudloom::validation
