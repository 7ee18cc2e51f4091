#include "engine/algorithms/parameters.h"
#include "engine/random.h"
#include "engine/scripting/declarations.h"
#include "engine/scripting/script_host.h"
#include "model/base/child_process.h"
#include "model/formats/field_json.h"

namespace cloudloom {
namespace {

constexpr int kProtocolVersion = 1;
constexpr std::size_t kLogLinesInError = 8;
/// For a program to end by itself in, once its input is closed.
constexpr double kPartingSeconds = 2;

/// One run of a program, which sends calls and gets replies, each a line of JSON. If it is a dispatcher, the simulator
/// then calls it.
class ExternalRun final : public Dispatcher {
public:
    explicit ExternalRun(const Context& context)
        : m_context(context),
          m_script(scriptIn(context.arguments)),
          m_watch(context),
          m_process(commandWords(commandOf(kExternalAlgorithm, context.arguments)),
                    m_script.text.empty() ? std::nullopt
                                          : std::optional(ChildProcess::File{m_script.name, m_script.text}),
                    [this](std::string line) { log(std::move(line)); })
    {
    }

    /// Serves a planner or a search to its end, and a dispatcher until it first waits. That has no plan.
    std::optional<Plan> perform()
    {
        std::optional<Plan> plan;
        try {
            explaining([&] {
                greet();
                const ScriptValue returned = serve();
                if (m_host->kind() != AlgorithmKind::Dispatcher)
                    plan = m_host->answer(returned);
            });
        } catch (const SearchOver&) {
            plan = m_host->answer({});
        }
        if (plan && !m_context.progress.cancelled())
            m_process.dismiss(kPartingSeconds);
        return plan;
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        if (m_host->allStarted())
            return;
        explaining([&] {
            reply({m_host->beginInstant(events, cloud)});
            serve();
        });
        if (m_host->allStarted())
            m_process.dismiss(kPartingSeconds);
    }

private:
    void log(std::string line)
    {
        m_watch.print(line);
        m_logTail.push_back(std::move(line));
        if (m_logTail.size() > kLogLinesInError)
            m_logTail.pop_front();
    }

    /// Adds the end of standard error to a failure.
    void explaining(const std::function<void()>& work)
    {
        try {
            work();
        } catch (const std::runtime_error& error) {
            if (m_logTail.empty())
                throw;
            throw ScriptError(Text::tr("%1 Its standard error ends with:\n%2")
                                  .arg(error.what(), join({m_logTail.begin(), m_logTail.end()}, "\n")));
        }
    }

    void checkPatience()
    {
        m_watch.check();
        if (const double limit = m_context.number("silence"); m_silence.seconds() > limit) {
            throw ScriptError(Text::tr("The program made no call for %1 s. If it needs longer, raise the parameter "
                                       "silence. If not, see that it flushes each line.")
                                  .arg(limit));
        }
    }

