#pragma once

#include "model/result/result.h"

class QWidget;

// A command runs with all the user's rights, and may have come from somebody else's file. Consent holds for one command
// with one script, until the program ends.

namespace cloudloom {

/// True too for settings that start no command.
bool commandAllowed(const RunSettings& settings);
void allowCommand(const RunSettings& settings);
/// Shows the command and its script and asks, unless it is allowed already.
bool askToStart(QWidget* parent, const RunSettings& settings);

} // namespace cloudloom
