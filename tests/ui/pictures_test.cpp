// Every chart and canvas must look the same on the screen, and in PDF, SVG and PNG.
// Pictures that differ are saved in the folder that CLOUDLOOM_TEST_PICTURES names, if it is set.

#include "engine/analysis/result_charts.h"
#include "ui/charts/chart_stack.h"
#include "ui/charts/front_chart.h"
#include "ui/charts/histogram_chart.h"
#include "ui/common/icons.h"
#include "ui/editors/canvas/diagram_view.h"
#include "ui/experiments/experiments_page.h"
#include "ui/experiments/studies.h"
#include "ui/export/figure.h"
#include "ui/schedule/cost_curve_chart.h"
#include "ui/steps/population_charts.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

class PicturesTest : public QObject {
    Q_OBJECT

    static constexpr const char* kScenario =
        "'client': {'upload': 9}, 'datacenters': [{'id': 'east', 'hosts': [{'id': 'h', 'cores': 4, 'mips': 3000, "
        "'idleWatts': 50, 'busyWatts': 90}]}, {'id': 'west', 'hosts': [{'id': 'g', 'cores': 1, 'mips': 3000}]}], "
        "'links': [{'from': 'east', 'to': 'west', 'bandwidth': 10}], "
        "'vms': [{'id': 'a', 'pricePerHour': 9, 'billingPeriod': 1, 'bandwidth': 20}, "
        "{'id': 'c', 'count': 3, 'mips': 700}, "
        "{'id': 'b', 'host': 'g', 'mips': 2500, 'pricePerHour': 40, 'billingPeriod': 1}], "
        "'tasks': [{'id': 'x', 'length': 9000, 'input': 9}, {'id': 'y', 'count': 12, 'length': 7000}, "
        "{'id': 'w', 'count': 5, 'length': 2300}, {'id': 'z', 'length': 4000}], "
        "'edges': [{'from': 'x', 'to': 'y', 'size': 4}, {'from': 'x', 'to': 'w'}, {'from': 'w', 'to': 'z', 'size': 9}]";

    static QVector3D inkAt(const QImage& image, QPoint at)
    {
        const QRgb ink = ~image.pixel(at);
        return {static_cast<float>(qRed(ink)), static_cast<float>(qGreen(ink)), static_cast<float>(qBlue(ink))};
    }

    /// The pixels of clear ink in `first` that have nothing like them nearby in `second`. A thin line is paler or
    /// darker as it falls on the pixels, so ink of the same hue and this share of the strength will do.
    static int inkLost(const QImage& first, const QImage& second, double share = 0.35)
    {
        constexpr int reach = 3;
        const QRect inside = first.rect().adjusted(reach, reach, -reach - 1, -reach - 1);
        int lost = 0;
        for (int pixel = 0; pixel < inside.width() * inside.height(); ++pixel) {
            const QPoint at = inside.topLeft() + QPoint(pixel % inside.width(), pixel / inside.width());
            if (first.pixel(at) == second.pixel(at))
                continue;
            const QVector3D ink = inkAt(first, at);
            const auto like = [&](const QVector3D& other) {
                return other.length() > share * ink.length() &&
                       QVector3D::dotProduct(ink.normalized(), other.normalized()) > 0.9;
            };
            bool found = ink.length() < 130;
            for (int near = 0; !found && near < (2 * reach + 1) * (2 * reach + 1); ++near) {
                const QPoint other = at + QPoint(near % (2 * reach + 1) - reach, near / (2 * reach + 1) - reach);
                // A pixel on the border of two colours is a blend of them.
                found = like(inkAt(second, other)) ||
                        like((inkAt(second, other) + inkAt(second, other + QPoint(1, 1))) / 2);
            }
            lost += !found;
        }
        return lost;
    }

    /// A figure with as many pixels as a widget of this size.
    static FigureStyle styleOfSize(QSize size)
    {
        FigureStyle style;
        style.font = QApplication::font().family();
        style.millimetres = QSizeF(size) * style.fontPoints / kFontPixels * 25.4 / 72 + QSizeF(0, 0.01);
        style.heightGiven = true;
        return style;
    }

