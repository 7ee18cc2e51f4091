#include "engine/experiment/experiment_file.h"
#include "model/formats/output_file.h"
#include "ui/dialog_answers.h"
#include "ui/experiments/experiment_chart.h"
#include "ui/experiments/experiments_page.h"
#include "ui/export/figure.h"
#include "ui/window_fixture.h"

#include <QAbstractItemModelTester>

using namespace cloudloom;
using namespace cloudloom::test;

class ExperimentsTest : public QObject {
    Q_OBJECT

    static ExperimentSession& enter(WindowFixture& ui)
    {
        ui.find<QAction>("experimentsMode")->trigger();
        return ui.find<ExperimentsPage>()->session();
    }

    static void retype(WindowFixture& ui, const QString& setting, const QString& text)
    {
        auto* line = ui.find("experimentSettings")->findChild<QLineEdit*>(setting);
        line->selectAll();
        QTest::keyClicks(line, text);
    }

    /// ga and mct on 10 and 20 generated tasks.
    static ExperimentSession& setUp(WindowFixture& ui, const QString& seeds, const QString& evaluations)
    {
        ExperimentSession& session = enter(ui);
        ui.find<QAction>("addGenerated-bag")->trigger();
        ui.type("entryName", "a_b & <i>50%");
        ui.click("acceptEntry");
        ui.find<QAction>("addAlgorithm-ga")->trigger();
        ui.find<QAction>("addAlgorithm-mct")->trigger();
        ui.click("addSweep");
        ui.type("sweptValues", "10, 20");
        ui.click("acceptEntry");
        retype(ui, "seeds", seeds);
        retype(ui, "evaluations", evaluations);
        return session;
    }

    static QString state(WindowFixture& ui) { return ui.find<QLabel>("experimentState")->text(); }
    static Chart& chart(WindowFixture& ui) { return *ui.find<Chart>("experimentChart"); }
    static void showTab(WindowFixture& ui, int index)
    {
        QTabBar* bar = ui.find<QTabWidget>("experimentTabs")->tabBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
    }

    static void clickAndName(WindowFixture& ui, const QString& button, const QString& path)
    {
        answerPath(path);
        ui.click(button);
    }

private slots:
    void saysWhatIsMissing()
    {
        WindowFixture ui;
        enter(ui);
        QVERIFY(!ui.find<QAction>("runExperiment")->isEnabled());
        QCOMPARE(state(ui), "The experiment has no scenario.");
        ui.click("addSweep");
        ui.type("sweptValues", "10, ten");
        ui.click("acceptEntry");
        VERIFY_CONTAINS(ui.find<QLabel>("entryFault")->text(), "\"ten\" is not a number");
        ui.find<QDialog>("entryDialog")->reject();
        ui.find<QAction>("new-pso-study")->trigger();
        QVERIFY(ui.find<QAction>("runExperiment")->isEnabled());
        retype(ui, "seeds", "0");
        QVERIFY(!ui.find<QAction>("runExperiment")->isEnabled());
        VERIFY_CONTAINS(state(ui), "Seeds: must be at least 1");
    }

