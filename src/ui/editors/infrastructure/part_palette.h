#pragma once

#include "ui/editors/infrastructure/platform_canvas.h"

namespace cloudloom {

/// A tile for each part. Dragging one onto the canvas adds it there, and a click adds it at once.
QWidget* partPalette(PlatformCanvas& canvas);

} // namespace cloudloom
