#include "engine/dispatch/expected_times.h"
#include "engine/explain/quiz.h"
#include "engine/run/fairness.h"
#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "engine/simulation/simulator.h"
#include "engine/watch/journal.h"
#include "support/random_scenario.h"
#include "support/scripts.h"
#include "support/starts.h"

#include <deque>

using namespace cloudloom;
using namespace cloudloom::test;

namespace {

/// First in, first out, with a look at every VM. No VM may be time-shared.
class PlainFastestFifo final : public Dispatcher {
public:
    explicit PlainFastestFifo(const Problem& problem)
        : m_eligibility(problem), m_beliefs(problem, m_eligibility), m_times(m_beliefs)
    {
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        m_beliefs.learn(events);
        m_times.update(events, cloud);
        m_queue.insert(m_queue.end(), events.runnable.begin(), events.runnable.end());
        for (; !m_queue.empty(); m_queue.pop_front()) {
            const int task = m_queue.front();
            int best = kNone;
            double least = kInfinity;
            for (int vm = 0; vm < m_beliefs.vmCount(); ++vm) {
                if (cloud.hasRoom(task, vm) && clearlyLess(m_times.seconds(task, vm, cloud), least)) {
                    least = m_times.seconds(task, vm, cloud);
                    best = vm;
                }
            }
            if (best == kNone)
                return;
            m_times.noteStart(task, best, cloud);
            cloud.apply(StartTask{task, best});
        }
    }

private:
    Eligibility m_eligibility;
    Beliefs m_beliefs;
    ExpectedTimes m_times;
    std::deque<int> m_queue;
};

} // namespace

/// Which VM a queue policy takes, and what a dispatcher may know.
class PickingTest : public QObject {
    Q_OBJECT

    static void addPolicies()
    {
        QTest::addColumn<int>("unused");
        for (const Algorithm& algorithm : algorithmsFor(false)) {
            if (algorithm.family == Family::Queue)
                QTest::newRow(algorithm.id.c_str()) << 0;
        }
    }

    /// Without copies, which would hide where a task went first.
    static RunSettings policy(const std::string& pick)
    {
        RunSettings settings{QTest::currentDataTag(), {{"pick", pick}}};
        if (settings.algorithm == "wqr")
            settings.arguments["copies"] = 1.0;
        return settings;
    }

    static QString startsUnder(const std::string& pick, const std::string& members)
    {
        return startsOf(runOn(scenarioOf(members), policy(pick)));
    }

    static Journal journalOfRun(const Scenario& scenario, const RunSettings& settings, Result& result)
    {
        Journal journal;
        result = execute({.scenario = std::make_shared<Scenario>(scenario), .settings = settings, .journal = &journal});
        return journal;
    }

private slots:
    void theFastestGoesByWhatIsExpected_data() { addPolicies(); }
    void theFastestGoesByWhatIsExpected()
    {
        const std::string vms =
            "'vms': [{'id': 'slow', 'bandwidth': 10}, {'id': 'fast', 'mips': 2000, 'bandwidth': 1}], ";
        const std::string plain = vms + "'tasks': [{'id': 't', 'count': 2, 'length': 8000}]";
        QCOMPARE(startsUnder("fastest", plain), "fast@0 slow@0");
        QCOMPARE(startsUnder("first", plain), "slow@0 fast@0");
        const std::string tabled = vms + "'tasks': [{'id': 't', 'runtimes': {'slow': 1, 'fast': 9}";
        QCOMPARE(startsUnder("fastest", tabled + "}]"), "slow@0");
        // With an estimate, the table is a truth that it cannot know.
        QCOMPARE(startsUnder("fastest", tabled + ", 'estimate': 4}]"), "fast@0");
        // The faster VM saves 4 s, which 3 MB at 1 MB/s do not use up, and 5 MB do.
        for (const auto& [size, vm] : {std::pair("3", "fast"), {"5", "slow"}}) {
            const auto lastVm = [&vms, size = size](std::string members) {
                members.replace(members.find('#'), 1, size);
                return vmOf(runOn(scenarioOf(vms + members), policy("fastest")), "t");
            };
            QCOMPARE(lastVm("'client': {}, 'tasks': [{'id': 't', 'length': 8000, 'input': #}]"), vm);
            QCOMPARE(lastVm("'datasets': [{'id': 'd', 'size': #, 'replicas': ['slow']}], 'tasks': [{'id': 't', "
                            "'length': 8000, 'reads': ['d']}]"),
                     vm);
            QCOMPARE(lastVm("'tasks': [{'id': 'p', 'length': 1, 'vm': 'slow'}, {'id': 't', 'length': 8000}], "
                            "'edges': [{'from': 'p', 'to': 't', 'size': #}]"),
                     vm);
        }
    }

