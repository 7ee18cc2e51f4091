#include "benchmarks/plain_lua.h"

#include "engine/base/random.h"
#include "engine/scripting/lua_api.h"
#include "engine/search/assignments.h"
#include "engine/search/evaluator.h"

#include <benchmark/benchmark.h>

#include <bit>
#include <cstring>
#include <ctime>
#include <memory_resource>

namespace cloudloom::bench {

/// Blocks in powers of two, which are never given back.
class FreeLists {
public:
    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize)
    {
        auto& lists = *static_cast<FreeLists*>(self);
        void* moved = newSize > 0 ? lists.take(classOf(newSize)) : nullptr;
        if (block && moved)
            std::memcpy(moved, block, std::min(oldSize, newSize));
        if (block)
            *static_cast<void**>(block) = std::exchange(lists.m_heads[classOf(oldSize)], block);
        return moved;
    }

private:
    static std::size_t classOf(std::size_t size) { return std::bit_width(std::max<std::size_t>(size, 16) - 1); }

    void* take(std::size_t sizeClass)
    {
        void*& head = m_heads[sizeClass];
        return head ? std::exchange(head, *static_cast<void**>(head)) : m_store.allocate(std::size_t{1} << sizeClass);
    }

    std::array<void*, 64> m_heads{};
    std::pmr::monotonic_buffer_resource m_store;
};

constexpr const char* kBareGlobals = R"lua(
local taskCount, vmCount
taskCount, vmCount, budget, math.random, evaluate, evaluations = ...
tasks, parameters = {}, {wolves = 20, reach = 2.0}
for t = 1, taskCount do
  tasks[t] = {vms = {}}
  for vm = 1, vmCount do tasks[t].vms[vm] = vm end
end
function evaluateAll(plans)
  local values, violations = {}, {}
  for p = 1, #plans do values[p], violations[p] = evaluate(plans[p]) end
  return values, violations
end
)lua";

/// One run of the script, which records if nothing is recorded yet.
class BareLua {
public:
    explicit BareLua(PlainLuaSearch& search)
        : m_search(search),
          m_records(search.m_plans.empty()),
          m_evaluator(search.m_problem, true),
          m_order(Assignments(search.m_problem, Eligibility(search.m_problem)).order())
    {
    }

    double run()
    {
        const double start = processorSeconds();
        const std::unique_ptr<lua_State, void (*)(lua_State*)> owned(lua_newstate(FreeLists::allocate, &m_memory),
                                                                     lua_close);
        lua_State* state = owned.get();
        ownerOf(state) = this;
        luaL_openlibs(state);
        luaL_loadstring(state, kBareGlobals);
        for (const int number : {m_search.m_problem.taskCount(), m_search.m_problem.vmCount(), m_search.m_evaluations})
            lua_pushinteger(state, number);
        for (const lua_CFunction function : {m_records ? recordDraw : repeatDraw, evaluate, evaluations})
            lua_pushcfunction(state, function);
        lua_call(state, 6, 0);
        luaL_loadstring(state, m_search.m_script.c_str());
        lua_pcall(state, 0, 0, 0);
        if (m_evaluated < m_search.m_evaluations || m_drawn != m_search.m_draws.size())
            throw std::logic_error(std::string("The script did not run as it should: ") + lua_tostring(state, -1));
        return processorSeconds() - start;
    }

private:
    static BareLua*& ownerOf(lua_State* state)
    {
        void* const space = lua_getextraspace(state);
        return *static_cast<BareLua**>(space);
    }

    static BareLua& of(lua_State* state) { return *ownerOf(state); }

    static int recordDraw(lua_State* state)
    {
        BareLua& self = of(state);
        self.m_search.m_draws.push_back(lua_gettop(state) == 0
                                            ? self.m_random.uniform()
                                            : self.m_random.between(1, static_cast<int>(luaL_checkinteger(state, 1))));
        return repeatDraw(state);
    }

    static int repeatDraw(lua_State* state)
    {
        BareLua& self = of(state);
        const double draw = self.m_search.m_draws.at(self.m_drawn++);
        if (draw < 1)
            lua_pushnumber(state, draw);
        else
            lua_pushinteger(state, static_cast<lua_Integer>(draw));
        return 1;
    }

    void recordPlan(lua_State* state)
    {
        Plan& plan = m_search.m_plans.emplace_back(Plan{.order = m_order});
        for (int task = 1; task <= m_search.m_problem.taskCount(); ++task) {
            lua_rawgeti(state, 1, task);
            plan.vmOf.push_back(static_cast<int>(lua_tointeger(state, -1)) - 1);
            lua_pop(state, 1);
        }
        Progress unwatched;
        m_search.m_values.push_back(m_evaluator.evaluate(plan, unwatched).makespan);
    }

    static int evaluate(lua_State* state)
    {
        BareLua& self = of(state);
        if (self.m_evaluated == self.m_search.m_evaluations)
            return luaL_error(state, "the evaluation limit is reached");
        if (self.m_records)
            self.recordPlan(state);
        lua_pushnumber(state, self.m_search.m_values[self.m_evaluated++]);
        lua_pushnumber(state, 0);
        return 2;
    }

    static int evaluations(lua_State* state)
    {
        lua_pushinteger(state, of(state).m_evaluated);
        return 1;
    }

    PlainLuaSearch& m_search;
    bool m_records;
    Evaluator m_evaluator;
    TaskOrder m_order;
    Random m_random{1, Random::Stream::Search};
    FreeLists m_memory;
    std::size_t m_drawn = 0;
    int m_evaluated = 0;
};

PlainLuaSearch::PlainLuaSearch(const Problem& problem, std::string script, int evaluations)
    : m_problem(problem), m_script(std::move(script)), m_evaluations(evaluations)
{
    BareLua(*this).run();
}

double PlainLuaSearch::scriptSeconds()
{
    return BareLua(*this).run();
}

double PlainLuaSearch::evaluationSeconds() const
{
    Evaluator evaluator(m_problem, true);
    Progress unwatched;
    const double start = processorSeconds();
    for (const Plan& plan : m_plans)
        benchmark::DoNotOptimize(evaluator.evaluate(plan, unwatched));
    return processorSeconds() - start;
}

double processorSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace cloudloom::bench
