#include "engine/experiment/design.h"
#include "engine/experiment/experiment_file.h"
#include "engine/experiment/sweeps.h"
#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "engine/scripting/lua_syntax.h"
#include "model/formats/output_file.h"
#include "model/system/child_process.h"
#include "support/mishaps.h"
#include "support/random_scenario.h"
#include "support/scripts.h"
#include "support/starts.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// The algorithms lua and external. The templates also inherit the tests of the registry.
class ScriptsTest : public QObject {
    Q_OBJECT

    struct Trace {
        Result result;
        QStringList printed;
    };

    /// Task a comes before b, and only the VM "big" takes the task "wide". It is stopped if it prints "stop".
    static Trace run(const RunSettings& settings)
    {
        const auto scenario = std::make_shared<Scenario>(
            scenarioOf("'vms': [{'id': 'small'}, {'id': 'big', 'cores': 2, 'mips': 2000}], 'tasks': [{'id': 'a', "
                       "'length': 2000, 'estimate': 9}, {'id': 'b', 'length': 4000}, {'id': 'wide', 'cores': 2, "
                       "'length': 2000, 'arrival': 1}], 'edges': [{'from': 'a', 'to': 'b'}]"));
        Trace trace;
        RunMonitor monitor;
        monitor.onPrint = [&](const std::string& line) {
            trace.printed << QString::fromStdString(line);
            if (line == "stop")
                monitor.stop();
        };
        trace.result = execute({.scenario = scenario, .settings = settings, .commandAllowed = true}, monitor);
        return trace;
    }

    static Trace runLua(const QString& text) { return run(scriptSettings(text.toStdString())); }

    /// The text follows a function call(name, *args), on line 5.
    static RunSettings python(const QString& text)
    {
        return scriptSettings("import json, os, subprocess, sys, time\ndef call(name, *args):\n"
                              "    print(json.dumps({'call': name, 'args': args}), flush=True)\n"
                              "    return json.loads(sys.stdin.readline() or sys.exit())['result']\n" +
                                  text.toStdString(),
                              "mine.py");
    }

    static Algorithm declared(const std::string& text)
    {
        return findAlgorithm("lua").with(scriptSettings(text).arguments);
    }

    static void addFailures(std::initializer_list<std::pair<const char*, const char*>> rows)
    {
        QTest::addColumn<QString>("cause");
        for (const auto& [script, cause] : rows)
            QTest::newRow(script) << cause;
    }

private slots:
    void theTemplatesAreShort()
    {
        for (const std::string& name : kTemplates)
            QVERIFY2(std::ranges::count(readScript(templatePath(name)).text, '\n') < 60, name.c_str());
    }

    void theListRuleIsHeft()
    {
        const Scenario paper = exampleScenario("14-heft-paper");
        const Result heft = runOn(paper, {.algorithm = "heft"});
        for (const char* name : {"list_rule.lua", "list_rule.py"}) {
            const Result result = execute({.scenario = std::make_shared<Scenario>(paper),
                                           .settings = templateSettings(name),
                                           .commandAllowed = true});
            QCOMPARE(result.answer()->value, 80.0);
            QVERIFY(*result.answer()->schedule == *heft.answer()->schedule);
        }
    }

    void bothDispatchersDecideAlike()
    {
        forSeeds(8, [](Random& random) {
            const auto scenario = std::make_shared<Scenario>(randomScenario(random));
            const auto under = [&](const char* name) {
                return *execute({.scenario = scenario, .settings = templateSettings(name), .commandAllowed = true})
                            .answer()
                            ->schedule;
            };
            QVERIFY(under("dispatcher.lua") == under("dispatcher.py"));
        });
    }

    void aSearchIsScoredByCarbon()
    {
        // The task takes 3600 s at 1000 W, which is 1 kWh in either datacenter.
        const Scenario sites = scenarioOf(
            "'datacenters': [{'id': 'coal', 'carbon': {'step': 3600, 'values': [800]}, 'hosts': [{'id': 'c', "
            "'busyWatts': 1000}]}, {'id': 'wind', 'carbon': {'step': 3600, 'values': [20]}, 'hosts': [{'id': 'w', "
            "'busyWatts': 1000}]}], 'vms': [{'id': 'a', 'host': 'c'}, {'id': 'b', 'host': 'w'}], "
            "'tasks': [{'id': 't', 'length': 3600000}]");
        RunSettings settings = scriptSettings("assert(objective == 'carbon')\n"
                                              "assert(math.abs(evaluate({1}) - 800) < 1e-6) evaluate({2})");
        settings.objective = "carbon";
        QVERIFY(close(runOn(sites, settings).answer()->value, 20));
    }

