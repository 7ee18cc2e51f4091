#include "engine/experiment/design.h"
#include "engine/generators/generator.h"
#include "engine/run/runner.h"
#include "model/formats/exports.h"
#include "ui/charts/chart_stack.h"
#include "ui/common/field_editor.h"
#include "ui/common/language_choice.h"
#include "ui/compare/compare_page.h"
#include "ui/editors/canvas/diagram_view.h"
#include "ui/experiments/experiments_page.h"
#include "ui/experiments/studies.h"
#include "ui/export/export_dialog.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/hand/hand_page.h"
#include "ui/history/history_model.h"
#include "ui/schedule/running.h"
#include "ui/shell/window_keeper.h"
#include "ui/start/examples.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

class LanguagesTest : public QObject {
    Q_OBJECT

    static void setLanguage(const QString& id)
    {
        LanguageChoice::ofWindow().setId(id);
        speakAsChosen();
    }

    static bool hasChinese(const QString& text)
    {
        return std::ranges::any_of(text, [](QChar each) { return each.script() == QChar::Script_Han; });
    }

    static QString wordsOf(QWidget* figure, const char* language)
    {
        FigureStyle style(findFigurePreset("slide"));
        style.language = &findLanguage(language);
        auto* chart = qobject_cast<Chart*>(figure);
        auto* stack = qobject_cast<ChartStack*>(figure);
        const Drawing drawing =
            chart ? drawFigure(*chart, style)
                  : (stack ? drawFigure(*stack, style) : drawFigure(*qobject_cast<DiagramView*>(figure), style));
        QStringList words;
        for (const auto& mark : drawing.marks) {
            if (const auto* label = std::get_if<Drawing::Label>(&mark))
                words << label->text;
        }
        return words.join(' ');
    }

    /// Gives every workspace something to show: a search, a race, and an experiment with a sweep.
    static void fill(WindowFixture& app)
    {
        auto scenario = std::make_shared<Scenario>(*examples().front().scenario);
        // The names of classes are the user's own, and those of a new plan are in the window's language.
        scenario->capacity = lessons().at(5)->scenario->capacity;
        app.document().replace(scenario);
        app.find<QAction>("compareMode")->trigger();
        app.type("raceEvaluations", "200");
        app.click("race");
        QTRY_COMPARE(app.find<QTableView>("history")->model()->rowCount(), 3);
        app.find<QAction>("experimentsMode")->trigger();
        for (const char* name : {"addGenerated-bag", "addAlgorithm-ga", "addAlgorithm-mct"}) {
            app.find<QAction>(name)->trigger();
            if (QString(name).contains("bag")) {
                app.type("entryName", "bag");
                app.click("acceptEntry");
            }
        }
        app.click("addSweep");
        app.type("sweptValues", "10, 20");
        app.click("acceptEntry");
        for (const auto& [setting, text] : {std::pair("seeds", "2"), {"evaluations", "200"}}) {
            auto* line = app.find("experimentSettings")->findChild<QLineEdit*>(setting);
            line->selectAll();
            QTest::keyClicks(line, text);
        }
        app.click("runExperiment");
        QTRY_COMPARE_WITH_TIMEOUT(app.find<Chart>("experimentChart")->table().rows.size(), 3, 60'000);
        QTRY_VERIFY(!app.find<ExperimentsPage>()->session().running());
        app.shown().show(runOn(*app.document().scenario(), {.algorithm = "ga", .evaluations = 300}));
        app.find<QAction>("stepsMode")->trigger();
        QTRY_VERIFY(app.find("genes")->isVisible());
    }

    /// Shows each workspace, each of its tabs, and each chart of their lists.
    static void tour(WindowFixture& app, const std::function<void()>& look)
    {
        const auto lookAtCharts = [&] {
            auto* list = app.find<QListWidget>("chartList");
            for (int row = 0; row < (list->isVisible() ? list->count() : 1); ++row) {
                if (list->isVisible())
                    list->setCurrentRow(row);
                QCoreApplication::processEvents();
                look();
            }
        };
        for (QAction* mode : app.window().findChildren<QAction*>(QRegularExpression("Mode$"))) {
            mode->trigger();
            lookAtCharts();
            for (QTabBar* tabs : app.window().workspace()->findChildren<QTabBar*>()) {
                for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    lookAtCharts();
                }
            }
        }
    }

