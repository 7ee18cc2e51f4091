#include "engine/comparison/comparison.h"
#include "engine/comparison/cost_curve.h"
#include "engine/comparison/gain.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

#include <ranges>

using namespace cloudloom;
using namespace cloudloom::test;

/// Who wins among runs side by side, and where the winner gains.
class StandingsTest : public QObject {
    Q_OBJECT

    /// The task takes 20 s and costs 2 on crawl, 10 s and 10 on cheap, 5 s and 20 on dear, and 4 s and 40 on top.
    static constexpr const char* kPrices =
        "'name': 'Prices', 'vms': [{'id': 'crawl', 'mips': 500, 'pricePerHour': 360}, {'id': 'cheap', 'pricePerHour': "
        "3600}, {'id': 'dear', 'mips': 2000, 'pricePerHour': 14400}, {'id': 'top', 'mips': 2500, 'pricePerHour': "
        "36000}], 'tasks': [{'id': 't', 'length': 10000}]";

    /// The same task, with cheap and dear as types.
    static constexpr const char* kTypes = "'vmTypes': [{'id': 'cheap', 'pricePerHour': 3600}, {'id': 'dear', 'mips': "
                                          "2000, 'pricePerHour': 14400}], 'tasks': [{'id': 't', 'length': 10000}]";

    /// p takes 4 s on a and 2 s on b, c half of that, and the data for c takes 3 s between them.
    static constexpr const char* kPair =
        "'vms': [{'id': 'a', 'bandwidth': 1}, {'id': 'b', 'mips': 2000}], 'tasks': [{'id': 'p', 'length': 4000}, "
        "{'id': 'c', 'length': 2000}], 'edges': [{'from': 'p', 'to': 'c', 'size': 3}]";

    static Result planned(const std::string& members, const std::string& plan, RunSettings settings = {})
    {
        settings.algorithm = "by-hand";
        settings.arguments = {{"plan", plan}};
        return runOn(scenarioOf(members), settings);
    }

    static QString plain(const std::string& text) { return QString::fromStdString(text).simplified(); }

    struct Compared {
        Compared(std::vector<Result> all, const Names& titles) : results(std::move(all))
        {
            RunList runs;
            for (const Result& result : results)
                runs.push_back(&result);
            standings = Standings(runs);
            verdict = plain(verdictText(standings, runs, titles));
            table = comparisonTable(standings, runs, titles);
        }

        /// With bold cells in brackets.
        QString row(const std::string& name) const
        {
            QStringList cells;
            for (const std::vector<ReportCell>& row : table.rows) {
                for (const ReportCell& cell : row | std::views::drop(row.front().text == name ? 1 : row.size()))
                    cells << plain(cell.bold ? '[' + cell.text + ']' : cell.text + cell.mark);
            }
            return cells.join(' ');
        }

        bool anyBold() const { return std::ranges::any_of(table.rows | std::views::join, &ReportCell::bold); }

        std::vector<Result> results;
        Standings standings;
        QString verdict;
        ReportTable table;
    };

    static Compared onEachVm(const RunSettings& settings)
    {
        const Names vms{"crawl", "cheap", "dear", "top"};
        std::vector<Result> results;
        for (const std::string& vm : vms)
            results.push_back(planned(kPrices, vm + ": t", settings));
        return {std::move(results), vms};
    }

private slots:
    void withoutLimitsTheLeastValueWins()
    {
        const Compared all = onEachVm({.objective = "cost"});
        QCOMPARE(all.verdict, "crawl wins. Cost: 2, which is 80% less than the 10 of cheap.");
        QCOMPARE(all.table.rows.front().front().text, "Cost");
        QCOMPARE(all.row("Cost"), "[2] 10 20 40");
        QCOMPARE(all.row("Meets the constraints"), "");
    }

