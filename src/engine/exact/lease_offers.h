#pragma once

#include "engine/bounds/vm_classes.h"

namespace cloudloom {

/// What a lease can be of: a VM of the list, or a type.
struct LeaseOffer {
    /// In LeaseOffers::problem.
    int vm;
    const VmInfo* info;
    /// The most leases of it that can be held at once.
    int atOnce;
    /// The last earlier offer that could take its place in any plan, or kNone.
    int twin = kNone;
};

/// The offers of a scenario, whatever pool a run has, with the figures of each task on each.
class LeaseOffers {
public:
    /// The problem must lease.
    explicit LeaseOffers(const Problem& pooled);

    const Problem& problem() const { return *m_problem; }
    const BestCase& bestCase() const { return m_bestCase; }
    int count() const { return static_cast<int>(m_offers.size()); }
    const LeaseOffer& operator[](int offer) const { return m_offers[offer]; }
    const TaskOnClass& figures(int task, int offer) const { return m_figures[task * count() + offer]; }
    /// Between two different leases. A VM of the list keeps its data from one to the next.
    const Route& route(int from, int to) const { return m_routes[from * count() + to]; }

private:
    /// Setting up takes no time worth stopping.
    Progress m_unwatched;
    std::shared_ptr<const Problem> m_problem;
    Eligibility m_eligibility;
    BestCase m_bestCase;
    std::vector<LeaseOffer> m_offers;
    std::vector<TaskOnClass> m_figures;
    std::vector<Route> m_routes;
};

/// Which tasks share a lease, and what each lease is of.
struct LeaseAssignment {
    /// By task. kNone for one that is still open.
    std::vector<int> leaseOf;
    /// By lease.
    std::vector<int> offerOf;

    int leaseCount() const { return static_cast<int>(offerOf.size()); }
    /// The way of the edge's data. It is free unless both tasks have a lease, and not the same one.
    Route routeOf(const Dependency& edge, const LeaseOffers& offers) const
    {
        const int from = leaseOf[edge.parent];
        const int to = leaseOf[edge.child];
        return from == to || from == kNone || to == kNone ? Route() : offers.route(offerOf[from], offerOf[to]);
    }
    /// The first lease of the same VM, which holds that VM's costs.
    int accountOf(int lease, const LeaseOffers& offers) const
    {
        if (offers[offerOf[lease]].info->type != kNone)
            return lease;
        return static_cast<int>(std::ranges::find(offerOf, offerOf[lease]) - offerOf.begin());
    }
    /// By lease, what its tasks pay beside the rent: their own costs, and the data that they send.
    void addCharges(const LeaseOffers& offers, std::span<double> charges) const;
};

} // namespace cloudloom
