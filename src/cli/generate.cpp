#include "cli/inspect.h"
#include "cli/parameters.h"
#include "engine/commands/generator_options.h"
#include "engine/generators/generator.h"

namespace cloudloom {
namespace {

void listGenerators(const Invocation& invocation)
{
    std::vector<Names> rows;
    for (const Generator& generator : generators()) {
        rows.push_back({generator.id, generator.summary});
        appendParameterRows(rows, generator.parameters);
    }
    if (invocation.json())
        printJson(generatorsJson());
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
    if (!invocation.has("--output"))
        throw InputError(Text::tr("Name the file to write, with -o FILE."));
    writeOutput(invocation, generator.id, generatedBy(invocation, printWarning));
    return 0;
}

} // namespace

Command generateCommand()
{
    return {"generate", Text::tr("Make a workload, datasets or a platform from a seed."),
            generatorOptions() + std::vector{outputOption(Option::Value)}, runGenerator};
}

} // namespace cloudloom
