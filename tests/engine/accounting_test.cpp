#include "engine/analysis/ranks.h"
#include "engine/analysis/validator.h"
#include "engine/run/bound_check.h"
#include "support/random_scenario.h"
#include "support/starts.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// Bills, downloads, resource use and ranks, and the checks that a result has to pass.
class AccountingTest : public QObject {
    Q_OBJECT

    /// A dataset of 20 MB on the on-demand VM c, and a link of 1 MB/s and 0.5 for each MB from east to west.
    static std::string twoSites(const std::string& eastHost, const std::string& westHosts, const std::string& hostOfC)
    {
        return "'datacenters': [{'id': 'east', 'hosts': [{'id': 'e', " + eastHost + "}]}, {'id': 'west', 'hosts': [" +
               westHosts +
               "]}], 'links': [{'from': 'east', 'to': 'west', 'bandwidth': 1, 'pricePerMB': 0.5}], 'datasets': [{'id': "
               "'d', 'size': 20, 'replicas': ['c']}], 'vms': [{'id': 'a', 'host': 'east'}, {'id': 'c', 'onDemand': "
               "true" +
               hostOfC + "}], 'tasks': [{'id': 't', 'length': 1000, 'vm': 'a', 'reads': ['d']}]";
    }

    static QString complaintAbout(Result result)
    {
        try {
            settleBounds(result, Objective(result.settings), result.lowerBound, false);
        } catch (const std::logic_error& error) {
            return error.what();
        }
        return "none";
    }

private slots:
    void nothingIsCloseToInfinity()
    {
        QVERIFY(close(1, 1 + 1e-10) && !close(1, 1 + 1e-8));
        QVERIFY(!close(1, kInfinity) && !close(-kInfinity, 1) && !close(kInfinity, kInfinity));
    }

    void aLeaseCostsTheSameAtAnyTime_data()
    {
        QTest::addColumn<double>("length");
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("period");
        QTest::addColumn<double>("seconds");
        QTest::newRow("a millisecond") << 1.0 << 1 << 3600.0 << 3600.0;
        QTest::newRow("a nanosecond") << 1e-6 << 1 << 3600.0 << 3600.0;
        QTest::newRow("no time") << 0.0 << 1 << 3600.0 << 0.0;
        QTest::newRow("a millisecond past the hour") << 3'600'001.0 << 1 << 3600.0 << 7200.0;
        QTest::newRow("tenths that fill a period") << 100.0 << 600 << 60.0 << 60.0;
        QTest::newRow("a long sum that fills a period") << 100.0 << 72'000 << 3600.0 << 7200.0;
        QTest::newRow("thirds that fill a period") << 1000.0 / 3 << 3 << 1.0 << 1.0;
        QTest::newRow("many milliseconds") << 1.0 << 2500 << 1.0 << 3.0;
        QTest::newRow("many milliseconds, unrounded") << 1.0 << 2500 << 0.0 << 2.5;
    }
    void aLeaseCostsTheSameAtAnyTime()
    {
        QFETCH(const double, length);
        QFETCH(const int, count);
        QFETCH(const double, period);
        QFETCH(const double, seconds);
        for (const double arrival : {0.0, 1000.1, 1'700'000'000.1, 1'700'000'000.7}) {
            const Scenario scenario{.vms = {{.id = "a", .pricePerHour = 3600, .billingPeriod = period}},
                                    .tasks = {{.id = "t", .count = count, .length = length, .arrival = arrival}}};
            for (const char* algorithm : {"fifo", "ga"}) {
                const Result result = runOn(scenario, {.algorithm = algorithm, .objective = "cost", .evaluations = 1});
                QVERIFY2(close(result.answer()->value, seconds), exactText(result.answer()->value).c_str());
                QVERIFY(result.convergence.empty() || std::abs(result.convergence.back().best - seconds) < 1e-3);
            }
        }
    }

    void anIdleMillisecondCanBeginAPeriod()
    {
        const Result result = runOn("'vms': [{'id': 'a', 'pricePerHour': 1, 'billingPeriod': 3600}], 'tasks': [{'id': "
                                    "'x', 'length': 1000, 'arrival': 1700000000}, {'id': 'y', 'length': 1000, "
                                    "'arrival': 1700003599.001}]",
                                    "fifo");
        QCOMPARE(metricOf(result, "cost"), 2.0);
    }