    void aMissNeverWinsAndMissesGoByTheirExcess()
    {
        // 10 s are 25% over 8 s, and 20 s are 150%.
        const Compared all = onEachVm({.objective = "cost", .deadline = 8});
        QCOMPARE(all.standings.ranks, std::vector({4, 3, 1, 2}));
        QCOMPARE(all.verdict, "dear wins. Cost: 20, which is 50% less than the 40 of top. These runs meet the "
                              "constraints: dear, top. These miss them: cheap (by 25%), crawl (by 150%).");
        QCOMPARE(all.row("Cost"), "2* 10* [20] 40");
        QCOMPARE(all.row("Meets the constraints"), "no* no* yes yes");
        QCOMPARE(all.row("Over the constraints by (%)"), "150 25 – –");
        for (const std::vector<ReportCell>& row : all.table.rows)
            QVERIFY2(!row[1].bold && !row[2].bold, row.front().text.c_str());
        QCOMPARE(plain(all.table.caption), "Prices, deadline 8 s");
        VERIFY_CONTAINS(plain(all.table.note), "These miss them: cheap (by 25%)");
    }

    void aMissHasNoGap()
    {
        // The budget leaves only the 20 s of crawl and the 10 s of cheap. Without it, the bound of 4 s is reached.
        QCOMPARE(onEachVm({.budget = 15}).row("Makespan (s)"), "20 [10] 5* 4*");
        QCOMPARE(onEachVm({.deadline = 8}).row("Gap to the optimum (%)"), "– – 25 0");
    }

    void whereAllMissNobodyWins()
    {
        // dear is 25% late and 100% over; cheap is 150% late; top is 300% over; crawl is 400% late.
        const Compared all = onEachVm({.deadline = 4, .budget = 10});
        QCOMPARE(all.verdict, "No winner: no run meets the constraints. These runs miss the constraints: dear (by "
                              "125%), cheap (by 150%), top (by 300%), crawl (by 400%).");
        QVERIFY(!all.anyBold());
    }

    void tiesShareTheFirstPlace()
    {
        const Compared all({planned(kPrices, "top: t"), planned(kPrices, "dear: t"), planned(kPrices, "top: t")},
                           {"A", "B", "C"});
        QCOMPARE(all.standings.ranks, std::vector({1, 3, 1}));
        QCOMPARE(all.verdict, "Tied for first place: A, C. Makespan: 4 s.");
    }

    void unlikeRunsHaveNoWinner()
    {
        const Result top = planned(kPrices, "top: t");
        const auto against = [&](const Result& other) { return Compared({top, other}, {"A", "B"}); };
        const Compared scenarios = against(planned(kPair, "b: p c"));
        QCOMPARE(scenarios.verdict, "No winner: these runs are of different scenarios.");
        QVERIFY(!scenarios.anyBold());
        const Compared limits = against(planned(kPrices, "dear: t", {.deadline = 4}));
        QCOMPARE(
            limits.verdict,
            "No winner: these runs had different deadlines or budgets. These runs miss the constraints: B (by 25%).");
        QVERIFY(!limits.anyBold());
        QCOMPARE(against(planned(kPrices, "dear: t", {.objective = "cost"})).verdict,
                 "No winner: these runs have different objectives.");
        QCOMPARE(against({.status = RunStatus::Failed}).verdict, "No winner: only A gave a schedule.");
    }

    void rejectedTasksAreToldAndWinNothing()
    {
        const Result whole = runOn(kPair, "heft");
        const Result part = runOn("'vms': [{'id': 'v'}], 'tasks': [{'id': 't'}, {'id': 'wide', 'cores': 2}]", "heft");
        const Compared both({part, part}, {"A", "B"});
        VERIFY_CONTAINS(plain(both.table.note), "later arrivals. Tasks rejected: 1 of 2.");
        const Compared one({whole, part}, {"A", "B"});
        VERIFY_CONTAINS(plain(one.table.note), "B: Tasks rejected: 1 of 2.");
        QCOMPARE(one.verdict, "No winner: these runs did not finish the same tasks.");
        QVERIFY(!one.anyBold());
    }

