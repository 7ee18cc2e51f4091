#include "engine/experiment/experiment.h"

#include "engine/generators/generator.h"
#include "engine/scripting/script.h"
#include "model/store/trials.h"

#include <set>

namespace cloudloom {

Parameter recoveryParameter()
{
    return {choiceSetting("recovery", Text::tr("When a VM goes down"), recoveryChoices(),
                          Text::tr("What a plan does with the unfinished tasks of that VM. A dispatcher always puts "
                                   "them back in its queue.")),
            std::string("move")};
}

Recovery recoveryIn(const Arguments& arguments)
{
    const std::vector<Choice>& choices = recoveryChoices();
    return static_cast<Recovery>(std::ranges::find(choices, valueText(arguments.at("recovery")), &Choice::key) -
                                 choices.begin());
}

Parameter deadlineFactorParameter()
{
    return {{.key = kDeadlineKeys.factor,
             .label = Text::tr("Deadline factor"),
             .minimum = limits::kSmallestRate,
             .maximum = 1e9,
             .whenAbsent = Text::tr("none"),
             .help = Text::tr("The deadline, as a multiple of the critical path on the fastest VMs.")},
            kAbsent};
}

Parameter budgetFactorParameter()
{
    Parameter factor = deadlineFactorParameter();
    factor.field.key = kBudgetKeys.factor;
    factor.field.label = Text::tr("Budget factor");
    factor.field.help = Text::tr("The budget, as a multiple of the least cost of all tasks on one VM.");
    return factor;
}

const std::vector<Parameter>& experimentParameters()
{
    static const std::vector<Parameter> all{
        {wholeSetting("seeds", Text::tr("Seeds"), 1, 100'000,
                      Text::tr("The number of runs of each random method on each scenario. A deterministic method runs "
                               "once, unless the scenario has random uncertainty.")),
         30.0},
        {wholeSetting(
             "evaluations", Text::tr("Evaluations"), 1, 9e15,
             Text::tr("The number of plans that a search may evaluate in one run. It is the same for all searches.")),
         20'000.0},
        {{"objective", Text::tr("Objective"), FieldKind::Text}, std::string("makespan")},
        {{.key = "deadline",
          .label = Text::tr("Deadline"),
          .unit = Text::tr("s"),
          .whenAbsent = Text::tr("none"),
          .help =
              Text::tr("The deadline for the makespan. A search tries to meet it before it improves the objective.")},
         kAbsent},
        deadlineFactorParameter(),
        {{.key = "budget",
          .label = Text::tr("Budget"),
          .whenAbsent = Text::tr("none"),
          .help = Text::tr("The budget for the cost. A search tries to meet it before it improves the objective.")},
         kAbsent},
        budgetFactorParameter(),
        {choiceSetting("edgeData", Text::tr("Edge data"),
                       {{"fair", Text::tr("Pull if that is fairer")},
                        {"keep", Text::tr("As each scenario says")},
                        {"pull", Text::tr("Pull for all")},
                        {"push", Text::tr("Planners push")}},
                       Text::tr("Dispatchers can only pull data. For a fair comparison with dispatchers, the planners "
                                "must pull it too.")),
         std::string("fair")},
        recoveryParameter(),
        {{"measures", Text::tr("Measures"), FieldKind::Names}, Names{"value"}}};
    return all;
}

Arguments changedArguments(const std::vector<Parameter>& parameters, Arguments arguments)
{
    for (const auto& [field, initial] : parameters) {
        if (const auto given = arguments.find(field.key); given != arguments.end() && given->second == initial)
            arguments.erase(given);
    }
    return arguments;
}

std::string shownName(const ExperimentInput& input)
{
    if (!input.name.empty())
        return input.name;
    if (!input.source.file.empty())
        return InputFile{input.source.file}.stem();
    if (input.source.scenario && !input.source.scenario->name.empty())
        return input.source.scenario->name;
    return input.generators.empty() ? Text::tr("Scenario") : findGenerator(input.generators.front().id).name;
}

std::string usualName(const Entrant& entrant)
{
    const Script script = scriptIn(entrant.arguments);
    return script.text.empty() ? entrant.algorithm : InputFile{script.name}.stem();
}

std::optional<Uncertainty> knownUncertainty(const Experiment& experiment, const ExperimentInput& input)
{
    if (const auto& platform = experiment.platform.scenario; platform && platform->uncertainty != Uncertainty())
        return platform->uncertainty;
    if (!experiment.platform.file.empty() || !input.source.file.empty())
        return std::nullopt;
    return input.source.scenario ? input.source.scenario->uncertainty : Uncertainty();
}

std::vector<Entrant> commandEntrants(const Experiment& experiment)
{
    std::vector<Entrant> entrants = experiment.entrants;
    std::erase_if(entrants,
                  [](const Entrant& entrant) { return commandOf(entrant.algorithm, entrant.arguments).empty(); });
    return entrants;
}

std::string settingsLine(const Arguments& arguments)
{
    Names parts;
    for (const auto& [key, value] : arguments)
        parts.push_back(key + '=' + (key == kScriptTextKey ? keyOf(valueText(value)).substr(0, 6) : valueText(value)));
    return join(parts);
}

void makeDistinct(Names& names)
{
    // Without regard to case, as a table of results is read.
    std::set<std::string> taken;
    std::map<std::string, int> lastNumber;
    for (std::string& name : names) {
        const std::string plain = name;
        while (!taken.insert(lowerCase(name)).second)
            name = Text::tr("%1 (%2)").arg(plain, 1 + ++lastNumber[plain]);
    }
}

} // namespace cloudloom
