#include "engine/scripting/script.h"
#include "ui/common/theme.h"
#include "ui/experiments/experiments_page.h"
#include "ui/runs/run_text.h"
#include "ui/scripts/consent.h"
#include "ui/window_fixture.h"

#include <qcustomplot.h>

using namespace cloudloom;
using namespace cloudloom::test;

/// What holds for every workspace and dialog: names, keys, room for longer words, and a layout that stays.
class UsabilityTest : public QObject {
    Q_OBJECT

    using Inspection = std::function<void(QWidget& window, const QString& place)>;

    /// While it exists, labels are 40% longer, in a font that every machine with the program has.
    class LongerWords final : public QTranslator {
    public:
        LongerWords()
        {
            QApplication::setFont(QFont("Liberation Sans", 10));
            QApplication::installTranslator(this);
        }
        ~LongerWords() override { QApplication::setFont(m_usual); }
        Q_DISABLE_COPY_MOVE(LongerWords)

        bool isEmpty() const override { return false; }
        QString translate(const char* context, const char* source, const char*, int) const override
        {
            const QString text(source);
            if (!QByteArray(context).startsWith("cloudloom") || text.startsWith("Ctrl") || text.contains('<'))
                return {};
            const qsizetype letters = std::ranges::count_if(text, [](QChar letter) { return letter.isLetter(); });
            return text + QString("onte ").repeated(letters).left(letters * 2 / 5).trimmed();
        }

    private:
        QFont m_usual = QApplication::font();
    };

    static void settle(QWidget& window)
    {
        // Layouts answer one another through posted events.
        for (int turn = 0; turn < 4; ++turn)
            QCoreApplication::processEvents();
        window.grab();
    }

    static void enter(WindowFixture& ui, const QString& workspace)
    {
        ui.find<QAction>(workspace + "Mode")->trigger();
        settle(ui.window());
    }

    static void inspectTabs(QWidget& window, const QWidget& part, const QString& place, const Inspection& inspect)
    {
        settle(window);
        inspect(window, place);
        for (QTabBar* bar : part.findChildren<QTabBar*>()) {
            const int first = bar->currentIndex();
            for (int tab = 0; bar->isVisible() && tab < bar->count(); ++tab) {
                if (tab == first || !bar->isTabVisible(tab))
                    continue;
                bar->setCurrentIndex(tab);
                settle(window);
                inspect(window, place + '/' + bar->tabText(tab));
            }
            bar->setCurrentIndex(first);
        }
    }

    static void inspectWorkspaces(WindowFixture& ui, const QString& state, const Inspection& inspect)
    {
        for (const QAction* mode : ui.window().findChildren<QAction*>(QRegularExpression("Mode$"))) {
            const QString name = mode->objectName().chopped(4);
            enter(ui, name);
            inspectTabs(ui.window(), *ui.window().workspace(), state + ' ' + name, inspect);
        }
    }

