#include "cli/program.h"
#include "support/helpers.h"
#include "support/scripts.h"

using namespace cloudloom;
using namespace cloudloom::test;

class ScriptCommandsTest : public QObject {
    Q_OBJECT

    static void furnish(const Program& program)
    {
        QVERIFY(QFile::copy(CLOUDLOOM_SOURCE_DIR "/resources/examples/14-heft-paper.cloudloom", program.path("s")));
        for (const std::string& name : kTemplates)
            program.write(name.c_str(), readScript(templatePath(name)).text.c_str());
        // It leaves a trace when it runs.
        program.write("marks.py", ("open('mark', 'w')\n" + readScript(templatePath("list_rule.py")).text).c_str());
    }

private slots:
    void aScriptIsStoredWithItsRun()
    {
        const Program program;
        furnish(program);
        program.write("w.lua", ("print('howl')\n" + readScript(templatePath("grey_wolf.lua")).text).c_str());
        const Exit first = program.run("run s --algorithm lua --set wolves=5 --set script=w.lua --evaluations 99 "
                                       "--seed 3 --db r.db --tasks --json");
        QCOMPARE(first.at("evaluations"), 99);
        QCOMPARE(first.at("parameters.wolves"), 5);
        VERIFY_CONTAINS(first.errors, "howl");
        QVERIFY(QFile::remove(program.path("w.lua")));
        QCOMPARE(program.run("rerun 1 --db r.db --tasks --json").at("tasks"), first.at("tasks"));
    }

    void wrongUsageIsRefusedAndAFaultyScriptFails()
    {
        const Program program;
        furnish(program);
        for (const char* line : {"run s --algorithm lua", "run s --algorithm external", "compare s --algorithms lua,ga",
                                 "run s --algorithm lua --set script=none.lua",
                                 "run s --algorithm lua --set script=grey_wolf.lua --set wolfs=3"})
            QVERIFY2(program.run(line).status == 2, line);
        program.write("bad.lua", "\nio.open('x')");
        const Exit failed = program.run("run s --algorithm lua --set script=bad.lua --json");
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.at("error").toString(), "bad.lua:2:");
    }

    void aStoredCommandStartsOnlyWithTheFlag()
    {
        const Program program;
        furnish(program);
        const QStringList typed{"--set", "command=python3 marks.py", "--json"};
        QCOMPARE(program.run(QString("run s --algorithm external --db r.db").split(' ') + typed).at("value"), 80);
        QCOMPARE(program.run("compare s --algorithms external,heft --set script=marks.py --save e.experiment").status,
                 0);
        QVERIFY(QFile::remove(program.path("mark")));
        for (const char* line : {"rerun 1 --db r.db", "compare e.experiment", "slurm e.experiment -o jobs",
                                 "compare e.experiment --set command=python3"}) {
            const Exit refused = program.run(line);
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.errors, "--allow-commands");
        }
        QCOMPARE(program.run("show 1 --db r.db").status, 0);
        QCOMPARE(program.run("compare e.experiment --algorithms heft,mct").status, 0);
        QVERIFY(!QFile::exists(program.path("mark")));

        QCOMPARE(program.run("rerun 1 --db r.db --allow-commands --json").at("value"), 80);
        QVERIFY(QFile::remove(program.path("mark")));
        QCOMPARE(program.run("compare e.experiment --allow-commands --json").at("runs.failed"), 0);
        QVERIFY(QFile::exists(program.path("mark")));
        QCOMPARE(program.run("slurm e.experiment -o jobs --allow-commands").status, 0);
        QFile job(program.path("jobs/array.sbatch"));
        QVERIFY(job.open(QIODevice::ReadOnly) && job.readAll().contains("--allow-commands"));
    }

    void anEditedProgramIsRunAgain()
    {
        const Program program;
        program.write("s", R"({"format": "cloudloom-scenario", "version": 1, "name": "s",
            "vms": [{"id": "a"}, {"id": "b", "mips": 2000}], "tasks": [{"id": "t", "length": 4000}]})");
        QVERIFY(QDir(program.path(".")).mkpath("code/parts"));
        const QByteArray solver = "import json\nfrom parts.choice import VM\n"
                                  "print(json.dumps({'call': 'hello', 'args': [1, 'planner']}), flush=True)\ninput()\n"
                                  "open('solver.log', 'a').write('ran')\n"
                                  "print(json.dumps({'call': 'finish', 'args': [[VM]]}), flush=True)\n";
        const auto verify = [&](double makespan, int reused) {
            const Exit exit =
                program.run(QString("compare s --algorithms external --seeds 2 --db r.db --json --set").split(' ')
                            << "command=python3 -B code/solver.py");
            QCOMPARE(exit.at("scenarios.s.algorithms.external.mean"), makespan);
            QCOMPARE(exit.at("runs.resumed"), reused);
            QCOMPARE(exit.errors.contains("reused from the database"), reused > 0);
        };
        program.write("code/solver.py", solver);
        program.write("code/parts/choice.py", "VM = 0");
        verify(4, 0);
        program.write("code/plots.py", "# The solver does not use this.");
        verify(4, 2);
        program.write("code/parts/choice.py", "VM = 1");
        verify(2, 0);
        program.write("code/solver.py", QByteArray(solver).replace("[[VM]]", "[[0]]"));
        verify(4, 0);
        QCOMPARE(program.run("stats r.db --json").at("scenarios.s.algorithms").toArray().size(), 3);
    }

    void shardsAndTheReportNeedNoScriptFile()
    {
        const Program program;
        furnish(program);
        program.write("e.experiment", R"({"format": "cloudloom-experiment", "version": 1, "seeds": 3,
            "evaluations": 60, "scenarios": ["s"], "sweeps": [{"setting": "lua.wolves", "values": [4, 8]}],
            "algorithms": ["ga", {"id": "lua", "parameters": {"script": "grey_wolf.lua"}}]})");
        const Exit whole = program.run("compare e.experiment --save own.experiment --json");
        QCOMPARE(whole.at("runs.done"), 9);
        QVERIFY(QFile::remove(program.path("grey_wolf.lua")));
        QCOMPARE(program.run("compare own.experiment --shard 1/2 --db 1.db").status, 0);
        QCOMPARE(program.run("compare own.experiment --shard 2/2 --db 2.db").status, 0);
        QCOMPARE(program.run("merge all.db 1.db 2.db").status, 0);
        QCOMPARE(program.run("stats all.db --json").at("scenarios"), whole.at("scenarios"));
        QCOMPARE(program.run("report all.db -o report").status, 0);
        QCOMPARE(program.run("compare report/repeat.experiment --json").at("scenarios"), whole.at("scenarios"));
    }
};

CLOUDLOOM_TEST(ScriptCommandsTest)
#include "script_commands_test.moc"
