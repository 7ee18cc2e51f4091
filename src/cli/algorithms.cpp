#include "cli/command.h"
#include "cli/parameters.h"
#include "engine/run/registry.h"

namespace cloudloom {
namespace {

int listAlgorithms(const Invocation& invocation)
{
    std::vector<Names> rows;
    for (const Algorithm& algorithm : algorithms()) {
        rows.push_back({algorithm.id, algorithm.name.str() + " (" + foresightLabel(algorithm).str() + ')'});
        appendParameterRows(rows, algorithm.parameters);
    }
    if (invocation.json())
        printJson(algorithmsJson());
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
