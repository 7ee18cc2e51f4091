#pragma once

namespace cloudloom {

/// Opens the window, with the file that the arguments name, and returns the exit status once it is closed.
int runWindow(int& argc, char** argv);

} // namespace cloudloom