    void theWolvesHeedTheDeadline()
    {
        // With n tasks on the fast VM, the makespan is max(n, 3 (4 - n)) and the cost 5 n + 3 (4 - n). So n = 2.
        const auto scenario = std::make_shared<Scenario>(
            scenarioOf("'vms': [{'id': 'fast', 'mips': 3000, 'pricePerHour': 18000}, {'id': 'slow', 'pricePerHour': "
                       "3600}], 'tasks': [{'id': 't', 'count': 4, 'length': 3000}]"));
        for (const char* name : {"grey_wolf.lua", "grey_wolf.py"}) {
            RunSettings settings = templateSettings(name);
            settings.objective = "cost";
            settings.deadline = 7;
            settings.evaluations = 400;
            QCOMPARE(execute({.scenario = scenario, .settings = settings, .commandAllowed = true}).answer()->value,
                     16.0);
        }
    }

    void aPlannerMayReturnItsPlan()
    {
        // a on small until 2, then b on big until 4, and wide behind it until 5.
        QCOMPARE(runLua("return {vms = {1, 2, 2}, order = {1, 2, 3}}").result.answer()->value, 5.0);
        QCOMPARE(runLua("return {vms = {1, 2, 2}, order = {3, 1, 2}}").result.answer()->value, 4.0);
        const RunSettings program = python("call('hello', 1, 'planner'); call('finish', {'vms': [0, 1, 1], "
                                           "'order': [2, 0, 1]})");
        QCOMPARE(run(program).result.answer()->value, 4.0);
    }

    void aSearchGivesItsBestPlanWhenTheBudgetEnds()
    {
        RunSettings settings = scriptSettings("for _, t in ipairs(order) do place(t) end print(evaluate(takePlan()))\n"
                                              "while true do pcall(evaluate, {1, 1, 2}) end");
        settings.evaluations = 70;
        const Trace trace = run(settings);
        QCOMPARE(trace.result.status, RunStatus::Finished);
        QCOMPARE(trace.result.evaluations, 70);
        QCOMPARE(trace.printed, QStringList{"4.0\t0.0"});
        QCOMPARE(trace.result.answer()->value, 4.0);
    }

    void aStoppedSearchKeepsItsPlanAndRepeats()
    {
        const Result stopped =
            runLua("for i = 1, 5 do evaluate({math.random(2), 2, 2}) end print('stop') while true do end").result;
        QCOMPARE(stopped.status, RunStatus::Stopped);
        QCOMPARE(stopped.evaluations, 5);
        QVERIFY(*execute(repeatOf(stopped)).answer()->schedule == *stopped.answer()->schedule);
    }

    void aDispatcherIsWokenWhenItAsks()
    {
        // It holds every task back for 10 s after it has become ready.
        const Trace trace = runLua("local held = {}\n"
                                   "function dispatch(events)\n"
                                   "  if events.woken then start(table.remove(held, 1), 2) end\n"
                                   "  for _, task in ipairs(events.ready) do\n"
                                   "    held[#held + 1] = task.number wakeAt(events.now + 10)\n"
                                   "  end\n"
                                   "end");
        QCOMPARE(executionOf(trace.result, "a").start, 10.0);
        QCOMPARE(executionOf(trace.result, "wide").start, 11.0);
        QCOMPARE(executionOf(trace.result, "b").start, 21.0);
        VERIFY_CONTAINS(runLua("function dispatch(e) wakeAt(e.now) end").result.error.c_str(), "which is not later");
        const Trace endless =
            runLua("function dispatch(e) if e.now == 99 then print('stop') end wakeAt(e.now + 1) end");
        QCOMPARE(endless.result.status, RunStatus::Stopped);
    }

