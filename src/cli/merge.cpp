#include "model/store/merge.h"

#include "cli/command.h"
#include "cli/output.h"

namespace cloudloom {
namespace {

int mergeRuns(const Invocation& invocation)
{
    const MergeCounts counts = mergeDatabases(invocation.text("OUT"), invocation.all("IN"));
    if (invocation.json())
        printJson({{"added", counts.added}, {"repeated", counts.repeated}});
    else
        printLine(Text::tr("Runs added: %1. Runs that were there already: %2.").arg(counts.added, counts.repeated));
    return 0;
}

} // namespace

Command mergeCommand()
{
    return {"merge",
            Text::tr("Join databases of runs, taking each run once."),
            {{"OUT", Option::Required, "", Text::tr("The database that gets the runs. It keeps those that it has.")},
             {"IN", Option::RequiredList, "", Text::tr("The databases to take them from.")}},
            mergeRuns};
}

} // namespace cloudloom
