#include "engine/base/distributions.h"
#include "engine/base/random.h"
#include "engine/statistics/findings.h"
#include "engine/statistics/front_quality.h"
#include "engine/statistics/samples_csv.h"
#include "engine/statistics/tables.h"
#include "support/helpers.h"

#include <numeric>
#include <ranges>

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

    void countsSignsAgainstADeterministicValue()
    {
        // Below 9 lie eight of 1 to 10, and one above: 2 * (1 + 9) / 2^9. The tie counts half in A12 alone.
        const PairTest pair =
            analyse(oneScenario({{"ga", {from(1, 10)}}, {"fifo", {{9}, true}}})).scenarios[0].pairs[0];
        QVERIFY(close(pair.p, 20.0 / 512));
        QVERIFY(close(pair.a12, 0.85));

        const Statistics once = analyse(oneScenario({{"ga", {from(1, 30)}}, {"fifo", {{50}, true}}}));
        QVERIFY(close(once.scenarios[0].pairs[0].p * std::pow(2, 29), 1));
        QCOMPARE(qPrintable(QString::fromStdString(findingsOf(once).overall)),
                 "s: ga has the best mean, 15.5. That is significantly better than fifo (by 69%).");
        QVERIFY(findingsOf(once).warnings.empty());
        QVERIFY(analyse(oneScenario({{"a", {{1}, true}}, {"b", {{2}, true}}})).scenarios[0].beats(0, 1));
    }

    void putsEveryFeasibleRunFirst()
    {
        Samples samples = oneScenario({{"far", {.deterministic = true, .misses = {7}}},
                                       {"near", {.deterministic = true, .misses = {0.1}}},
                                       {"lucky", {.values = from(1, 3), .misses = Values(27, 1)}},
                                       {"sure", {from(100, 30)}}});
        samples.constrained = true;
        const Statistics statistics = analyse(samples);
        const ScenarioStatistics& scenario = statistics.scenarios[0];
        QCOMPARE(scenario.ranking, (std::vector{3, 2, 1, 0}));
        QCOMPARE(scenario.summaries[2].mean, 2.0);
        // Only the three feasible runs of 30 beat those of the other.
        QVERIFY(close(scenario.pairs.back().a12, 0.1));
        QVERIFY(scenario.beats(1, 0) && scenario.beats(3, 2));
        QCOMPARE(qPrintable(findingsOf(statistics).overall.c_str() + QString()),
                 "s: sure ranks first, with a success rate of 100% and a mean of 114.5. That is significantly better "
                 "than lucky (success rate 10%), near (success rate 0%) and far (success rate 0%).");
        const std::vector<ReportCell> row = statisticsTables().front().make(statistics).rows[0];
        QCOMPARE(shownText(row[1]), "– (0%)");
        QCOMPARE(shownText(row[3]), "2 ± 1 (10%)");
        QVERIFY(row[4].bold && !row[3].bold && !row[1].number);
        QCOMPARE(statisticsTables().back().make(statistics).rows[0][3].number, 10.0);
    }

    void namesNoWinnerWhereAllMiss()
    {
        const Statistics statistics = analyse(samplesIn("scenario,algorithm,value,feasible,excess\n"
                                                        "x,a,1,false,2\nx,b,9,false,1\ny,a,1,no,2\ny,b,9,no,1\n"));
        VERIFY_CONTAINS(findingsOf(statistics).overall.c_str(), "there is no winner");
        VERIFY_CONTAINS(findingsOf(statistics).scenarios[0].c_str(), "there is no winner");
        QCOMPARE(statistics.overall->friedman.meanRanks, (Values{2, 1}));
        for (const StatisticsTable& table : statisticsTables()) {
            for (const std::vector<ReportCell>& row : table.make(statistics).rows)
                QVERIFY2(std::ranges::none_of(row, &ReportCell::bold), table.id);
        }
    }

    void weighsASuccessRateAboveAnyMean()
    {
        // b wins x and y by its means, with the ranks 1 and 2. It loses z by a miss, which has the rank 3.
        const Statistics statistics =
            analyse(samplesIn("scenario,algorithm,value,feasible\nx,a,100,true\nx,b,1,true\ny,a,900,true\ny,b,1,true\n"
                              "z,a,2,true\nz,b,1,true\nz,b,1,false\n"));
        QCOMPARE(statistics.overall->pairs[0].wins, 1);
        QCOMPARE(statistics.overall->pairs[0].statistic, 3.0);
        QVERIFY(close(statistics.overall->successRates[1], 2.5 / 3));
        VERIFY_CONTAINS(findingsOf(statistics).overall.c_str(), "b (83.3%) and a (100%)");
    }

    void carriesCaveatsIntoWordsAndCaptions()
    {
        const Statistics statistics = analyse(samplesIn("scenario,algorithm,value,knowsFuture,caveats\n"
                                                        "x,a,1,true,All. | Here.\nx,b,2,false,All. | Here.\n"
                                                        "y,a,1,true,All.\ny,b,2,false,All. | Mine.\n"));
        QCOMPARE(statistics.samples.caveats(), (Names{"All.", "x: Here.", "y: b: Mine."}));
        QCOMPARE(findingsOf(statistics).warnings.at(1), "x: Here.");
        for (const StatisticsTable& kind : statisticsTables() | std::views::take(5)) {
            const ReportTable table = kind.make(statistics);
            VERIFY_CONTAINS(table.caption.c_str(), ". All. x: Here. y: b: Mine.");
            VERIFY_CONTAINS(table.note.c_str(), "later arrivals): a. Not knowing the future: b.");
        }
    }

    void givesEachScenariosFirstCaveatAPlaceInTheCaption()
    {
        const Samples samples = samplesIn("scenario,algorithm,value,caveats\nx,a,1,Z. | A. | B. | C. | D.\ny,a,1,Y.\n");
        VERIFY_CONTAINS(withCaveats("Means", samples).c_str(), "Means. x: Z. y: Y. x: A. x: B. Further notes");
    }

    void measuresFrontsAgainstTheBestOfAll()
    {
        // Scaled, the reference front is (0, 1), (0.5, 0.5) and (1, 0), and the box has the area 1.21.
        const Front all{{10, 300}, {20, 200}, {30, 100}, {30, 300}, {90, 900}};
        const FrontQuality quality(all);
        QVERIFY(close(quality.hypervolume(all), (0.5 * 0.1 + 0.5 * 0.6 + 0.1 * 1.1) / 1.21));
        QVERIFY(close(quality.hypervolume({{20, 200}}), 0.36 / 1.21));
        QCOMPARE(quality.hypervolume({{90, 900}}), 0.0);
        QCOMPARE(quality.invertedGenerationalDistance(all), 0.0);
        QVERIFY(close(quality.invertedGenerationalDistance({{20, 200}}), 2 * std::sqrt(0.5) / 3));
        // Three boxes of 0.1 x 0.1 x 1.1, which share a cube of 0.1.
        const Front corners{{0, 1, 1}, {1, 0, 1}, {1, 1, 0}};
        QVERIFY(close(FrontQuality(corners).hypervolume(corners), (3 * 0.011 - 2 * 0.001) / 1.331));
        QVERIFY(close(FrontQuality({{5, 5}}).hypervolume({{5, 5}}), 1));
    }

    void claimsNoMoreThanTheRunsShow()
    {
        const Findings few = findingsOf(analyse(oneScenario({{"a", {from(1, 3)}}, {"b", {from(10, 3)}}})));
        VERIFY_CONTAINS(few.overall.c_str(), "The lead over b could be due to chance");
        VERIFY_CONTAINS(few.warnings.at(0).c_str(), "Too few runs of a and b: only 3");

        Values mostlyBetter = from(1, 20);
        mostlyBetter.back() = 1e6;
        const Statistics skewed = analyse(oneScenario({{"a", {mostlyBetter}}, {"b", {from(100, 20)}}}));
        VERIFY_CONTAINS(findingsOf(skewed).overall.c_str(),
                        "b has the best mean, 109.5. However, a wins significantly more runs");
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

    void findsWhatTellsRowsApart_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("scenarios");
        QTest::addColumn<QString>("algorithms");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, QByteArray text) -> QTestData& {
            return QTest::newRow(name) << text.replace(' ', '\n');
        };
        row("a size", "algorithm,n,value a,10,1 a,10,2 a,20,3 a,20,4 b,10,1 b,10,2 b,20,3 b,20,4")
            << "n=10|n=20" << "a|b" << "\"n\" is used as part of the name of the scenario";
        row("beside seeds", "dag,algorithm,seed,ratio,value m,a,1,0.1,1 m,a,1,5,2 m,b,1,0.1,3 m,b,1,5,4")
            << "m (ratio=0.1)|m (ratio=5)" << "a|b" << "ratio";
        row("words", "fluxo,algorithm,value m,a,1 s,a,2 m,b,3 s,b,4") << "m|s" << "a|b" << "fluxo";
        row("two names", "workflow,instance,method,value m,1,a,1 m,2,a,2") << "m (instance=1)|m (instance=2)" << "a"
                                                                           << "instance";
        row("a parameter", "algorithm,pop,value ga,10,1 ga,10,2 ga,50,3 ga,50,4 heft,,5")
            << "r" << "ga (pop=10)|ga (pop=50)|heft" << "part of the name of the algorithm";
        row("a count", "algorithm,k,value a,1,5 a,2,6 b,1,7 b,2,8") << "r" << "a|b" << "the number of the run";
        row("another figure", "algorithm,watts,value a,1.5,5 a,2.5,6 b,3.5,7 b,4.5,8")
            << "r" << "a|b" << "not used, so rows that differ in them are taken together: \"watts\"";
        row("wide", "Results ;ga(1);ga(2) m;1,5;2 s;NA;4") << "m|s" << "ga(1)|ga(2)" << "taken as an algorithm";
        row("a last row of means", "dag,a,b m,1,2 s,3,4 Average,2,3") << "m|s" << "a|b" << "Line 4 sums up";
        row("wide by size", "tasks,heft,peft 10,1,2 20,3,4") << "tasks=10|tasks=20" << "heft|peft" << "tasks";
        row("scores", "classifier_name,dataset_name,accuracy a,d,0.5 b,d,0.7") << "d" << "a|b" << "larger is taken";
    }

    void findsWhatTellsRowsApart()
    {
        QFETCH(const QByteArray, text);
        const Samples samples = samplesIn(text.toStdString());
        QTEST(QString::fromStdString(join(samples.scenarios(), "|")), "scenarios");
        QTEST(QString::fromStdString(join(samples.algorithms(), "|")), "algorithms");
        QFETCH(const QString, warning);
        VERIFY_CONTAINS(join(samples.warnings).c_str(), warning);
        QCOMPARE(samples.largerIsBetter, text.contains("accuracy"));
    }

    void asksAboutAColumnThatIsNotClear()
    {
        const InputFile file{"r.csv", "algorithm,q,value\na,7,1\na,9,2\nb,7,3\nb,9,4\n"};
        VERIFY_CONTAINS(refusalOf([&] { readSamples(file); }), "line 1: The column \"q\" differs between rows");
        QCOMPARE(readSamples(file, {{"Q", ColumnRole::Scenario}}).scenarios(), (Names{"q=7", "q=9"}));
        QCOMPARE(readSamples(file, {{"q", ColumnRole::Ignored}}).at(0, 1).values, (Values{3, 4}));
        VERIFY_CONTAINS(refusalOf([&] { readSamples(file, {{"z", ColumnRole::Seed}}); }), "no column is named \"z\"");

        // Its numbers are two measures, and not two algorithms.
        const InputFile foreign{"r.csv", "who,makespan,cost\na,1,2\nb,3,4\n"};
        VERIFY_CONTAINS(refusalOf([&] { readSamples(foreign); }), "algorithm=HEADER");
        QCOMPARE(readSamples(foreign, {{"who", ColumnRole::Algorithm}, {"cost", ColumnRole::Value}}).at(0, 1).values,
                 Values{4});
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
        VERIFY_CONTAINS(refusalOf([] { samplesIn("algorithm,time,cost\na,1,2\n"); }),
                        "The columns are: algorithm, time, cost");
    }

    void aSuccessRateHasWilsonsInterval()
    {
        // The roots of (0.8 - p)^2 = 1.96^2 p (1 - p) / 10, and of the same with 1 for 0.8.
        std::vector<double> runs(10, 100);
        QVERIFY(std::abs(summariseSuccess(runs).ciLow - 72.25) < 0.01);
        QCOMPARE(summariseSuccess(runs).ciHigh, 100);
        runs[0] = runs[1] = 0;
        QVERIFY(std::abs(summariseSuccess(runs).ciLow - 49.02) < 0.01);
        QVERIFY(std::abs(summariseSuccess(runs).ciHigh - 94.33) < 0.01);
    }
};

CLOUDLOOM_TEST(StatisticsTest)
#include "statistics_test.moc"
