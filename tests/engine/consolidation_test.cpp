#include "engine/analysis/power.h"
#include "engine/base/summary.h"
#include "engine/run/runner.h"
#include "engine/simulation/services.h"
#include "engine/simulation/simulator.h"
#include "model/formats/import.h"
#include "support/helpers.h"
#include "support/random_scenario.h"
#include "support/random_services.h"

#include <numeric>
#include <ranges>

using namespace cloudloom;
using namespace cloudloom::test;

namespace {

/// The three steps of `consolidate` as the manual words them, with everything worked out afresh for each question.
class PlainConsolidator final : public Dispatcher {
public:
    PlainConsolidator(const Problem& problem, std::string detector, bool byLoad)
        : m_problem(problem), m_detector(std::move(detector)), m_byLoad(byLoad)
    {
    }

    void decide(const Events&, Cloud& cloud) override
    {
        m_now = cloud.services();
        m_planned.clear();
        for (int vm = 0; vm < m_problem.vmCount(); ++vm)
            m_planned.push_back(m_now->targetOf(vm) == kNone ? m_now->hostOf(vm) : m_now->targetOf(vm));
        m_overloaded.clear();
        std::vector<int> leaving;
        for (int host = 0; host < hostCount(); ++host) {
            while (!vmsOn(host).empty() && overloaded(host)) {
                m_overloaded.insert(host);
                std::vector<int> vms = vmsOn(host);
                std::erase_if(vms, [&](int vm) { return m_now->targetOf(vm) != kNone; });
                if (vms.empty())
                    break;
                leaving.push_back(std::ranges::min(vms, {}, [&](int vm) {
                    return m_byLoad ? m_now->demand(vm) / m_problem.vm(vm).totalMips() : sizeOf(vm).ram;
                }));
                m_planned[leaving.back()] = kNone;
            }
        }
        for (const int vm : byFallingDemand(leaving))
            place(vm, true);
        emptyHosts();
        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            if (moved(vm))
                QVERIFY(cloud.apply(MigrateVm{vm, m_planned[vm]}));
        }
    }

private:
    int hostCount() const { return static_cast<int>(m_problem.platform().hosts().size()); }
    const Host& specOf(int host) const { return *m_problem.platform().hosts()[host].spec; }
    HostLoad sizeOf(int vm) const { return fullSizeOf(*m_problem.vm(vm).spec); }
    bool moved(int vm) const { return m_now->targetOf(vm) == kNone && m_planned[vm] != m_now->hostOf(vm); }

    std::vector<int> vmsOn(int host) const
    {
        std::vector<int> vms;
        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            if (m_planned[vm] == host)
                vms.push_back(vm);
        }
        return vms;
    }

    std::vector<int> byFallingDemand(std::vector<int> vms) const
    {
        std::ranges::sort(vms, {}, [&](int vm) { return std::pair(-m_now->demand(vm), vm); });
        return vms;
    }

    double utilisation(int host, int stepsAgo = 0) const
    {
        double demand = 0;
        for (const int vm : vmsOn(host))
            demand += m_problem.demandAt(vm, m_now->step() - stepsAgo);
        return demand / specOf(host).cores / specOf(host).mips;
    }

    double watts(int host) const
    {
        return vmsOn(host).empty() ? specOf(host).sleepWatts : wattsAt(specOf(host), utilisation(host));
    }

    double forecast(int host) const
    {
        // The sums of the normal equations, with the next step at x = 0.
        double n = 0;
        double x = 0;
        double xx = 0;
        double y = 0;
        double xy = 0;
        for (int age = 0; age < 10; ++age) {
            const double weight = std::pow(1 - std::pow(age / 9.0, 3), 3);
            n += weight;
            x += weight * (age + 1);
            xx += weight * (age + 1) * (age + 1);
            y += weight * utilisation(host, age);
            xy += weight * (age + 1) * utilisation(host, age);
        }
        return (y * xx - x * xy) / (n * xx - x * x);
    }

    bool overloaded(int host) const
    {
        const int steps = std::min(m_now->step() + 1, 30);
        if (m_detector == "threshold" || steps < (m_detector == "regression" ? 10 : 12))
            return utilisation(host) > (m_detector == "threshold" ? 0.8 : 0.7);
        if (m_detector == "regression")
            return 1.2 * forecast(host) >= 1;
        std::vector<double> history(steps);
        for (int age = 0; age < steps; ++age)
            history[age] = utilisation(host, age);
        const Summary summary = summarise(history);
        for (double& value : history)
            value = std::abs(value - summary.median);
        return utilisation(host) > 1 - (m_detector == "iqr" ? 1.5 * (summary.upperQuartile - summary.lowerQuartile)
                                                            : 2.5 * summarise(history).median);
    }

    bool place(int vm, bool mayWake)
    {
        int best = m_now->hostOf(vm);
        double least = kInfinity;
        for (int host = 0; host < hostCount(); ++host) {
            m_planned[vm] = kNone;
            HostLoad held = m_now->held(host);
            for (const int other : vmsOn(host))
                held.add(sizeOf(other), moved(other) ? 1 : 0);
            if (host == m_now->hostOf(vm) || m_overloaded.contains(host) || (!mayWake && vmsOn(host).empty()) ||
                !canMoveTo(specOf(host), held, *m_problem.vm(vm).spec))
                continue;
            const double before = watts(host);
            m_planned[vm] = host;
            if (!overloaded(host) && watts(host) - before < least - 1e-9) {
                best = host;
                least = watts(host) - before;
            }
        }
        m_planned[vm] = best;
        return moved(vm);
    }

    void emptyHosts()
    {
        std::vector<int> order(hostCount());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int host) { return utilisation(host); });
        for (const int host : order) {
            const std::vector<int> vms = byFallingDemand(vmsOn(host));
            if (m_overloaded.contains(host) ||
                std::ranges::any_of(vms, [&](int vm) { return m_now->hostOf(vm) != host; }))
                continue;
            const std::vector<int> before = m_planned;
            if (!std::ranges::all_of(vms, [&](int vm) { return place(vm, false); }))
                m_planned = before;
        }
    }

    const Problem& m_problem;
    std::string m_detector;
    bool m_byLoad;
    const Services* m_now = nullptr;
    std::vector<int> m_planned;
    std::set<int> m_overloaded;
};

} // namespace

