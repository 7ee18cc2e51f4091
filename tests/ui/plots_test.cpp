#include "engine/experiment/experiment_file.h"
#include "engine/experiment/records.h"
#include "ui/charts/convergence_chart.h"
#include "ui/dialog_answers.h"
#include "ui/editors/workflow/workflow_diagram.h"
#include "ui/experiments/experiment_chart.h"
#include "ui/experiments/experiments_page.h"
#include "ui/experiments/plotting.h"
#include "ui/export/export_dialog.h"
#include "ui/export/figure_file.h"
#include "ui/window_fixture.h"

#include "engine/base/random.h"
#include "ui/start/examples.h"

#include <iterator>

using namespace cloudloom;
using namespace cloudloom::test;

class PlotsTest : public QObject {
    Q_OBJECT

    static const PlotKind& kindOf(const char* id) { return *std::ranges::find(plotKinds(), id, &PlotKind::id); }

    /// On both scenarios `sure` keeps the deadline and `cheap` misses it; `lucky` keeps it once in four, on the first.
    static std::shared_ptr<const Evidence> deadlineStudy()
    {
        Samples samples;
        samples.constrained = true;
        for (const auto& [name, scale] : {std::pair("first", 1.0), {"second", 10.0}}) {
            const int scenario = samples.scenario(name);
            samples.at(scenario, samples.algorithm("sure")) = {{9 * scale, 10 * scale, 11 * scale}};
            samples.at(scenario, samples.algorithm("cheap")) = {{}, true, {3}};
            samples.at(scenario, samples.algorithm("lucky")) =
                scale == 1 ? Sample{{15}, false, {1, 1, 2}} : Sample{{}, false, {1, 1, 1, 1}};
        }
        samples.addCaveat(1, 0, "Half was rejected.");
        return std::make_shared<Evidence>(samples);
    }

    static ExperimentFigure figureOf(const char* kind, const std::shared_ptr<const Evidence>& evidence, int panel = 0)
    {
        return {kindOf(kind),
                evidence,
                panel == kNone ? std::nullopt : std::optional(kindOf(kind).panels(*evidence)[panel]),
                {}};
    }

    static QString dataOf(ExperimentFigure&& figure, const Arguments& settings = {})
    {
        return qs(csvText(figure.tableLater(styleOf(settings))()))
            .remove('\r')
            .section('\n', 1)
            .trimmed()
            .replace('\n', ' ');
    }

    /// By their text: where each starts.
    static QMultiMap<QString, QPointF> labelsOf(const Drawing& drawing)
    {
        QMultiMap<QString, QPointF> labels;
        for (const auto& mark : drawing.marks) {
            if (const auto* label = std::get_if<Drawing::Label>(&mark))
                labels.insert(label->text, label->place.map(QPointF()));
        }
        return labels;
    }

    /// Of this colour, and larger than a key of the legend.
    static QList<QRectF> barsOf(const Drawing& drawing, const QColor& colour)
    {
        QList<QRectF> bars;
        for (const auto& mark : drawing.marks) {
            const auto* fill = std::get_if<Drawing::Fill>(&mark);
            if (fill && fill->colour == colour &&
                std::max(fill->path.boundingRect().width(), fill->path.boundingRect().height()) > 24)
                bars << fill->path.boundingRect();
        }
        return bars;
    }

