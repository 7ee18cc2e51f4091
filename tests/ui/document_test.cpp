#include "model/formats/scenario_file.h"
#include "model/scenario/presets.h"
#include "support/random_scenario.h"
#include "ui/dialog_answers.h"
#include "ui/document/recovery.h"
#include "ui/editor_fixture.h"

namespace cloudloom::test {
namespace {

Selection anyObjects(const Scenario& scenario, Random& random)
{
    std::set<ObjectRef> objects;
    for (int tries = 0; tries < 4; ++tries) {
        const auto kind = static_cast<ObjectKind>(random.below(static_cast<int>(ObjectKind::Edge) + 1));
        const ObjectRef object{kind, random.below(std::max(objectCount(scenario, kind), 1))};
        if (exists(scenario, object))
            objects.insert(object);
    }
    return {objects.begin(), objects.end()};
}

FieldValue anyValue(const FieldInfo& field, Random& random)
{
    const std::string word = "w \"" + std::to_string(random.below(30));
    const std::array<FieldValue, 9> byKind{1 + random.uniform(),
                                           1.0 + random.below(3),
                                           random.chance(0.5),
                                           word,
                                           field.choices.empty() ? word : random.pick(field.choices).key,
                                           Names{word},
                                           PerVm{{word, random.uniform()}},
                                           NumberList{random.uniform(), 0.5},
                                           Signal{60, {random.uniform()}}};
    return byKind[static_cast<int>(field.kind)];
}

void editAtRandom(Scenario& scenario, Random& random)
{
    const Selection objects = anyObjects(scenario, random);
    const int choice = random.below(8);
    if (choice == 0)
        removeObjects(scenario, objects);
    if (choice == 1)
        pasteFragment(scenario, fragmentOf(scenario, objects), {20, 20}, 0);
    if (choice == 2)
        addObjects(scenario,
                   random.pick(std::array{ObjectKind::Datacenter, ObjectKind::Vm, ObjectKind::VmType,
                                          ObjectKind::Dataset, ObjectKind::Workflow, ObjectKind::Task}),
                   2);
    if (choice == 3)
        replacePlatform(scenario, random.pick(platformPresets()).build());
    for (const ObjectRef object : choice > 3 ? objects : Selection()) {
        const int field = random.below(static_cast<int>(fieldInfos(object.kind).size()));
        setFields(scenario, {{object, field, anyValue(fieldInfos(object.kind)[field], random)}});
        storePosition(scenario, object, {random.uniform() * 900, -40});
    }
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void anyEditsAreUndoneRedoneAndSaved()
    {
        const QTemporaryDir folder;
        forSeeds(40, [&](Random& random) {
            Document document;
            document.replace(std::make_shared<Scenario>(randomScenario(random)));
            std::vector<Scenario> states{*document.scenario()};
            for (int step = 0; step < 25; ++step) {
                refusalOf([&] {
                    if (document.edit("edit", [&](Scenario& draft) { editAtRandom(draft, random); }))
                        states.push_back(*document.scenario());
                });
            }
            QVERIFY(states.size() > 10 && document.modified());
            for (const int index : {random.below(10), 0, static_cast<int>(states.size()) - 1, random.below(10), 0}) {
                document.history().setIndex(index);
                QVERIFY(*document.scenario() == states[index]);
                QCOMPARE(document.modified(), index != 0);
            }
            document.history().setIndex(document.history().count());
            document.save(folder.filePath("saved"));
            QVERIFY(scenarioFromText(contentOf(folder.filePath("saved")).toStdString()) == states.back());
            QVERIFY(!document.modified());
        });
    }

    void unsavedWorkIsAskedAbout()
    {
        const QTemporaryDir folder;
        EditorFixture app("infrastructure");
        app.click("vm1Tile");
        QVERIFY(app.window().isWindowModified());
        answerPrompt(QMessageBox::Cancel);
        QVERIFY(!app.window().close());
        answerPrompt(QMessageBox::Save);
        answerPath(folder.filePath("lab"));
        app.window().newAction()->trigger();
        QVERIFY(app.scenario().vms.empty() && !app.window().isWindowModified());
        QCOMPARE(MainWindow::recentFiles(), {folder.filePath("lab.cloudloom")});
        QVERIFY(importFile(folder.filePath("lab.cloudloom").toStdString()).scenario.layout.platform.contains("vm1"));
        app.click("vm1Tile");
        answerPrompt(QMessageBox::Discard);
        QVERIFY(app.window().close());
    }

    void aLargeSaveLetsTheWindowGoOn()
    {
        const QTemporaryDir folder;
        Document document;
        document.edit("fill", [](Scenario& draft) { draft.tasks.resize(5000); });
        bool heard = false;
        QTimer::singleShot(0, this, [&] { heard = true; });
        VERIFY_CONTAINS(refusalOf([&] { document.save(folder.filePath("missing/large")); }), "cannot be written");
        QVERIFY(heard && document.modified());
        document.save(folder.filePath("large"));
        QVERIFY(!document.modified() && contentOf(folder.filePath("large")).size() > 5000);
    }

    void aFailedSaveLosesNothing()
    {
        const QTemporaryDir folder;
        EditorFixture app("infrastructure");
        app.document().replace(std::make_shared<Scenario>(), {folder.filePath("gone/lab.cloudloom")});
        app.click("vm1Tile");
        answerPrompt(QMessageBox::Save);
        app.window().newAction()->trigger();
        VERIFY_CONTAINS(app.takeMessage(), "cannot be written");
        QVERIFY(app.document().modified() && app.scenario().vms.size() == 1);
    }

    void exportsFromTheMenu()
    {
        const QTemporaryDir folder;
        EditorFixture app("workload", "'tasks': [{'id': 'a', 'length': 5}]");
        answerPath(folder.filePath("tasks"));
        app.find<QAction>("export-csv")->trigger();
        QVERIFY(importFile(folder.filePath("tasks.csv").toStdString()).scenario.tasks == app.scenario().tasks);
    }

    void workIsRecoveredAfterACrash()
    {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery");
        Scenario drawn;
        {
            EditorFixture app("infrastructure");
            app.click("datacenterTile");
            drawn = app.scenario();
            const auto copies = [&] { return QDir(folder.path()).entryList({"*.cloudloom"}); };
            QTRY_COMPARE(copies().size(), 1);
            QVERIFY2(!Autosave::findAbandoned(), "The copy of a window that still runs is not abandoned");
            // What a crash leaves: the copy, and no process that holds its lock.
            QVERIFY(QFile::copy(folder.filePath(copies().at(0)), folder.filePath("crashed.cloudloom")));
        }
        {
            WindowFixture app(WindowFixture::Home::Keep);
            QTRY_VERIFY(app.window().findChild<QMessageBox*>("recoveryOffer"));
            app.find<QMessageBox>("recoveryOffer")->defaultButton()->click();
            QVERIFY(*app.document().scenario() == drawn && app.document().modified());
        }
        QVERIFY(!Autosave::findAbandoned());
    }
};

CLOUDLOOM_TEST(DocumentTest)

} // namespace cloudloom::test

#include "document_test.moc"
