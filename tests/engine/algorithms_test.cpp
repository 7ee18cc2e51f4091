#include "engine/analysis/objective.h"
#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "support/helpers.h"
#include "support/random_scenario.h"
#include "support/scripts.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// What every algorithm in the registry inherits. The templates stand for those that run the user's code.
class AlgorithmsTest : public QObject {
    Q_OBJECT

    static RunSettings settingsOf(const std::string& row)
    {
        return knownAlgorithm(row) ? RunSettings{.algorithm = row} : templateSettings(row);
    }

    static Algorithm algorithmOf(const std::string& row)
    {
        const RunSettings settings = settingsOf(row);
        return findAlgorithm(settings.algorithm).with(settings.arguments);
    }

    static Algorithm current() { return algorithmOf(QTest::currentDataTag()); }

    static RunRequest requestOf(std::shared_ptr<const Scenario> scenario, std::int64_t evaluations)
    {
        RunRequest request{std::move(scenario), settingsOf(QTest::currentDataTag())};
        request.settings.evaluations = evaluations;
        request.commandAllowed = true;
        return request;
    }

    /// Starting a program takes far longer than these runs do.
    static int seedCount(int usual) { return current().id == kExternalAlgorithm ? usual / 8 : usual; }

    static void addRows(bool searchesOnly)
    {
        QTest::addColumn<int>("unused");
        Names rows = kTemplates;
        for (const Algorithm& algorithm : algorithmsFor(false)) {
            if (!algorithm.usersCode)
                rows.push_back(algorithm.id);
        }
        for (const std::string& row : rows) {
            if (!searchesOnly || algorithmOf(row).defaultEvaluations)
                QTest::newRow(row.c_str()) << 0;
        }
    }

    /// Nothing if the algorithm declines the scenario.
    static std::optional<RunRequest> randomRequest(Random& random, const ScenarioShape& shape)
    {
        const CheckedScenario checked = check(randomScenario(random, shape), current().onDemand());
        if (current().obstacle && current().obstacle(*checked.require()))
            return std::nullopt;
        RunRequest request = requestOf(checked.scenario, 130);
        giveRandomObjective(request, random);
        request.settings.seed = 7;
        return request;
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
        return requestOf(std::make_shared<Scenario>(scenario), 330);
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
        forSeeds(seedCount(200), [&](Random& random) {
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
        forSeeds(seedCount(20), [](Random& random) {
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
        const auto scenario = std::make_shared<Scenario>(scenarioOf(
            "'vms': [{'id': 'a'}, {'id': 'b', 'mips': 1300}], 'tasks': [{'id': 't', 'count': 9, 'length': 1000}]"));
        for (const int budget : {1, 2, 37, 101}) {
            const Result result = execute(requestOf(scenario, budget));
            QCOMPARE(result.status, RunStatus::Finished);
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
