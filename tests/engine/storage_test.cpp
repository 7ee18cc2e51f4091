#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "model/formats/output_file.h"
#include "model/store/catalogue.h"
#include "model/store/store.h"
#include "support/helpers.h"
#include "support/mishaps.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// Files and databases under a kill, a full disk and damage, at chosen bytes.
class StorageTest : public QObject {
    Q_OBJECT

    static Result runOf(int tasks)
    {
        Scenario scenario = scenarioOf("'vms': [{'id': 'v', 'count': 3}]");
        for (int i = 0; i < tasks; ++i)
            scenario.tasks.push_back({.id = std::to_string(i), .length = 100 + std::sqrt(i * 7919 % 1000)});
        return runOn(scenario, {.algorithm = "fifo"});
    }

    QString file() const
    {
        return m_history ? Store::defaultPath().c_str()
                         : m_folder->filePath(onWindows() ? "a #1 100%.db" : "a #1 ?100%.db");
    }
    std::string path() const { return file().toStdString(); }

    void verifyHolds(const std::vector<Result>& runs)
    {
        QCOMPARE(runSql(file(), "PRAGMA integrity_check"), "ok");
        Store store(path());
        const std::vector<Result> listed = store.list();
        QCOMPARE(listed.size(), runs.size());
        for (std::size_t i = 0; i < runs.size(); ++i)
            QVERIFY(*store.load(listed[i].id).answer()->schedule == *runs[i].answer()->schedule);
    }

    std::optional<QTemporaryDir> m_folder;
    bool m_history = false;

private slots:
    void init() { m_folder.emplace(); }

    void cleanup()
    {
        QFile::remove(file());
        m_history = false;
    }

    void neitherAnInputNorADatabaseIsReplaced()
    {
        const std::string text = R"({"format": "cloudloom-scenario", "version": 1})";
        const std::string input = m_folder->filePath("input").toStdString();
        // On Windows, other capitals name the same file.
        const std::string link = m_folder->filePath(onWindows() ? "INPUT" : "link").toStdString();
        writeFile(input, text);
        QVERIFY(onWindows() || makeLink(input.c_str(), link.c_str()));
        importFile(link);
        VERIFY_CONTAINS(refusalOf([&] { writeFile(input, "table"); }), "was read as an input");
        VERIFY_CONTAINS(refusalOf([&] { writeFile(link, "x", FileContent::Script); }), "was read as an input");
        QCOMPARE(contentOf(input.c_str()).toStdString(), text);
        writeFile(input, "saved", FileContent::Scenario);
        QCOMPARE(contentOf(input.c_str()), "saved");

        std::optional<Store> open(path());
        VERIFY_CONTAINS(refusalOf([&] { writeFile(path(), "x", FileContent::Scenario); }), "is a database");
        open.reset();
        VERIFY_CONTAINS(refusalOf([&] { writeFile(path(), "x"); }), "is a database");
    }

    void aNamedDatabaseIsWholeInItsOneFile()
    {
        Store store(path());
        store.add(runOf(10));
        const QString copy = m_folder->filePath("copy");
        QVERIFY(QFile::copy(file(), copy));
        QCOMPARE(Store(copy.toStdString()).load(1).finished, 10);
    }

    void aQueueRunOfVersionOneRepeatsWithItsOldRule()
    {
        const std::string members =
            "'vms': [{'id': 'slow'}, {'id': 'fast', 'mips': 2000}], 'tasks': [{'id': 't', 'length': 2000}]";
        for (const Algorithm& algorithm : algorithmsFor(false)) {
            if (std::ranges::none_of(algorithm.parameters,
                                     [](const Parameter& each) { return each.field.key == "pick"; }))
                continue;
            const std::int64_t id = Store(path()).add(runOn(members, algorithm.id));
            QCOMPARE(vmOf(execute(repeatOf(Store(path()).load(id))), "t"), "fast");
            runSql(file(), "UPDATE runs SET parameters = json_remove(parameters, '$.pick')");
            QCOMPARE(std::get<std::string>(repeatOf(Store(path()).load(id)).settings.arguments.at("pick")), "first");
        }
        QCOMPARE(vmOf(execute(repeatOf(Store(path()).load(1))), "t"), "slow");
    }

    void theCatalogueMarksAMiss()
    {
        Result run = runOf(10);
        Store store(path());
        for (const double deadline : {kAbsent, 100.0, 0.01}) {
            run.settings.deadline = deadline;
            store.add(run);
            QCOMPARE(Catalogue(path()).entries().back().missed, deadline < 1);
        }
    }

