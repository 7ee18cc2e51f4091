#include "engine/scripting/lua_sandbox.h"

#include "engine/base/random.h"
#include "engine/scripting/lua_prelude.h"
#include "engine/scripting/lua_syntax.h"
#include "engine/scripting/lua_tables.h"

#include "engine/scripting/lua_api.h"
#include "model/system/os.h"

#include <cstdlib>
#include <new>

#if defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define CLOUDLOOM_THREAD_SANITIZER
#endif
#endif

namespace cloudloom {
namespace {

// The thread sanitizer holds a signal back for as long as Lua's own code runs, so there the hook stays set.
#if defined(CLOUDLOOM_THREAD_SANITIZER)
constexpr int kStandingHook = LUA_MASKCOUNT | LUA_MASKCALL;
#else
constexpr int kStandingHook = 0;
#endif
constexpr int kStandingCount = 500;
/// With this cap, no single instruction takes long.
constexpr std::size_t kLongestLuaString = (1 << 20) + 64;
constexpr std::size_t kLongestLuaMessage = 1000;
// Lua shortens long names in its messages, so the script's own is put in afterwards.
constexpr std::string_view kScriptChunk = "=script";
constexpr std::string_view kPreludeChunk = "=prelude";

int loadLua(lua_State* state, std::string_view text, std::string_view chunk)
{
    if (text.starts_with("#!"))
        text.remove_prefix(std::min(text.find('\n'), text.size()));
    return luaL_loadbufferx(state, std::to_address(text.begin()), text.size(), std::to_address(chunk.begin()), "t");
}

/// As NAME:LINE: CAUSE. `line` stands in if the error names none in the script.
std::string locatedText(std::string_view message, const std::string& name, int line)
{
    for (const std::string_view chunk : {kScriptChunk, kPreludeChunk}) {
        const std::string prefix = std::string(chunk.substr(1)) + ':';
        const std::size_t end = message.find(": ");
        if (!message.starts_with(prefix) || end == std::string_view::npos || end < prefix.size())
            continue;
        if (chunk == kScriptChunk)
            line = static_cast<int>(parseNumber(message.substr(prefix.size(), end - prefix.size())).value_or(line));
        message.remove_prefix(end + 2);
    }
    return name + (line > 0 ? ':' + std::to_string(line) : "") + ": " +
           std::string(message.substr(0, kLongestLuaMessage));
}

std::string errorOnStack(lua_State* state)
{
    return lua_type(state, -1) == LUA_TSTRING
               ? lua_tostring(state, -1)
               : Text::tr("The script raised an error that is a %1 value.").arg(luaL_typename(state, -1));
}

} // namespace

std::string luaSyntaxError(const Script& script)
{
    const os::PlainLocale locale;
    const std::unique_ptr<lua_State, void (*)(lua_State*)> state(luaL_newstate(), lua_close);
    return loadLua(state.get(), script.text, kScriptChunk) == LUA_OK
               ? std::string()
               : locatedText(errorOnStack(state.get()), script.name, 0);
}

LuaSandbox::LuaSandbox(const Context& context, Script script, int memoryMB)
    : m_random(context.random),
      m_watch(context),
      m_script(std::move(script)),
      m_memoryMB(memoryMB),
      m_cap(static_cast<std::size_t>(memoryMB) << 21),
      m_owned(lua_newstate(allocate, this), lua_close),
      m_state(m_owned ? m_owned.get() : throw std::bad_alloc()),
      m_interrupter([state = m_state] { requestCheck(state); })
{
    const Interrupter::Scope interruptible(m_interrupter);
    void* const space = lua_getextraspace(m_state);
    *static_cast<LuaSandbox**>(space) = this;
    requestCheck(m_state);
}

LuaSandbox& LuaSandbox::of(lua_State* state)
{
    void* const space = lua_getextraspace(state);
    return **static_cast<LuaSandbox**>(space);
}

void* LuaSandbox::allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize)
{
    auto& sandbox = *static_cast<LuaSandbox*>(self);
    // For a new block, oldSize tells its type.
    const std::size_t before = block ? oldSize : 0;
    if (newSize == 0) {
        std::free(block);
        sandbox.m_used -= before;
        return nullptr;
    }
    const bool longString = !block && oldSize == LUA_TSTRING && newSize > kLongestLuaString;
    if (longString || (newSize > before && newSize - before > sandbox.m_cap - sandbox.m_used)) {
        sandbox.m_stringTooLong = longString;
        return nullptr;
    }
    void* moved = block ? std::realloc(block, newSize) : std::malloc(newSize);
    if (moved)
        sandbox.m_used += newSize - before;
    return moved;
}

void LuaSandbox::requestCheck(lua_State* state)
{
    lua_sethook(state, [](lua_State* hooked, lua_Debug*) { of(hooked).checkWatch(); }, LUA_MASKCOUNT | LUA_MASKCALL, 1);
}

void LuaSandbox::checkWatchIfDue(lua_State* state)
{
    if (lua_gethookmask(state) != 0)
        of(state).checkWatch();
}

void LuaSandbox::checkWatch()
{
    if (!m_halt) {
        try {
            m_watch.check();
            if (lua_gethookcount(m_state) != kStandingCount)
                lua_sethook(m_state, lua_gethook(m_state), kStandingHook, kStandingCount);
            return;
        } catch (const std::exception&) {
            m_halt = std::current_exception();
        }
    }
    // The hook also ends whatever runs while the script is unwound.
    if (lua_gethookcount(m_state) == kStandingCount)
        requestCheck(m_state);
    lua_pushnil(m_state);
    lua_error(m_state);
}

