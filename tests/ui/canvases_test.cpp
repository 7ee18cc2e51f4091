#include "ui/editor_fixture.h"

namespace cloudloom::test {
namespace {

constexpr const char* kDiamond = "'vms': [{'id': 'v', 'count': 2}], 'tasks': [{'id': 'a', 'length': 1000}, {'id': 'b', "
                                 "'length': 5000}, {'id': 'c', 'length': 2000}, {'id': 'd', 'length': 1000}],"
                                 "'edges': [{'from': 'a', 'to': 'b', 'size': 3}, {'from': 'a', 'to': 'c'}, {'from': "
                                 "'b', 'to': 'd'}, {'from': 'c', 'to': 'd'}]";

constexpr const char* kTwoHosts = "'datacenters': [{'id': 'east', 'hosts': [{'id': 'big', 'cores': 4, 'ram': 8000}]}, "
                                  "{'id': 'west', 'hosts': [{'id': 'tiny', 'ram': 1000}]}],"
                                  "'vms': [{'id': 'v', 'ram': 2000}, {'id': 'w'}], 'links': [{'from': 'v', 'to': "
                                  "'w'}], 'tasks': [{'id': 't', 'length': 1, 'vm': 'v'}]";

} // namespace

class CanvasesTest : public QObject {
    Q_OBJECT

private slots:
    void aStudentDrawsAndRuns()
    {
        EditorFixture app("infrastructure");
        app.dragTile("datacenter", {170, 160});
        app.dragTile("datacenter", {560, 160});
        app.drag(app.portOf("dc1"), app.at("host2"));
        app.dragTile("vm1", app.at("host1"));
        app.dragTile("vm2", app.at("vm1"));
        app.dragTile("vm1", app.at("host2"));
        QVERIFY((app.scenario().links == std::vector<Link>{{"dc1", "dc2", 50, 0.01}}));
        QVERIFY(app.scenario().vms.at(1).host == "host1" && app.scenario().vms.at(2).host == "host2");

        app.showWorkspace("workload");
        app.doubleClickAt({120, 260});
        for (const int y : {140, 260, 380})
            app.drag(app.portOf("t1"), {300, y});
        app.drag(app.portOf("t2"), {540, 260});
        app.drag(app.portOf("t3"), app.at("t5"));
        app.drag(app.portOf("t4"), app.at("t5"));
        QCOMPARE(app.steps(), 13);
        app.run("heft");
        // vm2 has two cores, on which a task takes 5 s. Fork, two branches, the third, join: 4 x 5 s.
        QCOMPARE(metricOf(*app.shown().result(), "makespan"), 20);

        app.showWorkspace("infrastructure");
        app.clickAt(app.at("vm2"));
        // Not entered: pressing Run must take it all the same.
        app.type("mips", "4000");
        app.click("run");
        QTRY_VERIFY(app.shown().result() && app.shown().result()->id == 2);
        QCOMPARE(metricOf(*app.shown().result(), "makespan"), 10);
        app.find<QAction>("undo")->trigger();
        QCOMPARE(app.scenario().vms[1].mips, 2000);
    }

    void aCycleIsRefusedAsItIsDrawn()
    {
        EditorFixture app("workload", kDiamond);
        app.drag(app.portOf("d"), app.at("a"));
        app.drag(app.portOf("a"), app.at("b"));
        QCOMPARE(app.steps(), 0);
        app.drag(app.portOf("b"), app.at("c"));
        QVERIFY((app.scenario().edges.back() == Edge{"b", "c", 10}));
    }

    void valuesAreEditedInPlace()
    {
        EditorFixture app("workload", kDiamond);
        app.doubleClickAt(app.at("b"));
        app.enter("-1");
        QCOMPARE(app.steps(), 0);
        app.press(Qt::CTRL | Qt::Key_A);
        app.enter("750");
        QCOMPARE(app.scenario().tasks[1].length, 750);
        app.press(Qt::Key_F2);
        app.enter("blur");
        QVERIFY(app.scenario().edges[0].to == "blur");
        app.doubleClickAt(app.canvas()->toPixels(app.canvas()->diagram().connectors[0].middle).toPoint());
        app.enter("42");
        QCOMPARE(app.scenario().edges[0].size, 42);
        app.press(Qt::Key_Return);
        QTest::keyClicks(QApplication::focusWidget(), "7");
        app.press(Qt::Key_Escape);
        QCOMPARE(app.steps(), 3);
    }