    void aLaterTaskJoinsADownload()
    {
        for (const std::string contention : {"none", "shared"}) {
            const Result result = runOn(
                "'network': {'pricePerMB': 1, 'contention': '" + contention +
                    "'}, 'vms': [{'id': 'a', 'bandwidth': 10}, {'id': 'b', 'cores': 2}], 'datasets': [{'id': 'd', "
                    "'size': 100, 'replicas': ['a']}, {'id': 'e', 'size': 20, 'replicas': ['a']}], 'tasks': [{'id': "
                    "'x', "
                    "'length': 1000, 'vm': 'b', 'reads': ['d']}, {'id': 'y', 'length': 1000, 'arrival': 4, 'vm': 'b', "
                    "'reads': ['d', 'e']}]",
                "as-assigned");
            QCOMPARE(executionOf(result, "y").computeStart, 12.0);
            QCOMPARE(metricOf(result, "transferred"), 120.0);
            QCOMPARE(metricOf(result, "cost"), 120.0);
        }
    }

    void aPlannerCountsOnASharedDownload()
    {
        // y would end at 11 s on b, behind x's download, and at 15 s on c.
        QCOMPARE(
            startsOf("'vms': [{'id': 'a', 'mips': 1, 'bandwidth': 10}, {'id': 'c'}, {'id': 'b', 'cores': 2}], "
                     "'datasets': [{'id': 'd', 'size': 100, 'replicas': ['a']}], 'tasks': [{'id': 'x', 'length': "
                     "1000, 'vm': 'b', 'reads': ['d']}, {'id': 'y', 'length': 1000, 'arrival': 4, 'reads': ['d']}]",
                     "mct"),
            "b@0 b@4");
    }

    void aDownloadOutlivesTheCopyThatBeganIt()
    {
        // x's copy on b begins the download, and is cancelled at 2 s. y has joined it at 1 s.
        const std::string members =
            "'vms': [{'id': 'a', 'bandwidth': 10}, {'id': 'b', 'cores': 2}], 'datasets': [{'id': 'd', 'size': 100, "
            "'replicas': ['a']}], 'tasks': [{'id': 'x', 'length': 2000, 'reads': ['d']}, {'id': 'y', 'length': 1000, "
            "'vm': 'b', 'reads': ['d'], 'arrival': ";
        const Result joined = runOn(members + "1}]", "wqr");
        QCOMPARE(executionOf(joined, "y").computeStart, 10.0);
        QCOMPARE(metricOf(joined, "transferred"), 100.0);
        const Result tooLate = runOn(members + "3}]", "wqr");
        QCOMPARE(executionOf(tooLate, "y").computeStart, 13.0);
        QCOMPARE(metricOf(tooLate, "transferred"), 120.0);
    }

    void theValidatorNoticesASecondDownload()
    {
        const Result result = runOn(twoSites("'cores': 1", "{'id': 'w'}", ""), "fifo");
        Schedule schedule = *result.answer()->schedule;
        schedule.transfers.push_back(schedule.transfers.at(0));
        VERIFY_CONTAINS(findViolation(*result.problem, schedule, EdgeData::Pull).value_or("").c_str(),
                        "fetched already");
    }

    void aReplicaThatIsOffLiesWhereItsVmWouldBe()
    {
        const std::vector<std::pair<std::string, double>> cases{
            {twoSites("'cores': 2", "{'id': 'w'}", ", 'host': 'w'"), 20},
            {twoSites("'cores': 2", "", ", 'host': 'west'"), 20},
            {twoSites("'cores': 1", "{'id': 'w'}", ""), 20},
            {twoSites("'cores': 2", "{'id': 'w'}", ""), 0}};
        for (const auto& [members, seconds] : cases) {
            for (const char* algorithm : {"fifo", "heft", "sla-next-fit", "exact"}) {
                const Result result = runOn(members, algorithm);
                QCOMPARE(metricOf(result, "makespan"), 1 + seconds);
                QCOMPARE(metricOf(result, "cost"), seconds / 2);
            }
        }
    }

    void aReplicaStaysWhenItsVmStartsElsewhere()
    {
        // c would get the room that is left in the east, but b takes that first.
        const Result result = runOn(
            "'datacenters': [{'id': 'east', 'hosts': [{'id': 'e', 'cores': 2}]}, {'id': 'west', 'hosts': [{'id': "
            "'w'}]}], "
            "'links': [{'from': 'east', 'to': 'west', 'bandwidth': 1}], 'datasets': [{'id': 'd', 'size': 20, "
            "'replicas': "
            "['c']}], 'vms': [{'id': 'a'}, {'id': 'b', 'onDemand': true}, {'id': 'c', 'onDemand': true}], 'tasks': "
            "[{'id': 't', 'count': 3, 'length': 1000, 'reads': ['d']}]",
            "sla-next-fit");
        QCOMPARE(result.answer()->schedule->hosts(3), std::vector<int>({0, 0, 1}));
        QCOMPARE(metricOf(result, "makespan"), 1.0);
    }

