#include "model/formats/output_file.h"
#include "ui/dialog_answers.h"
#include "ui/editors/generator_dialog.h"
#include "ui/experiments/experiment_chart.h"
#include "ui/experiments/experiments_page.h"
#include "ui/export/figure.h"
#include "ui/schedule/cost_curve_chart.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// Factors, leases, the chart of cost against deadline, streams and the study, in the window.
class DeadlinesTest : public QObject {
    Q_OBJECT

    /// The task takes 10 s and costs 10 on the slow type, and 5 s and 20 on the fast one.
    static constexpr const char* kTypes = "'name': 'One task', 'vmTypes': [{'id': 'slow', 'pricePerHour': 3600}, "
                                          "{'id': 'fast', 'mips': 2000, 'pricePerHour': 14400}], "
                                          "'tasks': [{'id': 't', 'length': 10000}]";
    static constexpr const char* kFree = "'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'length': 10000}]";

    static int tabNamed(WindowFixture& app, const QString& title)
    {
        const auto* tabs = app.find<QTabWidget>("resultTabs");
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->tabText(index) == title && tabs->isTabVisible(index))
                return index;
        }
        return kNone;
    }

    static void clickTab(WindowFixture& app, const QString& title)
    {
        QTabBar* bar = app.find<QTabWidget>("resultTabs")->tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tabNamed(app, title)).center());
    }

    static QString said(WindowFixture& app, const char* label) { return app.find<QLabel>(label)->text().simplified(); }