    void goesFromSetUpToReport()
    {
        WindowFixture ui;
        setUp(ui, "4", "300");
        QCOMPARE(state(ui), "Runs: 10 · Scenarios: 2 · Algorithms: 2");
        ui.click("runExperiment");
        QTRY_COMPARE_WITH_TIMEOUT(state(ui), "10 of 10 runs done", 60'000);
        // The points of one scenario; then the four means, for the bars and for the lines.
        QTRY_COMPARE(chart(ui).table().rows.size(), 5);
        for (const int kind : {1, 2}) {
            ui.clickRow("chartList", kind);
            QCOMPARE(chart(ui).table().rows.size(), 4);
        }
        FigureStyle style;
        style.apply({{"time-unit", std::string("h")}});
        VERIFY_CONTAINS(QString(svgOf(drawFigure(chart(ui), style))), ">Makespan (h)<");
        QCOMPARE(chart(ui).yAxis->label(), "Makespan (s)");
        ui.choose("experimentMeasure", "vmsUsed");
        QCOMPARE(chart(ui).yAxis->label(), "VMs used");
        ui.clickRow("chartList", 4);
        QVERIFY(chart(ui).showsPlaceholder());
        VERIFY_CONTAINS(ui.find<QLabel>("experimentNotice")->text(), "Too few runs of ga");

        showTab(ui, 2);
        QAbstractItemModel* model = ui.find<QTableView>("experimentTable")->model();
        const QAbstractItemModelTester tester(model);
        ui.clickRow("chartList", 7);
        QCOMPARE(model->rowCount(), 10);
        showTab(ui, 3);
        VERIFY_CONTAINS(ui.find<QTextBrowser>("experimentOutcome")->toPlainText(), "a_b & <i>50% (tasks=20)");

        const QTemporaryDir folder;
        clickAndName(ui, "writeReport", folder.filePath("out"));
        QVERIFY(ui.find("reportWritten")->isVisible());
        for (const char* name : {"runs.csv", "tables/vmsUsed-means.tex", "figures/value-bars-1-all-scenarios.pdf"})
            QVERIFY2(QFileInfo(folder.filePath("out/") + name).size() > 0, name);
        QCOMPARE(Design(readExperiment(folder.filePath("out/repeat.experiment").toStdString())).trialCount(), 10);
    }

    void resumesAfterAStopAndARestart()
    {
        {
            WindowFixture ui;
            const ExperimentSession& session = setUp(ui, "5000", "20000");
            ui.click("runExperiment");
            QTRY_VERIFY_WITH_TIMEOUT(chart(ui).table().rows.size() > 2, 60'000);
            VERIFY_CONTAINS(state(ui), " left");
            ui.click("runExperiment");
            QVERIFY(!session.running());
            QCOMPARE(ui.find<QAction>("runExperiment")->text(), "Resume");
        }
        WindowFixture ui(WindowFixture::Home::Keep);
        const ExperimentSession& session = enter(ui);
        QTRY_VERIFY(session.results() != nullptr);
        const auto kept = std::ssize(session.results()->runs);
        QVERIFY(kept > 2 && session.modified());
        ui.click("runExperiment");
        QTRY_VERIFY(session.status().has_value());
        QCOMPARE(session.status()->resumed, kept);
    }

    void savesAndOpens()
    {
        WindowFixture ui;
        const ExperimentSession& session = setUp(ui, "7", "300");
        const std::string text = experimentText(session.draft());
        const QTemporaryDir folder;
        clickAndName(ui, "saveExperiment", folder.filePath("mine"));
        ui.find<QAction>("new-experiment")->trigger();
        QVERIFY(session.draft().inputs.empty());
        emit ui.window().fileRequested(folder.filePath("mine.experiment"));
        QTRY_COMPARE(experimentText(session.draft()), text);
        ui.clickRow("experimentAlgorithms", 0);
        ui.click("experimentAlgorithmsRemove");
        QCOMPARE(state(ui), "Runs: 2 · Scenarios: 2 · Algorithms: 1");
    }

    void drawsCliquesOfOtherPeoplesResults()
    {
        // Ranks 1, 2 and 3 on six scenarios: the critical difference is 2.344 * sqrt(12 / 36) = 1.35.
        std::string table = "scenario,algorithm,value\n";
        for (int cell = 0; cell < 18; ++cell)
            table +=
                join({std::to_string(cell / 3), {static_cast<char>('a' + cell % 3)}, std::to_string(cell)}, ",") + '\n';
        const QTemporaryDir folder;
        writeFile(folder.filePath("r.csv").toStdString(), table);
        WindowFixture ui;
        ui.find<ExperimentsPage>()->open(folder.filePath("r.csv"));
        QTRY_VERIFY(chart(ui).isVisible());
        ui.clickRow("chartList", 5);
        QList<QPoint> cliques;
        for (int index = 0; index < chart(ui).plottableCount(); ++index) {
            const QCPPlottableInterface1D* ends = chart(ui).plottable(index)->interface1D();
            if (chart(ui).plottable(index)->name() == "Not significantly different")
                cliques << QPointF(ends->dataMainKey(0), ends->dataMainKey(1)).toPoint();
        }
        QCOMPARE(cliques, (QList<QPoint>{{1, 2}, {2, 3}}));

        // As the window does for another language.
        auto* page = ui.find<ExperimentsPage>();
        const std::any state = page->handOver();
        page->session().replace({});
        QVERIFY(!page->session().openedSamples());
        page->takeOver(state);
        QTRY_COMPARE(chart(ui).table().rows.size(), 3);
    }
};

CLOUDLOOM_TEST(ExperimentsTest)
#include "experiments_test.moc"
