#include "engine/analysis/objective.h"
#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "support/helpers.h"
#include "support/random_scenario.h"
#include "support/random_services.h"
#include "support/scripts.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// Lua scripts and programs as the policy for services.
class PolicyScriptsTest : public QObject {
    Q_OBJECT

    struct Trace {
        Result result;
        QStringList printed;
    };

    static Trace run(RunSettings settings, const Scenario& scenario = scenarioOf(kTwoServices))
    {
        settings.objective = defaultObjective(scenario);
        Trace trace;
        RunMonitor monitor;
        monitor.onPrint = [&](const std::string& line) { trace.printed << QString::fromStdString(line); };
        trace.result = execute(
            {.scenario = std::make_shared<Scenario>(scenario), .settings = settings, .commandAllowed = true}, monitor);
        return trace;
    }

    /// The body is on line 3.
    static RunSettings lua(const std::string& body)
    {
        return scriptSettings("-- kind: policy\nfunction rebalance(step)\n" + body + "\nend");
    }

    static RunSettings python(const std::string& text)
    {
        return scriptSettings("import json, sys\ndef call(name, *args):\n"
                              "    print(json.dumps({'call': name, 'args': args}), flush=True)\n"
                              "    return json.loads(sys.stdin.readline() or sys.exit())['result']\n" +
                                  text,
                              "mine.py");
    }

private slots:
    void aPolicySeesThePresentAndThePast()
    {
        const Trace trace = run(lua("print(step.number, step.now, step.host[2], step.demand[1], step.utilisation[1], "
                                    "#step.vmsOn[1], step.carbon[1], table.concat(loads(1), ' '), loads(1, 1)[1])\n"
                                    "if step.number == 1 then print(migrate(2, 3), canTake(1, 2), migrate(2, 1), "
                                    "watts(1, 0.25), hosts[3].watts[2], hosts[1].capacity, vms[2].ram) end"));
        QCOMPARE(trace.result.error, "");
        QCOMPARE(trace.printed, (QStringList{"1\t0.0\t2\t250.0\t0.25\t1\t400.0\t0.25\t0.25",
                                             "false\ttrue\ttrue\t140.0\t300.0\t1000.0\t500.0",
                                             "2\t300.0\t1\t750.0\t1.25\t2\t100.0\t0.25 0.75\t0.75",
                                             "3\t600.0\tfalse\t500.0\t0.5\t1\t400.0\t0.25 0.75 0.5\t0.5"}));
        QCOMPARE(metricOf(trace.result, "migrations"), 1.0);
    }

    void whatAPolicySeesDoesNotDependOnWhatIsToCome()
    {
        const RunSettings recorder = python("print(call('hello', 1, 'policy'), file=sys.stderr)\nwhile True:\n"
                                            "    print(call('wait'), call('loads', 0, 99), file=sys.stderr)");
        Scenario other = scenarioOf(kTwoServices);
        other.vms[0].load = NumberList(std::vector{0.25, 0.75, 0.1, 0.9});
        other.vms[1].load = NumberList(std::vector{0.125, 0.5, 1.0});
        const QStringList seen = run(recorder).printed;
        const QStringList seenInOther = run(recorder, other).printed;
        QCOMPARE(seen.size(), 4);
        QCOMPARE(seen.first(3), seenInOther.first(3));
        QVERIFY(seen[3] != seenInOther[3]);
    }

    void aVmIsSeenMovingUntilItArrives()
    {
        Scenario slow = scenarioOf(kTwoServices);
        slow.network.migrationBandwidth = 1.25;
        const Trace trace = run(lua("print(step.host[1], step.movingTo[1], step.heldRam[2])\n"
                                    "if step.number == 1 then migrateAll({{1, 3}, {1, 2}}) end"),
                                slow);
        QCOMPARE(trace.printed, (QStringList{"1\tfalse\t500.0", "1\t2\t1000.0", "2\tfalse\t500.0"}));
    }

