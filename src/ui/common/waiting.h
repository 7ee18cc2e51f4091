#pragma once

#include <functional>

namespace cloudloom {

/// For work that must end before the user goes on, such as saving. The window is painted meanwhile, and keys and clicks
/// wait. Work that is `quick` is done here. What it throws is thrown again.
void waitFor(bool quick, const std::function<void()>& work);

} // namespace cloudloom