    static QStringList textsIn(const QWidget& window)
    {
        QStringList texts;
        for (const QObject* part : window.findChildren<QObject*>()) {
            for (const char* property : {"text", "title", "toolTip", "placeholderText", "accessibleName"})
                texts << (qobject_cast<const QLineEdit*>(part) && QString(property) == "text"
                              ? QString()
                              : part->property(property).toString());
            for (int tab = 0; qobject_cast<const QTabBar*>(part) && tab < part->property("count").toInt(); ++tab)
                texts << static_cast<const QTabBar*>(part)->tabText(tab);
            for (int row = 0; qobject_cast<const QComboBox*>(part) && row < part->property("count").toInt(); ++row)
                texts << static_cast<const QComboBox*>(part)->itemText(row);
        }
        texts.removeDuplicates();
        return texts;
    }

    static void chooseInMenu(MainWindow& window, const char* menuName, const QString& item)
    {
        auto* menu = window.findChild<QMenu*>(menuName);
        menu->popup({100, 100});
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find(actions, item, &QAction::text);
        QVERIFY(action != actions.end());
        clickInMenu(menu, *action);
    }

private slots:
    void cleanup()
    {
        setLanguage("en");
        QLocale::setDefault(QLocale("en_US"));
        QSettings().clear();
    }

    void theSystemsFirstWishThatCanBeMetCounts()
    {
        QCOMPARE(languageFor({"de-DE", "pt-PT", "en"}).id, "pt_BR");
        QCOMPARE(languageFor({"zh-Hans-CN"}).id, "zh_CN");
        QCOMPARE(languageFor({"en-GB", "fa-IR"}).id, "en");
        QCOMPARE(languageFor({"C", "de"}).id, "en");
        LanguageChoice::ofWindow().setId("tlh");
        QCOMPARE(LanguageChoice::ofWindow().id(), "");
    }

    void theMenuChangesTheLanguageAndKeepsTheWork()
    {
        setLanguage("en");
        const WindowKeeper keeper;
        Document& document = keeper.window().document();
        document.replace(
            std::make_shared<Scenario>(scenarioOf("'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'length': 5}]")));
        document.edit("rename", [](Scenario& draft) { draft.name = "Unsaved"; });
        keeper.window().shownRun().show(runOn(*document.scenario(), {.algorithm = "mct"}));
        keeper.window().findChild<QAction*>("scheduleMode")->trigger();

        chooseInMenu(keeper.window(), "language", "简体中文");
        QTRY_VERIFY(hasChinese(keeper.window().fileMenu()->title()));
        QVERIFY(keeper.window().isVisible() && keeper.window().isWindowModified());
        VERIFY_CONTAINS(keeper.window().windowTitle(), "Unsaved");
        QCOMPARE(keeper.window().workspace()->objectName(), "schedule");
        QTRY_VERIFY(keeper.window().workspace()->findChild<GanttChart*>()->view());
        QVERIFY(hasChinese(keeper.window().playback().stepAction()->text()));
        QCOMPARE(LanguageChoice::ofWindow().id(), "zh_CN");
        keeper.window().undoGroup().undo();
        QVERIFY(!keeper.window().isWindowModified());

        chooseInMenu(keeper.window(), "language", "English");
        QTRY_COMPARE(keeper.window().fileMenu()->title(), "&File");
    }

