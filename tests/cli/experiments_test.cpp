#include "cli/program.h"
#include "support/helpers.h"

using namespace cloudloom::test;

class ExperimentsTest : public QObject {
    Q_OBJECT

    static void writeJobs(const Program& program)
    {
        QByteArray lengths;
        for (int task = 1; task <= 60; ++task)
            lengths += QByteArray::number(1000 + task * 7919 % 5000) + '\n';
        program.write("jobs.txt", lengths);
    }

    static qsizetype runsIn(const Program& program, const QString& database)
    {
        return program.run({"runs", "--db", database, "--json"}).at("").toArray().size();
    }

private slots:
    void resumesAfterBeingKilled()
    {
        const Program program;
        writeJobs(program);
        const auto command = [](qsizetype seeds, const QString& database) {
            return QString(
                       "compare jobs.txt --algorithms mct,ga --evaluations 20000 --threads 2 --json --seeds %1 --db %2")
                .arg(seeds)
                .arg(database)
                .split(' ');
        };
        qsizetype stored = 0;
        for (const bool gently : {false, true, false}) {
            const auto process = program.start(command(50'000, "cut.db"));
            QTRY_VERIFY_WITH_TIMEOUT(runsIn(program, "cut.db") > stored, 60'000);
            gently ? askToEnd(*process) : process->kill();
            QVERIFY(process->waitForFinished());
            QCOMPARE(process->exitStatus(), gently ? QProcess::NormalExit : QProcess::CrashExit);
            stored = runsIn(program, "cut.db");
        }
        // Runs start in the order of their seeds, so these cover all that were stored and the two that were cut short.
        const qsizetype seeds = stored + 3;
        const Exit resumed = program.run(command(seeds, "cut.db"));
        QCOMPARE(resumed.at("runs.resumed").toInt(), stored);
        VERIFY_CONTAINS(resumed.errors, QString("Resuming after %1 of").arg(stored));
        QCOMPARE(runsIn(program, "cut.db"), seeds + 1);
        QCOMPARE(resumed.at("scenarios.jobs.algorithms.ga.n").toInt(), seeds);
        QCOMPARE(resumed.at("scenarios"), program.run(command(seeds, "whole.db")).at("scenarios"));
    }

    void mergesShardsToTheSameStatistics()
    {
        const Program program;
        writeJobs(program);
        const Exit whole = program.run("compare jobs.txt --algorithms mct,ga,random --seeds 5 --evaluations 200 --set "
                                       "population=10 --sweep vms=2,4 --limit 30 --save e.experiment --json");
        QCOMPARE(whole.at("friedman.ranks.random").toDouble(), 3.0);
        VERIFY_CONTAINS(whole.errors, "Too few runs");
        QCOMPARE(program.run("compare e.experiment --shard 2/2 --db 2.db").status, 0);
        QCOMPARE(program.run("compare e.experiment --shard 1/2 --db 1.db").status, 0);
        QCOMPARE(program.run("merge all.db 2.db 1.db 2.db --json").at("added").toInt(), 22);
        const Exit merged = program.run("stats all.db --latex t.tex --json");
        for (const char* part : {"scenarios", "friedman", "wilcoxon", "outcome"})
            QCOMPARE(merged.at(part), whole.at(part));
        VERIFY_CONTAINS(contentOf(program.path("t.tex")), "\\textbf{");
        QCOMPARE(program.run("show 9 --db all.db --json").at("finished").toInt(), 30);
    }

    void refusesBadRequests()
    {
        const Program program;
        writeJobs(program);
        for (const auto& [line, message] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"compare jobs.txt --algorithms mct --db d --shard 0/2", "I from 1 to N"},
                 {"compare jobs.txt --algorithms mct --db d --shard 3/2", "I from 1 to N"},
                 {"compare jobs.txt --algorithms mct --shard 1/2", "needs --db"},
                 {"compare jobs.txt --algorithms mct,gaa", "heft"},
                 {"compare jobs.txt --algorithms ga --set size=3", "ga.population"},
                 {"compare jobs.txt --algorithms ga --sweep ga.size=3", "ga.population"},
                 {"compare jobs.txt --algorithms ga --seeds 0", "--seeds"},
                 {"compare jobs.txt", "--algorithms"},
                 {"compare gone.swf --algorithms mct --db d", "gone.swf"},
                 {"merge d gone.db", "gone.db"}}) {
            const Exit exit = program.run(line);
            QCOMPARE(exit.status, 2);
            VERIFY_CONTAINS(exit.errors, message);
        }
        QVERIFY(!QFile::exists(program.path("d")));
    }

    void runsEveryStudy_data()
    {
        QTest::addColumn<QString>("study");
        for (const QFileInfo& file : QDir(CLOUDLOOM_SOURCE_DIR "/resources/experiments").entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.baseName())) << file.baseName().section('-', 1);
    }

    void runsEveryStudy()
    {
        QFETCH(const QString, study);
        const Exit exit = Program().run({"compare", study, "--seeds", "1", "--evaluations", "100", "--json"});
        QVERIFY2(exit.status == 0, qPrintable(exit.errors));
        QCOMPARE(exit.at("runs.failed").toInt(-1), 0);
        // That one has a single day, and so nothing to rank over.
        QCOMPARE(exit.at("friedman.scenarios").toInt() >= 2, study != "consolidation-study");
    }

