#include "model/formats/scenario_file.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

namespace cloudloom::test {

class ScenarioFileTest : public QObject {
    Q_OBJECT

private slots:
    void writingAndReadingChangesNothing()
    {
        forSeeds(100, [](Random& random) {
            Scenario scenario = randomScenario(random);
            scenario.name = "a \"b\" \\ é\n";
            scenario.layout.client = {random.uniform(), -3};
            for (const Task& task : scenario.tasks)
                scenario.layout.tasks[task.id] = {random.uniform() * 1e6, random.uniform()};
            QVERIFY(scenarioFromText(scenarioText(scenario)) == scenario);
            scenario.layout = {};
            QVERIFY(scenarioFromText(scenarioText(scenario, WithLayout::No)) == scenario);
        });
    }

    void leavesDefaultsOut()
    {
        QCOMPARE(scenarioText({.vms = {{.id = "a"}, {.id = "b", .count = 2, .mips = 0.5}}}).c_str(),
                 "{\n  \"format\": \"cloudloom-scenario\",\n  \"version\": 1,\n  \"vms\": [\n"
                 "    {\"id\": \"a\"},\n    {\"id\": \"b\", \"count\": 2, \"mips\": 0.5}]\n}\n");
    }

    void keepsADraftForTheEditors()
    {
        const Scenario draft =
            scenarioOf("'vms': [{'id': 7, 'mips': -1, 'sharing': 'TIME'}], 'edges': [{'from': 'x'}]");
        QVERIFY((draft.vms.at(0) == Vm{.id = "7", .mips = -1, .sharing = Sharing::Time}));
        QVERIFY(scenarioFromText(scenarioText(draft)) == draft);
    }

    void refusesWithThePlace_data()
    {
        QTest::addColumn<QString>("members");
        QTest::newRow("line 2: vms, \"a\": unknown key \"mps\"") << "'vms': [\n{'id': 'a', 'mps': 1}]";
        QTest::newRow("top level: unknown key \"task\"") << "'task': []";
        QTest::newRow("tasks, \"t\", length: must be a number") << "'tasks': [{'id': 't', 'length': '5'}]";
        QTest::newRow("is not one of: space, time") << "'vms': [{'id': 'a', 'sharing': 'both'}]";
        QTest::newRow("past the limit of 10000000") << "'tasks': [{'id': 't', 'count': 1e12}]";
        QTest::newRow("line 2: the key \"name\" is given twice") << "'name': 'a',\n'name': 'b'";
        QTest::newRow("line 3: this is not valid JSON") << "'vms': [\n{'id': 'a'},\n]";
        QTest::newRow("vms: expected a list") << "'vms': {}";
        QTest::newRow("a position is a list of two numbers") << "'layout': {'tasks': {'t': [1]}}";
        QTest::newRow("limit of 64 levels") << "'name': " + QString(100, '[');
    }

    void refusesWithThePlace()
    {
        QFETCH(QString, members);
        VERIFY_CONTAINS(refusalOf([&] { scenarioOf(members.toStdString()); }), QTest::currentDataTag());
    }

    void aNewerVersionExplainsItsUnknownKeys()
    {
        const char* text = R"({"vms": [{"gpus": 1}], "format": "cloudloom-scenario", "version": 2})";
        VERIFY_CONTAINS(refusalOf([&] { scenarioFromText(text); }), "version 2");
    }
};

CLOUDLOOM_TEST(ScenarioFileTest)

} // namespace cloudloom::test

#include "scenario_file_test.moc"
