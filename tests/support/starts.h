#pragma once

#include "support/helpers.h"

namespace cloudloom::test {

/// Each task's VM and start, in file order, as in "a@0 b@2.5".
inline QString startsOf(const Result& result, std::size_t solution = 0)
{
    QStringList starts;
    for (const Attempt& ran : result.solutions.at(solution).schedule->tasks)
        starts << QString("%1@%2").arg(result.problem->vm(ran.vm).id().c_str()).arg(ran.start);
    return starts.join(' ');
}

inline QString startsOf(const std::string& members, const std::string& algorithm, const Arguments& arguments = {})
{
    return startsOf(runOn(scenarioOf(members), {.algorithm = algorithm, .arguments = arguments}));
}

inline Scenario exampleScenario(const std::string& name)
{
    return importFile(CLOUDLOOM_SOURCE_DIR "/resources/examples/" + name + ".cloudloom").scenario;
}

} // namespace cloudloom::test
