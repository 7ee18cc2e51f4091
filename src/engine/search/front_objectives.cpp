#include "engine/search/front_objectives.h"

namespace cloudloom {

Names frontObjectives(const std::string& objective, const Arguments& arguments)
{
    Names objectives{objective};
    for (const char* key : {"second", "third"}) {
        const auto& id = std::get<std::string>(arguments.at(key));
        if (id != "none" && std::ranges::count(objectives, id) == 0)
            objectives.push_back(id);
    }
    if (objectives.size() == 1)
        objectives.emplace_back(
            objective == "cost" || objective == "max-vm-cost" || objective == "normalisedCost" ? "makespan" : "cost");
    return objectives;
}

} // namespace cloudloom