    void aDownloadUnderWayCounts_data() { addPolicies(); }
    void aDownloadUnderWayCounts()
    {
        // At 8 s, c has 2 s of the download left, and b would need all 10.
        QCOMPARE(
            startsUnder("fastest",
                        "'vms': [{'id': 'a', 'mips': 1, 'bandwidth': 1}, {'id': 'b'}, {'id': 'c', 'cores': 2}], "
                        "'datasets': [{'id': 'd', 'size': 10, 'replicas': ['a']}], 'tasks': [{'id': 'x', 'length': "
                        "1000, 'vm': 'c', 'reads': ['d']}, {'id': 'y', 'length': 1000, 'arrival': 8, 'reads': ['d']}]"),
            "c@0 c@8");
    }

    void theOrderOfTheVmsDoesNotMatter_data() { addPolicies(); }
    void theOrderOfTheVmsDoesNotMatter()
    {
        forSeeds(60, [](Random& random) {
            Scenario scenario;
            const Sharing sharing = random.chance(0.25) ? Sharing::Time : Sharing::Space;
            for (int vm = 0; vm < 5; ++vm)
                scenario.vms.push_back({.id = "v" + std::to_string(vm),
                                        .cores = random.between(2, 4),
                                        .mips = 500 + 2000 * random.uniform(),
                                        .sharing = sharing});
            for (int task = 0; task < 60; ++task)
                scenario.tasks.push_back({.id = std::to_string(task),
                                          .cores = random.between(1, 2),
                                          .length = 1000 + 9000 * random.uniform(),
                                          .arrival = 1.0 * random.below(12),
                                          .estimate = 1.0 + random.below(12)});
            const QString listed = startsOf(runOn(scenario, {QTest::currentDataTag()}));
            std::ranges::reverse(scenario.vms);
            QCOMPARE(startsOf(runOn(scenario, {QTest::currentDataTag()})), listed);
        });
    }

    void theSearchEqualsALookAtEveryVm()
    {
        forSeeds(600, [](Random& random) {
            Scenario scenario = randomScenario(random, {.mostTasks = 60, .mostVms = 16});
            const bool fewClasses = random.chance(0.7);
            for (Vm& vm : scenario.vms) {
                vm.onDemand = false;
                vm.sharing = Sharing::Space;
                vm.bandwidth = fewClasses ? 2 + random.below(2) : std::max(vm.bandwidth, 2.0);
            }
            if (scenario.datacenters.empty() && random.chance(0.5)) {
                scenario.vms.push_back({.id = "group", .count = 6, .bandwidth = 3});
                scenario.links.push_back({"group", "v0", 1, 0.5});
            }
            const Result result = runOn(scenario, {.algorithm = "fifo"});
            PlainFastestFifo plain(*result.problem);
            Progress progress;
            QVERIFY(simulate(*result.problem, plain, progress) == *result.answer()->schedule);
        });
    }

    void stepsShowsTheFinishThatWasExpected()
    {
        forSeeds(100, [](Random& random) {
            Scenario scenario = randomScenario(random, {.entangled = false});
            for (Task& task : scenario.tasks)
                task.estimate = kAbsent;
            Result result;
            const Journal journal = journalOfRun(scenario, {.algorithm = "fifo"}, result);
            for (const Decision& decision : journal.decisions()) { // A lease or a release.
                if (decision.task == kNone)
                    continue;
                const Ghost& chosen = *std::ranges::find(decision.ghosts, Ghost::Chosen, &Ghost::kind);
                QVERIFY(close(chosen.finish, result.answer()->schedule->tasks[decision.task].finish));
                QVERIFY(close(chosen.finish, std::ranges::min(decision.ghosts, {}, &Ghost::finish).finish));
            }
        });
    }

    void watchingChangesNoPick_data() { addPolicies(); }
    void watchingChangesNoPick()
    {
        forSeeds(100, [](Random& random) {
            const Scenario scenario = randomScenario(random, {.mostTasks = 40});
            const RunSettings settings{QTest::currentDataTag(), {{"pick", random.pick(Names{"fastest", "random"})}}};
            Result watched;
            journalOfRun(scenario, settings, watched);
            QVERIFY(*runOn(scenario, settings).answer()->schedule == *watched.answer()->schedule);
        });
    }

