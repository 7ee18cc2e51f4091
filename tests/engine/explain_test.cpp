#include "engine/explain/causes.h"
#include "engine/explain/quiz.h"
#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "engine/search/search.h"
#include "engine/simulation/simulator.h"
#include "engine/watch/journal.h"
#include "model/formats/report_table.h"
#include "model/formats/scenario_file.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

class ExplainTest : public QObject {
    Q_OBJECT

    static Scenario example(const std::string& name)
    {
        Progress unwatched;
        return readScenario(readInputFile(CLOUDLOOM_SOURCE_DIR "/resources/examples/" + name + ".cloudloom", unwatched),
                            unwatched);
    }

    static Journal journalOf(Scenario scenario, const RunSettings& settings)
    {
        Journal journal;
        execute(
            {.scenario = std::make_shared<Scenario>(std::move(scenario)), .settings = settings, .journal = &journal});
        return journal;
    }

    /// Rows apart by semicolons, with a star after each bold cell.
    static QString textOf(const ReportTable& table)
    {
        Names rows;
        for (const std::vector<ReportCell>& row : table.rows) {
            Names cells;
            for (const ReportCell& cell : row)
                cells.push_back(shownText(cell) + (cell.bold ? "*" : ""));
            rows.push_back(join(cells, " "));
        }
        return QString::fromStdString(join(rows, "; "));
    }

    static AnswerKey keyOf(Scenario scenario)
    {
        return answerKeyOf(std::make_shared<Scenario>(std::move(scenario)), Progress());
    }

private slots:
    void watchingChangesNothingAndEveryTaskIsDecided()
    {
        for (const Algorithm& algorithm : algorithmsFor(false)) {
            forSeeds(algorithm.usersCode ? 0 : 12, [&](Random& random) {
                RunRequest request{std::make_shared<Scenario>(randomScenario(random, {.mostTasks = 10})),
                                   {.algorithm = algorithm.id, .evaluations = 60}};
                if (algorithm.obstacle &&
                    algorithm.obstacle(*checkScenario(request.scenario, algorithm.onDemand()).require()))
                    return;
                const Result alone = execute(request);
                Journal journal;
                request.journal = &journal;
                const Result watched = execute(request);
                QVERIFY2(watched.answer() && *watched.answer()->schedule == *alone.answer()->schedule,
                         algorithm.id.c_str());
                std::set<int> decided;
                for (const Decision& decision : journal.decisions()) {
                    QVERIFY(!decision.reason.empty() && decision.reason.find('%') == std::string::npos);
                    if (decision.task != kNone && watched.answer()->schedule->tasks[decision.task].vm == decision.vm)
                        decided.insert(decision.task);
                    for (const ReportTable& table : decision.tables)
                        QVERIFY(std::ranges::all_of(
                            table.rows, [&](const auto& row) { return row.size() == table.header.size(); }));
                }
                QVERIFY2(std::ssize(decided) == watched.problem->taskCount(), algorithm.id.c_str());
            });
        }
    }

    void whatIsToldIsWhatWasWeighed()
    {
        for (const char* algorithm : {"heft", "mct", "greedy", "min-min", "max-min", "sufferage"}) {
            forSeeds(60, [&](Random& random) {
                const Journal journal = journalOf(randomScenario(random), {.algorithm = algorithm});
                for (const Decision& decision : journal.decisions()) {
                    const double chosen = std::ranges::find(decision.ghosts, Ghost::Chosen, &Ghost::kind)->finish;
                    QVERIFY2(close(chosen, std::ranges::min(decision.ghosts, {}, &Ghost::finish).finish), algorithm);
                }
            });
        }
    }

    void heftShowsThePapersRanksAndFinishes()
    {
        const Journal journal = journalOf(example("14-heft-paper"), {.algorithm = "heft"});
        // t1 ends on p3 at 9, and its 12 MB for t3 reach the other VMs at 21.
        const Decision& second = journal.decisions().at(1);
        VERIFY_CONTAINS(textOf(second.tables.at(0)),
                        "t1 13 + 18 + 77 (t2) 108 p3; t3* 14.33 + 23 + 42.67 (t7)* 80* p3*; "
                        "t4 12.67 + 23 + 44.33 (t9) 80 ; t2 16.67 + 16 + 44.33 (t9) 77 ");
        QCOMPARE(textOf(second.tables.at(1)), "p1 21 21 32; p2 21 21 34; p3* 9* 9* 28*");
    }

