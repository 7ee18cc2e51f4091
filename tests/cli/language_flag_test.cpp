#include "cli/program.h"
#include "support/helpers.h"

using namespace cloudloom::test;

class LanguageFlagTest : public QObject {
    Q_OBJECT

    static constexpr const char* kTable = "id,length\na,2500\nb,1250\n";

private slots:
    void cleanup()
    {
        qunsetenv("LC_ALL");
        qunsetenv("LANGUAGE");
    }

    void theSystemsLocaleChangesNothing()
    {
        const auto everything = [] {
            const Program program;
            program.write("tasks.csv", kTable);
            const Exit run = program.run("run tasks.csv --algorithm mct --db runs.db --json");
            program.run("export 1 --db runs.db --chart gantt -o figure.svg");
            program.run("convert tasks.csv -o tasks.cloudloom");
            return QStringList{run.at("metrics.makespan").toVariant().toString(), contentOf(program.path("figure.svg")),
                               contentOf(program.path("tasks.cloudloom")),
                               program.run("run missing.csv --algorithm mct").errors};
        };
        const QStringList plain = everything();
        QVERIFY(!plain.contains(""));
        for (const char* locale : {"pt_BR", "fa_IR"}) {
            qputenv("LC_ALL", locale + QByteArray(".UTF-8"));
            qputenv("LANGUAGE", locale);
            const QStringList local = everything();
            QCOMPARE(local.first(3), plain.first(3));
            VERIFY_CONTAINS(local.last(), "cannot be opened");
        }
    }

    void theFlagTranslatesFiguresMessagesAndHelp()
    {
        const Program program;
        program.write("tasks.csv", kTable);
        const Exit english = program.run("run tasks.csv --algorithm mct --db runs.db --json");
        QCOMPARE(program.run("run tasks.csv --algorithm mct --db runs.db --json --language fa").at("metrics"),
                 english.at("metrics"));
        QCOMPARE(program.run("export 1 --db runs.db --chart gantt -o figure.svg --language pt_BR").status, 0);
        VERIFY_CONTAINS(contentOf(program.path("figure.svg")), "Tempo (s)");
        VERIFY_CONTAINS(program.run("run tasks.csv --algorithm nothing --language=zh_CN").errors, "算法");
        VERIFY_CONTAINS(program.run("run --help --language zh_CN").output, "算法");
        const Exit unknown = program.run("algorithms --language xx");
        QCOMPARE(unknown.status, 2);
        VERIFY_CONTAINS(unknown.errors, "en, pt_BR, vi, zh_CN, fa");
    }
};

CLOUDLOOM_TEST(LanguageFlagTest)
#include "language_flag_test.moc"
