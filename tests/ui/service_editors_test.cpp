#include "engine/explain/quiz.h"
#include "model/editing/demand_profile.h"
#include "model/formats/output_file.h"
#include "ui/charts/demand_chart.h"
#include "ui/common/typed_lists.h"
#include "ui/dialog_answers.h"
#include "ui/editor_fixture.h"
#include "ui/editors/list_picture.h"
#include "ui/editors/signal_dialog.h"
#include "ui/editors/tables/sheet_view.h"
#include "ui/start/examples.h"
#include "ui/start/import_dialog.h"

namespace cloudloom::test {
namespace {

constexpr const char* kWebAndDatabase =
    "'datacenters': [{'id': 'dc', 'hosts': [{'id': 'h', 'cores': 4, 'idleWatts': 50, 'busyWatts': 90}]}],"
    "'vms': [{'id': 'web', 'load': [0.2, 0.4]}, {'id': 'db', 'load': [0.5, 1]}]";

void pasteInto(EditorFixture& app, const QString& field, const QString& text)
{
    app.type(field, "");
    QApplication::clipboard()->setText(text);
    app.press(Qt::CTRL | Qt::Key_V);
    app.press(Qt::Key_Return);
}

void clickSheetCell(EditorFixture& app, int row, int column)
{
    auto* view = app.find<SheetView>();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->visualRect(view->model()->index(row, column)).center());
}

} // namespace

