#include "cli/program.h"
#include "support/helpers.h"

using namespace cloudloom::test;

/// Runs the cases with known answers in tests/cases. A case writes its `files` and runs the program with its `args`.
/// `equal`, `atMost` and `atLeast` map paths in the JSON output to values; `refused` lists words of the refusal.
class CasesTest : public QObject {
    Q_OBJECT

    static void compareOutput(const Exit& exit, const QJsonObject& given)
    {
        int compared = 0;
        for (const QString kind : {"equal", "atMost", "atLeast"}) {
            const QJsonObject wishes = given[kind].toObject();
            for (const QString& path : wishes.keys()) {
                const QJsonValue wanted = wishes[path];
                const QJsonValue got = exit.at(path);
                const double slack = given["tolerance"].toDouble(1e-6) * std::abs(wanted.toDouble()) + 1e-9;
                const bool holds = !wanted.isDouble()
                                       ? got == wanted
                                       : got.isDouble() &&
                                             (kind == "atLeast" || got.toDouble() <= wanted.toDouble() + slack) &&
                                             (kind == "atMost" || got.toDouble() >= wanted.toDouble() - slack);
                QVERIFY2(holds, qPrintable(path + " is " + QDebug::toString(got) + ", not " + kind + ' ' +
                                           QDebug::toString(wanted)));
                ++compared;
            }
        }
        QVERIFY(compared > 0);
    }

private slots:
    void givesTheKnownAnswer_data()
    {
        QTest::addColumn<QJsonObject>("given");
        for (const QFileInfo& group : QDir(CLOUDLOOM_SOURCE_DIR "/tests/cases").entryInfoList({"*.json"})) {
            QFile file(group.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QJsonObject cases = QJsonDocument::fromJson(file.readAll()).object();
            QVERIFY2(!cases.isEmpty(), qPrintable(group.fileName()));
            for (const QString& name : cases.keys())
                QTest::newRow(qPrintable(group.baseName() + '/' + name)) << cases[name].toObject();
        }
    }

    void givesTheKnownAnswer()
    {
        QFETCH(const QJsonObject, given);
        QStringList arguments = given["args"].toVariant().toStringList();
        if (!arguments.filter("{data}").isEmpty()) {
            SKIP_WITHOUT_PUBLIC_DATA();
            arguments.replaceInStrings("{data}/", publicData(""));
        }
        const Program program;
        const QJsonObject files = given["files"].toObject();
        for (const QString& name : files.keys()) {
            const QJsonValue content = files[name];
            program.write(name, content.isString() ? content.toString().toUtf8()
                                                   : QJsonDocument::fromVariant(content.toVariant()).toJson());
        }
        const Exit exit = program.run(arguments << "--json");
        QVERIFY2(exit.status == (given.contains("refused") ? 2 : 0), qPrintable(exit.errors));
        for (const QString& word : given["refused"].toVariant().toStringList())
            VERIFY_CONTAINS(exit.errors.toLower(), word.toLower());
        if (!given.contains("refused"))
            compareOutput(exit, given);
    }
};

CLOUDLOOM_TEST(CasesTest)
#include "cases_test.moc"
