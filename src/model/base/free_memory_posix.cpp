#include "model/base/free_memory.h"

#include "model/base/numbers.h"

#include <sys/resource.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <optional>

namespace cloudloom::os {
namespace {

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

} // namespace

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

} // namespace cloudloom::os