class ServiceEditorsTest : public QObject {
    Q_OBJECT

private slots:
    void listsAreReadInTheWindowsNumberFormat()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        const NumberList list{0.125, 0.5, 1};
        for (const char* language : {"en_US", "de_DE", "fa_IR"}) {
            QLocale::setDefault(QLocale(language));
            QVERIFY2(parseTypedList({}, typedListText(list)) == list, language);
            for (const char* text : {"0.125, 0.5, 1", "0.125,0.5,1", "0,125\t0,5\t1", "load\r\n12.5%\r\n50 %\r\n1\r\n"})
                QVERIFY2(parseTypedList({.maximum = 1}, text) == list, text);
        }
        QLocale::setDefault(QLocale("de_DE"));
        QCOMPARE(typedListText(list), "0,125; 0,5; 1");
        QVERIFY(parseTypedList({}, "86,125") == NumberList{86.125});
        QLocale::setDefault(QLocale("en_US"));
        QVERIFY((parseTypedList({}, "86,125") == NumberList{86, 125}));
        QVERIFY((parseTypedList({}, "1,200\n900") == NumberList{1200, 900}));
        VERIFY_CONTAINS(refusalOf([] { parseTypedList({}, "0\t5\n60\t7"); }), "without their times");
    }

    void servicesAreEditedInTheWorkloadWorkspace()
    {
        EditorFixture app("workload", kWebAndDatabase);
        QVERIFY(app.find("serviceTable")->isVisible());
        QTRY_VERIFY(app.find<QLabel>("serviceFigures")->text().contains("Peak demand: 35%"));
        clickSheetCell(app, 0, 0);
        QCOMPARE(app.find<ListPicture>("loadPicture")->list().values.size(), 2);
        pasteInto(app, "load", "10%\n20%\n30%\n");
        QVERIFY((app.scenario().vms[0].load == NumberList{0.1, 0.2, 0.3}));
        QVERIFY(app.find("serviceTable")->isVisible());
        QCOMPARE(app.find<SheetView>()->model()->index(0, 4).data().toString(), "3 values, mean 20%");
        pasteInto(app, "load", "0.5 2");
        QCOMPARE(app.steps(), 1);
        app.click("loadClear");
        QVERIFY(app.scenario().vms[0].load.empty());
        app.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(app.scenario().vms[0].load.size(), 3);

        clickSheetCell(app, 1, 4);
        QApplication::clipboard()->setText("0,25\t0,75\t1\n");
        app.press(Qt::CTRL | Qt::Key_V);
        QVERIFY((app.scenario().vms[1].load == NumberList{0.25, 0.75, 1}));
        app.press(Qt::CTRL | Qt::Key_C);
        clickSheetCell(app, 0, 4);
        app.press(Qt::CTRL | Qt::Key_V);
        app.press(Qt::CTRL | Qt::Key_D);
        QVERIFY(app.scenario().vms.at(2).load == app.scenario().vms[1].load);
        QApplication::clipboard()->setText("time\tmail\n0\t5%\n600\t7%\n");
        app.press(Qt::CTRL | Qt::Key_V);
        QVERIFY((app.scenario().vms.at(3).load == NumberList{0.05, 0.05, 0.07}));
    }

    void aCurveIsFoundUnderMoreFieldsAndReplacesTwoOthers()
    {
        EditorFixture app("infrastructure", "'datacenters': [{'id': 'dc', 'hosts': [{'id': 'h'}]}]");
        QVERIFY(!app.find("loadStep")->isVisible());
        app.clickAt(app.at("h"));
        QVERIFY(!app.find("watts")->isVisible());
        app.click("moreFields");
        app.type("watts", "86, 102, 117\r");
        QVERIFY((app.scenario().datacenters[0].hosts[0].watts == NumberList{86, 102, 117}));
        app.click("moreFields");
        QVERIFY(app.find("wattsPicture")->isVisible() && !app.find("idleWatts")->isEnabled());
        app.click("wattsClear");
        QVERIFY(app.find("idleWatts")->isEnabled());
    }

    void aSignalIsTypedOrReadFromAFile()
    {
        EditorFixture app("infrastructure", kWebAndDatabase);
        app.clickAt(app.at("dc"));
        app.click("moreFields");
        app.type("pricePerKwh", "0.2 -0.1\r");
        app.type("pricePerKwhStep", "900\r");
        QVERIFY((app.scenario().datacenters[0].pricePerKwh == Signal{900, {0.2, -0.1}}));

        const QTemporaryDir folder;
        writeFile(folder.filePath("c.csv").toStdString(), "time,carbon\n2022-07-01 00:00,0.4\n2022-07-01 00:30,0.3\n");
        answerPath(folder.filePath("c.csv"));
        app.click("carbonRead");
        QTRY_VERIFY(app.window().findChild<SignalDialog*>());
        QTRY_VERIFY(app.find<QLabel>("signalOutcome")->text().contains("is not clear"));
        QVERIFY(!app.find("useSignal")->isEnabled());
        app.choose("valueUnit", "kg/kWh");
        app.type("signalStart", "2022-07-01 00:30");
        app.click("useSignal");
        QTRY_VERIFY((app.scenario().datacenters[0].carbon == Signal{1800, {300, 400}}));
        QCOMPARE(app.steps(), 3);
    }

    void theClientStandsInItsDatacenterAndFollowsIt()
    {
        EditorFixture app("infrastructure", "'datacenters': [{'id': 'dc', 'hosts': [{'id': 'h'}]}], 'client': {}");
        app.drag(app.at("Client"), app.at("dc"));
        QCOMPARE(app.scenario().client->datacenter, "dc");
        QVERIFY(app.shape("dc").rect.contains(app.shape("Client").rect));
        app.clickAt(app.at("dc"));
        app.type("id", "east\r");
        QCOMPARE(app.scenario().client->datacenter, "east");
        app.clickAt(app.at("Client"));
        app.choose("datacenter", "None: equally near to all");
        QCOMPARE(app.scenario().client->datacenter, "");
        app.choose("datacenter", "east");
        QCOMPARE(app.scenario().client->datacenter, "east");
        app.showWorkspace("infrastructure");
        app.clickAt(app.at("east"));
        app.press(Qt::Key_Delete);
        QCOMPARE(app.scenario().client.value().datacenter, "");
    }

    void aProblemLeadsToItsField()
    {
        EditorFixture app("infrastructure",
                          "'datacenters': [{'id': 'dc', 'hosts': [{'id': 'h'}], 'carbon': 5},"
                          "{'id': 'other', 'hosts': [{'id': 'g'}]}], 'vms': [{'id': 'a', 'load': [1]}, {'id': 'b'}]");
        QStringList fields;
        for (int row = 0; row < 2; ++row) {
            app.clickRow("problemList", row);
            fields << QApplication::focusWidget()->objectName();
        }
        fields.sort();
        QCOMPARE(fields, QStringList({"carbon", "load"}));
    }

    void manyServicesAreCountedOnTheCanvas()
    {
        EditorFixture app("workload");
        app.click("generate");
        auto* list = app.find<QListWidget>("generatorList");
        app.clickRow("generatorList", list->row(list->findItems("Services", Qt::MatchStartsWith).at(0)));
        QTRY_VERIFY(app.find<DemandChart>()->isVisible());
        app.click("accept");
        QTRY_COMPARE(app.scenario().vms.size(), 100U);
        QVERIFY(app.find("serviceTable")->isVisible());
        app.showWorkspace("infrastructure");
        QCOMPARE(app.canvas()->diagram().shapes.size(), 3U);
        QCOMPARE(app.shape("g4").vacancy, "Services: 50");
    }

    void aDroppedLoadTableIsPreviewedAsServices()
    {
        WindowFixture app;
        app.drop("loads.csv", "time,a\n0,0\n60,1\n");
        QTRY_VERIFY(app.window().findChild<ImportDialog*>());
        VERIFY_CONTAINS(app.find<QLabel>("importError")->text(), "shares or percentages");
        app.choose("loadUnit", "share");
        QTRY_COMPARE(app.find<ImportDialog>()->preview().demand.peak(), 1000);
        QVERIFY(app.find<DemandChart>()->isVisible());
        app.click("import");
        QTRY_VERIFY(hasServices(*app.document().scenario()));
    }

    void theLessonOnConsolidationTellsTheTruth()
    {
        const auto scenario =
            std::ranges::find_if(examples(), [](const Example& each) { return hasServices(*each.scenario); })->scenario;
        const Lesson& lesson = *scenario->lesson;
        const DemandProfile demand = demandProfileOf(*scenario);
        QVERIFY(demand.services == 12 && demand.hosts == 6 && demand.seconds() == 86'400);
        QVERIFY(demand.fullSize == demand.capacity && demand.peak() < demand.capacity / 2);
        const Host& host = scenario->datacenters[0].hosts[0];
        QVERIFY(host.watts[0] == 100 && host.watts[host.watts.size() - 1] == 160 && host.sleepWatts == 5);
        const auto runOf = [&](int step, Scenario of) {
            return runOn(std::move(of), lessonRun(lesson, lesson.steps[step]));
        };
        for (const int step : {2, 3, 4}) {
            const Result run = runOf(step, *scenario);
            const std::string energy = roundedText(metricOf(run, "energy") / 3.6e6, 2) + " kWh";
            QVERIFY2(lesson.steps[step].text.find(' ' + energy) != std::string::npos, energy.c_str());
            QCOMPARE(metricOf(run, "overloadShare") > 0, step == 3);
            QCOMPARE(metricOf(run, "meanHostsOn") == 6, step == 2);
        }
        QVERIFY(metricOf(runOf(4, *scenario), "meanHostsOn") > metricOf(runOf(3, *scenario), "meanHostsOn"));
        // The first overload comes with the step that starts at 16:00, in which the load of tickets jumps.
        const auto overloadUntil = [&](int steps) {
            Scenario start = *scenario;
            for (Vm& vm : start.vms)
                vm.load = NumberList(std::vector(vm.load.begin(), vm.load.begin() + steps));
            return metricOf(runOf(3, start), "overloadShare");
        };
        QVERIFY(overloadUntil(32) == 0 && overloadUntil(33) > 0);
        const Vm& tickets = scenario->vms.back();
        QVERIFY(tickets.id == "tickets" && tickets.load[32] > 10 * tickets.load[31]);
        QVERIFY(metricOf(runOn(*scenario, {.algorithm = "forecast", .objective = "energy"}), "energy") <
                metricOf(runOf(2, *scenario), "energy"));
        QCOMPARE(answerKeyOf(scenario, Progress()).rightChoices, std::vector{1});
    }
};

CLOUDLOOM_TEST(ServiceEditorsTest)

} // namespace cloudloom::test

#include "service_editors_test.moc"