    void resourceUseCountsWhatIsDemanded()
    {
        const std::string vm = "'vms': [{'id': 'a', 'cores': 2, 'ram': 100, 'disk': 100, 'bandwidth': 125}], 'tasks': ";
        QCOMPARE(metricOf(runOn(vm + "[{'id': 't', 'length': 1000}]", "fifo"), "resourceUse"), 0.5);
        QCOMPARE(metricOf(runOn(vm + "[{'id': 't', 'length': 1000, 'ram': 25}]", "fifo"), "resourceUse"), 0.375);
        // A rejected task demands nothing.
        QCOMPARE(metricOf(runOn(vm + "[{'id': 't', 'length': 1000}, {'id': 'u', 'disk': 999}]", "fifo"), "resourceUse"),
                 0.5);
    }

    void anEdgeRanksByTheMeanBandwidth()
    {
        const auto secondsFor = [](const std::string& links) {
            const auto problem =
                problemOf("'vms': [{'id': 'a'}, {'id': 'b'}, {'id': 'c'}], 'tasks': [{'id': 'x'}, {'id': "
                          "'y'}], 'edges': [{'from': 'x', 'to': 'y'}], 'links': [" +
                          links + ']');
            return MeanCosts(*problem, Eligibility(*problem)).transferSeconds(12);
        };
        const std::string two = "{'from': 'a', 'to': 'b', 'bandwidth': 10, 'latency': 3}, {'from': 'a', 'to': 'c', "
                                "'bandwidth': 2}";
        QCOMPARE(secondsFor(two + ", {'from': 'b', 'to': 'c', 'bandwidth': 24}"), 1 + 12.0 / 12);
        QCOMPARE(secondsFor(two), 1 + 12.0 / 6);
        QCOMPARE(secondsFor("{'from': 'a', 'to': 'b', 'latency': 3}"), 1.0);
    }

    void tasksPastTheirDeadlineAreShownOnlyIfAnyHasOne()
    {
        const MetricInfo& late = *std::ranges::find(metricInfos(), "deadlineMisses", &MetricInfo::id);
        const auto without = problemOf("'vms': [{'id': 'a'}], 'tasks': [{'id': 't'}]");
        QVERIFY(!late.appliesTo(without.get()) && metricInfos().front().appliesTo(without.get()));
        QVERIFY(late.appliesTo(problemOf("'vms': [{'id': 'a'}], 'tasks': [{'id': 't', 'deadline': 9}]").get()));
    }

    void theValidatorNoticesAWrongCostOrEnergy()
    {
        int spoiled = 0;
        forSeeds(200, [&](Random& random) {
            const Result result =
                runOn(randomScenario(random), {.algorithm = random.pick(Names{"wqr", "heft", "sla-next-fit"})});
            for (const char* id : {"cost", "maxVmCost", "energy"}) {
                Metrics metrics = result.answer()->metrics;
                double& value = std::ranges::find(metrics, id, &Metric::id)->value;
                value = value * 0.999 - 1e-3;
                VERIFY_CONTAINS(
                    findWrongMetric(*result.problem, *result.answer()->schedule, metrics).value_or("").c_str(), id);
                spoiled += value > 0;
            }
        });
        QVERIFY(spoiled > 400);
    }

    void theValidatorNoticesAPeriodTooManyOrTooFew()
    {
        const Result result = runOn("'vms': [{'id': 'a', 'pricePerHour': 1, 'billingPeriod': 3600}], 'tasks': [{'id': "
                                    "'t', 'length': 3600000, 'arrival': 1700000000}]",
                                    "fifo");
        for (const double cost : {0.0, 1.0, 2.0}) {
            const Metrics metrics{{"cost", cost}, {"maxVmCost", cost}, {"energy", 0}};
            QCOMPARE(findWrongMetric(*result.problem, *result.answer()->schedule, metrics).has_value(), cost != 1);
        }
    }

    void aBoundAboveAFeasibleValueFailsTheRun()
    {
        const Result right = runOn("'vms': [{'id': 'a'}], 'tasks': [{'id': 't', 'length': 4000}]", "fifo");
        QCOMPARE(complaintAbout(right), "none");
        for (const auto bound : {&Result::lowerBound, &Result::makespanBound}) {
            for (const double wrong : {4.001, kInfinity}) {
                Result result = right;
                result.*bound = wrong;
                VERIFY_CONTAINS(complaintAbout(result), "is above the 4 ");
                result.settings.deadline = 3;
                QCOMPARE(complaintAbout(result), "none");
            }
        }
    }

    void aClockThatCannotShowATaskFailsNoRun()
    {
        const Scenario scenario = scenarioOf("'vms': [{'id': 'a'}], 'tasks': [{'id': 't', 'count': 5000, 'length': 1, "
                                             "'arrival': 1700000000}]");
        for (const char* objective : {"makespan", "mean-response"}) {
            const Result result = runOn(scenario, {.algorithm = "fifo", .objective = objective});
            QVERIFY(result.lowerBound <= result.answer()->value);
        }
    }
};

CLOUDLOOM_TEST(AccountingTest)
#include "accounting_test.moc"
