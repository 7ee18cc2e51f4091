#pragma once

#include "engine/commands/invocation.h"
#include "model/formats/import.h"

namespace cloudloom {

/// The flags that say how an input is read.
std::vector<Option> importFlags();
/// INPUT and those flags.
std::vector<Option> inputOptions();

/// The parameters whose flags were given. The key "referenceMips" has the flag --reference-mips.
Arguments flagArguments(const Invocation& invocation, const std::vector<Parameter>& parameters);
/// The import flags that were given, as an experiment's `import` has them. --platform is not among them.
Arguments importArgumentsOf(const Invocation& invocation);
ImportOptions importOptionsOf(const Invocation& invocation);

/// The file with this name, else the platform preset.
Scenario readScenarioOrPreset(const std::string& flag, const std::string& name);

/// Reads INPUT, or the text that stands for it, as inputOptions() say.
Import importInput(const Invocation& invocation, Progress& progress, const InputFile* inMemory = nullptr);

/// Runs work on an input, putting the input's name before the message of any InputError.
auto naming(const std::string& input, auto&& work)
{
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(input + ": " + error.what());
    }
}

} // namespace cloudloom