    void runsRacesPlansAndFormsOutliveAChangeOfLanguage()
    {
        // A fixture clears the user's folders.
        WindowFixture().window().close();
        const WindowKeeper keeper;
        Workbench& work = keeper.window().workbench();
        const auto line = [&](const char* name) { return keeper.window().findChild<QLineEdit*>(name); };
        const auto history = [&] { return keeper.window().findChild<HistoryModel*>(); };
        keeper.window().findChild<Running*>()->openExample(*lessons().at(2));
        work.controller->start({.algorithm = "heft"});
        QTRY_COMPARE(history()->rowCount(), 1);
        history()->remove({1});
        work.handSession->change("place", work.handSession->plan().with(0, 2, 0));
        keeper.window().findChild<QPushButton*>("lessonNext")->click();
        const QString step = keeper.window().findChild<QLabel*>("lessonText")->text();
        QTest::keyClicks(line("deadline"), "90");
        const RunSettings endless{.algorithm = "ga", .evaluations = 1'000'000'000'000};
        work.controller->setStepSeconds(0.05);
        work.controller->start(endless);
        work.field->race({{.algorithm = "heft"}, endless}, false, *work.controller);
        QTRY_VERIFY(work.shownRun.solution() && work.field->run(1).solution());
        keeper.window().findChild<QAction*>("compareMode")->trigger();

        chooseInMenu(keeper.window(), "language", "简体中文");
        QTRY_VERIFY(hasChinese(keeper.window().fileMenu()->title()));
        const std::int64_t evaluations = work.shownRun.result()->evaluations;
        QTRY_VERIFY(work.shownRun.result()->evaluations > evaluations);
        QVERIFY(work.controller->running() && work.field->running());
        QVERIFY(keeper.window().findChild<QAction*>("stop")->isEnabled());
        QTRY_VERIFY(keeper.window().findChild<GanttChart*>("gantt")->view());
        QVERIFY(keeper.window().findChild<QWidget*>("comparison")->isVisible());
        QCOMPARE(work.handSession->plan().text(), "p3: t1");
        QVERIFY(work.handSession->history().canUndo());
        QCOMPARE(line("deadline")->text(), "90");
        QCOMPARE(keeper.window().findChild<QLabel*>("lessonText")->text(), qs(translated(qUtf8Printable(step))));
        QVERIFY(hasChinese(keeper.window().findChild<QLabel*>("lessonText")->text()));
        QCOMPARE(history()->undoable(), 1);
        history()->undoRemoval();
        work.controller->stop();
        work.field->stop();
        QTRY_COMPARE(history()->rowCount(), 4);
    }

    void aShippedLessonIsTranslatedButTheUsersTextsAreNot()
    {
        WindowFixture().window().close();
        const WindowKeeper keeper;
        Document& document = keeper.window().document();
        keeper.window().findChild<Running*>()->openExample(*lessons().at(2));
        const Scenario english = *document.scenario();
        // The catalogues have this word.
        document.edit("mine", [](Scenario& draft) { draft.lesson->steps.front().text = "Makespan"; });
        const auto change = [&](const QString& language) {
            const QString title = keeper.window().fileMenu()->title();
            chooseInMenu(keeper.window(), "language", language);
            QTRY_VERIFY(keeper.window().fileMenu()->title() != title);
        };
        change("简体中文");
        QCOMPARE(document.scenario()->lesson->steps.front().text, "Makespan");
        QVERIFY(hasChinese(qs(document.scenario()->lesson->steps.back().text)));
        document.history().undo();
        QVERIFY(*document.scenario() == *lessons().at(2)->scenario && !document.modified());
        change("English");
        QVERIFY(*document.scenario() == english);

        const QTemporaryDir folder;
        document.save(folder.filePath("mine.cloudloom"));
        change("简体中文");
        QVERIFY(*document.scenario() == english);
    }

    void theAlgorithmOutlivesAChangeOfLanguageInEveryWorkspace()
    {
        WindowFixture().window().close();
        const WindowKeeper keeper;
        keeper.window().findChild<Running*>()->openExample(*lessons().at(2));
        keeper.window().findChild<QAction*>("template-list_rule.lua")->trigger();
        const auto chooser = [&] { return keeper.window().findChild<Running*>()->setup().algorithmBox(); };
        bool chinese = false;
        for (const char* workspace : {"scriptPageMode", "scheduleMode", "compareMode", "handMode"}) {
            keeper.window().findChild<QAction*>(workspace)->trigger();
            chooser()->choose("peft");
            chinese = !chinese;
            chooseInMenu(keeper.window(), "language", chinese ? "简体中文" : "English");
            QTRY_COMPARE(hasChinese(keeper.window().fileMenu()->title()), chinese);
            QCOMPARE(chooser()->algorithm().id, "peft");
        }
    }

