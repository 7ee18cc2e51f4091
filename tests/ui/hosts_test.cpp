// Services in the Schedule workspace, the run bar and figures.

#include "engine/analysis/result_charts.h"
#include "engine/run/registry.h"
#include "support/random_services.h"
#include "ui/charts/series_chart.h"
#include "ui/dialog_answers.h"
#include "ui/export/run_figures.h"
#include "ui/hosts/host_chart.h"
#include "ui/hosts/host_style.h"
#include "ui/hosts/migration_table.h"
#include "ui/hosts/rack_chart.h"
#include "ui/runs/playback_bar.h"
#include "ui/runs/run_setup.h"
#include "ui/runs/run_text.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

class HostsTest : public QObject {
    Q_OBJECT

    static constexpr const char* kTasks = "'vms': [{'id': 'a'}], 'tasks': [{'id': 't', 'length': 1000}]";

    static Result runPolicy(Scenario scenario, const char* policy)
    {
        return runOn(std::move(scenario), {.algorithm = policy, .objective = "energy"});
    }

    /// A day on 800 hosts, of which 300 are on at first and 60 stay. Host 0 is overloaded for 10 s at 8:20.
    static std::shared_ptr<const HostTimeline> day()
    {
        Scenario scenario = scenarioOf("'datacenters': [{'id': 'd', 'hosts': [{'id': 'h', 'count': 800, 'cores': 1, "
                                       "'mips': 1000}]}], 'vms': [{'id': 'peak'}, {'id': 'v', 'count': 299}]");
        std::vector<double> load(288, 0.11);
        scenario.vms[1].load = NumberList(load);
        load[100] = 0.6;
        scenario.vms[0].load = NumberList(load);
        const Result result = runPolicy(scenario, "static");
        auto schedule = std::make_shared<Schedule>(*result.answer()->schedule);
        for (int vm = 60; vm < 300; ++vm)
            schedule->migrations.push_back({vm, vm, vm % 60, 0, 20});
        schedule->migrations.push_back({60, 0, 1, 30'000, 30'010});
        return std::make_shared<const HostTimeline>(result.problem, schedule);
    }

    static int pixelsOf(const QImage& image, const QColor& colour)
    {
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                count += image.pixel(x, y) == colour.rgb() ? 1 : 0;
        }
        return count;
    }

    static QString tipAt(QWidget& widget, const QPoint& point)
    {
        QHelpEvent help(QEvent::ToolTip, point, widget.mapToGlobal(point));
        QCoreApplication::sendEvent(&widget, &help);
        return QToolTip::text();
    }

    /// The ids that the open list shows.
    static QStringList offeredBy(QComboBox& box)
    {
        box.showPopup();
        QStringList ids;
        for (int row = 0; row < box.count(); ++row) {
            const QRect place = box.view()->visualRect(box.model()->index(row, 0));
            if (place.height() > 0 && box.view()->viewport()->rect().contains(0, place.center().y()) &&
                box.itemData(row).isValid())
                ids << box.itemData(row).toString();
        }
        box.hidePopup();
        return ids;
    }

    static void openAndRun(WindowFixture& app)
    {
        app.open(kFewServices);
        app.find<QAction>("scheduleMode")->trigger();
        app.run("consolidate");
        app.find<HostChart>()->replot();
        app.find<RackChart>()->replot();
    }

    static void checkRacks(const HostTimeline& timeline, double time)
    {
        const Problem& problem = timeline.problem();
        const QRectF room(10, 10, 400, 300);
        const RackLayout layout(timeline, time, room, 10);
        std::vector<int> hosts = timeline.schedule().hosts(problem.vmCount());
        std::ptrdiff_t moving = 0;
        for (const Migration& move : timeline.schedule().migrations) {
            hosts[move.vm] = move.end <= time ? move.to : hosts[move.vm];
            moving += move.start <= time && time < move.end ? 1 : 0;
        }
        QCOMPARE(std::ranges::count_if(layout.arrows(), [](const auto& arrow) { return arrow.progress < 1; }), moving);
        for (int vm = 0; vm < problem.vmCount(); ++vm) {
            const RackLayout::Block* block = layout.blockOf(vm);
            QCOMPARE(block != nullptr, time < problem.timeOfStep(problem.stepsOf(vm)));
            if (block)
                QVERIFY(layout.rackOf(hosts[vm])->box.adjusted(-1, -0.01, 1, 0.01).contains(block->rect.center()));
        }
        for (const RackLayout::Rack& rack : layout.racks()) {
            double height = 0;
            for (const RackLayout::Block& block : rack.blocks)
                height += block.rect.height();
            QVERIFY(room.contains(rack.box));
            QVERIFY(std::abs(height / rack.box.height() - std::min<double>(rack.state.utilisation, 1)) < 1e-5);
        }
    }

    QTemporaryDir m_folder;

