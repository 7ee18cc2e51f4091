#include "model/import_checks.h"

namespace cloudloom::test {

class LogsTest : public QObject {
    Q_OBJECT

    static std::string swfLine(int number, int submit, int seconds, int status)
    {
        return QString("%1 %2 0 %3 4 -1 -1 4 -1 -1 %4 -1 -1 -1 -1 -1 -1 -1\n")
            .arg(number)
            .arg(submit)
            .arg(seconds)
            .arg(status)
            .toStdString();
    }

private slots:
    void thePartsOfAnSwfJobAreOneTask()
    {
        const std::string text =
            swfLine(1, 5, 10, 2) + swfLine(2, 6, 7, 1) + swfLine(3, 8, 1, 1) + swfLine(1, -1, 20, 3);
        QCOMPARE(jobsOf(importText(text)), "1:30x4@0 2:7x4@1 3:1x4@3");
        QCOMPARE(importText(text).scenario.tasks[0].estimate, 30.0);
        QCOMPARE(jobsOf(importText(text, {.limit = 1})), "1:30x4@0");
    }

    void anUnknownSubmitTimeIsNoOrigin()
    {
        const Import some = importText(swfLine(1, 500, 1, 1) + swfLine(2, -1, 2, 1));
        QCOMPARE(jobsOf(some), "1:1x4@0");
        QCOMPARE(some.skipped, 1);
        QCOMPARE(jobsOf(importText(swfLine(1, -1, 1, 1) + swfLine(2, -1, 2, 1))), "1:1x4@0 2:2x4@0");
    }

    void maxProcsComesBeforeMaxNodes()
    {
        QCOMPARE(importText("; MaxProcs: 32\n; MaxNodes: 8\n" + swfLine(1, 0, 1, 1)).scenario.vms[0].cores, 32);
        QCOMPARE(importText("; MaxNodes: 8\n; MaxProcs: -1\n" + swfLine(1, 0, 1, 1)).scenario.vms[0].cores, 8);
    }

    void sacctKeepsTheJobsThatRan()
    {
        const Import imported = importText(fuzzSeed("sacct/jobs.txt"));
        QCOMPARE(jobsOf(imported), "7:93600x4@0 8_1:300x2@600");
        QCOMPARE(imported.skipped, 2);
        QCOMPARE(imported.scenario.tasks[0].estimate, 172'800.0);
        QCOMPARE(imported.scenario.tasks[1].user.str(), "u2");
        QCOMPARE(imported.scenario.vms.at(0).cores, 6);
        VERIFY_CONTAINS(warningsOf(imported), "still running, and count with their time so far: 1.");
    }

    void sacctTakesRawFieldsAndAnyEnding()
    {
        const Import raw = importText(fuzzSeed("sacct/raw.csv"));
        QCOMPARE(jobsOf(raw), "1:60x2@0");
        QCOMPARE(raw.scenario.tasks[0].estimate, 300.0);
        QCOMPARE(jobsOf(importText("JobID|Start|End|NCPUS|\n1|2026-03-01T23:59:00|2026-03-02T00:01:00|2K|\n")),
                 "1:120x2048@0");
    }

    void sacctSaysWhatIsMissingOrWrong()
    {
        VERIFY_CONTAINS(importRefusal("JobID|JobName|AllocCPUS|State\n1|a|2|COMPLETED\n"), "sacct -P -o JobID");
        VERIFY_CONTAINS(importRefusal("JobID|Elapsed|NCPUS\n1|00:01:00|2\n2|soon|2\n"),
                        "line 3: \"Elapsed\": \"soon\"");
        VERIFY_CONTAINS(importRefusal("JobID|Elapsed|NCPUS\n1|00:01:00|2\n2|00:0"), "line 3: the row has 2 cells");
    }

    void batsimAddsUpSequencesOfDelays()
    {
        const Import imported = importText(fuzzSeed("batsim/delays.json"));
        QCOMPARE(jobsOf(imported), "1:40x4@0 w!2:20x2@5.5");
        VERIFY_CONTAINS(warningsOf(imported), "no delay (\"smpi\"): 1.");
        const std::string job = R"({"nb_res": 1, "jobs": [{"id": 1, "subtime": 0, "res": 1, "profile": "p"}], )";
        VERIFY_CONTAINS(importRefusal(job + R"("profiles": {}})"), "line 1: there is no profile \"p\"");
        VERIFY_CONTAINS(importRefusal(job + R"("profiles": {"p": {"type": "smpi"}}})"), "only delay profiles");
        VERIFY_CONTAINS(importRefusal(job + R"("profiles": {"p": {"type": "composed", "seq": ["p"]}}})"), "nesting");
    }

    void googleTasksRunFromTheirLastSchedule()
    {
        const QString text = QString::fromStdString(fuzzSeed("google/events.csv"));
        QStringList lines = text.split('\n');
        std::ranges::reverse(lines);
        for (const QString& saved : {text, lines.join('\n')}) {
            const Import imported = importText(saved.toStdString());
            QCOMPARE(jobsOf(imported), "1.0:28x1@0");
            QCOMPARE(imported.skipped, 1);
        }
    }
};

CLOUDLOOM_TEST(LogsTest)

} // namespace cloudloom::test

#include "logs_test.moc"
