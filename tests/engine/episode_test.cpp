#include "engine/run/episode.h"
#include "engine/run/plan_scorer.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

namespace {

RunRequest requestOf(Scenario scenario, const Algorithm& algorithm, const std::string& objective,
                     Arguments arguments = {})
{
    return {std::make_shared<Scenario>(std::move(scenario)),
            {.algorithm = algorithm.id, .arguments = std::move(arguments), .objective = objective, .seed = 5}};
}

std::vector<int> allowedActions(const Episode& episode)
{
    std::vector<int> allowed;
    for (int action = 0; action < std::ssize(episode.view().mask()); ++action) {
        if (episode.view().mask()[action] != 0)
            allowed.push_back(action);
    }
    return allowed;
}

std::string anyObjective(Random& random)
{
    const Names all{"makespan", "2*meanWait+cost", "mean-response", "use-and-time", "utilisation", "maxWait+speedup"};
    return all[random.below(static_cast<int>(all.size()))];
}

} // namespace

class EpisodeTest : public QObject {
    Q_OBJECT

private slots:
    void anyAllowedChoicesEndInAValidRunWithTheSameScore()
    {
        forSeeds(600, [](Random& random) {
            Scenario scenario = random.below(2) == 0 ? randomUncertainScenario(random) : randomLeasingScenario(random);
            const Arguments arguments{{"window", 1.0 + random.below(4)},
                                      {"scaling", std::string(random.below(2) == 0 ? "queue" : "utilisation")}};
            Progress unwatched;
            Episode episode(requestOf(std::move(scenario), episodeAlgorithm(), anyObjective(random), arguments),
                            unwatched);
            std::vector<double> observation(episode.view().observationSize());
            double rewards = 0;
            while (!episode.done()) {
                rewards += episode.step(random.pick(allowedActions(episode)));
                episode.view().observe(observation);
                QVERIFY(std::ranges::all_of(observation, [](double value) { return std::isfinite(value); }));
            }
            const Result result = execute(episode.request());
            QCOMPARE(result.error, "");
            const double score = episode.objective().scoreOf(result.answer()->value);
            QVERIFY(std::abs(rewards + score) <= 1e-9 * (1 + std::abs(score)));
        });
    }

    void itGoesOnWithALargerPoolAndLeasesAsForFifo()
    {
        const Scenario scenario =
            scenarioOf("'vmTypes': [{'id': 'a', 'bootTime': 3, 'pricePerHour': 1}, {'id': 'b', 'cores': 2}], "
                       "'tasks': [{'id': 'wide', 'cores': 2, 'count': 3, 'length': 9000}, "
                       "{'id': 't', 'count': 600, 'length': 1000, 'arrival': 1}]");
        Progress unwatched;
        Episode episode(requestOf(scenario, episodeAlgorithm(), "cost+meanWait", {{"window", 1.0}}), unwatched);
        const int vmsAtFirst = episode.problem().vmCount();
        double rewards = 0;
        while (!episode.done())
            rewards += episode.step(allowedActions(episode).front());
        QVERIFY(episode.problem().vmCount() > vmsAtFirst);
        const Result fifo = runOn(scenario, {"fifo", {{"pick", std::string("first")}}, "cost+meanWait"});
        QVERIFY(*execute(episode.request()).answer()->schedule == *fifo.answer()->schedule);
        QCOMPARE(-rewards, fifo.answer()->value);
    }

    void theObservationTellsNothingOfTrueTimesOrLaterTasks()
    {
        const auto firstSeen = [](const std::string& tasks) {
            Progress unwatched;
            Episode episode(requestOf(scenarioOf("'vms': [{'id': 'v', 'cores': 2}], 'tasks': [{'id': 'a', 'count': 2, "
                                                 "'estimate': 7, " +
                                                 tasks + "]"),
                                      episodeAlgorithm(), "makespan"),
                            unwatched);
            episode.step(0);
            std::vector<double> observation(episode.view().observationSize());
            episode.view().observe(observation);
            return std::pair(observation, allowedActions(episode));
        };
        QVERIFY(firstSeen("'length': 1000}") == firstSeen("'length': 90000}, {'id': 'b', 'arrival': 1, 'length': 5}"));
    }

    void scoredPlansHaveTheValuesOfTheirRuns()
    {
        forSeeds(300, [](Random& random) {
            Scenario scenario = random.below(2) == 0 ? randomScenario(random) : randomLeasingScenario(random);
            Progress unwatched;
            PlanScorer scorer(requestOf(std::move(scenario), givenPlanAlgorithm(), anyObjective(random)), unwatched);
            const std::vector<int> vms = randomPlan(scorer.problem(), random).vmOf;
            double value = 0;
            double violation = 0;
            scorer.score(std::span(vms), {&value, 1}, {&violation, 1}, unwatched);
            const Result result = execute(scorer.request(std::span(vms)));
            QCOMPARE(result.error, "");
            QVERIFY(std::abs(value - result.answer()->value) <= 1e-9 * (1 + std::abs(value)));
        });
    }
};

CLOUDLOOM_TEST(EpisodeTest)
#include "episode_test.moc"
