#include "cli/command_line.h"
#include "ui/application.h"

int main(int argc, char** argv)
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (!cloudloom::isCommandLine(arguments))
        return cloudloom::runWindow(argc, argv);
    return cloudloom::runCommandLine(arguments);
}
