#include "engine/run/fairness.h"

#include "engine/run/registry.h"

namespace cloudloom {

bool knowsFuture(const RunSettings& settings)
{
    const Algorithm* known = knownAlgorithm(settings.algorithm);
    return known && known->with(settings.arguments).knowsFuture();
}

bool foresightKnown(const RunSettings& settings)
{
    const Algorithm* known = knownAlgorithm(settings.algorithm);
    return known && known->with(settings.arguments).kindKnown;
}

bool mixesPlannersAndDispatchers(const std::vector<RunSettings>& entrants)
{
    bool mayDispatch = false;
    bool mayPlan = false;
    for (const RunSettings& settings : entrants) {
        const Algorithm algorithm = findAlgorithm(settings.algorithm).with(settings.arguments);
        mayDispatch |= algorithm.kind == AlgorithmKind::Dispatcher || !algorithm.kindKnown;
        mayPlan |= algorithm.kind != AlgorithmKind::Dispatcher;
    }
    return entrants.size() > 1 && mayDispatch && mayPlan;
}

} // namespace cloudloom
