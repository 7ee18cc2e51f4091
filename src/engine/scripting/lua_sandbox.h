#pragma once

#include "engine/scripting/script.h"
#include "engine/scripting/script_watch.h"
#include "model/system/interrupter.h"

#include <deque>
#include <functional>
#include <memory>

struct lua_State;

namespace cloudloom {

/// A Lua state that reaches nothing outside, has a cap on its memory, and ends when the watch says so.
/// Lua is built as C++, so its errors unwind our frames.
///
/// A standing hook would halve Lua's speed. So an Interrupter sets one now and then, which looks at the watch once.
class LuaSandbox {
public:
    /// Takes its arguments from the stack, and returns how many results it has pushed.
    using Function = std::function<int(lua_State*)>;

    LuaSandbox(const Context& context, Script script, int memoryMB);
    LuaSandbox(const LuaSandbox&) = delete;
    LuaSandbox& operator=(const LuaSandbox&) = delete;

    /// All use of the state goes through this. Throws ScriptError with the line, SearchOver or Cancelled.
    void protect(const std::function<void(lua_State*)>& work);
    /// As protect, once the run has its result. It returns a note if the script fails then.
    Names conclude(const std::function<void(lua_State*)>& work);

    // Within protect().

    /// A ScriptError from the function becomes a Lua error. Any other exception ends the script, past any pcall.
    void pushFunction(Function function);
    /// Leaves what it returns on the stack. What the state was given before may take the script's memory once more.
    void runScript();
    /// For a long loop of ours, in which no hook fires.
    static void checkWatchIfDue(lua_State* state);

private:
    static LuaSandbox& of(lua_State* state);
    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize);
    static int callFunction(lua_State* state);
    static int locateError(lua_State* state);
    static int drawRandom(lua_State* state);
    /// The watch is checked before the next instruction or call. A signal handler may ask for that. It takes as
    /// long as the calls are deep.
    static void requestCheck(lua_State* state);
    void checkWatch();
    int guard(const Function& function);
    void openLibraries();
    int protectedCall();
    int print();

    Random& m_random;
    ScriptWatch m_watch;
    Script m_script;
    int m_memoryMB;
    std::size_t m_cap;
    std::size_t m_used = 0;
    bool m_stringTooLong = false;
    std::deque<Function> m_functions;
    /// Why the script must end.
    std::exception_ptr m_halt;
    /// Where it was when the last error was raised.
    int m_line = 0;
    std::unique_ptr<lua_State, void (*)(lua_State*)> m_owned;
    lua_State* m_state;
    /// Last, so that it ends before the state.
    Interrupter m_interrupter;
};

} // namespace cloudloom