    /// Null once the program has ended well.
    ScriptValue nextCall()
    {
        std::optional<std::string> line;
        do {
            checkPatience();
            line = m_process.readLine([this] { checkPatience(); });
        } while (line && trimmed(*line).empty());
        if (!line) {
            const std::optional<int> status = m_process.exitStatus();
            if (status == 0)
                return {};
            throw ScriptError(status ? Text::tr("The program ended with exit status %1.").arg(*status)
                                     : Text::tr("The program crashed, or was killed.").str());
        }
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

    void reply(const ScriptHost::Reply& reply)
    {
        const std::string violation = reply.violation.is_null() ? "" : ",\"violation\":" + jsonText(reply.violation);
        send("{\"result\":" + jsonText(reply.result) + violation + '}');
    }

    void send(const std::string& line)
    {
        m_silence = {};
        m_process.writeLine(line, [this] { checkPatience(); });
    }

    void greet()
    {
        ScriptValue hello = nextCall();
        if (hello.is_null())
            throw ScriptError(Text::tr("The program ended without making a call."));
        ScriptValue& arguments = hello["args"];
        if (hello["call"] != "hello" || arguments.size() != 2 || !arguments[1].is_string())
            throw ScriptError(Text::tr("The program's first call must be hello, with the version and its kind."));
        if (!arguments[0].is_number() || arguments[0] != kProtocolVersion) {
            throw ScriptError(Text::tr("The program speaks version %1 of the protocol, and Cloudloom version %2.")
                                  .arg(ScriptTerms::shown(arguments[0]), kProtocolVersion));
        }
        const AlgorithmKind kind = kindNamed(arguments[1].get<std::string>());
        if (const auto declared = Declarations(m_script, {}).kind; declared && declared != kind) {
            throw ScriptError(Text::tr("The script declares the kind %1, but says hello as the kind %2.")
                                  .arg(kindKey(*declared), kindKey(kind)));
        }
        m_host.emplace(m_context, kind, 0);
        sendProblem();
    }

    void sendProblem()
    {
        ScriptValue run = m_host->terms().describeRun(m_host->kind());
        run["seed"] = m_context.random.below(std::numeric_limits<int>::max());
        std::string line = "{\"result\":" + jsonText(run);
        // Task by task, since a tree of them all would take ten times the room.
        if (m_host->kind() != AlgorithmKind::Dispatcher) {
            line.back() = ',';
            line += "\"tasks\":[";
            for (int task = 0; task < m_context.problem.taskCount(); ++task) {
                m_watch.check();
                (line += task > 0 ? "," : "") += jsonText(m_host->terms().describeTask(task));
            }
            line += "]}";
        }
        send(line + '}');
    }

    /// Answers calls until a dispatcher waits, or another kind ends. Returns the plan that it has handed in, if any.
    ScriptValue serve()
    {
        const bool dispatcher = m_host->kind() == AlgorithmKind::Dispatcher;
        const char* last = dispatcher ? "wait" : "finish";
        for (ScriptValue call = nextCall(); !call.is_null(); call = nextCall()) {
            const auto& name = call["call"].get_ref<const std::string&>();
            if (name == last)
                return std::move(call["args"][0]);
            const auto function = std::ranges::find(ScriptHost::functions(), name, &ScriptHost::Function::name);
            if (function == ScriptHost::functions().end()) {
                Names names{last};
                for (const ScriptHost::Function& known : ScriptHost::functions()) {
                    if (std::ranges::count(known.kinds, m_host->kind()) > 0)
                        names.emplace_back(known.name);
                }
                throw ScriptError(Text::tr("Unknown call %1. The calls are: %2.").arg(excerpt(name), join(names)));
            }
            reply(m_host->call(*function, call["args"]));
        }
        if (dispatcher && !m_host->allStarted())
            throw ScriptError(Text::tr("The program ended before it had started every task."));
        return {};
    }

    const Context& m_context;
    Script m_script;
    ScriptWatch m_watch;
    std::deque<std::string> m_logTail;
    std::optional<ScriptHost> m_host;
    ChildProcess m_process;
    Stopwatch m_silence;
};

void adaptExternal(Algorithm& algorithm, const Arguments& arguments)
{
    // Without a declaration, the kind is known only once it runs, so it gets all that a search may need.
    const Script script = scriptIn(arguments);
    Declarations(script, algorithm.parameters).applyTo(algorithm, AlgorithmKind::Search);
    algorithm.random |= script.text.empty();
    try {
        if (commandWords(commandOf(kExternalAlgorithm, arguments)).empty())
            algorithm.fault = Text::tr("The algorithm external needs a command, or a Python script.");
    } catch (const InputError& error) {
        algorithm.fault = error.what();
    }
}

Answer solveExternal(Context& context)
{
    auto run = std::make_unique<ExternalRun>(context);
    std::optional<Plan> plan = run->perform();
    return plan ? Answer(std::move(*plan)) : Answer(std::move(run));
}

} // namespace

Algorithm externalAlgorithm()
{
    std::vector<Parameter> parameters = scriptParameters(
        Text::tr("A file that is stored with the run, and that the command gets as its last argument."));
    parameters.insert(parameters.begin(),
                      {{.key = kCommandKey,
                        .label = Text::tr("Command"),
                        .kind = FieldKind::Text,
                        .help = Text::tr("The program and its arguments, with no shell. For a Python script it is "
                                         "python3 unless you give another.")},
                       std::string()});
    parameters.push_back(numberParameter("silence", Text::tr("Longest silence"), 30, 0.01, 1e9,
                                         Text::tr("A program that makes no call for so many seconds has hung.")));
    parameters.back().field.unit = Text::tr("s");
    return {.id = kExternalAlgorithm,
            .name = Text::tr("External program"),
            .family = Family::Own,
            .kind = AlgorithmKind::Search,
            .summary = Text::tr("Runs your own planner, dispatcher or search as a program, in Python or any language. "
                                "It has all your rights on this computer."),
            .parameters = parameters,
            .random = true,
            .usersCode = true,
            .solve = solveExternal,
            .adapt = adaptExternal};
}

} // namespace cloudloom
