#include "engine/scripting/lua_values.h"

#include "engine/scripting/lua_api.h"

namespace cloudloom {
namespace {

/// One table may stand in a list many times, so the cap on Lua's memory does not bound these.
constexpr lua_Unsigned kMostLuaValues = 20'000'000;
/// A list of plans, a plan, and its VMs.
constexpr int kDeepestLuaTable = 3;

class LuaReader {
public:
    explicit LuaReader(lua_State* state) : m_state(state) {}

    /// Pops the value.
    ScriptValue take(int depth)
    {
        ScriptValue value = top(depth);
        lua_pop(m_state, 1);
        return value;
    }

private:
    ScriptValue top(int depth)
    {
        switch (lua_type(m_state, -1)) {
        case LUA_TNIL:
            return {};
        case LUA_TNUMBER:
            return lua_tonumber(m_state, -1);
        case LUA_TBOOLEAN:
            return lua_toboolean(m_state, -1) != 0;
        case LUA_TSTRING: {
            // No function takes one, so it serves only in a message.
            constexpr std::size_t longest = 64;
            spend(16);
            return std::string(lua_tostring(m_state, -1), std::min<std::size_t>(lua_rawlen(m_state, -1), longest));
        }
        default:
            spend(16);
            return lua_istable(m_state, -1) && depth < kDeepestLuaTable ? table(depth + 1) : ScriptValue::object();
        }
    }

    ScriptValue member(const char* key, int depth)
    {
        lua_pushstring(m_state, key);
        lua_rawget(m_state, -2);
        return take(depth);
    }

    ScriptValue table(int depth)
    {
        luaL_checkstack(m_state, 2, nullptr);
        if (ScriptValue vms = member("vms", depth); !vms.is_null()) {
            ScriptValue plan;
            plan["vms"] = std::move(vms);
            plan["order"] = member("order", depth);
            plan["notBefore"] = member("notBefore", depth);
            return plan;
        }
        const lua_Unsigned size = lua_rawlen(m_state, -1);
        spend(size);
        ScriptValue::array_t list;
        list.reserve(size);
        for (lua_Unsigned position = 1; position <= size; ++position) {
            lua_rawgeti(m_state, -1, static_cast<lua_Integer>(position));
            list.push_back(take(depth));
        }
        return list;
    }

    void spend(lua_Unsigned values)
    {
        if (values > m_room)
            throw ScriptError(Text::tr("One call may pass at most %1 numbers.").arg(kMostLuaValues));
        m_room -= values;
    }

    lua_State* m_state;
    lua_Unsigned m_room = kMostLuaValues;
};

} // namespace

void pushLuaValue(lua_State* state, const ScriptValue& value)
{
    luaL_checkstack(state, 2, nullptr);
    if (value.is_number_integer()) {
        lua_pushinteger(state, value.get<lua_Integer>());
    } else if (value.is_number()) {
        lua_pushnumber(state, value.get<double>());
    } else if (value.is_boolean()) {
        lua_pushboolean(state, value.get<bool>());
    } else if (value.is_string()) {
        lua_pushstring(state, value.get_ref<const std::string&>().c_str());
    } else if (value.is_array()) {
        lua_createtable(state, static_cast<int>(value.size()), 0);
        lua_Integer position = 0;
        for (const ScriptValue& entry : value) {
            pushLuaValue(state, entry);
            lua_rawseti(state, -2, ++position);
        }
    } else if (value.is_object()) {
        lua_createtable(state, 0, static_cast<int>(value.size()));
        for (const auto& [key, entry] : value.items()) {
            pushLuaValue(state, entry);
            lua_setfield(state, -2, key.c_str());
        }
    } else {
        lua_pushnil(state);
    }
}

ScriptValue readLuaValues(lua_State* state, int first)
{
    LuaReader reader(state);
    ScriptValue::array_t values;
    for (int position = first; position <= lua_gettop(state); ++position) {
        lua_pushvalue(state, position);
        values.push_back(reader.take(0));
    }
    return values;
}

} // namespace cloudloom