    static ExperimentSession& runSmallExperiment(WindowFixture& app)
    {
        app.find<QAction>("experimentsMode")->trigger();
        ExperimentSession& session = app.find<ExperimentsPage>()->session();
        session.replace({.settings = {{"seeds", 3.0}, {"evaluations", 200.0}},
                         .inputs = {{.name = "bag", .generators = {{"platform"}, {"bag"}}}},
                         .entrants = {{"mct"}, {"ga"}},
                         .sweeps = {{"tasks", {10.0, 20.0}}}});
        session.run();
        std::ignore = QTest::qWaitFor([&] { return !session.running(); }, 60'000);
        return session;
    }

private slots:
    void aRunThatMissesNeverLooksLikeAWinner()
    {
        const auto study = deadlineStudy();
        QCOMPARE(dataOf(figureOf("box", study)), "sure,9 sure,10 sure,11 cheap, lucky,15");
        VERIFY_CONTAINS(dataOf(figureOf("bars", study, 1)), "first,cheap,,,,0,1 first,lucky,15,15,15,1,4");
        QCOMPARE(dataOf(figureOf("success", study, 1)), "first,sure,100,3,3 first,cheap,0,0,1 first,lucky,25,1,4");
        // A quarter of its runs, on one scenario of two.
        QCOMPARE(dataOf(figureOf("profile", study)), "sure,1,100 cheap,1,0 lucky,1,0 lucky,1.5,12.5");
        for (const char* kind : {"box", "bars", "success"}) {
            const auto labels = labelsOf(figureOf(kind, study).draw(FigureStyle()));
            QVERIFY2(labels.contains("0/1") && labels.contains("1/4"), kind);
        }
        for (const char* kind : {"profile", "critical-difference"})
            VERIFY_CONTAINS(labelsOf(figureOf(kind, study).draw(FigureStyle())).keys().join(' ').simplified(),
                            "lucky 1/8");
    }

    void aCaptionHasTheCaveatsOfItsScenario()
    {
        VERIFY_CONTAINS(qs(figureOf("box", deadlineStudy(), 1).caption(FigureStyle())), "Half was rejected.");
        VERIFY_CONTAINS(qs(figureOf("box", deadlineStudy(), kNone).caption(FigureStyle())), "Half was rejected.");
        QVERIFY(!qs(figureOf("box", deadlineStudy(), 0).caption(FigureStyle())).contains("rejected"));
    }

    void valuesAreRelativeToTheReference()
    {
        const auto relative = [](const char* reference, int panel) {
            return dataOf(figureOf("box", deadlineStudy(), panel), {{"relative-to", std::string(reference)}});
        };
        QCOMPARE(relative("best", 0), "sure,0.9 sure,1 sure,1.1 cheap, lucky,1.5");
        VERIFY_CONTAINS(relative("LUCKY", 0), "sure,0.6 ");
        QCOMPARE(relative("lucky", 1), "sure, cheap, lucky,");
        for (const char* wrong : {"bound", "nobody"})
            QVERIFY(!figureOf("box", deadlineStudy())
                         .traits(styleOf({{"relative-to", std::string(wrong)}}))
                         .objection.isEmpty());
    }

    void axesTakeTheirScaleAndRange()
    {
        const QColor colour = algorithmStyles({"sure", "cheap", "lucky"}).front().colour;
        const auto lengths = [&](Arguments settings) {
            settings["orientation"] = "vertical";
            const QList<QRectF> bars = barsOf(figureOf("bars", deadlineStudy()).draw(styleOf(settings)), colour);
            return bars.size() == 2 ? bars[1].height() / bars[0].height() : 0;
        };
        // The means are 10 and 100.
        QVERIFY(std::abs(lengths({{"y-scale", "log"}, {"y-range", "1:1000"}}) - 2) < 0.05);
        QVERIFY(std::abs(lengths({{"y-range", ":30"}}) - 3) < 0.05);
        const auto labels =
            labelsOf(figureOf("box", deadlineStudy(), 1).draw(styleOf({{"x-scale", "log"}, {"x-range", "1:10000"}})));
        const auto middleOf = [&](const QString& text) {
            return labels.value(text).x() + 3.0 * static_cast<double>(text.size());
        };
        QVERIFY(std::abs(middleOf("100") - middleOf("10") - (middleOf("10") - middleOf("1"))) < 2);
        QVERIFY(middleOf("10") - middleOf("1") > 40);
    }

    void panelsHaveLettersOneLegendAndEqualSizes()
    {
        WindowFixture app;
        const auto evidence = std::make_shared<Evidence>(runSmallExperiment(app).results(), "");
        const Drawing drawing =
            figureOf("median-convergence", evidence, kNone).draw(styleOf({{"names", Names{"mct:MCT"}}}));
        const auto labels = labelsOf(drawing);
        QCOMPARE(labels.count("MCT"), 1);
        QCOMPARE(labels.count("Makespan (s)"), 1);
        QVERIFY(labels.contains("(a) bag (tasks=10)") && labels.contains("(b) bag (tasks=20)"));
        // The algorithm that does not search is a level line across each plot.
        QList<QRectF> levels;
        for (const auto& mark : drawing.marks) {
            const auto* stroke = std::get_if<Drawing::Stroke>(&mark);
            if (stroke && stroke->pen.color() == algorithmStyles({"mct"}).front().colour &&
                stroke->path.boundingRect().width() > 60)
                levels << stroke->path.boundingRect();
        }
        QCOMPARE(levels.size(), 2);
        QCOMPARE(levels[0].size(), QSizeF(levels[1].width(), 0));
    }

    void eachAlgorithmKeepsItsColour()
    {
        const Names ids{"pso", "ga", "mine", "ga", "nsga2", "heft", "met"};
        const std::vector<SeriesStyle> styles = algorithmStyles(ids);
        for (const int index : {0, 1, 4, 5, 6})
            QCOMPARE(styles[index].colour, algorithmStyles({ids[index]}).front().colour);
        for (const SeriesStyle& style : styles) {
            QCOMPARE(std::ranges::count(styles, style.colour, &SeriesStyle::colour), 1);
            QCOMPARE(std::ranges::count(styles, style.shape, &SeriesStyle::shape), 1);
            QCOMPARE(std::ranges::count(styles, style.dashes, &SeriesStyle::dashes), 1);
        }
    }

    void noFigureIsOver2Megabytes()
    {
        Random random(5, Random::Stream::Search);
        Samples samples;
        std::vector<double>& values = samples.at(samples.scenario("s"), samples.algorithm("a")).values;
        std::generate_n(std::back_inserter(values), 20'000, [&] { return random.below(100'000); });
        QVERIFY(svgOf(figureOf("box", std::make_shared<Evidence>(samples)).draw(FigureStyle())).size() < 300'000);

        Drawing dense{{400, 300}, {40, 30}, {Drawing::Label{"kept", QFont(), Qt::black, {}}}};
        for (int dot = 0; dot < 20'000; ++dot) {
            QPainterPath path;
            path.addEllipse(random.below(400), random.below(300), 3, 3);
            dense.marks.emplace_back(Drawing::Fill{path, seriesColour(dot)});
        }
        QVERIFY(svgOf(dense).size() > kMostFigureBytes);
        const FigureFile file = smallVectorOf(dense, svgOf);
        QVERIFY(file.bytes.size() < kMostFigureBytes && file.bytes.contains(">kept<") && file.bytes.contains("<image"));
        VERIFY_CONTAINS(qs(file.warning), "bitmap");
    }

