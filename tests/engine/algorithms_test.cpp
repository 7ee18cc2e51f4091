#include "engine/algorithms/algorithm.h"
#include "engine/analysis/objective.h"
#include "engine/run/runner.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// What every algorithm in the registry inherits.
class AlgorithmsTest : public QObject {
    Q_OBJECT

    static const Algorithm& current() { return findAlgorithm(QTest::currentDataTag()); }

    static void addRows(bool searchesOnly)
    {
        QTest::addColumn<int>("unused");
        for (const Algorithm& algorithm : algorithms()) {
            if (!searchesOnly || algorithm.defaultEvaluations)
                QTest::newRow(algorithm.id.c_str()) << 0;
        }
    }

    /// Nothing if the algorithm declines the scenario.
    static std::optional<RunRequest> randomRequest(Random& random, const ScenarioShape& shape)
    {
        const CheckedScenario checked = check(randomScenario(random, shape), current().onDemand);
        if (current().obstacle && current().obstacle(*checked.require()))
            return std::nullopt;
        return RunRequest{
            checked.scenario,
            {.algorithm = current().id, .objective = random.pick(objectiveInfos()).id, .seed = 7, .evaluations = 130}};
    }

    /// Large enough for a search to use threads.
    static RunRequest largeRequest()
    {
        Scenario scenario = scenarioOf("'vms': [{'id': 'a', 'count': 3}, {'id': 'b', 'count': 3, 'mips': 1700}]");
        for (int i = 0; i < 2500; ++i)
            scenario.tasks.push_back({.id = std::to_string(i), .length = 100.0 + i * 7919 % 1000});
        if (current().obstacle && current().obstacle(*check(scenario).require())) {
            for (Task& task : scenario.tasks)
                task.details.edit().vm = "a-1";
        }
        return {std::make_shared<Scenario>(scenario), {.algorithm = current().id, .evaluations = 330}};
    }

private slots:
    void describesItself_data() { addRows(false); }
    void describesItself()
    {
        QCOMPARE(std::ranges::count(algorithms(), current().id, &Algorithm::id), 1);
        QVERIFY(!current().name.empty() && !current().summary.empty());
        for (const Parameter& parameter : current().parameters) {
            QVERIFY2(!objection(parameter.field, parameter.initial), parameter.field.key.c_str());
            QVERIFY(!parameter.field.label.empty());
        }
    }

    void givesValidSchedulesAboveTheBound_data() { addRows(false); }
    void givesValidSchedulesAboveTheBound()
    {
        int taken = 0;
        forSeeds(200, [&](Random& random) {
            const auto request = randomRequest(random, {.pinAll = random.chance(0.15)});
            if (!request)
                return;
            ++taken;
            // The runner fails a run whose schedule the validator refuses.
            const Result result = execute(*request);
            QVERIFY2(result.status == RunStatus::Finished, result.error.c_str());
            QCOMPARE(result.finished + result.rejected, expandedCount(request->scenario->tasks));
            QVERIFY(result.lowerBound <= result.answer()->value);
            QVERIFY(result.makespanBound <= metricOf(result, "makespan"));
            QVERIFY(result.evaluations <= request->settings.evaluations);
        });
        QVERIFY(taken >= 20);
    }

    void repeatsWithTheSameSeed_data() { addRows(false); }
    void repeatsWithTheSameSeed()
    {
        forSeeds(20, [](Random& random) {
            auto request = randomRequest(random, {.pinAll = random.chance(0.3)});
            if (!request)
                return;
            const Result first = execute(*request);
            request->settings.seed += current().random ? 0 : 1;
            const Result second = execute(*request);
            QVERIFY(*first.answer()->schedule == *second.answer()->schedule);
            QVERIFY(first.convergence == second.convergence);
        });
    }

    void doesNotDependOnThreads_data() { addRows(true); }
    void doesNotDependOnThreads()
    {
        RunRequest request = largeRequest();
        request.threads = 1;
        const Result alone = execute(request);
        request.threads = 3;
        const Result together = execute(request);
        QVERIFY(*alone.answer()->schedule == *together.answer()->schedule);
        QVERIFY(alone.convergence == together.convergence);
    }

    void keepsAnyBudget_data() { addRows(true); }
    void keepsAnyBudget()
    {
        for (const int budget : {1, 2, 37, 101}) {
            const Result result = runOn(scenarioOf("'vms': [{'id': 'a'}, {'id': 'b', 'mips': 1300}], 'tasks': [{'id': "
                                                   "'t', 'count': 9, 'length': 1000}]"),
                                        {.algorithm = current().id, .evaluations = budget});
            QVERIFY(result.evaluations >= 1 && result.evaluations <= budget);
            QCOMPARE(result.convergence.back().evaluations, result.evaluations);
        }
    }

    void stopsWhenAsked_data() { addRows(false); }
    void stopsWhenAsked()
    {
        RunRequest request = largeRequest();
        request.settings.evaluations = 1'000'000'000'000;
        RunMonitor monitor;
        monitor.stop();
        const Result result = execute(request, monitor);
        QCOMPARE(result.status, RunStatus::Stopped);
        QVERIFY(result.evaluations <= 1);
    }
};

CLOUDLOOM_TEST(AlgorithmsTest)
#include "algorithms_test.moc"
