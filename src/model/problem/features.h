#pragma once

#include <cstdint>
#include <initializer_list>

namespace cloudloom {

/// A part of the model that a scenario may use or leave alone. Each fast path, bound and proof lists those that it
/// handles, so a new one falls back to the simulator and to a bound of 0 until it is added to a list.
enum class Feature {
    Edges,
    /// Some edge has a size.
    EdgeData,
    /// And the child fetches it once it has started.
    PulledData,
    Arrivals,
    TaskDeadlines,
    /// They only label tasks. Their arrivals count as the tasks' own.
    Workflows,
    Estimates,
    Pins,
    MultiCoreTasks,
    /// Some task holds RAM, disk or bandwidth.
    Reservations,
    RuntimeTables,
    CostTables,
    Datasets,
    Client,
    Links,
    /// Some transfer may slow another.
    Contention,
    DataPrices,
    MultiCoreVms,
    TimeSharing,
    BootTimes,
    OnDemandVms,
    VmTypes,
    LeasePrices,
    BillingPeriods,
    Hosts,
    /// Some host's power is no straight line in its load, or some host can fall asleep. Its energy then depends on
    /// when its tasks run, and not only on their sum.
    PowerOverTime,
    /// Some datacenter has a signal for it.
    Carbon,
    PowerPrices,
    /// The client sits in one of several datacenters.
    ClientSite,
    /// The truth may differ from what is stated. Plans, scores and bounds go by a problem as it is stated.
    Uncertainty,
    /// One past the last, and so one that nothing handles.
    Count
};

class Features {
public:
    constexpr Features() = default;
    constexpr Features(std::initializer_list<Feature> features)
    {
        for (const Feature feature : features)
            add(feature);
    }

    constexpr void add(Feature feature, bool present = true) { m_bits |= present ? bitOf(feature) : 0; }
    constexpr bool has(Feature feature) const { return (m_bits & bitOf(feature)) != 0; }
    constexpr bool within(Features others) const { return (m_bits & ~others.m_bits) == 0; }
    constexpr Features with(Features others) const
    {
        others.m_bits |= m_bits;
        return others;
    }

private:
    static constexpr std::uint64_t bitOf(Feature feature) { return std::uint64_t{1} << static_cast<int>(feature); }

    std::uint64_t m_bits = 0;
};

/// What every list starts from. A new feature does not belong here, since that would claim it for all of them.
inline constexpr Features kBasicFeatures{
    Feature::TaskDeadlines, Feature::Estimates, Feature::Pins, Feature::Reservations, Feature::CostTables,
    Feature::Links, Feature::DataPrices, Feature::OnDemandVms, Feature::LeasePrices, Feature::BillingPeriods,
    Feature::Hosts, Feature::Workflows, Feature::Uncertainty,
    // These change no time and no cost. Whatever minds energy or carbon must ask for them itself.
    Feature::PowerOverTime, Feature::Carbon, Feature::PowerPrices};

/// The kind of work that an algorithm, a metric, an objective or a chart is for.
enum class WorkScope { Tasks, Services, Both };

constexpr bool covers(WorkScope scope, bool services)
{
    return scope != (services ? WorkScope::Tasks : WorkScope::Services);
}

} // namespace cloudloom
