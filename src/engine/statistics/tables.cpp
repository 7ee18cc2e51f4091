#include "engine/statistics/tables.h"

#include "engine/statistics/findings.h"

namespace cloudloom {
namespace {

ReportCell countCell(int count)
{
    return {static_cast<double>(count), std::to_string(count)};
}

ReportCell probabilityCell(double p, bool significant = false)
{
    ReportCell cell(p, probabilityText(p));
    cell.mark = significant ? "*" : "";
    return cell;
}

ReportCell meanCell(const ScenarioStatistics& scenario, int algorithm, bool withSpread)
{
    const Summary& summary = scenario.summaries[algorithm];
    if (summary.n == 0)
        return {};
    ReportCell cell(summary.mean, roundedText(summary.mean));
    if (withSpread && summary.n > 1)
        cell.text += " ± " + roundedText(summary.sd, 2);
    cell.bold = scenario.tiesWithBest(algorithm);
    cell.mark = !cell.bold && scenario.beats(scenario.ranking.front(), algorithm) ? "*" : "";
    return cell;
}

std::string marksNote()
{
    return Text::tr("The best mean is in bold. * Significantly worse than the best (Mann-Whitney with Holm's "
                    "correction, p < 0.05). A deterministic method has one value, which stands for every seed.");
}

ReportTable meansTable(const Statistics& statistics)
{
    const Samples& samples = statistics.samples;
    ReportTable table{
        Text::tr("%1: mean ± standard deviation").arg(samples.measure), {Text::tr("Scenario")}, {}, marksNote()};
    table.header.insert(table.header.end(), samples.algorithms().begin(), samples.algorithms().end());
    for (std::size_t scenario = 0; scenario < statistics.scenarios.size(); ++scenario) {
        table.rows.push_back({samples.scenarios()[scenario]});
        for (int algorithm = 0; algorithm < std::ssize(samples.algorithms()); ++algorithm)
            table.rows.back().push_back(meanCell(statistics.scenarios[scenario], algorithm, true));
    }
    return table;
}

ReportTable summariesTable(const Statistics& statistics)
{
    const Samples& samples = statistics.samples;
    ReportTable table{Text::tr("%1: summary of the runs").arg(samples.measure),
                      {Text::tr("Scenario"), Text::tr("Algorithm"), Text::tr("Runs"), Text::tr("Mean"), Text::tr("SD"),
                       Text::tr("95% from"), Text::tr("95% to"), Text::tr("Least"), Text::tr("Median"),
                       Text::tr("Most")},
                      {},
                      marksNote()};
    for (std::size_t index = 0; index < statistics.scenarios.size(); ++index) {
        const ScenarioStatistics& scenario = statistics.scenarios[index];
        for (const int algorithm : scenario.ranking) {
            const Summary& of = scenario.summaries[algorithm];
            table.rows.push_back({samples.scenarios()[index], samples.algorithms()[algorithm], countCell(of.n),
                                  meanCell(scenario, algorithm, false), of.sd, of.ciLow, of.ciHigh, of.least, of.median,
                                  of.most});
        }
    }
    return table;
}

ReportTable pairsTable(const Statistics& statistics)
{
    const Samples& samples = statistics.samples;
    ReportTable table{
        Text::tr("%1: Mann-Whitney tests within each scenario").arg(samples.measure),
        {Text::tr("Scenario"), Text::tr("First"), Text::tr("Second"), "p", Text::tr("p (Holm)"), "A12"},
        {},
        Text::tr("A12 is the chance that the first beats the second, ties counting half. * They differ: p (Holm) is "
                 "under 0.05, or both are deterministic. The winner is in bold.")};
    for (std::size_t index = 0; index < statistics.scenarios.size(); ++index) {
        for (const PairTest& pair : statistics.scenarios[index].pairs) {
            table.rows.push_back({samples.scenarios()[index],
                                  samples.algorithms()[pair.first],
                                  samples.algorithms()[pair.second],
                                  probabilityCell(pair.p),
                                  probabilityCell(pair.pHolm, pair.differ),
                                  {pair.a12, roundedText(pair.a12, 2)}});
            table.rows.back()[pair.a12 > 0.5 ? 1 : 2].bold = pair.differ;
        }
    }
    return table;
}

ReportTable ranksTable(const Statistics& statistics)
{
    ReportTable table{Text::tr("%1: mean ranks over the scenarios").arg(statistics.samples.measure),
                      {Text::tr("Algorithm"), Text::tr("Mean rank")}};
    if (!statistics.overall)
        return table;
    const OverallStatistics& overall = *statistics.overall;
    const Friedman& friedman = overall.friedman;
    const int best = overall.byRank().front();
    for (const int position : overall.byRank()) {
        ReportCell rank(friedman.meanRanks[position], roundedText(friedman.meanRanks[position], 3));
        rank.bold = nearlyEqual(friedman.meanRanks[position], friedman.meanRanks[best]);
        rank.mark = overall.separates(best, position) ? "*" : "";
        table.rows.push_back({statistics.samples.algorithms()[overall.algorithms[position]], rank});
    }
    table.note = Text::tr("Friedman's statistic over %1 scenarios: %2, p: %3. * Behind the first by more than "
                          "Nemenyi's critical difference of %4.")
                     .arg(overall.scenarios, roundedText(friedman.statistic), probabilityText(friedman.p),
                          roundedText(friedman.criticalDifference, 3));
    return table;
}

ReportTable wilcoxonTable(const Statistics& statistics)
{
    const Samples& samples = statistics.samples;
    ReportTable table{
        Text::tr("%1: Wilcoxon signed-rank tests across the scenarios").arg(samples.measure),
        {Text::tr("First"), Text::tr("Second"), Text::tr("Wins"), Text::tr("Ties"), Text::tr("Losses"), "W", "p",
         Text::tr("p (Holm)")},
        {},
        Text::tr("Wins are the scenarios in which the first has the better mean. * p (Holm) is under 0.05.")};
    if (!statistics.overall)
        return table;
    for (const PairAcrossScenarios& pair : statistics.overall->pairs) {
        table.rows.push_back({samples.algorithms()[pair.first],
                              samples.algorithms()[pair.second],
                              countCell(pair.wins),
                              countCell(statistics.overall->scenarios - pair.wins - pair.losses),
                              countCell(pair.losses),
                              {pair.statistic, exactText(pair.statistic)},
                              probabilityCell(pair.p),
                              probabilityCell(pair.pHolm, pair.pHolm < kSignificance)});
    }
    return table;
}

} // namespace

const std::vector<StatisticsTable>& statisticsTables()
{
    static const std::vector<StatisticsTable> all{{"means", Text::tr("Means"), meansTable},
                                                  {"summary", Text::tr("Summary"), summariesTable},
                                                  {"pairs", Text::tr("Pairs"), pairsTable},
                                                  {"ranks", Text::tr("Mean ranks"), ranksTable, true},
                                                  {"wilcoxon", Text::tr("Wilcoxon"), wilcoxonTable, true}};
    return all;
}

} // namespace cloudloom
