#include "engine/base/parameters.h"
#include "engine/scripting/declarations.h"
#include "engine/scripting/lua_sandbox.h"
#include "engine/scripting/lua_syntax.h"
#include "engine/scripting/lua_values.h"
#include "engine/scripting/policy_host.h"
#include "engine/scripting/script_host.h"
#include "engine/scripting/script_run.h"

#include "engine/scripting/lua_api.h"

namespace cloudloom {
namespace {

void setLuaGlobals(lua_State* state, const ScriptValue& globals)
{
    for (const auto& [name, value] : globals.items()) {
        pushLuaValue(state, value);
        lua_setglobal(state, name.c_str());
    }
}

/// The function that a script has registered with onResult.
class LuaResultHandler {
public:
    void define(LuaSandbox& sandbox, lua_State* state)
    {
        sandbox.pushFunction([this](lua_State* caller) {
            luaL_checktype(caller, 1, LUA_TFUNCTION);
            lua_settop(caller, 1);
            lua_rawsetp(caller, LUA_REGISTRYINDEX, this);
            m_registered = true;
            return 0;
        });
        lua_setglobal(state, "onResult");
    }

    bool registered() const { return m_registered; }

    Names call(LuaSandbox& sandbox, auto& host, const Solution& solution) const
    {
        if (!m_registered)
            return {};
        return sandbox.conclude([&](lua_State* state) {
            lua_rawgetp(state, LUA_REGISTRYINDEX, this);
            pushLuaValue(state, host.conclude(solution));
            lua_call(state, 1, 0);
        });
    }

private:
    bool m_registered = false;
};

int pushLuaReply(lua_State* state, const ScriptHost::Reply& reply)
{
    pushLuaValue(state, reply.result);
    if (reply.violation.is_null())
        return 1;
    pushLuaValue(state, reply.violation);
    if (reply.metrics.is_null())
        return 2;
    pushLuaValue(state, reply.metrics);
    return 3;
}

/// One run of a script. If that is a dispatcher, the simulator then calls it.
class LuaRun final : public ScriptRun {
public:
    LuaRun(const Context& context, AlgorithmKind kind)
        : m_context(context),
          m_host(context, kind, 1),
          m_sandbox(context, scriptIn(context.arguments), context.whole("memory"))
    {
    }

    /// Runs the script from its first line to its last. A dispatcher has no plan.
    Plan perform()
    {
        Plan plan;
        try {
            m_sandbox.protect([&](lua_State* state) {
                defineGlobals(state);
                m_sandbox.runScript();
                if (m_host.kind() == AlgorithmKind::Dispatcher)
                    pushDispatch(state);
                else if (m_host.kind() == AlgorithmKind::Planner)
                    plan = m_host.answer(readLuaValues(state, lua_gettop(state), m_arguments).front());
                else
                    plan = m_host.answer({});
            });
        } catch (const SearchOver&) {
            return m_host.answer({});
        }
        return plan;
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        m_sandbox.protect([&](lua_State* state) {
            pushDispatch(state);
            pushLuaValue(state, m_host.beginInstant(events, cloud));
            lua_call(state, 1, 0);
        });
    }

    bool wantsResult() const override { return m_onResult.registered(); }
    Names conclude(const Solution& solution) override { return m_onResult.call(m_sandbox, m_host, solution); }

private:
    static void pushDispatch(lua_State* state)
    {
        if (lua_getglobal(state, "dispatch") != LUA_TFUNCTION)
            throw ScriptError(Text::tr("A dispatcher needs a global function dispatch(events)."));
    }

    void defineGlobals(lua_State* state)
    {
        setLuaGlobals(state, m_host.terms().describeRun(m_host.kind()));
        if (m_host.kind() != AlgorithmKind::Dispatcher) {
            lua_createtable(state, m_context.problem.taskCount(), 0);
            for (int task = 0; task < m_context.problem.taskCount(); ++task) {
                LuaSandbox::checkWatchIfDue(state);
                pushLuaValue(state, m_host.terms().describeTask(task));
                lua_rawseti(state, -2, task + 1);
            }
            lua_setglobal(state, "tasks");
        }
        for (const ScriptHost::Function& function : ScriptHost::functions()) {
            const bool many = function.name == std::string_view("evaluateAll");
            const bool scores =
                m_host.kind() == AlgorithmKind::Search && (many || function.name == std::string_view("evaluate"));
            m_sandbox.pushFunction([this, &function, scores, many](lua_State* caller) {
                if (scores && readLuaPlans(caller, many, m_host.terms(), m_candidates))
                    return pushLuaReply(
                        caller, m_host.score(m_candidates, many, argumentAt(readLuaValues(caller, 2, m_arguments), 0)));
                return pushLuaReply(caller, m_host.call(function, readLuaValues(caller, 1, m_arguments)));
            });
            lua_setglobal(state, function.name);
        }
        m_onResult.define(m_sandbox, state);
    }

