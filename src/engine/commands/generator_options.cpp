#include "engine/commands/generator_options.h"

#include "engine/commands/input_options.h"
#include "engine/generators/generator.h"

namespace cloudloom {

std::vector<Option> generatorOptions()
{
    return {{"GENERATOR", Option::Value, "", Text::tr("Without one, the generators and their parameters are listed.")},
            {"WORKFLOW", Option::List, "", Text::tr("For the generator stream: the files of which it makes copies.")},
            {"--set", Option::Repeated, "NAME=VALUE", Text::tr("A parameter of the generator.")},
            {"--seed", Option::Value, "N", Text::tr("The same seed gives the same file (1).")},
            {"--base", Option::Value, "INPUT",
             Text::tr("A file or a platform preset that gives all that is not generated.")}};
}

Import generatedBy(const Invocation& invocation, const std::function<void(const std::string&)>& warn)
{
    const Generator& generator = findGenerator(invocation.text("GENERATOR"));
    const Arguments arguments = parseArguments(generator.parameters, invocation.all("--set"));
    Scenario base = invocation.has("--base") ? readScenarioOrPreset("--base", invocation.text("--base")) : Scenario();
    SourceWorkflows workflows;
    for (const std::string& path : invocation.all("WORKFLOW")) {
        Import imported = importFile(path);
        for (const std::string& warning : imported.warnings)
            warn(Text::tr("%1: %2").arg(path, warning));
        workflows.push_back(std::make_shared<Scenario>(std::move(imported.scenario)));
    }
    return {generate(generator, arguments, invocation.whole("--seed", 1, 0), std::move(base), workflows), "scenario"};
}

} // namespace cloudloom
