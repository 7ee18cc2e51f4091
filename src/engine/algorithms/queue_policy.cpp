#include "engine/algorithms/queue_policy.h"

#include "engine/base/parameters.h"
#include "engine/watch/journal.h"

namespace cloudloom {
namespace {

/// The arguments need not have been checked.
Pick pickIn(const Arguments& arguments)
{
    const auto given = arguments.find("pick");
    const auto is = [&](const char* key) {
        return given != arguments.end() && given->second == FieldValue(std::string(key));
    };
    if (is("first"))
        return Pick::First;
    return is("random") ? Pick::Random : Pick::Fastest;
}

} // namespace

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

Admission admissionOf(const Context& context)
{
    return {context.problem, pickIn(context.arguments), context.random};
}

void tellPick(const Context& context, int task, int vm, const Cloud& cloud)
{
    if (!context.journal || context.journal->full() || context.eligibility.vmsOf(task).size() == 1)
        return;
    constexpr std::array byPick{Text::tr("%1 starts on %2. Of the VMs with room, it is expected to end first there."),
                                Text::tr("%1 starts on %2, the first VM in the list that has room."),
                                Text::tr("%1 starts on %2, drawn by chance from the VMs with room.")};
    const Text reason = cloud.hasRoom(task, vm)
                            ? byPick[static_cast<int>(pickIn(context.arguments))]
                            : Text::tr("No VM has room, so %1 starts on %2, the least crowded time-shared VM.");
    context.journal->next.reason = reason.arg(context.problem.taskId(task), context.problem.vm(vm).id());
}

} // namespace cloudloom
