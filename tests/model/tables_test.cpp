#include "model/formats/exports.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

namespace cloudloom::test {

class TablesTest : public QObject {
    Q_OBJECT

    static void addRow(const char* name, const QByteArray& text) { QTest::newRow(name) << text; }

private slots:
    void readsTheSameTwoTasks_data()
    {
        QTest::addColumn<QByteArray>("text");
        addRow("clean", "id,length,parents\nload,1500.5,\nfit,2000,load\n");
        addRow("european", "\xef\xbb\xbfID;Length;Parents\r\nload;1500,5;\r\nfit;2000;load\r\n;;\r\n");
        addRow("title", "Lab 3 tasks,,\n,,\n id , length , parents\nload,1500.5,\nfit,2000,load");
        addRow("tabs, old Mac", "parents\tTask ID\tLength (MI)\r\tload\t1500.5\rload\tfit\t2000\r");
        addRow("quoted, grouped", "\"id\",\"length\",\"parents\"\nload,\"1,500.5\"\nfit,\"2,000\",load\n");
        addRow("grouped by points", "sep=;\nid;length;parents\nload;1.500,5;\nfit;2.000;load\n");
        addRow("grouped by spaces", "id;length;parents\nload;1 500,5;\nfit;2\u00a0000;load\n");
        addRow("comment, header again", "id,length,parents\n# inputs\nload,1500.5,\nid,length,parents\nfit,2e3,load\n");
        addRow("total", "id,length,parents\nload,1500.5,\nfit,2000,load load\nTotal,3500.5,\n");
        addRow("index column", ",id,length,parents\n0,load,1500.5,\n1,fit,2000,load\n");
    }

    void readsTheSameTwoTasks()
    {
        QFETCH(QByteArray, text);
        const Import imported = importText(text.toStdString());
        QVERIFY(imported.format == "table");
        QVERIFY((imported.scenario.tasks ==
                 std::vector<Task>{{.id = "load", .length = 1500.5}, {.id = "fit", .length = 2000}}));
        QVERIFY((imported.scenario.edges == std::vector<Edge>{{"load", "fit"}}));
        QCOMPARE(imported.scenario.vms.size(), 5U);
    }

    void splitsParentsWithoutBreakingIds()
    {
        const Scenario scenario =
            importText("id,length,parents\na,1\nb,1\nc d,1\nx,1,a b\ny,1,\"c d, a;b\"\n").scenario;
        QVERIFY((scenario.edges == std::vector<Edge>{{"a", "x"}, {"b", "x"}, {"c d", "y"}, {"a", "y"}, {"b", "y"}}));
    }

    void namesTheColumnsPassedOver()
    {
        VERIFY_CONTAINS(importText("id,length,deadlin\na,1,5\n").warnings.at(0).c_str(), "\"deadlin\"");
    }

    void readsAColumnOfLengths()
    {
        for (const char* text :
             {"100\n250.5\n", "GoCJ jobs\r\n\r\n100\r\n250,5\r\n", "Length\n100\n250,5", "100;;\n250,5;;\n"}) {
            QVERIFY2((importText(text).scenario.tasks ==
                      std::vector<Task>{{.id = "t1", .length = 100}, {.id = "t2", .length = 250.5}}),
                     text);
        }
    }

    void readsTheSameMatrix_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("machines");
        QTest::newRow("Braun") << QByteArray("2 3 0\n14\n16.5\n9\n13\n19\n18\n") << 0;
        QTest::newRow("no header") << QByteArray("14\n16.5\n9\n13\n19\n18\n") << 3;
        QTest::newRow("header and count") << QByteArray("2 3\n14\n16.5\n9\n13\n19\n18\n") << 3;
        QTest::newRow("grid") << QByteArray("Run times\r\n2 3 0\r\n14 16.5 9\r\n\r\n13 19 18") << 0;
        QTest::newRow("CSV") << QByteArray("2,3,\n14,16.5,9\n13,19,18\n") << 0;
        QTest::newRow("CSV, no header") << QByteArray("14,16.5,9\n13,19,18\n") << 3;
        QTest::newRow("quoted") << QByteArray("2,3,\n14,\"16,5\",9\n13,19,18\n") << 0;
        QTest::newRow("European") << QByteArray("2;3;\n14;16,5;9\n13;19;18\n") << 0;
        QTest::newRow("decimal commas") << QByteArray("14,0\n16,5\n9,0\n13,0\n19,0\n18,0\n") << 3;
        QTest::newRow("wrong count") << QByteArray("512 3 0\n14\n16.5\n9\n13\n19\n18\n") << 0;
    }

