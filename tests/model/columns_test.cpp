#include "model/formats/exports.h"
#include "model/formats/task_table.h"
#include "model/import_checks.h"

namespace cloudloom::test {

class ColumnsTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheSameJobs_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("choices");
        const auto row = [](const char* name, const char* text, const char* choices = "") {
            QTest::newRow(name) << QByteArray(text) << QByteArray(choices);
        };
        row("snake case", "job_id,submit_time,runtime_seconds,num_cores\na,0,90,2\nb,60,30,1\n");
        row("beside a column of methods", "job_id,submit,runtime,cores,policy\na,0,90,2,x\nb,60,30,1,y\n");
        row("units in brackets", "Task;Arrival Time (ms);Duration (min);PEs\na;0;1,5;2\nb;60000;0,5;1\n");
        row("a length in seconds", "name,arrival,Length (s),cpus\na,0,90,1.2\nb,60,30,0\n");
        row("durations", "id,submit,elapsed,ncores\na,0s,1m 30s,2\nb,PT1M,0 days 00:00:30,1\n");
        row("dates", "id,submit,runtime,cores\na,2026-02-28T23:59:30Z,90,2\nb,2026-03-01 01:00:30+01:00,30,1\n");
        row("a spreadsheet's days", "id,submit,runtime,cores\na,46095.5,90,2\nb,46095.500694444444,30,1\n",
            "arrival=submit:d");
        row("American dates", "id,submit,runtime,cores\na,1/12/2026 11:59:30 PM,90,2\nb,1/13/2026 12:00:30 AM,30,1\n");
        row("dates in words", "id,submit,runtime,cores\na,Sun Mar 1 08:00:00 2026,90,2\nb,01-Mar-26 08:01,30,1\n");
        row("Unix times", "id,submit,runtime,cores\na,1700000000,90,2\nb,1700000060,30,1\n");
        row("start and end", "id,start_time,end_time,cores\na,0,90,2\nx,70,0,1\nb,60,90,1\n");
        row("blanks", "# JobID SubmitTime RunTime NProcs\na  0 90 2\nx 5 -1 1\nb 60 30 1\n");
        row("Nextflow",
            "task_id\thash\tsubmit\tduration\trealtime\t%cpu\tcpus\na\t1/2\t1700000000000\t99999\t90000\t5\t2\n"
            "b\t3/4\t1700000060000\t99999\t30000\t7\t1\n");
        row("chosen", "was,wann,dauer,kerne\na,0,1:30,200\nb,1,0:30,100\n",
            "id=was,arrival=Wann:min,runtime=dauer:min,cores=kerne:%");
        row("chosen by number", "x,a,0,90,2\ny,b,60,90,1\n", "id=2,start=3,end=4,cores=5");
        row("chosen over a name", "id,arrival,length,t,cores\na,0,7,90,2\nb,60,7,30,1\n", "runtime=t");
        row("chosen order of dates", "id,at,runtime,cores\na,01/02/2026 23:59:30,90,2\nb,02/02/2026 0:00:30,30,1\n",
            "arrival=at:dmy");
    }

    void readsTheSameJobs()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, choices);
        const Import imported =
            importText(text.toStdString(),
                       {.columns = std::get<Names>(parseValue({.kind = FieldKind::Names}, choices.toStdString()))});
        QCOMPARE(jobsOf(imported), "a:90x2@0 b:30x1@60");
        QCOMPARE(check(imported.scenario).require()->rejectedCount(), 0);
    }

    void theGridWorkloadsArchiveNeedsNoHeader()
    {
        const std::string rest = QByteArray("\t-1").repeated(17).toStdString() + '\n';
        const Import imported = importText("# A log\n1\t1100000000\t5\t90\t2\t-1\t-1\t2\t100\t-1\t1\tU1" + rest +
                                           "2\t1100000060\t5\t30\t1\t-1\t-1\t1\t-1\t-1\t1\tU2" + rest);
        QCOMPARE(jobsOf(imported), "1:90x2@0 2:30x1@60");
        QCOMPARE(imported.scenario.tasks[1].user.str(), "U2");
    }

    void readsListsAsProgramsWriteThem()
    {
        for (const char* list : {"1 2", "\"[1, 2]\"", "\"['1', '2']\"", "1|2", "1.0;2.0"})
            QCOMPARE(edgesOf(importText(std::string("id,runtime,deps\n1,1,-\n2,1,[]\n3,1,") + list)), "1>3:0 2>3:0");
        QCOMPARE(edgesOf(importText("id,runtime,successors\na,1,b\nb,1,none\n")), "a>b:0");
    }

    void idsThatRepeatBelongToTheirWorkflows()
    {
        QCOMPARE(edgesOf(importText("WorkflowID,JobID,RunTime,Dependencies\n0,1,5,\n0,2,5,1\n1,1,5,\n1,2,5,1\n")),
                 "0/1>0/2:0 1/1>1/2:0");
    }

    void aSkippedRowTakesItsEdgesWithIt()
    {
        const Import imported = importText("id,duration,parents\na,NA,\nb,5,a\n");
        QCOMPARE(jobsOf(imported), "b:5x1@0");
        VERIFY_CONTAINS(warningsOf(imported), "other end was skipped: 1.");
    }

    void aSizeNeedsAUnitToBeTakenUnasked()
    {
        QCOMPARE(importText("runtime,memory\n1,0.5\n").scenario.tasks[0].details->ram, 0.0);
        QCOMPARE(importText("runtime,Memory (GB)\n1,0.5\n").scenario.tasks[0].details->ram, 500.0);
        QCOMPARE(importText("runtime,rss\n1,2.5 GB\n", {.columns = {"ram=rss"}}).scenario.tasks[0].details->ram,
                 2500.0);
    }

    void whatCanBeReadInTwoWaysIsRefused()
    {
        VERIFY_CONTAINS(importRefusal("submit,runtime\n01/02/2026,1\n01/03/2026,1\n"),
                        "line 2: arrival: \"01/02/2026\" may start");
        VERIFY_CONTAINS(importRefusal("submit,runtime\n46095.25,1\n"), "saved as days");
        VERIFY_CONTAINS(importRefusal("id,runtime\na,12:30\n"), "may be hours and minutes");
        VERIFY_CONTAINS(importRefusal("submit,runtime\n1700000000000,1\n"), "too late to be in seconds");
        VERIFY_CONTAINS(importRefusal("submit,runtime\n2026-02-30,1\n"), "no such day");
    }

    void aWrongChoiceIsNamed()
    {
        const std::string text = "was,dauer\na,1\n";
        VERIFY_CONTAINS(importRefusal(text, {.columns = {"runtime=zeit"}}),
                        "no column \"zeit\". The columns are: \"was\", \"dauer\"");
        VERIFY_CONTAINS(importRefusal(text, {.columns = {"speed=dauer"}}), "The fields are: id, runtime");
        VERIFY_CONTAINS(importRefusal(text, {.columns = {"runtime=dauer:MB"}}), "one of these units: s, ms");
    }

    void idsWithOuterSpacesSurviveCsv()
    {
        Scenario scenario;
        for (const char* id : {"a", " a", "a ", "\t=1+1", " 'x", "b; c", "[d]", "-", "\"e\""})
            scenario.tasks.push_back({.id = id, .length = 1, .user = Label(id)});
        for (std::size_t child = 0; child < scenario.tasks.size(); ++child) {
            for (std::size_t parent = child > 3 ? child - 3 : 0; parent < child; ++parent)
                scenario.edges.push_back({scenario.tasks[parent].id, scenario.tasks[child].id, 1});
        }
        const Scenario back = importText(exporterFor("a.csv").write(scenario).text).scenario;
        QVERIFY(back.tasks == scenario.tasks);
        QVERIFY(back.edges == scenario.edges);
    }

    void aPastedMatrixIsNoTaskTable()
    {
        QVERIFY(!hasTaskTableHeader("task\tcpu\tgpu\na\t1\t2\n"));
        QVERIFY(hasTaskTableHeader("job\tduration\na\t1\n"));
    }

    void aMatrixKeepsItsNames()
    {
        for (const char* text :
             {"task,p1,p2\nt7,14,16.5\nt8,13,19\n", "Run time\n\n;p1;p2;Mean\nt7;14;16,5;15\nt8;13;19;16\n",
              "p1 p2\nt7 14 16.5\nt8 13 19\n", "p1,task,p2\n14,t7,16.5\n13,t8,19\n", "vm,t7,t8\np1,14,13\np2,16.5,19\n",
              "job,p1 (ms),p2\nt7,14000,16.5\nt8,13000,19\nTotal,27000,35.5\n"}) {
            const Scenario scenario = importText(text).scenario;
            QCOMPARE(scenario.tasks.size(), 2U);
            QCOMPARE(scenario.tasks[0].id, "t7");
            QVERIFY2((scenario.tasks[0].details->runtimes == PerVm{{"p1", 14}, {"p2", 16.5}}), text);
        }
    }
};

CLOUDLOOM_TEST(ColumnsTest)

} // namespace cloudloom::test

#include "columns_test.moc"
