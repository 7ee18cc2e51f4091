#include "cli/results.h"

namespace cloudloom {

Command showCommand()
{
    return {"show", Text::tr("Print a stored run."), storedRunOptions(), [](const Invocation& invocation) {
                printResult(loadStoredRun(invocation), invocation);
                return 0;
            }};
}

} // namespace cloudloom
