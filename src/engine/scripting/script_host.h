#pragma once

#include "engine/analysis/candidate.h"
#include "engine/analysis/power.h"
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
        /// Of an evaluation that asks for them.
        ScriptValue metrics;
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
    /// `evaluate` or, if `many`, `evaluateAll`, for a caller that has read and checked the plans. `wish` is the
    /// argument after them.
    Reply score(std::span<Candidate> candidates, bool many, const ScriptValue& wish);

    AlgorithmKind kind() const { return m_kind; }
    ScriptTerms& terms() { return m_terms; }

    /// Lets a dispatcher act on the cloud until the next instant, and describes the events for it.
    ScriptValue beginInstant(const Events& events, Cloud& cloud);
    /// And none can come back.
    bool allStarted() const { return m_started == m_problem.taskCount() && !m_problem.canFail(); }
    /// Of a planner or a search that has ended, and has returned this or nothing. Throws ScriptError.
    Plan answer(const ScriptValue& returned);
    /// Describes the result, with a dispatcher's last events. The script can evaluate and act no more.
    ScriptValue conclude(const Solution& solution);

private:
    /// As far as the tasks that have been placed or started tell.
    struct KnownLease {
        double from = kInfinity;
        double usedUntil = 0;
    };

    Reply runtime(const ScriptValue& arguments);
    Reply cost(const ScriptValue& arguments);
    Reply transfer(const ScriptValue& arguments);
    Reply rentFor(const ScriptValue& arguments);
    Reply leaseOf(const ScriptValue& arguments);
    Reply watts(const ScriptValue& arguments);
    Reply signalsAt(const ScriptValue& arguments);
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

    Slot slotFor(const ScriptValue& arguments);
    Plan placedPlan() const;
    void noteUse(int vm, double start, double finish);
    ScriptValue metricsOf(std::span<const Candidate> candidates);
    ScriptValue describe(const Events& events) const;
    int readyTask(const ScriptValue& value) const;
    Cloud& cloud() const;
    void apply(const CloudAction& action);

    const Context& m_context;
    const Problem& m_problem;
    Search& m_search;
    AlgorithmKind m_kind;
    ScriptTerms m_terms;
    /// A dispatcher's questions are answered from these.
    Beliefs m_beliefs;
    /// Placed, or started.
    std::vector<bool> m_taken;
    std::optional<PlanBuilder> m_builder;
    std::vector<int> m_placed;
    /// By VM.
    std::vector<KnownLease> m_leases;
    /// By datacenter, once the script has asked: carbon, and the price of power.
    std::vector<std::pair<SignalReader, SignalReader>> m_signals;
    Cloud* m_cloud = nullptr;
    double m_now = 0;
    int m_started = 0;
    /// Events have told of its finish.
    std::vector<bool> m_finished;
    bool m_over = false;
};

} // namespace cloudloom