    void aDispatcherSeesNeitherTheFutureNorRunTimes()
    {
        const Trace trace = runLua("function dispatch(events) local task = events.ready[1]\n"
                                   "print(tasks, #events.ready, task.length, task.children, estimate(task.number, 2))\n"
                                   "print(pcall(estimate, 3, 2)) print((pcall(runtime, 1, 1))) end");
        QCOMPARE(trace.printed.mid(0, 3),
                 (QStringList{"nil\t1\tnil\tnil\t4.5", "false\tTask \"wide\" is not ready yet.", "false"}));
    }

    void aFaultyScriptFailsWithItsCause_data()
    {
        addFailures(
            {{"return {1, 1}", "omits task \"wide\""},
             {"return {1, nil, 2}", "omits task \"b\""},
             {"return {1, 1, 2, 2}", "4 entries"},
             {"return {1, 1, 1}", "\"wide\" cannot run on VM \"small\""},
             {"return {0, 1, 2}", "0 is not the number of a VM. They go from 1 to 2"},
             {"return {1.5, 1, 2}", "1.5 is not the number of a VM"},
             {"return {vms = {1, 1, 2}, order = {1, 2, 2}}", "repeats task \"b\""},
             {"return {vms = {1, 1, 2}, order = {1, 2}}", "omits task \"wide\""},
             {"return {vms = {1, 1, 2}, order = {2, 1, 3}}", "\"b\" comes before its parent \"a\""},
             {"local t = {} t[1] = t t.vms = t return t", "A plan is a list"},
             {"evaluate({1, 1, 1})", "\"wide\" cannot run on VM \"small\""},
             {"evaluate({1, 1, 2}) evaluate({1, 3, 2})", "3 is not the number of a VM"},
             {"evaluate({1, '1', 2})", "\"1\" is not the number of a VM"},
             {"evaluate({1, 1.5, 2})", "1.5 is not the number of a VM"},
             {"evaluateAll({{1, 1, 2}, {1, 1}})", "omits task \"wide\""},
             {"evaluateAll({vms = {1, 1, 2}})", "a list of one or more plans"},
             {"evaluate({vms = {1, 1, 2}, order = {1, 2, 2}})", "repeats task \"b\""},
             {"evaluate({vms = {1, 1, 2}, order = {2, 1, 3}})", "\"b\" comes before its parent \"a\""},
             {"evaluate({vms = {1, 1, 2}, notBefore = {0}})", "a number for each of the 3 tasks"},
             {"evaluate({1, 1, 2}, 'metric')", "To get the metrics"},
             {"rentFor(1, -1)", "-1 is not a number of seconds"},
             {"signalsAt(1, 0)", "not the number of a datacenter"},
             {"onResult(1)", "function expected"},
             {"place(1) place(2)", "omits task \"wide\""},
             {"place(1)\nplace(1)", "mine.lua:2: The plan repeats task \"a\""},
             {"place(2)", "before its parent"},
             {"orderBy({1, 0/0, 2})", "not a finite number"},
             {"x = 1", "without placing a task"},
             {"if false then evaluate() end", "without evaluating"},
             {"-- kind: planner\nevaluate({1, 1, 2})", "mine.lua:2: evaluate is for the kind search"},
             {"-- kind: dispatcher", "needs a global function dispatch"},
             {"function dispatch() end", "never starts task \"a\""},
             {"function dispatch() start(1, 2) start(1, 2) end", "\"a\" is started twice"},
             {"function dispatch(e) for _, t in ipairs(e.ready) do start(t.number, 2) end end", "could not run there"},
             {"start(1, 1) function dispatch() end", "not ready yet"},
             {"\n\nx = = 1", "mine.lua:3: unexpected symbol"},
             {"local function f()\nreturn nil + 1 end\nf()", "mine.lua:2: attempt to perform arithmetic"},
             {"\ntable.insert(nil, 1)", "mine.lua:2: bad argument #1 to 'insert'"},
             {"\nerror({})", "mine.lua:2: The script raised an error that is a table"},
             {"local function f() return 1 + f() end f()", "stack overflow"},
             {"\033Lua", "binary chunk"},
             {"setmetatable({}, {__gc = function() while true do end end})", "__gc"},
             {"('a'):rep(99):match(('a*'):rep(20) .. 'b')", "patterns are not available"},
             {"local s = 'x' while true do s = s .. s end", "A string is past the limit"},
             {"for k in pairs({[{}] = 1, [{}] = 2}) do end", "no repeatable order"}});
    }

