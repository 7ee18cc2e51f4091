#pragma once

#include <string>
#include <vector>

namespace cloudloom {

/// True unless the arguments ask for the window: none, or one that names a file.
bool isCommandLine(const std::vector<std::string>& arguments);

/// Runs a subcommand, and returns the exit status: 0 done, 2 bad input or usage, 1 anything else.
int runCommandLine(const std::vector<std::string>& arguments);

} // namespace cloudloom
