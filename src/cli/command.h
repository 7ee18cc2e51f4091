#pragma once

#include "engine/commands/invocation.h"

namespace cloudloom {

/// A subcommand. Each also takes --json.
struct Command {
    enum Drawing { DrawsNothing, Draws, DrawsForReport };
    std::string id;
    Text help;
    std::vector<Option> options;
    /// Returns the exit status.
    int (*run)(const Invocation&);
    /// Drawing needs fonts and widgets, which the others are spared. The last kind draws only with --report.
    Drawing drawing = DrawsNothing;
};

const std::vector<Command>& commands();

} // namespace cloudloom
