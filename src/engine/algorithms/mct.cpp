#include "engine/algorithms/algorithm.h"
#include "engine/planning/list_scheduling.h"

namespace cloudloom {

Algorithm mctAlgorithm()
{
    return {.id = "mct",
            .name = Text::tr("Minimum completion time"),
            .family = Family::List,
            .kind = AlgorithmKind::Planner,
            .summary = Text::tr("Takes the tasks in file order and gives each to the VM that would finish it first. "
                                "It is quick, and a fair first answer for tasks of similar length."),
            .source = "Maheswaran, Ali, Siegel, Hensgen and Freund 1999",
            .solve = [](Context& context) {
                return Answer(planMct(context.problem, context.eligibility, context.progress));
            }};
}

} // namespace cloudloom
