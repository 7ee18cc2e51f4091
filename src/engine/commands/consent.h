#pragma once

#include "engine/commands/invocation.h"

namespace cloudloom {

Option allowCommandsOption();

/// For settings that come from a file. Throws InputError if they start a command and the flag is not given.
void requireConsent(const Invocation& invocation, const std::string& algorithm, const Arguments& arguments);

} // namespace cloudloom