    void aFaultyScriptFailsWithItsCause()
    {
        QFETCH(QString, cause);
        const Result result = runLua(QTest::currentDataTag()).result;
        QCOMPARE(result.status, RunStatus::Failed);
        VERIFY_CONTAINS(result.error.c_str(), cause);
    }

    void aScriptReachesNothingOutside()
    {
        QCOMPARE(runLua("local names = {} for name, value in pairs(_G) do if type(value) == 'table' then "
                        "names[#names + 1] = name end end print(table.concat(names, ' '))\n"
                        "print(load, loadfile, dofile, require, collectgarbage, string.dump)")
                     .printed,
                 (QStringList{"_G constraints datasets math order parameters platform string table tasks vms",
                              "nil\tnil\tnil\tnil\tnil\tnil"}));
    }

    void memoryAndOutputAreCapped()
    {
        RunSettings settings = scriptSettings("for i = 1, 5000 do print(('x'):rep(5000)) end\n"
                                              "local t = {} while true do pcall(function() t[#t + 1] = {} end) end");
        settings.arguments["memory"] = 4.0;
        const Trace trace = run(settings);
        VERIFY_CONTAINS(trace.result.error.c_str(), "more than its 4 MB");
        QCOMPARE(trace.printed.size(), 2001);
        QCOMPARE(trace.printed.front().size(), 1001);
    }

    void theTasksTakeNoneOfTheScriptsMemory()
    {
        // They take about 3.5 MB, and so does the list.
        RunSettings settings = scriptSettings("local t = {} for i = 1, 35000 do t[i] = {i} end\n"
                                              "for _, task in ipairs(order) do place(task) end");
        settings.arguments["memory"] = 4.0;
        const auto errorOn = [&](int tasks) {
            const Scenario scenario = scenarioOf(
                "'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'length': 1, 'count': " + std::to_string(tasks) + "}]");
            return execute({std::make_shared<Scenario>(scenario), settings}).error;
        };
        QCOMPARE(errorOn(3000), "");
        VERIFY_CONTAINS(errorOn(9000).c_str(), "more than its 4 MB");
    }

    void anEndlessLoopYields_data()
    {
        QTest::addColumn<int>("unused");
        for (const char* loop :
             {"while true do end", "::again:: goto again", "local function f() return f() end f()",
              "while true do pcall(function() while true do end end) end",
              "local function f() while true do xpcall(f, f) end end f()",
              "xpcall(function() while true do end end, function() while true do end end)",
              "local x <close> = setmetatable({}, {__close = function() while true do end end}) while true do end",
              "while true do string.rep('', math.maxinteger) end", "table.move({}, 1, math.maxinteger - 1, 2)",
              "table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 0)",
              "table.remove(setmetatable({}, {__len = function() return 1 << 60 end}), 1)",
              "table.concat(setmetatable({}, {__index = function() return '' end}), '', 1, 1 << 60)",
              "table.sort(setmetatable({}, {__len = function() return 1 << 60 end}), rawequal)",
              "local function f(n) if n > 0 then return 1 + f(n - 1) end while true do end end f(190000)",
              "function dispatch() while true do end end"})
            QTest::newRow(loop) << 0;
    }

    void anEndlessLoopYields()
    {
        RunSettings settings = scriptSettings(std::string("\n") + QTest::currentDataTag());
        settings.timeLimit = 0.02;
        const Result late = run(settings).result;
        QCOMPARE(late.status, RunStatus::Failed);
        VERIFY_CONTAINS(late.error.c_str(), "The time limit passed");
        QCOMPARE(runLua(QString("print('stop') ") + QTest::currentDataTag()).result.status, RunStatus::Stopped);
    }

