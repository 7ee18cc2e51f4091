#include "engine/run/runner.h"
#include "support/helpers.h"
#include "support/random_scenario.h"
#include "support/scripts.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// What a script learns of constraints, leases, power and labels, and of the result.
class ScriptResultsTest : public QObject {
    Q_OBJECT

    struct Trace {
        Result result;
        QStringList printed;
    };

    /// On its one VM, which boots for 5 s, task a takes 10 s and b then takes 20 s.
    static constexpr const char* kSite =
        "'datacenters': [{'id': 'd', 'pue': 1.5, 'carbon': {'step': 10, 'values': [400, 100]}, 'hosts': [{'id': 'h', "
        "'idleWatts': 100, 'busyWatts': 300}]}], 'vms': [{'id': 'v', 'pricePerHour': 3600, 'billingPeriod': 30, "
        "'bootTime': 5}], 'workflows': [{'id': 'w', 'deadline': 99}], 'tasks': [{'id': 'a', 'length': 10000, 'type': "
        "'map', 'user': 'u7', 'workflow': 'w'}, {'id': 'b', 'length': 20000}], 'edges': [{'from': 'a', 'to': 'b'}]";

    /// It is stopped if it prints "stop".
    static Trace run(const RunSettings& settings, const Scenario& scenario = scenarioOf(kSite))
    {
        Trace trace;
        RunMonitor monitor;
        monitor.onPrint = [&](const std::string& line) {
            trace.printed << QString::fromStdString(line);
            if (line == "stop")
                monitor.stop();
        };
        trace.result = execute(
            {.scenario = std::make_shared<Scenario>(scenario), .settings = settings, .commandAllowed = true}, monitor);
        return trace;
    }

    static RunSettings program(const std::string& text)
    {
        return scriptSettings("import json, sys, time\ndef ask(name, *args):\n"
                              "    print(json.dumps({'call': name, 'args': args}), flush=True)\n"
                              "    return json.loads(sys.stdin.readline() or sys.exit())\n"
                              "def call(name, *args): return ask(name, *args)['result']\n"
                              "def say(*words): print(*words, file=sys.stderr, flush=True)\n" +
                                  text,
                              "mine.py");
    }

    /// Starts each task on the first VM that is open, and hands all events to the function `seen`.
    static std::string greedy(const std::string& seen)
    {
        return "local waiting = {}\n" + seen +
               "\nfunction dispatch(events)\n"
               "  for _, task in ipairs(events.ready) do table.insert(waiting, task.number) end\n"
               "  for i = #waiting, 1, -1 do\n"
               "    local vm = openVms(waiting[i])[1]\n"
               "    if vm then start(table.remove(waiting, i), vm) end\n"
               "  end\n"
               "  seen(events)\n"
               "end\n";
    }

    /// Prints a line for each of the metrics `m`.
    static constexpr const char* kPrintMetrics =
        "for id, value in pairs(m) do print(string.format('%s %.17g', id, value)) end\n";

    static void compareMetrics(const QStringList& printed, const Metrics& metrics)
    {
        QCOMPARE(printed.size(), std::ssize(metrics));
        for (const QString& line : printed)
            QCOMPARE(line.section(' ', 1).toDouble(),
                     findMetric(metrics, line.section(' ', 0, 0).toStdString()).value());
    }

    static bool failedAfterwards(const Result& result, const char* cause)
    {
        return result.status == RunStatus::Finished && result.answer() &&
               std::ranges::any_of(result.notes, [&](const std::string& note) {
                   return note.starts_with("The schedule is complete") && note.find(cause) != std::string::npos;
               });
    }

private slots:
    void aPlannerKnowsConstraintsLabelsAndPower()
    {
        RunSettings settings = scriptSettings(
            "print(constraints.deadline, constraints.budget, budget)\n"
            "for _, t in ipairs(tasks) do print(t.type, t.user, t.workflow, t.workflowArrival, t.workflowDeadline) "
            "end\n"
            "local host = platform.hosts[vms[1].host] print(host.id, platform.datacenters[host.datacenter].pue, "
            "watts(host.number, "
            "0.5))\n"
            "local s = signalsAt(1, 15) print(s.carbon, s.pricePerKwh, s.nextStep, signalsAt(1, s.nextStep).carbon)\n"
            "print(rentFor(1, 25), rentFor(1, 26), leaseOf(1))\n"
            "place(1) print(leaseOf(1).from, leaseOf(1).paidUntil) place(2) print(leaseOf(1).paidUntil)\n"
            "local plan = takePlan() print(leaseOf(1)) return plan");
        settings.deadline = 50;
        const Trace trace = run(settings);
        QCOMPARE(trace.printed,
                 (QStringList{"50.0\tinf\tnil", "map\tu7\tw\t0.0\t99.0", "\t\t\t0.0\tinf", "h\t1.5\t200.0",
                              "100.0\t0.0\t20.0\t400.0", "30.0\t60.0\tnil", "0.0\t30.0", "60.0", "nil"}));
        QCOMPARE(metricOf(trace.result, "cost"), 60.0);
    }