    void atRandomEachVmWithRoomIsAsLikely_data() { addPolicies(); }
    void atRandomEachVmWithRoomIsAsLikely()
    {
        const Algorithm& algorithm = findAlgorithm(QTest::currentDataTag());
        QVERIFY(algorithm.with(policy("random").arguments).random);
        QVERIFY(!algorithm.with({}).random && !algorithm.with(policy("first").arguments).random);
        Scenario scenario = scenarioOf("'vms': [{'id': 'a', 'cores': 2}, {'id': 'narrow', 'count': 5}, {'id': 'b', "
                                       "'count': 2, 'cores': 2, 'mips': 9000}]");
        for (int task = 0; task < 3000; ++task)
            scenario.tasks.push_back({.id = std::to_string(task), .cores = 2, .length = 1, .arrival = 1.0 * task});
        RunSettings settings = policy("random");
        const Result result = runOn(scenario, settings);
        // 1000 each, with a standard deviation of 26.
        for (const int vm : {0, 6, 7})
            QVERIFY(std::abs(std::ranges::count(result.answer()->schedule->tasks, vm, &Attempt::vm) - 1000) < 100);
        QCOMPARE(startsOf(runOn(scenario, settings)), startsOf(result));
        ++settings.seed;
        QVERIFY(startsOf(runOn(scenario, settings)) != startsOf(result));
    }

    void aCopyGoesToTheFastestIdleVm()
    {
        const Scenario scenario = scenarioOf("'vms': [{'id': 'a'}, {'id': 'b', 'mips': 500}, {'id': 'c', 'mips': 2000},"
                                             "{'id': 'd', 'mips': 4000}], 'tasks': [{'id': 't', 'length': 4000}]");
        for (const auto& [pick, loser] : {std::pair("fastest", 2), {"first", 1}})
            QCOMPARE(runOn(scenario, {"wqr", {{"pick", pick}}}).answer()->schedule->cancelled.at(0).vm, loser);
    }

    /// What a dispatcher does up to some time must not change with what comes to light only later.
    void onlyThoseThatSaySoUseTheFuture()
    {
        for (const Algorithm& algorithm : algorithmsFor(false)) {
            if (algorithm.kind != AlgorithmKind::Dispatcher)
                continue;
            int changed = 0;
            forSeeds(40, [&](Random& random) {
                Scenario scenario = randomScenario(random);
                // Whether one is on depends on all tasks, under every algorithm.
                for (Vm& vm : scenario.vms)
                    vm.onDemand = false;
                for (Task& task : scenario.tasks)
                    task.estimate = 1 + random.below(9);
                const RunSettings settings{.algorithm = algorithm.id, .evaluations = 100};
                const Result before = runOn(scenario, settings);
                const std::vector<Attempt>& was = before.answer()->schedule->tasks;
                const double time = metricOf(before, "makespan") / 2;
                for (int task = 0; task < std::ssize(was); ++task) {
                    if (was[task].start > time && before.answer()->schedule->cancelled.empty())
                        scenario.tasks[task].length += 50'000 * random.uniform();
                }
                scenario.tasks.push_back({.id = "later", .length = 90'000, .arrival = time + 1});
                const Result after = runOn(scenario, settings);
                for (int task = 0; task < std::ssize(was); ++task)
                    changed += was[task].finish <= time && was[task] != after.answer()->schedule->tasks[task];
            });
            QVERIFY2((changed > 0) == algorithm.knowsFuture(), algorithm.id.c_str());
        }
    }

    void aProgramOfNoDeclaredKindMayBeAnything()
    {
        const RunSettings program{"external", {{"command", "solver"}}};
        QVERIFY(!foresightKnown(program) && foresightKnown({"fifo"}) &&
                foresightKnown(templateSettings("dispatcher.py")));
        QVERIFY(!knowsFuture(templateSettings("dispatcher.py")) && knowsFuture(templateSettings("list_rule.lua")));
        QVERIFY(mixesPlannersAndDispatchers({program, {"heft"}}) && mixesPlannersAndDispatchers({program, {"fifo"}}));
        QVERIFY(mixesPlannersAndDispatchers({{"fifo"}, {"ga"}}));
        QVERIFY(!mixesPlannersAndDispatchers({program}) && !mixesPlannersAndDispatchers({{"heft"}, {"ga"}}) &&
                !mixesPlannersAndDispatchers({{"fifo"}, {"easy"}}));
    }

    void aLessonComparesAsARaceDoes()
    {
        // Both make the same decisions. Only pushing would let mct end at 12 s, and not at 22.
        const auto scenario = std::make_shared<Scenario>(
            scenarioOf("'vms': [{'id': 'a', 'bandwidth': 1}, {'id': 'b'}], 'tasks': [{'id': 'p', 'length': 1000, 'vm': "
                       "'a'}, {'id': "
                       "'busy', 'length': 11000, 'vm': 'b'}, {'id': 'c', 'length': 1000, 'vm': 'b'}], 'edges': "
                       "[{'from': 'p', 'to': "
                       "'c', 'size': 10}], 'lesson': {'title': 't', 'question': 'q', 'algorithms': ['mct', 'fifo']}"));
        const Progress progress;
        QCOMPARE(answerKeyOf(scenario, progress).rightChoices, std::vector<int>({0, 1}));
    }
};

CLOUDLOOM_TEST(PickingTest)
#include "picking_test.moc"