    void theWholeMeanCurveIsInSight()
    {
        const Result result{.convergence = {{10, 50, 400}, {20, 45, 90}, {500, 40, 42}, {1000, 40, 41}}};
        ConvergenceChart chart;
        chart.setResult(&result);
        QVERIFY(chart.yAxis->range().contains(400));
        // One poor plan among those that a search starts from is no part of that curve.
        const Result seeded{.convergence = {{1, 50, 50}, {2, 50, 900}, {500, 40, 60}, {1000, 40, 41}}};
        chart.setResult(&seeded);
        QVERIFY(chart.yAxis->range().contains(60) && !chart.yAxis->range().contains(900));
    }

    void noLabelOrCardHidesAnEdge()
    {
        const auto paper = std::ranges::find_if(
            examples(), [](const Example& each) { return qs(each.scenario->name).contains("HEFT"); });
        Scenario skipping =
            scenarioOf("'vms': [{'id': 'v'}], 'tasks': [{'id': 'a'}, {'id': 'b'}, {'id': 'c'}], "
                       "'edges': [{'from': 'a', 'to': 'b'}, {'from': 'b', 'to': 'c'}, {'from': 'a', 'to': 'c'}]");
        for (int task = 0; task < 3; ++task)
            storePosition(skipping, {ObjectKind::Task, task}, {200.0 * task, 0});
        for (const Scenario* scenario : {paper->scenario.get(), &std::as_const(skipping)}) {
            Diagram diagram = workflowDiagram(*scenario);
            diagram.route();
            for (const Connector& edge : diagram.connectors) {
                const QPainterPath line = QPainterPathStroker().createStroke(edge.path);
                for (const Connector& other : diagram.connectors)
                    QVERIFY2(&other == &edge || other.label.isEmpty() ||
                                 !line.intersects(other.labelRect().adjusted(2, 2, -2, -2)),
                             qPrintable(other.label));
                for (const Shape& shape : diagram.shapes)
                    QVERIFY2(!line.intersects(shape.rect.adjusted(2, 2, -2, -2)), qPrintable(shape.title));
            }
        }
    }

