#include "engine/analysis/spending.h"
#include "engine/planning/hand_plan.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

class SpendingTest : public QObject {
    Q_OBJECT

private slots:
    void aPeriodIsPaidWhenItBegins()
    {
        const Result result =
            runOn("'vmTypes': [{'id': 's', 'pricePerHour': 360, 'billingPeriod': 10, 'bootTime': 2}], "
                  "'tasks': [{'id': 't', 'length': 15000, 'arrival': 5, 'costs': {'s': 0.5}}]",
                  "fifo");
        const Spending spending(*result.problem, *result.answer()->schedule);
        for (const auto& [time, cost] : {std::pair(4.9, 0.0), {5, 1}, {7, 1.5}, {14.9, 1.5}, {15, 2.5}, {99, 2.5}})
            QCOMPARE(spending.until(time), cost);
        QCOMPARE(spending.rentUntil(0, 16), 2.0);
    }

    void exactTimeIsPaidAsItPasses()
    {
        const Result result =
            runOn("'vmTypes': [{'id': 's', 'pricePerHour': 3600}], 'tasks': [{'id': 't', 'length': 8000}]", "heft");
        QCOMPARE(Spending(*result.problem, *result.answer()->schedule).until(3), 3.0);
    }

    void itRisesToTheCostOfTheRun()
    {
        for (const char* algorithm : {"fifo", "heft"}) {
            forSeeds(150, [&](Random& random) {
                const Result result = runOn(randomLeasingScenario(random), {.algorithm = algorithm});
                const Spending spending(*result.problem, *result.answer()->schedule);
                const double makespan = metricOf(result, "makespan");
                for (int step = 0; step < 20; ++step)
                    QVERIFY(spending.until(makespan * step / 20) <= spending.until(makespan * (step + 1) / 20));
                QVERIFY(close(spending.until(makespan), metricOf(result, "cost")));
            });
        }
    }

    void aPlanInTheMakingPaysForWhatItHasPlaced()
    {
        const auto problem =
            problemOf("'vmTypes': [{'id': 's', 'cores': 2, 'pricePerHour': 360, 'billingPeriod': 10}], "
                      "'tasks': [{'id': 't', 'count': 2, 'length': 15000}]");
        const Schedule empty = HandPlan(*problem).simulated();
        QCOMPARE(Spending(*problem, empty).total(), 0.0);
        const Schedule half = HandPlan(*problem, "s-1: t-2").simulated();
        QCOMPARE(Spending(*problem, half).total(), 2.0);
    }
};

CLOUDLOOM_TEST(SpendingTest)
#include "spending_test.moc"
