#include "engine/run/runner.h"
#include "model/editing/edits.h"
#include "model/editing/first_tasks.h"
#include "model/formats/scenario_file.h"
#include "model/scenario/presets.h"
#include "support/random_scenario.h"
#include "ui/charts/series_chart.h"
#include "ui/editor_fixture.h"
#include "ui/editors/tables/sheet_view.h"
#include "ui/export/figure.h"
#include "ui/gantt/gantt_tip.h"
#include "ui/hand/hand_chart.h"
#include "ui/hand/hand_page.h"
#include "ui/start/import_dialog.h"
#include "ui/steps/decision_view.h"

using namespace cloudloom;
using namespace cloudloom::test;

class LeasingWindowTest : public QObject {
    Q_OBJECT

    /// A period of 10 s costs 1 on slow, and 4 on fast. p takes 12 s on slow, and its children 8 s each.
    static constexpr const char* kTwoTypes =
        "'vmTypes': [{'id': 'slow', 'pricePerHour': 360, 'billingPeriod': 10, 'bootTime': 2}, "
        "{'id': 'fast', 'mips': 2000, 'pricePerHour': 1440, 'billingPeriod': 10, 'bootTime': 2}], "
        "'tasks': [{'id': 'p', 'length': 12000}, {'id': 'c', 'count': 2, 'length': 8000}], "
        "'edges': [{'from': 'p', 'to': 'c'}]";

    static constexpr const char* kTwoWorkflows =
        "'vms': [{'id': 'v'}], 'workflows': [{'id': 'a', 'deadline': 9}, {'id': 'b', 'arrival': 5}], "
        "'tasks': [{'id': 'p', 'length': 1000, 'workflow': 'a'}, {'id': 'c', 'length': 1000, 'workflow': 'a'}, "
        "{'id': 'x', 'length': 1000, 'workflow': 'b'}], 'edges': [{'from': 'p', 'to': 'c'}]";

    static QString said(WindowFixture& app, const char* label) { return app.find<QLabel>(label)->text().simplified(); }

    static GanttView drawn(GanttChart* chart)
    {
        chart->replot();
        return *chart->view();
    }

    static QStringList laneNames(const GanttChart* chart)
    {
        QStringList names;
        for (const Lane& lane : chart->sharedLayout()->lanes())
            names << qs(chart->sharedLayout()->problem().vm(lane.vm).id());
        return names;
    }

    static QPoint pointOn(GanttChart* chart, const QString& vm, double time)
    {
        const GanttView view = drawn(chart);
        const Lane& lane = view.layout.lanes().at(laneNames(chart).indexOf(vm));
        return QPointF(view.x(time), view.laneRect(lane).center().y()).toPoint();
    }

    static QString tipOn(GanttChart* chart, const QString& vm, double time)
    {
        const QPoint point = pointOn(chart, vm, time);
        return QTextDocumentFragment::fromHtml(tipAt(*chart->view(), point, true)).toPlainText().simplified();
    }

    static void clickCell(EditorFixture& app, int row, int column)
    {
        auto* sheet = app.find<SheetView>();
        QTest::mouseClick(sheet->viewport(), Qt::LeftButton, {},
                          sheet->visualRect(sheet->model()->index(row, column)).center());
    }

