#include "engine/algorithms/queue_policy.h"

#include "engine/base/parameters.h"

namespace cloudloom {

Algorithm withPick(Algorithm policy)
{
    policy.parameters.push_back(choiceParameter(
        "pick", Text::tr("VM to take"),
        {{"fastest", Text::tr("Fastest for the task")},
         {"first", Text::tr("First in the list")},
         {"random", Text::tr("Any, by chance")}},
        Text::tr("Which of the VMs with room a task gets. The fastest is the one where it is expected to end first.")));
    policy.adapt = [](Algorithm& adapted, const Arguments& arguments) {
        adapted.random = pickIn(arguments) == Pick::Random;
    };
    return policy;
}

} // namespace cloudloom
