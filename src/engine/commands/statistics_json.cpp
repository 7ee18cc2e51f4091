#include "engine/commands/statistics_json.h"

namespace cloudloom {
namespace {

std::string pairId(const Samples& samples, const auto& pair)
{
    return samples.algorithms()[pair.first] + " vs " + samples.algorithms()[pair.second];
}

OutputJson scenarioJson(const Statistics& statistics, int index)
{
    const Samples& samples = statistics.samples;
    const ScenarioStatistics& scenario = statistics.scenarios[index];
    OutputJson json{{"id", samples.scenarios()[index]},
                    {"algorithms", OutputJson::array()},
                    {"pairs", OutputJson::array()},
                    {"caveats", samples.caveatsOn(index)}};
    for (int algorithm = 0; algorithm < std::ssize(samples.algorithms()); ++algorithm) {
        const Sample& sample = samples.at(index, algorithm);
        if (sample.runs() == 0)
            continue;
        const Summary& summary = scenario.summaries[algorithm];
        const auto ifAny = [&](double figure) { return summary.n > 0 ? OutputJson(figure) : OutputJson(); };
        const auto knows = samples.knowsFuture.find(algorithm);
        json["algorithms"].push_back(
            {{"id", samples.algorithms()[algorithm]},
             {"n", sample.runs()},
             {"successRate", sample.successRate()},
             {"mean", ifAny(summary.mean)},
             {"sd", ifAny(summary.sd)},
             {"median", ifAny(summary.median)},
             {"ciLow", ifAny(summary.ciLow)},
             {"ciHigh", ifAny(summary.ciHigh)},
             {"deterministic", sample.deterministic},
             {"knowsFuture", knows == samples.knowsFuture.end() ? OutputJson() : OutputJson(knows->second)}});
        if (const auto mean = samples.meanOutcomeOf(index, algorithm)) {
            json["algorithms"].back()["services"] = {{"energy", mean->joules},
                                                     {"overloadShare", mean->overloadShare},
                                                     {"migrations", mean->migrations},
                                                     {"slaViolation", mean->slaViolation}};
        }
    }
    for (const PairTest& pair : scenario.pairs) {
        json["pairs"].push_back({{"id", pairId(samples, pair)},
                                 {"test", testChoices()[static_cast<int>(pair.kind)].key},
                                 {"p", pair.p},
                                 {"pHolm", pair.pHolm},
                                 {"a12", pair.a12}});
        if (pair.kind == TestKind::SignedRank)
            json["pairs"].back().update({{"wins", pair.wins}, {"losses", pair.losses}});
    }
    return json;
}

void addOverall(OutputJson& json, const Samples& samples, const OverallStatistics& overall)
{
    OutputJson ranks = OutputJson::object();
    for (std::size_t position = 0; position < overall.algorithms.size(); ++position)
        ranks[samples.algorithms()[overall.algorithms[position]]] = overall.friedman.meanRanks[position];
    json["friedman"] = {{"statistic", overall.friedman.statistic},
                        {"p", overall.friedman.p},
                        {"ranks", ranks},
                        {"scenarios", overall.scenarios},
                        {"criticalDifference", overall.friedman.criticalDifference}};
    for (const PairAcrossScenarios& pair : overall.pairs) {
        json["wilcoxon"].push_back({{"id", pairId(samples, pair)},
                                    {"wins", pair.wins},
                                    {"losses", pair.losses},
                                    {"statistic", pair.statistic},
                                    {"p", pair.p},
                                    {"pHolm", pair.pHolm}});
    }
}

} // namespace

OutputJson statisticsJson(const Statistics& statistics, const Findings& findings)
{
    const Samples& samples = statistics.samples;
    OutputJson json{{"measure", samples.measure},       {"largerIsBetter", samples.largerIsBetter},
                    {"scenarios", OutputJson::array()}, {"friedman", nullptr},
                    {"wilcoxon", OutputJson::array()},  {"outcome", findings.overall},
                    {"caveats", samples.caveats()},     {"warnings", findings.warnings}};
    for (int index = 0; index < std::ssize(statistics.scenarios); ++index) {
        json["scenarios"].push_back(scenarioJson(statistics, index));
        json["scenarios"].back()["outcome"] = findings.scenarios[index];
    }
    if (statistics.overall)
        addOverall(json, samples, *statistics.overall);
    return json;
}

OutputJson runCountsJson(const ExperimentStatus& status, const ExperimentResults& results)
{
    return {
        {"total", status.total}, {"done", status.done}, {"resumed", status.resumed}, {"failed", results.failedCount()}};
}

} // namespace cloudloom
