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
        const QByteArray before = contentOf(database());
        const auto process =
            m_program->start(QString("run jobs.txt --algorithm ga --evaluations 900000000000 --db runs.db").split(' '));
        // It tries a write before it starts.
        QTRY_VERIFY_WITH_TIMEOUT(contentOf(database()) != before, 60'000);
        process->kill();
        QCOMPARE(Program::finish(*process).status, -1);
        verifyFirstRunIsWhole();
        QCOMPARE(run(kRun).at("id"), 2);
    }

    void aFullDiskLeavesAFileAsItWas()
    {
        SKIP_WITHOUT_FILE_LIMIT();
        m_program->write("s.cloudloom", "old");
        verifyEnds(run("convert jobs.txt -o s.cloudloom", {.fileBytes = 1000}), 1, "s.cloudloom cannot be written");
        QCOMPARE(contentOf(m_program->path("s.cloudloom")), "old");
    }

    void aFullDiskIsToldBeforeARunAndCanBeRead()
    {
        SKIP_WITHOUT_FILE_LIMIT();
        const Exit exit = run(kRun, {.fileBytes = 0});
        verifyEnds(exit, 1, "is full");
        QCOMPARE(exit.output, "");
        verifyFirstRunIsWhole({.fileBytes = 0});
    }

    void aRunThatFillsTheDiskIsKeptElsewhere()
    {
        SKIP_WITHOUT_FILE_LIMIT();
        // It may not grow, while a new database has room.
        Store store(database().toStdString());
        while (QFileInfo(database()).size() < 200'000)
            store.add(store.load(1));
        m_program->write("jobs.txt", contentOf(m_program->path("jobs.txt")).repeated(5));
        const Exit exit = run(kRun, {.fileBytes = static_cast<Limit>(QFileInfo(database()).size())});
        VERIFY_CONTAINS(exit.errors, "is full");
        verifyRescued(exit);
        verifyFirstRunIsWhole();
    }

    void aRunThatNoPlaceTakesIsStillPrinted()
    {
        SKIP_WITHOUT_FILE_LIMIT();
        const Exit exit = run(kRun, {.fileBytes = 33'000});
        verifyEnds(exit, 1, "the only copy");
        QCOMPARE(exit.at("finished"), 200);
        QCOMPARE(runsIn("runs.db"), 1);
    }

    void anExperimentThatFillsTheDiskGoesOnElsewhere()
    {
        SKIP_WITHOUT_FILE_LIMIT();
        verifyEnds(run("compare jobs.txt --algorithms random --seeds 300 --db runs.db",
                       {.fileBytes = static_cast<Limit>(QFileInfo(database()).size() + 400'000)}),
                   1, "is full or failing. The runs so far are stored");
        const qsizetype stored = runsIn("runs.db") - 1;
        QVERIFY(stored > 0 && stored < 300);
        QCOMPARE(run("merge other.db runs.db").status, 0);
        const Exit resumed = run("compare jobs.txt --algorithms random --seeds 300 --db other.db --json");
        QCOMPARE(resumed.at("runs.resumed").toInt(), stored);
        QCOMPARE(resumed.at("runs.done"), 300);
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
        if (locked.contains(".")) {
            SKIP_ON_WINDOWS("A folder's permissions are a list of users there");
        }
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
        for (const qint64 size : {QFileInfo(database()).size() - 100, qint64{10'000}}) {
            QVERIFY(QFile::resize(database(), size));
            verifyEveryCommandRefuses("runs.db is not a database of runs, or is damaged");
        }
        // SQLite would take it for an empty file.
        QVERIFY(QFile::resize(database(), 1));
        verifyEnds(run(kRun), 2, "is damaged");
    }

    void anEmptyInputStaysEmpty()
    {
        m_program->write("empty.db", "");
        for (const char* line : {"merge runs.db empty.db", "runs --db empty.db", "show 1 --db empty.db"})
            verifyEnds(run(line), 2, "empty.db is empty");
        QCOMPARE(QFileInfo(m_program->path("empty.db")).size(), 0);
    }

    void noCommandReplacesItsInputOrADatabase()
    {
        m_program->write("raw.csv", "algorithm,value\na,1\nb,2\n");
        const auto contents = [&] {
            return contentOf(database()) + contentOf(m_program->path("raw.csv")) +
                   contentOf(m_program->path("jobs.txt"));
        };
        const QByteArray before = contents();
        for (const char* line :
             {"stats raw.csv -o ./raw.csv", "stats raw.csv --latex raw.csv", "stats runs.db --latex runs.db",
              "convert jobs.txt -o jobs.txt", "convert jobs.txt -o runs.db",
              "compare jobs.txt --algorithms mct --save jobs.txt", "compare jobs.txt --algorithms mct --save runs.db"})
            verifyEnds(run(line), 2, "so it is not replaced");
        QCOMPARE(contents(), before);
    }

    void aRerunSaysThatItDiffers()
    {
        QCOMPARE(run("rerun 1 --db runs.db --json").at("notes").toArray().size(), 0);
        runSql(database(), "UPDATE runs SET program_version = '0.0.9'");
        runSql(database(), "UPDATE metrics SET value = 0.125 WHERE name = 'resourceUse'");
        const QString note = run("rerun 1 --db runs.db --json").at("notes")[0].toString();
        VERIFY_CONTAINS(note, "version 0.0.9 made");
        VERIFY_CONTAINS(note, "has: resourceUse = 0.125.");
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
