#pragma once

#include <string_view>

namespace cloudloom {

/// Lua that runs before a script. It takes away what reaches outside, and replaces the library functions that could
/// loop out of a hook's reach or that differ between runs. Its arguments are the functions of lua_tables.h.
extern const std::string_view kLuaPrelude;

} // namespace cloudloom