    void pushingAheadOfThoseThatPullWinsOnlyIfChosen()
    {
        // 2 + 3 + 2 s against 4 + 3 + 1 s.
        const Result pushing = planned(kPair, "b: p; a: c");
        const Result pulling = planned(kPair + std::string(", 'network': {'edgeData': 'pull'}"), "a: p; b: c");
        const Compared stored({pushing, pulling}, {"A", "B"});
        VERIFY_CONTAINS(stored.verdict, "No winner: A is ahead");
        VERIFY_CONTAINS(plain(stored.table.note), "sent in advance for A, but fetched at the start of each task for B");
        QVERIFY(Standings({&pushing, &pulling}, true).wins(0));
        QVERIFY(Compared({planned(kPair, "b: p c"), pulling}, {"A", "B"}).standings.wins(0));
        // A dispatcher pulls whatever the scenario says, and may win in spite of that.
        const Compared queue({planned(kPair, "a: p; b: c"), runOn(kPair, "fifo")}, {"A", "B"});
        QVERIFY(queue.standings.wins(1));
        QCOMPARE(queue.row("Knows the future"), "yes no");
        VERIFY_CONTAINS(plain(queue.table.note), "The comparison is not fair");
    }

    void aLeadInMakespanIsSplitAlongTheChain()
    {
        // Together on b: 2 + 1 s. Apart: 4 s on a, of which 2 are lost to its speed, 3 s of transfer, and 1 s on b.
        for (const char* network : {"", ", 'network': {'edgeData': 'pull'}"}) {
            const Result together = planned(kPair + std::string(network), "b: p c");
            const Result apart = planned(kPair + std::string(network), "a: p; b: c");
            QVERIFY(makespanParts(*apart.problem, *apart.answer()->schedule) == TimeParts({3, 2, 3, 0}));
            QCOMPARE(
                plain(gainText(together, apart, "Apart")),
                "The chain of tasks that sets its makespan is 5 s shorter than that of Apart: 3 s less on transfers, "
                "2 s less lost to slow or shared VMs. It gives the fastest VMs 100% of the work, against 33%.");
            QCOMPARE(gainText(apart, together, "Together"), "");
            QCOMPARE(gainText(apart, apart, "Apart"), "");
        }
    }

    void noCauseIsNamedThatTheFiguresDoNotBear()
    {
        // Equal VMs and no data: 30 s against 20 s, with 40 of 60 core-seconds used against all 40.
        const std::string members = "'vms': [{'id': 'v', 'count': 2}], 'tasks': [{'id': 's', 'count': 2, 'length': "
                                    "10000}, {'id': 'l', 'length': 20000}]";
        QCOMPARE(plain(gainText(runOn(members, "heft"), runOn(members, "round-robin"), "RR")),
                 "The chain of tasks that sets its makespan is 10 s shorter than that of RR: 10 s less sequential "
                 "work. Its cores are idle for 0% of the time, against 33%.");
    }

    void partsThatCancelAreNoCause()
    {
        // The winner ends with 20 s of work on fast. The rival ends with 10.5 s of work on slow, which take 21 s.
        const std::string members = "'vms': [{'id': 'slow'}, {'id': 'fast', 'mips': 2000}], 'tasks': [{'id': 'a', "
                                    "'length': 19000}, {'id': 'b', 'length': 21000}, {'id': 'c', 'length': 19000}]";
        VERIFY_CONTAINS(
            plain(gainText(planned(members, "slow: a; fast: b c"), planned(members, "slow: b; fast: a c"), "X")),
            "1 s shorter than that of X: 1 s less computing.");
    }

    void whatTheWinnerLosesIsToldToo()
    {
        // Side by side, q waits 1 s for its data and ends at 1 + 1 + 4 s. In a row, all take 1 + 4 + 4 s.
        const std::string members =
            "'vms': [{'id': 'v', 'count': 2, 'bandwidth': 1}], 'tasks': [{'id': 'p', 'length': 1000}, {'id': 'q', "
            "'length': 4000}, {'id': 'r', 'length': 4000}], 'edges': [{'from': 'p', 'to': 'q', 'size': 1}]";
        VERIFY_CONTAINS(plain(gainText(planned(members, "v-1: p r; v-2: q"), planned(members, "v-1: p q r"), "One")),
                        "3 s shorter than that of One: 4 s less sequential work, 1 s more on transfers.");
    }

