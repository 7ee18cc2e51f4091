#include "engine/explain/causes.h"
#include "engine/explain/quiz.h"
#include "engine/run/runner.h"
#include "model/editing/edits.h"
#include "model/formats/scenario_file.h"
#include "support/random_scenario.h"
#include "ui/editor_fixture.h"
#include "ui/editors/tables/sheet_view.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/gantt/gantt_tip.h"
#include "ui/gantt/planned_schedule.h"
#include "ui/start/examples.h"
#include "ui/steps/decision_view.h"

#include <QtWidgets>

#include <iterator>
#include <numbers>

using namespace cloudloom;
using namespace cloudloom::test;

class UncertaintyWindowTest : public QObject {
    Q_OBJECT

    /// As stated, x runs on a from 0 to 20 s, and y on b from 0 to 12 s.
    static constexpr const char* kPair =
        "'vms': [{'id': 'a'}, {'id': 'b'}], 'tasks': [{'id': 'x', 'length': 20000}, {'id': 'y', 'length': 12000}]";

    /// x has a checkpoint from 5 to 6 s, and is killed at 9 s.
    static std::string brokenPair()
    {
        return std::string(kPair) + ", 'uncertainty': {'outages': [{'on': 'a', 'from': 9, 'to': 15}], "
                                    "'checkpoint': {'interval': 5, 'cost': 1}}";
    }

    static QPoint pointOn(GanttChart* chart, int vm, double time,
                          QRectF (GanttView::*part)(const Lane&) const = &GanttView::innerRect)
    {
        chart->replot();
        const GanttView view = *chart->view();
        return QPointF(view.x(time), (view.*part)(view.layout.laneOf(vm)).center().y()).toPoint();
    }

    static QString tipOn(GanttChart* chart, const QPoint& point)
    {
        return QTextDocumentFragment::fromHtml(tipAt(*chart->view(), point, true)).toPlainText().simplified();
    }

    static QMenu* openMenu(GanttChart* chart, const QPoint& point)
    {
        QContextMenuEvent request(QContextMenuEvent::Mouse, point, chart->mapToGlobal(point));
        QCoreApplication::sendEvent(chart, &request);
        return qobject_cast<QMenu*>(QApplication::activePopupWidget());
    }

    static void clickFail(QMenu* menu) { clickInMenu(menu, menu->findChild<QAction*>("failVm")); }

    static Scenario troubled(Random& random, bool leasing)
    {
        Scenario scenario = leasing ? randomLeasingScenario(random) : randomScenario(random);
        const double makespan = std::max(metricOf(runOn(scenario, {.algorithm = "heft"}), "makespan"), 1.0);
        const std::string on = scenario.vmTypes.empty() ? scenario.vms.front().id : scenario.vmTypes.front().id;
        scenario.uncertainty = {.runtime = {.variation = 0.3},
                                .taskFailure = 0.2,
                                .outages = {{on, makespan / 4, makespan / 2}},
                                .checkpoint = {makespan / 10, makespan / 100}};
        return scenario;
    }

private slots:
    void noiseIsTypedPicturedAndUndone()
    {
        EditorFixture app("infrastructure", kPair);
        app.showTab("Uncertainty");
        QWidget* form = app.find("runtimeNoise");
        const auto caption = [form] {
            return form->findChild<QWidget*>("distributionPicture")->accessibleDescription();
        };
        VERIFY_CONTAINS(caption(), "exactly as stated");
        app.type("variation", "0.3");
        app.press(Qt::Key_Return);
        QCOMPARE(app.scenario().uncertainty.runtime.variation, 0.3);
        // The lognormal's 5th and 95th percentiles are 0.591 and 1.552.
        VERIFY_CONTAINS(caption(), "0.59 to 1.5");
        app.type("taskFailure", "2");
        QVERIFY(app.find("uncertaintyFault")->isVisible());
        app.type("taskFailure", "0.1");
        app.type("interval", "4");
        app.press(Qt::Key_Return);
        QCOMPARE(app.scenario().uncertainty.taskFailure, 0.1);
        QCOMPARE(app.scenario().uncertainty.checkpoint.interval, 4.0);
        QVERIFY(scenarioFromText(scenarioText(app.scenario())) == app.scenario());
        for (int step = 0; step < 3; ++step)
            app.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(app.scenario().uncertainty == Uncertainty());
        QCOMPARE(form->findChild<QLineEdit*>("variation")->text(), "0");
    }

