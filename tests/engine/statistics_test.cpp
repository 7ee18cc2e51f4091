#include "engine/random.h"
#include "engine/statistics/distributions.h"
#include "engine/statistics/findings.h"
#include "engine/statistics/samples_csv.h"
#include "engine/statistics/tables.h"
#include "support/helpers.h"

using namespace cloudloom;
using namespace cloudloom::test;

class StatisticsTest : public QObject {
    Q_OBJECT

    using Values = std::vector<double>;

    static Samples samplesIn(const std::string& text) { return readSamples(inputFromBytes("r.csv", text)); }

    static Samples oneScenario(const std::vector<std::pair<std::string, Sample>>& algorithms)
    {
        Samples samples;
        for (const auto& [name, sample] : algorithms)
            samples.at(samples.scenario("s"), samples.algorithm(name)) = sample;
        return samples;
    }

    static Values from(double first, int count)
    {
        Values values(count);
        std::iota(values.begin(), values.end(), first);
        return values;
    }

private slots:
    void findsNemenyisCriticalValues()
    {
        // The range of two normal values is sqrt(2) times one. The others are from SciPy's studentized_range.
        QVERIFY(close(rangeQuantile(0.95, 2), 1.959963984540054 * std::sqrt(2.0)));
        QVERIFY(std::abs(rangeQuantile(0.95, 5) - 3.857656) < 1e-6);
        QVERIFY(std::abs(rangeQuantile(0.95, 10) - 4.474124) < 1e-6);
    }

    void ranksScenariosAsFriedmanDoes()
    {
        // Ranks 1 2 3, 1 3 2 and 1.5 1.5 3 sum to 3.5, 6.5 and 8. 12/(3*3*4) * 118.5 - 36 = 3.5, over 1 - 6/72.
        const Friedman test = friedmanTest({{1, 2, 3}, {10, 30, 20}, {5, 5, 6}});
        QVERIFY(close(test.statistic, 3.5 * 12 / 11));
        QVERIFY(close(test.p, std::exp(-test.statistic / 2)));
        QVERIFY(close(test.meanRanks[1], 6.5 / 3));
        QVERIFY(std::abs(test.criticalDifference - 2.343701 * std::sqrt(12.0 / 18)) < 1e-5);
        QCOMPARE(friedmanTest({{1, 1}, {2, 2}}).p, 1.0);
    }

    void countsWilcoxonsSignsExactly()
    {
        Random random(1, Random::Stream::Search);
        for (int round = 0; round < 50; ++round) {
            Values first;
            Values sizes;
            for (int pair = 0; pair < 9; ++pair) {
                first.push_back(random.between(-3, 4));
                if (first.back() != 0)
                    sizes.push_back(std::abs(first.back()));
            }
            const SignedRank test = wilcoxonSignedRank(first, Values(first.size()));
            QCOMPARE(test.losses, std::ranges::count_if(first, [](double value) { return value > 0; }));
            // Every way to sign the ranks, each rank counted plainly.
            const auto rank = [&](double size) {
                return std::ranges::count_if(sizes, [&](double other) { return other < size; }) +
                       (std::ranges::count(sizes, size) + 1) / 2.0;
            };
            double losing = 0;
            for (const double value : first)
                losing += value > 0 ? rank(value) : 0;
            const double middle = std::ssize(sizes) * (std::ssize(sizes) + 1) / 4.0;
            int asFar = 0;
            for (unsigned signs = 0; signs < 1U << sizes.size(); ++signs) {
                double sum = 0;
                for (std::size_t index = 0; index < sizes.size(); ++index)
                    sum += (signs >> index & 1U) != 0 ? rank(sizes[index]) : 0;
                asFar += std::abs(sum - middle) >= std::abs(losing - middle);
            }
            QVERIFY(close(test.p, asFar / std::pow(2, sizes.size())));
        }
    }

    void approximatesWilcoxonForManyScenarios()
    {
        // The differences -120.25, -119.25, ... 179.75, with the figures of SciPy's wilcoxon.
        const SignedRank test = wilcoxonSignedRank(from(-120.25, 301), Values(301));
        QCOMPARE(test.statistic, 14641.0);
        QVERIFY(std::abs(test.p / 8.81962463e-08 - 1) < 1e-6);
    }

    void takesRoundingNoiseForATie()
    {
        QCOMPARE(mannWhitney(Values(30, 0.1 + 0.2), Values(30, 0.3)).p, 1.0);
        QCOMPARE(summarise(Values(30, 0.1)).sd, 0.0);
    }

    void letsADeterministicValueStandForEverySeed()
    {
        const Statistics once = analyse(oneScenario({{"ga", {from(1, 30)}}, {"fifo", {{50}, true}}}));
        const Statistics often = analyse(oneScenario({{"ga", {from(1, 30)}}, {"fifo", {Values(30, 50)}}}));
        QCOMPARE(once.scenarios[0].pairs[0].p, often.scenarios[0].pairs[0].p);
        QCOMPARE(qPrintable(QString::fromStdString(findingsOf(once).overall)),
                 "s: ga has the best mean, 15.5. That is significantly better than fifo (by 69%).");
        QVERIFY(findingsOf(once).warnings.empty());
        QVERIFY(analyse(oneScenario({{"a", {{1}, true}}, {"b", {{2}, true}}})).scenarios[0].beats(0, 1));
    }

