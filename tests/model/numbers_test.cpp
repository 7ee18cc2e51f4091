#include "model/base/numbers.h"
#include "support/helpers.h"

#include <bit>
#include <cstdint>
#include <random>

using namespace cloudloom;

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
    void readsDecimalNumbersOnly()
    {
        for (const char* text : {"1.5", "+1.5", "15e-1", ".15E+1", "001.500"})
            QVERIFY2(parseNumber(text) == 1.5, text);
        for (const char* text : {"", ".", " 1", "1 ", "1,5", "1e", "++1", "+-1", "0x1p3", "inf", "nan"})
            QVERIFY2(!parseNumber(text), text);
    }

    void refusesWhatADoubleCannotHold()
    {
        for (const char* text : {"1e309", "-1e309", "1e-400", "-0.001E-322"})
            QVERIFY2(!parseNumber(text), text);
        for (const char* text : {"0.0", "0e-400", "-0.00E17"})
            QVERIFY2(parseNumber(text) == 0.0, text);
        QVERIFY(parseNumber("5e-324") == std::numeric_limits<double>::denorm_min());
    }

    void readsBackEveryNumberThatItWrites()
    {
        std::mt19937_64 bits(1);
        for (int draw = 0; draw < 20'000; ++draw) {
            if (const auto number = std::bit_cast<double>(bits()); std::isfinite(number))
                QVERIFY2(parseNumber(exactText(number)) == number, exactText(number).c_str());
        }
    }
};

CLOUDLOOM_TEST(NumbersTest)
#include "numbers_test.moc"
