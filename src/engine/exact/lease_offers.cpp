#include "engine/exact/lease_offers.h"

#include "engine/bounds/costs.h"
#include "engine/exact/symmetry.h"

namespace cloudloom {

LeaseOffers::LeaseOffers(const Problem& pooled)
    : m_problem(withAllOnOffer(pooled, m_unwatched)),
      m_eligibility(*m_problem),
      m_bestCase(*m_problem, m_eligibility, m_unwatched)
{
    // The VMs of the list come first, so their numbers are those of their offers.
    const std::vector<int> twins = twinVms(problem(), false);
    for (const int vm : m_bestCase.vms())
        m_offers.push_back({vm, &problem().vm(vm), static_cast<int>(m_bestCase.atOnce(vm)), twins[vm]});
    for (int task = 0; task < problem().taskCount(); ++task) {
        for (const LeaseOffer& offer : m_offers) {
            TaskOnClass& figures = m_figures.emplace_back();
            if (problem().fits(task, offer.vm))
                figures = {problem().serviceSeconds(task, offer.vm), m_bestCase.shareSeconds(task, offer.vm),
                           ownCharge(problem(), task, offer.vm)};
        }
    }
    for (const LeaseOffer& from : m_offers) {
        for (const LeaseOffer& to : m_offers) {
            if (from.vm != to.vm)
                m_routes.push_back(m_bestCase.route(from.vm, to.vm));
            else
                m_routes.push_back(from.info->type == kNone ? Route() : m_bestCase.routeWithinType(from.vm));
        }
    }
}

void LeaseAssignment::addCharges(const LeaseOffers& offers, std::span<double> charges) const
{
    for (int task = 0; task < std::ssize(leaseOf); ++task) {
        if (const int lease = leaseOf[task]; lease != kNone)
            charges[lease] += offers.figures(task, offerOf[lease]).charge;
    }
    if (!offers.problem().uses(Feature::DataPrices))
        return;
    for (const Dependency& edge : offers.problem().graph().edges()) {
        if (const int lease = leaseOf[edge.parent]; lease != kNone)
            charges[lease] += edge.size * routeOf(edge, offers).pricePerMB;
    }
}

} // namespace cloudloom
