#include "engine/scripting/lua_tables.h"

#include "engine/scripting/lua_api.h"
#include "engine/scripting/lua_sandbox.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace cloudloom {
namespace {

void copyLuaEntry(lua_State* state, lua_Integer from, lua_Integer to)
{
    LuaSandbox::checkWatchIfDue(state);
    lua_geti(state, 1, from);
    lua_seti(state, 1, to);
}

/// -1 if the first argument's keys are not 1, 2, 3 and so on, in Lua's own order.
lua_Integer lengthIfSequence(lua_State* state)
{
    lua_Integer count = 0;
    for (lua_pushnil(state); lua_next(state, 1) != 0; lua_pop(state, 1)) {
        ++count;
        if (lua_isinteger(state, -2) == 0 || lua_tointeger(state, -2) != count)
            return -1;
    }
    return count;
}

int rankOfKeyType(lua_State* state, int type)
{
    if (type != LUA_TNUMBER && type != LUA_TSTRING && type != LUA_TBOOLEAN)
        luaL_error(state, "keys that are tables or functions have no repeatable order; use numbers");
    return type == LUA_TBOOLEAN ? LUA_NUMTYPES : type;
}

/// By their places in the list that is second on the stack.
bool keyComesBefore(lua_State* state, int first, int second)
{
    LuaSandbox::checkWatchIfDue(state);
    const int rank = rankOfKeyType(state, lua_rawgeti(state, 2, first));
    const int otherRank = rankOfKeyType(state, lua_rawgeti(state, 2, second));
    bool before = rank < otherRank;
    if (rank == otherRank) {
        before = rank == LUA_NUMTYPES ? lua_toboolean(state, -2) < lua_toboolean(state, -1)
                                      : lua_compare(state, -2, -1, LUA_OPLT) != 0;
    }
    lua_pop(state, 2);
    return before;
}

} // namespace

int insertIntoTable(lua_State* state)
{
    luaL_checktype(state, 1, LUA_TTABLE);
    const auto end = static_cast<lua_Integer>(static_cast<lua_Unsigned>(luaL_len(state, 1)) + 1);
    const int count = lua_gettop(state);
    if (count != 2 && count != 3)
        return luaL_error(state, "wrong number of arguments to 'insert'");
    const lua_Integer position = count == 2 ? end : luaL_checkinteger(state, 2);
    luaL_argcheck(state, count == 2 || (position >= 1 && position <= end), 2, "position out of bounds");
    for (lua_Integer to = end; to > position; --to)
        copyLuaEntry(state, to - 1, to);
    lua_seti(state, 1, position);
    return 0;
}

int removeFromTable(lua_State* state)
{
    luaL_checktype(state, 1, LUA_TTABLE);
    const lua_Integer size = luaL_len(state, 1);
    const lua_Integer position = luaL_optinteger(state, 2, size);
    luaL_argcheck(state, position == size || (position >= 1 && position - 1 <= size), 2, "position out of bounds");
    lua_geti(state, 1, position);
    for (lua_Integer to = position; to < size; ++to)
        copyLuaEntry(state, to + 1, to);
    lua_pushnil(state);
    lua_seti(state, 1, std::max(position, size));
    return 1;
}

int keysInOrder(lua_State* state)
{
    if (const lua_Integer length = lengthIfSequence(state); length >= 0) {
        lua_pushinteger(state, length);
        return 1;
    }
    lua_settop(state, 1);
    lua_newtable(state);
    int count = 0;
    for (lua_pushnil(state); lua_next(state, 1) != 0;) {
        lua_copy(state, -2, -1);
        lua_rawseti(state, 2, ++count);
    }
    // In a block of Lua's, so that it counts towards the script's memory.
    const std::span places(static_cast<int*>(lua_newuserdatauv(state, count * sizeof(int), 0)), count);
    std::iota(places.begin(), places.end(), 1);
    std::ranges::sort(places, [state](int first, int second) { return keyComesBefore(state, first, second); });
    lua_pushinteger(state, count);
    lua_createtable(state, count, 0);
    for (int index = 0; index < count; ++index) {
        lua_rawgeti(state, 2, places[index]);
        lua_rawseti(state, -2, index + 1);
    }
    return 2;
}

} // namespace cloudloom