    void failuresAreRowsThatTheProblemsLeadTo()
    {
        EditorFixture app("infrastructure", kPair);
        app.showTab("Uncertainty");
        app.click("addFailure");
        QCOMPARE(app.scenario().uncertainty.failures.at(0).on, "a");
        // The exponential's median is the mean x ln 2.
        VERIFY_CONTAINS(app.find("weibull")->accessibleDescription(), durationText(3600 * std::numbers::ln2).left(4));
        app.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(app.scenario().uncertainty.failures.size(), 2);
        app.press(Qt::Key_Delete);
        QCOMPARE(app.scenario().uncertainty.failures.size(), 1);
        app.click("addOutage");
        app.press(Qt::Key_F2);
        app.enter("nowhere");
        QCOMPARE(app.scenario().uncertainty.outages.at(0).on, "nowhere");
        app.showTab("Diagram");
        QVERIFY(app.document().selection().empty());
        app.clickRow("problemList", 0);
        QVERIFY(app.find("outageTable")->isVisible());
        app.enter("b");
        QCOMPARE(app.scenario().uncertainty.outages.at(0).on, "b");
    }

    void editsKeepWhatFailuresAreOn()
    {
        Scenario scenario =
            scenarioOf("'datacenters': [{'id': 'd', 'hosts': [{'id': 'h', 'count': 2}]}], 'vms': [{'id': 'v'}], "
                       "'vmTypes': [{'id': 's'}], "
                       "'tasks': [{'id': 't'}], 'uncertainty': {'failures': [{'on': 'd'}, {'on': 's'}], "
                       "'outages': [{'on': 'h-2'}, {'on': 's-3'}, {'on': 'v'}]}");
        const auto targets = [&] {
            Names all;
            std::ranges::transform(scenario.uncertainty.failures, std::back_inserter(all), &Failure::on);
            std::ranges::transform(scenario.uncertainty.outages, std::back_inserter(all), &Outage::on);
            return join(all, " ");
        };
        for (const auto& [kind, id] : {std::pair(ObjectKind::Datacenter, "east"), std::pair(ObjectKind::Host, "rack"),
                                       std::pair(ObjectKind::Vm, "web"), std::pair(ObjectKind::VmType, "spot")})
            setFields(scenario, {{{kind}, fieldIndex(kind, "id"), std::string(id)}});
        QCOMPARE(targets(), "east spot rack-2 spot-3 web");
        QCOMPARE(pasteFragment(scenario, fragmentOf(scenario, {{ObjectKind::VmType}}), {}, 0).size(), 1);
        QCOMPARE(targets(), "east spot spot2 rack-2 spot-3 web spot2-3");
        removeObjects(scenario, {{ObjectKind::VmType}});
        QCOMPARE(targets(), "east spot2 rack-2 web spot2-3");
        QVERIFY(check(scenario).problem);
        replacePlatform(scenario, scenarioOf("'vms': [{'id': 'web'}]"));
        QCOMPARE(targets(), "east spot2 rack-2 web spot2-3");
        QCOMPARE(std::ranges::count(check(scenario).diagnostics, "on", &Diagnostic::field), 4);
    }

    void theChartExplainsAFailureAndShowsThePlan()
    {
        WindowFixture app;
        app.open(kPair);
        app.run("heft");
        QVERIFY(!app.find("showPlan")->isVisible());
        app.open(brokenPair());
        app.run("heft");
        auto* chart = app.find<GanttChart>("gantt");
        const QStringList names = chart->legendNames();
        QVERIFY(names.contains("Killed attempt") && names.contains("VM down") && names.contains("Checkpoint"));
        QVERIFY(!names.contains("Cancelled copy") && !names.contains("Failed attempt"));
        VERIFY_CONTAINS(tipOn(chart, pointOn(chart, 0, 7.5)), "Work saved 5 s Work lost 3 s");
        VERIFY_CONTAINS(tipOn(chart, pointOn(chart, 0, 5.5)), "Checkpoint of x");
        QCOMPARE(tipOn(chart, pointOn(chart, 0, 12)), "a is down Down at 9 s Up again at 15 s");
        QCOMPARE(chart->table().header.back(), "savedSeconds");

        app.click("showPlan");
        QTRY_VERIFY(chart->view()->plan);
        QVERIFY(chart->legendNames().contains("As planned"));
        VERIFY_CONTAINS(tipOn(chart, pointOn(chart, 0, 18, &GanttView::planRect)),
                        "x as planned VM a Start 0 s Finish 20 s Really ran on b");
        app.click("showPlan");
        QVERIFY(!chart->view()->plan);
    }