    /// The three files, as other programs read them, with one pixel for each of the drawing's.
    QMap<QString, QImage> filesOf(const Drawing& drawing) const
    {
        const QSize size = drawing.size.toSize();
        FigureStyle style;
        style.pngDotsPerInch = 216;
        QMap<QString, QImage> images;
        for (const char* ending : {"pdf", "svg", "png"})
            writeDrawing(drawing, style, m_folder.filePath("f.").toStdString() + ending);
        // Coarser, Poppler would round thin lines down to one pixel.
        QProcess::execute("pdftoppm",
                          {"-r", "432", "-singlefile", m_folder.filePath("f.pdf"), m_folder.filePath("page")});
        for (const auto& [form, file] : {std::pair("PDF", "page.ppm"), {"SVG", "f.svg"}, {"PNG", "f.png"}}) {
            QImageReader reader(m_folder.filePath(file));
            if (reader.format() == "svg")
                reader.setScaledSize(2 * size);
            images[form] = QImage(size, QImage::Format_RGB32);
            images[form].fill(Qt::white);
            QPainter(&images[form])
                .drawImage(0, 0, reader.read().scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            QFile::remove(m_folder.filePath(file));
        }
        return images;
    }

    void compare(const QString& what, const QImage& first, const QImage& second)
    {
        // A median or an arrowhead has several times as many.
        constexpr int stray = 8;
        // Frames and thin lines are darker on paper.
        const int lost = std::max(inkLost(first, second), inkLost(second, first, 0.1));
        if (lost <= stray)
            return;
        m_faults << QString("%1: %2 pixels").arg(what).arg(lost);
        if (const QString folder = qEnvironmentVariable("CLOUDLOOM_TEST_PICTURES"); !folder.isEmpty()) {
            first.save(folder + '/' + what + " 1.png");
            second.save(folder + '/' + what + " 2.png");
        }
    }

    /// The files with each other as a whole, and their part `printed` with the screen's picture.
    void compareFiles(const QString& name, const Drawing& drawing, const QImage& screen, const QRect& printed)
    {
        const QMap<QString, QImage> files = filesOf(drawing);
        for (const auto& [form, image] : files.asKeyValueRange()) {
            if (!screen.isNull())
                compare(name + ", screen and " + form, screen, image.copy(printed));
            if (form != "PNG")
                compare(name + ", PNG and " + form, files["PNG"], image);
        }
        QImage blank = files["PNG"];
        blank.fill(Qt::white);
        if (inkLost(files["PNG"], blank) < 100)
            m_faults << name + " is blank";
    }

    /// Margins, ticks and legends are laid out anew for paper, so the plots are compared at one size.
    void compareChart(Chart& chart)
    {
        const Drawing drawing = drawFigure(chart, styleOfSize({520, 260}));
        const QRect printed = chart.axisRect()->rect();
        const auto [size, least, most] = std::tuple(chart.size(), chart.minimumSize(), chart.maximumSize());
        QFont font = chart.font();
        font.setPixelSize(kFontPixels);
        chart.setFont(font);
        chart.inLanguage(spokenLanguage(), [] {});
        for (int round = 0; round < 3; ++round) {
            chart.replot();
            chart.setFixedSize(chart.size() + printed.size() - chart.axisRect()->size());
        }
        chart.replot();
        compareFiles(chart.accessibleName(), drawing, chart.grab(chart.axisRect()->rect()).toImage(), printed);
        chart.setMinimumSize(least);
        chart.setMaximumSize(most);
        chart.resize(size);
    }

    void compareCanvas(DiagramView& view)
    {
        const QRectF all = view.diagram().extent();
        const QSize size = all.size().toSize() + QSize(12, 12);
        const auto [least, most] = std::pair(view.minimumSize(), view.maximumSize());
        view.setFixedSize(size);
        view.zoomBy(1 / view.scale(), {});
        view.centreOn(all.center());
        QImage screen(size, QImage::Format_RGB32);
        view.render(&screen, {}, {}, {});
        Drawing drawing = drawFigure(view, styleOfSize(size));
        // The dots for connecting are left out of a figure.
        for (const Shape& shape : view.diagram().shapes) {
            QPainterPath port;
            port.addEllipse(view.toPixels(shape.port()), 7, 7);
            QPainter(&screen).fillPath(port, Qt::white);
            drawing.marks.emplace_back(Drawing::Fill{port, Qt::white});
        }
        compareFiles(view.accessibleName(), drawing, screen, {{}, size});
        view.setMinimumSize(least);
        view.setMaximumSize(most);
    }

    void compareAllInSight(WindowFixture& app)
    {
        QCoreApplication::processEvents();
        for (QWidget* widget : app.window().workspace()->findChildren<QWidget*>()) {
            auto* chart = qobject_cast<Chart*>(widget);
            auto* stack = qobject_cast<ChartStack*>(widget);
            auto* view = qobject_cast<DiagramView*>(widget);
            const bool filled = chart ? !chart->showsPlaceholder()
                                      : (stack ? !stack->charts().isEmpty() : view && !view->diagram().shapes.empty());
            if (!filled || !widget->isVisible() || m_seen.contains(widget->accessibleName()))
                continue;
            m_seen << widget->accessibleName();
            if (chart)
                compareChart(*chart);
            else if (view)
                compareCanvas(*view);
            else
                compareFiles(stack->accessibleName(), drawFigure(*stack, styleOfSize({520, 400})), {}, {});
        }
    }

    /// Each of its tabs, and each chart of their lists.
    void tour(WindowFixture& app, const QString& workspace)
    {
        const auto lookAtCharts = [&] {
            auto* list = app.find<QListWidget>("chartList");
            for (int row = 0; row < (list->isVisible() ? list->count() : 1); ++row) {
                if (list->isVisible())
                    list->setCurrentRow(row);
                compareAllInSight(app);
            }
        };
        app.find<QAction>(workspace + "Mode")->trigger();
        lookAtCharts();
        for (QTabBar* tabs : app.window().workspace()->findChildren<QTabBar*>()) {
            for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                lookAtCharts();
            }
        }
    }

