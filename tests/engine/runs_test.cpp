#include "engine/run/runner.h"
#include "model/store/store.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

#include <fstream>
#include <future>
#include <thread>

using namespace cloudloom;
using namespace cloudloom::test;

/// Watching, stopping, storing and repeating runs.
class RunsTest : public QObject {
    Q_OBJECT

    static RunRequest searchRequest(std::int64_t evaluations)
    {
        Scenario scenario = scenarioOf("'vms': [{'id': 'a', 'count': 3}, {'id': 'b', 'count': 2, 'mips': 1700}]");
        for (int i = 0; i < 60; ++i)
            scenario.tasks.push_back({.id = std::to_string(i), .length = 100.0 + i * 7919 % 1000});
        return {std::make_shared<Scenario>(scenario), {.algorithm = "ga", .seed = 5, .evaluations = evaluations}};
    }

    static void compareRuns(const Result& a, const Result& b)
    {
        QVERIFY(a.settings == b.settings);
        QVERIFY(a.convergence == b.convergence);
        QVERIFY(a.problem->scenario() == b.problem->scenario());
        QCOMPARE(a.lowerBound, b.lowerBound);
        QCOMPARE(a.notes, b.notes);
        QCOMPARE(a.solutions.size(), b.solutions.size());
        QVERIFY(a.answer()->metrics == b.answer()->metrics);
        QVERIFY(*a.answer()->schedule == *b.answer()->schedule);
    }

    std::string path() const { return m_folder.filePath(QTest::currentTestFunction()).toStdString(); }

    QTemporaryDir m_folder;

private slots:
    void aStoredRunOpensWholeAndRepeats()
    {
        forSeeds(60, [&](Random& random) {
            const Result result = runOn(randomScenario(random), {.algorithm = random.pick(Names{"fifo", "heft", "ga"}),
                                                                 .objective = "makespan+3*cost",
                                                                 .budget = 12.5,
                                                                 .seed = std::uint64_t{1} << 62,
                                                                 .evaluations = 250});
            const std::int64_t id = Store(path()).add(result);
            const Result stored = Store(path()).load(id);
            QCOMPARE(stored.id, id);
            compareRuns(stored, result);
            compareRuns(execute(repeatOf(stored)), result);
        });
        QCOMPARE(std::ssize(Store(path()).list()), 60);
        QCOMPARE(Store(path()).list(58).front().id, 59);
    }

    void aStoppedSearchKeepsItsBestPlanAndRepeatsToThere()
    {
        RunMonitor monitor;
        double shown = 0;
        monitor.onBestSoFar = [&](const auto&, const Solution& solution) {
            shown = solution.value;
            monitor.stop();
        };
        const Result result = execute(searchRequest(1'000'000'000), monitor);
        QCOMPARE(result.status, RunStatus::Stopped);
        QCOMPARE(result.answer()->value, shown);
        const Result stored = Store(path()).load(Store(path()).add(result));
        QCOMPARE(stored.status, RunStatus::Stopped);
        compareRuns(execute(repeatOf(stored)), result);
    }

    void aFailedRunIsStoredWithItsCause()
    {
        RunMonitor monitor;
        monitor.onBestSoFar = [](const auto&, const Solution&) { throw std::runtime_error("the lights went out"); };
        const Result stored = Store(path()).load(Store(path()).add(execute(searchRequest(1000), monitor)));
        QCOMPARE(stored.status, RunStatus::Failed);
        QCOMPARE(stored.error, "the lights went out");
        QVERIFY(!stored.answer());
    }

    void pausingAndSteppingChangeNothing()
    {
        RunMonitor monitor;
        monitor.setPaused(true);
        monitor.setStepSeconds(0.002);
        monitor.setShowSeconds(0.1);
        auto paced = std::async(std::launch::async, [&] { return execute(searchRequest(1500), monitor); });
        const auto letGo = qScopeGuard([&] { monitor.setPaused(false); });
        QTRY_COMPARE(std::ssize(monitor.pointsFrom(0)), 1);
        monitor.step();
        monitor.step();
        QTRY_COMPARE(std::ssize(monitor.pointsFrom(0)), 3);
        monitor.setPaused(false);
        compareRuns(paced.get(), execute(searchRequest(1500)));
    }

    void aShownSearchSpendsItsTimeOnTheEarlySteps()
    {
        const auto secondsOf = [](int firstStep, int lastStep, int steps) {
            double sum = 0;
            for (int step = firstStep; step < lastStep; ++step)
                sum += RunMonitor::shownSeconds(12, static_cast<double>(step) / steps, (step + 1.0) / steps);
            return sum;
        };
        QVERIFY(close(secondsOf(0, 400, 400), 12) && close(secondsOf(0, 100, 400), 6));
        QVERIFY(close(secondsOf(0, 3, 3), 3));
        QCOMPARE(RunMonitor::shownSeconds(0, 0, 1), 0.0);
    }

    void manyWritersShareOneFile()
    {
        const Result result = execute(searchRequest(100));
        std::vector<std::future<void>> writers(4);
        for (std::future<void>& writer : writers) {
            writer = std::async(std::launch::async, [&, file = path()] {
                for (int round = 0; round < 5; ++round)
                    Store(file).add(result);
            });
        }
        for (std::future<void>& writer : writers)
            writer.get();
        QCOMPARE(Store(path()).list().back().id, 20);
    }

    void aUsersTextStaysText()
    {
        Scenario scenario = *searchRequest(1).scenario;
        scenario.name = "x'); DROP TABLE runs; -- \"é\" %1";
        Store(path()).add(runOn(scenario, {.algorithm = "fifo"}));
        QCOMPARE(Store(path()).list().at(0).scenarioName, scenario.name);
    }

    void anotherFileIsRefusedAndLeftAlone()
    {
        const std::string text(3000, 'n');
        std::ofstream(path()) << text;
        VERIFY_CONTAINS(refusalOf([&] { Store(path()).list(); }), "not a database");
        Progress progress;
        QCOMPARE(readInputFile(path(), progress).text, text);
        VERIFY_CONTAINS(refusalOf([&] { Store(path() + "-none", Store::IfMissing::Refuse).list(); }), "-none");
        VERIFY_CONTAINS(refusalOf([&] { Store(path() + "-new").load(7); }), "7");
    }
};

CLOUDLOOM_TEST(RunsTest)
#include "runs_test.moc"