    void aProgramKnowsTheSame()
    {
        RunSettings settings = program(
            "p = call('hello', 1, 'search'); a = p['tasks'][0]\n"
            "say(p['constraints'], a['type'], a['user'], a['workflow'], "
            "p['platform']['hosts'][p['vms'][0]['host']]['watts'])\n"
            "say(call('signalsAt', 0, 15)['carbon'], call('rentFor', 0, 26), call('watts', 0, 1), call('leaseOf', 0))\n"
            "say(ask('evaluate', [0, 0], 'metrics')['metrics']['cost'], sorted(ask('evaluate', [0, 0])))\n"
            "say([m['makespan'] for m in ask('evaluateAll', [[0, 0]] * 2, 'metrics')['metrics']])");
        settings.budget = 70;
        QCOMPARE(run(settings).printed,
                 (QStringList{"{'budget': 70.0, 'deadline': None} map u7 w [100.0, 300.0]", "100.0 60.0 300.0 None",
                              "60.0 ['result', 'violation']", "[35.0, 35.0]"}));
    }

    void aDispatcherLearnsNothingAhead()
    {
        const Trace trace = run(scriptSettings(greedy(
            "function seen(e) if e.now == 15 then\n"
            "print(tasks, workflows, platform.datacenters[1].carbon, e.ready[1].length, signalsAt(1, 15).carbon)\n"
            "print(pcall(signalsAt, 1, 20)) print(leaseOf(1).paidUntil) end end")));
        QCOMPARE(trace.printed,
                 (QStringList{"nil\tnil\tnil\tnil\t100.0",
                              "false\tA dispatcher cannot know the signals at 20 s, since it is now 15 s.", "30.0"}));
    }

    void aDispatcherSeesTheLeasesThatAreMadeForIt()
    {
        // The first VM is leased from 7 s, and released at 37 s.
        const Scenario scenario = scenarioOf(
            "'vmTypes': [{'id': 't', 'pricePerHour': 3600, 'billingPeriod': 30, 'bootTime': 5}], 'tasks': [{'id': 'a', "
            "'length': 10000, 'arrival': 7}, {'id': 'b', 'length': 1000, 'arrival': 100}]");
        const Trace trace = run(scriptSettings(greedy("function seen(e) local l = leaseOf(1)\n"
                                                      "if e.now == 22 or e.now == 105 then "
                                                      "print(l and l.from, l and l.paidUntil) end end")),
                                scenario);
        QCOMPARE(trace.printed, (QStringList{"7.0\t37.0", "nil\tnil"}));
    }

    void anEvaluatedPlanHasTheMetricsOfItsRun()
    {
        forSeeds(30, [](Random& random) {
            Scenario scenario = random.chance(0.5) ? randomScenario(random) : randomLeasingScenario(random);
            addRandomPower(scenario, random);
            const Trace trace =
                run(scriptSettings(std::string("for _, t in ipairs(order) do place(t) end\n"
                                               "local _, _, all = evaluateAll({takePlan()}, 'metrics')\n"
                                               "local m = all[1] assert(evaluations() == 1)\n") +
                                   kPrintMetrics),
                    scenario);
            QCOMPARE(trace.result.error, "");
            compareMetrics(trace.printed, trace.result.answer()->metrics);
        });
    }

    void aDispatcherHearsOfEveryFinishOnceAndOfTheResult()
    {
        const std::string text =
            greedy("local finish, count = {}, 0\nfunction seen(events) for _, f in ipairs(events.finished) do\n"
                   "  finish[f.task], count = {events.now, f.vm}, count + 1 end end") +
            "onResult(function(result) seen(result.events) assert(count == #result.finish)\n"
            "for t, f in ipairs(finish) do assert(math.abs(f[1] - result.finish[t]) < 1e-6 and f[2] == result.vm[t]) "
            "end\n"
            "local m = result.metrics assert(result.value == m.makespan) " +
            kPrintMetrics + "end)";
        forSeeds(30, [&](Random& random) {
            const Trace trace = run(scriptSettings(text), randomUncertainScenario(random));
            QCOMPARE(trace.result.error, "");
            compareMetrics(trace.printed, trace.result.answer()->metrics);
        });
    }