    /// No picture differed, and those that start with these names were among them.
    void verify(const QStringList& names)
    {
        QVERIFY2(m_faults.isEmpty(), qPrintable(m_faults.join('\n')));
        for (const QString& name : names) {
            QVERIFY2(std::ranges::any_of(m_seen, [&](const QString& seen) { return seen.startsWith(name); }),
                     qPrintable(name + " is not among " + m_seen.join(", ")));
        }
    }

    QTemporaryDir m_folder;
    QStringList m_seen;
    QStringList m_faults;

private slots:
    void init()
    {
        m_seen.clear();
        m_faults.clear();
    }

    void ofTheIcons()
    {
        const QFileInfoList files = QDir(":/icons").entryInfoList({"*.svg"});
        QVERIFY(files.size() > 50);
        for (const QFileInfo& file : files) {
            QImageReader reader(file.filePath());
            reader.setScaledSize({96, 96});
            QImage ours(96, 96, QImage::Format_RGB32);
            ours.fill(Qt::white);
            QImage theirs = ours;
            QPainter(&theirs).drawImage(0, 0, reader.read());
            QPainter painter(&ours);
            traceIcon(painter, ours.rect(), file.baseName(), Qt::black);
            painter.end();
            QVERIFY2(inkLost(ours, theirs) + inkLost(theirs, ours) == 0, qPrintable(file.fileName()));
        }
    }

    void ofTheEditors()
    {
        WindowFixture app;
        app.open(kScenario);
        app.run("heft");
        for (const char* workspace : {"workload", "infrastructure"})
            tour(app, workspace);
        for (const auto kind : {HistogramChart::Cores, HistogramChart::RunTime}) {
            HistogramChart histogram(kind);
            histogram.setProfile(profileOf(*app.document().scenario()));
            histogram.show();
            compareChart(histogram);
        }
        verify({"Workflow", "Infrastructure"});
    }

    void ofLeases()
    {
        WindowFixture app;
        app.open("'vmTypes': [{'id': 's', 'pricePerHour': 9, 'billingPeriod': 10, 'bootTime': 3, 'limit': 2}, "
                 "{'id': 'l', 'mips': 2000, 'pricePerHour': 30, 'billingPeriod': 10, 'bootTime': 3, 'limit': 2}], "
                 "'tasks': [{'id': 'x', 'length': 9000}, {'id': 'y', 'count': 5, 'length': 14000, 'arrival': 6}]");
        app.shown().show(runOn(*app.document().scenario(), {.algorithm = "fifo", .deadline = 45}));
        for (const char* workspace : {"schedule", "infrastructure"})
            tour(app, workspace);
        verify({"Gantt chart", "VMs leased", "Cost per VM", "Infrastructure"});
    }