class ConsolidationTest : public QObject {
    Q_OBJECT

    static RunSettings consolidating(const std::string& detector, const std::string& select)
    {
        return {.algorithm = "consolidate",
                .arguments = {{"detector", detector}, {"select", select}},
                .objective = "energy"};
    }

    static RunSettings anyPolicy(Random& random)
    {
        if (random.chance(0.4))
            return {.algorithm = "forecast", .objective = random.chance(0.5) ? "energy" : "carbon"};
        return consolidating(random.pick(Names{"threshold", "iqr", "mad", "regression"}),
                             random.pick(Names{"mmt", "least-load", "correlation", "random"}));
    }

    static std::vector<Migration> movesOf(const Scenario& scenario, const RunSettings& settings)
    {
        return runOn(scenario, settings).answer()->schedule->migrations;
    }

    static Scenario steadyServices(const std::string& datacenters, int count)
    {
        Scenario scenario = scenarioOf("'datacenters': " + datacenters);
        scenario.vms.push_back({.id = "v", .count = count, .ram = 625, .load = NumberList(std::vector(24, 0.2))});
        return scenario;
    }

private slots:
    void consolidateFollowsItsThreeSteps()
    {
        std::size_t moves = 0;
        forSeeds(400, [&](Random& random) {
            const Scenario scenario = randomServices(random);
            const auto problem = check(scenario).require();
            const std::string detector = random.pick(Names{"threshold", "iqr", "mad", "regression"});
            const bool byLoad = random.chance(0.5);
            PlainConsolidator plain(*problem, detector, byLoad);
            Progress progress;
            const std::vector<Migration> expected = simulate(*problem, plain, progress).migrations;
            QVERIFY(movesOf(scenario, consolidating(detector, byLoad ? "least-load" : "mmt")) == expected);
            moves += expected.size();
        });
        QVERIFY(moves > 1000);
    }

    void correlationMovesTheVmThatTheOthersExplain()
    {
        // "sum" is the sum of "x" and "y". "free" has the least RAM, and follows nobody.
        const Scenario scenario =
            scenarioOf("'datacenters': [{'id': 'dc', 'hosts': [{'id': 'h', 'count': 2, 'cores': 4, 'idleWatts': 1, "
                       "'busyWatts': 2}]}], 'vms': ["
                       "{'id': 'free', 'ram': 1, 'load': [0.9, 0.1, 0.1, 0.3, 0.9, 0.2, 0.9, 0.9]},"
                       "{'id': 'x', 'ram': 5, 'load': [0.1, 0.3, 0.1, 0.4, 0.2, 0.1, 0.3, 0.5]},"
                       "{'id': 'y', 'ram': 5, 'load': [0.2, 0.2, 0.4, 0.1, 0.1, 0.3, 0.1, 0.5]},"
                       "{'id': 'sum', 'ram': 5, 'load': [0.3, 0.52, 0.5, 0.48, 0.3, 0.41, 0.4, 1]}]");
        for (const auto& [select, vm] :
             {std::pair("correlation", 3), std::pair("mmt", 0), std::pair("least-load", 1)}) {
            RunSettings settings = consolidating("threshold", select);
            settings.arguments["safety"] = 0.7;
            QCOMPARE(movesOf(scenario, settings).at(0).vm, vm);
        }
    }

