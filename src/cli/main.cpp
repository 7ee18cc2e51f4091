#include "cli/command_line.h"
#include "ui/application.h"

#include <csignal>

int main(int argc, char** argv)
{
#ifdef SIGXFSZ
    // A limit on the size of files is then told as a full disk is, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (!cloudloom::isCommandLine(arguments))
        return cloudloom::runWindow(argc, argv);
    return cloudloom::runCommandLine(arguments);
}
