#pragma once

#include "engine/algorithms/algorithm.h"
#include "model/result/result.h"

// How the algorithms `lua` and `external` carry the user's code among their arguments. Nothing here runs it.

namespace cloudloom {

inline constexpr const char* kLuaAlgorithm = "lua";
inline constexpr const char* kExternalAlgorithm = "external";

inline constexpr const char* kScriptKey = "script";
inline constexpr const char* kScriptTextKey = "scriptText";
inline constexpr const char* kCommandKey = "command";

Algorithm luaAlgorithm();
Algorithm externalAlgorithm();

constexpr std::size_t kLongestScript = 1 << 20;

struct Script {
    /// A file's name, without its folder.
    std::string name;
    std::string text;

    bool operator==(const Script&) const = default;
};

/// With plain line ends and no byte-order mark. Throws InputError for a file that is too long or is not text.
Script readScript(const std::string& path);

/// Its text is empty if the arguments carry none.
Script scriptIn(const Arguments& arguments);
void putScript(Arguments& arguments, const Script& script);
/// The parameters that putScript sets.
std::vector<Parameter> scriptParameters(Text fileHelp);
/// Those of the algorithm, without the two above.
std::vector<Parameter> parametersBesideScript(const Algorithm& algorithm);

/// Reads NAME=VALUE settings, among them script=FILE and the parameters that this file declares, on top of
/// `arguments`. Throws InputError.
Arguments readSettings(const Algorithm& algorithm, Arguments arguments, const Names& settings);

/// The command that a run would start; empty if it starts none.
std::string commandOf(const std::string& algorithm, const Arguments& arguments);

/// Ours, and for a command also a digest of its files. It reads those, so the command must have the user's consent.
std::string versionOfCode(const RunSettings& settings);

/// The line of the script that a run's error names, or 0.
int lineOfError(const std::string& error, const std::string& scriptName);

} // namespace cloudloom
