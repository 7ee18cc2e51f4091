#include "cli/program.h"
#include "support/helpers.h"

using namespace cloudloom::test;

class CommandsTest : public QObject {
    Q_OBJECT

    /// Three jobs of 10, 20 and 30 s.
    static QByteArray trace()
    {
        return "; MaxProcs: 2\n1 0 0 10 1 -1 -1 1 99 -1 1 1 1 -1 1 -1 -1 -1\n2 0 0 20 1 -1 -1 1 99 -1 1 1 1 -1 1 -1 -1 "
               "-1\n"
               "3 0 0 30 1 -1 -1 1 99 -1 1 1 1 -1 1 -1 -1 -1\n";
    }

private slots:
    void aStoredRunOpensAndRepeatsWithoutItsInput()
    {
        const Program program;
        program.write("t.swf", trace());
        const Exit first = program.run("run t.swf --algorithm fifo --db runs.db --tasks --json");
        const Exit second =
            program.run("run t.swf --algorithm ga --platform five-vms --seed 9 --evaluations 300 --db runs.db --json");
        QCOMPARE(first.at("value"), 40);
        QVERIFY(QFile::remove(program.path("t.swf")));

        const Exit list = program.run("runs --db runs.db --json");
        QCOMPARE(list.at("").toArray().size(), 2);
        QCOMPARE(list.at("2.algorithm"), "ga");
        QCOMPARE(list.at("2.status"), "finished");
        QCOMPARE(program.run("show 1 --db runs.db --tasks --json").at("tasks"), first.at("tasks"));
        const Exit again = program.run("rerun 2 --db runs.db --json");
        QCOMPARE(again.at("metrics"), second.at("metrics"));
        QCOMPARE(again.at("evaluations"), 300);
        VERIFY_CONTAINS(program.run("runs --db runs.db").output, "fifo");
        QCOMPARE(program.run("show 3 --db runs.db").status, 2);
    }

    void aConvertedFileGivesTheSameResult()
    {
        const Program program;
        program.write("t.swf", trace());
        QCOMPARE(program.run("convert t.swf --limit 2 --reference-mips 500 -o t.cloudloom").status, 0);
        QCOMPARE(program.run("inspect t.cloudloom --json").at("work"), 15000);
        QCOMPARE(program.run("run t.cloudloom --algorithm fifo --json").at("value"), 20);
    }

    void listsTheAlgorithmsWithTheirParameters()
    {
        const Exit exit = Program().run("algorithms --json");
        QCOMPARE(exit.at("heft.id"), "heft");
        QVERIFY(exit.at("ga.name").isString());
        QVERIFY(!exit.at("ga.parameters").toArray().isEmpty());
    }

    void wrongUsageNamesTheCause_data()
    {
        QTest::addColumn<QString>("named");
        QTest::newRow("run t.swf") << "--algorithm";
        QTest::newRow("run t.swf --algorithm haft") << "heft";
        QTest::newRow("run t.swf --algorithm ga --set populace=3") << "population";
        QTest::newRow("run t.swf --algorithm ga --evaluations -5") << "--evaluations";
        QTest::newRow("run t.swf --algorithm ga --objective speed") << "mean-response";
        QTest::newRow("run missing.swf --algorithm fifo") << "missing.swf";
        QTest::newRow("runs --db missing.db") << "missing.db";
        QTest::newRow("ran t.swf") << "rerun";
    }

    void wrongUsageNamesTheCause()
    {
        QFETCH(const QString, named);
        const Program program;
        program.write("t.swf", trace());
        const Exit exit = program.run(QTest::currentDataTag());
        QCOMPARE(exit.status, 2);
        QCOMPARE(exit.output, "");
        VERIFY_CONTAINS(exit.errors, named);
    }

    void withoutADisplayItSaysSo()
    {
        SKIP_ON_WINDOWS("Windows always has a display");
        const Exit exit = Program().run(QStringList());
        QCOMPARE(exit.status, 1);
        VERIFY_CONTAINS(exit.errors, "no display");
    }
};

CLOUDLOOM_TEST(CommandsTest)
#include "commands_test.moc"
