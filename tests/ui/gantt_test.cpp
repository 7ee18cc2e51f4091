#include "support/random_scenario.h"
#include "ui/gantt/bar_painter.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/gantt/gantt_tip.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

class GanttTest : public QObject {
    Q_OBJECT

    /// p stages in from 0 to 2 and computes to 12, on a. Its data reaches c on b at 16. q follows p.
    static constexpr const char* kFlow =
        "'datacenters': [{'id': 'dc', 'hosts': [{'id': 'h', 'count': 2}]}], 'client': {'upload': 5}, "
        "'vms': [{'id': 'a', 'host': 'h-2', 'bandwidth': 10}, {'id': 'b', 'host': 'h-1'}], 'tasks': ["
        "{'id': '<b>p</b>', 'type': 'read', 'length': 10000, 'input': 10, 'vm': 'a'}, "
        "{'id': 'c', 'type': 'sum', 'length': 4000, 'vm': 'b'}, {'id': 'q', 'type': 'sum', 'length': 3000, 'vm': "
        "'a'}], "
        "'edges': [{'from': '<b>p</b>', 'to': 'c', 'size': 40}]";

    static GanttLayout layoutOf(const Result& result) { return {result.problem, result.answer()->schedule}; }

    static void turnWheel(QWidget* widget, const QPointF& at, int notches)
    {
        QWheelEvent event(at, widget->mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(widget, &event);
    }

private slots:
    void barsNeverCoverEachOtherAndHaveTheirTasksCores()
    {
        forSeeds(300, [](Random& random) {
            const GanttLayout layout = layoutOf(runOn(randomScenario(random), {.algorithm = "fifo"}));
            for (const Lane& lane : layout.lanes()) {
                for (const Bar& a : lane.tasks.bars()) {
                    for (const Bar& b : lane.tasks.during(a.start, a.finish))
                        QVERIFY(&a == &b || std::min(a.finish, b.finish) <= std::max(a.start, b.start) ||
                                std::min(a.bottom, b.bottom) <= std::max(a.top, b.top));
                    QVERIFY(a.top >= 0 && a.bottom <= 1);
                }
            }
            for (int task = 0; task < layout.problem().taskCount(); ++task) {
                double share = 0;
                for (const Bar& bar : layout.barsOf(task))
                    share += bar.bottom - bar.top;
                const auto cores = static_cast<double>(layout.laneOf(layout.schedule().tasks[task].vm).cores);
                QCOMPARE(qRound(share * cores), layout.problem().task(task).cores);
            }
        });
    }

    void aLargeMachineIsOneBand()
    {
        const GanttLayout layout = layoutOf(runOn("'vms': [{'id': 'big', 'cores': 93312}, {'id': 'small'}], 'tasks': "
                                                  "[{'id': 't', 'count': 500, 'cores': 400, 'length': 1000}]",
                                                  "fifo"));
        QCOMPARE(std::ssize(layout.lanes()), 2);
        QVERIFY(layout.lanes()[0].height <= 10 * layout.lanes()[1].height);
    }

    void aCrowdedLaneKeepsItsMixOfColours_data()
    {
        QTest::addColumn<int>("height");
        QTest::newRow("a lane") << 20;
        QTest::newRow("a line") << 2;
    }

    void aCrowdedLaneKeepsItsMixOfColours()
    {
        QFETCH(const int, height);
        // 40 tasks to a pixel. A quarter of the time is of the first type.
        Scenario scenario = scenarioOf("'vms': [{'id': 'v'}]");
        Random random(1, Random::Stream::Search);
        for (int task = 0; task < 40'000; ++task)
            scenario.tasks.push_back(
                {.id = std::to_string(task), .length = 5, .type = Label(task == 0 || random.chance(0.25) ? "a" : "b")});
        const GanttLayout layout = layoutOf(runOn(scenario, {.algorithm = "fifo"}));
        QImage image(1000, height, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paintBars(painter, {layout, image.rect(), 0, layout.makespan(), 0, 1, ColourBy::Type}, WithLabels::Yes);
        std::map<QRgb, int> pixels;
        for (int x = 0; x < image.width(); ++x)
            ++pixels[image.pixel(x, height / 2)];
        QCOMPARE(pixels[categoryColour(0).rgb()] + pixels[categoryColour(1).rgb()], 1000);
        QVERIFY(std::abs(pixels[categoryColour(0).rgb()] - 250) < 50);
    }

    void lanesLegendAndTipsTellWhatIsThere()
    {
        WindowFixture app;
        app.open(kFlow);
        app.run("as-assigned");
        const GanttView view = *app.find<GanttChart>()->view();
        QCOMPARE(view.layout.lanes()[0].vm, 1);
        QCOMPARE(app.find<GanttChart>()->legendNames(),
                 QStringList({"read", "sum", "Stage-in", "Compute", "Transfer", "Lower bound"}));
        const auto plainTipAt = [&](const QPointF& point) {
            return QTextDocumentFragment::fromHtml(tipAt(view, point, true)).toPlainText().simplified();
        };
        VERIFY_CONTAINS(plainTipAt(view.taskRect(0).center()), "<b>p</b>");
        VERIFY_CONTAINS(plainTipAt(view.taskRect(0).center()), "Stage-in 2 s Compute 10 s Finish 12 s");
        VERIFY_CONTAINS(plainTipAt({view.x(14), view.y(1)}), "Size 40 MB");
        VERIFY_CONTAINS(plainTipAt({5, view.y(0.5)}), "Host h-1");
        QCOMPARE(plainTipAt({view.x(5), view.y(0.5)}), "");

        const auto colourOfC = [&] {
            return app.find("gantt")->grab().toImage().pixelColor(
                (view.taskRect(1).topLeft() + QPointF(6, 4)).toPoint());
        };
        QCOMPARE(colourOfC(), categoryColour(1));
        app.choose("colouring", "Colour by task");
        QCOMPARE(app.find<GanttChart>()->view()->colourIndex(2, 0), 2);
    }

    void theMouseSelectsZoomsPansAndMovesTheCursor()
    {
        WindowFixture app;
        app.open(kFlow);
        app.run("as-assigned");
        auto* chart = app.find<GanttChart>();
        const GanttView whole = *chart->view();
        const QPoint onC = whole.taskRect(1).center().toPoint();
        QTest::mouseClick(chart, Qt::LeftButton, {}, onC);
        QCOMPARE(app.document().selectedTask(), "c");

        turnWheel(chart, onC, 3);
        const GanttView zoomed = *chart->view();
        QVERIFY(zoomed.to - zoomed.from < 0.6 * whole.to);
        QVERIFY(std::abs(zoomed.timeAt(onC.x()) - whole.timeAt(onC.x())) < 0.05);
        QTest::mousePress(chart, Qt::LeftButton, {}, onC - QPoint(200, 0));
        QTest::mouseMove(chart, onC - QPoint(100, 0));
        QTest::mouseRelease(chart, Qt::LeftButton, {}, onC - QPoint(100, 0));
        QVERIFY(std::abs(chart->view()->x(zoomed.from) - zoomed.rect.left() - 100) < 1);
        QCOMPARE(app.document().selectedTask(), "c");
        app.click("fit");
        QCOMPARE(chart->view()->to, whole.to);
        turnWheel(chart, onC, -3);
        QCOMPARE(chart->view()->to, whole.to);

        QTest::mouseClick(chart, Qt::LeftButton, {}, QPointF(whole.x(7), whole.rect.bottom() + 8).toPoint());
        QVERIFY(std::abs(app.playback().time().value_or(0) - 7) < 0.05);
    }

    void theKeysWalkFromTaskToTask()
    {
        WindowFixture app;
        app.open(kFlow);
        app.run("as-assigned");
        const auto press = [&](Qt::Key key) {
            QTest::keyClick(app.find("gantt"), key);
            return app.document().selectedTask();
        };
        QCOMPARE(press(Qt::Key_Right), "c");
        QCOMPARE(press(Qt::Key_Down), "q");
        QCOMPARE(press(Qt::Key_Left), "<b>p</b>");
        QCOMPARE(press(Qt::Key_Left), "<b>p</b>");
        QCOMPARE(press(Qt::Key_Escape), "");
    }
};

CLOUDLOOM_TEST(GanttTest)
#include "gantt_test.moc"
