#include "support/helpers.h"

using namespace cloudloom;

/// Text is written without Qt, and must read as the window's own strings do.
class TextTest : public QObject {
    Q_OBJECT

private slots:
    void numbersAreWrittenAsQtWritesThem()
    {
        for (const double number :
             {0.0, -0.0, 0.1 + 0.2, -2.5, 1e-4, 1e-5, 1e6, 123456789012.0, 1e12, 1e300, kInfinity})
            QCOMPARE(QString::fromStdString(Text::tr("%1").arg(number)), QLocale::c().toString(number, 'g', 12));
    }

    void aCountChoosesTheEnglishForm()
    {
        const auto late = [](auto count) {
            return Text::tr("%n {task is|tasks are} late on %1{|, all %n}", "", count);
        };
        QCOMPARE(late(1).arg("v"), "1 task is late on v");
        QCOMPARE(late(0U).arg("v"), "0 tasks are late on v, all 0");
        QCOMPARE(late(5'000'000'000).arg("%n {a|b}"), "5000000000 tasks are late on %n {a|b}, all 5000000000");
        QCOMPARE(Text::tr("%n {a|b}").str(), "%n {a|b}");
        QCOMPARE(QObject::tr("%n {task|tasks}", nullptr, 1), "1 task");
        QCOMPARE(QObject::tr("%n {task|tasks}", nullptr, 2), "2 tasks");
    }

    void anExcerptIsPrintable()
    {
        QCOMPARE(excerpt("né\x1b[0m\xc2\x9b中"), "\"né?[0m?中\"");
        QCOMPARE(excerpt("a\xff"
                         "b"),
                 "\"a\uFFFDb\"");
        QCOMPARE(excerpt(std::string(59, 'x') + "é"), '"' + std::string(59, 'x') + "\uFFFD…\"");
    }
};

CLOUDLOOM_TEST(TextTest)
#include "text_test.moc"
