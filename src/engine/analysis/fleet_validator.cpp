#include "engine/analysis/validation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <optional>
#include <queue>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cloudloom::validation {
namespace {

/// Each of these returns the first VM at fault, or kNone.
class FleetValidator {
public:
    FleetValidator(const Problem& problem, const Schedule& schedule) : m_problem(problem), m_schedule(schedule) {}

    int wrongBoot() const
    {
        const VmPlacement* before = nullptr;
        for (const VmPlacement& placed : m_schedule.placements) {
            const VmInfo& vm = m_problem.vm(placed.vm);
            const bool again = before && before->vm == placed.vm;
            if (!sameTime(placed.up, placed.from + vm.spec->bootTime) || (before && before->vm > placed.vm) ||
                (!vm.onDemand() && (placed.from > 0 || placed.until != kInfinity)) ||
                (again && (vm.type != kNone || placed.host != before->host || !follows(placed, before->until))))
                return placed.vm;
            before = &placed;
        }
        return kNone;
    }

    /// Every attempt lies in a lease, and each lease goes with one boot.
    int wrongLease() const
    {
        const std::vector<Lease>& leases = m_schedule.leases;
        std::vector<Lease> used(leases.size(), {kNone, kInfinity, 0});
        for (int number = 0; number < m_schedule.attemptCount(); ++number) {
            const Attempt& ran = m_schedule.attempt(number);
            // One of no duration may lie where two leases touch.
            bool covered = false;
            for (std::size_t at = m_schedule.leaseOf(ran);
                 at < leases.size() && leases[at].vm == ran.vm && leases[at].from <= ran.start; ++at) {
                used[at] = {ran.vm, std::min(used[at].from, ran.start), std::max(used[at].to, ran.finish)};
                covered = true;
            }
            if (!covered)
                return ran.vm;
        }
        std::size_t boot = 0;
        for (std::size_t at = 0; at < leases.size(); ++at, ++boot) {
            const Lease& lease = leases[at];
            while (boot < m_schedule.placements.size() &&
                   std::pair(m_schedule.placements[boot].vm, m_schedule.placements[boot].until) <
                       std::pair(lease.vm, lease.to))
                ++boot;
            if (boot == m_schedule.placements.size() || !matches(lease, used[at], m_schedule.placements[boot]))
                return lease.vm;
        }
        return kNone;
    }

    int pastLimit() const
    {
        std::vector<int> leased(m_problem.platform().types().size());
        return sweep([&](const VmPlacement& placed, int sign) {
            const int type = m_problem.vm(placed.vm).type;
            if (type == kNone)
                return true;
            leased[type] += sign;
            return leased[type] <= m_problem.platform().types()[type].spec->limit;
        });
    }

    int overfillsHost() const
    {
        const std::vector<HostInfo>& hosts = m_problem.platform().hosts();
        if (hosts.empty())
            return kNone;
        std::vector<std::array<double, 3>> taken(hosts.size());
        return sweep([&](const VmPlacement& placed, int sign) {
            const VmInfo& guest = m_problem.vm(placed.vm);
            if (placed.host < guest.hosts.first || placed.host >= guest.hosts.last)
                return false;
            const Host& host = *hosts[placed.host].spec;
            auto& [mips, ram, disk] = taken[placed.host];
            mips += sign * guest.mips * guest.spec->cores;
            ram += std::isinf(guest.spec->ram) ? 0 : sign * guest.spec->ram;
            disk += std::isinf(guest.spec->disk) ? 0 : sign * guest.spec->disk;
            return guest.spec->cores <= host.cores && notBefore(host.mips, guest.mips) &&
                   notBefore(host.mips * host.cores, mips) && notBefore(host.ram, ram) && notBefore(host.disk, disk);
        });
    }

private:
    /// By the end of the boot, since a plan's lease is counted back from there.
    bool follows(const VmPlacement& placed, double release) const
    {
        return notBefore(placed.up, release + m_problem.vm(placed.vm).spec->bootTime);
    }

    bool matches(const Lease& lease, const Lease& used, const VmPlacement& placed) const
    {
        if (placed.vm != lease.vm || (used.vm != kNone && !notBefore(used.from, placed.up)))
            return false;
        if (lease.requested)
            return lease.from == placed.from && lease.to == placed.until && lease.from <= lease.to;
        const bool revoked = lease.to == placed.until &&
                             std::ranges::count(m_schedule.downtimesOf(lease.vm), lease.to, &Downtime::from) > 0;
        return lease.from == used.from && (lease.to == used.to || revoked) && lease.to <= placed.until;
    }

    /// Calls holds(placement, 1) as each VM comes, and with -1 as it goes.
    int sweep(const std::function<bool(const VmPlacement&, int)>& holds) const
    {
        std::vector<VmPlacement> placements = m_schedule.placements;
        std::erase_if(placements, [](const VmPlacement& placed) { return placed.until == 0; });
        std::ranges::stable_sort(placements, {},
                                 [](const VmPlacement& placed) { return std::pair(placed.from, placed.until); });
        std::priority_queue<std::pair<double, std::size_t>, std::vector<std::pair<double, std::size_t>>, std::greater<>>
            leaving;
        for (std::size_t at = 0; at < placements.size(); ++at) {
            for (; !leaving.empty() && follows(placements[at], leaving.top().first); leaving.pop())
                holds(placements[leaving.top().second], -1);
            if (!holds(placements[at], 1))
                return placements[at].vm;
            if (placements[at].until != kInfinity)
                leaving.emplace(placements[at].until, at);
        }
        return kNone;
    }

    const Problem& m_problem;
    const Schedule& m_schedule;
};

} // namespace

std::optional<std::string> findFleetViolation(const Problem& problem, const Schedule& schedule)
{
    const FleetValidator validator(problem, schedule);
    const std::array rules{
        std::pair(&FleetValidator::wrongBoot, Text::tr("VM %1 does not boot once, for its boot time")),
        std::pair(&FleetValidator::overfillsHost, Text::tr("VM %1 does not fit its host")),
        std::pair(&FleetValidator::wrongLease, Text::tr("VM %1 is not leased for the time that it is used")),
        std::pair(&FleetValidator::pastLimit, Text::tr("VM %1 is leased while its type is at its limit"))};
    for (const auto& [check, rule] : rules) {
        if (const int vm = (validator.*check)(); vm != kNone)
            return rule.arg(excerpt(problem.vm(vm).id()));
    }
    return std::nullopt;
}

} // namespace cloudloom::validation