int LuaSandbox::guard(const Function& function)
{
    // Lua's own errors are no std::exception, and pass through.
    try {
        return function(m_state);
    } catch (const ScriptError& error) {
        lua_pushstring(m_state, error.what());
    } catch (const std::exception&) {
        m_halt = std::current_exception();
        requestCheck(m_state);
        lua_pushnil(m_state);
    }
    return lua_error(m_state);
}

int LuaSandbox::callFunction(lua_State* state)
{
    return of(state).guard(*static_cast<const Function*>(lua_touserdata(state, lua_upvalueindex(1))));
}

void LuaSandbox::pushFunction(Function function)
{
    lua_pushlightuserdata(m_state, &m_functions.emplace_back(std::move(function)));
    lua_pushcclosure(m_state, callFunction, 1);
}

int LuaSandbox::locateError(lua_State* state)
{
    lua_Debug frame;
    for (int level = 0; level < 100 && lua_getstack(state, level, &frame) != 0; ++level) {
        if (lua_getinfo(state, "Sl", &frame) != 0 && frame.source == kScriptChunk) {
            of(state).m_line = frame.currentline;
            break;
        }
    }
    return 1;
}

void LuaSandbox::protect(const std::function<void(lua_State*)>& work)
{
    // Lua reads, writes and compares text by the C library's locale, which must not decide a result.
    const os::PlainLocale locale;
    const Interrupter::Scope interruptible(m_interrupter);
    Function whole = [&](lua_State* state) {
        lua_settop(state, 0);
        work(state);
        return 0;
    };
    m_line = 0;
    lua_settop(m_state, 0);
    lua_pushcfunction(m_state, locateError);
    lua_pushcfunction(m_state, [](lua_State* state) {
        return of(state).guard(*static_cast<const Function*>(lua_touserdata(state, 1)));
    });
    lua_pushlightuserdata(m_state, &whole);
    const int status = lua_pcall(m_state, 1, 0, 1);
    if (status == LUA_OK)
        return;
    std::string cause = errorOnStack(m_state);
    if (status == LUA_ERRMEM) {
        cause = m_stringTooLong ? Text::tr("A string is past the limit of 1 MiB.").str()
                                : Text::tr("The script needs more than its %1 MB of memory.").arg(m_memoryMB);
    }
    try {
        if (m_halt)
            std::rethrow_exception(m_halt);
    } catch (const ScriptError& error) {
        cause = error.what();
    }
    throw ScriptError(locatedText(cause, m_script.name, m_line));
}

Names LuaSandbox::conclude(const std::function<void(lua_State*)>& work)
{
    m_halt = nullptr;
    return m_watch.conclude([&] { protect(work); });
}

void LuaSandbox::runScript()
{
    const std::size_t own = static_cast<std::size_t>(m_memoryMB) << 20;
    m_cap = own + std::min(m_used, own);
    openLibraries();
    if (loadLua(m_state, m_script.text, kScriptChunk) != LUA_OK)
        lua_error(m_state);
    lua_call(m_state, 0, 1);
}

void LuaSandbox::openLibraries()
{
    for (const auto& [name, open] : {luaL_Reg{LUA_GNAME, luaopen_base}, luaL_Reg{LUA_STRLIBNAME, luaopen_string},
                                     luaL_Reg{LUA_TABLIBNAME, luaopen_table}, luaL_Reg{LUA_MATHLIBNAME, luaopen_math}})
        luaL_requiref(m_state, name, open, 1);
    lua_pushcfunction(m_state, drawRandom);
    lua_setfield(m_state, -2, "random");
    lua_pop(m_state, 4);
    pushFunction([this](lua_State*) { return print(); });
    lua_setglobal(m_state, "print");
    pushFunction([this](lua_State*) { return protectedCall(); });
    lua_setglobal(m_state, "pcall");
    if (loadLua(m_state, kLuaPrelude, kPreludeChunk) != LUA_OK)
        lua_error(m_state);
    for (const lua_CFunction function : {insertIntoTable, removeFromTable, keysInOrder})
        lua_pushcfunction(m_state, function);
    lua_call(m_state, 3, 0);
}

/// As Lua's pcall, but it catches neither a halt nor the lack of memory.
int LuaSandbox::protectedCall()
{
    luaL_checkany(m_state, 1);
    lua_pushboolean(m_state, 1);
    lua_insert(m_state, 1);
    const int status = lua_pcall(m_state, lua_gettop(m_state) - 2, LUA_MULTRET, 0);
    if (m_halt || status == LUA_ERRMEM)
        return lua_error(m_state);
    if (status != LUA_OK) {
        lua_pushboolean(m_state, 0);
        lua_replace(m_state, 1);
    }
    return lua_gettop(m_state);
}

int LuaSandbox::print()
{
    std::string line;
    const int count = lua_gettop(m_state);
    for (int argument = 1; argument <= count && line.size() <= kLongestLuaMessage; ++argument) {
        (line += argument > 1 ? "\t" : "") += luaL_tolstring(m_state, argument, nullptr);
        lua_pop(m_state, 1);
    }
    m_watch.print(line);
    checkWatch();
    return 0;
}

int LuaSandbox::drawRandom(lua_State* state)
{
    Random& random = of(state).m_random;
    const int count = lua_gettop(state);
    if (count == 0) {
        lua_pushnumber(state, random.uniform());
        return 1;
    }
    lua_Integer low = count > 1 ? luaL_checkinteger(state, 1) : 1;
    lua_Integer high = luaL_checkinteger(state, std::min(count, 2));
    if (count == 1 && high == 0) {
        low = LUA_MININTEGER;
        high = LUA_MAXINTEGER;
    }
    if (low > high)
        return luaL_argerror(state, count, "interval is empty");
    lua_pushinteger(state, random.draw(boost::random::uniform_int_distribution<lua_Integer>(low, high)));
    return 1;
}

} // namespace cloudloom
