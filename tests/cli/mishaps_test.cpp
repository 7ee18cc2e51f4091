#include "cli/program.h"
#include "model/store/store.h"
#include "support/helpers.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// What the program says and keeps when its surroundings fail. Each test starts with one run in runs.db.
class MishapsTest : public QObject {
    Q_OBJECT

    static constexpr const char* kRun = "run jobs.txt --algorithm mct --db runs.db --json";

    Exit run(const char* line, const Confinement& confinement = {}) { return m_program->run(line, confinement); }
    QString database() const { return m_program->path("runs.db"); }
    qsizetype runsIn(const QString& name)
    {
        return m_program->run({"runs", "--db", name, "--json"}).at("").toArray().size();
    }

    void verifyFirstRunIsWhole(const Confinement& confinement = {})
    {
        QCOMPARE(run("show 1 --db runs.db --tasks --json", confinement).at("tasks"), m_firstTasks);
    }

    static void verifyEnds(const Exit& exit, int status, const char* message)
    {
        VERIFY_CONTAINS(exit.errors, message);
        QCOMPARE(exit.status, status);
    }

    void verifyEveryCommandRefuses(const char* message)
    {
        const QByteArray before = contentOf(database());
        for (const char* line : {kRun, "runs --db runs.db", "show 1 --db runs.db", "stats runs.db",
                                 "merge new.db runs.db", "compare jobs.txt --algorithms mct --db runs.db"})
            verifyEnds(run(line), 2, message);
        QCOMPARE(contentOf(database()), before);
    }

    /// The run was printed, and is whole in the database that the message names.
    void verifyRescued(const Exit& exit)
    {
        verifyEnds(exit, 1, "The run was not stored");
        const QString rescue = QRegularExpression("kept in (.*) instead").match(exit.errors).captured(1);
        QCOMPARE(m_program->run({"merge", "other.db", rescue, "--json"}).at("added"), 1);
        QVERIFY(exit.at("value").toDouble() > 0);
        QCOMPARE(run("rerun 1 --db other.db --json").at("value"), exit.at("value"));
    }

    std::optional<Program> m_program;
    QJsonValue m_firstTasks;

private slots:
    void init()
    {
        QByteArray lengths;
        for (int task = 1; task <= 200; ++task)
            lengths += QByteArray::number(1000 + task * 7919 % 5000) + '\n';
        m_program.emplace().write("jobs.txt", lengths);
        m_firstTasks = run("run jobs.txt --algorithm fifo --db runs.db --tasks --json").at("tasks");
        QCOMPARE(m_firstTasks.toArray().size(), 200);
    }

    void aKilledRunLeavesTheDatabaseAsItWas()
    {
        const auto process =
            m_program->start(QString("run jobs.txt --algorithm ga --evaluations 900000000000 --db runs.db").split(' '));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(database() + "-shm"), 60'000);
        process->kill();
        QCOMPARE(Program::finish(*process).status, -1);
        verifyFirstRunIsWhole();
        QCOMPARE(run(kRun).at("id"), 2);
    }

    void aFullDiskLeavesAFileAsItWas()
    {
        m_program->write("s.cloudloom", "old");
        verifyEnds(run("convert jobs.txt -o s.cloudloom", {.fileBytes = 1000}), 1, "s.cloudloom cannot be written");
        QCOMPARE(contentOf(m_program->path("s.cloudloom")), "old");
    }

    void aFullDiskIsToldBeforeARunAndCanBeRead()
    {
        const Exit exit = run(kRun, {.fileBytes = 0});
        verifyEnds(exit, 1, "is full");
        QCOMPARE(exit.output, "");
        verifyFirstRunIsWhole({.fileBytes = 0});
    }

