#include "cli/program.h"
#include "support/helpers.h"

namespace cloudloom::test {

class HomeworkCommandTest : public QObject {
    Q_OBJECT

    static void answerMakespan(const Program& program, const QString& file)
    {
        const QJsonValue makespan = program.run({"run", file, "--algorithm", "heft", "--json"}).at("value");
        program.write(file, contentOf(program.path(file))
                                .replace("HEFT's schedule?\"",
                                         "HEFT's schedule?\", \"answer\": " + QByteArray::number(makespan.toDouble())));
    }

private slots:
    void aClassIsSetAndMarked()
    {
        const Program program;
        program.write("class.csv", "Name;ID\nStudent 1;007\n=SUM(A1);=1+1\nSinh viên 3;../x\n");
        const Exit made = program.run("homework make heft --class class.csv -o heft --json");
        QCOMPARE(made.at("of"), 10);
        QCOMPARE(QDir(program.path("heft")).entryList(QDir::Files).size(), 3);
        answerMakespan(program, "heft/007.cloudloom");
        VERIFY_CONTAINS(program.run("homework make heft --class class.csv -o heft").errors, "someone's work");
        QVERIFY(QFile::remove(program.path(made.at("students.2.file").toString())));

        const Exit marked = program.run("homework mark heft --class class.csv heft -o marks.csv --json");
        QCOMPARE(marked.status, 0);
        QCOMPARE(marked.at("students.007.points"), 2);
        QCOMPARE(marked.at("students.=1+1.status"), "unanswered");
        QCOMPARE(marked.at("students.2.of"), 10);
        const QString csv = QString::fromUtf8(contentOf(program.path("marks.csv")));
        VERIFY_CONTAINS(csv, "\"007\",Student 1,2,10,0,0,0,2,0,marked,007.cloudloom,\n\"'=1+1\",'=SUM(A1),0,10");
        VERIFY_CONTAINS(csv, "\"../x\",Sinh viên 3,0,10,0,0,0,0,0,missing");
        VERIFY_CONTAINS(contentOf(program.path("marks-feedback/007.txt")), "Points: 2 of 10");
        QCOMPARE(program.run("homework mark heft --class class.csv heft -o class.csv").status, 2);
        QCOMPARE(program.run("homework mark heft --class class.csv heft -o heft/007.cloudloom").status, 2);
    }

    void aZipFromALearningPlatformIsMarked()
    {
        const Program program;
        program.write("class.csv", "id,name\ns1,Student 1\ns2,Student 2\ns3,Student 3\n");
        const QString returned = CLOUDLOOM_SOURCE_DIR "/tests/fixtures/homework/returned.zip";
        const Exit marked =
            program.run({"homework", "mark", "heft", "--class", "class.csv", returned, "-o", "m.csv", "--json"});
        QCOMPARE(marked.at("students.s1.points"), 2);
        QCOMPARE(marked.at("students.s1.notes"), QJsonArray());
        // In a zip of its own.
        QCOMPARE(marked.at("students.s2.status"), "unanswered");
        QCOMPARE(marked.at("students.s3.status"), "damaged");
        VERIFY_CONTAINS(marked.errors, "report.pdf");
    }

    void wrongRequestsAreExplained()
    {
        const Program program;
        program.write("class.csv", "id,name\ns1,Student 1\n");
        QCOMPARE(program.run("homework --json").at("heft.name"), "HEFT by hand");
        VERIFY_CONTAINS(program.run("homework make hef --class class.csv -o out").errors, "backfilling, heft");
        VERIFY_CONTAINS(program.run("homework mark heft --class class.csv -o m.csv").errors, "FILE FOLDER -o FILE");
        VERIFY_CONTAINS(program.run("homework mark heft --class class.csv none -o m.csv").errors, "none");
        VERIFY_CONTAINS(program.run("homework mark heft --class class.csv class.csv -o m.csv").errors,
                        "neither a folder");
    }
};

CLOUDLOOM_TEST(HomeworkCommandTest)

} // namespace cloudloom::test

#include "homework_command_test.moc"