    void readsTheSameMatrix()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, machines);
        const Import imported = importText(text.toStdString(), {.machines = machines});
        QCOMPARE(imported.scenario.vms.size(), 3U);
        QCOMPARE(imported.scenario.tasks.size(), 2U);
        QVERIFY((imported.scenario.tasks[0].details->runtimes == PerVm{{"m1", 14}, {"m2", 16.5}, {"m3", 9}}));
        QVERIFY((imported.scenario.tasks[1].details->runtimes == PerVm{{"m1", 13}, {"m2", 19}, {"m3", 18}}));
        QCOMPARE(imported.warnings.size(), text.startsWith("512") ? 1U : 0U);
    }

    void refusesWithThePlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* message, const char* text) { addRow(message, text); };
        row("line 3: length: \"n/a\" is not a number", "id,length\na,1\nb,n/a\n");
        row("line 2: length: \"#DIV/0!\"", "length\n#DIV/0!\n5\n");
        row("line 2: length: must be at least 0", "id,length\na,-1\n");
        row("line 2: cores: must be a whole number", "id,length,cores\na,1,1.5\n");
        row("line 2: length: \"1,500\" may be 1500 or 1.5", "id\tlength\na\t1,500\n");
        row("line 2: length: \"1.500\" may be 1.5 or 1500", "id;length\na;1.500\n");
        row("line 2: \"5\" stands past the last column", "id,length\na,1500,5\n");
        row("line 4: parents: there is no task \"z\"", "id,length,parents\n\"a\nb\",1\nc,1,z\n");
        row("line 3: another task has the id \"a\"", "id,length\na,1\na,2\n");
        row("line 2: the row that starts with \"a\" has no length", "id,length\na,\n");
        row("line 2: a quotation mark opens a cell", "id,length\n\"a,1\nb,2\n");
        row("line 2: id: the text is not UTF-8", "id,length\ncaf\xe9,1\n");
        row("line 1: two columns give length", "id,length,Length\na,1,2\n");
        row("line 1: the column \"Arrival (ticks)\" must be in one of", "length,Arrival (ticks)\n1,2\n");
        row("line 1: a task table needs a column named length", "id,lenght,cores\na,1,2\n");
        row("line 1: the commas may be decimal commas", "1,1500\n2,2000\n");
        row("line 1: the numbers have no header", "1 1500\n2 2000\n3 2500\n4 100\n");
        row("line 4: the last task has 1 of its 2 run times", "2 2\n1\n2\n3\n");
        row("line 3: the row has 1 run time, and", "3 2\n1 2\n3\n4\n");
        row("line 3: run time: \"#N/A\" is not a number", "2 2\n1\n#N/A\n3\n4\n");
        row("line 1: 200000 machines are past the limit", "1 200000\n1\n");
    }

    void refusesWithThePlace()
    {
        QFETCH(QByteArray, text);
        VERIFY_CONTAINS(refusalOf([&] { importText(text.toStdString()); }), QTest::currentDataTag());
    }

    void refusesAnotherMachineCount()
    {
        VERIFY_CONTAINS(refusalOf([] { importText("1 2\n5\n6\n", {.machines = 3}); }), "states 2 machines");
        VERIFY_CONTAINS(refusalOf([] { importText("1.5 2 3 4\n5 6 7 8\n", {.machines = 2}); }), "each row has 4");
    }

    void csvGivesBackTasksAndEdges()
    {
        forSeeds(40, [](Random& random) {
            Scenario scenario = randomScenario(random);
            Scenario back = importText(exporterFor("tasks.CSV").write(scenario).text).scenario;
            QVERIFY(back.tasks == scenario.tasks);
            QVERIFY(std::ranges::is_permutation(back.edges, scenario.edges));
        });
    }

    void exportsKeepTextAsText()
    {
        const Scenario scenario{.tasks = {{.id = "=SUM(A1)", .length = 1}, {.id = "a\"; &b\\", .length = 2}},
                                .edges = {{"=SUM(A1)", "a\"; &b\\", 3}}};
        const std::string csv = exporterFor("a.csv").write(scenario).text;
        QCOMPARE(csv.c_str(), "id,length,parents,parentSizes\n'=SUM(A1),1,,\n\"a\"\"; &b\\\",2,'=SUM(A1),3\n");
        QVERIFY(importText(csv).scenario.tasks == scenario.tasks);
        const QString dot = exporterFor("a.dot").write(scenario).text.c_str();
        VERIFY_CONTAINS(dot, "\"=SUM(A1)\" -> \"a\\\"; &amp;b\\\\\" [label=\"3 MB\"];");
    }

    void swfGivesBackTheJobsInOrderOfArrival()
    {
        const Export exported = exporterFor("a.swf").write(scenarioOf(
            "'vms': [{'id': 'v', 'count': 2, 'cores': 4}], 'edges': [{'from': 'early', 'to': 'late'}], 'tasks': ["
            "{'id': 'late', 'length': 2500, 'cores': 3, 'arrival': 7, 'estimate': 9}, {'id': 'early', 'count': 2, "
            "'length': 1000}]"));
        const Scenario back = importText(exported.text, {.dependencies = true}).scenario;
        QCOMPARE(back.vms.at(0).cores, 8);
        QVERIFY((back.tasks.at(2) == Task{.id = "3", .cores = 3, .length = 2500, .arrival = 7, .estimate = 9}));
        QVERIFY((back.edges == std::vector<Edge>{{"1", "3"}}));
        VERIFY_CONTAINS(exported.warnings.at(0).c_str(), "one preceding job: 1.");
    }
};

CLOUDLOOM_TEST(TablesTest)

} // namespace cloudloom::test

#include "tables_test.moc"
