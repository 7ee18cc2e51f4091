#include "cli/program.h"
#include "support/helpers.h"

namespace cloudloom::test {

class LoadFlagsTest : public QObject {
    Q_OBJECT

private slots:
    void aLoadTableIsInspectedAndConverted()
    {
        const Program program;
        program.write("l.csv", "time,web,db\n0,1,0\n600,1,1\n");
        VERIFY_CONTAINS(program.run("inspect l.csv").errors, "--load-unit");
        const Exit made = program.run("convert l.csv --load-unit share --load-step 300 -o l.cloudloom --json");
        QCOMPARE(made.at("services"), 2);
        QCOMPARE(made.at("loadSteps"), 3);
        QCOMPARE(made.at("peakDemand"), 2000);
        VERIFY_CONTAINS(program.run("inspect l.cloudloom").output, "3, each of 300 s");
        VERIFY_CONTAINS(program.run("convert l.cloudloom -o tasks.csv").errors, "holds only tasks");
    }

    void signalsAreCopiedFromFiles()
    {
        const Program program;
        program.write("l.csv", "hour of day,web\n0,0%\n");
        program.write("c.csv", "time,g/kWh,price per MWh\n2022-01-01 00:00,100,50\n2022-01-01 01:00,400,200\n");
        const char* loads = "convert l.csv --column time=1 --load-step 3600 -o l.cloudloom";
        QCOMPARE(program.run(loads).status, 0);
        // One idle host of 86 W, for an hour.
        const Exit first =
            program.run("run l.cloudloom --algorithm static --carbon c.csv --power-price dc=c.csv --json");
        QVERIFY(close(first.at("metrics.carbon").toDouble(), 8.6));
        QVERIFY(close(first.at("metrics.energyCost").toDouble(), 0.0043));
        QCOMPARE(program.run("convert l.cloudloom --carbon c.csv --signal-start 1h -o c.cloudloom").status, 0);
        QVERIFY(close(program.run("run c.cloudloom --algorithm static --json").at("metrics.carbon").toDouble(), 34.4));
        VERIFY_CONTAINS(program.run("inspect l.cloudloom --carbon east=c.csv").errors, "no datacenter \"east\"");
        VERIFY_CONTAINS(program.run("inspect l.cloudloom --signal-start 1h").errors, "needs --carbon");
    }
};

CLOUDLOOM_TEST(LoadFlagsTest)

} // namespace cloudloom::test

#include "load_flags_test.moc"