    void aKillDuringASaveLeavesTheOldFile()
    {
        SKIP_WITHOUT_FILE_LIMIT();
        const std::string text(100'000, 'n');
        writeFile(path(), "old");
        for (const Limit byte : {0, 2, 50'000, 99'999}) {
            QVERIFY(killedAtByte(byte, [&] { writeFile(path(), text); }));
            QCOMPARE(contentOf(file()), "old");
        }
        QVERIFY(!killedAtByte(100'000, [&] { writeFile(path(), text); }));
        QCOMPARE(contentOf(file()).toStdString(), text);
    }

    void aSaveToAFullDiskLeavesTheOldFileAndSaysSo()
    {
        SKIP_WITHOUT_FILE_LIMIT();
        writeFile(path(), "old");
        // Qt keeps a short text in its buffer, and writes a long one at once.
        for (const int size : {100, 100'000}) {
            const QString refusal = refusalOf([&] {
                const FullDisk full(size / 2);
                writeFile(path(), std::string(size, 'n'));
            });
            VERIFY_CONTAINS(refusal, "cannot be written: File too large");
            QCOMPARE(contentOf(file()), "old");
            QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files).size(), 1);
        }
    }

    void aKillWhileARunIsStoredLeavesAllOfItOrNone_data()
    {
        QTest::addColumn<bool>("history");
        QTest::newRow("the history") << true;
        QTest::newRow("a named database") << false;
    }

    void aKillWhileARunIsStoredLeavesAllOfItOrNone()
    {
        SKIP_WITHOUT_FILE_LIMIT();
        QFETCH(const bool, history);
        m_history = history;
        const Result first = runOf(10);
        const Result second = runOf(3000);
        int before = 0;
        int after = 0;
        for (Limit byte = 0;; byte += 9000) {
            QFile::remove(file());
            Store(path()).add(first);
            if (!killedAtByte(byte, [&] { Store(path()).add(second); }))
                break;
            const bool committed = Store(path()).list().size() == 2;
            ++(committed ? after : before);
            verifyHolds(committed ? std::vector{first, second} : std::vector{first});
        }
        // Some kills came before the commit, and some while the history's log was copied into its database. Without
        // a log, nothing is written after the commit.
        QVERIFY2(before > 5 && (after > 0) == history, qPrintable(QString("%1, %2").arg(before).arg(after)));
    }

    void aKillWhileADatabaseIsMadeLeavesItUsable()
    {
        SKIP_WITHOUT_FILE_LIMIT();
        const Result run = runOf(10);
        for (const Limit byte : {0, 100, 4096, 30'000}) {
            init();
            QVERIFY(killedAtByte(byte, [&] { Store(path()).add(run); }));
            Store(path()).add(run);
            verifyHolds({run});
        }
    }

    void aFullDiskRefusesTheRunAndStillGivesTheOthers()
    {
        SKIP_WITHOUT_FILE_LIMIT();
        const Result first = runOf(10);
        const Result second = runOf(3000);
        Store(path()).add(first);
        for (const Limit room : {0, 10'000, 50'000}) {
            std::optional<FullDisk> full(room);
            const QString refusal = refusalOf([&] { Store(path()).add(second); });
            const int readable = Store(path()).load(1).finished;
            full.reset();
            VERIFY_CONTAINS(refusal, "is full");
            QCOMPARE(readable, 10);
            verifyHolds({first});
        }
    }

    void aDamagedPageIsNeverTakenForTheEndOfTheRuns()
    {
        constexpr int runs = 60;
        constexpr int pageSize = 4096;
        const Result run = runOf(5);
        for (Store store(path()); store.add(run) < runs;) {
        }
        const QByteArray whole = contentOf(file());
        int refusals = 0;
        for (qsizetype at = 0; at < whole.size(); at += pageSize) {
            overwrite(file(), at, QByteArray(pageSize, 'x'));
            try {
                QCOMPARE(std::ssize(Catalogue(path()).entries()), runs);
                const std::vector<Result> listed = Store(path()).list();
                QCOMPARE(std::ssize(listed), runs);
                for (const Result& result : listed)
                    QVERIFY(result.answer() && result.answer()->metrics == run.answer()->metrics);
            } catch (const InputError& error) {
                VERIFY_CONTAINS(error.what(), "damaged");
                ++refusals;
            }
            overwrite(file(), at, whole.mid(at, pageSize));
            QCOMPARE(contentOf(file()), whole);
        }
        QVERIFY(refusals > 5);
    }

    void aDamagedRunIsNamedAndTheOthersOpen_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::newRow("cut short") << "UPDATE solutions SET schedule = substr(schedule, 1, 40) WHERE run = 1";
        QTest::newRow("of another run")
            << "UPDATE solutions SET schedule = (SELECT schedule FROM solutions WHERE run = 2) WHERE run = 1";
        QTest::newRow("claiming 2 GB") << "UPDATE runs SET convergence = x'7fffffff789c' WHERE id = 1";
        QTest::newRow("empty") << "UPDATE scenarios SET content = x'' WHERE id = 1";
    }

    void aDamagedRunIsNamedAndTheOthersOpen()
    {
        QFETCH(const QString, damage);
        Store(path()).add(runOf(10));
        Store(path()).add(runOf(20));
        runSql(file(), damage);
        VERIFY_CONTAINS(refusalOf([&] { Store(path()).load(1); }), "run 1: its stored data is damaged");
        QCOMPARE(Store(path()).load(2).finished, 20);
    }
};

CLOUDLOOM_TEST(StorageTest)
#include "storage_test.moc"
