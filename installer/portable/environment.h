#pragma once

#include <array>
#include <cstdlib>

namespace cloudloom {

/// A variable that would have the loader add the system's libraries to the package's. The launcher gives it another
/// name, and it gets its own back once loading is over.
struct LoaderVariable {
    const char* name;
    const char* hiddenName;
};

constexpr std::array kLoaderVariables{LoaderVariable{"LD_PRELOAD", "CLOUDLOOM_LD_PRELOAD"},
                                      LoaderVariable{"LD_AUDIT", "CLOUDLOOM_LD_AUDIT"}};

inline void renameVariable(const char* from, const char* to)
{
    if (const char* value = std::getenv(from)) {
        setenv(to, value, 1);
        unsetenv(from);
    }
}

} // namespace cloudloom
