#include "engine/capacity/batch_means.h"
#include "engine/capacity/capacity_run.h"
#include "engine/capacity/heuristic.h"
#include "engine/capacity/pool_simulation.h"
#include "engine/capacity/queueing.h"
#include "engine/capacity/sizing.h"
#include "model/formats/scenario_file.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

class CapacityTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    static CapacityPlan twoClasses()
    {
        return {.classes = {{"strict", 4, 3, 0.95}, {"lax", 24, 5, 0.8}}, .requests = 100'000};
    }

    static QString faultOf(const CapacityPlan& plan)
    {
        return QString::fromStdString(findFault(plan).value_or(PlanFault()).message);
    }

    std::vector<MeasuredClass> measured(const Scenario& scenario, int servers,
                                        Discipline discipline = Discipline::FirstCome)
    {
        return PoolSimulation(scenario).measure(discipline, servers, m_progress);
    }

private slots:
    void oneServerIsExponential()
    {
        // M/M/1: the response is exponential at mu - lambda.
        const MmmQueue queue(1.5, 2);
        QCOMPARE(queue.servers(), 1);
        QVERIFY(close(queue.waitingChance(), 0.75));
        QVERIFY(close(queue.shareWithin(3), 1 - std::exp(-1.5)));
        // e^(-t (m - load)) must not overflow on the way.
        QCOMPARE(queue.shareWithin(1e6), 1.0);
    }

    void holdsWhereOneServerIsSpare()
    {
        // With 2 servers at load 1, C = 1/3, and the tail is e^-t (1 + t / 3).
        const double exact = 1 - std::exp(-2.0) * (1 + 2.0 / 3);
        for (const double rate : {1.0, 1 + 1e-13, 1 - 1e-13})
            QVERIFY(close(MmmQueue(rate, 1, 2).shareWithin(2), exact));
    }

    void erlangEqualsTheRecursionFromZero()
    {
        for (const double load : {0.001, 7.3, 100'000.0}) {
            const int servers = static_cast<int>(load + std::sqrt(load)) + 1;
            long double blocking = 1;
            for (int m = 1; m <= servers; ++m)
                blocking = load * blocking / (m + load * blocking);
            const auto waiting = static_cast<double>(blocking / (1 - load / servers * (1 - blocking)));
            QVERIFY(close(MmmQueue(load, 1, servers).waitingChance(), waiting));
        }
    }

    void sizesAnyNumberOfClasses()
    {
        const Sizing sizing = sizeServers({.classes = {{"a", 0.6, 3, 0.8}, {"b", 3, 5, 0.95}, {"c", 0.5, 3, 0.95}}});
        QCOMPARE(sizing.dedicated, (std::vector{2, 4, 4}));
        QCOMPARE(sizing.shared, leastServers(4.1, 1, {.x = 3, .y = 0.95}));
        QVERIFY(!MmmQueue(4.1, 1, sizing.shared - 1).meets({.x = 3, .y = 0.95}));
    }

    void namesWhatIsWrong()
    {
        const auto with = [](double rate, double x, double y) { return faultOf({.classes = {{"web", rate, x, y}}}); };
        QCOMPARE(with(1, 3, 0.9), "");
        // 1 - e^-2, and -ln 0.1.
        VERIFY_CONTAINS(with(1, 2, 0.9), "0.864664.");
        VERIFY_CONTAINS(with(1, 2, 0.9), "2.303 s");
        VERIFY_CONTAINS(with(1, 1000, 1), "0.999999.");
        for (const double rate : {0.0, -1.0, 1e8, 1e20}) {
            VERIFY_CONTAINS(with(rate, 3, 0.9), "web");
            VERIFY_CONTAINS(with(rate, 3, 0.9), "rate");
        }
        VERIFY_CONTAINS(with(1, 3, 95), ", y:");
        VERIFY_CONTAINS(faultOf({.serviceRate = 0}), "serviceRate");
        VERIFY_CONTAINS(faultOf({}), "at least one class");
        VERIFY_CONTAINS(faultOf({.classes = {{}}, .angles = {{5, 2, 10}}}), "Row 1");
    }

    void theMapHoldsTheExactAnswers()
    {
        CapacityPlan plan = twoClasses();
        const AllocationMap map = studyHeuristic(plan, m_progress)->map;
        forSeeds(50, [&](Random& random) {
            const int first = random.below(AllocationMap::kCells);
            const int second = random.below(AllocationMap::kCells);
            plan.classes[0].rate = map.rateAt(first);
            plan.classes[1].rate = map.rateAt(second);
            const Sizing sizing = sizeServers(plan);
            QCOMPARE(map.savingAt(first, second), sizing.dedicatedTotal() - sizing.shared);
        });
    }

    void theLineIsMeasuredFromTheLaxerClassesAxis()
    {
        // atan(4 / 24) is 9.5 degrees, whichever class stands first.
        CapacityPlan plan = twoClasses();
        for (int order = 0; order < 2; ++order) {
            std::ranges::reverse(plan.classes);
            for (const auto& [angle, guess] : {std::pair(9.0, Allocation::Shared), {10.0, Allocation::Dedicated}}) {
                plan.angles = {{0, 100, angle}};
                QCOMPARE(studyHeuristic(plan, m_progress)->given.guess, guess);
            }
        }
        plan.angles = {{50, 100, 10}};
        QVERIFY(!studyHeuristic(plan, m_progress)->given.angle);
        plan.classes.pop_back();
        QVERIFY(!studyHeuristic(plan, m_progress));
    }

    void theFittedTableBeatsThePublishedOne()
    {
        const HeuristicReport report = *studyHeuristic(twoClasses(), m_progress);
        // At 0 degrees it always shares, and so is right wherever sharing is no worse.
        const auto noWorse = std::ranges::count_if(report.map.savings, [](int saving) { return saving >= 0; });
        QCOMPARE(report.given.accuracy, static_cast<double>(noWorse) / static_cast<double>(report.map.savings.size()));
        QVERIFY(report.fitted.accuracy > report.given.accuracy + 0.1);
        QCOMPARE(report.fitted.rows.size(), 5U);
    }

    void simulationAgreesWithTheFormula()
    {
        const Scenario scenario{.capacity =
                                    CapacityPlan{.serviceRate = 2, .classes = {{"a", 6, 1, 0.7}, {"b", 10, 2, 0.9}}}};
        const MmmQueue queue(16, 2, 10);
        const std::vector<MeasuredClass> classes = measured(scenario, 10);
        for (std::size_t index = 0; index < 2; ++index) {
            const Estimate& share = classes[index].share;
            const double exact = queue.shareWithin(scenario.capacity->classes[index].x);
            QVERIFY(share.low <= exact && exact <= share.high && share.high - share.low < 0.01);
            for (std::size_t step = 0; step < classes[index].curve.size(); ++step)
                QVERIFY(std::abs(classes[index].curve[step] -
                                 queue.shareWithin(static_cast<double>(step + 1) * 3 / 120)) < 0.006);
        }
    }

    void intervalsCoverTheTruthUnderHeavyLoad()
    {
        // At 90% load, requests are so correlated that a binomial interval would cover about one time in five.
        const double exact = MmmQueue(3.6, 1, 4).shareWithin(5);
        int covered = 0;
        for (int seed = 1; seed <= 100; ++seed) {
            const Scenario scenario{
                .capacity = CapacityPlan{.classes = {{"a", 3.6, 5, 0.5}}, .requests = 50'000, .seed = seed}};
            const Estimate share = measured(scenario, 4).front().share;
            covered += share.low <= exact && exact <= share.high;
        }
        QVERIFY2(covered >= 90, qPrintable(QString::number(covered)));
    }

    void batchMeansGiveStudentsInterval()
    {
        // Batches of 0.4 and 0.6 in turn: the variance of their mean is 0.2 / 19 / 20.
        BatchMeans means;
        for (int batch = 0; batch < BatchMeans::kBatches; ++batch)
            means.add(batch, batch % 2 == 0 ? 0.4 : 0.6);
        QVERIFY(close(means.estimate().high, 0.5 + 2.093024 * std::sqrt(0.2 / 380)));
    }

    void serviceTimesFollowPollaczekAndKhinchine_data()
    {
        QTest::addColumn<int>("kind");
        QTest::addColumn<double>("secondMoment");
        QTest::newRow("fixed") << static_cast<int>(ServiceTimes::Fixed) << 1.0;
        QTest::newRow("lognormal") << static_cast<int>(ServiceTimes::Lognormal) << 1 + 0.5 * 0.5;
        // Run times of 1, 1, 1 and 5 become 0.5, 0.5, 0.5 and 2.5.
        QTest::newRow("trace") << static_cast<int>(ServiceTimes::Trace) << (3 * 0.25 + 6.25) / 4;
    }
    void serviceTimesFollowPollaczekAndKhinchine()
    {
        QFETCH(int, kind);
        QFETCH(double, secondMoment);
        Scenario scenario =
            scenarioOf("'tasks': [{'id': 's', 'count': 3, 'length': 1000}, {'id': 'l', 'length': 5000}]");
        scenario.capacity = {.classes = {{"a", 0.5, 3, 0.5}},
                             .serviceTimes = static_cast<ServiceTimes>(kind),
                             .variation = 0.5,
                             .requests = 400'000};
        const MeasuredClass result = measured(scenario, 1).front();
        // One server at half load waits for half the second moment.
        QVERIFY(std::abs(result.meanResponse - (1 + secondMoment / 2)) < 0.02);
        // The counted share within x, which is at step 80, against the averaged chances.
        QVERIFY(std::abs(result.curve[79] - result.share.value) < 0.003);
    }

    void headOfLineFollowsCobham()
    {
        // The work in service is 0.6. The strict class waits 0.6 / 0.7, and the other 0.6 / (0.7 x 0.4).
        const Scenario scenario{.capacity = CapacityPlan{.classes = {{"lax", 0.3, 9, 0.5}, {"strict", 0.3, 3, 0.9}}}};
        const std::vector<MeasuredClass> classes = measured(scenario, 1, Discipline::HeadOfLine);
        QVERIFY(std::abs(classes[1].meanResponse - (1 + 0.6 / 0.7)) < 0.02);
        QVERIFY(std::abs(classes[0].meanResponse - (1 + 0.6 / 0.28)) < 0.06);
    }

    void probabilityDependentPriorityEvensTheMargins()
    {
        const Scenario scenario{
            .capacity = CapacityPlan{.classes = {{"a", 4, 3, 0.85}, {"b", 5, 3, 0.75}}, .requests = 200'000}};
        const std::vector<MeasuredClass> classes = measured(scenario, 10, Discipline::ProbabilityDependent);
        QVERIFY(std::abs((classes[0].share.value - 0.85) - (classes[1].share.value - 0.75)) < 0.01);
    }

    void findsTheLeastServersOfEachDiscipline()
    {
        const auto scenario = std::make_shared<Scenario>(Scenario{.capacity = twoClasses()});
        const Result result = planCapacity(scenario, CapacityMethod::FormulaAndSimulation, m_progress);
        const CapacityAnswer& answer = *result.capacity;
        QVERIFY(answer.simulated[0].serversLow <= answer.sizing.shared &&
                answer.sizing.shared <= answer.simulated[0].serversHigh);
        QVERIFY(answer.simulated[1].servers < answer.simulated[0].servers);
        for (const SimulatedPool& pool : answer.simulated) {
            const auto met = [&](int servers) {
                const std::vector<MeasuredClass> classes = measured(*scenario, servers, pool.discipline);
                return classes[0].share.value >= 0.95 && classes[1].share.value >= 0.8;
            };
            QVERIFY(met(pool.servers) && !met(pool.servers - 1));
        }
        QVERIFY(planCapacity(scenario, CapacityMethod::FormulaAndSimulation, m_progress).capacity->simulated ==
                answer.simulated);
        Progress stopped;
        stopped.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, planCapacity(scenario, CapacityMethod::FormulaAndSimulation, stopped));
    }

    void refusesWhatItCannotSimulate()
    {
        const auto refusal = [](const CapacityPlan& plan) {
            return refusalOf([&] { PoolSimulation(Scenario{.capacity = plan}); });
        };
        VERIFY_CONTAINS(refusal({.classes = {{"a", 1, 0.5, 0.3}}, .serviceTimes = ServiceTimes::Fixed}),
                        "highest possible fraction is 0.");
        VERIFY_CONTAINS(refusal({.classes = {{}}, .serviceTimes = ServiceTimes::Trace}), "trace");
        VERIFY_CONTAINS(refusal({.classes = {{"a", 1e6}}}), "200000");
        VERIFY_CONTAINS(refusal({.classes = {{"a", 100}, {"seldom", 1e-6}}}), "seldom");
    }

    void aPlanIsSavedWithItsScenario()
    {
        Scenario scenario{.capacity = twoClasses()};
        scenario.capacity->angles = {{0, 2.5, 12}};
        scenario.capacity->serviceTimes = ServiceTimes::Lognormal;
        QVERIFY(scenarioFromText(scenarioText(scenario)) == scenario);
        VERIFY_CONTAINS(refusalOf([] { scenarioOf("'capacity': {'classes': [{'id': 'web', 'rat': 1}]}"); }), "web");
    }
};

CLOUDLOOM_TEST(CapacityTest)
#include "capacity_test.moc"
