#include "support/random_scenario.h"
#include "ui/export/figure.h"
#include "ui/gantt/bar_painter.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/gantt/gantt_marks.h"
#include "ui/gantt/gantt_tip.h"
#include "ui/gantt/signal_painter.h"
#include "ui/start/examples.h"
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

    /// The share of the lanes, without their padding, that has any ink at all.
    static double inkOf(const GanttLayout& layout, double end, bool paper)
    {
        std::optional<Theme::Paper> onPaper;
        if (paper)
            onPaper.emplace();
        constexpr int scale = 3;
        const GanttView view{layout, {0, 0, 1000, 200}, 0, end, 0, layout.height()};
        QImage image(scale * view.rect.size().toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.scale(scale, scale);
        paintBars(painter, view, WithLabels::No);
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        const auto inked =
            std::count_if(pixels, pixels + image.sizeInBytes() / 4, [](QRgb pixel) { return pixel != 0xffffffff; });
        const QRectF lane = view.innerRect(layout.lanes().front());
        return static_cast<double>(inked) /
               (scale * scale * lane.width() * lane.height() * static_cast<double>(layout.lanes().size()));
    }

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

    void theSignalShadesTheLanesOfItsDatacenter()
    {
        for (const auto& [key, tip] : {std::pair("carbon", "100 g/kWh"), std::pair("pricePerKwh", "100 per kWh")}) {
            const Result result = runOn("'datacenters': [{'id': '<i>dc', '" + std::string(key) +
                                            "': {'step': 10, 'values': [500, 100]}, 'hosts': [{'id': 'h'}]}, {'id': "
                                            "'plain', 'hosts': [{'id': 'g'}]}], 'vms': [{'id': 'a'}, {'id': 'b'}], "
                                            "'tasks': [{'id': 't', 'length': 40000, 'vm': 'b'}]",
                                        "heft");
            const GanttLayout layout = layoutOf(result);
            QImage image(400, 100, QImage::Format_RGB32);
            image.fill(Qt::blue);
            const GanttView view{layout, image.rect(), 0, 40, 0, 2};
            QPainter painter(&image);
            paintSignals(painter, view);
            QVERIFY(image.pixel(50, 25) != image.pixel(150, 25));
            QCOMPARE(image.pixel(250, 25), image.pixel(50, 25));
            QCOMPARE(image.pixelColor(50, 75), QColor(Qt::blue));
            VERIFY_CONTAINS(tipAt(view, {350, 25}, false), tip);
            VERIFY_CONTAINS(tipAt(view, {350, 25}, false), "&lt;i&gt;dc");
            GanttChart chart;
            chart.setSchedule(std::make_shared<GanttLayout>(result.problem, result.answer()->schedule), 0);
            VERIFY_CONTAINS(chart.legendNames().join('|'), "from 100 to 500");
        }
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

    void mergedBarsKeepTheShareOfIdleTime_data()
    {
        QTest::addColumn<int>("vms");
        QTest::addColumn<int>("cores");
        QTest::addColumn<int>("tasks");
        QTest::addColumn<double>("busy");
        QTest::newRow("a lane") << 1 << 1 << 20'000 << 0.7;
        QTest::newRow("in step with the pixels") << 1 << 1 << 1000 << 0.3;
        QTest::newRow("nearly idle") << 1 << 1 << 5000 << 0.05;
        QTest::newRow("many cores") << 1 << 50 << 30'000 << 0.6;
        QTest::newRow("lines") << 100 << 1 << 30'000 << 0.4;
        QTest::newRow("less than lines") << 2000 << 1 << 30'000 << 0.4;
    }

    void mergedBarsKeepTheShareOfIdleTime()
    {
        QFETCH(const int, vms);
        QFETCH(const int, cores);
        QFETCH(const int, tasks);
        QFETCH(const double, busy);
        // Each core gets a task every second.
        Scenario scenario;
        scenario.vms = {{.id = "v", .count = vms, .cores = cores}};
        for (int task = 0; task < tasks; ++task)
            scenario.tasks.push_back(
                {.id = std::to_string(task), .length = 1000 * busy, .arrival = std::floor(task / (1.0 * vms * cores))});
        const GanttLayout layout = layoutOf(runOn(scenario, {.algorithm = "round-robin"}));
        const double end = std::ceil(layout.makespan());
        for (const bool paper : {false, true})
            QVERIFY2(std::abs(inkOf(layout, end, paper) - busy) < 0.03,
                     qPrintable(QString::number(inkOf(layout, end, paper))));
    }

    void theInkOfARealTraceIsItsUtilisation()
    {
        SKIP_WITHOUT_PUBLIC_DATA();
        const Result easy = runOn(importFile(publicData("swf/KTH-SP2-1996-2.1-cln.swf.gz").toStdString()).scenario,
                                  {.algorithm = "easy"});
        const GanttLayout layout = layoutOf(easy);
        for (const bool paper : {false, true}) {
            const double ink = inkOf(layout, layout.makespan(), paper);
            QVERIFY2(std::abs(ink - metricOf(easy, "utilisation")) < 0.01, qPrintable(QString::number(ink)));
        }
    }

    void aFigureOfNoiseStaysSmallAndIsNoBitmap()
    {
        Scenario scenario = scenarioOf("'vms': [{'id': 'v', 'count': 150}], 'client': {'upload': 1}");
        Random random(1, Random::Stream::Search);
        for (int task = 0; task < 30'000; ++task) {
            scenario.tasks.push_back({.id = std::to_string(task),
                                      .length = random.chance(0.1) ? 40'000.0 : 1000.0,
                                      .type = Label(std::to_string(task % 13))});
            scenario.tasks.back().details.edit().input = 0.5;
        }
        const Result result = runOn(scenario, {.algorithm = "round-robin"});
        GanttChart chart;
        chart.setSchedule(std::make_shared<GanttLayout>(result.problem, result.answer()->schedule), 0);
        for (const double side : {90.0, 420.0}) {
            FigureStyle style;
            style.apply({{"width", side}, {"height", side}, {"greyscale", side > 100}});
            const QByteArray svg = svgOf(drawFigure(chart, style));
            QVERIFY2(svg.size() < 2'000'000 && !svg.contains("<image"), qPrintable(QString::number(svg.size())));
        }
    }

    void anArrowStartsAndEndsOnItsOwnTasks()
    {
        const auto check = [](const Result& result) {
            const GanttLayout layout = layoutOf(result);
            const GanttView view{layout, {0, 0, 900, 60 * layout.height()}, 0, layout.makespan(), 0, layout.height()};
            const auto near = [&](int task) { return view.taskRect(task).adjusted(-0.01, -0.01, 0.01, 0.01); };
            for (const Lane& lane : layout.lanes()) {
                for (const Bar& bar : lane.transfers.bars()) {
                    const Transfer& transfer = layout.schedule().transfers[bar.item];
                    const TransferPath path = transferPath(view, transfer);
                    QVERIFY(near(transfer.task).contains(path.tip));
                    QVERIFY(transfer.kind != TransferKind::Edge || near(transfer.source).contains(path.tail));
                }
            }
        };
        // The data of t7 reaches p2 while t9 runs there, 7 s before t10 starts.
        check(runOn(*lessons().at(2)->scenario, {.algorithm = "heft"}));
        forSeeds(60, [&](Random& random) {
            const Scenario scenario = randomScenario(random);
            for (const char* algorithm : {"heft", "fifo"}) {
                if (const Result result = runOn(scenario, {.algorithm = algorithm}); metricOf(result, "makespan") > 0)
                    check(result);
            }
        });
    }

    void theLegendShowsComputingInTheBarsColours()
    {
        WindowFixture app;
        app.open("'vms': [{'id': 'idle'}, {'id': 'v'}], 'tasks': [{'id': 't', 'length': 1000, 'vm': 'v'}]");
        app.run("as-assigned");
        auto* chart = app.find<GanttChart>();
        const QImage legend = chart->grab().toImage().copy(0, chart->height() - 25, 40, 25);
        QCOMPARE(legend.pixelColor(18, 10), categoryColour(1));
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