    void aRunThatFillsTheDiskIsKeptElsewhere()
    {
        // While it is open here, its log stays longer than the child may write. A new database has room.
        Store store(database().toStdString());
        while (QFileInfo(database() + "-wal").size() < 400'000)
            store.add(store.load(1));
        const Exit exit = run(kRun, {.fileBytes = 300'000});
        VERIFY_CONTAINS(exit.errors, "is full");
        verifyRescued(exit);
        verifyFirstRunIsWhole();
    }

    void aRunThatNoPlaceTakesIsStillPrinted()
    {
        const Exit exit = run(kRun, {.fileBytes = 33'000});
        verifyEnds(exit, 1, "all that is left");
        QCOMPARE(exit.at("finished"), 200);
        QCOMPARE(runsIn("runs.db"), 1);
    }

    void anExperimentThatFillsTheDiskGoesOnElsewhere()
    {
        verifyEnds(run("compare jobs.txt --algorithms random --seeds 20 --db runs.db", {.fileBytes = 400'000}), 1,
                   "is full or failing. The runs so far are stored");
        const qsizetype stored = runsIn("runs.db") - 1;
        QVERIFY(stored > 0 && stored < 20);
        QCOMPARE(run("merge other.db runs.db").status, 0);
        const Exit resumed = run("compare jobs.txt --algorithms random --seeds 20 --db other.db --json");
        QCOMPARE(resumed.at("runs.resumed").toInt(), stored);
        QCOMPARE(resumed.at("runs.done"), 20);
    }

    void whatIsReadOnlyIsReadAndNotChanged_data()
    {
        QTest::addColumn<QStringList>("locked");
        QTest::newRow("folder") << QStringList{"."};
        QTest::newRow("files") << QStringList{"runs.db", "s.cloudloom"};
    }

    void whatIsReadOnlyIsReadAndNotChanged()
    {
        QFETCH(const QStringList, locked);
        m_program->write("s.cloudloom", "old");
        const QByteArray before = contentOf(database());
        const auto allow = [&](QFile::Permissions more) {
            for (const QString& name : locked)
                QFile::setPermissions(m_program->path(name), QFile::ReadOwner | QFile::ExeOwner | more);
        };
        allow({});
        const auto unlock = qScopeGuard([&] { allow(QFile::WriteOwner); });
        const Confinement user{.unprivileged = true};

        verifyEnds(run("convert jobs.txt -o s.cloudloom", user), 2, "s.cloudloom cannot be written");
        verifyEnds(run(kRun, user), 2, "read-only");
        verifyEnds(run("compare jobs.txt --algorithms mct --db runs.db", user), 2, "read-only");
        verifyFirstRunIsWhole(user);
        const QTemporaryDir elsewhere;
        QCOMPARE(m_program->run({"merge", elsewhere.filePath("copy.db"), "runs.db", "--json"}, user).at("added"), 1);
        QCOMPARE(contentOf(database()), before);
        QCOMPARE(QDir(m_program->path(".")).entryList(QDir::Files),
                 QStringList({"jobs.txt", "runs.db", "s.cloudloom"}));
    }

    void aDatabaseThatIsCutShortIsRefusedAndLeftAlone()
    {
        QVERIFY(QFile::resize(database(), 10'000));
        verifyEveryCommandRefuses("runs.db is not a database of runs, or is damaged");
    }

    void aRunThatMeetsDamageIsKeptElsewhere()
    {
        damageTable(database(), "metrics");
        const Exit exit = run(kRun);
        VERIFY_CONTAINS(exit.errors, "damaged");
        verifyRescued(exit);
    }

    void aNewerDatabaseIsRefusedAndLeftAlone()
    {
        runSql(database(), "PRAGMA user_version = 999");
        verifyEveryCommandRefuses("runs.db is a database of version 999");
    }

    void programsThatShareADatabaseStoreEachRunOnce()
    {
        std::vector<std::unique_ptr<QProcess>> processes;
        for (int twin = 0; twin < 2; ++twin) {
            for (const QString line : {"run jobs.txt --algorithm mct --db new.db",
                                       "compare jobs.txt --algorithms random --seeds 25 --db new.db"})
                processes.push_back(m_program->start(line.split(' ')));
        }
        for (const auto& process : processes) {
            const Exit exit = Program::finish(*process);
            QVERIFY2(exit.status == 0, qPrintable(exit.errors));
        }
        QCOMPARE(runsIn("new.db"), 27);
        QCOMPARE(runSql(m_program->path("new.db"), "PRAGMA integrity_check"), "ok");
    }
};

CLOUDLOOM_TEST(MishapsTest)
#include "mishaps_test.moc"
