#include "engine/run/fairness.h"

#include "engine/algorithms/algorithm.h"

namespace cloudloom {

bool knowsFuture(const RunSettings& settings)
{
    const Algorithm* known = knownAlgorithm(settings.algorithm);
    if (!known)
        return false;
    const Algorithm algorithm = known->with(settings.arguments);
    return algorithm.kind != AlgorithmKind::Dispatcher || algorithm.looksAhead;
}

bool mixesPlannersAndDispatchers(const std::vector<RunSettings>& entrants)
{
    const auto dispatchers = std::ranges::count_if(entrants, [](const RunSettings& settings) {
        return findAlgorithm(settings.algorithm).with(settings.arguments).kind == AlgorithmKind::Dispatcher;
    });
    return dispatchers > 0 && dispatchers < std::ssize(entrants);
}

} // namespace cloudloom
