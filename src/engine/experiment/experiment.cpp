#include "engine/experiment/experiment.h"

#include "engine/generators/generator.h"
#include "engine/scripting/script.h"
#include "model/store/trials.h"

#include <set>

namespace cloudloom {
namespace {

FieldInfo wholeSetting(const char* key, Text label, double minimum, double maximum, Text help, Text whenAbsent = {})
{
    return {key, label, FieldKind::Whole, {}, minimum, maximum, whenAbsent, {}, help};
}

FieldInfo choiceSetting(const char* key, Text label, std::vector<Choice> choices, Text help = {})
{
    return {.key = key, .label = label, .kind = FieldKind::Choice, .choices = std::move(choices), .help = help};
}

std::vector<Choice> formatChoices()
{
    std::vector<Choice> choices{{"auto", Text::tr("As the content says")}};
    for (const Format& format : formats())
        choices.push_back({format.id, format.name});
    return choices;
}

} // namespace

const std::vector<Parameter>& experimentParameters()
{
    static const std::vector<Parameter> all{
        {wholeSetting("seeds", Text::tr("Seeds"), 1, 100'000,
                      Text::tr("The runs of each random method on each scenario. A deterministic one runs once.")),
         30.0},
        {wholeSetting("evaluations", Text::tr("Evaluations"), 1, 9e15,
                      Text::tr("The plans that a search may score in a run. It is the same for all searches.")),
         20'000.0},
        {{"objective", Text::tr("Objective"), FieldKind::Text}, std::string("makespan")},
        {{.key = "deadline",
          .label = Text::tr("Deadline"),
          .unit = Text::tr("s"),
          .whenAbsent = Text::tr("none"),
          .help = Text::tr("A search first keeps the makespan within this.")},
         kAbsent},
        {{.key = "budget",
          .label = Text::tr("Budget"),
          .whenAbsent = Text::tr("none"),
          .help = Text::tr("A search first keeps the cost within this.")},
         kAbsent},
        {choiceSetting("edgeData", Text::tr("Edge data"),
                       {{"keep", Text::tr("As each scenario says")}, {"pull", Text::tr("Pull for all")}},
                       Text::tr("Dispatchers always pull. Making planners pull too puts both on an equal footing.")),
         std::string("keep")},
        {{"measures", Text::tr("Measures"), FieldKind::Names}, Names{"value"}}};
    return all;
}

const std::vector<Parameter>& importParameters()
{
    static const std::vector<Parameter> all{
        {wholeSetting("limit", Text::tr("First tasks"), 1, limits::kTasks, Text::tr("Keeps the first so many tasks."),
                      Text::tr("all")),
         kAbsent},
        {choiceSetting("arrivals", Text::tr("Arrivals"),
                       {{"keep", Text::tr("As in the file")}, {"zero", Text::tr("All at time 0")}}),
         std::string("keep")},
        {choiceSetting("width", Text::tr("Width"),
                       {{"keep", Text::tr("As in the file")}, {"fold", Text::tr("One core, length × cores")}}),
         std::string("keep")},
        {{.key = "referenceMips",
          .label = Text::tr("Reference speed"),
          .unit = Text::tr("MIPS"),
          .minimum = limits::kSmallestRate,
          .help = Text::tr("The speed at which run times become lengths.")},
         kDefaultMips},
        {choiceSetting("format", Text::tr("Format"), formatChoices()), std::string("auto")},
        {wholeSetting("machines", Text::tr("Machines"), 1, limits::kVms,
                      Text::tr("The machines of a matrix that does not state them."), Text::tr("as stated")),
         kAbsent},
        {{"dependencies", Text::tr("SWF dependencies"), FieldKind::Flag}, false},
        {{"fileCores", Text::tr("Workflow's cores"), FieldKind::Flag}, false}};
    return all;
}

ImportOptions importOptionsFrom(const Arguments& import)
{
    const Arguments all = resolveArguments(importParameters(), import);
    const auto text = [&](const char* key) { return std::get<std::string>(all.at(key)); };
    const auto count = [&](const char* key) {
        const double number = std::get<double>(all.at(key));
        return number == kAbsent ? 0 : static_cast<int>(number);
    };
    return {.format = text("format") == "auto" ? "" : text("format"),
            .limit = count("limit"),
            .zeroArrivals = text("arrivals") == "zero",
            .foldWidth = text("width") == "fold",
            .referenceMips = std::get<double>(all.at("referenceMips")),
            .machines = count("machines"),
            .dependencies = std::get<bool>(all.at("dependencies")),
            .fileCores = std::get<bool>(all.at("fileCores"))};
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
