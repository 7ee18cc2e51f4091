#include "engine/base/parameters.h"
#include "engine/scripting/declarations.h"
#include "engine/scripting/protocol.h"
#include "engine/scripting/script_run.h"
#include "engine/search/search.h"
#include "model/system/child_process.h"

#include <deque>

namespace cloudloom {
namespace {

constexpr std::size_t kLogLinesInError = 8;
/// For a program to end by itself in, once its input is closed.
constexpr double kPartingSeconds = 2;

/// One run of a program: its process, its patience and its standard error.
class ExternalRun final : public ScriptRun {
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

    std::optional<Plan> perform()
    {
        std::optional<Plan> plan;
        explaining([&] { plan = m_protocol.perform(); });
        if (plan && !wantsResult() && !m_context.progress.cancelled())
            m_process.dismiss(kPartingSeconds);
        return plan;
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        if (m_protocol.hasDecidedAll())
            return;
        explaining([&] { m_protocol.decide(events, cloud); });
        if (m_protocol.hasDecidedAll())
            m_process.dismiss(kPartingSeconds);
    }

    bool wantsResult() const override { return m_protocol.wantsResult(); }

    Names conclude(const Solution& solution) override
    {
        if (!wantsResult())
            return {};
        return m_watch.conclude([&] {
            explaining([&] { m_protocol.conclude(solution); });
            m_process.dismiss(kPartingSeconds);
        });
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
            // On Windows, standard error can lag behind standard output.
            m_process.stop();
            if (m_logTail.empty())
                throw;
            throw ScriptError(Text::tr("%1 Its standard error ends with:\n%2")
                                  .arg(error.what(), join({m_logTail.begin(), m_logTail.end()}, "\n")));
        }
    }

    /// A search that wants the result may come to its next evaluation, and learn there that it is over.
    void checkWatch()
    {
        try {
            m_watch.check();
        } catch (const SearchOver&) {
            if (!m_sinceOver)
                m_sinceOver.emplace();
            const double grace = m_context.search.interrupted() ? kPartingSeconds : m_context.number("silence");
            if (!wantsResult() || m_context.progress.cancelled() || m_sinceOver->seconds() > grace)
                throw;
        }
    }

    void checkPatience()
    {
        checkWatch();
        if (const double limit = m_context.number("silence"); m_silence.seconds() > limit) {
            throw ScriptError(Text::tr("The program made no call for %1 s. If it needs longer, raise the parameter "
                                       "silence. If not, see that it flushes each line.")
                                  .arg(limit));
        }
    }

    std::optional<std::string> receive()
    {
        checkPatience();
        std::optional<std::string> line = m_process.readLine([this] { checkPatience(); });
        const std::optional<int> status = line ? 0 : m_process.exitStatus();
        if (status == 0)
            return line;
        throw ScriptError(status ? Text::tr("The program ended with exit status %1.").arg(*status)
                                 : Text::tr("The program crashed, or was killed.").str());
    }

    void send(const std::string& line)
    {
        m_silence = {};
        m_process.writeLine(line, [this] { checkPatience(); });
    }

    const Context& m_context;
    Script m_script;
    ScriptWatch m_watch;
    std::deque<std::string> m_logTail;
    Protocol m_protocol{m_context,
                        {.read = [this] { return receive(); },
                         .write = [this](const std::string& line) { send(line); },
                         .working = [this] { m_watch.check(); }}};
    ChildProcess m_process;
    Stopwatch m_silence;
    std::optional<Stopwatch> m_sinceOver;
};

void adaptExternal(Algorithm& algorithm, const Arguments& arguments)
{
    // Without a declaration, the kind is known only once it runs, so it gets all that a search may need.
    const Declarations declarations(scriptIn(arguments), algorithm.parameters);
    declarations.applyTo(algorithm, AlgorithmKind::Search, true);
    algorithm.kindKnown = declarations.kind.has_value();
    if (!algorithm.kindKnown)
        algorithm.scope = WorkScope::Both;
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
    return answerOfScript(std::move(run), std::move(plan));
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
    parameters.push_back(
        numberParameter("silence", Text::tr("Timeout"), 30, 0.01, 1e9,
                        Text::tr("If the program makes no call for this many seconds, it is stopped.")));
    parameters.back().field.unit = Text::tr("s");
    return {.id = kExternalAlgorithm,
            .name = Text::tr("External program"),
            .family = Family::Own,
            .kind = AlgorithmKind::Search,
            .summary = Text::tr("Runs your own planner, dispatcher or search as a program, in Python or any language. "
                                "It has all your rights on this computer."),
            .parameters = parameters,
            .scope = WorkScope::Both,
            .random = true,
            .usersCode = true,
            .solve = solveExternal,
            .adapt = adaptExternal};
}

} // namespace cloudloom