    /// Gives each workspace something to show.
    static void fill(WindowFixture& ui)
    {
        enter(ui, "scriptPage");
        ui.click("start-grey_wolf.lua");
        enter(ui, "start");
        ui.click("lesson3");
        QTRY_VERIFY(ui.find("run")->isEnabled());
        ui.run("pso");
        enter(ui, "steps");
        QTRY_VERIFY_WITH_TIMEOUT(ui.find("stepViews")->isVisible(), 60'000);
        enter(ui, "compare");
        ui.type("raceEvaluations", "200");
        ui.click("race");
        QTRY_VERIFY_WITH_TIMEOUT(ui.find("comparison")->isVisible(), 60'000);
        enter(ui, "experiments");
        for (const char* name : {"addOpenScenario", "addAlgorithm-heft", "addAlgorithm-random"})
            ui.find<QAction>(name)->trigger();
        ui.click("runExperiment");
        const ExperimentSession& session = ui.find<ExperimentsPage>()->session();
        QTRY_VERIFY_WITH_TIMEOUT(session.results() && !session.running(), 60'000);
    }

    static void fillWithServices(WindowFixture& ui)
    {
        ui.open(kFewServices);
        enter(ui, "schedule");
        ui.run("consolidate");
        ui.type("findVm", "web");
        QTest::keyClick(ui.find("findVm"), Qt::Key_Return);
    }

    static void inspectDialogs(WindowFixture& ui, const Inspection& inspect)
    {
        const auto inspectOpen = [&](const QString& name) {
            QTRY_VERIFY2_WITH_TIMEOUT(QApplication::activeModalWidget(), qPrintable(name), 60'000);
            QWidget& dialog = *QApplication::activeModalWidget();
            inspectTabs(dialog, dialog, name, inspect);
            dialog.close();
        };
        enter(ui, "schedule");
        ui.find("historyDock")->raise();
        ui.clickRow("history", 0);
        for (const char* action : {"nameRun", "exportFigure", "generate", "writeLesson", "setHomework", "markHomework",
                                   "addGenerated-bag", "addAlgorithm-heft", "addAlgorithm-lua", "addSweep"}) {
            ui.find<QAction>(action)->trigger();
            inspectOpen(action);
        }
        ui.find<QPushButton>("experimentImport")->click();
        inspectOpen("experimentImport");
        ui.drop("jobs.swf", "1 0 0 5 1 -1 -1 1 5 -1 1 1 1 1 1 1 -1 -1\n");
        inspectOpen("import");
        RunSettings program{.algorithm = "external"};
        putScript(program.arguments, {"mine.py", "pass"});
        QTimer::singleShot(0, [&] { inspectOpen("consent"); });
        QVERIFY(!askToStart(&ui.window(), program));
        ui.find<QAction>("manual")->trigger();
        QWidget& manual = *ui.find("manualContents")->window();
        inspectTabs(manual, manual, "manual", inspect);
        manual.close();
    }

    static void inspectEverything(const Inspection& inspect)
    {
        WindowFixture ui;
        inspectWorkspaces(ui, "empty", inspect);
        fill(ui);
        inspectWorkspaces(ui, "filled", inspect);
        inspectDialogs(ui, inspect);
        fillWithServices(ui);
        inspectWorkspaces(ui, "services", inspect);
    }

    static QString describe(const QWidget& widget, const QString& place)
    {
        const QWidget* owner = widget.parentWidget();
        while (owner->objectName().isEmpty() && owner->parentWidget())
            owner = owner->parentWidget();
        return QString("%1: %2 \"%3%4\" in %5\n")
            .arg(place, widget.metaObject()->className(), widget.objectName(), widget.property("text").toString(),
                 owner->objectName());
    }

    /// Not the parts that Qt puts inside one.
    static bool isControl(const QWidget& widget)
    {
        const QWidget* owner = widget.parentWidget();
        // A dock's tab bar may linger without tabs.
        if (const auto* bar = qobject_cast<const QTabBar*>(&widget); bar && bar->count() == 0)
            return false;
        if (widget.focusProxy() || widget.objectName().startsWith("qt_") || owner->inherits("QLineEdit") ||
            owner->inherits("QComboBox") || owner->inherits("QTabBar") || owner->inherits("QAbstractItemView"))
            return false;
        return (widget.focusPolicy() & Qt::TabFocus) != 0 || widget.inherits("QAbstractButton") ||
               widget.inherits("QProgressBar") || qobject_cast<const QCustomPlot*>(&widget);
    }

    static QList<QWidget*> shownIn(const QWidget& window)
    {
        QList<QWidget*> parts = window.findChildren<QWidget*>();
        parts.removeIf([&](const QWidget* part) {
            // A dock behind another lies outside the window.
            return !part->isVisible() || part->window() != &window || part->mapTo(&window, QPoint()).x() < -100;
        });
        return parts;
    }

    static bool isNamed(QWidget& control)
    {
        const QAccessibleInterface* reader = QAccessible::queryAccessibleInterface(&control);
        // For a combo box, Qt gives the value where there is no name.
        if (control.inherits("QComboBox"))
            return !control.accessibleName().isEmpty() || !reader->relations(QAccessible::Label).isEmpty();
        return !reader->text(QAccessible::Name).trimmed().isEmpty();
    }

    static bool isCut(const QWidget& part)
    {
        const auto* label = qobject_cast<const QLabel*>(&part);
        if (label && (label->text().isEmpty() || label->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored))
            return false;
        // That button stands for what a tool bar has no room for.
        if (part.objectName() == "qt_toolbar_ext_button")
            return true;
        if (!label && !(part.inherits("QAbstractButton") && isControl(part)))
            return false;
        for (const QWidget* owner = part.parentWidget(); owner;
             owner = owner->isWindow() ? nullptr : owner->parentWidget()) {
            if (const int left = part.mapTo(owner, QPoint()).x(); left < 0 || left + part.width() > owner->width())
                return true;
        }
        return label && label->wordWrap() ? part.height() < part.heightForWidth(part.width())
                                          : part.width() < part.minimumSizeHint().width();
    }

    static void drag(QWidget& widget, const QPoint& from, const QPoint& by)
    {
        QTest::mousePress(&widget, Qt::LeftButton, {}, from);
        QTest::mouseMove(&widget, from + by);
        settle(*widget.window());
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, from + by);
    }

private slots:
    void everyControlHasAName()
    {
        QHash<const QWidget*, QString> nameless;
        QSet<const QWidget*> controls;
        inspectEverything([&](QWidget& window, const QString& place) {
            for (QWidget* part : shownIn(window)) {
                if (!isControl(*part))
                    continue;
                controls << part;
                if (!isNamed(*part))
                    nameless[part] = describe(*part, place);
            }
        });
        QVERIFY(controls.size() > 200);
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.values().join("")));
    }

    void longerWordsFitASmallScreen()
    {
        const LongerWords words;
        QMap<const QWidget*, QString> cut;
        inspectEverything([&](QWidget& window, const QString& place) {
            QVERIFY2(QRect(0, 0, 1366, 768).contains(window.rect()), qPrintable(place));
            for (const QWidget* part : shownIn(window)) {
                if (isCut(*part))
                    cut[part] = describe(*part, place);
            }
        });
        QVERIFY2(cut.isEmpty(), qPrintable(cut.values().join("")));
    }

    void tabReachesEveryControl()
    {
        WindowFixture ui;
        fill(ui);
        ui.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&ui.window()));
        QString missed;
        const auto pressTab = [&](QWidget& window, const QString& place) {
            QList<QWidget*> wanted = shownIn(window);
            wanted.removeIf([](const QWidget* part) {
                return !isControl(*part) || !part->isEnabled() || (part->focusPolicy() & Qt::TabFocus) == 0 ||
                       part->visibleRegion().isEmpty();
            });
            // Some workspaces put the run bar aside.
            (ui.find("algorithm")->isVisible() ? ui.find("algorithm") : wanted.at(0))->setFocus();
            for (int press = 0; press < 150 && !wanted.isEmpty(); ++press) {
                QWidget* focused = QApplication::focusWidget();
                QVERIFY2(focused && shownIn(window).contains(focused), qPrintable(place));
                if (qobject_cast<QCustomPlot*>(focused))
                    QVERIFY2(focused->findChild<QWidget*>("focusRing"), qPrintable(place));
                wanted.removeAll(focused);
                QTest::keyClick(focused, Qt::Key_Tab,
                                focused->objectName() == "scriptEditor" ? Qt::ControlModifier : Qt::NoModifier);
                QCoreApplication::processEvents();
            }
            if (!wanted.isEmpty())
                missed += describe(*wanted.front(), place);
        };
        inspectWorkspaces(ui, "filled", pressTab);
        fillWithServices(ui);
        ui.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&ui.window()));
        inspectTabs(ui.window(), *ui.window().workspace(), "services", pressTab);
        QVERIFY2(missed.isEmpty(), qPrintable(missed));
    }

    void tabFollowsAFormThatWasMadeLater()
    {
        WindowFixture ui;
        ui.open("'vms': [{'id': 'a'}], 'tasks': [{'id': 't', 'length': 1}]");
        ui.choose("algorithm", "cluster-ga");
        ui.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&ui.window()));
        ui.find("timeLimit")->setFocus();
        QTRY_VERIFY(ui.find("timeLimit")->hasFocus());
        for (const char* field : {"population", "mutation", "answer", "deadline"}) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget()->objectName(), field);
        }
    }

    void noKeyHasTwoMeanings()
    {
        WindowFixture ui;
        inspectWorkspaces(ui, "empty", [](QWidget& window, const QString& place) {
            QSet<QKeySequence> taken;
            for (const QAction* action : window.findChildren<QAction*>()) {
                const bool offered = std::ranges::any_of(action->associatedObjects(), [](const QObject* owner) {
                    return owner->inherits("QMenu") || owner->property("visible").toBool();
                });
                if (!offered || action->shortcutContext() != Qt::WindowShortcut)
                    continue;
                for (const QKeySequence& keys : action->shortcuts()) {
                    QVERIFY2(!taken.contains(keys), qPrintable(place + ": " + keys.toString()));
                    taken << keys;
                }
            }
            QVERIFY(taken.size() > 20);
        });
    }

    void theLayoutIsRemembered()
    {
        const auto layoutOf = [](WindowFixture& ui) {
            enter(ui, "schedule");
            return QList{ui.find<QSplitter>("scheduleSplit")->sizes()[0] / 4,
                         ui.find<QSplitter>("scheduleFiguresSplit")->sizes()[1] / 4,
                         ui.window().centralWidget()->width(), static_cast<int>(ui.find("algorithmDock")->isVisible())};
        };
        QList<int> first;
        QList<int> left;
        {
            WindowFixture ui;
            first = layoutOf(ui);
            drag(*ui.find<QSplitter>("scheduleSplit")->handle(1), {1, 1}, {0, -90});
            drag(*ui.find<QSplitter>("scheduleFiguresSplit")->handle(1), {1, 1}, {900, 0});
            ui.find<QDockWidget>("algorithmDock")->toggleViewAction()->trigger();
            settle(ui.window());
            drag(ui.window(), ui.window().centralWidget()->geometry().topRight() + QPoint(1, 200), {-110, 0});
            left = layoutOf(ui);
            for (int part = 0; part < first.size(); ++part)
                QVERIFY(left[part] != first[part]);
            // This workspace puts the docks aside, which is not the user's choice.
            enter(ui, "experiments");
            QVERIFY(ui.window().close());
        }
        WindowFixture again(WindowFixture::Home::Keep);
        QTRY_COMPARE(layoutOf(again), left);
        again.find<QAction>("resetLayout")->trigger();
        QTRY_COMPARE(layoutOf(again), first);
    }

    void theWindowKeepsItsSize()
    {
        // Qt 6.8 shrinks any restored window to the offscreen display, which is narrower.
        QWidget plain;
        {
            WindowFixture ui;
            ui.window().resize(1000, 590);
            QVERIFY(plain.restoreGeometry(ui.window().saveGeometry()));
            QVERIFY(ui.window().close());
        }
        Workbench workbench;
        MainWindow window(workbench);
        window.restoreLayout();
        QCOMPARE(window.size(), QSize(plain.width(), 590));
    }

    void aThemeOrAPresentationLeavesTheLayoutAlone()
    {
        WindowFixture ui;
        const QHeaderView* rows = ui.find<QTableView>("history")->verticalHeader();
        const int rowHeight = rows->defaultSectionSize();
        enter(ui, "experiments");
        ui.find<QAction>("present")->trigger();
        enter(ui, "capacity");
        QVERIFY(ui.window().minimumWidth() <= 1024);
        QVERIFY(ui.find("scriptEditor")->font().pointSizeF() > 12);
        ui.find<QAction>("present")->trigger();
        Theme::instance().setMode(Theme::instance().mode());
        QCOMPARE(rows->defaultSectionSize(), rowHeight);
        enter(ui, "schedule");
        QTRY_VERIFY(ui.find("algorithmDock")->isVisible() && ui.find("historyDock")->isVisible());
    }

    void longSettingsAreShortened()
    {
        const QString plan =
            settingsText({.algorithm = "by-hand", .arguments = {{"plan", "a: " + std::string(9000, 't')}}});
        QCOMPARE(plan, "Objective: Makespan\nPlan: a: " + QString(77, 't') + "…");
        RunSettings scripted{.algorithm = "lua"};
        putScript(scripted.arguments, {"mine.lua", std::string(9000, '\n') + "place(1)"});
        QCOMPARE(settingsText(scripted), "Objective: Makespan\nScript: mine.lua");
    }
};

CLOUDLOOM_TEST(UsabilityTest)
#include "usability_test.moc"