    void minMinShowsItsMatrix()
    {
        const Journal journal =
            journalOf(scenarioOf("'vms': [{'id': 'a'}, {'id': 'b'}], 'tasks': [{'id': 'x', 'runtimes': {'a': 4, 'b': "
                                 "9}}, {'id': 'y', 'runtimes': {'a': 3, 'b': 5}}]"),
                      {.algorithm = "min-min"});
        QCOMPARE(textOf(journal.decisions().at(0).tables.at(0)), "x 4 9 4 5; y* 3* 5 3 2");
        QCOMPARE(textOf(journal.decisions().at(1).tables.at(0)), "x* 7* 9 7 2");
    }

    void easyShowsItsReservation()
    {
        const Journal journal = journalOf(
            scenarioOf(
                "'vms': [{'id': 'm', 'cores': 4}], 'tasks': [{'id': 'a', 'cores': 3, 'length': 10000}, {'id': 'wide', "
                "'cores': 4, 'length': 5000, 'arrival': 1}, {'id': 'small', 'length': 6000, 'arrival': 2}]"),
            {.algorithm = "easy"});
        QCOMPARE(std::ssize(journal.decisions()), 4);
        const Ghost& promise = journal.decisions()[1].ghosts.at(0);
        QVERIFY(promise.kind == Ghost::Reserved && promise.task == 1 && promise.start == 10 && promise.finish == 15);
        QCOMPARE(journal.decisions()[2].reason,
                 "small overtakes wide, since it should end at 8 s, in time for the reservation at 10 s.");
        QCOMPARE(textOf(journal.decisions()[2].tables.at(0)), "wide 1 4 5; small* 2* 1* 6*");
    }

    void theLocalityRuleShowsTheReplicasThatItSaw()
    {
        const Journal journal = journalOf(
            scenarioOf("'vms': [{'id': 'a', 'bandwidth': 1}, {'id': 'b'}], 'datasets': [{'id': 'd', 'size': 7, "
                       "'replicas': ['b']}], 'tasks': [{'id': 't', 'count': 2, 'length': 1000, 'reads': ['d']}]"),
            {.algorithm = "locality-greedy"});
        QCOMPARE(textOf(journal.decisions().at(0).tables.at(1)), "a  0 of 1 0 8; b* d* 0 of 1* 0* 1*");
        QCOMPARE(textOf(journal.decisions().at(1).tables.at(1)), "a* * 0 of 1* 0* 8*; b d 1 of 1 1 2");
    }

    void aLongRunsJournalIsBounded()
    {
        const Scenario many =
            scenarioOf("'vms': [{'id': 'v', 'count': 50}], 'tasks': [{'id': 't', 'count': 1200, 'length': 5}]");
        for (const char* algorithm : {"fifo", "heft"}) {
            const Journal journal = journalOf(many, {.algorithm = algorithm});
            QCOMPARE(std::ssize(journal.decisions()), Journal::kMostDecisions);
            for (const ReportTable& table : journal.decisions()[40].tables) {
                QVERIFY(std::ssize(table.rows) <= Journal::kMostRows + 1);
                VERIFY_CONTAINS(textOf(table), "*");
            }
        }
        const Journal search = journalOf(example("05-taking-turns"),
                                         {.algorithm = "ga", .arguments = {{"population", 2.0}}, .evaluations = 3001});
        QVERIFY(search.generations().size() > 200 && search.generations().size() <= 400);
        QCOMPARE(search.generations().back().number, 3000);
    }

    void diversityIsTheShareOfGenesInWhichPairsDiffer()
    {
        // Of three pairs, none differs in the first gene, two do in the second and all do in the third.
        const std::vector<Candidate> population{
            {{{0, 0, 0}}, {}, {0, 3}}, {{{0, 0, 1}}, {}, {0, 1}}, {{{0, 1, 2}}, {}, {0, 8}}};
        Journal journal;
        journal.addGeneration(population, 3, Objective({}));
        QVERIFY(close(journal.generations()[0].diversity, 5.0 / 9));
        QCOMPARE(journal.generations()[0].values, (std::vector<double>{1, 3, 8}));
        QCOMPARE(journal.generations()[0].genes[0], (std::vector{0, 0, 1}));
        const Journal swarm = journalOf(example("02-render-farm"), {.algorithm = "pso"});
        QCOMPARE(std::ssize(swarm.generations()), 30);
        const Journal inbred =
            journalOf(example("02-render-farm"), {.algorithm = "ga", .arguments = {{"mutants", 0.0}}});
        QVERIFY(inbred.generations().front().diversity > 0.85 && inbred.generations().back().diversity == 0);
    }