    static void clickRowHeader(EditorFixture& app, int row)
    {
        QHeaderView* header = app.find<SheetView>()->verticalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {4, header->sectionViewportPosition(row) + 6});
    }

    static void typeInCell(EditorFixture& app, int row, int column, const QString& text)
    {
        clickCell(app, row, column);
        app.press(Qt::Key_F2);
        app.enter(text);
    }

    static bool showsWorkflowsTab(EditorFixture& app)
    {
        const auto* tabs = app.find("workload")->findChild<QTabBar*>();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == "Workflows")
                return tabs->isTabVisible(tab);
        }
        qFatal("There is no tab of workflows");
    }

    static void dropFirstOfTray(WindowFixture& app, const QString& vm, double time)
    {
        auto* tray = app.find<QListWidget>("tray");
        auto* chart = app.find<HandChart>();
        QWidget* source = tray->viewport();
        const QPoint to = source->mapFromGlobal(chart->mapToGlobal(pointOn(chart, vm, time)));
        QTest::mousePress(source, Qt::LeftButton, {}, tray->visualItemRect(tray->item(0)).center());
        QMouseEvent move(QEvent::MouseMove, to, source->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(source, &move);
        QTest::mouseRelease(source, Qt::LeftButton, {}, to);
    }

private slots:
    void typesAreDrawnLinkedRenamedAndDeleted()
    {
        EditorFixture app("infrastructure", "'vms': [{'id': 'v'}], 'vmTypes': [{'id': 's', 'limit': 3}], "
                                            "'tasks': [{'id': 't', 'runtimes': {'s': 4}, 'costs': {'s': 1}}]");
        const Scenario before = app.scenario();
        QCOMPARE(app.shape("s").badge, "at most 3");
        app.drag(app.portOf("v"), app.at("s"));
        QCOMPARE(app.scenario().links.at(0).to, "s");
        app.clickAt(app.at("s"));
        app.press(Qt::Key_F2);
        app.enter("small");
        QCOMPARE(app.scenario().links.at(0).to, "small");
        QVERIFY((app.scenario().tasks[0].details->runtimes == PerVm{{"small", 4}}));
        QVERIFY((app.scenario().tasks[0].details->costs == PerVm{{"small", 1}}));
        app.press(Qt::CTRL | Qt::Key_D);
        QVERIFY(app.scenario().vmTypes.at(1).id == "small2" && app.scenario().vmTypes.at(1).limit == 3);
        app.press(Qt::CTRL | Qt::Key_C);
        app.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(app.scenario().vmTypes.at(2).id, "small3");
        app.click("vmTypeTile");
        QVERIFY(app.scenario().vmTypes.at(3).pricePerHour > 0);
        app.document().select({{ObjectKind::VmType, 0}});
        app.press(Qt::Key_Delete);
        QVERIFY(app.scenario().links.empty() && app.scenario().tasks[0].details->runtimes.empty());
        QCOMPARE(check(app.scenario()).messages(Severity::Error), Names());
        app.document().history().setIndex(0);
        QVERIFY(app.scenario() == before);
    }

    void aTypeGoesWithTheHostThatItNames()
    {
        EditorFixture app("infrastructure",
                          "'datacenters': [{'id': 'dc', 'hosts': [{'id': 'h'}]}], 'vmTypes': [{'id': 's'}]");
        app.drag(app.at("s"), app.at("h"));
        QCOMPARE(app.scenario().vmTypes.at(0).host, "h");
        app.clickAt(app.at("dc"));
        app.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(app.scenario().vmTypes.at(1).host, app.scenario().datacenters.at(1).hosts.at(0).id);
        app.press(Qt::Key_Delete);
        QCOMPARE(std::ssize(app.scenario().vmTypes), 1);
    }

    void aPriceListIsPastedAndItsFaultsAreFound()
    {
        EditorFixture app("infrastructure", "'tasks': [{'id': 't', 'length': 6000}]");
        app.showTab("VM types");
        QApplication::clipboard()->setText("id\tmips\tpricePerHour\tlimit\ns\t1000\t0.1\t\nl\t3000\t0.5\t2\n");
        app.press(Qt::CTRL | Qt::Key_V);
        QVERIFY(app.scenario().vmTypes.at(0).limit == kAbsent && app.scenario().vmTypes.at(1).limit == 2);
        app.click("addVm");
        QVERIFY(app.scenario().vms.empty() && app.scenario().vmTypes.size() == 3);
        typeInCell(app, 1, fieldIndex(ObjectKind::VmType, "host"), "nowhere");
        app.showWorkspace("workload");
        app.showTab("Run times");
        QCOMPARE(app.find<SheetView>()->model()->index(0, 2).data().toString(), "2");
        app.clickRow("problemList", 0);
        QVERIFY(app.find("infrastructure")->isVisible());
        QVERIFY((app.document().selection() == Selection{{ObjectKind::VmType, 1}}));
    }

    void aWorkflowIsImportedOntoThePriceList()
    {
        EditorFixture app("infrastructure");
        app.find<QAction>("ec2")->trigger();
        QVERIFY(app.scenario().vms.empty() && app.shape("c7a.large").detail.contains("0.1026"));
        app.document().history().setClean();
        app.drop("tasks.csv", "id,length,parents\na,90000,\nb,90000,a\nc,90000,a\n");
        QTRY_VERIFY(app.window().findChild<ImportDialog*>());
        app.find<ImportDialog>()->accept();
        QTRY_COMPARE(std::ssize(app.scenario().tasks), 3);
        QCOMPARE(std::ssize(app.scenario().vmTypes), 6);
        QTRY_VERIFY(app.document().checked());
        app.run("heft");
        QVERIFY(metricOf(*app.shown().result(), "cost") > 0);
    }

    void aWorkflowIsEditedAsAUnit()
    {
        EditorFixture app("workload", kTwoWorkflows);
        const Scenario before = app.scenario();
        app.showTab("Workflows");
        typeInCell(app, 0, 0, "maps");
        QCOMPARE(app.scenario().tasks.at(1).workflow.str(), "maps");
        clickRowHeader(app, 0);
        app.press(Qt::CTRL | Qt::Key_D);
        QVERIFY((app.scenario().workflows.at(2) == Workflow{"maps2", 0, 9}));
        QVERIFY(app.scenario().tasks.at(4).workflow.str() == "maps2" && app.scenario().edges.size() == 2);
        clickRowHeader(app, 0);
        app.press(Qt::Key_Delete);
        QVERIFY(app.scenario().tasks.size() == 3 && app.scenario().edges.size() == 1);
        QCOMPARE(check(app.scenario()).messages(Severity::Error), Names());
        app.press(Qt::CTRL | Qt::Key_A);
        app.press(Qt::Key_Delete);
        QVERIFY(app.scenario().tasks.empty() && !showsWorkflowsTab(app) && app.find("taskTable")->isVisible());
        app.document().history().setIndex(0);
        QVERIFY(app.scenario() == before && showsWorkflowsTab(app));
    }

    void tasksDeclareAndKeepTheirWorkflows()
    {
        EditorFixture app("workload", kTwoTypes);
        QVERIFY(!showsWorkflowsTab(app));
        app.showTab("Tasks");
        QApplication::clipboard()->setText("id\tlength\tarrival\tworkflow\nx\t5\t7\tlate\ny\t5\t9\tlate\n");
        app.press(Qt::CTRL | Qt::Key_V);
        QVERIFY((app.scenario().workflows == std::vector<Workflow>{{"late", 7}}) && showsWorkflowsTab(app));
        clickRowHeader(app, 2);
        app.press(Qt::CTRL | Qt::Key_D);
        QVERIFY(app.scenario().workflows.size() == 1 && app.scenario().tasks.at(4).workflow.str() == "late");
        clickRowHeader(app, 0);
        app.type("workflow", "early");
        app.press(Qt::Key_Return);
        QCOMPARE(app.scenario().workflows.at(1).id, "early");

        Scenario cut = scenarioOf(kTwoWorkflows);
        keepFirstTasks(cut, 2);
        QCOMPARE(std::ssize(cut.workflows), 1);
    }

    void barsAreColouredByWorkflow()
    {
        WindowFixture app;
        app.open(kTwoWorkflows);
        app.run("fifo");
        auto* chart = app.find<GanttChart>("gantt");
        QCOMPARE(app.find<QComboBox>("colouring")->currentText(), "Colour by workflow");
        QCOMPARE(chart->legendNames().mid(0, 2), QStringList({"a", "b"}));
        QVERIFY(chart->view()->colourIndex(0, 0) == chart->view()->colourIndex(1, 0));
        QVERIFY(chart->view()->colourIndex(0, 0) != chart->view()->colourIndex(2, 0));
        VERIFY_CONTAINS(tipOn(chart, "v", 0.5), "Deadline of the workflow 9 s");
    }

    void lanesAppearAsTheirVmsAreLeased()
    {
        WindowFixture app;
        app.open(kTwoTypes);
        app.type("deadline", "200");
        app.run("fifo");
        auto* chart = app.find<GanttChart>("gantt");
        QCOMPARE(laneNames(chart), QStringList({"slow-1", "slow-2"}));
        for (const char* name : {"Boot", "Leased", "Paid after the release", "End of a billing period"})
            QVERIFY2(chart->legendNames().contains(name), name);
        VERIFY_CONTAINS(chart->legendNames().back(), "beyond the chart");
        VERIFY_CONTAINS(tipOn(chart, "slow-2", 15), "Leased at 14 s Boot 2 s Released at 24 s Paid until 24 s");
        VERIFY_CONTAINS(tipOn(chart, "slow-1", 28), "Billing periods 3 × 10 s Tasks 2 Price 360 per hour Cost 3");

        const auto isBlank = [&](const QRect& area) {
            chart->replot();
            const QImage part = chart->grab(area).toImage();
            QImage blank = part;
            blank.fill(part.pixel(0, 0));
            return part == blank;
        };
        const QRect name(0, pointOn(chart, "slow-2", 0).y() - 8, chart->axisRect()->left() - 4, 16);
        const QRect bar(pointOn(chart, "slow-2", 13), pointOn(chart, "slow-2", 19) + QPoint(0, 4));
        app.playback().seek(10);
        QVERIFY(isBlank(name) && isBlank(bar));
        app.playback().seek(15);
        QVERIFY(!isBlank(name) && !isBlank(bar));
    }

    void everyLeaseOfAnOnDemandVmIsShown()
    {
        const Result result =
            runOn("'vms': [{'id': 'v', 'onDemand': true, 'pricePerHour': 360, 'billingPeriod': 10, 'bootTime': 2}], "
                  "'tasks': [{'id': 'a', 'length': 3000}, {'id': 'b', 'length': 3000, 'arrival': 30}]",
                  "fifo");
        GanttChart chart;
        chart.resize(800, 300);
        chart.setSchedule(std::make_shared<GanttLayout>(result.problem, result.answer()->schedule), 0);
        VERIFY_CONTAINS(tipOn(&chart, "v", 8), "v: lease 1 of 2");
        VERIFY_CONTAINS(tipOn(&chart, "v", 31), "v: lease 2 of 2");
        QCOMPARE(tipOn(&chart, "v", 20), "");
    }

    void theZoomOutlivesAChangeOfPool()
    {
        const auto scenario = std::make_shared<const Scenario>(scenarioOf(kTwoTypes));
        GanttChart chart;
        const auto show = [&](const char* plan) {
            const Result result =
                execute({scenario, {.algorithm = kByHand, .arguments = {{"plan", std::string(plan)}}}});
            chart.setSchedule(std::make_shared<GanttLayout>(result.problem, result.answer()->schedule), 0);
        };
        show("slow-1: p c-1 c-2");
        chart.showTime({4, 9});
        show("slow-1: c-1; slow-2: c-2; fast-1: p");
        QCOMPARE(laneNames(&chart), QStringList({"fast-1", "slow-1", "slow-2"}));
        QVERIFY(chart.xAxis->range() == QCPRange(4, 9));
    }

    void aFigureOfThousandsOfLeasesStaysSmall()
    {
        const Result result = runOn("'vmTypes': [{'id': 's', 'pricePerHour': 1, 'billingPeriod': 5, 'bootTime': 2}], "
                                    "'tasks': [{'id': 't', 'count': 3000, 'length': 20000}]",
                                    "fifo");
        GanttChart chart;
        chart.setSchedule(std::make_shared<GanttLayout>(result.problem, result.answer()->schedule), 0);
        QCOMPARE(std::ssize(chart.sharedLayout()->lanes()), 3000);
        QVERIFY(drawFigure(chart, FigureStyle()).marks.size() < 1000);
    }

    void aFigureNamesItsLanesAndTheirRents()
    {
        const Result result = runOn(kTwoTypes, "fifo");
        GanttChart chart;
        chart.setSchedule(std::make_shared<GanttLayout>(result.problem, result.answer()->schedule), 0);
        QStringList words;
        for (const auto& mark : drawFigure(chart, FigureStyle()).marks) {
            if (const auto* label = std::get_if<Drawing::Label>(&mark))
                words << label->text;
        }
        VERIFY_CONTAINS(words.join(' '), "slow-1 cost 3 slow-2 cost 1");
    }

    void aChartPerVmHasOnlyTheVmsOfItsSchedule()
    {
        const Result front = runOn(kTwoTypes, "moheft");
        QVERIFY(front.solutions.size() > 1);
        for (const Solution& solution : front.solutions) {
            SeriesChart chart;
            chart.setData(ChartData(findResultChart("cost"), front.problem, *solution.schedule));
            const ReportTable table = chart.table();
            QCOMPARE(table.rows.size(), solution.schedule->leases.size());
            QVERIFY(std::ranges::all_of(table.rows, [](const auto& row) { return row.at(1).number > 0; }));
        }
    }

    void leasedVmsAreStackedByType()
    {
        Scenario scenario = scenarioOf("'tasks': [{'id': 't', 'count': 20, 'length': 1000}]");
        for (int number = 0; number < 20; ++number)
            scenario.vmTypes.push_back({{.id = "s" + std::to_string(number)}, 1});
        const Result result = runOn(scenario, {.algorithm = "fifo"});
        SeriesChart chart;
        chart.setData(ChartData(findResultChart("leased"), result.problem, *result.answer()->schedule));
        QCOMPARE(chart.legendNames().size(), kCategoryColours);
        QVERIFY(chart.yAxis->range().upper >= 20);
        const ReportTable table = chart.table();
        QVERIFY(table.header.back() == "Others" && table.rows.at(0).back().number == 9 &&
                table.rows.at(0).at(1).number == 1);

        const Result fixed = runOn(kTwoWorkflows, "fifo");
        chart.setData(ChartData(findResultChart("leased"), fixed.problem, *fixed.answer()->schedule));
        QVERIFY(chart.showsPlaceholder());
    }

    void aPlanByHandLeasesFreshLanes()
    {
        WindowFixture app;
        app.open(kTwoTypes);
        app.choose("objective", "cost");
        app.type("deadline", "30");
        app.find<QAction>("handMode")->trigger();
        auto* chart = app.find<HandChart>();
        auto* scores = app.find<QTableWidget>("scoreboard");
        QTRY_COMPARE(scores->horizontalHeaderItem(2)->text(), "IC-PCP");
        QCOMPARE(laneNames(chart), QStringList({"slow-1", "fast-1"}));
        dropFirstOfTray(app, "fast-1", 0.1);
        QCOMPARE(laneNames(chart), QStringList({"slow-1", "fast-1", "fast-2"}));
        QCOMPARE(scores->item(0, 1)->text(), "4 so far");
        dropFirstOfTray(app, "slow-1", 1);
        dropFirstOfTray(app, "slow-2", 1);
        VERIFY_CONTAINS(said(app, "handMessage"), "Your plan costs 6, and takes 16 s.");
        QTRY_COMPARE_WITH_TIMEOUT(scores->item(0, 3)->text(), "3", 60'000);
        app.click("storePlan");
        QTRY_VERIFY(app.shown().result() && app.shown().result()->id == 1);
        QCOMPARE(app.shown().result()->answer()->value, 6.0);
    }

    void aRunIsTakenOverByTheIdsOfItsVms()
    {
        WindowFixture app;
        app.open(kTwoTypes);
        app.run("heft");
        app.find<QAction>("handMode")->trigger();
        app.click("takeOver");
        const HandSession& session = app.find<HandPage>()->session();
        for (int task = 0; task < 3; ++task)
            QCOMPARE(session.problem()->vm(session.plan().vmOf(task)).id(),
                     vmOf(*app.shown().result(), session.problem()->taskId(task)));

        // The dispatcher leases s-1 and then s-2, which is more than a plan may name.
        app.open("'vmTypes': [{'id': 's', 'limit': 1, 'pricePerHour': 360, 'billingPeriod': 10}], "
                 "'tasks': [{'id': 'a', 'length': 3000}, {'id': 'b', 'length': 3000, 'arrival': 30}]");
        app.run("fifo");
        app.find<QAction>("handMode")->trigger();
        app.click("takeOver");
        QCOMPARE(session.plan().text(), "s-1: a b");
        VERIFY_CONTAINS(said(app, "handMessage"), "The run cost 2.");
    }

    void stepsLeaseOneVmAfterAnother()
    {
        WindowFixture app;
        app.open(kTwoTypes);
        app.run("fifo");
        app.find<QAction>("stepsMode")->trigger();
        QTRY_VERIFY(app.find("reason")->isVisible());
        auto* chart = app.find<GanttChart>("stepGantt");
        VERIFY_CONTAINS(said(app, "reason"), "leases slow-1");
        QCOMPARE(laneNames(chart), QStringList{"slow-1"});
        app.click("lastStep");
        QCOMPARE(laneNames(chart), QStringList({"slow-1", "slow-2"}));
    }

    void theLastStepIsTheWholeSchedule()
    {
        for (const char* algorithm : {"fifo", "heft", "ic-pcp", "prolis", "moheft"}) {
            forSeeds(6, [&](Random& random) {
                const auto replay = std::make_shared<Replay>();
                replay->result = execute({.scenario = std::make_shared<Scenario>(randomLeasingScenario(random)),
                                          .settings = {.algorithm = algorithm, .deadline = 200},
                                          .journal = &replay->journal});
                DecisionView view;
                view.setReplay(replay);
                auto* next = view.findChild<QAction*>("nextStep");
                for (std::size_t step = 1; step < replay->journal.decisions().size(); ++step)
                    next->trigger();
                const GanttLayout& layout = *view.findChild<GanttChart*>()->sharedLayout();
                QVERIFY2(layout.schedule() == *replay->result.answer()->schedule, algorithm);
            });
        }
    }
};

CLOUDLOOM_TEST(LeasingWindowTest)
#include "leasing_test.moc"
