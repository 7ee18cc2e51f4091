#pragma once

#include "engine/scripting/policy_host.h"
#include "engine/scripting/script.h"
#include "engine/scripting/script_host.h"

namespace cloudloom {

/// Our side of the talk with a program, which sends calls and gets replies, each a line of JSON. If the program is a
/// dispatcher, the simulator then calls it. A fault of the program's is thrown as ScriptError.
class Protocol final : public Dispatcher {
public:
    struct Lines {
        /// Nothing once the program has ended well.
        std::function<std::optional<std::string>()> read;
        std::function<void(const std::string&)> write;
        /// Called often during long work, which it may end by throwing.
        std::function<void()> working;
    };

    Protocol(const Context& context, Lines lines) : m_context(context), m_lines(std::move(lines)) {}

    /// Serves a planner or a search to its end, and a dispatcher until it first waits. That has no plan.
    std::optional<Plan> perform();
    void decide(const Events& events, Cloud& cloud) override;
    /// Nothing is left to ask the program.
    bool hasDecidedAll() const
    {
        return !m_wantsResult && (m_policy ? m_policy->hasSeenLastStep() : m_host->allStarted());
    }
    /// It has said so in its hello, and has not ended since.
    bool wantsResult() const { return m_wantsResult; }
    /// If it wants the result: answers its open call with null, and serves it to its end.
    void conclude(const Solution& solution);

private:
    ScriptValue nextCall();
    void reply(const ScriptHost::Reply& reply);
    void greet();
    void sendProblem();
    /// `own` is the call of the protocol itself that could have stood in its place.
    void answerFunction(const ScriptValue& call, const char* own);
    ScriptValue serve();
    void servePolicy();

    const Context& m_context;
    Lines m_lines;
    /// One of these, once the program has said hello.
    std::optional<ScriptHost> m_host;
    std::optional<PolicyHost> m_policy;
    bool m_wantsResult = false;
    /// Its last call has had no reply.
    bool m_callIsOpen = false;
};

} // namespace cloudloom
