#include "ui/capacity/capacity_charts.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

class CapacityPageTest : public QObject {
    Q_OBJECT

    static QString textOf(WindowFixture& app, const char* name) { return app.find<QLabel>(name)->text(); }

    /// Shared: 5 servers. Dedicated: 2 + 4.
    static void openPlan(WindowFixture& app)
    {
        app.open("'capacity': {'pricePerHour': 2, 'requests': 20000, 'classes': [{'id': 'a', 'rate': 0.6, 'x': 3, 'y': "
                 "0.8}, {'id': 'b', 'rate': 3, 'x': 5, 'y': 0.95}]}");
        QTRY_COMPARE(app.window().workspace(), app.find("capacity"));
    }

    static void showTab(WindowFixture& app, const char* content)
    {
        auto* tabs = app.find<QTabWidget>("capacityStudies");
        QVERIFY(!app.find(content)->isVisible());
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->widget(tab)->isAncestorOf(app.find(content)))
                QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tabs->tabBar()->tabRect(tab).center());
        }
    }

    /// Leaves the cell's editor open.
    static void typeInCell(WindowFixture& app, const char* name, int row, int column, const QString& text)
    {
        auto* table = app.find<QTableWidget>(name);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualItemRect(table->item(row, column)).center());
        QTest::keyClick(table, Qt::Key_F2);
        app.type("cell", text);
    }

    static void press(Qt::Key key)
    {
        QTest::keyClick(QApplication::focusWidget(), key);
        QCoreApplication::processEvents();
    }

private slots:
    void answersAsTheUserTypes()
    {
        WindowFixture app;
        openPlan(app);
        QCOMPARE(textOf(app, "verdict"), "Use a shared pool of 5 servers");
        QCOMPARE(textOf(app, "dedicated"), "6 servers · Cost: 12 per hour");
        typeInCell(app, "classes", 1, 1, "30");
        QCOMPARE(app.find<QTableWidget>("classes")->item(1, 4)->text(), "31");
        QVERIFY(!app.document().modified());
        press(Qt::Key_Return);
        QCOMPARE(app.document().scenario()->capacity->classes[1].rate, 30.0);
        QCOMPARE(app.document().history().count(), 1);
        app.document().history().undo();
        QCOMPARE(textOf(app, "shared"), "5 servers · Cost: 10 per hour");

        typeInCell(app, "classes", 0, 1, "99");
        press(Qt::Key_Escape);
        QCOMPARE(app.find<QTableWidget>("classes")->item(0, 1)->text(), "0.6");
        press(Qt::Key_Return);
        QCOMPARE(app.find<QTableWidget>("classes")->currentRow(), 1);
        app.type("serviceRate", "100");
        QCOMPARE(textOf(app, "verdict"), "Use a shared pool of 1 server");
    }

    void namesBadInput()
    {
        WindowFixture app;
        openPlan(app);
        typeInCell(app, "classes", 1, 2, "2");
        VERIFY_CONTAINS(textOf(app, "planFault"), "0.864664");
        QVERIFY(!app.find("simulate")->isEnabled());
        app.type("cell", "5x");
        VERIFY_CONTAINS(textOf(app, "planFault"), "Target time");
        press(Qt::Key_Return);
        QVERIFY(!app.document().modified() && app.find("simulate")->isEnabled());
        app.type("serviceRate", "-1");
        VERIFY_CONTAINS(textOf(app, "planFault"), "Service rate");
    }

    void addsAndRemovesClasses()
    {
        WindowFixture app;
        app.window().showWorkspace(app.find("capacity"));
        QVERIFY(!app.document().scenario()->capacity);
        showTab(app, "angles");
        app.click("addClass");
        QCOMPARE(app.document().scenario()->capacity->classes.size(), 3U);
        VERIFY_CONTAINS(textOf(app, "slaDifference"), "two classes");
        for (int left = 3; left > 0; --left)
            app.click("removeClass");
        VERIFY_CONTAINS(textOf(app, "planFault"), "at least one class");
        QVERIFY(!app.find("removeClass")->isEnabled());
    }

    void editsAndFitsTheHeuristicsTable()
    {
        WindowFixture app;
        app.window().showWorkspace(app.find("capacity"));
        showTab(app, "angles");
        QTRY_VERIFY(textOf(app, "givenVerdict").contains("says: shared. That is wrong"));
        typeInCell(app, "angles", 0, 2, "20");
        press(Qt::Key_Return);
        QTRY_VERIFY(textOf(app, "givenVerdict").contains("says: dedicated. That is correct") &&
                    app.find("useFitted")->isEnabled());
        app.click("useFitted");
        QTRY_COMPARE(textOf(app, "givenVerdict"), textOf(app, "fittedVerdict"));
        QCOMPARE(app.document().scenario()->capacity->angles.size(), 5U);
        app.click("resetAngles");
        QCOMPARE(app.find<QTableWidget>("angles")->rowCount(), 3);
    }

    void aSimulationIsDrawnStoredAndOpenedAgain()
    {
        const auto drawn = [](WindowFixture& app) {
            return app.find<ResponseChart>()->graph(1)->name() == "a, measured";
        };
        QString figure;
        {
            WindowFixture app;
            openPlan(app);
            app.click("simulate");
            QTRY_COMPARE_WITH_TIMEOUT(app.find<QTableView>("history")->model()->rowCount(), 1, 60'000);
            QVERIFY(drawn(app));
            figure = app.find<QTableWidget>("simulated")->item(1, 2)->text();
            app.type("pricePerHour", "7");
            QVERIFY(drawn(app));
            app.type("serviceRate", "2");
            QVERIFY(!drawn(app));
            VERIFY_CONTAINS(textOf(app, "simulationState"), "has changed");
        }
        WindowFixture app(WindowFixture::Home::Keep);
        app.find("historyDock")->raise();
        app.clickRow("history", 0);
        QTRY_COMPARE(app.window().workspace(), app.find("capacity"));
        QCOMPARE(app.find<QTableWidget>("simulated")->item(1, 2)->text(), figure);
        QVERIFY(drawn(app));
        app.click("storePlan");
        QTRY_COMPARE(app.find<QTableView>("history")->model()->rowCount(), 2);
    }

    void aSimulationCanBeStoppedOrRefused()
    {
        WindowFixture app;
        openPlan(app);
        showTab(app, "requests");
        app.type("requests", "1000000000");
        app.click("simulate");
        app.click("stopSimulation");
        QVERIFY(!app.find("stopSimulation")->isVisible() && !app.find("simulated")->isVisible());
        app.choose("serviceTimes", "trace");
        app.click("simulate");
        QTRY_VERIFY(textOf(app, "simulationState").contains("Import a trace"));
        // The plan follows the user to the trace.
        app.open("'tasks': [{'id': 't', 'length': 5}]");
        QCOMPARE(textOf(app, "verdict"), "Use a shared pool of 5 servers");
    }
};

CLOUDLOOM_TEST(CapacityPageTest)
#include "capacity_page_test.moc"
