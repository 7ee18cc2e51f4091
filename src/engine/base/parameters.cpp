#include "engine/base/parameters.h"

#include "model/base/memory.h"

namespace cloudloom {

Parameter numberParameter(const char* key, Text label, double initial, double minimum, double maximum, Text help)
{
    return {{.key = key, .label = label, .minimum = minimum, .maximum = maximum, .help = help}, initial};
}

Parameter wholeParameter(const char* key, Text label, double initial, double minimum, double maximum, Text help)
{
    Parameter parameter = numberParameter(key, label, initial, minimum, maximum, help);
    parameter.field.kind = FieldKind::Whole;
    return parameter;
}

Parameter shareParameter(const char* key, Text label, double initial, Text help)
{
    return numberParameter(key, label, initial, 0, 1, help);
}

Parameter flagParameter(const char* key, Text label, Text help)
{
    return {{.key = key, .label = label, .kind = FieldKind::Flag, .help = help}, false};
}

Parameter choiceParameter(const char* key, Text label, const std::vector<Choice>& choices, Text help)
{
    return {{.key = key, .label = label, .kind = FieldKind::Choice, .choices = choices, .help = help},
            choices.front().key};
}

Parameter populationParameter(double initial, double minimum, double maximum)
{
    return wholeParameter("population", Text::tr("Population"), initial, minimum, maximum,
                          Text::tr("The number of plans in each generation."));
}

Parameter optionalParameter(Parameter parameter, Text whenAbsent)
{
    parameter.field.whenAbsent = whenAbsent;
    parameter.initial = kAbsent;
    return parameter;
}

std::optional<std::string> tableTooLarge(const Problem& problem, std::size_t bytesPerCell)
{
    const std::int64_t cells = std::int64_t{problem.taskCount()} * problem.vmCount();
    if (cells <= kMostTableCells) {
        const auto lack = lackOfMemory(static_cast<double>(cells) * static_cast<double>(bytesPerCell));
        return lack ? std::optional(Text::tr("it keeps a number for each task on each VM: %1").arg(*lack)) : lack;
    }
    return Text::tr("it keeps a number for each task on each VM, and %1 tasks on %2 VMs pass the limit of %3")
        .arg(problem.taskCount(), problem.vmCount(), kMostTableCells);
}

} // namespace cloudloom
