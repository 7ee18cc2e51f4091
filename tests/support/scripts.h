#pragma once

#include "engine/scripting/script.h"

namespace cloudloom::test {

/// Settings that run the text as the script of this name: in Lua, or else in Python.
inline RunSettings scriptSettings(const std::string& text, const std::string& name = "mine.lua")
{
    RunSettings settings{.algorithm = name.ends_with(".lua") ? kLuaAlgorithm : kExternalAlgorithm};
    putScript(settings.arguments, {name, text});
    return settings;
}

inline std::string templatePath(const std::string& name)
{
    return CLOUDLOOM_SOURCE_DIR "/resources/scripts/" + name;
}

inline RunSettings templateSettings(const std::string& name)
{
    return scriptSettings(readScript(templatePath(name)).text, name);
}

/// Service a starts on h-1 and b on h-2. Together they overload a host in the second step. Neither fits the host
/// "tiny".
inline constexpr const char* kTwoServices =
    "'datacenters': [{'id': 'd', 'carbon': {'step': 300, 'values': [400, 100]}, 'hosts': [{'id': 'h', 'count': 2, "
    "'watts': [100, 180, 200]}, {'id': 'tiny', 'ram': 100, 'idleWatts': 100, 'busyWatts': 300}]}], 'vms': [{'id': 'a', "
    "'ram': 500, 'load': [0.25, 0.75, 0.5]}, {'id': 'b', 'ram': 500, 'load': [0.125, 0.5]}]";

inline const Names kTemplates{"list_rule.lua", "dispatcher.lua", "grey_wolf.lua",
                              "list_rule.py",  "dispatcher.py",  "grey_wolf.py"};

} // namespace cloudloom::test
