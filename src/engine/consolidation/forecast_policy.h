#pragma once

#include "engine/consolidation/host_plan.h"
#include "engine/consolidation/load_forecast.h"
#include "engine/simulation/dispatcher.h"

namespace cloudloom {

/// Packs the hosts by each VM's forecast and its error, and moves few VMs: those that end an overload soonest, and
/// those of a host that has been spare for long enough to pay for them.
class ForecastPolicy final : public Dispatcher {
public:
    /// `margin` is the room that packing leaves on a host, in spreads of its forecast's error. With `mindsCarbon`,
    /// a watt counts for the carbon that it causes now.
    ForecastPolicy(const Platform& platform, double margin, bool mindsCarbon, const Progress& progress);

    void decide(const Events& events, Cloud& cloud) override;

private:
    /// A class of hosts, in this step.
    struct Grade {
        int host = kNone;
        double weight = 1;
        /// The MIPS that one of them serves when it is full of VMs like ours, and the weighted watts for each.
        double usable = 0;
        double price = 0;
        /// Expected on those that are on.
        double demand = 0;
    };

    void grade(double now);
    double packedPower(const Grade& grade, double demand) const;
    bool worthWaking(int host, int source) const;
    /// In those spreads, with one more VM unless that is kNone.
    double room(int host, int added = kNone) const;
    bool fits(int host, int vm, double margin) const;

    void relieve(int host);
    bool moveOneOff(int host);
    int roomiestHost(int vm) const;
    int hostToWake(int vm) const;
    void emptyHosts();
    bool planEmptying(int host, const std::vector<int>& vms);
    int tightestHost(int vm, int source) const;
    void move(int vm, int host);

    HostPlan m_plan;
    LoadForecast m_forecast;
    PowerTariffs m_tariffs;
    double m_margin;
    bool m_mindsCarbon;
    const Progress& m_progress;
    std::vector<ExpectedDemand> m_expected;
    std::vector<Grade> m_grades;
    /// The steps in a row in which a host could have been emptied, and was not.
    int m_spareSteps = 0;
};

} // namespace cloudloom
