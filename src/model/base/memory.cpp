#include "model/base/memory.h"

#include "model/base/numbers.h"
#include "model/base/text.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/resource.h>
#endif

namespace cloudloom {
namespace {

#ifdef _WIN32

double freeBytes()
{
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    return GlobalMemoryStatusEx(&status) ? static_cast<double>(status.ullAvailPageFile) : kInfinity;
}

#else

/// From a line such as "MemAvailable: 512 kB".
std::optional<double> bytesListed(const char* path, std::string_view key)
{
    std::ifstream file(path);
    for (std::string word; file >> word;) {
        if (double kilobytes = 0; word == key && file >> kilobytes)
            return 1024 * kilobytes;
    }
    return std::nullopt;
}

/// The least limit of the control groups that hold this process, as a container or a cluster's job sets it.
double controlGroupLimit()
{
    double least = kInfinity;
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        if (!line.starts_with("0::/"))
            continue;
        for (std::filesystem::path group = "/sys/fs/cgroup" + line.substr(3); group.has_relative_path();
             group = group.parent_path()) {
            if (double limit = 0; std::ifstream(group / "memory.max") >> limit)
                least = std::min(least, limit);
        }
    }
    return least;
}

double freeBytes()
{
    const auto own = [](std::string_view key) { return bytesListed("/proc/self/status", key).value_or(0); };
    double bytes = std::min(bytesListed("/proc/meminfo", "MemAvailable:").value_or(kInfinity) +
                                bytesListed("/proc/meminfo", "SwapFree:").value_or(0),
                            controlGroupLimit() - own("VmRSS:"));
    for (const auto& [resource, used] : {std::pair(RLIMIT_AS, "VmSize:"), std::pair(RLIMIT_DATA, "VmData:")}) {
        if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
            bytes = std::min(bytes, static_cast<double>(limit.rlim_cur) - own(used));
    }
    return std::max(bytes, 0.0);
}

#endif

} // namespace

std::optional<std::string> lackOfMemory(double bytes)
{
    // Asking the system would take longer than most runs.
    constexpr double worthAsking = 32e6;
    const double available = bytes < worthAsking ? kInfinity : freeBytes();
    if (bytes <= available)
        return std::nullopt;
    return Text::tr("about %1 MB of memory are needed, and %2 MB are free")
        .arg(std::llround(bytes / 1e6), std::llround(available / 1e6));
}

} // namespace cloudloom