    void ofARun()
    {
        WindowFixture app;
        app.open(kScenario);
        app.shown().show(runOn(*app.document().scenario(), {.algorithm = "ga", .evaluations = 900}));
        tour(app, "schedule");
        app.find<QAction>("stepsMode")->trigger();
        QTRY_VERIFY(app.find("genes")->isVisible());
        // Their cursors are not printed.
        for (GenerationChart* chart : app.window().findChildren<GenerationChart*>())
            chart->setCursorAt(-9);
        tour(app, "steps");
        FrontChart front;
        front.setFront({{"makespan", "cost"}, {{1, 9}, {2, 4}, {5, 3}}}, kNone);
        front.show();
        compareChart(front);
        QStringList names{"Gantt chart", "Convergence plot", "Population", "Diversity", "Values"};
        for (const ResultChart& chart : resultCharts()) {
            if (covers(chart.scope, false) && chart.id != "finished" &&
                chart.id != "leased") // ofLeases has the second.
                names << qs(chart.title);
        }
        verify(names);
    }

    void ofServices()
    {
        WindowFixture app;
        app.open(kFewServices);
        app.run("consolidate");
        app.find<QAction>("scheduleMode")->trigger();
        app.type("findVm", "web");
        QTest::keyClick(app.find("findVm"), Qt::Key_Return);
        tour(app, "schedule");
        verify({"Load of the hosts", "Racks", "Power", "Hosts on", "Migrations", "Load of the followed VM"});
    }

    void ofARaceAndACapacityPlan()
    {
        WindowFixture app;
        app.open(kScenario);
        app.find<QAction>("compareMode")->trigger();
        app.type("raceEvaluations", "400");
        app.click("race");
        QTRY_COMPARE(app.find<QTableView>("history")->model()->rowCount(), 3);
        for (const char* workspace : {"compare", "capacity"})
            tour(app, workspace);
        verify({"Gantt charts", "Gantt chart of", "Convergence curves", "Response times", "Servers against"});
    }

    void ofAnExperiment()
    {
        WindowFixture app;
        app.find<QAction>("experimentsMode")->trigger();
        ExperimentSession& session = app.find<ExperimentsPage>()->session();
        // The charts follow the runs after a short delay.
        const auto showsAChart = [&] {
            return std::ranges::any_of(app.find<ExperimentsPage>()->findChildren<Chart*>(), [](const Chart* chart) {
                return chart->isVisible() && !chart->showsPlaceholder();
            });
        };
        // A cost is normalised only if no VM is free of charge.
        const auto priced = std::make_shared<Scenario>(scenarioOf(kScenario));
        priced->vms[1].pricePerHour = 4;
        session.replace({.settings = {{"seeds", 9.0}, {"evaluations", 120.0}, {"deadline", 60.0}},
                         .inputs = {{.name = "s", .source = {.scenario = priced}}},
                         .entrants = {{"heft"}, {"random"}, {"ga"}, {"nsga2"}},
                         .sweeps = {{"vms", {4.0, 5.0}}, {"ga.population", {10.0, 30.0}}}});
        session.run();
        QTRY_VERIFY_WITH_TIMEOUT(!session.running() && showsAChart(), 60'000);
        tour(app, "experiments");
        session.replace(std::ranges::find(studies(), "consolidation-study", &Study::id)->experiment);
        session.edit([](Experiment& draft) {
            draft.settings["seeds"] = 2.0;
            draft.inputs[0].generators[0].arguments = {{"vms", 30.0}, {"hours", 3.0}};
        });
        session.run();
        QTRY_VERIFY_WITH_TIMEOUT(!session.running() && showsAChart(), 60'000);
        tour(app, "experiments");
        QStringList names;
        for (const PlotKind& kind : plotKinds())
            names << qs(kind.title);
        verify(names);
    }

    void ofTheCostCurve()
    {
        std::vector<CurvePoint> points;
        points.reserve(3);
        for (const double deadline : {10, 60, 120})
            points.emplace_back(
                runOn(scenarioOf(kScenario), {.algorithm = "prolis", .objective = "cost", .deadline = deadline}));
        CostCurveChart chart;
        chart.setPoints({.algorithm = "prolis"}, points, {10, 120});
        chart.show();
        compareChart(chart);
        QVERIFY(!chart.showsPlaceholder());
        verify({});
    }

    void theComparisonSeesALostMedian()
    {
        Chart chart;
        auto* box = new QCPStatisticalBox(chart.yAxis, chart.xAxis);
        box->addData(2, 0.5, 1, 2, 4, 4.5);
        box->setWidth(1);
        chart.yAxis->setRangeReversed(true);
        chart.show();
        // QCustomPlot's own median does not reach a figure, which is why the box plot draws another.
        compareChart(chart);
        QCOMPARE(m_faults.filter("screen").size(), 3);
    }
};

CLOUDLOOM_TEST(PicturesTest)
#include "pictures_test.moc"
