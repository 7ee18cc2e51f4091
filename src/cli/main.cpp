#include "cli/command_line.h"
#include "model/system/os.h"
#include "ui/application.h"

int main(int argc, char** argv)
{
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (!cloudloom::isCommandLine(arguments)) {
        cloudloom::os::prepareForWindow();
        return cloudloom::runWindow(argc, argv);
    }
    cloudloom::os::prepareForCommandLine();
    return cloudloom::runCommandLine(arguments);
}
