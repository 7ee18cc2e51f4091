#pragma once

#include "engine/dispatch/agent_view.h"
#include "engine/planning/plan_builder.h"
#include "engine/scripting/script_terms.h"

namespace cloudloom {

/// The functions that the user's code may call, alike from Lua and over the protocol.
class ScriptHost {
public:
    struct Reply {
        ScriptValue result;
        /// Of an evaluation: by how much the deadline and the budget are passed.
        ScriptValue violation;
    };

    struct Function {
        const char* name;
        std::vector<AlgorithmKind> kinds;
        Reply (ScriptHost::*perform)(const ScriptValue& arguments);
    };

    ScriptHost(const Context& context, AlgorithmKind kind, int firstNumber);

    static const std::vector<Function>& functions();
    /// `arguments` is a list. Throws ScriptError, SearchOver or Cancelled.
    Reply call(const Function& function, const ScriptValue& arguments);

    AlgorithmKind kind() const { return m_kind; }
    ScriptTerms& terms() { return m_terms; }

    /// Lets a dispatcher act on the cloud until the next instant, and describes the events for it.
    ScriptValue beginInstant(const Events& events, Cloud& cloud);
    /// And none can come back.
    bool allStarted() const { return m_started == m_problem.taskCount() && !m_problem.canFail(); }
    /// Of a planner or a search that has ended, and has returned this or nothing. Throws ScriptError.
    Plan answer(const ScriptValue& returned);

private:
    Reply runtime(const ScriptValue& arguments);
    Reply cost(const ScriptValue& arguments);
    Reply transfer(const ScriptValue& arguments);
    Reply orderBy(const ScriptValue& arguments);
    Reply earliest(const ScriptValue& arguments);
    Reply place(const ScriptValue& arguments);
    Reply takePlan(const ScriptValue& arguments);
    Reply evaluate(const ScriptValue& arguments);
    Reply evaluateAll(const ScriptValue& arguments);
    Reply evaluations(const ScriptValue& arguments);
    Reply estimate(const ScriptValue& arguments);
    Reply openVms(const ScriptValue& arguments);
    Reply held(const ScriptValue& arguments);
    Reply holds(const ScriptValue& arguments);
    Reply start(const ScriptValue& arguments);
    Reply wakeAt(const ScriptValue& arguments);
    Reply useActions(const ScriptValue& arguments);
    Reply nextChoice(const ScriptValue& arguments);
    Reply takeAction(const ScriptValue& arguments);
    AgentView& agent();

    Slot slotFor(const ScriptValue& arguments);
    Plan placedPlan() const;
    int readyTask(const ScriptValue& value) const;
    Cloud& cloud() const;
    void noteStart(const StartTask& started);
    void apply(const CloudAction& action);

    const Context& m_context;
    const Problem& m_problem;
    Search& m_search;
    AlgorithmKind m_kind;
    ScriptTerms m_terms;
    /// A dispatcher's questions are answered from these.
    Beliefs m_beliefs;
    /// For a dispatcher that chooses as in an episode.
    std::optional<AgentView> m_agent;
    /// Placed, or started.
    std::vector<bool> m_taken;
    std::optional<PlanBuilder> m_builder;
    std::vector<int> m_placed;
    Cloud* m_cloud = nullptr;
    int m_started = 0;
};

} // namespace cloudloom
