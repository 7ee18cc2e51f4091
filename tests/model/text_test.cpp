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
