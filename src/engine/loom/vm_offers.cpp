#include "engine/loom/vm_offers.h"

#include "engine/analysis/task_power.h"
#include "engine/simulation/routes.h"

namespace cloudloom {
namespace {

std::vector<VmOffer> groupIntoOffers(const Problem& problem, const Objective& objective)
{
    const bool namesCount = problem.uses(Feature::RuntimeTables) || problem.uses(Feature::CostTables) ||
                            problem.uses(Feature::Pins) || problem.uses(Feature::Datasets);
    const bool hostsCount = mindsHosts(problem, objective);
    std::map<std::array<int, 4>, std::size_t> known;
    std::vector<VmOffer> offers;
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (!problem.usable(vm) && !problem.spare(vm))
            continue;
        const VmInfo& info = problem.vm(vm);
        const std::array key{info.entry, namesCount ? info.column : kNone, problem.networkClassOf(vm),
                             hostsCount ? problem.placement().hostOf()[vm] : kNone};
        const auto [found, isNew] = known.try_emplace(key, offers.size());
        if (isNew)
            offers.push_back({.spec = info.spec, .capacity = info.capacity});
        VmOffer& offer = offers[found->second];
        offer.vms.push_back(vm);
        offer.leasedAgain = info.type == kNone && info.onDemand();
        if (info.type == kNone || offer.atOnce < problem.platform().types()[info.type].spec->limit)
            ++offer.atOnce;
    }
    return offers;
}

} // namespace

bool VmOffers::suit(const Problem& problem, const Objective& objective)
{
    constexpr std::size_t mostOffers = 1024;
    constexpr std::size_t mostCells = 16'000'000;
    if (!problem.leases())
        return false;
    const std::size_t offers = groupIntoOffers(problem, objective).size();
    return offers <= mostOffers && offers * problem.taskCount() <= mostCells;
}

VmOffers::VmOffers(const Problem& problem, const Objective& objective, const Progress& stop)
    : m_problem(problem),
      m_objective(objective),
      m_billsCount(objective.relatesTo("cost") || objective.names("max-vm-cost") || objective.budget() != kAbsent),
      m_edgeData(problem.scenario().network.edgeData),
      m_offers(groupIntoOffers(problem, objective)),
      m_count(static_cast<int>(m_offers.size())),
      m_offerOf(problem.vmCount(), kNone)
{
    sortBySpeed(stop);
    findWays();
    for (int offer = 0; offer < m_count; ++offer) {
        for (const int vm : m_offers[offer].vms)
            m_offerOf[vm] = offer;
    }
    const bool paysClientData = problem.uses(Feature::Client) && problem.uses(Feature::DataPrices);
    m_seconds.reserve(cell(problem.taskCount(), 0));
    for (int task = 0; task < problem.taskCount(); ++task) {
        stop.throwIfCancelled(task);
        m_incoming.push_back(problem.graph().incoming(task));
        m_outgoing.push_back(problem.graph().outgoing(task));
        for (const VmOffer& offer : m_offers) {
            const int vm = offer.vms.front();
            m_seconds.push_back(secondsOn(task, offer));
            if (paysClientData || problem.uses(Feature::CostTables))
                m_charges.push_back(problem.taskCost(task, vm) + clientDataPrice(problem, task, vm));
        }
    }
}

double VmOffers::secondsOn(int task, const VmOffer& offer) const
{
    return m_problem.canRun(task, offer.vms.front()) ? m_problem.serviceSeconds(task, offer.vms.front()) : kInfinity;
}

void VmOffers::sortBySpeed(const Progress& stop)
{
    std::vector<double> here(m_count);
    std::vector<double> atBest(m_count);
    std::vector<double> row(m_count);
    for (int task = 0; task < m_problem.taskCount(); ++task) {
        stop.throwIfCancelled(task);
        std::ranges::transform(m_offers, row.begin(), [&](const VmOffer& offer) { return secondsOn(task, offer); });
        m_leastSeconds.push_back(std::ranges::min(row));
        for (int offer = 0; offer < m_count; ++offer) {
            if (row[offer] != kInfinity) {
                here[offer] += row[offer];
                atBest[offer] += m_leastSeconds.back();
            }
        }
    }
    for (int offer = 0; offer < m_count; ++offer)
        m_offers[offer].speed = here[offer] > 0 ? atBest[offer] / here[offer] : 0;
    std::ranges::stable_sort(m_offers, {}, [](const VmOffer& offer) {
        return std::tuple(offer.speed, offer.capacity.cores, offer.spec->pricePerHour);
    });
}

void VmOffers::findWays()
{
    // The way within a class needs two of its VMs.
    std::map<int, int> classes;
    std::vector<std::pair<int, int>> ends;
    for (VmOffer& offer : m_offers) {
        const auto [found, isNew] = classes.try_emplace(m_problem.networkClassOf(offer.vms.front()), m_classes);
        if (isNew) {
            ends.emplace_back(offer.vms.front(), kNone);
            ++m_classes;
        }
        offer.networkClass = found->second;
        ends[offer.networkClass].second = offer.vms.back();
    }
    m_ways.reserve(ends.size() * ends.size());
    for (const auto& from : ends) {
        for (const auto& to : ends) {
            const Route route = m_problem.route(from.first, to.second);
            m_ways.push_back({route.latency, 1 / route.bandwidth, route.pricePerMB});
        }
    }
}

} // namespace cloudloom
