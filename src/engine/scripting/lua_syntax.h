#pragma once

#include "engine/scripting/script.h"

namespace cloudloom {

/// Compiles the script and runs none of it. Empty if it has no syntax error.
std::string luaSyntaxError(const Script& script);

/// The functions and variables that a script gets beside Lua's own.
Names namesGivenToScripts();

} // namespace cloudloom
