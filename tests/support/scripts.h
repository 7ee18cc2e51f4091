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

inline const Names kTemplates{"list_rule.lua", "dispatcher.lua", "grey_wolf.lua",
                              "list_rule.py",  "dispatcher.py",  "grey_wolf.py"};

} // namespace cloudloom::test
