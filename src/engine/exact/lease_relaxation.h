#pragma once

#include "engine/analysis/objective.h"
#include "engine/exact/lease_offers.h"

namespace cloudloom {

/// Bounds the schedules in which some of the tasks have their leases, whatever the order and the times.
class LeaseRelaxation {
public:
    LeaseRelaxation(const LeaseOffers& offers, const Objective& objective);

    /// Figures that no such schedule beats. Nothing if none stays under the limit on the makespan.
    std::optional<Outcome> of(const LeaseAssignment& assignment, double limit);

    /// Whether it can pay to take one more lease of an offer that has so many.
    bool allowsAnother(int offer, int leases) const;

private:
    struct TaskTimes {
        double seconds = 0;
        double head = 0;
        double tail = 0;
    };

    /// Of the tasks of a lease, or of an offer.
    struct Load {
        double shares = 0;
        double leastHead = kInfinity;
        double leastTail = kInfinity;
        /// From the first start to the last finish.
        double span = 0;
        double rent = 0;
        /// The most that an open task is worth here, for each unit of rent that it uses up.
        double worth = 0;
        int leases = 0;
    };

    /// The least over the places that an open task has time for.
    struct Prospect {
        double makespan = kInfinity;
        double addedRent = kInfinity;
        double rentShare = kInfinity;
        double charge = kInfinity;
    };

    void tracePaths(const LeaseAssignment& assignment);
    double sumLoads(const LeaseAssignment& assignment, double limit);
    double busiestStretch(const LeaseAssignment& assignment, int lease, double limit);
    Prospect prospectOf(int task, const LeaseAssignment& assignment, double limit);
    void addCosts(const LeaseAssignment& assignment, const Prospect& open, Outcome& outcome);

    const LeaseOffers& m_offers;
    const Problem& m_problem;
    bool m_mindsCost;
    std::vector<int> m_order;
    /// By offer, see leastRentPerSecond.
    std::vector<double> m_rates;
    std::vector<TaskTimes> m_times;
    std::vector<Load> m_leases;
    std::vector<Load> m_offerLoads;
    std::vector<double> m_charges;
    std::vector<int> m_members;
};

} // namespace cloudloom