    void aRightClickFailsAVmAndPlaybackGoesOn()
    {
        WindowFixture app;
        app.open("'vms': [{'id': 'v', 'count': 3}], 'tasks': [{'id': 't', 'count': 12, 'length': 7000}, {'id': 'u', "
                 "'count': 5, 'length': 3000}]");
        app.run("ga");
        const Result before = *app.shown().result();
        auto* chart = app.find<GanttChart>("gantt");
        app.playback().setDuration(1e6);
        app.playback().seek(15.5);
        clickFail(openMenu(chart, pointOn(chart, 1, 3)));
        const Outage outage = app.document().scenario()->uncertainty.outages.at(0);
        QVERIFY(outage.on == "v-2" && outage.from == 15.5 && outage.to > 15.5);
        QTRY_VERIFY_WITH_TIMEOUT(app.playback().playing(), 60'000);
        QVERIFY(*app.playback().time() >= 15.5 && *app.playback().time() < 16);
        QVERIFY(app.shown().result()->settings == before.settings);
        QCOMPARE(app.shown().schedule()->downtimes.at(0).vm, 1);
        for (int task = 0; task < 17; ++task) {
            const Attempt& was = before.answer()->schedule->tasks[task];
            QVERIFY(was.finish > 15.5 || app.shown().schedule()->tasks[task] == was);
        }

        app.find<QAction>("undo")->trigger();
        QVERIFY(app.document().scenario()->uncertainty.outages.empty());
        QMenu* menu = openMenu(chart, pointOn(chart, 0, 3));
        QVERIFY(!menu->findChild<QAction*>("failVm")->isEnabled() && !app.playback().playing());
        QTest::keyClick(menu, Qt::Key_Escape);
        QTRY_VERIFY(app.playback().playing());
    }

    void aVmThatWasNeverLeasedHasNoBoot()
    {
        const Result run =
            runOn("'vmTypes': [{'id': 's', 'bootTime': 2}], 'tasks': [{'id': 'x', 'length': 1000}]", "heft");
        auto schedule = std::make_shared<Schedule>(*run.answer()->schedule);
        schedule->pool = {2};
        schedule->placements.push_back({1, kNone, 0, 2, 0});
        const GanttLayout layout(run.problem->withPool(std::vector{TypeCount{2}}), schedule);
        QVERIFY(layout.laneOf(1).placements.empty() && layout.laneOf(1).bills.empty());
        QCOMPARE(layout.laneOf(0).placements.size(), 1);
    }

    void whyNamesFailuresAndOverruns_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("reason");
        const QString two = "'vms': [{'id': 'a'}, {'id': 'b'}], ";
        const QString outage = ", 'uncertainty': {'outages': [{'on': 'a', 'from': 2, 'to': 7}]}";
        QTest::newRow("kill") << two + "'tasks': [{'id': 'x', 'length': 5000}]" + outage
                              << "again on b at 2 s, when a went down and killed";
        QTest::newRow("repair") << two + "'tasks': [{'id': 'x', 'length': 5000, 'vm': 'a'}]" + outage
                                << "repair of that VM, which was down from 2 s to 7 s";
        QTest::newRow("move") << "'vms': [{'id': 'a'}, {'id': 'b', 'mips': 100}], 'tasks': [{'id': 'p', 'length': "
                                 "8000, 'vm': 'a'}, {'id': 'x', 'length': 1000}]" +
                                     outage
                              << "at 2 s. It came there because a had gone down";
        QTest::newRow("checkpoint") << qs(brokenPair())
                                           .replace("{'id': 'x', 'length': 20000}, {'id': 'y', 'length': 12000}",
                                                    "{'id': 'x', 'length': 20000}")
                                    << "3 s of computing were lost before it. It resumed from a checkpoint, which had "
                                       "saved 5 s. It computed for 15 s. It paused for 2 s";
        QTest::newRow("overrun") << two + "'tasks': [{'id': 'p', 'length': 4000, 'overrun': 1.5}, {'id': 'x', "
                                          "'length': 1}], 'edges': [{'from': 'p', 'to': 'x'}]"
                                 << "p took longer than stated: 6 s of computing instead of 4 s";
    }

    void whyNamesFailuresAndOverruns()
    {
        QFETCH(QString, members);
        QFETCH(QString, reason);
        const Result run = runOn(members.toStdString(), "heft");
        VERIFY_CONTAINS(Causes(*run.problem, *run.answer()->schedule).describe(run.problem->taskCount() - 1).c_str(),
                        reason);
    }

