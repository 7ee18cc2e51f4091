#include "engine/run/registry.h"

#include "engine/run/episode.h"
#include "engine/run/plan_scorer.h"
#include "engine/scripting/script.h"
#include "model/base/registry.h"

namespace cloudloom {

const std::vector<Algorithm>& algorithms()
{
    static const std::vector<Algorithm> all = [] {
        std::vector<Algorithm> listed = builtInAlgorithms();
        listed.insert(listed.end(), {luaAlgorithm(), externalAlgorithm()});
        return listed;
    }();
    return all;
}

const std::vector<Algorithm>& algorithmsFor(bool services)
{
    const auto those = [](bool takeServices) {
        std::vector<Algorithm> listed = algorithms();
        std::erase_if(listed, [&](const Algorithm& algorithm) { return !covers(algorithm.scope, takeServices); });
        return listed;
    };
    static const std::array lists{those(false), those(true)};
    return lists[services ? 1 : 0];
}

const Algorithm* knownAlgorithm(std::string_view id)
{
    static const std::vector<Algorithm> unlisted{byHandAlgorithm(), episodeAlgorithm(), givenPlanAlgorithm()};
    for (const std::vector<Algorithm>* list : {&algorithms(), &unlisted}) {
        if (const auto found = std::ranges::find(*list, id, &Algorithm::id); found != list->end())
            return &*found;
    }
    return nullptr;
}

const Algorithm& findAlgorithm(std::string_view id)
{
    if (const Algorithm* known = knownAlgorithm(id))
        return *known;
    return findById(algorithms(), id, Text::tr("Unknown algorithm %1. The algorithms are: %2."));
}

} // namespace cloudloom
