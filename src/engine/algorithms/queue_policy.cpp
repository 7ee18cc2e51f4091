#include "engine/algorithms/queue_policy.h"

#include "engine/base/parameters.h"

#include <string>
#include <string_view>
#include <variant>

namespace cloudloom {

Algorithm asQueuePolicy(Algorithm policy)
{
    policy.parameters.push_back(
        choiceParameter("pick", Text::tr("Choice of VM"),
                        {{"fastest", Text::tr("Fastest for the task")},
                         {"first", Text::tr("First in the list")},
                         {"random", Text::tr("At random")}},
                        Text::tr("How a task chooses among the VMs that have room for it. The fastest VM is the one "
                                 "where it is expected to finish first.")));
    policy.parameters.push_back(
        choiceParameter("scaling", Text::tr("Scaling"),
                        {{"queue", Text::tr("By the queue")}, {"utilisation", Text::tr("By utilisation")}},
                        Text::tr("The rule for leasing VMs: one VM for each waiting task, or enough VMs to keep the "
                                 "utilisation at its target.")));
    policy.parameters.push_back(
        numberParameter("target", Text::tr("Target utilisation"), ScalingPolicy().target, 0.01, 0.99,
                        Text::tr("The fraction of the cores that scaling by utilisation tries to keep busy.")));
    policy.parameters.push_back(
        numberParameter("coolDown", Text::tr("Cool-down"), ScalingPolicy().coolDown, 0, 1e9,
                        Text::tr("Scaling by utilisation waits this long after it has leased or released VMs.")));
    policy.parameters.back().field.unit = Text::tr("s");
    policy.leasing = Leasing::Scaling;
    policy.adapt = [](Algorithm& adapted, const Arguments& arguments) {
        adapted.random = pickIn(arguments) == Pick::Random;
    };
    return policy;
}

ScalingPolicy scalingIn(const Arguments& arguments)
{
    return {std::get<std::string>(arguments.at("scaling")) == "queue" ? ScalingPolicy::Queue
                                                                      : ScalingPolicy::Utilisation,
            std::get<double>(arguments.at("target")), std::get<double>(arguments.at("coolDown"))};
}

bool isScalingParameter(std::string_view key)
{
    return key == "scaling" || key == "target" || key == "coolDown";
}

} // namespace cloudloom
