#include "support/fuzzed_readers.h"
#include "support/helpers.h"

using namespace cloudloom::test;

/// Replays the fuzzer's seeds, and the inputs that once showed a fault.
class FuzzInputsTest : public QObject {
    Q_OBJECT

private slots:
    void isAcceptedOrRefusedAsItsNameSays_data()
    {
        QTest::addColumn<QString>("reader");
        QTest::addColumn<QString>("path");
        for (const auto& [name, read] : fuzzedReaders()) {
            const QString reader = QString::fromStdString(name);
            const QFileInfoList files =
                QDir(CLOUDLOOM_SOURCE_DIR "/tests/fuzz/inputs/" + reader).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(reader + " has no inputs"));
            for (const QFileInfo& file : files)
                QTest::newRow(qPrintable(reader + '/' + file.fileName())) << reader << file.filePath();
        }
    }

    void isAcceptedOrRefusedAsItsNameSays()
    {
        QFETCH(const QString, reader);
        QFETCH(const QString, path);
        const QString outcome =
            refusalOf([&] { fuzzedReaders().at(reader.toStdString())(contentOf(path).toStdString()); });
        QVERIFY2(QFileInfo(path).fileName().startsWith("refused-") == (outcome != refusalOf([] {})),
                 qPrintable(outcome));
    }
};

CLOUDLOOM_TEST(FuzzInputsTest)
#include "fuzz_inputs_test.moc"
