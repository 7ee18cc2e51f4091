#include "cli/program.h"
#include "support/helpers.h"

namespace cloudloom::test {

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void generatorsBuildOnEachOtherAndExport()
    {
        const Program program;
        QCOMPARE(program.run("generate --json").at("fft.parameters.points.default"), 4);
        QCOMPARE(program.run("generate platform --set vms=3 -o p.cloudloom").status, 0);
        const Exit made = program.run("generate gauss --base p.cloudloom --seed 4 -o g.cloudloom --json");
        QCOMPARE(made.at("vms"), 3);
        QCOMPARE(made.at("tasks"), 14);
        QCOMPARE(program.run("convert g.cloudloom -o g.csv").status, 0);
        QCOMPARE(program.run("run g.csv --platform p.cloudloom --algorithm heft --json").at("value"),
                 program.run("run g.cloudloom --algorithm heft --json").at("value"));
        VERIFY_CONTAINS(program.run("convert g.cloudloom -o g.swf").errors, "Edges left out");
    }

    void aStreamIsMadeOfSeveralFiles()
    {
        const Program program;
        QCOMPARE(program.run("generate gauss -o g.cloudloom").status, 0);
        program.write("d.dot", "digraph { a [size=1000]; b [size=1000]; a -> b }");
        const Exit made =
            program.run("generate stream g.cloudloom d.dot --set count=3 --set order=turns -o s.cloudloom --json");
        QCOMPARE(made.at("tasks"), 14 + 2 + 14);
        QVERIFY(program.run("run s.cloudloom --algorithm fifo --json").at("metrics.meanWorkflowResponse").toDouble() >
                0);
        VERIFY_CONTAINS(program.run("generate stream none.xml -o s.cloudloom").errors, "none.xml");
    }

    void wrongNamesListTheRightOnes()
    {
        const Program program;
        const Exit unknown = program.run("generate tree -o t.cloudloom");
        QCOMPARE(unknown.status, 2);
        VERIFY_CONTAINS(unknown.errors, "fork-join");
        VERIFY_CONTAINS(program.run("generate fft --set size=3 -o t.cloudloom").errors, "points");
    }
};

CLOUDLOOM_TEST(GenerateTest)

} // namespace cloudloom::test

#include "generate_test.moc"
