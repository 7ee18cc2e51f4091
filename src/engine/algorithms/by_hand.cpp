#include "engine/algorithms/algorithm.h"
#include "engine/planning/hand_plan.h"

namespace cloudloom {

Algorithm byHandAlgorithm()
{
    return {.id = kByHand,
            .name = Text::tr("By hand"),
            .family = Family::Baseline,
            .kind = AlgorithmKind::Planner,
            .summary = Text::tr("Runs a plan that a person made. Use it to compare your own idea with the algorithms."),
            .parameters = {{{.key = "plan",
                             .label = Text::tr("Plan"),
                             .kind = FieldKind::Text,
                             .help = Text::tr("Each VM's tasks in order, as in a: t1 t3; b: t2.")},
                            std::string()}},
            .leasing = Leasing::LargestPool,
            .solve = [](Context& context) { return Answer(HandPlan(context.problem, context.choice("plan")).plan()); }};
}

} // namespace cloudloom