    void theReplacedLibraryBehavesAsLuas()
    {
        const Trace trace = runLua(
            "local t = {3, 1, 2}\n"
            "table.insert(t, 9) table.insert(t, 1, 7) print(table.remove(t, 2), table.remove(t), table.remove({}))\n"
            "table.sort(t) print(table.concat(t, ' '), table.concat(table.move(t, 1, 3, 2), ' '))\n"
            "local words = {'bb', 'a', 'cc', 'd', 'aa'}\n"
            "table.sort(words, function(a, b) return #a < #b end) print(table.concat(words, ' '))\n"
            "local keys = {} for key in pairs({z = 1, a = 1, 5, 6, m = 1}) do keys[#keys + 1] = key end\n"
            "print(table.concat(keys, ' '), next({}), next({b = 1, c = 2}, 'b'))\n"
            "print(('a.b'):find('.', 1, true), ('abc'):find('x'), ('ab'):rep(2, '-'), ('abc'):find('bc'))\n"
            "print(xpcall(error, function(e) return e .. '!' end, 'no', 0)) print(pcall(math.max, 1, 2))\n");
        QCOMPARE(trace.printed, (QStringList{"3\t9\tnil", "1 2 7\t1 1 2 7", "a d bb cc aa", "1 2 a m z\tnil\tc\t2",
                                             "2\tnil\tab-ab\t2\t3", "false\tno!", "true\t2"}));
    }

    void pairsGoesThroughEveryKindOfKeyInOrder()
    {
        const Trace trace = runLua(
            "local function show(t, visit) local keys = {}\n"
            "  for key in pairs(t) do keys[#keys + 1] = tostring(key) if visit then visit(t) end end\n"
            "  print(table.concat(keys, ' ')) end\n"
            "show({[true] = 1, b = 1, [2.5] = 1, [false] = 1, [-1] = 1, a = 1, [10] = 1})\n"
            "show({[3] = 1, [1] = 1, [2] = 1}) show({})\n"
            "show(setmetatable({1, false, 3, 4}, {__index = function() return 0 end}), function(t) t[3] = nil end)\n");
        QCOMPARE(trace.printed, (QStringList{"-1 2.5 10 a b false true", "1 2 3", "", "1 2 4"}));
    }

    void aPlanInheritsNothingFromTheOneBefore()
    {
        const Trace trace = runLua("print((evaluate({vms = {1, 2.0, 2}, order = {1, 2, 3}, notBefore = {10, 0, 0}})))\n"
                                   "print((evaluate({vms = {1, 2, 2}, order = {3, 1, 2}})))\n"
                                   "print((evaluate({vms = {1, 2, 2}, order = {1, 2, 3}})))\n"
                                   "print(evaluate({2, 2, 2}) == evaluate({vms = {2, 2, 2}, order = order}))");
        QCOMPARE(trace.printed, (QStringList{"15.0", "4.0", "5.0", "true"}));
    }

    void theRandomNumbersAreThoseOfTheRunsStream()
    {
        Random random(1, Random::Stream::Search);
        std::string text;
        for (int draw = 0; draw < 200; ++draw)
            text += QString("assert(math.random() == %1)\n").arg(random.uniform(), 0, 'g', 17).toStdString();
        QCOMPARE(runLua(QString::fromStdString(text + "return {1, 1, 2}")).result.error, "");
    }

    void randomOfZeroSetsEveryBit()
    {
        const Trace trace = runLua("local any, all = 0, -1\n"
                                   "for i = 1, 99 do local x = math.random(0) any, all = any | x, all & x end\n"
                                   "print(any, all, (pcall(math.random, -1)), math.random(0, 0))");
        QCOMPARE(trace.printed, QStringList{"-1\t0\tfalse\t0"});
    }

    void theSeedDecidesTheRandomNumbers()
    {
        RunSettings settings = scriptSettings("math.randomseed(4) print(math.random(), math.random(1 << 40))");
        const QStringList first = run(settings).printed;
        QCOMPARE(run(settings).printed, first);
        settings.seed = 2;
        QVERIFY(run(settings).printed != first);
    }

