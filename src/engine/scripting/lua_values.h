#pragma once

#include "engine/scripting/script_terms.h"

struct lua_State;

namespace cloudloom {

void pushLuaValue(lua_State* state, const ScriptValue& value);

/// The values on the stack from `first` on, as a list. A table gives its sequence or, if it has "vms", that and its
/// "order" and "notBefore". No metamethod runs. Throws ScriptError if there are too many.
ScriptValue readLuaValues(lua_State* state, int first);

} // namespace cloudloom
