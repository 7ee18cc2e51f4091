#include "engine/generators/generator.h"
#include "model/scenario/presets.h"
#include "support/helpers.h"

namespace cloudloom::test {
namespace {

Scenario generated(const char* id, const Names& settings = {}, std::uint64_t seed = 1, const Scenario& base = {})
{
    const Generator& generator = findGenerator(id);
    return generate(generator, parseArguments(generator.parameters, settings), seed, base);
}

double meanOver(const auto& entries, auto value)
{
    double sum = 0;
    for (const auto& entry : entries)
        sum += std::invoke(value, entry);
    return sum / static_cast<double>(entries.size());
}

} // namespace

class GeneratorsTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsValidAndFollowsItsSeed()
    {
        const Scenario base = generated("layered");
        for (const Generator& generator : generators()) {
            const Scenario made = generate(generator, {}, 7, base);
            QVERIFY2(check(made).diagnostics.empty(), generator.id.c_str());
            QVERIFY(made == generate(generator, {}, 7, base));
            QVERIFY(made != generate(generator, {}, 8, base));
        }
    }

    void wideTasksGetWideVms() { QCOMPARE(check(generated("bag", {"cores=8"})).require()->rejectedCount(), 0); }

    void everyPresetHoldsItsVms()
    {
        for (const PlatformPreset& preset : platformPresets())
            QVERIFY2(check(generated("fork-join", {}, 1, preset.build())).diagnostics.empty(), preset.id.c_str());
    }

    void graphsHaveTheTextbookSizes()
    {
        const auto sizes = [](const Scenario& s) {
            return QPoint(static_cast<int>(s.tasks.size()), static_cast<int>(s.edges.size()));
        };
        // (m^2 + m - 2) / 2 tasks; 2m - 1 calls and m log m butterflies.
        QCOMPARE(sizes(generated("gauss", {"size=5"})), QPoint(14, 19));
        QCOMPARE(sizes(generated("fft", {"points=8"})), QPoint(15 + 24, 14 + 48));
        QCOMPARE(sizes(generated("fork-join", {"branches=3", "stages=2"})), QPoint(9, 12));
        // A 2 x 2 mosaic has four overlaps.
        QCOMPARE(sizes(generated("montage", {"images=4"})), QPoint(4 + 4 + 2 + 4 + 4, 8 + 4 + 1 + 8 + 4 + 3));
    }

