#include "ui/editor_fixture.h"
#include "ui/editors/tables/sheet_view.h"

namespace cloudloom::test {
namespace {

constexpr const char* kThreeTasks =
    "'vms': [{'id': 'p'}, {'id': 'q', 'mips': 500}], 'edges': [{'from': 't9', 'to': 't10'}],"
    "'tasks': [{'id': 't10', 'length': 3000}, {'id': 't9', 'length': 1000}, {'id': 't1', 'length': 2000}]";

/// The table of a tab, watched by Qt's own checks of a model.
class SheetFixture : public EditorFixture {
public:
    SheetFixture(const QString& workspace, const QString& tab, const std::string& members = {})
        : EditorFixture(workspace, members)
    {
        showTab(tab);
        new QAbstractItemModelTester(view()->model(), view());
    }

    SheetView* view() { return find<SheetView>(); }
    QString text(int row, int column) { return view()->model()->index(row, column).data().toString(); }
    void clickCell(int row, int column, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(view()->viewport(), Qt::LeftButton, modifiers,
                          view()->visualRect(view()->model()->index(row, column)).center());
    }
    void paste(const QString& cells)
    {
        QApplication::clipboard()->setText(cells);
        press(Qt::CTRL | Qt::Key_V);
    }
};

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

private slots:
    void enterMovesDownAColumn()
    {
        SheetFixture app("workload", "Tasks", kThreeTasks);
        app.clickCell(0, 2);
        for (const char digit : {'7', '8'}) {
            QTest::keyClick(app.view(), digit);
            app.press(Qt::Key_Return);
        }
        QVERIFY(app.scenario().tasks[0].length == 7 && app.scenario().tasks[1].length == 8);
        QCOMPARE(app.view()->currentIndex(), app.view()->model()->index(2, 2));
        app.press(Qt::Key_Return);
        QCOMPARE(app.view()->currentIndex().row(), 2);
        app.press(Qt::SHIFT | Qt::Key_Return);
        QCOMPARE(app.view()->currentIndex().row(), 1);
        QTest::keyClick(app.view(), 'x');
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.takeMessage(), "is not a number");
        QCOMPARE(app.view()->currentIndex().row(), 1);
    }

    void sortingEditsTheRightTask()
    {
        SheetFixture app("workload", "Tasks", kThreeTasks);
        QTest::mouseClick(app.view()->horizontalHeader()->viewport(), Qt::LeftButton, {}, {20, 8});
        QCOMPARE(app.text(0, 0) + app.text(1, 0) + app.text(2, 0), "t1t9t10");
        app.clickCell(2, 2);
        QVERIFY(app.document().selectedTask() == "t10");
        app.press(Qt::Key_F2);
        app.enter("5");
        QCOMPARE(app.scenario().tasks[0].length, 5);
        app.press(Qt::Key_F2);
        app.enter("soon");
        VERIFY_CONTAINS(app.takeMessage(), "Length: \"soon\" is not a number");
        QCOMPARE(app.steps(), 1);
    }

    void deleteClearsCellsAndRemovesRows()
    {
        SheetFixture app("workload", "Tasks", kThreeTasks);
        app.clickCell(0, 2);
        app.press(Qt::Key_Delete);
        QCOMPARE(app.scenario().tasks.at(0).length, 0);
        app.document().selectTask("t9");
        app.press(Qt::Key_Delete);
        QCOMPARE(app.text(1, 0), "t1");
        QVERIFY(app.scenario().edges.empty());
    }

    void pastedCellsFillAndExtend()
    {
        SheetFixture app("workload", "Tasks", kThreeTasks);
        app.clickCell(2, 2);
        app.paste("1500,5\t2\r\n7\t\r\n");
        QVERIFY((app.scenario().tasks.at(2) == Task{.id = "t1", .cores = 2, .length = 1500.5}));
        QCOMPARE(app.scenario().tasks.at(3).length, 7);
        app.clickCell(0, 3);
        app.clickCell(1, 3, Qt::ShiftModifier);
        app.paste("4");
        app.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "4\n4\n");
        app.paste("1\nmany");
        VERIFY_CONTAINS(app.takeMessage(), "Row 2, column 1 of the pasted cells: \"many\" is not a number");
        QCOMPARE(app.steps(), 2);
    }

    void pastedHeadersNameTheColumns()
    {
        SheetFixture app("infrastructure", "VMs");
        app.paste("Speed (MIPS)\tID\tsharing\n250\tslow\tTime-shared\n");
        QVERIFY((app.scenario().vms ==
                 std::vector<Vm>{{.id = "slow", .mips = 250, .bandwidth = 125, .sharing = Sharing::Time}}));
        app.showWorkspace("workload");
        app.showTab("Tasks");
        app.paste("id\tlength\tparents\na\t1\t\nb\t2\ta\n");
        QVERIFY((app.scenario().edges == std::vector<Edge>{{"a", "b"}}));
    }

    void aMatrixTakesALabelledPaste()
    {
        SheetFixture app("workload", "Run times", kThreeTasks);
        QCOMPARE(app.text(0, 2), "6");
        app.paste("Task\tq\tp\nx\t16\t14\ny\t\t13\n");
        QVERIFY((app.scenario().tasks[0].details->runtimes == PerVm{{"p", 14}, {"q", 16}}));
        QVERIFY((app.scenario().tasks[1].details->runtimes == PerVm{{"p", 13}}));
        QVERIFY((app.scenario().edges[0] == Edge{"y", "x"}));
        app.showTab("Costs");
        app.clickCell(0, 2);
        app.paste("1\t2");
        VERIFY_CONTAINS(app.takeMessage(), "no more columns");
        app.paste("1.5");
        QVERIFY((app.scenario().tasks[0].details->costs == PerVm{{"q", 1.5}}));
    }

    void aGeneratedTraceOpensAsATableWithHistograms()
    {
        EditorFixture app("workload");
        app.click("generate");
        app.clickRow("generatorList", 0);
        QCoreApplication::processEvents();
        app.type("tasks", "0");
        QVERIFY(!app.find("accept")->isEnabled());
        app.type("tasks", "5000");
        app.click("accept");
        QTRY_COMPARE(app.scenario().tasks.size(), 5000U);
        QCOMPARE(app.steps(), 1);
        QVERIFY(app.find("taskTable")->isVisible() && app.find("workloadCharts")->isVisible());
    }
};

CLOUDLOOM_TEST(SheetsTest)

} // namespace cloudloom::test

#include "sheets_test.moc"
