#pragma once

#include "engine/analysis/candidate.h"
#include "engine/scripting/script_terms.h"

struct lua_State;

namespace cloudloom {

void pushLuaValue(lua_State* state, const ScriptValue& value);

/// The values on the stack from `first` on, as a list. A table gives its sequence or, if it has "vms", that and its
/// "order" and "notBefore". No metamethod runs. Throws ScriptError if there are too many.
/// It fills and returns `values`, so that a call with a few numbers allocates nothing.
const ScriptValue& readLuaValues(lua_State* state, int first, ScriptValue& values);

/// The quick way for the plans of a search: the first value on the stack is one plan or, if `many`, a list of them.
/// False if any is not made of the right number of VMs and tasks; ScriptTerms::plan then tells why. Throws ScriptError
/// for any other fault.
bool readLuaPlans(lua_State* state, bool many, ScriptTerms& terms, std::vector<Candidate>& candidates);

} // namespace cloudloom