    void claimsNoMoreThanTheRunsShow()
    {
        const Findings few = findingsOf(analyse(oneScenario({{"a", {from(1, 3)}}, {"b", {from(10, 3)}}})));
        VERIFY_CONTAINS(few.overall.c_str(), "The lead over b could be chance");
        VERIFY_CONTAINS(few.warnings.at(0).c_str(), "Too few runs of a and b: as few as 3");

        Values mostlyBetter = from(1, 20);
        mostlyBetter.back() = 1e6;
        const Statistics skewed = analyse(oneScenario({{"a", {mostlyBetter}}, {"b", {from(100, 20)}}}));
        VERIFY_CONTAINS(findingsOf(skewed).overall.c_str(),
                        "b has the best mean, 109.5. Yet significantly more runs are won by a");
        QCOMPARE(statisticsTables().front().make(skewed).rows[0][1].mark, "");
    }

    void turnsRoundWhereLargerIsBetter()
    {
        Samples samples = oneScenario({{"a", {from(1, 10)}}, {"b", {from(100, 10)}}});
        samples.largerIsBetter = true;
        const Statistics statistics = analyse(samples);
        QCOMPARE(statistics.scenarios[0].pairs[0].a12, 0.0);
        const std::vector<ReportCell> row = statisticsTables().front().make(statistics).rows[0];
        QVERIFY(row[2].bold && !row[1].bold);
        QCOMPARE(row[1].mark, "*");
    }

    void ranksOnlyCompleteScenarios()
    {
        const Statistics statistics =
            analyse(samplesIn("scenario,algorithm,value\nx,a,1\nx,b,2\ny,b,1\nz,b,5\nz,a,3\n"));
        QCOMPARE(statistics.overall->scenarios, 2);
        QCOMPARE(statistics.overall->friedman.meanRanks, (Values{1, 2}));
        VERIFY_CONTAINS(join(findingsOf(statistics).warnings).c_str(), "only the 2 of 3");
        VERIFY_CONTAINS(join(findingsOf(statistics).warnings).c_str(), "Too few scenarios");
    }

    void readsOtherPeoplesTables_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("decimal commas") << QByteArray(
            "Scenario;Algorithm;Seed;Value\r\ns;ga;1;1,5\r\ns;ga;2;2.000,25\r\n");
        QTest::newRow("title and gaps") << QByteArray(
            "Algorithm results,,\n\nvalue,seed,algorithm,scenario\n1.5,1,ga,s\n,,,\n2000.25,2,ga,s");
        QTest::newRow("other names") << QByteArray(
            "\xef\xbb\xbfInstance\tMethod\tRun\tValue (s)\tnote\ns\tga\t1\t1.5\tx\ns\tGA\t2\t2,000.25\n");
        QTest::newRow("joined files") << QByteArray(
            "scenario,algorithm,seed,value\ns,ga,1,1.5\nscenario,algorithm,seed,value\ns,ga,2,2000.25\ns,ga,3,NA\n");
    }

    void readsOtherPeoplesTables()
    {
        QFETCH(const QByteArray, text);
        const Samples samples = samplesIn(text.toStdString());
        QCOMPARE(samples.scenarios(), Names{"s"});
        QCOMPARE(samples.algorithms(), Names{"ga"});
        QCOMPARE(samples.at(0, 0).values, (Values{1.5, 2000.25}));
    }

    void takesAnAccentInEitherEncoding()
    {
        const Samples samples = samplesIn("algorithm,value\ng\u00e9n,1\nge\u0301n,2\n");
        QCOMPARE(samples.algorithms(), Names{"g\u00e9n"});
        QCOMPARE(samples.at(0, 0).values, (Values{1, 2}));
    }

    void namesTheLineOfAFault()
    {
        const auto refusal = [](const std::string& rows) {
            return refusalOf([&] { samplesIn("scenario,algorithm,seed,value\n" + rows); });
        };
        VERIFY_CONTAINS(refusal("s,a,1,1\ns,a,2,fast\n"), "line 3: column value: \"fast\" is not a number");
        VERIFY_CONTAINS(refusal("s,a,1,1\ns,a,1,2\n"), "line 3: line 2 has the same");
        VERIFY_CONTAINS(refusal("s,a,1,1,5\n"), "line 2: the row has more cells");
        VERIFY_CONTAINS(refusal("Total,,,9\n"), "line 2: column algorithm is empty");
        VERIFY_CONTAINS(refusal(""), "no runs");
        VERIFY_CONTAINS(refusalOf([] { samplesIn("algorithm,time\na,1\n"); }), "The columns are: algorithm, time");
    }
};

CLOUDLOOM_TEST(StatisticsTest)
#include "statistics_test.moc"
