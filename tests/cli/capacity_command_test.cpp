#include "cli/program.h"
#include "support/helpers.h"

using namespace cloudloom::test;

class CapacityCommandTest : public QObject {
    Q_OBJECT

private slots:
    void storesShowsAndRepeatsASimulation()
    {
        const Program program;
        program.write("jobs.csv", "id,length\na,1000\nb,2000\n");
        const Exit made = program.run("capacity --service-rate 1 --class 0.6,3,0.8 3,5,0.95 --price 2 --simulate "
                                      "--trace jobs.csv --requests 20000 --db runs.db --json");
        QCOMPARE(made.at("sharedCost").toDouble(), 10.0);
        QCOMPARE(made.at("simulation.fcfs.servers").toInt(), 4);
        QFile::remove(program.path("jobs.csv"));
        for (const char* line : {"show 1 --db runs.db --json --tasks", "rerun 1 --db runs.db --json"})
            QCOMPARE(program.run(line).at("simulation"), made.at("simulation"));
        QCOMPARE(program.run("runs --db runs.db --json").at("1.value").toInt(), 5);
        VERIFY_CONTAINS(program.run("show 1 --db runs.db").output, "Head-of-line");
        VERIFY_CONTAINS(program.run("export 1 --db runs.db -o a.svg").errors, "capacity plan");
    }

    void savesAPlanAndBeginsWithIt()
    {
        const Program program;
        QCOMPARE(
            program.run("capacity --service-rate 1 --class 0.5,3,0.95 --class 10,5,0.8 --angle 0,20,45 -o p.cloudloom")
                .status,
            0);
        QCOMPARE(program.run("capacity --plan p.cloudloom --json").at("heuristic").toString(), "dedicated");
        const Exit alone = program.run("capacity --plan p.cloudloom --class 10,5,0.8 --json");
        QCOMPARE(alone.at("shared").toInt(), 11);
        QVERIFY(alone.at("heuristic").isNull() && alone.at("slaDifference").isNull());
    }

    void namesBadInput_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("--service-rate 0 --class 1,3,0.9") << "--service-rate";
        QTest::newRow("--service-rate 1 --class 0,3,0.9") << "rate";
        QTest::newRow("--service-rate 1 --class -1,3,0.9") << "rate";
        QTest::newRow("--service-rate 1 --class 1e12,3,0.9") << "limit";
        QTest::newRow("--service-rate 1 --class 0,5,3,0,9") << "decimal points";
        QTest::newRow("--service-rate 1 --class 1,3,95") << ", y";
        QTest::newRow("--service-rate 1") << "--class";
    }
    void namesBadInput()
    {
        QFETCH(QString, cause);
        const Exit refused = Program().run(("capacity " + QString(QTest::currentDataTag())).split(' '));
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, cause);
    }
};

CLOUDLOOM_TEST(CapacityCommandTest)
#include "capacity_command_test.moc"