    void theReportComesOutAsTheDialogTunedIt()
    {
        WindowFixture app;
        ExperimentSession& session = runSmallExperiment(app);
        const auto openDialog = [&] {
            QTRY_VERIFY(app.find<QAction>("exportExperimentChart")->isEnabled());
            app.find<QAction>("exportExperimentChart")->trigger();
            QTRY_VERIFY(!app.find<QLabel>("preview")->pixmap().isNull());
        };
        openDialog();
        app.choose("relative-to", "mct");
        app.choose("orientation", "vertical");
        QTRY_VERIFY(app.find("y-range")->isVisible() && !app.find("x-range")->isVisible());
        app.type("y-range", "9:1");
        QTRY_VERIFY(app.find<QLabel>("exportMessage")->text().contains("smaller number"));
        app.type("y-range", "0:9");
        app.choose("preset", "elsevier");
        QTRY_VERIFY(app.find("keepFigure")->isEnabled());
        app.click("keepFigure");
        delete app.find<ExportDialog>();
        const Arguments tuned{
            {"orientation", "vertical"}, {"preset", "elsevier"}, {"relative-to", "mct"}, {"y-range", "0:9"}};
        QVERIFY(session.figures() == (FigureSettings{{"value-box/bag (tasks=10)", tuned}}));
        QVERIFY(!session.stale());
        QVERIFY(loadStoredResults(session.database().toStdString()).design->experiment.figures == session.figures());
        openDialog();
        QCOMPARE(app.find<QLineEdit>("y-range")->text(), "0:9");
        QCOMPARE(app.find<QComboBox>("relative-to")->currentText(), "mct");
        delete app.find<ExportDialog>();

        const QTemporaryDir folder;
        answerPath(folder.filePath("out"));
        app.click("writeReport");
        Progress progress;
        const auto textOf = [&](const char* name) {
            return qs(readInputFile(folder.filePath("out/").toStdString() + name, progress).text);
        };
        VERIFY_CONTAINS(textOf("figures/value-box-1-bag-tasks-10.csv"), "mct,1");
        VERIFY_CONTAINS(textOf("figures/value-box-1-bag-tasks-10.csv"), "Makespan / mct");
        VERIFY_CONTAINS(textOf("figures/value-box-2-bag-tasks-20.csv"), "Makespan (s)");
        VERIFY_CONTAINS(textOf("report.tex"), "\\input{figures/value-box-1-bag-tasks-10}");
        QVERIFY(readExperiment(folder.filePath("out/repeat.experiment").toStdString()).figures == session.figures());
    }
};

CLOUDLOOM_TEST(PlotsTest)
#include "plots_test.moc"