    void noPolicySeesAFutureLoad()
    {
        forSeeds(200, [](Random& random) {
            Scenario scenario = randomServices(random);
            const RunSettings settings = anyPolicy(random);
            const int known = random.between(1, 30);
            const auto earlyMoves = [&] {
                std::vector<std::tuple<int, int, double>> early;
                for (const Migration& move : movesOf(scenario, settings)) {
                    if (move.start < known * scenario.loadStep)
                        early.emplace_back(move.vm, move.to, move.start);
                }
                return early;
            };
            const auto before = earlyMoves();
            for (Vm& vm : scenario.vms) {
                if (vm.load.size() < known)
                    continue;
                std::vector<double> load(vm.load.begin(), vm.load.begin() + known);
                load.resize(known + random.below(5), random.uniform());
                vm.load = NumberList(std::move(load));
            }
            QVERIFY(earlyMoves() == before);
        });
    }

    void onlyTheRandomSelectionDependsOnTheSeed()
    {
        int differing = 0;
        forSeeds(60, [&](Random& random) {
            const Scenario scenario = randomServices(random);
            for (RunSettings settings : {consolidating("mad", "random"), consolidating("mad", "correlation")}) {
                const std::vector<Migration> first = movesOf(scenario, settings);
                QVERIFY(movesOf(scenario, settings) == first);
                settings.seed = 2;
                const bool same = movesOf(scenario, settings) == first;
                QVERIFY(same || settings.arguments.at("select") == FieldValue(std::string("random")));
                differing += same ? 0 : 1;
            }
        });
        QVERIFY(differing > 0);
    }

    void forecastWakesABetterClassOfHostAndThenRests()
    {
        const Result run = runOn(
            steadyServices("[{'id': 'dc', 'hosts': [{'id': 'old', 'count': 12, 'idleWatts': 100, 'busyWatts': 150},"
                           "{'id': 'new', 'count': 3, 'cores': 4, 'idleWatts': 100, 'busyWatts': 150}]}]",
                           12),
            {.algorithm = "forecast", .objective = "energy"});
        const std::vector<Migration>& moves = run.answer()->schedule->migrations;
        QCOMPARE(std::ssize(moves), 12);
        QVERIFY(std::ranges::all_of(moves, [](const Migration& move) { return move.to == 12; }));
        QVERIFY(run.answer()->value < 1.03 * run.lowerBound);
    }

    void forecastMovesNothingWhereThatSavesNothing()
    {
        QVERIFY(movesOf(steadyServices("[{'id': 'dc', 'hosts': [{'id': 'h', 'count': 4, 'busyWatts': 150}]}]", 4),
                        {.algorithm = "forecast", .objective = "energy"})
                    .empty());
    }

    void forecastFollowsCleanPowerIfThatIsTheObjective()
    {
        const Scenario scenario = steadyServices(
            "[{'id': 'east', 'carbon': {'step': 3600, 'values': [100, 500]}, 'hosts': [{'id': 'e', 'cores': 2, "
            "'idleWatts': 50, 'busyWatts': 99}]},"
            "{'id': 'west', 'carbon': 300, 'hosts': [{'id': 'w', 'cores': 2, 'idleWatts': 50, 'busyWatts': 99}]}]",
            1);
        QVERIFY(movesOf(scenario, {.algorithm = "forecast", .objective = "energy"}).empty());
        QVERIFY(movesOf(scenario, {.algorithm = "forecast", .objective = "carbon"}) ==
                (std::vector<Migration>{{0, 0, 1, 3600, 3610}}));
    }

    void forecastBeatsConsolidateOnPlanetLab()
    {
        SKIP_WITHOUT_PUBLIC_DATA();
        Scenario day = importFile(publicData("planetlab/20110303.tar.gz").toStdString()).scenario;
        // The second day gives each VM the loads of another, backwards and lighter.
        for (const bool changed : {false, true}) {
            const std::vector<Vm> vms = day.vms;
            for (std::size_t vm = 0; changed && vm < vms.size(); ++vm) {
                std::vector<double> load;
                for (const double value : std::views::reverse(vms[vms.size() - 1 - vm].load.span()))
                    load.push_back(0.8 * value);
                day.vms[vm].load = NumberList(std::move(load));
            }
            const Result theirs = runOn(day, consolidating("threshold", "mmt"));
            const Result ours = runOn(day, {.algorithm = "forecast", .objective = "energy"});
            QVERIFY(metricOf(ours, "energy") < metricOf(theirs, "energy"));
            QVERIFY(metricOf(ours, "overloadShare") < metricOf(theirs, "overloadShare"));
            QVERIFY(10 * metricOf(ours, "migrations") <= metricOf(theirs, "migrations"));
        }
    }
};

CLOUDLOOM_TEST(ConsolidationTest)
#include "consolidation_test.moc"