    void aFaultFailsTheRunAtItsLine_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("migrate(1, 1)") << "the host that it was already on";
        QTest::newRow("migrate(1, 2) migrate(1, 2)") << "while it was still moving";
        QTest::newRow("if step.number == 3 then migrate(2, 1) end") << "after its load had ended";
        QTest::newRow("migrate(1, 4)") << "4 is not the number of a host. They go from 1 to 3";
        QTest::newRow("migrate(0, 1)") << "0 is not the number of a VM";
        QTest::newRow("migrateAll({1, 2})") << "takes a list of moves";
        QTest::newRow("loads(1, -1)") << "not a number of load steps";
    }

    void aFaultFailsTheRunAtItsLine()
    {
        QFETCH(QString, cause);
        const Result result = run(lua(QTest::currentDataTag())).result;
        QCOMPARE(result.status, RunStatus::Failed);
        QCOMPARE(lineOfError(result.error, "mine.lua"), 3);
        VERIFY_CONTAINS(result.error.c_str(), cause);
    }

    void aPolicyThatCannotServeSaysWhy()
    {
        const auto errorOf = [](const RunSettings& settings) { return run(settings).result.error; };
        VERIFY_CONTAINS(errorOf(scriptSettings("-- kind: policy\n")).c_str(), "global function rebalance");
        VERIFY_CONTAINS(errorOf(scriptSettings("-- kind: policy\nmigrate(1, 2)")).c_str(), "mine.lua:2: A policy can");
        VERIFY_CONTAINS(errorOf(python("call('hello', 1, 'policy')\ncall('wait')")).c_str(), "before the last load");
        VERIFY_CONTAINS(errorOf(python("call('hello', 1, 'policy')\ncall('start')")).c_str(), "wait, migrate");
        RunSettings endless = lua("while true do end");
        endless.timeLimit = 0.1;
        VERIFY_CONTAINS(errorOf(endless).c_str(), "time limit");
    }

    void aScriptOfTheOtherKindIsRefused()
    {
        const Scenario tasks = scenarioOf("'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'length': 1}]");
        for (const char* id : {kLuaAlgorithm, kExternalAlgorithm}) {
            QCOMPARE(findAlgorithm(id).with({}).scope, WorkScope::Both);
            const std::string ending = id == kLuaAlgorithm ? ".lua" : ".py";
            VERIFY_CONTAINS(refusalOf([&] { run(templateSettings("dispatcher" + ending)); }), "kind: policy");
            VERIFY_CONTAINS(refusalOf([&] { run(templateSettings("policy" + ending), tasks); }), "has no services");
        }
        // Without a declaration, that is known only once it runs.
        VERIFY_CONTAINS(run(python("call('hello', 1, 'search')")).result.error.c_str(), "needs the kind policy");
        VERIFY_CONTAINS(run(python("call('hello', 1, 'policy')"), tasks).result.error.c_str(), "has no services");
        // A planner may use a policy's names for its own.
        QVERIFY(run(scriptSettings("function rebalance() return {hosts or 1} end return rebalance()"), tasks)
                    .result.answer());
    }

    void bothTemplatesDecideAlike()
    {
        double migrations = 0;
        forSeeds(12, [&](Random& random) {
            const Scenario scenario = randomServices(random);
            const Result inLua = run(templateSettings("policy.lua"), scenario).result;
            const Result inPython = run(templateSettings("policy.py"), scenario).result;
            QCOMPARE(inLua.error + inPython.error, "");
            QVERIFY(*inLua.answer()->schedule == *inPython.answer()->schedule);
            migrations += metricOf(inLua, "migrations");
        });
        QVERIFY(migrations > 0);
    }

    void theTemplateSavesEnergy()
    {
        QVERIFY(metricOf(run(templateSettings("policy.lua")).result, "energy") <
                metricOf(run({.algorithm = "static"}).result, "energy"));
    }
};

CLOUDLOOM_TEST(PolicyScriptsTest)
#include "policy_scripts_test.moc"