    void aLeadInResponseIsSplitOverAllTasks()
    {
        // In order of arrival the waits are 0, 9 and 16 s. With the short one first they are 0, 10 and 8 s.
        const Scenario queue = scenarioOf("'vms': [{'id': 'v'}], 'tasks': [{'id': 'l', 'length': 10000}, {'id': 'm', "
                                          "'length': 8000, 'arrival': 1}, {'id': 's', 'length': 1000, 'arrival': 2}]");
        QCOMPARE(plain(gainText(runOn(queue, {.algorithm = "sjf", .objective = "mean-response"}),
                                runOn(queue, {.algorithm = "fifo", .objective = "mean-response"}), "FIFO")),
                 "On average, a task ends 2.33 s sooner than with FIFO: 2.33 s less waiting. It starts 33% of the "
                 "tasks before a task that arrived earlier, against 0%.");
    }

    void aLeadInCostInASumOrInALimitIsToldAsSuch()
    {
        const auto gain = [](const RunSettings& settings, const char* winner, const char* rival) {
            return plain(gainText(planned(kPrices, winner, settings), planned(kPrices, rival, settings), "X"));
        };
        QCOMPARE(gain({.objective = "cost"}, "cheap: t", "dear: t"), "It pays 10 less than X: 10 less for leases.");
        // 5 s are lost and 10 are saved.
        QCOMPARE(gain({.objective = "makespan+cost"}, "cheap: t", "dear: t"),
                 "It gains most in this term: Cost. It pays 10 less than X: 10 less for leases.");
        VERIFY_CONTAINS(gain({.objective = "cost", .deadline = 8}, "dear: t", "cheap: t"),
                        "5 s shorter than that of X: 5 s less lost to slow or shared VMs.");
        QCOMPARE(gain({.budget = 15}, "cheap: t", "top: t"), "It pays 30 less than X: 30 less for leases.");
    }

    void thePartsAddUpOnAnyScenario()
    {
        forSeeds(150, [](Random& random) {
            const Scenario scenario = randomScenario(random);
            for (const char* algorithm : {"fifo", "heft", "wqr"}) {
                const Result run = runOn(scenario, {.algorithm = algorithm});
                for (const auto& [parts, metric] :
                     {std::pair(makespanParts(*run.problem, *run.answer()->schedule), "makespan"),
                      std::pair(responseParts(*run.problem, *run.answer()->schedule), "meanResponse")}) {
                    const double whole = metricOf(run, metric);
                    QVERIFY(close(parts.work + parts.slowness + parts.transfers + parts.waiting, whole));
                    QVERIFY(std::min({parts.work, parts.slowness, parts.transfers, parts.waiting}) >= -1e-9 * whole);
                }
            }
        });
    }

    void runsThatLeasedOtherTypesAreMeasuredAlike()
    {
        const Scenario types = scenarioOf(kTypes);
        const Result fast = runOn(types, {.algorithm = "heft", .deadline = 10});
        const Result slow = runOn(types, {.algorithm = "ic-pcp", .deadline = 10});
        QCOMPARE(makespanParts(*slow.problem, *slow.answer()->schedule), (TimeParts{.work = 5, .slowness = 5}));
        VERIFY_CONTAINS(gainText(fast, slow, "B").c_str(), "fastest VMs 100% of the work, against 0%");
        QVERIFY(Standings({&fast, &slow}, true).wins(0));
        QCOMPARE(movedTasks(slow, fast, Move::OtherVm), std::vector<char>{1});
    }

    void theCostCurveHasRoundDeadlines()
    {
        const auto types = std::make_shared<const Scenario>(scenarioOf(kTypes));
        Progress progress;
        QCOMPARE(curveDeadlines(types, {}, progress), (std::vector{5.5, 6.0, 6.5, 7.0, 7.5, 8.0, 8.5, 9.0, 9.5, 10.0}));
        QCOMPARE(curveDeadlines(types, {5000, 40'000}, progress).at(2), 3 * 3600);
        VERIFY_CONTAINS(refusalOf([&] { curveDeadlines(types, {.to = 4}, progress); }), "later than the first");

        std::vector<std::pair<double, bool>> points;
        traceCostCurve({types, {.algorithm = "ic-pcp", .budget = 1}}, {4, 5, 10}, progress,
                       [&](const Result& point) { points.emplace_back(point.answer()->value, point.feasible()); });
        QCOMPARE(points, (std::vector<std::pair<double, bool>>{{20, false}, {20, true}, {10, true}}));
    }
};

CLOUDLOOM_TEST(StandingsTest)
#include "standings_test.moc"
