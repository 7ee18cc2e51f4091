#pragma once

#include "engine/analysis/objective.h"
#include "engine/analysis/tariffs.h"
#include "engine/prediction/timing.h"

#include <vector>

namespace cloudloom {

/// VMs that a plan cannot tell apart: those of a type, those of a group, or a single one.
struct VmOffer {
    const Vm* spec;
    Resources capacity;
    /// The problem's, spare ones too.
    std::vector<int> vms;
    /// How many may be leased at once.
    int atOnce = 0;
    /// Each is an on-demand VM, which can be leased again and then still has its data. Any other is leased once.
    bool leasedAgain = false;
    int networkClass = 0;
    /// Of the tasks that fit: their time at best over their time here, so 1 at most.
    double speed = 0;

    /// For one lease that is in use for so long.
    double bill(double seconds) const { return rentOf(*spec, billedSeconds(*spec, seconds)); }
    double rentPerCoreSecond() const { return rentOf(*spec, 1) / capacity.cores; }
};

/// What a problem that leases has on offer, in dense tables whose size does not depend on its pool.
class VmOffers {
public:
    /// The problem leases, and the tables are not too large.
    static bool suit(const Problem& problem, const Objective& objective);

    /// Throws Cancelled.
    VmOffers(const Problem& problem, const Objective& objective, const Progress& stop);

    const Problem& problem() const { return m_problem; }
    const Objective& objective() const { return m_objective; }
    /// The objective or a budget minds what is billed.
    bool billsCount() const { return m_billsCount; }

    /// They are numbered by rising speed.
    int count() const { return m_count; }
    const VmOffer& operator[](int offer) const { return m_offers[offer]; }
    int offerOf(int vm) const { return m_offerOf[vm]; }
    int networkClassCount() const { return m_classes; }

    /// Infinite where the task does not fit.
    double seconds(int task, int offer) const { return m_seconds[cell(task, offer)]; }
    bool fits(int task, int offer) const { return seconds(task, offer) != kInfinity; }
    double leastSeconds(int task) const { return m_leastSeconds[task]; }
    /// The task's own cost, and that of sending its output.
    double charge(int task, int offer) const { return m_charges.empty() ? 0 : m_charges[cell(task, offer)]; }

    /// As the graph's, without its test for having no edges: these are the innermost loops.
    std::span<const Dependency> incoming(int task) const { return m_incoming[task]; }
    std::span<const Dependency> outgoing(int task) const { return m_outgoing[task]; }

    /// Between two different VMs of these network classes.
    double transferSeconds(double megabytes, int from, int to) const
    {
        const Way& way = m_ways[from * m_classes + to];
        return megabytes > 0 ? way.latency + megabytes * way.secondsPerMB : 0;
    }
    double pricePerMB(int from, int to) const { return m_ways[from * m_classes + to].pricePerMB; }
    EdgeData edgeData() const { return m_edgeData; }

private:
    struct Way {
        double latency = 0;
        double secondsPerMB = 0;
        double pricePerMB = 0;
    };

    std::size_t cell(int task, int offer) const { return static_cast<std::size_t>(task) * m_count + offer; }
    double secondsOn(int task, const VmOffer& offer) const;
    void sortBySpeed(const Progress& stop);
    void findWays();

    const Problem& m_problem;
    const Objective& m_objective;
    bool m_billsCount;
    EdgeData m_edgeData;
    std::vector<VmOffer> m_offers;
    int m_count;
    std::vector<int> m_offerOf;
    std::vector<double> m_seconds;
    std::vector<double> m_leastSeconds;
    std::vector<double> m_charges;
    std::vector<std::span<const Dependency>> m_incoming;
    std::vector<std::span<const Dependency>> m_outgoing;
    int m_classes = 0;
    std::vector<Way> m_ways;
};

} // namespace cloudloom
