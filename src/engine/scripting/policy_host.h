#pragma once

#include "engine/analysis/power.h"
#include "engine/scripting/script_terms.h"

namespace cloudloom {

/// What a user's policy for services sees and may call, alike from Lua and over the protocol. It learns of the loads
/// only through Services, and so of none that is to come.
class PolicyHost {
public:
    struct Function {
        const char* name;
        /// `arguments` is a list. Throws ScriptError.
        ScriptValue (PolicyHost::*perform)(const ScriptValue& arguments);
    };

    /// `none` stands for no host in a list, where Lua can hold no nil.
    PolicyHost(const Context& context, int firstNumber, ScriptValue none);

    static const std::vector<Function>& functions();

    /// All that stays the same throughout the run.
    ScriptValue describeRun() const;
    /// Lets the policy act until the next step. It describes the step in a few long lists, which cost far less to make
    /// and to read than a table for each VM and host.
    ScriptValue beginStep(Cloud& cloud);
    bool hasSeenLastStep() const { return m_stepsSeen == m_problem.loadSteps(); }
    /// Describes the result. The policy can act no more.
    ScriptValue conclude(const Solution& solution);

private:
    ScriptValue migrate(const ScriptValue& arguments);
    ScriptValue migrateAll(const ScriptValue& arguments);
    ScriptValue canTake(const ScriptValue& arguments);
    ScriptValue loads(const ScriptValue& arguments);
    ScriptValue watts(const ScriptValue& arguments);

    void describeHostsNow(ScriptValue& step) const;
    ScriptValue hostOrNone(int host) const { return host == kNone ? m_none : ScriptValue(m_terms.number(host)); }
    const Services& services() const;

    const Problem& m_problem;
    ScriptTerms m_terms;
    ScriptValue m_none;
    /// For each datacenter.
    std::vector<SignalReader> m_carbon;
    std::vector<SignalReader> m_prices;
    Cloud* m_cloud = nullptr;
    int m_stepsSeen = 0;
    bool m_over = false;
};

} // namespace cloudloom
