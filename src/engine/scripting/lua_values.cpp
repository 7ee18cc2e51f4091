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

/// Reads plans straight into indexes.
class LuaPlanReader {
public:
    LuaPlanReader(lua_State* state, ScriptTerms& terms)
        : m_state(state), m_terms(terms), m_tasks(terms.problem().taskCount()), m_vms(terms.problem().vmCount())
    {
        luaL_checkstack(state, kBatch + 8, nullptr);
    }

    /// From the top of the stack, on which it leaves more.
    bool read(Plan& plan)
    {
        const int table = lua_gettop(m_state);
        if (!lua_istable(m_state, table))
            return false;
        plan.order.reset();
        plan.notBefore.clear();
        const bool named = pushMember(table, "vms");
        if (!readIndexes(named ? table + 1 : table, m_vms, plan.vmOf))
            return false;
        if (named && pushMember(table, "order")) {
            std::vector<int> order;
            if (!readIndexes(lua_gettop(m_state), m_tasks, order))
                return false;
            plan.order = makeOrder(std::move(order));
        }
        if (named && pushMember(table, "notBefore"))
            plan.notBefore = m_terms.amounts(LuaReader(m_state).take(kDeepestLuaTable - 1));
        m_terms.complete(plan);
        return true;
    }

private:
    /// So many entries are popped at once.
    static constexpr int kBatch = 64;

    bool pushMember(int table, const char* key)
    {
        lua_pushstring(m_state, key);
        return lua_rawget(m_state, table) != LUA_TNIL;
    }

    bool readIndexes(int list, int count, std::vector<int>& indexes)
    {
        lua_State* state = m_state;
        if (!lua_istable(state, list) || lua_rawlen(state, list) != static_cast<lua_Unsigned>(m_tasks))
            return false;
        indexes.resize(m_tasks);
        const int top = lua_gettop(state);
        for (int first = 0; first < m_tasks; first += kBatch) {
            for (int task = first, end = std::min(first + kBatch, m_tasks); task < end; ++task) {
                const lua_Integer number =
                    lua_rawgeti(state, list, task + 1) == LUA_TNUMBER ? lua_tointeger(state, -1) : 0;
                if (number < 1 || number > count)
                    return false;
                indexes[task] = static_cast<int>(number) - 1;
            }
            lua_settop(state, top);
        }
        return true;
    }

    lua_State* m_state;
    ScriptTerms& m_terms;
    int m_tasks;
    int m_vms;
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

const ScriptValue& readLuaValues(lua_State* state, int first, ScriptValue& values)
{
    LuaReader reader(state);
    values.clear();
    if (values.is_null())
        values = ScriptValue::array();
    for (int position = first, last = lua_gettop(state); position <= last; ++position) {
        lua_pushvalue(state, position);
        values.push_back(reader.take(0));
    }
    return values;
}

bool readLuaPlans(lua_State* state, bool many, ScriptTerms& terms, std::vector<Candidate>& candidates)
{
    if (!lua_istable(state, 1))
        return false;
    const lua_Unsigned count = many ? lua_rawlen(state, 1) : 1;
    // With an order and start times, a plan has three lists.
    if (count == 0 || count > kMostLuaValues / (3 * (terms.problem().taskCount() + lua_Unsigned{32})))
        return false;
    candidates.resize(count);
    const int top = lua_gettop(state);
    LuaPlanReader reader(state, terms);
    for (int index = 0; index < std::ssize(candidates); ++index) {
        if (many)
            lua_rawgeti(state, 1, index + 1);
        else
            lua_pushvalue(state, 1);
        const bool read = reader.read(candidates[index].plan);
        lua_settop(state, top);
        if (!read)
            return false;
    }
    return true;
}

} // namespace cloudloom
