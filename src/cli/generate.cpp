#include "cli/input.h"
#include "cli/inspect.h"
#include "cli/parameters.h"
#include "engine/generators/generator.h"

namespace cloudloom {
namespace {

void listGenerators(const Invocation& invocation)
{
    OutputJson list = OutputJson::array();
    std::vector<Names> rows;
    for (const Generator& generator : generators()) {
        list.push_back({{"id", generator.id},
                        {"name", generator.name.str()},
                        {"description", generator.summary.str()},
                        {"parameters", parametersJson(generator.parameters)}});
        rows.push_back({generator.id, generator.summary});
        appendParameterRows(rows, generator.parameters);
    }
    if (invocation.json())
        printJson(list);
    else
        printTable(rows);
}

int runGenerator(const Invocation& invocation)
{
    if (!invocation.has("GENERATOR")) {
        listGenerators(invocation);
        return 0;
    }
    const Generator& generator = findGenerator(invocation.text("GENERATOR"));
    const Arguments arguments = parseArguments(generator.parameters, invocation.all("--set"));
    if (!invocation.has("--output"))
        throw InputError(Text::tr("Name the file to write, with -o FILE."));
    Scenario base = invocation.has("--base") ? readScenarioOrPreset("--base", invocation.text("--base")) : Scenario();
    SourceWorkflows workflows;
    for (const std::string& path : invocation.all("WORKFLOW")) {
        Import imported = importFile(path);
        for (const std::string& warning : imported.warnings)
            printWarning(Text::tr("%1: %2").arg(path, warning));
        workflows.push_back(std::make_shared<Scenario>(std::move(imported.scenario)));
    }
    Import made{generate(generator, arguments, invocation.whole("--seed", 1, 0), std::move(base), workflows),
                "scenario"};
    writeOutput(invocation, generator.id, std::move(made));
    return 0;
}

} // namespace

Command generateCommand()
{
    return {"generate",
            Text::tr("Make a workload, datasets or a platform from a seed."),
            {{"GENERATOR", Option::Value, "", Text::tr("Without one, the generators and their parameters are listed.")},
             {"WORKFLOW", Option::List, "", Text::tr("For the generator stream: the files of which it makes copies.")},
             {"--set", Option::Repeated, "NAME=VALUE", Text::tr("A parameter of the generator.")},
             {"--seed", Option::Value, "N", Text::tr("The same seed gives the same file (1).")},
             {"--base", Option::Value, "INPUT",
              Text::tr("A file or a platform preset that gives all that is not generated.")},
             outputOption(Option::Value)},
            runGenerator};
}

} // namespace cloudloom