    void countsAndMeaningsChooseTheTranslation()
    {
        const auto tasks = [](int count) { return QObject::tr("%n {task|tasks}", nullptr, count); };
        setLanguage("pt_BR");
        QCOMPARE(tasks(1), "1 tarefa");
        QCOMPARE(tasks(2500), "2.500 tarefas");
        QCOMPARE(Text::tr("%n {task|tasks}", nullptr, 1).str(), "1 tarefa");
        QCOMPARE(Text::tr("%n {task|tasks}", nullptr, 2).str(), "2 tarefas");
        QCOMPARE(Text::tr("%n {elk|elks}", nullptr, 2).str(), "2 elks");
        QCOMPARE(Text::tr("Width", "of a figure").str(), "Largura");
        QCOMPARE(Text::tr("Width", "the number of cores that a task needs").str(), "Núcleos por tarefa");
        setLanguage("fa");
        QCOMPARE(tasks(12), "۱۲ وظیفه");
        QCOMPARE(Text::tr("%n {task|tasks}", nullptr, 12).str(), "۱۲ وظیفه");
    }

    void persianHasNoDotThatReadsAsZero()
    {
        setLanguage("fa");
        WindowFixture app;
        fill(app);
        tour(app, [&] { QCOMPARE(textsIn(app.window()).filter("·").join(" | "), ""); });
    }

    void aChangeOfLanguageWaitsForAnExperimentAndSaysSo()
    {
        WindowFixture().window().close();
        const WindowKeeper keeper;
        keeper.window().findChild<Running*>()->openExample(*lessons().at(2));
        for (const char* name : {"experimentsMode", "addOpenScenario", "addAlgorithm-ga"})
            keeper.window().findChild<QAction*>(name)->trigger();
        ExperimentSession& session = keeper.window().findChild<ExperimentsPage*>()->session();
        auto* effort = keeper.window().findChild<QWidget*>("experimentSettings")->findChild<QLineEdit*>("evaluations");
        effort->selectAll();
        QTest::keyClicks(effort, "1000000000");
        session.run();
        chooseInMenu(keeper.window(), "language", "简体中文");
        QTRY_VERIFY(keeper.window().findChild<QLabel*>("languageWaits"));
        QVERIFY(session.running() && !hasChinese(keeper.window().fileMenu()->title()));
        session.stop();
        QTRY_VERIFY(hasChinese(keeper.window().fileMenu()->title()));
    }

    void noEnglishIsLeftOverFromAnEarlierWindow()
    {
        {
            WindowFixture english;
            fill(english);
            tour(english, [] {});
        }
        setLanguage("zh_CN");
        WindowFixture app;
        fill(app);
        tour(app, [] {});
        QStringList english = textsIn(app.window());
        QVERIFY(english.size() > 300);
        english.removeIf([](const QString& text) { return qs(translated(qUtf8Printable(text))) == text; });
        QVERIFY2(english.isEmpty(), qPrintable(english.join(" | ")));
    }

    void everyFigureTakesItsOwnLanguage()
    {
        setLanguage("zh_CN");
        WindowFixture app;
        fill(app);
        QSet<QString> seen;
        tour(app, [&] {
            for (QWidget* part : app.window().workspace()->findChildren<QWidget*>()) {
                const auto* chart = qobject_cast<Chart*>(part);
                const bool drawn = chart ? !chart->showsPlaceholder() && !qobject_cast<ChartStack*>(part->parent())
                                         : qobject_cast<ChartStack*>(part) || qobject_cast<DiagramView*>(part);
                const QString name = part->metaObject()->className() + part->accessibleName();
                if (!drawn || !part->isVisible() || seen.contains(name))
                    continue;
                seen << name;
                const QString english = wordsOf(part, "en");
                QVERIFY2(!english.isEmpty() && !hasChinese(english), qPrintable(name + ": " + english));
                QVERIFY2(!chart || hasChinese(chart->accessibleName()), qPrintable(name));
            }
        });
        QVERIFY2(seen.size() >= 18, qPrintable(seen.values().join(", ")));
    }

