#include "support/helpers.h"
#include "support/mishaps.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace cloudloom;
using namespace cloudloom::test;

/// Installs under one prefix, moves that elsewhere, and uses it from there.
class InstallTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QDir m_prefix{m_folder.filePath("moved prefix")};

    /// Its output, or what went wrong.
    QString outputOf(const QString& program, const QStringList& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        const bool done = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        if (!done || process.exitCode() != 0)
            QTest::qFail(process.readAllStandardError() + process.errorString().toUtf8(), __FILE__, __LINE__);
        return process.readAllStandardOutput();
    }

    QString installed(const QStringList& arguments) const
    {
        return outputOf(m_prefix.filePath("bin/cloudloom"), arguments);
    }

    QByteArray contentOf(const QString& name) const
    {
        QFile file(m_prefix.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void initTestCase()
    {
        SKIP_ON_WINDOWS("tests/windows/run tries the zip and the installer");
        // Naming the component leaves the manifest of a real installation alone.
        outputOf("cmake", {"--install", QCoreApplication::applicationDirPath(), "--component", "cloudloom", "--prefix",
                           m_folder.filePath("first prefix")});
        QVERIFY(QDir().rename(m_folder.filePath("first prefix"), m_prefix.path()));
    }

    void runsAnExampleThroughToItsFigure()
    {
        const QString example = m_prefix.filePath("share/cloudloom/examples/14-heft-paper.cloudloom");
        const QString result = installed({"run", example, "--algorithm", "heft", "--db", "r.sqlite", "--json"});
        QCOMPARE(QJsonDocument::fromJson(result.toUtf8())["metrics"]["makespan"].toDouble(), 80);
        installed({"export", "1", "--db", "r.sqlite", "-o", "gantt.pdf"});
        QVERIFY(contentOf("../gantt.pdf").startsWith("%PDF"));
    }

    void needsNothingFromTheCheckout()
    {
        VERIFY_CONTAINS(installed({"compare", "pso-study", "--seeds", "2", "--evaluations", "50"}), "pso-heuristic");
        const QByteArray program = contentOf("bin/cloudloom");
        for (const char* folder : {"/resources/", "/docs/", "/translations/"})
            QVERIFY2(!program.contains(QByteArray(CLOUDLOOM_SOURCE_DIR) + folder), folder);
    }

    void joinsTheDesktop()
    {
        const QString entry = contentOf("share/applications/cloudloom.desktop");
        const QString types = contentOf("share/mime/packages/cloudloom.xml");
        const QString about = contentOf("share/metainfo/invalid.cloudloom.Cloudloom.metainfo.xml");
        for (const char* type : {"application/x-cloudloom-scenario", "application/x-cloudloom-experiment"})
            QVERIFY2(entry.contains(type) && types.contains(type) && about.contains(type), type);
        QVERIFY(contentOf("share/icons/hicolor/scalable/apps/cloudloom.svg").contains("<svg"));
    }

    void hasAManualPageWithEverySubcommand()
    {
        const QString page = QString(contentOf("share/man/man1/cloudloom.1")).replace("\\-", "-");
        const QStringList lines = installed({"--help"}).section("Subcommands:\n", 1).split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.size() > 10);
        for (const QString& line : lines)
            VERIFY_CONTAINS(page, "\n.SS cloudloom " + line.simplified().section(' ', 0, 0) + ' ');
        VERIFY_CONTAINS(page, "\n.TP\n\\fB--limit N\\fR\n\\&Keep the first N tasks.\n");
    }
};

CLOUDLOOM_TEST(InstallTest)
#include "install_test.moc"
