#include "engine/scripting/protocol.h"

#include "engine/base/random.h"
#include "engine/scripting/declarations.h"
#include "model/formats/field_json.h"

#include <iterator>

namespace cloudloom {
namespace {

constexpr int kProtocolVersion = 1;

} // namespace

std::optional<Plan> Protocol::perform()
{
    try {
        greet();
        if (m_policy) {
            servePolicy();
            return std::nullopt;
        }
        const ScriptValue returned = serve();
        if (m_host->kind() == AlgorithmKind::Dispatcher)
            return std::nullopt;
        return m_host->answer(returned);
    } catch (const SearchOver&) {
        return m_host->answer({});
    }
}

void Protocol::decide(const Events& events, Cloud& cloud)
{
    if (hasDecidedAll())
        return;
    if (m_host) {
        reply({m_host->beginInstant(events, cloud)});
        serve();
    } else if (events.loadStep) {
        reply({m_policy->beginStep(cloud)});
        servePolicy();
    }
}

void Protocol::conclude(const Solution& solution)
{
    if (!m_wantsResult || !m_callIsOpen)
        return;
    const ScriptHost::Reply result{m_host ? m_host->conclude(solution) : m_policy->conclude(solution)};
    reply({});
    for (ScriptValue call = nextCall(); !call.is_null() && call["call"] != "finish"; call = nextCall()) {
        if (call["call"] == "result")
            reply(result);
        else
            answerFunction(call, "result");
    }
}

/// Null once the program has ended well.
ScriptValue Protocol::nextCall()
{
    std::optional<std::string> line = m_lines.read();
    while (line && trimmed(*line).empty())
        line = m_lines.read();
    if (!line) {
        m_wantsResult = false;
        return {};
    }
    m_callIsOpen = true;
    ScriptValue call = ScriptValue::parse(*line, nullptr, false);
    if (call.is_object() && !call.contains("args"))
        call["args"] = ScriptValue::array();
    if (!call.is_object() || !call["call"].is_string() || !call["args"].is_array()) {
        throw ScriptError(Text::tr("The program wrote %1, which is not a call in JSON. Other text belongs on "
                                   "standard error.")
                              .arg(excerpt(*line)));
    }
    return call;
}

void Protocol::reply(const ScriptHost::Reply& reply)
{
    std::string line = "{\"result\":" + jsonText(reply.result);
    if (!reply.violation.is_null())
        line += ",\"violation\":" + jsonText(reply.violation);
    if (!reply.metrics.is_null())
        line += ",\"metrics\":" + jsonText(reply.metrics);
    m_callIsOpen = false;
    m_lines.write(line + '}');
}

void Protocol::greet()
{
    ScriptValue hello = nextCall();
    if (hello.is_null())
        throw ScriptError(Text::tr("The program ended without making a call."));
    ScriptValue& arguments = hello["args"];
    if (hello["call"] != "hello" || arguments.size() < 2 || arguments.size() > 3 || !arguments[1].is_string())
        throw ScriptError(Text::tr("The program's first call must be hello, with the version and its kind."));
    if (!arguments[0].is_number() || arguments[0] != kProtocolVersion) {
        throw ScriptError(Text::tr("The program speaks version %1 of the protocol, and Cloudloom version %2.")
                              .arg(ScriptTerms::shown(arguments[0]), kProtocolVersion));
    }
    if (arguments.size() == 3) {
        ScriptValue& options = arguments[2];
        if (!options.is_object() || options.size() != 1 || !options["result"].is_boolean())
            throw ScriptError(
                Text::tr("After the version and the kind, hello takes only %1.").arg(R"({"result": true})"));
        m_wantsResult = options["result"].get<bool>();
    }
    const ScriptKind kind = kindNamed(arguments[1].get<std::string>());
    if (const auto declared = Declarations(scriptIn(m_context.arguments), {}).kind; declared && declared != kind) {
        throw ScriptError(Text::tr("The script declares the kind %1, but says hello as the kind %2.")
                              .arg(kindKey(*declared), kindKey(kind)));
    }
    if (const bool services = m_context.problem.hasServices(); services != (kind == ScriptKind::Policy)) {
        throw ScriptError((services ? Text::tr("The program says hello as the kind %1, which schedules tasks. This "
                                               "scenario has services, so it needs the kind policy.")
                                    : Text::tr("The program says hello as the kind %1, which moves services between "
                                               "hosts. This scenario has no services."))
                              .arg(kindKey(kind)));
    }
    if (kind == ScriptKind::Policy)
        m_policy.emplace(m_context, 0, nullptr);
    else
        m_host.emplace(m_context, algorithmKindOf(kind), 0);
    sendProblem();
}

void Protocol::sendProblem()
{
    ScriptValue run = m_policy ? m_policy->describeRun() : m_host->terms().describeRun(m_host->kind());
    run["seed"] = m_context.random.below(std::numeric_limits<int>::max());
    std::string line = "{\"result\":" + jsonText(run);
    // Task by task, since a tree of them all would take ten times the room.
    if (m_host && m_host->kind() != AlgorithmKind::Dispatcher) {
        line.back() = ',';
        line += "\"tasks\":[";
        for (int task = 0; task < m_context.problem.taskCount(); ++task) {
            m_lines.working();
            (line += task > 0 ? "," : "") += jsonText(m_host->terms().describeTask(task));
        }
        line += "]}";
    }
    m_callIsOpen = false;
    m_lines.write(line + '}');
}

void Protocol::answerFunction(const ScriptValue& call, const char* own)
{
    const auto& name = call["call"].get_ref<const std::string&>();
    if (name == "result") {
        throw ScriptError(
            Text::tr("To get the result, a program adds %1 to its hello, and calls result after the run has ended.")
                .arg(R"({"result": true})"));
    }
    Names names{own};
    if (m_policy) {
        const std::vector<PolicyHost::Function>& functions = PolicyHost::functions();
        if (const auto found = std::ranges::find(functions, name, &PolicyHost::Function::name);
            found != functions.end())
            return reply({(*m_policy.*found->perform)(call["args"])});
        std::ranges::transform(functions, std::back_inserter(names), &PolicyHost::Function::name);
    } else {
        const std::vector<ScriptHost::Function>& functions = ScriptHost::functions();
        if (const auto found = std::ranges::find(functions, name, &ScriptHost::Function::name);
            found != functions.end())
            return reply(m_host->call(*found, call["args"]));
        for (const ScriptHost::Function& known : functions) {
            if (std::ranges::count(known.kinds, m_host->kind()) > 0)
                names.emplace_back(known.name);
        }
    }
    throw ScriptError(Text::tr("Unknown call %1. The calls are: %2.").arg(excerpt(name), join(names)));
}

/// Answers calls until a dispatcher waits, or another kind ends. Returns the plan that it has handed in, if any.
ScriptValue Protocol::serve()
{
    const bool dispatcher = m_host->kind() == AlgorithmKind::Dispatcher;
    const char* last = dispatcher ? "wait" : "finish";
    for (ScriptValue call = nextCall(); !call.is_null(); call = nextCall()) {
        if (call["call"] == last)
            return std::move(call["args"][0]);
        answerFunction(call, last);
    }
    if (dispatcher && !m_host->allStarted())
        throw ScriptError(Text::tr("The program ended before it had started every task."));
    return {};
}

/// Answers calls until the policy waits for the next step.
void Protocol::servePolicy()
{
    for (ScriptValue call = nextCall(); !call.is_null(); call = nextCall()) {
        if (call["call"] == "wait")
            return;
        answerFunction(call, "wait");
    }
    if (!m_policy->hasSeenLastStep())
        throw ScriptError(Text::tr("The program ended before the last load step."));
}

} // namespace cloudloom