private slots:
    void racksAgreeWithTheSchedule()
    {
        Random random(18, Random::Stream::Workload);
        std::size_t moves = 0;
        for (int round = 0; round < 60; ++round) {
            Scenario scenario = randomServices(random);
            // Many hosts are arranged in another way.
            if (round % 2 == 1)
                scenario.datacenters.back().hosts.push_back({.id = "spare", .count = HostTimeline::kFewHosts});
            if (!check(scenario).problem)
                continue;
            const Result result = runPolicy(scenario, "consolidate");
            const HostTimeline timeline(result.problem, result.answer()->schedule);
            moves += timeline.schedule().migrations.size();
            for (const Migration& move : timeline.schedule().migrations) {
                for (const double time : {move.start, (move.start + move.end) / 2, move.end})
                    checkRacks(timeline, timeline.within(time));
            }
            checkRacks(timeline, timeline.within(std::nullopt));
        }
        QVERIFY(moves > 50);
    }

    void theHostsThatMatterGetTheRoom()
    {
        const auto timeline = day();
        QCOMPARE(timeline->lanes().size(), 300U);
        QVERIFY(timeline->lanes()[60].top > 0.9 * timeline->height());
        QCOMPARE(timeline->racksIn(0).size(), 300U);
        QCOMPARE(timeline->racksIn(1).size(), 60U);
        QVERIFY(std::ranges::equal(timeline->racksIn(1), timeline->racksIn(287)));
        checkRacks(*timeline, 10);
    }

    void tenSecondsOfOverloadShowInADay()
    {
        HostChart chart;
        chart.resize(540, 330);
        chart.show();
        chart.setTimeline(day());
        for (const auto mode : {Theme::Dark, Theme::Light}) {
            Theme::instance().setMode(mode);
            chart.replot();
            const QImage plot = chart.grab(chart.axisRect()->rect()).toImage();
            QVERIFY(pixelsOf(plot, overloadColour()) >= 9);
            QVERIFY(pixelsOf(plot, overloadColour()) <= 15);
            QVERIFY(pixelsOf(plot, loadColour(5)) > 0.8 * plot.width() * plot.height());
            QCOMPARE(plot.pixel(plot.width() / 7, plot.height() - 6), colours().surface.rgb());
            // Lightness alone orders the scale, and sets overload apart.
            const int sign = mode == Theme::Dark ? 1 : -1;
            for (int band = 1; band < kLoadBands; ++band)
                QVERIFY(sign * (qGray(loadColour(band).rgb()) - qGray(loadColour(band - 1).rgb())) > 0);
            QVERIFY(sign * (qGray(overloadColour().rgb()) - qGray(loadColour(kLoadBands - 1).rgb())) > 40);
        }
        const QPoint mark = chart.view()->pointOf(0, 30'005).toPoint() + QPoint(1, 0);
        VERIFY_CONTAINS(tipAt(chart, mark), "from 8:20:00");
        const QSignalSpy moved(&chart, &HostChart::cursorMoved);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, mark);
        QVERIFY(std::abs(moved.last().front().toDouble() - 30'005) <= 5);
        QCOMPARE(chart.selectedHost(), 0);
    }

    void theKeysMoveTheCursorAndZoom()
    {
        WindowFixture app;
        openAndRun(app);
        auto* chart = app.find<HostChart>();
        QVERIFY(chart->isVisible() && !app.find("gantt")->isVisible());
        for (const auto& [key, time] : {std::pair(Qt::Key_Right, 0.0), {Qt::Key_Right, 300}, {Qt::Key_Left, 0}}) {
            QTest::keyClick(chart, key);
            QCOMPARE(app.playback().time(), time);
        }
        app.click("nextEvent");
        QCOMPARE(app.playback().time(), std::ranges::min(app.shown().schedule()->migrations, {}, &Migration::end).end);
        QTest::keyClick(chart, Qt::Key_Down);
        QTest::keyClick(chart, Qt::Key_Down);
        QCOMPARE(chart->selectedHost(), 1);
        QTest::keyClick(chart, Qt::Key_Plus);
        QCOMPARE(chart->xAxis->range().size(), 1200.0);
        app.click("fit");
        QCOMPARE(chart->xAxis->range().size(), 2400.0);
        app.click("play");
        QTRY_VERIFY(app.playback().time() > 300.0 || !app.playback().playing());
    }

    void aVmIsFollowed()
    {
        WindowFixture app;
        openAndRun(app);
        auto* racks = app.find<RackChart>();
        const auto* services = app.find<ShownServices>();
        app.playback().seek(700);
        const QPoint web = racks->racks().blockOf(0)->rect.center().toPoint();
        VERIFY_CONTAINS(tipAt(*racks, web), "demands 900 MIPS");
        QTest::mouseClick(racks, Qt::LeftButton, {}, web);
        QCOMPARE(services->followedVm(), 0);
        QVERIFY(app.find("followedLoad")->isVisible());
        QCOMPARE(app.find<SeriesChart>("followedLoad")->graph(0)->dataMainValue(2), 90.0);
        QVERIFY(app.find<HostChart>()->legendNames().contains("web"));

        app.type("findVm", "AIL");
        QTest::keyClick(app.find("findVm"), Qt::Key_Return);
        QCOMPARE(app.find<QLineEdit>("findVm")->text(), "mail");
        QCOMPARE(app.find<QTableView>("followedMigrations")->model()->rowCount(),
                 std::ranges::count(app.shown().schedule()->migrations, 1, &Migration::vm));
        app.playback().seek(2200);
        QCOMPARE(app.find<QLabel>("followedVm")->text(), "mail ended at 0:35:00.");
        app.type("findVm", "nobody");
        QTRY_VERIFY(app.find("vmNotFound")->isVisible());

        app.run("static");
        QCOMPARE(services->followedVm(), 1);
        QTest::keyClick(racks, Qt::Key_Escape);
        QCOMPARE(services->followedVm(), kNone);
        QTest::keyClick(racks, Qt::Key_Right);
        QCOMPARE(services->followedVm(), 0);
    }

    void theTableOfMigrations()
    {
        WindowFixture app;
        openAndRun(app);
        const std::vector<Migration>& moves = app.shown().schedule()->migrations;
        app.find<QTabWidget>("serviceTabs")->setCurrentIndex(1);
        auto* table = app.find<MigrationTable>("migrationTable");
        QCOMPARE(table->model()->rowCount(), std::ssize(moves));
        table->sortByColumn(MigrationModel::Start, Qt::DescendingOrder);
        app.clickRow("migrationTable", 0);
        QCOMPARE(app.find<ShownServices>()->followedVm(), moves.back().vm);
        QCOMPARE(app.playback().time(), (moves.back().start + moves.back().end) / 2);
        QVERIFY(!RackChart::summaryOf(app.find<RackChart>()->racks()).contains("Migrating: 0"));
        const QString path = m_folder.filePath("moves.csv");
        answerPath(path);
        app.click("exportMigrations");
        QTRY_VERIFY(QFile::exists(path));
        QVERIFY(contentOf(path).contains("vm,from,to,start,end"));
        QCOMPARE(contentOf(path).count('\n'), std::ssize(moves) + 1);
    }

    void theWordsSuitServices()
    {
        WindowFixture app;
        openAndRun(app);
        QVERIFY(app.shown().result()->overloads());
        VERIFY_CONTAINS(app.find<QLabel>("value")->text(), "kWh");
        VERIFY_CONTAINS(app.find<QLabel>("gap")->text(), "Serving all demand needs at least");
        QStringList words;
        const auto* metrics = app.find<QTableWidget>("metrics");
        for (int row = 0; row < metrics->rowCount(); ++row)
            words << (metrics->isRowHidden(row) ? QString() : metrics->item(row, 0)->text());
        for (const QLabel* label : app.window().workspace()->findChildren<QLabel*>())
            words << (label->isVisible() ? label->text() : QString());
        QVERIFY(words.contains("SLA violation"));
        QCOMPARE(words.filter(QRegularExpression("task|makespan|lease", QRegularExpression::CaseInsensitiveOption)),
                 QStringList());
        app.run("static");
        VERIFY_CONTAINS(app.find<QLabel>("gap")->text(), "Serves all demand");
        QCOMPARE(quantityText(3.12e-7, Unit::Share), "0.0000312%");
        QCOMPARE(quantityText(2500, Unit::Grams), u"2.5\u00a0kg");
        QCOMPARE(clockText(47'120.7), "13:05:20");
    }

    void theRunBarFollowsTheKindOfWork()
    {
        WindowFixture app;
        const auto* setup = app.find<RunSetup>();
        app.open(kTasks);
        app.find<QAction>("scheduleMode")->trigger();
        app.choose("algorithm", "heft");
        app.choose("objective", "cost");
        app.type("deadline", "5");
        QVERIFY(!offeredBy(*setup->objectiveBox()).contains("carbon"));
        const auto* charts = app.find<QListWidget>("chartList");
        for (int row = 0; row < charts->count(); ++row)
            QVERIFY(covers(resultCharts()[row].scope, false) || charts->isRowHidden(row));

        app.open(kFewServices);
        QCOMPARE(setup->settings().algorithm, "forecast");
        QCOMPARE(setup->settings().objective, "energy");
        QCOMPARE(setup->settings().deadline, kAbsent);
        QVERIFY(!app.find("deadline")->isVisible());
        const QStringList policies = offeredBy(*setup->algorithmBox());
        QCOMPARE(policies.size(), std::ssize(algorithmsFor(true)));
        QVERIFY(policies.contains("static"));
        QCOMPARE(offeredBy(*setup->objectiveBox()), (QStringList{"energy", "migrations", "overloadShare",
                                                                 "migrationLoss", "slaViolation", "meanHostsOn"}));

        app.document().edit("carbon", [](Scenario& scenario) {
            scenario.datacenters = scenarioOf("'datacenters': [{'id': 'd', 'carbon': {'step': 600, 'values': [400]}, "
                                              "'hosts': [{'id': 'h', 'count': 5, 'mips': 1000, 'busyWatts': 9}]}]")
                                       .datacenters;
        });
        app.choose("objective", "carbon");
        QCOMPARE(setup->settings().objective, "carbon");
        app.document().history().undo();
        QCOMPARE(setup->settings().objective, "energy");

        app.open(kTasks);
        QCOMPARE(setup->settings().algorithm, "heft");
        QCOMPARE(setup->settings().objective, "cost");
        QCOMPARE(setup->settings().deadline, 5.0);
        QVERIFY(app.find("gantt")->isVisible());
    }

    void everyWorkspaceAndMenuBearsServices()
    {
        WindowFixture app;
        app.open(kTasks);
        app.run("heft");
        app.find<QCheckBox>("highlightChain")->setChecked(true);
        openAndRun(app);
        for (const char* workspace : {"steps", "hand"}) {
            app.find<QAction>(QString(workspace) + "Mode")->trigger();
            const QList<QLabel*> labels = app.window().workspace()->findChildren<QLabel*>();
            QVERIFY(std::ranges::any_of(labels, [](const QLabel* label) {
                return label->isVisible() && label->text().contains("this scenario has services");
            }));
        }
        QTimer dismissing;
        connect(&dismissing, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->reject();
        });
        dismissing.start(5);
        const auto scenario = app.document().scenario();
        const Result result = *app.shown().result();
        int triggered = 0;
        for (QAction* mode : app.window().findChildren<QAction*>(QRegularExpression("Mode$"))) {
            for (const QAction* menu : app.window().menuBar()->actions()) {
                for (QAction* action : menu->menu()->actions()) {
                    if (action->menu() || action->isCheckable() || action->menuRole() == QAction::QuitRole ||
                        action->text().remove('&').startsWith("Quit") || action->objectName().endsWith("Mode"))
                        continue;
                    if (app.document().scenario() != scenario) {
                        app.document().replace(scenario);
                        app.shown().show(result);
                    }
                    mode->trigger();
                    if (!action->isEnabled() || action->isSeparator())
                        continue;
                    action->trigger();
                    ++triggered;
                    QCoreApplication::processEvents();
                    QTRY_VERIFY(!QApplication::activeModalWidget() && !app.shown().live());
                }
            }
        }
        QVERIFY(triggered > 100);
    }

    void figuresAreOfTheRightKind()
    {
        const Result services = runPolicy(scenarioOf(kFewServices), "consolidate");
        const Result tasks = runOn(kTasks, "heft");
        const auto write = [&](const Result& result, RunFigure figure, const char* file = "f.csv") {
            figure.preset = figurePresetIds().front();
            return refusalOf([&] { writeRunFigure(result, figure, m_folder.filePath(file).toStdString()); });
        };
        QCOMPARE(mainChartOf(services), "host-load");
        for (const char* chart : {"gantt", "convergence", "workflow", "finished", "replications"})
            VERIFY_CONTAINS(write(services, {chart}), "is for tasks");
        for (const char* chart : {"host-load", "racks", "moves", "hosts", "migrations"})
            VERIFY_CONTAINS(write(tasks, {chart}), "is for services");
        VERIFY_CONTAINS(write(services, {.chart = "racks", .time = 2401}), "ends at 2400");
        VERIFY_CONTAINS(write(services, {.chart = "racks", .vm = "nobody"}), "has no VM");
        VERIFY_CONTAINS(write(services, {.chart = "power", .time = 1}), "Only the chart racks");
        write(services, {.chart = "racks", .time = 700});
        QVERIFY(contentOf(m_folder.filePath("f.csv")).contains(",web,900,"));
        write(services, {"host-load"});
        QVERIFY(contentOf(m_folder.filePath("f.csv")).contains("h-1,0,"));
        write(services, {"platform"}, "platform.svg");
        QVERIFY(contentOf(m_folder.filePath("platform.svg")).contains("east"));
    }

    void thePlanetLabDayPlays()
    {
        SKIP_WITHOUT_PUBLIC_DATA();
        WindowFixture app;
        app.drop("20110303.tar.gz", contentOf(publicData("planetlab/20110303.tar.gz")));
        QTRY_VERIFY_WITH_TIMEOUT(qobject_cast<QDialog*>(QApplication::activeModalWidget()) &&
                                     !QApplication::activeModalWidget()->inherits("QProgressDialog"),
                                 60'000);
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(app.find("run")->isEnabled(), 60'000);
        app.run("forecast");
        QTRY_VERIFY_WITH_TIMEOUT(app.find<HostChart>()->timeline(), 60'000);
        app.click("play");
        QTRY_VERIFY(app.playback().time() > 600.0);
        QCOMPARE(app.find<RackChart>()->table().rows.size(), 1052U);
        for (const char* chart : {"host-load", "racks"}) {
            const QString path = m_folder.filePath("day.svg");
            const RunFigure figure{.chart = chart, .preset = figurePresetIds().front()};
            QCOMPARE(writeRunFigure(*app.shown().result(), figure, path.toStdString()), Names());
            QVERIFY(QFileInfo(path).size() < 1'000'000);
        }
    }
};

CLOUDLOOM_TEST(HostsTest)
#include "hosts_test.moc"
