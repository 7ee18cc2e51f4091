#include "cli/program.h"
#include "model/store/database.h"
#include "model/store/store.h"
#include "support/helpers.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// Ctrl+C at each stage of a run. A script's output tells how far the run has come.
class InterruptsTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<QProcess> startScript(const Program& program, const QByteArray& script)
    {
        program.write("tasks.txt", "1000\n2000\n");
        program.write("mine.lua", script);
        return program.start(
            QString("run tasks.txt --algorithm lua --set script=mine.lua --db runs.db --json").split(' '));
    }

    static bool awaitError(QProcess& process, const char* text)
    {
        process.setReadChannel(QProcess::StandardError);
        while (!process.peek(process.bytesAvailable()).contains(text)) {
            if (!process.waitForReadyRead())
                return false;
        }
        return true;
    }

    static constexpr const char* kEndlessSearch = "evaluate({1, 1}) print('searching') while true do end";

private slots:
    void aSearchKeepsItsPlan()
    {
        const Program program;
        const auto process = startScript(program, kEndlessSearch);
        QVERIFY(awaitError(*process, "searching"));
        pressCtrlC(*process);
        QCOMPARE(Program::finish(*process).at("status"), "stopped");
        QVERIFY(Store(program.path("runs.db").toStdString()).load(1).answer());
    }

    void aStopThatWaitsForTheDatabaseSaysSo()
    {
        const Program program;
        const auto process = startScript(program, kEndlessSearch);
        QVERIFY(awaitError(*process, "searching"));
        Database(program.path("runs.db")).transaction([&] {
            pressCtrlC(*process);
            QVERIFY(awaitError(*process, "Press Ctrl+C again"));
            pressCtrlC(*process);
            QVERIFY(process->waitForFinished());
        });
        QVERIFY(Store(program.path("runs.db").toStdString()).list().empty());
    }

    void aRunThatIsBeingStoredIsPrintedAtOnce()
    {
        // The program plans only once it finds the file "go", and by then the database is locked for a minute.
        const Program program;
        program.write("tasks.txt", "1000\n2000\n");
        program.write("mine.py", "import json, os, sys, time\n"
                                 "print(json.dumps({'call': 'hello', 'args': [1, 'planner']}), flush=True)\n"
                                 "input()\n"
                                 "print('planning', file=sys.stderr, flush=True)\n"
                                 "while not os.path.exists('go'): time.sleep(0.01)\n"
                                 "print(json.dumps({'call': 'finish', 'args': [[0, 0]]}), flush=True)\n");
        const auto process = program.start(
            QString("run tasks.txt --algorithm external --set script=mine.py --db runs.db --json").split(' '));
        QVERIFY(awaitError(*process, "planning"));
        Database(program.path("runs.db")).transaction([&] {
            program.write("go", "");
            QTest::qWait(1000);
            QCOMPARE(process->state(), QProcess::Running);
            pressCtrlC(*process);
            const Exit exit = Program::finish(*process);
            QCOMPARE(exit.status, 1);
            QCOMPARE(exit.at("algorithm"), "external");
            VERIFY_CONTAINS(exit.errors, "Stopped while the run was being stored");
        });
        QVERIFY(Store(program.path("runs.db").toStdString()).list().empty());
    }
};

CLOUDLOOM_TEST(InterruptsTest)
#include "interrupts_test.moc"
