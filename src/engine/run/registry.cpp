#include "engine/run/registry.h"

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

const Algorithm* knownAlgorithm(std::string_view id)
{
    static const Algorithm byHand = byHandAlgorithm();
    const auto listed = std::ranges::find(algorithms(), id, &Algorithm::id);
    if (listed != algorithms().end())
        return &*listed;
    return id == byHand.id ? &byHand : nullptr;
}

const Algorithm& findAlgorithm(std::string_view id)
{
    if (const Algorithm* known = knownAlgorithm(id))
        return *known;
    return findById(algorithms(), id, Text::tr("Unknown algorithm %1. The algorithms are: %2."));
}

} // namespace cloudloom