    void eachKindOfWaitIsToldApart_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<QString>("reason");
        const QString first = "'tasks': [{'id': 'p', 'length': 4000, 'vm': 'a'}, ";
        const QString two = "'vms': [{'id': 'a', 'bandwidth': 2}, {'id': 'b'}], " + first;
        const QString wide = "'vms': [{'id': 'a', 'cores': 2}], " + first + "{'id': 'w', 'cores': 2, 'length': 1000}, ";
        QTest::newRow("nothing") << two + "{'id': 'x', 'vm': 'b'}]" << "heft" << "at 0 s, with nothing";
        QTest::newRow("arrival") << two + "{'id': 'x', 'vm': 'b', 'arrival': 4}]" << "heft"
                                 << "at 4 s, as soon as it arrived";
        QTest::newRow("busy") << two + "{'id': 'x', 'vm': 'a', 'arrival': 1}]" << "fifo"
                              << "when p left room for it there. It was ready at 1 s";
        const QString child = two + "{'id': 'x', 'vm': 'b'}], 'edges': [{'from': 'p', 'to': 'x', 'size': 6}]";
        QTest::newRow("pushed") << child << "heft"
                                << "at 7 s, when the data of its parent p arrived: 6 MB that left a at 4 s";
        QTest::newRow("pulled") << child << "fifo" << "its parent p had finished. It fetched data for 3 s";
        QTest::newRow("boot") << "'vms': [{'id': 'a', 'bootTime': 9}], 'tasks': [{'id': 'x'}]" << "fifo"
                              << "at 9 s, when that VM had booted";
        QTest::newRow("turn") << two + "{'id': 'q', 'vm': 'a', 'length': 9}, {'id': 'x', 'vm': 'b'}]" << "fifo"
                              << "only when q could start";
        QTest::newRow("behind a wide job")
            << wide + "{'id': 'x', 'length': 1}]" << "fifo" << "at 5 s, when w left room";
        QTest::newRow("held back") << "'vms': [{'id': 'a', 'cores': 2}], " + first + "{'id': 'x', 'length': 1}]"
                                   << "one-per-vm" << "held it back until p had finished";
        QTest::newRow("shared") << "'vms': [{'id': 'a', 'sharing': 'time'}], " + first + "{'id': 'x', 'length': 1000}]"
                                << "fifo" << "2 s on shared cores; alone it would take 1 s";
    }

    void eachKindOfWaitIsToldApart()
    {
        QFETCH(QString, members);
        QFETCH(QString, algorithm);
        QFETCH(QString, reason);
        const Result run = runOn(members.toStdString(), algorithm.toStdString());
        VERIFY_CONTAINS(Causes(*run.problem, *run.answer()->schedule).describe(run.problem->taskCount() - 1).c_str(),
                        reason);
    }

    void sentencesHaveShortNumbers()
    {
        const Scenario third = scenarioOf("'vms': [{'id': 'a', 'mips': 3}], 'tasks': [{'id': 't', 'length': 100}]");
        VERIFY_CONTAINS(journalOf(third, {.algorithm = "heft"}).decisions().front().reason.c_str(), "at 33.33 s");
        const Result run = runOn(third, {.algorithm = "heft"});
        VERIFY_CONTAINS(Causes(*run.problem, *run.answer()->schedule).describe(0).c_str(), "for 33.33 s");
    }

    void aPlansChainLeadsFromAFixedTimeToTheMakespan()
    {
        const Result paper = runOn(example("14-heft-paper"), {.algorithm = "heft"});
        QCOMPARE(Causes(*paper.problem, *paper.answer()->schedule).criticalChain(), (std::vector{0, 3, 5, 7, 9}));
        forSeeds(300, [](Random& random) {
            const Result run = runOn(randomScenario(random), {.algorithm = "random"});
            const Schedule& schedule = *run.answer()->schedule;
            const Causes causes(*run.problem, schedule);
            const std::vector<int> chain = causes.criticalChain();
            QCOMPARE(schedule.tasks[chain.back()].finish, metricOf(run, "makespan"));
            for (int task = 0; task < run.problem->taskCount(); ++task) {
                const Cause cause = causes.of(task);
                // A plan holds nothing back, and no cause comes after its effect.
                QVERIFY(cause.kind != Cause::HeldBack);
                QVERIFY(cause.other == kNone ||
                        !clearlyLess(schedule.tasks[task].start, schedule.tasks[cause.other].start));
            }
        });
    }

    void aTaskMayWaitForItsVmToBeLeased()
    {
        const auto problem =
            problemOf("'vms': [{'id': 'v', 'onDemand': true, 'bootTime': 2}], "
                      "'tasks': [{'id': 'a', 'length': 4000}, {'id': 'b', 'length': 1000, 'arrival': 1}]");
        const Plan leasedTwice{.vmOf = {0, 0}, .order = makeOrder({0, 1}), .successions = {{1, 0}}};
        Progress unwatched;
        const Schedule schedule = simulate(*problem, leasedTwice, unwatched);
        const Causes causes(*problem, schedule);
        VERIFY_CONTAINS(causes.describe(1).c_str(),
                        "at 8 s. It was ready at 1 s, but that VM was leased only at 6 s, when a had finished");
        QCOMPARE(causes.criticalChain(), std::vector({0, 1}));
    }

    void aLessonsRunsHaveItsObjectiveAndLimits()
    {
        Scenario scenario = example("07-leasing-under-a-deadline");
        QVERIFY(scenarioFromText(scenarioText(scenario)) == scenario);
        QCOMPARE(keyOf(scenario).number, 14.0);
        Lesson& lesson = *scenario.lesson;
        const Result relaxed = runOn(scenario, lessonRun(lesson, lesson.steps.at(3)));
        QVERIFY(relaxed.settings.deadline == 50 && relaxed.feasible() && relaxed.answer()->value < 14);
        // HEFT ends first, but only IC-PCP keeps the budget.
        lesson.questions[0].kind = QuestionKind::Choice;
        lesson.questions[0].measure = "makespan";
        lesson.questions[0].algorithms = {"heft", "ic-pcp"};
        QCOMPARE(keyOf(scenario).rightChoices, std::vector{0});
        lesson.budget = 14;
        QCOMPARE(keyOf(scenario).rightChoices, std::vector{1});
    }

    void theLessonsHaveTheAnswersThatTheyExplain()
    {
        QCOMPARE(keyOf(example("04-sharing")).number, 60.0);
        QCOMPARE(keyOf(example("05-taking-turns")).rightChoices, std::vector{2});
        QCOMPARE(keyOf(example("14-heft-paper")).number, 27.0);
        QCOMPARE(keyOf(example("02-render-farm")).rightChoices, std::vector{2});
        QCOMPARE(keyOf(example("03-batch-queue")).rightChoices, std::vector{1});
        Scenario sizing = example("06-service-level");
        QCOMPARE(keyOf(sizing).number, 89.0);
        QVERIFY(!keyOf(sizing).accepts(89.3));
        sizing.lesson->questions[0].measure = "dedicatedTotal";
        QCOMPARE(keyOf(sizing).number, 87.0);
    }

    void aLecturersQuestionIsCheckedOrRefused()
    {
        Scenario scenario = example("14-heft-paper");
        QVERIFY(scenarioFromText(scenarioText(scenario)) == scenario);
        Lesson& lesson = *scenario.lesson;
        QVERIFY(keyOf(scenario).accepts(27.1) && !keyOf(scenario).accepts(27.2));
        lesson.questions[0].kind = QuestionKind::Choice;
        lesson.questions[0].measure = "vm";
        QCOMPARE(keyOf(scenario).choices.at(keyOf(scenario).rightChoices.at(0)), "p1");
        const auto refusal = [&] { return refusalOf([&] { keyOf(scenario); }); };
        lesson.questions[0].task = "t99";
        VERIFY_CONTAINS(refusal(), "t99");
        lesson.questions[0].measure = "speedup";
        lesson.questions[0].algorithms = {"cpop", "heft"};
        QCOMPARE(keyOf(scenario).rightChoices, std::vector{1});
        lesson.questions[0].measure = "span";
        VERIFY_CONTAINS(refusal(), "makespan");
        lesson.questions[0].measure = "shared";
        VERIFY_CONTAINS(refusal(), "no capacity plan");
        lesson.steps[1].set = {"colour=red"};
        VERIFY_CONTAINS(refusal(), "colour");
        for (const Algorithm& algorithm : algorithmsFor(false)) {
            if (algorithm.usersCode)
                VERIFY_CONTAINS(refusalOf([&] { lessonRun({}, {.algorithm = algorithm.id}); }),
                                "cannot start a script");
        }
    }
};

CLOUDLOOM_TEST(ExplainTest)
#include "explain_test.moc"