    void theExportDialogChoosesTheFiguresLanguage()
    {
        WindowFixture app;
        app.open("'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'length': 2500}]");
        app.run("mct");
        QTRY_VERIFY(app.find<GanttChart>()->view());
        app.find<QAction>("exportFigure")->trigger();
        app.choose("figureLanguageBox", "pt_BR");
        QCOMPARE(app.find<QLineEdit>("x-label")->placeholderText(), "Tempo (s)");
        const QTemporaryDir folder;
        app.find<ExportDialog>()->save(folder.filePath("figure.svg"));
        QTRY_VERIFY(contentOf(folder.filePath("figure.svg")).contains("Tempo (s)"));
        QCOMPARE(app.find<GanttChart>()->xAxis->label(), "Time (s)");
        QCOMPARE(figureLanguage().id, "pt_BR");
        QVERIFY(wordsOf(app.find<GanttChart>(), "pt_BR").contains(QRegularExpression("\\d,5")));
    }

    void persianMirrorsTheWindowButNotTime()
    {
        setLanguage("fa");
        WindowFixture app;
        app.open("'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'count': 2, 'length': 2500}]");
        app.run("mct");
        QVERIFY(app.find("modeBar")->x() > app.window().width() / 2);
        auto* gantt = app.find<GanttChart>();
        QTRY_VERIFY(gantt->view());
        gantt->replot();
        QVERIFY(gantt->xAxis->coordToPixel(1) < gantt->xAxis->coordToPixel(4));
        const int lane = qRound(gantt->yAxis->coordToPixel(0.5));
        QTest::mouseClick(gantt, Qt::LeftButton, {}, {qRound(gantt->xAxis->coordToPixel(1)), lane});
        QCOMPARE(app.document().selectedTask(), "t-1");
        QTest::keyClick(gantt, Qt::Key_Right);
        QCOMPARE(app.document().selectedTask(), "t-2");
        // The bracket that closes the axis's unit is a piece of its own, in another font than the letters.
        VERIFY_CONTAINS(wordsOf(gantt, "fa"), ")\u200F");
    }

    void formsTakeTheLocalesNumbers_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<double>("number");
        QTest::newRow("comma") << "pt_BR" << "2,5" << 2.5;
        QTest::newRow("thousands") << "pt_BR" << "1.500,25" << 1500.25;
        QTest::newRow("a point that groups nothing") << "pt_BR" << "0.125" << 0.125;
        QTest::newRow("Vietnamese") << "vi" << "0,75" << 0.75;
        QTest::newRow("Persian") << "fa" << "۱٬۲۳۴٫۵" << 1234.5;
        QTest::newRow("Latin in Persian") << "fa" << "12.5" << 12.5;
        QTest::newRow("full width") << "zh_CN" << "１２。５" << 12.5;
    }

    void formsTakeTheLocalesNumbers()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, typed);
        QFETCH(const double, number);
        setLanguage(language);
        const FieldInfo field{.kind = FieldKind::Number};
        QCOMPARE(std::get<double>(parseTyped(field, typed)), number);
        for (const double each : {number, 1.125, 1e-7, 2500.0})
            QCOMPARE(std::get<double>(parseTyped(field, typedText(each))), each);
    }

    void filesAndNamesOfRunsAreTheSameInEveryLanguage()
    {
        const auto written = [] {
            std::string all;
            for (const Generator& generator : generators()) {
                const Scenario scenario = generate(generator, {}, 1, generate(findGenerator("bag"), {}, 1));
                for (const Exporter& exporter : exporters())
                    all += exporter.write(scenario).text;
            }
            all += exporters().front().write(importText("id,length (MI),arrival (s)\na,2.5,1\n").scenario).text;
            for (const Study& study : studies()) {
                const Design design(translatedStudy(study));
                for (const Case& each : design.cases)
                    all += each.name;
                for (const Variant& variant : design.variants)
                    all += variant.name + variant.key;
            }
            return all;
        };
        const std::string english = written();
        for (const Language& language : languages()) {
            setLanguage(qs(language.id));
            QVERIFY2(written() == english, language.id.c_str());
        }
    }

    void lessonsAreTranslated()
    {
        setLanguage("zh_CN");
        QCOMPARE(lessons().size(), 9);
        for (const Example* example : lessons()) {
            const Lesson& lesson = *example->scenario->lesson;
            for (const std::string& text : {example->scenario->description, lesson.steps.back().text,
                                            lesson.questions[0].text, lesson.questions[0].explanation})
                QVERIFY2(hasChinese(qs(text)), text.c_str());
        }
    }
};

CLOUDLOOM_TEST(LanguagesTest)
#include "languages_test.moc"