    const Context& m_context;
    ScriptHost m_host;
    /// Of the call in progress.
    ScriptValue m_arguments;
    std::vector<Candidate> m_candidates;
    LuaResultHandler m_onResult;
    LuaSandbox m_sandbox;
};

/// A script of the kind policy, which is called at the start of each load step.
class LuaPolicy final : public ScriptRun {
public:
    explicit LuaPolicy(const Context& context)
        : m_host(context, 1, false), m_sandbox(context, scriptIn(context.arguments), context.whole("memory"))
    {
        m_sandbox.protect([&](lua_State* state) {
            setLuaGlobals(state, m_host.describeRun());
            for (const PolicyHost::Function& function : PolicyHost::functions()) {
                m_sandbox.pushFunction([this, &function](lua_State* caller) {
                    pushLuaValue(caller, (m_host.*function.perform)(readLuaValues(caller, 1, m_arguments)));
                    return 1;
                });
                lua_setglobal(state, function.name);
            }
            m_onResult.define(m_sandbox, state);
            m_sandbox.runScript();
            pushRebalance(state);
        });
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        if (!events.loadStep)
            return;
        m_sandbox.protect([&](lua_State* state) {
            pushRebalance(state);
            pushLuaValue(state, m_host.beginStep(cloud));
            lua_call(state, 1, 0);
        });
    }

    bool wantsResult() const override { return m_onResult.registered(); }
    Names conclude(const Solution& solution) override { return m_onResult.call(m_sandbox, m_host, solution); }

private:
    static void pushRebalance(lua_State* state)
    {
        if (lua_getglobal(state, "rebalance") != LUA_TFUNCTION)
            throw ScriptError(Text::tr("A policy needs a global function rebalance(step)."));
    }

    PolicyHost m_host;
    ScriptValue m_arguments;
    LuaResultHandler m_onResult;
    LuaSandbox m_sandbox;
};

void adaptLua(Algorithm& algorithm, const Arguments& arguments)
{
    const Script script = scriptIn(arguments);
    AlgorithmKind apparent = AlgorithmKind::Planner;
    if (usesName(script.text, "evaluate") || usesName(script.text, "evaluateAll"))
        apparent = AlgorithmKind::Search;
    else if (usesName(script.text, "dispatch"))
        apparent = AlgorithmKind::Dispatcher;
    // The sandbox has no other source of chance than math.random.
    const std::string text = lowerCase(script.text);
    const bool random = text.find("random") != std::string::npos || text.find("seed") != std::string::npos;
    Declarations(script, algorithm.parameters).applyTo(algorithm, apparent, random);
    if (!trimmed(script.text).empty())
        return;
    algorithm.scope = WorkScope::Both;
    algorithm.fault = Text::tr("The algorithm lua needs a script: set script=FILE.");
}

Answer solveLua(Context& context)
{
    if (context.problem.hasServices())
        return answerOfScript(std::make_unique<LuaPolicy>(context), std::nullopt);
    const AlgorithmKind kind = luaAlgorithm().with(context.arguments).kind;
    auto run = std::make_unique<LuaRun>(context, kind);
    Plan plan = run->perform();
    return answerOfScript(std::move(run),
                          kind == AlgorithmKind::Dispatcher ? std::nullopt : std::optional(std::move(plan)));
}

} // namespace

Names namesGivenToScripts()
{
    Names names{"tasks",    "vms",   "datasets", "parameters", "objective", "constraints",
                "platform", "order", "budget",   "dispatch",   "onResult"};
    for (const ScriptHost::Function& function : ScriptHost::functions())
        names.emplace_back(function.name);
    names.insert(names.end(), {"hosts", "datacenters", "loadStep", "migrationBandwidth", "rebalance"});
    for (const PolicyHost::Function& function : PolicyHost::functions())
        names.emplace_back(function.name);
    return names;
}

Algorithm luaAlgorithm()
{
    std::vector<Parameter> parameters =
        scriptParameters(Text::tr("A Lua file. The parameters that it declares can be set too."));
    parameters.push_back(wholeParameter("memory", Text::tr("Memory"), 512, 4, 8192,
                                        Text::tr("The maximum memory that the script may use, in megabytes.")));
    parameters.back().field.unit = Text::tr("MB");
    return {.id = kLuaAlgorithm,
            .name = Text::tr("Lua script"),
            .family = Family::Own,
            .kind = AlgorithmKind::Search,
            .summary = Text::tr("Runs your own planner, dispatcher or search, written in Lua. The script cannot use "
                                "files, other programs or the network."),
            .parameters = parameters,
            .scope = WorkScope::Both,
            .random = true,
            .usersCode = true,
            .solve = solveLua,
            .adapt = adaptLua};
}

} // namespace cloudloom
