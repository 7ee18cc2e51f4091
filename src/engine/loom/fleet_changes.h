#pragma once

#include "engine/base/random.h"
#include "engine/loom/fleet_scheduler.h"

#include <vector>

namespace cloudloom {

/// Usually one of about the same speed.
int offerNear(const VmOffers& offers, int offer, Random& random);

/// Changes what a plan rents: it drops, adds and retypes machines, and gives them more or less paid time. Then it
/// plans the tasks that must move, or all of them.
class FleetChanger {
public:
    FleetChanger(const VmOffers& offers, Random& random);

    /// `times` is the plan's. The new fleet is chosen to cost just under `mostCost`, which may be
    /// infinite, and the tasks to end by the horizon. Throws Cancelled.
    void change(FleetPlan& plan, const FleetTimetable& times, double mostCost, double horizon, const Progress& stop);

    /// How many places it has weighed since the last call.
    std::int64_t takeWork() { return m_scheduler.takeWork(); }

private:
    /// What is paid for a machine.
    struct Rental {
        int offer;
        /// With the boots. Negative once it is dropped.
        double seconds = 0;
        /// When the payment would begin if it had no gaps.
        double from = 0;
        double taskSeconds = 0;
        bool shortened = false;
    };

    enum class Step { Drop, Shorten, Retype, Lengthen, Add };

    void readRentals(const FleetPlan& plan, const FleetTimetable& times);
    double rentFor(const Rental& rental) const;
    double possibleWork() const;
    void changeFreely();
    void fitUnder(double mostRent);
    bool take(Step step, int offer, double leastRise, double mostRise);
    int someRental();
    void recreate(FleetPlan& plan, const Progress& stop);
    void replan(FleetPlan& plan, int firstNew, const Progress& stop);

    const VmOffers& m_offers;
    Random& m_random;
    FleetScheduler m_scheduler;
    FleetTimetable m_times;
    std::vector<Rental> m_rentals;
    std::vector<Rental> m_chosen;
    /// By offer, with those that are dropped.
    std::vector<int> m_counts;
    std::vector<double> m_until;
    std::vector<double> m_ranks;
    double m_rent = 0;
    double m_horizon = 0;
    bool m_setsDues = false;
};

} // namespace cloudloom
