#include "cli/program.h"
#include "support/helpers.h"
#include "support/scripts.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// What Windows does in its own way. Where other systems must do the same, a test runs on those too.
class WindowsTest : public QObject {
    Q_OBJECT

    std::optional<Program> m_program;

    Exit run(const char* line) const { return m_program->run(line); }

private slots:
    void init() { m_program.emplace().write("jobs.txt", "1000\n2000\n"); }

    void namesInAnyScriptWork()
    {
        const QString name = "Bài tập 作业 تکلیف";
        QVERIFY(QDir(m_program->path("")).mkdir(name));
        const QString stem = QDir::toNativeSeparators(name + '/' + name);
        m_program->write(stem + ".csv", ("id,length\n" + name + ",1000\n").toUtf8());
        m_program->write(stem + ".py", ("import sys; print('" + name + "', file=sys.stderr)\n").toUtf8() +
                                           readScript(templatePath("list_rule.py")).text.c_str());
        const Exit exit = m_program->run({"run", stem + ".csv", "--algorithm", "external", "--set",
                                          "script=" + stem + ".py", "--db", stem + ".db", "--tasks", "--json"});
        QCOMPARE(exit.errors.section('\n', 0, 0), name);
        QCOMPARE(exit.at("tasks.0.id"), name);
        QVERIFY(!exit.output.contains('\r'));
        QCOMPARE(m_program->run({"export", "1", "--db", stem + ".db", "-o", stem + ".pdf"}).status, 0);
        QVERIFY(contentOf(m_program->path(stem + ".pdf")).startsWith("%PDF"));
        QCOMPARE(m_program->run({"compare", stem + ".csv", "--algorithms", "mct", "--save", "e.experiment"}).status, 0);
        VERIFY_CONTAINS(contentOf(m_program->path("e.experiment")), '"' + name + '/' + name + ".csv\"");
        QCOMPARE(run("compare e.experiment --json").at("runs.done"), 1);
    }

    void platformsAndNewFoldersMayHaveSuchNames()
    {
        const QString name = "Bài tập 作业 تکلیف";
        QCOMPARE(m_program->run({"generate", "platform", "--set", "vms=3", "-o", name + ".cloudloom"}).status, 0);
        const Exit exit = m_program->run({"slurm", "jobs.txt", "--platform", name + ".cloudloom", "--algorithms",
                                          "mct,ga", "--shards", "2", "-o", name + "/job"});
        QVERIFY2(exit.status == 0, qPrintable(exit.errors));
        QVERIFY(QFile::exists(m_program->path(name + "/job/array.sbatch")));
    }

    void aPathThatBeginsWithASlashIsNoOption()
    {
        VERIFY_CONTAINS(run("inspect /missing/jobs.txt").errors, "/missing/jobs.txt: it cannot be opened");
    }

    void aMissingFileIsToldInWords()
    {
        VERIFY_CONTAINS(run("inspect none.txt").errors, "none.txt: it cannot be opened: No such file or directory.");
    }

    void aFileThatIsOpenElsewhereStaysWhole()
    {
        m_program->write("s.cloudloom", "old");
        QFile viewer(m_program->path("s.cloudloom"));
        QVERIFY(viewer.open(QIODevice::ReadOnly));
        const Exit exit = run("convert jobs.txt -o s.cloudloom");
        QCOMPARE(exit.status, onWindows() ? 1 : 0);
        QCOMPARE(exit.errors.contains("If another program has it open"), onWindows());
        QCOMPARE(viewer.readAll(), "old");
        QCOMPARE(QDir(m_program->path("")).entryList(QDir::Files), QStringList({"jobs.txt", "s.cloudloom"}));
    }

    void aNameThatWindowsForbidsIsRefusedThere()
    {
        for (const char* line : {"convert jobs.txt -o ab:c.cloudloom", "convert jobs.txt -o why?.cloudloom",
                                 "convert jobs.txt -o Con.cloudloom", "run jobs.txt --algorithm mct --db ab:c.db"}) {
            const Exit exit = run(line);
            QCOMPARE(exit.status, onWindows() ? 2 : 0);
            QCOMPARE(exit.errors.contains("does not allow a file named"), onWindows());
        }
        QCOMPARE(run("convert jobs.txt -o console.cloudloom").status, 0);
    }

    void aPatternIsExpandedWhereNoShellDoes()
    {
        for (const char* line :
             {"run jobs.txt --algorithm mct --db a.part", "run jobs.txt --algorithm fifo --db b.part"})
            QCOMPARE(run(line).status, 0);
        QCOMPARE(run("merge all.db *.part --json").at("added").toInt(), onWindows() ? 2 : 0);
    }
};

CLOUDLOOM_TEST(WindowsTest)
#include "windows_test.moc"
