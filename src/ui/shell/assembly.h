#pragma once

#include "ui/shell/main_window.h"

namespace cloudloom {

/// Plugs every feature into an empty window, which owns them from then on.
void assembleWindow(MainWindow& window);

} // namespace cloudloom
