#include "support/scripts.h"
#include "ui/compare/compare_page.h"
#include "ui/compare/gantt_stack.h"
#include "ui/compare/host_stack.h"
#include "ui/experiments/experiment_chart.h"
#include "ui/experiments/experiments_page.h"
#include "ui/export/figure.h"
#include "ui/hosts/host_chart.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// Services in the Script, Compare and Experiments workspaces.
class ServiceComparisonsTest : public QObject {
    Q_OBJECT

    static HostChart* tier(WindowFixture& app, int index)
    {
        return static_cast<HostChart*>(app.find<HostStack>()->charts().at(index));
    }
    static QString said(WindowFixture& app, const char* label) { return app.find<QLabel>(label)->text().simplified(); }

private slots:
    void thePolicyTemplateRunsFromItsButton()
    {
        WindowFixture app;
        app.open(kTwoServices);
        app.find<QAction>("scriptPageMode")->trigger();
        app.click("start-policy.lua");
        app.click("run");
        QTRY_VERIFY(app.shown().result() && app.shown().result()->id > 0);
        QVERIFY(metricOf(*app.shown().result(), "migrations") > 0);
    }

    void aRaceShowsHostsOnOneTimeAxis()
    {
        WindowFixture app;
        app.open(kTwoServices);
        app.find<QAction>("compareMode")->trigger();
        QTRY_VERIFY(!app.find("raceEvaluations")->isVisible());
        app.click("race");
        QTRY_VERIFY(said(app, "raceVerdict").contains("migrations"));
        QCOMPARE(app.find<ComparePage>()->field().size(), 3);
        QTRY_VERIFY(tier(app, 0)->timeline() && tier(app, 1)->timeline() && tier(app, 2)->timeline());
        QVERIFY(tier(app, 0)->isVisible() && !app.find("highlight")->isVisible());
        QVERIFY(app.find<GanttStack>()->charts().isEmpty());
        QTest::keyClick(tier(app, 1), Qt::Key_Plus);
        QVERIFY(tier(app, 0)->xAxis->range().size() < 900);
        QCOMPARE(tier(app, 0)->xAxis->range(), tier(app, 1)->xAxis->range());
        VERIFY_CONTAINS(QString(svgOf(drawFigure(*app.find<HostStack>(), FigureStyle()))), "No migration");
    }

    void runsOfBothKindsStandSideBySideWithoutAWinner()
    {
        WindowFixture app;
        app.find<QAction>("compareMode")->trigger();
        app.find<ComparePage>()->field().show(
            {runOn(scenarioOf(kTwoServices), {.algorithm = "static", .objective = "energy"}),
             runOn("'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'length': 1}]", "heft")},
            {"", ""});
        app.window().grab();
        VERIFY_CONTAINS(said(app, "raceVerdict"), "different scenarios");
        QVERIFY(app.find<GanttStack>()->charts().at(0)->showsPlaceholder());
    }

    void theStudyOpensOnItsScatterPlot()
    {
        WindowFixture app;
        app.find<QAction>("experimentsMode")->trigger();
        app.find<QAction>("new-consolidation-study")->trigger();
        auto* objective = app.find<QComboBox>("experimentObjective");
        QCOMPARE(objective->currentText(), "energy");
        QCOMPARE(objective->findText("makespan"), -1);
        app.find<ExperimentsPage>()->session().edit([](Experiment& draft) {
            draft.settings["seeds"] = 1.0;
            draft.inputs[0].generators[0].arguments = {{"vms", 40.0}, {"hours", 6.0}};
        });
        app.click("runExperiment");
        QTRY_COMPARE_WITH_TIMEOUT(said(app, "experimentState"), "18 of 18 runs done", 60'000);
        Chart& chart = *app.find<Chart>("experimentChart");
        QTRY_COMPARE(chart.table().rows.size(), 18U);
        QCOMPARE(chart.table().rows[0][1].number, 0.0);
        const QString svg(svgOf(drawFigure(chart, FigureStyle())));
        for (const char* text : {">static<", ">forecast<", ">consolidate (mad)<", ">select=random<", ">0<"})
            VERIFY_CONTAINS(svg, text);
        QCOMPARE(app.find<QComboBox>("experimentMeasure")->findData("meanWait"), -1);
        app.clickRow("chartList", 0);
        QCOMPARE(chart.xAxis->label(), "Energy (kWh)");
        QVERIFY(chart.xAxis->range().upper < 100);
    }
};

CLOUDLOOM_TEST(ServiceComparisonsTest)
#include "service_comparisons_test.moc"
