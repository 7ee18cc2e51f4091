// bin/cloudloom of the portable package. It is linked statically, and has the package's own loader start the program.

#include "environment.h"

#include <sys/auxv.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

namespace {

int refuse(const std::filesystem::path& path, const std::string& reason)
{
    std::fprintf(stderr, "Cloudloom cannot start: %s: %s\n", path.c_str(), reason.c_str());
    return 1;
}

} // namespace

int main(int argc, char** argv)
{
    // The path that the kernel was given. /proc may be missing, and argv[0] may be any text.
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const auto* started = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
    std::error_code error;
    const std::filesystem::path self = std::filesystem::canonical(started, error);
    if (error)
        return refuse(started, error.message());
    const std::filesystem::path top = self.parent_path().parent_path();
    // The C library and fontconfig take lists of folders, which a colon divides.
    if (top.native().find(':') != std::string::npos)
        return refuse(top, "The path has a colon. Please move or rename the folder.");

    for (const cloudloom::LoaderVariable& variable : cloudloom::kLoaderVariables)
        cloudloom::renameVariable(variable.name, variable.hiddenName);
    const std::filesystem::path loader = top / "libexec/cloudloom";
    const std::filesystem::path program = top / "lib/cloudloom";
    // Options, and not variables, since other programs would inherit those.
    std::vector<const char*> words{loader.c_str(), "--inhibit-cache", "--library-path",
                                   "$ORIGIN",      "--preload",       "libcloudloom_bundle.so",
                                   "--argv0",      self.c_str(),      program.c_str()};
    for (int index = 1; index < argc; ++index)
        words.push_back(argv[index]);
    words.push_back(nullptr);
    execv(loader.c_str(), const_cast<char**>(words.data()));
    return refuse(loader, std::string(std::strerror(errno)) +
                              ". Keep the unpacked folder together, and make a link to bin/cloudloom, not a copy.");
}
