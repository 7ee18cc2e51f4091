#include "engine/commands/consent.h"

#include "engine/scripting/script.h"

namespace cloudloom {

Option allowCommandsOption()
{
    return {"--allow-commands", Option::Switch, "",
            Text::tr("Start the commands that the file names for the algorithm external. They get all your rights.")};
}

void requireConsent(const Invocation& invocation, const std::string& algorithm, const Arguments& arguments)
{
    const std::string command = commandOf(algorithm, arguments);
    if (command.empty() || invocation.has("--allow-commands"))
        return;
    const Script script = scriptIn(arguments);
    throw InputError(
        script.text.empty()
            ? Text::tr("The file asks to start this command: %1\nIf you trust it, add --allow-commands.").arg(command)
            : Text::tr("The file asks to start this command on the script %2, which it carries: %1\nIf you "
                       "trust both, add --allow-commands.")
                  .arg(command, excerpt(script.name)));
}

} // namespace cloudloom