    void oneCommandGivesTheFigureOfSuccessAndCost()
    {
        const Program program;
        // Given time, the task takes one period of the cheapest type.
        program.write("g.cloudloom",
                      R"({"format": "cloudloom-scenario", "version": 1, "tasks": [{"id": "t", "length": 5000}]})");
        const Exit made = program.run(
            "compare deadline-study g.cloudloom --algorithms ic-pcp,heft --sweep deadline-factor=0.5,50 --report out");
        QVERIFY2(made.status == 0, qPrintable(made.errors));
        QVERIFY(contentOf(program.path("out/figures/success-cost-panels.pdf")).startsWith("%PDF"));
        const QString data = contentOf(program.path("out/figures/success-cost-panels.csv"));
        for (const char* row : {"Success rate (%)\",ic-pcp,0.5,0,", "Success rate (%)\",heft,50,100,",
                                "(b) g, Normalised cost\",ic-pcp,50,1,"})
            VERIFY_CONTAINS(data, row);
        // A flag replaces the study's sweep.
        QCOMPARE(program.run("compare deadline-study --algorithms ic-pcp --deadline-factor 3 --json").at("runs.total"),
                 4);
    }

    void writesAReportThatRepeatsItself()
    {
        const Program program;
        writeJobs(program);
        program.write("p.cloudloom", R"({"format": "cloudloom-scenario", "version": 1,
            "vms": [{"id": "a", "pricePerHour": 1}, {"id": "b", "mips": 3000, "pricePerHour": 5}]})");
        const Exit first = program.run("compare jobs.txt --platform p.cloudloom --algorithms ga,mct --seeds 3 "
                                       "--evaluations 200 --sweep tasks=20,40 --db r.db --json");
        // Box plots, bars, convergence and cost, for each of two scenarios and as panels. Then the bars of all
        // scenarios, the sweep, the ranks and the profile.
        QCOMPARE(program.run("report r.db -o out --json").at("figures").toInt(), 16);
        QVERIFY(
            contentOf(program.path("out/figures/value-critical-difference-1-all-scenarios.pdf")).startsWith("%PDF"));
        VERIFY_CONTAINS(contentOf(program.path("out/tables/value-means.tex")), "\\toprule");
        VERIFY_CONTAINS(contentOf(program.path("out/outcome.md")), "has the best mean");
        QVERIFY(QFile::remove(program.path("jobs.txt")));
        QCOMPARE(program.run("compare out/repeat.experiment --json").at("scenarios"), first.at("scenarios"));
        QCOMPARE(program.run("stats out/runs.csv --json").at("scenarios"), first.at("scenarios"));

        QCOMPARE(program.run("export 1 --db r.db --chart sweep -o sweep.csv").status, 0);
        const QList<QByteArray> row = contentOf(program.path("sweep.csv")).split('\n').value(2).split(',');
        QCOMPARE(row.mid(0, 2).join(' '), "ga 40");
        QCOMPARE(row[2].toDouble(), first.at("scenarios.1.algorithms.ga.mean").toDouble());
        VERIFY_CONTAINS(program.run("export 1 --db r.db --chart box --panel 3 -o b.svg").errors,
                        "2 \"jobs (tasks=40)\"");
    }

    void reportsTheExperimentThatWasSubmittedLast()
    {
        SKIP_ON_WINDOWS("Slurm's scripts need a POSIX shell");
        const Program program;
        writeJobs(program);
        for (const auto& [algorithm, shards] : {std::pair("random", 1), std::pair("ga", 2), std::pair("random", 1)}) {
            const QString line = "slurm jobs.txt --seeds 2 --evaluations 200 -o j --algorithms %1 --shards %2";
            QCOMPARE(program.run(line.arg(algorithm).arg(shards).split(' ')).status, 0);
            QProcess jobs;
            jobs.setWorkingDirectory(program.path("j"));
            jobs.start("sh", {"-ec", QString("mkdir -p shards; : > shards/9.sqlite; for i in $(seq %1); do "
                                             "SLURM_ARRAY_TASK_ID=$i ./array.sbatch; done; ./merge.sbatch")
                                         .arg(shards)});
            QVERIFY(jobs.waitForFinished(120'000));
            QVERIFY2(jobs.exitCode() == 0, jobs.readAllStandardError().constData());
            VERIFY_CONTAINS(contentOf(program.path("j/report/outcome.md")), QString("Only %1 has").arg(algorithm));
        }
    }

    void writesSlurmScriptsThatKeepAPathAsText()
    {
        SKIP_ON_WINDOWS("Slurm's scripts need a POSIX shell");
        const Program program;
        writeJobs(program);
        const QString odd = program.path("it's $HOME");
        QVERIFY(QFile::link(QCoreApplication::applicationDirPath() + "/cloudloom", odd));
        QCOMPARE(program
                     .run(QString("slurm jobs.txt --algorithms random --seeds 6 --shards 3 -o j --program").split(' ')
                          << odd)
                     .status,
                 0);
        VERIFY_CONTAINS(contentOf(program.path("j/array.sbatch")), "#SBATCH --array=1-3\n");
        QProcess shard;
        shard.setWorkingDirectory(program.path("j"));
        shard.start("sh", {"-c", "mkdir shards && SLURM_ARRAY_TASK_ID=2 ./array.sbatch"});
        QVERIFY(shard.waitForFinished());
        QCOMPARE(runsIn(program, "j/shards/2.sqlite"), 2);
    }
};

CLOUDLOOM_TEST(ExperimentsTest)
#include "experiments_test.moc"
