#include "cli/command.h"

// A new subcommand is its own file, which defines such a function, and one line here.
// clang-format off
#define CLOUDLOOM_COMMANDS(ENTRY) \
    ENTRY(inspect) \
    ENTRY(convert) \
    ENTRY(generate) \
    ENTRY(algorithms) \
    ENTRY(run) \
    ENTRY(capacity) \
    ENTRY(runs) \
    ENTRY(show) \
    ENTRY(compare) \
    ENTRY(merge) \
    ENTRY(stats) \
    ENTRY(report) \
    ENTRY(slurm) \
    ENTRY(export) \
    ENTRY(homework) \
    ENTRY(rerun)
// clang-format on

namespace cloudloom {

#define CLOUDLOOM_DECLARE(name) Command name##Command();
CLOUDLOOM_COMMANDS(CLOUDLOOM_DECLARE)

const std::vector<Command>& commands()
{
#define CLOUDLOOM_CALL(name) name##Command(),
    static const std::vector<Command> all{CLOUDLOOM_COMMANDS(CLOUDLOOM_CALL)};
    return all;
}

} // namespace cloudloom