    void aBandSelectsAndADragIsOneSnappedStep()
    {
        EditorFixture app("workload", kDiamond);
        const QRectF a = app.shape("a").rect;
        const QRectF b = app.shape("b").rect;
        app.drag(app.at("b") - QPoint(70, 60), app.at("c"));
        QVERIFY((app.document().selection() == Selection{{ObjectKind::Task, 1}, {ObjectKind::Task, 2}}));
        app.hold(app.at("b"), app.at("b") + QPoint(90, 90));
        app.press(Qt::Key_Escape);
        QTest::mouseRelease(app.canvas(), Qt::LeftButton);
        QCOMPARE(app.shape("b").rect, b);
        app.drag(app.at("b"), app.at("b") + QPoint(3, 58));
        QCOMPARE(app.steps(), 1);
        QCOMPARE(app.shape("b").rect, b.translated(0, 60));
        QCOMPARE(app.shape("a").rect, a);
        app.press(Qt::Key_Right);
        QCOMPARE(app.shape("c").rect.left(), b.left() + kGridStep);
        app.clickAt(app.at("a"), Qt::ShiftModifier);
        app.canvas()->findChild<QAction*>("alignLeft")->trigger();
        QCOMPARE(app.shape("c").rect.left(), a.left());
        app.press(Qt::CTRL | Qt::Key_L);
        QCOMPARE(app.shape("b").rect, b);
    }

    void copiesKeepTheirEdges()
    {
        EditorFixture app("workload", kDiamond);
        app.clickAt(app.at("a"));
        app.clickAt(app.at("b"), Qt::ControlModifier);
        app.press(Qt::CTRL | Qt::Key_D);
        QVERIFY((app.scenario().edges.back() == Edge{"a2", "b2", 3}));
        QVERIFY(!app.shape("a2").rect.intersects(app.shape("a").rect));
        app.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(app.scenario().edges.size(), 4U);
        app.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(app.scenario().edges.size(), 5U);
        app.press(Qt::CTRL | Qt::Key_A);
        app.press(Qt::Key_Delete);
        QVERIFY(app.scenario().tasks.empty() && app.scenario().edges.empty());
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(app.document().selection().size(), 6U);
    }

    void keysAloneBuildAChain()
    {
        EditorFixture app("workload");
        for (const QKeyCombination keys : std::initializer_list<QKeyCombination>{
                 Qt::Key_Insert, Qt::Key_Insert, Qt::CTRL | Qt::Key_A, Qt::CTRL | Qt::Key_K, Qt::Key_PageUp})
            app.press(keys);
        QVERIFY((app.scenario().edges == std::vector<Edge>{{"t1", "t2", 10}}));
        QVERIFY(app.document().selectedTask() == "t2");
    }

    void searchZoomAndTheMinimap()
    {
        EditorFixture app("workload", kDiamond);
        QVERIFY(!app.find("minimap")->isVisible());
        for (int step = 0; step < 5; ++step)
            app.press(Qt::CTRL | Qt::Key_Equal);
        QCOMPARE(app.canvas()->scale(), 3);
        app.press(Qt::CTRL | Qt::Key_F);
        app.enter("D");
        QVERIFY(app.document().selectedTask() == "d");
        QVERIFY(app.canvas()->visibleArea().contains(app.shape("d").rect));
        app.click("minimap");
        QVERIFY(app.canvas()->visibleArea().contains(app.canvas()->diagram().bounds().center()));
    }

    void showsTheCriticalPathAndThePlayback()
    {
        EditorFixture app("workload", kDiamond);
        app.click("criticalPath");
        QVERIFY(app.shape("b").emphasised && app.shape("d").emphasised && !app.shape("c").emphasised);
        VERIFY_CONTAINS(app.find<QLabel>("criticalPathCaption")->text(), "7\u00a0s");
        app.run("heft");
        app.showWorkspace("workload");
        app.playback().seek(4);
        QVERIFY(app.shape("c").phase == Shape::Done && app.shape("b").phase == Shape::Running &&
                app.shape("d").phase == Shape::Waiting);
        QCOMPARE(app.shape("b").progress, 0.6);
        QVERIFY(app.shape("b").colour != app.shape("c").colour);
        app.drag(app.at("a"), app.at("a") + QPoint(0, 60));
        QCOMPARE(app.shape("b").phase, Shape::Running);
        app.press(Qt::Key_Delete);
        QCOMPARE(app.shape("b").phase, Shape::Still);
    }