private slots:
    void aFactorShowsWhatItComesToAndFollowsTheScenario()
    {
        WindowFixture app;
        app.open(kTypes);
        app.choose("algorithm", "ic-pcp");
        QVERIFY(app.find("deadlineAdvice")->isVisible());
        app.type("deadline", "3");
        app.type("deadlineFactor", "2");
        app.type("budgetFactor", "1.5");
        QVERIFY(!app.find("deadlineAdvice")->isVisible());
        QCOMPARE(app.find<QLineEdit>("deadline")->text(), "");
        QCOMPARE(app.find<QLineEdit>("deadline")->placeholderText(), "= 10");
        QCOMPARE(app.find<QLineEdit>("raceBudget")->placeholderText(), "= 15");

        app.document().edit("lengthen", [](Scenario& draft) { draft.tasks[0].length = 20'000; });
        app.run("ic-pcp");
        QCOMPARE(app.shown().result()->settings.deadline, 20);
        QCOMPARE(app.shown().result()->settings.budget, 30);

        app.find<QAction>("compareMode")->trigger();
        app.type("raceDeadline", "12");
        QCOMPARE(app.find<QLineEdit>("deadlineFactor")->text(), "");
        app.open(kFree);
        QVERIFY(!app.find("race")->isEnabled());
        VERIFY_CONTAINS(said(app, "raceLack"), "A budget factor needs prices");
    }

    void nothingOfLeasingShowsUntilAScenarioLeases()
    {
        WindowFixture app;
        app.open(kFree);
        app.run("fifo");
        QVERIFY(app.find("pick")->isVisible() && !app.find("scaling")->isVisible() &&
                !app.find("budgetFactor")->isVisible());
        QCOMPARE(tabNamed(app, "Leases"), kNone);
        QCOMPARE(tabNamed(app, "Cost against deadline"), kNone);

        app.open(kTypes);
        QVERIFY(app.find("scaling")->isVisible() && !app.find("coolDown")->isVisible());
        app.choose("scaling", "utilisation");
        QVERIFY(app.find("coolDown")->isVisible());
    }

    void theLeasesAreListedAndExported()
    {
        WindowFixture app;
        app.open(kTypes);
        app.run("heft");
        clickTab(app, "Leases");
        QCOMPARE(said(app, "leaseTotal"), "The lease costs 20.");
        const QTemporaryDir folder;
        answerPath(folder.filePath("leases.csv"));
        app.click("exportLeases");
        QTRY_VERIFY(contentOf(folder.filePath("leases.csv")).contains("fast-1,fast,0,5,5,20"));
    }

    void aPointOfTheCurveShowsItsScheduleAndWhatSoonerCosts()
    {
        WindowFixture app;
        app.open(kTypes);
        app.run("ic-pcp");
        clickTab(app, "Cost against deadline");
        app.type("curveFrom", "4");
        app.type("curveTo", "14");
        app.click("computeCurve");
        auto* chart = app.find<CostCurveChart>();
        QTRY_COMPARE(chart->table().rows.size(), 11);
        QTRY_COMPARE(app.find<QPushButton>("computeCurve")->text(), "Draw the curve");
        QCOMPARE(chart->legendNames(), (QStringList{"IC-PCP", "Deadline missed", "Lower bound"}));

        app.window().grab();
        QTest::mouseClick(chart, Qt::LeftButton, {},
                          QPoint(qRound(chart->xAxis->coordToPixel(10)), chart->axisRect()->center().y()));
        QCOMPARE(said(app, "curveAnswer"), "A deadline of 10 s costs 10. Finishing 1 s sooner costs 10 more.");
        QCOMPARE(vmOf(*app.shown().result(), "t"), "slow-1");
        QTRY_COMPARE(app.find<QTableView>("history")->model()->rowCount(), 2);
        QTest::keyClick(chart, Qt::Key_Left);
        QCOMPARE(vmOf(*app.shown().result(), "t"), "fast-1");
        const QString figure = svgOf(drawFigure(*chart, FigureStyle()));
        QVERIFY(figure.contains(">Deadline (s)<") && !figure.contains(">Shown<"));
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, {90, 60}, chart->mapToGlobal(QPoint(90, 60)));
        QCoreApplication::sendEvent(chart, &rightClick);
        QVERIFY(QApplication::activePopupWidget());
        QApplication::activePopupWidget()->close();

        app.document().edit("lengthen", [](Scenario& draft) { draft.tasks[0].length = 20'000; });
        QVERIFY(chart->showsPlaceholder());
    }

    void theCurveCanBeStopped()
    {
        WindowFixture app;
        app.open(kTypes);
        app.find<QAction>("scheduleMode")->trigger();
        app.document().edit("widen", [](Scenario& draft) { draft.tasks[0].count = 30; });
        app.choose("algorithm", "nsga2");
        app.type("evaluations", "900000000000");
        clickTab(app, "Cost against deadline");
        app.click("computeCurve");
        QTRY_VERIFY(app.find<QProgressBar>("curveProgress")->maximum() > 0);
        app.click("computeCurve");
        QVERIFY(!app.find("curveProgress")->isVisible());
        QVERIFY(app.find<CostCurveChart>()->showsPlaceholder());
    }

    void aStreamIsGeneratedFromFilesAndUndone()
    {
        WindowFixture app;
        app.open(kTypes);
        const QTemporaryDir folder;
        writeFile(folder.filePath("two.dot").toStdString(), "digraph { a [size=1000]; b [size=1000]; a -> b }");
        auto* dialog = new GeneratorDialog(app.document(), &app.window());
        dialog->choose("stream");
        dialog->show();
        QTRY_VERIFY(said(app, "outcome").startsWith("10 tasks "));
        answerPath(folder.filePath("two.dot"));
        app.click("addWorkflowFiles");
        QTRY_VERIFY(said(app, "outcome").startsWith("20 tasks "));
        app.click("accept");
        QCOMPARE(app.document().scenario()->workflows.size(), 10);
        app.document().history().undo();
        QCOMPARE(*app.document().scenario(), scenarioOf(kTypes));
    }

    void theOpenWorkflowLeadsToTheUsualFigure()
    {
        WindowFixture app;
        app.open(kFree);
        app.find<QAction>("studyOpenWorkflow")->trigger();
        ExperimentSession& session = app.find<ExperimentsPage>()->session();
        QCOMPARE(session.draft().platform.scenario->vmTypes.size(), 5);
        app.type("seeds", "2");
        app.click("runExperiment");
        QTRY_VERIFY_WITH_TIMEOUT(said(app, "experimentState").endsWith("runs done"), 60'000);
        auto* success = static_cast<ExperimentChart*>(app.find<Chart>("experimentChart"));
        QTRY_COMPARE(success->yAxis->label(), "Success rate (%)");
        QTRY_COMPARE(success->table().rows.size(), 24);
        QCOMPARE(app.find<Chart>("secondExperimentChart")->yAxis->label(), "Normalised cost");
        QCOMPARE(app.find<QComboBox>("experimentMeasure")->findData("meanWorkflowResponse"), -1);

        const FigureSources figures = success->figures();
        const QString figure = svgOf(figures.front()->draw(FigureStyle()));
        for (const char* words : {">Deadline factor<", ">Success rate (%)<", ">Normalised cost<", ">prolis<"})
            VERIFY_CONTAINS(figure, words);
        // Two measures of four algorithms under six deadlines.
        QCOMPARE(figures.front()->tableLater(FigureStyle())().rows.size(), 48);
    }
};

CLOUDLOOM_TEST(DeadlinesTest)
#include "deadlines_test.moc"
