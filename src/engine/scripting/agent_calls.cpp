// The functions with which a dispatcher sees and chooses as an agent does in an Episode.

#include "engine/scripting/script_host.h"

namespace cloudloom {

ScriptHost::Reply ScriptHost::useActions(const ScriptValue& arguments)
{
    if (m_cloud)
        throw ScriptError(Text::tr("useActions must come before the first events."));
    const Parameter window = AgentView::windowParameter();
    Arguments given;
    if (const ScriptValue& rows = argumentAt(arguments, 0); !rows.is_null())
        given[window.field.key] = ScriptTerms::amount(rows);
    try {
        m_agent.emplace(m_beliefs, resolveArguments({window}, given));
    } catch (const InputError& refusal) {
        throw ScriptError(refusal.what());
    }
    return {m_agent->layout()};
}

AgentView& ScriptHost::agent()
{
    if (!m_agent)
        throw ScriptError(Text::tr("useActions must come before the first events."));
    // It refuses a call before the first events, and after the run.
    cloud();
    return *m_agent;
}

ScriptHost::Reply ScriptHost::nextChoice(const ScriptValue&)
{
    const AgentView& view = agent();
    if (!view.hasChoice())
        return {};
    std::vector<double> observation(view.observationSize());
    view.observe(observation);
    return {{{"observation", observation}, {"mask", std::vector<bool>(view.mask().begin(), view.mask().end())}}};
}

ScriptHost::Reply ScriptHost::takeAction(const ScriptValue& arguments)
{
    const double action = ScriptTerms::amount(argumentAt(arguments, 0)) - m_terms.number(0);
    try {
        const bool whole = action == std::floor(action) && std::abs(action) < 1e9;
        if (const std::optional<StartTask> started = agent().act(whole ? static_cast<std::int64_t>(action) : kNone))
            noteStart(*started);
    } catch (const InputError& refusal) {
        throw ScriptError(refusal.what());
    }
    return nextChoice({});
}

} // namespace cloudloom
