#pragma once

namespace cloudloom {

/// For a package that brings the figures' fonts along, in the folder "fonts" beside the program.
void addBundledFonts();

} // namespace cloudloom