    void edgesMeetTheRatio()
    {
        const Scenario base = scenarioOf("'vms': [{'id': 'v', 'count': 3, 'mips': 2000, 'bandwidth': 10}]");
        const Scenario made = generated("layered", {"tasks=200", "ccr=3", "jump=3"}, 1, base);
        // A task runs for 10000 / 2000 = 5 s, so an edge takes 15 s, which is 150 MB.
        QVERIFY(std::abs(meanOver(made.tasks, &Task::length) - 10'000) < 1);
        QVERIFY(std::abs(meanOver(made.edges, &Edge::size) - 150) < 0.1);
        QVERIFY(check(made).problem);
    }

    void bagsHaveTheirMeanAndVariation()
    {
        for (const auto& [name, cv] :
             {std::pair("uniform", 0.3), {"normal", 0.3}, {"exponential", 1}, {"lognormal", 0.3}, {"pareto", 0.3}}) {
            const Scenario bag = generated(
                "bag", {"tasks=20000", "variation=0.3", "arrivals=bursts", std::string("distribution=") + name});
            const double mean = meanOver(bag.tasks, &Task::length);
            const double deviation =
                std::sqrt(meanOver(bag.tasks, [&](const Task& task) { return std::pow(task.length - mean, 2); }));
            QVERIFY2(std::abs(mean / 10'000 - 1) < 0.03 && std::abs(deviation / mean / cv - 1) < 0.15, name);
            QVERIFY(std::abs(bag.tasks.back().arrival / (2 * 20'000) - 1) < 0.1);
            QVERIFY(bag.tasks[9].arrival == 0 && bag.tasks[10].arrival > 0);
        }
    }

    void matricesAreAsConsistentAsAsked()
    {
        const auto ordered = [](const char* consistency, const char* first, const char* second) {
            return std::ranges::all_of(generated("braun", {"tasks=50", consistency}).tasks, [&](const Task& task) {
                return task.details->runtimes.at(first) <= task.details->runtimes.at(second);
            });
        };
        QVERIFY(ordered("consistency=consistent", "m1", "m2"));
        QVERIFY(ordered("consistency=semi", "m1", "m3") && !ordered("consistency=semi", "m2", "m4"));
        QVERIFY(!ordered("consistency=inconsistent", "m1", "m3"));
    }

    void datasetsHaveTheirReplicas()
    {
        const Scenario made = generated("datasets", {"replicas=3", "reads=5", "skew=10"}, 1, generated("bag"));
        const auto problem = check(made).require();
        for (const DatasetInfo& dataset : problem->datasets())
            QCOMPARE(dataset.replicas.size(), 3U);
        QCOMPARE(problem->needs(99).reads.size(), 5U);
    }

    void dailyLoadsHaveTheirMeanSpreadAndPeak()
    {
        const Scenario made = generated("services", {"vms=1000"});
        QVERIFY(check(made).diagnostics.empty());
        const auto meanAt = [&](int step) { return meanOver(made.vms, [&](const Vm& vm) { return vm.load[step]; }); };
        const auto moment = [&](int power) {
            return meanOver(made.vms, [&](const Vm& vm) {
                return meanOver(vm.load, [&](double load) { return std::pow(load, power); });
            });
        };
        QVERIFY(std::abs(moment(1) - 0.12) < 0.002);
        QVERIFY(std::abs(std::sqrt(moment(2) - moment(1) * moment(1)) - 0.17) < 0.015);
        QVERIFY(meanAt(14 * 12) > 1.7 * meanAt(2 * 12));
    }

    void servicesFindHostsAndGiveWayToTasks()
    {
        for (int vms = 1; vms <= 13; ++vms)
            QVERIFY(check(generated("services", {"vms=" + std::to_string(vms)})).diagnostics.empty());
        const Scenario base = scenarioOf("'datacenters': [{'id': 'own', 'hosts': [{'id': 'h'}]}]");
        QVERIFY(generated("services", {}, 1, base).datacenters == base.datacenters);
        const Scenario fresh = generated("services", {"hosts=new"}, 1, base);
        QVERIFY(check(fresh).problem);
        QVERIFY(check(generated("bag", {}, 1, fresh)).problem);
    }

    void refusesWhatCannotBeMade()
    {
        VERIFY_CONTAINS(refusalOf([] { generated("fft", {"points=6"}); }), "power of two");
        VERIFY_CONTAINS(refusalOf([] { generated("gauss", {"size=100000"}); }), "past the limit");
        VERIFY_CONTAINS(refusalOf([] { generated("datasets", {"replicas=6"}); }), "on 5 VMs");
        VERIFY_CONTAINS(refusalOf([] { generated("bag", {"variation=2"}); }), "0.577");
    }

    void aStreamKeepsItsWorkflowsApart()
    {
        // Both have a task a. On the fast type, their critical paths take 3 s and 5 s.
        const SourceWorkflows files{
            std::make_shared<Scenario>(
                scenarioOf("'name': 'pair', 'tasks': [{'id': 'a', 'length': 2000}, {'id': 'b', 'count': 2, 'length': "
                           "4000, 'deadline': 7}], 'edges': [{'from': 'a', 'to': 'b-2'}]")),
            std::make_shared<Scenario>(scenarioOf("'name': 'one', 'tasks': [{'id': 'a', 'length': 10000}]"))};
        const Scenario types = scenarioOf("'vmTypes': [{'id': 'slow'}, {'id': 'fast', 'mips': 2000}]");
        const Generator& stream = findGenerator("stream");
        const auto made = [&](const Names& settings) {
            return generate(stream, parseArguments(stream.parameters, settings), 1, types, files);
        };

        const Scenario turns = made({"count=3", "order=turns", "arrivals=regular", "gap=100", "deadlineFactor=2"});
        QCOMPARE(turns.workflows,
                 (std::vector<Workflow>{{"w1-pair", 0, 6}, {"w2-one", 100, 110}, {"w3-pair", 200, 206}}));
        QCOMPARE(turns.edges.back(), (Edge{"w3.a", "w3.b-2"}));
        QCOMPARE(turns.tasks.back().details->deadline, 207);
        const Result ran = runOn(turns, {.algorithm = "heft"});
        QCOMPARE(executionOf(ran, "w2.a").start, 100);
        QCOMPARE(metricOf(ran, "workflowDeadlineMisses"), 0);

        const Scenario many = made({"count=2000", "deadlineFactor="});
        QCOMPARE(many.workflows.back().deadline, kAbsent);
        QVERIFY(std::abs(many.workflows.back().arrival / (300 * 2000) - 1) < 0.1);
        QVERIFY(std::abs(static_cast<double>(many.edges.size()) / 1000 - 1) < 0.1);

        QVERIFY(generated("bag", {}, 1, turns).workflows.empty());
        VERIFY_CONTAINS(refusalOf([&] { generated("stream", {}, 1, turns); }), "stream of 3 workflows already");
        VERIFY_CONTAINS(refusalOf([&] { generated("stream", {}, 1, types); }), "needs workflow files");
        VERIFY_CONTAINS(refusalOf([&] { generate(findGenerator("bag"), {}, 1, {}, files); }), "takes no workflow");
        VERIFY_CONTAINS(refusalOf([&] { generated("datasets", {}, 1, turns); }), "only VM types");
    }

    void theCopiesOfAStreamShareTheirDatasets()
    {
        const Scenario reading = generated("datasets", {}, 1, generated("fork-join"));
        QCOMPARE(generated("stream", {}, 1, reading).datasets, reading.datasets);
        const Scenario fromFile =
            generate(findGenerator("stream"), {}, 1, defaultPlatform(), {std::make_shared<Scenario>(reading)});
        QCOMPARE(fromFile.datasets.size(), reading.datasets.size());
        QVERIFY(check(fromFile).diagnostics.empty());
    }
};

CLOUDLOOM_TEST(GeneratorsTest)

} // namespace cloudloom::test

#include "generators_test.moc"
