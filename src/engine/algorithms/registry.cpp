#include "engine/algorithms/algorithm.h"

// A new algorithm is its own file, which defines such a function, and one line here.
// clang-format off
#define CLOUDLOOM_ALGORITHMS(ENTRY) \
    ENTRY(asAssigned) \
    ENTRY(roundRobin) \
    ENTRY(random) \
    ENTRY(fifo) \
    ENTRY(sjf) \
    ENTRY(easy) \
    ENTRY(conservative) \
    ENTRY(workqueue) \
    ENTRY(wqr) \
    ENTRY(mct) \
    ENTRY(met) \
    ENTRY(minMin) \
    ENTRY(maxMin) \
    ENTRY(sufferage) \
    ENTRY(heft) \
    ENTRY(cpop) \
    ENTRY(peft) \
    ENTRY(icPcp) \
    ENTRY(prolis) \
    ENTRY(moheft) \
    ENTRY(greedy) \
    ENTRY(localityGreedy) \
    ENTRY(bestFit) \
    ENTRY(graphCut) \
    ENTRY(slaNextFit) \
    ENTRY(onePerVm) \
    ENTRY(loom) \
    ENTRY(exact) \
    ENTRY(ga) \
    ENTRY(gaMr) \
    ENTRY(pso) \
    ENTRY(psoHeuristic) \
    ENTRY(clusterGa) \
    ENTRY(annealing) \
    ENTRY(aco) \
    ENTRY(nsga2) \
    ENTRY(staticPolicy) \
    ENTRY(consolidate) \
    ENTRY(forecast)
// clang-format on

namespace cloudloom {

#define CLOUDLOOM_DECLARE(name) Algorithm name##Algorithm();
CLOUDLOOM_ALGORITHMS(CLOUDLOOM_DECLARE)
#undef CLOUDLOOM_DECLARE

const std::vector<Algorithm>& builtInAlgorithms()
{
#define CLOUDLOOM_CALL(name) name##Algorithm(),
    static const std::vector<Algorithm> all{CLOUDLOOM_ALGORITHMS(CLOUDLOOM_CALL)};
#undef CLOUDLOOM_CALL
    return all;
}

Algorithm Algorithm::with(const Arguments& arguments) const
{
    Algorithm adapted = *this;
    if (adapt)
        std::exchange(adapted.adapt, nullptr)(adapted, arguments);
    return adapted;
}

Text foresightLabel(const Algorithm& listed)
{
    if (listed.usersCode)
        return Text::tr("as its script says");
    return listed.knowsFuture() ? Text::tr("knows the future") : Text::tr("knows only the present");
}

Text familyLabel(Family family)
{
    constexpr std::array labels{Text::tr("Baselines"),       Text::tr("Queues and backfilling"),
                                Text::tr("List heuristics"), Text::tr("Workflow heuristics"),
                                Text::tr("Leasing"),         Text::tr("Data and packing"),
                                Text::tr("Searches"),        Text::tr("Policies for services"),
                                Text::tr("Your own")};
    return labels[static_cast<int>(family)];
}

} // namespace cloudloom