    void everyKindMayHaveTheResult_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("lua");
        QTest::newRow("planner.lua") << "place(1) place(2)" << true;
        QTest::newRow("search.lua") << "while true do evaluate({1, 1}) end" << true;
        QTest::newRow("planner.py") << "hello('planner'); assert call('finish', [0, 0]) is None" << false;
        QTest::newRow("search.py") << "hello('search')\nwhile call('evaluate', [0, 0]) is not None: pass" << false;
        QTest::newRow("dispatcher.py") << "hello('dispatcher')\nwhile e := call('wait'):\n"
                                          "    if e['now'] > 0: call('start', len(e['finished']), 0)\n"
                                          "assert call('result')['events']['finished'] == [{'task': 1, 'vm': 0}]"
                                       << false;
    }

    void everyKindMayHaveTheResult()
    {
        QFETCH(QString, text);
        QFETCH(bool, lua);
        RunSettings settings =
            lua ? scriptSettings("onResult(function(r) print(table.concat({r.value, r.violation, r.metrics.cost, "
                                 "r.start[2]}, ' ')) end)\n" +
                                 text.toStdString())
                : program("def hello(kind): call('hello', 1, kind, {'result': True})\n" + text.toStdString() +
                          "\nr = call('result'); say(r['value'], r['violation'], r['metrics']['cost'], r['start'][1])");
        settings.deadline = 28;
        settings.evaluations = 9;
        QCOMPARE(run(settings).printed, QStringList{"35.0 0.25 60.0 15.0"});
        if (QString(QTest::currentDataTag()).startsWith("search") && lua) {
            settings.evaluations = 0;
            settings.timeLimit = 0.5;
            QCOMPARE(run(settings).printed, QStringList{"35.0 0.25 60.0 15.0"});
        }
    }

    void aPolicyMayHaveTheResult()
    {
        for (RunSettings settings :
             {scriptSettings("-- kind: policy\nfunction rebalance() end\nonResult(function(r)\n"
                             "print(r.value == r.metrics.energy and 'True') migrate(2, 1) end)"),
              program("call('hello', 1, 'policy', {'result': True})\nwhile call('wait'): pass\n"
                      "r = call('result'); say(r['value'] == r['metrics']['energy']); call('migrate', 1, 0)")}) {
            settings.objective = "energy";
            const Trace trace = run(settings, scenarioOf(kTwoServices));
            QCOMPARE(trace.printed.value(0), "True");
            QVERIFY(failedAfterwards(trace.result, "after the run has ended"));
        }
    }

    void eachReplicationGivesItsOwnResult()
    {
        const QTemporaryDir folder;
        RunSettings settings =
            program(readScript(templatePath("dispatcher.py")).text + "open(r'" +
                    folder.filePath("values.log").toStdString() + "', 'a').write(repr(result['value']) + '\\n')");
        settings.replications = 3;
        Scenario scenario = scenarioOf(kSite);
        scenario.uncertainty.runtime.variation = 0.5;
        const Result result = run(settings, scenario).result;
        QList<double> told;
        for (const QByteArray& line : contentOf(folder.filePath("values.log")).trimmed().split('\n'))
            told << line.trimmed().toDouble();
        QList<double> drawn;
        for (const DrawFigures& draw : result.replications->draws)
            drawn << draw.makespan;
        std::ranges::sort(told);
        std::ranges::sort(drawn);
        QCOMPARE(told, drawn);
        QVERIFY(drawn.front() < drawn.back());
    }

    void whoDoesNotAskHearsNoMore()
    {
        QCOMPARE(run(scriptSettings(greedy("function seen(e) print(e.now) end"))).printed,
                 (QStringList{"0.0", "5.0", "15.0"}));
        const Trace trace = run(program("call('hello', 1, 'dispatcher')\ntry:\n    while True:\n"
                                        "        e = call('wait')\n"
                                        "        if e['now'] > 0: call('start', len(e['finished']), 0)\n"
                                        "except SystemExit: say('closed at', e['now'])"));
        QCOMPARE(trace.printed, QStringList{"closed at 15.0"});
        QCOMPARE(trace.result.answer()->value, 35.0);
    }

    void aProgramThatAskedMayStillLeaveEarly()
    {
        const Trace trace = run(program("call('hello', 1, 'dispatcher', {'result': True})\n"
                                        "call('wait'); call('wait'); call('start', 0, 0)\n"
                                        "call('wait'); call('start', 1, 0)"));
        QCOMPARE(trace.result.status, RunStatus::Finished);
        QCOMPARE(trace.printed, QStringList());
    }

    void nothingAfterTheResultLosesTheSchedule()
    {
        const auto handler = [](const std::string& body) {
            return scriptSettings("evaluate({1, 1})\nonResult(function(r) " + body + " end)");
        };
        QVERIFY(failedAfterwards(run(handler("r.metric.x = 1")).result, "mine.lua:2: attempt to index"));
        QVERIFY(failedAfterwards(run(handler("evaluate({1, 1})")).result, "after the run has ended"));
        QVERIFY(
            failedAfterwards(run(scriptSettings(greedy("function seen() end onResult(function() held(1) end)"))).result,
                             "after the run has ended"));
        QCOMPARE(run(handler("print('stop') while true do end")).result.answer()->value, 35.0);
        RunSettings endless = handler("while true do end");
        endless.timeLimit = 1;
        QVERIFY(failedAfterwards(run(endless).result, "The time limit has passed"));

        const std::string planner = "call('hello', 1, 'planner', {'result': True}); call('finish', [0, 0])\n";
        QVERIFY(failedAfterwards(run(program(planner + "1 / 0")).result, "ZeroDivisionError"));
        QCOMPARE(run(program(planner + "say('stop'); time.sleep(999)")).result.answer()->value, 35.0);
    }
};

CLOUDLOOM_TEST(ScriptResultsTest)
#include "script_results_test.moc"