    void anotherScenarioArrivesBehindATable()
    {
        EditorFixture app("workload", "'vms': [{'id': 'v'}], 'tasks': [{'id': 'only', 'length': 1}]");
        app.click("criticalPath");
        app.showTab("Tasks");
        app.open(kDiamond);
        QVERIFY(app.canvas()->isVisible() && app.shape("d").emphasised);
    }

    void aVmThatDoesNotFitIsMarkedWithTheResource()
    {
        EditorFixture app("infrastructure", kTwoHosts);
        QVERIFY(app.shape("v").tentative && app.shape("big").rect.contains(app.shape("v").rect));
        QCOMPARE(app.shape("big").gauges.at(1).share, 0.25);
        app.drag(app.at("v"), app.at("tiny"));
        QVERIFY(app.scenario().vms[0].host == "tiny");
        QCOMPARE(app.shape("v").fault, "Not enough RAM");
        QCOMPARE(app.shape("big").gauges.at(1).share, 0);

        app.showWorkspace("workload");
        app.clickRow("problemList", 0);
        QCOMPARE(app.window().workspace()->objectName(), "infrastructure");
        app.enter("500");
        QCOMPARE(app.scenario().vms[0].ram, 500);
        QVERIFY(app.shape("v").fault.isEmpty() && app.document().checked()->problem);
        app.drag(app.at("v"), {30, 30});
        QVERIFY(app.scenario().vms[0].host.empty());
    }

    void hostsReplicasAndDeleting()
    {
        EditorFixture app("infrastructure", kTwoHosts);
        app.dragTile("dataset", app.at("v"));
        app.drag(app.portOf("data1"), app.at("w"));
        QVERIFY((app.scenario().datasets.at(0).replicas == Names{"v", "w"}));
        app.click("clientTile");
        QVERIFY(app.scenario().client);
        app.canvas()->fit();
        app.drag(app.at("tiny"), app.at("east"));
        QCOMPARE(app.scenario().datacenters[0].hosts.size(), 2U);
        const Scenario before = app.scenario();
        app.clickAt(app.at("v"));
        app.press(Qt::Key_Delete);
        QVERIFY(app.scenario().links.empty() && app.scenario().tasks[0].details->vm.empty() &&
                app.document().checked()->problem);
        app.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(app.scenario() == before);
    }

    void aThousandVmsAreFourShapes()
    {
        EditorFixture app("infrastructure");
        app.find<QAction>("thousand-vms")->trigger();
        QCOMPARE(app.canvas()->diagram().shapes.size(), 4U);
        QCOMPARE(app.shape("small").count, 700);
    }

    void propertiesEditSeveralAtOnce()
    {
        EditorFixture app("infrastructure", kTwoHosts);
        app.clickAt(app.at("v"));
        app.clickAt(app.at("w"), Qt::ShiftModifier);
        QCOMPARE(app.find<QLineEdit>("ram")->placeholderText(), "different values");
        app.type("ram", "64");
        app.press(Qt::Key_Tab);
        QVERIFY(app.scenario().vms[0].ram == 64 && app.scenario().vms[1].ram == 64 && app.steps() == 1);
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(app.steps(), 0);
        app.clickAt(app.at("v"));
        app.type("id", "east");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.takeMessage(), "is already in use");
        QCOMPARE(app.find<QLineEdit>("id")->text(), "v");
    }

    void theContextMenuAddsWhereItOpened()
    {
        EditorFixture app("workload");
        QContextMenuEvent event(QContextMenuEvent::Mouse, {300, 200}, app.canvas()->mapToGlobal(QPoint(300, 200)));
        QCoreApplication::sendEvent(app.canvas(), &event);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_H);
        QVERIFY(app.shape("t1").rect.contains(app.canvas()->toDiagram({300, 200})));
    }
};

CLOUDLOOM_TEST(CanvasesTest)

} // namespace cloudloom::test

#include "canvases_test.moc"
