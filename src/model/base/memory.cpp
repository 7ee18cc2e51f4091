#include "model/base/memory.h"

#include "model/base/free_memory.h"
#include "model/base/numbers.h"
#include "model/base/text.h"

#include <cmath>

namespace cloudloom {

std::optional<std::string> lackOfMemory(double bytes)
{
    // Asking the system would take longer than most runs.
    constexpr double worthAsking = 32e6;
    const double available = bytes < worthAsking ? kInfinity : os::freeBytes();
    if (bytes <= available)
        return std::nullopt;
    return Text::tr("about %1 MB of memory are needed, and %2 MB are free")
        .arg(std::llround(bytes / 1e6), std::llround(available / 1e6));
}

} // namespace cloudloom