    void declarationsAreReadWithoutRunning()
    {
        const std::string text = "-- Kind: Search\n-- parameter names are prose without a sign\n"
                                 "-- parameter size = 20 (3 to 100): How many.\n--parameter rate=0.5\n"
                                 "-- parameter elite = true\n-- parameter rule = late (early, late)\n"
                                 "local p = parameters print(p.size, p.rate, p.elite, p.rule)";
        const Algorithm algorithm = declared(text);
        QCOMPARE(algorithm.kind, AlgorithmKind::Search);
        QVERIFY(!algorithm.random && declared("math.random()").random);
        const auto programIsRandom = [](const std::string& text) {
            Arguments arguments;
            putScript(arguments, {"p.py", text});
            return findAlgorithm(kExternalAlgorithm).with(arguments).random;
        };
        QVERIFY(programIsRandom("import secrets") && programIsRandom("# deterministic: or so I hope"));
        QVERIFY(!programIsRandom("# Deterministic: true\n# It ignores its seed."));
        QCOMPARE(algorithm.parameters.front().field.help.str(), "How many.");
        RunSettings settings = scriptSettings(text);
        settings.arguments = readSettings(findAlgorithm("lua"), settings.arguments, {"size=7", "rule=Early"});
        QCOMPARE(run(settings).printed, QStringList{"7\t0.5\ttrue\tearly"});
        settings.arguments["size"] = 2.5;
        VERIFY_CONTAINS(refusalOf([&] { run(settings); }), "at least 3");

        for (const char* line : {"kind: wolf", "parameter a = 1 (5 to 9)", "parameter a = 1 (x)", "parameter a = word",
                                 "parameter memory = 1", "parameter a-b = 1", "parameter a = (", "parameter a ="})
            QVERIFY2(declared(std::string("\n-- ") + line).fault.starts_with("mine.lua:2: "), line);
        QCOMPARE(lineOfError(luaSyntaxError({"a.lua", "error('run')\nend"}), "a.lua"), 2);
    }