    void anyTroubledRunIsExplainedAndDrawn()
    {
        for (const bool leasing : {false, true}) {
            forSeeds(25, [leasing](Random& random) {
                RunRequest request{std::make_shared<Scenario>(troubled(random, leasing)),
                                   {.algorithm = random.chance(0.5) ? "heft" : "fifo"}};
                const Result run = execute(request);
                QVERIFY2(run.answer(), run.error.c_str());
                const Schedule& schedule = *run.answer()->schedule;
                const Causes causes(*run.problem, schedule);
                QCOMPARE(schedule.tasks[causes.criticalChain().back()].finish, schedule.makespan());
                for (int task = 0; task < run.problem->taskCount(); ++task) {
                    const Cause cause = causes.of(task);
                    const int waitedFor = cause.lostAttempt == kNone ? cause.other : cause.lostAttempt;
                    QVERIFY(waitedFor == kNone ||
                            !clearlyLess(schedule.tasks[task].start, schedule.attempt(waitedFor).start));
                    QVERIFY(
                        !qs(causes.describe(task) + causes.label(task)).contains(QRegularExpression("%\\d|nan|inf")));
                }
                request.asStated = true;
                const Result stated = execute(request);
                const auto layout = std::make_shared<const GanttLayout>(run.problem, run.answer()->schedule);
                const auto plan =
                    std::make_shared<const PlannedSchedule>(stated.problem, stated.answer()->schedule, *layout);
                for (const Lane& lane : layout->lanes())
                    QVERIFY(!plan->laneFor(lane) ||
                            stated.problem->vm(plan->laneFor(lane)->vm).id() == run.problem->vm(lane.vm).id());
                GanttChart chart;
                chart.setSchedule(layout, 0);
                const QImage without = chart.toPixmap(700, 400).toImage();
                chart.setPlan(plan);
                QVERIFY(chart.toPixmap(700, 400).toImage() != without);
            });
        }
    }

    void aDispatchersStepsBringOneAttemptEach()
    {
        for (const bool leasing : {false, true}) {
            forSeeds(8, [leasing](Random& random) {
                const auto replay = std::make_shared<Replay>();
                replay->result = execute({.scenario = std::make_shared<Scenario>(troubled(random, leasing)),
                                          .settings = {.algorithm = "fifo"},
                                          .journal = &replay->journal});
                DecisionView view;
                view.setReplay(replay);
                const auto shown = [&]() -> const Schedule& {
                    return view.findChild<GanttChart*>()->sharedLayout()->schedule();
                };
                int starts = 0;
                for (const Decision& decision : replay->journal.decisions()) {
                    starts += decision.task == kNone ? 0 : 1;
                    QCOMPARE(shown().attemptCount() - std::ranges::count(shown().tasks, kNone, &Attempt::vm), starts);
                    view.findChild<QAction*>("nextStep")->trigger();
                }
                const Schedule& whole = *replay->result.answer()->schedule;
                QVERIFY(shown().tasks == whole.tasks && shown().cancelled == whole.cancelled &&
                        shown().checkpoints == whole.checkpoints);
            });
        }
    }

    void aPlannersStepsAndAPlanByHandHaveTheStatedTimes()
    {
        WindowFixture app;
        app.open(brokenPair());
        app.run("heft");
        app.find<QAction>("stepsMode")->trigger();
        QTRY_VERIFY(app.find("reason")->isVisible());
        VERIFY_CONTAINS(app.find<QLabel>("reason")->text(), "with the stated times");
        const Attempt first = app.find<GanttChart>("stepGantt")->sharedLayout()->schedule().tasks[0];
        QVERIFY(first.vm == 0 && first.finish == 20);
        app.find<QAction>("handMode")->trigger();
        QTRY_COMPARE(app.find<QTableWidget>("scoreboard")->item(0, 2)->text().simplified(), "20 s");
    }

    void theLessonHasTheAnswerThatItExplains()
    {
        const auto scenario = lessons().at(7)->scenario;
        QCOMPARE(answerKeyOf(scenario, Progress()).number, 2 * 18.0);
        QCOMPARE(execute({.scenario = scenario, .settings = {.algorithm = "heft"}, .asStated = true}).answer()->value,
                 105.0);
    }
};

CLOUDLOOM_TEST(UncertaintyWindowTest)
#include "uncertainty_test.moc"
