#pragma once

struct lua_State;

// The parts of the prelude that inner loops call. Unlike Lua's own, they can be stopped.

namespace cloudloom {

/// table.insert and table.remove.
int insertIntoTable(lua_State* state);
int removeFromTable(lua_State* state);

/// Gives the number of a table's keys and, unless they are 1, 2, 3 and so on, a list of them in rising order: numbers,
/// strings, and then booleans.
int keysInOrder(lua_State* state);

} // namespace cloudloom
