#include "cli/command.h"
#include "cli/parameters.h"
#include "engine/run/registry.h"
#include "engine/scripting/declarations.h"

namespace cloudloom {
namespace {

int listAlgorithms(const Invocation& invocation)
{
    OutputJson list = OutputJson::array();
    std::vector<Names> rows;
    for (const Algorithm& algorithm : algorithms()) {
        list.push_back({{"id", algorithm.id},
                        {"name", algorithm.name.str()},
                        {"kind", kindKey(algorithm.kind)},
                        {"description", algorithm.summary.str()},
                        {"source", algorithm.source},
                        {"random", algorithm.random},
                        // For the user's code, the script decides.
                        {"knowsFuture", algorithm.usersCode ? OutputJson() : OutputJson(algorithm.knowsFuture())},
                        {"parameters", parametersJson(algorithm.parameters)}});
        rows.push_back({algorithm.id, algorithm.name.str() + " (" + foresightLabel(algorithm).str() + ')'});
        appendParameterRows(rows, algorithm.parameters);
    }
    if (invocation.json())
        printJson(list);
    else
        printTable(rows);
    return 0;
}

} // namespace

Command algorithmsCommand()
{
    return {"algorithms", Text::tr("List the algorithms and their parameters."), {}, listAlgorithms};
}

} // namespace cloudloom