    void aFileIsReadAsPeopleSaveIt()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("a.lua").toStdString();
        writeFile(path, "\xEF\xBB\xBF-- kind: search\r\nx = 1\r\n");
        QCOMPARE(readScript(path), (Script{"a.lua", "-- kind: search\nx = 1\n"}));
        QVERIFY(QFile::remove(path.c_str()));
        writeFile(path, "\033LuaT");
        VERIFY_CONTAINS(refusalOf([&] { readScript(path); }), "not text");
        QVERIFY(QFile::remove(path.c_str()));
        writeFile(path, std::string(kLongestScript + 1, ' '));
        VERIFY_CONTAINS(refusalOf([&] { readScript(path); }), "1 MiB");
    }

    void aFaultyProgramFailsWithItsCause_data()
    {
        addFailures({{"pass", "ended without making a call"},
                     {"sys.exit(3)", "exit status 3"},
                     {"os.kill(os.getpid(), 9) if os.name == 'posix' else os._exit(0xC0000005 - 2**32)", "crashed"},
                     {"print('hello', flush=True); time.sleep(999)", "wrote \"hello\", which is not a call"},
                     {"print('[' * 200000 + ']' * 200000)", "not a call"},
                     {"while True: sys.stdout.write('x' * 999999)", "line past the limit of 64 MB"},
                     {"call('place', 0)", "first call must be hello"},
                     {"call('hello', 1, 'search', {'results': True})", "hello takes only"},
                     {"call('hello', 1, 'planner'); call('result')", "adds {\"result\": true} to its hello"},
                     {"call('hello', 2, 'search')", "speaks version 2"},
                     {"# kind: planner\ncall('hello', 1, 'search')", "declares the kind planner"},
                     {"call('hello', 1, 'planner'); call('jump')", "Unknown call \"jump\". The calls are: finish"},
                     {"call('hello', 1, 'planner'); call('finish', [0, 0])", "omits task \"wide\""},
                     {"call('hello', 1, 'dispatcher'); call('wait')", "before it had started every task"},
                     {"call('hello', 1, 'search'); call('evaluate', [0, 0, 1]); 1 / 0", "File \"mine.py\", line 5"}});
    }

    void aFaultyProgramFailsWithItsCause()
    {
        QFETCH(QString, cause);
        const Result result = run(python(QTest::currentDataTag())).result;
        QCOMPARE(result.status, RunStatus::Failed);
        VERIFY_CONTAINS(result.error.c_str(), cause);
    }

    void aProgramThatHangsIsEnded()
    {
        RunSettings settings{
            .algorithm = "external",
            .arguments = {{"command", "python3 -c 'import time; time.sleep(999)'"}, {"silence", 0.05}}};
        VERIFY_CONTAINS(run(settings).result.error.c_str(), "no call for 0.05 s");
        settings.arguments["silence"] = 999.0;
        settings.timeLimit = 0.05;
        VERIFY_CONTAINS(run(settings).result.error.c_str(), "The time limit passed");
        settings.arguments["command"] = "./no-such-program";
        VERIFY_CONTAINS(run(settings).result.error.c_str(), "cannot be started");
    }

    void aFloodOfStandardErrorDelaysNothing()
    {
        const QString flood = "while True: os.write(2, b'%1\\n' * 10000)";
        QCOMPARE(run(python(flood.arg("stop"))).result.status, RunStatus::Stopped);
        const RunSettings parting = python("call('hello', 1, 'planner')\n"
                                           "print(json.dumps({'call': 'finish', 'args': [[0, 1, 1]]}), flush=True)\n"
                                           "os.dup2(2, 1)\n" +
                                           flood.arg("more"));
        QCOMPARE(run(parting).result.status, RunStatus::Finished);
    }

    void noProcessIsLeftBehind()
    {
        for (const QString ending : {"print('stop', file=sys.stderr); time.sleep(999)", "sys.exit(1)"}) {
            const Trace trace =
                run(python("child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(999)'])\n"
                           "print(os.getpid(), child.pid, sep='\\n', file=sys.stderr)\n" +
                           ending));
            QCOMPARE(trace.result.status, ending.contains("stop") ? RunStatus::Stopped : RunStatus::Failed);
            QVERIFY(trace.printed.value(0).toInt() > 0 && trace.printed.value(1).toInt() > 0);
            QTRY_VERIFY_WITH_TIMEOUT(!isAlive(trace.printed[0].toInt()) && !isAlive(trace.printed[1].toInt()), 60'000);
        }
    }

    void aCommandNeedsConsentAndNoShell()
    {
        const Result stored = run(templateSettings("list_rule.py")).result;
        VERIFY_CONTAINS(refusalOf([&] { execute(repeatOf(stored)); }), "consent");
        QCOMPARE(commandWords(" a 'b \"c' \"d\\\"e\"f '' $HOME;"), (Names{"a", "b \"c", "d\"ef", "", "$HOME;"}));
        QCOMPARE(commandWords(R"(g\ h "\\a\b")"),
                 (onWindows() ? Names{"g\\", "h", R"(\\a\b)"} : Names{"g h", R"(\a\b)"}));
        VERIFY_CONTAINS(refusalOf([] { commandWords("a 'b"); }), "never closed");
    }

    void anExperimentCarriesItsScripts()
    {
        Experiment experiment{.inputs = {{.generators = {{"bag"}}}}};
        for (const char* name : {"grey_wolf.lua", "dispatcher.lua"})
            experiment.entrants.push_back({"lua", templateSettings(name).arguments});
        experiment.sweeps = {parseSweep("lua.wolves", "5, 9", experiment.entrants),
                             parseSweep("lua.first", "oldest", experiment.entrants)};
        const Design design(readExperiment(InputFile{"e.experiment", experimentText(experiment)}));
        QCOMPARE(design.variants.size(), 3);
        QCOMPARE(design.variants[1].name, "grey_wolf (wolves=9)");
        QCOMPARE(design.variants[2].name, "dispatcher (first=oldest)");
        QCOMPARE(design.trialCount(), 30 + 30 + 1);
        VERIFY_CONTAINS(refusalOf([&] { parseSweep("lua.wolves", "2", experiment.entrants); }), "at least 3");
        VERIFY_CONTAINS(refusalOf([&] { parseSweep("external.command", "a, b"); }), "cannot be swept");
        VERIFY_CONTAINS(refusalOf([&] { parseSweep("lua.wolfs", "5", experiment.entrants); }), "These can: lua.wolves");

        std::get<std::string>(experiment.entrants[0].arguments[kScriptTextKey]) += "-- edited";
        QVERIFY(Design(experiment).variants[0].key != design.variants[0].key);
        experiment.entrants.pop_back();
        const Experiment orphaned = readExperiment(InputFile{"e.experiment", experimentText(experiment)});
        VERIFY_CONTAINS(refusalOf([&] { Design{orphaned}; }), "lua.first applies to no");
    }
};

CLOUDLOOM_TEST(ScriptsTest)
#include "scripts_test.moc"
